//! All the statements of one version of a cart, and a way to name one that outlasts edits.

use super::matching::{Counterpart, counterparts};
use super::outline::{Outline, outline};
use super::statement::Statement;
use crate::cart::Script;
use crate::messages::shorten;
use crate::script::link::Parsed;
use std::ops::{Deref, Range};
use std::sync::Arc;

const QUOTE_ROOM: usize = 32;

#[derive(Default)]
pub struct Statements {
    /// A file after another, each in the order that it is written.
    pub all: Vec<Statement>,
    files: Vec<File>,
}

struct File {
    script: Script,
    statements: Range<usize>,
    outline: Outline,
}

/// One statement of one version of a cart.
#[derive(Clone, Debug, PartialEq)]
pub struct StatementRef {
    pub version: Arc<Statements>,
    pub index: usize,
}

impl Statements {
    pub fn of<'a>(scripts: impl IntoIterator<Item = &'a Script>) -> Self {
        let mut all = Vec::new();
        let read = |script: &Script| {
            let first = all.len();
            let outline = Parsed::new(script).map(|it| outline(&it, &mut all)).unwrap_or_default();
            File { script: script.clone(), statements: first..all.len(), outline }
        };
        let files = scripts.into_iter().map(read).collect();
        Self { all, files }
    }

    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.files.iter().map(|file| &file.script)
    }

    /// Empty if there is no such file.
    pub fn text_of(&self, file: &str) -> &str {
        self.file(file).map_or("", |file| &file.script.text)
    }

    /// Those that begin on a line. If none does, the one that it goes on, or the branch it opens.
    pub fn on_line(&self, file: &str, line: usize) -> Range<usize> {
        let Some(File { statements, outline, .. }) = self.file(file) else { return 0..0 };
        let before = |line: usize| {
            statements.start
                + self.all[statements.clone()].partition_point(|it| it.line.line < line)
        };
        let beginning = before(line)..before(line + 1);
        match outline.stand_ins.get(&line) {
            Some(&index) if beginning.is_empty() => index..index + 1,
            _ => beginning,
        }
    }

    /// The one that a question about a line is about: of `if a { b; }`, it is `b`.
    pub fn main_on_line(&self, file: &str, line: usize) -> Option<usize> {
        self.on_line(file, line).reduce(|main, other| {
            let is_its_branch =
                self.all[main].is_control_flow && self.all[other].parent == Some(main);
            if is_its_branch { other } else { main }
        })
    }

    /// Its first words, as far as the next statement on its line.
    pub fn quote(&self, index: usize) -> String {
        let Statement { line, column, .. } = &self.all[index];
        let text = self.text_of(&line.file).lines().nth(line.line - 1).unwrap_or("");
        let next = self.all.get(index + 1).filter(|next| next.line == *line);
        let end = next.map_or(usize::MAX, |next| next.column - 1);
        let is_own =
            |(at, _): &(usize, char)| self.at(&line.file, line.line, at + 1) == Some(index);
        let letters = text.chars().enumerate().take(end).skip(column - 1).take_while(is_own);
        let words: String = letters.take(2 * QUOTE_ROOM).map(|(_, letter)| letter).collect();
        shorten(words.trim_end_matches([' ', '{']), QUOTE_ROOM)
    }

    /// What has become of each of these in another version.
    pub fn counterparts(&self, other: &Self) -> Vec<Counterpart> {
        match self == other {
            true => (0..self.all.len()).map(Counterpart::Same).collect(),
            false => counterparts(&self.all, &other.all),
        }
    }

    /// The innermost statement that has the token at this place.
    pub(super) fn at(&self, file: &str, line: usize, column: usize) -> Option<usize> {
        let owners = &self.file(file)?.outline.owners;
        owners[owners.partition_point(|(place, _)| *place <= (line, column)).checked_sub(1)?].1
    }

    /// Whether `inner` stands somewhere in the blocks of `outer`.
    pub(super) fn is_inside(&self, inner: usize, outer: usize) -> bool {
        let mut around = std::iter::successors(self.all[inner].parent, |&it| self.all[it].parent);
        around.any(|around| around == outer)
    }

    fn file(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.script.name == name)
    }
}

impl PartialEq for Statements {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.scripts().eq(other.scripts())
    }
}

impl std::fmt::Debug for Statements {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} statements", self.all.len())
    }
}

impl StatementRef {
    pub fn counterpart(&self, other: &Statements) -> Counterpart {
        self.version.counterparts(other)[self.index]
    }
}

impl Deref for StatementRef {
    type Target = Statement;

    fn deref(&self) -> &Statement {
        &self.version.all[self.index]
    }
}
