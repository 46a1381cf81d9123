//! The studio, as the page drives it. Places are in the display's pixels.

use super::controls::Controls;
use super::gauges::{GAUGES, hold_scripts};
use super::widgets::Widgets;
use super::workspace::BrowserWorkspace;
use super::{host, library, words};
use crate::cart::{archive, text};
use crate::input::{Event, Key};
use crate::messages::{Language, System, browser as say};
use crate::platform::backlog::Happening;
use crate::platform::web_page::{self, Extent};
use crate::platform::window_title::window_title;
use crate::studio::{Files, Input, Signal, Studio, Which};
use egui::os::OperatingSystem;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct WebStudio {
    pub(super) studio: Studio,
    pub(super) widgets: Widgets,
    controls: Controls,
    size: [usize; 2],
    /// Those that were picked or dropped together.
    files: Files,
    /// The one that the page's own words are in.
    language: Language,
}

#[wasm_bindgen]
impl WebStudio {
    /// Opens the shelf. After a trap, it opens the cart that was in use, with scripts on hold.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, trapped: bool, in_use: Option<String>) -> Self {
        let language = Language::current();
        let workspace = BrowserWorkspace::default();
        let in_use = in_use.filter(|cart| library::has(cart));
        workspace.recovering.set(in_use.is_some());
        hold_scripts(trapped);
        let mut studio = Studio::new(Box::new(workspace), GAUGES, seed.into());
        studio.context().set_os(if System::current() == System::Mac {
            OperatingSystem::Mac
        } else {
            OperatingSystem::Windows
        });
        studio.set_address(&host::address());
        if let Some(cart) = in_use {
            studio.edit(Which::Stored(cart));
        }
        Self {
            widgets: Widgets::new(studio.context().clone()),
            studio,
            controls: Controls::default(),
            size: [1, 1],
            files: Vec::new(),
            language,
        }
    }

    /// Plays the cart that this page was exported with, if there is one. Returns why it cannot.
    pub fn play_exported(&mut self, page_name: &str) -> Option<String> {
        let page = host::source();
        let game_only = web_page::extent_of(&page) == Extent::GameOnly;
        let cart = archive::cart_in_page(page_name, &page)?;
        let problem = cart.map(|files| self.studio.play_exported(files, game_only)).err()?;
        Some(say::on_one_line(problem.message.clone(), problem.hint.clone()).to_string())
    }

    /// False if there is no sign of a cart in it.
    pub fn open_link(&mut self, link: &str) -> bool {
        // Another cart may have brought the runtime down.
        hold_scripts(false);
        self.studio.open_link(link)
    }

    /// Differs for each guest that is opened, and is 0 for anything else. Undefined while that is not settled.
    pub fn guest_visit(&self) -> Option<u32> {
        self.studio.guest_visit().map(|visit| visit as u32)
    }

    /// Plays that many frames, and shows the last.
    pub fn play(&mut self, frames: u32) {
        for _ in 0..frames {
            self.frame();
        }
        let areas = self.studio.paint();
        if !areas.is_empty() {
            let sides =
                areas.iter().flat_map(|area| [area.left, area.top, area.width(), area.height()]);
            let sides: Vec<u32> = sides.map(|side| side as u32).collect();
            let picture = self.studio.picture();
            host::show(picture.rgba(), picture.size()[0] as u32, &sides);
        }
        if std::mem::replace(&mut self.language, Language::current()) != self.language {
            words::translate_page();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.studio.is_idle() && self.widgets.backlog.is_empty()
    }

    /// Whether another frame would take some input.
    pub fn has_backlog(&self) -> bool {
        host::is_ready() && !self.widgets.backlog.is_empty()
    }

    pub fn title(&self) -> String {
        window_title(&self.studio.title())
    }

    pub fn game_has_keys(&self) -> bool {
        self.studio.game_has_keys()
    }

    /// Whether a touch screen shows the pad. Beside the editors, that takes a tap on the game.
    pub fn is_playing(&self) -> bool {
        self.studio.is_playing()
    }

    pub fn is_editing(&self) -> bool {
        self.studio.is_editing()
    }

    pub fn holds_unwritten_work(&self) -> bool {
        self.studio.holds_unwritten_work()
    }

    /// Whether that word is in any of the open cart's files.
    pub fn mentions(&self, word: &str) -> bool {
        let has_word = |bytes: &Vec<u8>| text::decode(bytes).contains(word);
        self.studio.cart().is_none_or(|cart| cart.files.values().any(has_word))
    }

    /// Whether a touch button presses that key too, since the cart has no use for the pad's button.
    pub fn stands_in(&self, button: &str, key: &str) -> bool {
        let is_known = self.mentions(button) || self.mentions(&button.replace("pad_", "pad1_"));
        !is_known || self.studio.asks_for_key_instead(button, key)
    }

    /// Whether a tap there stands for Start: it is on a game that has no use for the mouse.
    pub fn starts_at(&self, x: f32, y: f32) -> bool {
        let place = self.widgets.to_points(x, y);
        let is_on_game = self.studio.game_rect().is_some_and(|game| game.contains(place));
        is_on_game && self.studio.game_has_keys() && !self.mentions("mouse")
    }

    /// As JSON. The first call starts the list, which is there after the next frame.
    pub fn controls(&mut self) -> String {
        // The list starts with the studio's next layout, which only an event brings about.
        if !self.controls.has_started() {
            self.widgets.push(egui::Event::PointerGone);
        }
        self.controls.list(self.studio.context())
    }

    /// `path` has slashes when the file came in a folder.
    pub fn add_file(&mut self, path: String, bytes: Vec<u8>) {
        self.files.push((path, bytes));
    }

    pub fn resize(&mut self, width: u32, height: u32, density: f32) {
        self.size = [width as usize, height as usize];
        self.widgets.density = density;
    }

    pub fn restart(&mut self) {
        hold_scripts(false);
        self.widgets.backlog.push(Happening::Restart);
    }

    /// A key of the console's. A name that it does not have is ignored.
    pub fn key(&mut self, name: &str, down: bool) {
        if let Some(event) = Key::named(name).map(if down { Event::Down } else { Event::Up }) {
            self.widgets.backlog.push(Happening::Console(event));
        }
    }

    /// A key of the keyboard's, for the widgets.
    pub fn stroke(&mut self, label: &str, place: &str, down: bool) {
        self.widgets.stroke(label, place, down);
    }

    pub fn modifiers(&mut self, alt: bool, ctrl: bool, shift: bool, meta: bool) {
        self.widgets.modifiers(alt, ctrl, shift, meta);
    }

    pub fn text(&mut self, text: String) {
        self.widgets.push(egui::Event::Text(text.clone()));
        self.widgets.backlog.push(Happening::Console(Event::Text(text)));
    }

    pub fn copy(&mut self, cut: bool) {
        self.widgets.push(if cut { egui::Event::Cut } else { egui::Event::Copy });
    }

    pub fn paste(&mut self, text: &str) {
        if !text.is_empty() {
            self.widgets.push(egui::Event::Paste(text.replace("\r\n", "\n")));
        }
    }

    pub fn focus(&mut self, focused: bool) {
        self.widgets.focus(focused);
    }

    pub fn pointer(&mut self, x: f32, y: f32, buttons: u8) {
        self.widgets.pointer(self.widgets.to_points(x, y), buttons);
    }

    pub fn pointer_gone(&mut self) {
        self.widgets.push(egui::Event::PointerGone);
    }

    pub fn touch(&mut self, finger: u32, phase: &str, x: f32, y: f32) {
        self.widgets.touch(finger, phase, self.widgets.to_points(x, y));
    }

    pub fn wheel(&mut self, x: f32, y: f32) {
        self.widgets.wheel(self.widgets.to_points(x, y));
    }
}

impl WebStudio {
    fn frame(&mut self) {
        // Input waits with the studio, so none is lost.
        if !host::is_ready() {
            return;
        }
        if !self.files.is_empty() {
            let files = Signal::Files(std::mem::take(&mut self.files));
            self.widgets.backlog.push(Happening::Signal(files));
        }
        host::using(self.studio.address().unwrap_or_default());
        let input = Input { size: self.size, ..self.widgets.take_input() };
        let output = self.studio.frame(input);
        if output.wants_paste {
            host::ask_for_paste();
        }
        if let Some(mut output) = output.platform {
            self.widgets.obey(&output);
            self.controls.note(output.accesskit_update.take());
        }
        if let Some(samples) = self.studio.for_speaker() {
            host::play(&samples);
        }
    }
}
