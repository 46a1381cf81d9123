//! The names that the whole program defines.

use super::natives::Natives;
use super::parse::Parsed;
use super::scan::{Definition, Function};
use crate::cart::Role;
use crate::script::values::Global;
use indexmap::{IndexMap, IndexSet};
use rhai::{ImmutableString, Token};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Default)]
pub struct Symbols {
    cart: Names,
    /// Seen only from the tests file, where they hide the cart's.
    tests: Names,
    /// Built-in functions that the tests reach although the cart has their name, by argument counts.
    built_ins_kept: HashMap<String, Vec<usize>>,
    /// The cart's variables that the tests do not see, since they have a function of that name.
    variables_hidden: HashSet<String>,
    pub properties: BTreeSet<ImmutableString>,
    pub locals: BTreeSet<ImmutableString>,
}

#[derive(Default)]
struct Names {
    globals: IndexMap<String, Global>,
    functions: IndexMap<String, Vec<Function>>,
}

impl Symbols {
    pub fn collect(files: &[Parsed], slots: &mut IndexSet<String>) -> Self {
        let mut symbols = Self::default();
        for file in files {
            let in_tests = file.script.role == Role::Tests;
            for definition in &file.facts.variables {
                let name = definition.name.clone();
                let (slot, _) = slots.insert_full(if in_tests {
                    format!("test {name}")
                } else {
                    name.to_string()
                });
                let fingerprint = symbols.fingerprint(file, definition);
                let global =
                    Global { name: name.clone(), slot, constant: definition.constant, fingerprint };
                symbols.names_mut(in_tests).globals.insert(name.into(), global);
            }
            for function in &file.facts.functions {
                let namesakes = symbols
                    .names_mut(in_tests)
                    .functions
                    .entry(function.name.to_string())
                    .or_default();
                namesakes.retain(|old| {
                    (old.params.len(), &old.this_type)
                        != (function.params.len(), &function.this_type)
                });
                namesakes.push(function.clone());
            }
            symbols.properties.extend(file.facts.properties.iter().cloned());
            symbols.locals.extend(file.facts.locals.iter().cloned());
        }
        symbols
    }

    /// Lets no name that a pupil has added to a starter change what the tests mean.
    pub fn protect_tests(&mut self, starter_names: &BTreeSet<String>, natives: &Natives) {
        let is_added = |name: &&String| !starter_names.contains(*name);
        let functions = self.cart.functions.keys().filter(is_added);
        self.built_ins_kept =
            functions.map(|name| (name.clone(), natives.counts(name).collect())).collect();
        let variables = self.cart.globals.keys().filter(is_added);
        self.variables_hidden =
            variables.filter(|name| self.tests.functions.contains_key(*name)).cloned().collect();
    }

    pub fn built_ins_kept(&self, name: &str) -> &[usize] {
        self.built_ins_kept.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn global(&self, name: &str, in_tests: bool) -> Option<&Global> {
        if in_tests && self.variables_hidden.contains(name) {
            return self.tests.globals.get(name);
        }
        self.seen_from(in_tests).find_map(|names| names.globals.get(name))
    }

    pub fn global_names(&self, in_tests: bool) -> impl Iterator<Item = &str> {
        self.seen_from(in_tests).flat_map(|names| names.globals.keys()).map(String::as_str)
    }

    pub fn function_names(&self, in_tests: bool) -> impl Iterator<Item = &str> {
        self.seen_from(in_tests).flat_map(|names| names.functions.keys()).map(String::as_str)
    }

    /// Every function of this name, whatever its number of parameters.
    pub fn functions(&self, name: &str, in_tests: bool) -> impl Iterator<Item = &Function> {
        self.seen_from(in_tests).filter_map(move |names| names.functions.get(name)).flatten()
    }

    pub fn cart_functions(&self, name: &str) -> &[Function] {
        self.cart.functions.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn test_functions(&self, name: &str) -> &[Function] {
        self.tests.functions.get(name).map_or(&[], Vec::as_slice)
    }

    fn seen_from(&self, in_tests: bool) -> impl Iterator<Item = &Names> {
        in_tests.then_some(&self.tests).into_iter().chain([&self.cart])
    }

    fn names_mut(&mut self, in_tests: bool) -> &mut Names {
        if in_tests { &mut self.tests } else { &mut self.cart }
    }

    /// Covers the definition's tokens and the constants among them, but not spaces or comments.
    fn fingerprint(&self, file: &Parsed, definition: &Definition) -> u64 {
        let mut hasher = DefaultHasher::new();
        let mut after_dot = false;
        for (token, _) in file.tokens.until(definition.at, &Token::SemiColon) {
            token.hash(&mut hasher);
            if let (Token::Identifier(name), false) = (token, after_dot) {
                let constant = self.global(name, false).filter(|global| global.constant);
                constant.map(|constant| constant.fingerprint).hash(&mut hasher);
            }
            after_dot = *token == Token::Period;
        }
        hasher.finish()
    }
}
