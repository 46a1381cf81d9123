//! Drawing fields and pieces.

use super::args::Args;
use super::call::{Area, Call, declare};
use super::drawing::paint;
use super::field;
use super::tiles::{Pictures, Tiles};
use crate::blocks::{Name, NameMap, PieceKind, PieceSet, Point, Pose};
use crate::cart::Settings;
use crate::gfx::{BlockStyle, Brush, Canvas, Color, Sprite};
use crate::messages::Problem;
use crate::script::objects::Piece;
use rhai::Dynamic;

const MAX_CELL_SIZE: i64 = 1_000_000;

pub static AREA: Area = Area {
    title: "Drawing blocks",
    intro: "The three calls here take the same options.\n\n\
            | Option | Meaning |\n|---|---|\n\
            | `style` | `\"shaded\"` (the default), `\"flat\"`, `\"tile\"` or `\"outline\"`. |\n\
            | `ghost` | `true` draws outlines only. |\n\
            | `color` | One colour for every cell. |\n\
            | `first_row` | This row is drawn at y, and the rows above it are hidden. |\n\
            | `tiles` | A map from a cell's name to a sprite, which is stretched to fill the cell. Cells with other names are drawn with their piece's own `tile`, or as blocks. |\n\n\
            In place of a sprite's name, a tile may be a map. Its `sprite` is the name, and its `colors` swaps colours as in `sprite`, \
            so that one picture serves for every colour. Its `join` is a second sprite, which is drawn over the cell once for each \
            neighbour of the same name. Draw it reaching to the right edge, and it is turned to reach the other three.",
    calls: &[
        Call {
            gives_nothing: true,
            example: "let f = field_from([\"....\", \"JJ.L\"]);\ndraw_field(f, 110, 20, 10);\n\
                      draw_field(f, 10, 20, 10, #{ style: \"flat\", first_row: 1 });\n\
                      draw_field(f, 10, 60, 12, #{ tiles: #{ L: \"heart\", J: #{ sprite: \"heart\", join: \"link\", colors: #{ r: \"blue\" } } } });",
            run: draw_field,
            ..declare!(draw_field(f: Field, x: Number, y: Number, size: Number, [options: Options]))
        },
        Call {
            gives_nothing: true,
            example: "let f = new_field(10, 20);\nlet p = f.new_piece(\"T\");\n\
                      draw_piece(f.dropped(p), 110, 20, 10, #{ ghost: true });\ndraw_piece(p, 110, 20, 10);",
            run: draw_piece,
            ..declare!(draw_piece(p: Piece, x: Number, y: Number, size: Number, [options: Options]))
        },
        Call {
            gives_nothing: true,
            example: "rect(230, 20, 50, 40, \"gray\");\ndraw_preview(\"I\", 232, 22, 46, 36, 10);",
            run: draw_preview,
            ..declare!(draw_preview(piece_name: PieceName, x: Number, y: Number, w: Number, h: Number, size: Number, [options: Options]))
        },
    ],
};

pub fn cell_color(name: &str, settings: &Settings, pieces: &PieceSet) -> Color {
    let color = pieces.get(name).map_or(name, |kind| &kind.color);
    settings.palette.get(color).or_else(|| settings.palette.get("gray")).unwrap_or(Color::GRAY)
}

fn draw_field(args: &mut Args) -> Result<Dynamic, Problem> {
    let (settings, assets, pieces) =
        (args.host.settings.borrow(), args.host.assets(), args.host.pieces());
    let (field, grid) =
        (args.field()?, Grid::read(args, (&settings, &assets), args.position(1)?, 3)?);
    let (names, rows) = field.numbered();
    let mut brushes: Vec<Option<Brush>> = names.iter().map(|_| None).collect();
    let tiled = pieces.with_removed().filter_map(|kind| Some((&kind.name, grid.own_tile(kind)?)));
    let own_tiles: NameMap<&Name, &Sprite> = tiled.collect();
    args.host
        .meter
        .spend(field::cell_count(&field) / 16 + 4 * (names.len() + own_tiles.len()) as u64);
    paint(args, |screen| {
        for (y, row) in (0..).zip(rows).filter(|&(y, _)| field.board().row(y) != 0) {
            for (x, &cell) in (0..).zip(row).filter(|(_, cell)| **cell != 0) {
                let name = &names[usize::from(cell)];
                let brush = brushes[usize::from(cell)]
                    .get_or_insert_with(|| grid.brush(args, cell_color(name, &settings, &pieces)));
                let own_tile = if own_tiles.is_empty() {
                    None
                } else {
                    own_tiles.get(field.origin(x, y)).copied()
                };
                let is_alike = |(x, y)| field.board().inside(x, y) && field.get(x, y) == name;
                grid.draw(screen, (x, y), name, (brush, own_tile), is_alike);
            }
        }
    })
}

fn draw_piece(args: &mut Args) -> Result<Dynamic, Problem> {
    let (settings, assets) = (args.host.settings.borrow(), args.host.assets());
    let (piece, (kind, pose)) = (args.at(0).get::<Piece>()?, args.piece(0)?);
    let grid = Grid::read(args, (&settings, &assets), args.position(1)?, 3)?;
    grid.draw_piece(args, &kind, pose, piece.paint.as_deref())
}

fn draw_preview(args: &mut Args) -> Result<Dynamic, Problem> {
    let (settings, piece) = (args.host.settings.borrow(), args.at(0).value.read_lock::<Piece>());
    let (kind, assets) = (args.piece_or_name(args.at(0))?, args.host.assets());
    let ([x, y], [w, h]) = (args.position(1)?, args.numbers(3)?);
    let (shape, mut grid) = (&kind.shapes[0], Grid::read(args, (&settings, &assets), [x, y], 5)?);
    let (across, down) = (i64::from(shape.width()), i64::from(shape.height()));
    grid.size = grid.size.min(w / across).min(h / down).max(1);
    grid.corner = [x + (w - across * grid.size) / 2, y + (h - down * grid.size) / 2];
    let in_the_corner = Pose { x: -shape.min.0, y: -shape.min.1, rotation: 0 };
    let colors = piece.as_ref().and_then(|piece| piece.paint.as_deref());
    grid.draw_piece(args, &kind, in_the_corner, colors)
}

/// Where and how cells are drawn.
struct Grid<'a> {
    corner: [i64; 2],
    size: i64,
    style: BlockStyle,
    color: Option<Color>,
    first_row: Option<i64>,
    tiles: Option<Tiles<'a>>,
    pictures: Pictures<'a>,
}

impl<'a> Grid<'a> {
    /// Value `size_at` is the size of a cell, and the options follow it.
    fn read(
        args: &Args,
        pictures: Pictures<'a>,
        corner: [i64; 2],
        size_at: usize,
    ) -> Result<Self, Problem> {
        let size = args.at(size_at).whole()?.clamp(0, MAX_CELL_SIZE);
        let style = BlockStyle::default();
        let mut grid =
            Self { corner, size, style, color: None, first_row: None, tiles: None, pictures };
        let mut ghost = false;
        let known = ["style", "first_row", "ghost", "color", "tiles"];
        args.options(size_at + 1, &known, |name, value| {
            match name {
                "style" => grid.style = value.choice(&BlockStyle::NAMED)?,
                "first_row" => grid.first_row = Some(value.within(-MAX_CELL_SIZE..=MAX_CELL_SIZE)?),
                "ghost" => ghost = value.flag()?,
                "color" => grid.color = Some(args.color(value)?),
                // A map is read in the order of its keys, so `color` is known by now.
                _ => grid.tiles = Some(Tiles::read(args, pictures, value, grid.color)?),
            }
            Ok(())
        })?;
        Ok(if ghost { Self { style: BlockStyle::Outline, tiles: None, ..grid } } else { grid })
    }

    /// A shadow, or a piece in one colour, is drawn as blocks.
    fn own_tile(&self, kind: &PieceKind) -> Option<&'a Sprite> {
        let tile = kind
            .tile
            .as_ref()
            .filter(|_| self.color.is_none() && self.style != BlockStyle::Outline)?;
        self.pictures.1.sprite(&tile.sprite, tile.file.as_ref(), self.pictures.0).ok()
    }

    fn brush(&self, args: &Args, color: Color) -> Brush {
        args.host.brushes.borrow_mut().get(self.style, self.size, self.color.unwrap_or(color))
    }

    fn draw_piece(
        &self,
        args: &Args,
        kind: &PieceKind,
        pose: Pose,
        colors: Option<&[Name]>,
    ) -> Result<Dynamic, Problem> {
        let (settings, pieces) = (args.host.settings.borrow(), args.host.pieces());
        let colors = kind.cell_colors(pose.rotation, colors);
        let name_of = |index: usize| colors.as_ref().map_or(&kind.name, |colors| &colors[index]);
        let brush_for = |name: &Name| self.brush(args, cell_color(name, &settings, &pieces));
        let (mut brush, own_tile) = (brush_for(name_of(0)), self.own_tile(kind));
        paint(args, |screen| {
            for (index, cell) in kind.cells(pose).enumerate() {
                let name = name_of(index);
                if colors.is_some() && index > 0 && name != name_of(index - 1) {
                    brush = brush_for(name);
                }
                let is_alike = |other| {
                    kind.cells(pose).position(|cell| cell == other).map(name_of) == Some(name)
                };
                self.draw(screen, cell, name, (&brush, own_tile), is_alike);
            }
        })
    }

    /// `is_alike` says whether another cell has this one's name.
    fn draw(
        &self,
        screen: &mut Canvas,
        (x, y): Point,
        name: &str,
        (brush, own_tile): (&Brush, Option<&Sprite>),
        is_alike: impl Fn(Point) -> bool,
    ) {
        if self.first_row.is_some_and(|first| i64::from(y) < first) {
            return;
        }
        let left = self.corner[0] + i64::from(x) * self.size;
        let top = self.corner[1] + (i64::from(y) - self.first_row.unwrap_or(0)) * self.size;
        match (self.tiles.as_ref().and_then(|tiles| tiles.get(name)), own_tile) {
            (Some(tile), _) => {
                tile.draw(screen, (left, top), self.size, |dx, dy| is_alike((x + dx, y + dy)))
            }
            (None, Some(sprite)) => sprite.stretch(screen, (left, top), (self.size, self.size)),
            (None, None) => brush.draw(screen, left, top),
        }
    }
}
