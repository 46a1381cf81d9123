//! Nothing that was typed is lost, and no input brings the studio down.

use super::driver::name_of;
use super::nothing_lost::all_text_in;
use super::*;
use crate::blocks::Random;
use crate::input::Key;
use std::fs;

const FIRST: &str = "let a = 1;\n";

fn on_a_disk_that_fills_up() -> (User, std::rc::Rc<faulty::Disk>) {
    let (mut user, disk) = User::on_a_faulty_disk();
    fs::create_dir(user.path("cart")).unwrap();
    user.write("cart/main.rhai", FIRST);
    user.open_cart();
    disk.is_full.set(true);
    user.type_text("// mine\n");
    user.press("ctrl+s");
    user.wait_to_read("Your work could not be saved");
    (user, disk)
}

#[test]
fn unsaved_edits_survive_a_kill() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.send(vec![egui::Event::Text("let b = 2; ".into())], Vec::new(), Vec::new());
    let mut user = user.killed_and_relaunched();
    user.open_cart();
    user.wait_to_read("Your unsaved edits to main.rhai are back");
    assert_eq!(user.read("cart/main.rhai"), FIRST);
    user.press("ctrl+s");
    assert_eq!(user.read("cart/main.rhai"), "let b = 2; let a = 1;\n");
    assert!(!user.path("cart/.minobox/draft-main.rhai").exists());
}

#[test]
fn a_change_on_disk_during_a_kill_is_kept_beside_the_draft() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.type_text("// mine\n");
    let mut user = user.killed_and_relaunched();
    user.write("cart/main.rhai", "// theirs");
    user.open_cart();
    user.press("ctrl+s");
    user.click("Versions");
    user.wait_to_read("+ // theirs");
}

#[test]
fn a_version_is_brought_back_once_by_a_double_click_and_the_present_one_is_kept() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.press("ctrl+a");
    user.type_text("let b = 2;");
    user.press("ctrl+s");
    user.click("Versions");
    user.wait_to_read("- let b = 2; + let a = 1;");
    user.double_click("Bring back");
    assert_eq!(user.read("cart/main.rhai"), FIRST);
    user.wait_to_read("That version of main.rhai is back");
    user.press("ctrl+1 ctrl+8");
    user.wait_to_read("+ let b = 2;");
}

#[test]
fn a_clash_with_a_change_on_disk_keeps_both() {
    for noticed_first in [true, false] {
        let mut user = User::editing(&[("main.rhai", FIRST)]);
        user.type_text("// mine\n");
        user.write("cart/main.rhai", "// theirs");
        if noticed_first {
            user.wait_to_read("Another program changed main.rhai");
        }
        user.press("ctrl+s");
        assert_eq!(user.read("cart/main.rhai"), format!("// mine\n{FIRST}"));
        user.click("Versions");
        user.wait_to_read("saved by another program");
        user.wait_to_read("+ // theirs");
    }
}

#[test]
fn a_change_on_disk_reaches_the_editor_and_the_game() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.write("cart/main.rhai", "let a = 5;");
    user.wait_until("the change", |user| user.text("main.rhai") == "let a = 5;");
    assert_eq!(user.variable("a"), 5);
}

#[test]
fn typing_stays_in_its_file_while_another_program_adds_one() {
    let mut user = User::editing(&[("main.rhai", FIRST), ("rules.rhai", "")]);
    user.run(Command::OpenFile("rules.rhai".into()));
    user.type_text("// one");
    user.write("cart/effects.rhai", "// theirs");
    user.wait_until("the file", |user| user.project().document("effects.rhai").is_some());
    user.type_text(" two");
    assert_eq!([user.text("rules.rhai"), user.text("effects.rhai")], ["// one two", "// theirs"]);
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_edit() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.type_text("// mine\n");
    fs::remove_file(user.path("cart/main.rhai")).unwrap();
    fs::create_dir_all(user.path("cart/main.rhai/in the way")).unwrap();
    user.press("ctrl+s");
    user.wait_to_read("cannot be written");
    assert_eq!(user.read("cart/.minobox/draft-main.rhai"), format!("// mine\n{FIRST}"));
}

#[test]
fn a_save_on_a_full_disk_is_made_up_for_once_there_is_room() {
    for closes_at_once in [true, false] {
        let (mut user, disk) = on_a_disk_that_fills_up();
        disk.is_full.set(false);
        if closes_at_once {
            user.signal(Signal::CloseAsked);
            assert!(user.may_close);
        } else {
            user.wait(70);
            assert!(!user.screen_text().contains("could not be saved"));
        }
        assert_eq!(user.read("cart/main.rhai"), format!("// mine\n{FIRST}"));
    }
}

#[test]
fn work_that_is_in_no_file_is_not_left_without_a_question() {
    let (mut user, disk) = on_a_disk_that_fills_up();
    user.press("f2");
    user.screenshot("unwritten");
    user.click("Cancel");
    assert!(user.studio.holds_unwritten_work());
    user.signal(Signal::CloseAsked);
    user.click("Try again");
    assert!(!user.may_close);
    user.click("Copy my text");
    assert_eq!(user.copied, format!("// main.rhai\n// mine\n{FIRST}\n"));
    user.click("Save a copy");
    let zip = fs::read(user.path("shared/cart.zip")).unwrap();
    let copy = crate::cart::archive::unzip("", &zip, 1000, |_| true).unwrap();
    assert_eq!(copy[0].1, Ok(format!("// mine\n{FIRST}").into()));
    disk.is_full.set(false);
    user.click("Try again");
    assert!(user.may_close && user.read("cart/main.rhai").contains("// mine"));
}

#[test]
fn a_cart_that_was_moved_or_deleted_is_written_again_whole() {
    for is_moved in [true, false] {
        let mut user = User::editing(&[("main.rhai", FIRST), ("rules.rhai", "// rules")]);
        match is_moved {
            true => fs::rename(user.path("cart"), user.path(".off-the-shelf")).unwrap(),
            false => fs::remove_dir_all(user.path("cart")).unwrap(),
        }
        user.type_text("// mine\n");
        user.press("ctrl+s");
        user.wait_to_read("all of it was written again");
        assert_eq!(user.read("cart/rules.rhai"), "// rules");
        assert_eq!(user.read("cart/main.rhai"), format!("// mine\n{FIRST}"));
        assert!(user.session().problem().is_none());
    }
}

#[test]
fn a_name_that_would_break_the_cart_is_refused_in_the_dialog() {
    let mut user = User::editing(&[("main.rhai", FIRST), ("cart.yaml", "title: A")]);
    user.run(Command::AskNewFile);
    for (name, why) in [
        ("cart.yml", "already one called `cart.yaml`"),
        ("MAIN", "already one called `main.rhai`"),
        ("aux", "cannot be the name"),
        ("a*b", "cannot be the name"),
        ("rules.rhai.txt", "no use for"),
        ("goal.png", "no use for"),
    ] {
        user.press("ctrl+a");
        user.answer(name);
        user.wait_to_read(why);
    }
    user.screenshot("question");
    user.press("ctrl+a");
    assert!(user.screen_text().contains("no use for"));
    user.type_text("rules");
    assert!(!user.screen_text().contains("no use for"));
    user.answer("");
    user.type_text("// new");
    assert_eq!(user.text("rules.rhai"), "// new");
    assert_eq!(user.project().saved().files.len(), 3);
}

#[test]
fn a_cart_that_a_stray_file_has_broken_is_mended_by_renaming_or_deleting_it() {
    let files = [("main.rhai", FIRST), ("cart.yaml", "title: A"), ("cart.yml", "# mine")];
    let mut user = User::editing(&files);
    assert!(user.session().problem().is_some());
    user.run(Command::DeleteFile("cart.yml".into()));
    assert!(user.session().problem().is_none() && !user.path("cart/cart.yml").exists());
    user.run(Command::RenameFile { from: "main.rhai".into(), to: "game".into() });
    user.press("f2");
    user.wait_to_read("A Has a mistake");
    user.open_cart();
    user.run(Command::AskRenameFile("game.rhai".into()));
    user.answer("main");
    assert_eq!(user.variable("a"), 1);
    user.run(Command::DeleteFile("cart.yaml".into()));
    user.run(Command::RestoreFile("cart.yml".into()));
    assert_eq!(user.read("cart/cart.yml"), "# mine");
    assert_eq!(user.project().deleted(), ["cart.yaml"]);
}

#[test]
fn a_sync_programs_copy_is_named_as_one_and_either_text_can_be_chosen() {
    let script = |number| format!("let a = 0;\nfn init() {{ a = {number}; }}\nfn draw() {{}}\n");
    for (copy, chosen, number) in
        [("main-LAB-PC07.rhai", "main.rhai", 1), ("main (conflicted copy).rhai", "", 2)]
    {
        let mut user = User::editing(&[("main.rhai", &script(1)), (copy, &script(2))]);
        user.wait_to_read("looks like a copy of main.rhai");
        assert!(user.session().problem().unwrap().is(crate::messages::files::id::conflicted_copy));
        user.screenshot("conflict");
        user.click(&format!("Use {}", if chosen.is_empty() { copy } else { chosen }));
        assert_eq!(user.variable("a"), number);
        assert_eq!(user.project().saved().files.len(), 1);
        assert!(all_text_in(user.path("cart/.minobox")).contains(&script(3 - number)));
    }
    let user = User::editing(&[("main.rhai", &script(1)), ("main-menu.rhai", "fn menu() {}")]);
    assert!(user.session().problem().is_none());
}

/// Mostly clicks on what is there, so that it gets deep into every tab.
#[test]
fn no_input_makes_it_panic() {
    let rounds = std::env::var("PROPTEST_CASES").map_or(2, |cases| cases.parse().unwrap());
    let keys: Vec<_> = Key::names().filter(|name| !["f2", "f4"].contains(name)).collect();
    for (seed, cart) in (0..rounds).zip(bundled::names().collect::<Vec<_>>().iter().cycle()) {
        let (mut user, mut random) = (User::editing_bundled(cart), Random::new(seed));
        let mut below = |most: usize| random.range(0, most.max(1) as i64 - 1) as usize;
        for _ in 0..120 {
            let node = user.nodes[below(user.nodes.len())].clone();
            let place = node.bounds().unwrap_or_default();
            let (corner, size) = (pos2(place.x0 as f32, place.y0 as f32), place.size());
            let at = corner
                + vec2(below(size.width as usize) as f32, below(size.height as usize) as f32);
            let far = at + vec2(below(900) as f32 - 450.0, below(900) as f32 - 450.0);
            match below(12) {
                0 => user.press(&format!("ctrl+{}", 1 + below(9))),
                1 | 2 => {
                    let held = ["", "ctrl+", "shift+"][below(3)];
                    user.press(&format!("{held}{}", keys[below(keys.len())]));
                }
                3 => user.type_text(["é", "\"", "a.", "}\n", "\t\u{301}", "x: 1\n"][below(6)]),
                4 => user.resize(1 + below(1500), 1 + below(900), [1.0, 1.25, 2.0][below(3)]),
                _ if matches!(name_of(&node), Some("Shelf" | "GIF" | "Deutsch" | "Español")) => {}
                5 | 6 => user.drag(&[at, far]),
                _ => user.click_at(at),
            }
        }
        user.resize(800, 600, 1.0);
        assert_eq!(user.picture().width(), 800, "seed {seed}");
    }
}
