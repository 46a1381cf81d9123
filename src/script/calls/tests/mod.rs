//! The calls, used from scripts.

mod drawing;
mod input;
mod pieces;
mod reference;
mod tilemaps;

use crate::cart::Cart;
use crate::cart::tests::files;
use crate::classroom::TestRunner;
use crate::console::tests::{TestPlayer, quiet_setup};
use crate::messages::Problem;

/// Runs `body` as a test of a cart that does nothing.
fn as_a_test(body: &str, yaml: &str) -> Result<(), Problem> {
    let tests = format!("fn test_it() {{\n{body}\n}}");
    let cart =
        Cart::load(files(&[("main.rhai", ""), ("cart.yaml", yaml), ("tests.rhai", &tests)]))?;
    TestRunner::for_cart(cart, &quiet_setup())?.results().next().unwrap().1
}

#[track_caller]
fn assert_passes(body: &str, yaml: &str) {
    as_a_test(body, yaml).unwrap_or_else(|problem| panic!("{problem}"));
}

#[track_caller]
fn assert_explained(yaml: &str, cases: &[(&str, &str)]) {
    for (body, words) in cases {
        let problem = as_a_test(body, yaml).expect_err(body);
        let said = format!("{} / {}", problem.message, problem.hint);
        assert!(said.contains(words), "{body}\nsaid: {said}");
    }
}

/// The top left of the screen: the first letter of each pixel's colour, and a dot for black.
#[track_caller]
fn corner(player: &TestPlayer, width: i64, height: i64) -> String {
    player.assert_fine();
    let (screen, palette) = (player.session.screen(), crate::gfx::Palette::default());
    let letter = |x, y| match palette.iter().find(|(_, color)| screen.get(x, y) == Some(*color)) {
        Some(("black", _)) => ".",
        Some((name, _)) => &name[..1],
        None => "?",
    };
    let rows: Vec<String> =
        (0..height).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect();
    rows.join(" ")
}

#[test]
fn every_call_has_help_and_no_help_is_left_over() {
    let source = include_str!("../../../../assets/languages/en/calls.ftl");
    let mut worded: Vec<_> =
        source.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    let mut declared: Vec<_> = super::all().map(|call| call.help_id).collect();
    worded.sort_unstable();
    declared.sort_unstable();
    assert_eq!(worded, declared);
}

#[test]
fn a_failed_comparison_names_the_difference_that_would_not_show() {
    let fields = "let a = field_from([\"..\", \".r\"], #{ r: \"red\" }); let b = field_from([\"..\", \".r\"], #{ r: \"rose\" });";
    let long = "let a = []; a.pad(200, 0); let b = a; let s = \"\"; s.pad(500, 'x');";
    assert_explained(
        "",
        &[
            (
                &format!("{fields} assert_eq(a, b);"),
                "`.get(1, 1)`: expected \"rose\", but got \"red\"",
            ),
            (
                &format!("{fields} assert_eq([#{{ well: a }}], [#{{ well: b }}]);"),
                "`[0].well.get(1, 1)`",
            ),
            (&format!("{long} b[150] = 7; assert_eq(a, b);"), "`[150]`: expected 7, but got 0"),
            (&format!("{long} b.pop(); assert_eq(a, b);"), "`.len()`: expected 199, but got 200"),
            (&format!("{long} assert_eq(s + \"a\", s + \"b\");"), "`[500]`"),
            ("assert_eq([1, 2], [1, 3]);", "expected [1,3], but got [1,2]"),
        ],
    );
}

#[test]
fn clamp_and_lerp_keep_whole_numbers_and_ends_exact() {
    assert_passes(
        r#"assert_eq([clamp(-3, 0, 9), clamp(4, 0, 9), 12.clamp(0, 9)], [0, 4, 9]);
           assert_eq([type_of(clamp(4, 0, 9)), type_of(clamp(4, 0, 9.5))], ["i64", "f64"]);
           assert_eq(clamp(9007199254740993, 0, 9007199254740995), 9007199254740993);
           assert_eq([lerp(0.7, 0.1, 0), lerp(0.7, 0.1, 1), lerp(0, 10, 1.5)], [0.7, 0.1, 15.0]);
           assert_eq([sign(-7), sign(0), sign(0.5)], [-1, 0, 1]);"#,
        "",
    );
    assert_explained(
        "",
        &[
            ("clamp(1, 9, 0);", "bigger one first"),
            ("clamp(0.0 / 0.0, 0, 1);", "NaN"),
            ("lerp(\"a\", 0, 1);", "a number for `from`"),
        ],
    );
}

#[test]
fn pitch_and_speed_sound_like_the_tune_written_that_way() {
    let heard = |main: &str, yaml: &str| {
        let mut player = TestPlayer::new(main, yaml);
        let frame = |_| {
            player.step(1);
            player.assert_fine();
            *player.session.samples()
        };
        (0..40).map(frame).collect::<Vec<_>>()
    };
    let sound = |options: &str, notes: &str| {
        heard(&format!("play(\"s\"{options});"), &format!("sounds: {{s: {notes}}}"))
    };
    assert!(sound(", #{ pitch: 14 }", "C4 G4") == sound("", "D5 A5"));
    assert!(sound(", #{ pitch: 96 }", "C4") == sound("", "B8"));
    assert!(sound(", #{ pitch: -96 }", "C4") == sound("", "C0"));
    assert!(sound("", "C4") != sound("", "C0"));

    let hurry = "music(\"m\"); fn update() { if frame() == 4 { music(\"m\", #{ speed: 2 }); } else if frame() == 5 { music(\"m\"); } }";
    let hurried = heard(hurry, "music: {m: {step: 2, loop: false, saw: C4 D4 E4 F4}}");
    assert!(
        hurried
            == heard("music(\"m\");", "music: {m: {step: 1, loop: false, saw: C4 C4 D4 D4 E4 F4}}")
    );
    assert_explained(
        "music: {m: C4}",
        &[
            ("music(\"m\", #{ speed: 0 });", "from 0.05 to 20"),
            ("music(\"m\", #{ sped: 2 });", "did you mean `speed`"),
        ],
    );
}
