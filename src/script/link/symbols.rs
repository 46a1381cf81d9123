//! The names that the whole program defines.

use super::natives::Natives;
use super::parse::Parsed;
use super::scan::{Definition, Function};
use crate::cart::{Role, Script, is_piece_file, piece_file_stem};
use crate::script::privacy::private_name;
use crate::script::values::Global;
use indexmap::{IndexMap, IndexSet};
use rhai::{ImmutableString, Token};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Whose names a file has. The tests and each piece file see the cart's too, unless they hide them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Cart,
    Tests,
    Piece(usize),
}

#[derive(Default)]
pub struct Symbols {
    cart: Names,
    tests: Names,
    /// By the name of the file.
    pieces: IndexMap<String, Names>,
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
            if file.script.role == Role::Helper && is_piece_file(&file.script.name) {
                symbols.pieces.entry(file.script.name.clone()).or_default();
            }
            let scope = symbols.scope_of(file.script);
            for definition in &file.facts.variables {
                let (slot, _) =
                    slots.insert_full(symbols.filed_name(&definition.name, scope).into());
                let name = match symbols.piece_file(scope) {
                    Some(file) => format!("{}::{}", piece_file_stem(file), definition.name).into(),
                    None => definition.name.clone(),
                };
                let fingerprint = symbols.fingerprint(file, definition);
                let global = Global { name, slot, constant: definition.constant, fingerprint };
                symbols.names_mut(scope).globals.insert(definition.name.to_string(), global);
            }
            for function in &file.facts.functions {
                let namesakes = symbols
                    .names_mut(scope)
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

    pub fn scope_of(&self, script: &Script) -> Scope {
        match script.role {
            Role::Tests => Scope::Tests,
            _ => self.pieces.get_index_of(&script.name).map_or(Scope::Cart, Scope::Piece),
        }
    }

    /// The cart's, and each piece file's.
    pub fn game_scopes(&self) -> impl Iterator<Item = Scope> + use<> {
        std::iter::once(Scope::Cart).chain((0..self.pieces.len()).map(Scope::Piece))
    }

    pub fn piece_file(&self, scope: Scope) -> Option<&str> {
        let Scope::Piece(index) = scope else { return None };
        self.pieces.get_index(index).map(|(file, _)| file.as_str())
    }

    /// The piece file that keeps this name to itself.
    pub fn piece_file_with(&self, name: &str) -> Option<&str> {
        let has_it =
            |names: &Names| names.functions.contains_key(name) || names.globals.contains_key(name);
        self.pieces.iter().find(|(_, names)| has_it(names)).map(|(file, _)| file.as_str())
    }

    /// What the whole program calls a function or a variable that is defined in this scope.
    pub fn filed_name(&self, name: &ImmutableString, scope: Scope) -> ImmutableString {
        match scope {
            Scope::Cart => name.clone(),
            _ => private_name(self.piece_file(scope).unwrap_or("tests"), name),
        }
    }

    pub fn global(&self, name: &str, scope: Scope) -> Option<&Global> {
        let hides_the_carts = match scope {
            Scope::Tests => self.variables_hidden.contains(name),
            _ => !self.private_functions(name, scope).is_empty(),
        };
        let mut seen = self.seen_from(scope).take(if hides_the_carts { 1 } else { 2 });
        seen.find_map(|names| names.globals.get(name))
    }

    pub fn global_names(&self, scope: Scope) -> impl Iterator<Item = &str> {
        self.seen_from(scope).flat_map(|names| names.globals.keys()).map(String::as_str)
    }

    pub fn function_names(&self, scope: Scope) -> impl Iterator<Item = &str> {
        self.seen_from(scope).flat_map(|names| names.functions.keys()).map(String::as_str)
    }

    /// Every function of this name, whatever its number of parameters.
    pub fn functions(&self, name: &str, scope: Scope) -> impl Iterator<Item = &Function> {
        self.seen_from(scope).filter_map(move |names| names.functions.get(name)).flatten()
    }

    /// The functions that are defined in this scope, with namesakes together.
    pub fn functions_of(&self, scope: Scope) -> impl Iterator<Item = &[Function]> {
        self.seen_from(scope).take(1).flat_map(|names| names.functions.values()).map(Vec::as_slice)
    }

    /// Those that no other scope sees.
    pub fn private_functions(&self, name: &str, scope: Scope) -> &[Function] {
        self.private(scope).and_then(|names| names.functions.get(name)).map_or(&[], Vec::as_slice)
    }

    fn private(&self, scope: Scope) -> Option<&Names> {
        match scope {
            Scope::Cart => None,
            Scope::Tests => Some(&self.tests),
            Scope::Piece(index) => self.pieces.get_index(index).map(|(_, names)| names),
        }
    }

    fn seen_from(&self, scope: Scope) -> impl Iterator<Item = &Names> {
        self.private(scope).into_iter().chain([&self.cart])
    }

    fn names_mut(&mut self, scope: Scope) -> &mut Names {
        match scope {
            Scope::Cart => &mut self.cart,
            Scope::Tests => &mut self.tests,
            Scope::Piece(index) => &mut self.pieces[index],
        }
    }

    /// Covers the definition's tokens and the constants among them, but not spaces or comments.
    fn fingerprint(&self, file: &Parsed, definition: &Definition) -> u64 {
        let mut hasher = DefaultHasher::new();
        let (mut after_dot, scope) = (false, self.scope_of(file.script));
        for (token, _) in file.tokens.until(definition.at, &Token::SemiColon) {
            token.hash(&mut hasher);
            if let (Token::Identifier(name), false) = (token, after_dot) {
                let constant = self.global(name, scope).filter(|global| global.constant);
                constant.map(|constant| constant.fingerprint).hash(&mut hasher);
            }
            after_dot = *token == Token::Period;
        }
        hasher.finish()
    }
}
