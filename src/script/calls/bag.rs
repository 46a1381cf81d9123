//! The bag as a script value.

use super::args::{Args, list};
use super::call::{Area, Call, Effect, declare};
use crate::blocks::{Bag, Name, PieceSet};
use crate::messages::{Problem, api as say};
use rhai::Dynamic;
use std::rc::Rc;

const MAX_PEEK: i64 = 100_000;

pub static AREA: Area = Area {
    title: "Bag",
    intro: "A bag is a value with its own generator, seeded when it is made, so a copy deals the same names.",
    calls: &[
        Call {
            example: "let only_lines = new_bag([\"I\"]);\nprint(only_lines.next());   // I",
            run: |args| {
                let names = args.optional(0).map(|names| names.texts()).transpose()?;
                let bytes = names.iter().flatten().map(|name| 48 + name.len()).sum();
                args.host.meter.reserve(bytes)?;
                args.host.meter.spend(bytes as u64 / 16);
                let names: Option<Vec<Name>> =
                    names.map(|names| names.iter().map(|name| Name::from(name.as_str())).collect());
                let state = &mut *args.host.state.borrow_mut();
                let grants_wish = names.is_none() && state.pieces.has_fresh_wish();
                let bag = Bag::new(state.random.split(), names, &state.pieces);
                if grants_wish {
                    Rc::make_mut(&mut state.pieces).note_new_bag();
                }
                Ok(Dynamic::from(bag))
            },
            ..declare!(new_bag([names: List]))
        },
        Call {
            effect: Effect::ChangesReceiver,
            example: "let bag = new_bag();\nprint(bag.next() in piece_names());   // true",
            run: |args| {
                let (host, pieces) = (args.host, args.host.pieces());
                let mut bag = args.receiver_mut::<Bag>()?;
                let before = bag.left_count();
                let name = bag.deal(&pieces).ok_or_else(say::empty_bag)?;
                host.meter.spend(bag.left_count().abs_diff(before) as u64);
                Ok((*name).into())
            },
            ..declare!(b.next())
        },
        Call {
            example: "let bag = new_bag();\nlet coming = bag.peek(10);\nprint(coming[0] == bag.next());   // true",
            run: |args| peek(args, &args.host.pieces()),
            ..declare!(b.peek(n: Number))
        },
        Call {
            effect: Effect::ChangesReceiver,
            gives_nothing: true,
            example: "let bag = new_bag();\nbag.put_first([\"O\", \"I\"]);\nprint(bag.peek(2));   // [\"O\", \"I\"]",
            run: |args| {
                let (names, pieces) = (args.at(1).texts()?, args.host.pieces());
                args.afford(names.len() as u64)?;
                let known = names.iter().map(|name| Ok(pieces.find(name)?.name.clone()));
                let names = known.collect::<Result<_, Problem>>()?;
                args.receiver_mut::<Bag>()?.put_first(names);
                Ok(Dynamic::UNIT)
            },
            ..declare!(b.put_first(names: List))
        },
        Call {
            example: "let bag = new_bag();\nbag.put_first([\"O\", \"I\"]);\nbag.next();\nprint(bag.queued);   // 1",
            run: |args| Ok((args.at(0).get::<Bag>()?.queued() as i64).into()),
            ..declare!(b.queued)
        },
    ],
};

fn peek(args: &Args, pieces: &PieceSet) -> Result<Dynamic, Problem> {
    let (bag, count) = (args.at(0).get::<Bag>()?, args.at(1).within(0..=MAX_PEEK)? as usize);
    let names = bag.peek(count, pieces).ok_or_else(say::empty_bag)?;
    args.host.meter.reserve(names.iter().map(|name| name.len()).sum())?;
    args.host.meter.spend((bag.left_count() + pieces.iter().len() + 3 * count) as u64);
    Ok(list(names.iter().map(|name| &**name)))
}
