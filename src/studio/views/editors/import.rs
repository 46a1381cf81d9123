//! The dialog that copies a piece from the box or from another cart.

use super::{EditorContext, cells, controls};
use crate::lab::Subject;
use crate::messages::{editors as say, pieces};
use crate::studio::model::editors::{PieceCommand, PieceImport};
use crate::studio::widgets;
use egui::{Align2, Id, Modal, ScrollArea, Sense, TextStyle, Ui, Vec2, vec2};

const CARD: Vec2 = vec2(100.0, 88.0);

pub fn show(ui: &mut Ui, editor: &mut EditorContext) {
    let Some(import) = &editor.state().import else { return };
    let room = ui.ctx().content_rect().size() - vec2(60.0, 130.0);
    let dialog = Modal::new(Id::unique("import")).show(ui.ctx(), |ui| {
        ui.set_width(room.x.min(560.0));
        ui.heading(if import.is_the_box { pieces::piece_box() } else { say::bring_title() });
        ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .show(ui, |ui| show_carts(ui, editor, import));
        if ui.button(say::close()).clicked() {
            ui.close();
        }
    });
    if dialog.should_close() {
        editor.send(PieceCommand::CloseImport);
    }
}

fn show_carts(ui: &mut Ui, editor: &mut EditorContext, import: &PieceImport) {
    let chosen = import.chosen.as_ref();
    ui.horizontal_wrapped(|ui| {
        if import.is_the_box {
            return controls::quiet(ui, pieces::piece_box_tip());
        }
        for (index, cart) in import.carts.iter().enumerate() {
            if controls::chip(ui, chosen.is_some_and(|(chosen, _)| *chosen == index), &cart.name)
                .clicked()
            {
                editor.send(PieceCommand::ImportFrom(index));
            }
        }
    });
    ui.separator();
    if let Some(problem) = &import.refusal {
        widgets::problem(ui, problem);
    }
    match chosen {
        None => controls::quiet(ui, say::choose_a_cart()),
        Some((_, Err(problem))) => drop(ui.label(say::other_cart_fails(problem.message.clone()))),
        Some((_, Ok(subject))) => {
            drop(ui.horizontal_wrapped(|ui| show_pieces(ui, editor, subject, import.is_the_box)))
        }
    }
}

/// Pieces that are never dealt belong to another, and come with it.
fn show_pieces(ui: &mut Ui, editor: &mut EditorContext, subject: &Subject, only_files: bool) {
    let colors = editor.cx.colors;
    for kind in subject.dealt().filter(|kind| kind.file.is_some() || !only_files) {
        let card = widgets::area(ui, CARD, Sense::click(), say::bring_piece(&*kind.name));
        let painter = ui.painter().with_clip_rect(card.rect.intersect(ui.clip_rect()));
        painter.rect_filled(
            card.rect.shrink(2.0),
            0,
            if card.hovered() { colors.hover } else { colors.well },
        );
        let picture =
            egui::Rect::from_center_size(card.rect.center() - vec2(0.0, 10.0), Vec2::splat(56.0));
        cells::paint_shape(
            ui,
            picture,
            (kind, subject.tiles.get(&kind.name)),
            &kind.shapes[0],
            &subject.palette,
        );
        let (foot, font) =
            (card.rect.center_bottom() - vec2(0.0, 4.0), TextStyle::Body.resolve(ui.style()));
        painter.text(foot, Align2::CENTER_BOTTOM, &kind.name, font, colors.text);
        let hint = kind.data.get("hint").and_then(|hint| hint.as_str());
        if card.on_hover_text(hint.unwrap_or(&kind.name)).clicked() {
            editor.send(PieceCommand::Bring(kind.name.to_string()));
        }
    }
}
