//! What can be done with a field's cells one by one, rather than as pieces or full rows.

use super::{Field, Point};

impl Field {
    /// Cells of one name that are joined by their sides. Groups and cells are in reading order.
    pub fn groups(&self, least: usize) -> Vec<Vec<Point>> {
        let mut unvisited = self.cells.clone();
        let mut groups = Vec::new();
        for start in self.places() {
            let name = std::mem::take(&mut unvisited[self.index(start.0, start.1)]);
            if name == 0 {
                continue;
            }
            let (mut group, mut done) = (vec![start], 0);
            while let Some(&(x, y)) = group.get(done) {
                done += 1;
                for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                    if self.board.inside(x, y) && unvisited[self.index(x, y)] == name {
                        unvisited[self.index(x, y)] = 0;
                        group.push((x, y));
                    }
                }
            }
            if group.len() >= least {
                group.sort_unstable_by_key(|&(x, y)| (y, x));
                groups.push(group);
            }
        }
        groups
    }

    /// Lets every cell fall, by at most `rows`. Returns how many moved.
    pub fn settle(&mut self, rows: i32) -> usize {
        let mut moved = 0;
        for x in 0..self.board.width() {
            let mut lowest_free = self.board.height() - 1;
            for y in (0..self.board.height()).rev() {
                if self.cells[self.index(x, y)] == 0 {
                    continue;
                }
                let landing = lowest_free.min(y.saturating_add(rows));
                self.swap((x, y), (x, landing));
                moved += usize::from(landing != y);
                lowest_free = landing - 1;
            }
        }
        moved
    }

    /// Moves everything up, and fills the bottom row with `names`, one for each column. False if a
    /// cell was pushed off the top.
    pub fn push_row(&mut self, names: &[impl AsRef<str>]) -> bool {
        let had_room = self.board.row(0) == 0;
        self.cells.rotate_left(self.board.width() as usize);
        if !self.lives.is_empty() {
            self.lives.rotate_left(self.board.width() as usize);
        }
        self.board.rows.rotate_left(1);
        for (x, name) in (0..).zip(names) {
            self.set(x, self.board.height() - 1, name.as_ref());
        }
        had_room
    }

    /// For each column, how far its top cell is above the floor.
    pub fn heights(&self) -> impl Iterator<Item = i32> {
        let board = &self.board;
        (0..board.width()).map(|x| {
            let top = (0..board.height()).find(|&y| board.blocked(x, y));
            top.map_or(0, |top| board.height() - top)
        })
    }
}
