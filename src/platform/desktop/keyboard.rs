//! Turns winit's keys and mouse buttons into the console's.

use crate::input::{Event, Key};
use std::collections::HashMap;
use winit::event::{KeyEvent, MouseButton};
use winit::keyboard::{
    Key as Meaning, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey,
};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

#[derive(Debug, PartialEq)]
pub enum Shortcut {
    Restart,
    Fullscreen,
}

/// The parts of a winit `KeyEvent` that matter here. Unlike that, a test can make one.
pub struct Stroke {
    pub position: PhysicalKey,
    /// What is printed on the key.
    pub label: Meaning,
    pub text: Option<String>,
    pub down: bool,
    pub repeat: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Switch {
    Key(PhysicalKey),
    Button(MouseButton),
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// Remembered from the press, since the layout may change before the release.
    down: HashMap<Switch, Key>,
}

impl From<&KeyEvent> for Stroke {
    fn from(event: &KeyEvent) -> Self {
        // Num Lock counts as a modifier, and without it the number pad's digits are cursor keys.
        let on_numpad = event.location == KeyLocation::Numpad;
        Self {
            position: event.physical_key,
            label: if on_numpad {
                event.logical_key.clone()
            } else {
                event.key_without_modifiers()
            },
            text: event.text.as_ref().map(ToString::to_string),
            down: event.state.is_pressed(),
            repeat: event.repeat,
        }
    }
}

impl Keyboard {
    /// What the game should get, or else the console's own shortcut.
    pub fn stroke(&mut self, stroke: &Stroke) -> Result<Vec<Event>, Shortcut> {
        let key = key_of(stroke);
        // Windows may report AltGr as Ctrl and Alt together.
        let command =
            self.modifiers.super_key() || self.modifiers.control_key() && !self.modifiers.alt_key();
        match key.map(Key::name).filter(|_| stroke.down && !stroke.repeat) {
            Some("r") if command => return Err(Shortcut::Restart),
            Some("f11") => return Err(Shortcut::Fullscreen),
            Some("enter") if self.modifiers.alt_key() => return Err(Shortcut::Fullscreen),
            _ => {}
        }
        let change = if stroke.repeat {
            None
        } else {
            self.switch(Switch::Key(stroke.position), key, stroke.down)
        };
        let printable =
            |text: &String| stroke.down && !command && !text.chars().all(char::is_control);
        Ok(change
            .into_iter()
            .chain(stroke.text.clone().filter(printable).map(Event::Text))
            .collect())
    }

    pub fn click(&mut self, button: MouseButton, down: bool) -> Option<Event> {
        let name = match button {
            MouseButton::Left => "mouse_left",
            MouseButton::Right => "mouse_right",
            MouseButton::Middle => "mouse_middle",
            _ => return None,
        };
        self.switch(Switch::Button(button), Key::named(name), down)
    }

    pub fn release_all(&mut self) -> Vec<Event> {
        self.down.drain().map(|(_, key)| Event::Up(key)).collect()
    }

    /// Both Ctrl keys, like both Enter keys, are one key, which is up when neither is down.
    fn switch(&mut self, switch: Switch, key: Option<Key>, down: bool) -> Option<Event> {
        if down {
            return self.down.insert(switch, key?).is_none().then_some(Event::Down(key?));
        }
        let key = self.down.remove(&switch)?;
        (!self.down.values().any(|other| *other == key)).then_some(Event::Up(key))
    }
}

pub fn key_of(stroke: &Stroke) -> Option<Key> {
    let position = match stroke.position {
        PhysicalKey::Code(code) => Some(code),
        PhysicalKey::Unidentified(_) => None,
    };
    let by_position = || Key::named(&name_at(position?));
    match &stroke.label {
        // AltGr is for typing.
        Meaning::Named(NamedKey::AltGraph) => None,
        // A Mac's Command key does what Ctrl does elsewhere.
        Meaning::Named(NamedKey::Super) if cfg!(target_os = "macos") => Key::named("ctrl"),
        Meaning::Named(NamedKey::Shift) => Key::named(match position {
            Some(KeyCode::ShiftLeft) => "left_shift",
            Some(KeyCode::ShiftRight) => "right_shift",
            _ => "shift",
        }),
        Meaning::Character(digit) if position.is_some_and(is_numpad_digit) => {
            Key::named(&format!("numpad_{digit}"))
        }
        Meaning::Named(named) => {
            Key::named(&snake_case(&format!("{named:?}"))).or_else(by_position)
        }
        Meaning::Character(label) if label.chars().all(|c| c.is_ascii_alphanumeric()) => {
            Key::named(label)
        }
        // French keyboards print signs on the digits, and a comma where M would be.
        Meaning::Character(label) if label.is_ascii() => {
            let digit =
                by_position().filter(|key| key.name().starts_with(|c: char| c.is_ascii_digit()));
            digit
                .or_else(|| sign(label))
                .or_else(|| by_position().filter(|key| key.name().len() > 1))
        }
        _ => by_position(),
    }
}

fn is_numpad_digit(code: KeyCode) -> bool {
    (KeyCode::Numpad0..=KeyCode::Numpad9).contains(&code)
}

fn sign(label: &str) -> Option<Key> {
    let names = [
        "comma",
        "period",
        "slash",
        "backslash",
        "semicolon",
        "quote",
        "backquote",
        "minus",
        "equals",
        "left_bracket",
        "right_bracket",
    ];
    Key::named(names[",./\\;'`-=[]".find(label)?])
}

fn name_at(code: KeyCode) -> String {
    match code {
        KeyCode::BracketLeft => "left_bracket".into(),
        KeyCode::BracketRight => "right_bracket".into(),
        KeyCode::Equal => "equals".into(),
        _ => snake_case(
            format!("{code:?}")
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .trim_start_matches("Numpad"),
        ),
    }
}

/// winit names keys as the W3C does, and ours are nearly those: `PageUp` is `page_up`.
fn snake_case(name: &str) -> String {
    name.replace("Arrow", "").replace("Control", "ctrl").replace("Page", "page_").to_lowercase()
}
