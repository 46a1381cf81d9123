use super::{assert_explained, assert_passes, corner};
use crate::console::tests::TestPlayer;

fn yaml(rows: &str) -> String {
    format!(
        "sprites:\n  wall: {{colors: {{r: red}}, rows: [rr]}}\n  coin: {{colors: {{y: yellow}}, rows: [y]}}\n\
         tilemaps:\n  map:\n    legend: {{W: wall, c: coin, P: ~}}\n    rows: [{rows}]\n"
    )
}

#[test]
fn a_tilemap_is_a_value() {
    assert_passes(
        r#"let a = tilemap("map");
           let b = a;
           b.set(2, 1, "c");
           assert_eq([a.rows(), b.rows()], [["WcP", "W.."], ["WcP", "W.c"]]);
           assert(a != b && a == tilemap("map"), "compared by content");
           assert_eq([type_of(b), b.places("c")], ["tilemap", [#{ x: 1, y: 0 }, #{ x: 2, y: 1 }]]);
           assert_eq([b.at(-0.5, 0), b.at(1.9, 0), b.at(2, 0), b.at(5, 1), b.at(6, 1), b.at(0, 9e18)], ["", "W", "c", "c", "", ""]);
           b.set(2, 1, "");
           assert_eq(a, b);"#,
        &yaml("WcP, W"),
    );
}

#[test]
fn its_name_in_its_place_is_explained() {
    assert_explained(&yaml("W"), &[("draw_tilemap(\"map\", 0, 0);", "`tilemap(\"map\")`")]);
}

#[test]
fn it_is_drawn_from_any_offset() {
    for (x, y, picture) in
        [(0, 0, "rry... rr...."), (-1, -1, "r..... ......"), (3, 1, "...... ...rry")]
    {
        let player =
            TestPlayer::new(&format!("draw_tilemap(tilemap(\"map\"), {x}, {y});"), &yaml("WcP, W"));
        assert_eq!(corner(&player, 6, 2), picture);
    }
}

#[test]
fn it_follows_an_edit_and_keeps_what_play_has_changed() {
    let main = "let map = tilemap(\"map\");
        fn update() { if frame() == 0 { map.set(1, 0, \"\"); map.set(2, 0, \"c\"); } }
        fn draw() { clear_screen(\"black\"); draw_tilemap(map, 0, 0); }";
    let mut player = TestPlayer::new(main, &yaml("Wc."));
    player.step(1);
    assert_eq!(corner(&player, 8, 1), "rr..y...");
    for (rows, picture) in [("cc.W", "y...y.rr"), ("W", "rr......")] {
        player.edit(main, &yaml(rows));
        player.step(1);
        assert_eq!(corner(&player, 8, 1), picture);
    }
}

#[test]
fn a_failed_frame_takes_back_its_tiles_and_bindings() {
    let main = "let map = tilemap(\"map\"); let seen = ();
        fn update() { seen = [map.get(0, 0), keys_of(\"a\")]; if pressed(\"x\") { map.set(0, 0, \"c\"); bind(\"a\", \"b\"); throw 1; } }";
    let mut player = TestPlayer::new(main, &yaml("W"));
    player.tap("x");
    player.edit(&main.replace("pressed(\"x\")", "false"), &yaml("W"));
    player.step(1);
    assert_eq!(player.get("seen"), serde_json::json!(["W", ["a"]]));
}

#[test]
fn wrong_values_are_explained() {
    assert_explained(
        &yaml("Wc"),
        &[
            ("tilemap(\"mapp\");", "did you mean `map`"),
            ("tilemap(\"map\").get(2, 0);", "no tile 2, 0 in a tilemap of 2 by 1"),
            ("tilemap(\"map\").set(0, 0, \"wall\");", "its legend has: W c P"),
            ("draw_tilemap(\"map\", 0, 0);", "needs a tilemap"),
            ("save(\"a\", tilemap(\"map\"));", "a tilemap cannot be stored"),
        ],
    );
}
