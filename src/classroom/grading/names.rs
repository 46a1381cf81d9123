//! When two ways of writing a person's name are one name.

use super::words::folded;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The greater is the closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// `López Ana` or `lopezana` for `Ana López`.
    Reordered,
    /// `Ana Lopez` for `Ana López`, or `Mueller` for `Müller`.
    Respelled,
    /// But for capitals and punctuation. `López, Ana` says which name comes first.
    Exact,
}

/// In small letters, with the first name first where a comma shows it.
pub fn parts(name: &str) -> Vec<String> {
    let name: String = name.to_lowercase().nfc().filter(|c| !"'’`´".contains(*c)).collect();
    let (last, first) = name.split_once(',').unwrap_or(("", &name));
    let is_between = |c: char| !c.is_alphanumeric() && !is_combining_mark(c);
    let parts = first.split(is_between).chain(last.split(is_between));
    parts.filter(|part| !part.is_empty()).map(String::from).collect()
}

/// The same for names that are `Exact`.
pub fn exact_key(name: &str) -> String {
    let parts = parts(name);
    if parts.is_empty() { name.to_lowercase() } else { parts.join(" ") }
}

/// The same for all names that have any likeness, and for few others: their letters, sorted.
/// There is no `e` in it, since `ü` may be `u` or `ue`.
pub fn loose_key(name: &str) -> String {
    let mut letters: Vec<char> = folded(name).chars().filter(|c| c.is_alphanumeric()).collect();
    letters.retain(|letter| *letter != 'e');
    letters.sort_unstable();
    letters.into_iter().collect()
}

pub fn likeness(one: &str, other: &str) -> Option<Likeness> {
    let (ours, theirs) = (parts(one), parts(other));
    let is_as_long = ours.len() == theirs.len();
    if ours.is_empty() || theirs.is_empty() {
        (one == other).then_some(Likeness::Exact)
    } else if ours == theirs {
        Some(Likeness::Exact)
    } else if is_as_long && ours.iter().zip(&theirs).all(|(a, b)| is_same_word(a, b)) {
        Some(Likeness::Respelled)
    } else {
        let is_shuffled = is_as_long && all_among(&ours, &theirs, is_same_word);
        (is_shuffled || is_run_together(&ours, &theirs) || is_run_together(&theirs, &ours))
            .then_some(Likeness::Reordered)
    }
}

/// `Ana`, `Ana L` or `López` of `Ana López`.
pub fn is_part_of(short: &str, long: &str) -> bool {
    let is_initial = |letter: &str, word: &str| {
        letter.chars().count() == 1 && folded(word).starts_with(&folded(letter))
    };
    let (short, long) = (parts(short), parts(long));
    short.iter().any(|word| word.chars().count() > 1)
        && all_among(&short, &long, |a, b| is_same_word(a, b) || is_initial(a, b))
}

/// Nothing in the two names says that they are two people's.
pub fn could_be_one(one: &str, other: &str) -> bool {
    likeness(one, other).is_some() || is_part_of(one, other) || is_part_of(other, one)
}

/// Accents may be left out or spelled out. Other accents make another word: `Hùng` is not `Hưng`.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let is_plain_for = |plain: &str, word: &str| {
        let spelled_out = || word.replace('ä', "ae").replace(['ö', 'ø'], "oe").replace('ü', "ue");
        !word.is_ascii() && (plain == folded(word) || plain == folded(&spelled_out()))
    };
    one == other || is_plain_for(one, other) || is_plain_for(other, one)
}

/// Each of `some` has a word of its own in `all`.
pub fn all_among(some: &[String], all: &[String], fits: impl Fn(&str, &str) -> bool) -> bool {
    let mut left: Vec<&String> = all.iter().collect();
    some.iter().all(|word| {
        left.iter().position(|other| fits(word, other)).map(|at| left.remove(at)).is_some()
    })
}

fn is_run_together(fewer: &[String], words: &[String]) -> bool {
    let turned = |turn: usize| [&words[turn..], &words[..turn]].concat().concat();
    fewer.len() < words.len()
        && (0..words.len()).any(|turn| is_same_word(&fewer.concat(), &turned(turn)))
}

/// As it is written, for a name whose first name comes first, or after a comma.
pub fn first_name(name: &str) -> &str {
    let given = name.split_once(',').map_or(name, |(_, given)| given);
    given.split([' ', '_', '.']).find(|word| !word.is_empty()).unwrap_or("")
}
