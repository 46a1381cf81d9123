use super::{assert_explains, awkward_text, data};
use crate::blocks::tests::seeded;
use crate::cart::replay::{self, Moment, Replay};
use crate::cart::save_file::Saved;
use crate::cart::text;
use crate::input::{Controls, Event, Key};
use proptest::prelude::*;

#[test]
fn an_input_file_is_read_as_people_type_it() {
    let clean = Replay::parse(
        "",
        "minobox-replay 1\nseed 7\n0 tap enter\n9 type a #b\n",
        &Controls::default(),
    );
    let typed = Replay::parse(
        "",
        "# mine\n\n 9\tTYPE a #b \nSeed  7\n0 Tap Enter  # start",
        &Controls::default(),
    );
    assert_eq!(clean.as_ref().unwrap().frames[&9].events, [Event::Text("a #b".into())]);
    assert_eq!(typed, clean);
    for (line, words) in [
        ("minobox-replay 2", "format 2"),
        ("tap left", "frame number"),
        ("-1 tap left", "frame number"),
        ("5 press left", "one of"),
        ("5 tap lefft", "did you mean `left`"),
        ("5 tap left right", "left over"),
        ("5 hold", "needs a key"),
        ("seed x", "whole number"),
        ("99999999999 tap left", "limit"),
    ] {
        assert_explains(Replay::parse("", &format!("\n{line}"), &Controls::default()), 2, words);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_recording_reads_back_as_it_was_written(seed: u64, value in data(), text in awkward_text(), presses in prop::collection::vec((any::<bool>(), 0..2_usize), 0..6)) {
        let press = |(down, key): (bool, usize)| (if down { Event::Down } else { Event::Up })(Key::named(["end", "x"][key]).unwrap());
        let events = presses.into_iter().map(press).chain([Event::Text(text), Event::Mouse(3, 4)]).collect();
        let (moment, saved, mut file) = (Moment { restart: true, events }, Saved::from_iter([("a".into(), value)]), Vec::new());
        replay::write_header(&mut file, seed, "abc", &serde_json::to_string(&saved).unwrap()).unwrap();
        replay::write_moment(&mut file, 5, &moment).unwrap();
        replay::write_end(&mut file, 9).unwrap();
        let expected = Replay { seed: Some(seed), cart_hash: Some("abc".into()), saved: Some(saved), frames: [(5, moment)].into(), end: Some(9) };
        prop_assert_eq!(Replay::parse("", &text::decode(&file), &Controls::default()), Ok(expected));
    }
}
