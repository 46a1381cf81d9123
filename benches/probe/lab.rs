//! The plain search that perft is held against, and the studio's verdict on a piece set.

use crate::blocks::plain_search::plain_placements;
use crate::blocks::{Board, PieceKind, PieceSet};
use crate::cart::replay::Moment;
use crate::input::{Event, Key};
use crate::platform::{DiskWorkspace, GAUGES};
use crate::studio::{Studio, Which};
use serde_json::{Value, json};
use std::path::PathBuf;
use std::time::Instant;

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

/// The time, at 60 frames a second, from opening the Pieces tab until the studio has nothing more
/// to show. The game is paused, since it would keep the studio drawing.
pub fn verdict(cart: &str) -> Value {
    let home = Some(PathBuf::from(cart).join("home"));
    let mut studio = Studio::new(Box::new(DiskWorkspace::new(home.clone(), home)), GAUGES, 0);
    studio.edit(Which::Stored(cart.into()));
    until_still(&mut studio, &["f6"]);
    let frames = until_still(&mut studio, &["ctrl", "2"]);
    let seconds: f64 = frames.iter().map(|seconds| seconds.max(1.0 / 60.0)).sum();
    json!({ "seconds": seconds, "longest_seconds": frames.into_iter().fold(0.0, f64::max) })
}

/// Presses the keys together, and gives the seconds that each frame took.
fn until_still(studio: &mut Studio, keys: &[&str]) -> Vec<f64> {
    let keys = keys.iter().map(|name| Key::named(name).expect("a key"));
    let events = keys.clone().map(Event::Down).chain(keys.rev().map(Event::Up)).collect();
    let mut moment = Moment { restart: false, events };
    let frame = || {
        let started = Instant::now();
        studio.frame(&std::mem::take(&mut moment), &[]).then(|| started.elapsed().as_secs_f64())
    };
    std::iter::from_fn(frame).take(3600).collect()
}
