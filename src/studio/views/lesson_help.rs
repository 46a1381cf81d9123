//! Under a lesson's page: a step's hints, one at a time, and the ways to start again.

use super::Cx;
use super::markdown::{Markdown, Pictures};
use crate::classroom::lessons::LEFT_BEHIND;
use crate::messages::classroom as say;
use crate::studio::model::lesson::{Lesson, Page};
use crate::studio::model::{Command, LessonCommand};
use crate::studio::widgets;
use egui::{Align, RichText, Ui};
use std::collections::HashMap;

#[derive(Default)]
pub struct Hints {
    /// How many of each step's have been asked for.
    asked_for: HashMap<usize, usize>,
    /// One has just been asked for, and may lie out of sight.
    is_new: bool,
}

impl Hints {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, page: &Page, pictures: &mut Pictures) {
        let Some(step) = page.step else { return };
        let asked_for = self.asked_for.entry(step).or_default();
        for hint in page.hints.iter().take(*asked_for) {
            widgets::well(ui).fill(cx.colors.bar).show(ui, |ui| {
                ui.take_available_width();
                Markdown::read(hint).show(ui, cx.project.saved(), pictures);
            });
        }
        let (has_more, is_own) = (*asked_for < page.hints.len(), cx.project.address().is_some());
        let offers_lines = !has_more && page.has_answer && is_own;
        let was_new = std::mem::take(&mut self.is_new);
        if offers_lines {
            ui.label(RichText::from(say::show_me_is_recorded()).small().color(cx.colors.quiet));
        }
        let buttons = ui.horizontal_wrapped(|ui| {
            let label = if *asked_for == 0 { say::first_hint() } else { say::next_hint() };
            if has_more && ui.button(label).clicked() {
                (*asked_for, self.is_new) = (*asked_for + 1, true);
                ui.ctx().request_repaint();
            }
            if offers_lines && ui.button(say::show_me()).clicked() {
                cx.send(LessonCommand::ShowMe(step));
            }
            if is_own && ui.button(say::step_again()).clicked() {
                cx.send(LessonCommand::StartStepAgain(step));
            }
        });
        if was_new {
            buttons.response.scroll_to_me(Some(Align::Max));
        }
    }
}

/// On the first page of a lesson of the course.
pub fn show_own_game(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson) {
    if lesson.number.is_none() || cx.project.address().is_none() {
        return;
    }
    if cx.project.document(LEFT_BEHIND).is_some() && ui.link(say::show_left_behind()).clicked() {
        cx.send(Command::OpenFile(LEFT_BEHIND.into()));
    }
    if let Some(earlier) = cx.open.earlier_lesson
        && ui.link(say::bring_game(earlier)).clicked()
    {
        cx.send(LessonCommand::BringGame);
    }
    if ui.link(say::plain_starter()).clicked() {
        cx.send(LessonCommand::TakePlainStarter);
    }
}
