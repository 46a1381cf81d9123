//! The Pieces tab: a piece's cells, kicks and behaviours, and the lab's verdict.

use super::cells::Cells;
use super::kicks::Kicks;
use super::{EditorContext, behaviours, catalogue, controls, import};
use crate::blocks::PieceKind;
use crate::cart::edit::{Thing, pieces};
use crate::messages::editors as say;
use crate::studio::model::Command;
use crate::studio::model::editors;
use crate::studio::{theme, widgets};
use egui::{RichText, Ui};
use std::sync::Arc;

const MOST_COPIES: usize = 100;

#[derive(Default)]
pub struct PiecesView {
    shows_kicks: bool,
    cells: Cells,
    kicks: Kicks,
}

impl PiecesView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext) {
        let lab = &editor.state().lab;
        let written = editor.settings.pieces.iter().filter(|kind| !lab.is_scripted(&kind.name));
        let kinds: Vec<&Arc<PieceKind>> = written.chain(&lab.scripted).collect();
        let names: Vec<_> = kinds.iter().map(|kind| (Thing::Piece, &*kind.name)).collect();
        let chosen = catalogue::chosen(editor, &names);
        let kind = kinds.into_iter().find(|kind| chosen == Some((Thing::Piece, &*kind.name)));
        ui.horizontal_wrapped(|ui| show_buttons(ui, editor, kind));
        catalogue::names(ui, editor, &names);
        import::show(ui, editor);
        ui.separator();
        let Some(kind) = kind else {
            return catalogue::nothing_chosen(ui, editor, say::no_pieces());
        };
        if lab.is_scripted(&kind.name) {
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
        show_verdict(ui, editor, kind);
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

fn show_buttons(ui: &mut Ui, editor: &mut EditorContext, kind: Option<&Arc<PieceKind>>) {
    if widgets::button(ui, say::new_piece(), say::new_piece_tip()).clicked() {
        let mut letters = ('A'..='Z').map(String::from);
        let letter =
            letters.find(|letter| catalogue::free_name(editor, Thing::Piece, letter) == *letter);
        let stem = letter.as_deref().unwrap_or("P");
        catalogue::ask_new(editor, Thing::Piece, say::name_the_piece(), stem, pieces::one_cell());
    }
    if widgets::button(ui, say::bring(), say::bring_tip()).clicked() {
        editor.send(editors::Command::OpenImport);
    }
    let Some(kind) = kind else { return };
    let (name, is_scripted) = (&*kind.name, editor.state().lab.is_scripted(&kind.name));
    if widgets::button(ui, say::deal(), say::deal_tip()).clicked() {
        editor.send(editors::Command::Deal(name.into()));
    }
    catalogue::copy_button(ui, editor, Thing::Piece, name, || Some(pieces::description(kind)));
    let is_standard = pieces::is_standard(editor.written, name);
    if is_scripted {
        return;
    }
    if !is_standard {
        catalogue::delete_button(ui, editor, Thing::Piece, name);
    } else if widgets::button(ui, say::delete(), say::delete_tip()).clicked() {
        editor.change([pieces::with_copies(name, 0)]);
        editor.send(Command::Tell(say::stays_out(name)));
    }
}

fn show_scripted(ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
    ui.horizontal_wrapped(|ui| {
        ui.label(say::is_scripted(&*kind.name));
        let place = editors::definition(editor.sources, editor.settings, &kind.name);
        if let Some(place) = place.filter(|place| controls::link(ui, place)) {
            editor.send(Command::GoTo(place));
        }
    });
    controls::quiet(ui, say::comes_so_often(kind.copies));
}

fn show_verdict(ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
    let colors = editor.cx.colors;
    ui.label(theme::bold(say::lab_says().to_string()).color(colors.accent));
    let mut faults = Vec::new();
    match &editor.state().lab.preview {
        None => controls::quiet(ui, say::lab_is_playing(0)),
        Some(Err(problem)) => faults.push((say::cart_does_not_start(), problem.clone())),
        Some(Ok(preview)) => match preview.summary(&kind.name) {
            None => controls::quiet(ui, say::lab_is_playing((preview.progress() * 100.0) as usize)),
            Some(summary) => {
                ui.label(
                    summary.sentences.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
                );
                faults.extend(
                    summary.failures.into_iter().map(|(named, failure)| (named, failure.problem)),
                );
            }
        },
    }
    for (sentence, problem) in faults {
        ui.label(RichText::new(sentence.to_string()).color(colors.bad));
        if widgets::problem(ui, &problem)
            && let Some(place) = problem.place.clone()
        {
            editor.send(Command::GoTo(place));
        }
    }
}
