//! Statements that Rhai runs, and that come back here for their block.

use super::evaluator::{Evaluator, Flow, Unwind};
use super::tree::{Resume, Scoped};
use crate::script::link::custom;
use crate::script::values::Value;
use rhai::{Dynamic, EvalAltResult as Error, Expr, Position, Stmt, StmtBlock};
use std::rc::Rc;

impl Resume {
    pub fn block(ev: &Evaluator, scoped: &Rc<Scoped>) -> StmtBlock {
        Self::Block { scoped: scoped.clone(), base: ev.base, this: ev.cx.this }.into_block()
    }

    pub fn throw(error: Box<Error>) -> StmtBlock {
        Self::Throw(Rc::new(Some(error).into())).into_block()
    }

    /// The newest of Rhai's variables is the first.
    pub fn eval(&self, ev: &mut Evaluator, variables: Vec<Dynamic>) -> Flow {
        match self {
            Self::Throw(error) => error.take().map_or(Ok(Value::Unit), |error| Err(error.into())),
            Self::Block { scoped, base, this } => {
                (ev.base, ev.cx.this) = (*base, *this);
                for (slot, value) in scoped.variables.clone().rev().zip(variables) {
                    ev.set_variable(slot, Value::new(value));
                }
                ev.step(Position::NONE)?;
                scoped.block.exec(ev).map(|()| Value::Unit)
            }
        }
    }

    fn into_block(self) -> StmtBlock {
        let node = custom(Dynamic::from(self), [], Position::NONE);
        StmtBlock::new([Stmt::Expr(node.into())], Position::NONE, Position::NONE)
    }
}

pub fn run_in_rhai(ev: &mut Evaluator, statement: Stmt) -> Flow {
    let block = StmtBlock::new([statement], Position::NONE, Position::NONE);
    let outcome = ev.cx.outside(|rhai| rhai.eval(&Expr::Stmt(block.into()), None));
    outcome.map(Value::new).map_err(|error| match *error {
        Error::Return(value, _) => Unwind::Return(Value::new(value)),
        Error::LoopBreak(true, value, _) => Unwind::Break(Value::new(value)),
        Error::LoopBreak(false, ..) => Unwind::Continue,
        _ => Unwind::Error(error),
    })
}
