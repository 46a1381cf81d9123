//! Each version of each format that the studio stores or sends still opens whole.

use super::*;
use crate::classroom::hand_in::Person;
use std::fs;
use std::path::{Path, PathBuf};

const FIRST: &str = "let a = 1;\n";

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// With a cart that has that `.minobox` folder, and those samples under those names.
fn launched_with(kept: &str, others: &[(&str, &str)]) -> User {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("cart/.minobox");
    fs::create_dir_all(&folder).unwrap();
    fs::write(home.path().join("cart/main.rhai"), FIRST).unwrap();
    for file in fs::read_dir(sample(kept)).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    others
        .iter()
        .for_each(|(name, place)| _ = fs::copy(sample(name), home.path().join(place)).unwrap());
    User::launch(home.into())
}

fn open_sample(user: &mut User, name: &str) {
    user.signal(Signal::Dropped(sample(name).to_string_lossy().into()));
}

/// These names are a stored format: a release wrote them.
#[test]
fn format_1_drafts_and_versions_open() {
    let mut user = User::at_the_shelf();
    fs::create_dir_all(user.path("cart/.minobox")).unwrap();
    user.write("cart/main.rhai", FIRST);
    user.write("cart/.minobox/draft-main.rhai", "// draft");
    user.write("cart/.minobox/saved-1798182000000-main.rhai", "// older");
    user.write("cart/.minobox/clash-1798182000001-main.rhai", "// theirs");
    user.open_cart();
    assert_eq!(user.text("main.rhai"), "// draft");
    user.click("Versions");
    user.wait_to_read("+ // theirs");
    user.click("main.rhai, before a save");
    user.wait_to_read("+ // older");
    user.screenshot("versions");
}

#[test]
fn format_2_versions_and_format_1_preferences_open() {
    let mut user = launched_with("kept-2", &[("preferences-1.json", ".preferences.json")]);
    user.wait_to_read("Is this you? Zoë");
    user.click("Yes, that is me");
    let (card, preferences) = (&user.model().shelf.cards[0], &user.model().preferences);
    assert_eq!(card.progress, Some((3, 5)));
    assert_eq!((preferences.zoom, preferences.high_contrast), (125, true));
    assert_eq!(preferences.game_width, Some(400.0));
    user.open_cart();
    assert_eq!(user.project().deleted(), ["rules.rhai"]);
    user.click("Versions");
    for reason in ["from the other copy", "typed elsewhere and never saved"] {
        user.click(&format!("main.rhai, {reason}"));
        user.wait_to_read(&format!("+ // {reason}"));
    }
}

#[test]
fn format_3_lineage_format_2_preferences_and_format_1_people_open() {
    let others = [("preferences-2.json", ".preferences.json"), ("people-1.json", ".people.json")];
    let mut user = launched_with("kept-3", &others);
    user.wait_to_read("Is this you? Zoë López");
    assert!(user.has("Ben Okafor") && user.has("Zoë López & Ben Okafor") && !user.has("Cy"));
    assert_eq!(user.model().register.removed().count(), 1);
    assert_eq!(user.model().preferences.zoom, 110);
    user.click("Yes, that is me");
    user.click("Bin");
    user.wait_to_read("The whole shelf of Cy");
    let workspace = &*user.model().workspace;
    let copy = crate::studio::model::lineage::copy_of(workspace, &workspace.carts()[0]);
    assert_eq!(copy.as_deref(), Some("lesson-02-move"));
}

#[test]
fn step_work_of_format_1_takes_a_step_back() {
    let mut user = User::pupil();
    let lesson = crate::classroom::lessons::all().remove(0).files;
    fs::create_dir_all(user.path("cart/.minobox")).unwrap();
    for (name, bytes) in &lesson.files {
        fs::write(user.path("cart").join(name), bytes).unwrap();
    }
    user.write("cart/main.rhai", "// step 1\n// step 2\n");
    fs::copy(sample("step-work-1.json"), user.path("cart/.minobox/step-work")).unwrap();
    user.open_cart();
    user.run(crate::studio::model::LessonCommand::StartStepAgain(1));
    user.click("Take it back");
    assert_eq!(user.text("main.rhai"), "// step 2\n");
}

#[test]
fn a_download_of_format_1_arrives_whole_and_once() {
    let mut user = User::pupil();
    for _ in 0..2 {
        open_sample(&mut user, "download-1.zip");
    }
    assert_eq!(user.model().workspace.carts().len(), 1);
    assert!(user.path(".saves/zoe-1.yaml").exists());
    user.press("f3");
    assert!(user.project().is_edited() && user.project().versions().len() == 1);
    assert_eq!(user.project().saved().files.len(), 3);
}

#[test]
fn a_download_of_format_2_makes_its_person_and_brings_all_their_work() {
    let mut user = User::at_the_shelf();
    open_sample(&mut user, "download-2.zip");
    let zoe = Person { name: "Zoë López".into(), id: Some("5f0c9a1e77b24d3c".into()) };
    assert_eq!(user.model().owner().people, [zoe]);
    assert_eq!(user.variable("best"), 900);
    user.press("f3");
    assert!(user.text("main.rhai").ends_with("// not saved\n"));
    assert_eq!(user.project().versions().len(), 1);
}

#[test]
fn hand_in_files_of_both_formats_open_as_their_makers() {
    let mut user = User::pupil();
    for (file, makers) in
        [("hand-in-1.zip", "Zoë López"), ("hand-in-2.zip", "Zoë López & Ben Okafor")]
    {
        open_sample(&mut user, file);
        assert!(user.has(&format!("Guest, by {makers}")), "{}", user.screen_text());
        assert!(user.session().problem().is_none());
    }
    assert!(user.model().workspace.carts().is_empty());
}

#[test]
fn a_finished_lesson_with_no_note_of_its_progress_shows_as_done() {
    let user = User::at_the_shelf();
    let lesson = crate::classroom::lessons::all().remove(0).files;
    fs::create_dir(user.path(&lesson.name)).unwrap();
    for (name, bytes) in &lesson.files {
        fs::write(user.path(&lesson.name).join(name), bytes).unwrap();
    }
    fs::copy(sample("solutions-1/01.rhai"), user.path(&lesson.name).join("main.rhai")).unwrap();
    user.killed_and_relaunched().wait_to_read("1. Draw Done");
}
