//! Makes a `Trace` out of as many runs of the same code as it takes.
//!
//! Rhai cannot pause a call, so a run that is out of time is given up, and made again with more.
//! Between two runs the caller can show progress, or settle for what there is.

use super::query::Question;
use super::record::Trace;
use super::run::{MOST_TIME, TraceOptions, TracedRun};
use crate::messages::{Problem, engine};
use std::ops::Range;
use std::time::Duration;

/// More than anyone steps through, and few enough to keep.
pub const STEPS_SHOWN: usize = 30_000;
const FIRST_TIME: Duration = Duration::from_millis(160);
const PATIENCE: u32 = 4;

/// A trace that shows the answer to the question, or the failure, or else the start; and the step
/// that answers.
pub type Traced = (Trace, Option<usize>);

pub struct Passes {
    question: Option<Question>,
    /// What the code ended with when it was played.
    failure: Option<Problem>,
    next: Option<Pass>,
    time: Duration,
    made: u32,
    is_ruled_out: bool,
    best: Option<Traced>,
}

enum Pass {
    /// Keeps the first steps. Of most frames that is all of them.
    Opening,
    /// Keeps none, and goes on to the answer or the failure.
    Survey { looks: Option<Range<usize>> },
    /// Keeps those round what the survey found. Each is a step's number in the whole run.
    Window { first: usize, answer: Option<usize>, failing: Option<usize> },
}

impl Passes {
    pub fn new(question: Option<Question>, failure: Option<Problem>) -> Self {
        let next = Some(Pass::Opening);
        Self { question, failure, next, time: FIRST_TIME, made: 0, is_ruled_out: false, best: None }
    }

    /// For a caller whom nobody is waiting for.
    pub fn all_at_once(
        mut self,
        mut run: impl FnMut(TraceOptions) -> Option<TracedRun>,
    ) -> Option<Traced> {
        self.time = if self.is_endless() { FIRST_TIME * PATIENCE } else { MOST_TIME };
        while !self.go_on(&mut run) {}
        self.best
    }

    /// Makes one run, which must do the same each time. True if no more are needed.
    pub fn go_on(&mut self, run: impl FnOnce(TraceOptions) -> Option<TracedRun>) -> bool {
        let Some(pass) = self.next.take() else { return true };
        let Some(run) = run(self.options_for(&pass)) else { return true };
        self.made += 1;
        let is_repeated = run.is_late && self.time < MOST_TIME && !self.is_endless();
        let after = self.take(&pass, run);
        if is_repeated {
            self.time = (self.time * PATIENCE).min(MOST_TIME);
        }
        self.next = if is_repeated { Some(pass) } else { after };
        self.next.is_none()
    }

    /// From 0 to 1. Nobody knows how many runs it will take.
    pub fn progress(&self) -> f32 {
        self.made as f32 / (self.made + 2) as f32
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Whether it is sure that nothing answers the question.
    pub fn has_ruled_it_out(&self) -> bool {
        self.is_ruled_out
    }

    /// As far as it has got.
    pub fn into_trace(self) -> Option<Traced> {
        self.best
    }

    fn is_endless(&self) -> bool {
        self.failure.as_ref().is_some_and(is_endless)
    }

    fn options_for(&self, pass: &Pass) -> TraceOptions {
        let (question, time) = (self.question.clone(), self.time);
        let keeping = |first: usize| TraceOptions {
            keep: first..first + STEPS_SHOWN,
            in_full: true,
            time,
            ..TraceOptions::default()
        };
        match pass {
            Pass::Opening => TraceOptions { question, ..keeping(0) },
            Pass::Survey { looks } => {
                TraceOptions { question, looks: looks.clone(), time, ..TraceOptions::default() }
            }
            Pass::Window { first, .. } => keeping(*first),
        }
    }

    /// Gives the pass that comes after this one.
    fn take(&mut self, pass: &Pass, run: TracedRun) -> Option<Pass> {
        // What came later is not known, so the last one seen may not be the last.
        let is_sure = !run.is_cut_short || matches!(self.question, Some(Question::NextRun(_)));
        let answer = run.found.as_ref().filter(|_| is_sure).map(|found| found.number);
        let failing = run.failing.filter(|_| !run.is_cut_short);
        let looks = run.looks_left.clone().filter(|_| !run.is_cut_short);
        if !matches!(pass, Pass::Window { .. }) {
            self.is_ruled_out = !run.is_cut_short && answer.is_none() && looks.is_none();
        }
        match *pass {
            Pass::Opening => {
                let wants_the_end = self.question.is_some() || self.failure.is_some();
                let is_open = run.is_cut_short && wants_the_end && !self.is_endless();
                self.keep(run, 0, answer, failing);
                (answer.is_none() && is_open || looks.is_some()).then_some(Pass::Survey { looks })
            }
            Pass::Survey { .. } if looks.is_some() => Some(Pass::Survey { looks }),
            Pass::Survey { .. } => {
                let wanted = answer.or(failing)?;
                let last = if answer.is_some() { wanted + STEPS_SHOWN / 2 } else { run.begun };
                let first = last.saturating_sub(STEPS_SHOWN).min(wanted);
                Some(Pass::Window { first, answer, failing })
            }
            Pass::Window { first, answer, failing } => {
                if !run.steps.is_empty() {
                    self.keep(run, first, answer, failing);
                }
                None
            }
        }
    }

    fn keep(
        &mut self,
        run: TracedRun,
        first: usize,
        answer: Option<usize>,
        failing: Option<usize>,
    ) {
        let TracedRun { statements, steps, screens, unbroken_from, .. } = run;
        let kept = |number: usize| number.checked_sub(first).filter(|step| *step < steps.len());
        let problem = self.failure.clone().or(run.problem);
        // Where the end is out of reach, the error's own line is the place to start from.
        let place = problem.as_ref().and_then(|problem| problem.place.as_ref());
        let on_its_line = || {
            let place = place?;
            steps.iter().rposition(|it| (&it.line.file, it.line.line) == (&place.file, place.line))
        };
        let failed_step = match failing.and_then(kept) {
            None if self.is_endless() => on_its_line(),
            step => step.filter(|_| problem.is_some()),
        };
        let answer = answer.and_then(kept);
        let trace = Trace {
            frame: 0,
            statements,
            steps,
            is_partial: first > 0 || run.is_cut_short,
            is_outdated: false,
            is_redraw: false,
            problem,
            failed_step,
            coverage: Default::default(),
            unbroken_from,
            screens,
        };
        self.best = Some((trace, answer));
    }
}

/// Whether a run that ends with this was stopped only because it went on for too long.
pub fn is_endless(problem: &Problem) -> bool {
    problem.is(engine::id::out_of_work) || problem.is(engine::id::out_of_time)
}
