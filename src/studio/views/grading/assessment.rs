//! The teacher's scores, mark and comment for one pupil's work.

use crate::classroom::grading::decisions::GivenMark;
use crate::classroom::grading::rubric::{Criterion, shown_points, typed_points};
use crate::classroom::grading::{Mark, Report, Status};
use crate::messages::{Text, grading as say, shorten};
use crate::studio::model::Command;
use crate::studio::model::grading::{Command as Grading, Edit, Review, State};
use crate::studio::{theme, widgets};
use egui::{Button, Label, ScrollArea, TextEdit, Ui};
use std::collections::HashMap;

/// A criterion with more points than this gets a field to type in.
const MOST_BUTTONS: f64 = 6.0;
const LONGEST_COMMENT: usize = 4000;
const MOST_REUSED: usize = 40;

#[derive(Default)]
pub struct Form {
    /// What stands in a field that is being typed in or is wrong, by the field's name.
    typed: HashMap<String, String>,
}

impl Form {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        report: &Report,
        review: &Review,
        commands: &mut Vec<Command>,
    ) {
        let mark = &report.rows[review.row].marks[review.exam];
        let (exam, scheme) = (&report.exams()[review.exam], &report.schemes[review.exam]);
        if mark.status == Status::Unclear && !mark.timed_out {
            ui.colored_label(theme::colors(ui).quiet, say::decide_first());
            return;
        }
        let mut send = |edit| commands.push(Grading::Assess(edit).into());
        if mark.has_changed() {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(theme::colors(ui).accent, say::changed_since());
                if ui.button(say::still_holds()).clicked() {
                    send(Edit::Confirm);
                }
            });
        }
        for (criterion, score) in scheme.scores(mark) {
            if let Some(score) = ui.horizontal(|ui| self.score_given(ui, criterion, score)).inner {
                send(Edit::Score(criterion.name.clone(), score));
            }
        }
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::bold(say::mark()));
            let given = mark.assessment.mark.map(|it| it.points * scheme.maximum / it.out_of);
            let sum = scheme.sum(mark, exam);
            if let Some(points) = self.points_typed(ui, say::mark(), (given, sum), scheme.maximum) {
                send(Edit::Mark(points.map(|points| GivenMark { points, out_of: scheme.maximum })));
            }
            if let Some(sum) = sum.filter(|_| given.is_some()) {
                ui.colored_label(theme::colors(ui).quiet, say::in_place_of(shown_points(sum)));
            }
        });
        if let Some(comment) = comment_written(ui, state, mark) {
            send(Edit::Comment(comment));
        }
    }

    /// A click on the score that it has takes that away.
    fn score_given(
        &mut self,
        ui: &mut Ui,
        criterion: &Criterion,
        score: Option<f64>,
    ) -> Option<Option<f64>> {
        let mut given = None;
        if criterion.points > MOST_BUTTONS || criterion.points.fract() != 0.0 {
            given = self.points_typed(
                ui,
                say::score_for(criterion.title()),
                (score, None),
                criterion.points,
            );
        } else {
            for points in (0..=criterion.points as u8).map(f64::from) {
                let is_on = score == Some(points);
                let button =
                    widgets::toggle(ui, is_on, shown_points(points).into(), Text::default());
                let name = format!("{}: {points}", criterion.title());
                ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(name));
                if button.clicked() {
                    given = Some(Some(points).filter(|_| !is_on));
                }
            }
        }
        ui.add(Label::new(criterion.title()).truncate());
        given
    }

    /// What is no number up to `most` gives none, so that the `1` of a mistyped `15` does not stay.
    fn points_typed(
        &mut self,
        ui: &mut Ui,
        name: Text,
        (given, otherwise): (Option<f64>, Option<f64>),
        most: f64,
    ) -> Option<Option<f64>> {
        let name = name.to_string();
        let mut text = self.typed.remove(&name).or(given.map(shown_points)).unwrap_or_default();
        let field =
            TextEdit::singleline(&mut text).desired_width(48.0).char_limit(8).id_salt(&name);
        let field = ui
            .add(field.hint_text(otherwise.map(shown_points).unwrap_or_default()))
            .accessible_name(&name);
        let points = typed_points(&text).filter(|points| *points <= most);
        let is_wrong = points.is_none() && !text.trim().is_empty();
        match is_wrong {
            true => ui.colored_label(theme::colors(ui).bad, say::points_up_to(shown_points(most))),
            false => ui.label(format!("/ {}", shown_points(most))),
        };
        if field.has_focus() || is_wrong {
            self.typed.insert(name, text);
        }
        field.changed().then_some(points)
    }
}

fn comment_written(ui: &mut Ui, state: &State, mark: &Mark) -> Option<String> {
    let mut comment = mark.assessment.comment.clone();
    ui.horizontal_wrapped(|ui| {
        ui.label(theme::bold(say::comment()));
        ui.menu_button(say::reuse_comment(), |ui| {
            let mut earlier = state.reusable_comments();
            earlier.retain(|line| comment.lines().all(|own| own.trim() != *line));
            if earlier.is_empty() {
                ui.label(say::no_comments_yet());
            }
            ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                for line in earlier.into_iter().take(MOST_REUSED) {
                    if ui.add(Button::new(shorten(line, 80))).clicked() {
                        comment = format!("{}\n{line}", comment.trim_end()).trim_start().into();
                    }
                }
            });
        });
    });
    let field = TextEdit::multiline(&mut comment)
        .desired_rows(3)
        .char_limit(LONGEST_COMMENT)
        .id_salt("comment");
    ui.add(field.desired_width(f32::INFINITY)).accessible_name(say::comment().to_string());
    (comment != mark.assessment.comment).then_some(comment)
}
