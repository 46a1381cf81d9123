//! The Undo and Redo buttons, and seeing what is undone.

use super::*;
use crate::cart::edit::{Change, Thing};
use crate::studio::model::editors;

const YAML: &str = "\
sprites:
  ant: {colors: {r: red}, rows: [r]}
  bee: {colors: {r: red}, rows: [r]}
sounds: {beep: C3}
";

fn user() -> User {
    User::editing(&[("main.rhai", ""), ("cart.yaml", YAML)])
}

/// Whether Undo and Redo can be pressed.
fn enabled(user: &User) -> [bool; 2] {
    let node = |name| user.nodes.iter().find(|node| driver::name_of(node) == Some(name)).unwrap();
    ["Undo", "Redo"].map(|name| !node(name).is_disabled())
}

#[test]
fn the_buttons_work_on_the_code_and_are_off_when_there_is_nothing_to_do() {
    let mut user = user();
    assert_eq!(enabled(&user), [false, false]);
    user.type_text("one");
    assert_eq!(enabled(&user), [true, false]);
    user.screenshot("undo-buttons");
    user.click("Undo");
    assert_eq!((user.text("main.rhai").as_str(), enabled(&user)), ("", [false, true]));
    user.click("Redo");
    user.type_text("s");
    assert_eq!(user.text("main.rhai"), "ones");
    for tab in ["Sprites", "Inspect"] {
        user.click(tab);
        assert_eq!(enabled(&user), [false, false]);
    }
}

#[test]
fn an_undo_goes_to_the_thing_that_it_changes() {
    let mut user = user();
    let shown = |user: &User| {
        (user.open().tab, user.open().editors.choice(user.open().tab).map(|it| it.name.clone()))
    };
    user.run(Command::ChangeSettings(vec![Change::set(&["sprites", "bee", "rows"], vec!["rr"])]));
    user.click("Sounds");
    user.press("ctrl+z");
    assert_eq!(user.read("cart/cart.yaml"), YAML);
    assert_eq!(shown(&user), (Tab::Sprites, Some("bee".into())));
    user.run(editors::Command::Choose(Thing::Sprite, "ant".into()));
    user.click("Colours");
    user.click("Redo");
    assert_eq!(shown(&user), (Tab::Sprites, Some("bee".into())));

    user.run(Command::ChangeSettings(vec![Change::set(&["sounds", "boop"], "D3")]));
    user.click("Undo");
    assert!(user.open().tab == Tab::Sounds && user.screen_text().contains("`boop` is gone"));

    user.run(Command::ChangeSettings(vec![Change::set(&["title"], "Bees")]));
    user.click("Undo");
    assert_eq!(
        (user.open().tab, &*user.project().current().unwrap().name),
        (Tab::Code, "cart.yaml")
    );
}
