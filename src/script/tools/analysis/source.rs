//! One file as tokens, with its brackets paired.
//!
//! The studio asks by byte offsets. Inside `script`, a token of code is known by its index, which
//! leaves out comments. An index past either end reads as an empty token.

use super::{Location, Token, TokenKind, tokens};
use crate::cart::{Role, Script, is_piece_file};
use crate::messages::Place;
use std::cell::OnceCell;
use std::ops::Range;

pub struct Source {
    pub name: String,
    pub text: String,
    pub role: Role,
    pub tokens: Vec<Token>,
    pub items: Vec<Item>,
    code: Vec<Code>,
    line_starts: Vec<usize>,
    /// The numbers of the items, in the order of their names.
    pub(super) by_name: OnceCell<Vec<usize>>,
    pub(super) locals: OnceCell<Vec<Local>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub name: Option<Range<usize>>,
    /// Through its `;` or `}`.
    pub span: Range<usize>,
    /// The comment lines just above it. It may be empty.
    pub comment: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Function,
    Variable,
    Constant,
    Statement,
}

/// A variable or parameter that is not at the top level, by token indices.
pub struct Local {
    pub name: usize,
    pub scope: Range<usize>,
}

struct Code {
    token: Token,
    /// The opening bracket that it stands inside.
    parent: Option<usize>,
    partner: Option<usize>,
    /// For an opening bracket: its partner, or the token that shows it to have none.
    end: usize,
}

impl Source {
    pub fn new(Script { name, text, role }: Script) -> Self {
        let tokens = tokens(&text);
        let line_ends = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = [0].into_iter().chain(line_ends).collect();
        let code = pair_brackets(&text, &tokens);
        let (items, by_name, locals) = Default::default();
        let mut source =
            Self { name, text, role, tokens, items, code, line_starts, by_name, locals };
        source.items = source.find_items();
        source
    }

    pub fn is_piece_file(&self) -> bool {
        self.role == Role::Helper && is_piece_file(&self.name)
    }

    /// No library, piece file or tests.
    pub fn is_the_games(&self) -> bool {
        matches!(self.role, Role::Helper | Role::Main) && !self.is_piece_file()
    }

    /// The token that holds the byte `at`, or else the one that ends there.
    pub fn token_at(&self, at: usize) -> Option<&Token> {
        let after = self.tokens.partition_point(|token| token.span.start <= at);
        self.tokens[..after].last().filter(|token| at <= token.span.end)
    }

    /// The bracket at or just before `at` and its partner, the opening one first.
    pub fn brackets_at(&self, at: usize) -> Option<[Range<usize>; 2]> {
        self.touching(at).find_map(|index| {
            let partner = self.partner(index)?;
            Some([index.min(partner), index.max(partner)].map(|index| self.span(index)))
        })
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        let line = self.line_at(span.start);
        let bytes = self.line_span(line);
        let column = self.text[bytes.start..span.start].chars().count() + 1;
        let length = self.text[span.start..span.end.min(bytes.end)].chars().count();
        let on_its_line = Place::new(&self.name, &self.text[bytes], 1, column);
        Place { line, ..on_its_line.with_length(length) }
    }

    /// The bytes that `place` underlines. The text may have changed since it was made.
    pub fn span_of(&self, place: &Place) -> Range<usize> {
        let start = self.offset(place.line, place.column);
        let length = place.quote[place.marked()].chars().count();
        start..self.offset(place.line, place.column + length)
    }

    pub(super) fn location(&self, span: Range<usize>) -> Location {
        Location { file: self.name.clone(), place: self.place(span.clone()), span }
    }

    /// A column past the end of its line stands for that end.
    pub(in crate::script) fn offset(&self, line: usize, column: usize) -> usize {
        let bytes = self.line_span(line);
        let mut characters = self.text[bytes.clone()].char_indices();
        characters.nth(column.saturating_sub(1)).map_or(bytes.end, |(at, _)| bytes.start + at)
    }

    pub(in crate::script) fn line_at(&self, at: usize) -> usize {
        self.line_starts.partition_point(|start| *start <= at)
    }

    /// Without the line's end.
    pub(in crate::script) fn line_span(&self, line: usize) -> Range<usize> {
        let start = self.line_starts.get(line.saturating_sub(1)).copied();
        let end = self.line_starts.get(line.max(1)).map(|next| next - 1);
        start.unwrap_or(self.text.len())..end.unwrap_or(self.text.len())
    }

    pub(in crate::script) fn count(&self) -> usize {
        self.code.len()
    }

    pub(in crate::script) fn span(&self, index: usize) -> Range<usize> {
        let end = self.text.len();
        self.code.get(index).map_or(end..end, |code| code.token.span.clone())
    }

    pub(in crate::script) fn word(&self, index: usize) -> &str {
        &self.text[self.span(index)]
    }

    pub(in crate::script) fn word_before(&self, index: usize) -> &str {
        self.word(index.wrapping_sub(1))
    }

    pub(in crate::script) fn kind(&self, index: usize) -> Option<TokenKind> {
        self.code.get(index).map(|code| code.token.kind)
    }

    pub(in crate::script) fn is_name(&self, index: usize) -> bool {
        matches!(self.kind(index), Some(TokenKind::Name | TokenKind::Call))
    }

    pub(in crate::script) fn follows_dot(&self, index: usize) -> bool {
        matches!(self.word_before(index), "." | "?.")
    }

    /// Whether a value ends with this token, so that a `-` or `|` after it stands between two.
    pub(in crate::script) fn ends_value(&self, index: usize) -> bool {
        use TokenKind::{Call, Close, Name, Number, Text};
        matches!(self.kind(index), Some(Name | Call | Number | Text | Close))
            || matches!(self.word(index), "true" | "false" | "this")
    }

    pub(in crate::script) fn starts_value(&self, index: usize) -> bool {
        use TokenKind::{Call, Name, Number, Text};
        matches!(self.kind(index), Some(Name | Call | Number | Text))
            || matches!(
                self.word(index),
                "true" | "false" | "this" | "(" | "[" | "#{" | "!" | "-" | "|"
            )
    }

    /// Whether this token is `=`, `+=` or one of their kin.
    pub(in crate::script) fn assigns(&self, index: usize) -> bool {
        let word = self.word(index);
        self.kind(index) == Some(TokenKind::Sign)
            && word.ends_with('=')
            && !matches!(word, "==" | "!=" | "<=" | ">=" | "..=" | "===" | "!==" | ":=")
    }

    pub(in crate::script) fn parent(&self, index: usize) -> Option<usize> {
        self.code.get(index)?.parent
    }

    pub(in crate::script) fn partner(&self, index: usize) -> Option<usize> {
        self.code.get(index)?.partner
    }

    /// The tokens between an opening bracket and its partner.
    pub(in crate::script) fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.code.get(open).map_or(0, |code| code.end).max(open + 1)
    }

    /// The next token, past all that an opening bracket holds.
    pub(in crate::script) fn after(&self, index: usize) -> usize {
        match self.kind(index) {
            Some(TokenKind::Open) => {
                self.inside(index).end + usize::from(self.partner(index).is_some())
            }
            _ => index + 1,
        }
    }

    /// The tokens of `range` that are in no bracket of their own. An opening one stands for its pair.
    pub(in crate::script) fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |index| Some(self.after(*index)))
            .take_while(move |index| *index < range.end)
    }

    /// The parts of `range` between the outermost `sign`s.
    pub(in crate::script) fn split(&self, range: Range<usize>, sign: &str) -> Vec<Range<usize>> {
        let (mut parts, mut start) = (Vec::new(), range.start);
        let mut in_parameters = false;
        for index in self.outermost(range.clone()) {
            if self.word(index) == "|" {
                in_parameters = !in_parameters && !self.ends_value(index.wrapping_sub(1));
            } else if self.word(index) == sign && !in_parameters {
                parts.push(start..index);
                start = index + 1;
            }
        }
        parts.extend((start < range.end).then_some(start..range.end));
        parts
    }

    /// The first token that starts at or after the byte `at`.
    pub(in crate::script) fn index_from(&self, at: usize) -> usize {
        self.code.partition_point(|code| code.token.span.start < at)
    }

    /// The token that holds the byte `at`, then the one that ends there.
    pub(in crate::script) fn touching(&self, at: usize) -> impl Iterator<Item = usize> {
        let after = self.index_from(at + 1);
        (after.saturating_sub(2)..after).rev().filter(move |index| at <= self.span(*index).end)
    }

    /// The bytes from the first of these tokens to the last.
    pub(in crate::script) fn bytes(&self, range: Range<usize>) -> Range<usize> {
        let start = self.span(range.start).start;
        start..if range.is_empty() { start } else { self.span(range.end - 1).end }
    }

    /// What a text in double quotes says, unless it has escapes.
    pub(in crate::script) fn quoted(&self, index: usize) -> Option<Range<usize>> {
        let (word, span) = (self.word(index), self.span(index));
        let inside = word.strip_prefix('"').filter(|inside| !inside.contains('\\'))?;
        Some(span.start + 1..span.end - usize::from(inside.ends_with('"')))
    }
}

/// A bracket that is never closed must not spoil the pairs after it, so `;`, `fn` and the closing of
/// an outer bracket each give up on those that cannot reach past them.
fn pair_brackets(text: &str, tokens: &[Token]) -> Vec<Code> {
    const MOST_GIVEN_UP: usize = 8;
    let mut code: Vec<Code> = Vec::with_capacity(tokens.len());
    let mut open: Vec<(usize, &str)> = Vec::new();
    for token in tokens.iter().filter(|token| token.kind != TokenKind::Comment) {
        let (index, word) = (code.len(), &text[token.span.clone()]);
        let mut matching = None;
        if token.kind == TokenKind::Close {
            for (depth, (_, opening)) in open.iter().enumerate().rev().take(MOST_GIVEN_UP) {
                if closer_of(opening) == word {
                    matching = Some(depth);
                }
                if matching.is_some() || opening.ends_with('{') {
                    break;
                }
            }
        }
        let kept = match word {
            "fn" => 0,
            ";" => open.iter().rposition(|(_, word)| word.ends_with('{')).map_or(0, |at| at + 1),
            _ => matching.unwrap_or(open.len()),
        };
        let partner = matching.map(|depth| open[depth].0);
        open.drain(kept..).for_each(|(opening, _)| code[opening].end = index);
        if let Some(partner) = partner {
            code[partner].partner = Some(index);
        }
        let parent = open.last().map(|(opening, _)| *opening);
        code.push(Code { token: token.clone(), parent, partner, end: index });
        if token.kind == TokenKind::Open {
            open.push((index, word));
        }
    }
    let count = code.len();
    open.into_iter().for_each(|(opening, _)| code[opening].end = count);
    code
}

pub fn closer_of(opening: &str) -> &'static str {
    match opening {
        "(" => ")",
        "[" | "?[" => "]",
        _ => "}",
    }
}
