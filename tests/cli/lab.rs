//! `minobox lab`.

use crate::support::{Folder, read_png};
use serde_json::{Value, json};

fn cart(pieces: &str) -> Folder {
    Folder::with(&[
        ("main.rhai", "print(\"not for the lab\");"),
        ("cart.yaml", &format!("pieces: {{{pieces}}}")),
    ])
}

#[test]
fn the_lab_finds_the_piece_that_hurts_and_says_the_same_twice() {
    let (folder, command) =
        (cart("ring: {shape: [XXX, X.X, XXX]}"), "lab . --height 6 --games 40 --seconds 600");
    let answer: Value = serde_json::from_str(&folder.ok(&format!("{command} --json"))).unwrap();
    assert_eq!(answer["hurts_most"], json!({ "name": "ring", "clearly": true }));
    assert!(answer["cart"]["high"].as_f64() < answer["standard"]["low"].as_f64());
    assert_eq!(answer["pieces"][7]["without_it"], answer["standard"]);
    let words = folder.ok(&format!("{command} --png sheet.png"));
    assert_eq!(words, folder.ok(command));
    for part in
        ["These pieces are harder", "ring hurts most", "[] .[]    [] .[]", "not what a script"]
    {
        assert!(words.contains(part), "{words}");
    }
    assert!(read_png(&folder.bytes("sheet.png")).1.contains(&0xa357e0));
}

#[test]
fn the_lab_names_pieces_that_cannot_spawn_cannot_turn_or_climb() {
    let folder = cart(
        "wide: {shape: [XXXXXXXX]}, stiff: {shape: [XXXX], kicks: none}, fly: {shape: [XX], kicks: [[0, -1]]}",
    );
    let words = folder.ok("lab . --width 7 --games 5");
    for part in [
        "wide cannot spawn",
        "stiff cannot always turn at the left wall, at the right wall and on the floor",
        "fly climbs",
    ] {
        assert!(words.contains(part), "{words}");
    }
}

#[test]
fn the_lab_stops_when_its_time_is_up() {
    let words = cart("").ok("lab . --height 20 --games 100000 --seconds 1");
    assert!(words.contains("Time ran out") && words.contains("never lost"), "{words}");
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(
        ["I", "I,O,L", "T,I,O,L"]
            .map(|queue| Folder::new().ok(&format!("lab marathon --perft {queue}"))),
        ["17\n", "5266\n", "201082\n"]
    );
    cart("").run("lab . --perft I,Q").assert_explains(2, &["no piece called `Q`"]);
}
