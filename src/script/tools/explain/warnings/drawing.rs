//! Drawing that is wiped off before anyone sees it.

use crate::cart::Role;
use crate::messages::{Problem, warnings as say};
use crate::script::CALLBACKS;
use crate::script::calls::{Call, Kind};
use crate::script::tools::analysis::{Analysis, Source};
use crate::script::tools::explain::Spot;

/// A call at the top level, in `init` or in `update` that draws, when `draw` always clears the screen.
pub fn cleared_away(spot: Spot) -> Option<Problem> {
    let Spot { analysis, source, index } = spot;
    let [init, update, draw] = CALLBACKS;
    if !source.is_call(index) || source.follows_dot(index) || source.role == Role::Tests {
        return None;
    }
    let runs_first = match source.function_around(index) {
        Some(function) => [init, update].contains(&source.word(function)),
        // What is stored may be a closure, which runs later.
        None => source.item_around(index).is_some_and(|item| item.name.is_none()),
    };
    if !runs_first || is_in_closure(source, index) || !draws(analysis, source, index, 1) {
        return None;
    }
    let (home, function) = analysis.defined(source, draw, true).next()?;
    let clears = |statement: &std::ops::Range<usize>| {
        home.word(statement.start) == "clear_screen"
            && analysis.console_call(home, statement.start).is_some()
    };
    let body = home.inside(home.after(function + 1));
    let clearing = home.statements(body.clone()).find(clears)?.start;
    let may_leave_first = (body.start..clearing).any(|at| home.word(at) == "return");
    (!may_leave_first).then(|| {
        say::drawn_too_early(spot.word(), home.place_of(clearing..clearing + 1)).at(spot.place())
    })
}

/// Whether this call draws, itself or through up to `depth` of the cart's functions.
fn draws<'a>(analysis: &Analysis<'a>, source: &'a Source, call: usize, depth: usize) -> bool {
    match analysis.function_called(source, call) {
        Some((home, function)) if depth > 0 => {
            let mut calls = home
                .inside(home.after(function + 1))
                .filter(|at| home.is_call(*at) && !home.follows_dot(*at));
            calls.any(|call| draws(analysis, home, call, depth - 1))
        }
        Some(_) => false,
        None => analysis.console_call(source, call).is_some_and(is_drawing),
    }
}

/// Those that draw take something to show and a place to show it.
fn is_drawing(call: &Call) -> bool {
    use Kind::{Color, Field, Number, Piece, PieceName, Sprite, Tilemap};
    let kinds = || call.params.iter().map(|param| param.kind);
    call.gives_nothing
        && kinds().any(|kind| kind == Number)
        && kinds().any(|kind| matches!(kind, Color | Sprite | Field | Piece | PieceName | Tilemap))
}

fn is_in_closure(source: &Source, index: usize) -> bool {
    let mut outwards = std::iter::successors(Some(index), |inner| source.parent(*inner));
    outwards.any(|at| matches!(source.word_before(at), "|" | "||"))
}
