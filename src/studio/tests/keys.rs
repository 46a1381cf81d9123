//! Who gets a key or a click: the game, the code, a button or a dialog, and never two of them.

use super::*;

/// Lists what it was sent.
const LISTENER: &str = r#"let got = []; let at = [];
fn update() {
    for key in ["ctrl", "shift", "6", "s", "f7", "left", "space", "enter", "mouse_left"] {
        if pressed(key) { got.push(key); at = [mouse().x, mouse().y]; }
    }
}
"#;

fn got(user: &User) -> Vec<String> {
    serde_json::from_value(user.variable("got")).unwrap()
}

#[test]
fn the_code_has_the_keyboard_until_it_is_given_to_the_game() {
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("left");
    user.click("Save");
    user.type_text("// a\n");
    user.press("f5 space");
    user.type_text("b");
    user.press("f5");
    user.type_text("// c\n");
    user.click("The game");
    user.press("enter");
    assert_eq!(got(&user), ["space", "enter"]);
    assert_eq!(user.text("main.rhai"), format!("// a\n// c\n{LISTENER}"));
}

#[test]
fn shortcuts_in_the_past_leave_the_later_play_as_it_was() {
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("f5");
    user.wait(20);
    user.press("left space f6");
    let last = user.open().game.playback.timeline().last;
    user.studio.model.open.as_mut().unwrap().game.control(crate::console::Control::Seek(10));
    user.press("ctrl+6 shift+f7 ctrl+s f7 f7 ctrl+equals ctrl+minus");
    assert_eq!(user.open().game.playback.timeline().last, last);
    user.studio.model.open.as_mut().unwrap().game.control(crate::console::Control::Seek(last));
    user.wait_until("the present", |user| user.open().game.playback.progress().is_none());
    assert_eq!(got(&user), ["left", "space"]);
}

#[test]
fn a_cart_that_uses_shift_and_ctrl_still_gets_them() {
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("f5 shift ctrl f3 ctrl+s");
    assert_eq!(got(&user), ["shift", "ctrl", "ctrl", "s"]);
}

#[test]
fn the_first_key_of_a_shortcut_does_not_reach_a_running_game_that_uses_it() {
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("f5 ctrl+s ctrl+6 shift+f7 f6");
    user.wait(60);
    assert_eq!(got(&user), [""; 0]);
}

#[test]
fn shift_that_is_held_alone_or_during_play_reaches_the_game_before_its_release() {
    let down = |user: &mut User, name: &str| {
        let key = crate::input::Key::named(name).unwrap();
        user.send(Vec::new(), vec![crate::input::Event::Down(key)], Vec::new());
    };
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("f5");
    down(&mut user, "left_shift");
    user.wait(60);
    assert_eq!(got(&user), ["shift"]);
    down(&mut user, "ctrl");
    assert_eq!(got(&user), ["shift", "ctrl"]);
}

#[test]
fn the_mouse_reaches_the_game_in_its_own_pixels() {
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("f3");
    let game = user.place("The game");
    assert_eq!(game.size(), vec2(640.0, 480.0));
    user.click_at(game.min + vec2(21.0, 401.0));
    assert_eq!((got(&user), user.variable("at")), (vec!["mouse_left".into()], [10, 200].into()));
}

#[test]
fn only_a_dialog_gets_a_click_on_it_however_long_or_double() {
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("f3");
    user.click("Share");
    assert!(user.place("The game").contains(user.place("Screenshot").center()));
    user.double_click("Screenshot");
    user.press("f1 space");
    user.press("f1");
    user.click_at(user.place("The game").left_bottom() + vec2(2.0, -2.0));
    user.press("escape");
    assert!(user.model().dialog.is_none() && user.path("shared/cart.screenshot.png").exists());
    assert!(got(&user).is_empty());
}

#[test]
fn sharing_leaves_the_editor_under_its_dialog_alone() {
    let yaml = "sprites:\n  hero:\n    rows: [a., .a]\n    colors: {a: red}\n";
    let mut user = User::editing(&[("main.rhai", ""), ("cart.yaml", yaml)]);
    for tab in ["Sprites", "Sounds", "Colours", "Pieces"] {
        user.click(tab);
        user.click("Share");
        user.double_click("Cartridge");
        user.click("Help");
        user.double_click("Close");
        assert_eq!(user.read("cart/cart.yaml"), yaml, "{tab}");
    }
}

#[test]
fn every_button_of_the_bar_is_reached_by_keyboard() {
    let mut user = User::editing(&[("main.rhai", LISTENER)]);
    user.press("shift+f5");
    let mut reached = Vec::new();
    for _ in 0..22 {
        reached.extend(user.focused.clone());
        user.press("tab");
    }
    for name in ["Shelf", "Play", "Code", "Tilemaps", "Versions", "Save", "Share", "A+", "Settings"]
    {
        assert!(reached.iter().any(|it| it == name), "{name} is not among {reached:?}");
    }
    user.press("shift+f5 tab enter");
    assert!(!user.open().is_editing && got(&user).is_empty());
    user.press("left");
    assert_eq!(got(&user), ["left"]);
}

#[test]
fn a_pad_picks_a_game_and_leaves_it() {
    let mut user = User::at_the_shelf();
    user.press("pad_right pad_a");
    assert_eq!(user.studio.title(), user.model().shelf.cards[1].title);
    user.press("pad_select+pad_start");
    assert!(user.model().open.is_none());
}

#[test]
fn every_shortcut_is_a_real_key_that_no_other_has_and_is_in_the_help() {
    use crate::studio::keymap::{SECTIONS, Shortcut};
    let mut chords = Vec::new();
    for chord in Shortcut::all().flat_map(Shortcut::chords) {
        assert!(egui::Key::from_name(chord.key).is_some() && !chords.contains(&chord), "{chord:?}");
        chords.push(chord);
    }
    let mut user = User::at_the_shelf();
    user.press("f1");
    user.screenshot("help");
    assert!(SECTIONS.iter().flat_map(|section| section.rows).all(|row| user.has(&row.label())));
    user.wait_to_read("F7, Shift+F7 one frame on, or back");
    user.wait_to_read("Ctrl+1 … Ctrl+9");
    crate::messages::Language::find("de").unwrap().choose();
    assert_eq!(Shortcut::GoBack.label(), "Strg+Umschalt+B");
}
