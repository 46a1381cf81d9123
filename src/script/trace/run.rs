//! What is asked of one traced run, and what it finds.

use super::query::Question;
use super::record::{ScreenLog, Step};
use super::statement::Line;
use super::statements::Statements;
use crate::messages::Problem;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// For the frame whose few steps each work on much data.
pub(super) const MOST_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct TraceOptions {
    /// The steps to keep, by their number in the whole run.
    pub keep: Range<usize>,
    /// With the screen and the local variables at each.
    pub in_full: bool,
    pub question: Option<Question>,
    /// The `looks_left` of the run before.
    pub looks: Option<Range<usize>>,
    pub time: Duration,
}

pub struct TracedRun {
    pub statements: Arc<Statements>,
    pub steps: Vec<Step>,
    /// How many statements began.
    pub begun: usize,
    /// It was stopped before its end, so it may have missed what was asked for.
    pub is_cut_short: bool,
    /// It was the clock that stopped it.
    pub is_late: bool,
    pub found: Option<Found>,
    /// It takes another run, with these as its `looks`, to answer the question.
    pub looks_left: Option<Range<usize>>,
    pub problem: Option<Problem>,
    /// The number of the step in which that arose.
    pub(super) failing: Option<usize>,
    /// From this one of `steps` on, nothing was played untraced.
    pub(super) unbroken_from: usize,
    pub(super) screens: ScreenLog,
}

/// The step that answers a question.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// In the whole run.
    pub number: usize,
    /// Its function and line, and then those of each caller.
    pub chain: Vec<(String, Line)>,
}

impl Default for TraceOptions {
    fn default() -> Self {
        Self { keep: 0..0, in_full: false, question: None, looks: None, time: MOST_TIME }
    }
}
