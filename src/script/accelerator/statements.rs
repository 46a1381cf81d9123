//! Blocks, branches and `try`. Each statement is one step of work.

use super::evaluator::{Evaluator, Flow, Unwind};
use super::resume::run_in_rhai;
use super::tree::{Block, If, Node, Resume, Statement, Try};
use crate::script::values::Value;
use rhai::{EvalAltResult as Error, Expr, FlowControl, Position, Stmt};
use std::ops::Range;

impl Block {
    /// Gives the value of the last statement.
    #[inline(always)]
    pub fn eval(&self, ev: &mut Evaluator) -> Flow {
        let Some((last, others)) = self.statements.split_last() else { return Ok(Value::Unit) };
        let flow = match ev.cx.host.meter.is_timing.get() {
            true => eval_timed(others, last, ev),
            false if others.is_empty() => last.begin(ev).eval(ev),
            false => exec_some(others, ev).and_then(|()| last.begin(ev).eval(ev)),
        };
        release(ev, &self.locals);
        flow
    }

    /// For a block whose value nobody wants.
    #[inline(always)]
    pub fn exec(&self, ev: &mut Evaluator) -> Flow<()> {
        let flow = match &self.statements[..] {
            [] => Ok(()),
            all if ev.cx.host.meter.is_timing.get() => exec_timed(all, ev),
            all => exec_some(all, ev),
        };
        release(ev, &self.locals);
        flow
    }
}

/// A variable that has gone out of scope must not keep a value on loan.
#[inline(always)]
pub fn release(ev: &mut Evaluator, slots: &Range<usize>) {
    for slot in slots.clone() {
        ev.local_mut(slot).release();
    }
}

#[inline(never)]
fn exec_some(statements: &[Statement], ev: &mut Evaluator) -> Flow<()> {
    for statement in statements {
        statement.exec(ev)?;
    }
    Ok(())
}

/// Afterwards the time is again that of the statement which holds or has called these.
#[inline(never)]
fn exec_timed(statements: &[Statement], ev: &mut Evaluator) -> Flow<()> {
    let outer = ev.cx.functions.stopwatch.running();
    let flow = exec_each_timed(statements, outer, ev);
    time_for(ev, outer);
    flow
}

#[inline(never)]
fn eval_timed(others: &[Statement], last: &Statement, ev: &mut Evaluator) -> Flow {
    let outer = ev.cx.functions.stopwatch.running();
    let flow = exec_each_timed(others, outer, ev).and_then(|()| {
        time_for(ev, last.counter.number.or(outer));
        last.begin(ev).eval(ev)
    });
    time_for(ev, outer);
    flow
}

#[inline(always)]
fn exec_each_timed(statements: &[Statement], outer: Option<usize>, ev: &mut Evaluator) -> Flow<()> {
    for statement in statements {
        time_for(ev, statement.counter.number.or(outer));
        statement.exec(ev)?;
    }
    Ok(())
}

/// Gives the time from now on to the statement whose counter has this number.
pub fn time_for(ev: &Evaluator, number: Option<usize>) {
    ev.cx.functions.stopwatch.switch(number, ev.cx.host.meter.gauges.clock);
}

impl Statement {
    #[inline(always)]
    fn begin(&self, ev: &Evaluator) -> &Node {
        ev.cx.host.meter.spend(1);
        self.counter.runs.update(|runs| runs + 1);
        &self.node
    }

    #[inline(always)]
    fn exec(&self, ev: &mut Evaluator) -> Flow<()> {
        match self.begin(ev) {
            Node::Assign(access) => access.assign(ev),
            Node::Let(slot, value) => value.eval_into(ev, ev.base + slot),
            Node::If(parts) => parts.choose(ev)?.exec(ev),
            Node::Continue => Err(Unwind::Continue),
            other => other.eval(ev).map(Value::discard),
        }
    }
}

impl If {
    #[inline(always)]
    pub fn choose(&self, ev: &mut Evaluator) -> Flow<&Block> {
        Ok(if self.condition.holds(ev)? { &self.then } else { &self.otherwise })
    }
}

impl Try {
    #[inline(never)]
    pub fn eval(&self, ev: &mut Evaluator) -> Flow {
        let floor = ev.cx.memory.stack.len();
        match self.body.eval(ev) {
            Err(Unwind::Error(error)) if error.is_catchable() => {
                ev.cx.memory.shrink_to(floor);
                self.catch(ev, error)
            }
            other => other,
        }
    }

    /// Rhai makes the caught value, so the error is thrown once more inside a `try` of its own.
    #[cold]
    fn catch(&self, ev: &mut Evaluator, error: Box<Error>) -> Flow {
        let expr = match self.catch.variables.is_empty() {
            true => Expr::Unit(Position::NONE),
            false => Expr::Variable((None, "caught".into()).into(), None, Position::NONE),
        };
        let (body, branch) = (Resume::throw(error), Resume::block(ev, &self.catch));
        let statement = Stmt::TryCatch(FlowControl { expr, body, branch }.into(), Position::NONE);
        let flow = run_in_rhai(ev, statement);
        release(ev, &self.catch.variables);
        flow
    }
}
