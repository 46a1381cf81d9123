//! What a playback does for the debugger: tracing what is on show, searching, and watching lines.

use super::debug::{Activity, Answer, Origin, Outcome, Purpose, Search, Subject, Tracing};
use super::{Console, Control, SessionPlayback};
use crate::messages::{Text, console as say};
use crate::script::trace::{Counterpart, Passes, Question, StatementRef, Trace};
use std::rc::Rc;
use std::time::Duration;

impl SessionPlayback {
    /// Pauses, and traces what is showing: a frame, the one that failed, or the `draw` that shows
    /// an edit. If that takes long, it goes on during the next ticks.
    pub fn start_tracing(&mut self) {
        self.paused = true;
        if self.debugger.trace.is_none() && self.progress().is_none() {
            let subject = self.unrecorded(None).unwrap_or_else(|| self.frame_on_show());
            self.trace_for(Purpose::Stepping, subject, None);
        }
    }

    pub fn is_tracing(&self) -> bool {
        self.debugger.tracing.is_some()
    }

    pub fn trace(&self) -> Option<Rc<Trace>> {
        self.debugger.trace.clone()
    }

    /// Pauses, and looks for the answer during the next ticks.
    pub fn ask(&mut self, question: Question) {
        self.control(Control::Stop);
        match self.unrecorded(Some(&question)) {
            Some(subject) => self.trace_for(Purpose::FirstLook, subject, Some(question)),
            None => self.start_searching(question),
        }
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        self.debugger.answer.take()
    }

    /// Whether to keep `activity` up to date.
    pub fn watch_lines(&mut self, on: bool) {
        self.debugger.sampler.is_on = on;
        self.follow_edit();
    }

    pub fn activity(&self) -> &Activity {
        &self.debugger.sampler.activity
    }

    /// Pauses, and gives an answer, when the statement next runs.
    pub fn pause_at(&mut self, statement: Option<StatementRef>) {
        self.debugger.pause_at = statement;
        self.follow_edit();
    }

    pub fn awaited(&self) -> Option<&StatementRef> {
        self.debugger.pause_at.as_ref()
    }

    /// Moves the marks and the pause to where the newest code has their statements.
    pub(super) fn follow_edit(&mut self) {
        let (debugger, Some(console)) = (&mut self.debugger, self.session.stage.console()) else {
            return;
        };
        if debugger.sampler.is_on {
            debugger.sampler.follow_edit(console);
        }
        let Some(awaited) = debugger.pause_at.take_if(|it| it.version != console.statements())
        else {
            return;
        };
        let version = console.statements();
        match awaited.counterpart(&version) {
            Counterpart::Same(index) | Counterpart::Rewritten(index) => {
                debugger.pause_at = Some(StatementRef { version, index });
            }
            Counterpart::Gone => self.notices.push_back(say::pause_is_gone()),
        }
    }

    /// While the game plays, the marks lag a few frames behind it.
    pub(super) fn bring_marks_up_to_date(&mut self) {
        if let Some(console) = self.session.stage.console() {
            self.debugger.sampler.catch_up(console);
        }
    }

    /// Ends a search or a trace that is under way, and forgets the last trace. For whatever moves or
    /// edits the game.
    pub(super) fn leave_the_debugger(&mut self) {
        self.bring_marks_up_to_date();
        let (debugger, stage) = (&mut self.debugger, &mut self.session.stage);
        (debugger.trace, debugger.tracing) = (None, None);
        if let Some((search, console)) = debugger.search.take().zip(stage.console_mut()) {
            search.leave(console);
        }
        self.return_to_origin();
    }

    /// Settles for the steps that a trace has got so far. False if none is being made to step through.
    pub(super) fn stop_tracing(&mut self) -> bool {
        let tracing = self.debugger.tracing.take_if(|it| it.purpose == Purpose::Stepping);
        tracing.map(|tracing| self.finish_tracing(tracing)).is_some()
    }

    pub(super) fn go_on_tracing(&mut self) {
        let (Some(mut tracing), Some(console)) =
            (self.debugger.tracing.take(), self.session.stage.console_mut())
        else {
            return;
        };
        match tracing.passes.go_on(|options| tracing.subject.run(console, options)) {
            true => self.finish_tracing(tracing),
            false => self.debugger.tracing = Some(tracing),
        }
    }

    pub(super) fn go_on_searching(&mut self, deadline: Duration) {
        let Some(mut search) = self.debugger.search.take() else { return };
        let Some(console) = self.session.stage.console_mut() else { return };
        let outcome = match search.go_on(console, deadline) {
            Some(Outcome::OnTheTape(frame)) => self.search_the_tape(&mut search, frame, deadline),
            outcome => outcome,
        };
        let question = Some(search.question().clone());
        match outcome {
            Some(Outcome::InFrame(frame)) => {
                self.session.rewind(frame);
                self.trace_for(Purpose::Answer, Subject::Past(frame), question);
            }
            Some(Outcome::InTheFailure) => {
                self.session.redrawn = None;
                self.trace_for(Purpose::Answer, self.frame_on_show(), question);
            }
            Some(Outcome::Not(why)) => self.give_up(why),
            Some(Outcome::OnTheTape(_)) | None => self.debugger.search = Some(search),
        }
    }

    /// Plays a frame by `play`, and notes what `activity` and `pause_at` ask for.
    pub(super) fn observe(&mut self, play: impl FnOnce(&mut Self)) {
        self.debugger.trace = None;
        let (clock, is_sampling) = (self.gauges.clock, self.debugger.sampler.is_on);
        let is_watching = is_sampling || self.debugger.pause_at.is_some();
        let console = self.session.stage.booted().filter(|_| is_watching);
        let Some(console) = console else { return play(self) };
        self.debugger.sampler.before_frame(console);
        let (awaited, host) = (self.debugger.pause_at.clone(), console.vm.host.clone());
        // In the past, the frame is played under the newest code.
        let runs = |console: &Console| {
            awaited.as_ref().map(|it| console.newest().runs_of(it.index, &it.version))
        };
        let (runs_before, started) = (runs(console), clock());
        host.meter.is_timing.set(is_sampling);
        play(self);
        host.meter.is_timing.set(false);
        let took = clock().saturating_sub(started + self.session.advice_time);
        let Some(console) = self.session.stage.console() else { return };
        let is_counted = runs(console) != runs_before;
        let is_last = self.paused || is_counted || self.session.is_stopped();
        self.debugger.sampler.after_frame(console, took, is_last);
        if is_counted {
            self.trace_for(Purpose::Pause, self.frame_on_show(), awaited.map(Question::NextRun));
        }
    }

    /// What is on show but in no history, if it could hold the answer.
    fn unrecorded(&self, question: Option<&Question>) -> Option<Subject> {
        let is_about_drawing =
            matches!(question, None | Some(Question::Pixel(..) | Question::LastRun(_)));
        let draws = |console: &Console| console.program().function_names().any(|it| it == "draw");
        let stage = &self.session.stage;
        match question {
            Some(Question::NextRun(_)) => None,
            _ if stage.failure().is_some() => Some(self.frame_on_show()),
            _ if !is_about_drawing || self.session.redrawn.is_none() => None,
            _ => stage.console().is_some_and(draws).then_some(Subject::Redraw),
        }
    }

    fn frame_on_show(&self) -> Subject {
        let (stage, (_, now, _)) = (&self.session.stage, self.session.timeline());
        match stage.failure() {
            _ if !stage.is_booted() => Subject::Past(0),
            Some(_) => Subject::Next(self.tape.at(now).unwrap_or_default().into()),
            None => Subject::Past(now),
        }
    }

    fn trace_for(&mut self, purpose: Purpose, subject: Subject, question: Option<Question>) {
        let failure = match subject {
            Subject::Redraw => self.session.redrawn.as_ref().and_then(|it| it.as_ref().err()),
            Subject::Past(_) | Subject::Next(_) => self.session.stage.failure(),
        };
        let passes = Passes::new(question, failure.cloned());
        self.debugger.sampler.pass_over_what_ran();
        self.debugger.tracing = Some(Tracing { subject, passes, purpose });
        self.go_on_tracing();
        self.paused |= self.debugger.tracing.is_some();
    }

    fn finish_tracing(&mut self, Tracing { subject, passes, purpose }: Tracing) {
        let Some(console) = self.session.stage.console() else { return };
        let (question, frame) = (passes.question().cloned(), subject.frame(console));
        let is_ruled_out = passes.has_ruled_it_out();
        let (trace, step) = passes.into_trace().unzip();
        self.debugger.trace = trace.map(|mut trace| {
            (trace.frame, trace.is_redraw) = (frame, matches!(subject, Subject::Redraw));
            trace.is_outdated = trace.statements != console.statements();
            trace.into()
        });
        let Some(question) = question else { return };
        // The boot, a failure and a redraw are only looked into, in case the answer is there.
        let is_counted = matches!(subject, Subject::Past(1..));
        let answer = match (step.flatten(), purpose) {
            (Some(step), _) => Answer::Found { frame, step },
            (None, Purpose::Answer) if is_counted => Answer::NotFound(say::too_many_steps()),
            (None, Purpose::Pause) if is_counted && !is_ruled_out => {
                Answer::NotFound(say::too_many_steps())
            }
            (None, _) if !is_ruled_out => Answer::NotFound(say::too_long_to_tell()),
            (None, Purpose::FirstLook) => return self.start_searching(question),
            // Undoing a failed frame plays earlier ones again, and those are counted too.
            (None, Purpose::Pause | Purpose::Stepping) => return,
            (None, Purpose::Answer) => return self.give_up(self.why_not(&question)),
        };
        if purpose == Purpose::Pause {
            self.debugger.pause_at = None;
        }
        (self.paused, self.debugger.origin, self.debugger.answer) = (true, None, Some(answer));
    }

    /// The frame at either end of the search did not have the answer.
    fn why_not(&self, question: &Question) -> Text {
        let is_new = |statement: &StatementRef| {
            let first = self.debugger.trace.as_ref().map(|trace| &trace.statements);
            first.is_some_and(|first| statement.counterpart(first).if_same().is_none())
        };
        match question {
            Question::NextRun(_) => say::fails_before_it_runs(),
            Question::LastRun(statement) if is_new(statement) => say::not_run_since_written(),
            _ => say::never_happened(),
        }
    }

    fn start_searching(&mut self, question: Question) {
        self.debugger.trace = None;
        self.debugger.sampler.pass_over_what_ran();
        let (crash, screen) = (self.session.stage.failure().cloned(), self.session.screen());
        let Some(console) = self.session.stage.booted() else {
            return self.give_up(say::never_happened());
        };
        // Nothing comes after a frame that has failed.
        let last = if crash.is_some() { console.frame() } else { self.tape.end() };
        let frame = console.frame();
        self.debugger.search = Some(Search::new(question, console, last));
        // The game goes to and fro, and the picture should not.
        let redrawn = self.session.redrawn.replace(Ok(screen));
        self.debugger.origin = Some(Origin { frame, crash, redrawn });
    }

    /// After an edit in the past, the later frames are only keys, and are played as a seek would.
    fn search_the_tape(
        &mut self,
        search: &mut Search,
        frame: u64,
        deadline: Duration,
    ) -> Option<Outcome> {
        let picture = self.session.redrawn.take();
        self.session.rewind(frame);
        let mut outcome = None;
        while outcome.is_none() {
            let console = self.session.stage.console()?;
            let (runs, now) = (search.runs_in(console, console.newest()), console.frame());
            let is_played = self.play_tape();
            let console = self.session.stage.console()?;
            outcome = if !is_played && self.session.is_stopped() {
                Some(Outcome::InTheFailure)
            } else if !is_played {
                Some(Outcome::Not(say::not_run_since()))
            } else if search.runs_in(console, console.newest()) != runs {
                Some(Outcome::InFrame(now + 1))
            } else {
                search.pass_frame();
                ((self.gauges.clock)() >= deadline).then_some(Outcome::OnTheTape(now + 1))
            };
        }
        self.session.redrawn = picture;
        outcome
    }

    fn give_up(&mut self, why: Text) {
        self.debugger.trace = None;
        self.return_to_origin();
        self.debugger.answer = Some(Answer::NotFound(why));
    }

    /// The game is as it was before the search, its error and its picture included.
    fn return_to_origin(&mut self) {
        if let Some(Origin { frame, crash, redrawn }) = self.debugger.origin.take() {
            self.session.rewind(frame);
            self.session.stage.set_crash(crash);
            self.session.redrawn = redrawn;
        }
    }
}
