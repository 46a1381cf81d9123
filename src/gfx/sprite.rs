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
                match canvas.index(x + dx, y + dy).filter(|_| scale == 1) {
                    Some(index) => {
                        canvas.pixels[index] = color;
                        canvas.painted += rect_work(1, 1);
                    }
                    None => canvas.fill_rect(x + dx * scale, y + dy * scale, scale, scale, color),
                }
            }
        }
    }
}
