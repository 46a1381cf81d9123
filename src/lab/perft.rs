//! Counting placements, on every core.

use crate::blocks::{self, Board, PieceKind};
use rayon::prelude::*;

/// The number of ways to place `queue` on an empty 10x40 field, each piece starting with its lowest
/// cells in the twentieth row from the floor. `progress` is told the share done, again and again.
pub fn perft(queue: &[&PieceKind], progress: &(dyn Fn(f64) + Sync)) -> u64 {
    const SPAWN_ROW: i32 = 20;
    let (shared_out, rest) = queue.split_at(queue.len().saturating_sub(1).min(2));
    let mut boards = vec![Board::new(10, 40)];
    for kind in shared_out {
        let after = |board: &Board| -> Vec<Board> {
            let start = board.spawn_above(kind, SPAWN_ROW);
            blocks::placements(board, kind, start)
                .into_iter()
                .map(|pose| board.after(kind, pose))
                .collect()
        };
        boards = boards.iter().flat_map(after).collect();
    }
    let counts = boards.par_iter().map(|board| blocks::perft(board, rest, SPAWN_ROW));
    counts.inspect(|_| progress(1.0 / boards.len() as f64)).sum()
}
