//! The kinds of thing that cart.yaml names.

use super::{State, definition};
use crate::cart::Settings;
use crate::cart::edit::Written;
use crate::messages::{Problem, editors as say};
use crate::script::tools::analysis::{self, Analysis, Named};
use crate::studio::model::Project;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Piece,
    Color,
    Sprite,
    Tilemap,
    Sound,
    Music,
}

impl Thing {
    pub fn section(self) -> &'static str {
        match self {
            Self::Piece => "pieces",
            Self::Color => "palette",
            Self::Sprite => "sprites",
            Self::Tilemap => "tilemaps",
            Self::Sound => "sounds",
            Self::Music => "music",
        }
    }

    pub fn in_scripts(self) -> Named {
        match self {
            Self::Piece => Named::Piece,
            Self::Color => Named::Color,
            Self::Sprite => Named::Sprite,
            Self::Tilemap => Named::Tilemap,
            Self::Sound => Named::Sound,
            Self::Music => Named::Tune,
        }
    }

    pub fn is_in(self, settings: &Settings, name: &str) -> bool {
        match self {
            Self::Piece => settings.pieces.get(name).is_some(),
            // A colour is found in any capitals, so `Red` would take over from `red`.
            Self::Color => settings.palette.get(name).is_some(),
            Self::Sprite => settings.sprites.contains_key(name),
            Self::Tilemap => settings.tilemaps.contains_key(name),
            Self::Sound => settings.sounds.contains_key(name),
            Self::Music => settings.music.contains_key(name),
        }
    }

    /// The other things in cart.yaml that could not do without this one.
    pub fn needed_by(self, name: &str, written: &Written) -> Vec<String> {
        let places: &[(&str, &[&str])] = match self {
            Self::Sprite => &[("tilemaps", &["legend"])],
            Self::Color => &[
                ("palette", &[]),
                ("pieces", &["color"]),
                ("pieces", &["colors"]),
                ("sprites", &["colors"]),
            ],
            _ => &[],
        };
        let names_it = |value: Value| match value {
            Value::Object(legend) => legend.values().any(|value| value == name),
            value => value == name,
        };
        let mut users = Vec::new();
        for &(section, within) in places {
            let Some(Value::Object(entries)) = written.get(&[section]) else { continue };
            let uses_it = |user: &String| {
                written.get(&[&[section, user], within].concat()).is_some_and(names_it)
            };
            users.extend(entries.into_iter().map(|(user, _)| user).filter(uses_it));
        }
        users
    }
}

/// Refuses a new name that would take the place of something, or that a script would overrule.
pub fn check_name(
    thing: Thing,
    name: &str,
    project: &Project,
    state: &State,
) -> Result<(), Problem> {
    let settings = project.settings()?;
    if thing == Thing::Piece {
        let sources = analysis::sources(&project.as_edited(), &settings);
        let is_named = Analysis::new(&sources, &settings).piece_definition(name).is_some();
        if is_named || state.verdict.is_scripted(name) {
            return Err(say::script_defines(name).at(definition(&sources, &settings, name)));
        }
    }
    match name {
        "" => Err(say::name_missing()),
        _ if thing.is_in(&settings, name) => Err(say::name_taken(name)),
        _ => Ok(()),
    }
}

/// A name as it can stand in the name of a file or a function.
pub fn plain_stem(name: &str, otherwise: &str) -> String {
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("_").to_lowercase().chars().take(30).collect();
    match stem.chars().next() {
        Some('a'..='z') => stem,
        Some(_) => format!("{otherwise}_{stem}"),
        None => otherwise.to_owned(),
    }
}
