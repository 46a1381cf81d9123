//! A value where it lies, for reading it without a copy.

use super::peek::peek;
use super::value::Value;
use rhai::{Array, Dynamic, ImmutableString, Map};

/// Every payload is one word, so that it is passed in two registers.
#[derive(Clone, Copy)]
pub enum ValueRef<'a> {
    Int(i64),
    Float(FloatBits),
    Char(CharBits),
    True,
    False,
    Unit,
    /// Of none of those types, and not shared.
    Other(&'a Dynamic),
    /// It cannot be had without a copy, a change or an error.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct FloatBits(u64);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CharBits(u64);

impl FloatBits {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl CharBits {
    pub fn get(self) -> char {
        char::from_u32(self.0 as u32).unwrap_or_default()
    }
}

impl From<f64> for ValueRef<'_> {
    fn from(float: f64) -> Self {
        Self::Float(FloatBits(float.to_bits()))
    }
}

impl From<char> for ValueRef<'_> {
    fn from(letter: char) -> Self {
        Self::Char(CharBits(letter.into()))
    }
}

impl From<bool> for ValueRef<'_> {
    fn from(truth: bool) -> Self {
        if truth { Self::True } else { Self::False }
    }
}

impl From<Option<i64>> for ValueRef<'_> {
    fn from(int: Option<i64>) -> Self {
        int.map_or(Self::Unknown, Self::Int)
    }
}

impl<'a> From<&'a Value> for ValueRef<'a> {
    #[inline(always)]
    fn from(value: &'a Value) -> Self {
        Self::of(match value {
            Value::Owned(value) => value,
            Value::Whole(value) => value,
            Value::Part(part) => part.get(),
            Value::Int(int) => return Self::Int(*int),
            Value::Float(float) => return (*float).into(),
            Value::Bool(truth) => return (*truth).into(),
            Value::Char(letter) => return (*letter).into(),
            Value::Unit => return Self::Unit,
            Value::Unset => return Self::Unknown,
        })
    }
}

impl<'a> ValueRef<'a> {
    #[inline(always)]
    pub fn of(value: &'a Dynamic) -> Self {
        if let Some(&int) = peek(value) {
            Self::Int(int)
        } else if let Some(&float) = peek::<f64>(value) {
            float.into()
        } else {
            Self::of_no_number(value)
        }
    }

    fn of_no_number(value: &'a Dynamic) -> Self {
        if let Some(&truth) = peek::<bool>(value) {
            truth.into()
        } else if let Some(&letter) = peek::<char>(value) {
            letter.into()
        } else if peek::<()>(value).is_some() {
            Self::Unit
        } else if value.is_shared() {
            Self::of_captured(value)
        } else {
            Self::Other(value)
        }
    }

    #[cold]
    fn of_captured(value: &Dynamic) -> Self {
        value.read_lock::<Dynamic>().map_or(Self::Unknown, |inner| ValueRef::of(&inner).scalar())
    }

    /// `Unknown` for anything that borrows.
    #[inline(always)]
    pub fn scalar(self) -> ValueRef<'static> {
        match self {
            Self::Int(int) => ValueRef::Int(int),
            Self::Float(float) => ValueRef::Float(float),
            Self::Char(letter) => ValueRef::Char(letter),
            Self::True => ValueRef::True,
            Self::False => ValueRef::False,
            Self::Unit => ValueRef::Unit,
            Self::Other(_) | Self::Unknown => ValueRef::Unknown,
        }
    }

    #[inline(always)]
    pub fn to_scalar(self) -> Option<Value> {
        Some(match self {
            Self::Int(int) => Value::Int(int),
            Self::Float(float) => Value::Float(float.get()),
            Self::Char(letter) => Value::Char(letter.get()),
            Self::True => Value::Bool(true),
            Self::False => Value::Bool(false),
            Self::Unit => Value::Unit,
            Self::Other(_) | Self::Unknown => return None,
        })
    }

    /// `None` unless it is cheaper to copy than to lend.
    #[inline(always)]
    pub fn cheap_copy(self) -> Option<Value> {
        match self {
            Self::Other(_) => Some(Value::Owned(self.text()?.clone().into())),
            _ => self.to_scalar(),
        }
    }

    pub fn copy(self) -> Option<Value> {
        match self {
            Self::Other(value) => Some(Value::Owned(value.clone())),
            _ => self.to_scalar(),
        }
    }

    /// For any type but those of the scalars.
    #[inline(always)]
    pub fn get<T: Clone + 'static>(self) -> Option<&'a T> {
        match self {
            Self::Other(value) => peek(value),
            _ => None,
        }
    }

    pub fn text(self) -> Option<&'a ImmutableString> {
        self.get()
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Int(int) => Some(int as f64),
            Self::Float(float) => Some(float.get()),
            _ => None,
        }
    }

    pub fn is_container(self) -> bool {
        self.get::<Array>().is_some() || self.get::<Map>().is_some()
    }
}
