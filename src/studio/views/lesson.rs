//! A lesson beside the code, a step at a time, each with its checks and a link to its line.

use super::markdown::{Markdown, Pictures};
use super::{Cx, checks, lesson_help};
use crate::classroom::lessons::{GOAL, place_of_step};
use crate::messages::{Place, Text, classroom, studio as say};
use crate::studio::model::lesson::{Lesson, Page};
use crate::studio::model::{Checks, Command};
use crate::studio::theme;
use crate::studio::widgets::{self, StatusIcon};
use egui::{Margin, Rect, RichText, ScrollArea, Ui, vec2};

/// In a window of this height, the steps need the title's room.
const SHORT: f32 = 400.0;

#[derive(Default)]
pub struct LessonView {
    /// With the text that it was read from.
    markdown: (String, Markdown),
    /// With the step and the revision of the project that it was looked for in.
    place: Option<((usize, u64), Option<Place>)>,
    pictures: Pictures,
    hints: lesson_help::Hints,
}

impl LessonView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(lesson) = &cx.open.lesson else { return };
        let index = cx.open.page.min(lesson.pages.len() - 1);
        let page = &lesson.pages[index];
        if self.markdown.0 != page.text {
            self.markdown = (page.text.clone(), Markdown::read(&page.text));
        }
        if index == 0 || ui.ctx().content_rect().height() > SHORT {
            ui.label(RichText::new(&lesson.title).heading().color(cx.colors.accent));
        }
        if lesson.pages.len() > 1 {
            ui.horizontal_wrapped(|ui| show_pages(ui, cx, lesson, index));
        }
        let scrolled = ScrollArea::vertical()
            .id_salt((cx.open.visit, index))
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        scrolled.content_margin(Margin { right: 4, top: 4, ..Margin::ZERO }).show(ui, |ui| {
            self.markdown.1.show(ui, cx.project.saved(), &mut self.pictures);
            if let Some(place) = page.step.and_then(|step| self.place_of(step, cx))
                && ui.link(say::go_to_line(&place.file, place.line)).clicked()
            {
                cx.send(Command::GoTo(place));
            }
            for check in checks_of(page, &cx.open.checks) {
                ui.push_id(check, |ui| {
                    widgets::well(ui).show(ui, |ui| {
                        ui.take_available_width();
                        ui.spacing_mut().item_spacing.y = 2.0;
                        checks::show_check(ui, cx, check, false);
                    });
                });
            }
            self.hints.show(ui, cx, page, &mut self.pictures);
            ui.horizontal_wrapped(|ui| show_ways_on(ui, cx, lesson, index));
            if index == 0 {
                lesson_help::show_own_game(ui, cx, lesson);
            }
            if page.step.is_some() && cx.project.saved().files.contains_key(GOAL) {
                ui.label(theme::bold(say::the_goal()));
                self.pictures.show(ui, cx.project.saved(), GOAL, &say::the_goal().to_string());
            }
        });
    }

    fn place_of(&mut self, step: usize, cx: &Cx) -> Option<Place> {
        let key = (step, cx.project.revision());
        self.place.take_if(|(about, _)| *about != key);
        let look = || (key, place_of_step(&cx.project.as_edited(), step));
        self.place.get_or_insert_with(look).1.clone()
    }
}

/// A button for each page. A step whose checks pass has a tick.
fn show_pages(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson, showing: usize) {
    for (index, page) in lesson.pages.iter().enumerate() {
        let (label, name) = match page.step {
            Some(step) => (Text::from(step.to_string()), say::step_number(step)),
            None if index == 0 => (say::lesson_start(), say::lesson_start()),
            None if index + 1 < lesson.pages.len() => (Text::plain("·"), classroom::lesson_break()),
            None => (say::lesson_more(), say::lesson_more()),
        };
        let button = widgets::toggle(ui, index == showing, label, Text::default());
        if is_done(page, &cx.open.checks) == Some(true) {
            let corner =
                Rect::from_center_size(button.rect.right_top() + vec2(-3.0, 4.0), vec2(13.0, 13.0));
            ui.painter().rect_filled(corner, 0, cx.colors.well);
            widgets::paint_icon(ui, corner, StatusIcon::Passed);
        }
        if button.accessible_name(name.to_string()).clicked() {
            cx.send(Command::ShowPage(index));
        }
    }
}

fn show_ways_on(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson, showing: usize) {
    if showing > 0 && ui.button(say::previous_page()).clicked() {
        cx.send(Command::ShowPage(showing - 1));
    }
    let Some(next) = lesson.pages.get(showing + 1) else { return };
    let label = match next.step {
        Some(1) => say::first_step(),
        Some(_) => say::next_page(),
        None if showing + 2 < lesson.pages.len() => say::next_page(),
        None => say::to_the_end(),
    };
    // A pupil may go on at any time, and is invited to once this step is right.
    let button = match is_done(&lesson.pages[showing], &cx.open.checks) {
        Some(false) => ui.button(label),
        _ => widgets::main_button(ui, label, Text::default()),
    };
    if button.clicked() {
        cx.send(Command::ShowPage(showing + 1));
        if let Some(place) = next.step.and_then(|it| place_of_step(&cx.project.as_edited(), it)) {
            cx.send(Command::GoTo(place));
        }
    }
}

/// As indexes into the run's names.
fn checks_of(page: &Page, checks: &Checks) -> Vec<usize> {
    let names = checks.names();
    (0..names.len()).filter(|index| page.checks.contains(&names[*index])).collect()
}

/// `None` for a page with no checks.
fn is_done(page: &Page, checks: &Checks) -> Option<bool> {
    let own = checks_of(page, checks);
    (!own.is_empty()).then(|| own.iter().all(|it| checks::icon(checks, *it) == StatusIcon::Passed))
}
