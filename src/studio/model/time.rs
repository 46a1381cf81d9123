//! The running game, and the debugger's place in it.

use super::Model;
pub use super::stepping::Stepping;
use crate::cart::{CartFiles, Role};
use crate::console::{
    Answer, Control, Question, Scene, SessionPlayback, StatementRef, Statements, Step, Trace,
};
use crate::gfx::Canvas;
use crate::messages::{Problem, Text, time as say};
use std::sync::Arc;

pub struct PlaybackModel {
    pub playback: SessionPlayback,
    stepping: Option<Stepping>,
    /// The step to open, once playback has reached its frame and traced it.
    landing: Option<Landing>,
    /// Goes up whenever stepping comes to a line.
    arrivals: u64,
    /// Why the last request led nowhere.
    remark: Option<Text>,
    lines_wanted: bool,
    has_news: bool,
}

#[derive(Clone, Copy)]
enum Landing {
    Step(usize),
    /// The step that failed, or else the first.
    Opening,
    /// The step that failed, or else the last.
    End,
}

#[derive(Clone, Copy, Debug)]
pub enum Stride {
    Over,
    Into,
    Out,
    BackOver,
    BackInto,
}

#[derive(Clone)]
pub enum Command {
    Control(Control),
    TogglePause,
    ToggleSlow,
    /// The first one opens the frame that is showing.
    Stride(Stride),
    GoToStep(usize),
    StopStepping,
    Ask(Question),
    PauseAt(Option<StatementRef>),
    OpenFailure(String),
}

pub fn carry_out(model: &mut Model, command: Command) {
    let Some(open) = &mut model.open else { return };
    let game = &mut open.game;
    game.remark = None;
    match command {
        Command::Control(control) => game.control(control),
        Command::TogglePause if game.playback.is_paused() => game.control(Control::Resume),
        Command::TogglePause => game.control(Control::Pause),
        Command::ToggleSlow => game.playback.control(Control::SetSlow(!game.playback.is_slow())),
        Command::Stride(stride) => game.stride(stride),
        Command::GoToStep(index) => game.go_to(index),
        Command::StopStepping => game.stop_stepping(),
        Command::Ask(question) => game.ask(question),
        Command::PauseAt(statement) => game.playback.pause_at(statement),
        Command::OpenFailure(check) => return model.start_tracing(check),
    }
    game.settle();
}

impl PlaybackModel {
    pub fn new(playback: SessionPlayback) -> Self {
        Self {
            playback,
            stepping: None,
            landing: None,
            arrivals: 0,
            remark: None,
            lines_wanted: false,
            has_news: false,
        }
    }

    /// Every edit. What was traced under the old code is put away.
    pub fn load(&mut self, files: Result<CartFiles, Problem>) {
        if files.as_ref().ok() != self.playback.session().cart().map(|cart| &cart.files) {
            self.stop_stepping();
            self.remark = None;
        }
        self.playback.load(files);
    }

    pub fn set_scene(&mut self, scene: Option<Scene>) {
        self.stop_stepping();
        self.playback.set_scene(scene);
    }

    /// True if the picture may have changed.
    pub fn tick(&mut self, held_up: bool) -> bool {
        let watching = std::mem::take(&mut self.lines_wanted);
        let before = self.status();
        self.playback.watch_lines(watching);
        let changed = self.playback.tick(held_up);
        self.settle();
        self.has_news |= before != self.status();
        changed || self.has_news
    }

    pub fn control(&mut self, control: Control) {
        // Stopping a trace opens the steps that it has so far.
        if control != Control::Stop || !self.playback.is_tracing() {
            self.stop_stepping();
        }
        self.playback.control(control);
    }

    pub fn with_picture(&self, show: impl FnOnce(&Canvas)) {
        match &self.stepping {
            Some(stepping) => show(&stepping.picture),
            None => self.playback.session().with_picture(show),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.playback.is_paused() && self.playback.progress().is_none()
    }

    pub fn stepping(&self) -> Option<&Stepping> {
        self.stepping.as_ref()
    }

    pub fn arrivals(&self) -> u64 {
        self.arrivals
    }

    /// The check that is being stepped through. The margin is then about its run.
    pub fn shown_check(&self) -> Option<&Trace> {
        self.stepping.as_ref().filter(|it| it.check.is_some()).map(|it| &*it.trace)
    }

    /// Those of the code that the margin is about.
    pub fn statements(&self) -> &Arc<Statements> {
        self.shown_check().map_or(&self.playback.activity().statements, |check| &check.statements)
    }

    /// Lately, or else anywhere in the check that is shown.
    pub fn has_run(&self, statement: usize) -> bool {
        match self.shown_check() {
            Some(check) => check.coverage.ran.contains(&statement),
            None => self.playback.activity().has_run(statement),
        }
    }

    pub fn remark(&self) -> Option<&Text> {
        self.remark.as_ref()
    }

    /// A pupil lands on the last line of their own that ran, since the tests are not theirs.
    pub(super) fn open_failure(&mut self, trace: Option<Trace>, check: String, is_lesson: bool) {
        let is_pupils = |step: &Step| is_lesson && Role::of(&step.line.file) != Some(Role::Tests);
        match trace.filter(|trace| !trace.steps.is_empty()) {
            Some(trace) => {
                self.control(Control::Pause);
                let own_failure = trace.failed_step.filter(|step| is_pupils(&trace.steps[*step]));
                let index = own_failure.or_else(|| trace.steps.iter().rposition(is_pupils));
                let stepping = Stepping::new(trace.into(), Some(check), self.statements());
                let index = index.unwrap_or(stepping.end());
                self.open(stepping, index);
            }
            None => self.remark = Some(say::no_failure(check)),
        }
    }

    /// Lines are watched only for as long as this is called between ticks.
    pub(super) fn watch_lines(&mut self) {
        self.lines_wanted = true;
        self.playback.watch_lines(true);
    }

    /// Whether a tick has changed what the controls show.
    pub(super) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    fn status(&self) -> (bool, bool, u64, Option<u64>) {
        let playback = &self.playback;
        let resting_at = self.is_idle().then(|| playback.timeline().now);
        (playback.is_replaying(), self.remark.is_some(), self.arrivals, resting_at)
    }

    /// Follows the player, which may have found an answer, ended a seek, or moved on.
    fn settle(&mut self) {
        match self.playback.take_answer() {
            Some(Answer::Found { step, .. }) => self.landing = Some(Landing::Step(step)),
            Some(Answer::NotFound(why)) => self.remark = Some(why),
            None => {}
        }
        if self.landing.is_some() {
            self.playback.start_tracing();
        }
        if self.playback.progress().is_some() {
            return;
        }
        if let Some(landing) = self.landing.take() {
            self.land(landing);
        }
        let (now, is_paused) = (self.playback.timeline().now, self.playback.is_paused());
        self.stepping.take_if(|stepping| stepping.now != now || !is_paused);
    }

    fn ask(&mut self, question: Question) {
        self.landing = None;
        match self.stepping.as_ref().and_then(|stepping| stepping.answer(&question)) {
            Some(Ok(index)) => self.go_to(index),
            Some(Err(why)) => self.remark = Some(why),
            None => self.playback.ask(question),
        }
    }

    fn stride(&mut self, stride: Stride) {
        if self.landing.is_some() {
            return;
        }
        let is_back = matches!(stride, Stride::BackOver | Stride::BackInto);
        let Some(stepping @ Stepping { trace, index, check, .. }) = &self.stepping else {
            self.landing = Some(if is_back { Landing::End } else { Landing::Opening });
            return;
        };
        let (trace, index, is_check, end) =
            (trace.clone(), *index, check.is_some(), stepping.end());
        let depth = trace.steps[index].depth;
        let will_do = |other: &usize| match stride {
            Stride::Into | Stride::BackInto => true,
            Stride::Over | Stride::BackOver => trace.steps[*other].depth <= depth,
            Stride::Out => trace.steps[*other].depth < depth,
        };
        let last = trace.steps.len() - 1;
        let next =
            if is_back { (0..index).rfind(will_do) } else { (index + 1..=last).find(will_do) };
        match next {
            Some(next) => self.go_to(next),
            None if is_back && trace.is_redraw => {
                self.playback.control(Control::Seek(trace.frame));
                self.landing = Some(Landing::End);
            }
            None if is_back && (is_check || trace.frame <= self.playback.timeline().first) => {
                self.remark = Some(say::nothing_earlier());
            }
            None if is_back => {
                self.playback.control(Control::Seek(trace.frame - 1));
                self.landing = Some(Landing::End);
            }
            None if trace.problem.is_some() || is_check => {
                self.go_to(end);
                self.remark = Some(say::nothing_later());
            }
            None => {
                self.playback.control(Control::Step);
                self.landing = Some(Landing::Step(0));
            }
        }
    }

    /// Opens what the player has traced.
    fn land(&mut self, landing: Landing) {
        self.stepping = None;
        let Some(trace) = self.playback.trace().filter(|trace| !trace.steps.is_empty()) else {
            self.remark = Some(say::no_line_ran());
            return;
        };
        let stepping = Stepping::new(trace, None, self.statements());
        let index = match landing {
            Landing::Step(index) => index,
            Landing::Opening if stepping.trace.problem.is_none() => 0,
            Landing::Opening | Landing::End => stepping.end(),
        };
        self.open(stepping, index);
    }

    fn go_to(&mut self, index: usize) {
        if let Some(stepping) = self.stepping.take() {
            self.open(stepping, index);
        }
    }

    fn open(&mut self, mut stepping: Stepping, index: usize) {
        stepping.index = index.min(stepping.trace.steps.len() - 1);
        stepping.picture = stepping.trace.picture_at(stepping.index + 1);
        stepping.now = self.playback.timeline().now;
        self.stepping = Some(stepping);
        self.arrivals += 1;
    }

    fn stop_stepping(&mut self) {
        self.stepping = None;
        self.landing = None;
    }
}
