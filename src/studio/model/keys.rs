//! Decides which keys are meant for the game. The studio's shortcuts never are.

use crate::input::{Event, Key};
use crate::studio::keymap;

/// Ctrl or Shift that is held alone for this long is meant for a running game that uses it.
const CHORD_TICKS: u32 = 36;

#[derive(Default)]
pub struct Keys {
    held: Vec<Key>,
    /// Those of them that the game knows of.
    sent: Vec<Key>,
    /// Ctrl or Shift, while it may yet turn out to be a part of a shortcut.
    undecided: Vec<Key>,
    /// How much longer those wait, if not until the next key.
    patience: Option<u32>,
}

pub struct Setting {
    pub has_keys: bool,
    pub under_dialog: bool,
    pub is_editing: bool,
    pub is_paused: bool,
    /// The key is Ctrl or Shift, and the cart names it.
    pub is_used: bool,
}

impl Keys {
    pub fn holds(&self, name: &str) -> bool {
        Key::named(name).is_some_and(|plain| self.held.iter().any(|key| key.presses(plain)))
    }

    /// What the game gets of it.
    pub fn route(&mut self, event: &Event, setting: &Setting) -> Vec<Event> {
        match event {
            // The game's mouse comes from the view that shows it.
            Event::Down(key) if key.is_mouse() => Vec::new(),
            Event::Down(key) => self.press(*key, setting),
            Event::Up(key) => self.release(*key),
            Event::Text(_) if setting.has_keys => vec![event.clone()],
            Event::Text(_) | Event::Mouse(..) => Vec::new(),
        }
    }

    /// What the game gets because time has passed.
    pub fn tick(&mut self) -> Vec<Event> {
        self.patience = self.patience.and_then(|ticks| ticks.checked_sub(1));
        if self.patience == Some(0) { self.send_undecided() } else { Vec::new() }
    }

    fn press(&mut self, key: Key, setting: &Setting) -> Vec<Event> {
        if !self.held.contains(&key) {
            self.held.push(key);
        }
        let name = key.name();
        let is_pad = name.starts_with("pad") || name.starts_with("touch_");
        if setting.under_dialog || !is_pad && !setting.has_keys {
            self.undecided.clear();
            return Vec::new();
        }
        if modifier(key).is_some() {
            // With another of the game's keys down, the user is playing, and must not wait.
            let is_for_play = setting.is_used && !setting.is_paused;
            if setting.is_editing && (!is_for_play || self.sent.is_empty()) {
                self.patience = is_for_play.then_some(CHORD_TICKS);
                self.undecided.push(key);
                return Vec::new();
            }
        } else if !is_pad && keymap::is_reserved(name, self.holds("ctrl"), setting.is_editing) {
            self.undecided.clear();
            return Vec::new();
        }
        self.undecided.push(key);
        self.send_undecided()
    }

    fn send_undecided(&mut self) -> Vec<Event> {
        self.sent.extend(&self.undecided);
        self.undecided.drain(..).map(Event::Down).collect()
    }

    /// A release reaches the game only with its press.
    fn release(&mut self, key: Key) -> Vec<Event> {
        let take = |keys: &mut Vec<Key>| keys.extract_if(.., |other| *other == key).count() > 0;
        take(&mut self.held);
        if take(&mut self.undecided) {
            vec![Event::Down(key), Event::Up(key)]
        } else if take(&mut self.sent) {
            vec![Event::Up(key)]
        } else {
            Vec::new()
        }
    }
}

/// Its plain name, if it is Ctrl or a Shift.
pub fn modifier(key: Key) -> Option<&'static str> {
    ["ctrl", "shift"].into_iter().find(|name| key.name().ends_with(name))
}
