//! Completion and help, from the API's own table and the names in the cart.

use crate::cart::Role;
use crate::old_studio::buffer::{Buffer, is_word};
use crate::old_studio::project::Document;
use crate::script::api::{self, Call};

pub struct Offer {
    pub name: String,
    pub call: Option<&'static Call>,
}

/// The names that could finish the word before the cursor.
pub fn offers(document: &Document, all: &[Document]) -> Vec<Offer> {
    let buffer = &document.buffer;
    let start = buffer.word_at(buffer.cursor()).start;
    let (before, typed) = (&buffer.text()[..start], &buffer.text()[start..buffer.cursor()]);
    let in_tests = Role::of(&document.name) == Some(Role::Tests);
    let calls = api::calls().filter(|call| {
        call.receiver().is_some() == follows_dot(before) && (in_tests || !call.only_in_tests())
    });
    let scripts = all.iter().filter(|other| {
        matches!(Role::of(&other.name), Some(Role::Main | Role::Helper)) && !follows_dot(before)
    });
    let own =
        scripts.flat_map(|script| defined_names(script.buffer.text())).map(|name| (name, None));
    let fitting = own
        .chain(calls.map(|call| (call.name(), Some(call))))
        .filter(|(name, _)| name.starts_with(typed) && *name != typed);
    let mut offers: Vec<_> =
        fitting.map(|(name, call)| Offer { name: name.into(), call }).collect();
    offers.sort_by(|a, b| a.name.cmp(&b.name));
    offers.dedup_by(|a, b| a.name == b.name);
    offers
}

/// The console's call that the cursor is on, or else the one whose brackets it is in.
pub fn call_at(buffer: &Buffer) -> Option<&'static Call> {
    let (text, line) = (buffer.text(), buffer.line_at(buffer.cursor()));
    let named_at = |at: usize| {
        let word = buffer.word_at(at);
        let (is_method, is_called) =
            (follows_dot(&text[..word.start]), text[word.end..].starts_with('('));
        api::calls().find(|call| {
            call.name() == &text[word.clone()]
                && call.receiver().is_some() == is_method
                && call.is_property() != is_called
        })
    };
    let mut depth = 0;
    let open_bracket = |&(_, letter): &(usize, char)| {
        depth += i32::from(letter == ')') - i32::from(letter == '(');
        depth < 0
    };
    named_at(buffer.cursor()).or_else(|| {
        named_at(
            line.start
                + text[line.start..buffer.cursor()].char_indices().rev().find(open_bracket)?.0,
        )
    })
}

/// Two dots are a range.
pub fn follows_dot(before: &str) -> bool {
    before.ends_with('.') && !before.ends_with("..")
}

fn defined_names(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = ["fn ", "let ", "const "]
            .iter()
            .find_map(|keyword| line.trim_start().strip_prefix(keyword))?;
        rest.split(|letter| !is_word(letter)).next()
    })
}
