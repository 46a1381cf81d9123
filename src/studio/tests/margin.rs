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
    let problem = user.open().game.stepping().unwrap().trace.problem.as_ref().unwrap();
    assert!(problem.is(crate::messages::engine::id::out_of_work), "{problem}");
    user.click("Inspect");
    user.wait_to_read("these are the variables from before it");
    assert!(user.has("n = 0"));
}
