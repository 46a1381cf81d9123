//! The names that can be written at a place, each with its usage and help.

use super::built_ins::{BUILT_INS, BuiltIn, KEYWORDS};
use super::{Analysis, Item, ItemKind, Location, Named, Source, TokenKind};
use crate::cart::Role;
use crate::messages::{Text, script as say, shorten};
use crate::script::calls::{self, Call, Kind};
use std::collections::HashSet;
use std::ops::Range;

const MOST_COMPLETIONS: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub name: String,
    pub kind: EntryKind,
    /// Such as `rect(x, y, w, h, color)` or `const SPEED = 3`.
    pub usage: String,
    /// For one of the cart's own names, its comment.
    pub help: Text,
    pub defined: Option<Location>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EntryKind {
    Local,
    Variable,
    Constant,
    Function,
    ConsoleCall,
    BuiltIn,
    Property,
    Keyword,
    Named(Named),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Completions {
    /// The word that is being typed.
    pub replace: Range<usize>,
    pub entries: Vec<Entry>,
}

/// Something that a name can stand for. Only those that are shown are made into an `Entry`.
#[derive(Clone, Copy)]
enum Meaning<'a> {
    Local(&'a Source, usize),
    TopLevel(&'a Source, &'a Item),
    Key(&'a Source, usize),
    Console(&'static Call),
    BuiltIn(&'static BuiltIn),
    Constant(&'static str, f64),
}

impl Entry {
    pub fn is_call(&self) -> bool {
        matches!(self.kind, EntryKind::Function | EntryKind::ConsoleCall | EntryKind::BuiltIn)
    }
}

impl<'a> Analysis<'a> {
    /// The names that start with what is typed before `at`, the likeliest first: that very
    /// word, then those of the nearest scope, or those that work on what stands before the dot.
    pub fn completions(&self, file: &str, at: usize) -> Completions {
        let nothing = Completions { replace: at..at, entries: Vec::new() };
        let Some(source) = self.source(file) else { return nothing };
        let typing = at.checked_sub(1).and_then(|last| source.token_at(last));
        let (kind, span) = match typing.filter(|token| at <= token.span.end) {
            Some(token) => (token.kind, token.span.clone()),
            None => (TokenKind::Sign, at..at),
        };
        let replace = match kind {
            TokenKind::Text => {
                return self
                    .names_in_quotes(source, source.index_from(span.start), at)
                    .unwrap_or(nothing);
            }
            TokenKind::Comment | TokenKind::Number => return nothing,
            TokenKind::Name | TokenKind::Call | TokenKind::Keyword => span,
            _ => at..at,
        };
        let index = source.index_from(replace.start);
        let is_new_name = matches!(source.word_before(index), "let" | "const" | "fn" | "for")
            || source.locals().iter().any(|local| local.name == index && !replace.is_empty());
        if is_new_name {
            return nothing;
        }
        let (typed, mut offered) = (&source.text[replace.start..at], HashSet::new());
        let is_being_typed = |meaning: &Meaning| matches!(meaning, Meaning::Key(home, key) if home.name == file && *key == index);
        let mut meanings = self.meanings(source, index);
        meanings.retain(|meaning| !is_being_typed(meaning) && starts_with(meaning.name(), typed));
        meanings.sort_by_key(|meaning| meaning.name() != typed);
        let entries = (meanings.into_iter())
            .filter(|meaning| offered.insert(meaning.name()))
            .take(MOST_COMPLETIONS);
        Completions { entries: entries.map(Meaning::entry).collect(), replace }
    }

    /// The name at `at`.
    pub fn describe(&self, file: &str, at: usize) -> Option<Entry> {
        let source = self.source(file)?;
        source.touching(at).find_map(|index| self.describe_token(source, index))
    }

    /// The innermost call whose brackets hold `at`, and the number of the argument there.
    pub fn call_around(&self, file: &str, at: usize) -> Option<(Entry, usize)> {
        let source = self.source(file)?;
        let (name, number) = source.argument_holding(source.index_from(at))?;
        Some((self.describe_token(source, name)?, number))
    }

    fn describe_token(&self, source: &'a Source, index: usize) -> Option<Entry> {
        if let Some(text) = source.quoted(index) {
            let (named, name) = (Named::of(self.wanted(source, index)?)?, &source.text[text]);
            let defined = self.piece_definition(name).filter(|_| named == Named::Piece);
            return Some(Entry { defined, ..named_entry(named, name.into()) });
        }
        if !source.is_name(index) && source.kind(index) != Some(TokenKind::Keyword) {
            return None;
        }
        if source.is_key(index) {
            return Some(Meaning::Key(source, index).entry());
        }
        let is_called = source.word(index + 1) == "(";
        let count = if is_called { source.arguments(index).len() } else { 0 };
        let declared = source.local_named_by(index).filter(|local| local.name == index);
        let declared = declared.map(|local| Meaning::Local(source, local.name));
        let meanings = declared.into_iter().chain(self.meanings(source, index));
        let misfit = |meaning: &Meaning| match meaning.takes(count) {
            Some(fits) if is_called => usize::from(!fits),
            Some(_) => 1,
            None => 2 * usize::from(is_called),
        };
        let named = meanings.filter(|meaning| meaning.name() == source.word(index));
        named.min_by_key(misfit).map(Meaning::entry)
    }

    /// All that a name could stand for if it were token number `index`, the likeliest first.
    fn meanings(&self, source: &'a Source, index: usize) -> Vec<Meaning<'a>> {
        let dot = source.follows_dot(index);
        let calls = calls::all().filter(|call| call.receiver().is_some() == dot);
        let calls = calls.filter(|call| source.role == Role::Tests || !call.only_in_tests());
        let built_ins = BUILT_INS.iter().filter(|known| known.is_method() == dot);
        let mut meanings = Vec::new();
        if !dot {
            meanings
                .extend(source.locals_at(index).map(|local| Meaning::Local(source, local.name)));
            meanings
                .extend(self.definitions(source).map(|(home, item)| Meaning::TopLevel(home, item)));
            meanings.extend(calls.map(Meaning::Console));
            meanings.extend(calls::CONSTANTS.map(|(name, value)| Meaning::Constant(name, value)));
            meanings.extend(built_ins.chain(KEYWORDS).map(Meaning::BuiltIn));
            // Rhai lets each of these be written both ways.
            meanings.extend(BUILT_INS.iter().map(Meaning::BuiltIn));
            return meanings;
        }
        let literal = self.literal_before_dot(source, index);
        if let Some((home, first)) = literal.filter(|(home, first)| home.word(*first) == "#{") {
            let keys = home.outermost(home.inside(first)).filter(|key| home.is_key(*key));
            meanings
                .extend(keys.filter(|key| home.is_name(*key)).map(|key| Meaning::Key(home, key)));
        }
        let uses_this = |(home, item): &(&Source, &Item)| {
            let mut tokens = home.index_from(item.span.start)..home.index_from(item.span.end);
            item.kind == ItemKind::Function && tokens.any(|index| home.word(index) == "this")
        };
        let methods = self.definitions(source).filter(uses_this);
        meanings.extend(methods.map(|(home, item)| Meaning::TopLevel(home, item)));
        meanings.extend(calls.filter(|_| literal.is_none()).map(Meaning::Console));
        meanings.extend(built_ins.map(Meaning::BuiltIn));
        for &home in
            [&source].into_iter().chain(self.sources.iter().filter(|home| home.name != source.name))
        {
            meanings.extend(home.keys().map(|key| Meaning::Key(home, key)));
        }
        meanings.extend(BUILT_INS.iter().map(Meaning::BuiltIn));
        match self.kind_ending_at(source, index.wrapping_sub(2)) {
            Some(Kind::Map) if literal.is_some() => {}
            Some(kind) => meanings.sort_by_key(|meaning| meaning.misfit(kind)),
            None => {}
        }
        meanings
    }

    /// The first token of the array or map that the variable before the dot starts out as.
    fn literal_before_dot(&self, source: &'a Source, index: usize) -> Option<(&'a Source, usize)> {
        let receiver =
            index.checked_sub(2).filter(|at| source.is_name(*at) && !source.follows_dot(*at))?;
        let (home, name) = self.variable(source, receiver)?;
        let value = home.value_after(name)?;
        let is_whole = home.after(value.start) == value.end;
        (is_whole && matches!(home.word(value.start), "[" | "#{")).then_some((home, value.start))
    }

    fn names_in_quotes(&self, source: &'a Source, index: usize, at: usize) -> Option<Completions> {
        let mut replace = source.quoted(index).filter(|text| at <= text.end)?;
        // With no closing quote yet, the rest of the line is not part of the name.
        if replace.end == source.span(index).end {
            replace.end = at;
        }
        let kind = self.wanted(source, index)?;
        let named = Named::of(kind)?;
        let mut names = kind.names(self.settings);
        let scripted = self.names_made(kind, source);
        names.extend(scripted.map(String::from));
        let (typed, mut offered) = (&source.text[replace.start..at], HashSet::new());
        names.retain(|name| starts_with(name, typed) && offered.insert(name.clone()));
        names.sort_by_key(|name| name != typed);
        let entries = names.into_iter().take(MOST_COMPLETIONS).map(|name| named_entry(named, name));
        Some(Completions { entries: entries.collect(), replace })
    }
}

impl<'a> Meaning<'a> {
    fn name(&self) -> &'a str {
        match *self {
            Self::Local(source, index) | Self::Key(source, index) => source.word(index),
            Self::TopLevel(source, item) => source.name_of(item),
            Self::Console(call) => call.name(),
            Self::BuiltIn(built_in) => built_in.name(),
            Self::Constant(name, _) => name,
        }
    }

    /// 0 if it works on a value of this kind, 1 if it may, and 2 if not.
    fn misfit(&self, kind: Kind) -> u8 {
        let fits = match *self {
            Self::Console(call) => call.receiver() == Some(kind),
            Self::Key(..) => kind == Kind::Map,
            Self::BuiltIn(known) => match (known.0.split_once('.').unwrap_or_default().0, kind) {
                ("value", _) => return 1,
                ("list", Kind::Text | Kind::Map) if matches!(known.name(), "len" | "contains") => {
                    true
                }
                ("list", Kind::List) | ("map", Kind::Map) => true,
                (receiver, _) => {
                    [("words", Kind::Text), ("x", Kind::Number)].contains(&(receiver, kind))
                }
            },
            _ => return u8::from(kind != Kind::Map),
        };
        if fits { 0 } else { 2 }
    }

    /// `None` for what cannot be called.
    fn takes(&self, count: usize) -> Option<bool> {
        match *self {
            Self::TopLevel(source, Item { kind: ItemKind::Function, name: Some(name), .. }) => {
                Some(source.parameters(source.index_from(name.start)).len() == count)
            }
            Self::Console(call) if !call.is_property() => Some(call.takes(count)),
            Self::BuiltIn(built_in) if built_in.is_call() => Some(true),
            _ => None,
        }
    }

    fn entry(self) -> Entry {
        let name = self.name().to_owned();
        let (kind, usage, help) = match self {
            Self::Local(source, index) => return own_entry(EntryKind::Local, source, index, 0..0),
            Self::Key(source, index) => return own_entry(EntryKind::Property, source, index, 0..0),
            Self::TopLevel(source, item) => {
                let kind = match item.kind {
                    ItemKind::Function => EntryKind::Function,
                    ItemKind::Constant => EntryKind::Constant,
                    _ => EntryKind::Variable,
                };
                let index = source.index_from(item.name.clone().unwrap_or_default().start);
                return own_entry(kind, source, index, item.comment.clone());
            }
            Self::Console(call) if call.is_property() => {
                (EntryKind::Property, call.usage.into(), call.help())
            }
            Self::Console(call) => (EntryKind::ConsoleCall, call.usage.into(), call.help()),
            Self::BuiltIn(known) if known.is_call() => {
                (EntryKind::BuiltIn, known.0.into(), (known.1)())
            }
            Self::BuiltIn(known) => (EntryKind::Keyword, known.0.into(), (known.1)()),
            Self::Constant(name, value) => {
                (EntryKind::Constant, format!("const {name} = {value}"), Text::default())
            }
        };
        Entry { name, kind, usage, help, defined: None }
    }
}

/// For the name that token number `index` defines. With no `comment`, one at the line's end will do.
fn own_entry(kind: EntryKind, source: &Source, index: usize, comment: Range<usize>) -> Entry {
    let (name, span) = (source.word(index), source.span(index));
    let line = source.line_span(source.line_at(span.start));
    let remark = source.token_at(line.end).filter(|token| token.kind == TokenKind::Comment);
    let remark = remark.map(|token| token.span.clone()).filter(|remark| remark.start > span.start);
    let usage = if kind == EntryKind::Function {
        source.usage(index)
    } else if matches!(source.word_before(index), "let" | "const") {
        let statement = source.bytes(source.statement(index - 1));
        let end = statement.end.min(remark.as_ref().map_or(line.end, |remark| remark.start));
        shorten(source.text[statement.start..end].trim_end_matches([';', ' ']), 60)
    } else {
        name.into()
    };
    let comment = if comment.is_empty() { remark.unwrap_or_default() } else { comment };
    let lines = source.text[comment].lines().map(|line| line.trim_matches(['/', '*', ' ', '\t']));
    let help = Text::plain(shorten(lines.collect::<Vec<_>>().join(" ").trim(), 600));
    Entry { name: name.into(), kind, usage, help, defined: Some(source.location(span)) }
}

fn named_entry(named: Named, name: String) -> Entry {
    let help = match named {
        Named::Color => say::names_color(),
        Named::Sound => say::names_sound(),
        Named::Tune => say::names_tune(),
        Named::Sprite => say::names_sprite(),
        Named::Key => say::names_key(),
        Named::Piece => say::names_piece(),
        Named::Tilemap => say::names_tilemap(),
    };
    Entry { usage: format!("\"{name}\""), name, kind: EntryKind::Named(named), help, defined: None }
}

fn starts_with(name: &str, typed: &str) -> bool {
    name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed))
}
