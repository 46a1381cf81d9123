//! The Code tab: the files, the text with its marks, finding, offered names and help.

mod doubts;
mod files;
mod finder;
mod grid;
mod keys;
mod line_questions;
mod margin;
mod menu;
mod offers;
mod pane;
mod pointer;
mod problems;
mod step_panel;
mod strip;
mod tuning;

pub use grid::coloured;

use super::Cx;
use crate::messages::code as say;
use crate::studio::model::Command;
use crate::studio::model::code;
use crate::studio::text::Language;
use crate::studio::widgets;
use egui::{Frame, Id, Modal, Panel, ScrollArea, TextStyle, Ui};
use finder::FindBar;
use pane::Pane;
use strip::Strip;

const STRIP_LINES: f32 = 3.0;
const DEBUGGER_LINES: f32 = 9.5;

#[derive(Default)]
pub struct CodeView {
    find_bar: FindBar,
    pane: Pane,
    strip: Strip,
    /// How often something had been copied when the clipboard was last set.
    copies: u64,
}

impl CodeView {
    pub fn take_keyboard(&mut self) {
        self.pane.wants_keyboard = true;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (copies, copied) = &cx.open.code.copied;
        if std::mem::replace(&mut self.copies, *copies) < *copies {
            ui.copy_text(copied.clone());
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        files::show(ui, cx, &mut self.find_bar, &mut self.pane.margin);
        let Some(document) = cx.project.current() else {
            ui.label(say::no_files());
            return;
        };
        self.find_bar.show(ui, cx);

        let line = ui.text_style_height(&TextStyle::Small) + 1.0;
        let room = ui.available_height();
        let frame = Frame::new().fill(cx.colors.panel).inner_margin(4);
        if let Some(stepping) = cx.open.game.stepping() {
            let panel = Panel::bottom("debugger").frame(frame).resizable(true);
            let panel = panel.default_size(DEBUGGER_LINES * line).max_size(room * 0.55);
            panel.show(ui, |ui| step_panel::show(ui, cx, stepping));
        } else {
            let panel = Panel::bottom("help").frame(frame).resizable(false);
            let panel = panel.exact_size((STRIP_LINES * line + 10.0).min(room * 0.25));
            panel.show(ui, |ui| {
                self.strip.show(ui, cx, document, &self.pane.keys, &mut self.pane.picker)
            });
        }
        self.pane.show(ui, cx, document, &mut self.find_bar);
        show_peek(ui, cx);
        doubts::show(ui, cx);
    }
}

/// A definition in a library, which the cart cannot edit.
fn show_peek(ui: &mut Ui, cx: &mut Cx) {
    let Some((library, text)) = &cx.open.code.peek else { return };
    let room = ui.ctx().content_rect().size() * 0.7;
    let modal = Modal::new(Id::unique("library definition")).show(ui.ctx(), |ui| {
        ui.set_max_width(room.x);
        ui.label(say::in_library(library.as_str()));
        widgets::well(ui).show(ui, |ui| {
            let job = coloured(ui, Language::Rhai, text);
            ScrollArea::vertical().max_height(room.y).show(ui, |ui| ui.label(job));
        });
        ui.button(say::close()).clicked()
    });
    if modal.inner || modal.should_close() {
        cx.send(code::Command::ClosePeek);
        cx.send(Command::KeysToGame(false));
    }
}
