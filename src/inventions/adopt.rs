//! Puts a piece into a cart, so that nothing there changes by it.

use super::extract::{PieceFile, extract};
use super::game::{Game, change_settings, free_file, started};
use super::renaming::renamed;
use super::script_text::literals;
use crate::blocks::{PieceKind, PieceSet};
use crate::cart::edit::{Thing, pieces};
use crate::cart::{CartFiles, PIECE_ENDING};
use crate::gfx::Palette;
use crate::lab::Subject;
use crate::messages::{Problem, Text, editors, pieces as say, words};
use crate::script::Gauges;
use std::collections::BTreeSet;
use std::sync::Arc;

pub struct Adopted {
    pub files: CartFiles,
    /// By the name that it has in this cart.
    pub piece: String,
    pub notice: Text,
}

/// A piece file that has been tried in a game, and the pieces that it defines there.
pub(super) struct Fitted {
    pub file: PieceFile,
    /// At least one of them is dealt.
    pub pieces: Vec<Arc<PieceKind>>,
}

/// `subject` is `from`, started. A plain piece goes into cart.yaml, where it can be drawn on.
pub fn with_piece(
    to: CartFiles,
    (from, subject): (&CartFiles, &Subject),
    name: &str,
    gauges: Gauges,
) -> Result<Adopted, Problem> {
    let (kind, from, to) = (subject.pieces.find(name)?, Game::read(from.clone())?, Game::read(to)?);
    if kind.file.is_some() || kind.tile.is_some() || kind.hooks().next().is_some() {
        let file = extract(&from, subject, kind, Some(&to))?;
        return with_piece_file(to.files, file, false, gauges);
    } else if Subject::of(to.files.clone(), gauges, 0)?.pieces.get(name).is_some() {
        return Err(editors::piece_is_here(name));
    }
    let in_digits = |color: &str| match Palette::default().get(color) {
        Some(_) => color.to_owned(),
        None => subject.palette.get(color).map(|it| it.to_string()).unwrap_or_default(),
    };
    let colors =
        kind.colors.iter().map(|(letter, color)| (*letter, in_digits(color).into())).collect();
    let plain = PieceKind { color: in_digits(&kind.color), colors, ..PieceKind::clone(kind) };
    let mut files = to.files;
    change_settings(&mut files, &[Thing::Piece.described(name, pieces::description(&plain))])?;
    Ok(Adopted { files, piece: name.into(), notice: editors::piece_brought(name) })
}

/// A file that the cart has already is refused, unless `is_a_copy`.
pub fn with_piece_file(
    to: CartFiles,
    file: PieceFile,
    is_a_copy: bool,
    gauges: Gauges,
) -> Result<Adopted, Problem> {
    let mut game = Game::read(to)?;
    if !is_a_copy && game.sources.iter().any(|it| it.is_piece_file() && it.text == file.text) {
        return Err(editors::piece_is_here(file.stem));
    } else if literals(&file.text).iter().any(|it| it.given_to.starts_with("on_")) {
        game = game.calling_hooks()?;
    }
    let before = Subject::of(game.files.clone(), gauges, 0)?.pieces;
    let taken = before.iter().map(|kind| kind.name.to_string()).collect();
    let fitted = fit(&game, &before, &taken, file, gauges);
    let fitted = fitted.map_err(|problem| editors::would_not_start(mistake(&problem)))?;
    let (piece, unheard) = (
        fitted.dealt().next().map(|it| it.name.to_string()).unwrap_or_default(),
        fitted.unheard(&game),
    );
    let notice = match unheard[..] {
        [] => editors::piece_brought(&piece),
        _ => editors::piece_brought_in_part(&piece, words::joined(&unheard)),
    };
    let mut files = game.files.clone();
    add(&mut files, &fitted.file);
    Ok(Adopted { files: files.within_limits()?, piece, notice })
}

/// Tries the file in the game, whose own pieces are `before`, and renames those of its pieces whose names are `taken`.
pub(super) fn fit(
    game: &Game,
    before: &PieceSet,
    taken: &BTreeSet<String>,
    file: PieceFile,
    gauges: Gauges,
) -> Result<Fitted, Problem> {
    let first = try_in(game, before, file, gauges)?;
    let names: Vec<&str> = first.pieces.iter().map(|kind| &*kind.name).collect();
    if names.iter().all(|name| !taken.contains(*name)) {
        return Ok(first);
    }
    let is_free =
        |number: &usize| names.iter().all(|name| !taken.contains(&format!("{name} ({number})")));
    let text = renamed(&first.file.text, &names, (2..).find(is_free).unwrap_or_default());
    let second = try_in(game, before, PieceFile { text, stem: first.file.stem.clone() }, gauges)?;
    match second.pieces.iter().find(|kind| taken.contains(&*kind.name)) {
        Some(kind) => Err(say::cannot_be_renamed(&*kind.name)),
        None => Ok(second),
    }
}

/// Gives the name that it has there.
pub(super) fn add(files: &mut CartFiles, file: &PieceFile) -> String {
    let name = free_file(files, &file.stem, PIECE_ENDING);
    files.files.insert(name.clone(), file.text.clone().into());
    name
}

/// With its line, for a file that the reader may not have before them.
pub(super) fn mistake(problem: &Problem) -> Text {
    match &problem.place {
        Some(place) => say::mistake_at(problem.message.clone(), &place.file, place.line),
        None => problem.message.clone(),
    }
}

fn try_in(
    game: &Game,
    before: &PieceSet,
    file: PieceFile,
    gauges: Gauges,
) -> Result<Fitted, Problem> {
    let mut files = game.files.clone();
    let name = add(&mut files, &file);
    let after = started(&files, gauges)?.pieces;
    let is_own = |kind: &PieceKind| kind.file.as_deref() == Some(&name);
    let is_spoilt = |old: &&Arc<PieceKind>| {
        after
            .iter()
            .find(|new| new.name == old.name)
            .is_none_or(|new| !is_own(new) && new.copies != old.copies)
    };
    if let Some(spoilt) = before.iter().find(is_spoilt) {
        return Err(say::changes_another_piece(&*spoilt.name));
    }
    let fitted =
        Fitted { file, pieces: after.iter().filter(|kind| is_own(kind)).cloned().collect() };
    if fitted.dealt().next().is_none() {
        return Err(say::defines_no_piece());
    }
    Ok(fitted)
}

impl Fitted {
    pub fn dealt(&self) -> impl Iterator<Item = &Arc<PieceKind>> {
        self.pieces.iter().filter(|kind| kind.copies > 0)
    }

    /// Those of its hooks that the game never calls.
    pub fn unheard(&self, game: &Game) -> Vec<&str> {
        let (hooks, game) = (self.pieces.iter().flat_map(|kind| kind.hooks()), game.analysis());
        let hooks: BTreeSet<&str> = hooks.map(|(hook, _)| hook).collect();
        hooks.into_iter().filter(|hook| !game.calls_hook(hook)).collect()
    }
}
