//! The values of top-level variables, by the slot that the compiler gave each name.

use super::values::Copier;
use crate::messages::{Problem, engine as say};
use rhai::Dynamic;

#[derive(Default)]
pub struct Globals(Vec<Option<Variable>>);

#[derive(Clone)]
pub(super) struct Variable {
    pub name: rhai::ImmutableString,
    /// Shared, so that every function that asks for it works on the same value.
    pub value: Dynamic,
    pub constant: bool,
    /// Changes when the initial value, or a constant that it names, is edited.
    pub fingerprint: u64,
}

impl Globals {
    pub(super) fn get(&self, slot: usize) -> Option<&Variable> {
        self.0.get(slot)?.as_ref()
    }

    pub(super) fn set(&mut self, slot: usize, variable: Variable) {
        if self.0.len() <= slot {
            self.0.resize(slot + 1, None);
        }
        self.0[slot] = Some(variable);
    }

    /// A copy that shares nothing changeable with the original.
    pub fn deep_copy(&self) -> Result<Self, Problem> {
        let mut copier = Copier::default();
        let mut copy = |variable: &Variable| match variable.constant {
            true => Ok(variable.clone()),
            false => match copier.copy(&variable.value) {
                Some(value) => Ok(Variable { value, ..variable.clone() }),
                None => Err(say::nested_too_deep(&variable.name, super::values::MAX_NESTING)),
            },
        };
        let slots = self.0.iter().map(|slot| slot.as_ref().map(&mut copy).transpose());
        slots.collect::<Result<_, _>>().map(Self)
    }

    /// Gives each `let` its running value back, unless its fingerprint has changed. A variable
    /// that the edit took away is kept out of sight, in case the next edit brings it back.
    pub fn restore(&mut self, running: Self) {
        for (slot, old) in running.0.into_iter().enumerate() {
            let Some(old) = old.filter(|old| !old.constant) else { continue };
            if self.get(slot).is_none_or(|new| !new.constant && new.fingerprint == old.fingerprint)
            {
                self.set(slot, old);
            }
        }
    }

    /// Forgets every variable but those in `slots`.
    pub fn keep_only(&mut self, slots: impl Iterator<Item = usize>) {
        let mut old = std::mem::take(self);
        for slot in slots {
            if let Some(variable) = old.0.get_mut(slot).and_then(Option::take) {
                self.set(slot, variable);
            }
        }
    }
}
