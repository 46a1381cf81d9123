//! Signs that mean something else than they look.

use super::statement_start;
use crate::messages::{Problem, syntax, warnings as say};
use crate::script::CALLBACKS;
use crate::script::tools::analysis::{Source, TokenKind};
use crate::script::tools::explain::Spot;

/// `timer == 0;` and `x + 1;`
pub fn unused_result(spot: Spot) -> Option<Problem> {
    let Spot { source, index: start, .. } = spot;
    let in_block = source.parent(start).is_none_or(|open| source.word(open) == "{");
    let begins = source.is_name(start) || spot.word() == "this";
    if !in_block || !begins || !matches!(source.word_before(start), "" | ";" | "{" | "}") {
        return None;
    }
    let statement = source.statement(start);
    let is_part_of_name =
        |at: &usize| source.kind(*at) != Some(TokenKind::Sign) || source.word(*at) == ".";
    let sign = source.outermost(statement.clone()).find(|at| !is_part_of_name(at))?;
    let acts = |at: usize| {
        source.assigns(at) || matches!(source.word(at), "&&" | "||" | "??" | "=>" | "{")
    };
    let target = source.text_of(start..sign);
    let ours = match source.word(sign) {
        "==" => "=".into(),
        word @ ("+" | "-" | "*" | "/" | "%") => format!("{word}="),
        "<" | ">" | "<=" | ">=" | "!=" => String::new(),
        _ => return None,
    };
    if source.outermost(statement.clone()).any(acts) || !is_dropped(spot, start) {
        return None;
    }
    let can_store = !ours.is_empty() && source.word_before(sign) != ")";
    let problem = match ours.as_str() {
        _ if !can_store => {
            return Some(say::unused_answer(source.word(sign)).at(source.place_of(sign..sign + 1)));
        }
        "=" => say::compares_only(target),
        _ => say::works_out_only(target, source.word(sign), &ours),
    };
    Some(spot.replacing(problem, sign..sign + 1, &ours))
}

/// Rhai gives back the last value of a block even after a `;`, so that one may be wanted.
pub(super) fn is_dropped(spot: Spot, mut start: usize) -> bool {
    let source = spot.source;
    loop {
        let Some(open) = source.parent(start) else { return true };
        if source.word(open) != "{" {
            return false;
        } else if source.statement(start).end < source.inside(open).end {
            return true;
        }
        start = statement_start(source, open);
        match source.word(start) {
            "for" | "while" | "loop" | "do" => return true,
            "if" | "try" | "{" => {}
            "fn" => {
                return source
                    .function_around(open)
                    .is_some_and(|name| is_called_for_effect(spot, name));
            }
            _ => return false,
        }
    }
}

fn is_called_for_effect(Spot { analysis, source, .. }: Spot, function: usize) -> bool {
    let name = source.word(function);
    let is_statement = |(home, index): (&Source, usize)| {
        let end = home.after(index + 1);
        let is_alone =
            matches!(home.word_before(index), "" | ";" | "{" | "}") && home.is_call(index);
        home.word_before(index) == "fn" || is_alone && home.word(end) == ";"
    };
    CALLBACKS.contains(&name) && !source.is_piece_file()
        || analysis.mentions(name) > 1 && analysis.places_of(name).all(is_statement)
}

/// `x =+ 1`. With a minus it takes the space after it to tell `x =- 1` from `x=-1`.
pub fn backwards_assignment(spot: Spot) -> Option<Problem> {
    let (Spot { source, index, .. }, sign) = (spot, spot.next_word());
    if spot.word() != "=" || !matches!(sign, "+" | "-") || !source.gap(index + 1).is_empty() {
        return None;
    }
    let is_new = matches!(source.word(index.wrapping_sub(2)), "let" | "const");
    let ours = format!("{sign}=");
    (!is_new && (sign == "+" || !source.gap(index + 2).is_empty())).then(|| {
        spot.replacing(
            say::backwards_assignment(format!("={sign}"), &ours),
            index..index + 2,
            &ours,
        )
    })
}

/// `0 < x < 9`
pub fn chained_comparison(spot: Spot) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    let compares = |at: usize| matches!(source.word(at), "<" | "<=" | ">" | ">=");
    let is_in_sum = |at: &usize| match source.kind(*at) {
        Some(TokenKind::Sign) => matches!(source.word(*at), "." | "+" | "-" | "*" | "/" | "%"),
        Some(TokenKind::Name | TokenKind::Call | TokenKind::Number) => true,
        _ => matches!(source.word(*at), "(" | "[" | "this"),
    };
    let second = compares(index)
        .then(|| source.outermost(index + 1..source.count()).find(|at| !is_in_sum(at)))??;
    let middle = source.text_of(index + 1..second);
    let ours = format!("{middle} && {middle}");
    compares(second).then(|| {
        let example = format!("... {} {ours} {} ...", spot.word(), source.word(second));
        spot.replacing(say::chained_comparison(example), index + 1..second, &ours)
    })
}

/// `"Score ${score}"`, and `` `Score {score}` ``
pub fn unfilled_text(spot: Spot) -> Option<Problem> {
    let (Spot { analysis, source, index }, text) = (spot, spot.word());
    let (before, after) =
        text.split_once('{').filter(|_| source.kind(index) == Some(TokenKind::Text))?;
    let (code, _) = after.split_once('}')?;
    let name = code.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    let is_known = source.locals_at(index).any(|local| source.word(local.name) == name)
        || [false, true]
            .into_iter()
            .any(|function| analysis.defined(source, name, function).next().is_some());
    let is_shown = matches!(source.word(index.wrapping_sub(2)), "text" | "print");
    let inside = text.get(1..text.len() - 1).filter(|inside| !inside.contains(['\\', '`']));
    let ours = inside.map(|inside| format!("`{}`", inside.replace("${", "{").replace('{', "${")));
    let problem = match (text.chars().next()?, before.ends_with('$')) {
        ('"', true) if is_known || name == "this" || code.contains('(') => {
            say::needs_backticks(format!("${{{code}}}"))
        }
        ('"', false) if is_known && is_shown => say::needs_backticks(format!("{{{code}}}")),
        ('`', false) if is_known && text.ends_with('`') => say::needs_dollar(code),
        _ => return None,
    };
    Some(match ours {
        Some(ours) => spot.writing(problem, &ours),
        None => problem.at(spot.place()),
    })
}

/// `x ^ 2`
pub fn caret_for_power(spot: Spot) -> Option<Problem> {
    (spot.word() == "^" && spot.next_word() == "2")
        .then(|| spot.writing(say::caret_for_power(), "**"))
}

/// `let scores = {};`
pub fn empty_block(spot: Spot) -> Option<Problem> {
    let is_stored = spot.source.word_before(spot.index) == "=";
    (is_stored && spot.word() == "{" && spot.next_word() == "}")
        .then(|| spot.replacing(say::empty_block(), spot.index..spot.index + 2, "#{}"))
}

/// Without the comma before it, a row of one item picks from the row above.
pub fn row_as_index(spot: Spot) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    let follows_row = spot.word() == "[" && source.word_before(index) == "]";
    let in_table = source.parent(index).is_some_and(|open| source.word(open) == "[");
    (follows_row && in_table && source.starts_line(index))
        .then(|| spot.replacing(syntax::missing(","), index - 1..index, "],"))
}
