//! Where each value of a YAML file is written.

use crate::cart::yaml_traps::after_quoted;
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};
use std::ops::Range;

pub struct Part {
    /// From its first byte to its last, with no anchor before and no comment after.
    pub span: Range<usize>,
    /// The number by which aliases know it, or 0.
    pub anchor: usize,
    pub form: Form,
}

pub enum Form {
    Scalar { text: String, style: ScalarStyle },
    Alias(usize),
    List(Vec<Part>),
    Map(Vec<Entry>),
}

pub struct Entry {
    pub key: Part,
    pub after_colon: usize,
    pub value: Part,
}

impl Part {
    /// A file with nothing in it is one empty scalar.
    pub fn of_file(text: &str) -> Option<Self> {
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
        let mut reader =
            Reader { text, line_starts: line_starts.collect(), events: Parser::new_from_str(text) };
        loop {
            match reader.next()? {
                (Event::StreamStart | Event::DocumentStart(_), _) => {}
                (Event::StreamEnd, _) => return Some(Self::empty_at(text.len())),
                (event, span) => return reader.part(event, span),
            }
        }
    }

    fn empty_at(at: usize) -> Self {
        let form = Form::Scalar { text: String::new(), style: ScalarStyle::Plain };
        Self { span: at..at, anchor: 0, form }
    }

    /// A key's name.
    pub fn name(&self) -> &str {
        if let Form::Scalar { text, .. } = &self.form { text } else { "" }
    }

    /// Whether it is laid out by indentation, and so cannot share a line with what follows.
    pub fn is_block(&self, text: &str) -> bool {
        match self.form {
            Form::Scalar { style, .. } => {
                matches!(style, ScalarStyle::Literal | ScalarStyle::Folded)
            }
            Form::Alias(_) => false,
            Form::List(_) | Form::Map(_) => !text[self.span.start..].starts_with(['[', '{']),
        }
    }

    /// Itself, and all that it holds.
    pub fn all(&self) -> Vec<&Self> {
        let inner: Vec<&Self> = match &self.form {
            Form::List(items) => items.iter().collect(),
            Form::Map(entries) => {
                entries.iter().flat_map(|entry| [&entry.key, &entry.value]).collect()
            }
            _ => Vec::new(),
        };
        std::iter::once(self).chain(inner.into_iter().flat_map(Self::all)).collect()
    }
}

struct Reader<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    events: Parser<'a, StrInput<'a>>,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Option<(Event<'a>, Span)> {
        self.events.next()?.ok()
    }

    fn part(&mut self, event: Event, span: Span) -> Option<Part> {
        let start = self.after_anchor(self.offset(span.start));
        let (span, anchor, form) = match event {
            Event::Alias(anchor) => {
                (self.offset(span.start)..self.offset(span.end), 0, Form::Alias(anchor))
            }
            Event::Scalar(text, ScalarStyle::Plain, anchor, _) if text.is_empty() => {
                return Some(Part { anchor, ..Part::empty_at(self.offset(span.end)) });
            }
            Event::Scalar(text, style, anchor, _) => {
                let end = self.scalar_end(start, style, span.end);
                (start..end, anchor, Form::Scalar { text: text.into(), style })
            }
            Event::SequenceStart(anchor, _) => {
                let (span, items) = self.list(start)?;
                (span, anchor, Form::List(items))
            }
            Event::MappingStart(anchor, _) => {
                let (span, entries) = self.map(start)?;
                (span, anchor, Form::Map(entries))
            }
            _ => return None,
        };
        self.text.get(span.clone()).map(|_| Part { span, anchor, form })
    }

    fn list(&mut self, start: usize) -> Option<(Range<usize>, Vec<Part>)> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => break,
                (event, span) => items.push(self.part(event, span)?),
            }
        }
        let has_brackets = self.text[start..].starts_with('[')
            && items.first().is_none_or(|first| first.span.start > start);
        if has_brackets {
            let inner_end = items.last().map_or(start + 1, |last| last.span.end);
            return Some((start..self.after_blanks(inner_end) + 1, items));
        }
        let before_first = &self.text[..items.first()?.span.start];
        let dash = before_first.rfind("- ").max(before_first.rfind("-\n"))?;
        Some((dash..items.last()?.span.end, items))
    }

    fn map(&mut self, start: usize) -> Option<(Range<usize>, Vec<Entry>)> {
        let mut entries = Vec::new();
        loop {
            match self.next()? {
                (Event::MappingEnd, _) => break,
                (event, span) => entries.push(self.entry(event, span)?),
            }
        }
        if self.text[start..].starts_with('{') {
            let inner_end = entries.last().map_or(start + 1, |last| last.value.span.end);
            return Some((start..self.after_blanks(inner_end) + 1, entries));
        }
        Some((entries.first()?.key.span.start..entries.last()?.value.span.end, entries))
    }

    fn entry(&mut self, event: Event, span: Span) -> Option<Entry> {
        let key = self.part(event, span)?;
        let after_key = self.text[key.span.end..].trim_start();
        let after_colon =
            after_key.strip_prefix(':').map_or(key.span.end, |rest| self.text.len() - rest.len());
        let (event, span) = self.next()?;
        let mut value = self.part(event, span)?;
        // The parser puts a missing value at whatever comes next.
        if value.span.is_empty() && value.anchor == 0 {
            value = Part::empty_at(after_colon);
        }
        Some(Entry { key, after_colon, value })
    }

    /// The parser's own end can lie beyond a comment, or on the next line.
    fn scalar_end(&self, start: usize, style: ScalarStyle, end: Marker) -> usize {
        let closed_by = |quote| self.text.len() - after_quoted(&self.text[start..], quote).len();
        match style {
            ScalarStyle::SingleQuoted => closed_by('\''),
            ScalarStyle::DoubleQuoted => closed_by('"'),
            _ => self.text[..self.offset(end)].trim_end().len(),
        }
    }

    fn after_anchor(&self, start: usize) -> usize {
        let Some(name) = self.text[start..].strip_prefix('&') else { return start };
        let rest = name.trim_start_matches(|letter: char| !letter.is_whitespace());
        self.after_blanks(self.text.len() - rest.len())
    }

    /// Skips spaces, commas and comments.
    fn after_blanks(&self, start: usize) -> usize {
        let is_blank = |letter: char| letter.is_whitespace() || letter == ',';
        let mut rest = self.text[start..].trim_start_matches(is_blank);
        while rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, next)| next.trim_start_matches(is_blank));
        }
        self.text.len() - rest.len()
    }

    fn offset(&self, marker: Marker) -> usize {
        let Some(&line) = self.line_starts.get(marker.line().saturating_sub(1)) else {
            return self.text.len();
        };
        line + self.text[line..].chars().take(marker.col()).map(char::len_utf8).sum::<usize>()
    }
}
