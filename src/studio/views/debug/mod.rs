//! The debugger's controls: stepping by line, a click on the game, and the cost.

use super::Cx;
use crate::console::{Line, Question, Step};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{Place, time as say};
use crate::studio::keymap::Shortcut;
use crate::studio::model::time::{Command, Stride};
use crate::studio::model::{Command as StudioCommand, Tab};
use crate::studio::text::LineMap;
use crate::studio::widgets;
use egui::{
    Align2, CursorIcon, Popup, Rect, Response, Sense, StrokeKind, TextStyle, Ui, Vec2, vec2,
};

const METER_WIDTH: f32 = 92.0;
/// From this share of a frame on, the game is in danger of slowing down.
const HEAVY_LOAD: f32 = 0.75;

pub fn read_keys(ui: &Ui, cx: &mut Cx) {
    let strides = [
        (Shortcut::NextLine, Stride::Over),
        (Shortcut::PreviousLine, Stride::BackOver),
        (Shortcut::IntoCall, Stride::Into),
        (Shortcut::BackIntoCall, Stride::BackInto),
    ];
    for (shortcut, stride) in strides {
        if shortcut.is_pressed(ui) {
            cx.send(Command::Stride(stride));
        }
    }
}

pub fn lines_button(ui: &mut Ui, cx: &mut Cx) {
    let is_stepping = cx.open.game.stepping().is_some();
    if widgets::toggle(ui, is_stepping, say::by_line(), Shortcut::NextLine.tip(say::by_line_tip()))
        .clicked()
    {
        cx.send(if is_stepping { Command::StopStepping } else { Command::Stride(Stride::Over) });
    }
}

/// How much of a frame the cart uses. A click lists the lines that use most.
pub fn cost_meter(ui: &mut Ui, cx: &mut Cx) {
    let activity = cx.open.game.playback.activity();
    let size = vec2(METER_WIDTH, ui.spacing().interact_size.y);
    let meter = widgets::area(ui, size, Sense::click(), say::cost_meter());
    let area = meter.rect.shrink(1.0);
    let mut used = area.with_min_y(area.bottom() - 3.0);
    used.set_width(area.width() * activity.load.clamp(0.02, 1.0));
    let color = if activity.load < HEAVY_LOAD { cx.colors.good } else { cx.colors.bad };
    let (text, font) = (say::cost(percent(activity.load)), TextStyle::Small.resolve(ui.style()));
    ui.painter().rect_filled(area, 0, cx.colors.well);
    ui.painter().rect_filled(used, 0, color);
    ui.painter().text(area.center() - Vec2::Y, Align2::CENTER_CENTER, text, font, cx.colors.quiet);
    Popup::menu(&meter.on_hover_text(say::cost_tip())).show(|ui| {
        ui.label(say::cost_in_full(percent(activity.load)));
        for (line, share) in &activity.costliest {
            let label =
                say::costly_line(percent(*share), line.file.as_str(), line.line.to_string());
            if ui.button(label).clicked() {
                go_to(cx, &line.file, moved_line(cx, line).unwrap_or(line.line));
            }
        }
    });
}

/// A click on the paused game finds the call that drew that pixel.
pub fn over_game(ui: &mut Ui, cx: &mut Cx, game: &Response) {
    let shows_a_check = cx.open.game.stepping().is_some_and(|stepping| stepping.check.is_some());
    let playback = &cx.open.game.playback;
    let can_ask = playback.is_paused() && !shows_a_check;
    let point = game.hover_pos().or(game.interact_pointer_pos());
    let Some(point) = point.filter(|point| can_ask && game.rect.contains(*point)) else {
        return;
    };
    let pixels = vec2(SCREEN_WIDTH as f32, SCREEN_HEIGHT as f32);
    let size = game.rect.size() / pixels;
    let pixel = ((point - game.rect.min) / size).floor().min(pixels - Vec2::splat(1.0));
    let square = Rect::from_min_size(game.rect.min + pixel * size, size).expand(2.0);
    let painter = ui.painter_at(game.rect);
    painter.rect_stroke(square, 0, (1.0, cx.colors.well), StrokeKind::Inside);
    painter.rect_stroke(square, 0, (1.0, cx.colors.accent), StrokeKind::Outside);
    let (x, y) = (pixel.x as i64, pixel.y as i64);
    let game = game.clone().on_hover_cursor(CursorIcon::Crosshair);
    if game.on_hover_text_at_pointer(say::pixel_tip(x, y)).clicked() {
        cx.send(Command::Ask(Question::Pixel(x, y)));
    }
}

/// Opens the code at the line that stepping has come to.
pub fn show_line(cx: &mut Cx) {
    let Some(stepping) = cx.open.game.stepping() else { return };
    // A player whose game has stopped at a line must not find their keys typed into the script.
    let keeps_keys = cx.open.wants_keys_in_game() && stepping.check.is_none();
    // A library has no tab, so the cart's line that called it stands in.
    let place = stepping.calls().find_map(|(_, step)| line_in_editor(cx, step));
    match place {
        Some(Line { file, line }) => go_to(cx, &file, line),
        None => cx.send(StudioCommand::ShowTab(Tab::Code)),
    }
    if keeps_keys {
        cx.send(StudioCommand::KeysToGame(true));
    }
}

fn go_to(cx: &mut Cx, file: &str, line: usize) {
    let Some(document) = cx.project.document(file) else { return };
    let text = document.buffer.text();
    let written = text.lines().nth(line.saturating_sub(1)).unwrap_or("");
    let column = written.chars().take_while(|letter| letter.is_whitespace()).count() + 1;
    cx.send(StudioCommand::GoTo(Place::new(file, text, line, column)));
}

/// Where a step's line is now. None if it is in a library, or has been edited.
pub fn line_in_editor(cx: &Cx, step: &Step) -> Option<Line> {
    let saved = cx.open.game.stepping()?.line_now(step)?;
    Some(Line { file: saved.file.clone(), line: moved_line(cx, saved)? })
}

/// Where unsaved edits have moved a line of the game's code to.
fn moved_line(cx: &Cx, line: &Line) -> Option<usize> {
    let text = cx.project.document(&line.file)?.buffer.text();
    LineMap::between(cx.open.game.statements().text_of(&line.file), text).in_new(line.line)
}

pub fn percent(share: f32) -> i64 {
    (share * 100.0).round() as i64
}
