//! The bot with more to go on: it looks ahead through the pieces to come, or plays worse on purpose.

use super::{Board, PieceKind, Pose, Random, bot, placements};

/// How many of the best fields are followed up after each piece.
pub const LINES_FOLLOWED: usize = 8;
pub const FULL_STRENGTH: i64 = 100;

/// One way to place the pieces so far.
struct Line {
    first: Pose,
    board: Board,
    /// For the moves that were made, without the look of the field that they have left.
    earned: i64,
    /// With it.
    score: i64,
}

/// With nothing `next` and at full strength, this is `bot::best_placement`.
pub fn plan(
    board: &Board,
    kind: &PieceKind,
    start: Pose,
    next: &[&PieceKind],
    strength: i64,
) -> Option<Pose> {
    // The same question gets the same answer, so a cart may ask in every frame.
    let seed = board.rows.iter().chain(&kind.shapes[0].masks);
    let mut chance = Random::new(seed.fold(0, |seed: u64, row| seed.wrapping_mul(1021) ^ row));
    let empty_handed = Line { first: start, board: board.clone(), earned: 0, score: 0 };
    let mut lines: Vec<Line> = Vec::new();
    for pose in placements(board, kind, start) {
        let mut line = Line { first: pose, ..empty_handed.after(kind, pose) };
        let misjudged = chance.range(0, misjudgement(strength));
        line.earned += misjudged;
        line.score += misjudged;
        lines.push(line);
    }
    keep_best(&mut lines);
    for kind in next {
        let mut longer = Vec::new();
        for line in &lines {
            let poses = placements(&line.board, kind, line.board.spawn(kind));
            longer.extend(poses.into_iter().map(|pose| line.after(kind, pose)));
        }
        if longer.is_empty() {
            break;
        }
        keep_best(&mut longer);
        lines = longer;
    }
    lines.first().map(|line| line.first)
}

impl Line {
    fn after(&self, kind: &PieceKind, pose: Pose) -> Self {
        let mut board = self.board.clone();
        let earned = self.earned + i64::from(bot::make_move(&mut board, kind, pose));
        let score = earned - i64::from(2 * bot::untidiness(&board));
        Self { first: self.first, board, earned, score }
    }
}

fn keep_best(lines: &mut Vec<Line>) {
    lines.sort_by_key(|line| -line.score);
    lines.truncate(LINES_FOLLOWED);
}

/// The most by which a placement is overrated. A hole costs about 16.
fn misjudgement(strength: i64) -> i64 {
    ((FULL_STRENGTH - strength) * 3 + 4) / 5
}
