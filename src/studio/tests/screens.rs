//! Every screen, at every size that the studio is made for.

use super::*;

#[test]
fn a_lesson_is_started_typed_in_and_saved() {
    let mut user = User::at_the_shelf();
    user.wait_until("the pictures", |user| user.model().shelf.is_idle());
    user.screenshot("shelf");
    user.click("1. Draw");
    user.press("enter");
    user.wait_to_read("Expected a coloured background");
    user.screenshot("lesson");
    user.type_text("// mine\n");
    user.press("ctrl+s");
    assert!(user.read("lesson-01-draw/main.rhai").contains("// mine\n"));
    for name in ["Checks", "Versions", "Share"] {
        user.click(name);
        user.screenshot(name);
    }
    user.press("escape f1");
    user.screenshot("help");
    user.press("escape f3");
    user.screenshot("player");
    assert_eq!(user.unnamed_controls(), [""; 0]);
}
