//! The kinds of thing that cart.yaml names, and the changes that suit them all.

use super::{Change, Letters, Written};
use crate::cart::Settings;
use serde_json::Value;

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Thing {
    Piece,
    Color,
    Sprite,
    Tilemap,
    Sound,
    Music,
}

impl Thing {
    pub const ALL: [Self; 6] =
        [Self::Piece, Self::Color, Self::Sprite, Self::Tilemap, Self::Sound, Self::Music];

    pub(super) fn section(self) -> &'static str {
        match self {
            Self::Piece => "pieces",
            Self::Color => "palette",
            Self::Sprite => "sprites",
            Self::Tilemap => "tilemaps",
            Self::Sound => "sounds",
            Self::Music => "music",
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
            Self::Sprite => &[("tilemaps", &["legend"]), ("pieces", &["tile"])],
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

    pub fn is_written(self, name: &str, written: &Written) -> bool {
        written.has(&[self.section(), name])
    }

    /// The names of those that the two do not describe alike.
    pub fn changed(self, before: &Written, after: &Written) -> Vec<String> {
        let [before, after] =
            [before, after].map(|it| it.get(&[self.section()]).unwrap_or_default());
        let names =
            [&after, &before].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys());
        names.filter(|name| before.get(name) != after.get(name)).cloned().collect()
    }

    /// A description that means the same under another name, or in another cart.
    pub fn copy(self, name: &str, written: &Written) -> Option<Value> {
        written.copy(&[self.section(), name])
    }

    pub fn described(self, name: &str, description: Value) -> Change {
        Change::set(&[self.section(), name], description)
    }

    pub fn removed(self, name: &str) -> Change {
        Change::remove(&[self.section(), name])
    }

    /// For a piece or a colour of the palette.
    pub fn recolored(self, name: &str, color: &str) -> Change {
        match self {
            Self::Piece => Change::set(&[self.section(), name, "color"], color),
            _ => self.described(name, color.into()),
        }
    }

    /// The rows of a sprite or a tilemap.
    pub fn rows(self, name: &str, written: &Written) -> Letters {
        Letters::read(&written.get(&[self.section(), name, "rows"]).unwrap_or_default())
    }

    pub fn with_rows(self, name: &str, rows: &Letters) -> Change {
        Change::set(&[self.section(), name, "rows"], rows.written())
    }
}
