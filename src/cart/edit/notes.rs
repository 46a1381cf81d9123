//! One channel's notes as the user wrote them, changed a step at a time so that bars and lines stay.

use super::{Change, Written};
use crate::sound;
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
    /// `tune` is the section and the name. A channel that is not there has no notes.
    pub fn of(written: &Written, tune: [&str; 2], wave: &str) -> Self {
        Self::read(&written.get(&notes_path(written, tune, wave)).unwrap_or_default())
    }

    pub fn saved(&self, written: &Written, tune: [&str; 2], wave: &str) -> Change {
        match notes_path(written, tune, wave)[..] {
            [_, _, key] => set_key(written, tune, key, self.written()),
            ref path => Change::set(path, self.written()),
        }
    }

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

/// Sets `step`, `volume` or the like. A tune that is only a line of notes must first become a map.
pub fn set_key(written: &Written, tune: [&str; 2], key: &str, value: Value) -> Change {
    match written.get(&tune).filter(|notes| !notes.is_object()) {
        Some(notes) => Change::set(&tune, json!({"pulse": notes, key: value})),
        None => Change::set(&[tune[0], tune[1], key], value),
    }
}

/// Sets one channel's `volume` or `fade`: in the channel if it has settings of its own, or else for the whole tune.
pub fn set_for_channel(
    written: &Written,
    tune: [&str; 2],
    wave: &str,
    key: &str,
    value: Value,
) -> Change {
    match written.get(&[tune[0], tune[1], wave]) {
        Some(Value::Object(_)) => Change::set(&[tune[0], tune[1], wave, key], value),
        _ => set_key(written, tune, key, value),
    }
}

fn notes_path<'a>(written: &Written, tune: [&'a str; 2], wave: &'a str) -> Vec<&'a str> {
    let is_map = |path: &[&str]| written.get(path).is_some_and(|value| value.is_object());
    match [tune[0], tune[1], wave] {
        _ if !is_map(&tune) && wave == "pulse" => tune.to_vec(),
        channel if is_map(&channel) => [&channel[..], &["notes"]].concat(),
        channel => channel.to_vec(),
    }
}

pub fn name_of(pitch: u32) -> String {
    format!("{}{}", NAMES[pitch as usize % 12], pitch / 12)
}
