//! Guesses that go by what the author has changed, where the indentation tells nothing.

use super::reparse::Reparse;
use super::{Guess, Slip};
use crate::messages::{shorten, syntax as say};
use crate::script::tools::analysis::{TokenKind, closer_of};
use crate::script::tools::changes::Change;

const MOST_LINES: usize = 40;

pub(super) fn guesses(slip: &Slip, reparse: &Reparse) -> Vec<Guess> {
    let source = slip.source;
    let (mut guesses, part) = (Vec::new(), source.bytes(reparse.tokens.clone()));
    for change in
        changes(slip).filter(|it| it.bytes.end >= part.start && it.bytes.start <= part.end + 1)
    {
        let tokens = source.index_from(change.bytes.start)..source.index_from(change.bytes.end);
        let line_ends =
            tokens.clone().rev().filter(|at| source.starts_line(at + 1)).take(MOST_LINES);
        guesses.extend(line_ends.flat_map(|last| closed_after(slip, last)));
        let is_alone = |at: &usize| source.word(*at) == "}" && source.line_around(*at).len() == 1;
        let extra =
            |at: usize| slip.point(say::unopened("}"), at..at + 1).writing("").with_rivals();
        guesses.extend(tokens.clone().rev().filter(is_alone).take(MOST_LINES).map(extra));
        if tokens.is_empty() {
            let deleted = say::line_deleted(shorten(change.before.trim(), 80));
            let guess = slip.point_before(deleted, tokens.start);
            guesses.push(guess.editing(change.bytes.clone(), change.before.clone()));
        }
    }
    guesses
}

/// Moves a guess that points at a line which was sound before to the nearest change above it.
pub(super) fn at_change(slip: &Slip, guess: Guess) -> Guess {
    let source = slip.source;
    let above =
        changes(slip).filter(|it| it.bytes.start <= guess.span.start && !it.lines.is_empty());
    let nearest = above.max_by_key(|change| change.bytes.start);
    let Some(change) = nearest.filter(|_| !slip.is_changed(guess.span.start)) else { return guess };
    let mut tokens = source.index_from(change.bytes.start)..source.index_from(change.bytes.end);
    let last = source.line_around(tokens.end.saturating_sub(1));
    match tokens
        .find(|at| source.kind(*at) == Some(TokenKind::Open) && source.partner(*at).is_none())
    {
        Some(open) => super::brackets::unclosed(slip, open),
        None if guess.problem.is(say::id::unclosed) || guess.problem.is(say::id::unopened) => guess,
        None => slip.point(say::after_change(source.line_at(guess.span.start)), last),
    }
}

fn changes<'a>(slip: &Slip<'a>) -> impl Iterator<Item = &'a Change> {
    let file = &slip.source.name;
    slip.hindsight
        .into_iter()
        .flat_map(|known| known.changes.all())
        .filter(move |it| it.file == *file)
}

/// Closes, on a line of its own, the bracket that is open after the token `last`.
fn closed_after(slip: &Slip, last: usize) -> Vec<Guess> {
    let source = slip.source;
    let open = source
        .parent(last)
        .filter(|open| source.word(*open) == "[" || slip.is_changed(source.span(*open).start));
    let Some(open) = open.filter(|_| source.kind(last) != Some(TokenKind::Open)) else {
        return Vec::new();
    };
    let (word, line) = (source.word(open), source.line_of(last));
    let (closer, at) = (closer_of(word), source.line_span(line).end);
    let closing = |ending: &str| {
        let guess = slip
            .point(say::unclosed_after(word, format!("{closer}{ending}"), line), open..open + 1);
        guess.editing(at..at, format!("\n{}{closer}{ending}", source.indent(open)))
    };
    let endings: &[&str] = if word == "{" { &[""] } else { &["", ",", ";", ");"] };
    endings.iter().copied().map(closing).collect()
}
