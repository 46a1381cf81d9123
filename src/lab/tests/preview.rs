use crate::cart::{CartFiles, bundled, tests::files};
use crate::lab::preview::{Preview, Summary};
use crate::messages::lab::id;
use crate::platform::GAUGES;

/// The first verdict.
fn summary(cart: CartFiles) -> Summary {
    let mut preview = Preview::new(cart, GAUGES).unwrap();
    while preview.summary("").is_none() && preview.advance() {}
    preview.summary("").unwrap()
}

/// The standard seven, and a cell with this `data` and code.
fn with_hook(data: &str, code: &str) -> CartFiles {
    let main = format!(
        "let field = new_field(10, 20); let falling = (); let bag = new_bag(); let level = 1;
        define_piece(\"odd\", #{{ shape: [\"X\"], data: #{{ {data} }} }});\n{code}"
    );
    files(&[("main.rhai", &main), ("cart.yaml", "use: [piece_hooks]")])
}

#[test]
fn the_workshops_pieces_are_judged_with_their_hooks_and_the_same_each_time() {
    let [first, second] = [(); 2].map(|()| summary(bundled::cart("workshop").unwrap()));
    assert_eq!(first.sentences, second.sentences);
    assert!(
        first.failures.is_empty() && first.sentences.iter().any(|text| text.is(id::hooks_in_brief))
    );
}

#[test]
fn every_hook_that_plays_a_part_can_make_the_game_harder() {
    let garbage = "fn act() { for y in top_row()..20 { field.set(random(0, 9), y, \"X\"); } }";
    let grow = r#"define_piece("ring", #{ shape: ["XXX", "X.X", "XXX"], copies: 0 }); fn act() { change_into("ring"); }"#;
    let only_s = r#"fn act() { if level > 1 { bag = new_bag(["S"]); } }"#;
    let stubborn = r#"define_piece("T", #{ data: #{ on_turn: "act" } }); fn act() { end_game(); }"#;
    for (data, code) in [
        (r#"on_land: "act""#, garbage),
        (r#"on_spawn: "act""#, grow),
        (r#"on_fall: "act""#, grow),
        (r#"on_level: "act""#, only_s),
        ("", stubborn),
    ] {
        let Summary { sentences, failures, .. } = summary(with_hook(data, code));
        assert!(failures.is_empty() && sentences[0].is(id::harder), "{data}: {}", sentences[0]);
    }
}

#[test]
fn a_hook_that_fails_is_named_and_the_rest_is_judged() {
    for (code, never_ends) in [
        ("fn act() { field.get(99, 0); }", false),
        ("fn act() { loop {} }", true),
        ("fn act() { act(); }", false),
        ("fn act() { falling = 3; }", false),
        ("fn act() { field = new_field(3, 3); }", false),
        ("fn act() { bag = []; }", false),
        ("fn acts() {}", false),
    ] {
        let Summary { sentences, failures, .. } = summary(with_hook(r#"on_land: "act""#, code));
        let [(named, _)] = &failures[..] else { panic!("{code}: {} failures", failures.len()) };
        assert!(named.english().contains("`on_land` hook of odd, `act`"), "{named}");
        assert_eq!(named.is(id::hook_never_ends), never_ends, "{code}");
        assert!(sentences.len() > 1, "{code}");
    }
}

#[test]
fn a_set_that_cannot_be_judged_gets_the_reason() {
    let slow =
        with_hook(r#"on_land: "act""#, "fn act() { let n = 0; for i in 0..100000 { n += i; } }");
    assert!(summary(slow).sentences[0].is(id::too_much_work));
    let with_shape = |row: &str| {
        let yaml = format!("pieces: {{tall: {{shape: [{}]}}}}", [row; 8].join(", "));
        summary(files(&[("main.rhai", ""), ("cart.yaml", &yaml)])).sentences
    };
    assert!(with_shape("XXXXXXXX")[0].is(id::too_big_to_judge));
    // A bar that starts upright is the same piece as one that starts flat.
    let flat = files(&[("main.rhai", ""), ("cart.yaml", "pieces: {flat: {shape: [XXXXXXXX]}}")]);
    let length = |sentences: &[crate::messages::Text]| -> f64 {
        let words = sentences[1].english();
        words.split("about ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    assert!(length(&with_shape("X")) > length(&summary(flat).sentences) / 2.0);
}
