//! Text being edited, with its selection and its undo history. Positions are bytes.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

const MOST_UNDO_BYTES: usize = 32 << 20;

static REVISIONS: AtomicU64 = AtomicU64::new(1);

#[derive(Default)]
pub struct Buffer {
    text: String,
    cursor: usize,
    /// The other end of the selection.
    anchor: usize,
    /// The column that a run of moves up and down began in.
    pub(super) aim: Option<usize>,
    undo: VecDeque<Change>,
    undo_bytes: usize,
    redo: Vec<Change>,
    /// The next letter belongs to the last change.
    typing: bool,
    changed: bool,
    revision: u64,
}

struct Change {
    start: usize,
    removed: String,
    inserted: String,
    /// The anchor and the cursor before it.
    selection: (usize, usize),
    /// The same after it, for a change in many places, which leaves the cursor where it is.
    selection_after: Option<(usize, usize)>,
    /// A later change has a higher one, in whichever buffer.
    number: u64,
}

impl Buffer {
    pub fn new(text: String) -> Self {
        Self { text, revision: next_revision(), ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn anchor(&self) -> usize {
        self.anchor
    }

    pub fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    /// Buffers with the same revision hold the same text.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the text has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn move_to(&mut self, at: usize, selecting: bool) {
        self.cursor = self.text.floor_char_boundary(at);
        self.typing = false;
        self.aim = None;
        if !selecting {
            self.anchor = self.cursor;
        }
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.move_to(range.start, false);
        self.move_to(range.end, true);
    }

    /// Takes the selection's place. A word typed in one go is undone in one go.
    pub fn insert(&mut self, text: &str) {
        let is_one_letter = text.chars().count() == 1;
        if self.typing && is_one_letter && text.chars().all(is_word) {
            self.amend(self.selection(), text);
        } else {
            self.replace(self.selection(), text);
        }
        self.typing = is_one_letter;
    }

    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        let range = self.within(range);
        if self.text[range.clone()] == *text {
            return self.move_to(range.end, false);
        }
        let change = Change {
            start: range.start,
            removed: self.text[range.clone()].into(),
            inserted: text.into(),
            selection: (self.anchor, self.cursor),
            selection_after: None,
            number: next_revision(),
        };
        self.splice(range, text);
        self.redo.clear();
        self.remember(change);
    }

    /// Like `replace`, but undone together with the last change if it lies in what that one wrote.
    pub fn amend(&mut self, range: Range<usize>, text: &str) {
        let range = self.within(range);
        let holds_range = |last: &mut Change| {
            last.selection_after.is_none()
                && last.start <= range.start
                && range.end <= last.start + last.inserted.len()
        };
        let Some(mut last) = self.undo.pop_back_if(holds_range) else {
            return self.replace(range, text);
        };
        self.undo_bytes -= last.size();
        last.inserted.replace_range(range.start - last.start..range.end - last.start, text);
        self.splice(range, text);
        self.redo.clear();
        self.remember(last);
    }

    /// One change that can be undone. The cursor stays by the text that it was in.
    pub fn set_text(&mut self, text: &str) {
        if text == self.text {
            return;
        }
        let (old, new) = difference(&self.text, text);
        let selection = self.selection();
        let keeps_selection = selection.end <= old.start || selection.start > old.end;
        let [anchor, cursor] = [self.anchor, self.cursor]
            .map(|at| if at > old.end { at - old.end + new.end } else { at.min(new.end) });
        self.replace(old, &text[new]);
        self.move_to(anchor, false);
        self.move_to(cursor, keeps_selection);
    }

    /// One change, whose number this gives. The cursor stays by the text that it was in.
    pub fn replace_many(&mut self, mut edits: Vec<(Range<usize>, String)>) -> Option<u64> {
        edits.retain(|(old, new)| self.text.get(old.clone()).is_some_and(|old| old != new));
        edits.sort_by_key(|(old, _)| old.start);
        let start = edits.first()?.0.start;
        let (mut text, mut end, mut kept) = (String::new(), start, [self.anchor, self.cursor]);
        for (old, new) in edits {
            text += self.text.get(end..old.start)?;
            for (kept, at) in kept.iter_mut().zip([self.anchor, self.cursor]) {
                let new_start = start + text.len();
                if at >= old.end {
                    *kept = new_start + new.len() + at - old.end;
                } else if at >= old.start {
                    *kept = new_start + new.len().min(at - old.start);
                }
            }
            text += &new;
            end = old.end;
        }
        self.replace(start..end, &text);
        self.select(kept[0]..kept[1]);
        let change = self.undo.back_mut()?;
        change.selection_after = Some((self.anchor, self.cursor));
        Some(change.number)
    }

    /// The number of the change that an undo, or else a redo, would take.
    pub fn next_change(&self, redo: bool) -> Option<u64> {
        if redo { self.redo.last() } else { self.undo.back() }.map(|change| change.number)
    }

    pub fn undo(&mut self) {
        let Some(change) = self.undo.pop_back() else { return };
        self.undo_bytes -= change.size();
        self.splice(change.start..change.start + change.inserted.len(), &change.removed);
        let (anchor, cursor) = change.selection;
        // A change from elsewhere was made far from the cursor, and its undoing should be seen.
        if change.selection_after.is_some()
            || (change.start..=change.start + change.removed.len()).contains(&cursor)
        {
            self.move_to(anchor, false);
            self.move_to(cursor, true);
        }
        self.redo.push(change);
    }

    pub fn redo(&mut self) {
        let Some(change) = self.redo.pop() else { return };
        self.splice(change.start..change.start + change.removed.len(), &change.inserted);
        if let Some((anchor, cursor)) = change.selection_after {
            self.select(anchor..cursor);
        }
        self.remember(change);
    }

    /// Without its line end.
    pub fn line_at(&self, at: usize) -> Range<usize> {
        line_at(&self.text, at)
    }

    pub fn word_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].trim_end_matches(is_word).len();
        start..self.text.len() - self.text[at..].trim_start_matches(is_word).len()
    }

    /// Lines and columns count from 1.
    pub fn position_of(&self, line: usize, column: usize) -> usize {
        let start =
            self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let line = self.line_at(start);
        let letters = self.text[line.clone()].chars().take(column.saturating_sub(1));
        line.start + letters.map(char::len_utf8).sum::<usize>()
    }

    /// From 1.
    pub fn line_number(&self, at: usize) -> usize {
        self.text[..at].matches('\n').count() + 1
    }

    fn within(&self, range: Range<usize>) -> Range<usize> {
        let start = self.text.floor_char_boundary(range.start);
        start..self.text.floor_char_boundary(range.end).max(start)
    }

    fn splice(&mut self, range: Range<usize>, text: &str) {
        let end = range.start + text.len();
        self.text.replace_range(range, text);
        self.move_to(end, false);
        self.changed = true;
        self.revision = next_revision();
    }

    fn remember(&mut self, change: Change) {
        while self.undo_bytes + change.size() > MOST_UNDO_BYTES
            && let Some(oldest) = self.undo.pop_front()
        {
            self.undo_bytes -= oldest.size();
        }
        self.undo_bytes += change.size();
        self.undo.push_back(change);
    }
}

impl Change {
    fn size(&self) -> usize {
        self.removed.len() + self.inserted.len()
    }
}

fn next_revision() -> u64 {
    REVISIONS.fetch_add(1, Ordering::Relaxed)
}

pub fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The line that `at` is in, without its line end.
pub fn line_at(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    start..text[at..].find('\n').map_or(text.len(), |length| at + length)
}

/// What is left of each text without the beginning and the end that they share.
pub fn difference(old: &str, new: &str) -> (Range<usize>, Range<usize>) {
    let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    let start = shared(&mut old.chars().zip(new.chars()));
    let end = shared(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    (start..old.len() - end, start..new.len() - end)
}
