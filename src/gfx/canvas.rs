//! A picture to draw on. Every shape is clipped first, so its cost is bounded by the canvas.

use super::Color;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Color>,
    painted: u64,
}

/// A canvas in less memory: runs of one colour, with the length in the colour's spare byte.
pub struct PackedCanvas {
    width: usize,
    runs: Box<[u32]>,
}

impl PackedCanvas {
    pub fn unpack(&self) -> Canvas {
        let run = |run: &u32| std::iter::repeat_n(Color(run & 0xff_ffff), (run >> 24) as usize);
        let pixels: Vec<Color> = self.runs.iter().flat_map(run).collect();
        Canvas { width: self.width, height: pixels.len() / self.width, pixels, painted: 0 }
    }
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

    /// The work done since the last call, roughly in pixels.
    pub fn take_painted(&mut self) -> u64 {
        std::mem::take(&mut self.painted)
    }

    pub fn get(&self, x: i64, y: i64) -> Option<Color> {
        self.index(x, y).map(|index| self.pixels[index])
    }

    pub fn pixel(&mut self, x: i64, y: i64, color: Color) {
        self.painted += 8;
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = color;
        }
    }

    pub fn clear(&mut self, color: Color) {
        self.painted += self.pixels.len() as u64;
        self.pixels.fill(color);
    }

    pub fn fill_rect(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        let columns = clip(x, width, self.width);
        let rows = clip(y, height, self.height);
        self.painted += (16 + (columns.len() + 16) * rows.len()) as u64;
        for row in rows {
            self.pixels[row * self.width..][columns.clone()].fill(color);
        }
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
        let (run, rise) = (i128::from(end.0 - start.0).max(1), i128::from(end.1 - start.1));
        for along in clip(start.0, end.0 - start.0 + 1, self.width.max(self.height)) {
            let gone = along as i128 - i128::from(start.0);
            let across = start.1 + (2 * gone * rise + run).div_euclid(2 * run) as i64;
            let (x, y) = swap((along as i64, across));
            self.pixel(x, y, color);
        }
    }

    pub fn circle(&mut self, x: i64, y: i64, radius: i64, filled: bool, color: Color) {
        // How far the circle reaches sideways, `dy` rows from its centre; -1 beyond its ends.
        let reach = |dy: i64| {
            let (radius, dy) = (i128::from(radius), i128::from(dy));
            if dy > radius { -1 } else { (radius * radius + radius - dy * dy).isqrt() as i64 }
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
        for row in clip(y, picture.height(), self.height).filter(|_| !columns.is_empty()) {
            let from = (row as i64 - y) * picture.width() + columns.start as i64 - x;
            self.pixels[row * self.width..][columns.clone()]
                .copy_from_slice(&picture.pixels[from as usize..][..columns.len()]);
        }
    }

    pub fn pack(&self) -> PackedCanvas {
        let runs = self.pixels.chunk_by(Color::eq).flat_map(|run| run.chunks(255));
        PackedCanvas {
            width: self.width,
            runs: runs.map(|run| (run.len() as u32) << 24 | run[0].0).collect(),
        }
    }

    fn index(&self, x: i64, y: i64) -> Option<usize> {
        let inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        inside.then(|| y as usize * self.width + x as usize)
    }
}

fn clip(start: i64, length: i64, limit: usize) -> Range<usize> {
    let within = |at: i64| at.clamp(0, limit as i64) as usize;
    within(start)..within(start.saturating_add(length.max(0)))
}
