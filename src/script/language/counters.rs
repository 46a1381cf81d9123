//! How often each statement has run since the program was compiled. Counting costs so little that
//! it is always on.

use rhai::Position;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// A statement gets its counter when its function is first called.
#[derive(Default)]
pub struct Counters {
    by_position: RefCell<BTreeMap<Position, Rc<Counter>>>,
    by_number: RefCell<Vec<(Position, Rc<Counter>)>>,
}

#[derive(Default)]
pub struct Counter {
    pub runs: Cell<u64>,
    /// `None` for code that is no statement of the program's files.
    pub number: Option<usize>,
}

impl Counters {
    pub fn at(&self, at: Position) -> Rc<Counter> {
        if at.is_none() {
            return Rc::default();
        }
        let add = || {
            let all = &mut *self.by_number.borrow_mut();
            let counter = Rc::new(Counter { runs: 0.into(), number: Some(all.len()) });
            all.push((at, counter.clone()));
            counter
        };
        self.by_position.borrow_mut().entry(at).or_insert_with(add).clone()
    }

    /// Gives each one's number, position and runs, in the order of their numbers.
    pub fn each(&self, mut visit: impl FnMut(usize, Position, u64)) {
        for (number, (at, counter)) in self.by_number.borrow().iter().enumerate() {
            visit(number, *at, counter.runs.get());
        }
    }

    /// The sum of those in a stretch of the program that `is_wanted`.
    pub fn runs_in(
        &self,
        stretch: RangeInclusive<Position>,
        is_wanted: impl Fn(Position) -> bool,
    ) -> u64 {
        let all = self.by_position.borrow();
        all.range(stretch).filter(|(at, _)| is_wanted(**at)).map(|(_, it)| it.runs.get()).sum()
    }
}
