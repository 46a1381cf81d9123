//! Counts the ways to place a queue of pieces. The counts are published, so they test the search.

use super::placements::Search;
use super::{Board, PieceKind};

/// Each piece starts with its lowest cells in `spawn_row`.
pub fn perft(board: &Board, queue: &[&PieceKind], spawn_row: i32) -> u64 {
    let mut searches: Vec<Search> = queue.iter().map(|kind| Search::new(kind)).collect();
    count(board, &mut searches, spawn_row)
}

fn count(board: &Board, searches: &mut [Search], spawn_row: i32) -> u64 {
    let Some((search, rest)) = searches.split_first_mut() else { return 1 };
    search.run(board, board.spawn_above(search.kind, spawn_row));
    if rest.is_empty() {
        return search.count();
    }
    let mut next = board.clone();
    let count_after = |pose| {
        next.rows.copy_from_slice(&board.rows);
        next.settle(search.kind, pose);
        count(&next, rest, spawn_row)
    };
    search.poses().into_iter().map(count_after).sum()
}
