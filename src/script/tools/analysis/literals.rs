//! Numbers, and the texts that name a colour, a sound or a piece.

use super::{Analysis, ItemKind, Location, Source, TokenKind};
use crate::cart::Role;
use crate::cart::edit::Thing;
use crate::gfx::Color;
use crate::script::calls::{self, Call, Kind};
use std::ops::Range;

/// How far an expression is followed into its branches.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// With its minus sign.
    pub span: Range<usize>,
    pub value: f64,
    /// Digits after the point. A whole number has none.
    pub decimals: usize,
}

/// What a text can be the name of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Named {
    Color,
    Sound,
    Tune,
    Sprite,
    Key,
    Piece,
    Tilemap,
}

impl From<Thing> for Named {
    fn from(thing: Thing) -> Self {
        match thing {
            Thing::Piece => Self::Piece,
            Thing::Color => Self::Color,
            Thing::Sprite => Self::Sprite,
            Thing::Tilemap => Self::Tilemap,
            Thing::Sound => Self::Sound,
            Thing::Music => Self::Tune,
        }
    }
}

impl Named {
    pub(in crate::script) fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Color => Some(Self::Color),
            Kind::Sound => Some(Self::Sound),
            Kind::Tune => Some(Self::Tune),
            Kind::Sprite => Some(Self::Sprite),
            Kind::Key => Some(Self::Key),
            Kind::PieceName => Some(Self::Piece),
            Kind::TilemapName => Some(Self::Tilemap),
            _ => None,
        }
    }
}

impl Source {
    /// A number in plain digits at `at`.
    pub fn number_at(&self, at: usize) -> Option<Number> {
        let is_sign = |index: usize| {
            self.word(index) == "-"
                && self.span(index).end == self.span(index + 1).start
                && !self.ends_value(index.wrapping_sub(1))
        };
        let index = (self.touching(at).map(|index| index + usize::from(is_sign(index))))
            .find(|index| self.kind(*index) == Some(TokenKind::Number))?;
        let span = self.bytes(index - usize::from(is_sign(index.wrapping_sub(1)))..index + 1);
        let digits = self.text[span.clone()].replace('_', "");
        let value = digits.parse().ok().filter(|_| !digits.contains(char::is_alphabetic))?;
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len().max(1));
        Some(Number { span, value, decimals })
    }

    /// The arguments of the call that this token names.
    pub(in crate::script) fn arguments(&self, name: usize) -> Vec<Range<usize>> {
        self.split(self.inside(name + 1), ",")
    }

    pub(in crate::script) fn is_call(&self, index: usize) -> bool {
        self.is_name(index) && self.word(index + 1) == "(" && self.word_before(index) != "fn"
    }

    /// The expressions that could give this one its value: itself, or each of its branches.
    pub(in crate::script) fn outcomes(&self, expression: Range<usize>) -> Vec<Range<usize>> {
        let (mut found, mut waiting) = (Vec::new(), vec![(expression, 0)]);
        while let Some((expression, depth)) = waiting.pop() {
            match self.branches(expression.clone()).filter(|_| depth < MAX_DEPTH) {
                Some(branches) => {
                    waiting.extend(branches.into_iter().rev().map(|b| (b, depth + 1)))
                }
                None if expression.is_empty() => {}
                None => found.push(expression),
            }
        }
        found
    }

    fn branches(&self, expression: Range<usize>) -> Option<Vec<Range<usize>>> {
        let Range { start, end } = expression;
        let blocks = || self.outermost(start..end).filter(|index| self.word(*index) == "{");
        let ends_in_block = || blocks().last().is_some_and(|open| self.after(open) >= end);
        let after_arrow = |case: Range<usize>| self.split(case, "=>").into_iter().nth(1);
        match self.word(start) {
            _ if expression.is_empty() => None,
            "(" if self.after(start) == end && expression.len() > 2 => {
                Some(vec![self.inside(start)])
            }
            "if" | "{" if ends_in_block() => Some(
                blocks().filter_map(|open| self.statements(self.inside(open)).last()).collect(),
            ),
            "switch" if ends_in_block() => {
                let cases = self.split(self.inside(blocks().last()?), ",");
                Some(cases.into_iter().filter_map(after_arrow).collect())
            }
            _ => Some(self.split(expression, "??")).filter(|parts| parts.len() > 1),
        }
    }

    /// The name of the innermost call that has token number `index` in its brackets, and the number
    /// of that argument.
    pub(super) fn argument_holding(&self, index: usize) -> Option<(usize, usize)> {
        let previous = index.checked_sub(1)?;
        let is_opening = self.kind(previous) == Some(TokenKind::Open);
        let innermost = if is_opening { Some(previous) } else { self.parent(previous) };
        let open = std::iter::successors(innermost, |open| self.parent(*open))
            .find(|open| open.checked_sub(1).is_some_and(|name| self.is_call(name)))?;
        let arguments = self.arguments(open - 1);
        let is_past = |argument: &&Range<usize>| argument.end < index;
        Some((open - 1, arguments.iter().filter(is_past).count()))
    }
}

impl<'a> Analysis<'a> {
    /// What is between the quotes of a colour at `at`.
    pub fn color_at(&self, file: &str, at: usize) -> Option<(Range<usize>, Color)> {
        let source = self.source(file)?;
        source.touching(at).find_map(|index| self.color_of(source, index))
    }

    pub fn colors_in(&self, file: &str, bytes: Range<usize>) -> Vec<(Range<usize>, Color)> {
        let Some(source) = self.source(file) else { return Vec::new() };
        let indices = source.index_from(bytes.start)..source.index_from(bytes.end);
        indices.filter_map(|index| self.color_of(source, index)).collect()
    }

    /// Each text that says `name` and reaches a call that wants that kind of name, whether at once or
    /// through branches, variables, tables and the cart's own functions.
    pub fn uses(&self, kind: Named, name: &str) -> Vec<Location> {
        let mut waiting = Vec::new();
        for &source in &self.sources {
            for index in (0..source.count()).filter(|index| source.is_call(*index)) {
                let Some(call) = self.console_call(source, index) else { continue };
                for (param, argument) in call.params.iter().zip(source.arguments(index)) {
                    let is_colored =
                        kind == Named::Color && matches!(param.kind, Kind::Options | Kind::Map);
                    let is_dealt = kind == Named::Piece && call.name() == "new_bag";
                    if Named::of(param.kind) == Some(kind) || is_colored || is_dealt {
                        waiting.push((source, argument));
                    }
                }
            }
        }
        let says_it = |(source, value): (&Source, Range<usize>)| {
            let text = source.quoted(value.start).filter(|_| value.len() == 1)?;
            (source.text[text.clone()] == *name).then(|| source.location(text))
        };
        let mut found: Vec<_> = self.origins_of(waiting).into_iter().filter_map(says_it).collect();
        let own = [(Named::Sprite, Kind::NewSprite), (Named::Sound, Kind::NewSound)];
        for (_, maker) in own.into_iter().filter(|(named, _)| *named == kind) {
            let defining =
                self.texts_given_as(maker).filter(|(home, text)| home.text[text.clone()] == *name);
            defining.for_each(|(home, _)| {
                found.retain(|it| !home.is_piece_file() || it.file != home.name)
            });
        }
        found.sort_by(|a, b| (&a.file, a.span.start).cmp(&(&b.file, b.span.start)));
        found
    }

    pub fn piece_definition(&self, name: &str) -> Option<Location> {
        let is_it = |(source, text): &(&Source, Range<usize>)| source.text[text.clone()] == *name;
        let (source, text) = self.texts_given_as(Kind::NewPieceName).filter(is_it).last()?;
        Some(source.location(text))
    }

    /// The names that scripts define for this kind of thing, and that code in `from` can use.
    pub(in crate::script) fn names_made(
        &self,
        kind: Kind,
        from: &Source,
    ) -> impl Iterator<Item = &'a str> {
        let made = kind.made_by().into_iter().flat_map(|maker| self.texts_given_as(maker));
        let is_shared = !matches!(kind, Kind::Sprite | Kind::Sound);
        let seen = made
            .filter(move |(home, _)| is_shared || !home.is_piece_file() || home.name == from.name);
        seen.map(|(home, text)| &home.text[text])
    }

    /// The texts that are written out where a call wants `kind`.
    pub(super) fn texts_given_as(
        &self,
        kind: Kind,
    ) -> impl Iterator<Item = (&'a Source, Range<usize>)> {
        let wanting =
            calls::all().filter(|call| call.params.iter().any(|param| param.kind == kind));
        let names: Vec<&str> = wanting.map(Call::name).collect();
        let texts = self.sources.iter().flat_map(|&source| {
            (2..source.count())
                .filter_map(move |index| Some((source, index, source.quoted(index)?)))
        });
        texts.filter_map(move |(source, index, text)| {
            let named = names.contains(&source.word_before(source.parent(index)?));
            (named && self.wanted(source, index) == Some(kind)).then_some((source, text))
        })
    }

    /// The console's call that this token names, unless the cart has a function in its place.
    pub(in crate::script) fn console_call(
        &self,
        source: &'a Source,
        name: usize,
    ) -> Option<&'static Call> {
        let (dot, count) = (source.follows_dot(name), source.arguments(name).len());
        let call = calls::named(source.word(name))
            .filter(|call| call.receiver().is_some() == dot)
            .filter(|call| source.role == Role::Tests || !call.only_in_tests())
            .min_by_key(|call| !call.takes(count))?;
        let yields = !dot && !call.only_in_tests();
        (!yields || self.function_called(source, name).is_none()).then_some(call)
    }

    /// The name of the cart's own function that has the name and argument count of this call.
    pub(in crate::script) fn function_called(
        &self,
        source: &'a Source,
        name: usize,
    ) -> Option<(&'a Source, usize)> {
        let count = source.arguments(name).len();
        self.defined(source, source.word(name), true)
            .find(|(home, function)| home.parameters(*function).len() == count)
    }

    /// The name tokens of the top-level functions, or else variables, that are called `name`.
    pub(in crate::script) fn defined(
        &self,
        from: &'a Source,
        name: &str,
        functions: bool,
    ) -> impl Iterator<Item = (&'a Source, usize)> {
        self.seen_from(from).into_iter().flat_map(move |home| {
            let fitting = home
                .items_named(name)
                .filter(move |item| (item.kind == ItemKind::Function) == functions);
            fitting.filter_map(move |item| Some((home, home.index_from(item.name.as_ref()?.start))))
        })
    }

    /// The name token of the `let`, `const` or parameter that this token refers to.
    pub(in crate::script) fn variable(
        &self,
        source: &'a Source,
        index: usize,
    ) -> Option<(&'a Source, usize)> {
        let local = source.local_named_by(index).map(|local| (source, local.name));
        local.or_else(|| self.defined(source, source.word(index), false).next())
    }

    /// What a console call wants, where this text is its argument or a branch of it.
    pub(super) fn wanted(&self, source: &'a Source, text: usize) -> Option<Kind> {
        let (name, number) = source.argument_holding(text)?;
        let param = self.console_call(source, name)?.params.get(number)?;
        let outcomes = source.outcomes(source.arguments(name).get(number)?.clone());
        outcomes.iter().any(|outcome| outcome.start == text).then_some(param.kind)
    }

    fn color_of(&self, source: &'a Source, index: usize) -> Option<(Range<usize>, Color)> {
        let text = source.quoted(index)?;
        let color = self.settings.palette.get(&source.text[text.clone()])?;
        self.wanted(source, index).is_none_or(|kind| kind == Kind::Color).then_some((text, color))
    }
}
