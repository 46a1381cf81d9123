use crate::blocks::tests::seeded;
use crate::cart::names::{is_portable, made_portable};
use crate::cart::paths::as_people_write_it;
use proptest::prelude::*;

#[test]
fn drives_and_shares_lose_their_prefix_and_nothing_else_changes() {
    let plain = |path| as_people_write_it(path).unwrap_or(path.into());
    assert_eq!(plain(r"\\?\C:\Users\Jörg\game"), r"C:\Users\Jörg\game");
    assert_eq!(plain(r"\\?\UNC\school\pupils\ana"), r"\\school\pupils\ana");
    for other in [r"\\?\Volume{1234}\game", r"\\?\é", "/home/ana"] {
        assert_eq!(plain(other), other);
    }
}

#[test]
fn names_that_windows_cannot_hold_are_not_portable() {
    for name in ["a*b.rhai", "what?.md", "notes.", "notes ", "aux.rhai", "COM1.md", "a:b", ""] {
        assert!(!is_portable(name), "{name}");
    }
    assert!(is_portable("Zoë's game (2).rhai"));
    assert_eq!(made_portable("Who falls? Me/you."), "Who falls-Me-you");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_title_can_be_made_a_name(title in ".{0,200}|con|nul\\.?[a-z]{0,3}|Thumbs.db") {
        prop_assert!(is_portable(&made_portable(&title)));
    }
}

#[test]
fn a_copy_of_a_numbered_thing_gets_the_next_free_number() {
    let taken = ["wall", "walk1", "walk2", "7"];
    let copy = |name| crate::cart::edit::free_name(name, |name| taken.contains(&name));
    assert_eq!(["wall", "walk1", "7", "new"].map(copy), ["wall2", "walk3", "72", "new"]);
}
