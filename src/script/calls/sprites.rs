//! Drawing sprites.

use super::args::{Arg, Args};
use super::call::{Area, Call, declare};
use super::drawing::{MAX_SCALE, paint};
use crate::cart::scripted;
use crate::gfx::{Color, Sprite};
use crate::messages::Problem;
use rhai::{Dynamic, Map};
use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

/// Pixels that are flipped or swapped in the time of one script step.
const CHANGED_PER_STEP: u64 = 8;

pub static AREA: Area = Area {
    title: "Sprites",
    intro: "Sprites are [written as letters in cart.yaml, or cut from a PNG](pictures.md#sprites).",
    calls: &[
        Call {
            gives_nothing: true,
            example: "define_sprite(\"dot\", #{ colors: #{ w: \"white\" }, rows: [\".w.\", \"www\", \".w.\"] });\nsprite(\"dot\", 10, 10);",
            run: define_sprite,
            ..declare!(define_sprite(name: NewSprite, description: Map))
        },
        Call {
            gives_nothing: true,
            example: "sprite(\"heart\", 10, 10);\nsprite(\"heart\", 30, 10, 4);\n\
                  sprite(\"heart\", 50, 10, #{ flip_y: true, scale: 4, colors: #{ r: \"cyan\" } });",
            run: sprite,
            ..declare!(sprite(picture: Sprite, x: Number, y: Number, [options: Options]))
        },
    ],
};

fn define_sprite(args: &mut Args) -> Result<Dynamic, Problem> {
    drop(args.at(1).get::<Map>()?);
    let sprite = scripted::sprite(&args.description(1)?, &args.host.settings.borrow())?;
    charge_for_changing(args, &sprite)?;
    let assets = &mut args.host.state.borrow_mut().assets;
    Rc::make_mut(assets)
        .sprites
        .define(&args.at(0).text()?, args.file.as_ref(), sprite)
        .map(Dynamic::from)
}

fn sprite(args: &mut Args) -> Result<Dynamic, Problem> {
    let (settings, assets) = (args.host.settings.borrow(), args.host.assets());
    let mut sprite =
        Cow::Borrowed(assets.sprite(&args.at(0).text()?, args.file.as_ref(), &settings)?);
    let [x, y] = args.position(1)?;
    let (mut scale, mut flip_x, mut flip_y, mut turns) = (1, false, false, 0);
    match args.optional(3) {
        Some(alone) if !alone.value.is_map() => {
            scale = alone.called("scale").within(1..=MAX_SCALE)?
        }
        _ => {
            args.options(3, &["flip_x", "flip_y", "turns", "scale", "colors"], |name, value| {
                match name {
                    "flip_x" => flip_x = value.flag()?,
                    "flip_y" => flip_y = value.flag()?,
                    "turns" => turns = value.whole()?.rem_euclid(4) as usize,
                    "scale" => scale = value.within(1..=MAX_SCALE)?,
                    _ => sprite = Cow::Owned(recolored(args, &sprite, value)?),
                }
                Ok(())
            })?
        }
    }
    if flip_x || flip_y || turns != 0 {
        charge_for_changing(args, &sprite)?;
        sprite = Cow::Owned(sprite.posed(flip_x, flip_y, turns));
    }
    paint(args, |screen| sprite.draw(screen, x, y, scale))
}

/// `colors` gives a new colour to a letter, or to every pixel of some colour.
pub(super) fn recolored(args: &Args, sprite: &Sprite, colors: Arg) -> Result<Sprite, Problem> {
    let mut by_letter = HashMap::<char, Color, foldhash::fast::RandomState>::default();
    let mut by_color = HashMap::<u32, Color, foldhash::fast::RandomState>::default();
    args.entries(colors, |key, value| {
        let color = args.color(value.called("colors"))?;
        match key.parse() {
            Ok(letter) if sprite.letter(0, 0).is_some() => by_letter.insert(letter, color),
            _ => by_color.insert(args.host.settings.borrow().palette.find(key)?.0, color),
        };
        Ok(())
    })?;
    charge_for_changing(args, sprite)?;
    Ok(sprite.recolored(|letter, old| {
        let swap = letter.and_then(|letter| by_letter.get(&letter));
        swap.or_else(|| by_color.get(&old.0)).copied().unwrap_or(old)
    }))
}

pub(super) fn charge_for_changing(args: &Args, sprite: &Sprite) -> Result<(), Problem> {
    args.host.meter.reserve(sprite.area() * size_of::<Color>())?;
    args.afford(4 + sprite.area() as u64 / CHANGED_PER_STEP)
}
