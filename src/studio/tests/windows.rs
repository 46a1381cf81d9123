//! Two windows, or two tabs, on one cart.

use super::nothing_lost::all_text_in;
use super::*;
use crate::studio::model::ShelfCommand;

const FIRST: &str = "let a = 1;\n";

fn two_windows() -> (User, User) {
    let first = User::editing(&[("main.rhai", FIRST), ("rules.rhai", "fn rule() {}\n")]);
    let second = User::launch(first.home.clone());
    (first, second)
}

#[test]
fn each_window_goes_on_with_what_the_other_typed() {
    let (mut first, mut second) = two_windows();
    second.open_cart();
    first.type_text("// one\n");
    second.press("ctrl+end");
    second.type_text("// two\n");
    first.press("ctrl+end");
    first.type_text("// three\n");
    second.press("ctrl+s");
    assert_eq!(first.read("cart/main.rhai"), format!("// one\n{FIRST}// two\n// three\n"));
    assert!(second.model().notices.all().is_empty() && first.model().notices.all().is_empty());
}

#[test]
fn a_window_that_only_looked_leaves_no_old_draft_behind() {
    let (mut first, mut second) = two_windows();
    first.type_text("// one\n");
    second.open_cart();
    first.type_text("// two\n");
    first.press("ctrl+s");
    first.studio.close();
    second.signal(Signal::CloseAsked);
    second.studio.close();
    let mut again = second.killed_and_relaunched();
    again.open_cart();
    assert_eq!(again.text("main.rhai"), format!("// one\n// two\n{FIRST}"));
    assert!(!again.project().is_edited());
}

#[test]
fn an_undo_in_the_other_window_does_not_throw_the_draft_away() {
    let (mut first, mut second) = two_windows();
    first.type_text("// mine\n");
    second.open_cart();
    second.press("ctrl+z");
    second.studio.close();
    let mut first = first.killed_and_relaunched();
    first.open_cart();
    assert_eq!(first.text("main.rhai"), format!("// mine\n{FIRST}"));
}

#[test]
fn a_draft_that_vanishes_is_kept_as_a_version() {
    let (mut user, _) = two_windows();
    user.type_text("// mine\n");
    std::fs::remove_dir_all(user.path("cart/.minobox")).unwrap();
    user.press("right");
    assert!(all_text_in(user.path("cart")).contains("// mine"));
}

#[test]
fn a_window_follows_a_cart_that_the_other_renames() {
    let (mut first, mut second) = two_windows();
    first.type_text("// one\n");
    second.run(ShelfCommand::AskRename(first.project().address().unwrap().into()));
    second.answer("Better");
    first.type_text("// two\n");
    first.press("ctrl+s");
    assert_eq!(first.model().workspace.carts().len(), 1);
    assert_eq!(first.read("Better/main.rhai"), format!("// one\n// two\n{FIRST}"));
    assert!(first.session().problem().is_none());
}

#[test]
fn a_window_follows_a_file_that_the_other_renames() {
    let (mut first, mut second) = two_windows();
    first.run(Command::OpenFile("rules.rhai".into()));
    first.type_text("// one\n");
    second.open_cart();
    second.run(Command::RenameFile { from: "rules.rhai".into(), to: "laws".into() });
    first.press("ctrl+end");
    first.type_text("// two\n");
    first.press("ctrl+s");
    assert_eq!(first.read("cart/laws.rhai"), "// one\nfn rule() {}\n// two\n");
    assert!(!first.path("cart/rules.rhai").exists() && first.project().deleted().is_empty());
    assert!(first.session().problem().is_none());
}
