use crate::messages::{cart, sounds};
use crate::sound::*;

#[test]
fn each_slip_is_named_with_its_word() {
    for (id, words) in [
        (cart::id::bad_note, "H4 C C9 C10 Cb0 C# é4 50"),
        (sounds::id::bad_slide, "C4> C4>G C4>H4 C4>C9 C4>12 C4>@50"),
        (sounds::id::bad_vibrato, "C4~10 C4~0.5 C4~-1 C4~G4 C4~99999999999"),
        (sounds::id::bad_volume, "C4@ C4@101 C4@50% C4@0.5 C4@-1 C4@５"),
        (sounds::id::mark_twice, "C4>G4>C5 C4~~ C4@5@6 C4>>G4"),
        (sounds::id::mark_alone, "> >G4 ~ @50 -~ -@50 ->G4 .@5"),
        (sounds::id::unknown_mark, "C4->G4 C4<G3 C4- C4E4 F#4v50 C4/G4 C4→G4"),
    ] {
        for word in words.split(' ') {
            let problem = Track::parse(&format!("C4 {word} -")).unwrap_err();
            assert!(
                problem.is(id) && problem.message.english().contains(word),
                "{word}: {problem}"
            );
        }
    }
}

#[test]
fn marks_come_in_any_order_and_are_written_back_in_the_spelling_that_they_had() {
    let note = Note { pitch: 46, end_pitch: 61, vibrato: 3, volume: 50 };
    for word in ["Bb3>Db5~3@50", "bb3@50~3>C#5", "A#3~3>Db5@050"] {
        assert_eq!(Note::parse(word).unwrap(), note, "{word}");
    }
    assert_eq!(note.written_like(""), "A#3>C#5~3@50");
    assert_eq!(note.transposed(12).unwrap().written_like("Bb3>Db5"), "Bb4>Db6~3@50");
    assert_eq!((note.transposed(47), note.transposed(-47)), (None, None));
    for word in ["C0", "B#8@0", "Cb4~", "B8>C0~9"] {
        assert_eq!(Note::parse(word).unwrap().written_like(word), word);
    }
}
