//! Applies a file's edits, and maps a position in the result back to what the author wrote.
//!
//! Rhai knows a position only as a line and a column, so each file is given its own range of lines.

use super::rewrite::Marked;
use crate::cart::{Role, Script};
use crate::messages::Place;
use rhai::Position;
use std::collections::HashMap;
use std::ops::Range;

/// The columns of one edit, after it and before it.
type Shift = (Range<usize>, Range<usize>);

#[derive(Default)]
pub struct Sources {
    files: Vec<Source>,
    lines: usize,
}

struct Source {
    script: Script,
    /// The file's line 1 follows this line of the program.
    preamble_line: usize,
    /// By line.
    edits: HashMap<usize, Vec<Shift>>,
}

impl Sources {
    /// Returns the text to compile, and what must come before it.
    pub fn add(&mut self, script: &Script, mut marked: Marked) -> (String, String) {
        let mut source =
            Source { script: script.clone(), preamble_line: self.lines + 1, edits: HashMap::new() };
        let (header, mut text) =
            ("\n".repeat(self.lines) + marked.preamble.as_str(), String::new());
        marked.edits.sort_by_key(|edit| (edit.line, edit.column));
        let mut edits = marked.edits.into_iter().peekable();
        self.lines += 1;
        for (line, number) in script.text.split('\n').zip(1..) {
            self.lines += 1;
            text.push('\n');
            let (mut rest, mut old_column, mut new_column) = (line.chars(), 1, 1);
            while let Some(edit) = edits.next_if(|edit| edit.line == number) {
                let kept = edit.column.saturating_sub(old_column);
                text.extend(rest.by_ref().take(kept));
                rest.by_ref().take(edit.remove).for_each(drop);
                text += &edit.insert;
                let old = old_column + kept..old_column + kept + edit.remove;
                let new = new_column + kept..new_column + kept + edit.insert.len();
                (old_column, new_column) = (old.end, new.end);
                source.edits.entry(number).or_default().push((new, old));
            }
            text += rest.as_str();
        }
        self.files.push(source);
        (text, header)
    }

    /// Where a position of the compiled program is in the author's files.
    pub fn place(&self, at: Position) -> Option<Place> {
        let (source, line) = self.source(at)?;
        let column = at.position().unwrap_or(1);
        let edits = source.edits.get(&line).map_or(&[][..], Vec::as_slice);
        let column = match edits.iter().rfind(|(new, _)| new.start <= column) {
            Some((new, old)) if column < new.end => old.start,
            Some((new, old)) => old.end + (column - new.end),
            None => column,
        };
        Some(source.script.place(line, column))
    }

    /// For a position from the first parse of file number `file`.
    pub fn place_in(&self, file: usize, at: Position) -> Place {
        self.files[file].script.place(at.line().unwrap_or(1), at.position().unwrap_or(1))
    }

    pub fn in_tests(&self, at: Position) -> bool {
        self.source(at).is_some_and(|(source, _)| source.script.role == Role::Tests)
    }

    fn source(&self, at: Position) -> Option<(&Source, usize)> {
        let line = at.line()?;
        let source = self.files.iter().rfind(|source| source.preamble_line <= line)?;
        (line > source.preamble_line).then(|| (source, line - source.preamble_line))
    }
}
