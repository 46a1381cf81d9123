//! Changes to a copy, which nothing sees afterwards.

use super::{changes_in_place, statement_start};
use crate::messages::{Fix, Problem, script, warnings as say};
use crate::script::tools::analysis::{Local, Source};
use crate::script::tools::explain::Spot;
use std::ops::Range;

/// A longer scope is left alone, which keeps the search in proportion to the file.
const MAX_SCOPE_TOKENS: usize = 3_000;
/// The same for a method, which is read again at each call.
const MAX_METHOD_TOKENS: usize = 500;

/// `spot` is where `local` is declared.
pub fn unseen_change(spot: Spot, local: &Local) -> Option<Problem> {
    let (Spot { analysis, source, index }, name) = (spot, spot.word());
    let is_parameter =
        source.parent(index).is_some_and(|open| source.word(open.wrapping_sub(2)) == "fn");
    let hides = || analysis.defined(source, name, false).next().is_some();
    let declared_by = source.word_before(index);
    if local.scope.len() > MAX_SCOPE_TOKENS
        || !is_parameter && !matches!(declared_by, "for" | "let")
    {
        return None;
    }
    let is_use = |at: &usize| {
        source.word(*at) == name
            && !(source.follows_dot(*at) || source.is_key(*at) || source.is_call(*at))
            && source.local_named_by(*at).is_some_and(|used| used.name == index)
    };
    let uses: Vec<usize> = local.scope.clone().filter(is_use).collect();
    let by_method =
        |at: usize| change_by_method(Spot { index: at, ..spot }).filter(|_| declared_by != "let");
    let changes: Vec<Range<usize>> =
        uses.iter().filter_map(|at| change(source, *at).or_else(|| by_method(*at))).collect();
    let mut reads =
        uses.iter().copied().filter(|at| !changes.iter().any(|change| change.contains(at)));
    if declared_by == "let" {
        let is_unread = reads.next().is_none() && source.function_around(index).is_some();
        return (is_unread && hides()).then(|| {
            let mut problem = say::hides_variable(name).at(source.place_of(index - 1..index + 1));
            let bytes = source.span(index - 1).start..source.span(index).start;
            let fix = Fix { file: source.name.clone(), bytes, text: String::new() };
            problem.fix = (spot.next_word() == "=").then_some(fix);
            problem
        });
    }
    let last = changes.last()?;
    let place = source.place_of(changes[0].start..changes[0].start + 1);
    if is_parameter {
        let from = outermost_loop(source, last.start).unwrap_or(last.start);
        let function = source.word(source.function_around(index)?);
        let is_whole = source.assigns(last.start + 1);
        let swapped = || swapped_sides(spot, last.clone()).filter(|_| uses.len() == 1);
        return reads.all(|at| at < from).then(|| match is_whole {
            true if hides() => say::changes_hiding_parameter(name).at(place),
            true => swapped().unwrap_or_else(|| say::replaces_parameter(name).at(place)),
            false => say::changes_parameter(name, function).at(place),
        });
    }
    // A loop's item may be looked at after the change, as long as it is not handed on whole.
    let looks_only = |at: usize| source.word(at + 1) == "." && !source.is_call(at + 2);
    let is_range = source
        .outermost(index..local.scope.start - 1)
        .any(|at| matches!(source.word(at), ".." | "..=" | "range"));
    (!is_range && reads.all(|at| at < changes[0].start || looks_only(at)))
        .then(|| script::changes_loop_copy(name).at(place))
}

/// `color = field[i];`, where `color` is a parameter that nothing else uses.
fn swapped_sides(spot: Spot, statement: Range<usize>) -> Option<Problem> {
    let Spot { analysis, source, .. } = spot;
    let value = source.value_after(statement.start)?;
    let (home, name) = analysis.variable(source, value.start)?;
    let is_part =
        |at: usize| source.word(at) == "[" || source.word(at) == "." || source.follows_dot(at);
    let can_store = home.parent(name).is_none()
        && home.word_before(name) == "let"
        && source.outermost(value.start + 1..value.end).all(is_part);
    let ours = format!("{} = {}", source.text_of(value.clone()), spot.word());
    can_store.then(|| {
        spot.replacing(say::sides_swapped(spot.word(), &ours), statement.start..value.end, &ours)
    })
}

/// The statement that begins with this variable, if it changes the variable or a part of it.
fn change(source: &Source, variable: usize) -> Option<Range<usize>> {
    let next = after_target(source, variable)?;
    let in_place = source.word(next) == "." && changes_in_place(source.word(next + 1));
    (in_place || source.assigns(next)).then(|| source.statement(variable))
}

/// The statement `f.nudge(2);`, where the cart's own `nudge` leaves a change in `this`.
fn change_by_method(spot: Spot) -> Option<Range<usize>> {
    let Spot { analysis, source, index } = spot;
    let dot = after_target(source, index).filter(|next| source.word(*next) == ".")?;
    let (home, function) = analysis.function_called(source, dot + 1)?;
    let is_alone = matches!(source.word(source.after(dot + 2)), ";" | "}");
    (is_alone && leaves_change_in_this(home, function)).then(|| source.statement(index))
}

/// Whether the function of this name changes `this`, and makes no use of it afterwards.
fn leaves_change_in_this(source: &Source, function: usize) -> bool {
    let body = source.inside(source.after(function + 1));
    if body.len() > MAX_METHOD_TOKENS {
        return false;
    }
    let uses: Vec<usize> = body.filter(|at| source.word(*at) == "this").collect();
    let changes: Vec<Range<usize>> = uses.iter().filter_map(|at| change(source, *at)).collect();
    let Some(last) = changes.last() else { return false };
    let from = outermost_loop(source, last.start).unwrap_or(last.start);
    uses.iter().all(|at| *at < from || changes.iter().any(|change| change.contains(at)))
}

/// The token after `f` or `f.parts[0]`, if a statement begins with this variable.
fn after_target(source: &Source, variable: usize) -> Option<usize> {
    if !matches!(source.word_before(variable), ";" | "{" | "}") {
        return None;
    }
    let mut next = variable + 1;
    while source.word(next) == "[" || source.word(next) == "." && !source.is_call(next + 1) {
        next = if source.word(next) == "[" { source.after(next) } else { next + 2 };
    }
    Some(next)
}

/// Where the outermost loop around a token starts to repeat.
fn outermost_loop(source: &Source, index: usize) -> Option<usize> {
    let blocks = std::iter::successors(source.parent(index), |open| source.parent(*open));
    let repeats_from = |open: usize| {
        let start = statement_start(source, open);
        match source.word(start) {
            "for" => Some(open),
            "while" | "loop" | "do" => Some(start),
            _ => source
                .outermost(start..open)
                .any(|at| matches!(source.word(at), "|" | "loop" | "while" | "for"))
                .then_some(start),
        }
    };
    blocks.filter_map(repeats_from).last()
}
