//! Saved data belongs to one cart.

use crate::classroom::zipped;
use crate::support::{Folder, in_repo};
use std::fs;

const COUNTER: &str = "print(load(\"runs\", 0)); save(\"runs\", load(\"runs\", 0) + 1);";
const FIVE_RUNS: &str = "data:\n  runs: 5\nformat: 1\n";

fn with_counters(scripts: &[&str]) -> Folder {
    Folder::with(&scripts.iter().map(|script| (*script, COUNTER)).collect::<Vec<_>>())
}

/// Runs each cart in turn, and gives the number of earlier runs that each one found.
fn runs<const N: usize>(folder: &Folder, carts: [&str; N]) -> [u32; N] {
    let run = |cart| folder.ok(&format!("run {cart} --headless --frames 0 --save-dir saves"));
    carts.map(|cart| run(cart).trim().parse().unwrap())
}

#[test]
fn two_folders_or_scripts_of_one_name_have_a_file_each() {
    let folder =
        with_counters(&["a/game/main.rhai", "b/game/main.rhai", "a/game.rhai", "b/game.rhai"]);
    assert_eq!(runs(&folder, ["a/game", "a/game", "b/game", "a/game", "b/game"]), [0, 1, 0, 2, 1]);
    assert_eq!(runs(&folder, ["a/game.rhai", "b/game.rhai", "a/game.rhai"]), [0, 0, 1]);
    assert!(folder.read("saves/game.yaml").contains("runs: 3"));
}

#[test]
fn a_cart_that_is_moved_renamed_or_given_its_name_as_an_id_keeps_its_data() {
    let folder = with_counters(&["a/game/main.rhai", "b/game/main.rhai", "a/lone.rhai"]);
    assert_eq!(runs(&folder, ["a/game", "b/game", "b/game", "a/lone.rhai"]), [0, 0, 1, 0]);
    fs::rename(folder.path("a"), folder.path("c")).unwrap();
    fs::rename(folder.path("b"), folder.path("a")).unwrap();
    assert_eq!(runs(&folder, ["a/game", "c/game", "c/lone.rhai"]), [2, 1, 1]);
    folder.write("a/game/cart.yaml", "id: game");
    fs::rename(folder.path("c/game"), folder.path("c/rocks")).unwrap();
    assert_eq!(runs(&folder, ["a/game", "c/rocks"]), [3, 2]);
}

#[test]
fn a_copied_folder_starts_afresh_and_one_that_is_made_again_in_its_place_goes_on() {
    let folder = with_counters(&["a/game/main.rhai", "b/game/main.rhai"]);
    assert_eq!(runs(&folder, ["a/game", "a/game"]), [0, 1]);
    folder.write("b/game/.minobox/.save-key", folder.bytes("a/game/.minobox/.save-key"));
    assert_eq!(runs(&folder, ["b/game", "a/game", "b/game"]), [0, 2, 1]);
    fs::remove_dir_all(folder.path("a/game/.minobox")).unwrap();
    assert_eq!(runs(&folder, ["a/game", "a/game"]), [3, 4]);
}

#[test]
fn each_cart_that_may_have_saved_in_a_file_with_no_owner_still_finds_it() {
    let folder = with_counters(&["a/game/main.rhai", "b/game/main.rhai"]);
    folder.write("saves/game.yaml", FIVE_RUNS);
    folder.ok("pack a/game -o game.png");
    assert_eq!(
        runs(&folder, ["a/game", "a/game", "b/game", "game.png", "a/game"]),
        [5, 6, 5, 5, 7]
    );
}

#[test]
fn a_folders_name_never_leads_to_the_file_of_an_id() {
    let folder = with_counters(&["snake/main.rhai", "rocks/main.rhai", "mine/main.rhai"]);
    folder.write("mine/cart.yaml", "id: rocks");
    assert_eq!(runs(&folder, ["mine", "rocks", "mine", "./snake", "./snake"]), [0, 0, 1, 0, 1]);
    assert!(!folder.path("saves/snake.yaml").exists());
}

#[test]
fn a_cart_that_is_only_played_keeps_its_data_apart() {
    let folder = with_counters(&["game/main.rhai"]);
    folder.write("game/cart.yaml", "id: mine");
    folder.ok("pack game -o game.png");
    folder.write(
        "bo.zip",
        zipped(&[("x/main.rhai", COUNTER.as_bytes()), ("x/cart.yaml", b"id: mine")]),
    );
    assert_eq!(runs(&folder, ["game", "game.png", "game.png"]), [0, 0, 1]);
    runs(&folder, ["bo.zip"]);
    assert_eq!(runs(&folder, ["game"]), [1]);
}

#[test]
fn a_cart_that_never_saves_leaves_no_trace() {
    let folder = Folder::with(&[("game/main.rhai", "print(load(\"runs\", 0));")]);
    runs(&folder, ["game"]);
    assert!(!folder.path("saves").exists() && !folder.path("game/.minobox").exists());
}

#[test]
fn owners_of_format_1_are_read_and_newer_ones_are_left_alone() {
    let folder = with_counters(&["game/main.rhai"]);
    let sample = fs::read(in_repo("tests/samples/save-owners-1.json")).unwrap();
    folder.write("saves/.owners.json", sample);
    folder.write("saves/my-game~2.yaml", FIVE_RUNS);
    folder.write("game/.minobox/.save-key", "5f0c9a1e77b24d3c");
    assert_eq!(runs(&folder, ["game"]), [5]);
    folder.write("saves/.owners.json", r#"{"format": 2}"#);
    runs(&folder, ["game"]);
    assert_eq!(folder.read("saves/.owners.json"), r#"{"format": 2}"#);
}
