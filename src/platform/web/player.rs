//! The studio, as the page drives it.

use super::workspace::BrowserWorkspace;
use super::{GAUGES, hold_scripts, host, library};
use crate::cart::replay::Moment;
use crate::cart::{CartFiles, text};
use crate::gfx::Canvas;
use crate::input::{Event, Key};
use crate::messages::{browser as say, command::window_title};
use crate::old_studio::{Signal, Studio, Which};
use crate::platform::web_page;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Player {
    studio: Studio,
    waiting: VecDeque<Event>,
    signals: Vec<Signal>,
    restart: bool,
    /// The user's cart that is open, as the workspace reports it.
    open: Rc<RefCell<Option<String>>>,
    /// The page's own cart, until it is left.
    exported: Option<CartFiles>,
}

#[wasm_bindgen]
impl Player {
    /// Opens the shelf. After a trap, it opens the cart that was in use, with scripts on hold.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, trapped: bool, in_use: Option<String>) -> Self {
        let workspace = BrowserWorkspace::default();
        let in_use = in_use.filter(|cart| library::names().contains(cart));
        workspace.recovering.set(in_use.is_some());
        hold_scripts(trapped);
        let open = workspace.open.clone();
        let mut studio = Studio::new(Box::new(workspace), GAUGES, seed.into());
        if let Some(cart) = in_use {
            studio.edit(Which::Stored(cart));
        }
        let (waiting, signals) = Default::default();
        Self { studio, waiting, signals, restart: false, open, exported: None }
    }

    /// Plays the cart that this page was exported with, if there is one. Returns why it cannot.
    pub fn play_exported(&mut self, page_name: &str) -> Option<String> {
        let cart = web_page::cart_in(page_name, &host::source())?;
        self.exported = cart.clone().ok();
        let played = cart.map(|files| self.studio.play(Which::BuiltIn(files)));
        played.err().map(|problem| say::on_one_line(&problem.message, &problem.hint).to_string())
    }

    /// Whether what is on screen names that pad button. The shelf and the bundled games take a pad.
    pub fn knows(&self, button: &str) -> bool {
        let own = self.open.borrow().as_ref().and_then(|cart| library::read(cart).ok());
        let names_it = |bytes: &Vec<u8>| text::decode(bytes).contains(button);
        own.as_ref().or(self.exported.as_ref()).is_none_or(|cart| cart.files.values().any(names_it))
    }

    pub fn open(&mut self, cart: String) {
        self.signals.push(Signal::Dropped(cart));
    }

    /// A name that the console does not have is ignored.
    pub fn key(&mut self, name: &str, down: bool) {
        self.waiting.extend(Key::named(name).map(if down { Event::Down } else { Event::Up }));
    }

    pub fn text(&mut self, text: String) {
        self.waiting.push_back(Event::Text(text));
    }

    pub fn mouse(&mut self, x: i32, y: i32) {
        self.waiting.push_back(Event::Mouse(x, y));
    }

    pub fn wheel(&mut self, notches: i32) {
        self.signals.push(Signal::Wheel(notches.into()));
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.signals.push(Signal::Resized(width, height));
    }

    pub fn restart(&mut self) {
        hold_scripts(false);
        self.restart = true;
    }

    /// Returns whether there is a new picture, and sound.
    pub fn frame(&mut self) -> bool {
        let mut moment = Moment { restart: std::mem::take(&mut self.restart), events: Vec::new() };
        moment.take_events(&mut self.waiting);
        host::using("");
        self.open.take();
        self.exported.take_if(|_| self.studio.title().is_empty());
        self.studio.frame(&moment, &std::mem::take(&mut self.signals))
    }

    pub fn width(&self) -> u32 {
        self.studio.picture().width() as u32
    }

    pub fn rgba(&self) -> Vec<u32> {
        rgba(self.studio.picture())
    }

    pub fn samples(&self) -> Vec<i16> {
        self.studio.samples().to_vec()
    }

    pub fn title(&self) -> String {
        window_title(self.studio.title())
    }

    /// For a cart that is about to be deleted, which an editor would write back in part.
    pub fn close(&mut self, cart: &str) {
        if self.open.borrow().as_deref() == Some(cart) {
            self.studio.close();
        }
    }
}

/// Pixels in the byte order of a canvas element.
pub fn rgba(picture: &Canvas) -> Vec<u32> {
    picture.pixels().iter().map(|color| (color.0 << 8 | 0xff).to_be()).collect()
}
