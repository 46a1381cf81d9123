//! What each line has done since the program was compiled. Counting costs so little that it is
//! always on.

use rhai::Position;
use std::cell::Cell;
use std::rc::Rc;

/// By the line's number in the whole program.
pub struct LineCounts {
    runs: Vec<Rc<Cell<u64>>>,
    work: Vec<Cell<u64>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Count {
    /// How many statements have begun on the line.
    pub runs: u64,
    /// The steps that its calls to the console have been charged.
    pub work: u64,
}

impl LineCounts {
    pub fn new(last_line: usize) -> Self {
        let runs = (0..=last_line).map(|_| Rc::default()).collect();
        Self { runs, work: vec![Cell::new(0); last_line + 1] }
    }

    pub fn count(&self, line: usize) -> Count {
        match self.runs.get(line) {
            Some(runs) => Count { runs: runs.get(), work: self.work[line].get() },
            None => Count::default(),
        }
    }

    pub fn counts(&self) -> impl ExactSizeIterator<Item = Count> {
        let lines = self.runs.iter().zip(&self.work);
        lines.map(|(runs, work)| Count { runs: runs.get(), work: work.get() })
    }

    /// A closure from before an edit may stand on a line that is gone.
    pub fn counter(&self, at: Position) -> Rc<Cell<u64>> {
        at.line().and_then(|line| self.runs.get(line)).cloned().unwrap_or_default()
    }

    pub fn charge(&self, at: Position, steps: u64) {
        if let Some(work) = at.line().and_then(|line| self.work.get(line)) {
            work.set(work.get().saturating_add(steps));
        }
    }
}
