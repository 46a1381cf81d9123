//! What a settled cell has beside its name: the piece that it came from, and data of its own.

use super::{Data, Name, PieceKind};
use std::sync::Arc;

/// A plain cell of a plain piece has none.
#[derive(Clone, Debug, Default)]
pub struct Life {
    /// For a cell that is named after its colour.
    pub piece: Option<Name>,
    /// The letter of the piece's picture that gave it that colour.
    pub letter: Option<char>,
    pub data: Arc<Data>,
    pub is_marked: bool,
}

impl Life {
    /// For a cell of this piece that gets this name.
    pub(super) fn of(kind: &PieceKind, name: &Name, letter: Option<char>) -> Option<Self> {
        let piece = (*name != kind.name).then(|| kind.name.clone());
        (piece.is_some() || !kind.cell_data.is_empty()).then(|| Self {
            letter: letter.filter(|_| piece.is_some()),
            piece,
            data: kind.cell_data.clone(),
            is_marked: false,
        })
    }
}
