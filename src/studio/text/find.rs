//! Finding and replacing text, in one file or through all of a cart's.

use super::is_word;
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    pub wanted: String,
    pub match_case: bool,
    pub whole_words: bool,
}

impl Search {
    /// In order, and none overlaps another.
    pub fn places_in(&self, text: &str) -> Vec<Range<usize>> {
        let mut places: Vec<Range<usize>> = Vec::new();
        if self.wanted.is_empty() {
            return places;
        }
        for (start, _) in text.char_indices() {
            if places.last().is_none_or(|last| last.end <= start)
                && let Some(end) = self.end_of_match(text, start)
            {
                places.push(start..end);
            }
        }
        places
    }

    /// The text with `new` at every place.
    pub fn replaced(&self, text: &str, new: &str) -> String {
        let mut result = String::new();
        let mut done = 0;
        for place in self.places_in(text) {
            result.push_str(&text[done..place.start]);
            result.push_str(new);
            done = place.end;
        }
        result + &text[done..]
    }

    fn end_of_match(&self, text: &str, start: usize) -> Option<usize> {
        let mut letters = text[start..].chars();
        for wanted in self.wanted.chars() {
            let found = letters.next()?;
            if found != wanted && (self.match_case || !same_letter(found, wanted)) {
                return None;
            }
        }
        let rest = letters.as_str();
        let in_a_word = text[..start].ends_with(is_word) && self.wanted.starts_with(is_word)
            || rest.starts_with(is_word) && self.wanted.ends_with(is_word);
        (!(self.whole_words && in_a_word)).then_some(text.len() - rest.len())
    }
}

fn same_letter(a: char, b: char) -> bool {
    if a.is_ascii() && b.is_ascii() {
        a.eq_ignore_ascii_case(&b)
    } else {
        a.to_lowercase().eq(b.to_lowercase())
    }
}
