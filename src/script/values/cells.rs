//! The variables that closures have captured. Rhai counts references to them, so a closure that is
//! stored in a variable that it captures would never be freed. This finds such rings and opens them.

use super::nested::each_inner;
use rhai::Dynamic;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

type Cell = Rc<RefCell<Dynamic>>;

#[derive(Default)]
pub struct Cells {
    all: Vec<Weak<RefCell<Dynamic>>>,
    /// How many were in use after the last search.
    survivors: usize,
}

impl Cells {
    /// Shares a value, as Rhai does when a closure captures it.
    pub fn capture(&mut self, value: Dynamic) -> Dynamic {
        if self.all.len() == self.all.capacity() {
            self.forget_the_freed();
            self.all.reserve(self.all.len());
        }
        let cell = Rc::new(RefCell::new(value));
        self.all.push(Rc::downgrade(&cell));
        cell.into()
    }

    pub fn append(&mut self, other: &mut Self) {
        self.all.append(&mut other.all);
    }

    /// A search goes through all that is captured, so it waits until there is twice as much.
    pub fn tidy(&mut self) {
        if self.all.len() > 2 * self.survivors {
            self.forget_the_freed();
        }
        if self.all.len() > 2 * self.survivors {
            self.free_rings_after(|| ());
        }
    }

    /// Empties the cells that only other cells refer to, once `release` has let go of its share.
    pub fn free_rings_after(&mut self, release: impl FnOnce()) {
        // Holding them all keeps a long chain of closures from being freed by deep recursion.
        let cells: Vec<Cell> = self.all.iter().filter_map(Weak::upgrade).collect();
        release();
        let numbers: HashMap<_, _> =
            cells.iter().map(|cell| cell.as_ptr().cast_const()).zip(0..).collect();
        let links: Vec<Vec<usize>> = cells.iter().map(|cell| links_of(cell, &numbers)).collect();
        let mut from_outside: Vec<usize> =
            cells.iter().map(|cell| Rc::strong_count(cell) - 1).collect();
        for &target in links.iter().flatten() {
            from_outside[target] = from_outside[target].saturating_sub(1);
        }
        let mut in_use = vec![false; cells.len()];
        let mut waiting: Vec<usize> = (0..cells.len()).filter(|&n| from_outside[n] > 0).collect();
        while let Some(number) = waiting.pop() {
            if !std::mem::replace(&mut in_use[number], true) {
                waiting.extend(&links[number]);
            }
        }
        for (cell, _) in cells.iter().zip(in_use).filter(|(_, in_use)| !in_use) {
            drop(cell.take());
        }
        drop(cells);
        self.forget_the_freed();
        self.survivors = self.all.len();
    }

    fn forget_the_freed(&mut self) {
        self.all.retain(|cell| cell.strong_count() > 0);
    }
}

/// A cell that is being changed cannot be read, and whatever it refers to then counts as in use.
fn links_of(cell: &Cell, numbers: &HashMap<*const Dynamic, usize>) -> Vec<usize> {
    let (mut links, Ok(content)) = (Vec::new(), cell.try_borrow()) else { return Vec::new() };
    let mut waiting = vec![&*content];
    while let Some(value) = waiting.pop() {
        if value.is_shared() {
            let address = value.read_lock::<Dynamic>().map(|inner| &raw const *inner);
            links.extend(address.and_then(|address| numbers.get(&address)));
        } else {
            each_inner(value, |inner| waiting.push(inner));
        }
    }
    links
}
