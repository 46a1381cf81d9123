//! Moving a session through its past.

use super::ConsoleSession;
use crate::input::{Event, Key};
use std::time::Duration;

impl ConsoleSession {
    /// The first remembered frame, the one that is showing, and the last.
    pub fn timeline(&self) -> (u64, u64, u64) {
        let Some(console) = self.stage.console() else { return (0, 0, 0) };
        let (first, last) = console.history.span();
        (first, console.frame(), last.max(console.frame()))
    }

    /// The next frame that is played goes on from there, under the newest code.
    pub fn rewind(&mut self, frame: u64) {
        self.rewind_until(frame, Duration::MAX);
    }

    /// False if the clock passed `deadline` first. Called again, it goes on from where it got to.
    pub(super) fn rewind_until(&mut self, frame: u64, deadline: Duration) -> bool {
        let Some(console) = self.stage.booted() else { return true };
        let arrived = console.frame() == frame || console.rewind_until(frame, deadline);
        self.stage.set_crash(None);
        (self.redrawn, self.saves.behind) = (None, None);
        self.carried.clear();
        arrived
    }

    /// Plays a frame that was played before. What it saves has been saved already.
    pub(super) fn play_again(&mut self, events: &[Event]) {
        let Some(console) = self.stage.booted() else { return };
        let crash = console.step(events).err();
        console.take_unwritten();
        self.stage.set_crash(crash);
        (self.redrawn, self.saves.behind) = (None, None);
    }

    pub(super) fn forget_after(&mut self, frame: u64) {
        if let Some(console) = self.stage.booted() {
            console.forget_after(frame);
        }
    }

    pub(super) fn keys_down(&self) -> Vec<Key> {
        let down = |console: &super::Console| console.vm.host.state.borrow().input.unreleased();
        self.stage.console().into_iter().flat_map(|console| down(console).keys()).collect()
    }

    /// Shows an edit on a game that is standing still.
    pub fn redraw(&mut self) {
        let console = self.stage.booted();
        self.redrawn = console.map(super::Console::redrawn);
    }
}
