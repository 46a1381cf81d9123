//! What the author has changed since the last version that ran, and since a lesson's starter.

use super::analysis::{Source, TokenKind, tokens};
use crate::cart::{Role, Script, text};
use similar::DiffTag;
use std::ops::Range;

/// Lines of code that have taken the place of others. Either may be none.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub file: String,
    /// Counted from 1.
    pub lines: Range<usize>,
    /// Whole lines, with their ends.
    pub bytes: Range<usize>,
    pub before: String,
}

#[derive(Default)]
pub struct Changes {
    recent: Vec<Change>,
    since_starter: Option<Vec<Change>>,
}

/// A line that has code on it. Comments and spacing are left out, since a starter's are translated.
struct CodeLine {
    number: usize,
    bytes: Range<usize>,
    code: String,
}

impl Changes {
    /// Either earlier version may have no scripts, if it is not known.
    pub fn new(now: &[Source], last_ran: &[Script], starter: &[Script]) -> Self {
        let since = |earlier: &[Script]| {
            let editable = now.iter().filter(|it| matches!(it.role, Role::Main | Role::Helper));
            let changes = editable.flat_map(|source| {
                let before = earlier.iter().find(|script| script.name == source.name);
                between(before.map_or("", |script| &script.text), source)
            });
            (!earlier.is_empty()).then(|| changes.collect())
        };
        Self { recent: since(last_ran).unwrap_or_default(), since_starter: since(starter) }
    }

    /// The recent ones come first.
    pub fn all(&self) -> impl Iterator<Item = &Change> {
        let older = self.since_starter.iter().flatten().filter(|it| !self.recent.contains(it));
        self.recent.iter().chain(older)
    }

    pub fn is_recent(&self, change: &Change) -> bool {
        self.recent.contains(change)
    }

    /// Whether the author has written this line, or deleted one beside it. With no changes to go
    /// by, any line may be theirs.
    pub fn has(&self, file: &str, line: usize) -> bool {
        self.all().next().is_none() || self.all().any(|change| change.touches(file, line))
    }

    /// Whether this line came with the lesson, and so is right as it stands.
    pub fn is_given(&self, file: &str, line: usize) -> bool {
        self.since_starter.as_ref().is_some_and(|changes| {
            !changes.iter().any(|change| change.file == file && change.lines.contains(&line))
        })
    }
}

impl Change {
    fn touches(&self, file: &str, line: usize) -> bool {
        let is_beside = self.lines.is_empty() && line + 1 == self.lines.start;
        self.file == file && (self.lines.contains(&line) || is_beside)
    }
}

fn between(before: &str, now: &Source) -> Vec<Change> {
    if before == now.text {
        return Vec::new();
    }
    let (old, new) = (code_lines(before), code_lines(&now.text));
    let [old_code, new_code] =
        [&old, &new].map(|lines| Vec::from_iter(lines.iter().map(|line| line.code.as_str())));
    let steps = text::compare(&old_code, &new_code);
    let steps = steps.iter().map(similar::DiffOp::as_tag_tuple);
    let change = |(_, gone, come): (DiffTag, Range<usize>, Range<usize>)| {
        let previous = come.start.checked_sub(1).map(|index| &new[index]);
        let (line, at) = previous.map_or((1, 0), |line| (line.number + 1, line.bytes.end));
        let (lines, bytes) = extent(&new[come]).unwrap_or((line..line, at..at));
        let before = extent(&old[gone]).map_or("", |(_, bytes)| &before[bytes]);
        Change { file: now.name.clone(), lines, bytes, before: before.into() }
    };
    steps.filter(|(tag, ..)| *tag != DiffTag::Equal).map(change).collect()
}

/// The numbers and the bytes from the first of these lines to the last.
fn extent(lines: &[CodeLine]) -> Option<(Range<usize>, Range<usize>)> {
    let (first, last) = (lines.first()?, lines.last()?);
    Some((first.number..last.number + 1, first.bytes.start..last.bytes.end))
}

/// Each line is read by itself, so that a quote that is left open changes only its own.
fn code_lines(text: &str) -> Vec<CodeLine> {
    let mut end = 0;
    let line = |(line, number): (&str, usize)| {
        end += line.len();
        let code = tokens(line).into_iter().filter(|token| token.kind != TokenKind::Comment);
        let code = Vec::from_iter(code.map(|token| &line[token.span])).join(" ");
        // The brace that ends a function must not be taken for one inside it.
        let code = if code == "}" && line.starts_with('}') { "end".into() } else { code };
        (!code.is_empty()).then(|| CodeLine { number, bytes: end - line.len()..end, code })
    };
    text.split_inclusive('\n').zip(1..).filter_map(line).collect()
}
