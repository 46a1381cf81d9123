//! A cart that has been read, so that its scripts can be asked about and changed.

use super::script_text;
use crate::blocks::PieceKind;
use crate::cart::edit::{self, Change, Written};
use crate::cart::hooks::{Hook, LIBRARY};
use crate::cart::{Cart, CartFiles, Role, Settings, names, text};
use crate::lab::Subject;
use crate::messages::{Place, Problem, editors as say};
use crate::script::tools::analysis::{self, Analysis, Item, ItemKind, Source};
use crate::script::{self, Gauges};
use std::collections::BTreeSet;
use std::rc::Rc;

const LOCK: [&str; 7] = ["field", ".", "lock", "(", "falling", ")", ";"];

pub struct Game {
    pub files: CartFiles,
    pub(super) settings: Rc<Settings>,
    pub(super) sources: Vec<Source>,
}

impl Game {
    pub fn read(files: CartFiles) -> Result<Self, Problem> {
        let Cart { files, settings, .. } = Cart::load(files)?;
        Ok(Self { sources: analysis::sources(&files, &settings), files, settings })
    }

    pub(super) fn analysis(&self) -> Analysis<'_> {
        Analysis::new(&self.sources, &self.settings)
    }

    /// Its scripts, without libraries, piece files and tests.
    pub(super) fn own(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|source| source.is_the_games())
    }

    pub(super) fn source(&self, file: &str) -> Option<&Source> {
        self.sources.iter().find(|source| source.name == file)
    }

    /// Whether every file can use this name.
    pub(super) fn defines(&self, name: &str) -> bool {
        let mut shared =
            self.sources.iter().filter(|it| it.is_the_games() || it.role == Role::Library);
        shared.any(|source| source.defines(name))
    }

    pub(super) fn written(&self) -> Result<Written, Problem> {
        Written::read(
            &self.files.texts(Role::Settings).next().map(|it| it.text).unwrap_or_default(),
        )
    }

    pub(super) fn file_of(&self, kind: &PieceKind, is_scripted: bool) -> Option<&Source> {
        file_of(&self.sources, &self.settings, kind).filter(|_| is_scripted)
    }

    /// A game that calls no hooks gets the library, and `on_land` wherever it locks its piece.
    pub(super) fn calling_hooks(self) -> Result<Self, Problem> {
        if self.analysis().calls_hook(Hook::Land.key()) {
            return Ok(self);
        }
        let wired = self.own().filter_map(|it| Some((it.name.clone(), with_on_land(it)?.into())));
        let wired: Vec<_> = wired.collect();
        if wired.is_empty() {
            return Err(say::game_calls_no_hooks());
        }
        let mut files = self.files;
        files.files.extend(wired);
        if !self.settings.uses(LIBRARY) {
            let libraries = [&self.settings.libraries[..], &[LIBRARY.to_owned()]].concat();
            change_settings(&mut files, &[Change::set(&["use"], libraries)])?;
        }
        Self::read(files)
    }
}

/// The file that is a scripted piece's alone: its piece file, or a helper of which the game uses nothing.
pub(super) fn file_of<'a>(
    sources: &'a [Source],
    settings: &Settings,
    kind: &PieceKind,
) -> Option<&'a Source> {
    let named = |file: &str| sources.iter().find(|source| source.name == file);
    match &kind.file {
        Some(file) => named(file),
        None => {
            named(&definition(sources, settings, kind)?.file).filter(|home| is_apart(sources, home))
        }
    }
}

/// Whether it is a helper of which no other script uses anything.
pub(super) fn is_apart(sources: &[Source], home: &Source) -> bool {
    let others = sources.iter().filter(|source| source.is_the_games() && source.name != home.name);
    let used: BTreeSet<&str> = others.flat_map(|it| script_text::names(&it.text)).collect();
    let is_needed = |name: &str| {
        let replaces = |library: &Source| library.role == Role::Library && library.defines(name);
        used.contains(name) || script::CALLBACKS.contains(&name) || sources.iter().any(replaces)
    };
    home.role == Role::Helper && !home.items.iter().any(|item| is_needed(home.name_of(item)))
}

/// Where a script defines this piece, or else where it defines pieces whose names it works out.
pub fn definition(sources: &[Source], settings: &Settings, kind: &PieceKind) -> Option<Place> {
    let own = || scripts_for(sources, kind).filter(|it| kind.file.is_none() || it.is_piece_file());
    let named = Analysis::new(own(), settings).piece_definition(&kind.name);
    named.map(|found| found.place).or_else(|| {
        let first_word = kind.name.split([' ', '_']).next().unwrap_or(&kind.name);
        let defining = own().filter_map(|source| {
            let call =
                source.tokens.iter().find(|it| source.text[it.span.clone()] == *"define_piece")?;
            Some((source, source.place(call.span.clone())))
        });
        defining.min_by_key(|(source, _)| !source.text.contains(first_word)).map(|(_, place)| place)
    })
}

/// Of the function that one of this piece's hooks names.
pub fn function_place(sources: &[Source], kind: &PieceKind, function: &str) -> Option<Place> {
    scripts_for(sources, kind).find_map(|source| {
        let is_it =
            |item: &&Item| item.kind == ItemKind::Function && source.name_of(item) == function;
        Some(source.place(source.items.iter().find(is_it)?.name.clone()?))
    })
}

/// Its piece file, and then the game's own scripts.
fn scripts_for<'a>(sources: &'a [Source], kind: &PieceKind) -> impl Iterator<Item = &'a Source> {
    let own = sources.iter().filter(|source| Some(&*source.name) == kind.file.as_deref());
    own.chain(sources.iter().filter(|source| source.is_the_games()))
}

/// The cart's pieces, if the files make a game that has no mistake and starts.
pub(super) fn started(files: &CartFiles, gauges: Gauges) -> Result<Subject, Problem> {
    let mut game = files.clone();
    game.files.retain(|name, _| Role::of(name) != Some(Role::Tests));
    match script::tools::check(game.clone(), gauges).into_iter().find(|found| !found.is_warning) {
        Some(mistake) => Err(mistake),
        None => Subject::of(game, gauges, 0),
    }
}

pub(super) fn change_settings(files: &mut CartFiles, changes: &[Change]) -> Result<(), Problem> {
    let name = files.names(Role::Settings).next().cloned().unwrap_or_else(|| "cart.yaml".into());
    let old = files.files.get(&name).map(|bytes| text::decode(bytes)).unwrap_or_default();
    files.files.insert(name, edit::apply(&old, changes)?.into());
    Ok(())
}

/// The name of a new helper, which every system can hold. `ending` starts with a dot.
pub(super) fn free_file(files: &CartFiles, stem: &str, ending: &str) -> String {
    let is_taken = |stem: &str| {
        let name = format!("{stem}{ending}");
        Role::of(&name) != Some(Role::Helper)
            || files.files.keys().any(|known| known.eq_ignore_ascii_case(&name))
    };
    let stem = script_text::plain_stem(stem, "piece");
    edit::free_name(&if names::is_device(&stem) { format!("{stem}_piece") } else { stem }, is_taken)
        + ending
}

fn with_on_land(source: &Source) -> Option<String> {
    let words = |tokens: &[analysis::Token]| {
        tokens.iter().map(|token| &source.text[token.span.clone()]).eq(LOCK)
    };
    let ends: Vec<usize> = source
        .tokens
        .windows(LOCK.len())
        .filter(|run| words(run))
        .map(|run| run[LOCK.len() - 1].span.end)
        .collect();
    let mut text = source.text.clone();
    for &end in ends.iter().rev() {
        let (before, after) = (text[..end].rsplit('\n').next()?, text[end..].split('\n').next()?);
        let indent = &before[..before.len() - before.trim_start().len()];
        let gap = if after.trim().is_empty() { format!("\n{indent}") } else { " ".to_owned() };
        text.insert_str(end, &format!("{gap}run_hook(\"on_land\");"));
    }
    (!ends.is_empty()).then_some(text)
}
