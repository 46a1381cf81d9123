//! The list of the class.

use crate::classroom::grading::{Answer, Mark, Report, Row, Status};
use crate::messages::{grading as say, shorten};
use crate::studio::model::Command;
use crate::studio::model::grading::Command as Grading;
use crate::studio::{theme, widgets};
use egui::{Button, Color32, Label, RichText, ScrollArea, Ui};

#[derive(Default)]
pub struct Pupils {
    /// The row that was last brought into sight.
    shown: Option<usize>,
}

impl Pupils {
    /// Beside one pupil's work.
    pub fn show_briefly(
        &mut self,
        ui: &mut Ui,
        report: &Report,
        chosen: usize,
        commands: &mut Vec<Command>,
    ) {
        if widgets::button(ui, say::whole_class(), say::whole_class_tip()).clicked() {
            commands.push(Grading::Show(None).into());
        }
        let (height, mut list) =
            (ui.spacing().interact_size.y, ScrollArea::vertical().auto_shrink(false));
        if self.shown.replace(chosen) != Some(chosen) {
            let top = chosen as f32 * (height + ui.spacing().item_spacing.y);
            list = list.vertical_scroll_offset((top - ui.available_height() / 2.0).max(0.0));
        }
        list.show_rows(ui, height, report.rows.len(), |ui, rows| {
            for index in rows {
                ui.horizontal(|ui| show_name(ui, report, index, index == chosen, commands));
            }
        });
    }
}

pub fn show_class(ui: &mut Ui, report: &Report, commands: &mut Vec<Command>) {
    let colors = theme::colors(ui);
    ui.label(theme::bold(report.title().clone()));
    ui.label(report.summary());
    ui.colored_label(colors.quiet, say::choose_a_pupil());
    let list = ScrollArea::vertical().id_salt("class").auto_shrink(false);
    list.show_rows(ui, ui.spacing().interact_size.y, report.rows.len(), |ui, rows| {
        for index in rows {
            let row = &report.rows[index];
            ui.horizontal(|ui| {
                show_name(ui, report, index, false, commands);
                if row.status() != Status::Marked {
                    ui.colored_label(color_of(ui, report, row), row.status().word());
                }
                if row.pupil.late {
                    ui.colored_label(colors.accent, say::late());
                }
                ui.add(Label::new(RichText::new(report.note(row)).color(colors.quiet)).truncate());
            });
        }
    });
}

pub fn show_answers<'a>(
    ui: &mut Ui,
    answers: impl Iterator<Item = &'a Answer>,
    commands: &mut Vec<Command>,
) {
    for answer in answers {
        if ui.add(Button::new(answer.label.clone()).wrap()).clicked() {
            commands.push(Grading::Decide(answer.decision.clone()).into());
        }
    }
}

fn show_name(
    ui: &mut Ui,
    report: &Report,
    index: usize,
    is_chosen: bool,
    commands: &mut Vec<Command>,
) {
    let row = &report.rows[index];
    let flag = if needs_a_look(row) { '!' } else { ' ' };
    let score = format!("{:>7}{flag}", report.score(row));
    ui.label(RichText::new(score).monospace().color(color_of(ui, report, row)));
    if ui
        .add(Button::selectable(is_chosen, shorten(&row.pupil.told_apart(), 64)).truncate())
        .clicked()
    {
        commands.push(Grading::Show(Some(index)).into());
        // The game gets the keys.
        ui.memory_mut(|memory| memory.stop_text_input());
    }
}

fn needs_a_look(row: &Row) -> bool {
    row.status() == Status::Unclear || row.marks.iter().any(Mark::has_changed)
}

fn color_of(ui: &Ui, report: &Report, row: &Row) -> Color32 {
    let colors = theme::colors(ui);
    match row.status() {
        _ if needs_a_look(row) => colors.accent,
        Status::Marked if row.points() == Some(report.maximum()) => colors.good,
        Status::Marked => colors.text,
        _ => colors.bad,
    }
}
