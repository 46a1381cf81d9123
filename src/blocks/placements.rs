//! Where a piece can come to rest. The search moves a whole row of poses at once, a bit a pose.

use super::{Board, Name, PieceKind, Point, Pose, Shape};
use std::ops::Range;

/// Some kick tables climb a bare wall for ever, so the search stops this far above the field.
pub(super) const CEILING: i32 = 16;

/// Every resting pose reachable by left, right, down and kicked turns; one for each set of cells.
/// They come by rotation, then top to bottom, then left to right.
pub fn placements(board: &Board, kind: &PieceKind, start: Pose) -> Vec<Pose> {
    let mut search = Search::new(kind);
    search.run(board, start);
    search.poses()
}

/// Like `placements`, but the same cells in other colours count again.
pub fn placements_in_color(
    board: &Board,
    kind: &PieceKind,
    start: Pose,
    paint: Option<&[Name]>,
) -> Vec<Pose> {
    let colors = [0, 1, 2, 3].map(|rotation| kind.cell_colors(rotation, paint));
    let mut search = Search::new(kind);
    let is_twin = |a: usize, b: usize| search.twins[a] == search.twins[b] && colors[a] == colors[b];
    search.twins = std::array::from_fn(|r| (0..r).find(|&t| is_twin(t, r)).unwrap_or(r));
    search.run(board, start);
    search.poses()
}

/// The search for one piece. It keeps its memory from one board to the next.
pub(super) struct Search<'a> {
    pub kind: &'a PieceKind,
    /// For each rotation, the first one with the same cells.
    twins: [usize; 4],
    /// The most rows that one turn can move the piece's top, up or down.
    reach: i32,
    /// Every turn is tried on the spot first.
    turns_freely: bool,
    /// The field's row that the lanes start at. Any higher pose falls to this one.
    ceiling: i32,
    /// How many rows from there have only the walls in the way.
    sky: usize,
    /// The board from the ceiling down, with solid rows below the floor.
    filled: Vec<u64>,
    /// By rotation, from the ceiling to one row below the floor, where nothing fits.
    lanes: [Vec<Row>; 4],
}

/// The poses whose top cells are in one row. A bit is the leftmost cell's column.
#[derive(Clone, Copy, Default)]
struct Row {
    fits: u64,
    reached: u64,
    explored: u64,
}

impl<'a> Search<'a> {
    pub fn new(kind: &'a PieceKind) -> Self {
        let shapes = &kind.shapes;
        let twin = |r: usize| (0..r).find(|&t| shapes[t].masks == shapes[r].masks).unwrap_or(r);
        let turns = || (0..4).flat_map(|from| [(from, (from + 1) % 4), (from, (from + 3) % 4)]);
        let rows_moved = turns().flat_map(|(from, to)| kicks(kind, from, to)).map(|(_, dy)| dy);
        Self {
            kind,
            twins: std::array::from_fn(twin),
            reach: rows_moved.map(i32::abs).max().unwrap_or(0),
            turns_freely: turns().all(|(from, to)| kind.kicks[from][to].first() == Some(&(0, 0))),
            ceiling: 0,
            sky: 1,
            filled: Vec::new(),
            lanes: Default::default(),
        }
    }

    pub fn run(&mut self, board: &Board, start: Pose) {
        self.lanes.iter_mut().for_each(Vec::clear);
        if board.collides(self.kind, start) {
            return;
        }
        let (size, top) = (self.kind.shapes[0].size, board.top());
        // At or above this row, no pose touches the stack or can be kicked to where it would.
        let open_air = top - size - self.reach;
        let roams = self.turns_freely
            && size <= board.width()
            && (-CEILING..=open_air + 1 - size).contains(&start.y);
        self.lower_ceiling(board, if roams { open_air } else { -CEILING }, top);
        if roams {
            self.run_from_open_air(board);
        } else {
            self.run_from_pose(board, start);
        }
    }

    pub fn count(&self) -> u64 {
        let mut count = 0;
        self.for_each_resting_row(|_, _, bits| count += u64::from(bits.count_ones()));
        count
    }

    pub fn poses(&self) -> Vec<Pose> {
        let mut poses = Vec::with_capacity(64);
        self.for_each_resting_row(|rotation, y, mut bits| {
            let (left, top) = self.kind.shapes[rotation].min;
            while bits != 0 {
                poses.push(Pose { x: bits.trailing_zeros() as i32 - left, y: y - top, rotation });
                bits &= bits - 1;
            }
        });
        poses
    }

    /// In open air the piece reaches every pose, so the search starts from all of them at once.
    /// Sliding and falling from there usually find every resting place, and no kick is tried.
    fn run_from_open_air(&mut self, board: &Board) {
        let (mut stranded, sky) = (0, self.sky);
        for rotation in (0..4).filter(|&r| self.twins[r] == r) {
            let lane = &mut self.lanes[rotation];
            lay_lane(lane, &self.kind.shapes[rotation], &self.filled, board, sky);
            let_pass(lane, self.kind);
            stranded |= fall(lane, sky);
        }
        if stranded == 0 || !self.a_turn_gets_further() {
            return;
        }
        for rotation in (0..4).filter(|&r| self.twins[r] != r) {
            let (earlier, rest) = self.lanes.split_at_mut(rotation);
            rest[0].extend_from_slice(&earlier[self.twins[rotation]]);
        }
        self.spread(0);
    }

    /// Whether one turn leads from a reached pose to a new one. There are few of those, so this
    /// works back from them.
    fn a_turn_gets_further(&self) -> bool {
        let lands_on = |to: usize, y: usize, new: u64, from: usize| {
            let (before, after) = (&self.lanes[self.twins[from]], &self.lanes[self.twins[to]]);
            let row = |lane: &[Row], y: i32| lane[(y.max(0) as usize).min(lane.len() - 1)];
            kicks(self.kind, from, to).enumerate().any(|(index, (dx, dy))| {
                let y = y as i32 - dy;
                let poses = row(before, y).reached & shift(new, -dx);
                let not_taken =
                    |poses, (dx, dy): Point| poses & !shift(row(after, y + dy).fits, -dx);
                poses != 0 && kicks(self.kind, from, to).take(index).fold(poses, not_taken) != 0
            })
        };
        (0..4).any(|to| {
            let new = self.lanes[self.twins[to]].iter().map(|row| row.fits & !row.reached);
            new.enumerate().filter(|&(_, new)| new != 0).any(|(y, new)| {
                lands_on(to, y, new, (to + 1) % 4) || lands_on(to, y, new, (to + 3) % 4)
            })
        })
    }

    fn run_from_pose(&mut self, board: &Board, start: Pose) {
        for (lane, shape) in self.lanes.iter_mut().zip(&self.kind.shapes) {
            lay_lane(lane, shape, &self.filled, board, self.sky);
            let_pass(lane, self.kind);
        }
        let (left, top) = self.kind.shapes[start.rotation].min;
        let y = (start.y + top + CEILING).max(0) as usize;
        self.lanes[start.rotation][y].reached = 1 << (start.x + left);
        self.spread(y);
    }

    fn lower_ceiling(&mut self, board: &Board, ceiling: i32, top: i32) {
        self.ceiling = ceiling;
        self.sky = (top - self.kind.shapes[0].size + 1 - ceiling) as usize;
        self.filled.clear();
        self.filled.resize(-ceiling.min(0) as usize, 0);
        self.filled.extend_from_slice(&board.rows[ceiling.max(0) as usize..]);
        self.filled.extend_from_slice(&[u64::MAX; Shape::MAX_SIZE]);
    }

    /// Makes every move from every reached pose, none of which is above row `y`.
    fn spread(&mut self, y: usize) {
        let reach = self.reach.max(1) as usize;
        let useful = self.lanes.each_ref().map(|lane| near_unreached(lane, reach));
        let mut y = useful.iter().map(|rows| rows.start).min().unwrap_or(0).max(y);
        let end = useful.iter().map(|rows| rows.end).max().unwrap_or(0);
        while y < end.min(self.lanes[0].len() - 1) {
            match (0..4).find(|&r| self.lanes[r][y].reached != self.lanes[r][y].explored) {
                Some(rotation) => y = self.explore(y, rotation, &useful),
                None => y += 1,
            }
        }
    }

    /// Makes every move from the new poses of one row. Returns the highest row with work left.
    fn explore(&mut self, y: usize, from: usize, useful: &[Range<usize>; 4]) -> usize {
        let row = &mut self.lanes[from][y];
        let reached = slide(row.reached, row.fits);
        let fresh = reached & !row.explored;
        (row.reached, row.explored) = (reached, reached);
        let below = &mut self.lanes[from][y + 1];
        below.reached |= fresh & below.fits;
        let turns = [(from + 1) % 4, (from + 3) % 4].into_iter();
        let turns = turns.filter(|&to| useful[to].contains(&y));
        turns.fold(y, |highest, to| highest.min(self.turn(y, from, to, fresh)))
    }

    fn turn(&mut self, y: usize, from: usize, to: usize, mut poses: u64) -> usize {
        let (lane, mut highest) = (&mut self.lanes[to], y);
        for (dx, dy) in kicks(self.kind, from, to) {
            let target = ((y as i32 + dy).max(0) as usize).min(lane.len() - 1);
            let row = &mut lane[target];
            let landed = shift(poses, dx) & row.fits;
            if landed & !row.reached != 0 {
                row.reached |= landed;
                highest = highest.min(target);
            }
            poses &= !shift(landed, -dx);
            if poses == 0 {
                break;
            }
        }
        highest
    }

    /// Gives a rotation, the field's row of the top cells, and the poses at rest there that no
    /// earlier rotation has given.
    fn for_each_resting_row(&self, mut take: impl FnMut(usize, i32, u64)) {
        for (rotation, lane) in self.lanes.iter().enumerate() {
            for (y, pair) in lane.windows(2).enumerate().skip(self.sky - 1) {
                let mut bits = pair[0].reached & !pair[1].fits;
                for earlier in self.twins[rotation]..rotation {
                    if self.twins[earlier] == self.twins[rotation] {
                        bits &= !self.lanes[earlier][y].reached;
                    }
                }
                take(rotation, self.ceiling + y as i32, bits);
            }
        }
    }
}

/// How far each kick of a turn moves the corner of the piece's cells.
fn kicks(kind: &PieceKind, from: usize, to: usize) -> impl Iterator<Item = Point> {
    let (before, after) = (kind.shapes[from].min, kind.shapes[to].min);
    let (right, down) = (after.0 - before.0, after.1 - before.1);
    kind.kicks[from][to].iter().map(move |(dx, dy)| (dx + right, dy + down))
}

/// Works out where `shape` fits. In the first `sky` rows only the walls matter.
fn lay_lane(lane: &mut Vec<Row>, shape: &Shape, filled: &[u64], board: &Board, sky: usize) {
    let between_walls = board.full_row() >> (shape.width() - 1);
    lane.resize(filled.len() + 1 - Shape::MAX_SIZE, Row { fits: between_walls, ..Row::default() });
    for &(x, y) in &shape.cells {
        let under = &filled[sky + (y - shape.min.1) as usize..];
        for (row, filled) in lane[sky..].iter_mut().zip(under) {
            row.fits &= !(filled >> (x - shape.min.0));
        }
    }
}

/// A piece that passes may also be wherever it fits further down.
fn let_pass(lane: &mut [Row], kind: &PieceKind) {
    for y in (1..lane.len()).rev().take_while(|_| kind.passes) {
        lane[y - 1].fits |= lane[y].fits;
    }
}

/// Slides and drops every pose of the `sky` rows. Not 0 if a resting place is still unreached.
fn fall(lane: &mut [Row], sky: usize) -> u64 {
    lane[..sky].iter_mut().for_each(|row| row.reached = row.fits);
    let (mut above, mut stranded) = (lane[0], 0);
    for row in &mut lane[sky..] {
        row.reached = slide(above.reached & row.fits, row.fits);
        stranded |= above.fits & !above.reached & !row.fits;
        above = *row;
    }
    stranded
}

/// The rows from which a move could land on a pose of this lane that is not reached yet.
fn near_unreached(lane: &[Row], reach: usize) -> Range<usize> {
    let unreached = |row: &Row| row.reached != row.fits;
    match (lane.iter().position(unreached), lane.iter().rposition(unreached)) {
        (Some(first), Some(last)) => first.saturating_sub(reach)..last + reach + 1,
        _ => lane.len()..lane.len(),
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
