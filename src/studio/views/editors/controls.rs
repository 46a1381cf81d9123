//! Small controls that several editors have.

use crate::gfx::{Color, SCREEN_HEIGHT, SCREEN_WIDTH, Sprite};
use crate::messages::{Place, Text, editors as say, pictures};
use crate::studio::{theme, widgets};
use egui::{
    Align, Button, Color32, DragValue, Label, Layout, Painter, Rect, Response, RichText, Sense,
    Stroke, StrokeKind, TextStyle, Ui, vec2,
};
use std::ops::RangeInclusive;

/// Big enough for a finger.
pub const SWATCH: f32 = 26.0;

/// A number with a button on each side. A dragged number is given only when it is let go.
pub fn stepper(
    ui: &mut Ui,
    name: &Text,
    value: usize,
    range: RangeInclusive<usize>,
) -> Option<usize> {
    let id = ui.scope_id().with(name.english());
    let mut shown = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(value);
    let nudge = |ui: &mut Ui, sign: &str, name: Text, is_possible: bool| {
        let button = Button::new(sign).min_size(vec2(SWATCH, 0.0));
        ui.add_enabled(is_possible, button).accessible_name(name.to_string()).clicked()
    };
    // With its size known beforehand, a wrapping row moves it to the next line as one.
    let font = TextStyle::Body.resolve(ui.style());
    let label = ui.painter().layout_no_wrap(name.to_string(), font, Color32::WHITE);
    let size = vec2(label.size().x + 4.5 * SWATCH, ui.spacing().interact_size.y);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(name.clone()).extend());
        let less = nudge(ui, "-", say::less(name), value > *range.start());
        let number = DragValue::new(&mut shown).range(range.clone()).speed(0.2);
        let number = number.update_while_editing(false).clamp_existing_to_range(false);
        let is_dragged = ui.add(number).accessible_name(name.to_string()).dragged();
        let more = nudge(ui, "+", say::more(name), value < *range.end());
        ui.add_space(8.0);
        (!is_dragged).then(|| (shown + usize::from(more)).saturating_sub(less.into()))
    });
    if row.inner.is_none() {
        ui.data_mut(|data| data.insert_temp(id, shown));
    }
    row.inner.filter(|new| *new != value)
}

/// One number for square tiles, or else two. Gives a new width and height.
pub fn tile_size(
    ui: &mut Ui,
    (width, height): (usize, usize),
    least: usize,
    is_oblong: &mut bool,
) -> Option<(usize, usize)> {
    let is_square = width == height && !*is_oblong;
    let size = if is_square {
        stepper(ui, &pictures::tile_size(), width, least..=SCREEN_HEIGHT).map(|side| (side, side))
    } else {
        let wide = stepper(ui, &pictures::tile_width(), width, least..=SCREEN_WIDTH);
        let high = stepper(ui, &pictures::tile_height(), height, least..=SCREEN_HEIGHT);
        wide.or(high).map(|_| (wide.unwrap_or(width), high.unwrap_or(height)))
    };
    let mut is_ticked = is_square;
    if ui
        .checkbox(&mut is_ticked, pictures::square())
        .on_hover_text(pictures::square_tip())
        .changed()
    {
        *is_oblong = is_square;
        return (width != height).then(|| (width.min(SCREEN_HEIGHT), width.min(SCREEN_HEIGHT)));
    }
    ui.add_space(8.0);
    size
}

/// Makes room for things of these widths, in rows, and scrolls to the one numbered `shown`. Gives
/// their numbers and places: of a long list, only those that are in view or a press of Tab from it.
pub fn wrap(
    ui: &mut Ui,
    widths: impl Iterator<Item = f32>,
    height: f32,
    shown: Option<usize>,
) -> Vec<(usize, Rect)> {
    const LONG: usize = 100;
    let (room, gap) = (ui.available_rect_before_wrap(), ui.spacing().item_spacing);
    let (mut at, mut places) = (room.min, Vec::new());
    for width in widths.map(|width| width.ceil().min(room.width())) {
        if at.x + width > room.right() && at.x > room.left() {
            at = egui::pos2(room.left(), at.y + height + gap.y);
        }
        places.push(Rect::from_min_size(at, vec2(width, height)));
        at.x += width + gap.x;
    }
    ui.allocate_space(vec2(
        room.width(),
        places.last().map_or(0.0, |last| last.bottom() - room.top()),
    ));
    if let Some(place) = shown.and_then(|index| places.get(index)) {
        ui.scroll_to_rect(*place, None);
    }
    let (near, is_long) = (ui.clip_rect().expand(2.0 * height), places.len() > LONG);
    places
        .into_iter()
        .enumerate()
        .filter(|(_, place)| !is_long || near.intersects(*place))
        .collect()
}

/// One of several.
pub fn chip(ui: &mut Ui, is_chosen: bool, label: impl ToString) -> Response {
    widgets::toggle(ui, is_chosen, label.to_string().into(), Text::default())
}

/// Gives the one that was clicked.
pub fn swatches(
    ui: &mut Ui,
    colors: &[(String, Color)],
    chosen: Option<Color>,
) -> Option<(String, Color)> {
    let mut clicked = None;
    let chosen = colors.iter().position(|(_, color)| Some(*color) == chosen);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for (index, (name, color)) in colors.iter().enumerate() {
            let swatch = widgets::area(ui, vec2(SWATCH, SWATCH), Sense::click(), say::swatch(name));
            ui.painter().rect_filled(swatch.rect.shrink(3.0), 0, theme::color(*color));
            outline(ui, swatch.rect, chosen == Some(index));
            if swatch.on_hover_text(name).clicked() {
                clicked = Some((name.clone(), *color));
            }
        }
    });
    clicked
}

/// Bright round what is chosen, and faint round the rest.
pub fn outline(ui: &Ui, rect: Rect, is_chosen: bool) {
    let colors = theme::colors(ui);
    let (rect, stroke) = match is_chosen {
        true => (rect, Stroke::new(2.0, colors.accent)),
        false => (rect.shrink(2.0), Stroke::new(1.0, colors.faint)),
    };
    ui.painter().rect_stroke(rect, 0, stroke, StrokeKind::Inside);
}

/// A piece's cell, lit from the top left as the game draws it.
pub fn block(painter: &Painter, rect: Rect, color: Color) {
    let edge = (rect.width() / 10.0).round().max(1.0);
    let lit = Rect { max: rect.max - vec2(edge, edge), ..rect };
    painter.rect_filled(rect, 0, theme::color(color.mixed(Color::BLACK, 40)));
    painter.rect_filled(lit, 0, theme::color(color.mixed(Color::WHITE, 45)));
    painter.rect_filled(rect.shrink(edge), 0, theme::color(color));
}

/// As a block, or as the piece's own tile.
pub fn cell(painter: &Painter, rect: Rect, color: Color, tile: Option<&Sprite>) {
    const MOST_ACROSS: usize = 16;
    let Some(tile) = tile else { return block(painter, rect, color) };
    let (across, down) = (tile.width().min(MOST_ACROSS), tile.height().min(MOST_ACROSS));
    let corner = |x: usize, y: usize| {
        rect.lerp_inside(vec2(x as f32 / across as f32, y as f32 / down as f32)).round()
    };
    for (x, y) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
        if let Some(color) = tile.get(x * tile.width() / across, y * tile.height() / down) {
            painter.rect_filled(
                Rect::from_min_max(corner(x, y), corner(x + 1, y + 1)),
                0,
                theme::color(color),
            );
        }
    }
}

pub fn quiet(ui: &mut Ui, words: Text) {
    ui.label(RichText::new(words.to_string()).color(theme::colors(ui).quiet));
}

/// True when it is clicked.
pub fn link(ui: &mut Ui, place: &Place) -> bool {
    ui.link(format!("{}:{}", place.file, place.line)).on_hover_text(place.quote.trim()).clicked()
}

/// The height that is left in view, or `least` if that is more.
pub fn room_below(ui: &Ui, kept: f32, least: f32) -> f32 {
    let used = ui.cursor().top() - ui.min_rect().top();
    (ui.clip_rect().height() - used - kept).max(least).floor()
}
