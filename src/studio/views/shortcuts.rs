//! The keys that work all over a screen. The code's and the time bar's own are with those views.

use super::bar::TABS;
use crate::studio::model::{Command, Destination, Dialog, Model, Open, Preferences, Tab, Way};
use crate::studio::widgets::shortcut;
use egui::{Key, Modifiers, Ui};

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

pub fn read(ui: &Ui, model: &Model) -> Vec<Command> {
    let mut commands = Vec::new();
    commands.extend(zoom(ui, &model.preferences).map(Command::Prefer));
    if model.dialog.is_some() {
        return commands;
    }
    let mut on = |modifiers: Modifiers, key: Key, command: Command| {
        if shortcut(ui, modifiers, key) {
            commands.push(command);
        }
    };
    on(PLAIN, Key::F1, Dialog::Help.into());
    on(PLAIN, Key::F4, Command::Share(Way::Gif));
    on(PLAIN, Key::F12, Command::Share(Way::Screenshot));
    on(PLAIN, Key::F2, Destination::Shelf.into());
    match &model.open {
        Some(open) if open.is_editing => while_editing(open, on),
        Some(_) => on(PLAIN, Key::F3, Command::EditOpenCart),
        None => on(CTRL, Key::O, Command::Browse(None)),
    }
    commands
}

fn while_editing(open: &Open, mut on: impl FnMut(Modifiers, Key, Command)) {
    on(CTRL, Key::S, Command::Save);
    on(CTRL, Key::E, Command::ToggleWide);
    on(PLAIN, Key::F3, Command::PlayFullSize);
    for entry in &TABS {
        on(CTRL, entry.key, Command::ShowTab(entry.tab));
    }
    if [Tab::Pieces, Tab::Colours, Tab::Sprites, Tab::Sounds, Tab::Tilemaps].contains(&open.tab) {
        on(CTRL, Key::Z, Command::UndoSettings);
        on(CTRL, Key::Y, Command::RedoSettings);
        on(CTRL_SHIFT, Key::Z, Command::RedoSettings);
    }
}

/// These work under a dialog too, and with whatever else a keyboard needs held for the sign.
fn zoom(ui: &Ui, preferences: &Preferences) -> Option<Preferences> {
    let pressed = |key: Key| ui.input_mut(|input| input.consume_key(CTRL, key));
    let is_free = ui.input(|input| !input.modifiers.alt);
    if is_free && (pressed(Key::Plus) || pressed(Key::Equals) || pressed(Key::CloseBracket)) {
        Some(preferences.zoomed(1))
    } else if is_free && pressed(Key::Minus) {
        Some(preferences.zoomed(-1))
    } else {
        (is_free && pressed(Key::Num0)).then(|| Preferences { zoom: 100, ..preferences.clone() })
    }
}
