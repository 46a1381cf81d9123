//! Between an editor's lines and UTF-16 columns, and the bytes of a text as the console reads it.

use crate::cart::text;
use crate::messages::Place;
use lsp_types::{Position, TextEdit};
use std::ops::Range;

const MARK: &str = "\u{feff}";

pub struct Lines {
    /// With no byte-order mark, and `\n` for every line end.
    pub text: String,
    starts: Vec<usize>,
    /// Whether the editor counts a byte-order mark as the first column.
    has_mark: bool,
    line_end: String,
}

impl Lines {
    /// An editor drops the mark of a file that it opens, unless it has sent it to us.
    pub fn new(bytes: &[u8], is_from_editor: bool) -> Self {
        let text = text::decode(bytes);
        let ends = text.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            starts: [0].into_iter().chain(ends).collect(),
            has_mark: is_from_editor && bytes.starts_with(MARK.as_bytes()),
            line_end: String::from_utf8_lossy(&text::encode_like(bytes, "\n")).replace(MARK, ""),
            text,
        }
    }

    /// A position past the end of its line, or of the text, stands for that end.
    pub fn offset(&self, Position { line, character }: Position) -> usize {
        let bytes = self.line(line as usize);
        let mut column = self.first_column(line as usize);
        let mut letters = self.text[bytes.clone()].char_indices();
        let found = letters.find(|(_, letter)| {
            column += letter.len_utf16();
            column > character as usize
        });
        found.map_or(bytes.end, |(at, _)| bytes.start + at)
    }

    pub fn position(&self, at: usize) -> Position {
        let at = self.text.floor_char_boundary(at);
        let line = self.starts.partition_point(|start| *start <= at) - 1;
        let column = self.text[self.starts[line]..at].encode_utf16().count();
        Position::new(line as u32, (self.first_column(line) + column) as u32)
    }

    pub fn range(&self, span: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(span.start), self.position(span.end))
    }

    /// The bytes that `place` underlines.
    pub fn span_of(&self, place: &Place) -> Range<usize> {
        let (line, marked) = (self.line(place.line.saturating_sub(1)), place.marked());
        line.end.min(line.start + marked.start)..line.end.min(line.start + marked.end)
    }

    pub fn edit(&self, span: &Range<usize>, text: &str) -> TextEdit {
        TextEdit::new(self.range(span), text.replace('\n', &self.line_end))
    }

    /// The editor's text after one of its own changes.
    pub fn changed(mut self, range: lsp_types::Range, text: &str) -> String {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        self.text.replace_range(start..end.max(start), &text.replace("\r\n", "\n"));
        let mark = if self.has_mark { MARK } else { "" };
        format!("{mark}{}", self.text.replace('\n', &self.line_end))
    }

    /// Counted from 0, and without its end.
    fn line(&self, line: usize) -> Range<usize> {
        let end = self.starts.get(line + 1).map_or(self.text.len(), |next| next - 1);
        self.starts.get(line).copied().unwrap_or(end)..end
    }

    fn first_column(&self, line: usize) -> usize {
        usize::from(self.has_mark && line == 0)
    }
}
