//! A compiled cart, with its functions ready to run.

use super::accelerator::Lowered;
use super::language::{Executable, Functions};
use super::link::Compiled;
use crate::messages::Place;
use rhai::Position;
use std::ops::Deref;
use std::rc::Rc;

pub struct Program {
    pub(super) functions: Rc<Functions>,
    lowered: Rc<Lowered>,
}

impl Program {
    pub(super) fn new(compiled: Rc<Compiled>, before: Option<&Self>) -> Self {
        let functions = Rc::new(Functions::new(compiled, before.map(|old| &*old.functions)));
        Self { lowered: Lowered::new(functions.clone()).into(), functions }
    }

    /// A stored closure keeps its old code, so an edit must bring that code along.
    pub fn inherit_closures(&mut self, old: &Self) {
        *self = Self::new(self.functions.program.clone(), Some(old));
    }

    pub(super) fn executable(&self, is_accelerated: bool) -> Executable {
        let accelerator = is_accelerated.then(|| self.lowered.clone() as _);
        Executable { functions: self.functions.clone(), accelerator }
    }

    /// Where one of Rhai's positions is in the cart's files.
    pub(super) fn place(&self, at: Position) -> Option<Place> {
        self.sources.place(at)
    }
}

impl Deref for Program {
    type Target = Compiled;

    fn deref(&self) -> &Compiled {
        &self.functions.program
    }
}
