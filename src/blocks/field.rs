//! The playing field: one flat list of named cells, with a `Board` of row masks beside it.

use super::{Board, Life, Name, NameSet, PieceKind, Point, Pose};
use crate::messages::{Problem, api as say};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Field {
    pub(super) board: Board,
    /// Cell (x, y) is at `y * width + x`, and is an index into `names`.
    pub(super) cells: Vec<u16>,
    /// Starts with the empty name.
    names: NameSet<Name>,
    /// Laid out as `cells` is. It stays empty until a cell has more than a name.
    pub(super) lives: Vec<Option<Arc<Life>>>,
}

impl Field {
    pub fn new(width: i64, height: i64) -> Result<Self, Problem> {
        let fits = |side, most: i32| (1..=most.into()).contains(&side);
        if !fits(width, Board::MAX_WIDTH) || !fits(height, Board::MAX_HEIGHT) {
            return Err(say::field_size(width, height, Board::MAX_WIDTH, Board::MAX_HEIGHT));
        }
        Ok(Self {
            board: Board::new(width as i32, height as i32),
            cells: vec![0; (width * height) as usize],
            names: NameSet::from_iter([Name::from("")]),
            lives: Vec::new(),
        })
    }

    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Problem> {
        Self::from_letters(rows, |_| None)
    }

    /// A letter that `legend` has no name for is a name itself.
    pub fn from_letters<'a>(
        rows: &[impl AsRef<str>],
        legend: impl Fn(char) -> Option<&'a str>,
    ) -> Result<Self, Problem> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut field = Self::new(width as i64, rows.len() as i64)?;
        for (y, row) in (0..).zip(rows) {
            let length = row.as_ref().chars().count();
            if length != width {
                return Err(say::ragged_field(y, length, width));
            }
            for (x, mark) in (0..).zip(row.as_ref().chars()) {
                match legend(mark) {
                    Some(name) => field.set(x, y, name),
                    None => field.set(x, y, mark.encode_utf8(&mut [0; 4])),
                }
            }
        }
        Ok(field)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cell must be inside the field.
    pub fn get(&self, x: i32, y: i32) -> &Name {
        &self.names[usize::from(self.cells[self.index(x, y)])]
    }

    /// The cell must be inside the field. `""` and `"."` empty it.
    pub fn set(&mut self, x: i32, y: i32, name: &str) {
        let number = if name == "." { 0 } else { self.number_of(name) };
        self.put(x, y, number);
        self.set_life(x, y, None);
    }

    /// Each takes all that it holds along. Both must be inside the field.
    pub fn swap(&mut self, one: Point, other: Point) {
        let [a, b] = [one, other].map(|(x, y)| self.index(x, y));
        let (first, second) = (self.cells[a], self.cells[b]);
        self.put(one.0, one.1, second);
        self.put(other.0, other.1, first);
        if !self.lives.is_empty() {
            self.lives.swap(a, b);
        }
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.board.width();
        (0..self.board.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn put(&mut self, x: i32, y: i32, number: u16) {
        let index = self.index(x, y);
        self.cells[index] = number;
        let row = &mut self.board.rows[y as usize];
        *row = *row & !(1 << x) | u64::from(number != 0) << x;
    }

    /// Settles the piece. False if a cell was above the top.
    pub fn lock(&mut self, kind: &PieceKind, pose: Pose, paint: Option<&[Name]>) -> bool {
        let letters = &kind.shapes[pose.rotation].marks;
        let named = kind.cells(pose).zip(kind.cell_names(pose.rotation, paint));
        for (((x, y), name), &letter) in named.zip(letters) {
            if self.board.inside(x, y) {
                self.set(x, y, &name);
                let letter = Some(letter).filter(|_| paint.is_none());
                self.set_life(x, y, Life::of(kind, &name, letter));
            }
        }
        self.board.lock(kind, pose)
    }

    /// The row must be inside the field.
    pub fn clear_row(&mut self, y: i32) {
        let (start, width) = (self.index(0, y), self.board.width() as usize);
        self.cells.copy_within(..start, width);
        self.cells[..width].fill(0);
        if let Some(lives) = self.lives.get_mut(..start + width) {
            lives.rotate_right(width);
            lives[..width].fill(None);
        }
        self.board.clear_row(y as usize);
    }

    pub fn clear_full_rows(&mut self) -> usize {
        let full: Vec<i32> = self.board.full_rows().collect();
        full.iter().for_each(|&y| self.clear_row(y));
        full.len()
    }

    /// The first character of each cell's name, and `.` for an empty cell.
    pub fn rows(&self) -> Vec<String> {
        let mark = |&cell: &u16| self.names[usize::from(cell)].chars().next().unwrap_or('.');
        let rows = self.cells.chunks(self.board.width() as usize);
        rows.map(|row| row.iter().map(mark).collect()).collect()
    }

    /// Every name that a cell may hold, and each row as indexes into them. Index 0 is empty.
    pub fn numbered(&self) -> (&NameSet<Name>, impl Iterator<Item = &[u16]>) {
        (&self.names, self.cells.chunks(self.board.width() as usize))
    }

    pub(super) fn index(&self, x: i32, y: i32) -> usize {
        (y * self.board.width() + x) as usize
    }

    fn number_of(&mut self, name: &str) -> u16 {
        if let Some(number) = self.names.get_index_of(name) {
            return number as u16;
        }
        if self.names.len() > 2 * self.cells.len() {
            self.forget_unused_names();
        }
        self.names.insert_full(name.into()).0 as u16
    }

    fn forget_unused_names(&mut self) {
        let old = std::mem::replace(&mut self.names, NameSet::from_iter([Name::from("")]));
        for cell in &mut self.cells {
            *cell = self.names.insert_full(old[usize::from(*cell)].clone()).0 as u16;
        }
    }
}

/// By names and data. Where a cell came from makes no difference.
impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        let same = |(&a, &b): (&u16, &u16)| self.names[a as usize] == other.names[b as usize];
        let has_no_data = self.lives.is_empty() && other.lives.is_empty();
        self.board == other.board
            && self.cells.iter().zip(&other.cells).all(same)
            && (has_no_data || self.places().all(|(x, y)| self.data(x, y) == other.data(x, y)))
    }
}
