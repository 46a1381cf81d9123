//! Where a piece can go, how it gets there, and where the bot would put it.

use super::args::{Args, list};
use super::call::{Area, Call, declare};
use super::field::{cell_count, kick_work};
use crate::blocks::path::{poses_to_search, shortest_path};
use crate::blocks::planner::{self, FULL_STRENGTH, LINES_FOLLOWED};
use crate::blocks::{Field, PieceKind, Pose, bot, placements_in_color};
use crate::messages::Problem;
use crate::script::objects::Piece;
use rhai::{Array, Dynamic};

pub static AREA: Area = Area {
    title: "Searches and the bot",
    intro: "A piece moves left, right and down, and makes kicked turns both ways. Where its cells have colours of their own, \
            the same cells in other colours count as another place.",
    calls: &[
        Call {
            example: "let f = new_field(10, 20);\nprint(f.placements(f.new_piece(\"O\")).len());   // 9",
            run: placements,
            ..declare!(f.placements(p: Piece))
        },
        Call {
            example: "let f = new_field(10, 20);\nlet p = f.new_piece(\"T\");\n\
                      print(f.path(p, p.rotated(-1).moved(1, 1)));   // [\"turn_back\", \"right\", \"down\"]",
            run: path,
            ..declare!(f.path(p: Piece, goal: Piece))
        },
        Call {
            example: "let f = field_from([\"....\", \"....\", \"X..X\", \"X..X\"]);\n\
                      f.lock(f.best_placement(f.new_piece(\"O\")));\nprint(f.full_rows());   // [2, 3]",
            run: |args| {
                let (field, piece, (kind, pose)) =
                    (args.field()?, args.at(1).get::<Piece>()?, args.piece(1)?);
                args.host.meter.spend(choice_work(&field, &kind));
                let best = bot::best_placement(field.board(), &kind, pose);
                Ok(Dynamic::from(piece.at(best.unwrap_or(pose))))
            },
            ..declare!(f.best_placement(p: Piece))
        },
        Call {
            example: "let f = new_field(10, 20);\nlet bag = new_bag();\nlet p = f.new_piece(bag.next());\n\
                      let goal = f.best_placement(p, #{ next: bag.peek(2), strength: 80 });\nprint(goal in f.placements(p));   // true",
            run: plan,
            ..declare!(f.best_placement(p: Piece, options: Options))
        },
    ],
};

fn placements(args: &mut Args) -> Result<Dynamic, Problem> {
    let (field, piece, (kind, pose)) = (args.field()?, args.at(1).get::<Piece>()?, args.piece(1)?);
    let poses = placements_in_color(field.board(), &kind, pose, piece.paint.as_deref());
    args.host.meter.spend(search_work(&field, &kind) + 10 * poses.len() as u64);
    let placed = |pose| args.host.meter.reserve(0).map(|()| Dynamic::from(piece.at(pose)));
    poses.into_iter().map(placed).collect::<Result<Array, _>>().map(Dynamic::from)
}

fn path(args: &mut Args) -> Result<Dynamic, Problem> {
    let (field, (kind, start), (goal_kind, goal)) = (args.field()?, args.piece(1)?, args.piece(2)?);
    let (piece, wanted) = (args.at(1).get::<Piece>()?, args.at(2).get::<Piece>()?);
    args.afford(poses_to_search(field.board(), start) * (8 + kick_work(&kind)) / 8)?;

    let wanted_colors = goal_kind.cell_colors(goal.rotation, wanted.paint.as_deref());
    let has_the_colors: [bool; 4] = std::array::from_fn(|rotation| {
        let colors = kind.cell_colors(rotation, piece.paint.as_deref());
        colors.is_none() || wanted_colors.is_none() || colors == wanted_colors
    });
    let is_goal =
        |pose: Pose| has_the_colors[pose.rotation] && kind.cells(pose).eq(goal_kind.cells(goal));
    let moves = shortest_path(field.board(), &kind, start, is_goal);
    Ok(moves.map_or(Dynamic::UNIT, |moves| list(moves.into_iter().map(|step| step.name()))))
}

fn plan(args: &mut Args) -> Result<Dynamic, Problem> {
    let (field, piece, (kind, pose)) = (args.field()?, args.at(1).get::<Piece>()?, args.piece(1)?);
    let (mut next, mut strength) = (Vec::new(), FULL_STRENGTH);
    args.afford(choice_work(&field, &kind))?;
    args.options(2, &["next", "strength"], |name, value| match name {
        "next" => value.each(|coming| {
            let kind = args.piece_or_name(coming)?;
            args.afford(LINES_FOLLOWED as u64 * choice_work(&field, &kind))?;
            next.push(kind);
            Ok(())
        }),
        _ => value.within(0..=FULL_STRENGTH).map(|given| strength = given),
    })?;
    let next: Vec<&PieceKind> = next.iter().map(|kind| &**kind).collect();
    let best = planner::plan(field.board(), &kind, pose, &next, strength);
    Ok(Dynamic::from(piece.at(best.unwrap_or(pose))))
}

fn search_work(field: &Field, kind: &PieceKind) -> u64 {
    (field.board().height() as u64 + 16) * (kick_work(kind) + 4)
}

fn choice_work(field: &Field, kind: &PieceKind) -> u64 {
    search_work(field, kind) + 2 * cell_count(field)
}
