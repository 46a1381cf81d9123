//! The list of keys.

use crate::messages::{Text, studio as say};
use crate::studio::theme;
use egui::{Label, Ui, vec2};

const KEYS_WIDTH: f32 = 160.0;
pub const COLUMN_WIDTH: f32 = 420.0;

/// Keys are written as they are in English, and what they do.
type Row = (&'static str, fn() -> Text);

const ANYWHERE: &[Row] = &[
    ("F1", say::key_help),
    ("F2", say::key_shelf),
    ("F3", say::key_edit),
    ("F4", say::key_gif),
    ("F11", say::key_full_screen),
    ("F12", say::key_screenshot),
    ("Ctrl+R", say::key_restart),
    ("Ctrl++, Ctrl+-", say::key_zoom),
    ("Shift+F5, Tab", say::key_buttons),
];

const TIME: &[Row] = &[
    ("F6", say::key_pause),
    ("F7, Shift+F7", say::key_step),
    ("F8", say::key_slow),
    ("F9", say::key_replay),
    ("F10, Shift+F10", say::key_line),
    ("Ctrl+F10", say::key_into),
];

const EDITING: &[Row] = &[
    ("Ctrl+S", say::key_save),
    ("F5", say::key_focus),
    ("Ctrl+1 … 9", say::key_tabs),
    ("Ctrl+E", say::key_wide),
    ("Ctrl+Z, Ctrl+Y", say::key_undo),
    ("Ctrl+X, C, V", say::key_clipboard),
    ("Ctrl+A", say::key_select_all),
    ("Ctrl+F, Ctrl+H", say::key_find),
    ("Ctrl+B", say::key_definition),
    ("Ctrl+M", say::key_bracket),
    ("Ctrl+/", say::key_comment),
    ("Ctrl+Space, Ctrl+I", say::key_offer),
    ("Tab, Shift+Tab", say::key_indent),
    ("Ctrl+←, Ctrl+→", say::key_words),
    ("Alt+↑, Alt+↓", say::key_number),
    ("Esc, Tab", say::key_leave),
];

pub fn show(ui: &mut Ui) {
    ui.take_available_width();
    ui.spacing_mut().item_spacing.y = 3.0;
    let first = |ui: &mut Ui| {
        section(ui, say::keys_anywhere(), ANYWHERE);
        section(ui, say::keys_time(), TIME);
    };
    let second = |ui: &mut Ui| {
        section(ui, say::keys_editing(), EDITING);
        ui.weak(say::keys_on_a_mac());
    };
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

fn section(ui: &mut Ui, title: Text, rows: &[Row]) {
    let colors = theme::colors(ui);
    ui.label(theme::bold(title).color(colors.accent));
    ui.spacing_mut().interact_size.y = 18.0;
    for (keys, meaning) in rows {
        let keys = keys
            .replace("Ctrl", &say::ctrl().to_string())
            .replace("Shift", &say::shift().to_string())
            .replace("Space", &say::space().to_string());
        ui.horizontal_top(|ui| {
            let column = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(KEYS_WIDTH, 18.0), column, |ui| {
                ui.set_width(KEYS_WIDTH);
                ui.colored_label(colors.call, keys);
            });
            ui.add(Label::new(meaning()).wrap());
        });
    }
    ui.add_space(8.0);
}
