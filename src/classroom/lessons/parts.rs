//! A script as its top-level functions, variables and statements, which move between scripts whole.

use crate::cart::{Role, Script};
use crate::messages::shorten;
use crate::script::tools::analysis::{Item, ItemKind, Source, TokenKind, tokens};
use std::collections::HashMap;
use std::ops::Range;

const LONGEST_NAME: usize = 40;

#[derive(Clone)]
pub struct Part {
    pub is_function: bool,
    /// What it declares, or for a statement something like `define_piece("cup")`.
    pub name: String,
    /// How many parts before it have the same name.
    pub namesakes: usize,
    pub code: String,
    /// The comment lines above it.
    pub comment: String,
    /// Its tokens, without comments. Two parts with the same words are the same.
    pub words: Vec<String>,
    /// Where `code` is in the script.
    pub span: Range<usize>,
}

/// The script need not parse: a lost or extra bracket spoils only the part that it is in.
pub fn parts(script: &str) -> Vec<Part> {
    let source = Source::new(Script { name: String::new(), text: script.into(), role: Role::Main });
    let mut counts = HashMap::new();
    let mut found = Vec::new();
    for item in with_brackets_mended(&source) {
        let code = &script[item.span.clone()];
        let (words, is_function) = (words_of(code), item.kind == ItemKind::Function);
        if words.is_empty() {
            continue;
        }
        let name = item.name.map_or_else(|| name_of_statement(&words), |name| script[name].into());
        let count = counts.entry((is_function, name.clone())).or_insert(0);
        // The last statement of a file needs no `;`, but it may not stay the last.
        let end = if code.ends_with([';', '}']) { "" } else { ";" };
        found.push(Part {
            is_function,
            name,
            namesakes: std::mem::replace(count, *count + 1),
            code: format!("{code}{end}"),
            comment: script[item.comment].into(),
            words,
            span: item.span,
        });
    }
    found
}

impl Part {
    /// The part among these that stands for the same thing, however it is written.
    pub fn counterpart<'a>(&self, parts: &'a [Self]) -> Option<&'a Self> {
        parts.iter().find(|other| {
            (other.is_function, &other.name, other.namesakes)
                == (self.is_function, &self.name, self.namesakes)
        })
    }

    /// The script with this in place of its counterpart. `None` if it has none.
    pub fn replacing_in(&self, script: &str) -> Option<String> {
        let span = self.counterpart(&parts(script))?.span.clone();
        Some(format!("{}{}{}", &script[..span.start], self.code, &script[span.end..]))
    }

    /// The script with this and its comment after the line that `at` is in.
    pub fn added_to(&self, script: &str, at: usize) -> String {
        let end = script[at..].find('\n').map_or(script.len(), |length| at + length);
        let gap = if self.is_function { "\n" } else { "" };
        let own = format!("{}\n{}", self.comment, self.code);
        format!("{}\n{gap}{}{}", &script[..end], own.trim_start(), &script[end..])
    }
}

fn words_of(code: &str) -> Vec<String> {
    let words = tokens(code).into_iter().filter(|token| token.kind != TokenKind::Comment);
    let mut words: Vec<String> = words.map(|token| code[token.span].into()).collect();
    words.pop_if(|last| last == ";");
    words
}

fn name_of_statement(words: &[String]) -> String {
    match words {
        [call, open, first, ..] if open == "(" && first.starts_with('"') => {
            format!("{call}({first})")
        }
        _ => shorten(&words.join(" "), LONGEST_NAME),
    }
}

/// How many more braces the code opens than it closes.
fn open_braces(code: &str) -> isize {
    let change = |word: &String| match word.as_str() {
        "{" | "#{" | "${" => 1,
        "}" => -1,
        _ => 0,
    };
    words_of(code).iter().map(change).sum()
}

fn with_brackets_mended(source: &Source) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for mut item in source.items.iter().cloned() {
        let code = &source.text[item.span.clone()];
        let open = open_braces(code);
        let function = items.iter().rposition(|it| it.kind == ItemKind::Function);
        match function {
            // One `}` too many has ended that function early, and this is the rest of it.
            Some(function) if open < 0 && item.kind != ItemKind::Function => {
                items.truncate(function + 1);
                items[function].span.end = item.span.end;
                continue;
            }
            // A table that is never closed must not take in the variables under it.
            _ if open > 0 && item.kind != ItemKind::Function => {
                let next = ["\nlet ", "\nconst "].iter().filter_map(|it| code.find(it)).min();
                item.span.end = next.map_or(item.span.end, |next| item.span.start + next);
            }
            _ => {}
        }
        items.push(item);
    }
    items
}
