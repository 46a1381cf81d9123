//! Changes to sprites and tilemaps.

mod animation;
mod drawing;
mod strokes;
mod tilemaps;

pub use animation::{Animation, free_stem};
pub use drawing::{Drawing, Ink, Legend, MOST_COLORS};
pub use strokes::Strokes;
pub use tilemaps::{blank_tilemap, with_legend, with_tile_size};

use super::{Letters, Written};
use crate::cart::yaml::{Style, column_of};
use crate::gfx::{Color, Palette, Sprite};
use crate::messages::{Problem, editors as say};
use drawing::free_letter;
use indexmap::IndexMap;
use serde_json::{Map, Value, json};

const NEW_SPRITE_SIDE: usize = 8;

pub fn blank_sprite() -> Value {
    let rows = Letters::new(NEW_SPRITE_SIDE, NEW_SPRITE_SIDE);
    json!({"colors": {"w": "white"}, "rows": rows.written()})
}

/// cart.yaml with all these new sprites, in their order. A `Change` for each would read the file
/// thousands of times, so they go in as the value of one key, and then take that key's place.
pub fn with_sprites(text: &str, sprites: &[(String, Value)]) -> Result<String, Problem> {
    let Some((first, _)) = sprites.first() else { return Ok(text.into()) };
    let mut text = super::set(text, &["sprites", first], Some(&sprites.iter().cloned().collect()))?;
    let (written, refusal) = (Written::read(&text)?, || say::cannot_edit("sprites"));
    let (key, group) =
        written.node(&["sprites"]).and_then(|it| it.entry(first)).ok_or_else(refusal)?;
    let entry = |(name, _): &(String, Value)| {
        group
            .entry(name)
            .map(|(key, value)| text[key.span.start..value.span.end].replace("\n  ", "\n"))
    };
    let entries: Vec<String> =
        sprites.iter().map(entry).collect::<Option<_>>().ok_or_else(refusal)?;
    let between = match group.style {
        Style::Block => format!("\n{}", " ".repeat(column_of(&text, key.span.start))),
        _ => ", ".into(),
    };
    text.replace_range(key.span.start..group.span.end, &entries.join(&between));
    Ok(text)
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
        let Some(letter) = free_letter(&name, |it| legend.contains_key(&it.to_string())) else {
            break;
        };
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
