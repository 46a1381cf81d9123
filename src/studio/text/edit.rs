//! What keys do to text.

use super::buffer::{Buffer, is_word};
use super::{Language, margin, rows};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Type(String),
    Paste(String),
    Move {
        motion: Motion,
        selecting: bool,
    },
    Select {
        anchor: usize,
        cursor: usize,
    },
    /// The selection, or else as far as the motion goes.
    Erase(Motion),
    BreakLine,
    Indent,
    /// Wherever in its line the cursor is.
    IndentLines,
    Outdent,
    ToggleComment,
    Replace(Range<usize>, String),
    /// A replacement that is undone together with the one before, as the steps of a drag are.
    Amend(Range<usize>, String),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Down, or up if negative, in text that is wrapped to so many columns.
    Rows {
        by: isize,
        columns: usize,
    },
    LineStart,
    LineEnd,
    Start,
    End,
}

impl Buffer {
    pub fn apply(&mut self, edit: &Edit, language: Language) {
        match edit {
            Edit::Type(text) => self.type_text(text, language),
            Edit::Paste(text) => {
                let text = text.trim_start_matches('\u{feff}');
                self.replace(self.selection(), &text.replace("\r\n", "\n").replace('\r', "\n"));
            }
            Edit::Move { motion, selecting } => self.go(*motion, *selecting),
            Edit::Select { anchor, cursor } => self.select(*anchor..*cursor),
            Edit::Erase(_) if !self.selection().is_empty() => self.insert(""),
            Edit::Erase(motion) => {
                let (from, to) = (self.cursor(), self.end_of(*motion));
                self.replace(from.min(to)..from.max(to), "");
            }
            Edit::BreakLine => self.break_line(language),
            Edit::Indent if self.selection().is_empty() => self.insert(language.indent()),
            Edit::Indent | Edit::IndentLines => self
                .change_lines(|line| (0..0, if line.is_empty() { "" } else { language.indent() })),
            Edit::Outdent => self.change_lines(|line| {
                let step = line.bytes().take(language.indent().len());
                let spaces = step.take_while(|byte| *byte == b' ').count();
                (0..spaces.max(usize::from(line.starts_with('\t'))), "")
            }),
            Edit::ToggleComment => self.toggle_comment(language),
            Edit::Replace(range, text) => self.replace(range.clone(), text),
            Edit::Amend(range, text) => self.amend(range.clone(), text),
            Edit::Undo => self.undo(),
            Edit::Redo => self.redo(),
        }
    }

    fn go(&mut self, motion: Motion, selecting: bool) {
        let selection = self.selection();
        let collapses = !selecting && !selection.is_empty();
        match motion {
            Motion::Left if collapses => self.move_to(selection.start, false),
            Motion::Right if collapses => self.move_to(selection.end, false),
            Motion::Rows { columns, .. } => {
                let aim = self.aimed_column(columns);
                self.move_to(self.end_of(motion), selecting);
                self.aim = Some(aim);
            }
            _ => self.move_to(self.end_of(motion), selecting),
        }
    }

    fn aimed_column(&self, columns: usize) -> usize {
        let (text, at) = (self.text(), self.cursor());
        let here = || rows::row_from(text, at, 0, columns).map_or(0, |row| row.column_of(text, at));
        self.aim.unwrap_or_else(here)
    }

    fn end_of(&self, motion: Motion) -> usize {
        let (text, at) = (self.text(), self.cursor());
        let line = self.line_at(at);
        let is_gap = |letter| !is_word(letter);
        match motion {
            Motion::Left => text.floor_char_boundary(at.saturating_sub(1)),
            Motion::Right => text.ceil_char_boundary(at + 1),
            Motion::WordLeft => text[..at].trim_end_matches(is_gap).trim_end_matches(is_word).len(),
            Motion::WordRight => {
                text.len() - text[at..].trim_start_matches(is_gap).trim_start_matches(is_word).len()
            }
            Motion::Rows { by, columns } => match rows::row_from(text, at, by, columns) {
                Some(row) => row.byte_at(text, self.aimed_column(columns)),
                None if by < 0 => 0,
                None => text.len(),
            },
            Motion::LineStart => {
                let first_letter = line.start + margin(&text[line.clone()]).len();
                if at == first_letter { line.start } else { first_letter }
            }
            Motion::LineEnd => line.end,
            Motion::Start => 0,
            Motion::End => text.len(),
        }
    }

    fn type_text(&mut self, typed: &str, language: Language) {
        if language != Language::Rhai || !self.selection().is_empty() {
            return self.insert(typed);
        }
        let (at, step) = (self.cursor(), language.indent());
        let line = self.line_at(at);
        let before = &self.text()[line.start..at];
        let closes = ["}", "]", ")"].contains(&typed);
        if closes && before.trim().is_empty() && before.ends_with(step) {
            self.replace(at - step.len()..at, typed);
        } else if line.is_empty() && !closes && !typed.trim().is_empty() {
            // Editors strip the indent from blank lines, so it is put back with the first letter.
            let above = self.text()[..at].lines().rfind(|line| !line.trim().is_empty());
            let above = above.unwrap_or("");
            let further = if above.trim_end().ends_with('{') { step } else { "" };
            self.insert(&format!("{}{further}{typed}", margin(above)));
        } else {
            self.insert(typed);
        }
    }

    /// The new line is indented like the old, or one step more inside something that has just opened.
    fn break_line(&mut self, language: Language) {
        let selection = self.selection();
        let before = &self.text()[self.line_at(selection.start).start..selection.start];
        let outside = format!("\n{}", margin(before));
        let openers: &[char] = match language {
            Language::Yaml => &[':', '|'],
            Language::Rhai | Language::Plain => &['{', '[', '('],
        };
        if !before.trim_end().ends_with(openers) {
            return self.insert(&outside);
        }
        let inside = format!("{outside}{}", language.indent());
        let closed = self.text()[selection.end..].starts_with(['}', ']', ')']);
        self.replace(selection.clone(), &format!("{inside}{}", if closed { &outside } else { "" }));
        self.move_to(selection.start + inside.len(), false);
    }

    fn toggle_comment(&mut self, language: Language) {
        let Some(mark) = language.comment() else { return };
        let bare = mark.trim_end();
        let lines = &self.text()[self.selected_lines()];
        let written = || lines.split('\n').filter(|line| !line.trim().is_empty());
        let depth = written().map(|line| margin(line).len()).min();
        let commented = written().all(|line| line[margin(line).len()..].starts_with(bare));
        self.change_lines(|line| {
            let start = margin(line).len();
            match depth {
                None => (start..start, mark),
                Some(_) if line.trim().is_empty() => (0..0, ""),
                Some(depth) if !commented => (depth..depth, mark),
                Some(_) if line[start..].starts_with(mark) => (start..start + mark.len(), ""),
                Some(_) => (start..start + bare.len(), ""),
            }
        });
    }

    fn selected_lines(&self) -> Range<usize> {
        let selection = self.selection();
        let last = selection.end - usize::from(self.selected().ends_with('\n'));
        self.line_at(selection.start).start..self.line_at(last).end
    }

    /// `change` says which bytes of a line to replace, and with what.
    fn change_lines(&mut self, change: impl Fn(&str) -> (Range<usize>, &'static str)) {
        let lines = self.selected_lines();
        let had_selection = !self.selection().is_empty();
        let from_end = lines.end.saturating_sub(self.cursor());
        let changed = self.text()[lines.clone()].split('\n').map(|line| {
            let (range, text) = change(line);
            [&line[..range.start], text, &line[range.end..]].concat()
        });
        let changed = changed.collect::<Vec<_>>().join("\n");
        self.replace(lines.clone(), &changed);
        if had_selection {
            self.select(lines.start..lines.start + changed.len());
        } else {
            self.move_to(lines.start + changed.len().saturating_sub(from_end), false);
        }
    }
}
