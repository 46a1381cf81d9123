//! Tries an edit on the part of the file around an error.

use super::oddness::Oddness;
use super::{Edit, Guess, Slip};
use crate::messages::Fix;
use crate::script::link::bare_engine;
use crate::script::tools::analysis::{Item, ItemKind, Source};
use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;

/// How far the part reaches each way, where no function starts sooner.
const REACH: usize = 6_000;
/// For all the edits of one error.
const MOST_BYTES_PARSED: usize = 4 << 20;
/// Of the edits that satisfy Rhai, how many are tried on the whole cart.
const MOST_TRIED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// No error is left in the part.
    Mends,
    /// The next error is well past this one.
    Passes,
    /// The next error is only just past it.
    Nudges,
    Fails,
}

/// Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    badness: [usize; 3],
    is_elsewhere: bool,
    oddness: usize,
}

pub(super) struct Reparse<'a> {
    slip: &'a Slip<'a>,
    source: &'a Source,
    /// Whole top-level items, which Rhai can read by themselves.
    pub tokens: Range<usize>,
    bytes: Range<usize>,
    engine: rhai::Engine,
    bytes_parsed: Cell<usize>,
}

impl<'a> Reparse<'a> {
    pub fn new(slip: &'a Slip<'a>) -> Self {
        let Slip { source, at, .. } = *slip;
        let (error, next) = (source.span(at).start, source.span(at + 1).start);
        let is_edge = |item: &&Item| {
            item.kind == ItemKind::Function && item.name.is_some()
                || item.span.start.abs_diff(error) > REACH
        };
        let start = source.items.iter().filter(is_edge).rfind(|item| item.span.start < error);
        let end = source.items.iter().filter(is_edge).find(|item| item.span.start > next);
        let start = start.map_or(0, |item| item.span.start);
        let end = end.map_or(source.text.len(), |item| item.span.start);
        let tokens = source.index_from(start)..source.index_from(end);
        Self {
            slip,
            source,
            tokens,
            bytes: start..end,
            engine: bare_engine(),
            bytes_parsed: Cell::new(0),
        }
    }

    /// The same on all of the file, for a fault that hides where its functions start.
    pub fn of_whole_file(slip: &'a Slip<'a>) -> Self {
        let (tokens, bytes) = (0..slip.source.count(), 0..slip.source.text.len());
        Self { tokens, bytes, ..Self::new(slip) }
    }

    /// Takes away an edit that does not help.
    pub fn checked(&self, guess: Guess) -> Guess {
        if self.verdict(&guess) == Verdict::Fails { guess.not_offered() } else { guess }
    }

    /// Of those that help most, the one with which the cart does best. Then comes one in a changed
    /// line, then the one that leaves the likeliest code, and then the first.
    pub fn best(&self, guesses: Vec<Guess>) -> Option<(Guess, Verdict)> {
        let judged: Vec<_> =
            guesses.into_iter().map(|guess| (self.verdict(&guess), guess)).collect();
        let is_reached = |wanted: &Verdict| judged.iter().any(|(verdict, _)| verdict == wanted);
        let best = [Verdict::Mends, Verdict::Passes].into_iter().find(is_reached)?;
        let (oddness, mut ranked) =
            (Oddness::new(self.source), Vec::<(Rank, String, Guess)>::new());
        for (_, guess) in judged.into_iter().filter(|(verdict, _)| *verdict == best) {
            let edit = guess.edit.as_ref()?;
            let text = self.edited(edit)?;
            let is_elsewhere =
                !self.slip.is_changed(edit.bytes.start) && !self.slip.is_changed(guess.span.start);
            let rank = Rank { badness: [0; 3], is_elsewhere, oddness: oddness.of(&text) };
            ranked.push((rank, text.replace(char::is_whitespace, ""), guess));
        }
        ranked.sort_by_key(|(rank, ..)| *rank);
        if best == Verdict::Mends {
            self.rank_by_trial(&mut ranked);
        }
        let mut ranked = ranked.into_iter();
        let (first, text, guess) = ranked.next()?;
        let is_tied = guess.has_rivals
            && ranked
                .any(|(rank, other, rival)| rival.has_rivals && rank == first && other != text);
        let is_doubtful = best == Verdict::Passes && !self.is_apart_from_next_error(&guess);
        Some((if is_tied || is_doubtful { guess.not_offered() } else { guess }, best))
    }

    /// Whether the edit only adds something, lines before the error that is left. Any other may be
    /// what causes that error.
    fn is_apart_from_next_error(&self, guess: &Guess) -> bool {
        let Some(edit) = guess.edit.as_ref().filter(|it| it.bytes.is_empty()) else { return false };
        let error = self.edited(edit).and_then(|text| self.engine.compile(&text).err());
        let line = self.source.line_at(edit.bytes.end) + 1 - self.source.line_at(self.bytes.start);
        error.and_then(|error| error.1.line()).is_some_and(|next| next > line)
    }

    /// Where the author must supply a part, no trial can show that an edit is better.
    fn rank_by_trial(&self, ranked: &mut [(Rank, String, Guess)]) {
        let is_whole = |guess: &Guess| guess.edit.as_ref().is_some_and(|edit| edit.is_offered);
        let (Some(hindsight), [(_, first, likeliest), others @ ..]) =
            (self.slip.hindsight, &*ranked)
        else {
            return;
        };
        if !is_whole(likeliest) || !others.iter().any(|(_, text, it)| text != first && is_whole(it))
        {
            return;
        }
        let mut tried = HashMap::new();
        for (rank, text, guess) in ranked.iter_mut() {
            let edit =
                guess.edit.as_ref().filter(|edit| edit.is_offered && tried.len() < MOST_TRIED);
            let badness = || {
                let (file, Edit { bytes, text, .. }) = (self.source.name.clone(), edit?);
                (hindsight.badness)(&Fix { file, bytes: bytes.clone(), text: text.clone() })
            };
            rank.badness =
                tried.entry(text.clone()).or_insert_with(badness).unwrap_or([usize::MAX; 3]);
        }
        ranked.sort_by_key(|(rank, ..)| *rank);
    }

    pub fn verdict(&self, guess: &Guess) -> Verdict {
        let Some(edit) = &guess.edit else { return Verdict::Fails };
        self.bytes_parsed.set(self.bytes_parsed.get().saturating_add(self.bytes.len()));
        let text = (self.bytes_parsed.get() <= MOST_BYTES_PARSED).then(|| self.edited(edit));
        let Some(text) = text.flatten() else { return Verdict::Fails };
        let Err(error) = self.engine.compile(&text) else { return Verdict::Mends };
        let (line, column) = (error.1.line().unwrap_or(1), error.1.position().unwrap_or(1));
        let line_start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let in_line: usize =
            text[line_start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum();
        let after_edit = (self.bytes.start + line_start + in_line)
            .checked_sub(edit.bytes.start + edit.text.len());
        let Some(after_edit) = after_edit else { return Verdict::Fails };
        let (source, at) = (self.source, self.slip.at);
        let next = source.index_at(edit.bytes.end + after_edit);
        let is_lines_on = source.line_of(next) > source.line_at(edit.bytes.end);
        // Taking code away gets past any error for a while, and may bring the next one about.
        let is_in_doubt = || {
            let is_sound = |index: usize| !self.slip.is_changed(source.span(index).start);
            self.slip.unclosed().is_some_and(|open| source.word(open) == "[")
                || is_sound(at) && is_sound(at.saturating_sub(1))
                || is_sound(next) && is_sound(next.saturating_sub(1))
        };
        match next {
            _ if next <= at => Verdict::Fails,
            _ if !edit.bytes.is_empty() && is_in_doubt() => Verdict::Nudges,
            _ if is_lines_on || next > at + 3 => Verdict::Passes,
            _ => Verdict::Nudges,
        }
    }

    fn edited(&self, edit: &Edit) -> Option<String> {
        let before = self.source.text.get(self.bytes.start..edit.bytes.start)?;
        let after = self.source.text.get(edit.bytes.end..self.bytes.end)?;
        Some([before, &edit.text, after].concat())
    }
}
