//! A compiled cart, with its functions ready to run.

use super::accelerator::Code;
use super::link::Compiled;
use crate::messages::Place;
use rhai::Position;
use std::ops::Deref;
use std::rc::Rc;

pub struct Program {
    pub(super) code: Rc<Code>,
}

impl Program {
    pub(super) fn new(compiled: Compiled) -> Self {
        Self { code: Code::new(compiled.into(), None).into() }
    }

    /// A stored closure keeps its old code, so an edit must bring that code along.
    pub fn inherit_closures(&mut self, old: &Self) {
        self.code = Code::new(self.code.program.clone(), Some(&old.code)).into();
    }

    /// Where one of Rhai's positions is in the cart's files.
    pub(super) fn place(&self, at: Position) -> Option<Place> {
        self.sources.place(at)
    }
}

impl Deref for Program {
    type Target = Compiled;

    fn deref(&self) -> &Compiled {
        &self.code.program
    }
}
