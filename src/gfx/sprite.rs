//! A small picture with see-through parts.

use super::spans::SEE_THROUGH;
use super::{Canvas, Color};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    width: usize,
    height: usize,
    pixels: Vec<Color>,
    /// The letter that each pixel was written as. A picture from a file has none.
    letters: Vec<char>,
    is_solid: bool,
}

impl Sprite {
    /// The pixels are in reading order, and fill whole rows.
    pub fn from_colors(width: usize, pixels: impl IntoIterator<Item = Option<Color>>) -> Self {
        let pixels = pixels.into_iter().map(|color| color.unwrap_or(SEE_THROUGH));
        Self::from_pixels(width, pixels.collect())
    }

    pub fn with_letters(self, letters: Vec<char>) -> Self {
        Self { letters, ..self }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn area(&self) -> usize {
        self.pixels.len()
    }

    /// `None` where it is see-through, and outside it.
    pub fn get(&self, x: usize, y: usize) -> Option<Color> {
        self.index(x, y).map(|index| self.pixels[index]).filter(|&color| color != SEE_THROUGH)
    }

    pub fn letter(&self, x: usize, y: usize) -> Option<char> {
        self.letters.get(self.index(x, y)?).copied()
    }

    /// The part must be inside the sprite.
    pub fn part(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        self.rearranged(width, height, |x, y| (left + x, top + y))
    }

    /// Mirrored first, then turned clockwise by quarters.
    pub fn posed(&self, flip_x: bool, flip_y: bool, turns: usize) -> Self {
        let (right, bottom) = (self.width.saturating_sub(1), self.height.saturating_sub(1));
        let (width, height) = match turns % 2 {
            0 => (self.width, self.height),
            _ => (self.height, self.width),
        };
        self.rearranged(width, height, |x, y| {
            let (x, y) = match turns % 4 {
                0 => (x, y),
                1 => (y, bottom - x),
                2 => (right - x, bottom - y),
                _ => (right - y, x),
            };
            (if flip_x { right - x } else { x }, if flip_y { bottom - y } else { y })
        })
    }

    /// `swap` is given the letter and colour of each pixel that shows.
    pub fn recolored(&self, swap: impl Fn(Option<char>, Color) -> Color) -> Self {
        let pixels = self.pixels.iter().enumerate().map(|(index, &color)| match color {
            SEE_THROUGH => color,
            _ => swap(self.letters.get(index).copied(), color),
        });
        Self::from_pixels(self.width, pixels.collect())
    }

    pub fn draw(&self, canvas: &mut Canvas, x: i64, y: i64, scale: i64) {
        self.stretch(canvas, (x, y), (self.width as i64 * scale, self.height as i64 * scale));
    }

    /// Draws it at any size. The cost goes by what shows, however big the sprite is.
    pub fn stretch(&self, canvas: &mut Canvas, (x, y): (i64, i64), (width, height): (i64, i64)) {
        if (width, height) == (self.width as i64, self.height as i64) {
            return self.copy(canvas, x, y);
        }
        let (columns, rows) = canvas.visible(x, y, width, height);
        if self.pixels.is_empty() || columns.is_empty() || rows.is_empty() {
            return;
        }
        let columns: Vec<_> = stretches(columns, x, width, self.width).collect();
        for (row, rows) in stretches(rows, y, height, self.height) {
            let pixels = &self.pixels[row * self.width..];
            for run in columns.chunk_by(|a, b| pixels[a.0] == pixels[b.0]) {
                let color = pixels[run[0].0];
                if color != SEE_THROUGH {
                    let columns = run[0].1.start..run[run.len() - 1].1.end;
                    canvas.painted += (16 + columns.len() * rows.len()) as u64;
                    canvas.spans(columns, rows.clone()).fill(color);
                }
            }
            canvas.painted += columns.len() as u64;
        }
    }

    pub(super) fn copy(&self, canvas: &mut Canvas, x: i64, y: i64) {
        let Some((spans, first)) = canvas.under(x, y, (self.width, self.height)) else { return };
        let work = spans.width * self.height;
        match self.is_solid {
            true => spans.copy(&self.pixels[first..], self.width),
            false => spans.overlay(&self.pixels[first..], self.width),
        }
        canvas.painted += work as u64;
    }

    fn from_pixels(width: usize, pixels: Vec<Color>) -> Self {
        let (height, is_solid) = (pixels.len() / width.max(1), !pixels.contains(&SEE_THROUGH));
        Self { width, height, pixels, letters: Vec::new(), is_solid }
    }

    /// `source` says where in this sprite each pixel of the new one comes from.
    fn rearranged(
        &self,
        width: usize,
        height: usize,
        source: impl Fn(usize, usize) -> (usize, usize),
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let sources = (0..width).map(|x| source(x, y));
            pixels.extend(sources.map(|(x, y)| self.pixels[y * self.width + x]));
        }
        Self::from_pixels(width, pixels)
    }

    fn index(&self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }
}

/// With `count` pixels stretched over `length` from `start`: each one that falls in `shown`, and
/// the part of `shown` that it takes.
fn stretches(
    mut shown: Range<usize>,
    start: i64,
    length: i64,
    count: usize,
) -> impl Iterator<Item = (usize, Range<usize>)> {
    let count = count as i64;
    std::iter::from_fn(move || {
        let first = shown.next()?;
        let pixel = (first as i64 - start) * count / length;
        let end = start + ((pixel + 1) * length + count - 1) / count;
        shown.start = shown.end.min(end as usize);
        Some((pixel as usize, first..shown.start))
    })
}
