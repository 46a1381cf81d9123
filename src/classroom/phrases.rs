//! A lesson's short texts in the user's language: comments, and the checks' titles and messages.
//!
//! A message is translated after its check has failed, so no translation can change a mark.

use crate::cart::{CartFiles, bundled, text};
use crate::messages::{Language, Problem, api};
use crate::script::tools::analysis::{TokenKind, tokens};

/// How deep a phrase may stand in the blanks of others.
pub(super) const MAX_DEPTH: usize = 3;

/// Each original with its translation.
#[derive(Default)]
pub struct Phrases(pub(super) Vec<(String, String)>);

impl Phrases {
    /// The cart's own `phrases.LANGUAGE.md`, and then the course's.
    pub fn of(files: &CartFiles) -> Self {
        let name = format!("phrases.{}.md", Language::current().code());
        let own = files.files.iter().find(|(file, _)| file.eq_ignore_ascii_case(&name));
        let own = own.map(|(_, bytes)| text::decode(bytes)).unwrap_or_default();
        Self::read(&format!("{own}\n\n{}", bundled::course_file(&name).unwrap_or_default()))
    }

    pub(super) fn is_file(name: &str) -> bool {
        let name = name.to_lowercase();
        name.starts_with("phrases.") && name.ends_with(".md")
    }

    /// An original is a line that begins with `>`. Its translation is the next line of text.
    pub(super) fn read(markdown: &str) -> Self {
        let lines: Vec<&str> =
            markdown.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
        let phrase = |pair: &[&str]| {
            let original = pair[0].strip_prefix('>')?.trim();
            (!pair[1].starts_with(['>', '#'])).then(|| (original.into(), pair[1].into()))
        };
        Self(lines.windows(2).filter_map(phrase).collect())
    }

    pub fn title(&self, test_name: &str) -> String {
        let title = test_title(test_name);
        self.exactly(&title).map_or(title, String::from)
    }

    /// Only what an `assert` says is the lesson's to translate.
    pub(super) fn failure(&self, mut problem: Problem) -> Problem {
        if problem.is(api::id::assertion) {
            let words = self.message(&problem.message.english(), MAX_DEPTH);
            problem.message = api::assertion(words).message.clone();
        }
        problem
    }

    /// The script with its `//` comments translated.
    pub(super) fn in_comments(&self, script: &str) -> String {
        let mut translated = script.to_owned();
        for token in tokens(script).iter().rev().filter(|it| it.kind == TokenKind::Comment) {
            let words = script[token.span.clone()].strip_prefix("//");
            if let Some(words) = words.and_then(|words| self.exactly(words.trim())) {
                translated.replace_range(token.span.clone(), &format!("// {words}"));
            }
        }
        translated
    }

    fn exactly(&self, words: &str) -> Option<&str> {
        self.0.iter().find(|(original, _)| original == words).map(|(_, ours)| ours.as_str())
    }

    /// Of the originals that fit, the one that leaves least to its blanks is taken.
    pub(super) fn message(&self, words: &str, depth: usize) -> String {
        let fitting = self.0.iter().filter_map(|(original, ours)| {
            Some((Pattern::of(original).values_in(words.trim())?, ours))
        });
        let best = fitting
            .min_by_key(|(values, _)| values.iter().map(|(_, value)| value.len()).sum::<usize>());
        let Some((values, ours)) = best.filter(|_| depth > 0) else { return words.into() };
        let pattern = Pattern::of(ours);
        let mut message = pattern.start.to_owned();
        for (blank, after) in pattern.blanks {
            let value = values.iter().find(|(name, _)| *name == blank);
            message += &value.map_or(format!("${{{blank}}}"), |it| self.message(it.1, depth - 1));
            message += after;
        }
        message
    }
}

/// `test_a_row_clears` is "A row clears".
pub fn test_title(name: &str) -> String {
    let words = name.trim_start_matches("test_").replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Words with `${blanks}` in them.
pub(super) struct Pattern<'a> {
    pub start: &'a str,
    /// Each with the words that follow it.
    pub blanks: Vec<(&'a str, &'a str)>,
}

impl<'a> Pattern<'a> {
    pub fn of(phrase: &'a str) -> Self {
        let mut parts = phrase.split("${");
        let start = parts.next().unwrap_or("");
        Self {
            start,
            blanks: parts.map(|part| part.split_once('}').unwrap_or((part, ""))).collect(),
        }
    }

    /// What stands in each blank, if the rest of the words is the same.
    fn values_in<'w>(&self, words: &'w str) -> Option<Vec<(&'a str, &'w str)>> {
        let (mut rest, mut values) = (words.strip_prefix(self.start)?, Vec::new());
        for (index, &(blank, after)) in self.blanks.iter().enumerate() {
            let value;
            (value, rest) = if index + 1 == self.blanks.len() {
                (rest.strip_suffix(after)?, "")
            } else {
                rest.split_once(after)?
            };
            values.push((blank, value));
        }
        rest.is_empty().then_some(values)
    }
}
