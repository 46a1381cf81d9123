//! How the games are played.

use crate::blocks::{Board, Name, PieceKind, Pose};

pub struct Plan<'a> {
    /// The empty field to play on.
    pub board: Board,
    pub games: u64,
    /// A game that lasts this long is stopped, and counts as not lost.
    pub most_pieces: u64,
    /// So is one whose hooks have taken this many steps of script, and a few more for each piece.
    pub most_work: u64,
    pub seed: u64,
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
    /// Told of each game played.
    pub progress: &'a (dyn Fn() + Sync),
}

/// The pieces that one run of games is played with.
#[derive(Clone, PartialEq)]
pub enum Set {
    Own,
    Standard,
    Without(Name),
}

/// Where a piece starts. The field is low on purpose, so a tall piece starts partly above it, and
/// has room to turn as it would in a real game.
pub fn entry(board: &Board, kind: &PieceKind) -> Pose {
    const MOST_ROWS_INSIDE: i32 = 3;
    board.spawn(kind).moved(0, (MOST_ROWS_INSIDE - kind.shapes[0].height()).min(0))
}
