//! Errors that come up while a script runs.

use super::nothing::{forgotten_return, missing_key};
use super::{Names, Spot, lexed, pieces};
use crate::cart::Role;
use crate::messages::{self, Caller, Place, Problem, Text, script as say, words};
use crate::script::calls::{self, Host};
use crate::script::link::{Compiled, Natives, Scope};
use crate::script::privacy::{is_closure, plain_name};
use crate::script::tools::analysis::{Analysis, method_usage};
use crate::script::values::to_picture;
use rhai::EvalAltResult as Error;

pub fn runtime(mut error: Error, program: &Compiled, natives: &Natives, host: &Host) -> Problem {
    let mut calls = Vec::new();
    while let Error::ErrorInFunctionCall(name, _, inner, at) = error {
        calls.push((name, at));
        error = *inner;
    }
    // A call through a closure or a forwarded method may have no place of its own.
    let positions = [error.position()].into_iter().chain(calls.iter().rev().map(|(_, at)| *at));
    let (at, place) = positions
        .map(|at| (at, program.sources.place(at)))
        .find(|(_, place)| place.is_some())
        .unwrap_or_default();
    let (sources, settings) = (lexed(program.sources.scripts()), host.settings.borrow());
    let analysis = Analysis::new(&sources, &settings);
    let spot = place.as_ref().and_then(|place| Spot::at(&analysis, place));
    let is_a_clash = matches!(error, Error::ErrorDataRace(..));
    let clash = is_a_clash.then(|| only_clash(&analysis)).flatten();
    let place = clash.or(spot.map(Spot::place)).or(place);
    // A test's `step` hands on an error of the game's, which has its own place already.
    let is_handed_on = raised(&error).is_some_and(|problem| problem.place.is_some());
    let scope = program.sources.source(at).map_or(Scope::Cart, |it| program.symbols.scope_of(it.0));
    let names = Names { symbols: &program.symbols, natives, scope, spot };
    let mut problem =
        from_nothing(&error, &names).unwrap_or_else(|| describe(error, &names, place.as_ref()));
    if let Some(written) = pieces::as_written(&problem, spot, &analysis) {
        return written;
    }
    if let Some(place) = place.as_ref().filter(|_| is_handed_on) {
        let function = place.quote[place.marked()].to_owned();
        problem.callers.push(Caller { function, place: place.clone() });
    }
    for (name, called_at) in calls.into_iter().rev().filter(|(_, called_at)| *called_at != at) {
        let function = if is_closure(&name) { "|...|".into() } else { plain_name(&name).into() };
        let place = program
            .sources
            .place(called_at)
            .map(|place| Spot::exact(&analysis, place))
            .filter(|place| problem.callers.last().is_none_or(|last| last.place != *place));
        problem.callers.extend(place.map(|place| Caller { function, place }));
    }
    outside_libraries(problem.at(place), &analysis)
}

/// A library is not the author's to change, so their own call is the place to look.
fn outside_libraries(mut problem: Problem, analysis: &Analysis) -> Problem {
    let is_library =
        |place: &Place| analysis.source(&place.file).is_some_and(|it| it.role == Role::Library);
    let outside = problem.callers.iter().position(|caller| !is_library(&caller.place));
    if let Some(outside) = outside.filter(|_| problem.place.as_ref().is_some_and(is_library)) {
        let call = problem.callers.drain(..=outside).next_back();
        (problem.place, problem.fix) = (call.map(|call| call.place), None);
    }
    problem
}

fn raised(error: &Error) -> Option<Problem> {
    let Error::ErrorRuntime(value, _) = error else { return None };
    value.read_lock::<Problem>().map(|problem| problem.clone())
}

/// For an error that a `()` has caused, if its origin can be found.
fn from_nothing(error: &Error, names: &Names) -> Option<Problem> {
    let is_certain = match error {
        Error::ErrorFunctionNotFound(signature, _) => {
            let (name, types) = signature.split_once(" (")?;
            if types.starts_with("()")
                && let Some(problem) = missing_key(names)
            {
                return Some(problem);
            }
            // `no_answer` is the better message for a question, and a misspelt call is its own cause.
            let is_known = !name.starts_with(char::is_alphabetic)
                || names.natives.counts(name).next().is_some();
            (types.contains("()") && is_known && name != "!").then_some(true)?
        }
        Error::ErrorIndexingType(types, _) => types.starts_with("()").then_some(true)?,
        Error::ErrorDotExpr(said, _) => said.contains("'()'").then_some(true)?,
        Error::ErrorMismatchDataType(wanted, found, _) => {
            (found == "()" && wanted != "bool").then_some(true)?
        }
        Error::ErrorFor(_) => false,
        _ => raised(error)?.is(messages::api::id::argument_type).then_some(false)?,
    };
    forgotten_return(names.spot?, is_certain)
}

/// `if` was given `found`, and not an answer.
fn not_an_answer(found: &str, names: &Names) -> Problem {
    let asked =
        names.spot.map(|spot| Spot { index: spot.index + usize::from(spot.word() == "!"), ..spot });
    let function =
        asked.filter(|spot| names.symbols.functions(spot.word(), names.scope).next().is_some());
    match (found, function) {
        ("()", Some(spot)) if spot.next_word() == "(" => say::no_answer_from(spot.word()),
        ("()", _) => say::no_answer(),
        ("Fn", Some(spot)) => uncalled(Some(spot)).unwrap_or_else(say::no_answer),
        _ => say::not_a_condition(words::type_of(found)),
    }
}

fn describe(error: Error, names: &Names, place: Option<&Place>) -> Problem {
    let (before, word) = place.map_or(("", ""), |place| {
        (&place.quote[..place.marked().start], &place.quote[place.marked()])
    });
    match error {
        Error::ErrorRuntime(value, _) => match value.clone().try_cast::<Problem>() {
            Some(problem) if is_empty_color(&problem) => say::empty_color(),
            Some(problem) => problem,
            None if value.is_string() => say::thrown(value),
            None => say::thrown(to_picture(&value, 1000)),
        },
        Error::ErrorVariableNotFound(name, _) => names.unknown_variable(plain_name(&name)),
        Error::ErrorFunctionNotFound(signature, _) => {
            no_function(&signature, before.trim_end().ends_with('.'), names)
        }
        Error::ErrorPropertyNotFound(key, _) if key.is_empty() => say::empty_property(),
        Error::ErrorPropertyNotFound(key, _) => names.unknown_property(&key),
        Error::ErrorDotExpr(said, _) => bad_dot(&said, names.spot),
        Error::ErrorArrayBounds(0, index, _) => say::empty_list(index),
        Error::ErrorArrayBounds(length, index, _) => say::list_index(index, length, length - 1),
        Error::ErrorStringBounds(length, index, _) => say::text_index(index, length),
        Error::ErrorIndexingType(types, _) => {
            say::not_indexable(words::type_of(types.split(' ').next().unwrap_or("")))
        }
        Error::ErrorBitFieldBounds(..) => say::not_indexable(words::type_of("i64")),
        Error::ErrorMismatchDataType(wanted, found, _)
        | Error::ErrorMismatchOutputType(wanted, found, _) => match wanted.as_str() {
            "bool" => not_an_answer(&found, names),
            "i64" if found == "f64" => say::needs_whole_number(),
            _ => say::wrong_type(words::type_of(&wanted), words::type_of(&found)),
        },
        Error::ErrorFor(_) => uncalled(names.spot).unwrap_or_else(say::not_iterable),
        Error::ErrorUnboundThis(_) => say::no_this(),
        Error::ErrorDataRace(..) => messages::engine::value_in_use(),
        Error::ErrorAssignmentToConstant(name, _)
            if names.symbols.global(plain_name(&name), names.scope).is_none()
                && names.symbols.functions(plain_name(&name), names.scope).next().is_some() =>
        {
            names.unknown_variable(plain_name(&name))
        }
        Error::ErrorAssignmentToConstant(name, _) => {
            say::assigns_constant(if name.is_empty() { word } else { plain_name(&name) })
        }
        Error::ErrorNonPureMethodCallOnConstant(name, _) => {
            say::changes_constant(name.trim_start_matches("set$"))
        }
        Error::ErrorArithmetic(said, _) => arithmetic(&said),
        mut other => say::other(other.clear_position().to_string()),
    }
}

fn is_empty_color(problem: &Problem) -> bool {
    problem.is(messages::cart::id::unknown_color)
        && problem.message.blank("name").is_some_and(|it| it.is_empty())
}

/// For the name of one of the cart's functions, with no brackets after it.
fn uncalled(spot: Option<Spot>) -> Option<Problem> {
    let spot @ Spot { analysis, source, index } = spot?;
    let is_bare = !source.is_call(index) && analysis.variable(source, index).is_none();
    let (home, function) =
        analysis.defined(source, spot.word(), true).next().filter(|_| is_bare)?;
    Some(say::forgot_brackets(spot.word(), home.usage(function)))
}

/// `signature` reads like `rect (i64, i64, string)`.
fn no_function(signature: &str, dot: bool, names: &Names) -> Problem {
    let unsortable = signature.strip_prefix("elements of ");
    match unsortable.and_then(|rest| rest.strip_suffix(" cannot be sorted")) {
        Some("different types") => return say::sorts_mixed(),
        Some("map") => return say::sorts_maps(),
        Some(kind) => return say::sorts_other(words::type_of(kind)),
        None => {}
    }
    if let Some(found) = signature.strip_prefix("! (").and_then(|rest| rest.strip_suffix(')')) {
        return not_an_answer(found, names);
    }
    let (name, types) = signature.split_once(" (").unwrap_or((signature, ")"));
    let types =
        types.strip_suffix(')').unwrap_or(types).split(", ").filter(|name| !name.is_empty());
    let types: Vec<_> = types.map(words::type_of).collect();
    let is_text_and_number = |a: &Text, b: &Text| {
        *a == words::text() && [words::whole_number(), words::decimal_number()].contains(b)
    };
    match (name.starts_with(|c: char| c.is_alphabetic() || c == '_'), &types[..]) {
        (false, [_, _]) if name.starts_with("..") => say::range_ends(words::joined(&types)),
        (false, [a, b]) if is_text_and_number(a, b) || is_text_and_number(b, a) => {
            say::text_for_number(name, a, b)
        }
        (false, [a, b]) => say::bad_operands(name, a, b),
        (false, _) => say::bad_operand(name, words::joined(&types)),
        _ => names.unknown_call(
            plain_name(name),
            dot,
            types.len().saturating_sub(usize::from(dot)),
            &types,
        ),
    }
}

/// Rhai says "Unknown property 'a' - ... type 'b'" or "No writable property 'a' - ... type 'b' ...".
fn bad_dot(said: &str, spot: Option<Spot>) -> Problem {
    let quoted: Vec<&str> = said.split('\'').skip(1).step_by(2).collect();
    let [property, owner, ..] = quoted[..] else { return say::other(said) };
    let members = || {
        calls::all()
            .filter(|call| call.receiver().is_some_and(|receiver| receiver.type_name() == owner))
    };
    let kind = words::type_of(owner);
    match members().find(|call| call.name() == property) {
        Some(call) if !call.is_property() => {
            say::forgot_brackets(property, on_its_owner(call.usage, spot))
        }
        Some(_) => say::read_only_property(property, kind),
        None if owner == "()" => say::property_of_nothing(property),
        None if let Some(usage) =
            method_usage(property).filter(|_| matches!(owner, "array" | "string")) =>
        {
            say::forgot_brackets(property, on_its_owner(usage, spot))
        }
        None if ["length", "size", "count"].contains(&property) && members().next().is_none() => {
            say::no_property(kind, property).suggest("Len", ["len"])
        }
        None => {
            say::no_property(kind, property).suggest(property, members().map(|call| call.name()))
        }
    }
}

/// `b.next()` as `bag.next()`, if that is the name before the dot.
fn on_its_owner(usage: &str, spot: Option<Spot>) -> String {
    let owner = spot.filter(|spot| spot.source.is_name(spot.index.wrapping_sub(2)));
    let owner = owner.map_or("", |spot| spot.source.word(spot.index - 2));
    usage.split_once('.').map_or(usage.into(), |(_, call)| format!("{owner}.{call}"))
}

/// Rhai says, for example, "Division by zero: 1 / 0".
fn arithmetic(said: &str) -> Problem {
    match said.split_once(": ") {
        Some((cause, sum)) if cause.contains("by zero") && sum.ends_with(" 0") => {
            say::divided_by_zero(sum)
        }
        Some((cause, sum)) if cause.contains("overflow") => say::overflow(sum),
        _ => say::other(said),
    }
}

/// Rhai gives no place for `list.filter(|a| a > list[0])`, so it is looked for in the text.
fn only_clash(analysis: &Analysis) -> Option<Place> {
    let mut found = Vec::new();
    for source in analysis.sources.iter() {
        for call in (2..source.count()).filter(|at| source.is_call(*at) && source.follows_dot(*at))
        {
            let name = source.word(call - 2);
            let inside = source.inside(call + 1);
            let mut closure = inside.skip_while(|at| !["|", "||"].contains(&source.word(*at)));
            let used = closure.find(|at| source.word(*at) == name && !source.follows_dot(*at));
            let is_local = || source.locals_at(call - 2).any(|it| source.word(it.name) == name);
            found.extend(
                used.filter(|_| !source.follows_dot(call - 2) && is_local())
                    .map(|at| source.place_of(at..at + 1)),
            );
        }
    }
    found.pop().filter(|_| found.is_empty())
}
