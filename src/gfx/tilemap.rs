//! A grid of letters, each of which stands for a sprite.

use super::{Canvas, Sprite};
use indexmap::IndexMap;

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
        let (columns, rows) =
            canvas.visible(x, y, self.width as i64 * across, self.height() as i64 * down);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let pictures: Vec<Option<&Sprite>> =
            self.legend.values().map(|name| sprites.get(name.as_ref()?)).collect();
        let mut tiles = vec![0; self.width];
        for row in (rows.start as i64 - y) / down..=(rows.end as i64 - 1 - y) / down {
            tiles.copy_from_slice(&self.tiles[row as usize * self.width..][..self.width]);
            for (column, letter) in changes(row as usize).filter(|(x, _)| *x < self.width) {
                tiles[column] = self.number_of(letter);
                canvas.painted += 16;
            }
            for column in
                (columns.start as i64 - x) / across..=(columns.end as i64 - 1 - x) / across
            {
                if let Some(picture) = pictures[usize::from(tiles[column as usize])] {
                    picture.copy(canvas, x + column * across, y + row * down);
                }
                canvas.painted += 8;
            }
        }
        canvas.painted += 64 * pictures.len() as u64;
    }

    fn number_of(&self, letter: char) -> u8 {
        self.legend.get_index_of(&letter).unwrap_or(0) as u8
    }
}
