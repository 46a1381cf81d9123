//! Indents a script. Only the white space at the start of a line changes, and never inside a token.

use super::analysis::{Source, Token, TokenKind};
use crate::cart::Script;
use crate::messages::{Problem, renaming as say};
use std::ops::Range;

const STEP: usize = 4;
/// Keeps a file of nothing but brackets from growing without bound.
const DEEPEST: usize = 160;

/// The white space to replace, in order. Fails if a bracket or a quote has no partner.
pub fn tidy_edits(script: &Script) -> Result<Vec<(Range<usize>, String)>, Problem> {
    let source = Source::new(script.clone());
    if let Some(index) = (0..source.count()).find(|index| lacks_partner(&source, *index)) {
        return Err(say::cannot_tidy().at(source.place_of(index..index + 1)));
    }
    let mut tidier =
        Tidier { source: &source, level: Level::default(), outer: Vec::new(), remark: None };
    let (mut edits, mut shift, mut end) = (Vec::new(), 0, 0);
    for token in &source.tokens {
        let line = source.line_span(source.line_at(token.span.start));
        let margin = line.start..token.span.start;
        if line.start >= end && source.text[margin.clone()].bytes().all(is_blank) {
            let is_fixed = tidier.level.is_in_text || continues_a_text(&source, line.clone());
            let width = tidier.indent(token, is_fixed.then_some(margin.len()), margin.len());
            shift = width as isize - margin.len() as isize;
            let spaces = " ".repeat(width);
            if !is_fixed && source.text[margin.clone()] != spaces {
                edits.push((margin, spaces));
            }
        }
        tidier.pass(token, Column { before: line.start..token.span.start, shift });
        end = token.span.end;
        if end > line.end {
            shift = 0;
        }
    }
    Ok(edits)
}

/// What is inside one pair of brackets. Each number is a line's indent.
#[derive(Default)]
struct Level {
    closer: usize,
    items: usize,
    /// The last line that began at this level.
    line: usize,
    /// The line with the `if` or the like that the next `{` belongs to.
    head: usize,
    /// Where the first item stands, if that is on the bracket's own line.
    first: Option<Column>,
    /// Inside a `${ }`, lines are left alone.
    is_in_text: bool,
}

/// A place in a line, which the author may have lined later lines up with.
struct Column {
    before: Range<usize>,
    /// How far that line has been moved.
    shift: isize,
}

struct Tidier<'a> {
    source: &'a Source,
    level: Level,
    outer: Vec<Level>,
    /// The last token, if that was a comment after some code, or went on from one.
    remark: Option<Column>,
}

impl Tidier<'_> {
    /// For the line that starts with this token, and that was indented by `old`.
    fn indent(&mut self, token: &Token, fixed: Option<usize>, old: usize) -> usize {
        let (source, is_comment) = (self.source, token.kind == TokenKind::Comment);
        let index = source.index_from(token.span.start);
        let lined_up = |column: &Option<Column>| {
            let column = column.as_ref()?;
            let width = source.text[column.before.clone()].chars().take(old + 1).count();
            (width == old).then(|| old.saturating_add_signed(column.shift))
        };
        let remark = lined_up(&self.remark).filter(|_| is_comment);
        let width = match source.word(index) {
            _ if let Some(width) = fixed.or(remark) => width,
            _ if token.kind == TokenKind::Close => self.level.closer,
            _ if let Some(width) = lined_up(&self.level.first) => width,
            _ if source.kind(index).is_none_or(|kind| kind == TokenKind::Close) => self.level.items,
            _ if starts_item(source, index) => self.level.items,
            "else" | "catch" | "{" => self.level.head,
            _ => (self.level.items + STEP).min(DEEPEST),
        };
        if remark.is_none() {
            self.remark = None;
        }
        if !is_comment {
            self.level.line = width;
        }
        width
    }

    fn pass(&mut self, token: &Token, column: Column) {
        let source = self.source;
        if token.kind == TokenKind::Comment {
            let is_alone = source.text[column.before.clone()].bytes().all(is_blank);
            self.remark = (!is_alone || self.remark.is_some()).then_some(column);
            return;
        }
        self.remark = None;
        let index = source.index_from(token.span.start);
        let word = source.word(index);
        if starts_item(source, index) || matches!(word, "if" | "switch") {
            self.level.head = self.level.line;
        }
        if source.kind(index.wrapping_sub(1)) == Some(TokenKind::Open) && !source.starts_line(index)
        {
            self.level.first = Some(column);
        }
        if token.kind == TokenKind::Open {
            let base = if word == "{" { self.level.head } else { self.level.line };
            let inner = Level {
                closer: base,
                items: (base + STEP).min(DEEPEST),
                line: base,
                head: base,
                first: None,
                is_in_text: self.level.is_in_text || word == "${",
            };
            self.outer.push(std::mem::replace(&mut self.level, inner));
        } else if token.kind == TokenKind::Close {
            let closer = self.level.closer;
            self.level = self.outer.pop().unwrap_or_default();
            self.level.line = closer;
        }
    }
}

/// Whether a statement, a case, or an item of a list begins with this token.
fn starts_item(source: &Source, index: usize) -> bool {
    let Some(before) = index.checked_sub(1) else { return true };
    let ends_block = source.partner(before).is_some_and(|open| source.word(open) == "{");
    let goes_on = matches!(source.word(index), "else" | "catch")
        || source.kind(index) == Some(TokenKind::Sign) && !source.starts_value(index);
    source.kind(before) == Some(TokenKind::Open)
        || matches!(source.word(before), ";" | ",")
        || ends_block && !goes_on
}

fn lacks_partner(source: &Source, index: usize) -> bool {
    let word = source.word(index);
    match source.kind(index) {
        Some(TokenKind::Open | TokenKind::Close) => source.partner(index).is_none(),
        Some(TokenKind::Text) if source.word(index + 1) == "${" => false,
        Some(TokenKind::Text) => {
            let goes_on = source.partner(index.wrapping_sub(1)).map(|open| source.word(open));
            match goes_on {
                Some("${") => !word.ends_with('`'),
                _ => word.len() < 2 || word.bytes().next() != word.bytes().last(),
            }
        }
        _ => false,
    }
}

/// After a `\` at the end of a line, Rhai skips spaces as far as the column of the opening quote.
/// So moving that quote would change the text.
fn continues_a_text(source: &Source, line: Range<usize>) -> bool {
    let last = source.token_at(line.end).filter(|token| token.span.end > line.end);
    last.is_some_and(|token| token.kind == TokenKind::Text)
        && source.text[line].trim_end_matches('\r').ends_with('\\')
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}
