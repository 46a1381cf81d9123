//! One pupil's work goes from one computer to another and back.

use super::faulty::Disk;
use super::nothing_lost::all_text_in;
use super::*;
use crate::classroom::lessons;
use crate::studio::model::{Dialog, Files, ShelfCommand};
use std::fs;
use std::rc::Rc;

pub const LESSON: &str = "lesson-01-draw";
const SCORER: &str = "let best = load(\"best\", 0);\n";

pub fn lesson() -> Which {
    Which::BuiltIn(lessons::all().remove(0).files)
}

pub fn add_line(user: &mut User, line: &str) {
    let text = format!("{}// {line}\n", user.text("main.rhai"));
    user.run(Command::SetText { file: "main.rhai".into(), text });
    user.run(Command::Save);
}

pub fn work_on_the_lesson(user: &mut User, line: &str) {
    user.run(Destination::Play(lesson()));
    add_line(user, line);
}

/// Takes the one file that the command makes.
pub fn made_by(user: &mut User, command: impl Into<Command>) -> Files {
    user.run(command);
    if let Some(Dialog::HandIn(shown)) = &user.model().dialog {
        user.run(Command::HandIn(shown.clone()));
    }
    let file = fs::read_dir(user.path("shared")).unwrap().next().unwrap().unwrap().path();
    let made = (file.file_name().unwrap().to_string_lossy().into(), fs::read(&file).unwrap());
    fs::remove_file(file).unwrap();
    vec![made]
}

pub fn open(user: &mut User, files: &Files) {
    user.signal(Signal::Files(files.clone()));
}

fn carry(from: &mut User, to: &mut User) {
    open(to, &made_by(from, ShelfCommand::DownloadAll));
}

/// Ana is known at school. The clock at home is months behind.
fn school_and_home() -> (User, User, Rc<Disk>) {
    let ((mut school, here), (home, there)) = (User::on_a_faulty_disk(), User::on_a_faulty_disk());
    there.seconds.update(|seconds| seconds - 9_000_000);
    school.give_name("Ana López");
    (school, home, here)
}

fn carts(user: &User) -> usize {
    user.model().workspace.carts().len()
}

#[track_caller]
fn assert_one_lesson_ending_in(user: &mut User, end: &str) {
    assert!(user.model().dialog.is_none(), "{}", user.screen_text());
    assert_eq!(carts(user), 1);
    user.run(Destination::Play(lesson()));
    assert!(user.text("main.rhai").ends_with(end), "{}", user.text("main.rhai"));
}

fn new_game(user: &mut User, title: &str, script: &str) {
    user.run(Command::Many(vec![ShelfCommand::AskNew.into(), Command::Answer(title.into())]));
    user.run(Command::SetText { file: "main.rhai".into(), text: script.into() });
    user.run(Command::Save);
}

fn edit(user: &mut User, folder: &str) {
    user.run(Destination::Edit(Which::Stored(user.path(folder).to_string_lossy().into())));
}

#[test]
fn school_home_and_school_again_ends_with_one_copy_and_the_newest() {
    let (mut school, mut home, _) = school_and_home();
    work_on_the_lesson(&mut school, "Monday");
    let monday = made_by(&mut school, ShelfCommand::DownloadAll);
    assert_eq!(monday[0].0, "Ana López - 2027-01-15 - minobox-carts.zip");
    open(&mut home, &monday);
    assert_eq!(home.model().owner().people, school.model().owner().people);
    work_on_the_lesson(&mut home, "Tuesday");
    open(&mut home, &monday);
    home.wait_to_read("Your work here goes on from what is in that file");
    assert_one_lesson_ending_in(&mut home, "// Monday\n// Tuesday\n");
    let tuesday = made_by(&mut home, ShelfCommand::DownloadAll);
    open(&mut school, &tuesday);
    school.wait_to_read("The file had your later work on a cart");
    open(&mut school, &tuesday);
    open(&mut school, &monday);
    assert_one_lesson_ending_in(&mut school, "// Monday\n// Tuesday\n");
}

#[test]
fn a_game_of_ones_own_is_updated_by_every_kind_of_file_and_after_a_rename() {
    for way in 0..3 {
        let (mut school, mut home, _) = school_and_home();
        new_game(&mut school, "Space", "// Monday\n");
        carry(&mut school, &mut home);
        let address = home.model().workspace.carts().remove(0);
        home.run(Destination::Shelf);
        home.run(Command::Many(vec![
            ShelfCommand::AskRename(address).into(),
            Command::Answer("Stars".into()),
        ]));
        edit(&mut home, "Stars");
        add_line(&mut home, "Tuesday");
        let download = ShelfCommand::Download(home.model().workspace.carts().remove(0));
        let ways = [ShelfCommand::DownloadAll.into(), download.into(), Command::AskHandIn];
        open(&mut school, &made_by(&mut home, ways[way].clone()));
        assert_eq!(carts(&school), 1);
        assert_eq!(school.read("Space/main.rhai"), "// Monday\n// Tuesday\n");
        school.press("f2");
        assert!(school.has("Stars"));
    }
}

#[test]
fn work_in_another_editor_counts_as_a_change() {
    let (mut school, mut home, _) = school_and_home();
    new_game(&mut school, "Space", "// Monday\n");
    carry(&mut school, &mut home);
    school.press("f2");
    school.write("Space/main.rhai", "// in Notepad\n");
    edit(&mut home, "Space");
    add_line(&mut home, "Tuesday");
    carry(&mut home, &mut school);
    school.wait_to_read("Space was changed in two places");
    assert_eq!(school.read("Space/main.rhai"), "// in Notepad\n");
}

#[test]
fn when_both_sides_have_changed_both_are_kept_and_the_pupil_is_asked() {
    for (answer, kept, other) in [
        ("This computer's (-)", "at school", "at home"),
        ("The file's (+)", "at home", "at school"),
    ] {
        let (mut school, mut home, _) = school_and_home();
        work_on_the_lesson(&mut school, "Monday");
        carry(&mut school, &mut home);
        work_on_the_lesson(&mut home, "at home");
        work_on_the_lesson(&mut school, "at school");
        carry(&mut home, &mut school);
        school.wait_to_read("- // at school + // at home");
        school.screenshot("diverged");
        assert_eq!(carts(&school), 2);
        school.click(answer);
        assert_one_lesson_ending_in(&mut school, &format!("// Monday\n// {kept}\n"));
        assert!(all_text_in(school.path(&format!("{LESSON}/.minobox"))).contains(other));
        carry(&mut school, &mut home);
        assert_one_lesson_ending_in(&mut home, &format!("// Monday\n// {kept}\n"));
    }
}

#[test]
fn two_carts_that_are_both_kept_each_go_on_by_themselves() {
    let (mut school, mut home, _) = school_and_home();
    new_game(&mut school, "Space", SCORER);
    carry(&mut school, &mut home);
    for (user, line) in [(&mut home, "at home"), (&mut school, "at school")] {
        edit(user, "Space");
        add_line(user, line);
    }
    carry(&mut home, &mut school);
    school.press("escape");
    add_line(&mut home, "more at home");
    carry(&mut home, &mut school);
    assert!(school.model().dialog.is_none());
    assert!(school.read("Space/main.rhai").ends_with("// at school\n"));
    assert!(school.read("Space-2/main.rhai").ends_with("// at home\n// more at home\n"));
    let workspace = &school.model().workspace;
    let saves: Vec<_> = workspace.carts().iter().map(|it| workspace.save_file_of(it)).collect();
    assert!(saves.len() == 2 && saves[0] != saves[1]);
}

#[test]
fn a_lesson_that_was_only_opened_never_beats_one_that_was_worked_on() {
    let (mut school, mut home, _) = school_and_home();
    carry(&mut school, &mut home);
    work_on_the_lesson(&mut school, "work");
    home.run(Destination::Play(lesson()));
    carry(&mut home, &mut school);
    carry(&mut school, &mut home);
    assert_one_lesson_ending_in(&mut school, "// work\n");
    assert_one_lesson_ending_in(&mut home, "// work\n");
}

#[test]
fn two_copies_of_a_lesson_arrive_as_two() {
    let (mut school, mut home, _) = school_and_home();
    work_on_the_lesson(&mut school, "first");
    let twin = school.path(&format!("{LESSON}-2"));
    fs::create_dir_all(twin.join(".minobox")).unwrap();
    for file in ["main.rhai", "cart.yaml", "lesson.md", ".minobox/copy"] {
        fs::copy(school.path(LESSON).join(file), twin.join(file)).unwrap();
    }
    work_on_the_lesson(&mut school, "more");
    for _ in 0..2 {
        carry(&mut school, &mut home);
        assert!(carts(&home) == 2 && home.model().dialog.is_none());
        assert!(home.read(&format!("{LESSON}/main.rhai")).ends_with("// more\n"));
        assert!(home.read(&format!("{LESSON}-2/main.rhai")).ends_with("// first\n"));
    }
}

#[test]
fn carry_on_offers_the_cart_last_worked_on_with_its_own_date() {
    let (mut school, mut home, clock) = school_and_home();
    for title in ["b", "c", "a"] {
        new_game(&mut school, title, "");
    }
    carry(&mut school, &mut home);
    edit(&mut home, "b");
    add_line(&mut home, "at home, where the clock is behind");
    clock.seconds.update(|seconds| seconds + 3 * 3600);
    carry(&mut home, &mut school);
    school.wait_to_read("Carry on b 104 days ago");
    school.wait_to_read("a 3 hours ago");
}

#[test]
fn the_saved_data_of_later_work_wins_and_the_other_can_be_brought_back() {
    let (mut school, mut home, _) = school_and_home();
    new_game(&mut school, "Space", "save(\"best\", 100);");
    school.press("ctrl+r f2");
    carry(&mut school, &mut home);
    edit(&mut home, "Space");
    home.run(Command::SetText { file: "main.rhai".into(), text: "save(\"best\", 900);".into() });
    home.press("ctrl+s ctrl+r");
    home.run(Command::SetText { file: "main.rhai".into(), text: SCORER.into() });
    home.press("ctrl+s f2");
    carry(&mut home, &mut school);
    assert_eq!(school.variable("best"), 900);
    school.wait_to_read("click Other scores");
    school.press("f2");
    school.click("Other scores");
    school.wait_to_read("+   best: 100");
    school.screenshot("other-scores");
    school.click("Bring back");
    school.press("enter");
    assert_eq!(school.variable("best"), 100);
}

#[test]
fn someone_with_no_name_takes_their_work_to_a_new_computer_unasked() {
    let script = "let runs = load(\"runs\", 0) + 1; save(\"runs\", runs);";
    let (mut old, mut new) = (User::editing(&[("main.rhai", script)]), User::at_the_shelf());
    old.type_text("// draft\n");
    old.press("f2");
    carry(&mut old, &mut new);
    assert_eq!(new.variable("runs"), 2);
    new.press("f3");
    assert!(new.text("main.rhai").starts_with("// draft"));
    add_line(&mut new, "later");
    carry(&mut new, &mut old);
    assert!(carts(&old) == 1 && old.read("cart/main.rhai").ends_with("// later\n"));
    assert!(old.killed_and_relaunched().model().dialog.is_none());
}

#[test]
fn a_pupil_who_gave_her_name_on_both_computers_is_asked_once() {
    let (mut school, mut home, _) = school_and_home();
    home.give_name("ana lopez");
    new_game(&mut home, "Space", "");
    work_on_the_lesson(&mut school, "Monday");
    carry(&mut school, &mut home);
    home.wait_to_read("Is it the same person?");
    home.screenshot("same-person");
    home.click("The same person: one shelf");
    assert_eq!(carts(&home), 2);
    carry(&mut home, &mut school);
    assert!(carts(&school) == 2 && school.model().dialog.is_none());
    assert_eq!(school.model().register.present().count(), 1);
}

#[test]
fn a_file_with_no_cart_in_it_says_so_and_leaves_the_game_running() {
    let mut user = User::editing(&[("main.rhai", "let a = 1;")]);
    user.signal(Signal::Files(vec![("essay.docx".into(), b"words".into())]));
    user.wait_to_read("there is no cart in `essay.docx`");
    assert_eq!(user.variable("a"), 1);
}
