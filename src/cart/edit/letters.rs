//! A picture that is written as rows of letters: a piece's shape, a sprite or a tilemap.

use serde_json::Value;

pub const EMPTY: char = '.';

/// A column and a row.
pub type Spot = (usize, usize);

/// Every row has the same length, and there is at least one letter.
#[derive(Clone, Debug, PartialEq)]
pub struct Letters {
    rows: Vec<Vec<char>>,
    /// Written as a `|` block, and not as a list.
    is_block: bool,
}

impl Letters {
    pub fn new(width: usize, height: usize) -> Self {
        Self { rows: vec![vec![EMPTY; width.max(1)]; height.max(1)], is_block: false }
    }

    /// From a list, a `|` block, or one line with `/` between the rows.
    pub fn read(written: &Value) -> Self {
        let text = written.as_str().unwrap_or("");
        let rows: Vec<&str> = match written.as_array() {
            Some(rows) => rows.iter().filter_map(Value::as_str).collect(),
            None if text.contains('\n') => text.trim_end_matches('\n').lines().collect(),
            None => text.split('/').collect(),
        };
        let mark = |letter| if letter == ' ' { EMPTY } else { letter };
        let rows = rows.iter().map(|row| row.chars().map(mark).collect()).collect();
        let mut letters = Self { rows, is_block: text.contains('\n') };
        letters.resize(letters.rows.iter().map(Vec::len).max().unwrap_or(0), letters.rows.len());
        letters
    }

    /// In the form in which it was read.
    pub fn written(&self) -> Value {
        let rows: Vec<String> = self.rows.iter().map(String::from_iter).collect();
        if self.is_block { (rows.join("\n") + "\n").into() } else { rows.into() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows[0].len(), self.rows.len())
    }

    pub fn get(&self, (x, y): Spot) -> char {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(EMPTY)
    }

    /// Does nothing outside the picture.
    pub fn set(&mut self, (x, y): Spot, letter: char) {
        if let Some(old) = self.rows.get_mut(y).and_then(|row| row.get_mut(x)) {
            *old = letter;
        }
    }

    /// In reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Spot, char)> {
        let (width, height) = self.size();
        let spots = (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
        spots.map(|spot| (spot, self.get(spot))).filter(|(_, letter)| *letter != EMPTY)
    }

    pub fn resize(&mut self, width: usize, height: usize) {
        self.rows.resize(height.max(1), Vec::new());
        self.rows.iter_mut().for_each(|row| row.resize(width.max(1), EMPTY));
    }

    /// Fills all that has the same letter as `start` and is joined to it by sides.
    pub fn fill(&mut self, start: Spot, letter: char) {
        let (old, (width, height)) = (self.get(start), self.size());
        let mut waiting = vec![start];
        while let Some((x, y)) = waiting.pop().filter(|_| old != letter) {
            if x < width && y < height && self.get((x, y)) == old {
                self.set((x, y), letter);
                waiting.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
    }

    pub fn replace(&mut self, old: char, new: char) {
        self.rows.iter_mut().flatten().filter(|letter| **letter == old).for_each(|it| *it = new);
    }

    pub fn flip_across(&mut self) {
        self.rows.iter_mut().for_each(|row| row.reverse());
    }

    pub fn flip_down(&mut self) {
        self.rows.reverse();
    }

    /// The filled part. `None` if there is none.
    pub fn trimmed(&self) -> Option<Self> {
        let (columns, rows): (Vec<usize>, Vec<usize>) = self.filled().map(|(spot, _)| spot).unzip();
        let (left, right) = (*columns.iter().min()?, *columns.iter().max()?);
        let rows = self.rows[*rows.first()?..=*rows.last()?].iter();
        Some(Self { rows: rows.map(|row| row[left..=right].to_vec()).collect(), ..*self })
    }
}
