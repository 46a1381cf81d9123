//! What the class is scored on by hand.

use crate::classroom::grading::rubric::{self, Criterion, MAX_CRITERIA, shown_points};
use crate::classroom::grading::{Exam, Scheme};
use crate::messages::grading as say;
use crate::studio::model::grading::{Arrangement, Command as Grading};
use crate::studio::model::{Command, Question};
use crate::studio::theme;
use egui::Ui;

pub fn show(ui: &mut Ui, exam: &Exam, scheme: &Scheme, commands: &mut Vec<Command>) {
    ui.add_space(8.0);
    ui.label(theme::bold(say::rubric()));
    for (index, criterion) in scheme.rubric.iter().enumerate() {
        ui.horizontal_wrapped(|ui| {
            if ui.button(written(criterion)).on_hover_text(say::change_criterion()).clicked() {
                commands.push(ask_criterion(exam, scheme, index).into());
            }
            let remove = ui
                .button(say::remove())
                .accessible_name(say::remove_one(&criterion.name).to_string());
            if remove.clicked() {
                let (exam, mut rubric) = (exam.key.clone(), scheme.rubric.clone());
                rubric.remove(index);
                commands.push(
                    Grading::Arrange(Arrangement::Rubric { exam, rubric, renamed: None }).into(),
                );
            }
        });
    }
    if scheme.rubric.is_empty() {
        ui.colored_label(theme::colors(ui).quiet, say::no_rubric());
    }
    ui.horizontal_wrapped(|ui| {
        if scheme.rubric.len() < MAX_CRITERIA && ui.button(say::add_criterion()).clicked() {
            commands.push(ask_criterion(exam, scheme, scheme.rubric.len()).into());
        }
        let maximum = say::marks_out_of(shown_points(scheme.maximum));
        if !exam.is_project() || !scheme.rubric.is_empty() {
            ui.label(maximum);
        } else if ui.button(maximum).clicked() {
            commands.push(ask_maximum(exam, scheme).into());
        }
    });
}

fn written(criterion: &Criterion) -> String {
    format!("{} ({})", criterion.name, shown_points(criterion.points))
}

/// An `index` past the end adds one.
fn ask_criterion(exam: &Exam, scheme: &Scheme, index: usize) -> Question {
    let (exam, before) = (exam.key.clone(), scheme.rubric.clone());
    let suggestion = before.get(index).map(written).unwrap_or_default();
    Question::new(say::ask_criterion(), suggestion, move |typed, _| {
        let mut rubric = before.clone();
        let old = (index < rubric.len()).then(|| rubric.remove(index));
        let is_new = |new: &Criterion| rubric.iter().all(|other| other.name != new.name);
        let new =
            rubric::criterion(typed).filter(is_new).ok_or_else(|| say::no_criterion(typed))?;
        let renamed = old.map(|old| (old.name, new.name.clone()));
        rubric.insert(index, new);
        Ok(Grading::Arrange(Arrangement::Rubric { exam: exam.clone(), rubric, renamed }).into())
    })
}

fn ask_maximum(exam: &Exam, scheme: &Scheme) -> Question {
    let exam = exam.key.clone();
    Question::new(say::ask_maximum(), shown_points(scheme.maximum), move |typed, _| {
        let maximum = rubric::typed_points(typed)
            .filter(|it| *it > 0.0)
            .ok_or_else(|| say::no_points(typed))?;
        Ok(Grading::Arrange(Arrangement::Maximum { exam: exam.clone(), maximum }).into())
    })
}
