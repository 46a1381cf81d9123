//! Where a name is defined, and where it is used.

use super::documents::Snapshot;
use super::edits;
use super::libraries::Copies;
use super::lines::Lines;
use super::outline::Outline;
use crate::cart::edit::Thing;
use crate::cart::edit::mentions::{self, Meaning};
use crate::cart::{Role, Settings};
use crate::messages::{Problem, files};
use crate::script::tools::analysis::{Entry, EntryKind, ItemKind, Named, Source};
use lsp_types::Location;
use std::ops::Range;

/// A file's name, and some of its bytes.
type Span = (String, Range<usize>);

pub fn definition(
    cart: &Snapshot,
    outline: &Outline,
    at: usize,
    copies: &mut Copies,
) -> Result<Option<Location>, Problem> {
    let Some((file, span)) = defined(cart, outline, at) else { return Ok(None) };
    let Some(library) = outline.source(&file).filter(|_| cart.uri_of(&file).is_none()) else {
        return Ok(located(cart, &[(file, span)]).pop());
    };
    let uri = copies.of(&file, &library.text).map_err(|why| files::unwritable(&file, why))?;
    let range = Lines::new(library.text.as_bytes(), false).range(&span);
    Ok(uri.parse().ok().map(|uri| Location::new(uri, range)))
}

/// In the cart's own files.
pub fn references(
    cart: &Snapshot,
    outline: &Outline,
    at: usize,
    with_definition: bool,
) -> Vec<Location> {
    let mut spans = renamed(cart, at).unwrap_or_else(|| described_alike(cart, outline, at));
    if let Some((home, name)) = defined(cart, outline, at) {
        spans.retain(|(file, span)| {
            *file != home || span.end <= name.start || name.end <= span.start
        });
        spans.extend(with_definition.then_some((home, name)));
    }
    spans.sort_by_key(|(file, span)| (file.clone(), span.start));
    located(cart, &spans)
}

fn defined(cart: &Snapshot, outline: &Outline, at: usize) -> Option<Span> {
    let in_settings = |section: &str, name: &str| {
        let file = cart.files.texts(Role::Settings).next()?;
        Settings::where_named(&file, section, name).map(|span| (file.name, span))
    };
    if Role::of(&cart.file) == Some(Role::Settings) {
        let all = mentions::all(&cart.lines(&cart.file).text).ok()?;
        let mention = all.iter().find(|it| (it.span.start..=it.span.end).contains(&at))?;
        return match mention.meaning {
            Meaning::Function => shared_function(outline, &mention.text),
            Meaning::Thing(Thing::Sprite) => in_settings("sprites", &mention.text),
            _ => None,
        };
    }
    let entry = outline.analysis().describe(&cart.file, at)?;
    let section = match entry.kind {
        _ if let Some(defined) = entry.defined => return Some((defined.file, defined.span)),
        EntryKind::Named(Named::Color) => "palette",
        EntryKind::Named(Named::Sound) => "sounds",
        EntryKind::Named(Named::Tune) => "music",
        EntryKind::Named(Named::Sprite) => "sprites",
        EntryKind::Named(Named::Key) => "controls",
        EntryKind::Named(Named::Piece) => "pieces",
        EntryKind::Named(Named::Tilemap) => "tilemaps",
        _ => return None,
    };
    in_settings(section, &entry.name)
}

/// The game's, or else a library's.
fn shared_function(outline: &Outline, name: &str) -> Option<Span> {
    let is_shared = |source: &&Source| source.is_the_games() || source.role == Role::Library;
    outline.sources.iter().rev().filter(is_shared).find_map(|source| {
        let mut functions = source.items.iter().filter(|item| item.kind == ItemKind::Function);
        let item = functions.find(|item| source.name_of(item) == name)?;
        Some((source.name.clone(), item.name.clone()?))
    })
}

/// What a rename would change or ask about, which includes hooks and cart.yaml.
fn renamed(cart: &Snapshot, at: usize) -> Option<Vec<Span>> {
    let (_, renaming) = edits::renaming(cart, at, "a_name_that_is_free").ok()?;
    let doubtful = renaming.doubts.into_iter().filter_map(|doubt| doubt.edit);
    let edits = renaming.edits.into_iter().chain(doubtful).filter(|edit| !edit.span.is_empty());
    Some(edits.map(|edit| (edit.file, edit.span)).collect())
}

/// For what cannot be renamed, such as one of the console's calls, and while a script is unfinished.
fn described_alike(cart: &Snapshot, outline: &Outline, at: usize) -> Vec<Span> {
    let analysis = outline.analysis();
    let Some(wanted) = analysis.describe(&cart.file, at) else { return Vec::new() };
    // A key has no one definition: any map may have it.
    let is_it = |entry: Entry| {
        entry.kind == wanted.kind
            && (entry.kind == EntryKind::Property || entry.defined == wanted.defined)
    };
    let mut found = Vec::new();
    for source in &outline.sources {
        let spans = source.tokens.iter().map(|token| token.span.clone());
        let named = spans.filter(|span| source.text[span.clone()].trim_matches('"') == wanted.name);
        let same =
            named.filter(|span| analysis.describe(&source.name, span.start).is_some_and(is_it));
        found.extend(same.map(|span| (source.name.clone(), span)));
    }
    found
}

/// Those of one file must be next to each other.
fn located(cart: &Snapshot, spans: &[Span]) -> Vec<Location> {
    let of_file = |spans: &[Span]| {
        let uri: lsp_types::Uri = cart.uri_of(&spans[0].0)?.parse().ok()?;
        let lines = cart.lines(&spans[0].0);
        Some(Vec::from_iter(
            spans.iter().map(|(_, span)| Location::new(uri.clone(), lines.range(span))),
        ))
    };
    spans.chunk_by(|a, b| a.0 == b.0).filter_map(of_file).flatten().collect()
}
