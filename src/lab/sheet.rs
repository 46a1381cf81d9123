//! A picture of every piece in its four rotations.

use crate::blocks::PieceSet;
use crate::gfx::{BlockStyle, Canvas, Color, Palette, font};
use crate::messages::shorten;

const CELL: i64 = 12;
const GAP: i64 = 12;
const PAPER: Color = Color(0x161b38);
const BOX: Color = Color(0x090b1a);

pub fn sheet(pieces: &PieceSet, palette: &Palette) -> Canvas {
    let count = pieces.iter().len().max(1) as i64;
    let cell = if count > 200 { CELL / 3 } else { CELL };
    let side =
        cell * pieces.iter().map(|kind| i64::from(kind.shapes[0].size)).max().unwrap_or(1).max(2);
    let (width, height) = (4 * (side + GAP) + GAP, side + font::HEIGHT + 2 + GAP);
    let columns = (count / 2).isqrt().max(1);
    let rows = (count + columns - 1) / columns;
    let mut canvas = Canvas::new((columns * width) as usize, (rows * height + GAP) as usize);
    canvas.clear(PAPER);
    for (index, kind) in (0..).zip(pieces.iter()) {
        let (left, top) = (index % columns * width + GAP, index / columns * height + GAP);
        let label = shorten(&kind.name, (width / font::WIDTH - 6) as usize);
        font::draw(&mut canvas, &label, left, top, 1, Color::WHITE);
        let color = palette.get(&kind.color).unwrap_or(Color::GRAY);
        for (rotation, shape) in (0..).zip(&kind.shapes) {
            let (left, top, size) = (
                left + rotation * (side + GAP),
                top + font::HEIGHT + 2,
                cell * i64::from(shape.size),
            );
            canvas.fill_rect(left, top, size, size, BOX);
            for &(x, y) in &shape.cells {
                BlockStyle::Shaded.draw(
                    &mut canvas,
                    left + cell * i64::from(x),
                    top + cell * i64::from(y),
                    cell,
                    color,
                );
            }
        }
    }
    canvas
}
