//! Reading names out of a script's text, and writing values into one.

use crate::script::tools::analysis::{self, TokenKind};
use serde_json::Value;
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A text in quotes, or the fixed start of one in backticks.
pub struct Literal<'a> {
    pub text: &'a str,
    pub bytes: Range<usize>,
    /// More of it is worked out.
    pub is_a_start: bool,
    /// The key whose value it is, or else the call whose first value it is.
    pub given_to: &'a str,
    /// The call in whose brackets it stands.
    pub inside: &'a str,
    /// It stands beside `==` or `!=`.
    pub is_compared: bool,
}

pub fn literals(code: &str) -> Vec<Literal<'_>> {
    let mut tokens = analysis::tokens(code);
    tokens.retain(|token| token.kind != TokenKind::Comment);
    let word = |index: Option<usize>| index.map_or("", |index| &code[tokens[index].span.clone()]);
    let (mut open, mut calls) = (Vec::new(), Vec::new());
    for index in 0..tokens.len() {
        match word(Some(index)) {
            "(" => open.push(word(index.checked_sub(1))),
            ")" => drop(open.pop()),
            _ => {}
        }
        calls.push(open.last().copied().unwrap_or(""));
    }
    let literal = |index: usize| {
        let beside = [index.checked_sub(1), Some(index + 1).filter(|next| *next < tokens.len())];
        let (whole, start) = (word(Some(index)), tokens[index].span.start + 1);
        let inside =
            whole.strip_prefix(['"', '`']).filter(|_| tokens[index].kind == TokenKind::Text)?;
        let text = inside.strip_suffix(['"', '`']).unwrap_or(inside);
        let has_an_owner = [":", "("].contains(&word(index.checked_sub(1)));
        let given_to = word(index.checked_sub(2).filter(|_| has_an_owner));
        Some(Literal {
            text,
            bytes: start..start + text.len(),
            is_a_start: text == inside,
            given_to,
            inside: calls[index],
            is_compared: beside.into_iter().any(|index| ["==", "!="].contains(&word(index))),
        })
    };
    (0..tokens.len()).filter_map(literal).collect()
}

impl Literal<'_> {
    pub fn names_a_function(&self) -> bool {
        self.given_to.starts_with("on_") || self.given_to == "Fn"
    }

    pub fn names_a_sprite_or_sound(&self) -> bool {
        ["tile", "sprite", "define_sprite", "play", "define_sound"].contains(&self.given_to)
    }

    pub fn surely_names_a_piece(&self) -> bool {
        let calls = [
            "piece",
            "new_piece",
            "new_bag",
            "put_first",
            "remove_piece",
            "fill_cell",
            "change_into",
            "cells_of",
            "set_piece",
            "set",
        ];
        self.given_to == "define_piece" || self.is_compared || calls.contains(&self.inside)
    }

    /// As the value of `color`, or of a letter.
    pub fn names_a_color(&self) -> bool {
        self.given_to == "color" || self.given_to.chars().count() == 1
    }

    pub fn is_for_the_player(&self) -> bool {
        ["hint", "by"].contains(&self.given_to)
    }
}

/// The variables and functions that the code uses, and those that its hooks name.
pub fn names(code: &str) -> Vec<&str> {
    let tokens = analysis::tokens(code).into_iter();
    let is_own = |at: usize| !code[..at].ends_with('.') || code[..at].ends_with("..");
    let is_variable =
        |span: &Range<usize>| is_own(span.start) && !code[span.end..].starts_with(':');
    let named = tokens.filter(|it| {
        it.kind == TokenKind::Call || it.kind == TokenKind::Name && is_variable(&it.span)
    });
    let hooks = literals(code).into_iter().filter(Literal::names_a_function);
    named.map(|token| &code[token.span]).chain(hooks.map(|literal| literal.text)).collect()
}

/// The code with some literals replaced.
pub fn with_literals(code: &str, replace: impl Fn(&Literal) -> Option<String>) -> String {
    let mut changed = code.to_owned();
    for literal in literals(code).iter().rev() {
        if let Some(text) = replace(literal) {
            changed.replace_range(literal.bytes.clone(), &text);
        }
    }
    changed
}

/// A call such as `define_piece`, with a line for each key.
pub fn definition(call: &str, name: &str, description: &Value) -> String {
    let Value::Object(keys) = description else {
        return format!("{call}({}, {});\n", value(&name.into()), value(description));
    };
    let lines: String =
        keys.iter().map(|(name, inner)| format!("    {},\n", entry(name, inner))).collect();
    format!("{call}({}, #{{\n{lines}}});\n", value(&name.into()))
}

/// As a script writes it.
pub fn value(plain: &Value) -> String {
    match plain {
        Value::Null => "()".into(),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(value)).join(", ")),
        Value::Object(map) if map.is_empty() => "#{}".into(),
        Value::Object(map) => format!(
            "#{{ {} }}",
            Vec::from_iter(map.iter().map(|(key, it)| entry(key, it))).join(", ")
        ),
        // Rhai lacks two of JSON's escapes.
        Value::String(text) => Value::from(text.replace(['\u{8}', '\u{c}'], " ")).to_string(),
        _ => plain.to_string(),
    }
}

fn entry(key: &str, inner: &Value) -> String {
    let key = if rhai::is_valid_function_name(key) { key.into() } else { value(&key.into()) };
    format!("{key}: {}", value(inner))
}

pub fn comment(words: &str) -> String {
    words.lines().map(|line| format!("// {line}\n")).collect()
}

/// A name as it can stand in the name of a file or a function.
pub fn plain_stem(name: &str, otherwise: &str) -> String {
    let name: String = name.nfd().filter(|letter| !is_combining_mark(*letter)).collect();
    let name = name.replace('ß', "ss");
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("_").to_lowercase().chars().take(30).collect();
    match stem.chars().next() {
        Some('a'..='z') => stem,
        Some(_) => format!("{otherwise}_{stem}"),
        None => otherwise.to_owned(),
    }
}
