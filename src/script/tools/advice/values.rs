//! The values in a statement that fails. A copy of the cart catches the error there, and notes them.

use super::case::Case;
use crate::messages::{Fix, Text, advice as say, script, shorten, words};
use crate::script::calls;
use crate::script::tools::analysis::{Source, TokenKind};
use crate::script::tools::explain::Spot;
use crate::script::values::to_picture;
use rhai::{Array, Dynamic, FnPtr, Map};
use std::ops::Range;

const NOTES: &str = "values_noted_for_advice";
const MOST_NOTED: usize = 24;
const MOST_SHOWN: usize = 4;
/// A longer array is told by its length.
const MOST_CHARACTERS: usize = 40;

#[derive(Default)]
pub struct Values {
    /// Each with the code that gives it.
    shown: Vec<(String, Dynamic)>,
    /// What the failing `[ ]`, dot or `for` was used on.
    subject: Option<(String, Dynamic)>,
    /// The code in that `[ ]`.
    index: Option<String>,
}

pub fn at(case: &Case, spot: Option<Spot>) -> Values {
    spot.and_then(|spot| noted(case, spot)).unwrap_or_default()
}

fn noted(case: &Case, spot: Spot) -> Option<Values> {
    let Spot { source, index, .. } = spot;
    let (run, crash) =
        case.runs().min_by_key(|(_, crash)| crash.message != case.problem.message)?;
    let (statement, line) = (source.statement_around(index), source.line_around(index));
    let end = (index..line.end.min(statement.end)).find(|at| source.word(*at) == "{");
    let heading = line.start.max(statement.start)..end.unwrap_or(line.end.min(statement.end));
    let chains: Vec<Vec<Range<usize>>> = heading.filter_map(|at| chain_from(source, at)).collect();
    let subject = subject_of(spot, case.problem.is(script::id::not_iterable));
    let wanted = subject.iter().chain(chains.iter().flatten()).take(MOST_NOTED);
    let note = |it: &Range<usize>| {
        format!("try {{ {NOTES}[\"{it:?}\"] = {}; }} catch {{}} ", source.text_of(it.clone()))
    };
    let catch = format!("catch {{ {} throw; }}", wanted.map(note).collect::<String>());
    let is_let = matches!(source.word(statement.start), "let" | "const");
    let tokens = if is_let { source.value_after(statement.start + 1)? } else { statement };
    let tried = format!("try {{ {} }} {catch}", source.text_of(tokens.clone()));
    let text = if is_let { format!("{{ {tried} }}") } else { tried };
    let fix = Fix { file: source.name.clone(), bytes: source.bytes(tokens), text };
    let notes: Map = case.trials.probe(&fix, NOTES, *run)?.try_cast()?;
    let value_of = |tokens: &Range<usize>| {
        let value = notes.get(format!("{tokens:?}").as_str())?;
        Some((source.text_of(tokens.clone()).to_owned(), value.flatten_clone()))
    };
    let mut shown: Vec<(String, Dynamic)> = Vec::new();
    // Numbers from a run that failed otherwise would not agree with the message.
    for chain in chains.iter().filter(|_| crash.message == case.problem.message) {
        let is_new = |(code, _): &(String, Dynamic)| shown.iter().all(|(other, _)| other != code);
        let longest = chain.iter().rev().find_map(value_of).filter(is_new);
        shown.extend(longest.filter(|(code, value)| is_telling(code, value, chain.len() == 1)));
    }
    let open = subject.as_ref().map(|it| it.end).filter(|open| source.word(*open) == "[");
    let index = open.map(|open| source.text_of(source.inside(open)).to_owned());
    Some(Values { shown, subject: subject.as_ref().and_then(value_of), index })
}

/// A constant can be read in the script, but a table that is used whole may come as a surprise.
fn is_telling(code: &str, value: &Dynamic, is_whole: bool) -> bool {
    code.contains(char::is_lowercase)
        || value.is_string()
        || is_whole && (value.is_array() || value.is_map())
}

/// `a`, `a[i]` and `a[i].x`, for the variable at `first`.
fn chain_from(source: &Source, first: usize) -> Option<Vec<Range<usize>>> {
    let is_declared = matches!(source.word_before(first), "let" | "const" | "for");
    let is_variable = source.kind(first) == Some(TokenKind::Name)
        && source.word(first + 1) != "="
        && !(source.word(first + 1) == "." && matches!(source.word(first + 2), "push" | "keys"))
        && !(is_declared || source.follows_dot(first) || source.is_key(first));
    let longer = |end: &usize| match source.word(*end) {
        "[" if !source.inside(*end).any(|at| source.is_call(at)) => Some(source.after(*end)),
        "." if source.kind(end + 1) == Some(TokenKind::Name) => Some(end + 2),
        _ => None,
    };
    is_variable
        .then(|| std::iter::successors(Some(first + 1), longer).map(|end| first..end).collect())
}

/// The value before the `[` or the dot at `spot`, or the one that a `for` goes through.
fn subject_of(Spot { source, index, .. }: Spot, is_a_loop: bool) -> Option<Range<usize>> {
    if is_a_loop {
        let find = |word| {
            source.outermost(source.statement_around(index)).find(|at| source.word(*at) == word)
        };
        return Some(find("in")? + 1..find("{")?);
    }
    let link = match (source.word_before(index), source.word(index)) {
        ("[" | ".", _) => index - 1,
        (_, "[" | ".") => index,
        _ => source.parent(index).filter(|open| source.word(*open) == "[")?,
    };
    let mut start = link;
    loop {
        let last = start.checked_sub(1).filter(|last| source.ends_value(*last))?;
        start = source.partner(last).unwrap_or(last);
        if source.follows_dot(start) {
            start -= 1;
        } else if source.is_name(start) {
            return Some(start..link);
        }
    }
}

impl Values {
    /// Whether one of them is what this token says.
    pub fn has_written(&self, token: &str) -> bool {
        self.shown.iter().any(|(_, value)| !is_empty_text(value) && written(value) == token)
    }

    /// Puts them before a hint.
    pub fn before(&self, hint: Text) -> Text {
        let each =
            self.shown.iter().take(MOST_SHOWN).map(|(code, value)| say::is(code, told(value)));
        let each: Vec<Text> = each.collect();
        if each.is_empty() { hint } else { say::with_values(words::joined(&each), hint) }
    }

    /// Puts before a hint the variable that picks from the subject, if one does.
    pub fn with_index(&self, hint: Text) -> Text {
        let index = self.shown.iter().find(|(code, _)| Some(code) == self.index.as_ref());
        index.map_or(hint.clone(), |(code, value)| {
            say::with_values(say::is(code, told(value)), hint)
        })
    }

    pub fn has_number_in_quotes(&self) -> bool {
        let mut texts =
            self.shown.iter().filter_map(|(_, value)| value.as_immutable_string_ref().ok());
        texts.any(|text| text.parse::<f64>().is_ok())
    }

    pub fn is_about_a_number(&self) -> bool {
        self.subject.as_ref().is_some_and(|(_, value)| value.is_int())
    }

    /// What the subject is, and what can be done with it.
    pub fn what_works(&self) -> Option<Text> {
        let (code, value) = self.subject.as_ref()?;
        let members = calls::all()
            .filter(|it| it.receiver().is_some_and(|it| it.type_id() == value.type_id()));
        let mut members: Vec<&str> = members.map(|call| call.name()).collect();
        members.dedup();
        Some(if let Some(map) = value.read_lock::<Map>() {
            let first = map.keys().next()?;
            say::works_on_map(code, told(value), format!("{code}.{first}"))
        } else if value.is_array() {
            say::works_on_array(code, told(value))
        } else if value.is::<FnPtr>() {
            say::works_on_function(code)
        } else if !members.is_empty() {
            say::works_on_object(code, told(value), shorten(&members.join(", "), 150))
        } else {
            say::works_on_single(code, told(value))
        })
    }
}

fn is_empty_text(value: &Dynamic) -> bool {
    value.as_immutable_string_ref().is_ok_and(|text| text.is_empty())
}

/// As a script would have it, near enough.
fn written(value: &Dynamic) -> String {
    let picture = to_picture(value, 200).to_string();
    if value.is_array() { picture.replace(',', ", ") } else { picture }
}

fn told(value: &Dynamic) -> Text {
    let code = written(value);
    if let Some(items) = value.read_lock::<Array>() {
        return match code.len() <= MOST_CHARACTERS && !code.contains(['{', '.']) {
            true => say::the_array(code),
            false => say::array_of(items.len()),
        };
    }
    if let Some(map) = value.read_lock::<Map>().filter(|map| !map.is_empty()) {
        let keys: Vec<String> = map.keys().take(12).map(|key| format!("`{key}`")).collect();
        let more = (map.len() > keys.len()).then(|| "...".to_owned());
        return say::map_with(Vec::from_iter(keys.into_iter().chain(more)).join(", "));
    }
    match value {
        _ if is_empty_text(value) => say::empty_text(),
        _ if value.is_string() => say::the_text(shorten(&code, MOST_CHARACTERS)),
        _ if value.is_int() || value.is_float() || value.is_bool() => {
            Text::plain(value.to_string())
        }
        _ if value.is_variant() => {
            let kinds = calls::all().filter_map(|call| call.receiver());
            let kind = kinds.into_iter().find(|kind| kind.type_id() == value.type_id());
            words::type_of(kind.map_or(value.type_name(), |kind| kind.type_name()))
        }
        _ => words::type_of(value.type_name()),
    }
}
