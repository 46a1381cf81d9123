//! Sound effects and music, which share one notation.

use crate::messages::{Problem, cart as say};
use indexmap::IndexMap;

pub type Tunes = IndexMap<String, Tune>;

/// Each wave is one channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Pulse,
    Triangle,
    Saw,
    Noise,
}

impl Wave {
    pub const NAMED: [(&str, Self); 4] = [
        ("pulse", Self::Pulse),
        ("triangle", Self::Triangle),
        ("saw", Self::Saw),
        ("noise", Self::Noise),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    /// Frames in one step.
    pub step: u64,
    pub looped: bool,
    /// By wave.
    pub tracks: [Option<Track>; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Never empty.
    steps: Vec<Option<Note>>,
    /// Percent.
    pub volume: u32,
    pub fade: bool,
    /// The percent of each cycle for which a pulse is high.
    pub duty: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Note {
    /// Semitones above C0.
    pitch: u32,
    first_step: u64,
    steps: u64,
}

/// What one channel plays for one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tone {
    pub pitch: u32,
    /// In hundredths of a percent.
    pub loudness: u32,
    pub duty: u32,
}

impl Tune {
    pub fn frames(&self) -> u64 {
        let steps = self.tracks.iter().flatten().map(|track| track.steps.len()).max();
        steps.unwrap_or(0) as u64 * self.step
    }
}

impl Track {
    /// Reads notes such as `C4 F#4 Bb3`. `-` holds a note, `.` is a rest, and `|` is for the eye.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let mut words = words(text).peekable();
        let mut steps = Vec::new();
        while let Some(word) = words.next() {
            let pitch = match word {
                "." | "-" => None,
                _ => Some(pitch(word).ok_or_else(|| say::bad_note(word))?),
            };
            let length = 1 + std::iter::from_fn(|| words.next_if_eq(&"-")).count();
            let first_step = steps.len() as u64;
            let note = pitch.map(|pitch| Note { pitch, first_step, steps: length as u64 });
            steps.extend(std::iter::repeat_n(note, length));
        }
        if steps.is_empty() {
            return Err(say::no_notes());
        }
        Ok(Self { steps, volume: 60, fade: false, duty: 50 })
    }

    pub(super) fn frames(&self, step: u64) -> u64 {
        self.steps.len() as u64 * step
    }

    /// The track repeats when `frame` is past its end.
    pub(super) fn tone(&self, frame: u64, step: u64) -> Option<Tone> {
        let frame = frame % self.frames(step);
        let note = self.steps[(frame / step) as usize]?;
        let length = note.steps * step;
        let left = length - (frame - note.first_step * step);
        let percent = match (self.fade, left) {
            (true, _) => (100 * left / length) as u32,
            // A dip at the end keeps two equal notes from sounding as one.
            (false, 1) if length >= 4 => 30,
            (false, _) => 100,
        };
        Some(Tone { pitch: note.pitch, loudness: self.volume * percent, duty: self.duty })
    }
}

/// One for each step.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == '|' || c == ',').filter(|word| !word.is_empty())
}

/// Semitones above C0.
pub fn pitch(word: &str) -> Option<u32> {
    let (letter, shift, octave) = match *word.as_bytes() {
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
