//! The row above the text: a tab for each file, and the menus.

use super::finder::FindBar;
use super::margin::Margin;
use super::menu;
use crate::cart::Role;
use crate::classroom::lessons;
use crate::messages::code as say;
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Document, Project};
use crate::studio::views::Cx;
use crate::studio::widgets;
use egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

/// More rows of tabs than this scroll.
const MOST_ROWS: f32 = 3.0;
/// With less height than this, the tabs go into a menu.
const SHORT: f32 = 380.0;

pub fn show(ui: &mut Ui, cx: &mut Cx, find_bar: &mut FindBar, margin: &mut Margin) {
    if cx.open.has_few_controls() && is_alone(cx.project) {
        return;
    }
    let is_short = ui.available_height() < SHORT;
    let row = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if let Some(document) = cx.project.current() {
            ui.menu_button(say::more(), |ui| menu::show(ui, cx, document, find_bar, margin));
        }
        if widgets::toggle(ui, find_bar.is_open(), say::find(), Shortcut::Find.tip(say::find_tip()))
            .clicked()
        {
            if find_bar.is_open() { find_bar.close(cx) } else { find_bar.open(cx, false) }
        }
        ui.menu_button(say::files(), |ui| file_menu(ui, cx, cx.project.current()));
        if let Some(Document { name, .. }) = cx.project.current().filter(|_| is_short) {
            let height = ui.ctx().content_rect().height() * 0.6;
            let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            ui.vertical(|ui| {
                let menu = ui
                    .menu_button(format!("{name} ▼"), |ui| list.show(ui, |ui| show_tabs(ui, cx)));
                menu.response.accessible_name(say::choose_file().to_string());
            });
            return;
        }
        let most = MOST_ROWS * (row.y + ui.spacing().item_spacing.y);
        let tabs = ScrollArea::vertical().id_salt("files").auto_shrink([false, true]);
        tabs.max_height(most).min_scrolled_height(most).show(ui, |ui| {
            ui.vertical(|ui| ui.horizontal_wrapped(|ui| show_tabs(ui, cx)));
        });
    });
}

/// Whether the one script is showing, so that there is no other file to go to.
fn is_alone(project: &Project) -> bool {
    let is_main = |document: &Document| Role::of(&document.name) == Some(Role::Main);
    project.current().is_some_and(is_main) && project.saved().names(Role::Helper).next().is_none()
}

fn show_tabs(ui: &mut Ui, cx: &mut Cx) {
    let problems = cx.open.code.mistakes.current(cx.project);
    let project = cx.project;
    for document in project.documents().iter().filter(|document| has_tab(project, document)) {
        let name = &document.name;
        let is_current = cx.project.current().is_some_and(|current| current.name == *name);
        let star = if document.is_edited() { "*" } else { "" };
        let mut label = RichText::new(format!("{}{star}", name.trim_end_matches(".rhai")));
        let errors = problems.iter().filter(|problem| !problem.is_warning);
        if errors.filter_map(|error| error.place.as_ref()).any(|place| place.file == *name) {
            label = label.underline();
            if !is_current {
                label = label.color(cx.colors.bad);
            }
        }
        let tab = ui.add(Button::selectable(is_current, label)).accessible_name(name);
        if tab.clicked() {
            cx.send(Command::OpenFile(name.clone()));
            cx.send(Command::KeysToGame(false));
        }
        tab.context_menu(|ui| file_menu(ui, cx, Some(document)));
    }
}

/// A lesson's hints and other languages would only puzzle a pupil.
fn has_tab(project: &Project, document: &Document) -> bool {
    !lessons::is_behind_the_scenes(project.saved(), &document.name)
        || document.is_edited()
        || project.current().is_some_and(|current| current.name == document.name)
}

fn file_menu(ui: &mut Ui, cx: &mut Cx, document: Option<&Document>) {
    if ui.button(say::new_file()).clicked() {
        cx.send(Command::AskNewFile);
    }
    if let Some(Document { name, .. }) = document {
        if ui.button(say::rename_file(name.as_str())).clicked() {
            cx.send(Command::AskRenameFile(name.clone()));
        }
        if ui.button(say::delete_file(name.as_str())).clicked() {
            cx.send(Command::DeleteFile(name.clone()));
        }
    }
    // Pictures and other files that are no text have no tab.
    let names = cx.project.saved().files.keys();
    for name in names.filter(|name| cx.project.document(name).is_none()) {
        ui.menu_button(name, |ui| {
            if ui.button(say::rename_file(name.as_str())).clicked() {
                cx.send(Command::AskRenameFile(name.clone()));
            }
            if ui.button(say::delete_file(name.as_str())).clicked() {
                cx.send(Command::DeleteFile(name.clone()));
            }
        });
    }
    for document in cx.project.documents() {
        if !has_tab(cx.project, document) && ui.button(say::open_file(&document.name)).clicked() {
            cx.send(Command::OpenFile(document.name.clone()));
        }
    }
    if !cx.project.deleted().is_empty() {
        ui.separator();
    }
    for name in cx.project.deleted() {
        if ui.button(say::restore_file(name.as_str())).clicked() {
            cx.send(Command::RestoreFile(name.clone()));
        }
    }
}
