//! Holds every language's files to the messages that are declared.

use crate::messages::language::FOLDERS;
use crate::messages::*;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};

type Declared = &'static [(&'static str, &'static [&'static str])];

macro_rules! areas {
    ($($area:ident)*) => { &[$((stringify!($area), $area::DECLARED)),*] };
}

const AREAS: &[(&str, Declared)] = areas!(
    advice api browser cart classroom code command console devices editors engine files grading keys lab
    people pictures pieces renaming script sharing sounds studio syntax time toolbar tooling warnings
    web words
);

#[derive(Debug, PartialEq)]
struct Worded {
    blanks: BTreeSet<String>,
    attributes: Vec<String>,
}

fn add_blanks(pattern: &Pattern<&str>, blanks: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            blanks.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_blanks(&variant.value, blanks));
        }
    }
}

fn read(language: Language, area: &str) -> Option<BTreeMap<String, Worded>> {
    let path = format!("{}/{area}.ftl", language.code());
    let source = FOLDERS.get_file(&path)?.contents_utf8().unwrap();
    let parsed = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        panic!("{path}:{line}: {}", errors[0])
    });
    let mut messages = BTreeMap::new();
    for entry in parsed.body {
        let Entry::Message(message) = entry else { continue };
        let mut blanks = BTreeSet::new();
        let hints = message.attributes.iter().map(|attribute| &attribute.value);
        message.value.iter().chain(hints).for_each(|pattern| add_blanks(pattern, &mut blanks));
        let attributes = message.attributes.iter().map(|hint| hint.id.name.into()).collect();
        let twice = messages.insert(message.id.name.into(), Worded { blanks, attributes });
        assert!(twice.is_none(), "{path} has `{}` twice", message.id.name);
    }
    Some(messages)
}

#[test]
fn english_words_each_declared_message_and_no_other() {
    let mut faults = Vec::new();
    for (area, declared) in AREAS {
        let mut worded = read(Language::ENGLISH, area).unwrap();
        for (name, blanks) in *declared {
            let blanks: BTreeSet<_> = blanks.iter().map(ToString::to_string).collect();
            if worded.remove(*name).is_none_or(|message| message.blanks != blanks) {
                faults.push(format!("{area}.ftl needs `{name}` with {blanks:?}"));
            }
        }
        faults.extend(worded.keys().map(|name| format!("{area}.ftl: `{name}` is unused")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_the_messages_blanks_and_hints_of_english() {
    let mut faults = Vec::new();
    for file in FOLDERS.get_dir("en").unwrap().files() {
        let area = file.path().file_stem().unwrap().to_str().unwrap();
        let english = read(Language::ENGLISH, area).unwrap();
        for language in Language::all() {
            let mut translated = read(language, area).unwrap_or_default();
            let file = format!("{}/{area}.ftl", language.code());
            for (name, wanted) in &english {
                if translated.remove(name).as_ref() != Some(wanted) {
                    faults.push(format!("{file} needs `{name}` with {wanted:?}"));
                }
            }
            faults.extend(translated.keys().map(|name| format!("{file}: `{name}` is unused")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_message_is_put_into_words_when_it_is_shown() {
    let text = words::list_with(words::values(1));
    assert_eq!(text.to_string(), "an array with 1 value in it");
    Language::find("de_AT.UTF-8").unwrap().choose();
    assert_eq!(text.to_string(), "ein Array mit 1 Wert darin");
    assert_eq!(text.english(), "an array with 1 value in it");
    assert!(text.is(words::id::list_with) && !text.is(words::id::list));
    assert_eq!(Language::find("tlh"), None);
}

#[test]
fn a_blank_stays_as_it_was_given() {
    assert_eq!(words::more_calls(i64::MAX).english(), "... and 9223372036854775807 more calls");
    assert_eq!(words::did_you_mean("{ $name }").english(), "did you mean `{ $name }`?");
}
