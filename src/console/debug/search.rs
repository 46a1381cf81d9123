//! Finds the frame in which something last happened, a slice at a time.

use crate::console::Console;
use crate::console::history::Chapter;
use crate::messages::{Text, console as say};
use crate::script::Program;
use crate::script::trace::{Question, StatementRef, Watchpoint};
use std::rc::{Rc, Weak};
use std::time::Duration;

pub enum Outcome {
    InFrame(u64),
    /// It is not in the history, which ends at that frame, but the tape goes on.
    OnTheTape(u64),
    /// If it is anywhere, it is in the frame that has just failed.
    InTheFailure,
    Not(Text),
}

/// Plays the history again a chapter at a time, from the nearest to the furthest. It passes
/// over those that left a variable alone.
pub struct Search {
    question: Question,
    /// The frames still to look at lead from `span.0` to `span.1` frames played.
    span: (u64, u64),
    frames_in_all: u64,
    frames_played: u64,
    chapter: Option<Stretch>,
    /// The value at the start of the chapter that was searched before this one.
    value_after: Option<u64>,
    /// The statement that is asked about, as the program that was last played has it.
    counterpart: (Weak<Program>, Option<StatementRef>),
}

struct Stretch {
    start: u64,
    end: u64,
    watchpoint: Watchpoint,
    value_at_start: Option<u64>,
    found: Option<u64>,
}

impl Search {
    /// `tape_end` is how far ahead it may look.
    pub fn new(question: Question, console: &Console, tape_end: u64) -> Self {
        let ((first, last), now) = (console.history.span(), console.frame());
        let looks_ahead = matches!(question, Question::NextRun(_));
        let span = if looks_ahead { (now, last.max(tape_end)) } else { (first, now) };
        let watchpoint = Watchpoint::new(&question, &console.vm.host, console.program());
        watchpoint.leave(&console.vm.host);
        Self {
            question,
            span,
            frames_in_all: span.1.saturating_sub(span.0),
            frames_played: 0,
            chapter: None,
            value_after: watchpoint.seen(),
            counterpart: Default::default(),
        }
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn progress(&self) -> f32 {
        self.frames_played as f32 / self.frames_in_all.max(1) as f32
    }

    /// `None` if the deadline came first.
    pub fn go_on(&mut self, console: &mut Console, deadline: Duration) -> Option<Outcome> {
        let clock = console.vm.host.meter.gauges.clock;
        loop {
            let outcome = match self.chapter.take() {
                None if self.span.0 >= self.span.1 => Some(self.beyond_the_history()),
                None if self.looks_ahead() && self.span.0 >= console.history.span().1 => {
                    Some(Outcome::OnTheTape(self.span.0))
                }
                None => self.start_chapter(console),
                Some(chapter) if console.frame() < chapter.end => self.play(chapter, console),
                Some(chapter) => self.end_chapter(&chapter),
            };
            if outcome.is_some() {
                self.leave(console);
                return outcome;
            }
            if clock() >= deadline {
                return None;
            }
        }
    }

    /// Goes back to a snapshot, since the frames after it were played with no picture or sound.
    pub fn leave(&self, console: &mut Console) {
        let start = console.history.chapter_at(console.frame()).map(Chapter::start);
        if let Some(start) = start {
            console.metered(|console, _| console.return_to(start));
        }
    }

    /// The next frame of the tape has been played, and does not have the answer.
    pub fn pass_frame(&mut self) {
        self.span.0 += 1;
        self.frames_played += 1;
    }

    /// It grows whenever the statement that is asked about runs in that program.
    pub fn runs_in(&mut self, console: &Console, program: &Rc<Program>) -> u64 {
        let Some(asked) = self.question.statement() else { return 0 };
        if self.counterpart.0.as_ptr() != Rc::as_ptr(program) {
            let version = console.vm.statements(program);
            let index = asked.counterpart(&version).if_same();
            self.counterpart =
                (Rc::downgrade(program), index.map(|index| StatementRef { version, index }));
        }
        self.counterpart.1.as_ref().map_or(0, |it| program.runs_of(it.index, &it.version))
    }

    fn is_blind(&self) -> bool {
        !matches!(self.question, Question::Pixel(..))
    }

    fn looks_ahead(&self) -> bool {
        matches!(self.question, Question::NextRun(_))
    }

    fn start_chapter(&mut self, console: &mut Console) -> Option<Outcome> {
        let inside = if self.looks_ahead() { self.span.0 } else { self.span.1 - 1 };
        let Some(chapter) = console.history.chapter_at(inside) else {
            return Some(self.beyond_the_history());
        };
        let (start, end) = (chapter.start(), chapter.end().min(self.span.1));
        let written = chapter.written;
        console.metered(|console, _| console.return_to(start));
        let watchpoint = Watchpoint::new(&self.question, &console.vm.host, console.program());
        // What a stored closure has captured can change with no write to the variable that holds it.
        let is_untouched = watchpoint.is_outside(written) && watchpoint.seen() == self.value_after;
        let chapter =
            Stretch { start, end, value_at_start: watchpoint.seen(), watchpoint, found: None };
        if is_untouched {
            self.frames_played += end.saturating_sub(start);
            return self.end_chapter(&chapter);
        }
        self.chapter = Some(chapter);
        None
    }

    fn play(&mut self, mut chapter: Stretch, console: &mut Console) -> Option<Outcome> {
        let frame = console.frame() + 1;
        let runs_before = self.runs_in(console, console.program());
        console.vm.host.is_blind.set(self.is_blind());
        let is_played = console.metered(|console, _| console.play_again(frame, Duration::MAX));
        console.vm.host.is_blind.set(false);
        if !is_played {
            return Some(Outcome::Not(say::too_many_steps()));
        }
        self.frames_played += u64::from(frame > self.span.0);
        let happened = self.runs_in(console, console.program()) != runs_before
            || chapter.watchpoint.has_happened(&console.vm.host, console.program());
        if happened && frame > self.span.0 {
            chapter.found = Some(frame);
        }
        if chapter.found.is_some() && self.looks_ahead() {
            return chapter.found.map(Outcome::InFrame);
        }
        self.chapter = Some(chapter);
        None
    }

    fn end_chapter(&mut self, chapter: &Stretch) -> Option<Outcome> {
        if self.looks_ahead() {
            let has_gap = std::mem::replace(&mut self.span.0, chapter.end) >= chapter.end;
            return has_gap.then(|| self.beyond_the_history());
        }
        // The history gives up whole stretches when it is short of memory.
        if std::mem::replace(&mut self.span.1, chapter.start) > chapter.end {
            return Some(Outcome::Not(say::before_the_history()));
        }
        if std::mem::replace(&mut self.value_after, chapter.value_at_start)
            != chapter.watchpoint.seen()
        {
            return Some(Outcome::Not(say::changed_by_edit()));
        }
        chapter.found.map(Outcome::InFrame)
    }

    fn beyond_the_history(&self) -> Outcome {
        match self.span.0 {
            _ if self.looks_ahead() => Outcome::Not(say::not_run_since()),
            0 => Outcome::InFrame(0),
            _ => Outcome::Not(say::before_the_history()),
        }
    }
}
