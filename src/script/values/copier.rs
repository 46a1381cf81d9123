//! Deep copies, for snapshots.

use super::cells::Cells;
use super::peek::peek;
use crate::script::objects::Piece;
use rhai::{Array, Dynamic, FnPtr, Map};
use std::collections::HashMap;

pub const MAX_NESTING: usize = 1000;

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
