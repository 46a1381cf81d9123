//! The shelf: making, finding, renaming, deleting and opening carts.

use super::*;
use crate::studio::model::shelf::Group;
use std::fs;

fn own_titles(user: &User) -> Vec<&str> {
    let own = user.model().shelf.cards.iter().filter(|card| card.group == Group::Own);
    own.map(|card| card.title.as_str()).collect()
}

#[test]
fn a_new_cart_has_the_users_name_for_it_and_a_bundled_one_is_copied_once() {
    let mut user = User::at_the_shelf();
    user.click("Snake");
    for _ in 0..2 {
        user.click("Edit");
        user.click("Shelf");
    }
    user.click("New");
    user.answer("Zoë's Space Blocks?");
    assert!(user.path("Zoë's Space Blocks/main.rhai").exists());
    assert!(user.session().problem().is_none());
    assert_eq!(user.session().cart().unwrap().title(), "Zoë's Space Blocks?");
    assert_eq!(user.model().workspace.carts().len(), 2);
}

#[test]
fn carts_to_carry_on_with_come_first_with_the_newest_in_front() {
    let (mut user, disk) = User::on_a_faulty_disk();
    for name in ["b", "c", "a"] {
        user.click("New");
        user.answer(name);
        disk.seconds.update(|seconds| seconds + 3 * 3600);
        user.type_text("// mine\n");
        user.press("ctrl+s f2");
    }
    assert_eq!(own_titles(&user), ["a", "c", "b"]);
    user.wait_to_read("Carry on a just now c 3 hours ago b 6 hours ago Games");
}

#[test]
fn a_cart_is_renamed_with_its_scores_deleted_and_restored() {
    let script = "let runs = load(\"runs\", 0) + 1; save(\"runs\", runs);";
    let mut user = User::editing(&[("main.rhai", script)]);
    user.type_text("// draft\n");
    user.press("f2");
    fs::create_dir(user.path("taken")).unwrap();
    user.click("Rename");
    user.answer("taken");
    user.wait_to_read("already one called `taken`");
    user.type_text(" again");
    assert!(user.screen_text().contains("taken again"), "the dialog and its text stay");
    user.press("ctrl+a");
    user.answer("Better");
    user.double_click("Delete");
    assert!(own_titles(&user).is_empty() && !user.path("Better").exists());
    user.click("Bin");
    user.screenshot("bin");
    user.click("Restore");
    user.double_click("Better");
    assert_eq!((user.studio.title(), user.variable("runs")), ("Better".into(), 2.into()));
    user.press("f3");
    assert!(user.text("main.rhai").starts_with("// draft"));
}

#[test]
fn a_cart_leaves_the_bin_for_good_only_after_a_question() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.press("f2");
    user.click("Delete");
    user.click("Bin");
    user.click("Delete for good");
    user.press("enter");
    assert_eq!(user.model().workspace.discarded().len(), 1);
    user.click("Bin");
    user.click("Delete for good");
    user.click("Delete for good");
    user.wait_to_read("The bin is empty");
}

#[test]
fn a_broken_cart_is_marked_and_says_why() {
    let mut user = User::editing(&[("main.rhai", "fn draw() { clear_screen(\"bleu\"); }")]);
    user.press("f2");
    user.wait_to_read("cart Has a mistake");
    user.wait_to_read("cart does not run. main.rhai:1: there is no colour called `bleu`");
}

#[test]
fn open_finds_a_cart_among_the_computers_files() {
    let mut user = User::at_the_shelf();
    fs::create_dir_all(user.path("stick/class/game")).unwrap();
    user.write("stick/class/game/main.rhai", "let a = 7;");
    user.write("stick/class/letter.docx", "");
    user.write("stick/class/empty.zip", "");
    user.click("Open…");
    user.wait_to_read("Open a file or a folder");
    user.run(Command::Browse(Some(user.path("stick").to_string_lossy().into())));
    user.double_click("class");
    user.screenshot("open");
    assert!(!user.has("letter.docx"));
    user.click("empty.zip");
    user.wait_to_read("`empty.zip` is cut off or damaged");
    user.press("ctrl+o");
    user.click("game");
    assert_eq!(user.variable("a"), 7);
}

#[test]
fn open_goes_to_a_path_that_is_pasted_and_says_when_it_leads_nowhere() {
    let mut user = User::at_the_shelf();
    fs::create_dir_all(user.path("share/7b")).unwrap();
    user.write("share/7b/ana.rhai", "let a = 7;");
    let go_to = |user: &mut User, path: &str| {
        user.click("Folder: type or paste a path, and press Enter");
        user.press("ctrl+a");
        user.paste(path);
        user.press("enter");
    };
    user.click("Open…");
    let quoted = format!("\"{}\" ", user.path("share").display());
    go_to(&mut user, &quoted);
    assert!(user.has("7b"));
    go_to(&mut user, "7c");
    user.wait_to_read("cannot be read");
    user.screenshot("open-nowhere");
    user.press("backspace");
    user.type_text("b");
    user.press("enter");
    assert!(user.has("ana.rhai"));
    go_to(&mut user, &quoted);
    user.click("Close");
    user.click("Open…");
    user.type_text("7b/ana.rhai");
    user.press("enter");
    user.click("ana.rhai");
    assert_eq!(user.variable("a"), 7);
}

#[test]
fn a_second_click_on_delete_takes_no_other_cart_however_late_it_comes() {
    let mut user = User::at_the_shelf();
    for name in ["one", "two"] {
        user.click("New");
        user.answer(name);
        user.press("f2");
    }
    let delete = user.place("Delete").center();
    user.click_at(delete);
    user.click_at(delete);
    assert_eq!(own_titles(&user), ["one"]);
    user.click("one");
    user.click("Delete");
    assert!(own_titles(&user).is_empty());
}

#[test]
fn unsaved_edits_show_on_the_card_and_go_into_a_copy() {
    let mut user = User::editing(&[("main.rhai", "")]);
    user.type_text("// not saved");
    user.press("f2");
    user.wait_to_read("Unsaved edits");
    user.screenshot("shelf-unsaved");
    user.click("Copy");
    user.answer("cart");
    user.wait_to_read("already one called `cart`");
    user.answer(" two");
    assert_eq!(user.read("cart two/main.rhai"), "// not saved");
}

#[test]
fn a_new_title_outlasts_unsaved_edits_to_the_settings_and_shows_on_the_card() {
    let title = "Zoë: \"best\" #1";
    let mut user = User::editing(&[("main.rhai", ""), ("cart.yaml", "title: Old\n")]);
    user.run(Command::SetText { file: "cart.yaml".into(), text: "title: Old\n# mine\n".into() });
    user.press("f2");
    user.click("Rename");
    user.answer(title);
    assert_eq!(own_titles(&user), [title]);
    user.press("f3 ctrl+s");
    assert_eq!(user.session().cart().unwrap().title(), title);
    assert!(user.text("cart.yaml").contains("# mine"));
}

#[test]
fn versions_follow_a_file_that_is_renamed() {
    for new_name in ["laws.rhai", "Rules.rhai"] {
        let mut user = User::editing(&[("main.rhai", ""), ("rules.rhai", "fn old() {}")]);
        user.run(Command::SetText { file: "rules.rhai".into(), text: "fn fresh() {}".into() });
        user.run(Command::RenameFile { from: "rules.rhai".into(), to: new_name.into() });
        user.run(Command::BringBack(user.project().versions().last().unwrap().clone()));
        assert_eq!(user.text(new_name), "fn old() {}");
        assert_eq!(user.project().saved().files.len(), 2);
        assert!(user.project().deleted().is_empty());
    }
}
