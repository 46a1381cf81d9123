//! The plain search that perft is held against, and the studio's trial of a piece set.

use crate::blocks::plain_search::plain_placements;
use crate::blocks::{Board, KickRule, PieceKind, PieceSet, Shape, polyominoes};
use crate::classroom::lab::Trial;
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// What the studio gives the trial in each frame.
const SLICE: Duration = Duration::from_millis(6);

/// `queue` is standard pieces, such as `I,O,L`.
pub fn plain_perft(queue: &str) -> Value {
    fn count(board: &Board, queue: &[&PieceKind]) -> usize {
        let Some((kind, rest)) = queue.split_first() else { return 1 };
        let poses = plain_placements(board, kind, board.spawn_above(kind, 20));
        if rest.is_empty() {
            return poses.len();
        }
        poses.into_iter().map(|pose| count(&board.after(kind, pose), rest)).sum()
    }
    let pieces = PieceSet::standard();
    let queue: Vec<&PieceKind> =
        queue.split(',').map(|name| &**pieces.get(name).expect("a standard piece")).collect();
    let started = Instant::now();
    let count = count(&Board::new(10, 40), &queue);
    json!({ "count": count, "seconds": started.elapsed().as_secs_f64() })
}

/// The frames until the verdict on the standard pieces and every shape of `cells` cells.
pub fn trial(cells: &str) -> Value {
    let mut pieces = PieceSet::standard();
    for (number, rows) in polyominoes(cells.parse().expect("a count")).iter().enumerate() {
        let shapes = Shape::from_rows(rows).expect("a shape").rotations();
        let kind = PieceKind::new(&format!("P{number}"), shapes, KickRule::Auto, "red");
        pieces.define(kind).expect("room for a piece");
    }
    let (mut trial, mut frames, mut longest) = (Trial::new(pieces), 0, Duration::ZERO);
    loop {
        let started = Instant::now();
        while started.elapsed() < SLICE && trial.advance() {}
        let done = trial.sentences("P0").is_some();
        (frames, longest) = (frames + 1, longest.max(started.elapsed()));
        if done {
            return json!({ "frames": frames, "longest_seconds": longest.as_secs_f64() });
        }
    }
}
