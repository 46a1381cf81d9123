//! Tilemaps, as cart.yaml writes them: rows of letters, and a legend that gives each its sprite.

use super::Settings;
use super::pieces::read_rows;
use crate::cart::yaml::{Fault, Kind, Node};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH, Tilemap};
use crate::messages::{cart as say, pictures};

const MAX_TILEMAPS: usize = 256;

pub fn read(node: &Node, settings: &Settings) -> Result<Tilemap, Fault> {
    if settings.tilemaps.len() >= MAX_TILEMAPS {
        return Err(node.fault(say::too_many_tilemaps(MAX_TILEMAPS)));
    }
    let [Some(legend), Some(picture), tile_size] = node.fields(["legend", "rows", "tile_size"])?
    else {
        return Err(node.fault(say::tilemap_parts()));
    };
    let (legend, rows) = (read_legend(legend, settings)?, read_rows(picture)?);
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if width == 0 || width.max(rows.len()) > Tilemap::MAX_SIDE {
        return Err(picture.fault(say::tilemap_size(width, rows.len(), Tilemap::MAX_SIDE)));
    }
    let sprites = legend.iter().filter_map(|(_, name)| settings.sprites.get(name.as_ref()?));
    let tile_size = tile_size.map_or_else(|| Ok(Tilemap::tile_for(sprites)), read_tile_size)?;
    let mut map = Tilemap::new((width, rows.len()), tile_size, legend);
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

fn read_tile_size(node: &Node) -> Result<(usize, usize), Fault> {
    let side = |node: &Node, most: usize| node.number(1, most as i64).map(|side| side as usize);
    match node.items() {
        [both] => side(both, SCREEN_HEIGHT).map(|side| (side, side)),
        [width, height] => Ok((side(width, SCREEN_WIDTH)?, side(height, SCREEN_HEIGHT)?)),
        _ => Err(node.fault(pictures::tile_size_parts())),
    }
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
