//! How a variable holds its value, so that nothing is copied until one of two holders changes it.
//!
//! Rhai copies arrays and maps deeply, and shows what is inside one only through a guard. The
//! few lines of `unsafe` here turn those guards into plain references, which can be kept.

#![expect(unsafe_code, reason = "Rhai has no safe way to borrow a part of a value")]

use rhai::{Dynamic, Identifier, Map};
use std::borrow::Borrow;
use std::cmp::Ordering;
use std::ops::Deref;
use std::ptr::NonNull;
use std::rc::Rc;

#[derive(Clone, Default)]
#[repr(usize)]
pub enum Held {
    #[default]
    Unit,
    /// A top-level variable whose `let` has not run yet.
    Unset,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// Any value. It is shared, in Rhai's sense, if a closure has captured the variable.
    Own(Dynamic),
    /// A value that other variables may hold too.
    Whole(Rc<Dynamic>),
    Part(Part),
}

/// An item somewhere inside a value, which it keeps alive and unchanged.
#[derive(Clone)]
pub struct Part {
    whole: Rc<Dynamic>,
    item: NonNull<Dynamic>,
}

impl Deref for Part {
    type Target = Dynamic;

    #[inline(always)]
    fn deref(&self) -> &Dynamic {
        // SAFETY: `item` was borrowed from `whole`, which nobody can change or free while this
        // `Rc` exists: `Held::part` is the only maker, and this file never hands the `Rc` out.
        unsafe { self.item.as_ref() }
    }
}

impl Held {
    #[inline(always)]
    pub fn new(value: Dynamic) -> Self {
        let bare = if let Some(&int) = peek(&value) {
            Self::Int(int)
        } else if let Some(&float) = peek(&value) {
            Self::Float(float)
        } else if let Some(&truth) = peek(&value) {
            Self::Bool(truth)
        } else if peek::<()>(&value).is_some() {
            Self::Unit
        } else {
            return Self::Own(value);
        };
        std::mem::forget(value);
        bare
    }

    /// `None` for a number, a truth value or `()` that is held bare.
    #[inline(always)]
    pub fn dynamic(&self) -> Option<&Dynamic> {
        match self {
            Self::Own(value) => Some(value),
            Self::Whole(value) => Some(value),
            Self::Part(part) => Some(part),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn is_bare(&self) -> bool {
        !matches!(self, Self::Own(_) | Self::Whole(_) | Self::Part(_))
    }

    #[inline(always)]
    pub fn is_captured(&self) -> bool {
        matches!(self, Self::Own(value) if value.is_shared())
    }

    /// Like an assignment, but it makes no call to drop a bare value.
    #[inline(always)]
    pub fn set(&mut self, new: Self) {
        if !self.is_bare() {
            self.clear();
        }
        std::mem::forget(std::mem::replace(self, new));
    }

    #[inline(never)]
    fn clear(&mut self) {
        *self = Self::Unit;
    }

    #[inline(always)]
    pub fn into_dynamic(self) -> Dynamic {
        match self {
            Self::Unit | Self::Unset => Dynamic::UNIT,
            Self::Bool(truth) => Dynamic::from_bool(truth),
            Self::Int(int) => Dynamic::from_int(int),
            Self::Float(float) => Dynamic::from_float(float),
            Self::Own(value) => value,
            Self::Whole(value) => Rc::unwrap_or_clone(value),
            Self::Part(part) => Dynamic::clone(&part),
        }
    }

    /// Like `into_dynamic`, but a constant stays one.
    pub fn into_variable(mut self) -> Dynamic {
        self.make_mut().take()
    }

    /// Like `drop`, but it makes no call for a bare value.
    #[inline(always)]
    pub fn discard(self) {
        if self.is_bare() {
            std::mem::forget(self);
        }
    }

    /// Takes a number out of its `Dynamic` again.
    pub fn make_bare(&mut self) {
        if let Self::Own(value) = self
            && !value.is_read_only()
        {
            *self = Self::new(value.take());
        }
    }

    pub fn to_dynamic(&self) -> Dynamic {
        self.clone().into_dynamic()
    }

    /// Readies the value for `part` and for cheap clones.
    #[inline(always)]
    pub fn share(&mut self) {
        if let Self::Own(value) = self {
            *self = Self::Whole(Rc::new(value.take()));
        }
    }

    /// What `find` picks out of a value that `share` has been called on.
    #[inline(always)]
    pub fn part(&self, find: impl FnOnce(&Dynamic) -> Option<&Dynamic>) -> Option<Self> {
        let (whole, start): (_, &Dynamic) = match self {
            Self::Whole(whole) => (whole, whole),
            Self::Part(part) => (&part.whole, part),
            _ => return None,
        };
        let item = find(start)?;
        // A part is copied before it is changed, and the copy of a constant is no constant.
        Some(match std::ptr::eq(item, &**whole) && !item.is_read_only() {
            true => Self::Whole(whole.clone()),
            false => Self::Part(Part { whole: whole.clone(), item: item.into() }),
        })
    }

    pub fn is_part_of(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Part(part), Self::Whole(whole)) if Rc::ptr_eq(&part.whole, whole))
    }

    /// The value, if it can be changed as it is.
    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut Dynamic> {
        match self {
            Self::Own(value) => Some(value),
            Self::Whole(value) => Rc::get_mut(value),
            _ => None,
        }
    }

    /// Makes the copy that was put off, if anyone else holds the value.
    pub fn make_mut(&mut self) -> &mut Dynamic {
        if self.get_mut().is_none() {
            let is_constant = matches!(self, Self::Whole(value) if value.is_read_only());
            let copy = std::mem::take(self).into_dynamic();
            *self = Self::Own(if is_constant { copy.into_read_only() } else { copy });
        }
        self.get_mut().expect("it has just been made our own")
    }

    /// Marks the value as a constant, which is how Rhai knows one.
    pub fn freeze(&mut self) {
        if matches!(self, Self::Part(_)) || !self.dynamic().is_some_and(Dynamic::is_read_only) {
            *self = Self::Own(std::mem::take(self).into_dynamic().into_read_only());
        }
    }
}

/// `None` if the value is of another type, or shared.
#[inline(always)]
pub fn peek<T: Clone + 'static>(value: &Dynamic) -> Option<&T> {
    if value.is_shared() {
        return None;
    }
    let guard = value.read_lock::<T>()?;
    // SAFETY: the guard of a value that is not shared is only a reference into that value.
    Some(unsafe { &*std::ptr::from_ref::<T>(&guard) })
}

#[inline(always)]
pub fn peek_mut<T: Clone + 'static>(value: &mut Dynamic) -> Option<&mut T> {
    if value.is_shared() {
        return None;
    }
    let mut guard = value.write_lock::<T>()?;
    // SAFETY: as in `peek`.
    Some(unsafe { &mut *std::ptr::from_mut::<T>(&mut guard) })
}

/// Going through this many keys' bytes is faster than reading any of them as text.
pub const SMALL_MAP: usize = 11;

#[inline(always)]
pub fn entry<'a>(map: &'a Map, key: &Identifier) -> Option<&'a Dynamic> {
    if map.len() <= SMALL_MAP {
        for (name, value) in map {
            if has_same_bytes(name, key) {
                return Some(value);
            }
        }
    }
    search(map, key)
}

#[inline(always)]
pub fn entry_mut<'a>(map: &'a mut Map, key: &Identifier) -> Option<&'a mut Dynamic> {
    if map.len() > SMALL_MAP {
        return map.get_mut(Spelling::of(key));
    }
    let mut entries = map.iter_mut();
    let found = entries.find(|(name, _)| has_same_bytes(name, key));
    match found.map(|(_, value)| std::ptr::from_mut(value)) {
        // SAFETY: it was borrowed from `map`, which this arm does not touch again. The borrow
        // checker cannot yet see that the other arm is free to.
        Some(value) => Some(unsafe { &mut *value }),
        None => map.get_mut(Spelling::of(key)),
    }
}

#[inline(never)]
fn search<'a>(map: &'a Map, key: &Identifier) -> Option<&'a Dynamic> {
    map.get(Spelling::of(key))
}

/// A short key keeps its letters within itself. Two keys may be equal and still differ here.
#[inline(always)]
pub fn has_same_bytes(a: &Identifier, b: &Identifier) -> bool {
    bytes_of(a) == bytes_of(b)
}

/// The first byte of a short key is twice its length and one more, and its letters follow.
#[inline(always)]
pub fn is_short(key: &Identifier) -> bool {
    cfg!(target_endian = "little") && bytes_of(key)[0] % 2 == 1
}

#[inline(always)]
fn bytes_of(key: &Identifier) -> &[u8; size_of::<[usize; 3]>()] {
    const { assert!(size_of::<Identifier>() == size_of::<[usize; 3]>()) };
    // SAFETY: a key is three words with no padding, all of them set: a pointer, a capacity and a
    // length, or a marker byte and an array of bytes.
    unsafe { &*std::ptr::from_ref(key).cast() }
}

/// A key that sorts as text does. Reading a key as text takes two calls, and comparing it a third.
#[derive(PartialEq, Eq)]
#[repr(transparent)]
struct Spelling(Identifier);

impl Spelling {
    #[inline(always)]
    fn of(key: &Identifier) -> &Self {
        // SAFETY: `Spelling` is a transparent wrapper of `Identifier`.
        unsafe { &*std::ptr::from_ref(key).cast() }
    }

    /// For a short key: its first eight bytes, filled up with zeros.
    #[inline(always)]
    fn start(&self) -> u64 {
        let bytes = bytes_of(&self.0);
        let first = u64::from_be_bytes(std::array::from_fn(|at| bytes[1 + at]));
        first & FIRST_BYTES[usize::from(bytes[0])]
    }

    fn letters(&self) -> &[u8] {
        let bytes = bytes_of(&self.0);
        if is_short(&self.0) { &bytes[1..][..usize::from(bytes[0] / 2)] } else { self.0.as_bytes() }
    }

    #[inline(never)]
    fn cmp_in_full(&self, other: &Self) -> Ordering {
        self.letters().cmp(other.letters())
    }
}

/// By a short key's first byte, the mask that keeps only its letters.
static FIRST_BYTES: [u64; 256] = {
    let (mut masks, mut marker) = ([u64::MAX; 256], 0);
    while marker < 16 {
        masks[marker] = !(u64::MAX >> (marker / 2 * 8));
        marker += 1;
    }
    masks
};

impl Borrow<Spelling> for Identifier {
    #[inline(always)]
    fn borrow(&self) -> &Spelling {
        Spelling::of(self)
    }
}

impl Ord for Spelling {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        if is_short(&self.0) && is_short(&other.0) {
            let (ours, theirs) = (self.start(), other.start());
            if ours > theirs {
                return Ordering::Greater;
            }
            if ours < theirs {
                return Ordering::Less;
            }
            if has_same_bytes(&self.0, &other.0) {
                return Ordering::Equal;
            }
        }
        self.cmp_in_full(other)
    }
}

impl PartialOrd for Spelling {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The order of two texts.
#[inline(always)]
pub fn order(a: &Identifier, b: &Identifier) -> Ordering {
    Spelling::of(a).cmp(Spelling::of(b))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        /// This fails if Rhai's keys are ever laid out in another way.
        #[test]
        fn keys_sort_as_their_texts_do(start in "[ab]{0,24}", ends in ["[\0aé]{0,4}", "[\0aé]{0,4}"]) {
            let texts = ends.map(|end| format!("{start}{end}"));
            let [a, mut b] = texts.each_ref().map(|text| Identifier::from(text.as_str()));
            // What is cut off stays in the key's bytes.
            b.push('z');
            b.pop();
            prop_assert_eq!(order(&a, &b), texts[0].cmp(&texts[1]));
        }
    }
}
