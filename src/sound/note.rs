//! One note as it is written, such as `F#4` or `C4>G4~3@50`.

use crate::messages::{Problem, cart, sounds as say};
use std::ops::RangeInclusive;

/// B8.
pub const HIGHEST_PITCH: u32 = 107;
pub const DEEPEST_VIBRATO: u32 = 9;
/// What `~` means with no number.
const USUAL_VIBRATO: u32 = 2;
const MARKS: [char; 3] = ['>', '~', '@'];
const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Semitones above C0.
    pub pitch: u32,
    /// The pitch at its end, which differs if it slides.
    pub end_pitch: u32,
    /// In quarters of a semitone, each way.
    pub vibrato: u32,
    /// Percent of the channel's.
    pub volume: u32,
}

impl Note {
    pub fn plain(pitch: u32) -> Self {
        Self { pitch, end_pitch: pitch, vibrato: 0, volume: 100 }
    }

    /// The marks may come in any order.
    pub fn parse(word: &str) -> Result<Self, Problem> {
        let mut parts = word.split(MARKS);
        let name = parts.next().unwrap_or("");
        let mut note = Self::plain(pitch(name).ok_or_else(|| explain(word, name))?);
        for (mark, value) in word.matches(MARKS).zip(parts) {
            match mark {
                _ if word.matches(mark).count() > 1 => return Err(say::mark_twice(word, mark)),
                ">" => note.end_pitch = pitch(value).ok_or_else(|| say::bad_slide(word))?,
                "~" if value.is_empty() => note.vibrato = USUAL_VIBRATO,
                "~" => {
                    note.vibrato =
                        number(value, 0..=DEEPEST_VIBRATO).ok_or_else(|| say::bad_vibrato(word))?;
                }
                _ => note.volume = number(value, 0..=100).ok_or_else(|| say::bad_volume(word))?,
            }
        }
        Ok(note)
    }

    /// As the word that replaces `old`, whose spelling it keeps where it can: `Bb3` becomes `Bb4`.
    pub fn written_like(self, old: &str) -> String {
        let spelt = |wanted: u32| {
            let letters = old.split(MARKS).map(|name| name.trim_end_matches(char::is_numeric));
            let mut names =
                letters.flat_map(|it| (0..9).map(move |octave| format!("{it}{octave}")));
            names.find(|name| pitch(name) == Some(wanted)).unwrap_or_else(|| name_of(wanted))
        };
        let mut word = spelt(self.pitch);
        if self.end_pitch != self.pitch {
            word += &format!(">{}", spelt(self.end_pitch));
        }
        match self.vibrato {
            0 => {}
            USUAL_VIBRATO => word.push('~'),
            depth => word += &format!("~{depth}"),
        }
        if self.volume != 100 {
            word += &format!("@{}", self.volume);
        }
        word
    }

    /// `None` if either end would leave the range.
    pub fn transposed(self, semitones: i32) -> Option<Self> {
        let moved = |it: u32| it.checked_add_signed(semitones).filter(|it| *it <= HIGHEST_PITCH);
        Some(Self { pitch: moved(self.pitch)?, end_pitch: moved(self.end_pitch)?, ..self })
    }
}

/// Semitones above C0.
pub fn pitch(name: &str) -> Option<u32> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone =
        b"C.D.EF.G.A.B".iter().position(|&c| c != b'.' && c == letter.to_ascii_uppercase())?;
    let octave = char::from(octave).to_digit(9)?;
    (octave * 12 + semitone as u32).checked_add_signed(shift)
}

pub fn name_of(pitch: u32) -> String {
    format!("{}{}", NAMES[pitch as usize % 12], pitch / 12)
}

fn number(digits: &str, range: RangeInclusive<u32>) -> Option<u32> {
    digits.parse().ok().filter(|number| range.contains(number))
}

/// Why `name`, which is `word` up to its first mark, is no note.
fn explain(word: &str, name: &str) -> Problem {
    let is_followed =
        |(note, rest): (&str, &str)| pitch(note).is_some() && !rest.starts_with(char::is_numeric);
    if ["", "-", "."].contains(&name) {
        say::mark_alone(word)
    } else if (2..=3).filter_map(|length| name.split_at_checked(length)).any(is_followed) {
        say::unknown_mark(word)
    } else {
        cart::bad_note(name)
    }
}
