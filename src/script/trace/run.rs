//! What one traced run found, and how runs are put together into a `Trace`.

use super::record::ScreenLog;
use super::{Found, Question, Step, Trace, TraceOptions};
use crate::messages::Problem;

/// More than anyone steps through, and few enough to keep.
const STEPS_SHOWN: usize = 30_000;

pub struct TracedRun {
    pub steps: Vec<Step>,
    /// How many statements began.
    pub begun: usize,
    /// It was stopped before its end, so it may have missed what was asked for.
    pub is_cut_short: bool,
    pub found: Option<Found>,
    pub problem: Option<Problem>,
    pub(super) screens: ScreenLog,
}

/// A trace that shows the answer to `question`, or the failure, or else the start; and the step
/// that answers. `run` must do the same each time.
pub fn around(
    frame: u64,
    question: Option<&Question>,
    mut run: impl FnMut(TraceOptions) -> Option<TracedRun>,
) -> Option<(Trace, Option<usize>)> {
    let survey = run(TraceOptions { question: question.cloned(), ..TraceOptions::default() })?;
    // What came later is not known, so the last one seen may not be the last.
    let is_sure = !survey.is_cut_short || matches!(question, Some(Question::NextRun(_)));
    let answer = survey.found.filter(|_| is_sure).map(|found| found.number);
    let first = match answer {
        _ if survey.begun <= STEPS_SHOWN => 0,
        Some(number) => number.saturating_sub(STEPS_SHOWN / 2),
        None if survey.problem.is_some() => survey.begun - STEPS_SHOWN,
        None => 0,
    };
    let kept = run(TraceOptions {
        keep: first..first + STEPS_SHOWN,
        in_full: true,
        ..TraceOptions::default()
    })?;
    let step = answer.map(|number| number - first).filter(|step| *step < kept.steps.len());
    let is_partial = survey.is_cut_short || kept.steps.len() < survey.begun;
    let (steps, screens, problem) = (kept.steps, kept.screens, survey.problem);
    Some((Trace { frame, steps, is_partial, is_outdated: false, problem, screens }, step))
}
