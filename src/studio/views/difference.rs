//! The lines in which two texts, or two carts, differ.

use crate::cart::{CartFiles, Role, text};
use crate::messages::{shorten, studio as say};
use crate::studio::model::kept::is_text;
use crate::studio::{theme, widgets};
use egui::{Label, RichText, ScrollArea, TextStyle, Ui};
use similar::DiffTag;
use std::collections::BTreeSet;

const LONGEST_LINE: usize = 300;

pub enum Line {
    File(String),
    Number(usize),
    Out(String),
    In(String),
    NoText,
}

/// In a well that is at most that high.
pub fn show(ui: &mut Ui, lines: &[Line], height: f32) {
    let colors = theme::colors(ui);
    widgets::well(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let row = ui.text_style_height(&TextStyle::Monospace);
        let scrolled = ScrollArea::both().id_salt("lines").min_scrolled_height(0.0);
        let scrolled = scrolled.max_height(height).auto_shrink([false, height.is_finite()]);
        scrolled.show_rows(ui, row, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                let (text, ink) = match line {
                    Line::File(name) => (name.clone(), colors.accent),
                    Line::Number(number) => (say::line_number(*number).to_string(), colors.quiet),
                    Line::Out(text) => (format!("- {text}"), colors.bad),
                    Line::In(text) => (format!("+ {text}"), colors.good),
                    Line::NoText => (say::not_text().to_string(), colors.quiet),
                };
                let text = RichText::new(text).monospace().color(ink);
                ui.add(Label::new(text).extend().selectable(true));
            }
        });
    });
}

/// The scripts come first, since that is where most of the work is.
pub fn of_carts(one: &CartFiles, other: &CartFiles) -> Vec<Line> {
    let names = one.files.keys().chain(other.files.keys());
    let is_script = |name: &str| matches!(Role::of(name), Some(Role::Main | Role::Helper));
    let mut lines = Vec::new();
    for (_, name) in names.map(|name| (!is_script(name), name)).collect::<BTreeSet<_>>() {
        let [one, other] = [one, other].map(|it| it.files.get(name).map_or(&[][..], Vec::as_slice));
        let changed = of_files(name, one, other);
        if !changed.is_empty() {
            lines.push(Line::File(name.clone()));
            lines.extend(changed);
        }
    }
    lines
}

pub fn of_files(name: &str, one: &[u8], other: &[u8]) -> Vec<Line> {
    match (one == other, is_text(name)) {
        (true, _) => Vec::new(),
        (false, true) => of_texts(&text::decode(one), &text::decode(other)),
        (false, false) => vec![Line::NoText],
    }
}

pub fn of_texts(one: &str, other: &str) -> Vec<Line> {
    let [one, other] = [one, other].map(|text| text.split('\n').collect::<Vec<_>>());
    let mut lines = Vec::new();
    for step in text::compare(&one, &other) {
        let (tag, out, into) = step.as_tag_tuple();
        if tag != DiffTag::Equal {
            lines.push(Line::Number(out.start + 1));
            lines.extend(one[out].iter().map(|line| Line::Out(shorten(line, LONGEST_LINE))));
            lines.extend(other[into].iter().map(|line| Line::In(shorten(line, LONGEST_LINE))));
        }
    }
    lines
}
