//! Everything that script calls read and change.

use super::assets::Assets;
use super::camera::Camera;
use super::piece_overrides::PieceOverrides;
use crate::blocks::{PieceKind, PieceSet, Random};
use crate::cart::Settings;
use crate::cart::save_file::Saved;
use crate::gfx::{Brushes, Canvas};
use crate::input::{Bindings, Event, InputState};
use crate::messages::Problem;
use crate::script::meter::{Gauges, Meter};
use crate::script::trail::Trail;
use crate::script::values::Globals;
use crate::sound::Synth;
use rhai::{Dynamic, ImmutableString, Module};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::{Rc, Weak};
use std::sync::Arc;

pub type Printer = Box<dyn Fn(&str)>;

pub struct Host {
    pub settings: RefCell<Rc<Settings>>,
    pub state: RefCell<State>,
    pub globals: RefCell<Globals>,
    pub meter: Meter,
    pub mute: Cell<Mute>,
    /// Frames are being played only for what their scripts do, so nothing is painted or sounded.
    pub is_blind: Cell<bool>,
    /// The piece whose hook `find_hook` last gave, and that hook. A game calls it at once.
    pub last_hook: RefCell<Option<(Arc<PieceKind>, ImmutableString)>>,
    /// Those of the program that is running.
    pub(in crate::script) functions: RefCell<Rc<Module>>,
    pub(in crate::script) watch: RefCell<Weak<Watch>>,
    pub tester: RefCell<Option<Rc<dyn Tester>>>,
    pub(in crate::script) trail: RefCell<Trail>,
    pub(super) brushes: RefCell<Brushes>,
    printer: Printer,
}

/// What a test can do to the console that it runs in.
pub trait Tester {
    /// The events go into the next frame that is stepped.
    fn send(&self, events: &[Event]);
    fn step(&self, frames: u64) -> Result<(), Problem>;
    fn reboot(&self) -> Result<(), Problem>;
}

/// Is shown a top-level variable after each operation that may have changed it.
pub(in crate::script) struct Watch {
    pub slot: usize,
    pub notify: Box<dyn Fn(&Dynamic)>,
}

/// With the top-level variables, this is the whole of a running game. A clone is a snapshot.
#[derive(Clone)]
pub struct State {
    pub frame: u64,
    pub screen: Canvas,
    /// The last frame called `ask_before_leaving`.
    pub asks_before_leaving: bool,
    pub camera: Camera,
    pub synth: Synth,
    pub input: InputState,
    pub bindings: Rc<Bindings>,
    pub random: Random,
    pub pieces: Rc<PieceSet>,
    /// Those since the top level ended.
    pub piece_overrides: Rc<PieceOverrides>,
    pub assets: Rc<Assets>,
    /// The piece files and the functions that `find_hook` passes over.
    pub switched_off: Rc<BTreeSet<String>>,
    pub saved: Rc<Saved>,
    /// The size of `saved`, once a `save` has had to work it out.
    pub saved_bytes: Option<usize>,
    /// The keys of `saved` that have not been handed to the platform yet.
    pub unwritten: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mute {
    Nothing,
    /// While the top level runs again after an edit.
    SavesAndSound,
    /// While frames that have been seen once are played again.
    Printing,
}

impl Host {
    pub fn new(settings: Rc<Settings>, gauges: Gauges, printer: Printer) -> Self {
        Self {
            state: State::new(&settings, 0, Rc::default()).into(),
            settings: settings.into(),
            globals: RefCell::default(),
            meter: Meter::new(gauges),
            mute: Mute::Nothing.into(),
            is_blind: false.into(),
            last_hook: RefCell::default(),
            functions: RefCell::default(),
            watch: RefCell::default(),
            tester: RefCell::default(),
            trail: RefCell::default(),
            brushes: RefCell::default(),
            printer,
        }
    }

    pub fn print(&self, text: &str) {
        self.meter.spend(200 + text.len() as u64);
        if self.mute.get() != Mute::Printing {
            (self.printer)(text);
        }
    }

    pub(super) fn assets(&self) -> Rc<Assets> {
        self.state.borrow().assets.clone()
    }

    pub(super) fn pieces(&self) -> Rc<PieceSet> {
        self.state.borrow().pieces.clone()
    }
}

impl State {
    pub fn new(settings: &Settings, seed: u64, saved: Rc<Saved>) -> Self {
        Self {
            frame: 0,
            screen: Canvas::screen(),
            asks_before_leaving: false,
            camera: Camera::default(),
            bindings: Rc::default(),
            synth: Synth::default(),
            input: InputState::default(),
            random: Random::new(seed),
            pieces: settings.pieces.clone().into(),
            piece_overrides: Rc::default(),
            assets: Rc::default(),
            switched_off: Rc::default(),
            saved,
            saved_bytes: None,
            unwritten: BTreeSet::new(),
        }
    }

    pub fn begin_frame(&mut self, events: &[Event]) {
        // The top level or `init` may have moved the camera.
        self.reset_view();
        self.input.begin_frame(events);
        self.asks_before_leaving = false;
    }

    pub fn end_frame(&mut self) {
        self.reset_view();
        self.frame += 1;
    }

    pub(in crate::script) fn check_tiles(&self, settings: &Settings) -> Result<(), Problem> {
        let mut tiles = self.pieces.iter().filter_map(|kind| kind.tile.as_ref());
        tiles
            .try_for_each(|it| self.assets.sprite(&it.sprite, it.file.as_ref(), settings).map(drop))
    }

    fn reset_view(&mut self) {
        self.camera.reset();
        self.screen.unclip();
    }
}
