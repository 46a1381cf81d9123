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
mod source;
#[cfg(test)]
mod tests;

pub use entries::{Entry, EntryKind};
pub use lexer::{Token, TokenKind, tokens};
pub use literals::{Named, Number};
pub use source::{Item, ItemKind, Source};
pub(super) use {
    built_ins::{is_built_in, is_built_in_method},
    source::{Local, closer_of},
};

use crate::cart::{CartFiles, Role, Settings, bundled};
use crate::messages::Place;
use std::ops::Range;

/// All the scripts of a cart, with the settings that name its colours, sounds and pieces.
pub struct Analysis<'a> {
    sources: Vec<&'a Source>,
    settings: &'a Settings,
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
    let own = [Role::Helper, Role::Main, Role::Tests].map(|role| files.texts(role));
    libraries.chain(own.into_iter().flatten()).map(Source::new).collect()
}

impl<'a> Analysis<'a> {
    pub fn new(sources: impl IntoIterator<Item = &'a Source>, settings: &'a Settings) -> Self {
        Self { sources: sources.into_iter().collect(), settings }
    }

    pub(super) fn source(&self, file: &str) -> Option<&'a Source> {
        self.sources.iter().rfind(|source| source.name == file).copied()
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
        let is_seen = |source: &&Source| source.role != Role::Tests || from.role == Role::Tests;
        let mut seen: Vec<&Source> = self.sources.iter().rev().copied().filter(is_seen).collect();
        seen.sort_by_key(|source| (source.role != Role::Tests, source.role == Role::Library));
        seen
    }

    fn definitions(&self, from: &Source) -> impl Iterator<Item = (&'a Source, &'a Item)> {
        self.seen_from(from).into_iter().flat_map(|source| {
            source.items.iter().filter(|item| item.name.is_some()).map(move |item| (source, item))
        })
    }
}
