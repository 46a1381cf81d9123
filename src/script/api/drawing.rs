//! Shapes, text, sprites and blocks.

use super::args::{self, Arg, Args};
use super::call::{Area, Call, declare};
use crate::blocks::{PieceSet, Point};
use crate::cart::Settings;
use crate::gfx::{BlockStyle, Brush, Canvas, Color, Sprite, font};
use crate::messages::{Problem, api as say};
use crate::script::values::to_picture;
use rhai::{Dynamic, ImmutableString};

const MAX_SCALE: i64 = 64;
const MAX_CELL_SIZE: i64 = 1_000_000;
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
            run: |args| shape(args, |screen, [], color| screen.clear(color)),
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
                shape(args, |screen, [x1, y1, x2, y2], color| {
                    screen.line((x1, y1), (x2, y2), color)
                })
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
            example: "sprite(\"heart\", 10, 10);\nsprite(\"heart\", 30, 10, 4);",
            run: |args| {
                let settings = args.host.settings.borrow();
                let (sprite, [x, y]) =
                    (find_sprite(&settings, &args.at(0).text()?)?, args.numbers(1)?);
                let scale = args.optional(3).map_or(Ok(1), |scale| scale.within(1..=MAX_SCALE))?;
                args.host
                    .meter
                    .spend(sprite.rows.iter().map(|row| row.len() as u64).sum::<u64>() / 16);
                paint(args, |screen| sprite.draw(screen, x, y, scale))
            },
            ..declare!(sprite(picture: Sprite, x: Number, y: Number, [scale: Number]))
        },
        Call {
            gives_nothing: true,
            example: "let f = field_from([\"....\", \"JJ.L\"]);\ndraw_field(f, 110, 20, 10);\ndraw_field(f, 10, 20, 10, #{ style: \"flat\", first_row: 1 });",
            run: draw_field,
            ..declare!(draw_field(f: Field, x: Number, y: Number, size: Number, [options: Options]))
        },
        Call {
            gives_nothing: true,
            example: "let f = new_field(10, 20);\nlet p = f.new_piece(\"T\");\ndraw_piece(f.dropped(p), 110, 20, 10, #{ ghost: true });\ndraw_piece(p, 110, 20, 10);",
            run: |args| {
                let ((kind, pose), grid) = (args.piece(0)?, Grid::read(args, args.numbers(1)?, 3)?);
                let color =
                    cell_color(&kind.name, &args.host.settings.borrow(), &args.host.pieces());
                paint(args, |screen| grid.draw_cells(screen, kind.cells(pose), color))
            },
            ..declare!(draw_piece(p: Piece, x: Number, y: Number, size: Number, [options: Options]))
        },
        Call {
            gives_nothing: true,
            example: "rect(230, 20, 50, 40, \"gray\");\ndraw_preview(\"I\", 232, 22, 46, 36, 10);",
            run: |args| {
                let (kind, [x, y, w, h]) = (args.piece_named(0)?, args.numbers(1)?);
                let (shape, mut grid) = (&kind.shapes[0], Grid::read(args, [x, y], 5)?);
                let (across, down) = (i64::from(shape.width()), i64::from(shape.height()));
                grid.size = grid.size.min(w / across).min(h / down).max(1);
                grid.corner = [x + (w - across * grid.size) / 2, y + (h - down * grid.size) / 2];
                let color =
                    cell_color(&kind.name, &args.host.settings.borrow(), &args.host.pieces());
                let cells = shape.cells.iter().map(|(x, y)| (x - shape.min.0, y - shape.min.1));
                paint(args, |screen| grid.draw_cells(screen, cells, color))
            },
            ..declare!(draw_preview(piece_name: PieceName, x: Number, y: Number, w: Number, h: Number, size: Number, [options: Options]))
        },
    ],
};

pub fn find_sprite<'a>(settings: &'a Settings, name: &str) -> Result<&'a Sprite, Problem> {
    settings
        .sprites
        .get(name)
        .ok_or_else(|| say::unknown_sprite(name).suggest(name, settings.sprites.keys()))
}

fn paint(args: &Args, draw: impl FnOnce(&mut Canvas)) -> Result<Dynamic, Problem> {
    let screen = &mut args.host.state.borrow_mut().screen;
    draw(screen);
    args.host.meter.spend(screen.take_painted() / PIXELS_PER_STEP);
    Ok(Dynamic::UNIT)
}

/// For a call that takes `N` numbers and then a colour.
fn shape<const N: usize>(
    args: &Args,
    draw: impl FnOnce(&mut Canvas, [i64; N], Color),
) -> Result<Dynamic, Problem> {
    let (numbers, color) = (args.numbers(0)?, args.color(args.at(N))?);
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
        (shown(args, args.at(0)), args.numbers(1)?, args.color(args.at(3))?);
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

fn draw_field(args: &mut Args) -> Result<Dynamic, Problem> {
    let (field, grid) = (args.field()?, Grid::read(args, args.numbers(1)?, 3)?);
    let (settings, pieces) = (args.host.settings.borrow(), args.host.pieces());
    let (names, rows) = field.numbered();
    let mut brushes: Vec<Option<Brush>> = names.iter().map(|_| None).collect();
    args.host.meter.spend(super::field::cell_count(&field) / 16 + 4 * names.len() as u64);
    paint(args, |screen| {
        for (y, row) in (0..).zip(rows).filter(|&(y, _)| field.board().row(y) != 0) {
            for (x, &cell) in (0..).zip(row).filter(|(_, cell)| **cell != 0) {
                let name = &names[usize::from(cell)];
                let brush = brushes[usize::from(cell)]
                    .get_or_insert_with(|| grid.brush(cell_color(name, &settings, &pieces)));
                grid.draw(screen, (x, y), brush);
            }
        }
    })
}

pub fn cell_color(name: &str, settings: &Settings, pieces: &PieceSet) -> Color {
    let color = pieces.get(name).map_or(name, |kind| &kind.color);
    settings.palette.get(color).or_else(|| settings.palette.get("gray")).unwrap_or(Color::GRAY)
}

/// Where and how cells are drawn.
struct Grid {
    corner: [i64; 2],
    size: i64,
    style: BlockStyle,
    color: Option<Color>,
    first_row: Option<i64>,
}

impl Grid {
    /// Value `size_at` is the size of a cell, and the options follow it.
    fn read(args: &Args, corner: [i64; 2], size_at: usize) -> Result<Self, Problem> {
        let size = args.at(size_at).whole()?.clamp(0, MAX_CELL_SIZE);
        let mut grid =
            Self { corner, size, style: BlockStyle::default(), color: None, first_row: None };
        let mut ghost = false;
        args.options(size_at + 1, &["style", "first_row", "ghost", "color"], |name, value| {
            match name {
                "style" => grid.style = value.choice(&BlockStyle::NAMED)?,
                "first_row" => grid.first_row = Some(value.within(-MAX_CELL_SIZE..=MAX_CELL_SIZE)?),
                "ghost" => ghost = value.flag()?,
                _ => grid.color = Some(args.color(value)?),
            }
            Ok(())
        })?;
        Ok(if ghost { Self { style: BlockStyle::Outline, ..grid } } else { grid })
    }

    fn brush(&self, color: Color) -> Brush {
        Brush::new(self.style, self.size, self.color.unwrap_or(color))
    }

    fn draw_cells(&self, screen: &mut Canvas, cells: impl Iterator<Item = Point>, color: Color) {
        let mut brush = self.brush(color);
        cells.for_each(|cell| self.draw(screen, cell, &mut brush));
    }

    fn draw(&self, screen: &mut Canvas, (x, y): Point, brush: &mut Brush) {
        let (x, y, [left, top]) = (i64::from(x), i64::from(y), self.corner);
        if self.first_row.is_none_or(|first| y >= first) {
            let top = top + (y - self.first_row.unwrap_or(0)) * self.size;
            brush.draw(screen, left + x * self.size, top);
        }
    }
}
