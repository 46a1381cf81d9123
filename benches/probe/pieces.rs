//! The plain search that perft is held against, and the studio's verdict on a piece set.

use crate::blocks::tests::plain_search::plain_placements;
use crate::blocks::{Board, PieceKind, PieceSet};
use crate::platform::{DiskWorkspace, GAUGES};
use crate::studio::{Input, Studio, Which};
use egui::{Event, Key, Modifiers, RawInput};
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

/// The time, at 60 frames a second, from opening the Pieces tab until it shows a verdict, and until
/// the studio has nothing more to show. The game is paused, since it would keep the studio drawing.
pub fn verdict(cart: &str) -> Value {
    let home = Some(PathBuf::from(cart).join("home"));
    let mut studio = Studio::new(Box::new(DiskWorkspace::new(home.clone(), home)), GAUGES, 0);
    studio.context().enable_accesskit();
    studio.edit(Which::Stored(cart.into()));
    until_idle(&mut studio, Key::F6, Modifiers::NONE);
    let frames = until_idle(&mut studio, Key::Num2, Modifiers::COMMAND);
    let first = frames.iter().position(|frame| frame.has_verdict).expect("a verdict");
    let seconds =
        |frames: &[Frame]| frames.iter().map(|it| it.seconds.max(1.0 / 60.0)).sum::<f64>();
    let longest = frames.iter().map(|frame| frame.seconds).fold(0.0, f64::max);
    json!({ "first": seconds(&frames[..=first]), "refined": seconds(&frames), "longest": longest })
}

struct Frame {
    /// Painting included.
    seconds: f64,
    has_verdict: bool,
}

/// Presses a key, and gives the frames that follow.
fn until_idle(studio: &mut Studio, key: Key, modifiers: Modifiers) -> Vec<Frame> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    let (mut events, mut frames) = (vec![event(true), event(false)], Vec::new());
    while frames.len() < 2 || !studio.is_idle() && frames.len() < 7200 {
        let egui = RawInput { events: std::mem::take(&mut events), ..Default::default() };
        let started = Instant::now();
        let output = studio.frame(Input { egui, size: [1366, 650], ..Default::default() });
        studio.paint();
        let seconds = started.elapsed().as_secs_f64();
        let nodes = output
            .platform
            .and_then(|it| it.accesskit_update)
            .map(|it| it.nodes)
            .unwrap_or_default();
        let mut texts = nodes.iter().filter_map(|(_, node)| node.value());
        frames.push(Frame {
            seconds,
            has_verdict: texts.any(|text| text.contains("standard seven")),
        });
    }
    frames
}
