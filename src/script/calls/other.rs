//! Chance, time and saved data.

use super::args::Args;
use super::call::{Area, Call, Effect, declare};
use super::host::Mute;
use crate::messages::{Problem, api as say};
use crate::script::values::{as_number, from_data, to_data};
use rhai::{Array, Dynamic};
use serde_json::Value;
use std::rc::Rc;

const MAX_SAVED_BYTES: usize = 1 << 20;

pub static AREA: Area = Area {
    title: "Chance, time and saves",
    intro: "The same seed, saved data and input always give the same game.",
    calls: &[
        Call {
            example: "let die = random(1, 6);\nprint(die >= 1 && die <= 6);   // true",
            run: random,
            ..declare!(random(lo: Number, hi: Number))
        },
        Call {
            effect: Effect::MakesCopy,
            example: "let cards = shuffled([1, 2, 3]);\nprint(cards.len());   // 3",
            run: |args| {
                let mut items = args.at(0).get::<Array>()?.clone();
                args.host.meter.spend(items.len() as u64);
                args.host.state.borrow_mut().random.shuffle(&mut items);
                Ok(items.into())
            },
            ..declare!(shuffled(items: List))
        },
        Call {
            example: "print(frame());   // 0",
            run: |args| Ok((args.host.state.borrow().frame as i64).into()),
            ..declare!(frame())
        },
        Call {
            gives_nothing: true,
            example: "save(\"best\", #{ name: \"Zoë\", score: 1200 });\nprint(load(\"best\", ()).score);   // 1200",
            run: save,
            ..declare!(save(name: Text, value: Anything))
        },
        Call {
            example: "print(load(\"best\", 0));   // 0",
            run: |args| {
                let saved = args.host.state.borrow().saved.clone();
                let Some(value) = saved.get(args.at(0).text()?.as_str()) else {
                    return Ok(args.at(1).value.clone());
                };
                args.host.meter.spend(size(value) as u64 / 4);
                Ok(from_data(value))
            },
            ..declare!(load(name: Text, fallback: Anything))
        },
        Call {
            gives_nothing: true,
            example: "let screen = \"name\";\nfn update() {\n    if screen == \"name\" { ask_before_leaving(); }\n}",
            run: |args| {
                args.host.state.borrow_mut().asks_before_leaving = true;
                Ok(Dynamic::UNIT)
            },
            ..declare!(ask_before_leaving())
        },
    ],
};

fn random(args: &mut Args) -> Result<Dynamic, Problem> {
    const STEPS: i64 = 1 << 53;
    let [low, high] = [0, 1].map(|index| args.at(index));
    let wholes = (low.whole()?, high.whole()?);
    let random = &mut args.host.state.borrow_mut().random;
    match (as_number(low.value), as_number(high.value)) {
        (Some(from), Some(to)) if from <= to && (low.value.is_float() || high.value.is_float()) => {
            Ok((from + (to - from) * (random.range(0, STEPS) as f64 / STEPS as f64)).into())
        }
        (from, to) if from <= to && wholes.0 <= wholes.1 => {
            Ok(random.range(wholes.0, wholes.1).into())
        }
        _ if wholes == (0, -1) => Err(say::nothing_to_pick()),
        _ => Err(say::backwards_range(low.value, high.value)),
    }
}

fn save(args: &mut Args) -> Result<Dynamic, Problem> {
    let (key, (value, written)) = (args.at(0).text()?, to_data(args.at(1).value, MAX_SAVED_BYTES)?);
    args.host.meter.spend(20 + written as u64 / 2);
    let state = &mut *args.host.state.borrow_mut();
    let old = state.saved.get(key.as_str());
    if args.host.mute.get() == Mute::SavesAndSound || old == Some(&value) {
        return Ok(Dynamic::UNIT);
    }
    let before = state
        .saved_bytes
        .unwrap_or_else(|| state.saved.iter().map(|(key, value)| key.len() + size(value)).sum());
    let after = before + key.len() + size(&value) - old.map_or(0, |old| key.len() + size(old));
    if after > MAX_SAVED_BYTES.max(before) {
        return Err(say::data_too_big());
    }
    state.saved_bytes = Some(after);
    state.unwritten.insert(key.to_string());
    Rc::make_mut(&mut state.saved).insert(key.into(), value);
    Ok(Dynamic::UNIT)
}

/// About the bytes that a value takes in the save file.
fn size(value: &Value) -> usize {
    4 + match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(map) => map.iter().map(|(key, value)| key.len() + size(value)).sum(),
        Value::String(text) => text.len(),
        other => other.to_string().len(),
    }
}
