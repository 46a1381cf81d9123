//! `minobox lab`.

use crate::support::{Folder, in_repo, read_png};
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
    let words = cart("dot: {shape: [X]}").ok("lab . --height 20 --games 100000 --seconds 1");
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

fn kistris_with(file: &str) -> Folder {
    let folder = Folder::new();
    folder.ok("new cart --from kistris");
    folder.write("cart/odd.rhai", file);
    folder
}

fn answer(folder: &Folder, flags: &str) -> Value {
    let command = format!("lab cart --height 6 --games 20 --seconds 600 --json {flags}");
    serde_json::from_str(&folder.ok(command.trim())).unwrap()
}

#[test]
fn the_lab_says_what_a_hook_does_to_the_game_unless_told_not_to() {
    let folder = kistris_with(
        r#"define_piece("weed", #{ shape: ["X"], data: #{ on_land: "spread" } });
        fn spread() { for i in 0..9 { field.set(random(0, 9), HEIGHT - random(1, 4), "weed"); } }"#,
    );
    let (hooked, plain) = (answer(&folder, ""), answer(&folder, "--shapes-only"));
    assert_eq!([&hooked["hooks_run"], &plain["hooks_run"]], [true, false]);
    assert!(hooked["cart"]["high"].as_f64() < plain["cart"]["low"].as_f64(), "{hooked:#}");
    assert_eq!(hooked["hurts_most"], json!({ "name": "weed", "clearly": true }));
    assert_eq!(hooked["pieces"][7]["without_it"], plain["pieces"][7]["without_it"]);
    assert_eq!(hooked, answer(&folder, ""));
}

#[test]
fn the_lab_names_each_hook_that_fails_or_never_ends() {
    let folder = kistris_with(
        "define_piece(\"dud\", #{ shape: [\"X\"], data: #{ on_spawn: \"fizzle\", on_land: \"spin\" } });
        fn fizzle() { score /= 0; }
        fn spin() { loop {} }",
    );
    let answer = answer(&folder, "");
    let failed = answer["failed_hooks"].as_array().unwrap().iter();
    let failed: Vec<_> = failed
        .map(|hook| json!([hook["piece"], hook["function"], hook["file"], hook["line"]]))
        .collect();
    assert_eq!(
        failed,
        [json!(["dud", "fizzle", "odd.rhai", 2]), json!(["dud", "spin", "odd.rhai", 3])]
    );
    assert_eq!(answer["cart"]["games"], 20);
    let words = folder.ok("lab cart --height 5 --games 2");
    assert!(
        words.contains("hook of dud, `fizzle`, failed") && words.contains("odd.rhai:2:"),
        "{words}"
    );
}

#[test]
fn the_lab_sees_what_a_piece_does_beyond_its_shape() {
    let with = |piece: &str| {
        let folder = kistris_with("");
        let file = format!("{piece}.piece.rhai");
        folder.write(
            &format!("cart/{file}"),
            std::fs::read(in_repo(&format!("carts/workshop/{file}"))).unwrap(),
        );
        answer(&folder, "")
    };
    for (piece, hook) in [("drill", "on_action"), ("time_bomb", "on_tick"), ("gold", "on_clear")] {
        let answer = with(piece);
        assert!(answer["pieces"][7]["hooks"][hook]["acted"].as_u64() > Some(0), "{answer:#}");
        assert_eq!(answer["pieces"][7]["without_it"]["games"], 20);
    }
    let points = |answer: &Value| answer["points_a_piece"].as_f64().unwrap();
    let (gold, ghost) = (with("gold"), with("ghost"));
    assert!(points(&gold["cart"]) > 1.15 * points(&gold["pieces"][7]["without_it"]), "{gold:#}");
    let dot = answer(&kistris_with(r#"define_piece("ghost", #{ shape: ["X"] });"#), "");
    assert!(ghost["cart"]["mean_pieces"].as_f64() > dot["cart"]["mean_pieces"].as_f64());
}

#[test]
fn the_lab_gives_no_verdict_on_other_rules_or_on_the_standard_seven() {
    let folder = Folder::new();
    for game in ["blobs", "snake"] {
        let answer: Value =
            serde_json::from_str(&folder.ok(&format!("lab {game} --json"))).unwrap();
        assert_eq!([&answer["knows_the_rules"], &answer["cart"]], [&json!(false), &Value::Null]);
    }
    let words = folder.ok("lab kistris --games 5");
    assert!(words.contains("are the standard seven") && !words.contains("harder"), "{words}");
}
