//! Long work shows its progress, can be stopped, and leaves the game as it was.

use super::*;
use crate::studio::model::Way;
use crate::studio::model::time::Command::OpenFailure;

const COUNTER: &str = "let n = 0;\nfn update() { n += 1; }\nfn draw() { pixel(n, 5, \"red\"); }\n";

/// It has taken its first pictures, or tried to.
fn in_mid_gif() -> (User, serde_json::Value) {
    let mut user = User::editing(&[("main.rhai", COUNTER)]);
    user.wait(480);
    let before = user.variable("n");
    user.run(Command::Share(Way::Gif));
    assert!(user.has("Making the GIF") && user.variable("n") != before);
    (user, before)
}

#[test]
fn a_gif_can_be_stopped_and_the_game_goes_on_from_where_it_was() {
    let (mut user, before) = in_mid_gif();
    assert!(user.has("Stop") && user.focused.as_deref() != Some("Stop"));
    assert!(user.studio.samples().is_none());
    user.screenshot("making-a-gif");
    user.studio.run(Command::CloseDialog);
    assert_eq!(user.variable("n"), before);
    user.wait(10);
    assert_eq!(user.variable("n"), before.as_i64().unwrap() + 10);
    assert!(!user.path("shared/cart.gif").exists() && !user.has("Stop"));
}

#[test]
fn an_edit_during_a_gif_reaches_the_present_and_not_the_past() {
    let (mut user, before) = in_mid_gif();
    let text = COUNTER.replace("n += 1", "n += 1000");
    user.studio.run(Command::SetText { file: "main.rhai".into(), text });
    user.studio.run(Command::Save);
    user.wait(1);
    assert_eq!(user.variable("n"), before.as_i64().unwrap() + 1000);
}

#[test]
fn watching_an_endless_check_go_wrong_shows_progress_and_can_be_stopped() {
    let tests = "fn test_for_ever() { loop { step(1); } }";
    let mut user = User::editing(&[("main.rhai", COUNTER), ("tests.rhai", tests)]);
    user.run(OpenFailure("test_for_ever".into()));
    user.wait_until("some frames", |user| {
        user.screen_text().contains("Frames so far: ") && !user.screen_text().contains("far: 0")
    });
    user.click("Stop");
    assert!(user.model().wait.is_none() && user.open().game.stepping().is_none());
    assert!(!user.open().game.playback.is_paused());
}

#[test]
fn a_long_file_is_checked_elsewhere_and_its_slip_can_be_mended() {
    let long = format!("{COUNTER}fn slip() {{ updat(); }}\n{}", "// A comment.\n".repeat(2000));
    let mut user = User::editing(&[("main.rhai", &long)]);
    user.wait_until("the offer", |user| user.has("Mend it"));
    user.click("Mend it");
    assert_eq!(user.read("cart/main.rhai"), long.replace("updat()", "update()"));
}

#[test]
fn a_pupil_watches_a_check_go_wrong_in_their_own_code() {
    let main = "fn twice(n) {\n    n + 2\n}\n";
    let tests =
        "fn shown(n) { `${n}` }\nfn test_twice() { let n = twice(4); assert(n == 8, shown(n)); }";
    let files = [("main.rhai", main), ("tests.rhai", tests), ("lesson.md", "# Twice")];
    let mut user = User::editing(&files);
    user.run(OpenFailure("test_twice".into()));
    user.wait_until("the steps", |user| user.open().game.stepping().is_some());
    assert_eq!(user.open().game.stepping().unwrap().step().line.to_string(), "main.rhai:2");
}

#[test]
fn stepping_back_through_a_check_goes_over_the_frame_that_it_played() {
    let tests = "fn test_counts() {\n    step(1);\n    assert_eq(n, 2);\n}";
    let mut user = User::editing(&[("main.rhai", COUNTER), ("tests.rhai", tests)]);
    user.run(OpenFailure("test_counts".into()));
    user.wait_until("the steps", |user| user.open().game.stepping().is_some());
    for (keys, line) in
        [("shift+f10", "tests.rhai:2"), ("ctrl+f10", "main.rhai:2"), ("f10", "main.rhai:3")]
    {
        user.wait(2);
        user.press(keys);
        assert_eq!(user.open().game.stepping().unwrap().step().line.to_string(), line);
    }
}
