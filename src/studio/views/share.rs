//! The Share dialog.

use crate::messages::studio as say;
use crate::studio::keymap::Shortcut;
use crate::studio::model::{Command, Model, Way};
use egui::{Button, Ui, vec2};

pub fn show(ui: &mut Ui, model: &Model, commands: &mut Vec<Command>) {
    let mut ways = vec![
        (say::cartridge(), say::cartridge_tip(), Command::Share(Way::Cartridge)),
        (say::web_page(), say::web_page_tip(), Command::Share(Way::WebPage)),
        (say::zip(), say::zip_tip(), Command::Share(Way::Zip)),
        (
            say::screenshot(),
            say::screenshot_tip(Shortcut::Screenshot.label()),
            Command::Share(Way::Screenshot),
        ),
        (say::gif(), say::gif_tip(Shortcut::Gif.label()), Command::Share(Way::Gif)),
    ];
    if model.open.as_ref().is_some_and(|open| open.guest().is_none()) {
        ways.push((say::hand_in(), say::hand_in_tip(), Command::AskHandIn));
    }
    for (label, tip, command) in ways {
        ui.horizontal(|ui| {
            if ui.add_sized(vec2(140.0, 34.0), Button::new(label)).clicked() {
                commands.push(command);
            }
            ui.add(egui::Label::new(tip).wrap());
        });
    }
}
