//! A part of a picture that floats above the rest, so that moving it on gives back what it covered.

use super::tools::between;
use crate::cart::edit::sprites::{Drawing, Legend};
use crate::cart::edit::{EMPTY, Letters, Spot};
use crate::messages::Problem;

#[derive(Clone)]
pub struct Selection {
    /// The picture without it.
    under: Drawing,
    pub part: Letters,
    /// It may hang over any edge.
    corner: (isize, isize),
}

/// What was copied, with what its letters stand for, which in another picture may be other letters.
pub struct Clip {
    from: Drawing,
    corner: (isize, isize),
}

impl Selection {
    pub fn lift(drawing: &Drawing, (a, b): (Spot, Spot)) -> Self {
        let (mut under, (left, top)) = (drawing.clone(), (a.0.min(b.0), a.1.min(b.1)));
        let mut part = Letters::new(a.0.abs_diff(b.0) + 1, a.1.abs_diff(b.1) + 1);
        for (x, y) in between(a, b) {
            part.set((x - left, y - top), drawing.letters.get((x, y)));
            under.letters.set((x, y), EMPTY);
        }
        Self { under, part, corner: (left as isize, top as isize) }
    }

    /// It lies where it was copied if that is in view, and else at the first cell that is.
    pub fn paste(
        drawing: &Drawing,
        clip: &Clip,
        (first, last): (Spot, Spot),
    ) -> Result<Self, Problem> {
        let (mut under, mut part) = (drawing.clone(), clip.from.letters.clone());
        for (spot, letter) in clip.from.letters.filled() {
            let letter = clip.from.ink_of(letter).map(|ink| under.letter_for(&ink));
            part.set(spot, letter.unwrap_or(Ok(EMPTY))?);
        }
        let (x, y) = (clip.corner.0 as usize, clip.corner.1 as usize);
        let is_in_view = (first.0..=last.0).contains(&x) && (first.1..=last.1).contains(&y);
        let corner = if is_in_view { clip.corner } else { (first.0 as isize, first.1 as isize) };
        Ok(Self { under, part, corner })
    }

    pub fn copy(&self) -> Clip {
        Clip {
            from: Drawing { letters: self.part.clone(), ..self.under.clone() },
            corner: self.corner,
        }
    }

    /// False once anything else has changed the picture, such as an undo.
    pub fn is_part_of(&self, saved: &Drawing) -> bool {
        self.under.name == saved.name && self.laid_on(saved).letters == saved.letters
    }

    /// The picture as it looks with this on top.
    pub fn laid_on(&self, saved: &Drawing) -> Drawing {
        let mut letters = self.under.letters.clone();
        for ((x, y), letter) in self.part.filled() {
            letters.set(
                (x.wrapping_add_signed(self.corner.0), y.wrapping_add_signed(self.corner.1)),
                letter,
            );
        }
        // A letter leaves the legend while all its cells are covered or over the edge.
        let mut legend: Legend = saved.legend.clone();
        for (&letter, name) in &self.under.legend {
            if !legend.contains_key(&letter) && letters.filled().any(|(_, it)| it == letter) {
                legend.insert(letter, name.clone());
            }
        }
        Drawing { thing: saved.thing, name: saved.name.clone(), legend, letters }
    }

    pub fn emptied(self) -> Self {
        Self { part: Letters::new(1, 1), ..self }
    }

    pub fn moved(&self, (from, to): (Spot, Spot)) -> Self {
        let moved = |at: isize, from: usize, to: usize| at + to as isize - from as isize;
        let corner = (moved(self.corner.0, from.0, to.0), moved(self.corner.1, from.1, to.1));
        Self { corner, ..self.clone() }
    }

    /// Its first cell and its last, within the picture.
    pub fn corners(&self) -> (Spot, Spot) {
        let ((width, height), (across, down)) = (self.under.letters.size(), self.part.size());
        let inside = |x: isize, y: isize| {
            (x.clamp(0, width as isize - 1) as usize, y.clamp(0, height as isize - 1) as usize)
        };
        let (left, top) = self.corner;
        (inside(left, top), inside(left + across as isize - 1, top + down as isize - 1))
    }

    pub fn holds(&self, (x, y): Spot) -> bool {
        let (first, last) = self.corners();
        (first.0..=last.0).contains(&x) && (first.1..=last.1).contains(&y)
    }
}

impl Clip {
    /// For the system's clipboard, without which no paste would arrive.
    pub fn text(&self) -> String {
        let (width, height) = self.from.letters.size();
        let row = |y| String::from_iter((0..width).map(|x| self.from.letters.get((x, y))));
        Vec::from_iter((0..height).map(row)).join("\n")
    }
}
