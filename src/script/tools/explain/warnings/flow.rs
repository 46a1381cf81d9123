//! Lines and rounds of a loop that a `return` keeps from running.

use crate::messages::{Problem, warnings as say};
use crate::script::tools::analysis::Source;
use crate::script::tools::explain::Spot;
use std::ops::Range;

/// A deeper nest of `if`s is left alone.
const MAX_DEPTH: usize = 8;

/// Code under `return "";`
pub fn never_reached(spot: Spot) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    if spot.word() != "return" || !matches!(source.word_before(index), ";" | "{" | "}") {
        return None;
    }
    let (block, next) = (source.inside(source.parent(index)?), source.statement(index).end);
    (next < block.end && source.word(next) != ";")
        .then(|| say::never_reached(source.line_of(index)).at(source.place_of(next..next + 1)))
}

/// `for cell in cells { if blocked(cell) { return false; } else { return true; } }`
pub fn one_round_only(spot: Spot) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    let statement = (spot.word() == "for").then(|| source.statement(index))?;
    let body = source.inside(source.partner(statement.end - 1)?);
    let last = final_return(source, body.clone(), MAX_DEPTH)?;
    let is_skipped = body.clone().any(|at| source.word(at) == "continue");
    // With just one `return`, the loop may be meant to take the first item.
    let has_two = body.filter(|at| source.word(*at) == "return").count() > 1;
    (has_two && !is_skipped).then(|| say::one_round_only().at(source.place_of(last..last + 1)))
}

/// The last `return` of a block, if every way through it ends in one.
fn final_return(source: &Source, block: Range<usize>, depth: usize) -> Option<usize> {
    let last = source.statements(block).last()?;
    match source.word(last.start) {
        "return" => Some(last.start),
        "if" if depth > 0 => {
            let opens: Vec<usize> =
                source.outermost(last).filter(|at| source.word(*at) == "{").collect();
            opens.last().filter(|open| source.word_before(**open) == "else")?;
            let returns =
                opens.iter().map(|open| final_return(source, source.inside(*open), depth - 1));
            returns.collect::<Option<Vec<usize>>>()?.pop()
        }
        _ => None,
    }
}
