//! The marked class on the left, and on the right what concerns all of it.

use super::{gallery, pupils, rubric};
use crate::classroom::grading::{Report, Status};
use crate::messages::{Text, grading as say, pieces};
use crate::studio::model::grading::{Command as Grading, Output, State};
use crate::studio::model::{Command, Destination, Which};
use crate::studio::{theme, widgets};
use egui::{Align, Layout, ScrollArea, Ui, UiBuilder};

/// The others come up as these are answered.
const MOST_QUESTIONS: usize = 12;

#[derive(Default)]
pub struct Overview {
    shows_gallery: bool,
}

impl Overview {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        report: &Report,
        commands: &mut Vec<Command>,
    ) {
        ui.add_enabled_ui(state.marking.is_none(), |ui| {
            ui.horizontal_wrapped(|ui| self.show_outputs(ui, commands));
        });
        ui.separator();
        ui.columns(2, |columns| {
            pupils::show_class(&mut columns[0], report, commands);
            // A column would stretch each wrapped line to its full width.
            let mut side =
                columns[1].new_child(UiBuilder::new().layout(Layout::top_down(Align::Min)));
            ScrollArea::vertical().id_salt("side").auto_shrink(false).show(&mut side, |ui| {
                if let Some(address) = &state.mixed
                    && widgets::main_button(ui, pieces::play_the_mix(), Text::default()).clicked()
                {
                    commands.push(Destination::Play(Which::Stored(address.clone())).into());
                }
                for remark in state.remarks.iter().chain(&report.notes) {
                    ui.colored_label(theme::colors(ui).accent, remark.clone());
                }
                if self.shows_gallery {
                    return gallery::show(ui, report, &state.decisions.gallery, commands);
                }
                show_questions(ui, report, commands);
                if let [exam] = report.exams() {
                    rubric::show(ui, exam, &report.schemes[0], commands);
                }
                show_hardest(ui, report);
            });
        });
    }

    fn show_outputs(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        for (output, label, tip) in [
            (Output::Workbook, say::save_workbook(), say::save_workbook_tip()),
            (Output::Csv, say::save_csv(), say::save_csv_tip()),
            (Output::ClassPage, say::save_class_page(), say::save_class_page_tip()),
            (Output::Feedback, say::save_feedback(), say::save_feedback_tip()),
            (Output::Marks, say::save_marks(), say::save_marks_tip()),
            (Output::Decisions, say::save_decisions(), say::save_decisions_tip()),
        ] {
            if widgets::button(ui, label, tip).clicked() {
                commands.push(Grading::Save(output).into());
            }
        }
        if widgets::toggle(ui, self.shows_gallery, say::gallery(), say::gallery_tip()).clicked() {
            self.shows_gallery = !self.shows_gallery;
            ui.ctx().request_repaint();
        }
        if widgets::button(ui, pieces::mix(), pieces::mix_tip()).clicked() {
            commands.push(Grading::Mix.into());
        }
        if widgets::button(ui, say::mark_again(), say::mark_again_tip()).clicked() {
            commands.push(Grading::Start.into());
        }
    }
}

/// A pupil who waits for a hand-in's answer has no question of their own.
fn show_questions(ui: &mut Ui, report: &Report, commands: &mut Vec<Command>) {
    for warning in report.warnings() {
        ui.colored_label(theme::colors(ui).accent, warning);
    }
    let asks = report.rows.iter().filter(|row| {
        row.status() == Status::Unclear
            && (row.pupil.questions.is_empty() || row.pupil.listed.is_none())
    });
    for row in asks.take(MOST_QUESTIONS) {
        widgets::well(ui).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.label(theme::bold(row.name()));
            let unclear = row
                .marks
                .iter()
                .filter(|mark| mark.status == Status::Unclear && mark.reason.is_some());
            let reasons =
                unclear.clone().flat_map(|mark| &mark.reason).map(|it| it.message.clone());
            for question in row.pupil.questions.iter().cloned().chain(reasons) {
                ui.label(question);
            }
            let own = row.pupil.answers.iter().filter(|_| !row.pupil.questions.is_empty());
            pupils::show_answers(ui, own.chain(unclear.flat_map(|mark| &mark.answers)), commands);
        });
    }
}

fn show_hardest(ui: &mut Ui, report: &Report) {
    let hardest = report.hardest();
    if !hardest.is_empty() {
        ui.add_space(8.0);
        ui.label(theme::bold(say::most_failed()));
    }
    let line = |(test, count): (String, usize)| -> Text { say::failed_by(count, test) };
    hardest.into_iter().take(10).map(line).for_each(|line| _ = ui.label(line));
}
