//! Shapes, text, and the camera.

use super::args::{self, Arg, Args};
use super::call::{Area, Call, declare};
use crate::gfx::{Canvas, Color, font};
use crate::messages::Problem;
use crate::script::values::to_picture;
use rhai::{Dynamic, ImmutableString};

pub(super) const MAX_SCALE: i64 = 64;
/// Pixels painted in the time of one script step.
const PIXELS_PER_STEP: u64 = 64;

pub static AREA: Area = Area {
    title: "Drawing",
    intro: "The screen is 320 by 240, and keeps its pixels from frame to frame. Everything is clipped. \
            A `color` is [a palette name](cart-format.md#palette) or `\"#rrggbb\"`. Decimal positions and sizes are rounded down.",
    calls: &[
        Call {
            gives_nothing: true,
            example: "clear_screen(\"navy\");",
            run: |args| {
                let color = args.color(args.at(0))?;
                paint(args, |screen| screen.clear(color))
            },
            ..declare!(clear_screen(color: Color))
        },
        Call {
            gives_nothing: true,
            example: "pixel(160, 120, \"#ff8800\");",
            run: |args| shape(args, |screen, [x, y], color| screen.pixel(x, y, color)),
            ..declare!(pixel(x: Number, y: Number, color: Color))
        },
        Call {
            gives_nothing: true,
            example: "line(0, 0, 319, 239, \"white\");",
            run: |args| {
                let (from, to, color) =
                    (args.position(0)?, args.position(2)?, args.color(args.at(4))?);
                paint(args, |screen| screen.line(from.into(), to.into(), color))
            },
            ..declare!(line(x1: Number, y1: Number, x2: Number, y2: Number, color: Color))
        },
        Call {
            gives_nothing: true,
            example: "rect(10, 10, 100, 50, \"gray\");",
            run: |args| shape(args, |screen, [x, y, w, h], color| screen.rect(x, y, w, h, color)),
            ..declare!(rect(x: Number, y: Number, w: Number, h: Number, color: Color))
        },
        Call {
            gives_nothing: true,
            example: "fill_rect(10, 10, 100, 50, \"red\");",
            run: |args| {
                shape(args, |screen, [x, y, w, h], color| screen.fill_rect(x, y, w, h, color))
            },
            ..declare!(fill_rect(x: Number, y: Number, w: Number, h: Number, color: Color))
        },
        Call {
            gives_nothing: true,
            example: "circle(160, 120, 30, \"cyan\");",
            run: |args| {
                shape(args, |screen, [x, y, r], color| screen.circle(x, y, r, false, color))
            },
            ..declare!(circle(x: Number, y: Number, r: Number, color: Color))
        },
        Call {
            gives_nothing: true,
            example: "fill_circle(160, 120, 30, \"yellow\");",
            run: |args| shape(args, |screen, [x, y, r], color| screen.circle(x, y, r, true, color)),
            ..declare!(fill_circle(x: Number, y: Number, r: Number, color: Color))
        },
        Call {
            gives_nothing: true,
            example: "text(\"Zoë\", 10, 10, \"white\");\ntext(42, 160, 100, \"yellow\", #{ size: 3, align: \"center\" });",
            run: text,
            ..declare!(text(value: Anything, x: Number, y: Number, color: Color, [options: Options]))
        },
        Call {
            example: "print(text_width(\"Zoë\"));   // 18",
            run: |args| Ok(font::width(&shown(args, args.at(0))).into()),
            ..declare!(text_width(value: Anything))
        },
        Call {
            gives_nothing: true,
            example: "let hero = #{ x: 500, y: 100 };\nfn draw() {\n    camera(hero.x - 160, 0);\n    sprite(\"heart\", hero.x, hero.y);\n    camera(0, 0);\n    text(\"SCORE\", 4, 4, \"white\");\n}",
            run: |args| {
                let corner = args.coordinates(0)?;
                args.host.state.borrow_mut().camera.move_to(corner);
                Ok(Dynamic::UNIT)
            },
            ..declare!(camera(x: Number, y: Number))
        },
        Call {
            gives_nothing: true,
            example: "clip(0, 0, 160, 240);\nfill_circle(160, 120, 50, \"red\");",
            run: |args| {
                let [x, y, w, h] = args.numbers(0)?;
                paint(args, |screen| screen.clip(x, y, w, h))
            },
            ..declare!(clip(x: Number, y: Number, w: Number, h: Number))
        },
        Call {
            gives_nothing: true,
            example: "clip();",
            run: |args| paint(args, Canvas::unclip),
            ..declare!(clip())
        },
    ],
};

pub(super) fn paint(args: &Args, draw: impl FnOnce(&mut Canvas)) -> Result<Dynamic, Problem> {
    if args.host.is_blind.get() {
        return Ok(Dynamic::UNIT);
    }
    let state = &mut *args.host.state.borrow_mut();
    draw(&mut state.screen);
    args.host.meter.spend(state.screen.take_painted() / PIXELS_PER_STEP);
    Ok(Dynamic::UNIT)
}

/// For a call that takes `N` numbers, of which the first two are x and y, and then a colour.
fn shape<const N: usize>(
    args: &Args,
    draw: impl FnOnce(&mut Canvas, [i64; N], Color),
) -> Result<Dynamic, Problem> {
    let mut numbers = [0; N];
    [numbers[0], numbers[1]] = args.position(0)?;
    for (index, size) in numbers.iter_mut().enumerate().skip(2) {
        [*size] = args.numbers(index)?;
    }
    let color = args.color(args.at(N))?;
    paint(args, |screen| draw(screen, numbers, color))
}

fn shown(args: &Args, arg: Arg) -> ImmutableString {
    let text = args::text(arg.value).unwrap_or_else(|| match arg.value {
        value if value.is_int() || value.is_float() || value.is_unit() => {
            value.flatten_clone().to_string().into()
        }
        value => to_picture(value, 4000).to_string().into(),
    });
    args.host.meter.spend(text.len() as u64);
    text
}

fn text(args: &mut Args) -> Result<Dynamic, Problem> {
    let (text, [x, y], color) =
        (shown(args, args.at(0)), args.position(1)?, args.color(args.at(3))?);
    let (mut scale, mut halves_left) = (1, 0);
    args.options(4, &["size", "align"], |name, value| {
        match name {
            "size" => scale = value.within(1..=MAX_SCALE)?,
            _ => halves_left = value.choice(&[("left", 0), ("center", 1), ("right", 2)])?,
        }
        Ok(())
    })?;
    paint(args, |screen| {
        for (row, line) in (0..).zip(text.split('\n')) {
            let shift =
                if halves_left == 0 { 0 } else { font::width(line) * scale * halves_left / 2 };
            font::draw(screen, line, x - shift, y + row * font::HEIGHT * scale, scale, color);
        }
    })
}
