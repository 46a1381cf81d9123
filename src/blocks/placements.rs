//! Where a piece can come to rest. The search moves a whole row of poses at once, a bit a pose.

use super::{Board, PieceKind, Pose};

/// Some kick tables climb a bare wall for ever, so the search stops this far above the field.
pub(super) const CEILING: i32 = 16;

/// Every resting pose reachable by left, right, down and kicked turns; one for each set of cells.
/// They come by rotation, then top to bottom, then left to right.
pub fn placements(board: &Board, kind: &PieceKind, start: Pose) -> Vec<Pose> {
    if board.collides(kind, start) {
        return Vec::new();
    }
    let mut search = Search::new(board, kind);
    let shape = &kind.shapes[start.rotation];
    let row = (start.y + shape.min.1 + CEILING).max(0) as usize;
    search.rows[row].reached[start.rotation] = 1 << (start.x + shape.min.0);
    search.spread_from(row);
    search.resting()
}

/// The number of ways to place `queue`, each piece starting with its lowest cells in `spawn_row`.
pub fn perft(board: &Board, queue: &[&PieceKind], spawn_row: i32) -> u64 {
    let Some((kind, rest)) = queue.split_first() else { return 1 };
    let poses = placements(board, kind, board.spawn_above(kind, spawn_row));
    if rest.is_empty() {
        return poses.len() as u64;
    }
    poses.into_iter().map(|pose| perft(&board.after(kind, pose), rest, spawn_row)).sum()
}

/// The poses whose top cells are in one row, by rotation. A bit is the leftmost cell's column.
#[derive(Clone, Copy, Default)]
struct Row {
    fits: [u64; 4],
    reached: [u64; 4],
    explored: [u64; 4],
}

struct Search<'a> {
    kind: &'a PieceKind,
    /// From the ceiling to one row below the floor, where nothing fits.
    rows: Vec<Row>,
}

impl<'a> Search<'a> {
    fn new(board: &Board, kind: &'a PieceKind) -> Self {
        let fits = |y: i32, rotation: usize| {
            let shape = &kind.shapes[rotation];
            let between_walls = board.full_row() >> (shape.width() - 1);
            shape.cells.iter().fold(between_walls, |fits, cell| {
                fits & !(board.row(y + cell.1 - shape.min.1) >> (cell.0 - shape.min.0))
            })
        };
        let row = |y| Row { fits: std::array::from_fn(|r| fits(y, r)), ..Row::default() };
        Self { kind, rows: (-CEILING..=board.height()).map(row).collect() }
    }

    fn spread_from(&mut self, mut y: usize) {
        while y + 1 < self.rows.len() {
            let row = &self.rows[y];
            match (0..4).find(|&r| row.reached[r] != row.explored[r]) {
                Some(rotation) => y = self.explore(y, rotation),
                None => y += 1,
            }
        }
    }

    /// Makes every move from the new poses of one row. Returns the highest row with work left.
    fn explore(&mut self, y: usize, rotation: usize) -> usize {
        let row = &mut self.rows[y];
        let reached = slide(row.reached[rotation], row.fits[rotation]);
        let fresh = reached & !row.explored[rotation];
        row.reached[rotation] = reached;
        row.explored[rotation] = reached;
        let below = &mut self.rows[y + 1];
        below.reached[rotation] |= fresh & below.fits[rotation];
        let right = self.turn(y, rotation, (rotation + 1) % 4, fresh);
        right.min(self.turn(y, rotation, (rotation + 3) % 4, fresh))
    }

    fn turn(&mut self, y: usize, from: usize, to: usize, mut poses: u64) -> usize {
        let (before, after) = (&self.kind.shapes[from], &self.kind.shapes[to]);
        let mut highest = y;
        for &(dx, dy) in &self.kind.kicks[from][to] {
            let dx = dx + after.min.0 - before.min.0;
            let target = y as i32 + dy + after.min.1 - before.min.1;
            // Above the ceiling only the walls matter, and a piece there falls to the ceiling.
            let target = (target.max(0) as usize).min(self.rows.len() - 1);
            let row = &mut self.rows[target];
            let landed = shift(poses, dx) & row.fits[to];
            if landed & !row.reached[to] != 0 {
                row.reached[to] |= landed;
                highest = highest.min(target);
            }
            poses &= !shift(landed, -dx);
            if poses == 0 {
                break;
            }
        }
        highest
    }

    fn resting(&self) -> Vec<Pose> {
        let shapes = &self.kind.shapes;
        let at_rest = |y: usize, r: usize| self.rows[y].reached[r] & !self.rows[y + 1].fits[r];
        let mut poses = Vec::new();
        for (rotation, shape) in shapes.iter().enumerate() {
            let twins: Vec<usize> =
                (0..rotation).filter(|&r| shapes[r].masks == shape.masks).collect();
            for y in 0..self.rows.len() - 1 {
                let mut bits = twins.iter().fold(at_rest(y, rotation), |b, &r| b & !at_rest(y, r));
                while bits != 0 {
                    let x = bits.trailing_zeros() as i32 - shape.min.0;
                    poses.push(Pose { x, y: y as i32 - CEILING - shape.min.1, rotation });
                    bits &= bits - 1;
                }
            }
        }
        poses
    }
}

/// Adds every pose that moving left and right through `fits` reaches.
fn slide(mut poses: u64, fits: u64) -> u64 {
    loop {
        let wider = poses | (poses << 1 | poses >> 1) & fits;
        if wider == poses {
            return poses;
        }
        poses = wider;
    }
}

fn shift(poses: u64, dx: i32) -> u64 {
    if dx >= 0 { poses.unbounded_shl(dx as u32) } else { poses.unbounded_shr(dx.unsigned_abs()) }
}
