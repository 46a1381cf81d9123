//! Decides the small edits to a file's text that give Minobox's Rhai its differences from stock:
//! top-level variables in functions, dot calls that reach built-in methods, and tests apart.

use super::markers::{HARNESS, METHOD, Marker, TEST_FUNCTION};
use super::scan::{CallSite, Function};
use super::{Natives, Parsed, Symbols};
use crate::cart::Role;
use crate::script::api;
use rhai::{Position, Token};
use std::collections::{BTreeSet, HashSet};

/// Rhai's own methods that change what they are called on.
const CHANGING_METHODS: [&str; 25] = [
    "push",
    "pop",
    "shift",
    "insert",
    "remove",
    "append",
    "clear",
    "truncate",
    "chop",
    "reverse",
    "splice",
    "pad",
    "sort",
    "sort_by",
    "sort_desc",
    "dedup",
    "drain",
    "retain",
    "for_each",
    "set",
    "mixin",
    "fill_with",
    "trim",
    "replace",
    "crop",
];

#[derive(Default)]
pub struct Marked {
    /// Goes on a line of its own before the file.
    pub preamble: String,
    pub edits: Vec<Edit>,
}

pub struct Edit {
    pub line: usize,
    pub column: usize,
    /// Characters.
    pub remove: usize,
    pub insert: String,
}

pub fn mark(file: &Parsed, symbols: &Symbols, natives: &Natives, first_site: usize) -> Marked {
    let in_tests = file.script.role == Role::Tests;
    let mut marker = Rewriter {
        file,
        symbols,
        natives,
        in_tests,
        marked: Marked::default(),
        uncaptured: BTreeSet::new(),
    };
    for (site, id) in file.facts.sites.iter().zip(first_site..) {
        marker.insert(site.brace, 1, format!("{};", Marker::Site(id)));
    }
    marker.powers();
    marker.definitions();
    let moved: HashSet<Position> =
        file.facts.calls.iter().filter_map(|call| marker.call(call)).collect();
    marker.uses(&moved);
    // A closure does not capture a name that is a function already. It then asks for the variable
    // when it runs, as any function does, and so never holds one from before a live edit.
    marker
        .marked
        .preamble
        .extend(marker.uncaptured.iter().map(|name| format!("fn {name}() {{}} ")));
    marker.marked
}

struct Rewriter<'a> {
    file: &'a Parsed<'a>,
    symbols: &'a Symbols,
    natives: &'a Natives,
    in_tests: bool,
    marked: Marked,
    uncaptured: BTreeSet<String>,
}

impl Rewriter<'_> {
    fn powers(&mut self) {
        for (token, at) in &self.file.tokens.0 {
            match token {
                Token::PowerOf => self.insert(*at, 2, format!(" {} ** ", Marker::Power)),
                // `|` binds more loosely than any arithmetic, so it takes the whole right side.
                Token::PowerOfAssign => self.insert(*at, 3, format!(" {} | ", Marker::Power)),
                _ => {}
            }
        }
    }

    fn definitions(&mut self) {
        for function in &self.file.facts.functions {
            if self.in_tests {
                self.insert(function.at, 0, TEST_FUNCTION.into());
            } else if function.this_type.is_none() {
                self.forward_methods(function);
            }
        }
    }

    /// In Rhai, `fn next() { bag.next() }` calls itself. But a method declared for one type comes
    /// first, so these hand the dot call back to the built-in method.
    fn forward_methods(&mut self, function: &Function) {
        let name = &function.name;
        let params = function.params.iter().map(|p| p.as_str()).collect::<Vec<_>>().join(", ");
        let ours = api::calls_named(name).filter(|call| call.takes(function.params.len()));
        let mut types: Vec<&str> =
            ours.filter_map(|call| Some(call.receiver()?.type_name())).collect();
        // A function that uses `this` is meant for dot calls on the cart's own values.
        if !function.uses_this && self.natives.has(name, function.params.len() + 1) {
            types.extend(["array", "map", "string", "char", "i64", "f64", "range"]);
        }
        let has_own = |kind: &str| {
            self.symbols
                .cart_functions(name)
                .iter()
                .any(|own| own.this_type.as_deref() == Some(kind))
        };
        for kind in types.into_iter().filter(|kind| !has_own(kind)) {
            self.marked.preamble +=
                &format!("fn \"{kind}\".{name}({params}) {{ this.{METHOD}{name}({params}) }} ");
        }
    }

    /// Returns the position of a variable that it has moved in front of the call.
    fn call(&mut self, call: &CallSite) -> Option<Position> {
        if let ("Fn", [argument]) = (call.name.as_str(), &call.args[..]) {
            let prefix = self.prefix(argument.text.as_ref()?, None)?;
            self.insert(argument.at, 1, prefix.into());
        } else if call.dot {
            let own = |f: &Function| f.uses_this && f.params.len() == call.args.len();
            if self.in_tests && self.symbols.test_functions(&call.name).iter().any(own) {
                self.insert(call.at, 0, TEST_FUNCTION.into());
            }
        } else if let Some(prefix) = self.prefix(&call.name, Some(call.args.len())) {
            self.insert(call.at, 0, prefix.into());
        } else {
            return self.make_dot_call(call);
        }
        None
    }

    /// `push(list, 1)` would change a copy of a top-level `list`, so it becomes `list.push(1)`.
    fn make_dot_call(&mut self, call: &CallSite) -> Option<Position> {
        let first = call.args.first()?;
        let global = self.symbols.global(first.outer_variable.as_ref()?, self.in_tests)?;
        let changes = CHANGING_METHODS.contains(&call.name.as_str())
            || api::calls_named(&call.name).any(|c| c.receiver().is_some());
        let is_own = |f: &Function| f.uses_this || f.params.len() == call.args.len();
        if !changes || self.symbols.functions(&call.name, self.in_tests).any(is_own) {
            return None;
        }
        match self.file.tokens.from(first.at).get(1)? {
            (Token::Comma, comma) => self.edit(*comma, 0, 1, String::new()),
            (Token::RightParen, _) if call.args.len() == 1 => {}
            _ => return None,
        }
        let marked = format!("{}{}", Marker::Global(global.slot), global.name);
        self.edit(first.at, 0, global.name.len(), " ".into());
        self.insert(call.at, 0, format!("{marked}."));
        self.uncaptured.insert(marked);
        Some(first.at)
    }

    fn uses(&mut self, moved: &HashSet<Position>) {
        for used in self.file.facts.uses.iter().filter(|used| !moved.contains(&used.at)) {
            let prefix = match self.symbols.global(&used.name, self.in_tests) {
                Some(global) if used.lent => Marker::Lent(global.slot).to_string(),
                Some(global) => Marker::Global(global.slot).to_string(),
                None => {
                    // A function's bare name is a pointer to it.
                    if let Some(prefix) = self.prefix(&used.name, None) {
                        self.insert(used.at, 0, prefix.into());
                    }
                    continue;
                }
            };
            if used.in_closure {
                self.uncaptured.insert(format!("{prefix}{}", used.name));
            }
            self.insert(used.at, 0, prefix);
        }
    }

    /// What goes before `name` in a plain call with `count` arguments, or in a pointer to it.
    fn prefix(&self, name: &str, count: Option<usize>) -> Option<&'static str> {
        let fits = |function: &Function| count.is_none_or(|count| function.params.len() == count);
        let is_harness = || {
            api::calls_named(name)
                .any(|call| call.only_in_tests() && count.is_some_and(|count| call.takes(count)))
        };
        match self.in_tests {
            true if self.symbols.test_functions(name).iter().any(fits) => Some(TEST_FUNCTION),
            true if is_harness() => Some(HARNESS),

            _ => None,
        }
    }

    fn insert(&mut self, at: Position, offset: usize, text: String) {
        self.edit(at, offset, 0, text);
    }

    fn edit(&mut self, at: Position, offset: usize, remove: usize, insert: String) {
        if let (Some(line), Some(column)) = (at.line(), at.position()) {
            self.marked.edits.push(Edit { line, column: column + offset, remove, insert });
        }
    }
}
