//! Renaming and tidying, from the code and from the editors.

use super::*;
use crate::messages::Language;

const MAIN: &str = "let count = 0;\nfn update() { let step = 1; count += step; }\n";
const DRAWING: &str = "fn draw() { text(count, 0, 0, \"red\"); }\n";

fn counting() -> User {
    User::editing(&[("main.rhai", MAIN), ("drawing.rhai", DRAWING), ("other.rhai", "// count\n")])
}

fn put_cursor(user: &mut User, file: &str, before: &str) {
    user.run(Command::OpenFile(file.into()));
    let at = user.text(file).find(before).unwrap();
    user.run(crate::studio::model::code::Command::Point(at, at));
}

fn saved(user: &User) -> [String; 2] {
    ["main", "drawing"].map(|name| user.read(&format!("cart/{name}.rhai")))
}

fn cursor(user: &User) -> &str {
    let buffer = &user.project().current().unwrap().buffer;
    &buffer.text()[buffer.cursor()..]
}

#[test]
fn a_variable_is_renamed_in_every_file_as_one_undo_from_any_of_them() {
    let mut user = counting();
    let renamed = [MAIN, DRAWING].map(|text| text.replace("count", "total"));
    put_cursor(&mut user, "main.rhai", "count +=");
    user.press("shift+f6");
    user.answer("total");
    assert_eq!(saved(&user), renamed);
    assert!(cursor(&user).starts_with("total +="));
    assert!(user.screen_text().contains("`count` is now `total` in 3 places"));
    for file in ["main.rhai", "drawing.rhai", "other.rhai"] {
        user.run(Command::OpenFile(file.into()));
        user.press("ctrl+z");
        assert_eq!(saved(&user), [MAIN, DRAWING]);
        user.press("ctrl+y");
        assert_eq!(saved(&user), renamed);
    }
    user.click("Sprites");
    user.click("Undo");
    assert_eq!(saved(&user), [MAIN, DRAWING]);
    user.wait(3);
    assert!(user.variable("count").as_i64() > Some(0) && user.session().problem().is_none());
}

#[test]
fn a_rename_is_never_undone_in_part() {
    let mut user = counting();
    put_cursor(&mut user, "drawing.rhai", "count");
    user.press("shift+f6");
    user.answer("total");
    user.type_text("x");
    user.run(Command::OpenFile("main.rhai".into()));
    user.press("ctrl+z");
    assert!(user.screen_text().contains("drawing.rhai has been changed since"));
    assert!(user.text("main.rhai").contains("total"));
    user.run(Command::OpenFile("drawing.rhai".into()));
    user.press("ctrl+z ctrl+z");
    assert_eq!(saved(&user), [MAIN, DRAWING]);
}

#[test]
fn a_refused_name_says_why_and_the_game_plays_on_when_a_local_is_renamed() {
    let mut user = counting();
    put_cursor(&mut user, "main.rhai", "update");
    user.press("shift+f6");
    assert!(user.screen_text().contains("the console calls `update`"));
    user.wait(100);
    put_cursor(&mut user, "main.rhai", "step");
    user.click("More");
    user.screenshot("rename-menu");
    user.click("Rename everywhere");
    user.answer("count");
    user.screenshot("rename-refused");
    assert!(
        user.screen_text().contains("at main.rhai:2:29, `count` would then mean something else")
    );
    user.press("ctrl+a");
    user.answer("by");
    assert_eq!(saved(&user)[0], MAIN.replace("step", "by"));
    assert!(user.variable("count").as_i64() > Some(100));
}

#[test]
fn each_editor_renames_its_thing_and_the_code_follows() {
    let yaml = "\
pieces: {Cup: {shape: [X.X, XXX], color: red}}
sprites: {Ant: {colors: {r: red}, rows: [r]}, Hero: {colors: {r: red}, rows: [r]}}
tilemaps: {Cave: {legend: {h: Hero}, rows: [h]}}
sounds: {Beep: C3}
music: {Song: D3}
";
    let code = "let held = ();\nfn init() { held = [\"Hero\"]; play(\"Beep\"); music(\"Song\"); }
fn draw() { sprite(held[0], 0, 0); draw_tilemap(tilemap(\"Cave\"), 0, 0); piece(\"Cup\"); }";
    let mut user = User::editing(&[("main.rhai", code), ("cart.yaml", yaml)]);
    use crate::cart::edit::Thing::{Music, Piece, Sound, Sprite, Tilemap};
    for (tab, thing, name) in [
        (Tab::Pieces, Piece, "Cup"),
        (Tab::Sprites, Sprite, "Hero"),
        (Tab::Tilemaps, Tilemap, "Cave"),
        (Tab::Sounds, Sound, "Beep"),
        (Tab::Sounds, Music, "Song"),
    ] {
        let state = |user: &mut User| {
            user.wait(2);
            assert_eq!((user.open().tab, user.session().problem()), (tab, None));
            let chosen = user.open().editors.choice(tab).unwrap().name.clone();
            [user.read("cart/main.rhai"), user.read("cart/cart.yaml"), chosen]
        };
        user.run(Command::ShowTab(tab));
        user.run(crate::studio::model::editors::Command::Choose(thing, name.into()));
        user.click("Rename");
        user.answer("new one");
        assert_eq!(state(&mut user), [code, yaml, name].map(|it| it.replace(name, "new one")));
        user.screenshot(&format!("rename-{name}"));
        user.press("ctrl+z");
        assert_eq!(state(&mut user), [code, yaml, name]);
    }
}

#[test]
fn doubtful_places_are_listed_and_only_those_that_are_ticked_change() {
    let code = "let tone = \"beep\";\nfn a() { play(tone); music(tone); }\nfn b(n) { play(\"be\" + n); play(\"beep\"); }\n";
    let yaml = "sounds: {beep: C3}\nmusic: {beep: C3}\n";
    let mut user = User::editing(&[("main.rhai", code), ("cart.yaml", yaml)]);
    let ask = |user: &mut User| {
        user.click("Sounds");
        user.click("Rename");
        user.answer("ping");
    };
    ask(&mut user);
    assert!(user.has("main.rhai:3") && user.screen_text().contains("A name is put together here"));
    assert_eq!(user.unnamed_controls(), [""; 0]);
    for (language, width, height) in [("de", 768, 1024), ("de", 1366, 650), ("en", 1366, 650)] {
        user.run(Command::Speak(Language::find(language).unwrap()));
        user.resize(width, height, 1.0);
        user.screenshot(&format!("rename-doubts-{language}-{width}"));
    }
    user.press("escape");
    assert_eq!((user.open().tab, user.text("cart.yaml").as_str()), (Tab::Sounds, yaml));
    ask(&mut user);
    user.click("Rename anyway");
    assert_eq!(user.read("cart/main.rhai"), code.replace("play(\"beep", "play(\"ping"));
    user.press("ctrl+z");
    ask(&mut user);
    user.click("Rename in main.rhai, line 1");
    user.click("Rename anyway");
    assert_eq!(user.read("cart/main.rhai"), code.replace("beep", "ping"));
}

#[test]
fn nothing_is_renamed_in_a_cart_that_has_changed_under_the_question() {
    let mut user = counting();
    put_cursor(&mut user, "main.rhai", "count");
    user.press("shift+f6");
    user.run(Command::SetText { file: "main.rhai".into(), text: "let a = 1;".into() });
    user.answer("total");
    assert!(user.screen_text().contains("the cart has changed"));
    assert_eq!(saved(&user), [MAIN, DRAWING]);
}

#[test]
fn tidying_is_one_undo_and_the_cursor_stays_by_its_word() {
    let untidy = "fn update() {\nif true {\n\t\tlet a = 1;\n   }\n }\n";
    let mut user = User::editing(&[("main.rhai", untidy)]);
    put_cursor(&mut user, "main.rhai", "a = 1");
    let tidied = "fn update() {\n    if true {\n        let a = 1;\n    }\n}\n";
    for (keys, text) in [("ctrl+shift+f", tidied), ("ctrl+z", untidy), ("ctrl+y", tidied)] {
        user.press(keys);
        assert_eq!(user.text("main.rhai"), text);
        assert!(cursor(&user).starts_with("a = 1"));
    }
    user.click("More");
    user.click("Tidy the indentation");
    assert!(user.screen_text().contains("tidy already"));
    user.run(Command::SetText { file: "main.rhai".into(), text: " fn f() {".into() });
    user.press("ctrl+shift+f");
    assert!(user.screen_text().contains("nothing was tidied"));
}

#[test]
fn a_long_list_of_doubts_scrolls_and_a_line_in_it_leads_to_the_code() {
    let lines = "    play(\"be\" + n); // a comment that is much too long for the dialog to show all of it\n";
    let code = format!("fn f(n) {{\n{}}}", lines.repeat(60));
    let mut user = User::editing(&[("main.rhai", &code), ("cart.yaml", "sounds: {beep: C3}")]);
    user.click("Sounds");
    user.press("shift+f6");
    user.answer("ping");
    user.screenshot("rename-many-doubts");
    assert!(user.place("Rename anyway").bottom() < 650.0);
    user.click("main.rhai:3");
    assert_eq!(
        (user.open().tab, user.text("cart.yaml").as_str()),
        (Tab::Code, "sounds: {beep: C3}")
    );
    assert!(!user.has("Rename anyway") && cursor(&user).starts_with("+ n"));
}
