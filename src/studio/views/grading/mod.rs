//! Grade a class: the class as a whole, or one pupil's work.

mod assessment;
mod choices;
mod gallery;
mod overview;
mod pupils;
mod review;
mod rubric;
mod work;

use super::layout;
use crate::messages::{self, grading as say};
use crate::studio::model::grading::{self, State};
use crate::studio::model::{Command, Model};
use crate::studio::{theme, widgets};
use egui::Ui;

const LIST_WIDTH: f32 = 230.0;

#[derive(Default)]
pub struct GradingView {
    choices: choices::Choices,
    overview: overview::Overview,
    pupils: pupils::Pupils,
    review: review::ReviewView,
}

impl GradingView {
    pub fn show(&mut self, ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
        let Some(state) = &model.grading else { return };
        if let Some((report, review)) = state.report.as_ref().zip(state.review.as_ref()) {
            show_trouble(ui, state, commands);
            let room = ui.available_rect_before_wrap();
            let edge = room.left() + LIST_WIDTH.min(room.width() / 5.0);
            layout::pane(ui, room.with_max_x(edge), "pupils", |ui| {
                self.pupils.show_briefly(ui, report, review.row, commands);
            });
            return self.review.show(ui, room.with_min_x(edge + layout::GAP), model, commands);
        }
        self.choices.show(ui, model, state, commands);
        ui.separator();
        show_trouble(ui, state, commands);
        let class = state.classes.open().filter(|class| !class.downloads.is_empty());
        match (&state.report, class) {
            (Some(report), _) => {
                ui.push_id("results", |ui| self.overview.show(ui, state, report, commands));
            }
            (None, Some(class)) if class.subject.is_none() => _ = ui.label(say::choose_a_lesson()),
            (None, Some(_)) if state.marking.is_none() => {
                if ui.button(say::start()).clicked() {
                    commands.push(grading::Command::Start.into());
                }
            }
            (None, _) => {}
        }
    }
}

/// What is wrong, and what is under way.
fn show_trouble(ui: &mut Ui, state: &State, commands: &mut Vec<Command>) {
    if let Some(problem) = &state.problem {
        widgets::problem(ui, problem);
    }
    if state.has_disputed_decisions() {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(theme::colors(ui).accent, say::decisions_differ());
            for (label, take_the_files) in
                [(say::keep_these(), false), (say::take_the_files(), true)]
            {
                if ui.button(label).clicked() {
                    commands.push(grading::Command::SettleDispute { take_the_files }.into());
                }
            }
        });
    }
    let mixing = state.mixing.as_ref().map(|it| (it.progress(), messages::pieces::mixing()));
    if let Some((share, what)) = state.marking.as_ref().map(|it| it.progress()).or(mixing)
        && widgets::progress(ui, share, what)
    {
        commands.push(grading::Command::Stop.into());
    }
}
