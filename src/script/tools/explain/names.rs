//! What to say about a variable or a key that is not there. Shared by a running cart and `minobox check`.

use super::Spot;
use crate::cart::bundled;
use crate::messages::{Problem, nearest, script as say, syntax, words};
use crate::script::calls::{self, Call, Kind};
use crate::script::link::{Natives, Scope, Symbols};

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub symbols: &'a Symbols,
    pub natives: &'a Natives,
    pub scope: Scope,
    /// Where the name is written, if that is known.
    pub spot: Option<Spot<'a>>,
}

impl Names<'_> {
    pub fn unknown_variable(&self, name: &str) -> Problem {
        let unknown = || say::unknown_variable(name);
        let variables = self.variables();
        let in_other_case = variables.iter().find(|known| {
            known.eq_ignore_ascii_case(name) && is_capitals(known) == is_capitals(name)
        });
        if let Some(problem) = self
            .foreign_variable(name)
            .or_else(|| self.lacks_let(name))
            .or_else(|| self.hyphenated())
        {
            problem
        } else if let Some(known) = in_other_case {
            self.meaning(unknown(), known)
        } else if let Some(file) = self
            .symbols
            .piece_file_with(name)
            .filter(|file| Some(*file) != self.symbols.piece_file(self.scope))
        {
            say::in_a_piece_file(name, file)
        } else if let Some(call) = calls::named(name).find(|call| is_a_question(call)) {
            say::forgot_brackets(name, call.usage)
        } else {
            match likeliest(name, &[&variables[..], &["true", "false"]].concat()) {
                Some(near) => self
                    .misspelt_definition(name, &near)
                    .unwrap_or_else(|| self.meaning(unknown(), &near)),
                None => unknown(),
            }
        }
    }

    /// For a function that a library or a piece file has, and that this file cannot reach.
    pub(super) fn kept_elsewhere(&self, name: &str) -> Option<Problem> {
        let has_it = |library: &&str| {
            bundled::library(library).is_some_and(|it| it.text.contains(&format!("\nfn {name}(")))
        };
        match bundled::library_names().find(has_it) {
            _ if self.symbols.functions(name, self.scope).next().is_some() => None,
            Some(library) => Some(say::needs_library(name, library)),
            None => self.symbols.piece_file_with(name).map(|file| say::in_a_piece_file(name, file)),
        }
    }

    pub fn unknown_property(&self, key: &str) -> Problem {
        let known = || self.symbols.properties.iter().map(|name| name.as_str());
        let problem = say::unknown_property(key);
        if known().any(|name| name == key) {
            // `m.helth = m.helth - 1` gives the key too, but no map starts out with it.
            let starts_a_map =
                |spot: Spot| spot.analysis.places_of(key).any(|(home, at)| home.is_key(at));
            return match likeliest(key, &known().collect::<Vec<_>>()) {
                Some(near) if !self.spot.is_none_or(starts_a_map) => with_hint(problem, &near),
                _ => problem,
            };
        }
        // People shorten names as well as mistype them: `hp` is more like `health` than like `x`.
        let shared_start =
            |name: &&str| name.chars().zip(key.chars()).take_while(|(a, b)| a == b).count();
        let alike = known().filter(|name| shared_start(name) > 0).max_by_key(shared_start);
        match nearest(key, known().chain(["x", "y"])).or(alike.map(String::from)) {
            Some(near) if self.spot.is_some_and(|spot| spot.word() == key) => {
                self.meaning(problem, &near)
            }
            Some(near) => with_hint(problem, &near),
            None => problem,
        }
    }

    /// Offers `near` in the place of the name.
    pub(super) fn meaning(&self, problem: Problem, near: &str) -> Problem {
        let problem = with_hint(problem, near);
        match self.spot.filter(|spot| spot.source.is_name(spot.index)) {
            Some(spot) => spot.writing(problem, near),
            None => problem,
        }
    }

    /// Those that can be used at the spot.
    pub(super) fn variables(&self) -> Vec<&str> {
        let locals: Vec<&str> = match self.spot {
            Some(Spot { source, index, .. }) => {
                source.locals_at(index).map(|local| source.word(local.name)).collect()
            }
            None => self.symbols.locals.iter().map(|name| name.as_str()).collect(),
        };
        let constants = calls::CONSTANTS.map(|(name, _)| name);
        locals.into_iter().chain(self.symbols.global_names(self.scope)).chain(constants).collect()
    }

    fn foreign_variable(&self, name: &str) -> Option<Problem> {
        let member = self.spot.filter(|spot| spot.next_word() == ".");
        let ours = match name {
            "True" | "TRUE" => "true",
            "False" | "FALSE" => "false",
            "None" | "undefined" | "NULL" => "()",
            "self" => "this",
            "console" | "System" | "Math" | "math" | "random" => {
                let Spot { source, index, .. } = member?;
                let ours = match source.word(index + 2) {
                    "log" if name == "console" => "print",
                    "out" => {
                        return Some(syntax::other_language(
                            source.text_of(index..index + 5),
                            "print",
                        ));
                    }
                    "random" | "randint" | "randrange" | "choice" => "random(lo, hi)",
                    "ceil" => "ceiling",
                    "pi" | "PI" => "PI",
                    "pow" => "a ** b",
                    other if self.natives.counts(other).next().is_some() => other,
                    _ => return None,
                };
                let problem = syntax::other_language(source.text_of(index..index + 3), ours);
                let is_name = !ours.contains(' ');
                return Some(if is_name {
                    member?.replacing(problem, index..index + 3, ours)
                } else {
                    problem
                });
            }
            _ => return None,
        };
        Some(self.meaning(say::unknown_variable(name), ours))
    }

    /// `top-score` reads as a subtraction.
    fn hyphenated(&self) -> Option<Problem> {
        let spot @ Spot { source, index, .. } = self.spot?;
        let joins = |at: &usize| {
            source.word(*at) == "-" && source.gap(*at).is_empty() && source.gap(at + 1).is_empty()
        };
        let end = index + 1 + 2 * (index + 1..).step_by(2).take_while(joins).count();
        let ours = source.text_of(index..end).replace('-', "_");
        let is_known = self.variables().contains(&ours.as_str())
            || self.natives.counts(&ours).next().is_some()
            || self.symbols.functions(&ours, self.scope).next().is_some();
        (end > index + 1 && is_known)
            .then(|| spot.replacing(syntax::name_in_parts(&ours), index..end, &ours))
    }

    /// A name that is stored in and read as any variable is, was meant to be a new one.
    fn lacks_let(&self, name: &str) -> Option<Problem> {
        let spot @ Spot { source, index, .. } = self.spot?;
        let uses = || {
            (0..source.count()).filter(|at| source.word(*at) == name && !source.follows_dot(*at))
        };
        let is_stored = |at: &usize| {
            source.word(at + 1) == "=" && matches!(source.word_before(*at), "" | ";" | "{" | "}")
        };
        let at_top_level = uses().filter(is_stored).find(|at| source.parent(*at).is_none());
        let is_read_nearby = |store: &usize| {
            let block = source.parent(*store).map_or(0..0, |open| source.inside(open));
            let later = source.statement(*store).end..block.end;
            (*store == index || later.contains(&index)) && uses().any(|at| later.contains(&at))
        };
        let store =
            at_top_level.or_else(|| uses().filter(is_stored).take(50).find(is_read_nearby))?;
        // One that is made elsewhere too may be meant to be shared.
        if at_top_level.is_none() && self.is_local_of_a_callback(name) {
            return None;
        }
        let keyword = if is_capitals(name) { "const" } else { "let" };
        let problem = say::missing_let(name, keyword);
        Some(spot.replacing(problem, store..store + 1, &format!("{keyword} {name}")))
    }

    /// What `init` makes with `let` was very likely meant for all functions.
    fn is_local_of_a_callback(&self, name: &str) -> bool {
        self.spot.is_some_and(|Spot { source, .. }| {
            let init = source.items.iter().find(|item| source.name_of(item) == "init");
            let in_init =
                |at: usize| init.is_some_and(|init| init.span.contains(&source.span(at).start));
            source
                .locals()
                .iter()
                .any(|local| source.word(local.name) == name && in_init(local.name))
        })
    }

    /// Where nothing uses the near name, the slip may be in its definition.
    fn misspelt_definition(&self, name: &str, near: &str) -> Option<Problem> {
        let Spot { analysis, source, .. } = self.spot?;
        let (home, definition) = analysis.defined(source, near, false).next()?;
        let is_likely = home.word_before(definition) == "const" || analysis.mentions(name) > 1;
        (is_likely && analysis.mentions(near) == 1).then(|| {
            say::misspelt_definition(name, near, home.place_of(definition..definition + 1))
        })
    }
}

/// `pressed` or `frame`, which read like variables, and not `line` or `text`, which may be meant as one.
fn is_a_question(call: &Call) -> bool {
    let takes_only_keys = call.params.iter().all(|param| param.kind == Kind::Key);
    takes_only_keys && call.receiver().is_none() && !call.gives_nothing && !call.only_in_tests()
}

fn with_hint(mut problem: Problem, near: &str) -> Problem {
    problem.hint = words::did_you_mean(near);
    problem
}

fn is_capitals(name: &str) -> bool {
    !name.contains(char::is_lowercase)
}

/// A constant is a slip for a constant first. `dx` is no slip for `dy`, nor `piece_x` for `piece_y`.
pub(super) fn likeliest(name: &str, known: &[&str]) -> Option<String> {
    let is_sibling = |other: &str| {
        let stem = |name: &str| {
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let stem = stem
                .rsplit_once('_')
                .filter(|(_, last)| last.len() == 1)
                .map_or(stem, |(stem, _)| stem);
            (stem.len() < name.len()).then(|| stem.to_owned())
        };
        !name.eq_ignore_ascii_case(other)
            && (name.len() < 3 || stem(name).is_some() && stem(name) == stem(other))
    };
    let candidates = || known.iter().filter(|other| !is_sibling(other));
    let alike = candidates().filter(|other| is_capitals(other) == is_capitals(name));
    nearest(name, alike).or_else(|| nearest(name, candidates()))
}
