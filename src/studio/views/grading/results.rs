//! The marked class on the left, and one pupil's work on the right.

use crate::classroom::grading::{Mark, Report, Row, Status};
use crate::classroom::{Phrases, in_brief};
use crate::gfx::image;
use crate::messages::{Text, grading as say, shorten};
use crate::studio::model::Command;
use crate::studio::model::grading::{self, Output};
use crate::studio::{paint, theme, widgets};
use egui::{Label, RichText, ScrollArea, TextureHandle, TextureOptions, Ui};
use std::collections::HashMap;

#[derive(Default)]
pub struct Results {
    /// Into the report's rows.
    chosen: Option<usize>,
    /// The chosen pupil's, by exam.
    screenshots: HashMap<usize, Option<TextureHandle>>,
}

impl Results {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        report: &Report,
        remarks: &[Text],
        commands: &mut Vec<Command>,
    ) {
        ui.horizontal_wrapped(|ui| {
            for (output, label, tip) in [
                (Output::Workbook, say::save_workbook(), say::save_workbook_tip()),
                (Output::Csv, say::save_csv(), say::save_csv_tip()),
                (Output::ClassPage, say::save_class_page(), say::save_class_page_tip()),
                (Output::Feedback, say::save_feedback(), say::save_feedback_tip()),
                (Output::Marks, say::save_marks(), say::save_marks_tip()),
            ] {
                if widgets::button(ui, label, tip).clicked() {
                    commands.push(grading::Command::Save(output).into());
                }
            }
        });
        for remark in report.notes.iter().chain(remarks) {
            ui.colored_label(theme::colors(ui).accent, remark.to_string());
        }
        ui.separator();
        ui.columns(2, |columns| {
            let area = |name| ScrollArea::vertical().id_salt(name).auto_shrink(false);
            area("class").show(&mut columns[0], |ui| self.show_class(ui, report));
            area("pupil").show(&mut columns[1], |ui| {
                match self.chosen.and_then(|row| report.rows.get(row)) {
                    Some(row) => self.show_pupil(ui, report, row),
                    None => show_hardest(ui, report),
                }
            });
        });
    }

    fn show_class(&mut self, ui: &mut Ui, report: &Report) {
        let colors = theme::colors(ui);
        ui.label(theme::bold(report.title().clone()));
        ui.label(report.summary());
        for (index, row) in report.rows.iter().enumerate() {
            let color = match row.status() {
                Status::Marked if row.passed() == report.test_count() => colors.good,
                Status::Marked => colors.text,
                _ => colors.bad,
            };
            ui.horizontal(|ui| {
                let score = format!("{:>2}/{}", row.passed(), report.test_count());
                ui.label(RichText::new(score).monospace().color(color));
                if ui
                    .selectable_label(self.chosen == Some(index), shorten(row.name(), 32))
                    .clicked()
                {
                    *self = Self {
                        chosen: Some(index).filter(|_| self.chosen != Some(index)),
                        ..Self::default()
                    };
                }
                if row.status() != Status::Marked {
                    ui.colored_label(color, row.status().word());
                }
                if row.is_late() {
                    ui.colored_label(colors.accent, say::late().to_string());
                }
                ui.add(Label::new(RichText::new(report.note(row)).color(colors.quiet)).truncate());
            });
        }
    }

    fn show_pupil(&mut self, ui: &mut Ui, report: &Report, row: &Row) {
        ui.heading(row.name());
        let note = report.note(row);
        if !note.is_empty() {
            ui.colored_label(theme::colors(ui).accent, note);
        }
        for (index, (exam, mark)) in report.exams().iter().zip(&row.marks).enumerate() {
            if mark.status == Status::Missing {
                continue;
            }
            ui.label(theme::bold(exam.title.clone()));
            let load = || {
                let screen = image::read_png(mark.screenshot.as_ref()?)?;
                Some(ui.ctx().load_texture(
                    "hand-in",
                    paint::image_of(&screen),
                    TextureOptions::NEAREST,
                ))
            };
            if let Some(texture) = self.screenshots.entry(index).or_insert_with(load) {
                let picture = egui::Image::new(&*texture).alt_text(say::screenshot().to_string());
                let picture = ui.add(picture);
                widgets::frame_picture(ui, picture.rect);
            }
            show_mark(ui, &exam.test_names, &exam.phrases, mark);
        }
    }
}

fn show_mark(ui: &mut Ui, tests: &[String], phrases: &Phrases, mark: &Mark) {
    for (test, result) in tests.iter().zip(&mark.results) {
        ui.horizontal(|ui| {
            widgets::icon(
                ui,
                if result.is_ok() {
                    widgets::StatusIcon::Passed
                } else {
                    widgets::StatusIcon::Failed
                },
            );
            ui.add(Label::new(phrases.title(test)).wrap());
        });
        if let Err(problem) = result {
            ui.colored_label(theme::colors(ui).bad, in_brief(problem));
        }
    }
    for (file, text) in &mark.code {
        let numbered = text.lines().zip(1..).map(|(line, number)| format!("{number:>3}  {line}\n"));
        ui.label(theme::bold(Text::plain(file)));
        widgets::well(ui).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.monospace(numbered.collect::<String>().trim_end());
        });
    }
}

fn show_hardest(ui: &mut Ui, report: &Report) {
    let hardest = report.hardest();
    if !hardest.is_empty() {
        ui.label(theme::bold(say::most_failed()));
    }
    for (test, count) in hardest.into_iter().take(10) {
        ui.label(say::failed_by(count, test));
    }
    ui.colored_label(theme::colors(ui).quiet, say::choose_a_pupil().to_string());
}
