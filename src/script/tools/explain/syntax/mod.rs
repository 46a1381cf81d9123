//! Errors in how a script is written.
//!
//! Rhai says where it gave up, which is often not the cause. So each likely cause is a `Guess` with
//! the edit that would undo it, and a guess is only told if Rhai gets further after that edit.

mod brackets;
mod changed_lines;
mod characters;
mod habits;
mod indentation;
mod oddness;
mod prose;
mod repairs;
mod reparse;
mod signs;
mod values;

use crate::cart::Script;
use crate::messages::{Fix, Problem, script, syntax as say};
use crate::script::link::{Parsed, Unparsed};
use crate::script::tools::analysis::{Source, TokenKind};
use crate::script::tools::changes::Changes;
use reparse::{Reparse, Verdict};
use rhai::{LexError, ParseError, ParseErrorType as Error};
use std::ops::Range;

/// The tokens of a bigger file would take too much memory, so it gets a plainer message.
const MAX_SOURCE_BYTES: usize = 1 << 20;

pub fn parse(script: &Script) -> Result<Parsed<'_>, Problem> {
    Parsed::new(script).map_err(|unparsed| match unparsed {
        Unparsed::Syntax(error) => syntax(&error, script, None),
        Unparsed::TooBig(problem) => problem,
    })
}

/// What is known beyond the text of the file.
pub struct Hindsight<'a> {
    pub changes: &'a Changes,
    /// Tries an edit on the whole cart. Less is better, and `None` is not known.
    pub badness: &'a dyn Fn(&Fix) -> Option<[usize; 3]>,
}

pub fn syntax(error: &ParseError, script: &Script, hindsight: Option<&Hindsight>) -> Problem {
    let (line, column) = (error.1.line().unwrap_or(1), error.1.position().unwrap_or(1));
    if script.text.len() > MAX_SOURCE_BYTES {
        let problem = plain_cause(&error.0).unwrap_or_else(|| script::other(error.0.to_string()));
        return problem.at(script.place(line, column));
    }
    let source = Source::new(script.clone());
    let at = source.index_at(source.reported(line, column));
    let start = statement_start(&source, at);
    let slip = Slip { source: &source, error: &error.0, at, start, hindsight };
    let Guess { mut problem, span, edit, .. } = slip.explain();
    problem.fix = edit.filter(|edit| edit.is_offered).map(|edit| Fix {
        file: source.name.clone(),
        bytes: edit.bytes,
        text: edit.text,
    });
    problem.at(source.place(span))
}

/// An error, among the tokens of its file.
struct Slip<'a> {
    source: &'a Source,
    error: &'a Error,
    /// The token at which Rhai gave up.
    at: usize,
    /// The first token of that statement, as far as it is on one line.
    start: usize,
    hindsight: Option<&'a Hindsight<'a>>,
}

struct Guess {
    problem: Problem,
    span: Range<usize>,
    edit: Option<Edit>,
    /// It is true even if the edit does not help.
    is_certain: bool,
    /// Other guesses put the same thing elsewhere, so its edit is offered only if it is the best.
    has_rivals: bool,
}

struct Edit {
    bytes: Range<usize>,
    text: String,
    /// Otherwise it only shows that something of this sort belongs there.
    is_offered: bool,
}

impl Slip<'_> {
    fn explain(&self) -> Guess {
        let reparse = Reparse::new(self);
        if let Some(guess) = characters::guess(self, &reparse) {
            return reparse.checked(guess);
        }
        if let Some(problem) = plain_cause(self.error) {
            let is_named = matches!(self.error, Error::FnDuplicatedDefinition(..));
            let at = self.at + usize::from(is_named && self.source.word(self.at) == "fn");
            // Of two with one name, the author's is the one to change.
            let is_own = |other: &usize| {
                self.source.word(*other) == self.source.word(at)
                    && self.source.word(other + 1) == self.source.word(at + 1)
                    && self.source.parent(*other) == self.source.parent(at)
                    && self.is_changed(self.source.span(*other).start)
            };
            let is_twice = is_named || matches!(self.error, Error::DuplicatedProperty(_));
            let at = (0..=at).rev().find(is_own).filter(|_| is_twice).unwrap_or(at);
            return self.point(problem, at..at + 1);
        }
        let mut habit = None;
        for guess in habits::guesses(self) {
            match reparse.verdict(&guess) {
                _ if guess.is_certain || guess.edit.is_none() => return reparse.checked(guess),
                Verdict::Mends => return guess,
                Verdict::Fails => {}
                _ => habit = habit.or(Some(guess)),
            }
        }
        match (reparse.best(repairs::guesses(self, &reparse)), habit) {
            (Some((repair, Verdict::Mends)), _) | (Some((repair, _)), None) => repair,
            (_, Some(habit)) => habit,
            (None, None) => changed_lines::at_change(self, self.last_resort()),
        }
    }

    /// Says only what is sure, since no single edit helps.
    fn last_resort(&self) -> Guess {
        let (source, at) = (self.source, self.at);
        let problem = match self.error {
            _ if let Some(open) = self.unclosed() => return brackets::unclosed(self, open),
            _ if at >= source.count() => return self.point_before(say::cut_off(), at),
            Error::AssignmentToConstant(_) | Error::AssignmentToInvalidLHS(_) => {
                let sign =
                    source.outermost(self.start..source.count()).find(|at| source.assigns(*at));
                return self.point(say::cannot_assign(), self.start..sign.unwrap_or(at + 1));
            }
            Error::VariableExpected | Error::FnMissingName | Error::PropertyExpected => {
                say::name_expected()
            }
            Error::FnMissingParams(name) => say::function_brackets(name),
            _ if source.word(at) == "else" => say::else_without_if(),
            Error::WrongFnDefinition => say::function_inside(),
            Error::MismatchedType(..) => say::needs_condition(),
            Error::MalformedIndexExpr(_) => say::bad_index(),
            Error::FnMissingBody(_) => return self.point_before(say::missing_block(), at),
            Error::MissingToken(sign, _) if sign == "{" && source.starts_line(at) => {
                return self.point_before(say::missing_block(), at);
            }
            _ if source.kind(at) == Some(TokenKind::Close) && source.partner(at).is_none() => {
                say::unopened(source.word(at))
            }
            _ if source.kind(at) == Some(TokenKind::Stray) => say::stray_character(source.word(at)),
            _ if source.ends_value(at.wrapping_sub(1))
                && source.starts_value(at)
                && !source.starts_line(at) =>
            {
                return self.point_before(
                    say::missing_between(source.word_before(at), source.word(at)),
                    at,
                );
            }
            _ => say::unexpected(source.word(at)),
        };
        self.point(problem, at..at + 1)
    }

    /// A bracket round the error, or just before it, that has no partner.
    fn unclosed(&self) -> Option<usize> {
        let (source, at) = (self.source, self.at);
        let is_unclosed = |open: &usize| {
            source.kind(*open) == Some(TokenKind::Open) && source.partner(*open).is_none()
        };
        let mut near = (self.start..at).chain(source.parent(at.wrapping_sub(1)));
        let mut around = std::iter::successors(source.parent(at), |open| source.parent(*open));
        (near.find(|open| is_unclosed(open) && source.inside(*open).end <= at))
            .or_else(|| around.find(|open| is_unclosed(open) && source.word(*open) == "["))
    }

    /// Whether the author has changed the line that holds this byte, as far as is known.
    fn is_changed(&self, byte: usize) -> bool {
        let line = self.source.line_at(byte);
        self.hindsight.is_none_or(|known| known.changes.has(&self.source.name, line))
    }

    fn point(&self, problem: Problem, tokens: Range<usize>) -> Guess {
        Guess::new(problem, self.source.bytes(tokens))
    }

    /// At the end of the token before `index`, which may be lines above.
    fn point_before(&self, problem: Problem, index: usize) -> Guess {
        let end = index.checked_sub(1).map_or(0, |previous| self.source.span(previous).end);
        Guess::new(problem, end..end)
    }

    fn reads(&self, from: usize, words: &[&str]) -> bool {
        words
            .iter()
            .enumerate()
            .all(|(ahead, word)| self.source.word(from.wrapping_add(ahead)) == *word)
    }
}

impl Guess {
    fn new(problem: Problem, span: Range<usize>) -> Self {
        Self { problem, span, edit: None, is_certain: false, has_rivals: false }
    }

    fn editing(self, bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { edit: Some(Edit { bytes, text: text.into(), is_offered: true }), ..self }
    }

    /// The edit puts `text` in the place of what it points at.
    fn writing(self, text: impl Into<String>) -> Self {
        let span = self.span.clone();
        self.editing(span, text)
    }

    fn not_offered(self) -> Self {
        Self { edit: self.edit.map(|edit| Edit { is_offered: false, ..edit }), ..self }
    }

    fn certain(self) -> Self {
        Self { is_certain: true, ..self }
    }

    fn with_rivals(self) -> Self {
        Self { has_rivals: true, ..self }
    }
}

/// The errors whose kind says all.
fn plain_cause(error: &Error) -> Option<Problem> {
    Some(match error {
        Error::BadInput(LexError::MalformedNumber(number)) => say::bad_number(number),
        Error::BadInput(LexError::MalformedEscapeSequence(escape)) => say::bad_escape(escape),
        Error::AssignmentToConstant(name) if !name.is_empty() => script::assigns_constant(name),
        Error::FnDuplicatedDefinition(name, _) => say::function_twice(name),
        Error::DuplicatedProperty(name)
        | Error::DuplicatedVariable(name)
        | Error::FnDuplicatedParam(_, name) => say::name_twice(name),
        Error::WrongSwitchDefaultCase => say::default_not_last(),
        Error::LoopBreak => say::outside_loop(),
        Error::ExprTooDeep => say::too_complicated(),
        _ => return None,
    })
}

/// An error at the start of a line may be that of an unfinished line before it.
fn statement_start(source: &Source, at: usize) -> usize {
    const MOST_TOKENS: usize = 80;
    let is_start = |index: &usize| {
        let follows_block = source.word_before(*index) == "}"
            && source.partner(index - 1).is_none_or(|open| source.word(open) == "{");
        matches!(source.word_before(*index), ";" | "{")
            || follows_block
            || *index < at && source.starts_line(*index)
    };
    let first = at.saturating_sub(MOST_TOKENS);
    (first..=at).rfind(is_start).unwrap_or(first)
}
