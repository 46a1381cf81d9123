//! A game that can be paused, slowed, rewound and played again, and that never holds its caller up.

use super::debug::Debugger;
use super::tape::Tape;
use super::{ConsoleSession, Scene, Setup, Store};
use crate::cart::CartFiles;
use crate::cart::replay::Moment;
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::messages::{Problem, Text, console as say, shorten};
use crate::script::trace::{self, Node};
use crate::script::{self, Gauges};
use crate::sound::Samples;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

const LOG_LINES: usize = 200;
const SLOW_MOTION: u64 = 6;
/// What is remembered of the input while the game is paused.
const MOST_WAITING: usize = 256;
/// How long one tick may spend on long work.
const SLICE: Duration = Duration::from_millis(12);
const RUN_UP: u64 = 3 * 60;
/// A replay from the present starts further back, since the player has had to reach for the button.
const RUN_UP_TO_LAST_PRESS: u64 = 5 * 60;
const REPLAY_TAIL: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Pause,
    Resume,
    /// For a screen that has no time controls.
    PlayNormally,
    SetSlow(bool),
    Restart,
    Step,
    Back,
    Seek(u64),
    Replay,
    /// Ends a seek, a search or a trace where it is.
    Stop,
    UndoTake,
    RestoreSaves,
}

/// Each is a number of frames played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeline {
    pub first: u64,
    pub now: u64,
    pub last: u64,
}

pub struct SessionPlayback {
    pub(super) session: ConsoleSession,
    pub(super) gauges: Gauges,
    pub(super) tape: Tape,
    pub(super) debugger: Debugger,
    log: Rc<RefCell<VecDeque<String>>>,
    pub(super) notices: VecDeque<Text>,
    /// The problem that the last edit took away.
    mended: Option<Problem>,
    pub(super) paused: bool,
    slow: bool,
    ticks: u64,
    played: bool,
    /// Input for the next frame that the player plays.
    waiting: Vec<Event>,
    down: Vec<Key>,
    /// The last frame on the tape failed, so it has yet to be played for real.
    unplayed: bool,
    seek: Option<Seek>,
    /// The frame at which the replay that is running ends.
    replay_end: Option<u64>,
    /// What Replay plays, until the player moves on.
    replay_span: Option<Range<u64>>,
}

struct Seek {
    target: u64,
    /// The frame that the work began at, once it has.
    from: Option<u64>,
}

impl SessionPlayback {
    pub fn new(files: CartFiles, store: Box<dyn Store>, gauges: Gauges, seed: u64) -> Self {
        let log = Rc::<RefCell<VecDeque<String>>>::default();
        let sink = log.clone();
        let print = Rc::new(move |text: &str| {
            let mut log = sink.borrow_mut();
            log.push_back(shorten(text, 300));
            if log.len() > LOG_LINES {
                log.pop_front();
            }
        });
        let mut session = ConsoleSession::new(
            Setup { seed, print, rewindable: true, ..Setup::quiet(gauges) },
            store,
        );
        session.load(Ok(files));
        Self {
            session,
            gauges,
            tape: Tape::default(),
            debugger: Debugger::default(),
            log,
            notices: VecDeque::new(),
            mended: None,
            paused: false,
            slow: false,
            ticks: 0,
            played: false,
            waiting: Vec::new(),
            down: Vec::new(),
            unplayed: false,
            seek: None,
            replay_end: None,
            replay_span: None,
        }
    }

    pub fn session(&self) -> &ConsoleSession {
        &self.session
    }

    pub fn close(&mut self) {
        self.session.close();
    }

    /// Takes the cart's files after an edit.
    pub fn load(&mut self, files: Result<CartFiles, Problem>) {
        self.leave_the_debugger();
        let is_edit = files.as_ref().ok() != self.session.cart().map(|cart| &cart.files);
        let stopped_by = self.session.problem().filter(|_| is_edit).cloned();
        self.session.load(files);
        self.mended = stopped_by.filter(|_| self.session.problem().is_none());
        if is_edit && self.session.scene.is_some() && self.session.problem().is_none() {
            self.restart();
        }
        self.follow_edit();
        if is_edit && !self.session.has_bad_edit() {
            self.show_change();
        }
    }

    /// Restarts. With a scene, the game starts from there, now and after each edit.
    pub fn set_scene(&mut self, scene: Option<Scene>) {
        self.session.scene = scene;
        self.control(Control::Restart);
    }

    /// The input of each frame up to the one that is showing, unless the first are forgotten.
    pub fn input_so_far(&self) -> Option<Vec<Vec<Event>>> {
        (0..self.session.timeline().1).map(|frame| self.tape.at(frame).map(Vec::from)).collect()
    }

    /// The game goes on in a copy of its cart, and saves under the copy's id.
    pub fn adopt(&mut self, files: CartFiles) {
        self.load(Ok(files));
        self.session.save_under_new_id();
    }

    pub fn deal_next(&mut self, piece: &str) {
        self.leave_the_debugger();
        self.session.deal_next(piece);
        self.show_change();
    }

    /// A release reaches the game only if the press did.
    pub fn send(&mut self, event: Event) {
        match event {
            Event::Down(key) if !self.down.contains(&key) => self.down.push(key),
            Event::Up(key) if !self.down.contains(&key) => return,
            Event::Up(key) => self.down.retain(|other| *other != key),
            Event::Mouse(..) => drop(self.waiting.pop_if(|last| matches!(last, Event::Mouse(..)))),
            _ => {}
        }
        // A release that does not fit is made up for in `take_input`.
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push(event);
        }
    }

    /// One tick of the clock: a frame, or a slice of long work. True if anything shown has changed.
    pub fn tick(&mut self, held_up: bool) -> bool {
        self.ticks += 1;
        self.played = false;
        // These are for a terminal.
        self.session.take_reports();
        if self.seek.is_some() {
            self.go_on_seeking();
            return true;
        }
        if self.debugger.tracing.is_some() {
            self.go_on_tracing();
            return true;
        }
        if self.debugger.search.is_some() {
            self.go_on_searching((self.gauges.clock)() + SLICE);
            return true;
        }
        if held_up || self.paused || self.slow && !self.ticks.is_multiple_of(SLOW_MOTION) {
            return false;
        }
        self.played = match self.replay_end {
            Some(end) => self.go_on_replaying(end),
            None => self.play_live(),
        };
        self.played
    }

    pub fn control(&mut self, control: Control) {
        if control == Control::Stop && self.stop_tracing() {
            return;
        }
        if !matches!(control, Control::Pause | Control::SetSlow(_)) {
            self.leave_the_debugger();
        }
        let Timeline { now, last, .. } = self.timeline();
        match control {
            Control::Pause => {
                self.paused = true;
                self.bring_marks_up_to_date();
            }
            Control::Resume => self.resume(),
            Control::PlayNormally => {
                self.slow = false;
                self.replay_end = None;
                self.resume();
            }
            Control::SetSlow(slow) => self.slow = slow,
            Control::Restart => self.restart(),
            Control::Step if now + u64::from(self.unplayed) < last => self.go_to(now + 1),
            Control::Step => self.step_in_the_present(),
            Control::Back => self.go_to(now.saturating_sub(1)),
            Control::Seek(frame) => self.go_to(frame),
            Control::Replay => self.replay(),
            Control::Stop => self.stop(),
            Control::UndoTake => self.undo_take(),
            Control::RestoreSaves => {
                if self.session.restore_saves() {
                    self.notices.push_back(say::saves_restored());
                }
            }
        }
    }

    pub fn timeline(&self) -> Timeline {
        let (first, shown, remembered) = self.session.timeline();
        let shown = self.debugger.origin.as_ref().map_or(shown, |origin| origin.frame);
        let now = self.seek.as_ref().map_or(shown, |seek| seek.target);
        Timeline { first, now, last: remembered.max(self.tape.end()) }
    }

    /// From 0 to 1, while long work is under way.
    pub fn progress(&self) -> Option<f32> {
        if let Some(tracing) = &self.debugger.tracing {
            return Some(tracing.passes.progress());
        }
        if let Some(search) = &self.debugger.search {
            return Some(search.progress());
        }
        let Seek { target, from } = self.seek.as_ref()?;
        let shown = self.session.timeline().1;
        let from = from.unwrap_or(shown);
        Some(shown.saturating_sub(from) as f32 / target.saturating_sub(from).max(1) as f32)
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_slow(&self) -> bool {
        self.slow
    }

    pub fn is_replaying(&self) -> bool {
        self.replay_end.is_some()
    }

    pub fn can_undo_take(&self) -> bool {
        self.tape.can_undo()
    }

    pub fn can_restore_saves(&self) -> bool {
        self.session.can_restore_saves()
    }

    pub fn samples(&self) -> Option<&Samples> {
        (self.played && !self.slow).then(|| self.session.samples())
    }

    /// What the cart has printed, the newest last.
    pub fn log(&self) -> Vec<String> {
        self.log.borrow().iter().cloned().collect()
    }

    pub fn take_notice(&mut self) -> Option<Text> {
        self.notices.pop_front().or_else(|| self.session.take_notice())
    }

    /// The parts of the value at `path`. The empty path gives the top-level variables.
    pub fn inspect(&self, path: &[String]) -> Vec<Node> {
        let Some(console) = self.session.stage.console() else { return Vec::new() };
        let color = |name: &str| self.session.cell_color(name);
        trace::inspect(&console.vm.host, console.program(), path, &color)
    }

    /// The screen after that frame, or `None` if `deadline` came first. Before anything else is
    /// asked of the playback, this must be called for the frame that was showing.
    pub fn look_back(&mut self, frame: u64, deadline: Duration) -> Option<Canvas> {
        let Some(console) = self.session.stage.booted() else { return Some(self.session.screen()) };
        console.rewind_until(frame, deadline).then(|| console.screen().clone())
    }

    fn show_change(&mut self) {
        if self.paused && self.seek.is_none() {
            self.session.redraw();
        }
    }

    fn resume(&mut self) {
        if std::mem::take(&mut self.paused) {
            self.waiting.retain(|event| matches!(event, Event::Up(_) | Event::Mouse(..)));
        }
    }

    fn restart(&mut self) {
        self.stop();
        self.resume();
        (self.tape, self.unplayed, self.replay_span) = (Tape::default(), false, None);
        self.session.restart();
    }

    fn stop(&mut self) {
        self.paused = true;
        (self.seek, self.replay_end) = (None, None);
    }

    /// Pauses there. A short way is gone at once.
    fn go_to(&mut self, frame: u64) {
        self.stop();
        self.replay_span = None;
        self.start_seeking(frame);
    }

    fn start_seeking(&mut self, frame: u64) {
        let Timeline { first, last, .. } = self.timeline();
        self.seek = Some(Seek { target: frame.clamp(first, last), from: None });
        self.go_on_seeking();
    }

    /// Goes through the history as far as that reaches, and from there plays the tape.
    fn go_on_seeking(&mut self) {
        let Some(mut seek) = self.seek.take() else { return };
        let deadline = (self.gauges.clock)() + SLICE;
        let (_, _, remembered) = self.session.timeline();
        let mut goes_on = !self.session.rewind_until(seek.target.min(remembered), deadline);
        while !goes_on && self.session.timeline().1 < seek.target && self.play_tape() {
            goes_on = (self.gauges.clock)() >= deadline;
        }
        let shown = self.session.timeline().1;
        seek.from.get_or_insert(shown);
        self.seek = (goes_on && shown != seek.target).then_some(seek);
    }

    fn step_in_the_present(&mut self) {
        self.paused = true;
        if self.seek.is_none() {
            self.replay_end = None;
            self.play_live();
        }
    }

    fn replay(&mut self) {
        let Timeline { now, last, .. } = self.timeline();
        let last_press = self.tape.last_press().unwrap_or(last);
        let is_in_the_past = now + u64::from(self.unplayed) < last;
        let span = self.replay_span.get_or_insert_with(|| {
            if !is_in_the_past {
                return last_press.saturating_sub(RUN_UP_TO_LAST_PRESS)..last;
            }
            let start = now.saturating_sub(RUN_UP);
            start..(last_press.max(start + RUN_UP) + REPLAY_TAIL).min(last)
        });
        let Range { start, end } = *span;
        self.start_seeking(start);
        self.replay_end = Some(if self.unplayed { last } else { end });
        self.resume();
    }

    fn go_on_replaying(&mut self, end: u64) -> bool {
        if self.session.is_stopped() {
            return false;
        }
        let played = self.session.timeline().1 < end && self.play_tape();
        if self.session.timeline().1 >= end {
            self.stop();
        }
        played || self.session.is_stopped()
    }

    fn undo_take(&mut self) {
        let Some(frame) = self.tape.undo() else { return };
        self.unplayed = false;
        self.session.forget_after(frame);
        self.go_to(self.tape.end());
        self.notices.push_back(say::take_undone());
    }

    /// The next frame of the tape, under the newest code. False if there is none, or it failed.
    pub(super) fn play_tape(&mut self) -> bool {
        let now = self.session.timeline().1;
        let Some(events) = self.tape.at(now).map(<[Event]>::to_vec) else { return false };
        if self.unplayed && now + 1 == self.tape.end() {
            self.play_for_real(events);
        } else if self.replay_end.is_some()
            && self.replay_span.as_ref().is_some_and(|it| now >= it.start)
        {
            self.observe(|playback| playback.session.play_again(&events));
        } else {
            self.session.play_again(&events);
        }
        self.session.timeline().1 > now
    }

    /// The next frame, with the keys that are being pressed now. False if the game is stopped.
    fn play_live(&mut self) -> bool {
        if self.session.is_stopped() {
            self.waiting.clear();
            return false;
        }
        let (first, now, _) = self.session.timeline();
        self.replay_span = None;
        if self.unplayed && now + 1 == self.tape.end() {
            self.play_tape();
            return true;
        }
        let events = self.take_input();
        if self.tape.record(now, events.clone()) {
            self.notices.push_back(say::take_replaced());
        }
        self.tape.forget_before(first);
        self.play_for_real(events);
        true
    }

    fn play_for_real(&mut self, events: Vec<Event>) {
        self.session.carried.clear();
        let moment = Moment { restart: false, events };
        self.observe(|playback| _ = playback.session.frame(&moment));
        self.unplayed = self.session.is_stopped();
        self.notice_relapse();
    }

    /// After a rewind or an error, the game may hold keys that the player has let go of since.
    fn take_input(&mut self) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.waiting);
        for key in self.session.keys_down() {
            if !self.down.contains(&key) && !events.contains(&Event::Up(key)) {
                events.insert(0, Event::Up(key));
            }
        }
        events
    }

    /// The first frame after an edit failed as the one before it did, in code that looks sound.
    fn notice_relapse(&mut self) {
        let Some(old) = self.mended.take() else { return };
        let is_same = self.session.problem().is_some_and(|new| new.message == old.message);
        let looks_sound =
            |files: &CartFiles| script::tools::check(files.clone(), self.gauges).is_empty();
        if is_same && self.session.cart().is_some_and(|cart| looks_sound(&cart.files)) {
            self.notices.push_back(say::relapse());
        }
    }
}
