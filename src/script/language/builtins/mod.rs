//! Our own versions of those of Rhai's functions that differ between platforms, hide errors, or
//! can take any amount of memory in one step.

mod arrays;
mod numbers;
mod text;

pub use arrays::{part, rearranged, sorted_by_answers, start_and_count};
pub use numbers::{CURVES, Power, SURFACES, compare_decimals, excess};

use crate::messages::engine as say;
use crate::script::calls::{Host, raise};
use crate::script::link::standard_library;
use crate::script::values::from_data;
use rhai::{Dynamic, Engine, EvalAltResult, FuncRegistration};
use std::rc::Rc;

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// The most that one byte of JSON can come to, which is in a list of small maps.
const PARSED_BYTES: usize = 200;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    engine.register_global_module(standard_library());
    arrays::register(engine, host);
    numbers::register(engine);
    text::register(engine, host);
    register_core(engine, host);
}

/// What a cart can use of Rhai's core package.
fn register_core(engine: &mut Engine, host: &Rc<Host>) {
    let take = |value: &mut Dynamic| value.take();
    FuncRegistration::new("take").with_purity(false).register_into_engine(engine, take);
    let host = host.clone();
    engine.register_fn("parse_json", move |text: &str| -> Outcome<Dynamic> {
        host.meter.reserve(text.len().saturating_mul(PARSED_BYTES)).map_err(raise)?;
        let data = serde_json::from_str(text)
            .map_err(|error| raise(say::not_json(error.line(), error.column())))?;
        Ok(from_data(&data))
    });
}
