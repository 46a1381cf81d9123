//! Mistakes in a piece's description, at the line that its inventor wrote.

use super::Spot;
use crate::cart::hooks::{self, Hook};
use crate::cart::scripted::{PIECE_KEYS, misplaced_key};
use crate::cart::{Role, WrittenHook, plain_key};
use crate::messages::{self, Fix, Place, Problem, nearest, pieces as say, words};
use crate::script::calls::Kind;
use crate::script::tools::analysis::{Analysis, ItemKind, Source};
use std::collections::HashMap;
use std::ops::Range;

const MOST_REPORTED: usize = 50;

/// A key of a map that is written out, by the tokens of the whole entry.
#[derive(Clone)]
struct Entry<'a> {
    source: &'a Source,
    key: &'a str,
    tokens: Range<usize>,
}

/// A text, as its place and the bytes between its quotes.
type Written = (Place, Range<usize>);

pub fn piece_mistakes(analysis: &Analysis) -> Vec<Problem> {
    let Some(main) = analysis.sources.iter().find(|source| source.role == Role::Main) else {
        return Vec::new();
    };
    let (settings, mut found) = (analysis.settings, Vec::new());
    found.extend(settings.written_hooks.iter().filter_map(|it| hook_mistake(analysis, main, it)));
    let tiles = settings.written_tiles.iter();
    found.extend(
        tiles.filter_map(|(name, at)| Some(missing_tile(analysis, main, name)?.at(at.clone()))),
    );
    found.extend(Hook::ALL.into_iter().filter_map(|hook| unnamed_hook(analysis, hook)));
    let mut drawn = HashMap::new();
    for (source, call) in analysis.places_of("define_piece") {
        let [name, description] = &source.arguments(call)[..] else { continue };
        if found.len() >= MOST_REPORTED || source.role == Role::Tests || !source.is_call(call) {
            continue;
        }
        let all = entries(source, description.clone());
        found.extend(all.iter().flat_map(|entry| entry.mistakes(analysis, &all)));
        let has_picture = all.iter().any(|entry| ["shape", "rotations"].contains(&entry.key));
        if let Some(piece) = text_of(source, name.clone()).filter(|_| has_picture) {
            let piece = &source.text[piece.1];
            let in_settings = settings.pieces.get(piece).filter(|_| source.is_piece_file());
            let other = drawn.insert(piece, &*source.name).or(in_settings.map(|_| "cart.yaml"));
            let twice = |other| say::defined_in_two_files(piece, other, &source.name).warning();
            let other = other.filter(|other| *other != source.name);
            found.extend(other.map(|other| twice(other).at(source.place_of(name.clone()))));
        }
    }
    found
}

/// `fn on_land()` in a piece file that never mentions it again.
fn unnamed_hook(analysis: &Analysis, hook: Hook) -> Option<Problem> {
    let is_alone =
        |source: &Source| source.is_piece_file() && source.text.matches(hook.key()).count() == 1;
    let mut places = analysis.places_of(hook.key());
    let (source, at) =
        places.find(|(source, at)| source.word_before(*at) == "fn" && is_alone(source))?;
    Some(say::hook_not_named(hook.key()).warning().at(source.place_of(at..at + 1)))
}

/// For an error that has come up where a piece is defined or its hooks are checked.
pub(super) fn as_written(
    problem: &Problem,
    spot: Option<Spot>,
    analysis: &Analysis,
) -> Option<Problem> {
    use messages::{api, cart, script};
    let ids = [cart::id::goes_in_data, cart::id::unknown_key_in_map, api::id::not_data];
    let is_about_a_piece = match spot {
        Some(spot) if spot.word() == "define_piece" => ids.into_iter().any(|id| problem.is(id)),
        Some(spot) => problem.is(script::id::thrown) && spot.source.name.contains(hooks::LIBRARY),
        None => problem.is(api::id::unknown_sprite),
    };
    let mistakes = is_about_a_piece.then(|| piece_mistakes(analysis))?;
    mistakes.into_iter().find(|mistake| !mistake.is_warning)
}

/// Of an expression that is a map, and else none.
fn entries(source: &Source, map: Range<usize>) -> Vec<Entry<'_>> {
    if source.word(map.start) != "#{" || source.after(map.start) != map.end {
        return Vec::new();
    }
    let parts = source.split(source.inside(map.start), ",").into_iter();
    let keyed = parts.filter(|part| part.len() > 2 && source.word(part.start + 1) == ":");
    keyed
        .map(|tokens| Entry { source, key: source.word(tokens.start).trim_matches('"'), tokens })
        .collect()
}

fn text_of(source: &Source, tokens: Range<usize>) -> Option<Written> {
    let bytes = source.quoted(tokens.start).filter(|_| tokens.len() == 1)?;
    Some((source.place_of(tokens), bytes))
}

fn with_fix(mut problem: Problem, (place, bytes): &Written, text: &str) -> Problem {
    problem.fix = Some(Fix { file: place.file.clone(), bytes: bytes.clone(), text: text.into() });
    problem.at(place.clone())
}

fn suggesting<'a>(
    mut problem: Problem,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
    at: &Written,
) -> Problem {
    let Some(near) = nearest(name, known) else { return problem.at(at.0.clone()) };
    problem.hint = words::did_you_mean(&near);
    with_fix(problem, at, &near)
}

impl Entry<'_> {
    fn value(&self) -> Range<usize> {
        self.tokens.start + 2..self.tokens.end
    }

    fn key_at(&self) -> Written {
        let (source, key) = (self.source, self.tokens.start);
        (source.place_of(key..key + 1), source.quoted(key).unwrap_or(source.span(key)))
    }

    fn mistakes(&self, analysis: &Analysis, all: &[Self]) -> Vec<Problem> {
        let (source, key) = (self.source, plain_key(self.key));
        if let Some(problem) = misplaced_key(self.key) {
            vec![self.moved_into_data(problem, all)]
        } else if !PIECE_KEYS.contains(&key.as_str()) {
            let unknown = messages::cart::unknown_key_in_map(self.key, PIECE_KEYS.join(", "));
            vec![suggesting(unknown, self.key, PIECE_KEYS, &self.key_at())]
        } else if let Some((at, name)) = text_of(source, self.value()).filter(|_| key == "tile") {
            Vec::from_iter(missing_tile(analysis, source, &source.text[name]).map(|it| it.at(at)))
        } else {
            let data = entries(source, self.value()).into_iter().filter(|_| key == "data");
            data.filter(|it| it.key.starts_with("on_"))
                .filter_map(|it| it.as_a_hook(analysis))
                .collect()
        }
    }

    fn moved_into_data(&self, problem: Problem, all: &[Self]) -> Problem {
        let (source, place) = (self.source, self.key_at().0);
        let (own, entry) = (source.bytes(self.tokens.clone()), source.text_of(self.tokens.clone()));
        let Some(data) = all.iter().find(|it| it.key == "data").map(|it| it.value().start) else {
            return with_fix(problem, &(place, own), &format!("data: #{{ {entry} }}"));
        };
        if source.word(data) != "#{" {
            return problem.at(place);
        }
        let inside = source.span(data).end;
        let (bytes, text) = if inside < own.start {
            let comma = source.span(self.tokens.start - 1).start;
            (inside..own.end, format!(" {entry},{}", &source.text[inside..comma]))
        } else {
            let next = source.span(self.tokens.end + 1).start;
            (own.start..inside, format!("{} {entry},", &source.text[next..inside]))
        };
        with_fix(problem, &(place, bytes), &text)
    }

    fn as_a_hook(&self, analysis: &Analysis) -> Option<Problem> {
        let (source, value) = (self.source, self.value());
        let (first, whole) = (
            source.word(value.start),
            (source.place_of(value.clone()), source.bytes(value.clone())),
        );
        if first.starts_with('|') {
            return Some(say::hook_is_a_closure(self.key).at(whole.0));
        } else if analysis.defined(source, first, true).next().is_some() && value.len() == 1
            || analysis
                .defined(source, first, true)
                .any(|(home, it)| home.parameters(it).is_empty() && gives_no_text(home, it))
                && value.len() == 3
        {
            return Some(with_fix(say::hook_needs_quotes(first), &whole, &format!("\"{first}\"")));
        }
        let function_at = text_of(source, value)?;
        let function = Some(source.text[function_at.1.clone()].to_owned());
        let written =
            WrittenHook { key: self.key.into(), function, key_at: self.key_at(), function_at };
        let is_unheard = source.is_piece_file() && !analysis.calls_hook(self.key);
        let unheard = || say::hook_never_called(self.key).warning().at(self.key_at().0);
        hook_mistake(analysis, source, &written).or_else(|| is_unheard.then(unheard))
    }
}

/// `on_land: pick()` is sound if `pick` gives a function's name, and a slip if it is the hook itself.
fn gives_no_text(home: &Source, function: usize) -> bool {
    let body = home.after(function + 1);
    matches!(home.word_before(home.after(body) - 1), ";" | "{")
        && !home.inside(body).any(|at| home.word(at) == "return")
}

fn hook_mistake(analysis: &Analysis, from: &Source, written: &WrittenHook) -> Option<Problem> {
    let WrittenHook { key, key_at, function_at, .. } = written;
    // Without the library, `data` means whatever the game makes of it.
    analysis.settings.uses(hooks::LIBRARY).then_some(())?;
    let Some(hook) = Hook::named(key) else {
        let keys = Hook::ALL.map(Hook::key);
        let unknown = say::unknown_hook(key, keys.join(", "));
        return (!analysis.calls_hook(key)).then(|| suggesting(unknown, key, keys, key_at));
    };
    let Some(function) = written.function.as_deref() else {
        return Some(say::hook_is_no_text(key).at(function_at.0.clone()));
    };
    if let Some((name, _)) = function.split_once('(') {
        return Some(with_fix(say::hook_has_brackets(name), function_at, name));
    }
    let (wanted, namesakes) =
        (hook.parameters(), Vec::from_iter(analysis.defined(from, function, true)));
    let heading = format!("fn {function}({})", wanted.join(", "));
    match namesakes.first() {
        _ if namesakes.iter().any(|(home, it)| home.parameters(*it).len() == wanted.len()) => None,
        Some(&(home, name)) if home.role != Role::Library => {
            let tokens = name..home.after(name + 1);
            let at = (home.place_of(tokens.clone()), home.bytes(tokens));
            Some(with_fix(say::hook_parameters(key, &heading), &at, &heading["fn ".len()..]))
        }
        Some(_) => Some(say::hook_parameters(key, &heading).at(function_at.0.clone())),
        None => {
            let seen =
                analysis.sources.iter().filter(|it| it.is_the_games() || it.name == from.name);
            let items = seen.flat_map(|home| home.items.iter().map(move |item| (home, item)));
            let functions = items.filter(|(_, item)| item.kind == ItemKind::Function);
            let missing = say::hook_without_function(key, function, &heading);
            let mut problem = suggesting(
                missing,
                function,
                functions.map(|(home, item)| home.name_of(item)),
                function_at,
            );
            let end = from.text.len();
            let added = Fix {
                file: from.name.clone(),
                bytes: end..end,
                text: format!("\n{heading} {{\n}}\n"),
            };
            problem.fix =
                problem.fix.take().or(rhai::is_valid_function_name(function).then_some(added));
            Some(problem)
        }
    }
}

fn missing_tile(analysis: &Analysis, from: &Source, sprite: &str) -> Option<Problem> {
    let problem = analysis.settings.sprite(sprite).err().filter(|_| !sprite.is_empty())?;
    let is_worked_out = |(source, call): (&Source, usize)| {
        source.arguments(call).first().is_some_and(|name| text_of(source, name.clone()).is_none())
    };
    let made: Vec<&str> = analysis.names_made(Kind::Sprite, from).collect();
    let may_exist =
        made.contains(&sprite) || analysis.places_of("define_sprite").any(is_worked_out);
    (!may_exist).then(|| problem.suggest(sprite, made))
}
