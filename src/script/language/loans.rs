//! What becomes of the parts that a variable has lent, when that variable is about to change.
//!
//! A borrower can be given its own copy. But if the change is to another part, as when a function
//! that was given `game.stars` changes `game.score`, the loan can be suspended and then renewed.
//! That costs a little each time, so a part is still copied once the suspensions have cost as much.

use super::path::Key;
use crate::script::values::{Value, peek};
use rhai::{Array, Dynamic, FnArgsVec, Map};

/// A suspension takes about as long as copying this many values.
const SUSPENSION_COST: usize = 8;
const DEEPEST_SEARCH: usize = 8;

#[derive(Default)]
pub struct Loans {
    /// The cost of the suspensions since a copy was last made in place of one.
    spent: usize,
    /// The way to the part that was last searched for, which is the likeliest to be wanted next.
    last_found: FnArgsVec<Key>,
}

pub struct Suspended {
    /// Its index on the stack.
    pub borrower: usize,
    pub keys: FnArgsVec<Key>,
}

impl Loans {
    /// Afterwards nothing on the stack holds a part of `root`.
    pub fn recall(&mut self, root: &Value, changed: &[Key], stack: &mut [Value]) -> Vec<Suspended> {
        let mut suspended = Vec::new();
        if !matches!(root, Value::Whole(_)) {
            return suspended;
        }
        for (borrower, value) in stack.iter_mut().enumerate().filter(|it| it.1.is_part_of(root)) {
            match self.way_to_renew(root, value, changed) {
                Some(keys) => {
                    suspended.push(Suspended { borrower, keys });
                    *value = Value::Unit;
                }
                None => _ = value.make_mut(),
            }
        }
        suspended
    }

    /// `None` if the part must be copied, or is cheaper to copy.
    fn way_to_renew(
        &mut self,
        root: &Value,
        part: &Value,
        changed: &[Key],
    ) -> Option<FnArgsVec<Key>> {
        let (root, part) = (root.dynamic()?, part.dynamic()?);
        let mut budget = rough_size(part);
        if budget <= SUSPENSION_COST + self.spent {
            self.spent = self.spent.saturating_sub(budget);
            return None;
        }
        if !Key::walk(&self.last_found, root).is_some_and(|found| std::ptr::eq(found, part)) {
            let search = |depth| search(root, part, depth, &mut budget);
            self.last_found = (1..=DEEPEST_SEARCH).find_map(search)?;
        }
        let is_elsewhere = self.last_found.iter().zip(changed).any(|(one, other)| one != other);
        self.spent += SUSPENSION_COST;
        is_elsewhere.then(|| self.last_found.clone())
    }
}

/// How many values it is made of, if the items of each array or big map are all like the first.
fn rough_size(value: &Dynamic) -> usize {
    let like_the_first =
        |first: Option<&Dynamic>, count: usize| first.map_or(0, rough_size).saturating_mul(count);
    let inner = match (peek::<Array>(value), peek::<Map>(value)) {
        (Some(items), _) => like_the_first(items.first(), items.len()),
        (_, Some(map)) if map.len() > 16 => like_the_first(map.values().next(), map.len()),
        (_, Some(map)) => map.values().map(rough_size).fold(0, usize::saturating_add),
        _ => 0,
    };
    inner.saturating_add(1)
}

/// The keys that lead to `part`, if it is `depth` levels inside `value`.
fn search(
    value: &Dynamic,
    part: &Dynamic,
    depth: usize,
    budget: &mut usize,
) -> Option<FnArgsVec<Key>> {
    *budget = budget.checked_sub(1)?;
    if depth == 0 {
        return std::ptr::eq(value, part).then(FnArgsVec::new);
    }
    let (key, mut keys) = match peek::<Array>(value) {
        Some(items) if depth == 1 => (Key::Index(items.element_offset(part)?), FnArgsVec::new()),
        Some(items) => (items.iter().enumerate().take(*budget)).find_map(|(at, item)| {
            Some((Key::Index(at), search(item, part, depth - 1, budget)?))
        })?,
        None => peek::<Map>(value)?.iter().take(*budget).find_map(|(name, item)| {
            search(item, part, depth - 1, budget).map(|keys| (Key::Name(name.into()), keys))
        })?,
    };
    keys.insert(0, key);
    Some(keys)
}
