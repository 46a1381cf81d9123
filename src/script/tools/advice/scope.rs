//! A variable that is made, but not where it is used.

use super::candidate::{Candidate, Prior};
use super::case::Case;
use super::names::shares_a_word;
use crate::messages::{Fix, Problem, Text, advice as say, script, words};
use crate::script::calls;
use crate::script::tools::analysis::{Local, Source};
use crate::script::tools::explain::Spot;

const MOST_LISTED: usize = 7;

pub fn candidates(case: &Case) -> Vec<Candidate> {
    let Some(spot) = case.unknown_variable() else { return Vec::new() };
    let moved_in = namesake_nearby(spot).and_then(|local| moved_in(spot, local));
    moved_in.into_iter().chain(made_top_level(spot)).collect()
}

/// For a variable that is not there, and that nothing tried can stand in for. `picking` says what
/// works on the value that the name picks from, if it stands in [ ].
pub fn certainty(case: &Case, picking: impl FnOnce() -> Option<Text>) -> Option<Problem> {
    let spot @ Spot { source, index, .. } = case.unknown_variable()?;
    let name = spot.word();
    let is_an_index = source.word_before(index) == "["
        && spot.next_word() == "]"
        && source.ends_value(index.wrapping_sub(2));
    let mut variables = spot.variables();
    let locals = source.locals_at(index).count();
    variables[locals..]
        .sort_by_key(|it| (!shares_a_word(it, name), !it.contains(char::is_lowercase)));
    variables.dedup();
    let listed: Vec<String> =
        variables.iter().take(MOST_LISTED).map(|it| format!("`{it}`")).collect();
    let owner = namesakes(spot).filter_map(|local| source.function_around(local.name)).next();
    let mut problem = match (namesake_nearby(spot), owner) {
        (Some(local), _) if local.name > index && source.word_before(local.name) == "let" => {
            say::made_later(name, source.line_of(local.name))
        }
        (Some(local), _) => {
            say::outside_its_braces(name, source.line_of(opening_of(source, local)))
        }
        (_, Some(_)) if !listed.is_empty() => {
            say::of_another_function(name, words::joined(&listed))
        }
        _ => {
            let mut problem = script::unknown_variable(name);
            if let Some(usage) = usage_of(spot) {
                problem.hint = say::is_a_function(name, usage);
            } else if let Some(hint) = is_an_index.then(picking).flatten() {
                problem.hint = say::or_make_it(hint, name);
            } else if !listed.is_empty() {
                problem.hint = say::variables_here(words::joined(&listed), name);
            }
            problem
        }
    };
    problem.callers.clone_from(&case.problem.callers);
    Some(problem.at(spot.place()))
}

/// If the name is a function's. A short one of the console's, like `line`, may be meant as a variable.
fn usage_of(spot: Spot) -> Option<String> {
    let (Spot { analysis, source, index }, name) = (spot, spot.word());
    let own = analysis.defined(source, name, true).next().map(|(home, it)| home.usage(it));
    let mut console =
        calls::named(name).filter(|it| it.receiver().is_none() && !it.only_in_tests());
    let is_meant = name.len() > 5 && !source.assigns(index + 1);
    own.or_else(|| console.find(|_| is_meant).map(|call| call.usage.into()))
}

fn namesakes<'a>(spot: Spot<'a>) -> impl Iterator<Item = &'a Local> {
    spot.source.locals().iter().filter(move |local| spot.source.word(local.name) == spot.word())
}

/// The nearest one in the same function.
fn namesake_nearby<'a>(spot: Spot<'a>) -> Option<&'a Local> {
    let Spot { source, index, .. } = spot;
    let nearby =
        namesakes(spot).filter(|it| source.item_around(it.name) == source.item_around(index));
    nearby.min_by_key(|local| (local.name > index, local.name.abs_diff(index)))
}

/// The brace that a local's block starts with.
fn opening_of(source: &Source, local: &Local) -> usize {
    source.partner(local.scope.end).unwrap_or(local.name)
}

/// Closes the variable's block after the lines that use it.
fn moved_in(spot: Spot, local: &Local) -> Option<Candidate> {
    let (Spot { source, index, .. }, close) = (spot, local.scope.end);
    let next =
        (close..index + 1).find(|at| source.word(*at) != "}").filter(|next| *next > close)?;
    let block = source.parent(next).map_or(0..0, |open| source.inside(open));
    let last_use = *spot.unbound_uses(spot.word()).iter().rfind(|at| block.contains(at))?;
    let end = source.statements(next..block.end).find(|it| it.contains(&last_use))?.end;
    if source.word(next) == "else" {
        return None;
    }
    let before_closers = source.text[..source.span(close).start].trim_end().len();
    let closers = &source.text[before_closers..source.span(next - 1).end];
    let lines = &source.text[source.span(next - 1).end..source.span(end - 1).end];
    let deeper = format!("\n{}", "    ".repeat(next - close));
    let text = format!("{}{closers}", lines.replace('\n', &deeper));
    let fix =
        Fix { file: source.name.clone(), bytes: before_closers..source.span(end - 1).end, text };
    let open = opening_of(source, local);
    let hint = match source.word(source.statement_around(open).start) {
        "for" | "while" | "loop" => say::move_into_loop(source.line_of(open)),
        _ => say::move_into_braces(source.line_of(open)),
    };
    let message = say::outside_its_braces(spot.word(), source.line_of(open)).message.clone();
    Some(Candidate {
        message: Some(message),
        ..Candidate::of(fix, Prior::Likely, hint, spot.place())
    })
}

/// What `init` makes with `let` was very likely meant for all functions.
fn made_top_level(spot: Spot) -> Option<Candidate> {
    let (source, name) = (spot.source, spot.word());
    let is_in_init = |local: &&Local| {
        source.word_before(local.name) == "let"
            && source.function_around(local.name).is_some_and(|it| source.word(it) == "init")
    };
    let local = namesakes(spot).find(is_in_init).filter(|_| namesake_nearby(spot).is_none())?;
    let (start, keyword) =
        (source.item_around(local.name)?.span.start, source.span(local.name - 1));
    let text = format!("let {name} = (); {}", &source.text[start..keyword.start]);
    let fix = Fix { file: source.name.clone(), bytes: start..keyword.end, text };
    let hint = say::make_top_level(name, source.line_of(local.name));
    Some(Candidate::of(fix, Prior::Clear, hint, spot.place()).not_offered())
}
