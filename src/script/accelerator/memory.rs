//! The variables of running code, and places inside them.

use super::look::{Seen, position};
use super::spares::Spares;
use crate::script::globals::Slots;
use crate::script::held::{Held, entry, entry_mut, peek, peek_mut};
use rhai::{Array, Dynamic, FnArgsVec, ImmutableString};

#[derive(Default)]
pub struct Memory {
    /// The locals of every running function, each followed by the values that it is working on.
    pub stack: Vec<Held>,
    pub globals: Vec<Held>,
    /// What `this` is in each running method. It is a place, so the variable stays in use.
    pub bound: Vec<Place>,
    pub spares: Spares,
    /// The top-level variable that the host has a `Watch` on.
    pub watched: Option<usize>,
    /// It may have changed since the `Watch` last saw it.
    pub is_touched: bool,
    /// The top-level variables that may have changed since this was last taken.
    pub written: Slots,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Stack(usize),
    Global(usize),
    /// The item that `this` stood for has left its array or map.
    Gone,
}

#[derive(Clone)]
pub struct Place {
    pub home: Home,
    pub keys: FnArgsVec<Key>,
}

#[derive(Clone, PartialEq)]
pub enum Key {
    Index(usize),
    Name(ImmutableString),
}

impl Place {
    #[inline(always)]
    pub fn new(home: Home) -> Self {
        Self { home, keys: FnArgsVec::new_const() }
    }

    pub fn and(&self, key: Key) -> Self {
        let mut inner = self.clone();
        inner.keys.push(key);
        inner
    }

    pub fn is_inside(&self, outer: &Self) -> bool {
        self.home == outer.home
            && self.keys.len() > outer.keys.len()
            && self.keys.starts_with(&outer.keys)
    }
}

impl Key {
    #[inline(always)]
    pub fn new(container: Seen, index: Seen) -> Option<Self> {
        Some(match index {
            Seen::Int(index) => Self::Index(position(index, container.get::<Array>()?.len())),
            _ => Self::Name(index.get::<ImmutableString>()?.clone()),
        })
    }

    #[inline(always)]
    pub fn of<'a>(&self, container: &'a Dynamic) -> Option<&'a Dynamic> {
        match self {
            Self::Index(index) => peek::<Array>(container)?.get(*index),
            Self::Name(name) => entry(peek(container)?, name.as_ref()),
        }
    }

    #[inline(always)]
    pub fn of_mut<'a>(&self, container: &'a mut Dynamic) -> Option<&'a mut Dynamic> {
        match self {
            Self::Index(index) => peek_mut::<Array>(container)?.get_mut(*index),
            Self::Name(name) => entry_mut(peek_mut(container)?, name.as_ref()),
        }
    }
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
        self.stack.extend(std::iter::once_with(|| Held::Unit));
        self.stack.len() - 1
    }

    #[inline(always)]
    pub fn shrink_to(&mut self, length: usize) {
        while self.stack.len() > length {
            // Dropping a value takes a call, and a bare one has nothing to drop.
            match self.stack.last().is_some_and(Held::is_bare) {
                true => std::mem::forget(self.stack.pop()),
                false => self.spares.take_back(self.stack.pop().unwrap_or_default()),
            }
        }
    }

    #[inline(always)]
    pub fn take(&mut self, index: usize) -> Held {
        std::mem::take(&mut self.stack[index])
    }

    #[inline(always)]
    pub fn home(&self, home: Home) -> Option<&Held> {
        match home {
            Home::Stack(index) => self.stack.get(index),
            Home::Global(slot) => self.globals.get(slot),
            Home::Gone => None,
        }
    }

    #[inline(always)]
    pub fn home_mut(&mut self, home: Home) -> Option<&mut Held> {
        match home {
            Home::Stack(index) => self.stack.get_mut(index),
            Home::Global(slot) => self.globals.get_mut(slot),
            Home::Gone => None,
        }
    }

    /// For the fast ways of changing a variable, which leave a watched one to the thorough way.
    #[inline(always)]
    pub fn unwatched_global(&mut self, slot: usize) -> Option<&mut Held> {
        self.written.add(slot);
        self.globals.get_mut(slot).filter(|_| self.watched != Some(slot))
    }

    #[inline(always)]
    pub fn touch(&mut self, home: Home) {
        if let Home::Global(slot) = home {
            self.written.add(slot);
            self.is_touched |= self.watched == Some(slot);
        }
    }

    #[inline(always)]
    pub fn look(&self, place: &Place) -> Seen<'_> {
        match self.home(place.home) {
            Some(root) if place.keys.is_empty() => Seen::held(root),
            _ => self.get(place).map_or(Seen::Unknown, Seen::of),
        }
    }

    #[inline(always)]
    pub fn get(&self, place: &Place) -> Option<&Dynamic> {
        place.keys.iter().try_fold(self.home(place.home)?.dynamic()?, |value, key| key.of(value))
    }

    /// A part of a constant is only on loan, and the copy that changing it makes is no constant.
    pub fn is_constant(&self, place: &Place) -> bool {
        !matches!(self.home(place.home), Some(Held::Part(_)))
            && self.get(place).is_some_and(Dynamic::is_read_only)
    }

    /// Whether changing anything in the variable takes a copy first.
    pub fn is_on_loan(&mut self, home: Home) -> bool {
        self.home_mut(home).is_some_and(|root| !root.is_bare() && root.get_mut().is_none())
    }

    /// The value, without a copy unless it is small.
    #[inline(always)]
    pub fn lend(&mut self, place: &Place) -> Option<Held> {
        match self.look(place) {
            Seen::Unknown => None,
            seen => seen.cheap_copy().or_else(|| {
                let root = self.home_mut(place.home)?;
                root.share();
                root.part(|root| place.keys.iter().try_fold(root, |value, key| key.of(value)))
            }),
        }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, place: &Place) -> Option<&mut Dynamic> {
        self.touch(place.home);
        if self.home_mut(place.home)?.get_mut().is_none() {
            self.call_in_loans(place.home)?;
        }
        let root = self.home_mut(place.home)?.get_mut()?;
        place.keys.iter().try_fold(root, |value, key| key.of_mut(value))
    }

    /// Gives those that have borrowed a part their own copy, which is less than copying the whole.
    #[inline(never)]
    fn call_in_loans(&mut self, home: Home) -> Option<()> {
        let mut root = std::mem::take(self.home_mut(home)?);
        if !root.is_bare() {
            for borrower in self.stack.iter_mut().filter(|held| held.is_part_of(&root)) {
                self.spares.make_mut(borrower);
            }
        }
        self.spares.make_mut(&mut root);
        *self.home_mut(home)? = root;
        Some(())
    }
}
