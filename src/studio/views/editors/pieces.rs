//! The Pieces tab: a piece's cells, kicks and behaviours, a scene to try it in, and the lab's verdict.

use super::cells::Cells;
use super::kicks::Kicks;
use super::scene::SceneView;
use super::{EditorContext, behaviours, catalogue, controls, import, verdict};
use crate::blocks::PieceKind;
use crate::cart::edit::{Thing, pieces};
use crate::inventions;
use crate::messages::{self, editors as say};
use crate::studio::model::Command;
use crate::studio::model::editors::{self, PieceCommand};
use crate::studio::widgets;
use egui::Ui;
use std::sync::Arc;

const MOST_COPIES: usize = 100;

#[derive(Default)]
pub struct PiecesView {
    shows_kicks: bool,
    shows_scene: bool,
    cells: Cells,
    kicks: Kicks,
    scene: SceneView,
}

impl PiecesView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext) {
        let lab = &editor.state().lab;
        let written = editor.settings.pieces.iter().filter(|kind| !lab.is_scripted(&kind.name));
        let kinds: Vec<&Arc<PieceKind>> = written.chain(&lab.scripted).collect();
        let names: Vec<_> = kinds.iter().map(|kind| (Thing::Piece, &*kind.name)).collect();
        let chosen = catalogue::chosen(editor, &names);
        let kind = kinds.into_iter().find(|kind| chosen == Some((Thing::Piece, &*kind.name)));
        ui.horizontal_wrapped(|ui| show_sources(ui, editor));
        super::list::names(ui, editor, &names);
        import::show(ui, editor);
        ui.separator();
        let Some(kind) = kind else {
            return catalogue::nothing_chosen(ui, editor, say::no_pieces());
        };
        ui.horizontal_wrapped(|ui| self.show_buttons(ui, editor, kind));
        show_if_never_dealt(ui, editor, kind);
        if self.shows_scene {
            self.scene.show(ui, editor, kind);
        } else if lab.is_scripted(&kind.name) {
            show_scripted(ui, editor, kind);
            self.cells.show_turns(ui, editor, kind, false);
        } else {
            ui.horizontal_wrapped(|ui| self.show_settings(ui, editor, kind));
            if self.shows_kicks {
                self.kicks.show(ui, editor, kind)
            } else {
                self.cells.show(ui, editor, kind)
            }
        }
        behaviours::show(ui, editor, kind);
        ui.separator();
        verdict::show(ui, editor, kind);
    }

    fn show_buttons(&mut self, ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
        let (name, is_scripted) = (&*kind.name, editor.state().lab.is_scripted(&kind.name));
        if widgets::button(ui, say::deal(), say::deal_tip()).clicked() {
            editor.send(editors::Command::Deal(name.into()));
        }
        let (label, tip) = (messages::pieces::try_it(), messages::pieces::try_it_tip());
        self.shows_scene ^= widgets::toggle(ui, self.shows_scene, label, tip).clicked();
        if widgets::button(ui, messages::pieces::share(), messages::pieces::share_tip()).clicked() {
            editor.send(PieceCommand::Share(name.into()));
        }
        match &kind.file {
            Some(file) if widgets::button(ui, say::copy(), say::copy_tip()).clicked() => {
                editor.send(PieceCommand::CopyFile(file.to_string()));
            }
            Some(_) => {}
            None => catalogue::copy_button(ui, editor, Thing::Piece, name, || {
                Some(pieces::description(kind))
            }),
        }
        if is_scripted {
            if inventions::can_remove(
                editor.sources,
                editor.settings,
                &editor.state().lab.scripted,
                kind,
            ) {
                catalogue::rename_button(ui, editor, Thing::Piece, name);
                catalogue::delete_button(ui, editor, Thing::Piece, name);
            }
        } else if !pieces::is_standard(editor.written, name) {
            catalogue::rename_button(ui, editor, Thing::Piece, name);
            catalogue::delete_button(ui, editor, Thing::Piece, name);
        } else if widgets::button(ui, say::delete(), say::delete_tip()).clicked() {
            editor.change([pieces::with_copies(name, 0)]);
            editor.send(Command::Tell(say::stays_out(name)));
        }
    }

    fn show_settings(&mut self, ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
        for (is_kicks, label, tip) in
            [(false, say::cells(), say::cells_tip()), (true, say::kicks(), say::kicks_tip())]
        {
            if widgets::toggle(ui, self.shows_kicks == is_kicks, label, tip).clicked() {
                self.shows_kicks = is_kicks;
            }
        }
        ui.add_space(16.0);
        if let Some(copies) = controls::stepper(ui, &say::copies(), kind.copies, 0..=MOST_COPIES) {
            editor.change([pieces::with_copies(&kind.name, copies)]);
        }
    }
}

/// The ways to get another piece.
fn show_sources(ui: &mut Ui, editor: &mut EditorContext) {
    if widgets::button(ui, say::new_piece(), say::new_piece_tip()).clicked() {
        let mut letters = ('A'..='Z').map(String::from);
        let letter =
            letters.find(|letter| catalogue::free_name(editor, Thing::Piece, letter) == *letter);
        let stem = letter.as_deref().unwrap_or("P");
        catalogue::ask_new(editor, Thing::Piece, say::name_the_piece(), stem, pieces::one_cell());
    }
    for (label, tip, command) in [
        (
            messages::pieces::piece_box(),
            messages::pieces::piece_box_tip(),
            PieceCommand::OpenBox.into(),
        ),
        (say::bring(), say::bring_tip(), PieceCommand::OpenImport.into()),
        (
            messages::pieces::from_a_file(),
            messages::pieces::from_a_file_tip(),
            Command::Browse(None),
        ),
    ] {
        if widgets::button(ui, label, tip).clicked() {
            editor.send(command);
        }
    }
}

fn show_if_never_dealt(ui: &mut Ui, editor: &EditorContext, kind: &PieceKind) {
    if editor.state().lab.subject().is_some_and(|subject| !subject.deals_every_piece) {
        let quoted = format!("\"{}\"", kind.name);
        let mut game = editor.sources.iter().filter(|source| source.is_the_games());
        if !game.any(|source| source.text.contains(&quoted)) {
            ui.colored_label(editor.cx.colors.accent, messages::pieces::never_dealt(&*kind.name));
        }
    }
}

fn show_scripted(ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
    ui.horizontal_wrapped(|ui| {
        ui.label(say::is_scripted(&*kind.name));
        let place = inventions::definition(editor.sources, editor.settings, kind);
        if let Some(place) = place.filter(|place| controls::link(ui, place)) {
            editor.send(Command::GoTo(place));
        }
    });
    controls::quiet(ui, say::comes_so_often(kind.copies));
}
