//! Who is in the gallery.

use crate::classroom::grading::Report;
use crate::classroom::grading::decisions::GalleryChoices;
use crate::messages::grading as say;
use crate::studio::model::Command;
use crate::studio::model::grading::{Arrangement, Command as Grading, Output};
use crate::studio::{theme, widgets};
use egui::Ui;

pub fn show(ui: &mut Ui, report: &Report, choices: &GalleryChoices, commands: &mut Vec<Command>) {
    ui.label(say::gallery_about());
    ui.horizontal_wrapped(|ui| {
        if widgets::main_button(ui, say::save_gallery(), say::gallery_tip()).clicked() {
            commands.push(Grading::Save(Output::Gallery).into());
        }
        let mut hide = choices.hide_names;
        if ui.checkbox(&mut hide, say::leave_names_off()).changed() {
            commands.push(Grading::Arrange(Arrangement::HideNames(hide)).into());
        }
    });
    ui.label(theme::bold(say::in_the_gallery()));
    for exhibit in report.exhibits() {
        let names: Vec<String> = exhibit.makers.iter().map(|row| row.pupil.told_apart()).collect();
        let mut is_shown = !exhibit.is_left_out(choices);
        if ui.checkbox(&mut is_shown, say::game_of(names.join(" & "))).changed() {
            let pupils = exhibit.makers.iter().flat_map(|row| row.pupil.keys.clone()).collect();
            commands.push(Grading::Arrange(Arrangement::Exhibit { pupils, is_shown }).into());
        }
    }
}
