//! One channel's notes as the user wrote them, changed a step at a time so that bars and lines stay.

use super::{Change, Thing, Written};
use crate::sound::{self, Wave};
use serde_json::{Value, json};
use std::ops::Range;

pub const REST: &str = ".";
pub const HOLD: &str = "-";
const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

#[derive(Clone, Default)]
pub struct Notes {
    text: String,
    /// Written as a list of lines.
    listed: bool,
}

impl Notes {
    fn read(written: &Value) -> Self {
        match written.as_array() {
            Some(lines) => Self {
                text: lines.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"),
                listed: true,
            },
            None => Self { text: written.as_str().unwrap_or("").into(), listed: false },
        }
    }

    fn written(&self) -> Value {
        if self.listed { self.text.lines().collect() } else { self.text.as_str().into() }
    }

    /// The pitch that sounds at each step, and whether it starts there.
    pub fn steps(&self) -> Vec<Option<(u32, bool)>> {
        let sounding = |last: &mut Option<u32>, word: Range<usize>| {
            let starts = &self.text[word.clone()] != HOLD;
            if starts {
                *last = sound::pitch(&self.text[word]);
            }
            Some(last.map(|pitch| (pitch, starts)))
        };
        self.words().into_iter().scan(None, sounding).collect()
    }

    /// Rests fill any gap before `step`.
    pub fn set(&mut self, step: usize, word: &str) {
        self.resize(self.words().len().max(step + 1));
        self.text.replace_range(self.words()[step].clone(), word);
    }

    /// Silences the note that sounds at `step`, from there to its end.
    pub fn erase(&mut self, step: usize) {
        let held = self
            .steps()
            .into_iter()
            .skip(step + 1)
            .take_while(|next| matches!(next, Some((_, false))));
        (step..=step + held.count()).for_each(|step| self.set(step, REST));
    }

    pub fn resize(&mut self, steps: usize) {
        let words = self.words();
        let end_of = |count: usize| words[..count].last().map_or(0, |word| word.end);
        let rests = format!(" {REST}").repeat(steps.saturating_sub(words.len()));
        let added = if words.is_empty() { rests.trim_start() } else { &rests };
        self.text.replace_range(end_of(steps.min(words.len()))..end_of(words.len()), added);
    }

    fn words(&self) -> Vec<Range<usize>> {
        let place = |word: &str| word.as_ptr().addr() - self.text.as_ptr().addr();
        sound::words(&self.text).map(|word| place(word)..place(word) + word.len()).collect()
    }
}

/// One channel of a sound or a tune. It need not have any notes yet.
pub struct Channel<'a> {
    written: &'a Written,
    /// The section, the tune's name and the wave.
    path: [&'a str; 3],
}

impl<'a> Channel<'a> {
    /// `wave` counts as `Wave::NAMED` does.
    pub fn of(written: &'a Written, thing: Thing, name: &'a str, wave: usize) -> Self {
        Self { written, path: [thing.section(), name, Wave::NAMED[wave].0] }
    }

    pub fn notes(&self) -> Notes {
        Notes::read(&self.written.get(&self.notes_path()).unwrap_or_default())
    }

    pub fn with_notes(&self, notes: &Notes) -> Change {
        match self.notes_path()[..] {
            [_, _, wave] => self.set_in_tune(wave, notes.written()),
            ref path => Change::set(path, notes.written()),
        }
    }

    /// For all of the tune's channels.
    pub fn with_step(&self, frames: usize) -> Change {
        self.set_in_tune("step", frames.into())
    }

    pub fn with_volume(&self, volume: usize) -> Change {
        self.set("volume", volume.into())
    }

    pub fn with_fade(&self, fade: bool) -> Change {
        self.set("fade", fade.into())
    }

    pub fn removed(&self) -> Change {
        Change::remove(&self.path)
    }

    /// In the channel if it has settings of its own, or else for the whole tune.
    fn set(&self, key: &str, value: Value) -> Change {
        match self.is_map(&self.path) {
            true => Change::set(&[&self.path[..], &[key]].concat(), value),
            false => self.set_in_tune(key, value),
        }
    }

    /// A tune that is only a line of notes must first become a map.
    fn set_in_tune(&self, key: &str, value: Value) -> Change {
        let [section, name, _] = self.path;
        match self.written.get(&[section, name]).filter(|notes| !notes.is_object()) {
            Some(notes) => Change::set(&[section, name], json!({"pulse": notes, key: value})),
            None => Change::set(&[section, name, key], value),
        }
    }

    fn notes_path(&self) -> Vec<&str> {
        match self.path {
            [section, name, "pulse"] if !self.is_map(&[section, name]) => vec![section, name],
            channel if self.is_map(&channel) => [&channel[..], &["notes"]].concat(),
            channel => channel.to_vec(),
        }
    }

    fn is_map(&self, path: &[&str]) -> bool {
        self.written.get(path).is_some_and(|value| value.is_object())
    }
}

/// What a new sound starts as.
pub fn first_sound() -> Value {
    json!({"pulse": "C5 G5"})
}

/// What a new tune starts as.
pub fn first_tune() -> Value {
    json!({"pulse": "C4 - E4 - G4 - E4 -"})
}

pub fn name_of(pitch: u32) -> String {
    format!("{}{}", NAMES[pitch as usize % 12], pitch / 12)
}
