//! A call that does nothing but give a value, which is then thrown away, and a result that
//! is stored by mistake.

use super::signs::is_dropped;
use super::{Gives, gives};
use crate::messages::{Problem, warnings as say};
use crate::script::tools::analysis::{Analysis, Source, TokenKind};
use crate::script::tools::explain::Spot;

/// The console's and Rhai's calls that change nothing.
const ONLY_ASK: [&str; 14] = [
    "load",
    "pressed",
    "held",
    "repeated",
    "typed",
    "new_field",
    "new_bag",
    "inside",
    "collides",
    "keys",
    "values",
    "len",
    "min",
    "max",
];
const MAX_DEPTH: usize = 3;
const MAX_BODY_TOKENS: usize = 200;

/// `empty_field();` and `load("best", 0);`
pub fn dropped(spot: Spot) -> Option<Problem> {
    let Spot { analysis, source, index } = spot;
    let start = if source.follows_dot(index) { index.checked_sub(2)? } else { index };
    let is_alone = source.is_call(index)
        && matches!(source.word_before(start), "" | ";" | "{" | "}")
        && source.word(source.after(index + 1)) == ";";
    if !is_alone || source.role == crate::cart::Role::Tests || !is_dropped(spot, start) {
        return None;
    }
    let is_wasted = match analysis.function_called(source, index) {
        Some((home, name)) => {
            gives(home, name) == Gives::Always
                && !is_unwritten(home, name)
                && only_asks(analysis, source, index, MAX_DEPTH)
        }
        None => ONLY_ASK.contains(&spot.word()),
    };
    is_wasted.then(|| say::result_dropped(spot.word()).at(spot.place()))
}

/// `name = name.pop();`
pub fn stores_what_is_taken(spot: Spot) -> Option<Problem> {
    let (Spot { source, index, .. }, name) = (spot, spot.word());
    let call = source.word(index + 4);
    let is_so = matches!(call, "pop" | "remove" | "shift" | "drain")
        && [1, 2, 3].map(|ahead| source.word(index + ahead)) == ["=", name, "."]
        && matches!(source.word_before(index), "" | ";" | "{" | "}");
    is_so.then(|| spot.replacing(say::stores_what_is_taken(call, name), index..index + 3, name))
}

/// A starter's function may give a fixed value until its lines are written.
fn is_unwritten(source: &Source, function: usize) -> bool {
    let mut body = source.inside(source.after(function + 1));
    !body.any(|at| source.is_call(at) || source.word(at) == "[" && source.is_name(at - 1))
}

/// Whether this call changes nothing but variables that it makes itself.
fn only_asks<'a>(analysis: &Analysis<'a>, source: &'a Source, call: usize, depth: usize) -> bool {
    let Some((home, name)) = analysis.function_called(source, call) else {
        let on_a_local = source.follows_dot(call) && is_own_local(source, call.wrapping_sub(2));
        return ONLY_ASK.contains(&source.word(call)) || on_a_local && source.word(call) == "push";
    };
    let mut body = home.inside(home.after(name + 1));
    let is_harmless = |at: usize| match home.word(at) {
        "this" | "throw" => false,
        _ if home.is_call(at) => only_asks(analysis, home, at, depth - 1),
        _ => !home.assigns(at) || is_own_local(home, at - 1),
    };
    depth > 0 && body.len() <= MAX_BODY_TOKENS && body.all(is_harmless)
}

fn is_own_local(source: &Source, index: usize) -> bool {
    source.kind(index) == Some(TokenKind::Name)
        && !source.follows_dot(index)
        && source.local_named_by(index).is_some()
}
