//! The list of keys, which the keymap makes.

use crate::messages::{System, keys};
use crate::studio::keymap::{SECTIONS, Section};
use crate::studio::theme;
use egui::{Label, Ui, vec2};

const KEYS_WIDTH: f32 = 200.0;
pub const COLUMN_WIDTH: f32 = 500.0;

pub fn show(ui: &mut Ui) {
    ui.take_available_width();
    ui.spacing_mut().item_spacing.y = 3.0;
    let Some((last, others)) = SECTIONS.split_last() else { return };
    let first = |ui: &mut Ui| {
        others.iter().for_each(|it| section(ui, it));
        match System::current() {
            System::Mac => _ = ui.weak(keys::on_a_mac()),
            System::Chromebook => _ = ui.weak(keys::on_a_chromebook()),
            System::Other => {}
        }
    };
    let second = |ui: &mut Ui| section(ui, last);
    if ui.available_width() < 1.8 * COLUMN_WIDTH {
        first(ui);
        second(ui);
    } else {
        ui.columns_const(|[left, right]| {
            left.vertical(first);
            right.vertical(second);
        });
    }
}

fn section(ui: &mut Ui, section: &Section) {
    let colors = theme::colors(ui);
    ui.label(theme::bold((section.title)()).color(colors.accent));
    ui.spacing_mut().interact_size.y = 18.0;
    for row in section.rows {
        ui.horizontal_top(|ui| {
            let column = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(KEYS_WIDTH, 18.0), column, |ui| {
                ui.set_width(KEYS_WIDTH);
                ui.colored_label(colors.call, row.label());
            });
            ui.add(Label::new((row.meaning)()).wrap());
        });
    }
    ui.add_space(8.0);
}
