//! Walks through all that a value holds: to copy it, to measure it, or to see if it has changed.

use super::cells::Cells;
use super::held::peek;
use super::meter::Meter;
use super::objects::Piece;
use super::values::equal;
use rhai::{Array, Dynamic, FnPtr, ImmutableString, Map};
use std::collections::HashMap;

pub const MAX_NESTING: usize = 1000;
/// Rhai frees a value by recursion, so even one that no snapshot will see has a limit.
pub const MAX_NESTING_IN_A_FRAME: usize = 10_000;
/// More text than a whole cart can have.
const MOST_WRITTEN_OUT: usize = 16 << 20;

/// Copies values along with what their closures captured, which `Dynamic::clone` leaves shared.
#[derive(Default)]
pub struct Copier {
    /// By the original's address: two closures that share a variable must go on sharing it.
    copies: HashMap<*const Dynamic, Dynamic>,
    cells: Cells,
    depth: usize,
}

impl Copier {
    /// `None` if the value is nested too deeply, or is in the middle of being changed.
    pub fn copy(&mut self, value: &Dynamic) -> Option<Dynamic> {
        self.depth += 1;
        let copy = if self.depth > MAX_NESTING {
            None
        } else if value.is_shared() {
            self.copy_cell(value)
        } else if let Some(items) = peek::<Array>(value) {
            self.copy_all(items).map(Dynamic::from_array)
        } else if let Some(map) = peek::<Map>(value) {
            self.copy_map(map).map(Dynamic::from_map)
        } else if let Some(piece) = peek::<Piece>(value) {
            self.copy_map(&piece.data).map(|data| Dynamic::from(Piece { data, ..piece.clone() }))
        } else if let Some(function) = peek::<FnPtr>(value) {
            let captured = self.copy_all(function.curry());
            captured.map(|captured| function.clone().set_curry(captured).clone().into())
        } else {
            Some(value.clone())
        };
        self.depth -= 1;
        copy
    }

    /// The captured variables of all the copies.
    pub fn into_cells(self) -> Cells {
        self.cells
    }

    fn copy_all(&mut self, values: &[Dynamic]) -> Option<Array> {
        let mut copies = Array::with_capacity(values.len());
        for value in values {
            copies.push(self.copy(value)?);
        }
        Some(copies)
    }

    fn copy_map(&mut self, map: &Map) -> Option<Map> {
        map.iter().map(|(key, value)| Some((key.clone(), self.copy(value)?))).collect()
    }

    fn copy_cell(&mut self, cell: &Dynamic) -> Option<Dynamic> {
        let inner = cell.read_lock::<Dynamic>()?;
        let address = &raw const *inner;
        if let Some(copy) = self.copies.get(&address) {
            return Some(copy.clone());
        }
        // Noted before it is filled, since a closure may capture the variable that holds it.
        let mut copy = self.cells.capture(Dynamic::UNIT);
        self.copies.insert(address, copy.clone());
        let value = self.copy(&inner)?;
        *copy.write_lock()? = if inner.is_read_only() { value.into_read_only() } else { value };
        Some(copy)
    }
}

/// Visits the values that are directly in this one. A captured variable is not looked into.
#[inline(always)]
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
