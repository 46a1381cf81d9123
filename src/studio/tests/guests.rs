//! Other people's carts.

use super::downloads::{LESSON, add_line, lesson, made_by, open, work_on_the_lesson};
use super::nothing_lost::all_text_in;
use super::*;
use crate::studio::model::{ShelfCommand, Way};

fn at_work(name: &str) -> User {
    let mut user = User::at_the_shelf();
    user.give_name(name);
    work_on_the_lesson(&mut user, &format!("by {name}"));
    user
}

#[test]
fn a_classmates_lesson_opens_as_theirs_in_every_kind_of_file() {
    let (mut ana, mut ben) = (at_work("Ana"), at_work("Ben"));
    let ways = [Command::AskHandIn, Command::Share(Way::Zip), Command::Share(Way::Cartridge)];
    for (way, label) in ways.into_iter().zip(["Guest, by Ben", "Guest, by Ben", "Guest"]) {
        open(&mut ana, &made_by(&mut ben, way));
        assert!(ana.text("main.rhai").ends_with("// by Ben\n") && ana.has(label));
        assert!(!ana.has("Hand in") && !ana.has("This is my work") && !ana.has("Save"));
        assert!(!ana.screen_text().contains("Change something"));
        ana.type_text("x");
        ana.press("ctrl+s");
        ana.screenshot("guest");
        assert!(!ana.project().is_edited());
        ana.run(Destination::Play(lesson()));
        assert!(ana.text("main.rhai").ends_with("// by Ana\n"));
        assert!(!all_text_in(ana.path("")).contains("by Ben"));
    }
}

#[test]
fn a_teacher_opens_two_pupils_work_in_turn_or_together() {
    let mut teacher = User::at_the_shelf();
    let files = ["Ana", "Ben"].map(|name| made_by(&mut at_work(name), Command::AskHandIn));
    for (file, name) in files.iter().zip(["Ana", "Ben"]) {
        open(&mut teacher, file);
        teacher.wait_to_read(&format!("This is the work of {name}"));
        assert!(teacher.text("main.rhai").ends_with(&format!("// by {name}\n")));
    }
    let mut teacher = teacher.killed_and_relaunched();
    open(&mut teacher, &files.concat());
    teacher.wait_to_read("2 carts are on the shelf as guests");
    teacher.screenshot("guests");
    let cards = teacher.model().shelf.cards.iter().map(|card| card.title.clone());
    teacher.double_click(&cards.into_iter().find(|title| title.ends_with("by Ana")).unwrap());
    assert!(teacher.text("main.rhai").ends_with("// by Ana\n"));
    assert!(teacher.model().workspace.carts().is_empty());
}

#[test]
fn a_kept_copy_credits_its_maker_and_is_not_the_pupils_lesson() {
    let (mut ana, mut ben) = (at_work("Ana"), at_work("Ben"));
    open(&mut ana, &made_by(&mut ben, Command::AskHandIn));
    ana.type_text("x");
    ana.wait_to_read("click Make my own copy");
    ana.click("Make my own copy");
    add_line(&mut ana, "changed");
    assert!(ana.read(&format!("{LESSON} (Ben)/cart.yaml")).contains("author: Ben"));
    assert!(ana.session().problem().is_none());
    ana.press("f2");
    ana.wait_to_read(", by Ben");
    ana.run(Destination::Play(lesson()));
    assert!(ana.text("main.rhai").ends_with("// by Ana\n"));
}

#[test]
fn a_guest_neither_reads_nor_writes_the_users_saved_data() {
    let script = "let runs = load(\"runs\", 0) + 1; save(\"runs\", runs);";
    let files = [("main.rhai", script), ("cart.yaml", "id: same")];
    let (mut ana, mut ben) = (User::editing(&files), User::editing(&files));
    ben.give_name("Ben");
    ana.give_name("Ana");
    ana.press("f2");
    let before = ana.model().workspace.saves();
    open(&mut ana, &made_by(&mut ben, Command::Share(Way::Zip)));
    assert_eq!(ana.variable("runs"), 1);
    ana.screenshot("guest-playing");
    ana.click("Make my own copy");
    ana.press("f2");
    assert!(ana.model().workspace.saves().contains(&before[0]));
    assert_eq!(ana.model().workspace.saves().len(), 2);
}

#[test]
fn a_pupil_with_only_her_hand_in_file_can_say_that_it_is_hers() {
    let (mut school, mut home) = (at_work("Ana"), User::at_the_shelf());
    open(&mut home, &made_by(&mut school, Command::AskHandIn));
    home.click("This is my work");
    assert_eq!(home.model().owner().people, school.model().owner().people);
    add_line(&mut home, "at home");
    open(&mut school, &made_by(&mut home, ShelfCommand::DownloadAll));
    assert!(school.text("main.rhai").ends_with("// by Ana\n// at home\n"));
}

#[test]
fn a_teachers_lesson_opened_again_is_the_pupils_own_work() {
    let mut teacher = super::lessons::in_a_teachers_lesson();
    let picture = made_by(&mut teacher, Command::Share(Way::Cartridge));
    teacher.run(Command::Share(Way::Cartridge));
    let mut pupil = User::at_the_shelf();
    open(&mut pupil, &picture);
    pupil.click("Make my own copy");
    pupil.answer("Ana");
    pupil.type_text("// mine\n");
    pupil.press("ctrl+s");
    open(&mut pupil, &picture);
    pupil.signal(Signal::Dropped(teacher.path("shared/cart.png").to_string_lossy().into()));
    assert_eq!(pupil.model().workspace.carts().len(), 1);
    assert!(pupil.text("main.rhai").starts_with("// mine"));
}

#[test]
fn a_folder_on_someone_elses_shelf_is_a_guest() {
    let mut user = at_work("Ana");
    user.run(Command::Many(vec![
        PeopleCommand::AskNewPerson.into(),
        Command::Answer("Ben".into()),
    ]));
    let hers = user.path(LESSON).to_string_lossy().into_owned();
    for destination in [Destination::Address(hers.clone()), Destination::Edit(Which::Stored(hers))]
    {
        user.run(destination);
        user.type_text("x");
        assert!(user.has("Guest, by Ana") && !user.project().is_edited());
    }
}
