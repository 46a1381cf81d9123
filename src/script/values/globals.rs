//! The values of top-level variables, by the slot that the compiler gave each name.

use super::cells::Cells;
use super::copier::{Copier, MAX_NESTING};
use super::edits::follow_edit;
use super::nested::holds_captures;
use super::value::Value;
use crate::blocks::{PieceKind, PieceSet};
use crate::messages::{Problem, engine as say};
use rhai::{Dynamic, ImmutableString};
use std::sync::Arc;

#[derive(Default)]
pub struct Globals {
    /// Running code borrows this whole list, and puts it back before anything else can look.
    pub(in crate::script) values: Vec<Value>,
    variables: Vec<Option<Variable>>,
    pub(in crate::script) cells: Cells,
}

pub struct Values(Vec<Value>);

#[derive(Clone)]
pub struct Global {
    pub name: ImmutableString,
    pub slot: usize,
    pub constant: bool,
    /// Changes when the initial value, or a constant that it names, is edited.
    pub fingerprint: u64,
}

#[derive(Clone)]
struct Variable {
    global: Global,
    /// A constant with no closure in it that could count. Snapshots need no copy of it.
    never_changes: bool,
}

/// Some of the top-level variables. Of very many, it may hold more than were put in.
#[derive(Clone, Copy, Default)]
pub struct Slots([u64; 4]);

impl Slots {
    #[inline(always)]
    pub fn add(&mut self, slot: usize) {
        self.0[slot / 64 % 4] |= 1 << (slot % 64);
    }

    pub fn add_all(&mut self, others: Self) {
        self.0.iter_mut().zip(others.0).for_each(|(bits, more)| *bits |= more);
    }

    pub fn has(&self, slot: usize) -> bool {
        self.0[slot / 64 % 4] & (1 << (slot % 64)) != 0
    }
}

impl Globals {
    pub(in crate::script) fn read<T>(
        &self,
        slot: usize,
        read: impl FnOnce(&Dynamic) -> T,
    ) -> Option<T> {
        let stored = self.stored(slot)?;
        Some(match stored.dynamic() {
            Some(value) => read(value),
            None => read(&stored.to_dynamic()),
        })
    }

    pub(in crate::script) fn define(&mut self, global: &Global, value: Dynamic) {
        let never_changes = global.constant && !holds_captures(&value);
        let mut stored = Value::new(value);
        if global.constant {
            stored.freeze();
            stored.share();
        }
        self.set(Variable { global: global.clone(), never_changes }, stored);
    }

    /// A copy that shares nothing changeable with the original.
    pub fn deep_copy(&self) -> Result<Self, Problem> {
        let (mut copy, mut copier) = (Self::default(), Copier::default());
        let copied = self.variables.iter().flatten().try_for_each(|variable| {
            let Global { name, slot, constant, .. } = &variable.global;
            let mut stored = match self.values[*slot].dynamic() {
                Some(value) if !variable.never_changes => Value::new(
                    copier.copy(value).ok_or_else(|| say::nested_too_deep(name, MAX_NESTING))?,
                ),
                _ => self.values[*slot].clone(),
            };
            if *constant {
                stored.freeze();
            }
            copy.set(variable.clone(), stored);
            Ok(())
        });
        copy.cells = copier.into_cells();
        copied.map(|()| copy)
    }

    /// Gives each `let` its running value back, unless its fingerprint has changed. A variable
    /// that the edit took away is kept out of sight, in case the next edit brings it back.
    pub fn restore(&mut self, mut running: Self) {
        for old in std::mem::take(&mut running.variables).into_iter().flatten() {
            let Global { slot, constant, fingerprint, .. } = old.global;
            let new = self.variables.get(slot).and_then(Option::as_ref).map(|new| &new.global);
            if !constant && new.is_none_or(|new| !new.constant && new.fingerprint == fingerprint) {
                self.set(old, std::mem::take(&mut running.values[slot]));
            }
        }
        self.cells.append(&mut running.cells);
        self.cells.free_rings_after(|| drop(running));
    }

    /// Lets each field and piece take what an edit has changed in the pieces' data and colours.
    pub fn follow_edit(&mut self, before: &PieceSet, after: &PieceSet) {
        let differs = |new: &Arc<PieceKind>| {
            before.get(&new.name).is_some_and(|old| {
                (&old.data, &old.cell_data, &old.colors) != (&new.data, &new.cell_data, &new.colors)
                    || old.is_colored() && old.color != new.color
            })
        };
        if after.iter().any(differs) {
            for variable in self.variables.iter().flatten().filter(|it| !it.global.constant) {
                let value = &mut self.values[variable.global.slot];
                if !value.is_scalar() {
                    follow_edit(value.make_mut(), before, after);
                }
            }
        }
    }

    /// For `go_back`. It is quick, since a value is copied only once it is changed.
    pub fn lend_values(&mut self) -> Values {
        self.values.iter_mut().for_each(Value::share);
        Values(self.values.clone())
    }

    /// What a stored closure has captured stays as it is.
    pub fn go_back(&mut self, values: &Values) {
        self.values.clone_from(&values.0);
    }

    /// Forgets every variable but those in `slots`.
    pub fn keep_only(&mut self, slots: impl Iterator<Item = usize>) {
        let mut old = std::mem::take(self);
        for slot in slots {
            if let Some(variable) = old.variables.get_mut(slot).and_then(Option::take) {
                self.set(variable, std::mem::take(&mut old.values[slot]));
            }
        }
        self.cells.append(&mut old.cells);
        self.cells.free_rings_after(|| drop(old));
    }

    fn stored(&self, slot: usize) -> Option<&Value> {
        self.values.get(slot).filter(|stored| !matches!(stored, Value::Unset))
    }

    fn set(&mut self, variable: Variable, value: Value) {
        let slot = variable.global.slot;
        if self.variables.len() <= slot {
            self.variables.resize(slot + 1, None);
            self.values.resize(slot + 1, Value::Unset);
        }
        (self.variables[slot], self.values[slot]) = (Some(variable), value);
    }
}

impl Drop for Globals {
    fn drop(&mut self) {
        self.cells.free_rings_after(|| self.values.clear());
    }
}
