//! The fewest moves that bring a piece to where it is wanted.

use super::placements::CEILING;
use super::{Board, PieceKind, Pose};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Turn,
    TurnBack,
    Left,
    Right,
    Down,
}

impl Move {
    /// Of two paths that are as short, the one wins whose moves come sooner here. So a piece turns
    /// and slides before it falls, as in a player's hands.
    pub const ALL: [Self; 5] = [Self::Turn, Self::TurnBack, Self::Left, Self::Right, Self::Down];

    pub fn name(self) -> &'static str {
        ["turn", "turn_back", "left", "right", "down"][self as usize]
    }

    /// `None` if the piece would not fit.
    pub fn from(self, board: &Board, kind: &PieceKind, pose: Pose) -> Option<Pose> {
        let turned = |turns| board.kicked(kind, pose, turns).map(|(turned, _)| turned);
        let moved = |dx, dy| Some(pose.moved(dx, dy)).filter(|&pose| !board.collides(kind, pose));
        match self {
            Self::Turn => turned(1),
            Self::TurnBack => turned(-1),
            Self::Left => moved(-1, 0),
            Self::Right => moved(1, 0),
            Self::Down => moved(0, 1),
        }
    }
}

/// How many poses `shortest_path` may have to look at.
pub fn poses_to_search(board: &Board, start: Pose) -> u64 {
    4 * board.width() as u64 * (board.height() - ceiling(start)) as u64
}

pub fn shortest_path(
    board: &Board,
    kind: &PieceKind,
    start: Pose,
    is_goal: impl Fn(Pose) -> bool,
) -> Option<Vec<Move>> {
    if board.collides(kind, start) {
        return None;
    }
    let number = |pose: Pose| {
        let (left, top) = kind.shapes[pose.rotation].min;
        let row = usize::try_from(pose.y + top - ceiling(start)).ok()?;
        Some(4 * (row * board.width() as usize + (pose.x + left) as usize) + pose.rotation)
    };
    // For each pose that has been reached: the number of the one before it, and the move from there.
    let mut ways = vec![None::<(u32, Move)>; poses_to_search(board, start) as usize];
    let first = number(start)?;
    let mut waiting = VecDeque::from([(start, first)]);
    while let Some((pose, mut here)) = waiting.pop_front() {
        if is_goal(pose) {
            let mut path = Vec::new();
            while let Some((before, step)) = ways[here] {
                path.push(step);
                here = before as usize;
            }
            path.reverse();
            return Some(path);
        }
        for step in Move::ALL {
            if let Some(next) = step.from(board, kind, pose)
                && let Some(there) = number(next)
                && there != first
                && ways[there].is_none()
            {
                ways[there] = Some((here as u32, step));
                waiting.push_back((next, there));
            }
        }
    }
    None
}

fn ceiling(start: Pose) -> i32 {
    start.y.min(0) - CEILING
}
