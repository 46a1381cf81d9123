use crate::input::{Event, Key};
use crate::platform::desktop::keyboard::{Keyboard, Shortcut, Stroke, key_of};
use winit::keyboard::{Key as Meaning, KeyCode, ModifiersState, NamedKey};

fn press(code: KeyCode, label: &str, text: &str) -> Stroke {
    let label = Meaning::Character(label.into());
    Stroke { position: code.into(), label, text: Some(text.into()), down: true, repeat: false }
}

fn holding(modifiers: ModifiersState) -> Keyboard {
    let mut keyboard = Keyboard::default();
    keyboard.modifiers = modifiers;
    keyboard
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
        let stroke = Stroke { label: Meaning::Named(named), ..press(KeyCode::CapsLock, "", "") };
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
        let mut keyboard = holding(modifiers);
        let events = keyboard.stroke(&press(KeyCode::KeyR, "r", "@"));
        assert_eq!(events, Ok(vec![Event::Down(key("r")), Event::Text("@".into())]));
    }
    let mut keyboard = holding(ModifiersState::CONTROL);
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
