//! A canvas in less memory, for the snapshots that rewinding keeps.

use super::{Canvas, Color};
use std::ops::Range;
use std::rc::Rc;

const TILE_WIDTH: usize = 32;
const TILE_HEIGHT: usize = 16;
const LONGEST_RUN: usize = 255;

/// Runs of one colour, with the length in the colour's spare byte.
type Tile = Rc<[u32]>;

/// Most of a screen stands still, so it shares those tiles with the one before.
pub struct PackedCanvas {
    width: usize,
    height: usize,
    tiles: Box<[Tile]>,
}

impl Canvas {
    pub fn pack(&self, before: Option<&PackedCanvas>) -> PackedCanvas {
        let (mut pixels, mut runs) = (Vec::new(), Vec::new());
        let tiles = tiles(self.width, self.height).enumerate().map(|(index, rows)| {
            pixels.clear();
            rows.for_each(|row| pixels.extend_from_slice(&self.pixels[row]));
            encode(&pixels, &mut runs);
            let same = before.and_then(|it| it.tiles.get(index)).filter(|old| ***old == *runs);
            same.cloned().unwrap_or_else(|| runs.as_slice().into())
        });
        PackedCanvas { width: self.width, height: self.height, tiles: tiles.collect() }
    }
}

impl PackedCanvas {
    pub fn unpack(&self) -> Canvas {
        let (mut canvas, mut pixels) = (Canvas::new(self.width, self.height), Vec::new());
        for (runs, rows) in self.tiles.iter().zip(tiles(self.width, self.height)) {
            pixels.clear();
            for run in runs.iter() {
                pixels.resize(pixels.len() + (run >> 24) as usize, Color(run & 0xff_ffff));
            }
            for (number, row) in rows.enumerate() {
                let width = row.len();
                canvas.pixels[row].copy_from_slice(&pixels[number * width..][..width]);
            }
        }
        canvas
    }

    /// The memory that dropping it would free.
    pub fn own_bytes(&self) -> usize {
        const COUNTS: usize = 2 * size_of::<usize>();
        let bytes =
            |tile: &Tile| (COUNTS + size_of_val(&**tile)).next_multiple_of(align_of::<usize>());
        let unshared = self.tiles.iter().filter(|tile| Rc::strong_count(tile) == 1);
        size_of_val(&*self.tiles) + unshared.map(bytes).sum::<usize>()
    }
}

/// For each tile, where its rows are among the pixels.
fn tiles(width: usize, height: usize) -> impl Iterator<Item = impl Iterator<Item = Range<usize>>> {
    (0..height).step_by(TILE_HEIGHT).flat_map(move |top| {
        (0..width).step_by(TILE_WIDTH).map(move |left| {
            let right = width.min(left + TILE_WIDTH);
            (top..height.min(top + TILE_HEIGHT)).map(move |y| y * width + left..y * width + right)
        })
    })
}

fn encode(mut pixels: &[Color], runs: &mut Vec<u32>) {
    runs.clear();
    while let [color, ..] = *pixels {
        let length = run_length(&pixels[..pixels.len().min(LONGEST_RUN)], color);
        runs.push((length as u32) << 24 | color.unmarked().0);
        pixels = &pixels[length..];
    }
}

fn run_length(pixels: &[Color], color: Color) -> usize {
    let is_plain = |chunk: &&[Color; 8]| chunk.iter().fold(0, |odd, c| odd | c.0 ^ color.0) == 0;
    let plain = 8 * pixels.as_chunks().0.iter().take_while(is_plain).count();
    plain + pixels[plain..].iter().take_while(|&&pixel| pixel == color).count()
}
