//! Which definition a name in the code means, by the rules of `link`.

use super::{At, Owner};
use crate::cart::Role;
use crate::script::calls;
use crate::script::link::Natives;
use crate::script::tools::analysis::{ItemKind, Source};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Scopes<'a>(pub &'a [Source]);

/// Each has the name token of the definition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Variable(At),
    Function(At),
    /// A dot call that reaches this function or something else, by what stands before the dot.
    Perhaps(At),
}

impl<'a> Scopes<'a> {
    pub fn owner(self, file: usize) -> Owner {
        (self.0[file].role == Role::Tests || self.0[file].is_piece_file()).then_some(file)
    }

    /// Each token that names `name`, in any file.
    pub fn places_of(self, name: &'a str) -> impl Iterator<Item = At> {
        self.0.iter().enumerate().flat_map(move |(file, source)| {
            let is_it = move |index: &usize| source.text[name_span(source, *index)] == *name;
            (0..source.count()).filter(is_it).map(move |index| (file, index))
        })
    }

    /// The top-level functions, or else variables, that code in `from` sees. One that hides another
    /// comes first.
    pub fn defined(self, from: Owner, name: &str, functions: bool) -> impl Iterator<Item = At> {
        let shared = (0..self.0.len()).rev().filter(move |file| self.owner(*file).is_none());
        from.into_iter().chain(shared).flat_map(move |file| {
            let source = &self.0[file];
            let items = source.items_named(name);
            let fitting = items.filter(move |item| (item.kind == ItemKind::Function) == functions);
            fitting
                .filter_map(move |item| Some((file, source.index_from(item.name.as_ref()?.start))))
        })
    }

    pub fn binding(self, (file, index): At) -> Option<Binding> {
        let source = &self.0[file];
        if is_asked_about(source, index) {
            return self.variable((file, index)).map(Binding::Variable);
        } else if !source.is_name(index) || source.is_key(index) {
            return None;
        } else if source.function_around(index) == Some(index) {
            return Some(Binding::Function((file, index)));
        }
        let mut functions = self.defined(self.owner(file), source.word(index), true);
        match (arguments(source, index), source.follows_dot(index)) {
            (Some(arguments), false) => self.called((file, index), arguments.len()),
            (Some(arguments), true) => self.method((file, index), arguments.len()),
            // The type in `fn int.twice()`.
            (None, false) if source.word_before(index) == "fn" => None,
            (None, false) => (self.variable((file, index)).map(Binding::Variable))
                .or_else(|| functions.next().map(Binding::Function)),
            (None, true) => None,
        }
    }

    /// The keys under which some map is given a function.
    pub fn function_keys(self) -> HashSet<&'a str> {
        let mut keys = HashSet::new();
        for (file, source) in self.0.iter().enumerate() {
            let holds_one = |key: &usize| {
                let binding = || self.binding((file, key + 2));
                matches!(source.word(key + 2), "|" | "||" | "Fn")
                    || !source.is_call(key + 2) && matches!(binding(), Some(Binding::Function(_)))
            };
            keys.extend(source.keys().filter(holds_one).map(|key| source.word(key)));
        }
        keys
    }

    fn variable(self, (file, index): At) -> Option<At> {
        let (source, owner) = (&self.0[file], self.owner(file));
        let name = &source.text[name_span(source, index)];
        let local = source.local_named_by(index);
        let local =
            local.or_else(|| source.locals_at(index).find(|it| source.word(it.name) == name));
        // A piece file's function hides the game's variable.
        let is_hidden = |(home, _): &At| {
            source.is_piece_file()
                && *home != file
                && self.defined(owner, name, true).any(|(home, _)| home == file)
        };
        let top_level = || self.defined(owner, name, false).next().filter(|it| !is_hidden(it));
        local.map(|local| (file, local.name)).or_else(top_level)
    }

    fn called(self, (file, index): At, count: usize) -> Option<Binding> {
        let (source, owner) = (&self.0[file], self.owner(file));
        let name = source.word(index);
        let console = || calls::named(name).filter(|it| it.receiver().is_none() && it.takes(count));
        let is_for_tests = source.role == Role::Tests && console().any(|it| it.only_in_tests());
        match self.defined(owner, name, true).find(|it| self.takes(*it, count)) {
            Some((home, _)) if is_for_tests && home != file => None,
            Some(function) => Some(Binding::Function(function)),
            None if is_for_tests || is_built_in(name) => None,
            // The count is a mistake, but it is plain which function is meant.
            None => self.defined(owner, name, true).next().map(Binding::Function),
        }
    }

    fn method(self, (file, index): At, count: usize) -> Option<Binding> {
        let name = self.0[file].word(index);
        let is_reached = |function: &At| {
            self.takes(*function, count)
                && (self.owner(function.0).is_none() || self.uses_this(*function))
        };
        let function = self.defined(self.owner(file), name, true).find(is_reached)?;
        let console = || calls::named(name).filter(|it| !it.only_in_tests() && !it.is_property());
        let is_method = console().any(|it| it.receiver().is_some() && it.takes(count));
        let is_built_in = Natives::rhai_has(name, count + 1)
            || console().any(|it| it.receiver().is_none() && it.takes(count + 1));
        let is_typed = self.0[function.0].follows_dot(function.1);
        if (is_method || is_built_in) && !self.uses_this(function) && !is_typed {
            None
        } else if is_method || is_built_in && is_typed {
            Some(Binding::Perhaps(function))
        } else {
            Some(Binding::Function(function))
        }
    }

    fn takes(self, (file, function): At, count: usize) -> bool {
        self.0[file].parameters(function).len() == count
    }

    fn uses_this(self, (file, function): At) -> bool {
        let source = &self.0[file];
        source.inside(source.after(function + 1)).any(|index| source.word(index) == "this")
    }
}

/// Whether Rhai or the console has a function of this name for every script.
pub fn is_built_in(name: &str) -> bool {
    calls::named(name).any(|call| !call.is_property() && !call.only_in_tests())
        || (0..6).any(|count| Natives::rhai_has(name, count))
}

/// The values of the call that this token names, which may be written `f!()`.
pub fn arguments(source: &Source, name: usize) -> Option<Vec<Range<usize>>> {
    let open = name + 1 + usize::from(source.word(name + 1) == "!");
    (source.word(open) == "(").then(|| source.split(source.inside(open), ","))
}

/// The token, without the quotes that it has in `is_def_var("name")`.
pub fn name_span(source: &Source, index: usize) -> Range<usize> {
    source.quoted(index).filter(|_| is_asked_about(source, index)).unwrap_or(source.span(index))
}

pub fn is_asked_about(source: &Source, index: usize) -> bool {
    source.word(index.wrapping_sub(2)) == "is_def_var"
        && source.word(index + 1) == ")"
        && source.quoted(index).is_some()
}
