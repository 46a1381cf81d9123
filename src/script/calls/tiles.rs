//! The `tiles` option: sprites that are drawn in place of blocks.

use super::args::{Arg, Args};
use super::assets::Assets;
use super::sprites::{charge_for_changing, recolored};
use crate::blocks::{NameMap, Point};
use crate::cart::Settings;
use crate::gfx::{Canvas, Color, Sprite};
use crate::messages::{Problem, api as say};
use rhai::Map;
use std::borrow::Cow;

/// Right, down, left and up: where a sprite that reaches right reaches after each quarter turn.
const SIDES: [Point; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Where sprites are found.
pub type Pictures<'a> = (&'a Settings, &'a Assets);

/// By the name of a cell.
pub struct Tiles<'a>(NameMap<String, Tile<'a>>);

pub struct Tile<'a> {
    sprite: Cow<'a, Sprite>,
    /// One for each of `SIDES`, or none.
    joins: Vec<Sprite>,
}

impl<'a> Tiles<'a> {
    /// With `one_color`, only the sprites' shapes are kept.
    pub fn read(
        args: &Args,
        pictures: Pictures<'a>,
        option: Arg,
        one_color: Option<Color>,
    ) -> Result<Self, Problem> {
        let mut tiles = NameMap::default();
        args.entries(option, |name, value| {
            tiles
                .insert(name.into(), Tile::read(args, pictures, value.called("tiles"), one_color)?);
            Ok(())
        })?;
        Ok(Self(tiles))
    }

    pub fn get(&self, name: &str) -> Option<&Tile<'a>> {
        self.0.get(name)
    }
}

impl<'a> Tile<'a> {
    fn read(
        args: &Args,
        pictures: Pictures<'a>,
        tile: Arg,
        one_color: Option<Color>,
    ) -> Result<Self, Problem> {
        let parts = tile.value.read_lock::<Map>();
        let part = |name| Some(tile.holding(parts.as_ref()?.get(name)?).called(name));
        if parts.is_some() {
            args.options_in(tile, &["sprite", "join", "colors"], |_, _| Ok(()))?;
        }
        let picture = |name: Arg| {
            let sprite = pictures.1.sprite(&name.text()?, args.file.as_ref(), pictures.0)?;
            Ok::<_, Problem>(match (one_color, part("colors")) {
                (Some(color), _) => {
                    charge_for_changing(args, sprite)?;
                    Cow::Owned(sprite.recolored(|_, _| color))
                }
                (None, Some(colors)) => Cow::Owned(recolored(args, sprite, colors)?),
                (None, None) => Cow::Borrowed(sprite),
            })
        };
        let name = if parts.is_some() { part("sprite") } else { Some(tile) };
        let sprite = picture(name.ok_or_else(say::tile_without_sprite)?)?;
        let mut joins = Vec::new();
        if let Some(name) = part("join") {
            let join = picture(name)?;
            for turns in 0..SIDES.len() {
                charge_for_changing(args, &join)?;
                joins.push(join.posed(false, false, turns));
            }
        }
        Ok(Self { sprite, joins })
    }

    /// `is_joined` is asked about the neighbour at each offset.
    pub fn draw(
        &self,
        screen: &mut Canvas,
        corner: (i64, i64),
        size: i64,
        is_joined: impl Fn(i32, i32) -> bool,
    ) {
        self.sprite.stretch(screen, corner, (size, size));
        for (join, (dx, dy)) in self.joins.iter().zip(SIDES) {
            if is_joined(dx, dy) {
                join.stretch(screen, corner, (size, size));
            }
        }
    }
}
