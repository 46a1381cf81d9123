//! Small edits of the author's lines, as candidates for an error that comes up in play.

use super::candidate::{Candidate, Prior, Rewrite};
use super::case::Case;
use super::names::picks_from;
use super::values::Values;
use crate::messages::{advice as say, api, cart, script};
use crate::script::tools::analysis::{Source, TokenKind};
use crate::script::tools::explain::Spot;
use std::ops::Range;

const MOST_TOKENS: usize = 1_500;

pub fn candidates(case: &Case, values: &Values) -> Vec<Candidate> {
    let mut found = Vec::new();
    let on_stack: Vec<Spot> = case
        .stack()
        .filter(|it| case.is_authors(it))
        .filter_map(|it| case.spot_at(it))
        .take(4)
        .collect();
    for &spot @ Spot { source, index, .. } in &on_stack {
        let line = source.line_around(index);
        found.extend(other_picks(spot, line.clone()));
        found.extend(line.clone().flat_map(|index| other_arguments(case, Spot { index, ..spot })));
        found.extend(line.clone().filter_map(|index| own_function(Spot { index, ..spot })));
        found.extend(other_tables(spot, line.clone()));
        found.extend(swapped_names(spot, line));
    }
    for spot in suspects(case, &on_stack) {
        found.extend(literal(case, spot, values));
        found.extend(called(case, spot).into_iter().chain(other_bounds(case, spot)));
    }
    found
}

/// The author's tokens: first those in the functions that led to the error, then other changed ones.
fn suspects<'a>(case: &Case<'a>, on_stack: &[Spot<'a>]) -> Vec<Spot<'a>> {
    let functions = on_stack
        .iter()
        .filter_map(|spot| Some((spot.source, spot.source.item_around(spot.index)?.span.clone())));
    let changed = (case.changes.all())
        .filter_map(|change| Some((case.analysis.source(&change.file)?, change.bytes.clone())));
    let tokens = functions.chain(changed).flat_map(|(source, bytes)| {
        let indices = source.index_from(bytes.start)..source.index_from(bytes.end);
        indices.map(move |index| Spot { analysis: case.analysis, source, index })
    });
    let is_open = |it: &Spot| !case.changes.is_given(&it.source.name, it.source.line_of(it.index));
    tokens.take(MOST_TOKENS).filter(is_open).collect()
}

/// Quotes round a variable or a number, and a value that is written here and refused elsewhere.
fn literal(case: &Case, spot: Spot, values: &Values) -> Vec<Candidate> {
    let (Spot { source, index, .. }, word) = (spot, spot.word());
    let writing = |text: &str, prior| Candidate::one(source, index..index + 1, text, prior);
    let inside = source.quoted(index).map(|bytes| &source.text[bytes]);
    let blank = |name| case.problem.message.blank(name);
    let is_named = inside.is_some() && blank("key").or(blank("name")).as_deref() == inside;
    let is_seen = is_named || values.has_written(word);
    let mut found = Vec::new();
    if let Some(inside) = inside {
        let is_code = spot.variables().contains(&inside)
            || inside.parse::<f64>().is_ok()
            || matches!(inside, "true" | "false");
        let is_on_the_way =
            case.stack().any(|it| it.file == source.name && it.line == source.line_of(index))
                && !matches!(source.word_before(index), "==" | "!=");
        let unquoted = writing(inside, if is_named { Prior::Clear } else { Prior::Likely });
        found.extend(
            unquoted
                .filter(|_| is_code && (is_seen || is_on_the_way))
                .map(|it| it.saying(say::without_quotes(inside))),
        );
        let is_blank = !inside.is_empty() && inside.trim().is_empty();
        found.extend(writing("\"\"", Prior::Likely).filter(|_| is_blank));
    }
    let wants_a_color = case.problem.is(cart::id::unknown_color)
        || case.problem.is(api::id::argument_type) && blank("param").as_deref() == Some("color");
    let is_elsewhere =
        case.problem.place.as_ref().is_some_and(|it| it.line != source.line_of(index));
    if wants_a_color && is_seen && is_elsewhere {
        let hint = match case.problem.is(cart::id::unknown_color) {
            true => case.problem.message.own_hint(),
            false => say::ends_up_as_color(word),
        };
        found.extend(writing("\"white\"", Prior::Clear).map(|it| it.saying(hint).not_offered()));
        found.extend(writing("\"\"", Prior::Blind));
    }
    found
}

/// A function or a method without its brackets.
fn called(case: &Case, spot: Spot) -> Option<Candidate> {
    let (Spot { analysis, source, index }, name) = (spot, spot.word());
    let is_function = match source.follows_dot(index) {
        true => matches!(name, "keys" | "values" | "cells" | "next"),
        false => {
            analysis.defined(source, name, true).any(|(home, it)| home.parameters(it).is_empty())
        }
    };
    (is_function && source.kind(index) == Some(TokenKind::Name)).then_some(())?;
    let call = Candidate::one(source, index..index + 1, &format!("{name}()"), Prior::Likely)?;
    let is_said = case.problem.is(script::id::forgot_brackets);
    Some(if is_said { call.saying(case.problem.hint.clone()) } else { call })
}

/// One too far, or a test that is the wrong way round.
fn other_bounds(case: &Case, spot: Spot) -> Vec<Candidate> {
    use script::id::{empty_list, list_index, not_iterable, text_index};
    let Spot { source, index, .. } = spot;
    let is_past_end = case.is_any(&[list_index, text_index, api::id::outside_field]);
    let is_unguarded = is_past_end || case.is_any(&[empty_list, script::id::empty_color]);
    let call = index..source.after(index + 1);
    let ends_random = |end: usize| {
        source.word(end) == ")"
            && source.partner(end).is_some_and(|it| source.word_before(it) == "random")
    };
    let (tokens, ours, prior) = match spot.word() {
        "..=" if is_past_end => (index..index + 1, "..".into(), Prior::Likely),
        ">" | "<" if is_past_end => (index..index + 1, format!("{}=", spot.word()), Prior::Blind),
        "<=" if is_past_end => (index..index + 1, "<".into(), Prior::Blind),
        "==" if is_unguarded => (index..index + 1, "!=".into(), Prior::Blind),
        "!=" if is_unguarded => (index..index + 1, "==".into(), Prior::Blind),
        "&&" if is_unguarded => (index..index + 1, "||".into(), Prior::Blind),
        "len" if source.is_call(index) && ends_random(call.end) => {
            (call, "len() - 1".into(), Prior::Likely)
        }
        "1" if is_past_end && spot.next_word() == ".." => {
            (index..index + 2, "0..".into(), Prior::Likely)
        }
        "in" if case.problem.is(not_iterable)
            && let Some(body) =
                source.line_around(index).find(|at| *at > index && source.word(*at) == "{") =>
        {
            (index + 1..body, format!("0..{}", source.text_of(index + 1..body)), Prior::Likely)
        }
        name if is_past_end && source.is_name(index) && ends_random(index + 1) => {
            (index..index + 1, format!("{name} - 1"), Prior::Likely)
        }
        _ => return Vec::new(),
    };
    Vec::from_iter(Candidate::one(source, tokens, &ours, prior))
}

/// `cell.x` for `cell[0]` and the like, all through a line.
fn other_picks(spot: Spot, line: Range<usize>) -> Vec<Candidate> {
    let (source, variables) = (spot.source, spot.variables());
    let picks: Vec<(usize, Range<usize>, &str)> = line
        .filter(|at| source.is_name(*at))
        .filter_map(|at| match source.word(at + 1) {
            "[" if source.word(at + 3) == "]" => Some((at, at + 1..at + 4, source.word(at + 2))),
            "." if !source.is_call(at + 2) => Some((at, at + 1..at + 3, source.word(at + 2))),
            _ => None,
        })
        .collect();
    let mut found = Vec::new();
    for (owner, _, key) in &picks {
        let owner = source.word(*owner);
        let repicked = |forms: &[(&str, &str)], prior| {
            let rewrites = picks.iter().filter(|(at, ..)| source.word(*at) == owner).filter_map(
                |(at, pick, key)| {
                    let (_, ours) = forms.iter().find(|(theirs, _)| theirs == key)?;
                    Some((*at..pick.end, format!("{owner}{ours}")))
                },
            );
            Candidate::new(source, &rewrites.collect::<Vec<Rewrite>>(), prior)
        };
        found.extend(repicked(&[("0", ".x"), ("1", ".y")], Prior::Likely));
        let by_number = [("x", "[0]"), ("y", "[1]"), ("\"x\"", "[0]"), ("\"y\"", "[1]")];
        found.extend(repicked(&by_number, Prior::Likely));
        found.extend(repicked(&[("1", "[0]"), ("2", "[1]")], Prior::Blind));
        if variables.contains(key) {
            found.extend(repicked(&[(key, &format!("[{key}]"))], Prior::Likely));
        }
    }
    found
}

/// The values of a call in another order, or a variable that is meant as a label.
fn other_arguments(case: &Case, spot: Spot) -> Vec<Candidate> {
    let Spot { source, index, .. } = spot;
    let arguments = if source.is_call(index) { source.arguments(index) } else { Vec::new() };
    let texts: Vec<&str> = arguments.iter().map(|it| source.text_of(it.clone())).collect();
    if !(2..=5).contains(&texts.len()) {
        return Vec::new();
    }
    let is_about_kinds = case.is_any(&[api::id::argument_type, script::id::argument_types]);
    let mut orders = Vec::new();
    for turn in [<[&str]>::rotate_left, <[&str]>::rotate_right] {
        let mut order = texts.clone();
        turn(&mut order, 1);
        orders.push((
            order,
            if is_about_kinds && texts.len() == 2 { Prior::Likely } else { Prior::Blind },
        ));
    }
    for first in 0..texts.len() - 1 {
        let mut order = texts.clone();
        order.swap(first, first + 1);
        orders.push((order, Prior::Blind));
    }
    let reordered = |(order, prior): (Vec<&str>, Prior)| {
        let ours = format!("{}({})", spot.word(), order.join(", "));
        let candidate = Candidate::one(source, index..source.after(index + 1), &ours, prior)?;
        Some(candidate.saying(say::other_order(ours)))
    };
    let mut found: Vec<Candidate> = orders.into_iter().filter_map(reordered).collect();
    if is_about_kinds && arguments[0].len() == 1 && source.is_name(arguments[0].start) {
        let quoted = Candidate::one(
            source,
            arguments[0].clone(),
            &format!("\"{}\"", texts[0]),
            Prior::Blind,
        );
        found.extend(quoted.map(|it| it.saying(say::in_quotes(texts[0]))));
    }
    found
}

/// `field.set(x, y, color)`, in a cart whose field is an array, with its own `set_cell`.
fn own_function(spot: Spot) -> Option<Candidate> {
    let Spot { analysis, source, index } = spot;
    (source.is_call(index) && source.follows_dot(index) && source.is_name(index.wrapping_sub(2)))
        .then_some(())?;
    let (start, count) = (format!("{}_", spot.word()), source.arguments(index).len());
    let around = source.function_around(index).map(|name| source.word(name));
    let mut names = analysis.definitions(source).map(|(home, item)| home.name_of(item));
    let ours = names.find(|name| {
        name.starts_with(&start)
            && Some(*name) != around
            && analysis
                .defined(source, name, true)
                .any(|(home, it)| home.parameters(it).len() == count)
    })?;
    Candidate::one(source, index - 2..index + 1, ours, Prior::Likely)
}

/// `cells[0]` for `cell[0]`, and a whole table for one of its values.
fn other_tables(spot: Spot, line: Range<usize>) -> Vec<Candidate> {
    let (source, variables, mut found) = (spot.source, spot.variables(), Vec::new());
    let is_picked_from = |at: &usize| source.word(at + 1) == "[";
    for at in line.clone().filter(|at| is_read(source, *at)) {
        let name = source.word(at);
        if is_picked_from(&at) {
            let same = || line.clone().filter(|at| source.word(*at) == name).filter(is_picked_from);
            let near = variables.iter().filter(|it| name.strip_suffix('s') == Some(**it));
            found.extend(near.filter_map(|ours| {
                let rewrites: Vec<Rewrite> =
                    same().map(|at| (at..at + 1, (*ours).into())).collect();
                Some(Candidate::new(source, &rewrites, Prior::Likely)?.meaning(ours))
            }));
        } else if source.word(at + 1) != "." {
            let picks = picks_from(Spot { index: at, ..spot }, name);
            found.extend(
                picks.iter().filter_map(|it| Candidate::one(source, at..at + 1, it, Prior::Blind)),
            );
        }
    }
    found
}

/// Two variables in each other's places, or one for its twin, as `HEIGHT` for `WIDTH`.
fn swapped_names(spot: Spot, line: Range<usize>) -> Vec<Candidate> {
    const MOST_NAMES: usize = 5;
    let (source, variables) = (spot.source, spot.variables());
    let is_variable = |at: &usize| is_read(source, *at) && variables.contains(&source.word(*at));
    let names: Vec<usize> = line.filter(is_variable).take(MOST_NAMES).collect();
    let writing = |at: usize, name: &str| (at..at + 1, name.to_owned());
    let mut edits: Vec<Vec<Rewrite>> = Vec::new();
    for (number, &one) in names.iter().enumerate() {
        for (first, second) in [("WIDTH", "HEIGHT"), ("HEIGHT", "WIDTH")] {
            let twin = source.word(one).replace(first, second);
            edits.extend(variables.contains(&twin.as_str()).then(|| vec![writing(one, &twin)]));
        }
        for &other in &names[number + 1..] {
            edits.push(vec![writing(one, source.word(other)), writing(other, source.word(one))]);
        }
    }
    edits.iter().filter_map(|edit| Candidate::new(source, edit, Prior::Blind)).collect()
}

fn is_read(source: &Source, index: usize) -> bool {
    source.kind(index) == Some(TokenKind::Name)
        && !source.follows_dot(index)
        && !matches!(source.word_before(index), "let" | "for")
}
