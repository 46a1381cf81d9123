//! Every language has all of the course, and nothing that the course no longer says.

use super::*;
use crate::classroom::phrases::Pattern;
use crate::classroom::phrases::test_title;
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

fn phrases_of(lesson: usize) -> Vec<String> {
    let (main, tests) = (file_of(lesson, "main.rhai"), file_of(lesson, "tests.rhai"));
    let comments = main.lines().filter_map(|line| Some(line.split_once("// ")?.1.to_owned()));
    let checks =
        statement::statements(&tests).into_iter().filter(|it| it.name.starts_with("test_"));
    let code = tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    comments
        .chain(checks.map(|it| test_title(&it.name)))
        .chain(code.flat_map(messages_in))
        .collect()
}

#[test]
fn every_comment_title_and_message_is_translated_with_its_blanks() {
    let wanted: BTreeSet<String> = (1..=all().len()).flat_map(phrases_of).collect();
    let blanks = |phrase: &str| -> BTreeSet<String> {
        Pattern::of(phrase).blanks.iter().map(|(name, _)| name.to_string()).collect()
    };
    let steps =
        |phrase: &str| phrase.split(':').next().unwrap().replace(|c: char| !c.is_numeric(), "");
    for language in other_languages() {
        let file = format!("carts/lessons/phrases.{}.md", language.code());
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
            .filter(|it| it.starts_with(['#', '-']) || it.starts_with("```") || is_step(it))
            .map(String::from)
            .collect()
    };
    for language in other_languages() {
        for lesson in 1..=all().len() {
            let [english, ours] = [TEXT, &text_name(language)].map(|name| file_of(lesson, name));
            assert_ne!(english, ours);
            assert_eq!(outline(english), outline(ours), "{language:?} {lesson}");
        }
        let sheet = read(&format!("docs/cheat-sheet.{}.md", language.code()));
        assert_eq!(outline(sheet), outline(read("docs/cheat-sheet.md")));
    }
}
