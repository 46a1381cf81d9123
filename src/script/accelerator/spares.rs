//! Small maps that have been thrown away, kept to be filled again.
//!
//! A game's things are maps with the same few keys, and plain code copies them all the time, as in
//! `let star = stars[i]; star.x += 1; stars[i] = star;`. Making and freeing one of Rhai's maps takes
//! several times as long as writing over the values of one that is there.

use crate::script::held::{Held, SMALL_MAP, has_same_bytes, is_short, peek, peek_mut};
use rhai::{Array, Dynamic, Map};
use std::rc::Rc;

/// About 2 MB, which count as the cart's own.
const MOST_SPARES: usize = 4000;

/// Their values are all numbers, truth values or `()`, which have nothing to drop.
#[derive(Default)]
pub struct Spares(Vec<Dynamic>);

impl Spares {
    /// Like `Held::into_dynamic`.
    #[inline(always)]
    pub fn own(&mut self, mut held: Held) -> Dynamic {
        if held.is_bare() || held.get_mut().is_some() {
            return held.into_dynamic();
        }
        held.dynamic().map(|value| self.copy(value)).unwrap_or_default()
    }

    /// Like `Held::make_mut`.
    pub fn make_mut(&mut self, held: &mut Held) {
        let is_constant = matches!(held, Held::Whole(value) if value.is_read_only());
        if held.is_bare() || is_constant {
            held.make_mut();
        } else if held.get_mut().is_none() {
            *held = Held::Own(self.own(std::mem::take(held)));
        }
    }

    /// A map with these keys, and values that need not be dropped.
    #[inline(always)]
    pub fn with_keys(&mut self, keys: &Map) -> Dynamic {
        let spare = self.0.pop().filter(|spare| {
            peek::<Map>(spare).is_some_and(|spare| {
                spare.len() == keys.len()
                    && spare.keys().zip(keys.keys()).all(|(a, b)| has_same_bytes(a, b))
            })
        });
        spare.unwrap_or_else(|| Dynamic::from_map(keys.clone()))
    }

    /// Like `drop`.
    #[inline(never)]
    pub fn take_back(&mut self, held: Held) {
        match held {
            Held::Own(value) => self.take_back_value(value),
            Held::Whole(value) => {
                Rc::into_inner(value).into_iter().for_each(|value| self.take_back_value(value));
            }
            _ => {}
        }
    }

    pub fn take_back_value(&mut self, mut value: Dynamic) {
        match peek_mut::<Array>(&mut value).filter(|items| holds_maps(items)) {
            Some(items) => items.drain(..).for_each(|item| self.keep(item)),
            None => self.keep(value),
        }
    }

    #[inline(never)]
    fn copy(&mut self, value: &Dynamic) -> Dynamic {
        let mut copy = match peek::<Array>(value).filter(|items| holds_maps(items)) {
            Some(items) => items.iter().map(|item| self.copy_map(item)).collect::<Array>().into(),
            None => return self.copy_map(value),
        };
        Dynamic::set_tag(&mut copy, value.tag());
        copy
    }

    fn copy_map(&mut self, value: &Dynamic) -> Dynamic {
        let Some(map) = peek::<Map>(value).filter(|map| map.len() <= SMALL_MAP) else {
            return value.clone();
        };
        let Some(mut spare) = self.0.pop() else { return value.clone() };
        if !peek_mut::<Map>(&mut spare).is_some_and(|spare| fill(spare, map)) {
            return value.clone();
        }
        spare.set_tag(value.tag());
        spare
    }

    fn keep(&mut self, mut value: Dynamic) {
        if self.0.len() >= MOST_SPARES || value.is_shared() || value.is_read_only() {
            return;
        }
        let Some(map) = peek_mut::<Map>(&mut value).filter(|map| map.len() <= SMALL_MAP) else {
            return;
        };
        for (key, item) in map {
            if !is_short(key) {
                return;
            }
            if !is_number(item) {
                *item = Dynamic::UNIT;
            }
        }
        value.set_tag(0);
        self.0.push(value);
    }
}

fn holds_maps(items: &Array) -> bool {
    items.first().is_some_and(|first| peek::<Map>(first).is_some())
}

#[inline(always)]
fn is_number(value: &Dynamic) -> bool {
    peek::<i64>(value).is_some() || peek::<f64>(value).is_some()
}

/// False if the two have different keys, and then `spare` is spoilt.
#[inline(always)]
fn fill(spare: &mut Map, original: &Map) -> bool {
    spare.len() == original.len()
        && spare.iter_mut().zip(original).all(|((key, old), (wanted, value))| {
            std::mem::forget(std::mem::replace(old, value.clone()));
            has_same_bytes(key, wanted)
        })
}
