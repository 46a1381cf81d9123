//! The Versions tab: each file as it was before, and how that differs from now.

use super::Cx;
use crate::cart::text;
use crate::messages::{Text, shorten, studio as say};
use crate::studio::model::Command;
use crate::studio::model::kept::{Reason, Version, is_text};
use crate::studio::widgets;
use egui::{Button, Label, RichText, ScrollArea, TextStyle, Ui, vec2};
use similar::{Algorithm, DiffTag};

/// Comparing two unrelated texts takes time by the square of their lines.
const MOST_LINES_COMPARED: usize = 3000;
const LONGEST_LINE: usize = 300;

#[derive(Default)]
pub struct VersionsView {
    /// The newest shows until one is chosen. A choice stays, whatever is added above it.
    chosen: Option<Version>,
    /// With the version and the revision of the project that it is about.
    difference: Option<((Version, u64), Vec<Line>)>,
    /// The last pass that showed this tab.
    shown_in: u64,
}

enum Line {
    Number(usize),
    Out(String),
    In(String),
    NoText,
}

impl VersionsView {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (versions, pass) = (cx.project.versions(), ui.ctx().cumulative_pass_nr());
        let has_been_away = std::mem::replace(&mut self.shown_in, pass) + 1 < pass;
        self.chosen.take_if(|chosen| has_been_away || !versions.contains(chosen));
        let Some(version) = self.chosen.clone().or(versions.first().cloned()) else {
            ui.colored_label(cx.colors.quiet, say::no_versions());
            return;
        };
        self.show_list(ui, cx, &version);
        let key = (version.clone(), cx.project.revision());
        self.difference.take_if(|(about, _)| *about != key);
        let (_, lines) = self.difference.get_or_insert_with(|| (key, difference(cx, &version)));
        let is_there = cx.project.saved().files.contains_key(&version.file);
        let is_same = lines.is_empty() && is_there;
        ui.horizontal_wrapped(|ui| {
            let button = ui.add_enabled_ui(!is_same, |ui| {
                widgets::main_button(ui, say::bring_back(), say::bring_back_tip())
            });
            if button.inner.clicked() {
                self.chosen = Some(version.clone());
                cx.send(Command::BringBack(version));
            }
            ui.label(if is_same { say::same_as_now() } else { say::would_change() });
        });
        widgets::well(ui).show(ui, |ui| show_lines(ui, cx, lines));
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &Cx, showing: &Version) {
        let (versions, now) = (cx.project.versions(), cx.model.workspace.seconds());
        let row = ui.spacing().interact_size.y;
        let list = ScrollArea::vertical().id_salt("list").max_height(ui.available_height() * 0.35);
        widgets::well(ui).show(ui, |ui| {
            list.auto_shrink([false, true]).show_rows(ui, row, versions.len(), |ui, rows| {
                for version in &versions[rows] {
                    let age = widgets::age(now.saturating_sub(version.stamp / 1000));
                    let label = say::version_row(&version.file, reason(version.reason));
                    let button = Button::selectable(version == showing, label.clone()).truncate();
                    let button = button.right_text(age).min_size(vec2(ui.available_width(), row));
                    if ui.add(button).accessible_name(label.to_string()).clicked() {
                        self.chosen = Some(version.clone());
                        ui.ctx().request_repaint();
                    }
                }
            });
        });
    }
}

fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Saved => say::kept_at_a_save(),
        Reason::Clash => say::kept_from_a_clash(),
        Reason::Unsaved => say::kept_unsaved(),
        Reason::Deleted => say::kept_deleted(),
        Reason::Other => say::kept_from_other_copy(),
    }
}

fn show_lines(ui: &mut Ui, cx: &Cx, lines: &[Line]) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let row = ui.text_style_height(&TextStyle::Monospace);
    let scrolled = ScrollArea::both().id_salt("lines").auto_shrink(false).min_scrolled_height(0.0);
    scrolled.show_rows(ui, row, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            let (text, ink) = match line {
                Line::Number(number) => (say::line_number(*number).to_string(), cx.colors.quiet),
                Line::Out(text) => (format!("- {text}"), cx.colors.bad),
                Line::In(text) => (format!("+ {text}"), cx.colors.good),
                Line::NoText => (say::not_text().to_string(), cx.colors.quiet),
            };
            ui.add(
                Label::new(RichText::new(text).monospace().color(ink)).extend().selectable(true),
            );
        }
    });
}

fn difference(cx: &Cx, version: &Version) -> Vec<Line> {
    let then = cx.model.workspace.fetch(cx.project.address(), &version.name()).unwrap_or_default();
    if !is_text(&version.file) {
        let is_same = cx.project.saved().files.get(&version.file) == Some(&then);
        return if is_same { Vec::new() } else { vec![Line::NoText] };
    }
    let now = cx.project.document(&version.file).map_or("", |document| document.buffer.text());
    compare(now, &text::decode(&then))
}

fn compare(now: &str, then: &str) -> Vec<Line> {
    let same = now.split('\n').zip(then.split('\n')).take_while(|(a, b)| a == b).count();
    let [now, then] = [now, then]
        .map(|text| text.split('\n').skip(same).take(MOST_LINES_COMPARED).collect::<Vec<_>>());
    let mut lines = Vec::new();
    for step in similar::capture_diff_slices(Algorithm::Myers, &now, &then) {
        let (tag, out, into) = step.as_tag_tuple();
        if tag != DiffTag::Equal {
            lines.push(Line::Number(same + out.start + 1));
            lines.extend(now[out].iter().map(|line| Line::Out(shorten(line, LONGEST_LINE))));
            lines.extend(then[into].iter().map(|line| Line::In(shorten(line, LONGEST_LINE))));
        }
    }
    lines
}
