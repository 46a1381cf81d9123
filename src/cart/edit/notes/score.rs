//! The channels of a sound or a tune together. In music a short channel repeats, so a change to
//! one channel's length concerns the others.

use super::Notes;
use crate::cart::edit::{Change, Thing, Written};
use crate::sound::Wave;
use serde_json::{Value, json};

const PULSE: usize = Wave::Pulse as usize;

/// A `wave` counts as `Wave::NAMED` does. Its channel need not have any notes yet.
pub struct Score<'a> {
    written: &'a Written,
    /// The section and the name.
    path: [&'a str; 2],
    is_music: bool,
    channels: [Notes; 4],
}

impl<'a> Score<'a> {
    pub fn of(written: &'a Written, thing: Thing, name: &'a str) -> Self {
        let (path, is_music) = ([thing.section(), name], thing == Thing::Music);
        let mut score = Self { written, path, is_music, channels: Default::default() };
        score.channels = std::array::from_fn(|wave| {
            let path =
                if score.is_bare() && wave == PULSE { path.into() } else { score.notes_path(wave) };
            Notes::read(&written.get(&path).unwrap_or_default())
        });
        score
    }

    /// In steps.
    pub fn length(&self) -> usize {
        self.channels.iter().map(Notes::length).max().unwrap_or(0)
    }

    /// The steps that are written.
    pub fn length_of(&self, wave: usize) -> usize {
        self.channels[wave].length()
    }

    /// Whether the channel would go round if it were shorter, with the tune as long as it is.
    pub fn can_repeat(&self, wave: usize) -> bool {
        self.is_music && self.longest().any(|other| other != wave)
    }

    /// What to edit for a change to the steps before `end`. Where those reach past the channel's
    /// own, music has its rounds written out, so that nothing else comes to sound different.
    pub fn notes(&self, wave: usize, end: usize) -> Notes {
        let mut notes = self.channels[wave].clone();
        if self.is_music && end > notes.length() {
            notes.repeat_to(self.length());
        }
        notes
    }

    /// All that the channel plays, given these notes of its own.
    pub fn heard(&self, mut notes: Notes) -> Notes {
        if self.is_music {
            notes.repeat_to(self.length().max(notes.length()));
        }
        notes
    }

    /// If these make a tune longer, the channels that did not repeat get rests, and still do not.
    pub fn with_notes(&self, wave: usize, notes: Notes) -> Vec<Change> {
        let grows = self.is_music && notes.length() > self.length();
        let others = self.longest().filter(|other| grows && *other != wave);
        let mut changed = Vec::from_iter(others.map(|other| self.resized(other, notes.length())));
        changed.push((wave, notes));
        self.with_channels(changed)
    }

    pub fn with_length(&self, length: usize) -> Vec<Change> {
        let must_change = |wave: &usize| self.length_of(*wave) >= self.length().min(length);
        let waves = (0..self.channels.len()).filter(must_change);
        self.with_channels(waves.map(|wave| self.resized(wave, length)).collect())
    }

    pub fn with_length_of(&self, wave: usize, length: usize) -> Vec<Change> {
        self.with_channels(vec![self.resized(wave, length)])
    }

    pub fn with_step(&self, frames: usize) -> Vec<Change> {
        self.as_a_map().chain([Change::set(&self.path_to(&["step"]), frames)]).collect()
    }

    /// Sets `volume`, `fade` or `duty` for this channel alone.
    pub fn with_setting(&self, wave: usize, key: &str, value: impl Into<Value>) -> Vec<Change> {
        let name = Wave::NAMED[wave].0;
        let channel = self.path_to(&[name]);
        let as_written = self.written.get(if self.is_bare() { &self.path } else { &channel[..] });
        let own_map = as_written.filter(|it| !it.is_object());
        let own_map = own_map.map(|notes| Change::set(&channel, json!({"notes": notes})));
        let setting = Change::set(&self.path_to(&[name, key]), value);
        self.as_a_map().chain(own_map).chain([setting]).collect()
    }

    pub fn without(&self, wave: usize) -> Change {
        Change::remove(&self.path_to(&[Wave::NAMED[wave].0]))
    }

    fn longest(&self) -> impl Iterator<Item = usize> {
        (0..self.channels.len()).filter(|wave| self.length_of(*wave) == self.length())
    }

    fn resized(&self, wave: usize, length: usize) -> (usize, Notes) {
        let mut notes = self.channels[wave].clone();
        notes.resize(length);
        (wave, notes)
    }

    fn with_channels(&self, mut changed: Vec<(usize, Notes)>) -> Vec<Change> {
        changed.retain(|(wave, notes)| *notes != self.channels[*wave]);
        let set =
            |(wave, notes): &(usize, Notes)| Change::set(&self.notes_path(*wave), notes.written());
        match &changed[..] {
            [] => Vec::new(),
            [(PULSE, notes)] if self.is_bare() => vec![Change::set(&self.path, notes.written())],
            _ => self.as_a_map().chain(changed.iter().map(set)).collect(),
        }
    }

    /// Whether it is only notes, which play on `pulse`.
    fn is_bare(&self) -> bool {
        !self.is_map(&self.path)
    }

    /// What must come before any key can be set in it.
    fn as_a_map(&self) -> impl Iterator<Item = Change> {
        let notes = self.written.get(&self.path).filter(|it| !it.is_object());
        notes.map(|notes| Change::set(&self.path, json!({"pulse": notes}))).into_iter()
    }

    /// Once the tune is a map.
    fn notes_path(&self, wave: usize) -> Vec<&str> {
        let mut path = self.path_to(&[Wave::NAMED[wave].0]);
        path.extend(self.is_map(&path).then_some("notes"));
        path
    }

    fn path_to<'b>(&'b self, keys: &[&'b str]) -> Vec<&'b str> {
        [&self.path[..], keys].concat()
    }

    fn is_map(&self, path: &[&str]) -> bool {
        self.written.get(path).is_some_and(|value| value.is_object())
    }
}
