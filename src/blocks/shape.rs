//! One rotation of a piece: cells in a square box.

use super::Point;
use crate::messages::{Problem, cart as say};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The side of the box.
    pub size: i32,
    /// In reading order, and never empty.
    pub cells: Vec<Point>,
    /// The letter that each of `cells` was drawn with. `PLAIN` has the piece's own colour.
    pub marks: Vec<char>,
    /// The top-left and bottom-right corners of the filled part.
    pub min: Point,
    pub max: Point,
    /// A bit a cell for each row from `min.1` to `max.1`. Bit 0 is column `min.0`.
    pub masks: Vec<u64>,
}

impl Shape {
    pub(super) const MAX_SIZE: usize = 8;
    pub const PLAIN: char = 'X';

    /// Reads a picture, centring it in the smallest square.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Problem> {
        Self::from_lettered(rows, |_| false)
    }

    /// `has_color` says which other letters may stand for a cell.
    pub fn from_lettered(
        rows: &[impl AsRef<str>],
        has_color: impl Fn(char) -> bool,
    ) -> Result<Self, Problem> {
        let width = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        let size = width.max(rows.len());
        if size > Self::MAX_SIZE {
            return Err(say::shape_too_big(width, rows.len(), Self::MAX_SIZE));
        }
        let (left, top) = ((size - width) / 2, (size - rows.len()) / 2);
        let mut cells = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, mark) in row.as_ref().chars().enumerate() {
                let cell = ((left + x) as i32, (top + y) as i32);
                match mark {
                    'X' | 'x' | '#' => cells.push((cell, Self::PLAIN)),
                    '.' | ' ' => {}
                    letter if has_color(letter) => cells.push((cell, letter)),
                    other => return Err(say::shape_mark(other)),
                }
            }
        }
        if cells.is_empty() {
            return Err(say::shape_empty());
        }
        Ok(Self::from_marked(size as i32, cells))
    }

    pub(super) fn from_cells(size: i32, cells: Vec<Point>) -> Self {
        Self::from_marked(size, cells.into_iter().map(|cell| (cell, Self::PLAIN)).collect())
    }

    fn from_marked(size: i32, mut marked: Vec<(Point, char)>) -> Self {
        marked.sort_by_key(|&((x, y), _)| (y, x));
        let (cells, marks): (Vec<Point>, _) = marked.into_iter().unzip();
        let min = cells.iter().fold((size, size), |min, c| (min.0.min(c.0), min.1.min(c.1)));
        let max = cells.iter().fold((0, 0), |max, c| (max.0.max(c.0), max.1.max(c.1)));
        let mut masks = vec![0; (max.1 - min.1 + 1) as usize];
        for &(x, y) in &cells {
            masks[(y - min.1) as usize] |= 1 << (x - min.0);
        }
        Self { size, cells, marks, min, max, masks }
    }

    /// A quarter turn clockwise about the centre of the box.
    pub fn turned(&self) -> Self {
        let cells = self.cells.iter().map(|&(x, y)| (self.size - 1 - y, x));
        Self::from_marked(self.size, cells.zip(self.marks.iter().copied()).collect())
    }

    pub fn rotations(self) -> [Self; 4] {
        let right = self.turned();
        let half = right.turned();
        let left = half.turned();
        [self, right, half, left]
    }

    pub fn width(&self) -> i32 {
        self.max.0 - self.min.0 + 1
    }

    pub fn height(&self) -> i32 {
        self.max.1 - self.min.1 + 1
    }

    /// The picture of the filled part, with each cell's own letter.
    pub fn lettered_rows(&self) -> Vec<String> {
        let mut rows = vec![vec!['.'; self.width() as usize]; self.height() as usize];
        for (&(x, y), &mark) in self.cells.iter().zip(&self.marks) {
            rows[(y - self.min.1) as usize][(x - self.min.0) as usize] = mark;
        }
        rows.into_iter().map(String::from_iter).collect()
    }

    /// The picture of the filled part.
    pub fn rows(&self) -> Vec<String> {
        let mark = |mask: u64, x: i32| if mask >> x & 1 == 1 { 'X' } else { '.' };
        self.masks.iter().map(|&mask| (0..self.width()).map(|x| mark(mask, x)).collect()).collect()
    }
}
