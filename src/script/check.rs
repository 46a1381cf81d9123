//! `minobox check`: the mistakes that can be found without playing.

use super::api::{self, Call, Host};
use super::compile::{CallSite, Fate, Parsed, Symbols, broken_rules};
use super::explain::Names;
use super::{Gauges, Vm};
use crate::cart::{Cart, CartFiles, Role, Settings};
use crate::messages::{self, Problem, script as say};
use rhai::{Position, Token};
use std::collections::{HashMap, HashSet};

const MOST_PER_FILE: usize = 50;
/// Calls that only make a changed copy.
const COPYING: [&str; 7] =
    ["moved", "rotated", "kicked", "dropped", "shuffled", "to_upper", "to_lower"];
/// Methods that change something in place and give nothing back.
const IN_PLACE: [&str; 18] = [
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
    "clear_row",
    "for_each",
];

pub fn check(files: CartFiles, gauges: Gauges) -> Vec<Problem> {
    let find = || {
        let (cart, mut problems) = Cart::load_leniently(files)?;
        let tests = cart.files.texts(Role::Tests).next();
        let cart = tests.into_iter().try_fold(cart, Cart::with_tests)?;
        problems.extend(check_scripts(&cart, problems.is_empty(), gauges));
        Ok(problems)
    };
    find().unwrap_or_else(|problem| vec![problem])
}

/// With `settings_whole` false, cart.yaml had faults, so a name missing from it proves nothing.
fn check_scripts(cart: &Cart, settings_whole: bool, gauges: Gauges) -> Vec<Problem> {
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    for script in &cart.scripts {
        match super::explain::parse(script) {
            Ok(file) => files.push(file),
            Err(problem) => problems.push(problem),
        }
    }
    // Without a file's definitions, every use of them would be a false alarm.
    if !problems.is_empty() {
        return problems;
    }
    let vm = Vm::new(Host::new(cart.settings.clone(), gauges, Box::new(|_| {})));
    let symbols = Symbols::collect(&files, &mut Default::default());
    problems = broken_rules(&files, &symbols);
    let definitions =
        files.iter().flat_map(|file| &file.facts.calls).filter(|call| call.name == "define_piece");
    let scripted_pieces = definitions.map(|call| call.args.first()?.text.as_deref()).collect();
    let mut checker = Checker {
        names: Names { symbols: &symbols, natives: &vm.natives, in_tests: false },
        settings: settings_whole.then_some(&cart.settings),
        scripted_pieces,
    };
    problems.extend(used_too_early(&files).take(MOST_PER_FILE));
    for file in files.iter().filter(|file| file.script.role != Role::Library) {
        checker.names.in_tests = file.script.role == Role::Tests;
        let mut found: Vec<Problem> = checker.variables(file).take(MOST_PER_FILE).collect();
        found.extend(
            file.facts.calls.iter().filter_map(|call| checker.call(file, call)).take(MOST_PER_FILE),
        );
        found.extend(checker.uncalled(file).take(MOST_PER_FILE));
        found.extend(changed_loop_copies(file).take(MOST_PER_FILE));
        found.sort_by_key(|problem| problem.place.as_ref().map(|place| (place.line, place.column)));
        problems.extend(found);
    }
    if problems.iter().all(|problem| problem.is_warning) {
        problems.extend(vm.compile(cart).err());
    }
    problems
}

struct Checker<'a> {
    names: Names<'a>,
    settings: Option<&'a Settings>,
    /// `None` if a script works out the name of a piece that it defines.
    scripted_pieces: Option<HashSet<&'a str>>,
}

impl Checker<'_> {
    fn variables(&self, file: &Parsed) -> impl Iterator<Item = Problem> {
        let Names { symbols, in_tests, .. } = self.names;
        let unknown = file.facts.uses.iter().filter(move |used| {
            let is_function =
                !used.assigned && symbols.functions(&used.name, in_tests).next().is_some();
            symbols.global(&used.name, in_tests).is_none() && !is_function
        });
        unknown.map(|used| self.names.unknown_variable(&used.name).at(file.place(used.at)))
    }

    /// `fall;` is allowed, and does nothing.
    fn uncalled(&self, file: &Parsed) -> impl Iterator<Item = Problem> {
        let Names { symbols, in_tests, .. } = self.names;
        file.facts.uses.iter().filter_map(move |used| {
            symbols
                .functions(&used.name, in_tests)
                .next()
                .filter(|_| symbols.global(&used.name, in_tests).is_none())?;
            let place = file.place(used.at);
            let (before, after) =
                (&place.quote[..place.marked().start], &place.quote[place.marked().end..]);
            let alone = after.trim_start().starts_with(';')
                && before.trim_end().chars().last().is_none_or(|last| "{};".contains(last));
            alone.then(|| say::never_called(&used.name).warning().at(place))
        })
    }

    fn call(&self, file: &Parsed, site: &CallSite) -> Option<Problem> {
        let Names { symbols, natives, in_tests } = self.names;
        let (name, count) = (site.name.as_str(), site.args.len());
        let console = api::calls_named(name).find(|call| {
            call.takes(count)
                && call.receiver().is_some() == site.dot
                && (in_tests || !call.only_in_tests())
        });
        let own = symbols
            .functions(name, in_tests)
            .any(|f| f.params.len() == count && (!site.dot || f.uses_this || console.is_none()));
        let maybe_closure = site.dot && symbols.properties.contains(&site.name);
        if own && !console.is_some_and(Call::only_in_tests) || maybe_closure || name == "eval" {
            return None;
        }
        if console.is_none() && !natives.has(name, count + usize::from(site.dot)) {
            return Some(
                self.names.unknown_call(name, site.dot, count, &[]).at(file.place(site.at)),
            );
        }
        let literal = console.and_then(|call| self.literal_arguments(file, site, call));
        literal.or_else(|| {
            wasted_result(file, site).map(|problem| problem.warning().at(file.place(site.at)))
        })
    }

    fn literal_arguments(&self, file: &Parsed, site: &CallSite, call: &Call) -> Option<Problem> {
        let settings = self.settings?;
        call.params().zip(&site.args).find_map(|(param, argument)| {
            let text = argument.text.as_deref()?;
            let scripted = self.scripted_pieces.as_ref().is_none_or(|names| names.contains(text));
            let problem = match param {
                "color" => settings.palette.find(text).err(),
                "key" => settings.controls.keys(text).err(),
                "sound" => settings.sound(text).err(),
                "tune" => settings.tune(text).err(),
                "picture" => settings.sprite(text).err(),
                "piece_name" if !scripted => settings.pieces.find(text).err(),
                _ => call.refuses_text(param),
            };
            Some(problem?.at(file.place(argument.at)))
        })
    }
}

/// Top-level code that uses a variable of a later line or a later file.
fn used_too_early(files: &[Parsed]) -> impl Iterator<Item = Problem> {
    let mut defined_at = HashMap::new();
    for (number, file) in files.iter().enumerate() {
        for (index, variable) in file.facts.variables.iter().enumerate() {
            defined_at.entry(&variable.name).or_insert((number, index));
        }
    }
    let uses = files
        .iter()
        .enumerate()
        .flat_map(|(number, file)| file.facts.uses.iter().map(move |used| (number, file, used)));
    uses.filter_map(move |(number, file, used)| {
        let too_early = *defined_at.get(&used.name)? >= (number, used.after_variables?);
        too_early.then(|| messages::engine::no_value_yet(&used.name).at(file.place(used.at)))
    })
}

/// `for star in stars { star.y += 1; }`, where the changed copy is never handed on.
fn changed_loop_copies(file: &Parsed) -> impl Iterator<Item = Problem> {
    file.tokens.from(Position::START).windows(3).filter_map(|start| {
        let [(Token::For, _), (item @ Token::Identifier(name), _), (Token::In, at)] = start else {
            return None;
        };
        let opening = file.tokens.from(*at).iter().find(|(token, _)| *token == Token::LeftBrace)?;
        let body = file.tokens.until(opening.1, &Token::RightBrace);
        let mut changed_at = None;
        for (index, (_, at)) in body.iter().enumerate().filter(|(_, (token, _))| token == item) {
            match &body[index + 1..] {
                [(Token::Period, _), _, (Token::LeftParen | Token::Unit, _), ..] => return None,
                [(Token::Period, _), _, (sign, _), ..]
                    if *sign == Token::Equals || sign.is_op_assignment() =>
                {
                    changed_at = changed_at.or(Some(*at))
                }
                [(Token::Period, _), ..] => {}
                _ => return None,
            }
        }
        Some(say::changes_loop_copy(name.as_str()).warning().at(file.place(changed_at?)))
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
    match site.fate {
        Fate::Dropped if COPYING.contains(&name) => Some(say::result_unused(name)),
        Fate::Returned if COPYING.contains(&name) && ends_statement() => {
            Some(say::result_unused(name))
        }
        Fate::Stored if IN_PLACE.contains(&name) => Some(say::gives_nothing(name)),
        _ => None,
    }
}
