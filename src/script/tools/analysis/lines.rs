//! How tokens lie on their lines, and where Rhai's positions are among them.

use super::{Source, TokenKind};
use crate::messages::Place;
use std::ops::Range;

impl Source {
    pub(in crate::script) fn line_of(&self, index: usize) -> usize {
        self.line_at(self.span(index).start)
    }

    /// What stands between a token and the one before it.
    pub(in crate::script) fn gap(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.span(previous).end);
        &self.text[start..self.span(index).start]
    }

    pub(in crate::script) fn starts_line(&self, index: usize) -> bool {
        index == 0 || index >= self.count() || self.gap(index).contains('\n')
    }

    /// The tokens on the line of this one.
    pub(in crate::script) fn line_around(&self, index: usize) -> Range<usize> {
        let bytes = self.line_span(self.line_of(index));
        self.index_from(bytes.start)..self.index_from(bytes.end)
    }

    /// The spaces at the start of this token's line.
    pub(in crate::script) fn indent(&self, index: usize) -> &str {
        let line = &self.text[self.line_span(self.line_of(index))];
        &line[..line.len() - line.trim_start().len()]
    }

    pub(in crate::script) fn text_of(&self, tokens: Range<usize>) -> &str {
        &self.text[self.bytes(tokens)]
    }

    pub(in crate::script) fn place_of(&self, tokens: Range<usize>) -> Place {
        self.place(self.bytes(tokens))
    }

    /// The token that holds the byte `at`, or else the next one.
    pub(in crate::script) fn index_at(&self, at: usize) -> usize {
        self.touching(at).find(|index| at < self.span(*index).end).unwrap_or(self.index_from(at))
    }

    /// The byte that Rhai means by a line and a column. It counts `\${` as two characters, and in a
    /// raw text it misses the end of a line that comes after a quote.
    pub(in crate::script) fn reported(&self, line: usize, column: usize) -> usize {
        let is_inside = |at: usize, is_kind: fn(&str) -> bool| {
            let token = self.token_at(at).filter(|token| token.kind == TokenKind::Text);
            token
                .is_some_and(|token| at < token.span.end && is_kind(&self.text[token.span.clone()]))
        };
        let is_missed = |end: usize| {
            self.text[..end].trim_end_matches('#').ends_with('"')
                && is_inside(end, |text| text.starts_with('#'))
                && self.token_at(end).is_some_and(|token| {
                    self.text[token.span.start..end].matches('"').nth(1).is_some()
                })
        };
        let mut real_line = line.max(1);
        if self.text.contains("#\"") {
            let ends = self.text.match_indices('\n').zip(2..);
            let starts = ends.filter(|((end, _), _)| !is_missed(*end)).map(|(_, next)| next);
            real_line = [1].into_iter().chain(starts).nth(real_line - 1).unwrap_or(real_line);
        }
        let start = self.line_span(real_line).start;
        let mut counted =
            self.text[start..].char_indices().map(|(at, _)| start + at).filter(|&at| {
                !(self.text[at..].starts_with("\\${")
                    && is_inside(at, |text| !text.starts_with(['"', '#'])))
            });
        counted.nth(column.saturating_sub(1)).unwrap_or(self.text.len())
    }
}
