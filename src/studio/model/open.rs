//! The cart that is open, either filling the window or beside its editors. One game runs through both.

use super::keys::{self, Keys};
use super::lesson::{Lesson, Page};
use super::transfer::Parcel;
use super::{Checks, Project, Tab, Workspace, code, editors, time};
use crate::cart::CartFiles;
use crate::classroom::lessons::place_of_step;
use crate::console::SessionPlayback;
use crate::input::{Event, Key};
use crate::messages::{Place, Problem};
use crate::sound::Samples;
use std::rc::Rc;

/// Of a file that has just been opened, in a small window.
const LINES_IN_SIGHT: usize = 20;

/// A cart to open.
#[derive(Clone, Debug, PartialEq)]
pub enum Which {
    /// Inside the program.
    BuiltIn(CartFiles),
    /// An address for the `Workspace`.
    Stored(String),
    /// Someone else's, which is played and read without being kept.
    Guest(Rc<Parcel>),
}

pub struct Open {
    pub which: Which,
    /// Tells one opening of a cart from the next.
    pub visit: u64,
    /// It is a guest, of which the open shelf has a copy already.
    pub has_been_copied: bool,
    pub game: time::PlaybackModel,
    /// There is none until the cart has been edited.
    pub project: Option<Project>,
    pub is_editing: bool,
    pub tab: Tab,
    /// The user has given the keyboard to the game.
    pub is_playing: bool,
    /// The code gets the room of the panes beside it.
    pub is_wide: bool,
    /// The game may have a new picture.
    pub has_moved: bool,
    pub lesson: Option<Lesson>,
    /// The page of the lesson that is showing.
    pub page: usize,
    /// The lesson that the pupil's own game can be brought from.
    pub earlier_lesson: Option<usize>,
    /// The pupil has asked for the controls that a lesson hides at first.
    pub has_all_tools: bool,
    pub checks: Checks,
    pub code: code::State,
    pub editors: editors::State,
    keys: Keys,
}

impl Open {
    pub(super) fn new(which: Which, playback: SessionPlayback, visit: u64) -> Self {
        Self {
            which,
            visit,
            has_been_copied: false,
            game: time::PlaybackModel::new(playback),
            project: None,
            is_editing: false,
            tab: Tab::Code,
            is_playing: false,
            is_wide: false,
            has_moved: true,
            lesson: None,
            page: 0,
            earlier_lesson: None,
            has_all_tools: false,
            checks: Checks::default(),
            code: Default::default(),
            editors: Default::default(),
            keys: Keys::default(),
        }
    }

    pub fn address(&self) -> Option<&str> {
        match (&self.project, &self.which) {
            (Some(project), _) => project.address(),
            (None, Which::Stored(address)) => Some(address),
            (None, Which::BuiltIn(_) | Which::Guest(_)) => None,
        }
    }

    pub fn guest(&self) -> Option<&Rc<Parcel>> {
        match &self.which {
            Which::Guest(guest) => Some(guest),
            Which::BuiltIn(_) | Which::Stored(_) => None,
        }
    }

    pub fn files(&self) -> Option<&CartFiles> {
        let running = self.game.playback.session().cart().map(|cart| &cart.files);
        self.project.as_ref().map(Project::saved).or(running)
    }

    pub fn title(&self) -> String {
        let project = self.project.as_ref().filter(|_| self.is_editing);
        let folder = project.map(|project| project.saved().name.as_str());
        let running = self.game.playback.session().cart().map(|cart| cart.title());
        folder.or(running).unwrap_or("").into()
    }

    /// A lesson shows only the controls that it needs, until the pupil reaches for another.
    pub fn has_few_controls(&self) -> bool {
        let Some(lesson) = self.lesson.as_ref().filter(|_| !self.has_all_tools) else {
            return false;
        };
        let is_needed = lesson.pages.get(self.page).is_some_and(|page| page.needs_all_tools);
        let is_in_use = self.tab != Tab::Code
            || self.game.playback.is_paused()
            || self.game.playback.is_slow()
            || self.game.playback.awaited().is_some()
            || self.game.stepping().is_some();
        !is_needed && !is_in_use && self.guest().is_none()
    }

    /// Only the Code tab needs the keyboard for itself.
    pub fn wants_keys_in_game(&self) -> bool {
        !self.is_editing || self.is_playing || self.tab != Tab::Code
    }

    /// A sound that is being edited is heard alone.
    pub fn samples(&self) -> Option<&Samples> {
        self.editors.samples().filter(|_| self.is_editing).or(self.game.playback.samples())
    }

    /// Whether the cart names a key, in a script or in cart.yaml.
    pub fn uses_key(&self, name: &str) -> bool {
        let Some(cart) = self.game.playback.session().cart() else { return false };
        let mut bound = cart.settings.controls.0.values().flatten();
        bound.any(|key| key.name() == name)
            || cart.scripts.iter().any(|it| names_key(&it.text, name))
    }

    /// Whether the game asks for this key, and has that button only in actions that it never names.
    /// The controls of a cart that was copied and rewritten are often like that.
    #[cfg(any(target_family = "wasm", test))]
    pub fn asks_for_key_instead(&self, button: &str, key: &str) -> bool {
        let cart = self.game.playback.session().cart();
        let Some((cart, button)) = cart.zip(Key::named(button)) else { return false };
        let is_named = |name: &str| {
            let mut own = cart.scripts.iter().filter(|it| it.role != crate::cart::Role::Library);
            own.any(|script| names_key(&script.text, name))
        };
        let controls = &cart.settings.controls.0;
        let mut actions = controls.iter().filter(|(_, keys)| keys.contains(&button)).peekable();
        actions.peek().is_some()
            && !actions.any(|(action, _)| is_named(action))
            && !is_named(button.name())
            && !controls.contains_key(key)
            && is_named(key)
    }

    /// Gives the game the event, if it is meant for it.
    pub fn route(&mut self, event: &Event, has_keys: bool, under_dialog: bool) {
        let setting = keys::Setting {
            has_keys,
            under_dialog,
            is_editing: self.is_editing,
            is_paused: self.game.playback.is_paused(),
            is_used: matches!(event, Event::Down(key) if self.uses_modifier(*key)),
        };
        for event in self.keys.route(event, &setting) {
            self.game.playback.send(event);
        }
    }

    pub(super) fn tick_keys(&mut self) {
        self.keys.tick().into_iter().for_each(|event| self.game.playback.send(event));
    }

    fn uses_modifier(&self, key: Key) -> bool {
        keys::modifier(key).is_some_and(|plain| self.uses_key(plain) || self.uses_key(key.name()))
    }

    /// Whether a key or a pad's button is held, whoever gets it.
    pub fn holds(&self, key: &str) -> bool {
        self.keys.holds(key)
    }

    pub(super) fn read_lesson(&mut self) {
        self.lesson = self.project.as_ref().and_then(|project| Lesson::of(project.saved()));
    }

    /// Opens a lesson at that page, with the cursor on its step's line, or else where the work begins.
    pub(super) fn carry_on_at(&mut self, page: usize) {
        let (Some(lesson), Some(project)) = (&self.lesson, &mut self.project) else { return };
        self.page = page;
        let files = project.as_edited();
        let place = |page: &Page| place_of_step(&files, page.step?);
        let out_of_sight = |place: &Place| place.line > LINES_IN_SIGHT;
        let first = || lesson.pages.iter().find_map(place).filter(out_of_sight);
        if let Some(place) = lesson.pages.get(page).and_then(place).or_else(first) {
            project.go_to(&place);
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        let is_owing = self.project.as_ref().is_some_and(|project| project.trouble().is_some());
        self.game.is_idle()
            && self.code.is_idle()
            && !self.checks.is_running()
            && self.editors.is_idle(self.tab)
            && !is_owing
    }
}

impl Which {
    pub(super) fn read(&self, workspace: &dyn Workspace) -> Result<CartFiles, Problem> {
        match self {
            Self::BuiltIn(files) => Ok(files.clone()),
            Self::Stored(address) => workspace.read(address),
            Self::Guest(guest) => Ok(guest.work()),
        }
    }
}

fn names_key(script: &str, name: &str) -> bool {
    [format!("\"{name}\""), format!("\"key:{name}\"")].iter().any(|words| script.contains(words))
}
