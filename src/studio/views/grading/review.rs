//! One pupil's work: what they wrote in the middle, and beside it their game and the teacher's marks.

use super::{assessment, pupils, work};
use crate::classroom::grading::decisions::Decision;
use crate::classroom::grading::{Report, Row, Status};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{Text, grading as say};
use crate::studio::model::grading::{Command as Grading, Review};
use crate::studio::model::{Command, Model};
use crate::studio::views::game::GameView;
use crate::studio::views::layout;
use crate::studio::{paint, theme, widgets};
use egui::{Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};

const SIDE_WIDTH: f32 = 430.0;
const SCREEN: [usize; 2] = [SCREEN_WIDTH, SCREEN_HEIGHT];

#[derive(Default)]
pub struct ReviewView {
    game: GameView,
    form: assessment::Form,
    /// The game has the room of the code.
    is_large: bool,
    /// The row and the exam of the last pass.
    shown: Option<(String, usize)>,
}

impl ReviewView {
    pub fn show(&mut self, ui: &mut Ui, room: Rect, model: &Model, commands: &mut Vec<Command>) {
        let Some(state) = &model.grading else { return };
        let Some((report, review)) = state.report.as_ref().zip(state.review.as_ref()) else {
            return;
        };
        let (row, now) = (&report.rows[review.row], (review.key.clone(), review.exam));
        if self.shown.replace(now.clone()) != Some(now.clone()) {
            self.form = assessment::Form::default();
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        let edge = room.right() - SIDE_WIDTH.min(room.width() * 0.45);
        let is_large = self.is_large && review.game.is_some();
        layout::pane(ui, room.with_max_x(edge - layout::GAP), "work", |ui| {
            show_heading(ui, report, review, commands);
            if is_large {
                return self.show_game(ui, ui.available_rect_before_wrap(), model, commands);
            }
            ScrollArea::vertical().id_salt(&now).auto_shrink(false).show(ui, |ui| {
                show_doubts(ui, report, review, commands);
                work::show(
                    ui,
                    &report.exams()[review.exam],
                    &row.marks[review.exam],
                    review.changes.as_ref(),
                );
            });
        });
        layout::pane(ui, room.with_min_x(edge), "assessment", |ui| {
            if review.game.is_some() {
                ui.horizontal_top(|ui| self.show_game_and_buttons(ui, model, commands));
            }
            ScrollArea::vertical().id_salt(&now).auto_shrink(false).show(ui, |ui| {
                self.form.show(ui, state, report, review, commands);
            });
        });
    }

    fn show_game_and_buttons(&mut self, ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
        if !self.is_large {
            let size = vec2(SCREEN_WIDTH as f32, SCREEN_HEIGHT as f32);
            let (_, rect) =
                ui.allocate_space(size * (ui.available_width() * 0.75 / size.x).min(1.0));
            self.show_game(ui, rect, model, commands);
        }
        ui.vertical(|ui| {
            let large =
                widgets::toggle(ui, self.is_large, say::larger_game(), Text::default()).clicked();
            let restart = ui.button(say::restart_game()).clicked();
            self.is_large ^= large;
            commands.extend(restart.then(|| Grading::Restart.into()));
            if large || restart {
                ui.memory_mut(|memory| memory.stop_text_input());
                ui.ctx().request_repaint();
            }
            if ui.memory(|memory| memory.focused().is_some()) {
                ui.colored_label(theme::colors(ui).quiet, say::click_to_play());
            }
        });
    }

    fn show_game(&mut self, ui: &mut Ui, room: Rect, model: &Model, commands: &mut Vec<Command>) {
        let (rect, mut pointed) = (paint::crisp(room, SCREEN, ui.pixels_per_point()), Vec::new());
        if self
            .game
            .show(ui, rect, model.dialog.is_none(), &mut pointed)
            .is_pointer_button_down_on()
        {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        for command in pointed {
            if let Command::Point(event) = command {
                commands.push(Grading::Point(event).into());
            }
        }
        let colors = theme::colors(ui);
        let has_keys = ui.memory(|memory| memory.focused().is_none());
        let edge = Stroke::new(2.0, if has_keys { colors.accent } else { colors.line });
        ui.painter().rect_stroke(rect, 0, edge, StrokeKind::Outside);
    }
}

fn show_heading(ui: &mut Ui, report: &Report, review: &Review, commands: &mut Vec<Command>) {
    let row = &report.rows[review.row];
    ui.horizontal_wrapped(|ui| {
        for (label, step) in [(say::previous_pupil(), -1), (say::next_pupil(), 1)] {
            if widgets::button(ui, label, say::step_tip()).clicked() {
                commands.push(Grading::Step(step).into());
            }
        }
        ui.heading(row.pupil.told_apart());
        if row.pupil.late {
            ui.colored_label(theme::colors(ui).accent, say::late());
        }
    });
    if report.exams().len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for (index, exam) in report.exams().iter().enumerate() {
                let number = Text::plain(exam.lesson.unwrap_or(0).to_string());
                if widgets::toggle(ui, index == review.exam, number, exam.title.clone()).clicked() {
                    commands.push(Grading::ShowExam(index).into());
                }
            }
        });
    }
}

/// The notes, and all that the teacher can decide about whose work it is and which attempt counts.
fn show_doubts(ui: &mut Ui, report: &Report, review: &Review, commands: &mut Vec<Command>) {
    let row = &report.rows[review.row];
    let mark = &row.marks[review.exam];
    if mark.status != Status::Marked {
        ui.colored_label(theme::colors(ui).bad, mark.status.word());
    }
    let note = report.note(row);
    if !note.is_empty() {
        ui.colored_label(theme::colors(ui).accent, note);
    }
    pupils::show_answers(ui, row.pupil.answers.iter(), commands);
    if mark.status == Status::Unclear && row.pupil.questions.is_empty() {
        pupils::show_answers(ui, mark.answers.iter(), commands);
    }
    ui.horizontal_wrapped(|ui| {
        if mark.status != Status::Unclear && !mark.answers.is_empty() {
            ui.menu_button(say::other_attempt(), |ui| {
                pupils::show_answers(ui, mark.answers.iter(), commands)
            });
        }
        for (key, file) in &row.pupil.hand_ins {
            let label =
                if row.pupil.hand_ins.len() > 1 { say::whose_is(file) } else { say::whose_work() };
            ui.menu_button(label, |ui| commands.extend(owner_chosen(ui, report, row, key)));
        }
    });
}

fn owner_chosen(ui: &mut Ui, report: &Report, own: &Row, hand_in: &str) -> Option<Command> {
    let (hand_ins, mut chosen) = (vec![hand_in.to_owned()], None);
    if ui.button(say::undo_match()).clicked() {
        chosen = Some(Decision::Unmatch { hand_ins: hand_ins.clone() });
    }
    if ui.button(say::nobody_here()).clicked() {
        chosen = Some(Decision::Match { hand_ins: hand_ins.clone(), pupil: None });
    }
    ui.separator();
    let is_a_pupil = |row: &&Row| row.pupil.listed.is_some() || !report.has_roster();
    let others = report.rows.iter().filter(is_a_pupil).filter(|row| row.key() != own.key());
    ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
        for row in others {
            if ui.button(row.pupil.told_apart()).clicked() {
                chosen = Some(Decision::Match {
                    hand_ins: hand_ins.clone(),
                    pupil: Some(row.key().into()),
                });
            }
        }
    });
    chosen.map(|decision| Grading::Decide(decision).into())
}
