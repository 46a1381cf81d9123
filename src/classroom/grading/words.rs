//! Small helpers for the text of names, headings and notes.

use crate::messages::{Text, grading as say};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that Unicode does not take apart into a plain letter and an accent.
const PLAIN_LETTERS: [(char, &str); 8] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('ı', "i"),
];

/// In small letters with no accents.
pub fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase) {
        match PLAIN_LETTERS.iter().find(|(special, _)| *special == letter) {
            Some((_, spelled)) => plain.push_str(spelled),
            None => plain.push(letter),
        }
    }
    plain
}

/// Folded runs of letters, and runs of digits.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = folded(text).chars().collect();
    let runs = letters.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(|run| run.iter().collect()).collect()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The first few, with commas between them.
pub fn listed(names: &[impl AsRef<str>]) -> Text {
    first_of(names.iter().map(AsRef::as_ref), names.len())
}

/// Like `listed`, and reads only the names that it shows.
pub fn first_of<'a>(names: impl Iterator<Item = &'a str>, count: usize) -> Text {
    const SHOWN: usize = 5;
    let first = names.take(SHOWN).collect::<Vec<_>>().join(", ");
    if count > SHOWN { say::and_more(first, count - SHOWN) } else { Text::plain(first) }
}
