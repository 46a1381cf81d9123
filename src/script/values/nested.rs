//! Walks through all that a value holds: to measure it, or to see if it has changed.

use super::data::equal;
use super::peek::peek;
use crate::script::meter::Meter;
use crate::script::objects::Piece;
use rhai::{Array, Dynamic, FnPtr, ImmutableString, Map};

/// Rhai frees a value by recursion, so even one that no snapshot will see has a limit.
pub const MAX_NESTING_IN_A_FRAME: usize = 10_000;
/// More text than a whole cart can have.
const MOST_WRITTEN_OUT: usize = 16 << 20;

/// Visits the values that are directly in this one. A captured variable is not looked into.
pub fn each_inner<'a>(value: &'a Dynamic, visit: impl FnMut(&'a Dynamic)) {
    if let Some(items) = peek::<Array>(value) {
        items.iter().for_each(visit);
    } else if let Some(map) = peek::<Map>(value) {
        map.values().for_each(visit);
    } else if let Some(function) = peek::<FnPtr>(value) {
        function.iter_curry().for_each(visit);
    } else if let Some(piece) = peek::<Piece>(value) {
        piece.data.values().for_each(visit);
    }
}

pub fn holds_captures(value: &Dynamic) -> bool {
    let mut found = value.is_shared();
    each_inner(value, |inner| found = found || holds_captures(inner));
    found
}

pub fn nests_within(value: &Dynamic, most: usize) -> bool {
    let mut fits = most > 0;
    each_inner(value, |inner| {
        let is_flat = peek::<i64>(inner).is_some()
            || peek::<f64>(inner).is_some()
            || peek::<ImmutableString>(inner).is_some();
        fits = fits && (is_flat || nests_within(inner, most - 1));
    });
    fits
}

/// False for a value with more text in it than any `case` of a `switch` can have.
pub fn could_be_written_out(value: &Dynamic) -> bool {
    let (mut bytes, mut waiting) = (0_usize, vec![value]);
    while let Some(value) = waiting.pop().filter(|_| bytes <= MOST_WRITTEN_OUT) {
        if value.is_shared() {
            return false;
        }
        bytes += peek::<ImmutableString>(value).map_or(0, |text| text.len());
        each_inner(value, |inner| waiting.push(inner));
    }
    bytes <= MOST_WRITTEN_OUT
}

/// Whether one is an unchanged copy of the other. Unlike `equal`, it tells 1 from 1.0.
pub fn identical(a: &Dynamic, b: &Dynamic, meter: &Meter) -> bool {
    if std::ptr::eq(a, b) {
        true
    } else if let Some((a, b)) = peek::<Array>(a).zip(peek::<Array>(b)) {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| identical(a, b, meter))
    } else if let Some((a, b)) = peek::<Map>(a).zip(peek::<Map>(b)) {
        a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| identical(a, b, meter))
    } else if let Some((a, b)) = peek::<f64>(a).zip(peek::<f64>(b)) {
        a.to_bits() == b.to_bits()
    } else if let Some((a, b)) = peek::<FnPtr>(a).zip(peek::<FnPtr>(b)) {
        let address = |cell: &Dynamic| cell.read_lock::<Dynamic>().map(|inner| &raw const *inner);
        let is_same = |(a, b): (&Dynamic, &Dynamic)| match a.is_shared() {
            true => address(a) == address(b),
            false => identical(a, b, meter),
        };
        (a.fn_name(), a.curry().len()) == (b.fn_name(), b.curry().len())
            && a.iter_curry().zip(b.iter_curry()).all(is_same)
    } else {
        a.type_id() == b.type_id() && equal(a, b, meter)
    }
}
