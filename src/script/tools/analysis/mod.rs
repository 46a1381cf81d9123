//! Answers "what is at this place in the text?", however unfinished the text is.
//!
//! Rhai's parser stops at the first mistake and knows where a token starts but not where it ends,
//! so this reads tokens and brackets by itself. It never decides what a script means.

mod built_ins;
mod entries;
mod flow;
mod lexer;
mod lines;
mod literals;
mod outline;
mod receivers;
mod source;
#[cfg(test)]
mod tests;

pub use entries::{Entry, EntryKind};
pub use lexer::{Token, TokenKind, tokens};
pub use literals::{Named, Number};
pub use source::{Item, ItemKind, Source};
pub(super) use {
    built_ins::{is_built_in, is_built_in_method, method_usage},
    receivers::given_by,
    source::{Local, closer_of},
};

use crate::cart::hooks::Hook;
use crate::cart::{CartFiles, Role, Settings, bundled};
use crate::messages::Place;
use std::ops::Range;

/// All the scripts of a cart, with the settings that name its colours, sounds and pieces.
pub struct Analysis<'a> {
    pub(super) sources: Vec<&'a Source>,
    pub(super) settings: &'a Settings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Location {
    pub file: String,
    pub span: Range<usize>,
    pub place: Place,
}

/// In the order that their top levels run.
pub fn sources(files: &CartFiles, settings: &Settings) -> Vec<Source> {
    let libraries = settings.libraries.iter().filter_map(|name| bundled::library(name));
    libraries.chain(files.game_scripts()).chain(files.texts(Role::Tests)).map(Source::new).collect()
}

impl<'a> Analysis<'a> {
    pub fn new(sources: impl IntoIterator<Item = &'a Source>, settings: &'a Settings) -> Self {
        Self { sources: sources.into_iter().collect(), settings }
    }

    pub(super) fn source(&self, file: &str) -> Option<&'a Source> {
        self.sources.iter().rfind(|source| source.name == file).copied()
    }

    /// Whether the game, apart from its libraries and pieces, has a call that runs this hook.
    pub fn calls_hook(&self, key: &str) -> bool {
        let passes_it = |(source, at): (&Source, usize)| {
            source.is_the_games() && matches!(source.word_before(at), "(" | ",")
        };
        self.places_of(&format!("\"{key}\"")).any(passes_it)
            || Hook::named(key).and_then(Hook::caller).is_some_and(|it| self.game_calls(it, None))
    }

    /// Whether the game, apart from its libraries and pieces, has such a call.
    pub fn game_calls(&self, function: &str, count: Option<usize>) -> bool {
        self.places_of(function).any(|(source, at)| {
            source.is_the_games()
                && source.is_call(at)
                && count.is_none_or(|count| source.arguments(at).len() == count)
        })
    }

    /// Each token that is this name, in any file.
    pub(super) fn places_of(&self, name: &str) -> impl Iterator<Item = (&'a Source, usize)> {
        self.sources.iter().flat_map(move |&source| {
            (0..source.count())
                .filter(move |at| source.word(*at) == name)
                .map(move |at| (source, at))
        })
    }

    pub(super) fn mentions(&self, name: &str) -> usize {
        self.places_of(name).count()
    }

    /// The files whose definitions code in `from` can use. One that hides another comes first.
    fn seen_from(&self, from: &Source) -> Vec<&'a Source> {
        let is_private = |source: &Source| source.role == Role::Tests || source.is_piece_file();
        let is_seen = |source: &&Source| !is_private(source) || source.name == from.name;
        let mut seen: Vec<&Source> = self.sources.iter().rev().copied().filter(is_seen).collect();
        seen.sort_by_key(|source| (!is_private(source), source.role == Role::Library));
        seen
    }

    pub(super) fn definitions(
        &self,
        from: &Source,
    ) -> impl Iterator<Item = (&'a Source, &'a Item)> {
        self.seen_from(from).into_iter().flat_map(|source| {
            source.items.iter().filter(|item| item.name.is_some()).map(move |item| (source, item))
        })
    }
}
