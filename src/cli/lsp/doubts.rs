//! The places that a rename was not sure of. Each stays marked until it is edited or dismissed.

use super::documents::Snapshot;
use crate::messages::tooling as say;
use crate::script::tools::rename::{self, Renaming};
use similar::{Algorithm, DiffTag};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The command that dismisses one, by its number.
pub const LEAVE_IT: &str = "minobox.leaveAsItIs";

#[derive(Default)]
pub struct Doubts {
    places: Vec<Doubt>,
    /// For each file: the text that its spans are in, and whether the editor has reached that yet.
    texts: BTreeMap<String, (String, bool)>,
}

pub struct Doubt {
    pub number: usize,
    pub file: String,
    pub span: Range<usize>,
    pub message: String,
    /// What would stand there if it did mean the renamed thing.
    pub renamed: Option<String>,
}

impl Doubts {
    /// Notes those of a rename that the editor is about to make. Earlier ones stay.
    pub fn add(&mut self, cart: &Snapshot, renaming: &Renaming, old: &str, new: &str) {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        self.follow(cart);
        // What is still waiting is from a rename that was never made.
        self.places.retain(|doubt| self.texts[&doubt.file].1);
        for doubt in &renaming.doubts {
            let (file, edit) = (&doubt.place.file, doubt.edit.as_ref());
            self.places.push(Doubt {
                number: COUNT.fetch_add(1, Ordering::Relaxed),
                file: file.clone(),
                span: edit
                    .map_or_else(|| cart.lines(file).span_of(&doubt.place), |it| it.span.clone()),
                message: format!("{}\n{}", say::not_renamed_here(old, new), doubt.why),
                renamed: edit.map(|edit| edit.text.clone()),
            });
        }
        self.texts.clear();
        for Doubt { file, span, .. } in &mut self.places {
            let edits = renaming.edits.iter().filter(|edit| edit.file == *file);
            let moved = |at: usize| {
                let before = edits.clone().filter(|edit| edit.span.end <= at);
                before.fold(at, |at, edit| at + edit.text.len() - edit.span.len())
            };
            *span = moved(span.start)..moved(span.end);
            let after = || (rename::edited(file, &cart.lines(file).text, &renaming.edits), false);
            self.texts.entry(file.clone()).or_insert_with(after);
        }
    }

    pub fn dismiss(&mut self, number: usize) {
        self.places.retain(|doubt| doubt.number != number);
    }

    /// Moves them along with the text, and gives those that are to be shown.
    pub fn follow(&mut self, cart: &Snapshot) -> Vec<&Doubt> {
        self.texts.retain(|file, _| self.places.iter().any(|doubt| doubt.file == *file));
        for (file, (text, is_reached)) in &mut self.texts {
            let now = cart.lines(file).text;
            // An editor may add a last line end of its own.
            *is_reached |= now.trim_end() == text.trim_end();
            if *is_reached && now != *text {
                let kept = unchanged(text, &now);
                self.places.retain_mut(|doubt| doubt.file != *file || doubt.move_with(&kept));
                *text = now;
            }
        }
        self.places.iter().filter(|doubt| self.texts[&doubt.file].1).collect()
    }
}

impl Doubt {
    /// False if the place itself has changed.
    fn move_with(&mut self, kept: &[(Range<usize>, usize)]) -> bool {
        let Range { start, end } = self.span;
        let found = kept.iter().find(|(old, _)| old.start <= start && end <= old.end);
        let Some((old, new)) = found else { return false };
        self.span = new + (start - old.start)..new + (end - old.start);
        true
    }
}

/// The runs of whole words that `old` and `new` share: each one's bytes in `old`, and its start in `new`.
fn unchanged(old: &str, new: &str) -> Vec<(Range<usize>, usize)> {
    let [(old_words, old_starts), (new_words, new_starts)] = [old, new].map(words);
    let steps = similar::capture_diff_slices(Algorithm::Myers, &old_words, &new_words);
    let steps = steps.iter().map(similar::DiffOp::as_tag_tuple);
    (steps.filter(|(tag, ..)| *tag == DiffTag::Equal))
        .map(|(_, old, new)| (old_starts[old.start]..old_starts[old.end], new_starts[new.start]))
        .collect()
}

/// Words, runs of white space and single signs; and where each starts, with the text's end last.
fn words(text: &str) -> (Vec<&str>, Vec<usize>) {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let goes_on =
        |a: char, b: char| is_word(a) && is_word(b) || a.is_whitespace() && b.is_whitespace();
    let is_start = |(at, letter): &(usize, char)| {
        text[..*at].chars().next_back().is_none_or(|before| !goes_on(before, *letter))
    };
    let starts = text.char_indices().filter(is_start).map(|(at, _)| at);
    let starts: Vec<usize> = starts.chain([text.len()]).collect();
    (starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect(), starts)
}
