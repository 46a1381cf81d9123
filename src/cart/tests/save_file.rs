use super::{awkward_text, data};
use crate::blocks::tests::seeded;
use crate::cart::save_file::{self, Saved, Unreadable};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn a_save_file_stays_in_its_folder() {
    let names = ["my game", "../x", "..", "CON", "a:b", "2048"].map(save_file::file_name);
    assert_eq!(
        names,
        ["my game.yaml", "%2e.%2fx.yaml", "%2e..yaml", "%CON.yaml", "a%3ab.yaml", "2048.yaml"]
    );
}

#[test]
fn a_save_file_cut_off_anywhere_is_never_taken_for_a_whole_one() {
    let saved = json!({ "best": [{ "name": "Zoë", "score": 1200 }], "level": 15 });
    let text = save_file::write(saved.as_object().unwrap());
    for length in 0..text.len() - 1 {
        assert_eq!(save_file::read(&text.as_bytes()[..length]), Err(Unreadable::Damaged));
    }
    assert_eq!(save_file::read(b"format: 2\nshelves: []"), Err(Unreadable::Newer(2)));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn saved_data_comes_back_as_it_was(key in awkward_text(), value in data()) {
        let saved = Saved::from_iter([(key, value)]);
        prop_assert_eq!(save_file::read(save_file::write(&saved).as_bytes()), Ok(saved));
    }
}
