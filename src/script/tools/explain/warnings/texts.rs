//! Texts that do not say what they seem to.

use crate::messages::{Problem, nearest, warnings as say};
use crate::script::tools::analysis::{Source, TokenKind};
use crate::script::tools::explain::Spot;

/// Each search goes through the whole cart, so a longer file is left alone.
const MAX_TOKENS: usize = 10_000;

/// `` `Score\n${score}` ``
pub fn escape_in_backticks(spot: Spot) -> Option<Problem> {
    let (Spot { source, index, .. }, text) = (spot, spot.word());
    let follows_blank =
        source.partner(index.wrapping_sub(1)).is_some_and(|it| source.word(it) == "${");
    if source.kind(index) != Some(TokenKind::Text) || !text.starts_with('`') && !follows_blank {
        return None;
    }
    let start = source.span(index).start + text.find("\\n")?;
    Some(say::escape_in_backticks("\\n").at(source.place(start..start + 2)))
}

/// `field[i] = "color";`, where nothing uses the parameter `color`.
pub fn variable_in_quotes(spot: Spot) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    let name = &source.text[source.quoted(index)?];
    let is_stored = source.assigns(index.wrapping_sub(1)) && source.count() <= MAX_TOKENS;
    let local =
        is_stored.then(|| source.locals_at(index).find(|it| source.word(it.name) == name))??;
    let is_unused = local.scope.clone().all(|at| source.word(at) != name);
    is_unused.then(|| spot.writing(say::variable_in_quotes(name), name))
}

/// `state = "Over";` where the rest of the cart has `state == "over"`, or the other way round.
pub fn lone_text(spot: Spot) -> Option<Problem> {
    let Spot { analysis, source, index } = spot;
    let (name, is_stored, text) =
        beside_variable(source, index).filter(|_| source.count() <= MAX_TOKENS)?;
    analysis
        .defined(source, name, false)
        .next()
        .filter(|_| source.local_named_by(index - 2).is_none())?;
    if text.len() < 3 || analysis.mentions(spot.word()) > 1 {
        return None;
    }
    let others = analysis.places_of(name).filter_map(|(home, at)| beside_variable(home, at + 2));
    let others: Vec<&str> =
        others.filter(|other| other.1 != is_stored).map(|other| other.2).collect();
    // Numbered names, such as "level1" and "level2", are meant to be alike.
    let is_word = |other: &&&str| other.len() > 2 && !other.contains(|c: char| c.is_ascii_digit());
    let mut words = others.iter().filter(is_word);
    let near = nearest(text, words.clone())
        .or_else(|| words.find(|other| text.contains(**other)).map(|other| (*other).into()))?;
    // Of two that are each written once, the one that is stored first is taken to be right.
    let is_first = source.word(index.wrapping_sub(3)) == "let";
    (!is_first).then(|| spot.writing(say::lone_text(text, name, &near), &format!("\"{near}\"")))
}

/// For the text in `name = "text"` or `name == "text"`: the name, whether it is stored, and the text.
fn beside_variable(source: &Source, text: usize) -> Option<(&str, bool, &str)> {
    let (inside, name) = (source.quoted(text)?, text.checked_sub(2)?);
    let is_whole = matches!(source.word(text + 1), ";" | "{" | "}" | ")" | "&&" | "||");
    let is_variable = source.is_name(name) && !source.follows_dot(name);
    (is_whole && is_variable && matches!(source.word_before(text), "=" | "==" | "!="))
        .then(|| (source.word(name), source.word_before(text) == "=", &source.text[inside]))
}
