//! Wraps text into rows on a grid of equal cells.

use super::buffer::line_at;
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

const TAB_WIDTH: usize = 4;
/// How much further than its line a wrapped row is indented.
const HANG: usize = 2;

#[derive(Clone)]
pub struct Row {
    /// Without the line end.
    pub bytes: Range<usize>,
    /// From 1.
    pub line: usize,
    pub starts_line: bool,
    pub ends_line: bool,
    /// In columns. A wrapped row stands under the text of its line.
    indent: usize,
}

/// There is always at least one.
pub fn rows(text: &str, columns: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut start = 0;
    for (index, line) in text.split('\n').enumerate() {
        wrap(line, start, index + 1, columns, &mut rows);
        start += line.len() + 1;
    }
    rows
}

/// The row that a cursor at `at` is drawn in.
pub fn row_of(rows: &[Row], at: usize) -> usize {
    rows.partition_point(|row| row.bytes.start <= at).saturating_sub(1)
}

/// The row that is `by` rows below the one that holds `at`, if the text goes that far.
pub fn row_from(text: &str, at: usize, by: isize, columns: usize) -> Option<Row> {
    let mut near = line_at(text, at);
    for _ in 0..by.unsigned_abs() {
        if by < 0 {
            near.start = line_at(text, near.start.saturating_sub(1)).start;
        } else {
            near.end = line_at(text, (near.end + 1).min(text.len())).end;
        }
    }
    let rows = rows(&text[near.clone()], columns);
    let row = rows.get(row_of(&rows, at - near.start).checked_add_signed(by)?)?;
    Some(Row { bytes: near.start + row.bytes.start..near.start + row.bytes.end, ..row.clone() })
}

impl Row {
    pub fn column_of(&self, text: &str, at: usize) -> usize {
        self.indent + width(&text[self.bytes.start..at.clamp(self.bytes.start, self.bytes.end)])
    }

    pub fn byte_at(&self, text: &str, column: usize) -> usize {
        let mut reached = self.indent;
        for (offset, letter) in text[self.bytes.clone()].char_indices() {
            reached += letter_width(letter);
            if reached > column {
                return self.bytes.start + offset;
            }
        }
        // The end of a wrapped row is the start of the next, so stop just short of it.
        text.floor_char_boundary(self.bytes.end - usize::from(!self.ends_line))
    }
}

fn wrap(whole: &str, mut start: usize, line: usize, columns: usize, rows: &mut Vec<Row>) {
    let mut rest = whole;
    let mut indent = 0;
    loop {
        let starts_line = rest.len() == whole.len();
        let length = fitting(rest, columns.saturating_sub(indent));
        let ends_line = length == rest.len();
        rows.push(Row { bytes: start..start + length, line, starts_line, ends_line, indent });
        if ends_line {
            return;
        }
        if starts_line {
            indent = (width(super::margin(whole)) + HANG).min(columns / 2);
        }
        start += length;
        rest = &rest[length..];
    }
}

/// How many bytes go in one row: whole words if it can, and never nothing.
fn fitting(line: &str, columns: usize) -> usize {
    if line.len() <= columns && !line.contains('\t') {
        return line.len();
    }
    let mut used = 0;
    let over = line.char_indices().find(|(index, letter)| {
        used += letter_width(*letter);
        used > columns && *index > 0
    });
    let Some((end, letter)) = over else { return line.len() };
    let space = line[..end].rfind(' ').filter(|space| !line[..*space].trim().is_empty());
    if letter == ' ' { end + 1 } else { space.map_or(end, |space| space + 1) }
}

pub fn width(text: &str) -> usize {
    text.chars().map(letter_width).sum()
}

pub fn letter_width(letter: char) -> usize {
    if letter == '\t' { TAB_WIDTH } else { letter.width().unwrap_or(1) }
}
