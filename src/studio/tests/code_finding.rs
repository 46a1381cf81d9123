//! Finding and replacing in the Code tab.

use super::*;

fn three_files() -> User {
    User::editing(&[
        ("main.rhai", "// cat\n// dog\n// Cat\n// cats\n"),
        ("a.rhai", "// no pets\n"),
        ("b.rhai", "\n// a cat\n"),
    ])
}

#[test]
fn a_search_goes_round_its_own_file_before_the_others() {
    let mut user = three_files();
    user.press("down ctrl+f");
    user.type_text("cat");
    user.wait_to_read("2 of 4");
    for place in [("main.rhai", 3), ("main.rhai", 4), ("main.rhai", 1), ("b.rhai", 2)] {
        assert_eq!(user.cursor(), place);
        user.press("enter");
    }
    assert_eq!(user.cursor(), ("main.rhai", 3));
    user.press("shift+enter escape");
    user.type_text("fox");
    assert_eq!(user.text("b.rhai"), "\n// a fox\n");
}

#[test]
fn the_field_takes_a_paste_and_says_not_found_only_while_that_is_true() {
    let mut user = three_files();
    user.press("ctrl+f");
    user.paste("petsy");
    assert!(user.has("Not in this cart"));
    user.press("backspace");
    assert!(!user.has("Not in this cart"));
    assert_eq!((user.cursor(), user.buffer().selected()), (("a.rhai", 1), "pets"));
}

#[test]
fn the_selection_is_looked_for_and_the_options_narrow_the_search() {
    let mut user = three_files();
    user.press("end ctrl+shift+left ctrl+f");
    for (option, left) in
        [("Match case", "of 3"), ("Whole words", "of 2"), ("This file only", "of 1")]
    {
        user.click(option);
        user.wait_to_read(left);
    }
}

#[test]
fn places_are_replaced_one_by_one_or_all_at_once_and_that_is_undone() {
    let mut user = three_files();
    user.press("ctrl+h");
    user.type_text("cat");
    user.click("Replace with");
    user.answer("bobcat");
    user.click("Replace");
    let two_replaced = "// bobcat\n// dog\n// bobcat\n// cats\n";
    assert_eq!(user.text("main.rhai"), two_replaced);
    user.click("Replace all");
    user.wait_to_read("Replaced 4 places in 2 files.");
    user.screenshot("code-find");
    assert_eq!(user.text("b.rhai"), "\n// a bobcat\n");
    user.click("Undo in all files");
    assert_eq!((&*user.text("main.rhai"), &*user.text("b.rhai")), (two_replaced, "\n// a cat\n"));
}

#[test]
fn find_takes_the_keyboard_from_the_game() {
    let mut user = three_files();
    user.press("f5 ctrl+f");
    user.type_text("dog");
    user.press("escape");
    user.type_text("cow");
    assert!(user.text("main.rhai").contains("// cow"));
}
