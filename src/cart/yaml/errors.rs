//! Says in a pupil's words why the parser gave up.

use super::node::{Node, Style, place_at};
use super::traps::looks_like_a_row;
use crate::messages::{Problem, cart as say};
use granit_parser::{ErrorKind, ScanError};

pub fn offset_of(error: &ScanError) -> usize {
    error.marker().byte_offset().unwrap_or(0)
}

/// A name on a line of its own, without a colon, runs on into the name on the next line.
pub fn lacks_its_colon(text: &str, scalar: &Node) -> bool {
    scalar.style == Style::Plain
        && text[scalar.span.clone()].contains('\n')
        && text[scalar.span.end..].starts_with(':')
        && text[..scalar.span.start].trim_end_matches(' ').ends_with('\n')
}

/// `open_bracket` is the offset of one that was open where the parser stopped.
pub fn explain(file: &str, text: &str, error: &ScanError, open_bracket: Option<usize>) -> Problem {
    let at = text.floor_char_boundary(offset_of(error));
    let line_start = text[..at].rfind('\n').map_or(0, |before| before + 1);
    let line = text[line_start..].lines().next().unwrap_or("");
    let starts_line = text[line_start..at].trim_start_matches([' ', '-']).is_empty();
    let unclosed = |opened: usize| match swallowed_value(text, opened, at) {
        Some((word, hash)) => (say::hash_starts_comment(word), hash),
        None => (say::yaml_unclosed(), opened),
    };
    let other = || (say::yaml_other(error.info()), at);
    let (problem, at) = match (error.kind(), open_bracket) {
        (ErrorKind::RecursionLimitExceeded, _) => (say::yaml_too_big(), at),
        _ if let Some(tab) = indenting_tab(text, error) => (say::yaml_tab(), tab),
        _ if let Some(row) = top_row_set_in(&text[..line_start + line.len()]) => {
            (say::top_row_set_in(), row)
        }
        (ErrorKind::UnclosedQuotedScalar, _) => (say::yaml_unclosed(), at),
        (
            ErrorKind::UnexpectedCharacter { .. }
            | ErrorKind::UnknownAnchor
            | ErrorKind::UnknownQuotedScalarEscape,
            _,
        ) => other(),
        (
            ErrorKind::UnclosedFlowCollection { .. }
            | ErrorKind::MismatchedFlowCollectionEnd { .. },
            _,
        ) => unclosed(at),
        _ if let Some(quote) = quote_left_open(text, error) => (say::yaml_unclosed(), quote),
        (_, Some(opened)) => unclosed(opened),
        (ErrorKind::SimpleKeyExpected, _) if !looks_like_a_row(line) => (say::yaml_colon(), at),
        _ if text[at..].starts_with(':') => (say::yaml_second_colon(), at),
        _ if looks_like_a_row(line.trim_start_matches([' ', '-'])) => (say::rows_out_of_line(), at),
        _ if starts_line => (say::yaml_indent(), at),
        _ => other(),
    };
    problem.at(place_at(file, text, at))
}

/// The first one up to the line of the error. The parser may only stumble over it further on.
fn indenting_tab(text: &str, error: &ScanError) -> Option<usize> {
    let is_ahead = matches!(error.kind(), ErrorKind::TabInPlainScalar);
    let lines = if is_ahead { usize::MAX } else { error.marker().line() };
    let mut start = 0;
    text.split_inclusive('\n').take(lines).find_map(|line| {
        start += line.len();
        let words = line.trim_start_matches(' ');
        (words.starts_with('\t') && !words.trim().is_empty()).then_some(start - words.len())
    })
}

/// The top row of a picture sets the margin of its `|` block, so spaces before it push the rows
/// below out of the block. Gives its offset, if the last line of `text` is such a row.
fn top_row_set_in(text: &str) -> Option<usize> {
    let margin = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let mut end = text.len();
    let lines = text.rsplit('\n').map(|line| {
        let start = end - line.len();
        end = start.saturating_sub(1);
        (start, line)
    });
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
    let (_, last) = lines.next()?;
    let mut top = None;
    for (start, line) in lines {
        if margin(line) < margin(last) {
            let words = line.trim().trim_end_matches(['-', '+']);
            let opens_picture = ["rows: |", "shape: |", "- |"].contains(&words);
            return top.filter(|_| opens_picture && !last.contains(':'));
        }
        top = (margin(line) > margin(last)).then_some(start + margin(line));
    }
    None
}

/// A quote that is not closed on its line ends at the next one, and the text after that is refused.
fn quote_left_open(text: &str, error: &ScanError) -> Option<usize> {
    let quote = match error.kind() {
        ErrorKind::InvalidTrailingDoubleQuotedScalar => '"',
        ErrorKind::InvalidTrailingSingleQuotedScalar => '\'',
        _ => return None,
    };
    let closing = text.get(..offset_of(error))?.rfind(quote)?;
    text[..closing].rfind(quote).filter(|&opening| text[opening..closing].contains('\n'))
}

/// A `#` after a bracket that was meant as a value, and whose comment took the closing bracket or a
/// comma with it. Gives the value and its offset.
fn swallowed_value(text: &str, opened: usize, error: usize) -> Option<(&str, usize)> {
    let end = text[error..].find('\n').map_or(text.len(), |rest| error + rest);
    text.get(opened..end)?.match_indices('#').find_map(|(hash, _)| {
        let (before, comment) = text[..end].split_at(opened + hash);
        let last = before.trim_end().chars().next_back().filter(|last| "[{,:".contains(*last))?;
        let comment = comment.lines().next()?;
        let word = comment.split([' ', ',', ']', '}']).next().filter(|word| word.len() > 1)?;
        (last == ':' || comment.contains([']', '}'])).then_some((word, before.len()))
    })
}
