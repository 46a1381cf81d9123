//! A function that a dot call does not reach.

use crate::messages::{Problem, warnings as say, words};
use crate::script::calls::{self, Form, Kind};
use crate::script::tools::analysis::Source;
use crate::script::tools::explain::Spot;
use std::ops::Range;

/// `fn settle() { this.lock(falling); }`, where `field.settle()` is the console's method.
pub fn hidden_by_method(spot: Spot) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    let has_type = source.follows_dot(index);
    if source.word_before(index.checked_sub(if has_type { 2 } else { 0 })?) != "fn" {
        return None;
    }
    let body = source.inside(source.after(index + 1));
    let count = source.parameters(index).len();
    let is_meant_for = |kind: &Kind| match has_type {
        true => source.word(index - 2).trim_matches('"') == kind.type_name(),
        false => could_work_on(*kind, source, body.clone()),
    };
    let methods = calls::named(spot.word()).filter(|call| call.takes(count));
    let kind = methods.filter_map(|call| call.receiver()).find(is_meant_for)?;
    Some(say::hidden_by_method(spot.word(), words::type_of(kind.type_name())).at(spot.place()))
}

/// Whether the body uses `this`, and reads no key of it that such a value lacks.
fn could_work_on(kind: Kind, source: &Source, body: Range<usize>) -> bool {
    let is_property = |key| calls::getters_named(key).any(|call| call.form == Form::Getter(kind));
    let fits = |this: usize| {
        !source.follows_dot(this + 2)
            || source.is_call(this + 2)
            || is_property(source.word(this + 2))
    };
    let mut uses = body.filter(|at| source.word(*at) == "this").peekable();
    uses.peek().is_some() && uses.all(fits)
}
