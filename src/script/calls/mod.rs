//! The script API. Each call is declared once, and its registration, its reference entry, its
//! checks and its "did you mean" all come from that declaration.

mod args;
mod assets;
mod bag;
mod blocks;
mod call;
mod camera;
mod difference;
mod drawing;
mod field;
mod hooks;
mod host;
mod input;
mod kind;
mod living_cells;
mod loose_cells;
mod maths;
mod other;
mod piece_overrides;
mod pieces;
mod searches;
mod signature;
mod sound;
mod sprites;
mod testing;
#[cfg(test)]
mod tests;
mod tilemap;
mod tiles;

pub use blocks::cell_color;
pub use call::{Call, Effect};
pub(super) use host::Watch;
pub use host::{Host, Mute, State, Tester};
pub use kind::Kind;
pub use maths::{CONSTANTS, constant};
pub use signature::{Form, Param};

use super::objects::{Piece, SharedField, Tilemap};
use super::privacy::FROM_PIECE_FILE;
use super::values::equal;
use crate::blocks::Bag;
use crate::messages::Problem;
use args::Values;
use call::Area;
use rhai::{Dynamic, Engine, EvalAltResult, Position};
use std::any::TypeId;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

static AREAS: [&Area; 16] = [
    &pieces::AREA,
    &field::AREA,
    &loose_cells::AREA,
    &living_cells::AREA,
    &hooks::AREA,
    &searches::AREA,
    &bag::AREA,
    &input::AREA,
    &drawing::AREA,
    &blocks::AREA,
    &sprites::AREA,
    &tilemap::AREA,
    &sound::AREA,
    &maths::AREA,
    &other::AREA,
    &testing::AREA,
];

pub fn all() -> impl Iterator<Item = &'static Call> {
    AREAS.iter().flat_map(|area| area.calls)
}

/// Leaves out properties.
pub fn named(name: &str) -> impl Iterator<Item = &'static Call> + use<> {
    all_named(name).filter(|call| !call.is_property())
}

pub(super) fn getters_named(name: &str) -> impl Iterator<Item = &'static Call> + use<> {
    all_named(name).filter(|call| call.is_property() && call.takes(0))
}

fn all_named(name: &str) -> impl Iterator<Item = &'static Call> + use<> {
    static BY_NAME: LazyLock<HashMap<&str, Vec<&Call>>> = LazyLock::new(|| {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        all().for_each(|call| by_name.entry(call.name()).or_default().push(call));
        by_name
    });
    BY_NAME.get(name).into_iter().flatten().copied()
}

/// Whether the call has a form that is told which piece file makes it.
pub(super) fn minds_its_file(name: &str, count: usize) -> bool {
    hooks::RHAIS_OWN.contains(&(name, count))
        || named(name).any(|call| call.takes(count) && call.minds_its_file())
}

/// Carries a problem through Rhai, which adds the position.
pub fn raise(problem: Problem) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(problem), Position::NONE).into()
}

pub(super) fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_value::<SharedField>(engine, host, "field", |field| field.rows().join("\n"));
    register_value::<Piece>(engine, host, "piece", Piece::to_string);
    register_value::<Tilemap>(engine, host, "tilemap", Tilemap::to_string);
    register_value::<Bag>(engine, host, "bag", |bag| {
        format!("bag [{}]", bag.left().map(|name| &**name).collect::<Vec<_>>().join(", "))
    });
    register_value::<Problem>(engine, host, "error", |problem| problem.message.english());
    for call in all() {
        for (name, types) in call.overloads() {
            let host = host.clone();
            engine.register_raw_fn(name, types, move |_, values| {
                call.run(&host, values).map_err(raise)
            });
        }
        for count in (call.required()..=call.params.len()).filter(|_| call.minds_its_file()) {
            let (host, types) = (host.clone(), vec![TypeId::of::<Dynamic>(); count + 1]);
            engine.register_raw_fn(
                format!("{FROM_PIECE_FILE}{}", call.name),
                types,
                move |_, values| {
                    let (values, file) = values.split_at_mut(count);
                    let file = args::text(file[0]).map(|file| file.as_str().into());
                    call.run_on(&host, Values::Changeable(values), file).map_err(raise)
                },
            );
        }
    }
    hooks::register_rhais_own(engine, host);
}

/// Lets a type of ours print and compare by content.
fn register_value<T: Clone + 'static>(
    engine: &mut Engine,
    host: &Rc<Host>,
    name: &str,
    show: fn(&T) -> String,
) {
    engine.register_type_with_name::<T>(name);
    for printer in ["print", "debug", "to_string", "to_debug"] {
        engine.register_fn(printer, move |value: T| show(&value));
    }
    for (operator, when_same) in [("==", true), ("!=", false)] {
        let (types, host) = ([TypeId::of::<T>(); 2], host.clone());
        engine.register_raw_fn(operator, types, move |_, pair| {
            Ok(equal(pair[0], pair[1], &host.meter) == when_same)
        });
    }
}
