//! A lesson's text, beside the code.

use super::Cx;
use super::markdown::{Page, Pictures};
use egui::{ScrollArea, Ui};

#[derive(Default)]
pub struct LessonView {
    page: (String, Page),
    pictures: Pictures,
}

impl LessonView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(lesson) = &cx.open.lesson else { return };
        if self.page.0 != lesson.text {
            self.page = (lesson.text.clone(), Page::read(&lesson.text));
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.page.1.show(ui, cx.project.saved(), &mut self.pictures);
        });
    }
}
