//! The variables of running code.

use super::loans::{Loans, Suspended};
use super::path::{Key, Path, Variable};
use crate::script::values::{Slots, Value, ValueRef};
use rhai::Dynamic;
use std::ops::Range;

#[derive(Default)]
pub struct Memory {
    /// The locals of every accelerated function, each followed by the values that it is working on.
    pub stack: Vec<Value>,
    pub globals: Vec<Value>,
    /// What `this` is in each running method. It is a path, so the variable stays in use.
    pub bindings: Vec<Path>,
    /// The top-level variable that the host has a `Watch` on.
    pub(super) watched: Option<usize>,
    /// It may have changed since the `Watch` last saw it.
    pub(super) is_touched: bool,
    /// The top-level variables that may have changed since this was last taken.
    pub(super) written: Slots,
    loans: Loans,
}

impl Memory {
    #[inline(always)]
    pub fn grow_to(&mut self, length: usize) {
        while self.stack.len() < length {
            self.push_slot();
        }
    }

    /// Gives its index. Unlike `push`, this builds the value where it belongs.
    #[inline(always)]
    pub fn push_slot(&mut self) -> usize {
        self.stack.extend(std::iter::once_with(|| Value::Unit));
        self.stack.len() - 1
    }

    /// Like `truncate`, but it makes no call to drop a scalar.
    #[inline(always)]
    pub fn shrink_to(&mut self, length: usize) {
        while self.stack.len() > length {
            self.stack.last_mut().into_iter().for_each(Value::release);
            std::mem::forget(self.stack.pop());
        }
    }

    pub fn take(&mut self, index: usize) -> Value {
        std::mem::take(&mut self.stack[index])
    }

    pub fn move_to_top(&mut self, values: Range<usize>) {
        for index in values {
            let value = self.take(index);
            self.stack.push(value);
        }
    }

    pub fn variable(&self, variable: Variable) -> Option<&Value> {
        match variable {
            Variable::Stack(index) => self.stack.get(index),
            Variable::Global(slot) => self.globals.get(slot),
            Variable::Gone => None,
        }
    }

    /// Whoever changes the value must call `touch`.
    pub fn variable_mut(&mut self, variable: Variable) -> Option<&mut Value> {
        match variable {
            Variable::Stack(index) => self.stack.get_mut(index),
            Variable::Global(slot) => self.globals.get_mut(slot),
            Variable::Gone => None,
        }
    }

    pub fn touch(&mut self, variable: Variable) {
        if let Variable::Global(slot) = variable {
            self.written.add(slot);
            self.is_touched |= self.watched == Some(slot);
        }
    }

    /// For the fast ways of changing a variable, which leave a watched one to `Context::follow`.
    #[inline(always)]
    pub fn unwatched_global(&mut self, slot: usize) -> Option<&mut Value> {
        self.written.add(slot);
        self.globals.get_mut(slot).filter(|_| self.watched != Some(slot))
    }

    /// The same for a `this`, if nothing has to be copied before it is changed.
    #[inline(always)]
    pub fn unwatched_binding(&mut self, binding: usize) -> Option<&mut Dynamic> {
        let Path { variable, keys } = &self.bindings[binding];
        let root = match *variable {
            Variable::Stack(index) => &mut self.stack[index],
            Variable::Global(slot) if self.watched != Some(slot) => {
                self.written.add(slot);
                self.globals.get_mut(slot)?
            }
            _ => return None,
        };
        Key::walk_mut(keys, root.get_mut()?)
    }

    pub fn read(&self, path: &Path) -> ValueRef<'_> {
        match self.variable(path.variable) {
            Some(root) if path.keys.is_empty() => root.into(),
            _ => self.get(path).map_or(ValueRef::Unknown, ValueRef::of),
        }
    }

    #[inline(always)]
    pub fn get(&self, path: &Path) -> Option<&Dynamic> {
        Key::walk(&path.keys, self.variable(path.variable)?.dynamic()?)
    }

    /// A part of a constant is only on loan, and the copy that changing it makes is no constant.
    pub fn is_constant(&self, path: &Path) -> bool {
        !matches!(self.variable(path.variable), Some(Value::Part(_)))
            && self.get(path).is_some_and(Dynamic::is_read_only)
    }

    /// Whether changing anything in the variable may take a copy first.
    pub fn is_on_loan(&mut self, variable: Variable) -> bool {
        self.variable_mut(variable).is_some_and(|it| !it.is_scalar() && it.get_mut().is_none())
    }

    /// The value, without a copy unless it is small.
    pub fn lend(&mut self, path: &Path) -> Option<Value> {
        match self.read(path) {
            ValueRef::Unknown => None,
            value => value.cheap_copy().or_else(|| {
                let root = self.variable_mut(path.variable)?;
                root.share();
                root.part(|root| Key::walk(&path.keys, root))
            }),
        }
    }

    /// Changes a value so that nobody who has borrowed from its variable can tell.
    pub fn modify<T>(&mut self, path: &Path, change: impl FnOnce(&mut Dynamic) -> T) -> Option<T> {
        self.touch(path.variable);
        if let Some(root) = self.variable_mut(path.variable)?.get_mut() {
            return Key::walk_mut(&path.keys, root).map(change);
        }
        let suspended = self.recall_loans(path)?;
        let root = self.variable_mut(path.variable)?.make_mut();
        let result = Key::walk_mut(&path.keys, root).map(change);
        for Suspended { borrower, keys } in suspended {
            self.stack[borrower] = self.lend(&Path { variable: path.variable, keys })?;
        }
        result
    }

    fn recall_loans(&mut self, path: &Path) -> Option<Vec<Suspended>> {
        let root = std::mem::take(self.variable_mut(path.variable)?);
        let suspended = self.loans.recall(&root, &path.keys, &mut self.stack);
        *self.variable_mut(path.variable)? = root;
        Some(suspended)
    }
}
