//! The Settings dialog.

use super::bar;
use crate::messages::{self, Language, studio as say, toolbar};
use crate::studio::model::{Command, Dialog, Model, ZOOMS};
use crate::studio::{theme, widgets};
use egui::Ui;

pub fn show(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    let preferences = &model.preferences;
    let mut new = preferences.clone();
    ui.label(theme::bold(say::size()));
    ui.horizontal_wrapped(|ui| {
        for zoom in ZOOMS {
            if widgets::toggle(ui, zoom == new.zoom, say::percent(zoom), "".into()).clicked() {
                new.zoom = zoom;
            }
        }
    });
    ui.checkbox(&mut new.high_contrast, say::high_contrast());
    ui.label(theme::bold(toolbar::sound_heading()));
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut new.is_muted, toolbar::mute());
        ui.add_space(8.0);
        bar::volume::slider(ui, preferences, commands);
    });
    ui.label(theme::bold(say::language()));
    ui.horizontal_wrapped(|ui| {
        for language in Language::all() {
            let is_current = language.code() == Language::current().code();
            if widgets::toggle(ui, is_current, language.name().into(), "".into()).clicked() {
                commands.push(Command::Speak(language));
            }
        }
    });
    ui.label(theme::bold(messages::people::who_is_working()));
    ui.horizontal_wrapped(|ui| {
        ui.label(model.owner().name());
        if widgets::button(ui, messages::people::people(), messages::people::people_tip()).clicked()
        {
            commands.push(Dialog::People.into());
        }
    });
    if new != *preferences {
        commands.push(Command::Prefer(new));
    }
}
