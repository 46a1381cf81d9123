//! Remembers what has been drawn on since a canvas was cleared. Most games clear to the same
//! colour in every frame, and then only those parts need filling again.

use super::Color;
use std::ops::Range;

const BAND_ROWS: usize = 8;
const UNTOUCHED: (usize, usize) = (usize::MAX, 0);

#[derive(Clone, Debug)]
pub struct Backdrop {
    /// Every pixel outside `covered` has this colour.
    color: Option<Color>,
    /// For each band of rows, the first column that was drawn on, and the one after the last.
    covered: Vec<(usize, usize)>,
}

impl Backdrop {
    pub fn new(height: usize) -> Self {
        Self { color: None, covered: vec![UNTOUCHED; height.div_ceil(BAND_ROWS)] }
    }

    #[inline]
    pub fn cover(&mut self, columns: &Range<usize>, rows: &Range<usize>) {
        if self.color.is_some() {
            for band in &mut self.covered[rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS)] {
                *band = (band.0.min(columns.start), band.1.max(columns.end));
            }
        }
    }

    #[inline]
    pub fn cover_pixel(&mut self, x: usize, y: usize) {
        let band = &mut self.covered[y / BAND_ROWS];
        *band = (band.0.min(x), band.1.max(x + 1));
    }

    /// Stops keeping track, so that the next clearing fills everything.
    pub fn forget(&mut self) {
        self.color = None;
    }

    /// Gives the columns and rows to fill in order to leave the whole canvas in `color`.
    pub fn restore(
        &mut self,
        color: Color,
        width: usize,
        height: usize,
    ) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        if self.color.replace(color) != Some(color) {
            self.covered.fill((0, width));
        }
        self.covered.iter_mut().enumerate().map(move |(number, band)| {
            let (left, right) = std::mem::replace(band, UNTOUCHED);
            (left..right, number * BAND_ROWS..height.min((number + 1) * BAND_ROWS))
        })
    }
}
