//! Wraps text into rows, and draws them a letter to a cell.

use crate::gfx::{Canvas, Color, font};
use std::ops::Range;

const TAB_WIDTH: usize = 4;

pub struct Row {
    /// Without the line end.
    pub bytes: Range<usize>,
    /// From 1.
    pub line: usize,
    pub starts_line: bool,
    /// In columns. A wrapped row stands under the text of its line.
    indent: usize,
}

/// There is always at least one. `hang` is how much further a wrapped row is indented.
pub fn rows(text: &str, columns: usize, hang: usize) -> Vec<Row> {
    let (mut rows, mut start) = (Vec::new(), 0);
    for (index, whole) in text.split('\n').enumerate() {
        let margin = width(&whole[..whole.len() - whole.trim_start().len()]);
        let (mut rest, mut indent, mut starts_line) = (whole, 0, true);
        loop {
            let length = fitting(rest, columns.saturating_sub(indent));
            rows.push(Row { bytes: start..start + length, line: index + 1, starts_line, indent });
            (start, rest) = (start + length, &rest[length..]);
            (indent, starts_line) = ((margin + hang).min(columns / 2), false);
            if rest.is_empty() {
                break;
            }
        }
        start += 1;
    }
    rows
}

/// The row that a cursor at `at` is drawn in.
pub fn row_of(rows: &[Row], at: usize) -> usize {
    rows.partition_point(|row| row.bytes.start <= at).saturating_sub(1)
}

impl Row {
    pub fn column_of(&self, text: &str, at: usize) -> usize {
        self.indent + width(&text[self.bytes.start..at.clamp(self.bytes.start, self.bytes.end)])
    }

    pub fn byte_at(&self, text: &str, column: usize) -> usize {
        let mut letters = self.letters(text);
        let found = letters.find(|(_, letter, at)| at + letter_width(*letter) > column);
        // The end of a wrapped row is the start of the next, so stop just short of it.
        let wraps = !text[self.bytes.end..].is_empty() && !text[self.bytes.end..].starts_with('\n');
        found.map_or_else(
            || text.floor_char_boundary(self.bytes.end - usize::from(wraps)),
            |(byte, ..)| byte,
        )
    }

    /// `colors` has one for each byte of `text`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        text: &str,
        colors: &[Color],
        (x, y): (i64, i64),
        zoom: i64,
    ) {
        for (byte, letter, column) in self.letters(text).filter(|(_, letter, _)| *letter != ' ') {
            let left = x + column as i64 * font::WIDTH * zoom;
            font::draw(canvas, letter.encode_utf8(&mut [0; 4]), left, y, zoom, colors[byte]);
        }
    }

    /// Each with its byte and its column.
    fn letters(&self, text: &str) -> impl Iterator<Item = (usize, char, usize)> {
        text[self.bytes.clone()].char_indices().scan(self.indent, |column, (offset, letter)| {
            *column += letter_width(letter);
            Some((self.bytes.start + offset, letter, *column - letter_width(letter)))
        })
    }
}

/// How many bytes go in one row: whole words if it can, and never nothing.
fn fitting(line: &str, columns: usize) -> usize {
    let mut used = 0;
    let over = line.char_indices().find(|(index, letter)| {
        used += letter_width(*letter);
        used > columns && *index > 0
    });
    let Some((end, letter)) = over else { return line.len() };
    let space = line[..end].rfind(' ').filter(|space| !line[..*space].trim().is_empty());
    if letter == ' ' { end + 1 } else { space.map_or(end, |space| space + 1) }
}

fn width(text: &str) -> usize {
    text.chars().map(letter_width).sum()
}

fn letter_width(letter: char) -> usize {
    if letter == '\t' { TAB_WIDTH } else { 1 }
}
