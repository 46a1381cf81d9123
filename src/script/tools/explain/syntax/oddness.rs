//! Several edits may each satisfy Rhai. This counts what is unusual in the code that one leaves.

use super::indentation::{closes_oddly, ends_early};
use crate::cart::{Role, Script};
use crate::script::calls;
use crate::script::tools::analysis::{ItemKind, Source, TokenKind, is_built_in};
use std::ops::Range;

pub(super) struct Oddness<'a> {
    /// The file's own, with their numbers of parameters.
    functions: Vec<(&'a str, usize)>,
}

impl<'a> Oddness<'a> {
    pub fn new(source: &'a Source) -> Self {
        let functions = source.items.iter().filter(|item| item.kind == ItemKind::Function);
        let names = functions.filter_map(|item| Some(source.index_from(item.name.as_ref()?.start)));
        Self {
            functions: names
                .map(|name| (source.word(name), source.parameters(name).len()))
                .collect(),
        }
    }

    pub fn of(&self, text: &str) -> usize {
        let code = Source::new(Script { name: String::new(), text: text.into(), role: Role::Main });
        let blocks = (0..code.count()).filter(|index| code.word(*index) == "{");
        let blocks = blocks.map(|open| code.inside(open)).chain(Some(0..code.count()));
        let statements = blocks.flat_map(|block| code.statements(block));
        statements.filter(|statement| does_nothing(&code, statement.clone())).count()
            + (0..code.count()).filter(|index| self.is_odd(&code, *index)).count()
    }

    fn is_odd(&self, code: &Source, index: usize) -> bool {
        let follows_value = code.ends_value(index.wrapping_sub(1));
        match code.word(index) {
            _ if code.is_call(index) => !self.fits(code, index) || !code.gap(index + 1).is_empty(),
            _ if code.kind(index) == Some(TokenKind::Close) => closes_oddly(code, index),
            "[" if follows_value && !code.gap(index).is_empty() => true,
            "[" if !follows_value && is_mixed(code, index) => true,
            "(" if !follows_value && code.after(index) <= index + 3 => {
                !code.is_name(index.wrapping_sub(1))
            }
            _ if code.kind(index) == Some(TokenKind::Open) => ends_early(code, index).is_some(),
            "+" => !follows_value,
            "," if code.kind(index + 1) == Some(TokenKind::Close)
                && !code.starts_line(index + 1) =>
            {
                true
            }
            "," | ";" => code.starts_line(index),
            "in" => code.word(index + 1) == "..",
            _ if code.word(index + 1) == "{" => wants_operand(code, index),
            "if" => wants_operand(code, index.wrapping_sub(1)) && code.word_before(index) != "+",
            _ => false,
        }
    }

    fn fits(&self, code: &Source, call: usize) -> bool {
        let (name, count) = (code.word(call), code.arguments(call).len());
        self.functions.contains(&(name, count))
            || calls::named(name).any(|known| known.takes(count))
            || is_built_in(name) && (name != "print" || count == 1)
    }
}

/// Whether this token needs a value after it, where a block would be a strange one.
pub(super) fn wants_operand(code: &Source, index: usize) -> bool {
    let is_operator = code.kind(index) == Some(TokenKind::Sign)
        && !code.assigns(index)
        && !matches!(code.word(index), ";" | "," | ":" | "=>" | "|" | "||");
    is_operator || matches!(code.word(index), "if" | "while" | "switch" | "in")
}

/// An array whose items differ in shape.
fn is_mixed(code: &Source, open: usize) -> bool {
    let items = code.split(code.inside(open), ",");
    let shapes: Vec<_> = (items.iter())
        .map(|item| {
            (code.word(item.start) == "[").then(|| {
                (code.word(item.start + 1) == "[", code.split(code.inside(item.start), ",").len())
            })
        })
        .collect();
    shapes.windows(2).any(|pair| pair[0] != pair[1])
}

fn does_nothing(code: &Source, statement: Range<usize>) -> bool {
    let outermost: Vec<usize> = code.outermost(statement.clone()).collect();
    let acts =
        |index: &usize| code.assigns(*index) || code.kind(*index) == Some(TokenKind::Keyword);
    let has_operator = |index: &usize| {
        code.kind(*index) == Some(TokenKind::Sign) && !matches!(code.word(*index), "." | "?." | ";")
    };
    match outermost[..] {
        [first, ..] if code.word(first) == "{" => true,
        _ if code.word_before(statement.end) != ";" || outermost.iter().any(acts) => false,
        [.., name, _, _] if code.is_call(name) => outermost.iter().any(has_operator),
        _ => true,
    }
}
