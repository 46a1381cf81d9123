//! Rhai knows a position only as a line and a column, so each file is given its own range of lines.

use crate::cart::Script;
use crate::messages::Place;
use rhai::Position;

/// The program's first line belongs to no file. The way into each function is on it.
const RESERVED_LINES: usize = 1;

#[derive(Default)]
pub struct Sources {
    /// Each with the number of lines that come before it.
    files: Vec<(Script, usize)>,
    lines: usize,
}

impl Sources {
    /// Returns how many of the program's lines come before this file.
    pub fn add(&mut self, script: &Script) -> usize {
        let before = RESERVED_LINES + self.lines;
        self.files.push((script.clone(), before));
        self.lines += script.text.split('\n').count();
        before
    }

    /// Where a position of the compiled program is in the author's files.
    pub fn place(&self, at: Position) -> Option<Place> {
        let (script, line) = self.source(at)?;
        Some(script.place(line, at.position().unwrap_or(1)))
    }

    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.files.iter().map(|(script, _)| script)
    }

    pub fn source(&self, at: Position) -> Option<(&Script, usize)> {
        self.line(at.line()?)
    }

    pub fn last_line(&self) -> usize {
        RESERVED_LINES + self.lines
    }

    /// The number in the whole program of a file's line.
    pub fn number_of(&self, file: &str, line: usize) -> Option<usize> {
        let index = self.files.iter().position(|(script, _)| script.name == file)?;
        let last = self.files.get(index + 1).map_or(self.last_line(), |(_, before)| *before);
        self.files[index].1.checked_add(line).filter(|number| *number <= last)
    }

    /// The file and the line that have this number in the whole program.
    pub fn line(&self, line: usize) -> Option<(&Script, usize)> {
        let (script, before) = self.files.iter().rfind(|(_, before)| *before < line)?;
        Some((script, line - before))
    }
}
