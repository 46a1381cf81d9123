//! Finds the author's part in an error, from what they have changed.

use super::candidate::{Candidate, Prior};
use super::case::{Case, without_guess};
use super::trials::{Outcome, are_alike};
use super::values::{self, Values};
use crate::cart::{Cart, Role, Script};
use crate::messages::{
    Fix, Place, Problem, Text, advice as say, api, engine, script, shorten, words,
};
use crate::script::tools::analysis::{Source, TokenKind, method_usage, tokens};
use crate::script::tools::changes::Change;
use crate::script::tools::explain::Spot;

const MOST_UNDONE: usize = 12;

/// A file that the last version had, and with which the error is gone.
pub fn missing_file(case: &Case, last_ran: &[Script]) -> Option<Problem> {
    let cart = &case.trials.cart;
    let cures = |gone: &&Script| {
        let mut files = cart.files.clone();
        files.files.insert(gone.name.clone(), gone.text.clone().into());
        let outcome = Cart::load(files).ok().and_then(|whole| case.trials.in_full(&whole));
        outcome.is_some_and(|outcome| is_cured(case, &outcome))
    };
    let mut gone = last_ran.iter().filter(|script| !cart.files.files.contains_key(&script.name));
    let mut problem = without_guess(case.problem.clone());
    if let Some(gone) = gone.find(cures) {
        problem.hint = say::file_gone(&gone.name);
    } else if problem.is(script::id::needs_library) && cart.files.names(Role::Settings).count() == 0
    {
        problem.hint = say::no_settings(problem.message.blank("library")?);
    } else {
        return None;
    }
    Some(problem)
}

/// Puts back a line that was deleted, or a name that was changed where it is made.
pub fn undoings(case: &Case) -> Vec<Candidate> {
    let (name, mut found) = (missing_name(case), Vec::new());
    for change in case.changes.all().take(MOST_UNDONE) {
        let Some(source) = case.analysis.source(&change.file) else { continue };
        if let Some(name) = name.filter(|name| names_made(&change.before).contains(name)) {
            let old = names_made(&change.before);
            let changed =
                source.index_from(change.bytes.start)..source.index_from(change.bytes.end);
            let is_new = |at: &usize| {
                is_made(source, *at)
                    && !old.contains(&source.word(*at))
                    && case.analysis.mentions(source.word(*at)) == 1
            };
            let renamed = changed.filter(is_new).take(3);
            let back =
                renamed.filter_map(|at| Candidate::one(source, at..at + 1, name, Prior::Clear));
            found.extend(back.map(|it| it.saying(say::was_called(name))));
        }
        if change.lines.is_empty() && change.before.trim().lines().count() == 1 {
            let (hint, place) =
                (say::put_back(change.before.trim()), place_of(source, change, &[]));
            found.push(Candidate::of(undone(change), Prior::Likely, hint, place));
        }
    }
    found
}

/// For a name that an earlier version made, in a line that is gone.
pub fn deleted_name(case: &Case) -> Option<Problem> {
    let (name, spot) = (missing_name(case)?, case.spot()?);
    let made_it = |line: &&str| names_made(line).contains(&name);
    let (change, line) =
        case.changes.all().find_map(|it| Some((it, it.before.lines().find(made_it)?)))?;
    let is_local = line.starts_with(char::is_whitespace);
    let around = spot.source.item_around(spot.index)?;
    let mut problem = without_guess(case.problem.clone());
    problem.hint = say::was_deleted(shorten(line.split("//").next()?.trim(), 60));
    (!is_local || change.file == spot.source.name && around.span.contains(&change.bytes.start))
        .then_some(problem)
}

/// The problem with nothing but what is certain, at the line that its author wrote.
pub fn at_authors_line(case: &Case, values: &Values) -> Problem {
    use script::id::{assigns_constant, changes_constant, gave_nothing, gave_nothing_like};
    let mut problem = without_guess(case.problem.clone());
    if case.is_any(&[assigns_constant, changes_constant]) && is_a_given_constant(case) {
        problem.hint = say::constant_stays();
    }
    if let Some(name) = is_being_made(case) {
        problem.hint = say::still_being_made(name);
    }
    // These point at the cause already, or name it.
    let is_told = case.is_any(&[gave_nothing, gave_nothing_like]);
    if is_told || case.problem.place.as_ref().is_none_or(|place| case.is_authors(place)) {
        problem.hint =
            if is_told { problem.hint.clone() } else { hint_with(case, &problem, values) };
        return problem;
    }
    let call = case.stack().find(|place| case.is_authors(place));
    if let Some(spot) = call.and_then(|place| case.spot_at(place)) {
        // What the callee says on how to call something is about another call.
        let is_about_a_call = case.is_any(&[api::id::argument_type, script::id::argument_types]);
        let is_about_a_pick = is_about_a_pick(case) && values.what_works().is_some();
        let usage = spot.analysis.function_called(spot.source, spot.index);
        problem.hint = match usage.map(|(home, name)| say::check_the_call(home.usage(name))) {
            Some(hint) if is_about_a_call || is_about_a_pick || is_about_a_sum(case) => hint,
            _ => problem.hint.clone(),
        };
        let given = values::at(case, Some(spot));
        problem.hint = given.before(problem.hint.clone());
        return case.moved_to(problem, spot.place());
    }
    problem.hint = hint_with(case, &problem, values);
    let Some((change, source)) = cause(case) else { return problem };
    let place = place_of(source, change, &names_on_stack(case));
    problem.hint = match change.lines.is_empty() {
        true => say::put_back(shorten(change.before.trim(), 80)),
        false => values.before(say::from_this_change()),
    };
    case.moved_to(problem, place)
}

fn hint_with(case: &Case, problem: &Problem, values: &Values) -> Text {
    use script::id::{forgot_brackets, needs_owner, no_answer_from, not_a_condition, not_iterable};
    let needs_no_values = !case.is_a_crash()
        || case.is_any(&[forgot_brackets, needs_owner, no_answer_from, engine::id::no_value_yet])
        || problem.hint.is(words::id::did_you_mean);
    let own_call = case.spot().filter(|it| {
        it.source.is_call(it.index)
            && it.analysis.function_called(it.source, it.index).is_some()
            && it.source.word(it.source.after(it.index + 1)) == "{"
    });
    // A loop over a number lacks its range, which the problem's own hint says.
    let wants_a_range = problem.is(not_iterable) && values.is_about_a_number();
    match values.what_works().filter(|_| is_about_a_pick(case) && !wants_a_range) {
        _ if needs_no_values => problem.hint.clone(),
        Some(hint) => values.with_index(hint),
        None if let Some(call) = own_call.filter(|_| problem.is(not_a_condition)) => {
            say::compare_its_result(call.word())
        }
        None if is_about_a_sum(case) && !values.has_number_in_quotes() => {
            values.before(say::check_the_kinds())
        }
        None => values.before(problem.hint.clone()),
    }
}

fn is_about_a_pick(case: &Case) -> bool {
    use script::id::*;
    let ids = [not_indexable, not_iterable, wrong_type, no_property, unknown_property, text_index];
    let is_a_dot_call = case
        .spot()
        .is_some_and(|it| it.source.follows_dot(it.index) && method_usage(it.word()).is_none());
    case.is_any(&ids) || is_a_dot_call && case.is_any(&[needs_receiver, argument_types])
}

fn is_about_a_sum(case: &Case) -> bool {
    case.is_any(&[script::id::bad_operands, script::id::bad_operand, script::id::text_for_number])
}

/// The variable whose own `let` has called the function that uses it.
fn is_being_made<'a>(case: &Case<'a>) -> Option<&'a str> {
    let name = case.spot().filter(|_| case.problem.is(engine::id::no_value_yet))?.word();
    let Spot { source, index, .. } = case.spot_at(&case.problem.callers.last()?.place)?;
    (source.name_of(source.item_around(index)?) == name).then_some(name)
}

fn is_a_given_constant(case: &Case) -> bool {
    let is_given = |Spot { analysis, source, index }: Spot| {
        let first = source.statement_around(index).start;
        let made = analysis.variable(source, index).or_else(|| analysis.variable(source, first));
        made.is_some_and(|(home, name)| case.changes.is_given(&home.name, home.line_of(name)))
    };
    case.spot().is_some_and(is_given)
}

/// The one change without which the error does not come.
fn cause<'a>(case: &Case<'a>) -> Option<(&'a Change, &'a Source)> {
    let changes = case.changes.all().take(MOST_UNDONE);
    let changes = changes.filter_map(|it| Some((it, case.analysis.source(&it.file)?)));
    let is_seen = !case.is_a_crash() || case.runs().count() > 0;
    let cures = |(change, _): &(&Change, &Source)| {
        is_seen && case.trials.with(&undone(change)).is_some_and(|outcome| is_cured(case, &outcome))
    };
    let mut causes: Vec<_> = changes.filter(cures).collect();
    if causes.iter().any(|(change, _)| case.changes.is_recent(change)) {
        causes.retain(|(change, _)| case.changes.is_recent(change));
    }
    // Undoing the line that leads to a function also cures whatever goes wrong in there.
    let names = names_on_stack(case);
    if causes.len() > 1 {
        causes.retain(|(change, source)| store_in(source, change, &names).is_some());
    }
    causes.pop().filter(|_| causes.is_empty())
}

fn is_cured(case: &Case, outcome: &Outcome) -> bool {
    match case.is_a_crash() {
        true => {
            outcome.is_played && !outcome.crashes.iter().any(|(_, it)| are_alike(it, case.problem))
        }
        false => !outcome.is_unreadable && !outcome.has_fault(case.problem),
    }
}

fn undone(change: &Change) -> Fix {
    Fix { file: change.file.clone(), bytes: change.bytes.clone(), text: change.before.clone() }
}

fn names_on_stack<'a>(case: &Case<'a>) -> Vec<&'a str> {
    let lines = case.stack().filter_map(|place| case.spot_at(place)).take(3);
    let words = lines.flat_map(|Spot { source, index, .. }| {
        source.line_around(index).filter(|at| source.is_name(*at)).map(|at| source.word(at))
    });
    words.collect()
}

/// The first token in a change that stores in, or makes, one of `names`.
fn store_in(source: &Source, change: &Change, names: &[&str]) -> Option<usize> {
    let mut changed = source.index_from(change.bytes.start)..source.index_from(change.bytes.end);
    changed.find(|at| {
        names.contains(&source.word(*at)) && (source.assigns(at + 1) || is_made(source, *at))
    })
}

/// The line of a change that most concerns `names`, or the line before what was deleted.
fn place_of(source: &Source, change: &Change, names: &[&str]) -> Place {
    let first = source.index_from(change.bytes.start);
    let first = if change.lines.is_empty() { first.saturating_sub(1) } else { first };
    source.place_of(source.line_around(store_in(source, change, names).unwrap_or(first)))
}

fn missing_name<'a>(case: &Case<'a>) -> Option<&'a str> {
    let function = case.spot().filter(|_| case.problem.is(script::id::unknown_function));
    case.unknown_variable().or(function).map(Spot::word)
}

fn is_made(source: &Source, index: usize) -> bool {
    source.is_name(index) && matches!(source.word_before(index), "let" | "const" | "fn" | "for")
}

fn names_made(code: &str) -> Vec<&str> {
    let words = tokens(code).into_iter().filter(|token| token.kind != TokenKind::Comment);
    let words: Vec<&str> = words.map(|token| &code[token.span]).collect();
    let pairs = words.windows(2).filter(|pair| matches!(pair[0], "let" | "const" | "fn" | "for"));
    pairs.map(|pair| pair[1]).collect()
}
