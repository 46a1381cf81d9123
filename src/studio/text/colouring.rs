//! Which colour each part of a text gets. Any text will do, since code is broken while it is typed.

use super::{Language, is_word};
use crate::script::tools::analysis::{self, Token, TokenKind};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Plain,
    Comment,
    Quoted,
    Number,
    Keyword,
    Call,
}

/// One for each byte.
pub fn inks(language: Language, text: &str) -> Vec<Ink> {
    match language {
        Language::Rhai => inks_of_script(&analysis::tokens(text), text),
        Language::Yaml => inks_of_yaml(text),
        Language::Plain => vec![Ink::Plain; text.len()],
    }
}

pub fn inks_of_script(tokens: &[Token], text: &str) -> Vec<Ink> {
    let mut inks = vec![Ink::Plain; text.len()];
    for token in tokens {
        inks[token.span.clone()].fill(ink_of(token.kind));
    }
    inks
}

/// Splits `bytes` into stretches of one ink.
pub fn runs(inks: &[Ink], bytes: Range<usize>) -> impl Iterator<Item = (Range<usize>, Ink)> {
    let mut end = bytes.start;
    inks[bytes].chunk_by(|a, b| a == b).map(move |run| {
        end += run.len();
        (end - run.len()..end, run[0])
    })
}

fn ink_of(kind: TokenKind) -> Ink {
    match kind {
        TokenKind::Comment => Ink::Comment,
        TokenKind::Text => Ink::Quoted,
        TokenKind::Number => Ink::Number,
        TokenKind::Keyword => Ink::Keyword,
        TokenKind::Call => Ink::Call,
        _ => Ink::Plain,
    }
}

fn inks_of_yaml(text: &str) -> Vec<Ink> {
    let mut inks = Vec::with_capacity(text.len());
    while let Some(first) = text[inks.len()..].chars().next() {
        let (before, rest) = text.split_at(inks.len());
        let (length, ink) = yaml_token(before, rest, first);
        inks.resize(before.len() + length, ink);
    }
    inks
}

/// The length and the ink of what `rest` begins with.
fn yaml_token(before: &str, rest: &str, first: char) -> (usize, Ink) {
    let follows = |marks: &str| before.chars().next_back().is_none_or(|last| marks.contains(last));
    if first == '#' && follows(" \t\n") {
        return (rest.find('\n').unwrap_or(rest.len()), Ink::Comment);
    }
    if "\"'".contains(first) && follows(" \t\n[{,") {
        return (rest[1..].find([first, '\n']).map_or(rest.len(), |end| end + 2), Ink::Quoted);
    }
    let (word, after) = rest.split_at(rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()));
    let ink = if word.is_empty() {
        return (first.len_utf8(), Ink::Plain);
    } else if after.starts_with(':') {
        Ink::Call
    } else if word.bytes().all(|byte| byte.is_ascii_digit()) && !follows("#") {
        Ink::Number
    } else {
        Ink::Plain
    };
    (word.len(), ink)
}
