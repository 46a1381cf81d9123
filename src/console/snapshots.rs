//! Taking a console's snapshots, and going back to them.

use super::Console;
use super::history::{Chapter, Version};
use crate::gfx::Canvas;
use crate::messages::Problem;
use crate::script::Slots;
use crate::script::calls::{Host, Mute, State};
use std::rc::Rc;
use std::time::Duration;

/// These bound how much must be played again to undo a failed frame.
const CHAPTER_FRAMES: u64 = 600;
const CHAPTER_TIME: Duration = Duration::from_millis(100);
/// A jump of the time bar plays at most one chapter, and should fit into a frame several times over.
const REWINDABLE_CHAPTER_FRAMES: u64 = 60;
const REWINDABLE_CHAPTER_TIME: Duration = Duration::from_millis(4);
/// A cart with big values plays this many times as long as its snapshots take.
const PLAY_PER_SNAPSHOT: u32 = 4;

impl Console {
    /// Shows the game as it was after `frame` frames, or as near to that as is remembered. What
    /// came later is kept until the game is stepped or edited. False if `deadline` came first.
    pub fn rewind_until(&mut self, frame: u64, deadline: Duration) -> bool {
        self.metered(|console, host| {
            let Some(start) = console.history.chapter_at(frame).map(Chapter::start) else {
                return true;
            };
            if !(start..=frame).contains(&console.frame()) {
                console.return_to(start);
            }
            let played = console.play_again(frame, deadline);
            if !played {
                console.return_to(start);
            }
            host.state.borrow_mut().unwritten.clear();
            !played || console.frame() >= frame.min(console.history.span().1)
        })
    }

    /// The input from there on turns out to have been different.
    pub fn forget_after(&mut self, frame: u64) {
        self.metered(|console, _| {
            if let Some(chapter) = console.history.chapter_at(frame)
                && console.frame() > frame
            {
                console.return_to(chapter.start());
            }
            console.history.forget_after(frame);
        });
    }

    /// What `draw()` would show now. The game is left as it was.
    pub fn redrawn(&mut self) -> Result<Canvas, Problem> {
        self.aside(|console| {
            console.vm.host.meter.run(|| console.vm.call(console.program(), "draw"))?;
            Ok(console.screen().clone())
        })?
    }

    /// Lets `job` play or go anywhere, printing nothing, and then puts the game back as it was.
    pub(super) fn aside<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> Result<T, Problem> {
        let host = self.vm.host.clone();
        // Made and dropped outside the meter, so the cart is charged for neither.
        let (before, samples) = (self.snapshot(false, None)?, self.samples);
        host.mute.set(Mute::Printing);
        let result = job(self);
        host.mute.set(Mute::Nothing);
        self.version = host.meter.run(|| restore(&host, &before));
        self.samples = samples;
        Ok(result)
    }

    fn snapshot(&self, follows_edit: bool, last: Option<&Chapter>) -> Result<Chapter, Problem> {
        let host = &self.vm.host;
        let before = (host.meter.gauges.memory)();
        let globals = host.globals.borrow().deep_copy()?;
        let mut state = unshared(&host.state.borrow());
        state.screen = Canvas::new(0, 0);
        let bytes = (host.meter.gauges.memory)() - before;
        let screen = host.state.borrow().screen.pack(last.map(|last| &last.screen));
        let (version, input, written) = (self.version.clone(), Vec::new(), Slots::default());
        Ok(Chapter {
            version,
            state,
            screen,
            globals,
            bytes,
            follows_edit,
            input,
            written,
            time: Duration::ZERO,
        })
    }

    pub(super) fn start_chapter(&mut self, follows_edit: bool) -> Result<(), Problem> {
        let clock = self.vm.host.meter.gauges.clock;
        let (started, snapshot) = (clock(), self.snapshot(follows_edit, self.history.last()));
        self.snapshot_time = clock().saturating_sub(started);
        snapshot.map(|chapter| self.history.add_chapter(chapter))
    }

    /// Only a snapshot at a fixed frame can fail the game, so the clock never changes what happens.
    pub(super) fn start_chapter_if_due(&mut self) -> Result<(), Problem> {
        let (frames, least) = match self.history.rewindable {
            true => (REWINDABLE_CHAPTER_FRAMES, REWINDABLE_CHAPTER_TIME),
            false => (CHAPTER_FRAMES, CHAPTER_TIME),
        };
        if self.frame().is_multiple_of(frames) {
            return self.start_chapter(false);
        }
        let time = (self.snapshot_time * PLAY_PER_SNAPSHOT).clamp(least, CHAPTER_TIME);
        if self.history.last().is_some_and(|last| last.time >= time) {
            self.start_chapter(false).ok();
        }
        Ok(())
    }

    pub(super) fn return_to(&mut self, frame: u64) {
        let Some(chapter) = self.history.chapter_at(frame) else { return };
        self.version = restore(&self.vm.host, chapter);
        let start = chapter.start();
        // Only the clock or the memory limit can fail a frame that once ran.
        if !self.play_again(frame, Duration::MAX) {
            self.return_to(start);
        }
    }

    /// Plays remembered input towards `frame`, within one chapter. False if a frame failed.
    pub(super) fn play_again(&mut self, frame: u64, deadline: Duration) -> bool {
        let (host, mut fine) = (self.vm.host.clone(), true);
        let (mute, was_traced) = (host.mute.replace(Mute::Printing), self.vm.trace_calls(false));
        while fine && self.frame() < frame {
            let Some(events) = self.history.input_at(self.frame()).cloned() else { break };
            fine = host.meter.run(|| self.play_frame(&events)).is_ok();
            if (host.meter.gauges.clock)() >= deadline {
                break;
            }
        }
        host.mute.set(mute);
        self.vm.trace_calls(was_traced);
        self.samples.fill(0);
        fine
    }
}

fn restore(host: &Host, chapter: &Chapter) -> Version {
    // Dropped first: a cart that ran out of memory has no room for a second copy.
    host.globals.take();
    host.globals.replace(chapter.globals.deep_copy().unwrap_or_default());
    host.state.replace(State { screen: chapter.screen.unpack(), ..unshared(&chapter.state) });
    host.settings.replace(chapter.version.settings.clone());
    chapter.version.clone()
}

/// If a snapshot shared the saved data, the cart would be charged for a copy at its next `save`.
fn unshared(state: &State) -> State {
    State { saved: Rc::new((*state.saved).clone()), ..state.clone() }
}
