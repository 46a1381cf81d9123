//! Pierre Dellacherie's way of choosing a placement. It judges one piece at a time.

use super::{Board, PieceKind, Pose, placements};

/// The reachable placement with the highest score; the first of them on a tie.
pub fn best_placement(board: &Board, kind: &PieceKind, start: Pose) -> Option<Pose> {
    let mut after = board.clone();
    placements(board, kind, start).into_iter().min_by_key(|&pose| {
        after.rows.copy_from_slice(&board.rows);
        -score(&mut after, kind, pose)
    })
}

/// Locks the piece, clears rows and scores the result. The score is doubled to keep the landing
/// height, which is the middle of the piece, a whole number.
pub fn score(board: &mut Board, kind: &PieceKind, pose: Pose) -> i32 {
    make_move(board, kind, pose) - 2 * untidiness(board)
}

/// `score`, without the part for how the board looks afterwards.
pub(super) fn make_move(board: &mut Board, kind: &PieceKind, pose: Pose) -> i32 {
    const ABOVE_THE_TOP: i32 = 1_000_000;
    let shape = &kind.shapes[pose.rotation];
    let lost = if board.lock(kind, pose) { 0 } else { ABOVE_THE_TOP };
    let landing_height = 2 * (board.height() - pose.y) - shape.min.1 - shape.max.1;
    let removed = kind.cells(pose).filter(|&(_, y)| board.row(y) == board.full_row()).count();
    let eroded = (board.clear_full_rows() * removed) as i32;
    2 * eroded - landing_height - lost
}

/// Row transitions + column transitions + 4 x holes + well sums. Walls and floor count as filled.
pub fn untidiness(board: &Board) -> i32 {
    let full = board.full_row();
    let right_wall = 1 << (board.width() - 1);
    let (mut total, mut above, mut covered, mut wells_above) = (0, 0, 0, 0_u64);
    let mut well_depths = [0; Board::MAX_WIDTH as usize];
    for &row in &board.rows {
        let (left_filled, right_filled) = (row << 1 | 1, row >> 1 | right_wall);
        total += ((row ^ left_filled) & full).count_ones() + u32::from(row & right_wall == 0);
        total += (row ^ above).count_ones();
        total += 4 * (covered & !row).count_ones();
        let wells = !row & left_filled & right_filled & full;
        let mut columns = wells;
        while columns != 0 {
            let x = columns.trailing_zeros() as usize;
            well_depths[x] = if wells_above >> x & 1 == 1 { well_depths[x] + 1 } else { 1 };
            total += well_depths[x];
            columns &= columns - 1;
        }
        (above, covered, wells_above) = (row, covered | row, wells);
    }
    (total + (above ^ full).count_ones()) as i32
}
