//! Answers about the past, found by playing frames again under Rhai's debugger.

mod activity;
mod retrace;
mod search;

pub use activity::{Activity, Profile};
pub(super) use search::{Outcome, Search};

use crate::messages::Text;
use crate::script::trace::{Line, Trace};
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
    /// Of the frame that is showing. Whatever moves or edits the game takes it away.
    pub trace: Option<Rc<Trace>>,
    /// With the frame that was showing when it began.
    pub search: Option<(Search, u64)>,
    pub answer: Option<Answer>,
    pub sampler: Sampler,
    pub pause_at: Option<Line>,
}
