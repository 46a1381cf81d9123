//! What can be told about a piece on an empty field, without playing.

use super::plan::entry;
use crate::blocks::{Board, PieceKind, Pose, bot};
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    Start,
    LeftWall,
    RightWall,
    Floor,
}

#[derive(Debug, Default, PartialEq)]
pub struct Defects {
    pub cannot_spawn: bool,
    pub cannot_turn: Vec<Position>,
    pub climbs: bool,
}

impl Defects {
    pub fn of(kind: &PieceKind, board: &Board) -> Self {
        if Self::never_fits(kind, board) {
            return Self { cannot_spawn: true, ..Self::default() };
        }
        let stuck = |position: &Position| {
            let mut poses = position.poses(kind, board).filter(|&pose| !board.collides(kind, pose));
            poses.any(|pose| {
                [1, -1].into_iter().any(|turns| board.kicked(kind, pose, turns).is_none())
            })
        };
        let positions = [Position::Start, Position::LeftWall, Position::RightWall, Position::Floor];
        Self {
            cannot_spawn: false,
            cannot_turn: positions.into_iter().filter(stuck).collect(),
            climbs: climbs(kind, board),
        }
    }

    /// Whether it cannot come to rest inside the empty field, however it is turned.
    pub fn never_fits(kind: &PieceKind, board: &Board) -> bool {
        let best = bot::best_placement(board, kind, entry(board, kind));
        !best.is_some_and(|pose| board.clone().lock(kind, pose))
    }
}

impl Position {
    /// The piece in each of its rotations, touching only this one thing.
    fn poses(self, kind: &PieceKind, board: &Board) -> impl Iterator<Item = Pose> {
        let start = entry(board, kind);
        let rotations = if self == Self::Start { 1 } else { 4 };
        kind.shapes.iter().take(rotations).zip(0..).map(move |(shape, rotation)| match self {
            Self::Start => start,
            Self::LeftWall => Pose { x: -shape.min.0, y: -shape.size, rotation },
            Self::RightWall => {
                Pose { x: board.width() - 1 - shape.max.0, y: -shape.size, rotation }
            }
            Self::Floor => Pose { x: start.x, y: board.height() - 1 - shape.max.1, rotation },
        })
    }
}

/// Whether sliding and turning, with nothing to stand on, can take the piece up without end.
///
/// High above the field only the column and rotation matter. A path with more moves than there
/// are of those has repeated one, so a piece that still gains height by then has found a cycle.
fn climbs(kind: &PieceKind, board: &Board) -> bool {
    const HIGH: i32 = -1000;
    let start = Pose { y: HIGH, ..board.spawn(kind) };
    let mut highest = std::collections::HashMap::from([(start, 0)]);
    let mut rising = HashSet::from([start]);
    for _ in 0..=4 * board.width() {
        let mut next = HashSet::new();
        for pose in rising {
            let turned =
                [1, -1].map(|turns| board.kicked(kind, pose, turns).map(|(turned, _)| turned));
            let slid = [1, -1]
                .map(|dx| Some(pose.moved(dx, 0)).filter(|&slid| !board.collides(kind, slid)));
            for moved in turned.into_iter().chain(slid).flatten() {
                let (place, height) = (Pose { y: HIGH, ..moved }, highest[&pose] + HIGH - moved.y);
                if highest.get(&place).is_none_or(|&known| height > known) {
                    highest.insert(place, height);
                    next.insert(place);
                }
            }
        }
        rising = next;
    }
    !rising.is_empty()
}
