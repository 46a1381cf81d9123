//! What a pupil changed, how it did in the tests, and all of their code.

use crate::classroom::grading::changes::{self, Changes, Line};
use crate::classroom::grading::{Exam, Mark};
use crate::classroom::in_brief;
use crate::messages::{grading as say, shorten};
use crate::studio::widgets::StatusIcon;
use crate::studio::{theme, widgets};
use egui::text::LayoutJob;
use egui::{CollapsingHeader, Color32, FontId, Label, TextFormat, Ui};

const LONGEST_FILE: usize = 60_000;

pub fn show(ui: &mut Ui, exam: &Exam, mark: &Mark, changes: Option<&Changes>) {
    if let Some(changes) = changes {
        show_changes(ui, changes);
    }
    for (test, result) in exam.test_names.iter().zip(&mark.results) {
        ui.horizontal(|ui| {
            widgets::icon(ui, if result.is_ok() { StatusIcon::Passed } else { StatusIcon::Failed });
            ui.add(Label::new(exam.phrases.title(test)).wrap());
        });
        if let Err(problem) = result {
            ui.colored_label(theme::colors(ui).bad, in_brief(problem));
        }
    }
    for file in mark.cart.iter().flat_map(changes::sources) {
        let header =
            CollapsingHeader::new(say::whole_file(&file.name)).default_open(changes.is_none());
        header.show_unindented(ui, |ui| {
            let (text, ink) = (shorten(&file.text, LONGEST_FILE), theme::colors(ui).text);
            let lines =
                text.lines().zip(1..).map(|(line, number)| (format!("{number:>4}  {line}"), ink));
            show_code(ui, lines);
        });
    }
}

fn show_changes(ui: &mut Ui, changes: &Changes) {
    let colors = theme::colors(ui);
    if changes.files.is_empty() {
        ui.label(say::no_changes(&changes.starter));
    }
    let shown = |line: &Line| match line {
        Line::Same(number, text) => (format!("{number:>4}   {text}"), colors.quiet),
        Line::Added(number, text) => (format!("{number:>4} + {text}"), colors.good),
        Line::Removed(text) => (format!("     - {text}"), colors.bad),
    };
    for file in &changes.files {
        ui.label(theme::bold(format!("{}: {}", say::changes_from(&changes.starter), file.name)));
        let gap = |index| (index > 0).then(|| ("   …".to_owned(), colors.faint));
        let hunks = file.hunks.iter().enumerate();
        show_code(
            ui,
            hunks.flat_map(|(index, hunk)| gap(index).into_iter().chain(hunk.iter().map(shown))),
        );
    }
}

fn show_code(ui: &mut Ui, lines: impl Iterator<Item = (String, Color32)>) {
    let mut code = LayoutJob::default();
    for (line, color) in lines {
        let start = if code.text.is_empty() { "" } else { "\n" };
        let format = TextFormat::simple(FontId::monospace(theme::CODE_SIZE), color);
        code.append(&format!("{start}{}", shorten(&line, 400)), 0.0, format);
    }
    widgets::well(ui).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.label(code);
    });
}
