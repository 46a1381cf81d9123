//! Nothing that was typed is lost, and no input brings the studio down.

use super::*;
use crate::blocks::Random;
use crate::cart::bundled;

const FIRST: &str = "let a = 1;\n";

#[test]
fn unsaved_edits_survive_a_kill() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.send(&[Event::Text("let b = 2; ".into())], &[]);
    let mut user = user.killed_and_relaunched();
    user.open_cart();
    user.wait_to_read("Your unsaved edits to main.rhai are back");
    assert_eq!(user.read("cart/main.rhai"), FIRST);
    user.press("ctrl+s");
    assert_eq!(user.read("cart/main.rhai"), "let b = 2; let a = 1;\n");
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
fn an_earlier_version_is_brought_back_and_the_present_one_is_kept() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.press("ctrl+a");
    user.type_text("loop {}");
    user.press("ctrl+s");
    user.click("Versions");
    user.wait_to_read("- loop {} + let a = 1;");
    user.screenshot("versions");
    user.click("Bring back");
    assert_eq!(user.read("cart/main.rhai"), FIRST);
    user.wait_to_read("- let a = 1; + loop {}");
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
    user.wait_to_read("let a = 5;");
    assert_eq!(user.variable("a"), 5);
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_edit() {
    let mut user = User::editing(&[("main.rhai", FIRST)]);
    user.type_text("// mine\n");
    std::fs::remove_file(user.path("cart/main.rhai")).unwrap();
    std::fs::create_dir_all(user.path("cart/main.rhai/in the way")).unwrap();
    user.press("ctrl+s");
    user.wait_to_read("cannot be written");
    assert_eq!(user.read("cart/.minobox/draft-main.rhai"), format!("// mine\n{FIRST}"));
}

/// These names are a stored format: a release wrote them.
#[test]
fn format_1_drafts_and_versions_open() {
    let mut user = User::at_the_shelf();
    std::fs::create_dir_all(user.path("cart/.minobox")).unwrap();
    user.write("cart/main.rhai", FIRST);
    user.write("cart/.minobox/draft-main.rhai", "// draft");
    user.write("cart/.minobox/saved-1798182000000-main.rhai", "// older");
    user.write("cart/.minobox/clash-1798182000001-main.rhai", "// theirs");
    user.open_cart();
    user.wait_to_read("// draft");
    user.click("Versions");
    user.wait_to_read("+ // theirs");
    user.click("main.rhai");
    user.wait_to_read("+ // older");
}

/// Mostly clicks on what is there, so that it gets deep into every tab.
#[test]
fn no_input_makes_it_panic() {
    let rounds = std::env::var("PROPTEST_CASES").map_or(5, |cases| cases.parse().unwrap());
    let keys: Vec<_> = Key::names().filter(|name| !["f2", "f4"].contains(name)).collect();
    for (seed, cart) in (0..rounds).zip(bundled::names().collect::<Vec<_>>().iter().cycle()) {
        let (mut user, mut random) = (User::at_the_shelf(), Random::new(seed));
        let mut below = |most: usize| random.range(0, most as i64 - 1) as usize;
        user.studio.edit(Which::BuiltIn(bundled::cart(cart).unwrap()));
        for _ in 0..250 {
            user.wait(1);
            let written = &user.studio.ui.written;
            let (label, place) =
                written.get(below(written.len().max(1))).cloned().unwrap_or_default();
            let mut near = |spread: i64| {
                (
                    place.x + below((place.w + spread) as usize + 1) as i64 - spread / 2,
                    place.y + below((place.h + spread) as usize + 1) as i64 - spread / 2,
                )
            };
            let points = [near(0), near(900)];
            match below(12) {
                0 => user.press(&format!("ctrl+{}", 1 + below(8))),
                1 | 2 => user.press(&format!(
                    "{}{}",
                    ["", "ctrl+", "shift+"][below(3)],
                    keys[below(keys.len())]
                )),
                3 => user.type_text(["é", "\"", "a.", "}\n", "\t\u{301}", "x: 1\n"][below(6)]),
                4 => {
                    _ = user.send(
                        &[],
                        &[
                            Signal::Wheel(below(41) as i64 - 20),
                            Signal::Resized(below(1500) as u32, below(900) as u32),
                        ],
                    )
                }
                _ if ["Shelf", "GIF"].contains(&label.as_str()) => {}
                5 | 6 => user.drag(&points),
                _ => user.drag(&points[..1]),
            }
            assert!(user.studio.picture().width() >= 320, "seed {seed}");
        }
    }
}
