//! What a playback does for the debugger: tracing the frame on show, searching, and watching lines.

use super::debug::{Activity, Answer, Outcome, Search};
use super::{Console, Control, SessionPlayback};
use crate::messages::console as say;
use crate::script::trace::{Line, Question, Trace};
use std::rc::Rc;
use std::time::Duration;

impl SessionPlayback {
    /// Pauses, and gives what the frame that is showing did, or the one that failed.
    pub fn trace(&mut self) -> Option<Rc<Trace>> {
        self.paused = true;
        if self.debugger.trace.is_none() && self.progress().is_none() {
            self.trace_around(None);
        }
        self.debugger.trace.clone()
    }

    /// Pauses, and looks for the answer during the next ticks.
    pub fn ask(&mut self, question: Question) {
        self.control(Control::Stop);
        self.debugger.sampler.pass_over_what_ran();
        let Some(console) = self.session.stage.console() else { return };
        // The frame that failed is the one on show, so it is the first place to look.
        let looks_back = !matches!(question, Question::NextRun(_));
        if self.session.stage.failure().is_some() && looks_back {
            let frame = console.frame() + u64::from(self.session.stage.is_booted());
            if let Some(step) = self.trace_around(Some(&question)) {
                self.debugger.answer = Some(Answer::Found { frame, step });
                return;
            }
        }
        let Some(console) = self.session.stage.booted() else {
            self.debugger.answer = Some(Answer::NotFound(say::never_happened()));
            return;
        };
        self.debugger.search = Some((Search::new(question, console), console.frame()));
        // The game goes to and fro, and the picture should not.
        self.session.redrawn = Some(Ok(self.session.screen()));
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        self.debugger.answer.take()
    }

    /// Whether to keep `activity` up to date.
    pub fn watch_lines(&mut self, on: bool) {
        self.debugger.sampler.is_on = on;
    }

    pub fn activity(&self) -> &Activity {
        &self.debugger.sampler.activity
    }

    /// Pauses, and gives an answer, when the line next runs.
    pub fn pause_at(&mut self, line: Option<Line>) {
        self.debugger.pause_at = line;
    }

    /// Ends a search that is under way, and forgets the trace. For whatever moves or edits the game.
    pub(super) fn leave_the_debugger(&mut self) {
        self.debugger.trace = None;
        if let Some((search, began_at)) = self.debugger.search.take() {
            self.session.stage.console_mut().into_iter().for_each(|console| search.leave(console));
            self.return_from_search(began_at);
        }
    }

    pub(super) fn go_on_searching(&mut self, deadline: Duration) {
        let (Some((search, began_at)), Some(console)) =
            (&mut self.debugger.search, self.session.stage.console_mut())
        else {
            return;
        };
        let Some(outcome) = search.go_on(console, deadline) else { return };
        let (question, began_at) = (search.question().clone(), *began_at);
        self.debugger.search = None;
        let crash = self.session.stage.failure().cloned();
        let answer = match outcome {
            Outcome::InFrame(frame) => self.answer_in(frame, &question),
            Outcome::Not(why) => Answer::NotFound(why),
        };
        if matches!(&answer, Answer::NotFound(why) if *why != say::too_many_steps()) {
            self.session.stage.set_crash(crash);
            self.debugger.trace = None;
            self.return_from_search(began_at);
        }
        self.debugger.answer = Some(answer);
    }

    /// The game is as it was before the search, its error included.
    fn return_from_search(&mut self, frame: u64) {
        let crash = self.session.stage.failure().cloned();
        self.session.rewind(frame);
        self.session.stage.set_crash(crash);
    }

    /// Plays a frame by `play`, and notes what `activity` and `pause_at` ask for.
    pub(super) fn observe(&mut self, play: impl FnOnce(&mut Self)) {
        self.debugger.trace = None;
        let clock = self.gauges.clock;
        let is_watching = self.debugger.sampler.is_on || self.debugger.pause_at.is_some();
        let console = self.session.stage.booted().filter(|_| is_watching);
        let Some(console) = console else { return play(self) };
        self.debugger.sampler.before_frame(console);
        let (awaited, frame) = (self.debugger.pause_at.clone(), console.frame() + 1);
        // In the past, the frame is played under the newest code.
        let runs = |console: &Console| awaited.as_ref().map(|line| console.newest().runs_of(line));
        let (runs_before, started) = (runs(console), clock());
        play(self);
        let took = clock().saturating_sub(started);
        let Some(console) = self.session.stage.console() else { return };
        self.debugger.sampler.after_frame(console, took, self.paused);
        if runs(console) != runs_before
            && let Some(line) = awaited
            && let Some(step) = self.trace_around(Some(&Question::NextRun(line)))
        {
            (self.paused, self.debugger.pause_at) = (true, None);
            self.debugger.answer = Some(Answer::Found { frame, step });
        }
    }

    fn answer_in(&mut self, frame: u64, question: &Question) -> Answer {
        self.session.rewind(frame);
        match self.trace_around(Some(question)) {
            Some(step) => Answer::Found { frame, step },
            None if frame == 0 => Answer::NotFound(say::never_happened()),
            None => Answer::NotFound(say::too_many_steps()),
        }
    }

    /// Traces the frame on show. Gives the step that answers `question`, if one does.
    fn trace_around(&mut self, question: Option<&Question>) -> Option<usize> {
        let stage = &mut self.session.stage;
        let (is_booted, has_failed) = (stage.is_booted(), stage.failure().is_some());
        let console = stage.console_mut()?;
        self.debugger.sampler.pass_over_what_ran();
        let failed = has_failed.then(|| self.tape.at(console.frame()));
        let (trace, step) = match failed {
            _ if !is_booted => console.trace_past(0, question),
            Some(events) => console.trace_next(events.unwrap_or_default(), question),
            None => console.trace_past(console.frame(), question),
        }?;
        self.debugger.trace = Some(trace.into());
        step
    }
}
