use crate::blocks::tests::seeded;
use crate::cart::edit::notes::{Notes, STARTERS, Score};
use crate::cart::edit::{Change, Thing, Written, apply};
use crate::cart::{Cart, tests::files};
use crate::messages::Problem;
use crate::sound::{Note, SAMPLES_PER_FRAME, Synth, Track};
use proptest::prelude::*;

fn load(yaml: &str) -> Result<Cart, Problem> {
    Cart::load(files(&[("main.rhai", ""), ("cart.yaml", yaml)]))
}

fn edited(yaml: &str, change: impl Fn(&Score) -> Vec<Change>) -> String {
    let thing = if yaml.starts_with("music") { Thing::Music } else { Thing::Sound };
    apply(yaml, &change(&Score::of(&Written::read(yaml).unwrap(), thing, "a"))).unwrap()
}

fn put(score: &Score, wave: usize, start: usize, words: &[&str]) -> Vec<Change> {
    let mut notes = score.notes(wave, start + words.len());
    notes.put(start, words);
    score.with_notes(wave, notes)
}

#[test]
fn marks_need_no_quotes_in_any_layout() {
    let wanted = Track::parse("C4>G4 - F#4~ A4@50 C4>Bb3~3@0").ok();
    for yaml in [
        "sounds:\n  a: C4>G4 - F#4~ A4@50 C4>Bb3~3@0 # five\n",
        "sounds: {a: {pulse: C4>G4 - F#4~ A4@50 C4>Bb3~3@0}}",
        "sounds: {a: [C4>G4, -, F#4~, A4@50, C4>Bb3~3@0]}",
        "sounds:\n  a:\n  - C4>G4 - F#4~\n  - A4@50 C4>Bb3~3@0\n",
        "sounds:\n  a: |\n    C4>G4 - | F#4~\n    A4@50 C4>Bb3~3@0\n",
    ] {
        assert_eq!(load(yaml).unwrap().settings.sounds["a"].tracks[0], wanted, "{yaml}");
    }
    let slip = load("sounds:\n  a: C4 > G4\n").unwrap_err().to_string();
    assert!(
        slip.contains("`>` must be joined to a note") && slip.contains("cart.yaml:2"),
        "{slip}"
    );
}

#[test]
fn a_channels_setting_is_its_own_in_any_layout() {
    for yaml in [
        "sounds:\n  a: C4 D4\n",
        "sounds:\n  a: {Volume: 20, fade: true, Pulse: C4, saw: D4}\n",
        "sounds:\n  a:\n    pulse: &same {notes: C4}\n    saw: *same\n",
        "sounds:\n  a:\n    saw: &same [C4, D4]\n    pulse: *same\n",
        "sounds:\n  a:\n    pulse: |\n      C4 -\n\n      D4 .\n    noise: C2",
    ] {
        let mut wanted = load(yaml).unwrap().settings.sounds["a"].clone();
        let pulse = wanted.tracks[0].as_mut().unwrap();
        (pulse.volume, pulse.duty, pulse.fade) = (33, 12, !pulse.fade);
        let yaml = edited(yaml, |score| score.with_setting(0, "fade", pulse.fade));
        let yaml = edited(&yaml, |score| score.with_setting(0, "volume", 33));
        let yaml = edited(&yaml, |score| score.with_setting(0, "duty", 12));
        assert_eq!(load(&yaml).unwrap().settings.sounds["a"], wanted, "{yaml}");
    }
}

#[test]
fn comments_beside_lines_of_notes_stay() {
    let yaml = "music:\n  a: # ours\n  - C4 D4 # first\n  - E4 F4 # second\n# end\n";
    assert_eq!(
        edited(yaml, |score| score.with_setting(0, "volume", 9)),
        "music:\n  a:\n    pulse:\n      notes: # ours\n      - C4 D4 # first\n      - E4 F4 # second\n      volume: 9\n# end\n"
    );
    assert_eq!(
        edited(yaml, |score| score.with_length(2)),
        yaml.replace("  - E4 F4 # second\n", "")
    );
    assert_eq!(
        edited(yaml, |score| put(score, 0, 1, &["D4>A4~@5"])),
        yaml.replace("D4", "D4>A4~@5")
    );
}

#[test]
fn no_edit_starts_a_channel_repeating_and_one_that_repeats_goes_on() {
    let tune = |channels: &str| format!("music:\n  a: {{{channels}}}\n");
    let yaml = tune("pulse: C4 . D4 ., saw: E4 - - -, noise: C2 .");
    let after = |change: &dyn Fn(&Score) -> Vec<Change>| edited(&yaml, change);
    assert_eq!(after(&|it| put(it, 1, 1, &["G3"])), yaml.replace('}', ", triangle: . G3 . .}"));
    assert_eq!(
        after(&|it| put(it, 0, 5, &["G4"])),
        tune("pulse: C4 . D4 . . G4, saw: E4 - - - . ., noise: C2 .")
    );
    assert_eq!(after(&|it| put(it, 3, 1, &["C5"])), yaml.replace("C2 .", "C2 C5"));
    assert_eq!(after(&|it| put(it, 3, 3, &["C5"])), yaml.replace("C2 .", "C2 . | C2 C5"));
    assert_eq!(
        after(&|it| it.with_length(5)),
        tune("pulse: C4 . D4 . ., saw: E4 - - - ., noise: C2 .")
    );
    assert_eq!(after(&|it| it.with_length(3)), tune("pulse: C4 . D4, saw: E4 - -, noise: C2 ."));
    // A sound's channels never repeat, and rests would keep them from the music for longer.
    let sound = "sounds:\n  a: {pulse: C4, saw: D4}\n";
    assert_eq!(edited(sound, |it| put(it, 0, 2, &["G4"])), sound.replace("C4", "C4 . G4"));
}

#[test]
fn a_slide_that_the_tunes_end_cuts_short_is_shown_as_far_as_it_gets() {
    let written = Written::read("music: {a: {pulse: . . . . ., saw: C4>C5 - -}}").unwrap();
    let shown = Score::of(&written, Thing::Music, "a").notes(2, usize::MAX);
    assert_eq!(shown.written(), "C4>C5 - - | C4>G#4 -");
}

#[test]
fn a_note_never_takes_over_the_dashes_of_another() {
    for (before, start, words, after) in [
        ("C4 - - -", 1, "E4", "C4 E4 . ."),
        (". - - D4", 0, "E4", "E4 . . D4"),
        ("C4 . .", 1, "- E4", "C4 . E4"),
    ] {
        let mut notes = Notes::read(&before.into());
        notes.put(start, &Vec::from_iter(words.split(' ')));
        assert_eq!(notes.written(), after);
    }
}

#[test]
fn every_starter_loads_and_ends_within_a_second() {
    for starter in STARTERS {
        let yaml = apply("", &[Thing::Sound.described(starter.name, (starter.sound)())]).unwrap();
        let frames = load(&yaml).unwrap().settings.sounds[starter.name].frames();
        assert!((2..60).contains(&frames), "{yaml}");
    }
}

fn line() -> impl Strategy<Value = String> {
    let word = prop::sample::select(&["C4", "G4>C5", "-", "-", ".", "Bb3~@50"][..]);
    prop::collection::vec(word, 1..7).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_edit_sounds_only_where_it_was_made(pulse in line(), saw in line(), start in 0..9usize) {
        let yaml = format!("music:\n  a: {{step: 1, pulse: \"{pulse}\", saw: \"{saw}\"}}\n");
        let after = edited(&yaml, |score| put(score, 1, start, &["A2"]));
        let [old, new] = [&yaml, &after].map(|yaml| Written::read(yaml).unwrap());
        let [old, new] = [&old, &new].map(|written| Score::of(written, Thing::Music, "a"));
        let shown = |score: &Score, wave| score.notes(wave, usize::MAX).within(&(0..score.length()));
        prop_assert_eq!(shown(&new, 1), [(start..start + 1, Note::plain(33))]);
        for wave in [0, 2].into_iter().filter(|wave| old.length_of(*wave) == old.length()) {
            prop_assert_eq!(shown(&new, wave), shown(&old, wave));
        }
    }

    #[test]
    fn the_roll_shows_the_steps_in_which_a_short_channel_sounds(saw in line()) {
        let yaml = format!("music:\n  a: {{step: 1, pulse: . . . . . . ., saw: \"{saw}\"}}\n");
        let (cart, written) = (load(&yaml).unwrap(), Written::read(&yaml).unwrap());
        let shown = Score::of(&written, Thing::Music, "a").notes(2, usize::MAX);
        let (mut synth, mut samples) = (Synth::default(), [0; SAMPLES_PER_FRAME]);
        synth.start_music("a");
        for step in (0..7).chain(0..7) {
            synth.render_frame(|_| None, &cart.settings.music, &mut samples);
            let sounds = samples[100..].iter().any(|sample| *sample != 0);
            prop_assert_eq!(sounds, !shown.within(&(step..step + 1)).is_empty());
        }
    }
}
