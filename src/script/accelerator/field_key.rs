//! A key that is written after a dot. The maps that one place in a script meets nearly always have
//! the same keys, so it remembers how many come before its own, and need not compare those.

use rhai::{Dynamic, Identifier, Map};
use std::cell::Cell;

/// In a bigger map, searching is quicker than counting.
const MOST_KEYS: usize = 24;
const NOT_MET: usize = usize::MAX;

pub struct FieldKey {
    pub name: Box<str>,
    /// The first place where it was found, or 0 once it has been looked for there in vain.
    place: Cell<usize>,
}

impl FieldKey {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), place: NOT_MET.into() }
    }

    #[inline(always)]
    pub fn of<'a>(&self, map: &'a Map) -> Option<&'a Dynamic> {
        let found = if map.len() <= MOST_KEYS { self.find(map.iter()) } else { None };
        found.or_else(|| map.get(&*self.name))
    }

    /// It may miss a key once, if that is in a new place.
    #[inline(always)]
    pub fn of_mut<'a>(&self, map: &'a mut Map) -> Option<&'a mut Dynamic> {
        if map.len() <= MOST_KEYS { self.find(map.iter_mut()) } else { map.get_mut(&*self.name) }
    }

    #[inline(always)]
    fn find<'a, T>(&self, entries: impl Iterator<Item = (&'a Identifier, T)>) -> Option<T> {
        let start = if self.place.get() == NOT_MET { 0 } else { self.place.get() };
        for (place, (key, value)) in entries.enumerate() {
            if place >= start && is_same_text(key, &self.name) {
                self.place.update(|known| known.min(place));
                return Some(value);
            }
        }
        self.place.set(0);
        None
    }
}

/// For a short text, this is quicker than a call to `memcmp`.
#[inline(always)]
fn is_same_text(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).all(|(a, b)| a == b)
}
