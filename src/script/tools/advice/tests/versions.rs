//! What a running game knows: the last version that ran, and the frame that failed.

use super::{fixed, words};
use crate::cart::tests::files;
use crate::console::tests::TestPlayer;

const GAME: &str = "let level = 0;
fn speed(n) { [1, 2, 3][n] }
fn update() {
    if pressed(\"q\") { level = 2; }
    speed(level);
}";

#[test]
fn an_error_is_shown_at_the_change_that_brought_it() {
    let mut player = TestPlayer::new(GAME, "");
    player.step(2);
    player.edit(&GAME.replace("let level = 0", "let level = 7"), "");
    player.step(1);
    let problem = player.session.problem().unwrap();
    assert_eq!(problem.place.as_ref().unwrap().line, 1, "{problem}");
    assert!(words(problem).contains("in `speed`, at main.rhai:2"), "{problem}");
}

#[test]
fn an_error_that_only_the_players_own_game_meets_gets_its_values_and_a_tried_edit() {
    let game = "let marks = [1, 2]; let n = 0;\nfn update() {\n    if pressed(\"q\") { n += 1; }\n    for i in 0..=n { marks[i] += 1; }\n}";
    let mut player = TestPlayer::new(game, "");
    (0..2).for_each(|_| player.tap("q"));
    let fix = player.session.problem().unwrap().fix.clone().unwrap();
    assert_eq!(fixed(game, &fix), game.replace("..=", ".."));

    let mut player =
        TestPlayer::new(&game.replace("for i in 0..=n { marks[i] += 1; }", "marks[n] += 1;"), "");
    (0..2).for_each(|_| player.tap("q"));
    let problem = player.session.problem().unwrap();
    assert!(words(problem).contains("`marks` is the array [1, 3] and `n` is 2"), "{problem}");
}

#[test]
fn trying_edits_prints_and_saves_nothing_and_leaves_the_game_as_it_was() {
    let game = "let n = 0; print(\"once\");\nfn update() { n += 1; save(\"n\", n); if n == 3 { socre = n; } }\nlet score = 0;";
    let mut player = TestPlayer::new(game, "");
    player.step(3);
    assert!(words(player.session.problem().unwrap()).contains("`score`"));
    assert_eq!(*player.printed.borrow(), ["once"]);
    assert_eq!(player.session.variables()["n"], 2);
    assert_eq!(player.session.console_mut().unwrap().saved()["n"], 2);
}

#[test]
fn a_file_that_has_gone_since_the_last_version_is_named() {
    let (main, helper) =
        (("main.rhai", "fn update() { drift(); } fn draft() { }"), ("wind.rhai", "fn drift() { }"));
    let mut player = TestPlayer::empty();
    player.session.load(Ok(files(&[main, helper])));
    player.step(1);
    player.session.load(Ok(files(&[main])));
    player.step(1);
    assert!(words(player.session.problem().unwrap()).contains("wind.rhai has gone"));
}
