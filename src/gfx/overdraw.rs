//! Panels are drawn as one rectangle on another, each a little smaller. Holding each one back
//! until the next is known saves filling the pixels that the next will cover.

use super::canvas::rect_work;
use super::{Canvas, Color};
use std::ops::Range;

/// For a smaller overlap, filling round it costs more than filling it.
const LEAST_WIDTH: usize = 32;
const LEAST_HEIGHT: usize = 4;

/// A filled rectangle that has yet to reach its canvas.
#[derive(Clone, Debug, Default)]
pub struct HeldFill(Option<Fill>);

#[derive(Clone, Debug)]
struct Fill {
    columns: Range<usize>,
    rows: Range<usize>,
    color: Color,
}

impl HeldFill {
    /// Like `Canvas::fill_rect`, but `finish` must come before any other use of the canvas.
    pub fn fill_rect(
        &mut self,
        canvas: &mut Canvas,
        [x, y, width, height]: [i64; 4],
        color: Color,
    ) {
        let (columns, rows) = canvas.visible(x, y, width, height);
        canvas.painted += rect_work(columns.len(), rows.len());
        let next = Fill { columns, rows, color };
        if let Some(held) = self.0.take() {
            held.draw_round(canvas, &next);
        }
        match is_worth_saving(&next.columns, &next.rows) {
            true => self.0 = Some(next),
            false => next.draw(canvas),
        }
    }

    #[inline]
    pub fn finish(&mut self, canvas: &mut Canvas) {
        if let Some(held) = self.0.take() {
            held.draw(canvas);
        }
    }
}

impl Fill {
    fn draw(self, canvas: &mut Canvas) {
        canvas.spans(self.columns, self.rows).fill(self.color);
    }

    fn draw_round(self, canvas: &mut Canvas, cover: &Self) {
        let shared = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let (columns, rows) =
            (shared(&self.columns, &cover.columns), shared(&self.rows, &cover.rows));
        if !is_worth_saving(&columns, &rows) {
            return self.draw(canvas);
        }
        for (columns, rows) in [
            (self.columns.clone(), self.rows.start..rows.start),
            (self.columns.start..columns.start, rows.clone()),
            (columns.end..self.columns.end, rows.clone()),
            (self.columns, rows.end..self.rows.end),
        ] {
            Self { columns, rows, color: self.color }.draw(canvas);
        }
    }
}

fn is_worth_saving(columns: &Range<usize>, rows: &Range<usize>) -> bool {
    columns.len() >= LEAST_WIDTH && rows.len() >= LEAST_HEIGHT
}
