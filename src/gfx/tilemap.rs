//! A grid of letters, each of which stands for a sprite.

use super::{Canvas, Sprite};
use indexmap::IndexMap;
use std::ops::Range;

/// For a map that has no sprite to go by.
const USUAL_TILE: usize = 8;
/// More pixels than any frame may pay for. Only sprites that overlap their neighbours come to it.
const MOST_PAINTED: u64 = 1 << 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Tilemap {
    width: usize,
    tile_size: (usize, usize),
    /// Each letter's sprite, by name. It starts with `EMPTY`.
    legend: IndexMap<char, Option<String>>,
    /// Places in the legend, in reading order.
    tiles: Vec<u8>,
}

impl Tilemap {
    pub const MAX_SIDE: usize = 256;
    pub const MAX_LETTERS: usize = u8::MAX as usize;
    pub const EMPTY: char = '.';

    /// An empty map. Its size and legend must be within the limits above, and no size may be 0.
    pub fn new(
        (width, height): (usize, usize),
        tile_size: (usize, usize),
        legend: impl IntoIterator<Item = (char, Option<String>)>,
    ) -> Self {
        let legend = [(Self::EMPTY, None)].into_iter().chain(legend).collect();
        Self { width, tile_size, legend, tiles: vec![0; width * height] }
    }

    /// The size of a tile that holds each of these sprites.
    pub fn tile_for<'a>(sprites: impl Iterator<Item = &'a Sprite>) -> (usize, usize) {
        let sizes = sprites.filter(|it| it.area() > 0).map(|it| (it.width(), it.height()));
        sizes.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))).unwrap_or((USUAL_TILE, USUAL_TILE))
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// In pixels.
    pub fn tile_size(&self) -> (usize, usize) {
        self.tile_size
    }

    /// Each letter, and the name of its sprite if it has one.
    pub fn legend(&self) -> impl Iterator<Item = (char, Option<&str>)> {
        self.legend.iter().skip(1).map(|(letter, sprite)| (*letter, sprite.as_deref()))
    }

    pub fn has_letter(&self, letter: char) -> bool {
        self.legend.contains_key(&letter)
    }

    /// The tile must be inside the map.
    pub fn letter(&self, x: usize, y: usize) -> char {
        let entry = self.legend.get_index(self.tiles[y * self.width + x].into());
        entry.map_or(Self::EMPTY, |(letter, _)| *letter)
    }

    /// The tile must be inside the map. A letter that the legend lacks empties it.
    pub fn set(&mut self, x: usize, y: usize, letter: char) {
        self.tiles[y * self.width + x] = self.number_of(letter);
    }

    /// `changes` gives the tiles of a row that have other letters by now.
    pub fn draw<Changes: Iterator<Item = (usize, char)>>(
        &self,
        canvas: &mut Canvas,
        (x, y): (i64, i64),
        sprites: &IndexMap<String, Sprite>,
        changes: impl Fn(usize) -> Changes,
    ) {
        let (across, down) = (self.tile_size.0 as i64, self.tile_size.1 as i64);
        let pictures: Vec<Option<&Sprite>> =
            self.legend.values().map(|name| sprites.get(name.as_ref()?)).collect();
        // A sprite that is bigger than a tile reaches in from outside the screen.
        let drawn = || pictures.iter().flatten().filter(|picture| picture.area() > 0);
        let right = drawn().map(|it| it.width() as i64 - across).fold(0, i64::max);
        let below = drawn().map(|it| it.height() as i64 - down).fold(0, i64::max);
        let (width, height) = (self.width as i64, self.height() as i64);
        let (columns, rows) = canvas.visible(x, y, width * across + right, height * down + below);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let reached = |pixels: Range<usize>, start: i64, tile: i64, beyond: i64, count: i64| {
            let first = (pixels.start as i64 - start - beyond).max(0) / tile;
            first..=((pixels.end as i64 - 1 - start) / tile).min(count - 1)
        };
        let columns = reached(columns, x, across, right, width);
        let mut tiles = vec![0; self.width];
        for row in reached(rows, y, down, below, height) {
            tiles.copy_from_slice(&self.tiles[row as usize * self.width..][..self.width]);
            for (column, letter) in changes(row as usize).filter(|(x, _)| *x < self.width) {
                tiles[column] = self.number_of(letter);
                canvas.painted += 16;
            }
            for column in columns.clone() {
                if let Some(picture) = pictures[usize::from(tiles[column as usize])] {
                    picture.copy(canvas, x + column * across, y + row * down);
                }
                canvas.painted += 8;
            }
            if canvas.painted > MOST_PAINTED {
                break;
            }
        }
        canvas.painted += 64 * pictures.len() as u64;
    }

    fn number_of(&self, letter: char) -> u8 {
        self.legend.get_index_of(&letter).unwrap_or(0) as u8
    }
}
