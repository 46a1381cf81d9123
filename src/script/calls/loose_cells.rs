//! Groups, falling cells and garbage rows.

use super::args::{Args, list, point};
use super::call::{Area, Call, Effect, declare};
use super::field::{cell_count, change, legend};
use crate::messages::{Problem, api as say};
use rhai::Dynamic;

pub static AREA: Area = Area {
    title: "Groups and loose cells",
    intro: "These are for games in which cells matter one by one, and for rows that come from below.",
    calls: &[
        Call {
            example: "let f = field_from([\"RB\", \"RR\"]);\nfor group in f.groups(3) {\n    \
                      for cell in group { f.set(cell.x, cell.y, \"\"); }\n}\nprint(f.rows());   // [\".B\", \"..\"]",
            run: |args| {
                let (field, least) = (args.field()?, args.at(1).whole()?);
                let groups = field.groups(least.clamp(0, i32::MAX.into()) as usize);
                args.host.meter.spend(cell_count(&field));
                args.afford_points(groups.iter().map(Vec::len).sum())?;
                Ok(list(groups.into_iter().map(|group| list(group.into_iter().map(point)))))
            },
            ..declare!(f.groups(least: Number))
        },
        Call {
            effect: Effect::ChangesReceiver,
            example: "let f = field_from([\"AB\", \"..\", \".C\"]);\nprint(f.settle());   // 2\nprint(f.rows());   // [\"..\", \".B\", \"AC\"]",
            run: |args| {
                let rows = args.optional(1).map_or(Ok(i64::MAX), |rows| rows.at_least(0))?;
                args.host.meter.spend(cell_count(&*args.field()?) / 4);
                let rows = rows.try_into().unwrap_or(i32::MAX);
                change(args, |field| field.settle(rows) as i64).map(Dynamic::from)
            },
            ..declare!(f.settle([rows: Number]))
        },
        Call {
            effect: Effect::ChangesReceiver,
            example: "let f = field_from([\"...\", \"T..\"]);\nprint(f.push_row(\"G.G\", #{ G: \"gray\" }));   // true\nprint(f.rows());   // [\"T..\", \"g.g\"]",
            run: push_row,
            ..declare!(f.push_row(row: Text, [legend: Map]))
        },
        Call {
            example: "print(field_from([\"X..\", \"..X\"]).heights());   // [2, 0, 1]",
            run: |args| {
                let field = args.field()?;
                args.host.meter.spend(cell_count(&field) / 16);
                Ok(list(field.heights().map(i64::from)))
            },
            ..declare!(f.heights())
        },
    ],
};

fn push_row(args: &mut Args) -> Result<Dynamic, Problem> {
    let (row, legend) = (args.at(1).text()?, legend(args, 2)?);
    let (length, width) = (row.chars().count(), args.field()?.board().width() as usize);
    if length != width {
        return Err(say::row_length(length, width));
    }
    let name = |letter: char| legend.get(&letter).map_or(letter.to_string(), ToString::to_string);
    let names: Vec<String> = row.chars().map(name).collect();
    args.host.meter.spend(2 * width as u64);
    change(args, |field| field.push_row(&names)).map(Dynamic::from)
}
