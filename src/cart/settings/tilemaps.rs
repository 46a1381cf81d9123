//! Tilemaps, as cart.yaml writes them: rows of letters, and a legend that gives each its sprite.

use super::Settings;
use super::pieces::read_rows;
use crate::cart::yaml::{Fault, Kind, Node};
use crate::gfx::Tilemap;
use crate::messages::cart as say;

const MAX_TILEMAPS: usize = 256;
/// For a map that has no sprite to go by.
const USUAL_TILE: usize = 8;

pub fn read(node: &Node, settings: &Settings) -> Result<Tilemap, Fault> {
    if settings.tilemaps.len() >= MAX_TILEMAPS {
        return Err(node.fault(say::too_many_tilemaps(MAX_TILEMAPS)));
    }
    let [Some(legend), Some(picture)] = node.fields(["legend", "rows"])? else {
        return Err(node.fault(say::tilemap_parts()));
    };
    let (legend, rows) = (read_legend(legend, settings)?, read_rows(picture)?);
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if width == 0 || width.max(rows.len()) > Tilemap::MAX_SIDE {
        return Err(picture.fault(say::tilemap_size(width, rows.len(), Tilemap::MAX_SIDE)));
    }
    let sprites = legend.iter().filter_map(|(_, name)| settings.sprites.get(name.as_ref()?));
    let tile_size = (sprites.filter(|sprite| sprite.area() > 0))
        .map(|sprite| (sprite.width(), sprite.height()))
        .reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)));

    let mut map =
        Tilemap::new((width, rows.len()), tile_size.unwrap_or((USUAL_TILE, USUAL_TILE)), legend);
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate().filter(|(_, letter)| *letter != ' ') {
            if !map.has_letter(letter) {
                let blamed = if let Kind::List(rows) = &picture.kind { &rows[y] } else { picture };
                return Err(blamed.fault(say::tilemap_letter(letter, x, y)));
            }
            map.set(x, y, letter);
        }
    }
    Ok(map)
}

fn read_legend(node: &Node, settings: &Settings) -> Result<Vec<(char, Option<String>)>, Fault> {
    let mut legend = Vec::new();
    for (name, key, value) in node.entries()? {
        let letter = name.parse().ok().filter(|letter| ![Tilemap::EMPTY, ' '].contains(letter));
        let letter = letter.ok_or_else(|| key.fault(say::legend_letter(name)))?;
        let sprite = if value.is_null() { "" } else { value.text()? };
        if !sprite.is_empty() {
            value.blame(settings.sprite(sprite))?;
        }
        legend.push((letter, (!sprite.is_empty()).then(|| sprite.into())));
    }
    if legend.len() > Tilemap::MAX_LETTERS {
        return Err(node.fault(say::legend_too_long(Tilemap::MAX_LETTERS)));
    }
    Ok(legend)
}
