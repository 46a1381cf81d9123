//! A cart on the shelf, drawn as a cartridge.

use crate::gfx::Canvas;
use crate::messages::{Text, people, studio as say};
use crate::studio::model::shelf::{Card, Group};
use crate::studio::widgets::{self, StatusIcon};
use crate::studio::{paint, theme};
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, FontId, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use std::rc::Rc;

/// Eight fit side by side on a school laptop.
pub const SIZE: Vec2 = vec2(156.0, 198.0);
const PICTURE: Vec2 = vec2(140.0, 105.0);
const PINS: u8 = 10;
const GOLD: Color32 = Color32::from_rgb(0xe0, 0xb0, 0x40);

/// The cards' pictures, as egui holds them.
#[derive(Default)]
pub struct Pictures(Vec<(Rc<Canvas>, bool, TextureHandle)>);

impl Pictures {
    fn of(&mut self, ui: &Ui, picture: &Rc<Canvas>) -> egui::TextureId {
        let is_dense = ui.pixels_per_point() > 1.0;
        self.0.retain(|(held, dense, _)| Rc::strong_count(held) > 1 && *dense == is_dense);
        if let Some((.., texture)) = self.0.iter().find(|(held, ..)| Rc::ptr_eq(held, picture)) {
            return texture.id();
        }
        let most = if is_dense { 2 * PICTURE.x as i64 } else { PICTURE.x as i64 };
        let image = paint::image_of(&picture.shrunk((picture.width() / most).max(1)));
        let texture = ui.ctx().load_texture("card", image, TextureOptions::LINEAR);
        let id = texture.id();
        self.0.push((picture.clone(), is_dense, texture));
        id
    }
}

pub fn show(
    ui: &mut Ui,
    card: &Card,
    is_chosen: bool,
    now: u64,
    pictures: &mut Pictures,
) -> Response {
    // The arrow keys choose among the cards, so Tab passes them by.
    let (rect, response) = ui.allocate_exact_size(SIZE, Sense::CLICK);
    let status = status(card, now);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &card.title));
    let unsaved = card.has_drafts.then(say::card_is_unsaved);
    let value = [Some(&status), unsaved.as_ref()].into_iter().flatten().map(Text::to_string);
    let value = value.collect::<Vec<_>>().join(", ");
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(value));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (colors, painter) = (theme::colors(ui), ui.painter());
    let (shell, connector) = rect.split_top_bottom_at_y(rect.bottom() - 8.0);
    let fill = if response.hovered() { colors.hover } else { colors.button };
    let edge =
        if is_chosen { Stroke::new(3.0, colors.accent) } else { Stroke::new(1.0, colors.line) };
    painter.rect(shell, 0, fill, edge, StrokeKind::Inside);
    for pin in 0..PINS {
        let corner = connector.min + vec2(20.0 + 12.0 * f32::from(pin), 0.0);
        let ink = if is_chosen { colors.accent } else { GOLD.gamma_multiply(0.6) };
        painter.rect_filled(Rect::from_min_size(corner, vec2(8.0, 7.0)), 0, ink);
    }
    let window = Rect::from_min_size(shell.min + vec2(8.0, 8.0), PICTURE);
    painter.rect_filled(window, 0, colors.well);
    if let Some(picture) = card.picture.as_ref().filter(|picture| picture.width() > 0) {
        let size = vec2(picture.width() as f32, picture.height() as f32);
        let fitted = Rect::from_center_size(window.center(), size * (PICTURE / size).min_elem());
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(pictures.of(ui, picture), fitted, whole, Color32::WHITE);
    }
    let title = FontId::new(theme::BODY_SIZE, theme::bold_family());
    let ink = if is_chosen { colors.accent } else { colors.text };
    write(ui, window.left_bottom() + vec2(0.0, 4.0), 2, card.title.clone(), title, ink);
    let ink = if card.fault.is_some() { colors.bad } else { colors.text };
    let small = FontId::proportional(theme::CODE_SIZE);
    write(ui, window.left_bottom() + vec2(0.0, 44.0), 1, status.to_string(), small.clone(), ink);
    if let Some(unsaved) = unsaved {
        let tag = window.with_min_y(window.bottom() - 20.0);
        painter.rect_filled(tag, 0, colors.accent);
        write(ui, tag.min + vec2(4.0, 1.0), 1, unsaved.to_string(), small, colors.well);
    }
    paint_progress(ui, card, window);
    response
}

fn status(card: &Card, now: u64) -> Text {
    let date = card.edited_at.map(|seconds| widgets::age(now.saturating_sub(seconds)));
    let shows_date = card.group == Group::Own && date.is_some();
    match card.progress {
        _ if card.fault.is_some() => say::card_is_broken(),
        _ if card.group == Group::Guests => people::a_guest(),
        _ if shows_date => date.unwrap_or_default(),
        Some((passed, all)) if passed == all => say::card_is_done(),
        Some((passed, all)) => say::card_progress(passed, all),
        None if card.is_lesson && card.address.is_some() => say::card_is_begun(),
        None if card.is_lesson => say::card_is_new(),
        None => Text::default(),
    }
}

/// A box for each check along the bottom, and a mark in the picture's corner.
fn paint_progress(ui: &Ui, card: &Card, window: Rect) {
    let colors = theme::colors(ui);
    if let Some((passed, all)) = card.progress {
        let boxes = all.min(20);
        let width = (window.width() + 2.0) / boxes as f32;
        for index in 0..boxes {
            let corner = window.left_bottom() + vec2(width * index as f32, 64.0);
            let ink = if index < passed * boxes / all { colors.good } else { colors.well };
            ui.painter().rect_filled(Rect::from_min_size(corner, vec2(width - 2.0, 6.0)), 0, ink);
        }
    }
    let is_done = card.progress.is_some_and(|(passed, all)| passed == all);
    if card.fault.is_some() || is_done {
        let corner = Rect::from_min_size(window.right_top() - vec2(26.0, 0.0), Vec2::splat(26.0));
        ui.painter().rect_filled(corner, 0, colors.well);
        let icon = if card.fault.is_some() { StatusIcon::Failed } else { StatusIcon::Passed };
        widgets::paint_icon(ui, corner.shrink(3.0), icon);
    }
}

/// Cut short if it needs more than `max_rows`.
fn write(ui: &Ui, at: Pos2, max_rows: usize, text: String, font: FontId, ink: Color32) {
    let mut job = LayoutJob::simple_singleline(text, font, ink);
    job.wrap = TextWrapping { max_width: PICTURE.x, max_rows, ..Default::default() };
    ui.painter().galley(at, ui.painter().layout_job(job), ink);
}
