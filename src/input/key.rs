//! The names of keys and buttons, and the actions that a cart binds them to.

use crate::messages::{Problem, cart as say};
use indexmap::IndexMap;
use std::sync::LazyLock;

static NAMES: LazyLock<indexmap::IndexSet<&str>> = LazyLock::new(|| {
    "left right up down space enter backspace escape tab shift ctrl alt \
     delete insert home end page_up page_down \
     a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
     f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 \
     comma period slash backslash semicolon quote backquote minus equals \
     left_bracket right_bracket mouse_left mouse_right mouse_middle \
     pad_left pad_right pad_up pad_down pad_a pad_b pad_x pad_y \
     pad_l pad_r pad_l2 pad_r2 pad_start pad_select"
        .split_whitespace()
        .collect()
});

/// A key, mouse button or pad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u8);

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        let index = NAMES.get_index_of(name).or_else(|| NAMES.get_index_of(&*name.to_lowercase()));
        index.map(|index| Self(index as u8))
    }

    pub fn find(name: &str) -> Result<Self, Problem> {
        Self::named(name).ok_or_else(|| say::unknown_key(name).suggest(name, Self::names()))
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.iter().copied()
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KeySet(pub(super) u128);

impl KeySet {
    pub fn keys(self) -> impl Iterator<Item = Key> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let key = (bits != 0).then(|| Key(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            key
        })
    }
}

impl FromIterator<Key> for KeySet {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        Self(keys.into_iter().fold(0, |bits, key| bits | 1 << key.0))
    }
}

/// Actions, each with at least one key.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls(pub IndexMap<String, Vec<Key>>);

impl Controls {
    /// The keys of an action, or else the key of that name. `key:left` is the key in any case.
    pub fn keys(&self, name: &str) -> Result<KeySet, Problem> {
        match self.0.get(name) {
            Some(keys) => Ok(keys.iter().copied().collect()),
            None => Ok(KeySet::from_iter([self.first_key(name)?])),
        }
    }

    /// The key to press in order to trigger `name`.
    pub fn first_key(&self, name: &str) -> Result<Key, Problem> {
        let bound = self.0.get(name).and_then(|keys| keys.first().copied());
        bound.or_else(|| Key::named(name.strip_prefix("key:").unwrap_or(name))).ok_or_else(|| {
            let known = self.0.keys().cloned().chain(Key::names().map(String::from));
            say::unknown_action(name).suggest(name, known)
        })
    }
}
