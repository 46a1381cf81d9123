//! A bracket too many or too few shows up much later, so the indentation has to tell which it is.

use super::indentation::{closes_oddly, depth_of, ends_early, is_indented};
use super::reparse::Reparse;
use super::{Guess, Slip};
use crate::messages::syntax as say;
use crate::script::tools::analysis::{TokenKind, closer_of};

const MOST_SUSPECTS: usize = 3;
/// On one line, to try a bracket at.
const MOST_PLACES: usize = 60;

pub(super) fn guesses(slip: &Slip, reparse: &Reparse) -> Vec<Guess> {
    let source = slip.source;
    let mut guesses = Vec::new();
    for closer in [")", "]", "}"] {
        let is_opener = |index: &usize| {
            source.kind(*index) == Some(TokenKind::Open) && closer_of(source.word(*index)) == closer
        };
        let openers: Vec<usize> = reparse.tokens.clone().filter(is_opener).collect();
        let closers: Vec<usize> =
            reparse.tokens.clone().filter(|at| source.word(*at) == closer).collect();
        if openers.len() > closers.len() {
            let mut suspects: Vec<_> = (openers.iter().filter(|open| **open < slip.at))
                .filter_map(|open| Some((ends_early(source, *open)?, *open)))
                .collect();
            suspects
                .sort_by_key(|&(end, open)| (!is_indented(source, open), end, usize::MAX - open));
            for (end, open) in suspects.into_iter().take(MOST_SUSPECTS) {
                guesses.extend(closings(slip, open, end));
            }
        } else if closers.len() > openers.len() {
            let suspects = closers.into_iter().filter(|close| closes_oddly(source, *close));
            for close in suspects.take(MOST_SUSPECTS) {
                guesses.extend(openings(slip, close));
            }
        }
    }
    guesses
}

pub(super) fn unclosed(slip: &Slip, open: usize) -> Guess {
    let word = slip.source.word(open);
    slip.point(say::unclosed(word, closer_of(word)), open..open + 1)
}

/// Ways to close `open` by `end`, or to take it away.
fn closings(slip: &Slip, open: usize, end: usize) -> Vec<Guess> {
    let source = slip.source;
    let (word, line) = (source.word(open), source.line_around(open));
    let closer = closer_of(word);
    let mut guesses = doubled_in(slip, line.clone(), word);
    let last = source.span(end - 1).end;
    let last_line = source.line_at(last);
    if last_line > source.line_of(open) && source.starts_line(open + 1) {
        let line_end = source.line_span(last_line).end;
        let at = if source.starts_line(end) { line_end } else { last };
        let text = format!("\n{}{closer}", source.indent(open));
        let guess = match is_indented(source, open) {
            true => slip.point(say::unclosed_after(word, closer, last_line), open..open + 1),
            false => unclosed(slip, open).certain(),
        };
        let guess = guess.editing(at..at, text.clone());
        guesses.push(if guess.is_certain { guess.not_offered() } else { guess });
        for ending in [",", ";", ");"].into_iter().filter(|_| word != "{") {
            let problem = say::unclosed_after(word, format!("{closer}{ending}"), last_line);
            guesses
                .push(slip.point(problem, open..open + 1).editing(at..at, text.clone() + ending));
        }
        return guesses;
    }
    // Which bracket of the line is left over depends on where its partner is missing.
    let places = (open + 1..=line.end.min(end)).rev().take(MOST_PLACES);
    for place in [end, slip.at].into_iter().chain(places).filter(|place| *place > open) {
        let is_same_kind =
            |inner: &usize| closer_of(source.word(*inner)) == closer && *inner > open;
        let just_opened = Some(place - 1).filter(|at| source.kind(*at) == Some(TokenKind::Open));
        let innermost = just_opened.or(source.parent(place - 1)).filter(is_same_kind);
        let at = source.span(place - 1).end;
        let text = if closer == "}" { " }" } else { closer };
        guesses.push(unclosed(slip, innermost.unwrap_or(open)).editing(at..at, text).with_rivals());
    }
    guesses
}

/// Ways to open `close`, or to take it away.
fn openings(slip: &Slip, close: usize) -> Vec<Guess> {
    let source = slip.source;
    let (closer, line) = (source.word(close), source.line_around(close));
    let mut guesses = doubled_in(slip, line.clone(), closer);
    let openers: &[&str] = match closer {
        ")" => &["("],
        "]" => &["["],
        _ => &["{", "#{"],
    };
    let missing =
        |opener: &str| if opener == "{" { say::missing_block() } else { say::missing(opener) };
    let is_level = |index: &usize| {
        source.starts_line(*index) && depth_of(source, *index) <= depth_of(source, close)
    };
    let heading = (0..close).rfind(is_level).filter(|_| source.starts_line(close));
    let line_ends = heading.map(|heading| source.line_around(heading).end);
    let places = line_ends.into_iter().chain((closer == "}").then_some(slip.at));
    // An empty pair would satisfy Rhai, and mean nothing.
    let has_purpose =
        |place: &usize| *place != close && !matches!(source.word_before(*place), ";" | "}");
    for place in places.filter(has_purpose) {
        let write =
            |opener: &&str| slip.point_before(missing(opener), place).writing(format!(" {opener}"));
        guesses.extend(openers.iter().map(write));
    }
    guesses.push(slip.point(say::unopened(closer), close..close + 1).writing("").with_rivals());
    for place in (line.start..close + usize::from(closer != "}")).rev().take(MOST_PLACES) {
        for opener in openers {
            let is_call_or_index =
                source.ends_value(place.wrapping_sub(1)) && !source.starts_line(place);
            let guess = match is_call_or_index && closer != "}" {
                true => slip.point_before(missing(opener), place),
                false => Guess::new(missing(opener), source.bytes(place..place)),
            };
            guesses.push(guess.writing(*opener).with_rivals());
        }
    }
    guesses
}

fn doubled_in(slip: &Slip, line: std::ops::Range<usize>, bracket: &str) -> Vec<Guess> {
    let doubled = line.take(MOST_PLACES).filter(|index| slip.reads(*index, &[bracket, bracket]));
    doubled
        .map(|index| slip.point(say::one_too_many(bracket), index + 1..index + 2).writing(""))
        .collect()
}
