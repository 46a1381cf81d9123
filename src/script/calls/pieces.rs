//! Defining, reading and changing pieces.

use super::args::{Arg, Args, list, point};
use super::call::{Area, Call, Effect, declare};
use crate::blocks::{MAX_POLYOMINO_CELLS, Name, PieceKind, Pose, polyominoes};
use crate::cart::scripted;
use crate::messages::{Problem, api as say};
use crate::script::objects::Piece;
use rhai::{Dynamic, Map};
use std::rc::Rc;
use std::sync::Arc;

/// How far from the field a piece may stand.
const FAR: i64 = 1_000_000;

impl Args<'_, '_> {
    /// The definition and pose of a piece value.
    pub(super) fn piece(&self, index: usize) -> Result<(Arc<PieceKind>, Pose), Problem> {
        let piece = self.at(index).get::<Piece>()?;
        Ok((self.host.state.borrow().pieces.find(&piece.name)?.clone(), piece.pose))
    }

    /// The definition that a piece's name stands for.
    pub(super) fn piece_named(&self, index: usize) -> Result<Arc<PieceKind>, Problem> {
        self.host.state.borrow().pieces.find(&self.at(index).text()?).cloned()
    }

    /// The definition of a piece, or of a piece's name.
    pub(super) fn piece_or_name(&self, arg: Arg) -> Result<Arc<PieceKind>, Problem> {
        let pieces = &self.host.state.borrow().pieces;
        match arg.value.read_lock::<Piece>() {
            Some(piece) => pieces.find(&piece.name).cloned(),
            None => pieces.find(&arg.text()?).cloned(),
        }
    }
}

pub static AREA: Area = Area {
    title: "Pieces",
    intro: "A piece is a value: `let b = a` copies it, and two pieces are equal when their name, position, \
            rotation, data and painted colours are. Its shape and colour are looked up by its name at each use.",
    calls: &[
        Call {
            gives_nothing: true,
            example: "define_piece(\"U\", #{ shape: [\"X.X\", \"XXX\"], color: \"pink\" });\nprint(piece(\"U\").cells().len());   // 5",
            run: define_piece,
            ..declare!(define_piece(name: NewPieceName, description: Map))
        },
        Call {
            gives_nothing: true,
            example: "remove_piece(\"S\");\nprint(\"S\" in piece_names());   // false",
            run: |args| {
                let name = args.piece_named(0)?.name.clone();
                args.host.meter.spend(args.host.pieces().iter().len() as u64);
                Rc::make_mut(&mut args.host.state.borrow_mut().pieces).remove(&name);
                Ok(Dynamic::UNIT)
            },
            ..declare!(remove_piece(piece_name: PieceName))
        },
        Call {
            example: "print(piece_names());   // [\"I\", \"O\", \"T\", \"S\", \"Z\", \"J\", \"L\"]",
            run: |args| {
                let pieces = args.host.pieces();
                args.host.meter.spend(pieces.iter().len() as u64);
                Ok(list(pieces.iter().map(|kind| &*kind.name)))
            },
            ..declare!(piece_names())
        },
        Call {
            example: "print(polyominoes(3));   // [[\"XXX\"], [\".X\", \"XX\"]]\nprint(polyominoes(5).len());   // 18",
            run: |args| {
                let shapes =
                    polyominoes(args.at(0).within(1..=MAX_POLYOMINO_CELLS as i64)? as usize);
                args.host.meter.spend(10 * shapes.len() as u64);
                Ok(list(shapes.iter().map(list)))
            },
            ..declare!(polyominoes(n: Number))
        },
        Call {
            example: "print(piece(\"T\"));   // T at 0, 0, rotation 0",
            run: |args| Ok(Dynamic::from(Piece::new(&*args.piece_named(0)?, Pose::default()))),
            ..declare!(piece(piece_name: PieceName))
        },
        Call {
            example: "print(piece(\"T\").name);   // T",
            run: |args| Ok((*args.at(0).get::<Piece>()?.name).into()),
            ..declare!(p.name)
        },
        Call {
            example: "let p = piece(\"T\");\np.name = \"I\";\nprint(p.size);   // 4",
            run: |args| {
                let name = args.piece_named(1)?.name.clone();
                let mut piece = args.receiver_mut::<Piece>()?;
                if piece.name != name {
                    (piece.name, piece.paint) = (name, None);
                }
                Ok(Dynamic::UNIT)
            },
            ..declare!(p.name = piece_name: PieceName)
        },
        Call {
            example: "print(new_field(10, 20).new_piece(\"O\").x);   // 4",
            run: |args| Ok(i64::from(args.at(0).get::<Piece>()?.pose.x).into()),
            ..declare!(p.x)
        },
        Call {
            example: "let p = piece(\"T\");\np.x += 3;\nprint(p.x);   // 3",
            run: |args| set_pose(args, |pose, x| Pose { x, ..pose }),
            ..declare!(p.x = x: Number)
        },
        Call {
            example: "print(new_field(10, 20).new_piece(\"I\").y);   // -1",
            run: |args| Ok(i64::from(args.at(0).get::<Piece>()?.pose.y).into()),
            ..declare!(p.y)
        },
        Call {
            example: "let p = piece(\"T\");\np.y = 5;\nprint(p.y);   // 5",
            run: |args| set_pose(args, |pose, y| Pose { y, ..pose }),
            ..declare!(p.y = y: Number)
        },
        Call {
            example: "print(piece(\"T\").rotated(-1).rotation);   // 3",
            run: |args| Ok((args.at(0).get::<Piece>()?.pose.rotation as i64).into()),
            ..declare!(p.rotation)
        },
        Call {
            example: "let p = piece(\"T\");\np.rotation = 5;\nprint(p.rotation);   // 1",
            run: |args| {
                let rotation = args.at(1).whole()?.rem_euclid(4) as usize;
                change_pose(args, |pose| Pose { rotation, ..pose })
            },
            ..declare!(p.rotation = turns: Number)
        },
        Call {
            example: "define_piece(\"bomb\", #{ shape: [\"X\"], data: #{ explodes: true } });\nprint(\"explodes\" in piece(\"bomb\").data);   // true",
            run: |args| Ok(args.at(0).get::<Piece>()?.data.clone().into()),
            ..declare!(p.data)
        },
        Call {
            example: "let p = piece(\"T\");\np.data.age = 1;\nprint(p.moved(0, 1).data.age);   // 1",
            run: |args| {
                let data = args.at(1).get::<Map>()?.clone();
                args.receiver_mut::<Piece>()?.data = data;
                Ok(Dynamic::UNIT)
            },
            ..declare!(p.data = map: Map)
        },
        Call {
            example: "print(piece(\"T\").color);   // purple",
            run: |args| Ok(args.piece(0)?.0.color.clone().into()),
            ..declare!(p.color)
        },
        Call {
            example: "print(piece(\"T\").size);   // 3",
            run: |args| Ok(i64::from(args.piece(0)?.0.shapes[0].size).into()),
            ..declare!(p.size)
        },
        Call {
            example: "define_piece(\"cup\", #{ shape: [\"X.X\", \"XXX\"], by: \"me\" });\nprint(piece(\"cup\").by);   // me",
            run: |args| Ok(args.piece(0)?.0.by.as_str().into()),
            ..declare!(p.by)
        },
        Call {
            example: "print(piece(\"T\").file == \"\");   // true",
            run: |args| Ok(args.piece(0)?.0.file.as_deref().unwrap_or("").into()),
            ..declare!(p.file)
        },
        Call {
            example: "print(piece(\"T\").copies);   // 1",
            run: |args| Ok((args.piece(0)?.0.copies as i64).into()),
            ..declare!(p.copies)
        },
        Call {
            example: "let f = new_field(10, 20);\nprint(f.kicked(f.new_piece(\"T\"), 1).kick);   // 0",
            run: |args| Ok(args.at(0).get::<Piece>()?.kick.map_or(-1, |kick| kick as i64).into()),
            ..declare!(p.kick)
        },
        Call {
            example: "print(piece(\"T\").cells()[0]);   // #{\"x\": 1, \"y\": 0}",
            run: cells,
            ..declare!(p.cells())
        },
        Call {
            effect: Effect::MakesCopy,
            example: "define_piece(\"pair\", #{ shape: [\"XX\"] });\nlet p = piece(\"pair\").painted([\"red\", \"blue\"]);\nprint(p.rotated(2).cells()[0].color);   // blue",
            run: painted,
            ..declare!(p.painted(colors: List))
        },
        Call {
            effect: Effect::MakesCopy,
            example: "print(piece(\"T\").moved(2, 1));   // T at 2, 1, rotation 0",
            run: |args| {
                let piece = args.at(0).get::<Piece>()?;
                let step = |index, from: i32| {
                    args.at(index).within(-FAR - i64::from(from)..=FAR - i64::from(from))
                };
                let (dx, dy) = (step(1, piece.pose.x)?, step(2, piece.pose.y)?);
                Ok(Dynamic::from(piece.at(piece.pose.moved(dx as i32, dy as i32))))
            },
            ..declare!(p.moved(dx: Number, dy: Number))
        },
        Call {
            effect: Effect::MakesCopy,
            example: "print(piece(\"T\").rotated(1));   // T at 0, 0, rotation 1",
            run: |args| {
                let piece = args.at(0).get::<Piece>()?;
                Ok(Dynamic::from(piece.at(piece.pose.rotated(args.at(1).whole()?))))
            },
            ..declare!(p.rotated(turns: Number))
        },
    ],
};

fn define_piece(args: &mut Args) -> Result<Dynamic, Problem> {
    drop(args.at(1).get::<Map>()?);
    let (description, settings) = (args.description(1)?, args.host.settings.borrow());
    let name = args.at(0).text()?;
    let kind =
        scripted::piece((&name, args.file.as_ref()), &description, &settings, &args.host.pieces())?;
    let (name, state) = (kind.name.clone(), &mut *args.host.state.borrow_mut());
    Rc::make_mut(&mut state.pieces).define(kind)?;
    Rc::make_mut(&mut state.piece_overrides).add(
        (name, args.file.clone()),
        description,
        &state.pieces,
    );
    Ok(Dynamic::UNIT)
}

fn cells(args: &mut Args) -> Result<Dynamic, Problem> {
    let (piece, (kind, pose)) = (args.at(0).get::<Piece>()?, args.piece(0)?);
    args.host.meter.spend(5 * kind.shapes[pose.rotation].cells.len() as u64);
    let mut cells: Vec<Dynamic> = kind.cells(pose).map(point).collect();
    let colors = kind.cell_colors(pose.rotation, piece.paint.as_deref());
    for (cell, color) in cells.iter_mut().zip(colors.unwrap_or_default()) {
        if let Ok(mut cell) = cell.as_map_mut() {
            cell.insert("color".into(), (*color).into());
        }
    }
    Ok(cells.into())
}

fn painted(args: &mut Args) -> Result<Dynamic, Problem> {
    let (piece, (kind, _)) = (args.at(0).get::<Piece>()?, args.piece(0)?);
    let (colors, needed) = (args.at(1).texts()?, kind.shapes[0].cells.len());
    if colors.len() != needed {
        return Err(say::paint_count(&*kind.name, needed, colors.len()));
    }
    let (settings, pieces) = (args.host.settings.borrow(), args.host.pieces());
    for color in colors.iter().filter(|color| pieces.get(color).is_none()) {
        settings.palette.find(color)?;
    }
    args.host.meter.spend(2 * needed as u64);
    let paint = colors.iter().map(|color| Name::from(color.as_str())).collect();
    Ok(Dynamic::from(Piece { paint: Some(paint), ..piece.clone() }))
}

fn set_pose(args: &mut Args, set: fn(Pose, i32) -> Pose) -> Result<Dynamic, Problem> {
    let number = args.at(1).within(-FAR..=FAR)? as i32;
    change_pose(args, |pose| set(pose, number))
}

fn change_pose(args: &mut Args, change: impl Fn(Pose) -> Pose) -> Result<Dynamic, Problem> {
    let mut piece = args.receiver_mut::<Piece>()?;
    let pose = change(piece.pose);
    if pose != piece.pose {
        (piece.pose, piece.kick) = (pose, None);
    }
    Ok(Dynamic::UNIT)
}
