//! Makes sprites of a big picture, by cutting it into tiles or by making it smaller.

use super::{Color, Sprite};
use std::collections::HashSet;

type Size = (usize, usize);

/// How the tiles lie on a sheet, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cutting {
    /// Neither side is 0.
    pub tile: Size,
    /// Between two tiles.
    pub gap: usize,
    /// Before the first tile.
    pub border: usize,
}

impl Cutting {
    /// How many whole tiles there are, across and down.
    pub fn count(&self, sheet: &Sprite) -> Size {
        let count = |side: usize, tile: usize| {
            (side + self.gap).saturating_sub(self.border) / (tile + self.gap)
        };
        (count(sheet.width(), self.tile.0), count(sheet.height(), self.tile.1))
    }

    pub fn corner(&self, (column, row): Size) -> Size {
        let start = |number: usize, tile: usize| self.border + number * (tile + self.gap);
        (start(column, self.tile.0), start(row, self.tile.1))
    }

    /// In reading order, without those that are empty or have come before.
    pub fn tiles(self, sheet: &Sprite) -> impl Iterator<Item = Sprite> {
        let ((columns, rows), mut seen) = (self.count(sheet), HashSet::new());
        let places = (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)));
        let tiles = places.map(move |place| {
            let (left, top) = self.corner(place);
            sheet.part(left, top, self.tile.0, self.tile.1)
        });
        tiles.filter(move |tile| {
            let pixels = Vec::from_iter(colors(tile).map(|color| color.map(|color| color.0)));
            pixels.iter().any(Option::is_some) && seen.insert(pixels)
        })
    }
}

/// In reading order.
pub fn colors(picture: &Sprite) -> impl Iterator<Item = Option<Color>> {
    (0..picture.area()).map(|index| picture.get(index % picture.width(), index / picture.width()))
}

/// `size`, or else the biggest of its shape that fits in `room`.
pub fn fitted(size: Size, room: Size) -> Size {
    let scale = (room.0 as f64 / size.0 as f64).min(room.1 as f64 / size.1 as f64).min(1.0);
    let scaled = |side: usize| ((side as f64 * scale).round() as usize).max(1);
    (scaled(size.0), scaled(size.1))
}

/// `size` is no bigger than the picture.
pub fn shrunk(picture: &Sprite, size: Size) -> Sprite {
    averaged((picture.width(), picture.height()), size, |x, y| picture.get(x, y))
}

/// Each new pixel is the average of the old ones under it, or see-through if most of those are.
pub(super) fn averaged(
    from: Size,
    to: Size,
    pixel: impl Fn(usize, usize) -> Option<Color>,
) -> Sprite {
    let under = |at: usize, old: usize, new: usize| at * old / new..(at + 1) * old / new;
    let average = |index: usize| {
        let (columns, rows) =
            (under(index % to.0, from.0, to.0), under(index / to.0, from.1, to.1));
        let (all, mut shown, mut sums) = ((columns.len() * rows.len()) as u64, 0, [0_u64; 3]);
        for color in
            rows.flat_map(|y| columns.clone().map(move |x| (x, y))).filter_map(|(x, y)| pixel(x, y))
        {
            sums.iter_mut().zip(color.rgb()).for_each(|(sum, part)| *sum += u64::from(part));
            shown += 1;
        }
        (shown > 0 && 2 * shown >= all)
            .then(|| Color::from_rgb(sums.map(|sum| (sum / shown) as u8)))
    };
    Sprite::from_colors(to.0, (0..to.0 * to.1).map(average))
}
