//! The player's keys, a frame at a time. It outlasts the edits that cut the history short.

use crate::input::Event;
use std::collections::VecDeque;

const TAKES_KEPT: usize = 20;

#[derive(Default)]
pub struct Tape {
    /// The frame that the first entry leads on from.
    start: u64,
    frames: VecDeque<Vec<Event>>,
    /// What playing on from the past replaced, and from which frame. The newest is last.
    replaced: VecDeque<(u64, VecDeque<Vec<Event>>)>,
}

impl Tape {
    pub fn end(&self) -> u64 {
        self.start + self.frames.len() as u64
    }

    pub fn at(&self, frame: u64) -> Option<&[Event]> {
        self.frames.get(frame.checked_sub(self.start)? as usize).map(Vec::as_slice)
    }

    pub fn last_press(&self) -> Option<u64> {
        self.frames.iter().rposition(|events| has_press(events)).map(|at| self.start + at as u64)
    }

    /// Adds the input that follows `frame`. True if that put later presses aside.
    pub fn record(&mut self, frame: u64, events: Vec<Event>) -> bool {
        let later = self.cut(frame);
        self.frames.push_back(events);
        let had_presses = later.iter().any(|events| has_press(events));
        if had_presses {
            self.replaced.push_back((frame, later));
        }
        if self.replaced.len() > TAKES_KEPT {
            self.replaced.pop_front();
        }
        had_presses
    }

    pub fn can_undo(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// Puts back what was last put aside, and gives the frame from which the tape now differs.
    pub fn undo(&mut self) -> Option<u64> {
        let (frame, later) = self.replaced.pop_back()?;
        self.cut(frame);
        // A later take may have started earlier, among frames with no press in them.
        self.frames.resize(frame.saturating_sub(self.start) as usize, Vec::new());
        self.frames.extend(later);
        Some(frame)
    }

    pub fn forget_before(&mut self, frame: u64) {
        while self.start < frame && self.frames.pop_front().is_some() {
            self.start += 1;
        }
        self.replaced.retain(|(from, _)| *from >= self.start);
    }

    fn cut(&mut self, frame: u64) -> VecDeque<Vec<Event>> {
        let kept = frame.saturating_sub(self.start) as usize;
        self.frames.split_off(kept.min(self.frames.len()))
    }
}

fn has_press(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Down(_) | Event::Text(_)))
}
