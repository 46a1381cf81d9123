//! How one cell of a field or piece looks.

use super::{Canvas, Color};

/// A field may have a brush for every cell, so their samples have to stay small.
const LARGEST_SAMPLE: i64 = 16;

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
pub struct Brush {
    style: BlockStyle,
    size: i64,
    color: Color,
    sample: Option<Canvas>,
}

impl Brush {
    pub fn new(style: BlockStyle, size: i64, color: Color) -> Self {
        Self { style, size, color, sample: None }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, x: i64, y: i64) {
        let Self { style, size, color, .. } = *self;
        let side = size as usize;
        let is_copied = style == BlockStyle::Shaded && (1..=LARGEST_SAMPLE).contains(&size);
        let Some(spans) = is_copied.then(|| canvas.whole(x, y, (side, side))).flatten() else {
            return style.draw(canvas, x, y, size, color);
        };
        let sample = self.sample.get_or_insert_with(|| {
            let mut sample = Canvas::new(side, side);
            style.draw(&mut sample, 0, 0, size, color);
            sample
        });
        spans.copy(sample.pixels(), side);
        canvas.painted += sample.painted;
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
