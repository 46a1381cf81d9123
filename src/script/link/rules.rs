//! Mistakes that Rhai would let pass, and that stop a cart from loading.

use super::{Parsed, Scope, Symbols};
use crate::cart::Role;
use crate::messages::{self, Problem, script as say};
use crate::script::CALLBACKS;
use rhai::Token;
use std::collections::{HashMap, HashSet};

const MOST_REPORTED: usize = 50;

pub fn broken_rules(files: &[Parsed], symbols: &Symbols) -> Vec<Problem> {
    let own = files.iter().flat_map(|file| within_file(file, symbols));
    let all = defined_twice(files, symbols).chain(missed_callbacks(files, symbols)).chain(own);
    all.take(MOST_REPORTED).collect()
}

fn defined_twice<'a>(files: &'a [Parsed], symbols: &'a Symbols) -> impl Iterator<Item = Problem> {
    let definitions = files.iter().flat_map(|file| {
        // A cart may replace a library's functions, and another scope may hide anything of the cart's.
        let replaceable = file.script.role == Role::Library;
        let variables = file.facts.variables.iter().map(|v| (&v.name, None, v.at));
        let functions = file.facts.functions.iter().filter(move |_| !replaceable);
        let functions = functions.map(|f| (&f.name, Some((f.params.len(), &f.this_type)), f.at));
        variables.chain(functions).map(move |(name, signature, at)| (file, name, signature, at))
    });
    let mut seen = HashMap::new();
    definitions.filter_map(move |(file, name, signature, at)| {
        let key = (symbols.scope_of(file.script), name, signature);
        let (first_file, first_at) = seen.insert(key, (file, at))?;
        Some(messages::engine::defined_twice(name, first_file.place(first_at)).at(file.place(at)))
    })
}

/// A function that nothing calls, whose name is nearly that of a missing callback.
fn missed_callbacks<'a>(
    files: &'a [Parsed],
    symbols: &'a Symbols,
) -> impl Iterator<Item = Problem> {
    let calls = files.iter().flat_map(|file| &file.facts.calls);
    let named = calls.flat_map(|call| {
        [
            Some(&call.name),
            call.args.first().and_then(|arg| arg.text.as_ref()).filter(|_| call.name == "Fn"),
        ]
    });
    let uses = files.iter().flat_map(|file| &file.facts.uses).map(|used| &used.name);
    let called: HashSet<&str> = named.flatten().chain(uses).map(|name| name.as_str()).collect();
    let is_missing =
        |callback: &&str| !symbols.functions(callback, Scope::Cart).any(|f| f.params.is_empty());
    let cart_files = files.iter().filter(|file| symbols.scope_of(file.script) == Scope::Cart);
    let functions = cart_files
        .flat_map(|file| file.facts.functions.iter().map(move |function| (file, function)));
    functions.filter_map(move |(file, function)| {
        let near = |callback: &&str| is_slip_for(&function.name, callback);
        let callback = CALLBACKS.into_iter().filter(is_missing).find(near)?;
        let problem = match function.name.as_str() {
            name if called.contains(name) => return None,
            name if name == callback => say::callback_parameters(callback),
            name => say::callback_spelling(name, callback),
        };
        Some(problem.at(file.place(function.at)))
    })
}

/// A word of its own, such as `drag` or `unit`, is no slip, and nor is `draw2`.
fn is_slip_for(name: &str, callback: &str) -> bool {
    const WORDS: [&str; 18] = [
        "unit", "knit", "nit", "inits", "updated", "updates", "updater", "drag", "dram", "drab",
        "drat", "dray", "drew", "drawn", "draws", "drawl", "raw", "craw",
    ];
    let spelt = name.trim_matches('_').to_lowercase();
    spelt.len() < 9
        && strsim::osa_distance(callback, &spelt) <= 1
        && !WORDS.contains(&spelt.as_str())
        && !spelt.ends_with(|c: char| c.is_ascii_digit())
}

fn within_file<'a>(file: &'a Parsed, symbols: &'a Symbols) -> impl Iterator<Item = Problem> {
    let scope = symbols.scope_of(file.script);
    let is_constant =
        move |name: &str| symbols.global(name, scope).is_some_and(|global| global.constant);
    let assigned =
        (file.facts.uses.iter().filter(move |used| used.assigned && is_constant(&used.name)))
            .map(|used| (say::assigns_constant(&used.name), used.at));
    let evals = (file.facts.calls.iter().filter(|call| call.name == "eval" && !call.dot))
        .map(|call| (say::no_eval(), call.at));
    let tests = (file.facts.functions.iter().filter(move |f| {
        scope == Scope::Tests && f.name.starts_with("test_") && !f.params.is_empty()
    }))
    .map(|function| (say::test_parameters(&function.name), function.at));
    let reserved = file.tokens.0.iter().filter_map(|(token, at)| match token {
        Token::Identifier(name) if name.starts_with("__") && file.script.role != Role::Library => {
            Some((say::reserved_name(name.as_str()), *at))
        }
        _ => None,
    });
    reserved
        .chain(assigned)
        .chain(evals)
        .chain(tests)
        .map(|(problem, at)| problem.at(file.place(at)))
}
