//! The token that a problem is about.

use crate::cart::Script;
use crate::messages::{Fix, Place, Problem};
use crate::script::tools::analysis::{Analysis, ItemKind, Source, TokenKind};
use std::ops::Range;

/// Some searches grow faster than the text. A bigger cart gets plainer messages and fewer warnings.
const MAX_BYTES: usize = 1 << 18;

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub analysis: &'a Analysis<'a>,
    pub source: &'a Source,
    pub index: usize,
}

/// Those scripts that are small enough to be read closely.
pub fn lexed<'a>(scripts: impl IntoIterator<Item = &'a Script>) -> Vec<Source> {
    let mut room = MAX_BYTES;
    let fits =
        |script: &&Script| room.checked_sub(script.text.len()).map(|left| room = left).is_some();
    scripts.into_iter().filter(fits).cloned().map(Source::new).collect()
}

impl<'a> Spot<'a> {
    /// `place` has Rhai's line and column.
    pub fn at(analysis: &'a Analysis<'a>, place: &Place) -> Option<Self> {
        let source = analysis.source(&place.file)?;
        let index = source.index_at(source.reported(place.line, place.column));
        (index < source.count()).then_some(Self { analysis, source, index })
    }

    /// Rhai's place, made exact.
    pub fn exact(analysis: &'a Analysis<'a>, place: Place) -> Place {
        Self::at(analysis, &place).map(Self::place).unwrap_or(place)
    }

    pub fn place(self) -> Place {
        self.source.place_of(self.index..self.index + 1)
    }

    pub fn word(self) -> &'a str {
        self.source.word(self.index)
    }

    pub fn next_word(self) -> &'a str {
        self.source.word(self.index + 1)
    }

    /// Those of the cart that can be used here, the innermost first.
    pub fn variables(self) -> Vec<&'a str> {
        let Self { analysis, source, index } = self;
        let locals = source.locals_at(index).map(|local| source.word(local.name));
        let top_level =
            analysis.definitions(source).filter(|(_, it)| it.kind != ItemKind::Function);
        let top_level = top_level.map(|(home, item)| home.name_of(item));
        locals.chain(top_level.filter(|name| !name.starts_with("__"))).collect()
    }

    /// Where this function, or this statement of the top level, uses `name` and has no such local.
    pub fn unbound_uses(self, name: &str) -> Vec<usize> {
        let source = self.source;
        let bytes = source.item_around(self.index).map_or(0..0, |item| item.span.clone());
        let is_use = |at: &usize| {
            source.word(*at) == name
                && source.kind(*at) == Some(TokenKind::Name)
                && !(source.follows_dot(*at) || source.is_key(*at))
                && source.local_named_by(*at).is_none()
        };
        (source.index_from(bytes.start)..source.index_from(bytes.end)).filter(is_use).collect()
    }

    /// Points at `tokens`, and offers to write `text` in their place.
    pub fn replacing(self, mut problem: Problem, tokens: Range<usize>, text: &str) -> Problem {
        let (file, bytes) = (self.source.name.clone(), self.source.bytes(tokens.clone()));
        problem.fix = Some(Fix { file, bytes, text: text.into() });
        problem.at(self.source.place_of(tokens))
    }

    pub fn writing(self, problem: Problem, text: &str) -> Problem {
        self.replacing(problem, self.index..self.index + 1, text)
    }
}
