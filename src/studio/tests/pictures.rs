//! The scenes that the manual shows. With UPDATE_DOCS set, these tests write its pictures.

use super::*;
use crate::classroom::lessons;
use crate::gfx::image;
use std::path::Path;

impl User {
    fn pose_for(&mut self, file: &str) {
        self.run(Command::DismissNotices);
        self.screenshot(file.trim_end_matches(".png"));
        if std::env::var_os("UPDATE_DOCS").is_some() {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(file);
            std::fs::write(path, image::png_bytes(&self.picture())).unwrap();
        }
    }

    fn change(&mut self, old: &str, new: &str) {
        let text = self.text("main.rhai");
        let line =
            text.lines().position(|line| line.contains(old)).expect("it is not in main.rhai");
        self.run(Command::SetText { file: "main.rhai".into(), text: text.replacen(old, new, 1) });
        self.run(Command::GoTo(crate::messages::Place::new("main.rhai", &text, line + 1, 1)));
        self.press("ctrl+s");
    }
}

#[test]
fn a_mistake_in_a_game_then_a_lesson_then_the_shelf() {
    let mut user = User::editing_bundled("kistris");
    user.press("f5 enter left left left space right right right space space f5");
    user.change("screen_frames += 1", "screen_framse += 1");
    user.wait_to_read("did you mean `screen_frames`?");
    user.pose_for("studio.png");
    user.change("screen_framse", "screen_frames");

    user.run(Destination::Play(Which::BuiltIn(lessons::all().remove(0).files)));
    user.click("Step 3");
    user.change("clear_screen(\"black\")", "clear_screen(\"navy\")");
    user.wait_until("the checks", |user| {
        user.open().checks.passed() == 1 && !user.open().checks.is_running()
    });
    user.pose_for("lesson.png");

    user.press("f2");
    user.wait_to_read("1. Draw 1 of");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        user.wait_until("the pictures", |user| user.model().shelf.is_idle());
    }
    user.pose_for("shelf.png");
}
