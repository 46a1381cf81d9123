//! Work that goes from one computer to another and back.

use super::faulty::Disk;
use super::nothing_lost::all_text_in;
use super::*;
use crate::classroom::lessons;
use crate::studio::model::{ShelfCommand, Way};
use std::fs;
use std::rc::Rc;

const LESSON: &str = "lesson-01-draw";

fn work_on_the_lesson(user: &mut User, line: &str) {
    user.run(Destination::Play(Which::BuiltIn(lessons::all().remove(0).files)));
    let text = format!("{}// {line}\n", user.text("main.rhai"));
    user.run(Command::SetText { file: "main.rhai".into(), text });
    user.run(Command::Save);
}

/// Takes the one file that the command makes.
fn made_by(user: &mut User, command: impl Into<Command>) -> Signal {
    user.run(command);
    let file = fs::read_dir(user.path("shared")).unwrap().next().unwrap().unwrap().path();
    let made = (file.file_name().unwrap().to_string_lossy().into(), fs::read(&file).unwrap());
    fs::remove_file(file).unwrap();
    Signal::Files(vec![made])
}

fn again(signal: &Signal) -> Signal {
    let Signal::Files(files) = signal else { unreachable!() };
    Signal::Files(files.clone())
}

fn a_day_later(disks: [&Rc<Disk>; 2]) {
    disks.iter().for_each(|disk| disk.seconds.update(|seconds| seconds + 86_400));
}

#[track_caller]
fn assert_one_lesson_ending_in(user: &User, end: &str) {
    assert_eq!(user.model().workspace.carts().len(), 1);
    let text = user.read(&format!("{LESSON}/main.rhai"));
    assert!(text.ends_with(end), "{text}");
    assert_eq!(user.text("main.rhai"), text);
}

#[test]
fn school_home_and_school_again_ends_with_one_copy_and_the_newest() {
    for home_clock_is_right in [true, false] {
        let ((mut school, here), (mut home, there)) =
            (User::on_a_faulty_disk(), User::on_a_faulty_disk());
        there.seconds.update(|seconds| seconds - if home_clock_is_right { 0 } else { 9_000_000 });
        work_on_the_lesson(&mut school, "Monday");
        let monday = made_by(&mut school, ShelfCommand::DownloadAll);
        a_day_later([&here, &there]);
        home.signal(again(&monday));
        work_on_the_lesson(&mut home, "Tuesday");
        home.signal(again(&monday));
        assert_one_lesson_ending_in(&home, "// Monday\n// Tuesday\n");
        let tuesday = made_by(&mut home, ShelfCommand::DownloadAll);
        a_day_later([&here, &there]);
        school.signal(again(&tuesday));
        school.wait_to_read("The file had newer work");
        school.signal(tuesday);
        school.signal(monday);
        assert_one_lesson_ending_in(&school, "// Monday\n// Tuesday\n");
    }
}

#[test]
fn of_two_starts_the_newer_wins_and_the_other_is_under_versions() {
    let pupil = Command::Many(vec![Command::HandIn, Command::Answer("Ana".into())]);
    for way in [ShelfCommand::DownloadAll.into(), pupil] {
        let ((mut school, here), (mut home, there)) =
            (User::on_a_faulty_disk(), User::on_a_faulty_disk());
        work_on_the_lesson(&mut school, "at school");
        school.type_text("// never saved\n");
        a_day_later([&here, &there]);
        work_on_the_lesson(&mut home, "at home");
        school.signal(made_by(&mut home, way));
        assert_one_lesson_ending_in(&school, "// at home\n");
        let kept = all_text_in(school.path(&format!("{LESSON}/.minobox")));
        assert!(kept.contains("// at school") && kept.contains("// never saved"));
    }
}

#[test]
fn a_lesson_that_was_only_opened_never_beats_one_that_was_worked_on() {
    let ((mut school, here), (mut home, there)) =
        (User::on_a_faulty_disk(), User::on_a_faulty_disk());
    work_on_the_lesson(&mut school, "work");
    a_day_later([&here, &there]);
    home.run(Destination::Play(Which::BuiltIn(lessons::all().remove(0).files)));
    school.signal(made_by(&mut home, ShelfCommand::DownloadAll));
    home.signal(made_by(&mut school, ShelfCommand::DownloadAll));
    assert_one_lesson_ending_in(&school, "// work\n");
    assert_one_lesson_ending_in(&home, "// work\n");
}

#[test]
fn a_teachers_lesson_opened_again_is_the_pupils_own_work() {
    let mut teacher = super::lessons::in_a_teachers_lesson();
    let picture = made_by(&mut teacher, Command::Share(Way::Cartridge));
    teacher.run(Command::Share(Way::Cartridge));
    let mut pupil = User::at_the_shelf();
    pupil.signal(again(&picture));
    pupil.type_text("// mine\n");
    pupil.press("ctrl+s");
    pupil.signal(picture);
    pupil.signal(Signal::Dropped(teacher.path("shared/cart.png").to_string_lossy().into()));
    assert_eq!(pupil.model().workspace.carts().len(), 1);
    assert!(pupil.text("main.rhai").starts_with("// mine"));
}

#[test]
fn a_classmates_cartridge_does_not_replace_a_lesson_that_was_worked_on() {
    let (mut friend, mut pupil) = (User::at_the_shelf(), User::at_the_shelf());
    work_on_the_lesson(&mut friend, "a friend's");
    work_on_the_lesson(&mut pupil, "mine");
    pupil.signal(made_by(&mut friend, Command::Share(Way::Cartridge)));
    pupil.wait_to_read("Your own work on lesson-01-draw stays");
    assert_one_lesson_ending_in(&pupil, "// mine\n");
    assert!(all_text_in(pupil.path(LESSON)).contains("// a friend's"));
}

#[test]
fn one_carts_download_holds_its_scores_and_its_drafts_and_opens_once() {
    let script = "let runs = load(\"runs\", 0) + 1; save(\"runs\", runs);";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.type_text("// draft\n");
    user.press("f2");
    user.click("Download");
    let mut other = User::at_the_shelf();
    let download = || Signal::Dropped(user.path("shared/cart.zip").to_string_lossy().into());
    other.signal(download());
    assert_eq!(other.variable("runs"), 2);
    other.signal(download());
    other.press("f3");
    assert!(other.text("main.rhai").starts_with("// draft"));
    assert_eq!(other.model().workspace.carts().len(), 1);
}

#[test]
fn a_file_with_no_cart_in_it_says_so_and_leaves_the_game_running() {
    let mut user = User::editing(&[("main.rhai", "let a = 1;")]);
    user.signal(Signal::Files(vec![("essay.docx".into(), b"words".into())]));
    user.wait_to_read("there is no cart in `essay.docx`");
    assert_eq!(user.variable("a"), 1);
}
