//! Changes to sprites and tilemaps.

use super::{Change, Letters, Written};
use crate::gfx::{Color, Palette, Sprite};
use crate::messages::{Problem, editors as say};
use indexmap::IndexMap;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// As many as there are plain letters to write them with.
pub const MOST_COLORS: usize = 52;
const NEW_SPRITE_SIDE: usize = 8;
/// Twenty by fifteen tiles of 16 pixels fill the screen.
const NEW_TILEMAP_SIZE: (usize, usize) = (20, 15);

pub fn blank_sprite() -> Value {
    let rows = Letters::new(NEW_SPRITE_SIDE, NEW_SPRITE_SIDE);
    json!({"colors": {"w": "white"}, "rows": rows.written()})
}

/// Its legend starts with this sprite.
pub fn blank_tilemap(sprite: &str) -> Value {
    let letter = sprite.chars().find(char::is_ascii_alphabetic).unwrap_or('a').to_string();
    let rows = Letters::new(NEW_TILEMAP_SIZE.0, NEW_TILEMAP_SIZE.1);
    json!({"legend": {letter: sprite}, "rows": rows.written()})
}

/// The colour of each of a sprite's letters.
pub fn inks(written: &Written, sprite: &str, palette: &Palette) -> BTreeMap<char, Color> {
    let legend = written.get(&["sprites", sprite, "colors"]).unwrap_or_default();
    let ink = |(letter, color): (&String, &Value)| {
        Some((letter.chars().next()?, palette.get(color.as_str()?)?))
    };
    legend.as_object().into_iter().flatten().filter_map(ink).collect()
}

/// The letter that stands for `color` in a sprite, and the change that adds it if it is new.
pub fn letter_for_color(
    written: &Written,
    sprite: &str,
    color: Color,
    palette: &Palette,
) -> Result<(char, Option<Change>), Problem> {
    let is_it = |name: &str| palette.get(name) == Some(color);
    letter_in(written, ["sprites", sprite, "colors"], &color_name(color, palette), is_it)
}

/// The letter that stands for `sprite` in a tilemap, and the change that adds it if it is new.
pub fn letter_for_tile(
    written: &Written,
    tilemap: &str,
    sprite: &str,
) -> Result<(char, Option<Change>), Problem> {
    letter_in(written, ["tilemaps", tilemap, "legend"], sprite, |name| name == sprite)
}

/// A picture as a sprite that can be painted, and whether it had more than `MOST_COLORS`.
/// The rarest of those become the nearest that are kept.
pub fn in_letters(picture: &Sprite, palette: &Palette) -> (Value, bool) {
    let spots = (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)));
    let pixels: Vec<_> = spots.filter_map(|(x, y)| Some(((x, y), picture.get(x, y)?))).collect();
    let mut counts: IndexMap<u32, usize> = IndexMap::new();
    for (_, color) in &pixels {
        *counts.entry(color.0).or_default() += 1;
    }
    let kept = most_telling(&counts);
    let (mut legend, mut inks) = (Map::new(), Vec::new());
    for color in kept {
        let name = color_name(color, palette);
        let Some(letter) = free_letter(&name, &legend) else { break };
        legend.insert(letter.into(), name.into());
        inks.push((letter, color));
    }
    let mut letters = Letters::new(picture.width(), picture.height());
    for (spot, color) in pixels {
        if let Some((letter, _)) = inks.iter().min_by_key(|(_, ink)| distance(*ink, color)) {
            letters.set(spot, *letter);
        }
    }
    (json!({"colors": legend, "rows": letters.written()}), counts.len() > MOST_COLORS)
}

/// Each is the colour that is most missed, by how common it is and how unlike those before it.
fn most_telling(counts: &IndexMap<u32, usize>) -> Vec<Color> {
    let mut left: Vec<(Color, u64, u64)> =
        counts.iter().map(|(&color, &count)| (Color(color), count as u64, 1 << 20)).collect();
    let mut kept = Vec::new();
    while kept.len() < MOST_COLORS {
        let missed = left.iter().filter(|(.., gap)| *gap > 0);
        let Some(&(next, ..)) = missed.max_by_key(|(_, count, gap)| count * gap) else { break };
        left.iter_mut().for_each(|(color, _, gap)| *gap = distance(*color, next).min(*gap));
        kept.push(next);
    }
    kept
}

fn distance(a: Color, b: Color) -> u64 {
    a.rgb().into_iter().zip(b.rgb()).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}

/// Its name in the palette, or else `#rrggbb`.
pub fn color_name(color: Color, palette: &Palette) -> String {
    let named = palette.iter().find(|(_, known)| *known == color);
    named.map_or_else(|| color.to_string(), |(name, _)| name.into())
}

fn letter_in(
    written: &Written,
    path: [&str; 3],
    name: &str,
    is_it: impl Fn(&str) -> bool,
) -> Result<(char, Option<Change>), Problem> {
    let legend =
        written.get(&path).and_then(|legend| legend.as_object().cloned()).unwrap_or_default();
    let known = legend.iter().find(|(_, name)| name.as_str().is_some_and(&is_it));
    if let Some(letter) = known.and_then(|(letter, _)| letter.chars().next()) {
        return Ok((letter, None));
    }
    let letter =
        free_letter(name, &legend).ok_or_else(|| say::out_of_letters(path[1], MOST_COLORS))?;
    Ok((letter, Some(Change::set(&[path[0], path[1], path[2], &letter.to_string()], name))))
}

/// One of the name's own, if it can be.
fn free_letter(name: &str, legend: &Map<String, Value>) -> Option<char> {
    let mut choices =
        name.chars().filter(char::is_ascii_alphabetic).chain('a'..='z').chain('A'..='Z');
    choices.find(|letter| !legend.contains_key(&letter.to_string()))
}
