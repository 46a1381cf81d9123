//! An edit that may cure a problem, with the words to offer it in.

use super::case::Case;
use crate::messages::{Fix, Place, Problem, Text, advice as say, words};
use crate::script::tools::analysis::Source;
use std::ops::Range;

/// How much speaks for an edit before it is tried, and so how much its trial must show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prior {
    /// The text all but says so, as with a slip of one letter. It must cause no error.
    Clear,
    /// It is a known kind of slip. The line must also be seen to work, and no test be against it.
    Likely,
    /// It is one of many small edits. The tests must show that it, and no other, does the line's job.
    Blind,
}

#[derive(Clone)]
pub struct Candidate {
    pub fix: Fix,
    pub prior: Prior,
    pub hint: Text,
    pub place: Place,
    /// Otherwise the edit only shows that the hint is right.
    pub is_offered: bool,
    /// In the place of the problem's own.
    pub message: Option<Text>,
}

/// Some tokens, and what to write for them.
pub type Rewrite = (Range<usize>, String);

impl Candidate {
    /// `rewrites` are in the order of the text, and it points at the first.
    pub fn new(source: &Source, rewrites: &[Rewrite], prior: Prior) -> Option<Self> {
        let (first, written) = rewrites.first()?;
        let start = source.bytes(first.clone()).start;
        let (mut text, mut end) = (String::new(), start);
        for (tokens, written) in rewrites {
            let bytes = source.bytes(tokens.clone());
            text += source.text.get(end..bytes.start)?;
            text += written;
            end = bytes.end;
        }
        let hint = match rewrites.iter().all(|(_, other)| other == written) {
            true => say::write_instead(written, source.text_of(first.clone())),
            false if text.contains('\n') => {
                say::write_instead(written, source.text_of(first.clone()))
            }
            false => say::write_instead(&text, &source.text[start..end]),
        };
        let fix = Fix { file: source.name.clone(), bytes: start..end, text };
        (source.text[start..end] != fix.text)
            .then(|| Self::of(fix, prior, hint, source.place_of(first.clone())))
    }

    pub fn of(fix: Fix, prior: Prior, hint: Text, place: Place) -> Self {
        Self { fix, prior, hint, place, is_offered: true, message: None }
    }

    pub fn one(source: &Source, tokens: Range<usize>, text: &str, prior: Prior) -> Option<Self> {
        Self::new(source, &[(tokens, text.into())], prior)
    }

    pub fn saying(self, hint: Text) -> Self {
        Self { hint, ..self }
    }

    pub fn meaning(self, name: &str) -> Self {
        self.saying(words::did_you_mean(name))
    }

    pub fn not_offered(self) -> Self {
        Self { is_offered: false, ..self }
    }

    pub fn into_advice(self, case: &Case) -> Problem {
        let mut problem = case.moved_to(case.problem.clone(), self.place);
        if let Some(message) = self.message {
            problem.message = message;
        }
        problem.hint = self.hint;
        problem.fix = self.is_offered.then_some(self.fix);
        problem
    }
}
