//! The course in the studio: a pupil's own game, in their own language.

use super::*;
use crate::classroom::lessons;
use crate::messages::Language;

fn open_lesson(user: &mut User, number: usize) {
    user.run(Destination::Play(Which::BuiltIn(lessons::all().remove(number - 1).files)));
}

#[test]
fn a_new_lesson_has_the_game_of_the_last_one_begun_and_speaks_the_users_language() {
    let mut user = User::pupil();
    open_lesson(&mut user, 1);
    let text = include_str!("../../../carts/lessons/01-draw/solutions/another.rhai").into();
    user.run(Command::SetText { file: "main.rhai".into(), text });
    user.press("ctrl+s f2");
    Language::find("de").unwrap().choose();
    open_lesson(&mut user, 3);
    user.wait_to_read("Dein eigenes Spiel ist mitgekommen:");
    let main = user.text("main.rhai");
    assert!(main.contains("Drop it!") && main.contains("// Schritt 2: "), "{main}");
    user.run(Command::ShowPage(3));
    user.wait_to_read("Der Block fällt von selbst");
    user.screenshot("lesson-in-german");
}

#[test]
fn a_long_starter_opens_at_its_first_work() {
    let mut user = User::pupil();
    open_lesson(&mut user, 8);
    user.type_text(" Mine.");
    assert!(user.text("main.rhai").contains("// Step 2: put one of each name in the bag. Mine.\n"));
}
