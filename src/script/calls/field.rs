//! Making, reading and changing fields.

use super::args::{Arg, Args, list};
use super::call::{Area, Call, Effect, declare};
use crate::blocks::{Field, PieceKind};
use crate::messages::{Problem, api as say};
use crate::script::objects::{Piece, SharedField};
use rhai::{Dynamic, ImmutableString};
use std::collections::HashMap;
use std::rc::Rc;

const MAX_CELL_NAME: usize = 100;

impl Args<'_, '_> {
    pub(super) fn field(&self) -> Result<SharedField, Problem> {
        let field = self.at(0).get::<SharedField>()?.clone();
        self.host.meter.spend(field.board().height() as u64 / 8);
        Ok(field)
    }
}

pub static AREA: Area = Area {
    title: "Field",
    intro: "A field is a value: `let b = a` copies it, and fields compare and print by content. x grows right and \
            y grows down, from 0. A cell holds the name of a piece or a colour; any other name draws gray, and `\"\"` is empty.",
    calls: &[
        Call {
            example: "print(new_field(3, 2).rows());   // [\"...\", \"...\"]",
            run: |args| made(args, Field::new(args.at(0).whole()?, args.at(1).whole()?)?),
            ..declare!(new_field(w: Number, h: Number))
        },
        Call {
            example: "let f = field_from([\"...\", \"TT.\"]);\nprint(f.get(0, 1));   // T",
            run: |args| made(args, Field::from_rows(&args.at(0).texts()?)?),
            ..declare!(field_from(rows: List))
        },
        Call {
            example: "let f = field_from([\"rb.\"], #{ r: \"red\", b: \"blue\" });\nprint(f.get(1, 0));   // blue",
            run: |args| {
                let (rows, legend) = (args.at(0).texts()?, legend(args, 1)?);
                made(
                    args,
                    Field::from_letters(&rows, |letter| {
                        legend.get(&letter).map(|name| name.as_str())
                    })?,
                )
            },
            ..declare!(field_from(rows: List, legend: Map))
        },
        Call {
            example: "let f = new_field(3, 1);\nf.set(1, 0, \"red\");\nprint(f.rows());   // [\".r.\"]",
            run: |args| {
                let field = args.field()?;
                args.host.meter.spend(cell_count(&field) / 2);
                Ok(list(field.rows()))
            },
            ..declare!(f.rows())
        },
        Call {
            example: "print(new_field(10, 20).width);   // 10",
            run: |args| Ok(i64::from(args.field()?.board().width()).into()),
            ..declare!(f.width)
        },
        Call {
            example: "print(new_field(10, 20).height);   // 20",
            run: |args| Ok(i64::from(args.field()?.board().height()).into()),
            ..declare!(f.height)
        },
        Call {
            example: "print(field_from([\".S\"]).get(0, 0) == \"\");   // true",
            run: |args| {
                let (x, y) = cell(args, 1)?;
                Ok((**args.field()?.get(x, y)).into())
            },
            ..declare!(f.get(x: Number, y: Number))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let f = field_from([\"SS\"]);\nf.set(0, 0, \"\");\nprint(f);   // .S",
            run: |args| {
                let ((x, y), name) = (cell(args, 1)?, cell_name(args.at(3))?);
                change(args, |field| field.set(x, y, &name)).map(Dynamic::from)
            },
            ..declare!(f.set(x: Number, y: Number, name: Text))
        },
        Call {
            example: "print(new_field(10, 20).inside(10, 0));   // false",
            run: |args| {
                Ok(args.field()?.board().inside(anywhere(args, 1)?, anywhere(args, 2)?).into())
            },
            ..declare!(f.inside(x: Number, y: Number))
        },
        Call {
            example: "let f = new_field(10, 20);\nprint([f.blocked(-1, 0), f.blocked(0, -1), f.blocked(0, 20)]);   // [true, false, true]",
            run: |args| {
                Ok(args.field()?.board().blocked(anywhere(args, 1)?, anywhere(args, 2)?).into())
            },
            ..declare!(f.blocked(x: Number, y: Number))
        },
        Call {
            example: "print(new_field(10, 20).new_piece(\"T\"));   // T at 3, 0, rotation 0",
            run: |args| {
                let (field, kind) = (args.field()?, args.piece_named(1)?);
                let (needed, width) = (kind.shapes[0].width(), field.board().width());
                if needed > width {
                    return Err(say::piece_too_wide(&kind.name, needed, width));
                }
                Ok(Dynamic::from(Piece::new(&kind, field.board().spawn(&kind))))
            },
            ..declare!(f.new_piece(piece_name: PieceName))
        },
        Call {
            example: "let f = new_field(10, 20);\nprint(f.collides(piece(\"T\").moved(-1, 0)));   // true",
            run: |args| {
                let (kind, pose) = args.piece(1)?;
                Ok(args.field()?.board().collides(&kind, pose).into())
            },
            ..declare!(f.collides(p: Piece))
        },
        Call {
            effect: Effect::MakesCopy,
            example: "let f = new_field(10, 20);\nlet at_wall = piece(\"T\").rotated(1).moved(-1, 5);\nprint(f.kicked(at_wall, 1));   // T at 0, 5, rotation 2",
            run: |args| {
                let (piece, (kind, pose)) = (args.at(1).get::<Piece>()?, args.piece(1)?);
                args.host.meter.spend(kick_work(&kind));
                let kicked = args.field()?.board().kicked(&kind, pose, args.at(2).whole()?);
                let (pose, kick) = kicked.map_or((pose, None), |(pose, kick)| (pose, Some(kick)));
                Ok(Dynamic::from(Piece { kick, ..piece.at(pose) }))
            },
            ..declare!(f.kicked(p: Piece, turns: Number))
        },
        Call {
            effect: Effect::MakesCopy,
            example: "let f = new_field(10, 20);\nprint(f.dropped(f.new_piece(\"T\")).y);   // 18",
            run: |args| {
                let (piece, (kind, pose)) = (args.at(1).get::<Piece>()?, args.piece(1)?);
                let landed = args.field()?.board().dropped(&kind, pose);
                Ok(Dynamic::from(if landed == pose { piece.clone() } else { piece.at(landed) }))
            },
            ..declare!(f.dropped(p: Piece))
        },
        Call {
            effect: Effect::ChangesReceiver,
            example: "let f = new_field(4, 2);\nf.lock(piece(\"T\"));\nprint(f.rows());   // [\".T..\", \"TTT.\"]",
            run: |args| {
                let (kind, pose) = args.piece(1)?;
                let paint = args.at(1).get::<Piece>()?.paint.clone();
                change(args, |field| field.lock(&kind, pose, paint.as_deref())).map(Dynamic::from)
            },
            ..declare!(f.lock(p: Piece))
        },
        Call {
            example: "print(field_from([\"X.X\"]).row_count(0));   // 2",
            run: |args| match args.at(1).whole()? {
                ..0 => Ok(Dynamic::ZERO),
                _ => Ok(i64::from(args.field()?.board().row(row(args)?).count_ones()).into()),
            },
            ..declare!(f.row_count(y: Number))
        },
        Call {
            example: "print(field_from([\"XX\", \"X.\", \"XX\"]).full_rows());   // [0, 2]",
            run: |args| Ok(list(args.field()?.board().full_rows().map(i64::from))),
            ..declare!(f.full_rows())
        },
        Call {
            example: "print(new_field(10, 20).is_empty());   // true",
            run: |args| Ok(args.field()?.board().is_empty().into()),
            ..declare!(f.is_empty())
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let f = field_from([\"A.\", \".B\"]);\nf.clear_row(1);\nprint(f.rows());   // [\"..\", \"A.\"]",
            run: |args| {
                let y = row(args)?;
                change(args, |field| field.clear_row(y)).map(Dynamic::from)
            },
            ..declare!(f.clear_row(y: Number))
        },
        Call {
            effect: Effect::ChangesReceiver,
            example: "let f = field_from([\"A.\", \"BB\"]);\nprint(f.clear_full_rows());   // 1",
            run: |args| change(args, |field| field.clear_full_rows() as i64).map(Dynamic::from),
            ..declare!(f.clear_full_rows())
        },
    ],
};

pub(super) fn made(args: &Args, field: Field) -> Result<Dynamic, Problem> {
    args.host.meter.spend(cell_count(&field) / 8);
    Ok(Dynamic::from(SharedField::new(field)))
}

pub(super) fn change<T>(
    args: &mut Args,
    change: impl FnOnce(&mut Field) -> T,
) -> Result<T, Problem> {
    let meter = &args.host.meter;
    let mut field = args.receiver_mut::<SharedField>()?;
    meter.spend(cell_count(&field) / 256);
    Ok(change(Rc::make_mut(&mut field)))
}

pub(super) fn cell_name(arg: Arg) -> Result<ImmutableString, Problem> {
    match arg.text()? {
        name if name.len() <= MAX_CELL_NAME => Ok(name),
        name => Err(crate::messages::cart::bad_piece_name(name, MAX_CELL_NAME)),
    }
}

/// The names that value `index` gives to letters. There are none if it is left out.
pub(super) fn legend(args: &Args, index: usize) -> Result<HashMap<char, ImmutableString>, Problem> {
    let mut names = HashMap::new();
    if let Some(legend) = args.optional(index) {
        args.entries(legend, |key, name| {
            names.insert(key.parse().map_err(|_| say::legend_key(key))?, cell_name(name)?);
            Ok(())
        })?;
    }
    Ok(names)
}

pub(super) fn anywhere(args: &Args, index: usize) -> Result<i32, Problem> {
    Ok(args.at(index).whole()?.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

/// The x and y from value `first` on, which must be inside the field.
pub(super) fn cell(args: &Args, first: usize) -> Result<(i32, i32), Problem> {
    let (field, x, y) = (args.field()?, anywhere(args, first)?, anywhere(args, first + 1)?);
    let (width, height) = (field.board().width(), field.board().height());
    match field.board().inside(x, y) {
        true => Ok((x, y)),
        false => Err(say::outside_field(
            args.at(first).whole()?,
            args.at(first + 1).whole()?,
            width,
            height,
            width - 1,
            height - 1,
        )),
    }
}

fn row(args: &Args) -> Result<i32, Problem> {
    let (y, height) = (args.at(1).whole()?, args.field()?.board().height());
    if (0..height.into()).contains(&y) {
        Ok(y as i32)
    } else {
        Err(say::outside_rows(y, height, height - 1))
    }
}

pub(super) fn cell_count(field: &Field) -> u64 {
    (field.board().width() * field.board().height()) as u64
}

pub(super) fn kick_work(kind: &PieceKind) -> u64 {
    kind.kicks[0][1].len() as u64
}
