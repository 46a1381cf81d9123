//! A cart from launch to exit, through every edit, error and restart. It has no devices.

use super::{Console, Setup, overlay};
use crate::cart::replay::Moment;
use crate::cart::save_file::Saved;
use crate::cart::{Cart, CartFiles};
use crate::gfx::{Canvas, Color};
use crate::input::Event;
use crate::messages::Problem;
use crate::script::{Watch, api};
use crate::sound::{SAMPLES_PER_FRAME, Samples};

const NOTICE_FRAMES: u32 = 6 * 60;

/// Where saved data lives between runs.
pub trait Store {
    fn open(&mut self, cart_id: &str) -> Saved;
    fn write(&mut self, changes: Saved);
    /// Something that the player should be told, once.
    fn take_notice(&mut self) -> Option<String>;
    /// Waits until all is written.
    fn close(&mut self);
}

pub struct Session {
    /// The last version that loaded.
    cart: Option<Cart>,
    pub(super) console: Option<Console>,
    setup: Setup,
    store: Box<dyn Store>,
    /// What the store held at launch. An edit to the cart's id does not change where it saves.
    first_saved: Option<Saved>,
    /// The last frame failed, and the game waits for an edit.
    pub(super) crash: Option<Problem>,
    bad_edit: Option<Problem>,
    /// A boot failed part of the way, so the next good edit must boot again.
    pub(super) booted: bool,
    /// Goes into the next frame: the input of one that failed, and keys let go in the meantime.
    pub(super) carried: Vec<Event>,
    /// The input after a rewind's frame, which an edit there has cut out of the history.
    pub(super) cut_off: Vec<Vec<Event>>,
    /// Stands in for the screen until the game moves.
    pub(super) redrawn: Option<Canvas>,
    notice: Option<(String, u32)>,
    reports: Vec<String>,
}

impl Session {
    pub fn new(setup: Setup, store: Box<dyn Store>) -> Self {
        Self {
            cart: None,
            console: None,
            setup,
            store,
            first_saved: None,
            crash: None,
            bad_edit: None,
            booted: false,
            carried: Vec::new(),
            cut_off: Vec::new(),
            redrawn: None,
            notice: None,
            reports: Vec::new(),
        }
    }

    /// Takes the cart's files as they now are: at launch, and after every edit.
    pub fn load(&mut self, files: Result<CartFiles, Problem>) {
        let result = files.and_then(Cart::load).and_then(|cart| self.swap_in(cart));
        self.bad_edit = result.err();
        self.reports.extend(self.bad_edit.as_ref().map(Problem::to_string));
        self.flush();
    }

    /// One tick of the clock. Returns whether the cart was given the frame, even if it then failed.
    pub fn frame(&mut self, moment: &Moment) -> bool {
        self.notice =
            self.notice.take().and_then(|(text, frames)| Some((text, frames.checked_sub(1)?)));
        self.redrawn = None;
        if moment.restart {
            self.boot();
        }
        let console = self.console.as_mut().filter(|_| self.crash.is_none());
        let played = console.is_some();
        if let Some(console) = console {
            let events = [&std::mem::take(&mut self.carried), &moment.events[..]].concat();
            let result = console.step(&events);
            self.note(result);
            self.cut_off.clear();
            if self.crash.is_some() {
                self.carried = events;
            }
        } else {
            moment.events.iter().for_each(|event| self.carry_release(event));
        }
        self.flush();
        played
    }

    /// For input while no frame is played. Only a key's release must not be lost.
    pub fn carry_release(&mut self, event: &Event) {
        if matches!(event, Event::Up(_)) && self.carried.last() != Some(event) {
            self.carried.push(event.clone());
        }
    }

    pub fn deal_next(&mut self, piece: &str) {
        if let Some(console) = self.console.as_mut().filter(|_| self.booted) {
            console.deal_next(piece);
        }
    }

    /// The `let` variables, for the inspector.
    pub fn watches(&self) -> Vec<Watch> {
        self.console.as_ref().map_or_else(Vec::new, |console| console.vm.watches(console.program()))
    }

    /// As the game would draw it now.
    pub fn cell_color(&self, name: &str) -> Color {
        let Some((console, cart)) = self.console.as_ref().zip(self.cart.as_ref()) else {
            return Color::GRAY;
        };
        api::cell_color(name, &cart.settings, &console.vm.host.state.borrow().pieces)
    }

    pub fn close(&mut self) {
        self.store.close();
        self.flush();
    }

    pub fn cart(&self) -> Option<&Cart> {
        self.cart.as_ref()
    }

    pub fn first_saved(&self) -> Option<&Saved> {
        self.first_saved.as_ref()
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.bad_edit.as_ref().or(self.crash.as_ref())
    }

    /// New errors and notices, for the terminal.
    pub fn take_reports(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reports)
    }

    /// What the cart drew.
    pub fn screen(&self) -> Canvas {
        let drawn = || {
            self.console.as_ref().map_or_else(Canvas::screen, |console| console.screen().clone())
        };
        self.redrawn.clone().unwrap_or_else(drawn)
    }

    /// What the window shows: the screen, with any error or notice on top.
    pub fn picture(&self) -> Canvas {
        let mut picture = self.screen();
        if let Some((notice, _)) = &self.notice {
            overlay::draw_notice(&mut picture, notice);
        }
        if let Some(problem) = self.problem() {
            overlay::draw_problem(&mut picture, problem, self.booted && self.crash.is_none());
        }
        picture
    }

    /// Lends `picture()`, without a copy when there is nothing on top of the screen.
    pub fn with_picture(&self, show: impl FnOnce(&Canvas)) {
        match self.console.as_ref().filter(|_| self.notice.is_none() && self.problem().is_none()) {
            Some(console) => show(&console.screen()),
            None => show(&self.picture()),
        }
    }

    pub fn samples(&self) -> &Samples {
        let playing = self.console.as_ref().filter(|_| self.crash.is_none());
        playing.map_or(&[0; SAMPLES_PER_FRAME], |console| &console.samples)
    }

    pub fn variables(&self) -> serde_json::Value {
        self.console.as_ref().map_or_else(|| serde_json::json!({}), Console::variables)
    }

    fn swap_in(&mut self, cart: Cart) -> Result<(), Problem> {
        let unchanged = self.cart.as_ref().is_some_and(|old| old.files.hash() == cart.files.hash());
        let (_, now, last) = self.timeline();
        if now < last && !unchanged {
            self.cut_off = self.input_between(now, last);
        }
        match &mut self.console {
            Some(_) if unchanged && self.crash.is_none() => {}
            Some(console) if self.booted => {
                console.reload(&cart)?;
                self.crash = None;
            }
            _ => {
                let fresh = Console::new(&cart, &self.setup)?;
                self.first_saved.get_or_insert_with(|| self.store.open(cart.id()));
                let saved = self.saved();
                let result = self.console.insert(fresh).boot(&saved);
                self.note_boot(result);
            }
        }
        self.cart = Some(cart);
        Ok(())
    }

    fn boot(&mut self) {
        let saved = self.saved();
        if let Some(result) = self.console.as_mut().map(|console| console.boot(&saved)) {
            self.note_boot(result);
        }
    }

    fn saved(&self) -> Saved {
        self.console
            .as_ref()
            .map(Console::saved)
            .or_else(|| self.first_saved.clone())
            .unwrap_or_default()
    }

    fn note_boot(&mut self, result: Result<(), Problem>) {
        self.booted = result.is_ok();
        self.carried.clear();
        self.note(result);
        self.flush();
    }

    fn note(&mut self, result: Result<(), Problem>) {
        self.crash = result.err();
        self.reports.extend(self.crash.as_ref().map(Problem::to_string));
    }

    fn flush(&mut self) {
        let changes = self.console.as_mut().map(Console::take_unwritten);
        if let Some(changes) = changes.filter(|changes| !changes.is_empty()) {
            self.store.write(changes);
        }
        while let Some(notice) = self.store.take_notice() {
            self.reports.push(notice.clone());
            self.notice = Some((notice, NOTICE_FRAMES));
        }
    }
}
