//! The field and the queue that the Pieces tab tries a piece on.

use crate::console::Scene;
use std::collections::BTreeMap;

const PLAIN: char = '#';

#[derive(Clone, Default, PartialEq)]
pub struct PaintedScene {
    /// By column and by rows above the floor. Each has its piece's name, unless it is plain.
    pub cells: BTreeMap<(usize, usize), Option<String>>,
    pub queue: Vec<String>,
}

impl PaintedScene {
    /// Without the pieces that the cart no longer has.
    pub fn scene(&self, width: usize, exists: impl Fn(&str) -> bool) -> Scene {
        let mut legend = BTreeMap::new();
        let height = self.cells.keys().map(|(_, up)| up + 1).max().unwrap_or(0);
        let mut letter = |x, up| match self.cells.get(&(x, up)) {
            None => '.',
            Some(Some(piece)) if exists(piece) => letter_for(piece, &mut legend),
            Some(_) => PLAIN,
        };
        let rows =
            (0..height).rev().map(|up| (0..width).map(|x| letter(x, up)).collect()).collect();
        Scene {
            rows,
            legend,
            queue: self.queue.iter().filter(|name| exists(name)).cloned().collect(),
        }
    }
}

/// Its own first letter, if that is free.
fn letter_for(piece: &str, legend: &mut BTreeMap<char, String>) -> char {
    if let Some((letter, _)) = legend.iter().find(|(_, known)| *known == piece) {
        return *letter;
    }
    let own = piece.chars().filter(char::is_ascii_alphabetic);
    let mut letters = own.chain('a'..='z').chain('A'..='Z');
    let Some(letter) = letters.find(|letter| !legend.contains_key(letter)) else { return PLAIN };
    legend.insert(letter, piece.into());
    letter
}
