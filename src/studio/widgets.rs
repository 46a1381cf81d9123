//! The controls that several views share. Each has a name, for tests and for screen readers.

use super::theme::{self, colors};
use crate::messages::{Problem, Text, studio as say};
use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{
    Button, Frame, Id, Rect, Response, RichText, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetText, vec2,
};
use std::ops::Range;

impl From<Text> for WidgetText {
    fn from(text: Text) -> Self {
        text.to_string().into()
    }
}

impl From<Text> for RichText {
    fn from(text: Text) -> Self {
        Self::new(text.to_string())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum StatusIcon {
    Passed,
    Failed,
    Waiting,
}

pub fn button(ui: &mut Ui, label: Text, tip: Text) -> Response {
    with_tip(ui.button(label), tip)
}

/// The one button that the user most likely wants.
pub fn main_button(ui: &mut Ui, label: Text, tip: Text) -> Response {
    let response = lit(ui, label);
    with_tip(response, tip)
}

pub fn toggle(ui: &mut Ui, on: bool, label: Text, tip: Text) -> Response {
    let name = label.to_string();
    let response = if on { lit(ui, label) } else { ui.button(label) };
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_label(name);
        node.set_toggled(on.into());
    });
    with_tip(response, tip)
}

/// Selects those characters of a text field, and forgets what it could undo.
pub fn select(ui: &Ui, field: Id, characters: Range<usize>) {
    let selection = CCursorRange::two(CCursor::new(characters.start), CCursor::new(characters.end));
    let mut state = TextEditState::default();
    state.cursor.set_char_range(Some(selection));
    state.store(ui.ctx(), field);
}

/// A rectangle to paint in.
pub fn area(ui: &mut Ui, size: Vec2, sense: Sense, name: Text) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, ui.is_enabled(), &name));
    focus_ring(ui, &response, rect);
    response
}

/// Marks `rect` while `response` has the keyboard, and keeps it in view.
pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        let ring = Stroke::new(2.0, colors(ui).text);
        ui.painter().rect_stroke(rect, 0.0, ring, StrokeKind::Outside);
    }
    if response.gained_focus() && response.focused_via().is_some() {
        response.scroll_to_me(None);
    }
}

/// True when the link to its line is clicked.
pub fn problem(ui: &mut Ui, problem: &Problem) -> bool {
    let colors = colors(ui);
    let ink = if problem.is_warning { colors.accent } else { colors.bad };
    ui.colored_label(ink, problem.message.clone());
    if !problem.hint.is_empty() {
        ui.label(problem.hint.clone());
    }
    let place = problem.place.as_ref();
    place.is_some_and(|place| ui.link(say::go_to_line(&place.file, place.line)).clicked())
}

/// True when Stop is clicked.
pub fn progress(ui: &mut Ui, share: f32, what: Text) -> bool {
    let row = ui.horizontal(|ui| {
        let stop = ui.button(say::stop()).clicked();
        progress_bar(ui, share, what);
        stop
    });
    row.inner
}

pub fn progress_bar(ui: &mut Ui, share: f32, what: Text) {
    ui.visuals_mut().extreme_bg_color = colors(ui).bar;
    let bar = egui::ProgressBar::new(share).corner_radius(0).text(what.clone());
    ui.add(bar.desired_height(22.0)).accessible_name(what.to_string());
}

/// Told apart by shape as well as by colour.
pub fn icon(ui: &mut Ui, icon: StatusIcon) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
    let name = match icon {
        StatusIcon::Passed => say::mark_passed(),
        StatusIcon::Failed => say::mark_failed(),
        StatusIcon::Waiting => say::mark_waiting(),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    paint_icon(ui, rect, icon);
    response
}

pub fn paint_icon(ui: &Ui, rect: Rect, icon: StatusIcon) {
    let (colors, painter) = (colors(ui), ui.painter());
    let at = |x: f32, y: f32| rect.lerp_inside(vec2(x, y));
    match icon {
        StatusIcon::Passed => {
            let points = vec![at(0.15, 0.55), at(0.4, 0.8), at(0.87, 0.22)];
            painter.add(Shape::line(points, Stroke::new(2.5, colors.good)));
        }
        StatusIcon::Failed => {
            painter.line_segment([at(0.22, 0.22), at(0.78, 0.78)], Stroke::new(2.5, colors.bad));
            painter.line_segment([at(0.78, 0.22), at(0.22, 0.78)], Stroke::new(2.5, colors.bad));
        }
        StatusIcon::Waiting => {
            painter.rect_filled(
                Rect::from_min_max(at(0.35, 0.35), at(0.65, 0.65)),
                0,
                colors.quiet,
            );
        }
    }
}

/// A dark ground, set into the panel.
pub fn well(ui: &Ui) -> Frame {
    let colors = colors(ui);
    Frame::new().fill(colors.well).stroke(Stroke::new(1.0, colors.line)).inner_margin(6)
}

/// A game's screen can have the colour of the panel behind it.
pub fn frame_picture(ui: &Ui, picture: Rect) {
    ui.painter().rect_stroke(picture, 0, (1.0, colors(ui).faint), StrokeKind::Inside);
}

/// How long ago that was, roughly.
pub fn age(seconds: u64) -> Text {
    match seconds / 60 {
        0 => say::just_now(),
        minutes @ ..120 => say::minutes_ago(minutes),
        minutes @ ..2880 => say::hours_ago(minutes / 60),
        minutes => say::days_ago(minutes / 1440),
    }
}

fn lit(ui: &mut Ui, label: Text) -> Response {
    let colors = theme::colors(ui);
    let response =
        ui.add(Button::new(RichText::from(label).color(colors.well)).fill(colors.accent));
    focus_ring(ui, &response, response.rect);
    response
}

fn with_tip(response: Response, tip: Text) -> Response {
    if response.gained_focus() && response.focused_via().is_some() {
        response.scroll_to_me(None);
    }
    if tip == Text::default() { response } else { response.on_hover_text(tip) }
}
