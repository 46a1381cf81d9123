//! A picture to draw on. Every shape is clipped first, so its cost is bounded by the canvas.

use super::Color;
use super::spans::Spans;
use std::ops::Range;

/// What a pixel that is set by itself counts as in `take_painted`.
pub(super) const PIXEL_WORK: u64 = 8;
/// A colour leaves this bit clear, and every write of a pixel replaces all of its bits.
const MARK: u32 = 1 << 24;

#[derive(Clone, Debug)]
pub struct Canvas {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<Color>,
    pub(super) painted: u64,
    /// The columns and rows that drawing may change.
    pub(super) open: (Range<usize>, Range<usize>),
}

impl Canvas {
    /// Positions and sizes must stay within this, so that a sum of a few cannot overflow.
    pub const FAR: i64 = 1 << 60;

    pub fn new(width: usize, height: usize) -> Self {
        Self::from_pixels(width, height, vec![Color::BLACK; width * height])
    }

    pub(super) fn from_pixels(width: usize, height: usize, pixels: Vec<Color>) -> Self {
        let open = (0..width, 0..height);
        Self { width, height, pixels, painted: 0, open }
    }

    pub fn screen() -> Self {
        Self::new(super::SCREEN_WIDTH, super::SCREEN_HEIGHT)
    }

    pub fn width(&self) -> i64 {
        self.width as i64
    }

    pub fn height(&self) -> i64 {
        self.height as i64
    }

    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        // With no early exit inside a row, the compiler compares several pixels at once.
        let same = |(a, b): (&[Color], &[Color])| {
            a.iter().zip(b).fold(0, |odd, (a, b)| odd | a.0 ^ b.0) == 0
        };
        let width = self.width.max(1);
        (self.width, self.height) == (other.width, other.height)
            && self.pixels.chunks(width).zip(other.pixels.chunks(width)).all(same)
    }

    /// The work done since the last call, roughly in pixels.
    pub fn take_painted(&mut self) -> u64 {
        std::mem::take(&mut self.painted)
    }

    pub fn get(&self, x: i64, y: i64) -> Option<Color> {
        self.index(x, y).map(|index| self.pixels[index].unmarked())
    }

    /// Leaves a mark on a pixel, which lasts until something is drawn there in any colour.
    /// `pixels` shows it as a wrong colour.
    pub fn mark(&mut self, x: i64, y: i64) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index].0 |= MARK;
        }
    }

    pub fn is_marked(&self, x: i64, y: i64) -> bool {
        self.index(x, y).is_some_and(|index| self.pixels[index].0 & MARK != 0)
    }

    pub fn unmark(&mut self, x: i64, y: i64) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index].0 &= !MARK;
        }
    }

    /// Keeps all later drawing inside a box.
    pub fn clip(&mut self, x: i64, y: i64, width: i64, height: i64) {
        self.open = (within(x, width, &(0..self.width)), within(y, height, &(0..self.height)));
    }

    pub fn unclip(&mut self) {
        self.open = (0..self.width, 0..self.height);
    }

    pub fn pixel(&mut self, x: i64, y: i64, color: Color) {
        self.painted += PIXEL_WORK;
        if let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y))
            && self.open.0.contains(&x)
            && self.open.1.contains(&y)
        {
            self.pixels[y * self.width + x] = color;
        }
    }

    pub fn clear(&mut self, color: Color) {
        self.painted += self.pixels.len() as u64;
        let (columns, rows) = self.open.clone();
        self.spans(columns, rows).fill(color);
    }

    pub fn fill_rect(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        let (columns, rows) = self.visible(x, y, width, height);
        self.painted += rect_work(columns.len(), rows.len());
        self.spans(columns, rows).fill(color);
    }

    /// A copy `shrink` times smaller, with each pixel the average of those it stands for.
    pub fn shrunk(&self, shrink: i64) -> Self {
        let mut small = Self::new(self.width / shrink as usize, self.height / shrink as usize);
        for row in 0..small.height() {
            for column in 0..small.width() {
                let parts = (0..shrink * shrink).filter_map(|n| {
                    self.get(column * shrink + n % shrink, row * shrink + n / shrink)
                });
                let sums = parts.fold([0; 3], |sums: [i64; 3], part| {
                    std::array::from_fn(|c| sums[c] + i64::from(part.rgb()[c]))
                });
                let average = sums.map(|sum| (sum / (shrink * shrink)) as u8);
                small.pixel(column, row, Color::from_rgb(average));
            }
        }
        small
    }

    pub fn paste(&mut self, picture: &Self, x: i64, y: i64) {
        if let Some((spans, first)) = self.under(x, y, (picture.width, picture.height)) {
            spans.copy(&picture.pixels[first..], picture.width);
        }
    }

    /// What a picture of this size would cover, and the index of its first pixel that shows.
    pub(super) fn under(
        &mut self,
        x: i64,
        y: i64,
        (width, height): (usize, usize),
    ) -> Option<(Spans<'_>, usize)> {
        let (columns, rows) = self.visible(x, y, width as i64, height as i64);
        if columns.is_empty() || rows.is_empty() {
            return None;
        }
        let first = (rows.start as i64 - y) * width as i64 + columns.start as i64 - x;
        Some((self.spans(columns, rows), first as usize))
    }

    /// `None` unless the whole rectangle shows.
    pub(super) fn whole(&mut self, x: i64, y: i64, size: (usize, usize)) -> Option<Spans<'_>> {
        let span = |at: i64, length: usize, open: &Range<usize>| {
            let start = usize::try_from(at).ok().filter(|start| open.contains(start))?;
            (start + length <= open.end).then(|| start..start + length)
        };
        Some(self.spans(span(x, size.0, &self.open.0)?, span(y, size.1, &self.open.1)?))
    }

    /// The columns and rows of a rectangle that drawing may change.
    pub(super) fn visible(
        &self,
        x: i64,
        y: i64,
        width: i64,
        height: i64,
    ) -> (Range<usize>, Range<usize>) {
        (within(x, width, &self.open.0), within(y, height, &self.open.1))
    }

    pub(super) fn spans(&mut self, columns: Range<usize>, rows: Range<usize>) -> Spans<'_> {
        Spans::of(&mut self.pixels, self.width, columns, rows)
    }

    fn index(&self, x: i64, y: i64) -> Option<usize> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then(|| y as usize * self.width + x as usize)
    }
}

impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.looks_like(other)
    }
}

impl Color {
    pub(super) fn unmarked(self) -> Self {
        Self(self.0 & !MARK)
    }
}

pub(super) fn rect_work(width: usize, height: usize) -> u64 {
    (16 + (width + 16) * height) as u64
}

/// The part of a stretch that lies in `open`.
pub(super) fn within(start: i64, length: i64, open: &Range<usize>) -> Range<usize> {
    let nearest = |at: i64| at.max(open.start as i64).min(open.end as i64) as usize;
    nearest(start)..nearest(start.saturating_add(length.max(0)))
}
