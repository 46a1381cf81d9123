//! The running game, and the debugger's place in it.

use super::Model;
use crate::cart::{CartFiles, Role};
use crate::console::{Answer, Control, Line, Question, Scene, SessionPlayback, Step, Trace};
use crate::gfx::Canvas;
use crate::messages::{Problem, Text, time as say};
use std::rc::Rc;

/// Beyond the end of any trace.
const LAST_STEP: usize = usize::MAX;

pub struct PlaybackModel {
    pub playback: SessionPlayback,
    stepping: Option<Stepping>,
    /// The step to open, once playback has reached the frame that it is seeking.
    landing: Option<usize>,
    /// Goes up whenever stepping comes to a line.
    arrivals: u64,
    pause_line: Option<Line>,
    /// Why the last request led nowhere.
    remark: Option<Text>,
    lines_wanted: bool,
    has_news: bool,
}

/// One step of a traced frame.
pub struct Stepping {
    pub trace: Rc<Trace>,
    pub index: usize,
    /// The failed check that the trace is of, if it is not of the user's own game.
    pub check: Option<String>,
    /// With what this step drew.
    picture: Canvas,
    /// Where the time bar stood.
    now: u64,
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
    PauseAt(Option<Line>),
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
        Command::Ask(question) => {
            game.landing = None;
            game.playback.ask(question);
        }
        Command::PauseAt(line) => game.pause_at(line),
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
            pause_line: None,
            remark: None,
            lines_wanted: false,
            has_news: false,
        }
    }

    /// Every edit. What was traced under the old code is put away.
    pub fn load(&mut self, files: Result<CartFiles, Problem>) {
        if files.as_ref().ok() != self.playback.session().cart().map(|cart| &cart.files) {
            self.stop_stepping();
            self.pause_at(None);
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
        self.stop_stepping();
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

    pub fn pause_line(&self) -> Option<&Line> {
        self.pause_line.as_ref()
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
                let index = trace.steps.iter().rposition(is_pupils).unwrap_or(LAST_STEP);
                self.open(trace.into(), index, Some(check));
            }
            None => self.remark = Some(say::no_failure(check)),
        }
    }

    /// Lines are watched only for as long as this is called between ticks.
    pub(super) fn watch_lines(&mut self) {
        self.lines_wanted = true;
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
            Some(Answer::Found { step, .. }) => {
                self.pause_at(None);
                self.landing = Some(step);
            }
            Some(Answer::NotFound(why)) => self.remark = Some(why),
            None => {}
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

    fn stride(&mut self, stride: Stride) {
        if self.landing.is_some() {
            return;
        }
        let is_back = matches!(stride, Stride::BackOver | Stride::BackInto);
        let Some(Stepping { trace, index, check, .. }) = &self.stepping else {
            let has_failed = self.playback.session().problem().is_some();
            self.landing = Some(if is_back || has_failed { LAST_STEP } else { 0 });
            return;
        };
        let (trace, index, is_check) = (trace.clone(), *index, check.is_some());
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
            None if is_back && (is_check || trace.frame <= self.playback.timeline().first) => {
                self.remark = Some(say::nothing_earlier());
            }
            None if is_back => {
                self.playback.control(Control::Seek(trace.frame - 1));
                self.landing = Some(LAST_STEP);
            }
            None if trace.problem.is_some() || is_check => {
                self.go_to(last);
                self.remark = Some(say::nothing_later());
            }
            None => {
                self.playback.control(Control::Step);
                self.landing = Some(0);
            }
        }
    }

    /// Opens the frame that the player stands on.
    fn land(&mut self, index: usize) {
        match self.playback.trace().filter(|trace| !trace.steps.is_empty()) {
            Some(trace) => self.open(trace, index, None),
            None => {
                self.stepping = None;
                self.remark = Some(say::no_line_ran());
            }
        }
    }

    fn go_to(&mut self, index: usize) {
        if let Some(Stepping { trace, check, .. }) = self.stepping.take() {
            self.open(trace, index, check);
        }
    }

    fn open(&mut self, trace: Rc<Trace>, index: usize, check: Option<String>) {
        let index = index.min(trace.steps.len() - 1);
        let (picture, now) = (trace.picture_at(index + 1), self.playback.timeline().now);
        self.stepping = Some(Stepping { trace, index, check, picture, now });
        self.arrivals += 1;
    }

    fn stop_stepping(&mut self) {
        self.stepping = None;
        self.landing = None;
    }

    fn pause_at(&mut self, line: Option<Line>) {
        self.playback.pause_at(line.clone());
        self.pause_line = line;
    }
}

impl Stepping {
    pub fn step(&self) -> &Step {
        &self.trace.steps[self.index]
    }

    /// This step and those that called it, innermost first, each with its index.
    pub fn calls(&self) -> impl Iterator<Item = (usize, &Step)> {
        let steps = &self.trace.steps;
        let indexes = std::iter::successors(Some(self.index), |index| steps[*index].caller);
        indexes.map(|index| (index, &steps[index]))
    }
}
