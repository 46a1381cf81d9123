//! Choosing, adding, renaming, copying and deleting the things that a tab lists.

use super::{EditorContext, controls};
use crate::cart::edit::{self, Thing};
use crate::messages::{Place, Text, editors as say, studio, words};
use crate::studio::keymap::Shortcut;
use crate::studio::model::code::{self, renaming};
use crate::studio::model::editors::{self, check_name};
use crate::studio::model::{Command, Model, Question};
use crate::studio::widgets;
use egui::{Id, Modal, Ui};
use serde_json::Value;

const MOST_PLACES: usize = 6;

/// The thing that was last chosen in this tab, or else the first. `None` after a deletion.
pub fn chosen<'a>(editor: &EditorContext, things: &[(Thing, &'a str)]) -> Option<(Thing, &'a str)> {
    let choice = editor.state().choice(editor.cx.open.tab);
    let last = choice.map(|choice| (choice.thing, choice.name.as_str()));
    let first = things.first().filter(|_| choice.is_none_or(|choice| !choice.was_deleted));
    things.iter().find(|thing| Some(**thing) == last).or(first).copied()
}

/// Stands in place of an editor while nothing is chosen. `none` is for a tab that lists nothing.
pub fn nothing_chosen(ui: &mut Ui, editor: &EditorContext, none: Text) {
    let deleted = editor.state().choice(editor.cx.open.tab).filter(|choice| choice.was_deleted);
    controls::quiet(ui, deleted.map_or(none, |choice| say::was_deleted(&choice.name)));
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
    let is_scripted = |name: &str| thing == Thing::Piece && editor.state().lab.is_scripted(name);
    edit::free_name(stem, |name| thing.is_in(editor.settings, name) || is_scripted(name))
}

pub fn rename_button(ui: &mut Ui, editor: &mut EditorContext, thing: Thing, name: &str) {
    let tip = Shortcut::Rename.tip(crate::messages::renaming::rename_thing_tip());
    if widgets::button(ui, studio::rename(), tip).clicked() || Shortcut::Rename.is_pressed(ui) {
        editor.send(code::Command::Rename(renaming::Command::Thing(thing, name.into())));
    }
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
        && let Some(value) = made().or_else(|| thing.copy(name, editor.written))
    {
        editor.send(editors::Command::Add(thing, free_name(editor, thing, name), value));
    }
}

/// Asks first if the code uses the thing, and refuses if cart.yaml does.
pub fn delete_button(ui: &mut Ui, editor: &mut EditorContext, thing: Thing, name: &str) {
    let id = Id::unique(("deleting", thing, name));
    let is_clicked = widgets::button(ui, say::delete(), say::delete_tip()).clicked();
    if !is_clicked && ui.data_mut(|data| data.remove_temp::<bool>(id)).is_none() {
        return;
    }
    let (users, places) = (thing.needed_by(name, editor.written), places(editor, thing, name));
    let removal = editors::Command::Delete(thing, name.into());
    if users.is_empty() && places.is_empty() {
        return editor.send(removal);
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
                editor.send(removal);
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
    let mut places = editors::uses(thing, name, editor.sources, editor.settings);
    // A piece's own file goes with it.
    let mut scripted = editor.state().lab.scripted.iter().filter(|_| thing == Thing::Piece);
    let own_file = scripted.find(|kind| *kind.name == *name).and_then(|kind| kind.file.as_deref());
    places.retain(|place| Some(&*place.file) != own_file);
    places
}
