//! The cart's tests: all of them in the Checks tab, and in brief under a lesson's game.

use super::Cx;
use crate::classroom::in_brief;
use crate::messages::{Problem, Text, classroom, studio as say};
use crate::studio::model::{Checks, Command, time};
use crate::studio::theme;
use crate::studio::widgets::{self, StatusIcon};
use egui::{RichText, ScrollArea, Ui};

pub fn summary(checks: &Checks) -> Text {
    match checks.names().len() {
        0 => say::checks(),
        all if checks.all_pass() => say::all_pass(all),
        all => say::some_pass(checks.passed(), all),
    }
}

pub fn icon(checks: &Checks, index: usize) -> StatusIcon {
    match checks.result(index) {
        Some(Ok(())) => StatusIcon::Passed,
        Some(Err(_)) => StatusIcon::Failed,
        None => StatusIcon::Waiting,
    }
}

pub fn show_all(ui: &mut Ui, cx: &mut Cx) {
    let checks = &cx.open.checks;
    ui.label(heading(cx).heading());
    show_state(ui, cx);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for index in 0..checks.names().len() {
            ui.push_id(index, |ui| show_check(ui, cx, index, true));
        }
    });
}

/// A mark for each check, and the first failure.
pub fn show_in_brief(ui: &mut Ui, cx: &mut Cx, with_summary: bool) {
    let checks = &cx.open.checks;
    let all = 0..checks.names().len();
    widgets::well(ui).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                if with_summary {
                    ui.label(heading(cx).family(theme::bold_family()));
                }
                for (index, name) in checks.names().iter().enumerate() {
                    widgets::icon(ui, icon(checks, index)).on_hover_text(checks.title(name));
                }
            });
            if let Some(index) =
                all.clone().find(|index| icon(checks, *index) == StatusIcon::Failed)
            {
                show_check(ui, cx, index, false);
                link_to_step(ui, cx, &checks.names()[index]);
            } else if checks.all_pass() {
                ui.label(say::lesson_done());
            }
            show_state(ui, cx);
        });
    });
}

/// Its mark and title, and what is wrong if it has failed.
pub fn show_check(ui: &mut Ui, cx: &mut Cx, index: usize, into_tests: bool) {
    let checks = &cx.open.checks;
    let name = &checks.names()[index];
    let title = checks.title(name);
    ui.horizontal_top(|ui| {
        widgets::icon(ui, icon(checks, index));
        ui.vertical(|ui| {
            let Some(Err(problem)) = checks.result(index) else {
                ui.label(&title);
                return;
            };
            ui.label(theme::bold(&title).color(cx.colors.bad));
            ui.label(in_brief(problem));
            link_to_line(ui, cx, problem, into_tests);
            if ui.link(say::see_it_fail()).clicked() {
                cx.send(time::Command::OpenFailure(name.clone()));
            }
        });
    });
}

fn heading(cx: &Cx) -> RichText {
    let checks = &cx.open.checks;
    let ink = if checks.all_pass() { cx.colors.good } else { cx.colors.accent };
    RichText::from(summary(checks)).color(ink)
}

/// For a step that the pupil has gone past. Its page has its hints.
fn link_to_step(ui: &mut Ui, cx: &mut Cx, check: &String) {
    let mut pages = cx.open.lesson.iter().flat_map(|lesson| lesson.pages.iter().enumerate());
    if let Some((index, page)) = pages.find(|(_, page)| page.checks.contains(check))
        && let Some(step) = page.step.filter(|_| index < cx.open.page)
        && ui.link(classroom::help_with_step(step)).clicked()
    {
        cx.send(Command::ShowPage(index));
    }
}

/// A pupil is not sent into the tests, which are not theirs to change.
fn link_to_line(ui: &mut Ui, cx: &mut Cx, problem: &Problem, into_tests: bool) {
    let Some(place) = &problem.place else { return };
    let is_in_tests = crate::cart::Role::of(&place.file) == Some(crate::cart::Role::Tests);
    let is_offered = cx.project.document(&place.file).is_some() && (into_tests || !is_in_tests);
    if is_offered && ui.link(say::go_to_line(&place.file, place.line)).clicked() {
        cx.send(Command::GoTo(place.clone()));
    }
}

/// Why there are no results, or not yet all of them.
fn show_state(ui: &mut Ui, cx: &mut Cx) {
    let checks = &cx.open.checks;
    if checks.is_running() {
        let (done, all) = (checks.finished(), checks.names().len());
        let what = match all {
            0 => say::starting_checks(),
            _ => say::checking((done + 1).min(all), all, checks.frames()),
        };
        if widgets::progress(ui, done as f32 / all.max(1) as f32, what) {
            cx.send(Command::StopChecks);
        }
    } else if checks.was_stopped() {
        ui.horizontal_wrapped(|ui| {
            ui.label(say::checks_stopped());
            if ui.button(say::run_again()).clicked() {
                cx.send(Command::RunChecks);
            }
        });
    } else if let Some(problem) = checks.refusal() {
        ui.label(theme::bold(say::checks_cannot_run()));
        if widgets::problem(ui, problem) {
            problem.place.iter().for_each(|place| cx.send(Command::GoTo(place.clone())));
        }
    } else if cx.project.is_edited() {
        ui.colored_label(cx.colors.quiet, say::save_to_check());
    }
}
