//! Editing a cart while it runs, and going on after an error.

use super::TestPlayer;
use crate::cart::replay::Moment;
use crate::input::{Event, Key};
use serde_json::json;

#[test]
fn a_let_keeps_its_value_unless_its_initial_value_or_a_constant_in_it_is_edited() {
    let script = |base, start, add| {
        format!(
        "const BASE = {base}; const TWICE = BASE * 2; let kept = random(1, 1000); let named = TWICE; let edited = {start};
         fn init() {{ print(\"init\"); }} fn update() {{ kept = frame(); named += {add}; edited += {add}; }}"
    )
    };
    let mut player = TestPlayer::new(&script(1, "0", 1), "");
    player.step(5);
    player.assert_fine();
    player.edit(&script(1, "/* same */ 0", 10), "");
    player.step(1);
    assert_eq!(["kept", "named", "edited"].map(|name| player.get(name)), [5, 17, 15]);
    player.edit(&script(50, "7", 10), "");
    assert_eq!(["kept", "named", "edited"].map(|name| player.get(name)), [5, 100, 7]);
    assert_eq!(player.printed.take(), ["init"]);
}

#[test]
fn an_edit_neither_saves_nor_sounds_nor_disturbs_chance() {
    let script = "save(\"runs\", load(\"runs\", 0) + 1); play(\"blip\"); const LUCK = random(1, 1000000);
                  let seen = []; fn update() { seen = [load(\"runs\", 0), random(1, 1000000), LUCK]; }";
    let [mut edited, mut untouched] =
        [(); 2].map(|()| TestPlayer::new(script, "sounds: {blip: C5}"));
    edited.step(30);
    edited.edit(&format!("{script} // changed"), "sounds: {blip: C5}");
    edited.step(1);
    untouched.step(31);
    assert_eq!(edited.get("seen"), untouched.get("seen"));
    assert!(edited.session.samples().iter().all(|&sample| sample == 0));
}

#[test]
fn settled_cells_and_the_falling_piece_take_an_edited_colour_and_shape() {
    let script = "let f = field_from([\"T.\"]); let p = piece(\"T\"); let cells = 0;
                  fn draw() { draw_field(f, 0, 0, 10); draw_piece(p, 0, 50, 10); cells = p.cells().len(); }";
    let mut player = TestPlayer::new(script, "");
    player.step(1);
    player
        .edit(script, "palette: {sky: '#41a6f6'}\npieces: {T: {color: sky, shape: [XX, XX, X.]}}");
    player.step(1);
    assert_eq!([player.pixel(5, 5), player.pixel(5, 55)], ["#41a6f6"; 2]);
    assert_eq!(player.get("cells"), 5);
}

#[test]
fn an_added_piece_is_dealt_next_and_a_removed_one_no_more() {
    let script = "let bag = new_bag(); let listed = new_bag([\"I\"]); let dealt = []; let old = ();
                  fn update() { dealt.push(bag.next()); dealt.push(listed.next()); if \"U\" in piece_names() { old = piece(\"U\"); } }
                  fn draw() { if old != () { draw_piece(old, 0, 0, 10); } }";
    let mut player = TestPlayer::new(script, "");
    player.step(2);
    player.edit(script, "pieces: {U: {shape: [X], color: '#010203', copies: 9}}");
    player.step(8);
    assert_eq!(player.get("dealt").as_array().unwrap()[4..6], ["U", "I"]);
    player.edit(script, "");
    player.step(30);
    assert!(!player.get("dealt").as_array().unwrap()[20..].contains(&json!("U")));
    assert_eq!(player.pixel(5, 5), "#010203");
}

#[test]
fn what_play_did_to_the_pieces_outlasts_edits() {
    let script = |top| {
        format!(
        "define_piece(\"{top}\", #{{ shape: [\"X\"] }}); let names = [];
         fn init() {{ define_piece(\"init\", #{{ shape: [\"X\"] }}); remove_piece(\"Z\"); }} fn update() {{ names = piece_names(); }}"
    )
    };
    let mut player = TestPlayer::new(&script("a"), "");
    player.edit(&script("b"), "");
    player.edit(&script("c"), "");
    player.step(1);
    assert_eq!(player.get("names"), json!(["I", "O", "T", "S", "J", "L", "c", "init"]));
}

#[test]
fn a_stored_closure_keeps_its_old_code_and_sees_the_running_variables() {
    let script = |add| {
        format!(
            "let n = 0; let f = (); fn init() {{ let k = 1; f = || n += k * {add}; }} fn update() {{ f.call(); }}"
        )
    };
    let mut player = TestPlayer::new(&script(1), "");
    player.edit(&format!("let first = 5;\n{}", script(100)), "");
    player.edit(&format!("\n\n{}", script(1000)), "");
    player.step(3);
    assert_eq!(player.get("n"), 3);
}

#[test]
fn an_edit_that_does_not_load_leaves_the_old_version_running() {
    let good = "let n = 0; fn update() { n += 1; } fn draw() { clear_screen(\"sky\"); }";
    let mut player = TestPlayer::new(good, "palette: {sky: '#0000ff'}");
    for (frames, (main, yaml)) in (1..).zip([
        ("fn update( {", ""),
        (good, "peices:"),
        ("let n = 0; clear_screen(\"red\"); n = 1 / 0;", ""),
    ]) {
        player.edit(main, yaml);
        assert!(
            player.session.problem().is_some()
                && player.session.picture() != player.session.screen()
        );
        player.step(1);
        assert_eq!(
            (&player.session.variables()["n"], player.pixel(0, 0)),
            (&json!(frames), "#0000ff".into())
        );
    }
    player.edit(good, "palette: {sky: '#0000ff'}");
    assert_eq!(player.get("n"), 3);
}

#[test]
fn an_error_pauses_on_the_last_good_frame_and_an_edit_resumes_there() {
    let script = |fault| {
        format!(
        "let n = 0; let rolls = []; let count = (); let seen = 0; let is_held = false;
         fn init() {{ let calls = 0; count = || {{ calls += 1; calls }}; }}
         fn update() {{ n += 1; rolls.push(random(1, 99)); seen = count.call(); is_held = held(\"x\"); print(n); save(\"n\", n);
                        clear_screen(if n == 700 {{ \"red\" }} else {{ \"white\" }}); if n == 700 {{ {fault} }} }}"
    )
    };
    let [mut broken, mut sound] = ["oops();", ""].map(|fault| TestPlayer::new(&script(fault), ""));
    let x = Key::named("x").unwrap();
    broken.send(&[Event::Down(x)]);
    broken.step(750);
    assert!(broken.session.problem().unwrap().message.english().contains("oops"));
    assert_eq!(
        (&broken.session.variables()["n"], broken.pixel(0, 0)),
        (&json!(699), "#ffffff".into())
    );
    assert_eq!(broken.printed.take().len(), 700);
    broken.send(&[Event::Up(x)]);
    broken.edit(&script(""), "");
    broken.step(10);
    sound.step(709);
    assert_eq!(broken.session.variables(), sound.session.variables());
}

#[test]
fn a_cart_that_fails_at_boot_starts_on_the_next_good_edit() {
    for broken in ["let n = ;", "let n = 0; fn init() { n = 1; oops(); }"] {
        let mut player = TestPlayer::new(broken, "");
        player.step(3);
        player.edit("let n = 0; fn init() { n += 10; } fn update() { n += 1; }", "");
        player.step(1);
        assert_eq!(player.get("n"), 11);
    }
}

#[test]
fn a_file_that_is_empty_for_a_while_loses_no_variable() {
    let script = "let n = 0; fn update() { n += 1; }";
    let mut player = TestPlayer::new(script, "");
    player.step(5);
    player.edit("", "");
    player.step(5);
    player.edit(script, "");
    assert_eq!(player.get("n"), 5);
}

#[test]
fn a_restart_keeps_only_the_saves() {
    let mut player = TestPlayer::new(
        "let n = 0; let best = load(\"best\", 0); fn update() { n += 1; if pressed(\"x\") { save(\"best\", n); } }",
        "",
    );
    player.step(4);
    player.tap("x");
    player.session.frame(&Moment { restart: true, events: Vec::new() });
    assert_eq!([player.get("n"), player.get("best")], [1, 5]);
}

#[test]
fn steady_play_is_not_mistaken_for_growth() {
    let script = "let f = new_field(64, 256); let big = \"\"; fn update() { big = \"\"; big.pad(200000, 'x'); f.set(0, 0, `${frame()}`); save(\"k\", big + frame()); }";
    let mut player = TestPlayer::new(script, "");
    player.step(700);
    player.assert_fine();
}

#[test]
fn a_script_overrides_only_the_keys_of_a_piece_that_it_gave() {
    let script = r#"let seen = ();
        fn update() {
            if pressed("a") { define_piece("T", #{ data: #{ seen: true } }); define_piece("T", #{ copies: 3 }); }
            if pressed("b") { define_piece("T", #{ colour: "pink" }); }
            if pressed("c") { define_piece("T", #{ shape: ["XXXXX"] }); }
            let t = piece("T");
            seen = [t.color, t.size, t.copies, t.data];
        }"#;
    let mut player = TestPlayer::new(script, "");
    let mut after = |key, keys: &str| {
        player.tap(key);
        player.edit(script, &format!("pieces:\n  T: {{{keys}}}"));
        player.step(1);
        player.get("seen")
    };
    assert_eq!(after("a", "color: red, copies: 9"), json!(["red", 3, 3, { "seen": true }]));
    assert_eq!(after("x", "color: blue, shape: [XX]"), json!(["blue", 2, 3, { "seen": true }]));
    assert_eq!(after("b", "color: red, shape: [X]"), json!(["pink", 1, 3, { "seen": true }]));
    assert_eq!(after("c", "color: blue, shape: [XX]"), json!(["pink", 5, 1, {}]));
}

#[test]
fn a_piece_that_play_has_changed_goes_when_an_edit_or_the_script_takes_it_away() {
    let script = r#"let seen = ();
        fn init() { for name in ["U", "S"] { define_piece(name, #{ copies: 2 }); } remove_piece("S"); }
        fn update() { seen = ["U" in piece_names(), "S" in piece_names(), piece("S").color, piece("S").copies]; }"#;
    let mut player = TestPlayer::new(script, "pieces:\n  U: {shape: [X.X, XXX]}");
    player.edit(script, "pieces:\n  S: {color: pink}");
    player.step(1);
    assert_eq!(player.get("seen"), json!([false, false, "pink", 2]));
}

#[test]
fn a_game_that_stops_for_want_of_its_new_init_is_told_to_restart() {
    let yaml = "tilemaps: {maze: {legend: {}, rows: [..]}}";
    let game = |init: &str| {
        format!("let maze = (); fn init() {{ {init} }} fn draw() {{ draw_tilemap(maze, 0, 0); }}")
    };
    let advises_restart =
        |player: &TestPlayer| player.session.problem().unwrap().hint.english().contains("Restart");
    let mut player = TestPlayer::new("fn update() {}", yaml);
    player.edit(&game("maze = tilemap(\"maze\");"), yaml);
    player.step(1);
    assert!(advises_restart(&player));
    player.session.restart();
    player.step(1);
    player.assert_fine();

    let mut player = TestPlayer::new(&game(""), yaml);
    player.edit(&format!("{} // edited", game(" ")), yaml);
    player.step(1);
    assert!(!advises_restart(&player));
}
