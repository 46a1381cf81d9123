//! Every language has all of the course, and nothing that the course no longer says.

use super::super::wording::{FOR_THE_TEACHER, HINTS, TEXT, translation_of};
use super::*;
use crate::cart::{Role, bundled};
use crate::classroom::Phrases;
use crate::classroom::phrases::Pattern;
use crate::classroom::phrases::test_title;
use crate::messages::Language;
use std::collections::BTreeSet;

fn other_languages() -> impl Iterator<Item = Language> {
    Language::all().filter(|language| *language != Language::ENGLISH)
}

/// The texts in a line of tests.rhai that have words in them. The course writes each on one line.
fn messages_in(mut line: &str) -> Vec<String> {
    let mut found = Vec::new();
    while let Some(start) = line.find(['"', '`']) {
        let (text, rest) = line[start + 1..].split_once(&line[start..=start]).unwrap();
        let pattern = Pattern::of(text);
        let words = pattern.blanks.iter().fold(pattern.start.to_owned(), |all, it| all + it.1);
        if words.contains(' ') && words.contains(char::is_alphabetic) {
            found.push(text.into());
        }
        line = rest;
    }
    found
}

fn phrases_of(files: &CartFiles) -> Vec<String> {
    let main: String = files.game_scripts().map(|script| script.text).collect();
    let tests: String = files.texts(Role::Tests).map(|script| script.text).collect();
    let comments = main.lines().filter_map(|line| Some(line.split_once("// ")?.1.to_owned()));
    let checks = parts(&tests).into_iter().filter(|it| it.name.starts_with("test_"));
    let code = tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    comments
        .chain(checks.map(|it| test_title(&it.name)))
        .chain(code.flat_map(messages_in))
        .collect()
}

fn beside_the_course() -> impl Iterator<Item = CartFiles> {
    bundled::projects().chain([bundled::lesson_template()])
}

#[test]
fn every_comment_title_and_message_is_translated_with_its_blanks() {
    let wanted = all().iter().flat_map(|lesson| phrases_of(&lesson.files)).collect();
    assert_translated(wanted, |name| read(&format!("carts/lessons/{name}")));
    for files in beside_the_course() {
        let wanted = phrases_of(&files).into_iter().collect();
        assert_translated(wanted, |name| text::decode(&files.files[name]));
    }
}

fn assert_translated(wanted: BTreeSet<String>, read: impl Fn(&str) -> String) {
    let blanks = |phrase: &str| -> BTreeSet<String> {
        Pattern::of(phrase).blanks.iter().map(|(name, _)| name.to_string()).collect()
    };
    let steps =
        |phrase: &str| phrase.split(':').next().unwrap().replace(|c: char| !c.is_numeric(), "");
    for language in other_languages() {
        let file = format!("phrases.{}.md", language.code());
        let phrases = Phrases::read(&read(&file)).0;
        let had: BTreeSet<String> = phrases.iter().map(|(original, _)| original.clone()).collect();
        let (missing, unused) = (&wanted - &had, &had - &wanted);
        assert!(had == wanted, "{file} lacks {missing:#?} and has no use for {unused:#?}");
        for (original, ours) in &phrases {
            assert_eq!(blanks(original), blanks(ours), "{ours}");
            assert!(!original.starts_with("Step") || steps(original) == steps(ours), "{ours}");
        }
    }
}

#[test]
fn every_text_is_translated_with_the_same_steps_and_examples() {
    let outline = |text: String| -> Vec<String> {
        let marks = text.lines().filter_map(|line| line.split(' ').next());
        let is_step =
            |mark: &str| mark.strip_suffix('.').is_some_and(|it| it.parse::<u8>().is_ok());
        marks
            .filter(|it| it.starts_with(['#', '-', '<']) || it.starts_with("```") || is_step(it))
            .map(String::from)
            .collect()
    };
    for language in other_languages() {
        for files in bundled::lessons().chain(beside_the_course()) {
            let names = [TEXT, HINTS, RUBRIC, FOR_THE_TEACHER].into_iter();
            for name in names.filter(|name| files.files.contains_key(*name)) {
                let [english, ours] = [name, &translation_of(name, language)]
                    .map(|name| text::decode(&files.files[name]));
                assert_ne!(english, ours);
                assert_eq!(outline(english), outline(ours), "{language:?} {} {name}", files.name);
            }
        }
        let sheet = read(&format!("docs/cheat-sheet.{}.md", language.code()));
        assert_eq!(outline(sheet), outline(read("docs/cheat-sheet.md")));
    }
}
