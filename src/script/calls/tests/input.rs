use super::{assert_explained, assert_passes};
use crate::console::tests::TestPlayer;
use serde_json::json;

const CONTROLS: &str = "\
controls:
  jump: [up, x, pad_a]
  drop: space
  start: [enter, pad_start]
  one: [a, pad1_left]
  two: [numpad_4, pad2_left]
";

#[test]
fn an_exact_key_presses_the_plain_one_too() {
    assert_passes(
        r#"hold("pad2_a"); step(1);
           assert_eq([pressed("pad2_a"), pressed("pad_a"), pressed("jump"), held("pad1_a")], [true, true, true, false]);
           hold("pad1_a"); release("pad2_a"); step(1);
           assert_eq([pressed("pad1_a"), released("pad2_a"), held("pad_a"), pressed("pad_a"), released("pad_a")], [true, true, true, false, false]);
           release("pad1_a"); step(1);
           assert(released("jump"), "the last pad has let go");
           tap("4");
           assert(!pressed("numpad_4"), "the plain key is no exact one");
           for pair in [["numpad_4", "4"], ["right_shift", "shift"], ["touch_b", "pad1_b"], ["touch_b", "pad_b"], ["pad4_select", "pad_select"]] {
               tap(pair[0]); assert(pressed(pair[1]), pair[0]);
               step(3); assert_eq(last_key(), pair[0]);
           }"#,
        CONTROLS,
    );
}

#[test]
fn an_action_can_be_bound_unbound_and_put_back() {
    assert_passes(
        r#"assert_eq(last_key(), "");
           bind("jump", ["w", "key:w", "Pad3_B"]);
           assert_eq(keys_of("jump"), ["w", "pad3_b"]);
           tap("up"); assert(!pressed("jump"), "the old key");
           tap("jump"); assert(pressed("w") && pressed("jump"), "the new key");
           bind("jump", []); step(1);
           assert_eq([keys_of("jump"), held("jump"), key_label("jump")], [[], false, ""]);
           bind("jump", ());
           assert_eq(keys_of("jump"), ["up", "x", "pad_a"]);
           bind("drop", "d"); reboot();
           assert_eq(keys_of("drop"), ["space"]);"#,
        CONTROLS,
    );
    assert_explained(
        CONTROLS,
        &[
            ("bind(\"jump\", [\"spcae\"]);", "did you mean `space`"),
            ("bind(\"jump\", 3);", "text for `keys`"),
            ("bind(\"\", \"a\");", "cannot name an action"),
            ("bind(\"dash\", \"d\"); held(\"dahs\");", "did you mean `dash`"),
            ("for i in 0..2000 { bind(`a${i}`, \"a\"); }", "limit of 1000"),
        ],
    );
}

#[test]
fn an_edit_keeps_the_players_keys_unless_it_changes_them() {
    let main = "bind(\"go\", \"a\"); let keys = ();
        fn update() { if pressed(\"x\") { bind(\"go\", \"b\"); } keys = keys_of(\"go\"); }";
    let mut player = TestPlayer::new(main, "");
    player.tap("x");
    for (edited, key) in [(format!("{main} // note"), "b"), (main.replace("\"a\"", "\"c\""), "c")] {
        player.edit(&edited, "");
        player.step(1);
        assert_eq!(player.get("keys"), json!([key]));
    }
}

#[test]
fn labels_follow_the_device_in_use() {
    assert_passes(
        r#"let labels = || ["jump", "drop", "start", "one", "two"].map(|action| key_label(action, 3));
           assert_eq(labels.call(), ["↑ X", "Space", "Enter", "A", "Num 4"]);
           tap("pad2_b");
           assert_eq(labels.call(), ["A", "Space", "Start", "A", "←"]);
           tap("q");
           assert_eq(labels.call(), ["↑ X", "Space", "Enter", "A", "Num 4"]);
           hold("touch_y"); tap("c");
           assert_eq([last_key(), key_label("start"), key_label("one"), key_label("c")], ["touch_y", "Start", "←", "Y"]);"#,
        CONTROLS,
    );
}

#[test]
fn a_digit_of_the_top_row_can_be_told_from_the_number_pads() {
    assert_passes(
        r#"tap("8");
           assert_eq([pressed("8"), pressed("row_8"), pressed("numpad_8"), last_key()], [true, true, false, "8"]);
           step(2); tap("numpad_8");
           assert_eq([pressed("8"), pressed("row_8"), key_label("row_8")], [true, false, "8"]);"#,
        CONTROLS,
    );
}

#[test]
fn on_a_touch_screen_the_legend_names_its_buttons_until_a_key_is_pressed() {
    crate::input::expect_touch();
    let script =
        r#"let legend = ""; fn update() { legend = key_label("jump") + key_label("start"); }"#;
    let mut player = TestPlayer::new(script, CONTROLS);
    player.step(1);
    assert_eq!(player.get("legend"), "↑Start");
    for (key, legend) in
        [("mouse_left", "↑Start"), ("x", "↑Enter"), ("touch_b", "↑Start"), ("mouse_left", "↑Start")]
    {
        player.tap(key);
        assert_eq!(player.get("legend"), legend, "after {key}");
    }
}
