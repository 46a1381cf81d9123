//! Sound effects and music, which share one notation.

use super::Note;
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
    steps: Vec<Option<Held>>,
    /// Percent.
    pub volume: u32,
    pub fade: bool,
    /// The percent of each cycle for which a pulse is high.
    pub duty: u32,
}

/// A note with the dashes after it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Held {
    note: Note,
    first_step: u32,
    steps: u32,
}

/// Where a channel is in one of its notes.
pub(super) struct Sounding {
    pub note: Note,
    /// How many frames of the note have gone by, and how many it has.
    pub frame: u64,
    pub frames: u64,
    /// In hundredths of a percent.
    pub loudness: u32,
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
            let note = match word {
                "." | "-" => None,
                _ => Some(Note::parse(word)?),
            };
            let length = 1 + std::iter::from_fn(|| words.next_if_eq(&"-")).count();
            let first_step = steps.len() as u32;
            let held = note.map(|note| Held { note, first_step, steps: length as u32 });
            steps.extend(std::iter::repeat_n(held, length));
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
    pub(super) fn at(&self, frame: u64, step: u64) -> Option<Sounding> {
        let frame = frame % self.frames(step);
        let Held { note, first_step, steps } = self.steps[(frame / step) as usize]?;
        let (frame, length) = (frame - u64::from(first_step) * step, u64::from(steps) * step);
        let left = length - frame;
        let percent = match (self.fade, left) {
            (true, _) => (100 * left / length) as u32,
            // A dip at the end keeps two equal notes from sounding as one.
            (false, 1) if length >= 4 => 30,
            (false, _) => 100,
        };
        let loudness = self.volume * percent * note.volume / 100;
        Some(Sounding { note, frame, frames: length, loudness })
    }
}

/// One for each step.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == '|' || c == ',').filter(|word| !word.is_empty())
}
