//! The keys that a Mac's or a Chromebook's users expect, and tips that name them.

use super::*;
use crate::messages::{Language, System, code};
use crate::studio::keymap::Shortcut;

const CODE: &str = "// one two\nlet speed = 5;\n";

fn editing_on(system: System) -> User {
    system.choose();
    User::editing(&[("main.rhai", CODE)])
}

#[test]
fn on_a_mac_cmd_goes_to_the_ends_and_option_by_words() {
    let mut user = editing_on(System::Mac);
    for (keys, letter) in
        [("ctrl+down", "a"), ("ctrl+up", "b"), ("ctrl+right", "c"), ("alt+left", "d")]
    {
        user.press(keys);
        user.type_text(letter);
    }
    assert_eq!(user.text("main.rhai"), "b// one dtwoc\nlet speed = 5;\na");
    user.press("ctrl+backspace ctrl+right ctrl+left");
    user.type_text("//");
    assert!(user.text("main.rhai").starts_with("//twoc\n"));
    user.press("ctrl+alt+f");
    assert!(user.has("Replace all"));
}

#[test]
fn the_keys_that_a_tip_names_change_a_number_on_every_system() {
    for (system, named, keys) in [
        (System::Other, "Alt+↑", "alt+up"),
        (System::Mac, "Option+↑", "alt+up"),
        (System::Chromebook, "Ctrl+↑", "ctrl+up"),
    ] {
        let mut user = editing_on(system);
        assert_eq!(Shortcut::NumberUp.label(), named);
        user.press(&format!("ctrl+end left left {keys}"));
        assert!(user.text("main.rhai").contains("= 6;"), "{system:?}");
    }
}

#[test]
fn keys_are_named_as_they_are_printed_and_no_two_shortcuts_share_one() {
    for system in [System::Chromebook, System::Mac] {
        system.choose();
        let chords: Vec<_> = Shortcut::all().flat_map(Shortcut::chords).collect();
        assert!(chords.iter().enumerate().all(|(at, chord)| !chords[..at].contains(chord)));
    }
    for language in Language::all() {
        let hint = code::hint().in_language(language);
        assert!(hint.contains("Cmd+S"), "{hint}");
    }
    let kept_by_macos = ["Cmd+H", "Cmd+M", "Cmd+Q", "Cmd+Space"];
    assert!(Shortcut::all().all(|shortcut| !kept_by_macos.contains(&shortcut.label().as_str())));
    System::Chromebook.choose();
    assert_eq!(Shortcut::Pause.label(), "Search+F6");
}

#[test]
fn ctrl_with_a_bracket_moves_the_line_and_leaves_the_zoom() {
    let mut user = editing_on(System::Other);
    user.press("ctrl+home right right ctrl+right_bracket ctrl+right_bracket ctrl+left_bracket");
    assert_eq!(user.text("main.rhai"), format!("    {CODE}"));
    assert_eq!(user.model().preferences.zoom, 100);
}

#[test]
fn a_touch_button_is_a_key_if_its_action_is_left_over_from_another_game() {
    let yaml = "controls: {turn: [up, pad_a], left: [left, pad_left]}";
    for (asked, is_a_key) in [
        (r#"held("space")"#, true),
        (r#"held("space") || held("turn")"#, false),
        (r#"held("space") || held("pad_a")"#, false),
        (r#"held("tu" + "rn")"#, false),
    ] {
        let code = format!(r#"fn update() {{ {asked} || held("left"); }}"#);
        let user = User::editing(&[("main.rhai", &code), ("cart.yaml", yaml)]);
        assert_eq!(user.open().asks_for_key_instead("pad_a", "space"), is_a_key, "{asked}");
        assert!(!user.open().asks_for_key_instead("pad_left", "left"));
    }
}
