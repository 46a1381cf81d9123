//! The way to a value inside a variable, such as `players[2].shots`.

use crate::script::values::{ValueRef, peek, peek_mut};
use rhai::{Array, Dynamic, FnArgsVec, ImmutableString, Map};

#[derive(Clone)]
pub struct Path {
    pub variable: Variable,
    pub keys: FnArgsVec<Key>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Variable {
    Stack(usize),
    Global(usize),
    /// The item that `this` stood for has left its array or map.
    Gone,
}

#[derive(Clone, PartialEq)]
pub enum Key {
    Index(usize),
    Name(ImmutableString),
}

impl Path {
    pub fn new(variable: Variable) -> Self {
        Self { variable, keys: FnArgsVec::new_const() }
    }

    pub fn and(&self, key: Key) -> Self {
        let mut inner = self.clone();
        inner.keys.push(key);
        inner
    }

    pub fn is_inside(&self, outer: &Self) -> bool {
        self.variable == outer.variable
            && self.keys.len() > outer.keys.len()
            && self.keys.starts_with(&outer.keys)
    }
}

impl Key {
    pub fn new(container: ValueRef, index: ValueRef) -> Option<Self> {
        Some(match index {
            ValueRef::Int(index) => Self::Index(position(index, container.get::<Array>()?.len())),
            _ => Self::Name(index.text()?.clone()),
        })
    }

    #[inline(always)]
    pub fn of<'a>(&self, container: &'a Dynamic) -> Option<&'a Dynamic> {
        match self {
            Self::Index(index) => peek::<Array>(container)?.get(*index),
            Self::Name(name) => peek::<Map>(container)?.get(name.as_str()),
        }
    }

    #[inline(always)]
    pub fn of_mut<'a>(&self, container: &'a mut Dynamic) -> Option<&'a mut Dynamic> {
        match self {
            Self::Index(index) => peek_mut::<Array>(container)?.get_mut(*index),
            Self::Name(name) => peek_mut::<Map>(container)?.get_mut(name.as_str()),
        }
    }

    #[inline(always)]
    pub fn walk<'a>(keys: &[Self], root: &'a Dynamic) -> Option<&'a Dynamic> {
        keys.iter().try_fold(root, |value, key| key.of(value))
    }

    #[inline(always)]
    pub fn walk_mut<'a>(keys: &[Self], root: &'a mut Dynamic) -> Option<&'a mut Dynamic> {
        keys.iter().try_fold(root, |value, key| key.of_mut(value))
    }
}

/// A negative index counts from the end. One that is out of range stays so.
pub fn position(index: i64, length: usize) -> usize {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).unwrap_or(usize::MAX)
}
