//! Renaming variables and functions where the code names them.

use super::bindings::{self, Binding, Scopes};
use super::{At, Edit, Owner, Renamer, Renaming, Sort, Target, What, edited};
use crate::cart::{Role, Script};
use crate::messages::{Problem, editors, renaming as say};
use crate::script::link::{Parsed, Symbols, bare_engine, broken_rules};
use crate::script::tools::analysis::{Source, TokenKind, tokens};
use crate::script::tools::explain;
use crate::script::{CALLBACKS, calls};

/// Rhai calls these by itself: for `in`, and to show a value.
const CALLED_BY_RHAI: [&str; 3] = ["contains", "to_string", "to_debug"];
const TEST: &str = "test_";

impl Renamer {
    pub(super) fn add_identifiers(&self, target: &Target, new: &str, renaming: &mut Renaming) {
        let (scopes, name) = (self.scopes(), target.name.as_str());
        let is_also_a_key = scopes.function_keys().contains(name);
        for (at, is_certain) in self.bound_to(target) {
            let edit = self.identifier_edit(at, new);
            let source = &self.sources[at.0];
            let is_dot_call =
                source.follows_dot(at.1) && source.function_around(at.1) != Some(at.1);
            if is_certain && !(is_dot_call && is_also_a_key) {
                renaming.edits.push(edit);
            } else {
                renaming.doubts.push(self.doubt(at, say::doubt_dot_call(), Some(edit)));
            }
        }
        if !matches!(target.what, What::Variable(_)) {
            return;
        }
        for (file, index) in scopes.places_of("is_def_var") {
            if !bindings::is_asked_about(&self.sources[file], index + 2) {
                renaming.doubts.push(self.doubt((file, index), say::doubt_built(), None));
            }
        }
        // `f!()` lends the caller's variables to `f`.
        let lends = |(file, index): At| {
            self.sources[file].is_name(index.wrapping_sub(1))
                && self.sources[file].word(index + 1) == "("
        };
        if scopes.places_of("!").any(lends) {
            let is_unknown = |&(file, index): &At| {
                let source = &self.sources[file];
                !source.follows_dot(index)
                    && !source.is_key(index)
                    && !source.is_call(index)
                    && scopes.binding((file, index)).is_none()
            };
            for at in scopes.places_of(name).filter(is_unknown) {
                let edit = Some(self.identifier_edit(at, new));
                renaming.doubts.push(self.doubt(at, say::doubt_same_name(), edit));
            }
        }
    }

    pub(super) fn check_function(&self, name: &str, owner: Owner) -> Result<(), Problem> {
        let homes =
            || self.scopes().defined(owner, name, true).map(|(file, _)| &self.sources[file]);
        if homes().next().is_none() {
            return Err(say::is_not_defined(name));
        }
        match homes().find(|home| home.role == Role::Library) {
            _ if owner.is_some() => Ok(()),
            _ if CALLBACKS.contains(&name) || CALLED_BY_RHAI.contains(&name) => {
                Err(say::console_calls(name))
            }
            Some(library) => Err(say::library_needs(name, &library.name)),
            None => Ok(()),
        }
    }

    /// Makes the change in a copy, and sees that every name there still means what it did.
    pub(super) fn check_identifier(&self, target: &Target, new: &str) -> Result<(), Problem> {
        self.check_spelling(target, new)?;
        let scopes = self.scopes();
        let bound: Vec<At> = self.bound_to(target).map(|(at, _)| at).collect();
        let edits: Vec<Edit> = bound.iter().map(|at| self.identifier_edit(*at, new)).collect();
        let renamed = |script: &Script| Script {
            text: edited(&script.name, &script.text, &edits),
            ..script.clone()
        };
        let scripts: Vec<Script> = self.cart.scripts.iter().map(renamed).collect();
        let sources: Vec<Source> = scripts.iter().cloned().map(Source::new).collect();
        let meaning = |scopes: Scopes, at: At| {
            scopes
                .binding(at)
                .map(|(Binding::Variable(it) | Binding::Function(it) | Binding::Perhaps(it))| it)
        };
        for at in bound.into_iter().chain(scopes.places_of(new)) {
            let (before, after) = (meaning(scopes, at), meaning(Scopes(&sources), at));
            // The checks of a lesson may be waiting for this very name.
            let is_awaited =
                before.is_none() && self.sources[at.0].role == Role::Tests && self.is_lesson();
            if before != after && !is_awaited {
                return Err(say::would_be_confused(new, self.place(at)));
            }
        }
        self.ask_rhai(target, new, &scripts)
    }

    /// The tokens that mean the target, and whether each is sure to.
    fn bound_to<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = (At, bool)> {
        let scopes = self.scopes();
        scopes.places_of(&target.name).filter_map(move |at| {
            let function = |(home, _): At| What::Named(Sort::Function, scopes.owner(home));
            let (what, is_certain) = match scopes.binding(at)? {
                Binding::Variable(definition) => (What::Variable(definition), true),
                Binding::Function(definition) => (function(definition), true),
                Binding::Perhaps(definition) => (function(definition), false),
            };
            (what == target.what).then_some((at, is_certain))
        })
    }

    fn identifier_edit(&self, (file, index): At, new: &str) -> Edit {
        let source = &self.sources[file];
        Edit {
            file: source.name.clone(),
            span: bindings::name_span(source, index),
            text: new.into(),
        }
    }

    fn check_spelling(&self, target: &Target, new: &str) -> Result<(), Problem> {
        let is_function = !matches!(target.what, What::Variable(_));
        let trial = if is_function { format!("fn {new}() {{}}") } else { format!("let {new};") };
        let word = tokens(new).pop().filter(|token| token.span == (0..new.len()));
        match word.map(|token| token.kind) {
            Some(TokenKind::Name | TokenKind::Keyword) if rhai::is_valid_identifier(new) => {}
            _ => return Err(say::not_an_identifier(new)),
        }
        if new.starts_with("__") || bare_engine().compile(trial).is_err() {
            return Err(say::name_is_reserved(new));
        }
        let scopes = self.scopes();
        let owner = match target.what {
            _ if target.is_local => return Ok(()),
            What::Variable((file, _)) => scopes.owner(file),
            What::Named(_, owner) => owner,
        };
        if scopes.defined(owner, new, is_function).next().is_some() {
            return Err(editors::name_taken(new));
        }
        let is_in_tests = owner.is_some_and(|file| self.sources[file].role == Role::Tests);
        let is_dot_call = |((file, index), _): (At, bool)| self.sources[file].follows_dot(index);
        match is_function {
            false => Ok(()),
            _ if bindings::is_built_in(new)
                || CALLBACKS.contains(&new)
                || is_in_tests && calls::named(new).any(|call| call.only_in_tests()) =>
            {
                Err(say::belongs_to_console(new))
            }
            _ if is_in_tests && new.starts_with(TEST) != target.name.starts_with(TEST) => {
                Err(say::would_change_tests())
            }
            _ if scopes.function_keys().contains(new) && self.bound_to(target).any(is_dot_call) => {
                Err(editors::name_taken(new))
            }
            _ => Ok(()),
        }
    }

    /// Rhai's own parser has the last word on which names are local, and `link` on what may be defined.
    fn ask_rhai(&self, target: &Target, new: &str, scripts: &[Script]) -> Result<(), Problem> {
        let refuse = |problem: Problem| say::would_be_a_mistake(problem.message.clone());
        let parse_all =
            |scripts| <[Script]>::iter(scripts).map(explain::parse).collect::<Result<Vec<_>, _>>();
        let (before, after) = (parse_all(&self.cart.scripts)?, parse_all(scripts).map_err(refuse)?);
        for (old, renamed) in before.iter().zip(&after) {
            let count = |file: &Parsed, name: &str| {
                file.facts.uses.iter().filter(|used| used.name == name).count()
            };
            let [was, is] =
                [old, renamed].map(|it| [&target.name, new].map(|name| count(it, name)));
            // The uses in one file that are not local all mean the same thing.
            if is != was && is != [0, was[0] + was[1]] {
                return Err(say::cannot_follow(&target.name, &old.script.name));
            }
        }
        let broken = |files| broken_rules(files, &Symbols::collect(files, &mut Default::default()));
        let known = broken(&before);
        let is_new = |it: &Problem| !known.iter().any(|old| old.message.is_like(&it.message));
        broken(&after).into_iter().find(is_new).map_or(Ok(()), |problem| Err(refuse(problem)))
    }
}
