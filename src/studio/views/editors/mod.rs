//! The tabs that change cart.yaml by pointing and painting.

mod animation;
mod behaviours;
mod catalogue;
mod cells;
mod colours;
mod controls;
mod finger;
mod grid;
mod import;
mod kicks;
mod list;
mod mixer;
mod painter;
mod picture_import;
mod pieces;
mod roll;
mod scene;
mod sounds;
mod sprites;
mod thumbnails;
mod tilemaps;
mod tiles;
mod verdict;

pub use mixer::Mixer;

use super::Cx;
use crate::blocks::PieceKind;
use crate::cart::edit::{Change, Written};
use crate::cart::{Role, Settings};
use crate::gfx::Sprite;
use crate::script::tools::analysis::{self, Source};
use crate::studio::model::{Command, Tab, editors};
use egui::{ScrollArea, Ui};
use std::rc::Rc;
use thumbnails::Thumbnails;

#[derive(Default)]
pub struct Editors {
    /// The project's revision when these were read.
    read: Option<(u64, Written, Vec<Source>)>,
    pieces: pieces::PiecesView,
    colours: colours::ColoursView,
    sprites: sprites::SpritesView,
    tilemaps: tilemaps::TilemapsView,
    sounds: sounds::SoundsView,
    thumbnails: Thumbnails,
    picture_import: picture_import::ImportDialog,
}

/// What every editor works from.
struct EditorContext<'a, 'cx> {
    cx: &'a mut Cx<'cx>,
    settings: &'a Rc<Settings>,
    written: &'a Written,
    sources: &'a [Source],
    thumbnails: &'a Thumbnails,
}

impl Editors {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, tab: Tab, settings: &Rc<Settings>) {
        let project = cx.project;
        if self.read.as_ref().is_none_or(|(revision, ..)| *revision != project.revision()) {
            let sources = analysis::sources(&project.as_edited(), settings);
            let written = Written::read(project.settings_text()).ok();
            self.read = written.map(|written| (project.revision(), written, sources));
        }
        let Some((_, written, sources)) = &self.read else { return };
        self.thumbnails.follow(settings);
        let editor =
            &mut EditorContext { cx, settings, written, sources, thumbnails: &self.thumbnails };
        self.picture_import.show(ui, editor);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match tab {
            Tab::Pieces => self.pieces.show(ui, editor),
            Tab::Colours => self.colours.show(ui, editor),
            Tab::Sprites => self.sprites.show(ui, editor),
            Tab::Tilemaps => self.tilemaps.show(ui, editor),
            Tab::Sounds => self.sounds.show(ui, editor),
            _ => {}
        });
    }
}

impl<'cx> EditorContext<'_, 'cx> {
    fn state(&self) -> &'cx editors::State {
        &self.cx.open.editors
    }

    /// The sprite that this piece's cells are drawn with.
    fn tile_of(&self, kind: &PieceKind) -> Option<&Sprite> {
        let written = kind.tile.as_ref().filter(|tile| tile.file.is_none());
        let written = written.and_then(|tile| self.settings.sprites.get(&tile.sprite));
        written.or_else(|| self.state().lab.subject()?.tiles.get(&kind.name))
    }

    /// Whether a script of the game has this letter alone in quotes.
    fn code_has(&self, letter: char) -> bool {
        let quoted = ['"', '\'', '`'].map(|quote| String::from_iter([quote, letter, quote]));
        let mut own = self.sources.iter().filter(|it| matches!(it.role, Role::Helper | Role::Main));
        own.any(|source| quoted.iter().any(|quoted| source.text.contains(quoted)))
    }

    fn send(&mut self, command: impl Into<Command>) {
        self.cx.send(command);
    }

    fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.send(Command::ChangeSettings(changes.into_iter().collect()));
    }
}
