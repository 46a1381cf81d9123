//! The Versions tab: each file as it was before, and how that differs from now.

use super::Cx;
use super::difference::{self, Line};
use crate::messages::{Text, studio as say};
use crate::studio::model::Command;
use crate::studio::model::kept::{Reason, Version};
use crate::studio::widgets;
use egui::{Button, ScrollArea, Ui, vec2};

#[derive(Default)]
pub struct VersionsView {
    /// The newest shows until one is chosen. A choice stays, whatever is added above it.
    chosen: Option<Version>,
    /// With the version and the revision of the project that it is about.
    difference: Option<((Version, u64), Vec<Line>)>,
    /// The last pass that showed this tab.
    shown_in: u64,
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
        difference::show(ui, lines, f32::INFINITY);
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

fn difference(cx: &Cx, version: &Version) -> Vec<Line> {
    let then =
        cx.project.address().and_then(|cart| cx.model.workspace.fetch(cart, &version.name()));
    let now = cx.project.as_edited().files.remove(&version.file);
    difference::of_files(&version.file, &now.unwrap_or_default(), &then.unwrap_or_default())
}
