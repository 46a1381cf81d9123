//! Answers about the past, found by playing frames again under Rhai's debugger.

mod activity;
mod retrace;
mod search;

pub use activity::{Activity, Profile};
pub(super) use retrace::Subject;
pub(super) use search::{Outcome, Search};

use crate::gfx::Canvas;
use crate::messages::{Problem, Text};
use crate::script::trace::{Passes, StatementRef, Trace};
use activity::Sampler;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The playback stands on that frame, and `step` is one of its `trace()`.
    Found {
        frame: u64,
        step: usize,
    },
    NotFound(Text),
}

#[derive(Default)]
pub(super) struct Debugger {
    /// Of what is showing. Whatever moves or edits the game takes it away.
    pub trace: Option<Rc<Trace>>,
    pub tracing: Option<Tracing>,
    pub search: Option<Search>,
    /// Where a search began, to go back to if it finds nothing.
    pub origin: Option<Origin>,
    pub answer: Option<Answer>,
    pub sampler: Sampler,
    /// In the newest code.
    pub pause_at: Option<StatementRef>,
}

/// A trace in the making.
pub(super) struct Tracing {
    pub subject: Subject,
    pub passes: Passes,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Stepping,
    /// What is showing is in no history, so it is the first place to look for an answer.
    FirstLook,
    /// The search has led to this frame.
    Answer,
    /// The statement of `pause_at` has been counted in this frame.
    Pause,
}

pub(super) struct Origin {
    pub frame: u64,
    pub crash: Option<Problem>,
    pub redrawn: Option<Result<Canvas, Problem>>,
}
