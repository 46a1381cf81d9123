//! What a variable holds. Rhai copies arrays and maps deeply, so here they are lent instead, and
//! copied only when one of two holders changes them.

use super::peek::peek;
use rhai::Dynamic;
use std::rc::Rc;
use yoke::Yoke;

/// An item somewhere inside a value, which it keeps alive and unchanged.
type Part = Yoke<&'static Dynamic, Rc<Dynamic>>;

/// The variants before `Owned` are the *scalars*.
#[derive(Clone, Default)]
#[repr(usize)]
pub enum Value {
    #[default]
    Unit,
    /// A top-level variable whose `let` has not run yet.
    Unset,
    Bool(bool),
    Char(char),
    Int(i64),
    Float(f64),
    /// Any value. It is shared, in Rhai's sense, if a closure has captured the variable.
    Owned(Dynamic),
    /// A value that other variables may hold too.
    Whole(Rc<Dynamic>),
    Part(Part),
}

impl Value {
    #[inline(always)]
    pub fn new(value: Dynamic) -> Self {
        let scalar = if let Some(&int) = peek(&value) {
            Self::Int(int)
        } else if let Some(&float) = peek(&value) {
            Self::Float(float)
        } else if let Some(&truth) = peek(&value) {
            Self::Bool(truth)
        } else if let Some(&letter) = peek(&value) {
            Self::Char(letter)
        } else if peek::<()>(&value).is_some() {
            Self::Unit
        } else {
            return Self::Owned(value);
        };
        std::mem::forget(value);
        scalar
    }

    /// `None` for a scalar.
    #[inline(always)]
    pub fn dynamic(&self) -> Option<&Dynamic> {
        match self {
            Self::Owned(value) => Some(value),
            Self::Whole(value) => Some(value),
            Self::Part(part) => Some(part.get()),
            _ => None,
        }
    }

    pub fn is_scalar(&self) -> bool {
        !matches!(self, Self::Owned(_) | Self::Whole(_) | Self::Part(_))
    }

    pub fn is_captured(&self) -> bool {
        matches!(self, Self::Owned(value) if value.is_shared())
    }

    /// Like an assignment, but it makes no call to drop a scalar.
    #[inline(always)]
    pub fn set(&mut self, new: Self) {
        self.release();
        std::mem::forget(std::mem::replace(self, new));
    }

    /// Lets go of anything but a scalar.
    #[inline(always)]
    pub fn release(&mut self) {
        if !self.is_scalar() {
            *self = Self::Unit;
        }
    }

    /// Like `drop`, but it makes no call for a scalar.
    #[inline(always)]
    pub fn discard(self) {
        if self.is_scalar() {
            std::mem::forget(self);
        }
    }

    #[inline(always)]
    pub fn into_dynamic(self) -> Dynamic {
        match self {
            Self::Unit | Self::Unset => Dynamic::UNIT,
            Self::Bool(truth) => Dynamic::from_bool(truth),
            Self::Char(letter) => Dynamic::from_char(letter),
            Self::Int(int) => Dynamic::from_int(int),
            Self::Float(float) => Dynamic::from_float(float),
            Self::Owned(value) => value,
            Self::Whole(value) => Rc::unwrap_or_clone(value),
            Self::Part(part) => Dynamic::clone(part.get()),
        }
    }

    pub fn to_dynamic(&self) -> Dynamic {
        self.clone().into_dynamic()
    }

    /// Like `into_dynamic`, but a constant stays one.
    pub fn into_variable(mut self) -> Dynamic {
        self.make_mut().take()
    }

    /// Takes a scalar out of its `Dynamic` again.
    pub fn unbox(&mut self) {
        if let Self::Owned(value) = self
            && !value.is_read_only()
        {
            *self = Self::new(value.take());
        }
    }

    /// Readies the value for `part` and for cheap clones.
    #[inline(always)]
    pub fn share(&mut self) {
        if let Self::Owned(value) = self {
            *self = Self::Whole(Rc::new(value.take()));
        }
    }

    /// Lends what `find` picks out of a value that `share` has been called on.
    #[inline(always)]
    pub fn part(&self, find: impl FnOnce(&Dynamic) -> Option<&Dynamic>) -> Option<Self> {
        let part: Result<Part, ()> = match self {
            Self::Whole(whole) => {
                Part::try_attach_to_cart(whole.clone(), |whole| find(whole).ok_or(()))
            }
            Self::Part(part) => part.try_map_project_cloned(|item, _| find(item).ok_or(())),
            _ => return None,
        };
        let part = part.ok()?;
        // A part is copied before it is changed, and the copy of a constant is no constant.
        let is_whole = std::ptr::eq(*part.get(), &**part.backing_cart());
        Some(match is_whole && !part.get().is_read_only() {
            true => Self::Whole(part.into_backing_cart()),
            false => Self::Part(part),
        })
    }

    pub fn is_part_of(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Part(part), Self::Whole(whole)) if Rc::ptr_eq(part.backing_cart(), whole))
    }

    /// The value, if it can be changed as it is.
    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut Dynamic> {
        match self {
            Self::Owned(value) => Some(value),
            Self::Whole(value) => Rc::get_mut(value),
            _ => None,
        }
    }

    /// Makes the copy that was put off, if anyone else holds the value.
    pub fn make_mut(&mut self) -> &mut Dynamic {
        if self.get_mut().is_none() {
            let is_constant = matches!(self, Self::Whole(value) if value.is_read_only());
            let copy = std::mem::take(self).into_dynamic();
            *self = Self::Owned(if is_constant { copy.into_read_only() } else { copy });
        }
        self.get_mut().expect("it has just been made our own")
    }

    /// Marks the value as a constant, which is how Rhai knows one.
    pub fn freeze(&mut self) {
        if matches!(self, Self::Part(_)) || !self.dynamic().is_some_and(Dynamic::is_read_only) {
            *self = Self::Owned(std::mem::take(self).into_dynamic().into_read_only());
        }
    }
}
