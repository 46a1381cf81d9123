//! Text being edited, with its selection and its undo history. Positions are bytes.

use std::ops::Range;

const MOST_UNDO_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Buffer {
    text: String,
    cursor: usize,
    /// The other end of the selection.
    anchor: usize,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// The next letter belongs to the last change.
    typing: bool,
    changed: bool,
}

struct Change {
    start: usize,
    removed: String,
    inserted: String,
}

impl Buffer {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    /// Whether the text has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn move_to(&mut self, at: usize, selecting: bool) {
        (self.cursor, self.typing) = (self.text.floor_char_boundary(at), false);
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
        let in_word = text.len() <= 4 && text.chars().all(is_word);
        let joins = self.typing && in_word;
        self.replace(self.selection(), text);
        if let Some(letter) = self.undo.pop_if(|_| joins && !text.is_empty())
            && let Some(word) = self.undo.last_mut()
        {
            word.inserted.push_str(&letter.inserted);
        }
        self.typing = !text.is_empty() && text.len() <= 4;
    }

    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        let change =
            Change { start: range.start, removed: self.text[range].into(), inserted: text.into() };
        let undoing = self.apply(change);
        self.undo.push(undoing);
        self.redo.clear();
        let size = |change: &Change| change.removed.len() + change.inserted.len();
        while self.undo.len() > 1 && self.undo.iter().map(size).sum::<usize>() > MOST_UNDO_BYTES {
            self.undo.remove(0);
        }
    }

    /// One change that can be undone. The cursor stays by the text that it was in.
    pub fn set_text(&mut self, text: &str) {
        let (cursor, (old, new)) = (self.cursor, difference(&self.text, text));
        self.replace(old.clone(), &text[new.clone()]);
        self.move_to(
            if cursor > old.end { cursor - old.end + new.end } else { cursor.min(new.end) },
            false,
        );
    }

    pub fn undo(&mut self) {
        if let Some(Change { start, removed, inserted }) = self.undo.pop() {
            let Change { removed, inserted, .. } =
                self.apply(Change { start, removed: inserted, inserted: removed });
            self.redo.push(Change { start, removed: inserted, inserted: removed });
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.redo.pop() {
            let change = self.apply(change);
            self.undo.push(change);
        }
    }

    /// Without its line end.
    pub fn line_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    pub fn word_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at].trim_end_matches(is_word).len();
        start..self.text.len() - self.text[at..].trim_start_matches(is_word).len()
    }

    /// Lines and columns count from 1.
    pub fn position_of(&self, line: usize, column: usize) -> usize {
        let start =
            self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let letters = self.text[self.line_at(start)].chars().take(column.saturating_sub(1));
        self.line_at(start).start + letters.map(char::len_utf8).sum::<usize>()
    }

    fn apply(&mut self, change: Change) -> Change {
        self.text
            .replace_range(change.start..change.start + change.removed.len(), &change.inserted);
        self.move_to(change.start + change.inserted.len(), false);
        self.changed = true;
        change
    }
}

pub fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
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
