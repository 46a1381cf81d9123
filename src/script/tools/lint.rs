//! The mistakes that can be found without playing, in files that Rhai can read.

use crate::cart::{Cart, Role, Settings};
use crate::messages::{self, Place, Problem, script as say};
use crate::script::calls::{self, Call, Effect, Kind, Param};
use crate::script::link::{CallSite, Fate, Natives, Parsed, Scope, Symbols, broken_rules};
use crate::script::tools::analysis::{Analysis, Source};
use crate::script::tools::explain::{self, Names, Spot};
use rhai::{Position, Token};
use std::collections::HashMap;

const MOST_PER_FILE: usize = 50;

#[derive(Clone, Copy)]
pub struct Wanted {
    /// If cart.yaml had faults, a name that is missing from it proves nothing.
    pub settings_whole: bool,
    /// Without this, the warnings that take a search are left out.
    pub warnings: bool,
}

pub fn mistakes(cart: &Cart, files: &[Parsed], natives: &Natives, wanted: Wanted) -> Vec<Problem> {
    let Wanted { settings_whole, warnings } = wanted;
    let symbols = Symbols::collect(files, &mut Default::default());
    let mut problems = broken_rules(files, &symbols);
    let sources = explain::lexed(&cart.scripts);
    let analysis = Analysis::new(&sources, &cart.settings);
    let mut checker = Checker {
        names: Names { symbols: &symbols, natives, scope: Scope::Cart, spot: None },
        analysis: &analysis,
        settings: settings_whole.then_some(&cart.settings),
        made: names_made(files, &symbols),
    };
    problems.extend(used_too_early(files, &symbols).take(MOST_PER_FILE));
    for problem in &mut problems {
        problem.place = problem.place.take().map(|place| Spot::exact(&analysis, place));
    }
    problems
        .extend(settings_whole.then(|| explain::piece_mistakes(&analysis)).into_iter().flatten());
    for file in files.iter().filter(|file| file.script.role != Role::Library) {
        checker.names.scope = symbols.scope_of(file.script);
        let mut found: Vec<Problem> = checker.variables(file).take(MOST_PER_FILE).collect();
        found.extend(
            file.facts.calls.iter().filter_map(|call| checker.call(file, call)).take(MOST_PER_FILE),
        );
        found.extend(checker.uncalled(file).take(MOST_PER_FILE));
        if let Some(source) = analysis.source(&file.script.name).filter(|_| warnings) {
            found.extend(checker.names_in_branches(source).take(MOST_PER_FILE));
            found.extend(explain::warnings(&analysis, source));
        }
        found.sort_by_key(|problem| problem.place.as_ref().map(|place| (place.line, place.column)));
        found.dedup();
        problems.extend(found);
    }
    problems
}

/// Something that a script defines.
struct Made<'a> {
    kind: Kind,
    /// `None` if the script works it out.
    name: Option<&'a str>,
    /// Who can use it. The cart's scope stands for all.
    scope: Scope,
}

struct Checker<'a> {
    names: Names<'a>,
    analysis: &'a Analysis<'a>,
    settings: Option<&'a Settings>,
    made: Vec<Made<'a>>,
}

impl<'a> Checker<'a> {
    fn place(&self, file: &Parsed, at: Position) -> Place {
        Spot::exact(self.analysis, file.place(at))
    }

    fn names_at(&self, file: &Parsed, at: Position) -> Names<'a> {
        Names { spot: Spot::at(self.analysis, &file.place(at)), ..self.names }
    }

    fn variables(&self, file: &Parsed) -> impl Iterator<Item = Problem> {
        let Names { symbols, scope, .. } = self.names;
        let unknown = file.facts.uses.iter().filter(move |used| {
            let is_function = symbols.functions(&used.name, scope).next().is_some();
            let is_readable = is_function || calls::constant(&used.name).is_some();
            symbols.global(&used.name, scope).is_none() && (used.assigned || !is_readable)
        });
        unknown.map(|used| {
            self.names_at(file, used.at).unknown_variable(&used.name).at(self.place(file, used.at))
        })
    }

    /// `fall;` is allowed, and does nothing.
    fn uncalled(&self, file: &Parsed) -> impl Iterator<Item = Problem> {
        let Names { symbols, scope, .. } = self.names;
        file.facts.uses.iter().filter_map(move |used| {
            let function = symbols
                .functions(&used.name, scope)
                .next()
                .filter(|_| symbols.global(&used.name, scope).is_none())?;
            let place = self.place(file, used.at);
            let (before, after) =
                (&place.quote[..place.marked().start], &place.quote[place.marked().end..]);
            // Without its `;`, the name may be what a block gives.
            let ends_an_if = after.trim() == "}" && before.trim_start().starts_with("if ");
            let alone = (after.trim_start().starts_with(';')
                || ends_an_if && !before.contains("else"))
                && before.trim_end().chars().last().is_none_or(|last| "{};".contains(last));
            let compares = |sign: &&str| {
                before.trim_end().ends_with(sign) || after.trim_start().starts_with(sign)
            };
            let is_compared = before.contains("if ") && ["==", "!="].iter().any(compares);
            let params: Vec<&str> = function.params.iter().map(|param| param.as_str()).collect();
            let usage = format!("{}({})", used.name, params.join(", "));
            (alone || is_compared).then(|| say::never_called(&used.name, usage).warning().at(place))
        })
    }

    fn call(&self, file: &Parsed, site: &CallSite) -> Option<Problem> {
        let Names { symbols, natives, scope, .. } = self.names;
        let (name, count) = (site.name.as_str(), site.args.len());
        let console = calls::named(name).find(|call| {
            call.takes(count)
                && call.receiver().is_some() == site.dot
                && (scope == Scope::Tests || !call.only_in_tests())
        });
        let own = symbols
            .functions(name, scope)
            .any(|f| f.params.len() == count && (!site.dot || f.uses_this || console.is_none()));
        let maybe_closure = site.dot && symbols.properties.contains(&site.name);
        if own && !console.is_some_and(Call::only_in_tests) || maybe_closure || name == "eval" {
            return None;
        }
        if console.is_none() && !natives.has(name, count + usize::from(site.dot)) {
            let problem = self.names_at(file, site.at).unknown_call(name, site.dot, count, &[]);
            return Some(problem.at(self.place(file, site.at)));
        }
        let literal = console.and_then(|call| {
            call.params.iter().zip(&site.args).find_map(|(param, argument)| {
                let problem = self.refusal(call, param, argument.text.as_deref()?)?;
                Some(problem.at(self.place(file, argument.at)))
            })
        });
        literal.or_else(|| {
            wasted_result(file, site).map(|problem| problem.warning().at(self.place(file, site.at)))
        })
    }

    /// `play(if full { "four" } else { "clear" })`. The cart may never take the branch, so these warn.
    fn names_in_branches(&self, source: &'a Source) -> impl Iterator<Item = Problem> {
        let calls = (0..source.count()).filter(|index| source.is_call(*index));
        let calls =
            calls.filter_map(|index| Some((self.analysis.console_call(source, index)?, index)));
        calls.flat_map(move |(call, index)| {
            let mut found = Vec::new();
            for (param, argument) in call.params.iter().zip(source.arguments(index)) {
                let is_branch = |outcome: &std::ops::Range<usize>| {
                    outcome.len() == 1 && outcome.start > argument.start + 1
                };
                for outcome in source.outcomes(argument.clone()).into_iter().filter(is_branch) {
                    let text = source.quoted(outcome.start);
                    let problem =
                        text.and_then(|text| self.refusal(call, param, &source.text[text]));
                    found.extend(
                        problem.map(|problem| problem.warning().at(source.place_of(outcome))),
                    );
                }
            }
            found
        })
    }

    /// What a run would say to this text.
    fn refusal(&self, call: &Call, param: &Param, text: &str) -> Option<Problem> {
        let is_seen = |made: &&Made| {
            Some(made.kind) == param.kind.made_by()
                && [Scope::Cart, self.names.scope].contains(&made.scope)
        };
        let made = || self.made.iter().filter(is_seen).map(|made| made.name);
        if made().any(|name| name.is_none_or(|name| name == text)) {
            return None;
        }
        let unknown = param.kind.check(text, self.settings?).err();
        call.refuses_text(param.name, text).or(unknown.map(|it| it.suggest(text, made().flatten())))
    }
}

fn names_made<'a>(files: &'a [Parsed], symbols: &Symbols) -> Vec<Made<'a>> {
    let mut made = Vec::new();
    for file in files {
        for site in &file.facts.calls {
            let calls = calls::named(&site.name).filter(|call| call.takes(site.args.len()));
            for (param, argument) in calls.flat_map(|call| call.params.iter().zip(&site.args)) {
                let scope = match param.kind {
                    Kind::NewSprite | Kind::NewSound => symbols.scope_of(file.script),
                    Kind::NewPieceName | Kind::NewAction => Scope::Cart,
                    _ => continue,
                };
                made.push(Made { kind: param.kind, name: argument.text.as_deref(), scope });
            }
        }
    }
    made
}

/// Top-level code that uses a variable of a later line or a later file.
fn used_too_early<'a>(files: &'a [Parsed], symbols: &'a Symbols) -> impl Iterator<Item = Problem> {
    let slot =
        |name: &str, file: &Parsed| Some(symbols.global(name, symbols.scope_of(file.script))?.slot);
    let mut defined_at = HashMap::new();
    for (number, file) in files.iter().enumerate() {
        for (index, variable) in file.facts.variables.iter().enumerate() {
            defined_at.entry(slot(&variable.name, file)).or_insert((number, index));
        }
    }
    let uses = files
        .iter()
        .enumerate()
        .flat_map(|(number, file)| file.facts.uses.iter().map(move |used| (number, file, used)));
    uses.filter_map(move |(number, file, used)| {
        let too_early =
            *defined_at.get(&slot(&used.name, file))? >= (number, used.after_variables?);
        too_early.then(|| messages::engine::no_value_yet(&used.name).at(file.place(used.at)))
    })
}

fn wasted_result(file: &Parsed, site: &CallSite) -> Option<Problem> {
    let name = site.name.as_str();
    // Rhai returns a function's last value even after a `;`, but nobody who writes that means it.
    let ends_statement = || {
        let rest = file.tokens.from(site.at);
        let no_arguments = rest.get(1).is_some_and(|(token, _)| *token == Token::Unit);
        let close =
            if no_arguments { 1 } else { file.tokens.until(site.at, &Token::RightParen).len() };
        rest.get(close + 1).is_some_and(|(token, _)| *token == Token::SemiColon)
    };
    let makes_copy = matches!(name, "to_upper" | "to_lower")
        || calls::named(name).any(|call| call.effect == Effect::MakesCopy);
    match site.fate {
        Fate::Dropped if makes_copy => Some(say::result_unused(name)),
        Fate::Returned if makes_copy && ends_statement() => Some(say::result_unused(name)),
        Fate::Stored if explain::changes_in_place(name) => Some(say::gives_nothing(name)),
        _ => None,
    }
}
