//! Which statement of one version of a cart is which statement of another.

use super::statement::{Statement, Traits};
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Counterpart {
    /// It says the same, wherever it now stands.
    Same(usize),
    /// Another statement stands in its place.
    Rewritten(usize),
    Gone,
}

/// Some of a statement's traits.
type Likeness = fn(&Traits) -> [u64; 6];

/// The surest first. Each pairs off some of the statements that those before it have left.
const SAME: [Likeness; 9] = [
    |it| [it.text, it.file, it.function, it.nesting, it.previous, it.next],
    |it| [it.text, it.file, it.function, it.nesting, it.previous, 0],
    |it| [it.text, it.file, it.function, it.nesting, it.next, 0],
    |it| [it.text, it.file, it.function, it.nesting, 0, 0],
    |it| [it.text, it.file, it.function, it.previous, it.next, 0],
    |it| [it.text, it.file, it.function, 0, 0, 0],
    |it| [it.text, it.function, it.nesting, 0, 0, 0],
    |it| [it.text, it.nesting, 0, 0, 0, 0],
    |it| [it.text, 0, 0, 0, 0, 0],
];

const REWRITTEN: [Likeness; 4] = [
    |it| [it.file, it.function, it.nesting, it.previous, it.next, 0],
    |it| [it.file, it.function, it.nesting, it.previous, 0, 0],
    |it| [it.file, it.function, it.nesting, it.next, 0, 0],
    |it| [it.file, it.function, it.ordinal as u64, 0, 0, 0],
];

/// For each old statement. Where lookalikes have come or gone and nothing tells them apart, none
/// of them is paired.
pub(super) fn counterparts(old: &[Statement], new: &[Statement]) -> Vec<Counterpart> {
    let mut found = vec![Counterpart::Gone; old.len()];
    let mut left: [Vec<usize>; 2] = [old, new].map(|all| (0..all.len()).collect());
    let same = SAME.map(|likeness| (likeness, true));
    for (likeness, is_same) in same.into_iter().chain(REWRITTEN.map(|it| (it, false))) {
        let mut groups = HashMap::<_, [Vec<usize>; 2]>::new();
        for (side, all) in [old, new].into_iter().enumerate() {
            for index in left[side].drain(..) {
                groups.entry(likeness(&all[index].traits)).or_default()[side].push(index);
            }
        }
        for [olds, news] in groups.into_values() {
            if olds.len() != news.len() {
                left[0].extend(olds);
                left[1].extend(news);
                continue;
            }
            for (old, new) in olds.into_iter().zip(news) {
                found[old] =
                    if is_same { Counterpart::Same(new) } else { Counterpart::Rewritten(new) };
            }
        }
        left.iter_mut().for_each(|side| side.sort_unstable());
    }
    found
}

impl Counterpart {
    pub fn if_same(self) -> Option<usize> {
        match self {
            Self::Same(index) => Some(index),
            Self::Rewritten(_) | Self::Gone => None,
        }
    }
}
