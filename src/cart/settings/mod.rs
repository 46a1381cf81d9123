//! What cart.yaml says, with a file that reads each of its sections.

mod pieces;
mod read;
mod sheets;
mod sprites;
mod tilemaps;
mod tunes;

pub use pieces::piece_from_script;

use crate::blocks::{KickRule, PieceSet};
use crate::gfx::{Palette, Sprite, Tilemap};
use crate::input::Controls;
use crate::messages::{self, Problem};
use crate::sound::{Tune, Tunes};
use indexmap::IndexMap;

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
        }
    }
}

impl Settings {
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
