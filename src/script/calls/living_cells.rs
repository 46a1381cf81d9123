//! The piece that a settled cell came from, and the data that it carries.

use super::args::{Arg, Args, list, point};
use super::call::{Area, Call, Effect, declare};
use super::field::{anywhere, cell, cell_count, cell_name, change, made};
use crate::blocks::{Data, Field, Life, Point};
use crate::messages::{Problem, api as say};
use crate::script::values::{from_data, map_from_data, to_data};
use rhai::{Array, Dynamic, Map};
use serde_json::{Value, json};

pub static AREA: Area = Area {
    title: "Living cells",
    intro: "A settled cell knows the piece that it came from, and has a map of its own. Both move with the cell through every \
            clear, `settle`, `push_row` and `swap_cells`, and `f.set` removes them. A cell that has a piece's name counts as \
            that piece's. The map holds numbers, text, true and false, arrays and maps.",
    calls: &[
        Call {
            example: "define_piece(\"fuse\", #{ shape: [\"X\"], cell_data: #{ left: 3 } });\nlet f = new_field(2, 2);\nf.lock(piece(\"fuse\"));\n\
                      print(f.cell_data(0, 0).left);   // 3",
            run: |args| {
                let field = args.field()?;
                let data = inside(args, &field)?.and_then(|(x, y)| field.data(x, y));
                args.host.meter.spend(data.map_or(0, work));
                Ok(data.map(map_from_data).unwrap_or_default().into())
            },
            ..declare!(f.cell_data(x: Number, y: Number))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let f = field_from([\"T\", \".\"]);\nf.set_cell_data(0, 0, #{ age: 1 });\nf.settle();\nprint(f.cell_data(0, 1).age);   // 1",
            run: |args| {
                let ((x, y), data) = (cell(args, 1)?, data(args, args.at(3))?);
                if !args.field()?.board().blocked(x, y) {
                    return Err(say::data_for_no_cell(x, y));
                }
                change(args, |field| field.set_data(x, y, data)).map(Dynamic::from)
            },
            ..declare!(f.set_cell_data(x: Number, y: Number, map: Map))
        },
        Call {
            example: "let f = new_field(4, 2);\nf.lock(piece(\"O\").painted([\"red\", \"red\", \"blue\", \"blue\"]));\n\
                      print([f.get(0, 0), f.piece_at(0, 0)]);   // [\"red\", \"O\"]",
            run: |args| {
                let (field, pieces) = (args.field()?, args.host.pieces());
                let kind = inside(args, &field)?.and_then(|(x, y)| pieces.get(field.origin(x, y)));
                Ok(kind.map_or("", |kind| &kind.name).into())
            },
            ..declare!(f.piece_at(x: Number, y: Number))
        },
        Call {
            example: "print(field_from([\".T\", \"OT\"]).cells_of(\"T\").map(|cell| cell.y));   // [0, 1]",
            run: |args| {
                let (field, name) = (args.field()?, args.at(1).text()?);
                let is_a_piece = args.host.pieces().get(&name).is_some();
                let cells: Vec<Point> = field.cells_of(&name).take_while(|_| is_a_piece).collect();
                args.host.meter.spend(cell_count(&field) / 16);
                args.afford_points(cells.len())?;
                Ok(list(cells.into_iter().map(point)))
            },
            ..declare!(f.cells_of(piece_name: PieceName))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let f = new_field(2, 1);\nf.set_piece(1, 0, \"T\");\nprint(f.piece_at(1, 0));   // T",
            run: |args| {
                let ((x, y), kind) = (cell(args, 1)?, args.piece_named(3)?);
                change(args, |field| field.set_piece(x, y, &kind)).map(Dynamic::from)
            },
            ..declare!(f.set_piece(x: Number, y: Number, piece_name: PieceName))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "define_piece(\"F\", #{ shape: [\"X\"], cell_data: #{ left: 3 } });\nlet f = field_from([\"F\"]);\n\
                      f.give_cell_data(\"F\");\nprint(f.cell_data(0, 0).left);   // 3",
            run: |args| {
                let kind = args.piece_named(1)?;
                args.host.meter.spend(cell_count(&*args.field()?) / 16);
                if args.field()?.lacks_data(&kind) {
                    change(args, |field| field.give_data(&kind))?;
                }
                Ok(Dynamic::UNIT)
            },
            ..declare!(f.give_cell_data(piece_name: PieceName))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let f = field_from([\"T.\"]);\nf.swap_cells(0, 0, 1, 0);\nprint(f);   // .T",
            run: |args| {
                let (one, other) = (cell(args, 1)?, cell(args, 3)?);
                change(args, |field| field.swap(one, other)).map(Dynamic::from)
            },
            ..declare!(f.swap_cells(x: Number, y: Number, x2: Number, y2: Number))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let f = field_from([\"T\", \".\"]);\nf.mark_cell(0, 0, true);\nf.settle();\nprint(f.take_marked_cell().y);   // 1",
            run: |args| {
                let (place, is_marked) = (inside(args, &*args.field()?)?, args.at(3).flag()?);
                change(args, |field| {
                    place.into_iter().for_each(|(x, y)| field.mark(x, y, is_marked))
                })
                .map(Dynamic::from)
            },
            ..declare!(f.mark_cell(x: Number, y: Number, on: Flag))
        },
        Call {
            effect: Effect::ChangesReceiver,
            example: "let f = field_from([\"T\"]);\nprint(f.take_marked_cell() == ());   // true",
            run: |args| {
                let Some((x, y)) = args.field()?.first_marked() else { return Ok(Dynamic::UNIT) };
                change(args, |field| field.mark(x, y, false)).map(|()| point((x, y)))
            },
            ..declare!(f.take_marked_cell())
        },
        Call {
            example: "let f = field_from([\"gG\"], #{ g: \"gold\", G: \"green\" });\nsave(\"well\", f.to_data());\n\
                      print(field_from_data(load(\"well\", ())) == f);   // true",
            run: to_plain_data,
            ..declare!(f.to_data())
        },
        Call {
            example: "print(field_from_data(#{ rows: [[\"red\", \"\"]] }));   // r.",
            run: from_plain_data,
            ..declare!(field_from_data(data: Map))
        },
    ],
};

/// The cell at the call's x and y, if the field has one there.
fn inside(args: &Args, field: &Field) -> Result<Option<Point>, Problem> {
    Ok(Some((anywhere(args, 1)?, anywhere(args, 2)?)).filter(|&(x, y)| field.board().inside(x, y)))
}

fn data(args: &Args, map: Arg) -> Result<Data, Problem> {
    drop(map.get::<Map>()?);
    let (data, size) = to_data(map.value, 1 << 20)?;
    args.afford(size as u64 / 4)?;
    Ok(if let Value::Object(data) = data { data } else { Data::new() })
}

fn work(data: &Data) -> u64 {
    fn size(value: &Value) -> u64 {
        1 + match value {
            Value::Array(items) => items.iter().map(size).sum(),
            Value::Object(map) => work(map),
            _ => 0,
        }
    }
    data.values().map(size).sum()
}

fn to_plain_data(args: &mut Args) -> Result<Dynamic, Problem> {
    let field = args.field()?;
    args.afford(cell_count(&field))?;
    let (names, rows) = field.numbered();
    let rows = rows.map(|row| list(row.iter().map(|&cell| &*names[usize::from(cell)])));
    let mut cells = Array::new();
    for (x, y) in field.places() {
        let Some(life) = field.life(x, y) else { continue };
        args.afford_points(2 + work(&life.data) as usize / 8)?;
        cells.push(from_data(
            &json!({ "x": x, "y": y, "piece": **field.origin(x, y), "data": *life.data }),
        ));
    }
    Ok(Map::from([("rows".into(), list(rows)), ("cells".into(), cells.into())]).into())
}

fn from_plain_data(args: &mut Args) -> Result<Dynamic, Problem> {
    let (given, missing) = (args.at(0), Dynamic::UNIT);
    let map = given.get::<Map>()?;
    let rows = given.holding(map.get("rows").unwrap_or(&missing)).called("rows");
    let rows: Vec<_> = rows
        .get::<Array>()?
        .iter()
        .map(|row| rows.holding(row).texts())
        .collect::<Result<_, _>>()?;
    let width = rows.first().map_or(0, Vec::len);
    let mut field = Field::new(width as i64, rows.len() as i64)?;
    for (y, row) in (0..).zip(rows) {
        if row.len() != width {
            return Err(say::ragged_field(y, row.len(), width));
        }
        for (x, name) in (0..).zip(row) {
            field.set(x, y, &cell_name(given.holding(&name.into()))?);
        }
    }
    let none = Dynamic::from(Array::new());
    for cell in
        given.holding(map.get("cells").unwrap_or(&none)).called("cells").get::<Array>()?.iter()
    {
        let cell = given.holding(cell).called("cells").get::<Map>()?;
        let part = |key| given.holding(cell.get(key).unwrap_or(&missing)).called(key);
        let x = part("x").within(0..=width as i64 - 1)? as i32;
        let y = part("y").within(0..=i64::from(field.board().height()) - 1)? as i32;
        let piece = Some(cell_name(part("piece"))?.as_str().into());
        field.set_life(
            x,
            y,
            Some(Life { piece, data: data(args, part("data"))?.into(), ..Life::default() }),
        );
    }
    made(args, field)
}
