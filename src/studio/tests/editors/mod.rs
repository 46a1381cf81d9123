//! Each visual editor changes what was asked in cart.yaml, and not a byte more.

mod behaviours;
mod colours;
mod imports;
mod painter;
mod piece_files;
mod pieces;
mod sounds;
mod sprites;
mod tilemaps;

use super::*;
use crate::cart::Settings;
use std::rc::Rc;

const PIXELS: &str = "The sprite's pixels";
const TILES: &str = "The map's tiles";
const TABS: [&str; 5] = ["Pieces", "Colours", "Sprites", "Tilemaps", "Sounds"];

fn in_tab(tab: &str, yaml: &str) -> User {
    with_code(tab, yaml, "let bag = new_bag();")
}

fn with_code(tab: &str, yaml: &str, code: &str) -> User {
    let mut user = User::editing(&[("main.rhai", code), ("cart.yaml", yaml)]);
    user.click(tab);
    user
}

fn in_copy(cart: &str, tab: &str) -> User {
    let mut user = User::editing_bundled(cart);
    user.click(tab);
    user
}

fn yaml(user: &User) -> String {
    user.read("cart/cart.yaml")
}

/// As the running game has them.
fn settings(user: &User) -> Rc<Settings> {
    user.session().cart().unwrap().settings.clone()
}

/// Presses Tab until that control has the keyboard.
fn tab_to(user: &mut User, name: &str) {
    for _ in 0..200 {
        if user.focused.as_deref() == Some(name) {
            return;
        }
        user.press("tab");
    }
    panic!("Tab never reaches {name}");
}

const ONE_OF_EACH: &str = "\
palette: {Sky: blue}
pieces: {Cup: {shape: [X.X, XXX]}}
sprites: {Hero: {colors: {r: red}, rows: [r]}}
tilemaps: {Cave: {legend: {h: Hero}, rows: [h]}}
sounds: {Beep: C3}
music: {Song: D3}
";

#[test]
fn a_new_name_never_blanks_what_is_there() {
    for (tab, button, section, name) in [
        ("Pieces", "New piece", "pieces", "Cup"),
        ("Colours", "New colour", "palette", "Sky"),
        ("Sprites", "New sprite", "sprites", "Hero"),
        ("Tilemaps", "New tilemap", "tilemaps", "Cave"),
        ("Sounds", "New sound", "sounds", "Beep"),
        ("Sounds", "New tune", "music", "Song"),
    ] {
        let mut user = in_tab(tab, ONE_OF_EACH);
        user.click(button);
        user.answer(name);
        user.wait_to_read(&format!("there is already one called `{name}`"));
        user.press("ctrl+a");
        user.answer(&name.to_lowercase());
        let [before, after] =
            [ONE_OF_EACH, &yaml(&user)].map(|text| crate::cart::edit::Written::read(text).unwrap());
        assert_eq!(after.get(&[section, name]), before.get(&[section, name]));
        assert!(after.has(&[section, &name.to_lowercase()]), "{section}");
        assert!(!user.screen_text().contains("already one"));
    }
}

#[test]
fn a_second_click_on_delete_removes_nothing_more_and_undo_brings_the_thing_back() {
    for (tab, section, value) in [
        ("Pieces", "pieces", "{shape: [X]}"),
        ("Colours", "palette", "blue"),
        ("Sprites", "sprites", "{colors: {r: red}, rows: [r]}"),
        ("Tilemaps", "tilemaps", "{legend: {h: hero}, rows: [h]}"),
        ("Sounds", "sounds", "C3"),
        ("Sounds", "music", "C3"),
    ] {
        let hero =
            if tab == "Tilemaps" { "sprites: {hero: {colors: {r: red}, rows: [r]}}\n" } else { "" };
        let line = |name| format!("  {name}: {value}\n");
        let before = format!("{hero}{section}:\n{}", ["one", "two", "three"].map(line).concat());
        let mut user = in_tab(tab, &before);
        user.click(&if section == "music" {
            crate::messages::editors::tune_named("two").to_string()
        } else {
            "two".into()
        });
        let button = user.place("Delete").center();
        for _ in 0..2 {
            user.click_at(button);
            user.wait(30);
        }
        assert_eq!(yaml(&user), before.replace(&line("two"), ""), "{section}");
        assert!(user.screen_text().contains("two is deleted"), "{section}");
        user.screenshot(&format!("editors-deleted-{section}"));
        user.press("ctrl+z");
        assert!(yaml(&user) == before && user.has("Delete"), "{section}");
    }
}

#[test]
fn a_broken_cart_yaml_is_explained_and_left_alone() {
    for tab in TABS {
        let user = in_tab(tab, "palette:\n  sky: bleu\n");
        assert!(user.screen_text().contains("bleu") && !user.has("Delete"), "{tab}");
        assert_eq!(yaml(&user), "palette:\n  sky: bleu\n");
    }
}

#[test]
fn every_control_has_a_name_and_stays_inside_its_tab() {
    let mut user = in_tab("Pieces", ONE_OF_EACH);
    for (width, height) in [(1366, 650), (1024, 768), (683, 384)] {
        user.resize(width, height, 1.0);
        for key in ["2", "3", "4", "5", "9"] {
            user.press(&format!("ctrl+{key}"));
            assert_eq!(user.unnamed_controls(), Vec::<String>::new());
            let edge = user.place("The game's width");
            let buttons =
                user.nodes.iter().filter(|node| node.role() == egui::accesskit::Role::Button);
            for it in
                buttons.filter_map(|node| node.bounds()).filter(|it| it.y0 as f32 > edge.top())
            {
                assert!(
                    it.x1 as f32 <= edge.right() || it.x0 as f32 >= edge.left(),
                    "{key}: {it:?}"
                );
            }
            user.screenshot(&format!("editors-{key}-{width}"));
        }
    }
}

#[test]
fn a_click_that_closes_a_dialog_does_not_reach_the_editor_below() {
    for (tab, canvas) in [
        ("Pieces", "The piece's cells"),
        ("Colours", "Rainbow"),
        ("Sprites", "The sprite's pixels"),
        ("Tilemaps", "The map's tiles"),
    ] {
        let mut user = in_tab(tab, ONE_OF_EACH);
        let spot = user.place(canvas).left_top() + egui::vec2(9.0, 9.0);
        user.press("f1");
        user.click_at(spot);
        assert_eq!(yaml(&user), ONE_OF_EACH, "{tab}");
    }
}
