//! What a stroke changes besides the rows: the legend, and a map's tile size.

use super::drawing::Drawing;
use super::tilemaps::{has_tile_size, legends_tile_size, with_tile_size};
use crate::cart::Settings;
use crate::cart::edit::{Change, Spot, Thing, Written};
use crate::gfx::{Sprite, sheet};
use std::collections::HashMap;

/// What strokes have added to cart.yaml unasked. Only that is taken out again when its last cell
/// is erased, since a script may need any letter that the author wrote.
#[derive(Default)]
pub struct Strokes {
    letters: Vec<AddedLetter>,
    tile_sizes: Vec<(String, Spot)>,
}

struct AddedLetter {
    drawing: String,
    letter: char,
    name: Option<String>,
    was_in_code: bool,
}

impl Strokes {
    /// `is_in_code` says whether a script has a letter in quotes.
    pub fn changes(
        &mut self,
        (before, mut after): (&Drawing, Drawing),
        (settings, written): (&Settings, &Written),
        is_in_code: impl Fn(char) -> bool,
    ) -> Vec<Change> {
        for (&letter, name) in after.legend.iter().filter(|it| !before.legend.contains_key(it.0)) {
            let (drawing, name) = (after.name.clone(), name.clone());
            self.letters.retain(|old| (&old.drawing, old.letter) != (&drawing, letter));
            self.letters.push(AddedLetter {
                drawing,
                letter,
                name,
                was_in_code: is_in_code(letter),
            });
        }
        let mut counts: HashMap<char, usize> = HashMap::new();
        after.letters.filled().for_each(|(_, letter)| *counts.entry(letter).or_default() += 1);
        for added in &self.letters {
            let is_unused = added.is_in(&after) && !counts.contains_key(&added.letter);
            if is_unused && (added.was_in_code || !is_in_code(added.letter)) {
                after.legend.shift_remove(&added.letter);
            }
        }
        let mut changes = after.changes_from(before);
        if after.thing == Thing::Tilemap && !changes.is_empty() {
            changes.extend(self.tile_size(&after, &counts, settings, written));
        }
        changes
    }

    /// The author has chosen this map's tile size.
    pub fn leave_tile_size(&mut self, map: &str) {
        self.tile_sizes.retain(|(name, _)| name != map);
    }

    /// A map keeps its tile size, whatever is painted in it. One that began with no sprites takes
    /// the size of its walls: the commonest of its sprites that are solid, or else of them all.
    fn tile_size(
        &mut self,
        map: &Drawing,
        counts: &HashMap<char, usize>,
        settings: &Settings,
        written: &Written,
    ) -> Option<Change> {
        let now = settings.tilemaps.get(&map.name)?.tile_size();
        if has_tile_size(written, &map.name) && !self.tile_sizes.contains(&(map.name.clone(), now))
        {
            return None;
        }
        let sprites: Vec<(char, &Sprite)> = (map.legend.iter())
            .filter_map(|(letter, name)| Some((*letter, settings.sprites.get(name.as_ref()?)?)))
            .filter(|(_, sprite)| sprite.area() > 0)
            .collect();
        let was_added = |letter| self.letters.iter().any(|it| it.letter == letter && it.is_in(map));
        let natural = legends_tile_size(&map.legend, settings);
        let wanted = if sprites.iter().all(|(letter, _)| was_added(*letter)) {
            let is_solid = |sprite| sheet::colors(sprite).all(|color| color.is_some());
            let size = |sprite: &Sprite| (sprite.width(), sprite.height());
            let wall = sprites
                .iter()
                .max_by_key(|(letter, it)| (is_solid(it), counts.get(letter), size(it) == now));
            wall.map_or(natural, |(_, wall)| size(wall))
        } else {
            now
        };
        let size = Some(wanted).filter(|wanted| *wanted != natural);
        if size.is_some() && !self.tile_sizes.contains(&(map.name.clone(), wanted)) {
            self.tile_sizes.push((map.name.clone(), wanted));
        }
        Some(with_tile_size(&map.name, size))
    }
}

impl AddedLetter {
    fn is_in(&self, drawing: &Drawing) -> bool {
        self.drawing == drawing.name && drawing.legend.get(&self.letter) == Some(&self.name)
    }
}
