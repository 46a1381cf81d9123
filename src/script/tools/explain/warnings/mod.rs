//! Code that runs, but is unlikely to be meant.

mod copies;
mod drawing;
mod flow;
mod methods;
mod results;
mod signs;
mod texts;

use super::Spot;
use super::nothing::{Gives, changes_in_place, gives};
use crate::messages::{Problem, warnings as say};
use crate::script::CALLBACKS;
use crate::script::tools::analysis::{Analysis, Source};

/// Of each kind, in one file.
const MOST: usize = 20;

/// For a file that Rhai can read.
pub fn warnings<'a>(analysis: &'a Analysis<'a>, source: &'a Source) -> Vec<Problem> {
    let at_a_token: [fn(Spot) -> Option<Problem>; 18] = [
        signs::unused_result,
        signs::backwards_assignment,
        signs::chained_comparison,
        signs::unfilled_text,
        signs::caret_for_power,
        signs::empty_block,
        signs::row_as_index,
        flow::never_reached,
        flow::one_round_only,
        results::dropped,
        results::stores_what_is_taken,
        texts::escape_in_backticks,
        texts::variable_in_quotes,
        texts::lone_text,
        drawing::cleared_away,
        methods::hidden_by_method,
        stores_nothing,
        foreign_callback,
    ];
    let spot = |index| Spot { analysis, source, index };
    let mut found = Vec::new();
    for find in at_a_token {
        found.extend((0..source.count()).map(spot).filter_map(find).take(MOST));
    }
    let locals =
        source.locals().iter().filter_map(|local| copies::unseen_change(spot(local.name), local));
    found.extend(locals.take(MOST));
    found.into_iter().map(Problem::warning).collect()
}

/// `let field = empty_field();`, where that function has no `return`.
fn stores_nothing(spot: Spot) -> Option<Problem> {
    let Spot { analysis, source, index } = spot;
    let is_stored = matches!(source.word_before(index), "=" | "if" | "while" | "in" | "!")
        && source.is_call(index);
    let (home, name) = is_stored.then(|| analysis.function_called(source, index))??;
    let is_written = !home.inside(home.after(name + 1)).is_empty();
    (is_written && gives(home, name) == Gives::Never)
        .then(|| say::uses_nothing(spot.word()).at(spot.place()))
}

/// `fn setup()`, which another console would call.
fn foreign_callback(spot: Spot) -> Option<Problem> {
    let Spot { analysis, source, index } = spot;
    let [init, update, draw] = CALLBACKS;
    let callback = match spot.word() {
        _ if source.word_before(index) != "fn" => return None,
        "setup" | "start" | "main" => init,
        "tick" | "TIC" | "_update60" => update,
        "render" | "paint" => draw,
        _ => return None,
    };
    let is_missing = analysis.defined(source, callback, true).next().is_none();
    (is_missing && analysis.mentions(spot.word()) == 1)
        .then(|| spot.writing(say::never_run(spot.word(), callback), callback))
}

/// The first token of the statement that holds this one, in the same brackets.
fn statement_start(source: &Source, index: usize) -> usize {
    let mut start = index;
    while start > 0 && source.parent(index) != Some(start - 1) && source.word_before(start) != ";" {
        let previous = source.partner(start - 1).unwrap_or(start - 1);
        if source.word(previous) == "{" && !matches!(source.word(start), "else" | "catch") {
            break;
        }
        start = previous;
    }
    start
}
