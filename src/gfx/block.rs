//! How one cell of a field or piece looks.

use super::{Canvas, Color};
use std::rc::Rc;

/// A field may have a brush for every cell, so their samples have to stay small.
const LARGEST_SAMPLE: i64 = 16;
const MOST_KEPT: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BlockStyle {
    #[default]
    Shaded,
    Flat,
    Tile,
    Outline,
}

impl BlockStyle {
    pub const NAMED: [(&str, Self); 4] = [
        ("shaded", Self::Shaded),
        ("flat", Self::Flat),
        ("tile", Self::Tile),
        ("outline", Self::Outline),
    ];

    /// The middle of a filled block is always exactly `color`, so tests can look for it.
    pub fn draw(self, canvas: &mut Canvas, x: i64, y: i64, size: i64, color: Color) {
        match self {
            Self::Outline => canvas.rect(x, y, size, size, color),
            Self::Tile if size >= 3 => canvas.fill_rect(x, y, size - 1, size - 1, color),
            Self::Shaded if size >= 4 => shaded(canvas, x, y, size, color),
            _ => canvas.fill_rect(x, y, size, size, color),
        }
    }
}

/// Draws many blocks of one look. A shaded one is five rectangles, so it is drawn once and copied.
#[derive(Clone)]
pub struct Brush {
    style: BlockStyle,
    size: i64,
    color: Color,
    sample: Option<Rc<Canvas>>,
}

/// Keeps the brushes that were used last, since each frame asks for the same few.
#[derive(Default)]
pub struct Brushes(Vec<Brush>);

impl Brushes {
    pub fn get(&mut self, style: BlockStyle, size: i64, color: Color) -> Brush {
        let mut brush = Brush { style, size, color, sample: None };
        if style != BlockStyle::Shaded || !(1..=LARGEST_SAMPLE).contains(&size) {
            return brush;
        }
        if let Some(kept) = self.0.iter().find(|kept| (kept.size, kept.color) == (size, color)) {
            return kept.clone();
        }
        let mut sample = Canvas::new(size as usize, size as usize);
        style.draw(&mut sample, 0, 0, size, color);
        brush.sample = Some(sample.into());
        if self.0.len() == MOST_KEPT {
            self.0.clear();
        }
        self.0.push(brush.clone());
        brush
    }
}

impl Brush {
    pub fn draw(&self, canvas: &mut Canvas, x: i64, y: i64) {
        let side = self.size as usize;
        if let Some(sample) = &self.sample
            && let Some(spans) = canvas.whole(x, y, (side, side))
        {
            spans.copy(sample.pixels(), side);
            canvas.painted += sample.painted;
        } else {
            self.style.draw(canvas, x, y, self.size, self.color);
        }
    }
}

fn shaded(canvas: &mut Canvas, x: i64, y: i64, size: i64, color: Color) {
    let edge = (size / 8).max(1);
    let inner = size - 2 * edge;
    canvas.fill_rect(x, y, size, size, color.mixed(Color::BLACK, 45));
    canvas.fill_rect(x, y, size - edge, size - edge, color.mixed(Color::WHITE, 40));
    canvas.fill_rect(x + edge, y + edge, inner, inner, color);
    if size >= 8 {
        let shine = color.mixed(Color::WHITE, 75);
        canvas.fill_rect(x + edge, y + edge, 2 * edge, edge, shine);
        canvas.fill_rect(x + edge, y + edge, edge, 2 * edge, shine);
    }
}
