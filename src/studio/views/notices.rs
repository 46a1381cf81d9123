//! What the studio has to tell, in a corner of the screen.

use crate::messages::studio as say;
use crate::studio::model::{Command, Model, Notice};
use crate::studio::theme;
use egui::{Align2, Area, Frame, Id, Order, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

const WIDTH: f32 = 310.0;

pub fn show(ui: &Ui, model: &Model, commands: &mut Vec<Command>) {
    if model.notices.all().is_empty() {
        return;
    }
    // The shelf has its buttons at the bottom.
    let above = if model.open.is_none() && model.grading.is_none() { 44.0 } else { 4.0 };
    let area = Area::new(Id::unique("notices")).anchor(Align2::RIGHT_BOTTOM, vec2(-4.0, -above));
    let shown =
        area.order(Order::Tooltip).sense(Sense::CLICK).fade_in(false).show(ui.ctx(), |ui| {
            for notice in model.notices.all() {
                show_notice(ui, notice);
            }
        });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Status, true, say::dismiss()));
    if shown.response.clicked() {
        commands.push(Command::DismissNotices);
    }
}

fn show_notice(ui: &mut Ui, notice: &Notice) {
    let colors = theme::colors(ui);
    let (ground, edge) = match notice.is_problem {
        true => (colors.bad_ground, colors.bad),
        false => (colors.bar, colors.accent),
    };
    Frame::new().fill(ground).stroke(Stroke::new(1.0, edge)).inner_margin(7).show(ui, |ui| {
        ui.set_width(WIDTH.min(ui.ctx().content_rect().width() - 24.0).max(40.0));
        ui.label(notice.text.clone());
        if let Some(hint) = &notice.hint {
            ui.colored_label(colors.accent, hint.clone());
        }
    });
}
