//! The scripts that go with a piece that is deleted.

use super::game::{Game, definition, file_of, function_place, is_apart};
use super::script_text;
use crate::blocks::PieceKind;
use crate::cart::Settings;
use crate::script::tools::analysis::{ItemKind, Source};
use std::collections::BTreeMap;
use std::sync::Arc;

/// One of the `scripted` pieces can go only with its file, which must have no other that is dealt.
pub fn can_remove(
    sources: &[Source],
    settings: &Settings,
    scripted: &[Arc<PieceKind>],
    kind: &PieceKind,
) -> bool {
    let Some(home) = file_of(sources, settings, kind) else { return false };
    let is_at_home = |other: &PieceKind| match (&kind.file, &other.file) {
        (None, None) => definition(sources, settings, other).is_some_and(|at| at.file == home.name),
        (own, theirs) => own == theirs,
    };
    !scripted.iter().any(|other| other.name != kind.name && other.copies > 0 && is_at_home(other))
}

/// Each file that changes, with its new text, or with `None` if it goes too.
pub fn scripts_without(
    game: &Game,
    kind: &PieceKind,
    is_scripted: bool,
) -> BTreeMap<String, Option<String>> {
    if let Some(home) = game.file_of(kind, is_scripted) {
        return [(home.name.clone(), None)].into();
    }
    let places =
        kind.hooks().filter_map(|(_, function)| function_place(&game.sources, kind, function));
    let homes = places.filter_map(|place| game.source(&place.file));
    homes.filter_map(|home| Some((home.name.clone(), without_hooks(game, home, kind)?))).collect()
}

/// `None` if all of the file is still needed.
fn without_hooks(game: &Game, home: &Source, kind: &PieceKind) -> Option<Option<String>> {
    let others = || game.settings.pieces.iter().filter(|other| other.name != kind.name);
    let is_anothers = |name: &str| others().flat_map(|it| it.hooks()).any(|(_, it)| it == name);
    let only_defines = home
        .items
        .iter()
        .all(|it| it.kind != ItemKind::Statement && !is_anothers(home.name_of(it)));
    if only_defines && is_apart(&game.sources, home) {
        return Some(None);
    }
    let used: Vec<&str> = game.sources.iter().flat_map(|it| script_text::names(&it.text)).collect();
    let mut text = home.text.clone();
    for item in home.items.iter().rev() {
        let name = home.name_of(item);
        let is_only_defined = used.iter().filter(|used| **used == name).count() == 1;
        if kind.hooks().any(|(_, function)| function == name)
            && is_only_defined
            && !is_anothers(name)
        {
            let start = if item.comment.is_empty() { item.span.start } else { item.comment.start };
            let blank =
                text[item.span.end..].len() - text[item.span.end..].trim_start_matches('\n').len();
            text.replace_range(start..item.span.end + blank, "");
        }
    }
    (text != home.text).then_some(Some(text))
}
