//! The box of pieces, sharing a piece, and trying one from a painted field.

use super::*;
use crate::cart::Cart;
use crate::cart::hooks::Hook;
use crate::classroom::TestRunner;
use crate::console::tests::quiet_setup;
use crate::inventions::behaviour;
use crate::platform::GAUGES;

fn failing_tests(files: crate::cart::CartFiles) -> Vec<String> {
    let runner = TestRunner::for_cart(Cart::load(files).unwrap(), &quiet_setup()).unwrap();
    let failed = |(index, name)| Some(format!("{name}: {}", runner.run(index).err()?));
    runner.names().iter().enumerate().filter_map(failed).collect()
}

fn with_box_piece(game: &str, piece: &str) -> User {
    let mut user = in_copy(game, "Pieces");
    user.click("Box of pieces");
    user.screenshot("pieces-box");
    user.click(&format!("Copy {piece} here"));
    user.wait(5);
    user
}

#[test]
fn every_stock_behaviour_at_once_leaves_a_games_checks_green() {
    for game in ["kistris", "marathon", "workshop", "pit", "versus"] {
        let mut files = bundled::cart(game).unwrap();
        let script = r#"define_piece("mine", #{ shape: ["XX"] });"#;
        files.files.insert("mine.piece.rhai".into(), script.into());
        for hook in Hook::ALL {
            let subject = crate::lab::Subject::of(files.clone(), GAUGES, 0).unwrap();
            let kind = subject.pieces.get("mine").unwrap();
            files = behaviour::added(files, (kind, true), hook, GAUGES).unwrap().0;
        }
        assert_eq!(failing_tests(files), Vec::<String>::new(), "{game}");
    }
}

#[test]
fn a_piece_from_the_box_is_dealt_next_and_can_be_deleted_and_brought_back() {
    let mut user = with_box_piece("kistris", "ice");
    let script = user.read("my-kistris/ice.piece.rhai");
    user.press("enter");
    user.wait(3);
    assert!(user.shows_color(0x4fa8d8));
    user.wait_to_read("without it");
    user.screenshot("pieces-chart");
    user.click("Delete");
    user.wait(5);
    assert!(!user.path("my-kistris/ice.piece.rhai").exists() && user.session().problem().is_none());
    user.press("ctrl+z");
    assert_eq!(user.read("my-kistris/ice.piece.rhai"), script);
}

#[test]
fn a_drawn_piece_is_shared_as_one_file_that_another_game_takes_in() {
    let mut user = in_copy("kistris", "Pieces");
    user.click("New piece");
    user.answer("aux");
    user.click("Add a behaviour");
    user.click("When it lands");
    user.type_text("score += 1000; ");
    user.press("ctrl+s");
    user.click("Pieces");
    user.click("Share the piece");
    user.click("Piece file");
    let name = "shared/aux_piece.piece.rhai";
    let file = (name.to_owned(), user.read(name).into_bytes());

    let mut other = in_copy("pit", "Pieces");
    other.signal(Signal::Files(vec![file]));
    other.wait(5);
    other.click("Try it");
    other.click("Play from here");
    other.wait(5);
    other.press("space");
    assert_eq!(other.session().scene_outcome().unwrap()["rows"], serde_json::json!(["...a...."]));
    assert!(other.variable("score").as_i64() > Some(1000));
}

#[test]
fn a_deleted_piece_takes_its_behaviour_along() {
    let mut user = in_copy("kistris", "Pieces");
    user.click("New piece");
    user.answer("pole");
    user.click("Add a behaviour");
    user.click("When it lands");
    user.click("Pieces");
    let before = (user.read("my-kistris/cart.yaml"), user.read("my-kistris/pole.rhai"));
    user.click("Delete");
    assert!(!user.path("my-kistris/pole.rhai").exists());
    user.press("ctrl+z");
    assert_eq!((user.read("my-kistris/cart.yaml"), user.read("my-kistris/pole.rhai")), before);
}

#[test]
fn a_scene_plays_again_after_an_edit_and_is_kept_as_a_test_that_can_fail() {
    let mut user = with_box_piece("kistris", "bomb");
    user.click("Try it");
    user.paint("The bottom of the field", 10, &[(3, 9), (4, 9), (5, 9), (6, 9), (7, 9)]);
    user.click("Play from here");
    user.wait(3);
    user.screenshot("pieces-scene");
    user.press("space");
    let outcome = |user: &User| user.session().scene_outcome().unwrap()["rows"].clone();
    assert_eq!(outcome(&user), serde_json::json!([".......g.."]));
    user.click("Keep as a test");
    user.answer("The bomb blows a hole");
    user.wait_to_read("test_the_bomb_blows_a_hole is in the tests");
    assert_eq!(failing_tests(user.project().as_edited()), Vec::<String>::new());

    let text = user.text("bomb.piece.rhai").replace("2.3", "1.0");
    user.run(Command::SetText { file: "bomb.piece.rhai".into(), text });
    user.run(Command::Save);
    user.wait(3);
    assert_eq!(outcome(&user), serde_json::json!(["...ggggg.."]));
    assert_eq!(user.variable("falling")["name"], "bomb");
    assert_eq!(failing_tests(user.project().as_edited()).len(), 1);
}

#[test]
fn a_game_that_would_never_deal_a_new_piece_says_so_and_gets_no_verdict() {
    let mut user = in_copy("blobs", "Pieces");
    user.click("New piece");
    user.answer("mine");
    user.wait_to_read("This game never deals mine");
    assert!(!user.screen_text().contains("times as long"));
}
