//! A picture to draw on. Every shape is clipped first, so its cost is bounded by the canvas.

use super::Color;
use super::spans::Spans;
use std::ops::Range;

/// What a pixel that is set by itself counts as in `take_painted`.
pub(super) const PIXEL_WORK: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<Color>,
    pub(super) painted: u64,
}

impl Canvas {
    /// Positions and sizes must stay within this, so that a sum of a few cannot overflow.
    pub const FAR: i64 = 1 << 60;

    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![Color::BLACK; width * height], painted: 0 }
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
        self.index(x, y).map(|index| self.pixels[index])
    }

    pub fn pixel(&mut self, x: i64, y: i64, color: Color) {
        self.painted += PIXEL_WORK;
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = color;
        }
    }

    pub fn clear(&mut self, color: Color) {
        self.painted += self.pixels.len() as u64;
        self.spans(0..self.width, 0..self.height).fill(color);
    }

    pub fn fill_rect(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        let columns = clip(x, width, self.width);
        let rows = clip(y, height, self.height);
        self.painted += rect_work(columns.len(), rows.len());
        self.spans(columns, rows).fill(color);
    }

    pub fn rect(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        if width > 0 && height > 0 {
            self.fill_rect(x, y, width, 1, color);
            self.fill_rect(x, y + height - 1, width, 1, color);
            self.fill_rect(x, y, 1, height, color);
            self.fill_rect(x + width - 1, y, 1, height, color);
        }
    }

    pub fn line(&mut self, from: (i64, i64), to: (i64, i64), color: Color) {
        let steep = from.1.abs_diff(to.1) > from.0.abs_diff(to.0);
        let swap = |(x, y): (i64, i64)| if steep { (y, x) } else { (x, y) };
        let (start, end) = (swap(from).min(swap(to)), swap(from).max(swap(to)));
        let (run, rise) = (2 * (end.0 - start.0).max(1), 2 * (end.1 - start.1));
        let steps = clip(start.0, end.0 - start.0 + 1, self.width.max(self.height));
        self.painted += PIXEL_WORK * steps.len() as u64;
        // Bresenham's method, begun at the first step that is on the canvas.
        let gone = steps.start as i128 - i128::from(start.0);
        let risen = gone * i128::from(rise) + i128::from(run / 2);
        let mut across = start.1 + risen.div_euclid(run.into()) as i64;
        let mut part = risen.rem_euclid(run.into()) as i64;
        let (length, breadth) = swap((self.width(), self.height()));
        let (step_along, step_across) = swap((1, self.width()));
        if rise < 0 {
            part = run - 1 - part;
        }
        let pixels = &mut self.pixels[..];
        for along in steps.start as i64..length.min(steps.end as i64) {
            if (0..breadth).contains(&across) {
                pixels[(along * step_along + across * step_across) as usize] = color;
            }
            let carries = part >= run - rise.abs();
            part += if carries { rise.abs() - run } else { rise.abs() };
            across += if carries { rise.signum() } else { 0 };
        }
    }

    pub fn circle(&mut self, x: i64, y: i64, radius: i64, filled: bool, color: Color) {
        // How far the circle reaches sideways, `dy` rows from its centre; -1 beyond its ends.
        let reach = |dy: i64| {
            let (radius, dy) = (i128::from(radius), i128::from(dy));
            let square = radius * radius + radius - dy * dy;
            match u32::try_from(square) {
                _ if dy > radius => -1,
                Ok(small) => small.isqrt().into(),
                Err(_) => square.isqrt() as i64,
            }
        };
        for row in clip(y - radius, 2 * radius + 1, self.height) {
            let (row, dy) = (row as i64, (row as i64 - y).abs());
            let outer = reach(dy);
            let inner = if filled { 0 } else { (reach(dy + 1) + 1).min(outer) };
            self.fill_rect(x - outer, row, outer - inner + 1, 1, color);
            self.fill_rect(x + inner, row, outer - inner + 1, 1, color);
        }
    }

    /// A copy `shrink` times smaller, with each pixel the average of those it stands for.
    pub fn shrunk(&self, shrink: i64) -> Self {
        let (picture, mut small) =
            (self, Self::new(self.width / shrink as usize, self.height / shrink as usize));
        for (row, column) in (0..picture.height() / shrink)
            .flat_map(|row| (0..picture.width() / shrink).map(move |column| (row, column)))
        {
            let parts = (0..shrink * shrink).filter_map(|n| {
                picture.get(column * shrink + n % shrink, row * shrink + n / shrink)
            });
            let sums = parts.fold([0; 3], |sums: [i64; 3], part| {
                std::array::from_fn(|c| sums[c] + i64::from(part.rgb()[c]))
            });
            small.pixel(
                column,
                row,
                Color::from_rgb(sums.map(|sum| (sum / (shrink * shrink)) as u8)),
            );
        }
        small
    }

    pub fn paste(&mut self, picture: &Self, x: i64, y: i64) {
        let columns = clip(x, picture.width(), self.width);
        let rows = clip(y, picture.height(), self.height);
        if !columns.is_empty() && !rows.is_empty() {
            let first = (rows.start as i64 - y) * picture.width() + columns.start as i64 - x;
            self.spans(columns, rows).copy(&picture.pixels[first as usize..], picture.width);
        }
    }

    /// `None` unless the whole rectangle is on the canvas.
    pub(super) fn whole(&mut self, x: i64, y: i64, size: (usize, usize)) -> Option<Spans<'_>> {
        let span = |at: i64, length: usize, limit: usize| {
            let start = usize::try_from(at).ok().filter(|&start| start <= limit)?;
            (start + length <= limit).then(|| start..start + length)
        };
        Some(self.spans(span(x, size.0, self.width)?, span(y, size.1, self.height)?))
    }

    fn spans(&mut self, columns: Range<usize>, rows: Range<usize>) -> Spans<'_> {
        let pixels = match rows.is_empty() || columns.is_empty() {
            true => 0..0,
            false => {
                rows.start * self.width + columns.start..(rows.end - 1) * self.width + columns.end
            }
        };
        Spans { pixels: &mut self.pixels[pixels], stride: self.width.max(1), width: columns.len() }
    }

    pub(super) fn index(&self, x: i64, y: i64) -> Option<usize> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then(|| y as usize * self.width + x as usize)
    }
}

pub(super) fn rect_work(width: usize, height: usize) -> u64 {
    (16 + (width + 16) * height) as u64
}

fn clip(start: i64, length: i64, limit: usize) -> Range<usize> {
    let within = |at: i64| at.clamp(0, limit as i64) as usize;
    within(start)..within(start.saturating_add(length.max(0)))
}
