//! What cart.yaml says, with a file that reads each of its sections.

mod pieces;
mod read;
pub mod scripted;
mod sheets;
mod sprites;
mod tilemaps;
mod tunes;

use super::{CartFiles, Script, yaml};
use crate::blocks::{KickRule, PieceSet};
use crate::gfx::{Palette, Sprite, Tilemap};
use crate::input::Controls;
use crate::messages::{self, Place, Problem};
use crate::sound::{Tune, Tunes};
use indexmap::IndexMap;
use std::ops::Range;

pub type KickTables = IndexMap<String, KickRule>;

#[derive(Clone, Debug)]
pub struct Settings {
    pub id: Option<String>,
    pub title: Option<String>,
    pub libraries: Vec<String>,
    pub palette: Palette,
    pub kicks: KickTables,
    pub pieces: PieceSet,
    pub controls: Controls,
    pub sprites: IndexMap<String, Sprite>,
    /// The file of each sprite that is cut from a PNG.
    pub images: IndexMap<String, String>,
    pub tilemaps: IndexMap<String, Tilemap>,
    pub sounds: Tunes,
    pub music: Tunes,
    /// A piece file that fails in play is switched off, and the game goes on.
    pub switches_off_pieces: bool,
    pub written_hooks: Vec<WrittenHook>,
    /// Each piece's `tile`, and where that is written.
    pub written_tiles: Vec<(String, Place)>,
    /// The PNG files that `define_sprite` can cut from.
    pub scripted_pictures: CartFiles,
}

/// A key of a piece's `data` that starts with `on_`.
#[derive(Clone, Debug)]
pub struct WrittenHook {
    pub key: String,
    /// `None` if its value is no text.
    pub function: Option<String>,
    /// Where each of the two stands, and the bytes between any quotes.
    pub key_at: (Place, Range<usize>),
    pub function_at: (Place, Range<usize>),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            id: None,
            title: None,
            libraries: Vec::new(),
            palette: Palette::default(),
            kicks: KickTables::new(),
            pieces: PieceSet::standard(),
            controls: Controls::default(),
            sprites: IndexMap::new(),
            images: IndexMap::new(),
            tilemaps: IndexMap::new(),
            sounds: Tunes::new(),
            music: Tunes::new(),
            switches_off_pieces: false,
            written_hooks: Vec::new(),
            written_tiles: Vec::new(),
            scripted_pictures: CartFiles::default(),
        }
    }
}

impl Settings {
    /// The bytes of cart.yaml where `name` is given to an entry of `section`.
    pub fn where_named(file: &Script, section: &str, name: &str) -> Option<Range<usize>> {
        let root = yaml::parse(&file.name, &file.text).ok()?;
        Some(root.setting(section)?.1.entry(name)?.0.span.clone())
    }

    pub fn uses(&self, library: &str) -> bool {
        self.libraries.iter().any(|name| name == library)
    }

    pub fn sprite(&self, name: &str) -> Result<&Sprite, Problem> {
        find(&self.sprites, name, || messages::api::unknown_sprite(name)).map_err(|mut problem| {
            let small = name.to_lowercase();
            let user = self.images.iter().find(|(_, file)| file.to_lowercase() == small);
            if let Some((sprite, _)) = user {
                problem.hint = messages::words::did_you_mean(sprite.clone());
            }
            problem
        })
    }

    pub fn tilemap(&self, name: &str) -> Result<&Tilemap, Problem> {
        find(&self.tilemaps, name, || messages::api::unknown_tilemap(name))
    }

    pub fn sound(&self, name: &str) -> Result<&Tune, Problem> {
        find(&self.sounds, name, || messages::api::unknown_sound(name))
    }

    pub fn tune(&self, name: &str) -> Result<&Tune, Problem> {
        find(&self.music, name, || messages::api::unknown_music(name))
    }
}

fn find<'a, T>(
    things: &'a IndexMap<String, T>,
    name: &str,
    unknown: impl FnOnce() -> Problem,
) -> Result<&'a T, Problem> {
    things.get(name).ok_or_else(|| unknown().suggest(name, things.keys()))
}
