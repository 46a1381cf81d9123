//! Placements found one pose at a time. The tests hold the real search to its answers, and the
//! benchmarks to its speed.

use crate::blocks::placements::CEILING;
use crate::blocks::{Board, PieceKind, Pose};

/// In the order of `placements`.
pub fn plain_placements(board: &Board, kind: &PieceKind, start: Pose) -> Vec<Pose> {
    let corner = |pose: Pose| {
        let min = kind.shapes[pose.rotation].min;
        (pose.x + min.0, pose.y + min.1)
    };
    let mut seen = vec![[false; 4]; (board.width() * (board.height() + CEILING)) as usize];
    let mut waiting = Vec::from_iter(Some(start).filter(|&start| !board.collides(kind, start)));
    let mut resting = Vec::new();
    while let Some(pose) = waiting.pop() {
        let pose = pose.moved(0, (-CEILING - corner(pose).1).max(0));
        let (x, y) = corner(pose);
        let seen = &mut seen[((y + CEILING) * board.width() + x) as usize][pose.rotation];
        if std::mem::replace(seen, true) {
            continue;
        }
        for (dx, dy) in [(-1, 0), (1, 0), (0, 1)] {
            if !board.collides(kind, pose.moved(dx, dy)) {
                waiting.push(pose.moved(dx, dy));
            } else if dy == 1 {
                resting.push(pose);
            }
        }
        for turns in [1, -1] {
            waiting.extend(board.kicked(kind, pose, turns).map(|(turned, _)| turned));
        }
    }
    let cells = |pose: Pose| (corner(pose), &kind.shapes[pose.rotation].masks);
    resting.sort_unstable_by_key(|&pose| (cells(pose), pose.rotation));
    resting.dedup_by_key(|pose| cells(*pose));
    resting.sort_unstable_by_key(|pose| (pose.rotation, pose.y, pose.x));
    resting
}
