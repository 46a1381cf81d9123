//! Several people at one computer.

use super::downloads::{LESSON, add_line, lesson, made_by, open, work_on_the_lesson};
use super::nothing_lost::all_text_in;
use super::*;
use crate::cart::archive;
use crate::classroom::hand_in::{LABEL, Label};
use crate::messages::Language;
use crate::studio::model::{Files, ShelfCommand};

fn label_of(files: &Files) -> Label {
    let label = archive::unzip("", &files[0].1, 1 << 20, |name| name == LABEL).unwrap().remove(0);
    Label::read(&label.1.unwrap()).unwrap()
}

/// Ana has done some of lesson 1, and Ben has just sat down.
fn after_ana() -> User {
    let mut user = User::at_the_shelf();
    user.click("1. Draw");
    user.click("Start");
    user.answer("Ana López");
    add_line(&mut user, "by Ana");
    let mut user = user.killed_and_relaunched();
    user.wait_to_read("Is this you? Ana López");
    user.click("Someone new");
    user.answer("Ben");
    assert!(user.model().dialog.is_none());
    user
}

#[test]
fn someone_alone_at_home_is_never_asked() {
    let mut user = User::editing_bundled("snake");
    user.type_text("// mine\n");
    made_by(&mut user, ShelfCommand::DownloadAll);
    let user = user.killed_and_relaunched();
    assert!(user.model().dialog.is_none() && !user.screen_text().contains("No name yet"));
}

#[test]
fn the_second_pupil_has_a_shelf_of_his_own_and_hands_in_under_his_name() {
    let mut user = after_ana();
    user.wait_to_read("1. Draw Not begun yet");
    work_on_the_lesson(&mut user, "by Ben");
    assert!(!user.text("main.rhai").contains("by Ana"));
    let his = label_of(&made_by(&mut user, Command::AskHandIn));
    user.click("Ben");
    user.click("Ana López");
    user.press("enter");
    assert!(user.text("main.rhai").ends_with("// by Ana\n"));
    let hers = label_of(&made_by(&mut user, Command::AskHandIn));
    assert_eq!([&hers.people[0].name, &his.people[0].name], ["Ana López", "Ben"]);
    assert!(hers.people[0].id.is_some() && hers.people[0].id != his.people[0].id);
}

#[test]
fn nothing_opens_until_the_question_is_answered() {
    let mut user = after_ana().killed_and_relaunched();
    user.press("escape f3 f2");
    user.click_at(pos2(5.0, 300.0));
    user.click("Someone new");
    user.answer("ana lopez");
    user.wait_to_read("Ana López already works at this computer");
    user.click("Cancel");
    user.run(Destination::Play(lesson()));
    assert!(user.model().open.is_none() && user.has("Yes, that is me"));
    user.click("Ana López");
    assert!(user.text("main.rhai").ends_with("// by Ana\n"));
}

#[test]
fn a_computer_of_ones_own_asks_again_only_once_someone_else_has_used_it() {
    let mut user = User::at_the_shelf();
    user.give_name("Ana");
    let mut user = user.killed_and_relaunched();
    user.click("Only I use this computer: do not ask at the start");
    let mut user = user.killed_and_relaunched();
    assert!(user.model().dialog.is_none());
    user.click("Ana");
    user.click("Someone new");
    user.answer("Ben");
    assert!(user.killed_and_relaunched().has("Yes, that is me"));
}

#[test]
fn scores_and_settings_are_each_persons_own() {
    let counter = "let runs = load(\"runs\", 0) + 1; save(\"runs\", runs);";
    let files = [("main.rhai".into(), counter.into())].into();
    let game = Which::BuiltIn(crate::cart::CartFiles { name: "count".into(), files, lone: None });
    let mut user = after_ana();
    for runs in 1..=2 {
        user.run(Destination::Play(game.clone()));
        assert_eq!(user.variable("runs"), runs);
    }
    user.run(Command::Speak(Language::find("de").unwrap()));
    user.click("Ben");
    user.click("Ana López");
    assert!(user.has("Settings"));
    user.run(Destination::Play(game));
    assert_eq!(user.variable("runs"), 1);
}

#[test]
fn her_own_download_gives_her_her_own_shelf_whoever_is_working() {
    let mut user = after_ana();
    user.click("Ben");
    user.click("Ana López");
    let hers = made_by(&mut user, ShelfCommand::DownloadAll);
    let mut elsewhere = User::at_the_shelf();
    elsewhere.give_name("Cy");
    user.click("Ana López");
    user.click("Ben");
    for user in [&mut user, &mut elsewhere] {
        work_on_the_lesson(user, "by someone else");
        let theirs = user.project().address().unwrap().to_owned();
        open(user, &hers);
        user.wait_to_read("This is the shelf of Ana López");
        assert!(user.text("main.rhai").ends_with("// by Ana\n"));
        assert!(!all_text_in(theirs.into()).contains("by Ana"));
    }
}

#[test]
fn a_pair_hands_in_under_both_names_and_each_can_take_the_work_away() {
    let mut user = after_ana();
    work_on_the_lesson(&mut user, "together");
    user.click("Hand in");
    user.click("Work as a pair");
    user.click("Ana López");
    assert!(user.has("Ben & Ana") && user.text("main.rhai").ends_with("// together\n"));
    add_line(&mut user, "more");
    let file = made_by(&mut user, Command::AskHandIn);
    assert_eq!(file[0].0, format!("Ben & Ana López - {LESSON}.zip"));
    assert_eq!(label_of(&file).people.len(), 2);
    user.click("Ben & Ana");
    user.click("Ben");
    open(&mut user, &file);
    assert!(user.text("main.rhai").ends_with("// more\n") && user.open().guest().is_none());
    user.click("Ben");
    user.click("Ana López");
    open(&mut user, &file);
    user.click("Keep both carts");
    assert_eq!(user.model().workspace.carts().len(), 2);
    assert!(user.read(&format!("{LESSON}/main.rhai")).ends_with("// by Ana\n"));
}

#[test]
fn a_person_is_renamed_removed_restored_and_deleted_for_good() {
    let mut user = after_ana();
    work_on_the_lesson(&mut user, "by Ben");
    let id = user.model().owner().people[0].id.clone();
    user.click("Ben");
    user.click("Correct the name");
    user.answer("Ben Okafor");
    assert_eq!(user.model().owner().people[0].id, id);
    for is_for_good in [false, true] {
        user.click("Remove");
        user.click("Remove");
        user.click("Yes, that is me");
        user.click("Bin");
        assert!(all_text_in(user.path("")).contains("by Ben"));
        if is_for_good {
            user.click("Delete for good");
            user.click("Delete for good");
        } else {
            user.click("Restore");
            user.click("Ben Okafor");
            user.press("enter");
            assert!(user.text("main.rhai").ends_with("// by Ben\n"));
            user.click("Ben Okafor");
        }
    }
    let all = all_text_in(user.path(""));
    assert!(all.contains("by Ana") && !all.contains("by Ben") && !all.contains("Okafor"));
}

#[test]
fn removing_the_only_person_leaves_an_empty_shelf_and_a_way_back() {
    let mut user = User::pupil();
    work_on_the_lesson(&mut user, "by Ana");
    user.run(Destination::Removal);
    let mut user = user.killed_and_relaunched();
    assert!(user.model().workspace.carts().is_empty());
    user.click("Bin");
    user.click("Restore");
    user.click("Ana López");
    assert_eq!(user.model().workspace.carts().len(), 1);
}

#[test]
fn a_damaged_list_of_people_is_kept_and_a_newer_one_is_left_alone() {
    for (text, is_named) in [("{ \"shelves\": [oops", true), ("{ \"format\": 99 }", false)] {
        let user = User::at_the_shelf();
        user.write(".people.json", text);
        let mut user = user.killed_and_relaunched();
        user.give_name("Ana");
        assert_eq!(user.model().owner().has_a_name(), is_named);
        let stored = user.read(".people.json");
        assert!(stored.contains("oops") || stored == text);
    }
}

#[test]
fn a_starter_pack_with_no_name_does_not_make_a_class_one_person() {
    let pack = made_by(&mut User::editing(&[("main.rhai", "")]), ShelfCommand::DownloadAll);
    let [mut ana, mut ben] = ["Ana", "Ben"].map(|name| {
        let mut user = User::at_the_shelf();
        open(&mut user, &pack);
        user.give_name(name);
        user
    });
    ben.press("f3");
    add_line(&mut ben, "by Ben");
    open(&mut ana, &made_by(&mut ben, Command::Share(crate::studio::model::Way::Zip)));
    assert!(ana.has("Guest, by Ben") && ana.read("cart/main.rhai").is_empty());
}

#[test]
fn a_pairs_download_lets_either_partner_work_alone_at_another_computer() {
    let mut school = after_ana();
    school.click("Ben");
    school.click("Work as a pair");
    school.click("Ana López");
    work_on_the_lesson(&mut school, "together");
    let mut home = User::at_the_shelf();
    open(&mut home, &made_by(&mut school, ShelfCommand::DownloadAll));
    assert!(home.text("main.rhai").ends_with("// together\n"));
    home.click("Ben & Ana");
    home.click("Ana López");
    assert_eq!(home.model().owner().people, school.model().register.owner("").people);
}

#[test]
fn someone_who_was_removed_is_not_offered_for_having_been_in_a_pair() {
    let mut user = after_ana();
    for button in ["Ben", "Work as a pair", "Ana López", "Ben & Ana", "Ben", "Ben"] {
        user.click(button);
    }
    user.click("Remove");
    user.click("Remove");
    assert!(user.has("Ben & Ana López") && !user.has("Ben"), "{}", user.screen_text());
}
