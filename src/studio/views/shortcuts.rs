//! What the shortcuts do that work all over a screen. The code's and the time bar's own are with those views.

use super::bar::TABS;
use crate::studio::keymap::Shortcut;
use crate::studio::model::code::{self, renaming};
use crate::studio::model::{Command, Destination, Dialog, Model, Open, Preferences, Tab, Way};
use egui::Ui;

pub fn read(ui: &Ui, model: &Model) -> Vec<Command> {
    let mut commands = Vec::new();
    commands.extend(zoom(ui, &model.preferences).map(Command::Prefer));
    if model.dialog.is_some() {
        return commands;
    }
    let mut on = |shortcut: Shortcut, command: Command| {
        if shortcut.is_pressed(ui) {
            commands.push(command);
        }
    };
    on(Shortcut::Help, Dialog::Help.into());
    on(Shortcut::Gif, Command::Share(Way::Gif));
    on(Shortcut::Screenshot, Command::Share(Way::Screenshot));
    on(Shortcut::Shelf, Destination::Shelf.into());
    match &model.open {
        Some(open) if open.is_editing => while_editing(open, on),
        Some(_) => on(Shortcut::EditOrPlay, Command::EditOpenCart),
        None => on(Shortcut::Open, Command::Browse(None)),
    }
    commands
}

fn while_editing(open: &Open, mut on: impl FnMut(Shortcut, Command)) {
    on(Shortcut::Save, Command::Save);
    on(Shortcut::Wide, Command::ToggleWide);
    on(Shortcut::EditOrPlay, Command::PlayFullSize);
    for entry in &TABS {
        on(entry.shortcut, Command::ShowTab(entry.tab));
    }
    if open.tab == Tab::Code {
        on(Shortcut::Rename, code::Command::Rename(renaming::Command::AtCursor).into());
        on(Shortcut::Tidy, code::Command::Tidy.into());
    } else if open.is_in_an_editor() {
        on(Shortcut::Undo, Command::UndoSettings);
        on(Shortcut::Redo, Command::RedoSettings);
    }
}

/// These work under a dialog too.
fn zoom(ui: &Ui, preferences: &Preferences) -> Option<Preferences> {
    if Shortcut::Larger.is_pressed_anywhere(ui) {
        Some(preferences.zoomed(1))
    } else if Shortcut::Smaller.is_pressed_anywhere(ui) {
        Some(preferences.zoomed(-1))
    } else {
        let usual = || Preferences { zoom: 100, ..preferences.clone() };
        Shortcut::UsualSize.is_pressed_anywhere(ui).then(usual)
    }
}
