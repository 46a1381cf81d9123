//! Stepping through a failed check, and asking the margin about it.

use super::*;

const GAME: &str = "let score = 0;
fn add(points) {
    score += points;
}
fn update() {
    score -= 1;
    if score > 1000 { score = 0; }
    for i in 0..frame() { i; }
}
";

fn watching(check: &str) -> User {
    let tests = format!("fn test_adds() {{\n{check}\n}}\n");
    let mut user = User::editing(&[("main.rhai", GAME), ("tests.rhai", &tests)]);
    user.press("f6 ctrl+7");
    user.wait_until("the check to fail", |user| {
        user.has("Watch it go wrong") && !user.open().checks.is_running()
    });
    user.wait(2);
    user.click("Watch it go wrong");
    user.wait_until("the steps", |user| user.has("Finish"));
    user.wait(2);
    user
}

#[test]
fn every_statement_of_a_check_and_its_calls_is_shown_and_the_margin_is_about_them() {
    let mut user = watching("step(2);\nadd(10);\nstep(1);\nassert_eq(score, 10);");
    let (before, trace) = (user.timeline(), user.open().game.stepping().unwrap().trace.clone());
    let steps = trace.steps.iter().filter(|step| step.line.line < 7);
    let steps = steps.map(|it| format!("{}{}:{}", ">".repeat(it.depth), it.function, it.line.line));
    assert_eq!(
        Vec::from_iter(steps).join(" "),
        ":1 test_adds:2 >update:6 >update:6 test_adds:3 >add:3 test_adds:4 >update:6 test_adds:5"
    );
    assert!(!trace.is_partial);
    user.ask_the_margin(3, "Go to when line 3 last ran");
    user.click("Into call");
    assert_eq!((user.stepped_line(), user.cursor().0), (3, "main.rhai"));
    assert!(user.screen_text().contains("Line 3 ran in this check."));
    user.ask_the_margin(6, "Go to when line 6 ran next");
    assert!(user.has("score = 8  score ← 7"), "{}", user.screen_text());
    user.ask_the_margin(7, "Go to when line 7 last ran");
    assert!(user.has("That line did not run in this check."));
    assert_eq!(user.timeline(), before);
}

#[test]
fn a_long_check_shows_its_own_calls_and_its_last_frames_and_says_so() {
    let mut user = watching("add(10);\nstep(250);\nassert_eq(score, 10);");
    assert!(user.screen_text().contains("only a part of it is shown"));
    user.ask_the_margin(2, "Go to when line 2 last ran");
    user.click("Into call");
    assert_eq!((user.stepped_line(), user.cursor().0), (3, "main.rhai"));
    user.ask_the_margin(6, "Go to when line 6 ran next");
    assert!(user.screen_text().contains("does not tell when"));
}
