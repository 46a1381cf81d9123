//! Which cells are filled, a bit a cell. This is all that collision and the searches need.

use super::{PieceKind, Pose};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    width: i32,
    /// Top row first. Bit 0 is the left column.
    pub(super) rows: Vec<u64>,
}

impl Board {
    pub const MAX_WIDTH: i32 = 64;
    pub const MAX_HEIGHT: i32 = 256;

    /// The size must be from 1x1 to the limits above.
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, rows: vec![0; height as usize] }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn inside(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.height()).contains(&y)
    }

    pub fn blocked(&self, x: i32, y: i32) -> bool {
        !(0..self.width).contains(&x) || self.row(y) >> x & 1 == 1
    }

    /// Rows above the top are empty, and rows below the floor are full.
    pub fn row(&self, y: i32) -> u64 {
        match usize::try_from(y) {
            Ok(y) => self.rows.get(y).copied().unwrap_or(self.full_row()),
            Err(_) => 0,
        }
    }

    pub fn full_rows(&self) -> impl Iterator<Item = i32> {
        (0..self.height()).filter(|&y| self.row(y) == self.full_row())
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    pub fn cell_count(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// The bottom part. It is the whole board if that is no higher.
    pub fn lowest(&self, height: i32) -> Self {
        let first = self.rows.len().saturating_sub(height as usize);
        Self { width: self.width, rows: self.rows[first..].to_vec() }
    }

    /// The highest row with a cell in it, or else the floor.
    pub(super) fn top(&self) -> i32 {
        let is_empty = |rows: &&[u64; 8]| rows.iter().fold(0, |all, row| all | row) == 0;
        let skipped = 8 * self.rows.as_chunks().0.iter().take_while(is_empty).count();
        (skipped + self.rows[skipped..].iter().take_while(|&&row| row == 0).count()) as i32
    }

    pub fn collides(&self, kind: &PieceKind, pose: Pose) -> bool {
        let shape = &kind.shapes[pose.rotation];
        let (left, top) = (pose.x + shape.min.0, pose.y + shape.min.1);
        let overlaps =
            |top: i32| (top..).zip(&shape.masks).any(|(y, mask)| self.row(y) & (mask << left) != 0);
        left < 0
            || left + shape.width() > self.width
            || overlaps(top) && (!kind.passes || (top + 1..self.height()).all(overlaps))
    }

    /// Centred, with the top cells in row 0.
    pub fn spawn(&self, kind: &PieceKind) -> Pose {
        let shape = &kind.shapes[0];
        Pose { x: (self.width - shape.size).div_euclid(2), y: -shape.min.1, rotation: 0 }
    }

    /// Centred, with the lowest cells in `row`.
    pub fn spawn_above(&self, kind: &PieceKind, row: i32) -> Pose {
        Pose { y: row - kind.shapes[0].max.1, ..self.spawn(kind) }
    }

    /// A copy with a piece that fits locked, and the rows that it fills cleared.
    pub fn after(&self, kind: &PieceKind, pose: Pose) -> Self {
        let mut next = self.clone();
        next.settle(kind, pose);
        next
    }

    /// Locks the piece, and clears the rows that it fills.
    pub(super) fn settle(&mut self, kind: &PieceKind, pose: Pose) {
        let shape = &kind.shapes[pose.rotation];
        for (y, mask) in (pose.y + shape.min.1..).zip(&shape.masks).filter(|(y, _)| *y >= 0) {
            self.rows[y as usize] |= mask << (pose.x + shape.min.0);
            if self.rows[y as usize] == self.full_row() {
                self.clear_row(y as usize);
            }
        }
    }

    /// The turned pose at the first kick that fits, and that kick's index.
    pub fn kicked(&self, kind: &PieceKind, pose: Pose, turns: i64) -> Option<(Pose, usize)> {
        let turned = pose.rotated(turns);
        (kind.kicks[pose.rotation][turned.rotation].iter().zip(0..))
            .map(|(&(dx, dy), index)| (turned.moved(dx, dy), index))
            .find(|&(tried, _)| !self.collides(kind, tried))
    }

    /// Where the piece would land. One that already overlaps something stays where it is.
    pub fn dropped(&self, kind: &PieceKind, mut pose: Pose) -> Pose {
        if self.collides(kind, pose) {
            return pose;
        }
        pose.y = pose.y.max(-kind.shapes[0].size);
        while !self.collides(kind, pose.moved(0, 1)) {
            pose.y += 1;
        }
        pose
    }

    /// Fills the piece's cells. False if one was above the top.
    pub fn lock(&mut self, kind: &PieceKind, pose: Pose) -> bool {
        for (x, y) in kind.cells(pose) {
            if self.inside(x, y) {
                self.rows[y as usize] |= 1 << x;
            }
        }
        pose.y + kind.shapes[pose.rotation].min.1 >= 0
    }

    /// Returns how many rows went.
    pub fn clear_full_rows(&mut self) -> usize {
        let full = self.full_row();
        let mut cleared = 0;
        for y in 0..self.rows.len() {
            if self.rows[y] == full {
                self.clear_row(y);
                cleared += 1;
            }
        }
        cleared
    }

    pub(super) fn clear_row(&mut self, y: usize) {
        self.rows.copy_within(..y, 1);
        self.rows[0] = 0;
    }

    pub(super) fn full_row(&self) -> u64 {
        u64::MAX >> (64 - self.width)
    }
}
