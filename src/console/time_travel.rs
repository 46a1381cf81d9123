//! Rewinding a session, playing its last seconds again, and filming them.

use super::{Console, Session};
use crate::gfx::Canvas;
use crate::input::Event;

const REPLAY_FRAMES: u64 = 5 * 60;
const REPLAY_TAIL: u64 = 60;

impl Session {
    /// The first remembered frame, the one that is showing, and the last.
    pub fn timeline(&self) -> (u64, u64, u64) {
        let Some(console) = &self.console else { return (0, 0, 0) };
        let (first, last) = console.history.span();
        (first, console.frame(), last.max(console.frame()))
    }

    /// The next frame that is played goes on from there, under the newest code.
    pub fn rewind(&mut self, frame: u64) {
        let Some(console) = self.console.as_mut().filter(|_| self.booted) else { return };
        console.rewind(frame);
        self.redrawn = None;
        // The keys that were down then are not down now.
        self.carried = console.vm.host.state.borrow().input.down().keys().map(Event::Up).collect();
        self.crash = None;
    }

    /// Shows an edit on a game that is standing still.
    pub fn redraw(&mut self) {
        self.redrawn = self.console.as_mut().filter(|_| self.booted).and_then(Console::redrawn);
    }

    /// Goes back to some seconds before the last key press, and gives the input from there on.
    pub fn rewind_for_replay(&mut self) -> Vec<Vec<Event>> {
        let (first, _, last) = self.timeline();
        let mut input = self.input_between(first, last);
        input.append(&mut self.cut_off);
        input.extend(self.crash.as_ref().map(|_| self.carried.clone()));
        let is_play = |events: &Vec<Event>| {
            events.iter().any(|event| matches!(event, Event::Down(_) | Event::Text(_)))
        };
        let last_press = input.iter().rposition(is_play).unwrap_or(input.len()) as u64;
        input.truncate((last_press + REPLAY_TAIL) as usize);
        self.rewind((first + last_press.saturating_sub(REPLAY_FRAMES)).min(last));
        self.carried.clear();
        input.split_off(((self.timeline().1 - first) as usize).min(input.len()))
    }

    /// Shows `take` every `every`th of the last `frames` frames, and leaves the game where it was.
    pub fn film(&mut self, frames: u64, every: usize, mut take: impl FnMut(&Canvas)) {
        let (first, now, _) = self.timeline();
        let Some(console) = self.console.as_mut().filter(|_| self.booted) else { return };
        for frame in (now.saturating_sub(frames).max(first + 1).min(now)..=now).step_by(every) {
            console.rewind(frame);
            take(&console.screen());
        }
        console.rewind(now);
    }

    pub(super) fn input_between(&self, from: u64, to: u64) -> Vec<Vec<Event>> {
        let input_at = |frame| self.console.as_ref()?.history.input_at(frame).cloned();
        (from..to).map(|frame| input_at(frame).unwrap_or_default()).collect()
    }
}
