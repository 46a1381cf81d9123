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
    position: PhysicalKey,
    /// What is printed on the key.
    label: Meaning,
    text: Option<String>,
    down: bool,
    repeat: bool,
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

fn key_of(stroke: &Stroke) -> Option<Key> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn press(code: KeyCode, label: &str, text: &str) -> Stroke {
        let label = Meaning::Character(label.into());
        Stroke { position: code.into(), label, text: Some(text.into()), down: true, repeat: false }
    }

    fn key(name: &str) -> Key {
        Key::named(name).unwrap()
    }

    #[test]
    fn letters_go_by_their_label_and_by_position_on_other_alphabets() {
        for (code, label, name) in [
            (KeyCode::KeyY, "z", "z"),
            (KeyCode::KeyQ, "a", "a"),
            (KeyCode::KeyZ, "я", "z"),
            (KeyCode::KeyM, ",", "comma"),
            (KeyCode::Digit1, "&", "1"),
            (KeyCode::Digit6, "-", "6"),
            (KeyCode::BracketLeft, "ü", "left_bracket"),
            (KeyCode::Numpad4, "4", "numpad_4"),
        ] {
            assert_eq!(key_of(&press(code, label, label)), Some(key(name)), "{label}");
        }
        for (named, name) in [
            (NamedKey::ArrowLeft, "left"),
            (NamedKey::PageUp, "page_up"),
            (NamedKey::Control, "ctrl"),
            (NamedKey::Space, "space"),
        ] {
            let stroke =
                Stroke { label: Meaning::Named(named), ..press(KeyCode::CapsLock, "", "") };
            assert_eq!(key_of(&stroke), Some(key(name)));
        }
    }

    #[test]
    fn shift_keys_are_told_apart_and_the_number_pad_steers_without_num_lock() {
        for (code, named, name) in [
            (KeyCode::ShiftLeft, NamedKey::Shift, "left_shift"),
            (KeyCode::ShiftRight, NamedKey::Shift, "right_shift"),
            (KeyCode::Numpad4, NamedKey::ArrowLeft, "left"),
        ] {
            let stroke = Stroke { label: Meaning::Named(named), ..press(code, "", "") };
            assert_eq!(key_of(&stroke), Some(key(name)));
        }
    }

    #[test]
    fn altgr_and_option_type_and_fire_no_shortcut() {
        for modifiers in [ModifiersState::CONTROL | ModifiersState::ALT, ModifiersState::ALT] {
            let mut keyboard = Keyboard { modifiers, ..Keyboard::default() };
            let events = keyboard.stroke(&press(KeyCode::KeyR, "r", "@"));
            assert_eq!(events, Ok(vec![Event::Down(key("r")), Event::Text("@".into())]));
        }
        let mut keyboard = Keyboard { modifiers: ModifiersState::CONTROL, ..Keyboard::default() };
        assert_eq!(keyboard.stroke(&press(KeyCode::KeyR, "к", "к")), Err(Shortcut::Restart));
    }

    #[test]
    fn key_repeat_types_but_does_not_press_and_losing_focus_releases() {
        let mut keyboard = Keyboard::default();
        keyboard.stroke(&press(KeyCode::KeyA, "a", "a")).unwrap();
        let again = keyboard.stroke(&Stroke { repeat: true, ..press(KeyCode::KeyA, "a", "a") });
        assert_eq!(again, Ok(vec![Event::Text("a".into())]));
        assert_eq!(keyboard.release_all(), [Event::Up(key("a"))]);
    }
}
