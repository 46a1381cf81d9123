//! Where a `()` came from. It does its harm far from the `return` or the key that is missing.

use super::{Names, Spot};
use crate::messages::{Problem, script as say};
use crate::script::calls;
use crate::script::tools::analysis::{Source, TokenKind};
use std::ops::Range;

/// Those of Rhai's methods that change something in place and give nothing back.
const IN_PLACE: [&str; 17] = [
    "trim",
    "replace",
    "push",
    "append",
    "insert",
    "sort",
    "reverse",
    "clear",
    "truncate",
    "pad",
    "crop",
    "dedup",
    "make_upper",
    "make_lower",
    "mixin",
    "set",
    "for_each",
];

/// Whether a function gives a value back.
#[derive(Clone, Copy, PartialEq)]
pub enum Gives {
    Always,
    Sometimes,
    Never,
}

pub fn changes_in_place(method: &str) -> bool {
    IN_PLACE.contains(&method)
        || calls::named(method).any(|call| call.changes_receiver() && call.gives_nothing)
}

/// For the function whose name is this token.
pub fn gives(source: &Source, function: usize) -> Gives {
    let body = source.inside(source.after(function + 1));
    let mut endings = Vec::new();
    add_endings(source, body.clone(), &mut endings);
    let returns = body.filter(|index| source.word(*index) == "return");
    endings.extend(returns.map(|index| !matches!(source.word(index + 1), ";" | "}")));
    match (endings.contains(&true), endings.contains(&false)) {
        (_, false) => Gives::Always,
        (true, true) => Gives::Sometimes,
        (false, true) => Gives::Never,
    }
}

/// For each way to the end of a block, whether it may have a value.
fn add_endings(source: &Source, block: Range<usize>, endings: &mut Vec<bool>) {
    let statements =
        source.statements(block).filter(|statement| source.word(statement.start) != ";");
    let Some(last) = statements.last() else { return endings.push(false) };
    let outermost: Vec<usize> =
        source.outermost(last.clone()).filter(|at| source.word(*at) != ";").collect();
    let gives_nothing = |name: usize| match source.word(name) {
        name_after_dot if source.follows_dot(name) => changes_in_place(name_after_dot),
        name => name == "print" || calls::named(name).any(|call| call.gives_nothing),
    };
    match (source.word(last.start), &outermost[..]) {
        ("return" | "throw", _) => {}
        ("if", _) => {
            let blocks: Vec<_> = outermost.iter().filter(|at| source.word(**at) == "{").collect();
            blocks.iter().for_each(|open| add_endings(source, source.inside(**open), endings));
            if blocks.last().is_none_or(|open| source.word_before(**open) != "else") {
                endings.push(false);
            }
        }
        ("for" | "while", _) => {
            let breaks_with_value =
                |at: usize| source.word(at) == "break" && source.starts_value(at + 1);
            endings
                .push(last.clone().any(breaks_with_value) || source.word(last.start + 1) == "true");
        }
        ("let" | "const", _) => endings.push(false),
        (_, [.., name, _]) if source.is_call(*name) && gives_nothing(*name) => endings.push(false),
        _ => endings.push(!outermost.iter().any(|index| source.assigns(*index))),
    }
}

/// The function of the cart whose missing result has reached the statement at `spot`. Unless it
/// `is_certain` that a `()` was there, only one that never gives anything is blamed.
pub fn forgotten_return(spot: Spot, is_certain: bool) -> Option<Problem> {
    let Spot { analysis, source, index } = spot;
    let line = source.line_around(index);
    let is_edge = |at: &usize| matches!(source.word(*at), ";" | "{" | "}");
    let start = (line.start..index).rfind(is_edge).map_or(line.start, |edge| edge + 1);
    let end = (index..line.end).find(is_edge).unwrap_or(line.end);
    let is_operand = |at: &usize| {
        let is_unused = source.is_call(*at) && *at == start && source.after(at + 1) == end;
        let is_stored_in = source.word(at + 1) == "=";
        source.is_name(*at) && !source.follows_dot(*at) && !is_unused && !is_stored_in
    };
    let suspects = sides_of_sign(source, index).unwrap_or([start..index, index..end]);
    if suspects.iter().any(|side| source.text_of(side.clone()) == "()") {
        return None;
    }
    let mut operands: Vec<usize> = suspects.into_iter().flatten().filter(is_operand).collect();
    operands.sort_by_key(|operand| operand.abs_diff(index));
    let blame = |operand: usize| {
        let end = if source.is_call(operand) { source.after(operand + 1) } else { operand + 1 };
        let reached = analysis.origins_of(vec![(source, operand..end)]);
        // A variable that starts out as `()` explains itself.
        if reached.iter().any(|(home, value)| home.text_of(value.clone()) == "()") {
            return None;
        }
        let is_whole_call = |(home, value): &&(&Source, Range<usize>)| {
            home.is_call(value.start) && home.after(value.start + 1) == value.end
        };
        let calls = reached.iter().filter(is_whole_call);
        let mut functions =
            calls.filter_map(|(home, call)| analysis.function_called(home, call.start));
        functions.find(|(home, name)| match gives(home, *name) {
            Gives::Sometimes => is_certain,
            gives => gives == Gives::Never,
        })
    };
    let (home, name) = operands.into_iter().take(12).find_map(blame)?;
    let body = home.after(name + 1);
    let mut made = home.outermost(home.inside(body)).filter(|at| home.word(*at) == "let");
    let problem = match (gives(home, name), made.next()) {
        (Gives::Never, Some(first)) => {
            say::gave_nothing_like(home.word(name), spot.place(), home.word(first + 1))
        }
        _ => say::gave_nothing(home.word(name), spot.place()),
    };
    let close = home.inside(body).end;
    Some(problem.at(home.place_of(close..close + 1)))
}

/// The values on either side of a sign, such as `f(x)` and `m.y` in `1 * f(x) + m.y - 2`. A `()`
/// from further off would have stopped the script at another sign.
fn sides_of_sign(source: &Source, sign: usize) -> Option<[Range<usize>; 2]> {
    let is_sign = |at: usize| {
        source.kind(at) == Some(TokenKind::Sign) && !matches!(source.word(at), "." | "?." | "??")
    };
    if !is_sign(sign) || !source.ends_value(sign.wrapping_sub(1)) {
        return None;
    }
    let is_edge = |at: &usize| is_sign(*at) || matches!(source.word(*at), "," | ";" | "{");
    let around = source.parent(sign).map_or(0..source.count(), |open| source.inside(open));
    let before = source.outermost(around.start..sign).filter(is_edge).last();
    let after = source.outermost(sign + 1..around.end).find(is_edge);
    let start = before.map_or(around.start, |edge| source.after(edge));
    // All that an `if` or a `switch` holds may be its value.
    let end = match source.kind(sign + 1) {
        Some(TokenKind::Keyword) => source.line_around(sign + 1).end,
        _ => after.unwrap_or(around.end),
    };
    Some([start..sign, sign + 1..end])
}

/// `m.scroe += 1` makes the key, with nothing in it, and then fails to add.
pub fn missing_key(names: &Names) -> Option<Problem> {
    let spot @ Spot { source, index, .. } =
        names.spot.filter(|spot| spot.source.assigns(spot.index))?;
    let last = index.checked_sub(1)?;
    if source.follows_dot(last) {
        let key = Spot { index: last, ..spot };
        return Some(
            Names { spot: Some(key), ..*names }.unknown_property(key.word()).at(key.place()),
        );
    }
    let inside = source.inside(source.partner(last).filter(|open| source.word(*open) == "[")?);
    let problem = match source.quoted(inside.start).filter(|_| inside.len() == 1) {
        Some(key) => Names { spot: None, ..*names }.unknown_property(&source.text[key]),
        None if source.kind(inside.start) == Some(TokenKind::Number) => return None,
        None => say::nothing_to_change(source.text_of(inside.clone()), spot.word()),
    };
    Some(problem.at(source.place_of(inside)))
}
