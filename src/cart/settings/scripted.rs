//! Pieces, sprites and sounds that a script describes, with the keys of cart.yaml.

use super::sheets::Sheets;
use super::sprites::SpriteReader;
use super::{Settings, pieces, tunes};
use crate::blocks::{Name, PieceKind, PieceSet};
use crate::cart::yaml::Node;
use crate::gfx::Sprite;
use crate::messages::Problem;
use crate::sound::Tune;
use serde_json::Value;

pub use pieces::{PIECE_KEYS, misplaced_key};

/// `file` is the piece file that describes it.
pub fn piece(
    (name, file): (&str, Option<&Name>),
    description: &Value,
    settings: &Settings,
    pieces: &PieceSet,
) -> Result<PieceKind, Problem> {
    let node = Node::from_json(description);
    pieces::read_piece((name, file), &node, settings, pieces).map_err(|fault| fault.problem)
}

pub fn sprite(description: &Value, settings: &Settings) -> Result<Sprite, Problem> {
    let mut reader = SpriteReader::new(Sheets::new(&settings.scripted_pictures));
    let read = reader.read(&Node::from_json(description), &settings.palette);
    read.map(|(sprite, _)| sprite).map_err(|fault| fault.problem)
}

pub fn sound(description: &Value) -> Result<Tune, Problem> {
    tunes::read_sound(&Node::from_json(description)).map_err(|fault| fault.problem)
}
