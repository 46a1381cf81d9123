//! Dragging a number and picking a colour, while the game follows.

use super::grid::Grid;
use crate::gfx::{Color, Palette};
use crate::messages::code as say;
use crate::script::tools::analysis::Number;
use crate::studio::model::code::{self, Command};
use crate::studio::text::{Buffer, Language};
use crate::studio::views::Cx;
use crate::studio::views::editors::Mixer;
use crate::studio::{theme, widgets};
use egui::{
    Id, Popup, PopupCloseBehavior, Rect, RectAlign, Response, Role, ScrollArea, Sense, StrokeKind,
    Ui, Vec2, WidgetInfo, pos2,
};
use std::ops::Range;

/// How far the pointer goes for one step of a number's last digit, in points.
const POINTS_PER_STEP: f32 = 5.0;
const PICKER_WIDTH: f32 = 290.0;
const PICKER_MARGINS: f32 = 30.0;

pub struct NumberDrag {
    number: Number,
    /// The letter in front of it.
    before: String,
}

/// The colour picker, while it is open.
pub struct Picker {
    color: Color,
    mixer: Mixer,
    anchor: Rect,
    /// The click that opened it must not close it.
    is_new: bool,
}

impl NumberDrag {
    pub fn begin(cx: &mut Cx, number: Number, buffer: &Buffer) -> Self {
        cx.send(Command::BeginTuning(number.span.clone()));
        let before = buffer.text()[..number.span.start].chars().next_back();
        Self { number, before: before.into_iter().collect() }
    }

    pub fn follow(&self, cx: &mut Cx, response: &Response) {
        if response.drag_delta().x != 0.0 {
            let steps = response.total_drag_delta().unwrap_or_default().x / POINTS_PER_STEP;
            cx.send(Command::Tune(code::stepped(&self.number, steps as i64, &self.before)));
        }
    }
}

impl Picker {
    pub fn open(cx: &mut Cx, bytes: Range<usize>, color: Color, anchor: Rect) -> Self {
        cx.send(Command::BeginTuning(bytes));
        Self { color, mixer: Mixer::default(), anchor, is_new: true }
    }

    /// False once it has closed.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx, palette: &Palette) -> bool {
        let mut is_open = true;
        let closing = match std::mem::take(&mut self.is_new) {
            true => PopupCloseBehavior::IgnoreClicks,
            false => PopupCloseBehavior::CloseOnClickOutside,
        };
        // It stays over the code, since the game beside that is what the user wants to see.
        let left = self.anchor.left().min(ui.max_rect().right() - PICKER_WIDTH - PICKER_MARGINS);
        let anchor = Rect::from_x_y_ranges(left..=left, self.anchor.y_range());
        Popup::new(Id::unique("colour picker"), ui.ctx().clone(), anchor, ui.layer_id())
            .align_alternatives(&[RectAlign::TOP_START])
            .accessible_name(say::pick_colour().to_string())
            .open_bool(&mut is_open)
            .close_behavior(closing)
            .show(|ui| {
                let height = ui.ctx().content_rect().height() - PICKER_MARGINS;
                let scrolled =
                    ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                scrolled.show(ui, |ui| self.contents(ui, cx, palette));
            });
        if !is_open {
            cx.send(Command::EndTuning);
        }
        is_open
    }

    fn contents(&mut self, ui: &mut Ui, cx: &mut Cx, palette: &Palette) {
        let is_script =
            cx.project.current().is_some_and(|it| Language::of(&it.name) == Language::Rhai);
        ui.set_max_width(PICKER_WIDTH);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            for (name, color) in palette.iter() {
                let swatch = widgets::area(ui, Vec2::splat(22.0), Sense::click(), name.into());
                let (square, edge) = (swatch.rect.shrink(2.0), (1.0, cx.colors.faint));
                ui.painter().rect(square, 0, theme::color(color), edge, StrokeKind::Inside);
                if swatch.on_hover_text(name).clicked() {
                    self.color = color;
                    // In cart.yaml, one of its own names may be the very one that is being made.
                    let is_known = is_script || Palette::default().get(name).is_some();
                    cx.send(Command::Tune(if is_known { name.into() } else { color.to_string() }));
                }
            }
        });
        if let Some(color) = self.mixer.pick(ui, self.color) {
            self.color = color;
            cx.send(Command::Tune(color.to_string()));
        }
        if ui.button(say::done()).clicked() {
            ui.close();
        }
    }
}

/// Draws a square after each row for each colour that it names. A click on one opens a picker.
pub fn swatches(
    ui: &Ui,
    cx: &mut Cx,
    grid: &Grid,
    colors: &[(Range<usize>, Color)],
) -> Option<Picker> {
    let mut picker = None;
    let size = grid.cell.y;
    for (row, band) in grid.rows() {
        let mut x = grid.x_of(row, row.bytes.end) + grid.cell.x / 2.0;
        for (bytes, color) in colors.iter().filter(|(bytes, _)| row.bytes.contains(&bytes.start)) {
            if x + size > band.right() {
                break;
            }
            let area = Rect::from_min_size(pos2(x, band.top()), Vec2::splat(size));
            x += size;
            let name = say::change_colour(grid.text[bytes.clone()].trim_matches(['"', '\'']));
            let swatch = ui.interact(area, Id::unique(("swatch", bytes.start)), Sense::CLICK);
            swatch.widget_info(|| WidgetInfo::labeled(Role::ColorWell, true, &name));
            let edge = if swatch.hovered() { cx.colors.text } else { cx.colors.faint };
            let fill = theme::color(*color);
            ui.painter().rect(area.shrink(2.0), 0, fill, (1.0, edge), StrokeKind::Inside);
            if swatch.on_hover_text(name).clicked() {
                picker = Some(Picker::open(cx, bytes.clone(), *color, area));
            }
        }
    }
    picker
}
