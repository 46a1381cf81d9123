//! The scenes that the manual shows. With UPDATE_DOCS set, these tests write its pictures.

use super::*;
use crate::classroom::lessons;
use crate::gfx::image;
use std::path::{Path, PathBuf};

impl User {
    fn pose_for(&mut self, file: &str) {
        self.run(Command::DismissNotices);
        self.screenshot(file.trim_end_matches(".png"));
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(in_docs(file), image::png_bytes(&self.picture())).unwrap();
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
    user.answer("Ana");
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

/// With UPDATE_DOCS set, this films the README's GIF.
#[test]
fn a_new_piece_is_drawn_and_played_and_a_colour_is_dragged_in_one_game() {
    let mut user = User::editing_bundled("kistris");
    user.resize(1024, 560, 1.0);
    user.click("Pieces");
    user.press("enter left left left space right right right space space");
    user.film = std::env::var_os("UPDATE_DOCS").map(|_| Vec::new());
    let beat = if user.film.is_some() { 12 } else { 0 };
    user.click("New piece");
    user.answer("U");
    for cell in [(2, 3), (4, 3), (2, 2), (4, 2)] {
        user.wait(beat);
        user.paint("The piece's cells", 8, &[cell]);
    }
    for keys in ["space", "up", "up", "left", "left", "left", "space"] {
        user.wait(beat);
        user.press(keys);
    }
    user.wait(30);
    assert_eq!(user.variable("field")["rows"].to_string().matches('U').count(), 5);

    user.click("Colours");
    user.scroll(user.place("Piece O").center(), vec2(0.0, -1000.0));
    user.click("wall");
    let wall = |user: &User| user.session().screen().get(3, 1);
    let (first, score, rainbow) = (wall(&user), user.variable("score"), user.place("Rainbow"));
    let steps = 2 + 6 * beat;
    let along = |step| rainbow.lerp_inside(vec2(0.1 + 0.7 * step as f32 / steps as f32, 0.75));
    user.drag(&Vec::from_iter((0..steps).map(along)));
    user.wait(3 * beat);
    assert!(wall(&user) != first && user.variable("score") == score);
    if let Some(film) = &user.film {
        let file = std::fs::File::create(in_docs("live-edit.gif")).unwrap();
        let mut gif = image::Gif::new(file, 1024, 560).unwrap();
        film.iter().for_each(|picture| gif.add(picture).unwrap());
        gif.finish().unwrap();
    }
}

fn in_docs(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(file)
}
