//! Choosing, adding, copying and deleting the things that a tab lists.

use super::{EditorContext, controls};
use crate::cart::Role;
use crate::cart::edit::{self, Change};
use crate::messages::{Place, Text, editors as say, words};
use crate::script::tools::analysis::Analysis;
use crate::studio::model::editors::{self, Thing, check_name};
use crate::studio::model::{Command, Model, Question};
use crate::studio::widgets;
use egui::{Id, Modal, ScrollArea, Ui};
use serde_json::Value;

const MOST_PLACES: usize = 6;
/// About three rows of names.
const LIST_HEIGHT: f32 = 96.0;

/// The thing that was last chosen in this tab, or else the first.
pub fn chosen<'a>(editor: &EditorContext, things: &[(Thing, &'a str)]) -> Option<(Thing, &'a str)> {
    let last = editor.state().chosen(editor.cx.open.tab);
    things.iter().find(|thing| Some(**thing) == last).or(things.first()).copied()
}

/// Gives the one that was clicked.
pub fn names<'a>(
    ui: &mut Ui,
    editor: &mut EditorContext,
    things: &[(Thing, &'a str)],
) -> Option<(Thing, &'a str)> {
    let (chosen, mut clicked) = (chosen(editor, things), None);
    let was_chosen = ui.data_mut(|data| {
        let known = data.get_temp_mut_or_default::<String>(ui.scope_id().with("chosen"));
        std::mem::replace(known, chosen.map_or("", |(_, name)| name).to_owned())
    });
    ScrollArea::vertical()
        .id_salt("names")
        .max_height(LIST_HEIGHT)
        .min_scrolled_height(LIST_HEIGHT)
        .show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for &(thing, name) in things {
                    let label =
                        if thing == Thing::Music { say::tune_named(name) } else { name.into() };
                    let chip = controls::chip(ui, chosen == Some((thing, name)), label);
                    if chosen == Some((thing, name)) && was_chosen != name {
                        chip.scroll_to_me(None);
                    }
                    clicked = chip.clicked().then_some((thing, name)).or(clicked);
                }
            });
        });
    if let Some((thing, name)) = clicked {
        editor.send(editors::Command::Choose(thing, name.into()));
    }
    clicked
}

/// Asks for a name, and adds `value` under it.
pub fn ask_new(editor: &mut EditorContext, thing: Thing, question: Text, stem: &str, value: Value) {
    let suggestion = free_name(editor, thing, stem);
    let add = move |name: &str, model: &mut Model| {
        if let Some((open, project)) = model.open.as_ref().zip(model.project()) {
            check_name(thing, name, project, &open.editors)?;
        }
        Ok(editors::Command::Add(thing, name.into(), value.clone()).into())
    };
    editor.send(Command::Ask(Question::new(question, suggestion, add)));
}

pub fn free_name(editor: &EditorContext, thing: Thing, stem: &str) -> String {
    let is_scripted =
        |name: &str| thing == Thing::Piece && editor.state().verdict.is_scripted(name);
    edit::free_name(stem, |name| thing.is_in(editor.settings, name) || is_scripted(name))
}

/// `made` is what to copy if cart.yaml does not say it all.
pub fn copy_button(
    ui: &mut Ui,
    editor: &mut EditorContext,
    thing: Thing,
    name: &str,
    made: impl FnOnce() -> Option<Value>,
) {
    if widgets::button(ui, say::copy(), say::copy_tip()).clicked()
        && let Some(value) = made().or_else(|| editor.written.copy(&[thing.section(), name]))
    {
        editor.send(editors::Command::Add(thing, free_name(editor, thing, name), value));
    }
}

/// Asks first if the code uses the thing, and refuses if cart.yaml does.
pub fn delete_button(ui: &mut Ui, editor: &mut EditorContext, thing: Thing, name: &str) {
    let id = Id::unique(("deleting", thing.section(), name));
    let is_clicked = widgets::button(ui, say::delete(), say::delete_tip()).clicked();
    if !is_clicked && ui.data_mut(|data| data.remove_temp::<bool>(id)).is_none() {
        return;
    }
    let (users, places) = (thing.needed_by(name, editor.written), places(editor, thing, name));
    let removal = [Change::remove(&[thing.section(), name])];
    if users.is_empty() && places.is_empty() {
        return editor.change(removal);
    }
    let dialog = Modal::new(id).show(ui.ctx(), |ui| {
        ui.set_max_width(440.0);
        ui.heading(say::is_in_use(name));
        ui.label(match users.is_empty() {
            true => say::code_would_stop(),
            false => say::settings_need_it(words::joined(&users)),
        });
        for place in places.iter().take(MOST_PLACES) {
            ui.horizontal(|ui| {
                if controls::link(ui, place) {
                    editor.send(Command::GoTo(place.clone()));
                    ui.close();
                }
                ui.add_space(8.0);
                ui.add(
                    egui::Label::new(egui::RichText::new(place.quote.trim()).monospace())
                        .truncate(),
                );
            });
        }
        ui.horizontal(|ui| {
            if ui.button(say::keep_it()).clicked() {
                ui.close();
            }
            if users.is_empty() && ui.button(say::delete_anyway()).clicked() {
                editor.change(removal);
                ui.close();
            }
        });
    });
    if !dialog.should_close() {
        ui.data_mut(|data| data.insert_temp(id, true));
    }
}

/// Links to where the code uses the thing, or else how it could.
pub fn uses(ui: &mut Ui, editor: &mut EditorContext, thing: Thing, name: &str, how: Text) {
    let places = places(editor, thing, name);
    if places.is_empty() {
        return controls::quiet(ui, how);
    }
    ui.horizontal_wrapped(|ui| {
        controls::quiet(ui, say::used_at(places.len()));
        for place in places.into_iter().take(MOST_PLACES) {
            if controls::link(ui, &place) {
                editor.send(Command::GoTo(place));
            }
        }
    });
}

fn places(editor: &EditorContext, thing: Thing, name: &str) -> Vec<Place> {
    let in_game =
        editor.sources.iter().filter(|source| matches!(source.role, Role::Helper | Role::Main));
    let uses = Analysis::new(in_game, editor.settings).uses(thing.in_scripts(), name);
    let mut places: Vec<Place> = uses.into_iter().map(|found| found.place).collect();
    places.dedup_by(|a, b| (&a.file, a.line) == (&b.file, b.line));
    places
}
