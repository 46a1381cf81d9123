//! The Undo and Redo buttons.

use super::Cx;
use crate::messages::{code, renaming as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::{self, Command, Tab};
use crate::studio::text::Edit;
use crate::studio::widgets;
use egui::{Button, Color32, Rect, Shape, Ui, Vec2, vec2};

/// The arrow's side.
const SIZE: f32 = 16.0;

pub fn buttons(ui: &mut Ui, cx: &mut Cx) {
    let undo =
        (code::undo(), Shortcut::Undo.tip(say::undo_tip()), Edit::Undo, Command::UndoSettings);
    let redo =
        (code::redo(), Shortcut::Redo.tip(say::redo_tip()), Edit::Redo, Command::RedoSettings);
    for (is_redo, (name, tip, in_code, in_editors)) in [(false, undo), (true, redo)] {
        let is_enabled = cx.open.can_undo(is_redo);
        let button = Button::new("").min_size(Vec2::splat(ui.spacing().interact_size.y));
        let response = ui.add_enabled(is_enabled, button).accessible_name(name.to_string());
        let color = if is_enabled { cx.colors.text } else { cx.colors.faint };
        arrow(
            ui,
            Rect::from_center_size(response.rect.center(), Vec2::splat(SIZE)),
            is_redo,
            color,
        );
        widgets::focus_ring(ui, &response, response.rect);
        if response.on_hover_text(tip.clone()).on_disabled_hover_text(tip).clicked() {
            let in_code = model::code::Command::Edit(in_code).into();
            cx.send(if cx.open.tab == Tab::Code { in_code } else { in_editors });
        }
    }
}

/// It comes round a bend, and points left, or for Redo right.
fn arrow(ui: &Ui, square: Rect, is_mirrored: bool, color: Color32) {
    let at =
        |(x, y): (f32, f32)| square.lerp_inside(vec2(if is_mirrored { 1.0 - x } else { x }, y));
    let bend = (0..=8).map(|step| (step as f32 * std::f32::consts::PI / 8.0).sin_cos());
    let bend = bend.map(|(sin, cos)| (0.62 + 0.28 * sin, 0.6 - 0.28 * cos));
    let shaft = [(0.3, 0.32)].into_iter().chain(bend).chain([(0.3, 0.88)]);
    ui.painter().add(Shape::line(shaft.map(at).collect(), (2.0, color)));
    let head = [(0.02, 0.32), (0.38, 0.04), (0.38, 0.6)].map(at).into();
    ui.painter().add(Shape::convex_polygon(head, color, egui::Stroke::NONE));
}
