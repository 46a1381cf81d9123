//! The debugger on lines that never run, and on frames that fail.

use super::*;

#[test]
fn a_comment_or_a_heading_stands_for_the_next_line_that_runs() {
    let script = "let n = 0;\nfn update() {\n    // Count.\n\n    n += 1;\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.click("Line 6");
    assert!(user.has("Nothing runs on this line."));
    for line in 2..=5 {
        user.press("escape");
        user.click(&format!("Line {line}"));
        assert!(user.has("Pause when line 5 runs"), "{line}");
    }
}

#[test]
fn an_empty_endless_loop_is_traced_up_to_its_error() {
    let script = "let n = 0;\nfn update() { n = 1; while true { } }\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.press("f10");
    user.wait_for_rest();
    let problem = user.open().game.stepping().unwrap().trace.problem.as_ref().unwrap();
    assert!(crate::script::trace::is_endless(problem), "{problem}");
    user.click("Inspect");
    user.wait_to_read("these are the variables from before it");
    assert!(user.has("n = 0"));
}

#[test]
fn a_branch_that_shares_its_line_has_a_mark_and_questions_of_its_own() {
    let script = "let x = 0;\nlet hits = 0;\nfn update() {\n    if x > 1000 { hits += 1; }\n    if pressed(\"a\") { x = 2000; }\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.wait_to_read("Line 4 has just run, but not its part `hits += 1;`");
    let line = user.place("Line 4");
    assert!(user.extent_of(crate::studio::theme::USUAL.good, line).is_none());
    user.click("Line 4");
    assert!(user.has("About `hits += 1;`") && user.screen_text().contains("About `if x > 1000`"));
    user.screenshot("debug-branch");
    user.click("Pause when line 4 runs");
    user.wait(30);
    assert!(!user.open().game.playback.is_paused());
    user.press("f5 a");
    user.wait_for_rest();
    assert!(user.has("hits = 0  hits ← 1"), "{}", user.screen_text());
}

#[test]
fn a_pause_that_is_set_outlasts_a_save() {
    let script = "let n = 0;\nfn update() {\n    if pressed(\"a\") {\n        n += 1;\n    }\n}\n";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.click("Line 4");
    user.click("Pause when line 4 runs");
    user.rewrite("fn update", "\nfn update");
    user.wait_to_read("Do not pause at main.rhai:5");
    user.press("f5 a");
    user.wait_for_rest();
    assert_eq!(user.stepped_line(), 5);
}
