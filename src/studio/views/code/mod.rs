//! The Code tab.

use super::Cx;
use crate::studio::model::Command;
use crate::studio::text::Language;
use crate::studio::theme;
use egui::text::LayoutJob;
use egui::{FontId, ScrollArea, TextEdit, Ui};

#[derive(Default)]
pub struct CodeView {
    wants_keyboard: bool,
}

impl CodeView {
    pub fn take_keyboard(&mut self) {
        self.wants_keyboard = true;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(document) = cx.project.current() else { return };
        let mut text = document.buffer.text().to_owned();
        let editor = TextEdit::multiline(&mut text).code_editor().desired_width(f32::INFINITY);
        let editor =
            ScrollArea::vertical().show(ui, |ui| ui.add(editor.cursor_at_end(false))).inner;
        if std::mem::take(&mut self.wants_keyboard) {
            editor.request_focus();
        }
        if editor.accessible_name(&document.name).changed() {
            cx.send(Command::SetText { file: document.name.clone(), text });
        }
    }
}

pub fn coloured(ui: &Ui, _: Language, text: &str) -> LayoutJob {
    let font = FontId::monospace(theme::CODE_SIZE);
    LayoutJob::simple(text.into(), font, theme::colors(ui).text, f32::INFINITY)
}
