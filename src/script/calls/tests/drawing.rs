use super::{assert_explained, corner};
use crate::console::tests::TestPlayer;

const ART: &str = "\
pieces:
  pair: {shape: [AB], colors: {A: red, B: blue}}
sprites:
  flag: {colors: {r: red, w: white, s: red}, rows: [rws, r]}
  dot: {colors: {w: white}, rows: [..., .w., ...]}
  link: {colors: {w: white}, rows: [..., ..w, ...]}
tilemaps:
  map: {legend: {d: dot}, rows: [dd]}
";

#[track_caller]
fn drawn(script: &str, width: i64, height: i64) -> String {
    corner(&TestPlayer::new(script, ART), width, height)
}

#[test]
fn a_sprite_is_flipped_turned_scaled_and_recoloured() {
    for (options, picture) in [
        ("#{}", "rwr r.. ..."),
        ("2", "rrw rrw rr."),
        ("#{ scale: 2, flip_x: true }", "rrw rrw ..."),
        ("#{ flip_x: true }", "rwr ..r ..."),
        ("#{ flip_y: true }", "r.. rwr ..."),
        ("#{ turns: 1 }", "rr. .w. .r."),
        ("#{ turns: 6 }", "..r rwr ..."),
        ("#{ turns: -1 }", "r.. w.. rr."),
        ("#{ turns: 1, flip_x: true }", ".r. .w. rr."),
        ("#{ colors: #{ r: \"cyan\" }, flip_x: true }", "rwc ..c ..."),
        ("#{ colors: #{ red: \"white\", white: \"red\" } }", "wrw w.. ..."),
    ] {
        assert_eq!(
            drawn(&format!("sprite(\"flag\", 0, 0, {options});"), 3, 3),
            picture,
            "{options}"
        );
    }
}

#[test]
fn the_camera_moves_every_kind_of_drawing() {
    let scene = |x: i64, y: i64| {
        format!(
            "let x = {x}; let y = {y}; let p = piece(\"pair\");
             pixel(x, y, \"red\"); line(x, y + 2, x + 9, y + 5, \"red\"); rect(x + 10, y, 5, 5, \"red\");
             fill_rect(x + 20, y, 5, 5, \"red\"); circle(x + 30, y, 3, \"red\"); fill_circle(x + 40, y, 3, \"red\");
             text(\"Hi\", x + 60, y, \"red\", #{{ align: \"right\" }}); sprite(\"flag\", x, y + 20);
             draw_field(field_from([\"T\"]), x + 10, y + 20, 5); draw_piece(p, x + 20, y + 20, 5);
             draw_preview(\"T\", x + 40, y + 20, 20, 20, 5); draw_tilemap(tilemap(\"map\"), x, y + 50);"
        )
    };
    assert_eq!(
        drawn(&format!("camera(100.5, -70); {}", scene(105, -65)), 80, 60),
        drawn(&scene(5, 5), 80, 60)
    );
    let far = "camera(-9e18, 9e18); line(9e18, -9e18, -9e18, 9e18, \"red\"); circle(9e18, 0, 9e18, \"red\");";
    assert_eq!(drawn(&format!("{far} {}", scene(0, 0)), 2, 1), "r.");
}

#[test]
fn camera_and_clip_last_from_update_to_the_end_of_the_frame() {
    let main = "camera(50, 50); clip(9, 9, 1, 1);
        fn update() { pixel(frame(), 0, \"white\"); if frame() == 0 { camera(-1, -1); clip(0, 1, 2, 1); } }
        fn draw() { fill_rect(0, frame() * 2, 3, 1, \"red\"); }";
    let mut player = TestPlayer::new(main, "");
    player.step(2);
    assert_eq!(corner(&player, 3, 3), "ww. .r. rrr");
    assert_eq!(
        drawn("clip(1, 0, 1, 1); clear_screen(\"red\"); clip(); pixel(2, 0, \"blue\");", 4, 1),
        ".rb."
    );
}

#[test]
fn big_rectangles_keep_their_order_among_other_drawing() {
    let mut player = TestPlayer::new(
        r#"fn draw() {
            fill_rect(0, 0, 99, 99, "red"); fill_rect(1, 0, 99, 99, "blue"); pixel(2, 0, "white");
            fill_rect(3, 0, 99, 99, "lime"); clip(4, 0, 99, 99); fill_rect(0, 0, 99, 99, "pink");
        }"#,
        "",
    );
    player.step(1);
    assert_eq!(corner(&player, 5, 1), "rbwlp");
}

#[test]
fn cells_are_drawn_in_their_own_colours() {
    for (script, picture) in [
        ("draw_piece(piece(\"pair\").rotated(2), 0, 0, 1);", ".. br"),
        ("draw_piece(piece(\"pair\").painted([\"lime\", \"pink\"]), 0, 0, 1);", "lp .."),
        ("draw_piece(piece(\"pair\"), 0, 0, 1, #{ color: \"white\" });", "ww .."),
        ("draw_preview(\"pair\", 0, 0, 2, 1, 1);", "rb .."),
        (
            "draw_preview(piece(\"pair\").rotated(1).painted([\"lime\", \"pink\"]), 0, 0, 2, 1, 1);",
            "lp ..",
        ),
    ] {
        assert_eq!(drawn(script, 2, 2), picture, "{script}");
    }
}

#[test]
fn tiles_stand_in_for_blocks_and_join_their_like() {
    let setup = "let f = field_from([\"rrb\", \"r.b\"], #{ r: \"red\", b: \"blue\" });
        let tiles = #{ red: #{ sprite: \"dot\", join: \"link\", colors: #{ w: \"red\" } } };";
    assert_eq!(
        drawn(&format!("{setup} draw_field(f, 0, 0, 3, #{{ tiles: tiles }});"), 7, 5),
        "......b .rrrr.b .r....b .r....b .r....b"
    );
    let pair = "piece(\"pair\").painted([\"red\", \"red\"])";
    for (call, picture) in [
        (format!("draw_piece({pair}, 0, 0, 3, #{{ tiles: tiles }})"), "...... .rrrr."),
        (
            format!("draw_piece({pair}, 0, 0, 3, #{{ tiles: tiles, color: \"lime\" }})"),
            "...... .llll.",
        ),
        (format!("draw_piece({pair}, 0, 0, 3, #{{ tiles: tiles, ghost: true }})"), "rrrrrr r.rr.r"),
        ("draw_preview(\"pair\", 0, 0, 6, 3, 3, #{ tiles: tiles })".into(), "...bbb .r.bbb"),
        ("draw_field(f, 0, -2, 6, #{ tiles: #{ red: \"dot\" } })".into(), "..ww.. ..ww.."),
    ] {
        assert_eq!(drawn(&format!("{setup} {call};"), 6, 2), picture, "{call}");
    }
}

#[test]
fn wrong_options_are_explained() {
    let tiles =
        |tiles: &str| format!("draw_field(new_field(1, 1), 0, 0, 8, #{{ tiles: {tiles} }});");
    assert_explained(
        ART,
        &[
            ("sprite(\"flag\", 0, 0, #{ flipx: true });", "did you mean `flip_x`"),
            ("sprite(\"flag\", 0, 0, #{ flip_x: 1 });", "true or false"),
            ("sprite(\"flag\", 0, 0, 0);", "`scale` to be from 1 to 64"),
            ("sprite(\"flag\", 0, 0, #{ colors: #{ r: \"bleu\" } });", "did you mean `blue`"),
            ("sprite(\"flag\", 0, 0, #{ colors: \"red\" });", "a map for `colors`"),
            (&tiles("#{ red: \"dott\" }"), "did you mean `dot`"),
            (&tiles("\"dot\""), "a map for `tiles`"),
            (&tiles("#{ red: #{ join: \"link\" } }"), "no `sprite`"),
            (&tiles("#{ red: #{ sprite: \"dot\", joins: \"link\" } }"), "did you mean `join`"),
        ],
    );
}

#[test]
fn a_hero_whom_the_camera_follows_stands_still() {
    for camera in ["x - 160", "x.floor() - 160", "x.to_int() - 160"] {
        for (start, step) in [("0.0", "0.1"), ("100.0", "0.3"), ("500.0", "-0.7")] {
            let mut player = TestPlayer::new(
                &format!(
                    "let x = {start}; fn update() {{ x += {step}; }}
                     fn draw() {{
                         clear_screen(\"black\"); camera({camera}, 0);
                         sprite(\"flag\", x, 0); fill_rect(x, 5, 1, 1, \"red\");
                     }}"
                ),
                ART,
            );
            for frame in 0..600 {
                player.step(1);
                let (red, black) = (player.pixel(160, 1), player.pixel(0, 0));
                assert!(red != black && player.pixel(160, 5) == red, "{camera} {step} {frame}");
            }
        }
    }
}
