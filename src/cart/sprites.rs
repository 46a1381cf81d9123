//! Sprites, as cart.yaml writes them: a letter a pixel, and a colour for each letter.

use super::pieces::read_rows;
use super::yaml::{Fault, Node};
use crate::gfx::{Palette, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};
use crate::messages::cart as say;
use std::collections::HashMap;

pub fn read(node: &Node, palette: &Palette) -> Result<Sprite, Fault> {
    let [Some(colors), Some(picture)] = node.fields(["colors", "rows"])? else {
        return Err(node.fault(say::sprite_parts()));
    };
    let mut inks = HashMap::from([('.', None), (' ', None)]);
    for (name, key, color) in colors.entries()? {
        let letter: char = name.parse().map_err(|_| key.fault(say::sprite_letter(name)))?;
        inks.insert(letter, Some(color.blame(palette.find(color.text()?))?));
    }
    let rows = read_rows(picture)?;
    if rows.len() > SCREEN_HEIGHT || rows.iter().any(|row| row.chars().count() > SCREEN_WIDTH) {
        return Err(picture.fault(say::sprite_too_big(SCREEN_WIDTH, SCREEN_HEIGHT)));
    }
    let ink =
        |letter| picture.blame(inks.get(&letter).copied().ok_or_else(|| say::sprite_ink(letter)));
    let rows = rows.iter().map(|row| row.chars().map(ink).collect());
    Ok(Sprite { rows: rows.collect::<Result<_, _>>()? })
}
