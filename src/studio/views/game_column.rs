//! The game beside the editors, and its log.

use super::game::GameView;
use super::layout::{self, BORDER, LEAST_BELOW_GAME};
use super::{Cx, debug, time};
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::messages::{Problem, studio as say};
use crate::studio::model::{Command, Tab};
use crate::studio::{paint, widgets};
use egui::{Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

/// With less height than this, the game's whole column scrolls.
pub const SHORT: f32 = 480.0;
/// The time bar and a line or two.
const BELOW_GAME_IN_A_LESSON: f32 = 130.0;
/// With less than this under the game, the news and the log go under the tab.
const TIME_AND_LOG: f32 = 170.0;
const LOG_UNDER_TAB: f32 = 100.0;
const NEWS_UNDER_TAB: f32 = 62.0;

/// The most that the game can have of a column that wide, without its border.
fn room_for_game(cx: &Cx, side: Rect, width: f32) -> Vec2 {
    let needs_more = cx.open.lesson.is_some() || side.height() < SHORT;
    let height = side.height() - if needs_more { BELOW_GAME_IN_A_LESSON } else { LEAST_BELOW_GAME };
    (vec2(width, height.max(120.0)) - Vec2::splat(2.0 * BORDER)).max(vec2(8.0, 6.0))
}

/// Whether the game leaves room for only the time bar.
pub fn is_filled_by_game(ui: &Ui, cx: &Cx, side: Rect) -> bool {
    let room = Rect::from_min_size(side.min, room_for_game(cx, side, side.width()));
    let game = paint::crisp(room, [SCREEN_WIDTH, SCREEN_HEIGHT], ui.pixels_per_point());
    cx.open.lesson.is_none()
        && side.height() >= SHORT
        && side.height() - game.height() < TIME_AND_LOG
}

/// What has no room under the game, once there is any. Gives the room that is left for the tab.
pub fn show_under_tab(ui: &mut Ui, cx: &mut Cx, mut tab: Rect) -> Rect {
    let mut take = |height: f32| {
        let below;
        (tab, below) = tab.split_top_bottom_at_y(tab.bottom() - height);
        below.with_min_y(below.top() + 4.0)
    };
    let log = cx.open.game.playback.log();
    if !log.is_empty() || problem_for_log(cx).is_some() {
        layout::pane(ui, take(LOG_UNDER_TAB), "log", |ui| show_log(ui, cx, &log));
    }
    if time::has_news(cx) {
        layout::pane(ui, take(NEWS_UNDER_TAB), "news", |ui| {
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| time::news(ui, cx));
        });
    }
    tab
}

pub fn show_game(ui: &mut Ui, cx: &mut Cx, game: &mut GameView, side: Rect) {
    let border = vec2(BORDER, BORDER);
    let room = room_for_game(cx, side, ui.available_width());
    let room = Rect::from_min_size(ui.cursor().min + border, room);
    let pixels = [SCREEN_WIDTH, SCREEN_HEIGHT];
    let height = paint::crisp(room, pixels, ui.pixels_per_point()).height();
    let rect =
        paint::crisp(room.with_max_y(room.top() + height + 0.01), pixels, ui.pixels_per_point());
    ui.allocate_exact_size(vec2(room.width(), height) + 2.0 * border, Sense::hover());
    let has_keys = super::game_has_keys(ui.ctx(), cx.model);
    let takes_mouse = has_keys && !cx.open.game.playback.is_paused();
    let response = game.show(ui, rect, takes_mouse, cx.commands);
    let edge = Stroke::new(2.0, if has_keys { cx.colors.accent } else { cx.colors.line });
    ui.painter().rect_stroke(rect, 0, edge, StrokeKind::Outside);
    if response.is_pointer_button_down_on() && !(has_keys && cx.open.is_playing) {
        ui.memory_mut(|memory| memory.stop_text_input());
        cx.send(Command::KeysToGame(true));
    }
    debug::over_game(ui, cx, &response);
    let (keys, ink) = match has_keys {
        true => (say::game_has_keys(), cx.colors.accent),
        false => (say::code_has_keys(), cx.colors.quiet),
    };
    ui.add(egui::Label::new(RichText::from(keys).small().color(ink)).truncate());
    // The log grows while nothing else calls for a new picture.
    if !cx.open.game.playback.is_paused() {
        ui.ctx().request_repaint_after_secs(0.25);
    }
}

/// What has stopped the game, which the Code tab shows by itself.
fn problem_for_log<'a>(cx: &Cx<'a>) -> Option<&'a Problem> {
    cx.open.game.playback.session().problem().filter(|_| cx.open.tab != Tab::Code)
}

pub fn show_log(ui: &mut Ui, cx: &mut Cx, log: &[String]) {
    let problem = problem_for_log(cx);
    widgets::well(ui).show(ui, |ui| {
        let scrolled = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scrolled.stick_to_bottom(true).show(ui, |ui| {
            if !log.is_empty() {
                ui.add(
                    egui::Label::new(RichText::new(log.join("\n")).monospace()).selectable(true),
                );
            } else if problem.is_none() {
                ui.colored_label(cx.colors.faint, say::empty_log());
            }
            if let Some(problem) = problem.filter(|problem| widgets::problem(ui, problem)) {
                problem.place.iter().for_each(|place| cx.send(Command::GoTo(place.clone())));
            }
        });
    });
}
