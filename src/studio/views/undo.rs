//! The Undo and Redo buttons.

use super::Cx;
use crate::studio::model::Command;
use egui::Ui;

pub fn buttons(ui: &mut Ui, cx: &mut Cx) {
    if ui.button("↶").clicked() {
        cx.send(Command::UndoSettings);
    }
    if ui.button("↷").clicked() {
        cx.send(Command::RedoSettings);
    }
}
