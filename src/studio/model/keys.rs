//! Decides which keys are meant for the game. The studio's shortcuts never are.

use crate::input::{Event, Key};

/// F10 and F11 are a cart's while it fills the window.
const FUNCTION_KEYS: [&str; 10] = ["f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f12"];
/// With Ctrl, these are shortcuts on every screen.
const EVERYWHERE: [&str; 5] = ["r", "equals", "minus", "right_bracket", "0"];

#[derive(Default)]
pub struct Keys {
    held: Vec<Key>,
    /// Those of them that the game knows of.
    sent: Vec<Key>,
    /// Ctrl or Shift, while it may yet turn out to be a part of a shortcut.
    undecided: Vec<Key>,
}

pub struct Setting {
    pub has_keys: bool,
    pub under_dialog: bool,
    pub is_editing: bool,
    pub is_paused: bool,
    pub uses_ctrl: bool,
}

impl Keys {
    pub fn holds(&self, name: &str) -> bool {
        Key::named(name).is_some_and(|plain| self.held.iter().any(|key| key.presses(plain)))
    }

    /// What the game gets of it.
    pub fn route(&mut self, event: &Event, setting: &Setting) -> Vec<Event> {
        match event {
            Event::Down(key) if is_mouse(*key) => Vec::new(),
            Event::Down(key) => self.press(*key, setting),
            Event::Up(key) => self.release(*key),
            Event::Text(_) if setting.has_keys => vec![event.clone()],
            Event::Text(_) | Event::Mouse(..) => Vec::new(),
        }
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
        if name == "ctrl" || name.ends_with("shift") {
            // A running game cannot wait to see what follows, if it uses the key.
            let can_wait = setting.is_paused || name == "ctrl" && !setting.uses_ctrl;
            if setting.is_editing && can_wait {
                self.undecided.push(key);
                return Vec::new();
            }
        } else if !is_pad && self.is_shortcut(name, setting) {
            self.undecided.clear();
            return Vec::new();
        }
        let mut keys = std::mem::take(&mut self.undecided);
        keys.push(key);
        self.sent.extend(&keys);
        keys.into_iter().map(Event::Down).collect()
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

    fn is_shortcut(&self, name: &str, setting: &Setting) -> bool {
        FUNCTION_KEYS.contains(&name)
            || setting.is_editing && ["f10", "f11"].contains(&name)
            || self.holds("ctrl") && (setting.is_editing || EVERYWHERE.contains(&name))
    }
}

/// The game's mouse comes from the view that shows it.
fn is_mouse(key: Key) -> bool {
    key.name().starts_with("mouse_")
}
