//! Words that stand as in a sentence, without the signs that code needs.

use super::{Guess, Slip};
use crate::messages::syntax as say;
use crate::script::calls;
use crate::script::tools::analysis::TokenKind;

impl Slip<'_> {
    /// `print "hello"`
    pub(super) fn call_without_brackets(&self) -> Option<Guess> {
        let (source, name) = (self.source, self.start);
        let word = source.word(name);
        let is_known = word == "print" || calls::named(word).any(|call| call.receiver().is_none());
        if !is_known || self.is_own(name) || source.word(name + 1) == word {
            return None;
        } else if source.word(name + 1) == "[" {
            let call = format!("{word}({})", source.text_of(source.inside(name + 1)));
            return Some(
                self.point(say::call_brackets(&call), name..source.after(name + 1)).writing(call),
            );
        } else if self.at > name + 1 || source.word(name + 1) == "(" {
            return None;
        }
        let values =
            source.split(name + 1..source.line_around(name).end, ";").into_iter().next()?;
        let call = format!("{word}({})", source.text_of(values.clone()));
        Some(self.point(say::call_brackets(&call), name..values.end).writing(call))
    }

    /// `if pressed "enter" {`
    pub(super) fn question_without_brackets(&self) -> Option<Guess> {
        let (source, name) = (self.source, self.at.checked_sub(1)?);
        let takes_one =
            calls::named(source.word(name)).any(|it| it.receiver().is_none() && it.takes(1));
        let call = format!("{}({})", source.word(name), source.word(self.at));
        (takes_one && !self.is_own(name) && source.kind(self.at) == Some(TokenKind::Text))
            .then(|| self.point(say::call_brackets(&call), name..self.at + 1).writing(call))
    }

    /// `move 10 steps`, or a note with no `//`.
    pub(super) fn plain_words(&self) -> Option<Guess> {
        let (source, start) = (self.source, self.start);
        let line = source.line_around(start);
        let end = (start..line.end).find(|index| source.word(*index) == "}").unwrap_or(line.end);
        let is_code = |index: usize| {
            source.assigns(index) || matches!(source.word(index), ";" | "{" | "(" | "[")
        };
        let is_word = |index: usize| {
            matches!(
                source.kind(index),
                Some(TokenKind::Name | TokenKind::Number | TokenKind::Text | TokenKind::Keyword)
            )
        };
        let starts_sentence = match source.word(start) {
            "/" | "\\" | "*" => source.starts_line(start) && self.at == start,
            word => {
                (source.is_name(start) || word == "go") && !self.is_own(start) && is_word(start + 1)
            }
        };
        let in_block = source.parent(start).is_none_or(|open| source.word(open) == "{");
        (starts_sentence
            && in_block
            && end > start + 1
            && self.at < end
            && !(start..end).any(is_code))
        .then(|| self.point(say::plain_words(), start..end))
    }

    /// `text(Game over, ...)`
    pub(super) fn text_without_quotes(&self) -> Option<Guess> {
        let (source, first) = (self.source, self.at.checked_sub(1)?);
        let is_word =
            |index: &usize| source.kind(*index) == Some(TokenKind::Name) && !self.is_own(*index);
        let end = first + (first..source.line_around(first).end).take_while(is_word).count();
        let starts_value =
            matches!(source.word_before(first), "(" | "=") && source.word(self.start) != "fn";
        (starts_value && end > self.at && source.word(first) != source.word(self.at))
            .then(|| self.point(say::bare_words(source.text_of(first..end)), first..end))
    }
}
