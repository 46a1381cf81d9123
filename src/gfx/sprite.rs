//! A small picture with see-through parts.

use super::canvas::rect_work;
use super::{Canvas, Color};

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub rows: Vec<Vec<Option<Color>>>,
}

impl Sprite {
    pub fn draw(&self, canvas: &mut Canvas, x: i64, y: i64, scale: i64) {
        for (dy, row) in (0..).zip(&self.rows) {
            for (dx, color) in (0..).zip(row) {
                let Some(color) = *color else { continue };
                let (x, y) = (x + dx * scale, y + dy * scale);
                let corners = canvas.index(x, y).zip(canvas.index(x + scale - 1, y + scale - 1));
                match corners.filter(|_| scale == 1 || scale == 2) {
                    // So small a square is nothing but corners.
                    Some((first, last)) => {
                        let side = scale as usize;
                        for index in [first, first + side - 1, last + 1 - side, last] {
                            canvas.pixels[index] = color;
                        }
                        canvas.painted += rect_work(side, side);
                    }
                    None => canvas.fill_rect(x, y, scale, scale, color),
                }
            }
        }
    }
}
