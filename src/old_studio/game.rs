//! The running game, and the controls that stop, slow and rewind it.

use super::Workspace;
use super::ui::{BUTTON_HEIGHT, Rect, Ui, theme};
use crate::cart::CartFiles;
use crate::cart::replay::Moment;
use crate::console::{Session, Setup};
use crate::input::{Event, Key};
use crate::messages::{Problem, old_studio as say, shorten};
use crate::script::{self, Gauges};
use crate::sound::Samples;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

const LOG_LINES: usize = 200;
const SLOW_MOTION: u64 = 6;
/// What is remembered of the input while the game is paused.
const MOST_WAITING: usize = 256;

pub struct Game {
    pub session: Session,
    /// What the cart has printed, the newest last.
    pub log: Rc<RefCell<VecDeque<String>>>,
    /// The problem that the last edit took away.
    mended: Option<Problem>,
    paused: bool,
    slow: bool,
    ticks: u64,
    played: bool,
    /// Input for the next frame that is played.
    waiting: Vec<Event>,
    down: Vec<Key>,
    /// The frames of a replay that are still to come.
    replay: VecDeque<Vec<Event>>,
}

impl Game {
    pub fn new(files: CartFiles, workspace: &dyn Workspace, gauges: Gauges, seed: u64) -> Self {
        let log = Rc::<RefCell<VecDeque<String>>>::default();
        let sink = log.clone();
        let print = Rc::new(move |text: &str| {
            let mut log = sink.borrow_mut();
            log.push_back(shorten(text, 300));
            if log.len() > LOG_LINES {
                log.pop_front();
            }
        });
        let mut session =
            Session::new(Setup { seed, gauges, print, rewindable: true }, workspace.store());
        session.load(Ok(files));
        Self {
            session,
            log,
            mended: None,
            paused: false,
            slow: false,
            ticks: 0,
            played: false,
            waiting: Vec::new(),
            down: Vec::new(),
            replay: VecDeque::new(),
        }
    }

    pub fn load(&mut self, files: Result<CartFiles, Problem>) {
        let is_edit = files.as_ref().ok() != self.session.cart().map(|cart| &cart.files);
        let stopped_by = self.session.problem().filter(|_| is_edit).cloned();
        self.session.load(files);
        self.mended = stopped_by.filter(|_| self.session.problem().is_none());
        if self.paused {
            self.session.redraw();
        }
    }

    pub fn deal_next(&mut self, piece: &str) {
        self.session.deal_next(piece);
        if self.paused {
            self.session.redraw();
        }
    }

    /// Once: the first frame after an edit failed as the one before it did, in code that looks sound.
    pub fn take_relapse(&mut self, gauges: Gauges) -> bool {
        let Some(old) = self.mended.take_if(|_| self.played) else { return false };
        self.session.problem().is_some_and(|new| new.message == old.message)
            && self
                .session
                .cart()
                .is_some_and(|cart| script::check(cart.files.clone(), gauges).is_empty())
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
        if self.waiting.len() < MOST_WAITING || matches!(event, Event::Up(_)) {
            self.waiting.push(event);
        }
    }

    /// One tick of the clock. True if the game moved.
    pub fn tick(&mut self, held_up: bool) -> bool {
        self.ticks += 1;
        self.played =
            !(held_up || self.paused || self.slow && !self.ticks.is_multiple_of(SLOW_MOTION))
                && self.step();
        self.played
    }

    pub fn samples(&self) -> Option<&Samples> {
        (self.played && !self.slow).then(|| self.session.samples())
    }

    pub fn restart(&mut self) {
        self.replay.clear();
        self.resume();
        self.session.frame(&Moment { restart: true, events: Vec::new() });
    }

    pub fn resume(&mut self) {
        if std::mem::take(&mut self.paused) {
            self.waiting.retain(|event| matches!(event, Event::Up(_) | Event::Mouse(..)));
        }
    }

    /// For a screen that has no time controls.
    pub fn play_normally(&mut self) {
        self.slow = false;
        self.resume();
    }

    /// Cuts the time bar off the top of `area`.
    pub fn draw_controls(&mut self, ui: &mut Ui, area: &mut Rect) {
        let (first, now, last) = self.session.timeline();
        let mut row = area.cut_top(12);
        let behind = (last - now) as f64 / 60.0;
        let place = if now < last {
            say::seconds_ago(format!("{behind:.1}"))
        } else {
            say::frame_number(now)
        };
        ui.label(row.cut_right(76), &place, if self.paused { theme::ACCENT } else { theme::QUIET });
        ui.explain(row, say::TIMELINE_TIP);
        ui.note(say::TIMELINE_TIP, row);
        let (gone, span) = ((now - first) as i64, (last - first) as i64);
        if let Some(to) =
            ui.slider(row, gone, span, |at| if at <= gone { theme::CALL } else { theme::BUTTON })
        {
            self.go_to(first + to as u64);
        }
        let mut row = area.cut_top(BUTTON_HEIGHT);
        if ui.toggle(&mut row, &say::PAUSE, self.paused) {
            if self.paused { self.resume() } else { self.paused = true }
        }
        let stepping_back = ui.input.holds("shift") && ui.input.take(say::STEP.key);
        if ui.button(&mut row, &say::BACK) || stepping_back {
            self.go_to(now.saturating_sub(1).max(first));
        }
        if ui.button(&mut row, &say::STEP) {
            self.paused = true;
            // With no new input, a step goes on through the past instead of replacing it.
            if now < last && !self.waiting.iter().any(|event| matches!(event, Event::Down(_))) {
                self.go_to(now + 1)
            } else {
                self.step();
            }
        }
        self.slow ^= ui.toggle(&mut row, &say::SLOW, self.slow);
        if row.w < 100 {
            row = area.cut_top(BUTTON_HEIGHT);
        }
        if ui.toggle(&mut row, &say::REPLAY, !self.replay.is_empty()) {
            while !self.replay.is_empty() && self.step() {}
            self.replay = self.session.rewind_for_replay().into();
            self.resume();
        }
        if ui.button(&mut row, &say::RESTART) {
            self.restart();
        }
    }

    fn go_to(&mut self, frame: u64) {
        self.paused = true;
        self.replay.clear();
        if frame != self.session.timeline().1 {
            self.session.rewind(frame);
        }
    }

    fn step(&mut self) -> bool {
        let live = std::mem::take(&mut self.waiting);
        let replayed = self.replay.front().cloned();
        let moment = Moment { restart: false, events: replayed.clone().unwrap_or(live) };
        let played = self.session.frame(&moment);
        if played && replayed.is_some() {
            self.replay.pop_front();
            if self.replay.is_empty() && self.session.problem().is_none() {
                // Going to the present lets go of the keys that the replay held.
                self.session.rewind(self.session.timeline().1);
                self.paused = true;
            }
        }
        played
    }
}
