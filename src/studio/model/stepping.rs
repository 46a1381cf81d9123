//! The debugger's place in a trace.

use crate::console::{Line, Question, Statements, Step, Trace};
use crate::gfx::Canvas;
use crate::messages::{Text, time as say};
use std::rc::Rc;
use std::sync::Arc;

/// One step of a traced frame.
pub struct Stepping {
    pub trace: Rc<Trace>,
    pub index: usize,
    /// The failed check that the trace is of, if it is not of the user's own game.
    pub check: Option<String>,
    /// With what this step drew.
    pub(super) picture: Canvas,
    /// Where the time bar stood.
    pub(super) now: u64,
    /// Where each of the trace's statements is in the newest code, unless it has been edited.
    lines_now: Vec<Option<Line>>,
}

impl Stepping {
    /// The trace must have a step. A check's trace has the newest code itself.
    pub(super) fn new(trace: Rc<Trace>, check: Option<String>, newest: &Arc<Statements>) -> Self {
        let newest = if check.is_some() { &trace.statements } else { newest };
        let counterparts = trace.statements.counterparts(newest).into_iter();
        let lines_now =
            counterparts.map(|it| Some(newest.all[it.if_same()?].line.clone())).collect();
        Self { trace, index: 0, check, picture: Canvas::screen(), now: 0, lines_now }
    }

    pub fn step(&self) -> &Step {
        &self.trace.steps[self.index]
    }

    pub fn line_now(&self, step: &Step) -> Option<&Line> {
        self.lines_now.get(step.statement)?.as_ref()
    }

    /// This step and those that called it, innermost first, each with its index.
    pub fn calls(&self) -> impl Iterator<Item = (usize, &Step)> {
        let steps = &self.trace.steps;
        let indexes = std::iter::successors(Some(self.index), |index| steps[*index].caller);
        indexes.map(|index| (index, &steps[index]))
    }

    /// The step that failed, or else the last.
    pub fn end(&self) -> usize {
        self.trace.failed_step.unwrap_or(self.trace.steps.len() - 1)
    }

    /// Answers a question about a statement from a check's steps. `None` if it is not for those.
    pub(super) fn answer(&self, question: &Question) -> Option<Result<usize, Text>> {
        let asked = question.statement().filter(|_| self.check.is_some())?;
        let Trace { statements, steps, coverage, unbroken_from, .. } = &*self.trace;
        let statement = asked.counterpart(statements).if_same();
        let Some(statement) = statement.filter(|it| coverage.ran.contains(it)) else {
            return Some(Err(say::not_in_check()));
        };
        let is_it = |index: &usize| steps[*index].statement == statement;
        let (found, otherwise) = if let Question::NextRun(_) = question {
            ((self.index + 1..steps.len()).find(is_it), say::not_later_in_check())
        } else {
            // The marked line's values are showing, so its calls count as having been made.
            let is_called = |index: &usize| steps[*index].depth > self.step().depth;
            let called = (self.index + 1..steps.len()).take_while(is_called);
            ((0..self.index).chain(called).filter(is_it).last(), say::not_earlier_in_check())
        };
        let is_sure = !coverage.unseen.contains(&statement)
            || found.is_some_and(|found| found.min(self.index) >= *unbroken_from);
        Some(if is_sure { found.ok_or(otherwise) } else { Err(say::outside_the_steps()) })
    }
}
