//! One channel's notes as the user wrote them, changed a step at a time so that bars and lines stay.

use crate::sound::{self, Note};
use serde_json::Value;
use std::ops::Range;

pub const REST: &str = ".";
pub const HOLD: &str = "-";

#[derive(Clone, Default, PartialEq)]
pub struct Notes {
    steps: Vec<Step>,
    /// What follows the last step.
    tail: String,
    /// Written as a list of lines.
    listed: bool,
}

#[derive(Clone, PartialEq)]
struct Step {
    /// The spaces, bars and line ends before the word.
    gap: String,
    word: String,
}

impl Notes {
    pub fn read(written: &Value) -> Self {
        let text = match written.as_array() {
            Some(lines) => Vec::from_iter(lines.iter().filter_map(Value::as_str)).join("\n"),
            None => written.as_str().unwrap_or("").into(),
        };
        let (mut steps, mut rest) = (Vec::new(), text.as_str());
        for word in sound::words(&text) {
            let (gap, after) = rest.split_once(word).unwrap_or_default();
            steps.push(Step { gap: gap.into(), word: word.into() });
            rest = after;
        }
        Self { steps, tail: rest.into(), listed: written.is_array() }
    }

    pub fn written(&self) -> Value {
        let steps = self.steps.iter().flat_map(|step| [&*step.gap, &step.word]);
        let text: String = steps.chain([&*self.tail]).collect();
        match self.listed {
            true => text.split('\n').collect(),
            // Only text that ends its last line is written as a block.
            false if text.contains('\n') && !text.ends_with('\n') => (text + "\n").into(),
            false => text.into(),
        }
    }

    /// In steps.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// Each note that sounds in any of those steps, with all the steps that it lasts.
    pub fn within(&self, steps: &Range<usize>) -> Vec<(Range<usize>, Note)> {
        let first = (0..=steps.start).rfind(|step| self.word(*step) != HOLD).unwrap_or(0);
        let note_at = |step| {
            let word = Some(self.word(step)).filter(|word| ![HOLD, REST].contains(word))?;
            Some((step..self.end_of_holds(step + 1), Note::parse(word).ok()?))
        };
        let notes = (first..steps.end.min(self.length())).filter_map(note_at);
        notes.filter(|_| !steps.is_empty()).collect()
    }

    /// Those steps, and the remainder of any note that is partly in them.
    pub fn whole(&self, steps: &Range<usize>) -> Range<usize> {
        let widen = |all: Range<usize>, (own, _): (Range<usize>, _)| {
            all.start.min(own.start)..all.end.max(own.end)
        };
        self.within(steps).into_iter().fold(steps.clone(), widen)
    }

    /// With one space between steps.
    pub fn text_of(&self, steps: &Range<usize>) -> String {
        Vec::from_iter(steps.clone().map(|step| self.word(step))).join(" ")
    }

    /// Writes over the steps from `start` on. Rests fill any gap before them, and take the place
    /// of dashes that would otherwise join two notes.
    pub fn put(&mut self, start: usize, words: &[&str]) {
        let end = start + words.len();
        self.resize(self.length().max(end));
        let words = words.iter().copied().chain(std::iter::repeat(REST));
        for (step, word) in (start..self.end_of_holds(end)).zip(words) {
            self.steps[step].word = word.into();
        }
        self.silence_holds(start);
    }

    pub fn erase(&mut self, steps: &Range<usize>) {
        for (steps, _) in self.within(steps) {
            self.put(steps.start, &[REST]);
        }
    }

    /// Changes all the notes in those steps, or none if `change` refuses one.
    pub fn change(&mut self, steps: &Range<usize>, change: impl Fn(Note) -> Option<Note>) -> bool {
        let notes = self.within(steps).into_iter();
        let changed = notes.map(|(steps, old)| Some((steps.start, old, change(old)?)));
        let Some(changed) = changed.collect::<Option<Vec<_>>>() else { return false };
        for (step, _, new) in changed.into_iter().filter(|(_, old, new)| old != new) {
            self.steps[step].word = new.written_like(self.word(step));
        }
        true
    }

    pub fn resize(&mut self, length: usize) {
        self.steps.truncate(length);
        while self.length() < length {
            let gap = if self.steps.is_empty() { "" } else { " " };
            self.steps.push(Step { gap: gap.into(), word: REST.into() });
        }
    }

    /// Writes out the rounds that music plays of a short channel, with a bar before each.
    pub(super) fn repeat_to(&mut self, length: usize) {
        let round = self.length();
        for step in (round..length).filter(|_| round > 0) {
            self.steps.push(self.steps[step % round].clone());
            if step % round == 0 {
                self.steps[step].gap = " | ".into();
                // A dash at the channel's start is a rest.
                if self.word(step) == HOLD {
                    self.steps[step].word = REST.into();
                }
            }
        }
        self.resize(length);
        // The tune's end may cut the last round's note short, and its slide with it.
        let cut = length.checked_rem(round).unwrap_or(0);
        if let Some((steps, _)) = self.within(&(cut..cut + 1)).pop().filter(|it| it.0.start < cut) {
            let (played, all) = ((cut - steps.start) as f64, steps.len() as f64);
            self.change(&(length - 1..length), |note| {
                let slid = (f64::from(note.end_pitch) - f64::from(note.pitch)) * played / all;
                Some(Note { end_pitch: (f64::from(note.pitch) + slid).round() as u32, ..note })
            });
        }
    }

    /// Past the end there are only rests.
    fn word(&self, step: usize) -> &str {
        self.steps.get(step).map_or(REST, |step| &step.word)
    }

    fn end_of_holds(&self, from: usize) -> usize {
        (from..).find(|step| self.word(*step) != HOLD).unwrap_or(from)
    }

    fn silence_holds(&mut self, from: usize) {
        (from..self.end_of_holds(from)).for_each(|step| self.steps[step].word = REST.into());
    }
}
