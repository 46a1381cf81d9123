//! Watches a pixel or a variable between the statements of a traced run.
//!
//! A variable is looked at after each statement that has touched it. A look goes through the whole
//! value, so for a big one that is touched often, only the last few looks are taken, in a second run.

use super::query::{Question, Watchpoint};
use super::run::Found;
use super::variables::Variables;
use crate::script::calls::Host;
use std::ops::Range;

/// How many items the first run may go through.
const ALLOWANCE: usize = 500_000;
const FIRST_LOOKS: usize = 16;
/// Each further run takes so many times as many looks.
const WIDENING: usize = 8;

pub(super) struct StepWatch {
    watchpoint: Watchpoint,
    /// Which looks to take. With `None` it is all, for as long as the allowance lasts.
    wanted: Option<Range<usize>>,
    looks: usize,
    allowance: usize,
}

impl StepWatch {
    pub fn new(question: &Question, wanted: Option<Range<usize>>, variables: &Variables) -> Self {
        let watchpoint = Watchpoint::new(question, &variables.host, &variables.program);
        Self { watchpoint, wanted, looks: 0, allowance: ALLOWANCE }
    }

    /// Since the last call. Between two calls into the script, a variable changes with no touch.
    pub fn has_happened(&mut self, variables: &Variables, is_between_calls: bool) -> bool {
        let Variables { host, program, .. } = variables;
        if !is_between_calls && !self.watchpoint.may_have_happened() {
            return false;
        }
        let number = self.looks;
        self.looks += 1;
        // The look before the first that is wanted is what that one is compared with.
        let (is_taken, counts) = match &self.wanted {
            Some(wanted) => {
                (number + 1 >= wanted.start && number < wanted.end, number >= wanted.start)
            }
            None => (self.allowance > 0, true),
        };
        if !is_taken {
            self.watchpoint.look_away();
            return false;
        }
        let happened = self.watchpoint.has_happened(host, program);
        // A small value costs no more than the statement that touched it.
        self.allowance = self.allowance.saturating_sub(self.watchpoint.size().saturating_sub(32));
        happened && counts
    }

    /// If the answer is still open, takes `found` away and gives the looks for the next run.
    pub fn finish(self, found: &mut Option<Found>, host: &Host) -> Option<Range<usize>> {
        self.watchpoint.leave(host);
        let (end, count) = match self.wanted {
            None if self.allowance == 0 => (self.looks, FIRST_LOOKS),
            Some(wanted) if found.is_none() && wanted.start > 0 => {
                (wanted.start, wanted.len() * WIDENING)
            }
            _ => return None,
        };
        *found = None;
        Some(end.saturating_sub(count)..end)
    }
}
