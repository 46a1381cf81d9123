use super::*;

const MAIN: &str = "main.rhai";
const YAML: &str = "cart.yaml";
const SOUND: (&str, &str) =
    (YAML, "sounds: {§over: C3, win: D3}\nmusic: {over: C3}\ncontrols: {over: a}");
const PIECE: (&str, &str) = (YAML, "pieces: {§cup: {shape: [X], color: red}}");

#[test]
fn a_text_is_renamed_where_it_reaches_that_kind_of_call_and_nowhere_else() {
    for code in [
        r#"play("§over"); music("over"); pressed("over"); text("over", 0, 0, "red"); play(`§over`);"#,
        r#"let screen = "over"; fn f() { if screen == "over" { play(if a { "§over" } else { "win" }) } }"#,
        r#"fn beep(loud, sound) { play(sound) } fn f() { beep("over", "§over") }"#,
        r#"fn pick() { if a { return "§over"; } "win" } fn f() { play(pick() ?? "§over") }"#,
        r#"const ALL = ["§over", "win"]; fn f(i) { play(ALL[i]); ALL[i] != "§over" || "§over" !in ALL }"#,
        r#"fn f(s) { play(s); switch s { "win" | "§over" => "over", _ => "" } }"#,
        r#"let e = #{ cry: "§over", state: "over", over: 1 }; fn f() { play(e.cry); e.over }"#,
        r#"let loud = #{ §over: 2, "win": 1 }; fn f(s) { play(s); loud[s] + loud.§over }"#,
        r#"let q = []; q.push("§over"); q += ["§over"]; q.filter(|s| s != "§over").for_each(|| play(this));"#,
        r#"for pair in [["§over", "over"], ["win", 3]] { play(pair[0]); text(pair[1], 0, 0, "red"); }"#,
        r#"let two = ["win", "§over"]; two.reverse(); play(two[0]); play((["win"] + ["§over"])[1]);"#,
        r#"fn cry() { play(this.s) } for e in [#{ s: "§over" }] { e.cry(); }"#,
        r##"let f = |s| play(s); f.call(#"§over"#);"##,
    ] {
        surely_renames(&[(MAIN, code), SOUND]);
    }
}

#[test]
fn cart_yaml_follows_in_its_keys_legends_and_tiles() {
    let yaml = "\
Sprites:
  §wall: {colors: {r: red}, rows: [r]}   # wall
tilemaps:
  wall: {legend: &all {w: §wall, v: \"§wall\", P: ~}, rows: [w]}
  cave: {legend: *all, rows: [w]}
pieces:
  T: {tile: §wall, by: wall}
";
    let code = r#"sprite("§wall", 0, 0); tilemap("wall");
        draw_field(f, 0, 0, 8, #{ tiles: #{ T: "§wall", L: #{ sprite: "§wall", join: "§wall" } } });
        define_piece("I", #{ tile: "§wall" });"#;
    surely_renames(&[(MAIN, code), (YAML, yaml)]);
    assert!(result(&[(YAML, yaml)], "no: 1", YAML).contains("{w: \"no: 1\", v: \"no: 1\","));
    let shared = "title: &a wall\nsprites: {§wall: {colors: &c {r: red}, rows: [r]}}\npieces: {T: {tile: *a}}";
    assert!(result(&[(YAML, shared)], "b", YAML).contains("&a wall\nsprites: {b:"));
    let shared = "sprites: {&a §wall: {colors: {r: red}, rows: [r]}}\ntitle: *a";
    refuses(&[(YAML, shared)], "b", editors::id::cannot_edit);
}

#[test]
fn a_piece_is_followed_through_bags_fields_and_its_own_name() {
    let code = r#"let bag = new_bag(["§cup", "T"]); let f = new_field(4, 4); let t = tilemap("a");
        let p = f.new_piece(bag.next()); let me = #{ name: "cup" }; const PAY = #{ §cup: 5 };
        fn g() { f.set(0, 0, "§cup"); t.set(0, 0, "cup"); p.moved(1, 0).name == "§cup" && PAY[f.get(0, 0)] > 0 }
        field_from(["x"], #{ x: "§cup" }); draw_piece(p, 0, 0, 8, #{ tiles: #{ §cup: "cup" } });"#;
    surely_renames(&[(MAIN, code), PIECE]);
    let spaced =
        result(&[(MAIN, "let m = #{ cup: 1 }; m[bag.next()] + m.cup"), PIECE], "a b", MAIN);
    assert_eq!(spaced, r#"let m = #{ "a b": 1 }; m[bag.next()] + m["a b"]"#);
}

#[test]
fn a_piece_keeps_the_colour_that_its_name_gave_it() {
    let color = |marked: Marked, file: &str, name: &str| {
        let text = result(marked, name, file);
        let mut player = crate::console::tests::TestPlayer::empty();
        let main = format!("let color = piece(\"{name}\").color;");
        player.session.load(Ok(plain(&[(file, &text), (MAIN, &main)])));
        player.get("color")
    };
    for marked in [
        (YAML, "pieces: {§cup: {shape: [X]}}"),
        (YAML, "pieces:\n  §cup:\n    shape:\n      - X\n"),
        ("a.piece.rhai", "define_piece(\"§cup\", #{ shape: [\"X\"] });"),
    ] {
        assert_eq!(color(&[marked], marked.0, "cuq"), color(&[marked], marked.0, "cup"));
    }
}

#[test]
fn a_piece_files_sprites_and_sounds_are_its_own() {
    let own = r#"define_sound("§over", "C3"); fn f() { play("§over") }"#;
    let (others, user) = (own.replace('§', ""), r#"fn f() { play("§over") }"#);
    let yaml = SOUND.1.replace('§', "");
    surely_renames(&[
        (MAIN, "play(\"over\");"),
        (YAML, &yaml),
        ("a.piece.rhai", own),
        ("b.piece.rhai", &others),
    ]);
    surely_renames(&[SOUND, ("a.piece.rhai", user), ("b.piece.rhai", &others)]);
}

#[test]
fn a_text_that_may_or_may_not_mean_it_is_asked_about() {
    surely_renames(&[(MAIN, r#"let s = "¿over"; play(s); music(s); play("§over");"#), SOUND]);
    surely_renames(&[(MAIN, r#"let s = "¿over"; play(s); pressed(s);"#), SOUND]);
    for (code, told) in [
        ("play(\"§over\");\nplay(\"ov\" + n);\nplay(\"win\" + n);", "play(\"ov\" + n);"),
        ("play(`${a}h`);\nplay(`${a}n`);", "play(`${a}h`);"),
        ("let s = \"§over\"; play(s);\ntext(s, 0, 0, \"red\");", "text(s, 0, 0, \"red\");"),
        ("let s = \"¿over\"; s = \"GO\"; play(s);\ns.len();", "s.len();"),
        ("save(\"s\", \"¿over\");\nplay(load(\"s\", \"win\"));", "play(load(\"s\", \"win\"));"),
        ("fn f(s) { play(s);\ns == \"fresh\" }", "s == \"fresh\" }"),
    ] {
        assert_eq!(renames(&[(MAIN, code), SOUND]), [told]);
    }
    let yaml = "pieces: {§c: {shape: [X], color: red}, T: {data: {becomes: ¿c}}}";
    let code = "field_from([\"..\",\n\"c.\"]);\npiece(piece(\"T\").data.becomes);";
    assert_eq!(renames(&[(MAIN, code), (YAML, yaml)]), code.lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn a_things_new_name_is_refused_with_the_reason() {
    for new in ["a\"b", "a\\", "${a}", " a", "a\nb", &"a".repeat(101)] {
        refuses(&[SOUND], new, id::not_a_name);
    }
    refuses(&[SOUND], "win", editors::id::name_taken);
    refuses(&[SOUND, (MAIN, "define_sound(\"b\", \"C3\");")], "b", editors::id::name_taken);
    refuses(&[PIECE], "T", editors::id::name_taken);
    refuses(&[PIECE], ".a", crate::messages::cart::id::bad_piece_name);
    refuses(&[(YAML, "pieces: {§T: {color: red}}")], "tee", id::is_standard_piece);
    refuses(&[(MAIN, "play(\"§none\");")], "a", id::is_not_defined);
    refuses(&[(MAIN, "clear_screen(\"§red\");")], "a", id::nothing_to_rename);
}
