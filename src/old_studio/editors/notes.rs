//! One channel's notes as the user wrote them, changed a step at a time so that bars and lines stay.

use crate::sound;
use serde_json::Value;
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
    pub fn read(written: &Value) -> Self {
        match written.as_array() {
            Some(lines) => Self {
                text: lines.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"),
                listed: true,
            },
            None => Self { text: written.as_str().unwrap_or("").into(), listed: false },
        }
    }

    pub fn written(&self) -> Value {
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

pub fn name_of(pitch: u32) -> String {
    format!("{}{}", NAMES[pitch as usize % 12], pitch / 12)
}
