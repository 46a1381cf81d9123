//! What the indentation says about where brackets were meant to close.

use crate::script::tools::analysis::Source;

/// The token before which an opening bracket looks as if it should have been closed.
pub(super) fn ends_early(source: &Source, open: usize) -> Option<usize> {
    let (inside, partner) = (source.inside(open), source.partner(open));
    if partner.is_some_and(|close| source.line_of(close) == source.line_of(open)) {
        return None;
    }
    let depth = depth_of_statement(source, open);
    let is_outdented =
        |index: &usize| source.starts_line(*index) && depth_of(source, *index) <= depth;
    let ends_map = |index: &usize| source.word(open) == "#{" && source.word(*index) == ";";
    source.outermost(inside.clone()).find(|index| is_outdented(index) || ends_map(index)).or(
        match partner {
            Some(close) if !source.starts_line(close) || depth_of(source, close) >= depth => None,
            _ => Some(inside.end),
        },
    )
}

/// Whether a closing bracket looks as if it was not meant for the one that it closes.
pub(super) fn closes_oddly(source: &Source, close: usize) -> bool {
    let Some(open) = source.partner(close) else { return true };
    match source.starts_line(close) {
        true => depth_of(source, close) > depth_of(source, open),
        false => source.starts_line(open + 1),
    }
}

/// Whether the lines in a bracket are set in, so that their depth means something.
pub(super) fn is_indented(source: &Source, open: usize) -> bool {
    source.inside(open).is_empty()
        || !source.starts_line(open + 1)
        || depth_of(source, open + 1) > depth_of_statement(source, open)
}

pub(super) fn depth_of(source: &Source, index: usize) -> usize {
    source.indent(index).chars().map(|space| if space == '\t' { 4 } else { 1 }).sum()
}

/// A long condition may go on over deeper lines before its `{`.
fn depth_of_statement(source: &Source, index: usize) -> usize {
    let is_continued = |first: usize| {
        first > 0 && !matches!(source.word_before(first), ";" | "," | "{" | "#{" | "}" | "[" | "(")
    };
    let lines = std::iter::successors(Some(source.line_around(index).start), |first| {
        is_continued(*first).then(|| source.line_around(first - 1).start)
    });
    lines.take(8).map(|first| depth_of(source, first)).min().unwrap_or(0)
}
