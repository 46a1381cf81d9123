//! Which statements have run, and for how long, from the counts that a running program keeps.

use super::statements::Statements;
use crate::script::Program;
use rhai::Position;
use std::rc::{Rc, Weak};
use std::time::Duration;

/// Tells what has happened between one reading of a program's counts and the next.
#[derive(Default)]
pub struct CountReader {
    program: Weak<Program>,
    /// For each counter, its statement and its runs at the last reading.
    counters: Vec<(Option<usize>, u64)>,
    /// The seconds that it takes to read the clock.
    clock_cost: Option<f64>,
}

impl CountReader {
    /// The statements that have run. A new program is read from its start.
    pub fn take_runs(&mut self, program: &Rc<Program>, statements: &Statements) -> Vec<usize> {
        if self.program.as_ptr() != Rc::as_ptr(program) {
            (self.program, self.counters) = (Rc::downgrade(program), Vec::new());
        }
        let mut ran = Vec::new();
        program.functions.counters.each(|number, at, runs| {
            if self.counters.len() == number {
                self.counters.push((program.statement_at(at, statements), 0));
            }
            let (statement, before) = &mut self.counters[number];
            ran.extend(statement.filter(|_| std::mem::replace(before, runs) != runs));
        });
        ran
    }

    /// Each statement that the stopwatch has timed, with its seconds. It must follow `take_runs`.
    pub fn take_times(&mut self, program: &Program, clock: fn() -> Duration) -> Vec<(usize, f64)> {
        let clock_cost = *self.clock_cost.get_or_insert_with(|| cost_of_reading(clock));
        let times = self.counters.iter().zip(program.functions.stopwatch.take_seconds(clock_cost));
        let known = times.filter_map(|((statement, _), seconds)| Some(((*statement)?, seconds)));
        known.filter(|(_, seconds)| *seconds > 0.0).collect()
    }
}

impl Program {
    /// It grows whenever that statement begins. `statements` must be this program's.
    pub fn runs_of(&self, index: usize, statements: &Statements) -> u64 {
        let statement = &statements.all[index];
        let position = |line: usize, column: u16| {
            let number = self.sources.number_of(&statement.line.file, line)?;
            Some(Position::new(u16::try_from(number).ok()?, column))
        };
        let ends = position(statement.line.line, 0).zip(position(statement.last_line, u16::MAX));
        let is_its_own = |at| self.statement_at(at, statements) == Some(index);
        ends.map_or(0, |(first, last)| self.functions.counters.runs_in(first..=last, is_its_own))
    }

    /// How many statements have begun.
    pub fn runs_in_all(&self) -> u64 {
        let mut all = 0;
        self.functions.counters.each(|_, _, runs| all += runs);
        all
    }

    pub(super) fn statement_at(&self, at: Position, statements: &Statements) -> Option<usize> {
        let (script, line) = self.sources.source(at)?;
        statements.at(&script.name, line, at.position()?)
    }
}

/// The best of a few tries, since any one may be interrupted.
fn cost_of_reading(clock: fn() -> Duration) -> f64 {
    const READINGS: u32 = 100;
    let one_try = |_| {
        let start = clock();
        let end = (0..READINGS).fold(start, |_, _| clock());
        end.saturating_sub(start).as_secs_f64() / f64::from(READINGS)
    };
    (0..5).map(one_try).fold(f64::INFINITY, f64::min)
}
