//! Grade a class: what to mark at the top, and the results below.

mod results;

use crate::cart::Role;
use crate::classroom::lessons;
use crate::messages::{Text, classroom, grading as say};
use crate::studio::model::grading::{self, Exam, Stage, State};
use crate::studio::model::{Command, Model};
use crate::studio::{theme, widgets};
use egui::{RichText, Ui};

#[derive(Default)]
pub struct GradingView {
    /// Each lesson's number and title.
    lessons: Vec<(usize, String)>,
    results: results::Results,
}

impl GradingView {
    pub fn show(&mut self, ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
        let Some(state) = &model.grading else { return };
        self.show_choices(ui, model, state, commands);
        ui.separator();
        if let Some(problem) = &state.problem {
            widgets::problem(ui, problem);
        }
        if !matches!(state.stage, Stage::Done(_)) {
            self.results = Default::default();
        }
        match &state.stage {
            Stage::Waiting if state.download.is_none() => {}
            Stage::Waiting if state.exam.is_none() => {
                ui.label(say::choose_a_lesson());
            }
            Stage::Waiting => {
                if ui.button(say::start()).clicked() {
                    commands.push(grading::Command::Start.into());
                }
            }
            Stage::Marking(marking) => {
                let (share, what) = marking.progress();
                if widgets::progress(ui, share, what) {
                    commands.push(grading::Command::Stop.into());
                }
            }
            Stage::Done(report) => {
                ui.push_id("results", |ui| self.results.show(ui, report, &state.remarks, commands));
            }
        }
    }

    fn show_choices(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        state: &State,
        commands: &mut Vec<Command>,
    ) {
        let quiet = theme::colors(ui).quiet;
        let hint = |text: Text| RichText::new(text.to_string()).color(quiet);
        line(ui, say::hand_ins(), |ui| {
            if ui.button(say::open_hand_ins()).clicked() {
                commands.push(Command::Browse(None));
            }
            ui.label(
                state
                    .download
                    .as_ref()
                    .map_or_else(|| hint(say::drop_hand_ins()), |it| it.title().to_string().into()),
            );
        });
        line(ui, say::lesson(), |ui| {
            commands.extend(
                self.exam_chosen(ui, model, state)
                    .map(|exam| grading::Command::Choose(exam).into()),
            )
        });
        line(ui, say::roster(), |ui| {
            if ui.button(say::open_roster()).clicked() {
                commands.push(Command::Browse(None));
            }
            let Some((file, roster)) = &state.roster else {
                ui.label(hint(say::drop_roster()));
                return;
            };
            ui.label(say::roster_of(file, roster.pupil_count()));
            if ui.button(say::forget_roster()).clicked() {
                commands.push(grading::Command::ForgetRoster.into());
            }
        });
    }

    fn exam_chosen(&mut self, ui: &mut Ui, model: &Model, state: &State) -> Option<Exam> {
        if self.lessons.is_empty() {
            self.lessons =
                lessons::all().into_iter().map(|it| (it.number, it.title.to_string())).collect();
        }
        let mut chosen = None;
        let lessons = self.lessons.iter().map(|(number, title)| {
            (
                Exam::Lesson(*number),
                Text::plain(number.to_string()),
                classroom::lesson_title(number, title),
            )
        });
        for (exam, label, tip) in lessons.chain([(Exam::Term, say::whole_term(), Text::default())])
        {
            if widgets::toggle(ui, state.exam.as_ref() == Some(&exam), label, tip).clicked() {
                chosen = Some(exam);
            }
        }
        ui.menu_button(say::own_lesson(), |ui| {
            let carts = model
                .workspace
                .carts()
                .into_iter()
                .filter_map(|cart| model.workspace.read(&cart).ok());
            let with_tests: Vec<_> =
                carts.filter(|cart| cart.names(Role::Tests).next().is_some()).collect();
            if with_tests.is_empty() {
                ui.label(say::no_own_lessons());
            }
            for cart in with_tests {
                if ui.button(&cart.name).clicked() {
                    chosen = Some(Exam::Own(cart));
                }
            }
        });
        if let Some(Exam::Own(cart)) = &state.exam {
            ui.label(&cart.name);
        }
        chosen
    }
}

fn line(ui: &mut Ui, heading: Text, controls: impl FnOnce(&mut Ui)) {
    const HEADING_WIDTH: f32 = 120.0;
    ui.horizontal_wrapped(|ui| {
        let width = ui.label(theme::bold(heading)).rect.width();
        ui.add_space((HEADING_WIDTH - width).max(0.0));
        controls(ui);
    });
}
