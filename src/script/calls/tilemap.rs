//! Drawing, reading and changing tilemaps.

use super::args::{Args, list, point};
use super::call::{Area, Call, Effect, declare};
use super::drawing::paint;
use crate::gfx;
use crate::messages::{Problem, api as say};
use crate::script::objects::Tilemap;
use rhai::Dynamic;
use std::rc::Rc;

pub static AREA: Area = Area {
    title: "Tilemaps",
    intro: "A tilemap is [rows of letters in cart.yaml](pictures.md#tilemaps). In a script it is a value: `let b = a` copies it. \
            It remembers only the tiles that `set` has changed, so an edit to the rows shows at once in a running game. \
            A tile is its letter, or `\"\"` where it is empty.",
    calls: &[
        Call {
            example: "let level = tilemap(\"cave\");\nprint(level);   // tilemap cave",
            run: |args| {
                let name = args.at(0).text()?;
                args.host.settings.borrow().tilemap(&name)?;
                Ok(Dynamic::from(Tilemap { name, changes: Rc::default() }))
            },
            ..declare!(tilemap(name: TilemapName))
        },
        Call {
            gives_nothing: true,
            example: "let level = tilemap(\"cave\");\ndraw_tilemap(level, 0, 0);",
            run: |args| {
                let (settings, corner) = (args.host.settings.borrow(), args.position(1)?);
                read(args, |value, map| {
                    let changes = |y| {
                        value.changes.range((y, 0)..(y + 1, 0)).map(|(at, letter)| (at.1, *letter))
                    };
                    paint(args, |screen| {
                        map.draw(screen, corner.into(), &settings.sprites, changes)
                    })
                })
            },
            ..declare!(draw_tilemap(t: Tilemap, x: Number, y: Number))
        },
        Call {
            example: "print(tilemap(\"cave\").width);   // 4",
            run: |args| measure(args, gfx::Tilemap::width),
            ..declare!(t.width)
        },
        Call {
            example: "print(tilemap(\"cave\").height);   // 2",
            run: |args| measure(args, gfx::Tilemap::height),
            ..declare!(t.height)
        },
        Call {
            example: "let level = tilemap(\"cave\");\nprint(level.width * level.tile_width);   // 12",
            run: |args| measure(args, |map| map.tile_size().0),
            ..declare!(t.tile_width)
        },
        Call {
            example: "print(tilemap(\"cave\").tile_height);   // 3",
            run: |args| measure(args, |map| map.tile_size().1),
            ..declare!(t.tile_height)
        },
        Call {
            example: "print(tilemap(\"cave\").get(0, 1));   // h",
            run: |args| read(args, |value, map| Ok(as_text(value.letter(map, tile(args, map)?)))),
            ..declare!(t.get(x: Number, y: Number))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let level = tilemap(\"cave\");\nlevel.set(0, 1, \"\");\nprint(level.rows());   // [\"P...\", \".h.h\"]",
            run: set,
            ..declare!(t.set(x: Number, y: Number, letter: Text))
        },
        Call {
            example: "let level = tilemap(\"cave\");\nprint([level.at(4.5, 5), level.at(7, 5), level.at(-1, 5)]);   // [\"h\", \"\", \"\"]",
            run: at,
            ..declare!(t.at(px: Number, py: Number))
        },
        Call {
            example: "print(tilemap(\"cave\").places(\"P\"));   // [#{\"x\": 0, \"y\": 0}]",
            run: places,
            ..declare!(t.places(letter: Text))
        },
        Call {
            example: "print(tilemap(\"cave\").rows());   // [\"P...\", \"hh.h\"]",
            run: |args| read(args, |value, map| Ok(list(rows(args, value, map)))),
            ..declare!(t.rows())
        },
    ],
};

fn rows(args: &Args, value: &Tilemap, map: &gfx::Tilemap) -> Vec<String> {
    args.host.meter.spend((map.width() * map.height() / 2) as u64);
    let row = |y| (0..map.width()).map(|x| value.letter(map, (x, y))).collect();
    (0..map.height()).map(row).collect()
}

/// Hands `read` the call's first value, and the map that it stands for.
fn read<T>(
    args: &Args,
    read: impl FnOnce(&Tilemap, &gfx::Tilemap) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let value = args.at(0).get::<Tilemap>().map_err(|problem| {
        let name = args.at(0).text().ok();
        name.and_then(|name| args.signature.refuses_text("t", &name)).unwrap_or(problem)
    })?;
    read(&value, args.host.settings.borrow().tilemap(&value.name)?)
}

fn measure(args: &Args, measure: fn(&gfx::Tilemap) -> usize) -> Result<Dynamic, Problem> {
    read(args, |_, map| Ok((measure(map) as i64).into()))
}

fn set(args: &mut Args) -> Result<Dynamic, Problem> {
    let ((x, y), change) = read(args, |_, map| {
        let ((x, y), letter) = (tile(args, map)?, letter(args, 3, map)?);
        Ok(((x, y), Some(letter).filter(|&letter| letter != map.letter(x, y))))
    })?;
    let meter = &args.host.meter;
    let changes = &mut args.receiver_mut::<Tilemap>()?.changes;
    if Rc::strong_count(changes) > 1 {
        meter.spend(changes.len() as u64 / 4);
    }
    match change {
        Some(letter) => Rc::make_mut(changes).insert((y, x), letter),
        None => Rc::make_mut(changes).remove(&(y, x)),
    };
    Ok(Dynamic::UNIT)
}

fn at(args: &mut Args) -> Result<Dynamic, Problem> {
    let [px, py] = args.numbers(1)?;
    read(args, |value, map| {
        let (across, down) = map.tile_size();
        let tile = inside(map, px.div_euclid(across as i64), py.div_euclid(down as i64));
        Ok(as_text(tile.map_or(gfx::Tilemap::EMPTY, |tile| value.letter(map, tile))))
    })
}

fn places(args: &mut Args) -> Result<Dynamic, Problem> {
    read(args, |value, map| {
        let (wanted, mut found) = (letter(args, 1, map)?, Vec::new());
        for (y, row) in (0..).zip(rows(args, value, map)) {
            let columns = (0..).zip(row.chars()).filter(|(_, letter)| *letter == wanted);
            found.extend(columns.map(|(x, _)| (x, y)));
        }
        args.afford_points(found.len())?;
        Ok(list(found.into_iter().map(point)))
    })
}

fn inside(map: &gfx::Tilemap, x: i64, y: i64) -> Option<(usize, usize)> {
    let within = |at: i64, limit: usize| usize::try_from(at).ok().filter(|&at| at < limit);
    within(x, map.width()).zip(within(y, map.height()))
}

/// The tile that values 1 and 2 name.
fn tile(args: &Args, map: &gfx::Tilemap) -> Result<(usize, usize), Problem> {
    let (x, y, width, height) =
        (args.at(1).whole()?, args.at(2).whole()?, map.width(), map.height());
    inside(map, x, y)
        .ok_or_else(|| say::outside_tilemap(x, y, width, height, width - 1, height - 1))
}

fn letter(args: &Args, index: usize, map: &gfx::Tilemap) -> Result<char, Problem> {
    let text = args.at(index).text()?;
    let letter =
        if matches!(&*text, "" | " ") { Some(gfx::Tilemap::EMPTY) } else { text.parse().ok() };
    letter.filter(|&letter| map.has_letter(letter)).ok_or_else(|| {
        let known: Vec<String> = map.legend().map(|(letter, _)| letter.to_string()).collect();
        say::unknown_tile(text, known.join(" "))
    })
}

fn as_text(letter: char) -> Dynamic {
    match letter {
        gfx::Tilemap::EMPTY => "".into(),
        _ => letter.to_string().into(),
    }
}
