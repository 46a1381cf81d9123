//! What a parameter takes.

use crate::blocks::Bag;
use crate::cart::Settings;
use crate::input::Key;
use crate::messages::Problem;
use crate::script::objects::{Piece, SharedField, Tilemap};
use rhai::{Array, Dynamic, ImmutableString, Map};
use std::any::TypeId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Field,
    Piece,
    Bag,
    Tilemap,
    Number,
    Flag,
    List,
    Map,
    /// A map that the call only reads.
    Options,
    Anything,
    Text,
    // The rest are texts that name something.
    Color,
    Sound,
    Tune,
    Sprite,
    TilemapName,
    /// A key or an action.
    Key,
    PieceName,
    /// The call makes a piece of this name.
    NewPieceName,
    /// The call makes an action of this name.
    NewAction,
    NewSprite,
    NewSound,
}

impl Kind {
    /// As `type_of` gives it.
    pub fn type_name(self) -> &'static str {
        self.identity().0
    }

    pub fn type_id(self) -> TypeId {
        self.identity().1
    }

    pub fn is_text(self) -> bool {
        self.type_id() == TypeId::of::<ImmutableString>()
    }

    /// The kind of the parameter by which a script makes things of this kind.
    pub fn made_by(self) -> Option<Self> {
        match self {
            Self::PieceName => Some(Self::NewPieceName),
            Self::Key => Some(Self::NewAction),
            Self::Sprite => Some(Self::NewSprite),
            Self::Sound => Some(Self::NewSound),
            _ => None,
        }
    }

    /// The names that a cart has for this kind of thing before its scripts run.
    pub fn names(self, settings: &Settings) -> Vec<String> {
        let actions = || settings.controls.0.keys().cloned();
        match self {
            Self::Color => settings.palette.iter().map(|(name, _)| name.into()).collect(),
            Self::Sound => settings.sounds.keys().cloned().collect(),
            Self::Tune => settings.music.keys().cloned().collect(),
            Self::Sprite => settings.sprites.keys().cloned().collect(),
            Self::TilemapName => settings.tilemaps.keys().cloned().collect(),
            Self::Key => actions().chain(Key::names().map(String::from)).collect(),
            Self::NewAction => actions().collect(),
            Self::PieceName => settings.pieces.iter().map(|kind| kind.name.to_string()).collect(),
            _ => Vec::new(),
        }
    }

    /// Fails if `name` has to name something that cart.yaml lacks. A script may still add it.
    pub fn check(self, name: &str, settings: &Settings) -> Result<(), Problem> {
        match self {
            Self::Color => settings.palette.find(name).map(drop),
            Self::Sound => settings.sound(name).map(drop),
            Self::Tune => settings.tune(name).map(drop),
            Self::Sprite => settings.sprite(name).map(drop),
            Self::TilemapName => settings.tilemap(name).map(drop),
            Self::Key => settings.controls.keys(name).map(drop),
            Self::PieceName => settings.pieces.find(name).map(drop),
            _ => Ok(()),
        }
    }

    fn identity(self) -> (&'static str, TypeId) {
        match self {
            Self::Field => ("field", TypeId::of::<SharedField>()),
            Self::Piece => ("piece", TypeId::of::<Piece>()),
            Self::Bag => ("bag", TypeId::of::<Bag>()),
            Self::Tilemap => ("tilemap", TypeId::of::<Tilemap>()),
            Self::Number => ("i64", TypeId::of::<i64>()),
            Self::Flag => ("bool", TypeId::of::<bool>()),
            Self::List => ("array", TypeId::of::<Array>()),
            Self::Map | Self::Options => ("map", TypeId::of::<Map>()),
            Self::Anything => ("", TypeId::of::<Dynamic>()),
            _ => ("string", TypeId::of::<ImmutableString>()),
        }
    }
}
