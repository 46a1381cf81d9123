//! Sprites, as cart.yaml writes them: a letter a pixel and a colour for each letter, or a PNG.

use super::Settings;
use super::pieces::read_rows;
use super::sheets::Sheets;
use crate::cart::yaml::{Fault, Node};
use crate::gfx::{Palette, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};
use crate::messages::cart as say;
use std::collections::HashMap;

/// In all of a cart's sprites together.
const MAX_PIXELS: usize = 20_000_000;

pub struct SpriteReader<'a> {
    sheets: Sheets<'a>,
    pixels: usize,
}

impl<'a> SpriteReader<'a> {
    pub fn new(sheets: Sheets<'a>) -> Self {
        Self { sheets, pixels: 0 }
    }

    pub fn add(&mut self, settings: &mut Settings, name: &str, node: &Node) -> Result<(), Fault> {
        let (sprite, file) = self.read(node, &settings.palette)?;
        settings.images.extend(file.map(|file| (name.into(), file.into())));
        settings.sprites.insert(name.into(), sprite);
        Ok(())
    }

    /// With the file that it is cut from.
    pub fn read(
        &mut self,
        node: &Node,
        palette: &Palette,
    ) -> Result<(Sprite, Option<&'a str>), Fault> {
        if self.pixels > MAX_PIXELS {
            return Err(node.fault(say::sprites_too_big(MAX_PIXELS / 1_000_000)));
        }
        let (sprite, file) = match node.fields(["colors", "rows", "image", "area"])? {
            [Some(colors), Some(rows), None, None] => (from_letters(colors, rows, palette)?, None),
            [None, None, Some(image), area] => {
                let (file, sheet) = image.blame(self.sheets.open(image.text()?))?;
                (cut_out(sheet, image, area)?, Some(file))
            }
            [.., Some(image), _] => return Err(image.fault(say::image_and_rows())),
            [.., Some(area)] => return Err(area.fault(say::area_without_image())),
            _ => return Err(node.fault(say::sprite_parts())),
        };
        self.pixels += sprite.area();
        Ok((sprite, file))
    }
}

fn from_letters(colors: &Node, picture: &Node, palette: &Palette) -> Result<Sprite, Fault> {
    let mut inks = HashMap::from([('.', None), (' ', None)]);
    for (name, key, color) in colors.entries()? {
        let letter: char = name.parse().map_err(|_| key.fault(say::sprite_letter(name)))?;
        inks.insert(letter, Some(color.blame(palette.find(color.text()?))?));
    }
    let rows = read_rows(picture)?;
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    if rows.len() > SCREEN_HEIGHT || width > SCREEN_WIDTH {
        return Err(picture.fault(say::sprite_too_big(SCREEN_WIDTH, SCREEN_HEIGHT)));
    }
    let (mut letters, mut pixels) = (Vec::new(), Vec::new());
    for row in rows {
        for letter in row.chars() {
            let ink = inks.get(&letter).ok_or_else(|| picture.fault(say::sprite_ink(letter)))?;
            letters.push(letter);
            pixels.push(*ink);
        }
        let missing = width - row.chars().count();
        letters.extend(std::iter::repeat_n('.', missing));
        pixels.extend(std::iter::repeat_n(None, missing));
    }
    Ok(Sprite::from_colors(width, pixels).with_letters(letters))
}

fn cut_out(sheet: &Sprite, image: &Node, area: Option<&Node>) -> Result<Sprite, Fault> {
    let [x, y, width, height] =
        area.map_or(Ok([0, 0, sheet.width(), sheet.height()]), read_area)?;
    let blamed = area.unwrap_or(image);
    if x + width > sheet.width() || y + height > sheet.height() {
        Err(blamed.fault(say::area_outside(image.text()?, sheet.width(), sheet.height())))
    } else if width > SCREEN_WIDTH || height > SCREEN_HEIGHT {
        Err(blamed.fault(say::area_too_big(width, height, SCREEN_WIDTH, SCREEN_HEIGHT)))
    } else {
        Ok(sheet.part(x, y, width, height))
    }
}

fn read_area(node: &Node) -> Result<[usize; 4], Fault> {
    let [x, y, width, height] = node.items() else { return Err(node.fault(say::area_parts())) };
    let read = |number: &Node, least| number.number(least, 100_000).map(|number| number as usize);
    Ok([read(x, 0)?, read(y, 0)?, read(width, 1)?, read(height, 1)?])
}
