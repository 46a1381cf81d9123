//! The text of one file on the screen, with its selection and marks. Only the rows in view are drawn.

use super::finder::FindBar;
use super::grid::{Grid, Layout};
use super::keys::{Keys, Page};
use super::margin::Margin;
use super::pointer::{self, Gesture, Target};
use super::problems::{ProblemSpan, alarm, problems_in};
use super::tuning::{self, Picker};
use super::{menu, offers, strip};
use crate::gfx::Color;
use crate::messages::code as say;
use crate::studio::model::Document;
use crate::studio::text::rows;
use crate::studio::views::Cx;
use egui::emath::GuiRounding;
use egui::output::IMEOutput;
use egui::{
    Color32, EventFilter, FocusDirection, IMEPurpose, Id, Rect, Response, Role, ScrollArea, Sense,
    StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use std::collections::HashMap;
use std::ops::Range;

/// Cells at the right that take no letters: for the cursor after a full row, and the scroll bar.
const SPARE_COLUMNS: usize = 2;
/// Kept in view above and below a line that the user is sent to.
const ROWS_ROUND_A_JUMP: f32 = 4.0;

#[derive(Default)]
pub struct Pane {
    pub wants_keyboard: bool,
    pub keys: Keys,
    pub picker: Option<Picker>,
    pub margin: Margin,
    gesture: Gesture,
    /// How far each file is scrolled.
    offsets: HashMap<String, f32>,
    /// What the cursor was last scrolled into view for: moves, jumps, and the pane's size.
    followed: (u64, u64, usize, usize),
    layout: Layout,
    /// The colours that the rows in view name.
    colors: Vec<(Range<usize>, Color)>,
    /// The project's and the buffer's revision, and the bytes, that `colors` is for.
    colors_for: (u64, u64, Range<usize>),
}

impl Pane {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, document: &Document, find_bar: &mut FindBar) {
        let buffer = &document.buffer;
        let area = ui.available_rect_before_wrap();
        ui.painter().rect_filled(area, 0, cx.colors.well);
        let font = TextStyle::Monospace.resolve(ui.style());
        let cell =
            ui.fonts_mut(|fonts| vec2(fonts.glyph_width(&font, '0'), fonts.row_height(&font)));
        let cell = vec2(cell.x, (cell.y + 0.5).round_to_pixels(ui.pixels_per_point()));
        let margin = Margin::width(buffer.line_number(buffer.text().len()), cell);
        let columns = ((area.width() - margin) / cell.x) as usize;
        let page = Page {
            columns: columns.saturating_sub(SPARE_COLUMNS).max(8),
            rows: (area.height() / cell.y) as usize,
        };
        let mut layout = std::mem::take(&mut self.layout);
        let known = cx.open.code.names.of(cx.project);
        layout.refresh(document, page.columns, &known);

        let mut scroll = ScrollArea::vertical().id_salt(&document.name).auto_shrink(false);
        let wanted = (cx.open.code.moves, cx.project.jumps(), page.columns, page.rows);
        let followed = std::mem::replace(&mut self.followed, wanted);
        if followed != wanted {
            let spare_rows = if followed.0 == wanted.0 { ROWS_ROUND_A_JUMP } else { 1.0 };
            let top = rows::row_of(&layout.rows, buffer.cursor()) as f32 * cell.y;
            let offset = self.offsets.get(&document.name).copied().unwrap_or(0.0);
            scroll = scroll.vertical_scroll_offset(bring_into_view(
                top,
                offset,
                cell.y,
                area.height(),
                spare_rows,
            ));
        }
        let scrolled = scroll.animated(false).show_viewport(ui, |ui, viewport| {
            // A few empty rows follow the text, so that its last line need not lie at the very edge.
            ui.set_min_size(vec2(viewport.width(), (layout.rows.len() + 2) as f32 * cell.y));
            let row_at = |y: f32| (y as usize).min(layout.rows.len());
            let grid = Grid {
                text: buffer.text(),
                layout: &layout,
                shown: row_at(viewport.top() / cell.y)..row_at((viewport.bottom() / cell.y).ceil()),
                origin: ui.max_rect().min + vec2(margin, 0.0),
                cell,
                font,
                area: viewport.translate(ui.max_rect().min.to_vec2()),
            };
            let response = self.interact(ui, cx, document, &grid, page);
            self.paint(ui, cx, document, &grid, &response);
            response.context_menu(|ui| menu::show(ui, cx, document, find_bar, &mut self.margin));
        });
        self.offsets.insert(document.name.clone(), scrolled.state.clamped_offset().y);
        self.layout = layout;

        self.picker.take_if(|picker| !picker.show(ui, cx, &known.settings.palette));
    }

    fn interact(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        document: &Document,
        grid: &Grid,
        page: Page,
    ) -> Response {
        let id = Id::unique("code");
        let is_covered =
            self.picker.is_some() || !ui.memory(|it| it.allows_interaction(ui.layer_id()));
        let wants_keyboard = std::mem::take(&mut self.wants_keyboard) && !is_covered;
        let tab = !self.keys.tab_leaves;
        ui.memory_mut(|memory| {
            if wants_keyboard && memory.focused().is_none() {
                memory.request_focus(id);
            }
            // egui heeds the filter only from the second pass after the focus came.
            if memory.has_focus(id) && tab {
                memory.move_focus(FocusDirection::None);
            }
            let all =
                EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, escape: true };
            memory.set_focus_lock_filter(id, all);
        });
        let had_focus = ui.memory(|memory| memory.has_focus(id));
        let response = ui.interact(grid.area, id, Sense::click_and_drag());
        let name = say::code_of(document.name.as_str());
        response.widget_info(|| WidgetInfo::labeled(Role::MultilineTextInput, true, &name));
        if !response.has_focus() {
            self.keys = Keys::default();
        } else if had_focus && !is_covered {
            self.keys.read(ui, cx, &document.buffer, page);
        }
        pointer::take_keyboard_at_a_press(ui, cx, &response);
        if response.gained_focus() {
            ui.ctx().request_repaint();
        }
        let known = cx.open.code.names.of(cx.project);
        self.gesture.follow(ui, cx, &Target { grid, document, known: &known, response: &response });
        response
    }

    fn paint(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        document: &Document,
        grid: &Grid,
        response: &Response,
    ) {
        let problems = problems_in(cx, document);
        let known = cx.open.code.names.of(cx.project);
        paint_grounds(ui, cx, document, grid, &problems);
        self.margin.show(ui, cx, document, grid, &problems);
        paint_selections(ui, cx, document, grid);
        grid.paint_text(ui.painter(), cx.colors);
        name_rows(ui, grid);
        for ProblemSpan { problem, bytes, .. } in &problems {
            // A mistake at the end of a line has no letter of its own.
            let bytes = bytes.start..bytes.end.max(bytes.start + 1);
            let bytes = bytes.start..grid.text.ceil_char_boundary(bytes.end).max(bytes.end);
            grid.boxes(bytes).for_each(|area| underline(ui, area, alarm(cx, problem)));
        }

        let wanted = (cx.project.revision(), document.buffer.revision(), grid.bytes_shown());
        if self.colors_for != wanted {
            self.colors_for = wanted;
            self.colors = known.colors_in(document, grid.bytes_shown());
        }
        if let Some(picker) = tuning::swatches(ui, cx, grid, &self.colors) {
            self.picker = Some(picker);
        }
        self.margin.show_values(ui, cx, document, grid);
        self.paint_caret(ui, cx, grid, grid.caret(document.buffer.cursor()), response.has_focus());
        offers::show(ui, cx, document, grid, response);
        // The pointer is left lying anywhere while the user types, and a tip would cover the text.
        if !self.keys.is_typing {
            strip::explain_under_pointer(cx, document, grid, response, &problems);
        }
    }

    fn paint_caret(&self, ui: &Ui, cx: &Cx, grid: &Grid, mut caret: Rect, has_focus: bool) {
        let painter = ui.painter();
        if !self.keys.composing.is_empty() {
            let text = painter.layout_no_wrap(
                self.keys.composing.clone(),
                grid.font.clone(),
                cx.colors.text,
            );
            let area = Rect::from_min_size(caret.min, vec2(text.size().x, caret.height()));
            painter.rect_filled(area, 0, cx.colors.bar);
            painter.hline(area.x_range(), area.bottom() - 1.0, (1.0, cx.colors.text));
            painter.galley(area.min, text, cx.colors.text);
            caret = caret.translate(vec2(area.width(), 0.0));
        }
        let color = if has_focus { cx.colors.accent } else { cx.colors.faint };
        painter.rect_filled(caret.expand2(Vec2::X), 0, color);
        if has_focus {
            ui.output_mut(|output| {
                output.ime = Some(IMEOutput {
                    purpose: IMEPurpose::Normal,
                    // egui-winit keeps the input method's window clear of this one.
                    rect: caret.expand2(Vec2::X),
                    cursor_rect: caret,
                    should_interrupt_composition: false,
                });
            });
        }
    }
}

/// The offset that shows the row at `top` with rows to spare. A far jump puts it in the middle.
fn bring_into_view(top: f32, offset: f32, row: f32, height: f32, spare_rows: f32) -> f32 {
    let spare = (spare_rows * row).min((height - row).max(0.0) / 2.0);
    let near = offset.max(top + row + spare - height).min(top - spare);
    let is_far = (near - offset).abs() > height;
    (if is_far { top - (height / 2.0 / row).floor() * row } else { near }).max(0.0)
}

fn paint_grounds(ui: &Ui, cx: &Cx, document: &Document, grid: &Grid, problems: &[ProblemSpan]) {
    let cursor_line = document.buffer.line_number(document.buffer.cursor());
    for (row, band) in grid.rows() {
        if problems.iter().any(|mark| mark.line == row.line && !mark.problem.is_warning) {
            ui.painter().rect_filled(band, 0, cx.colors.bad_ground);
        } else if row.line == cursor_line {
            ui.painter().rect_filled(band, 0, cx.colors.panel);
        }
    }
}

/// The selection, what Find has found, the brackets at the cursor, and the number that can be dragged.
fn paint_selections(ui: &Ui, cx: &Cx, document: &Document, grid: &Grid) {
    let (painter, buffer, colors) = (ui.painter(), &document.buffer, cx.colors);
    let outline = |bytes: Range<usize>, color: Color32| {
        for area in grid.boxes(bytes) {
            painter.rect_stroke(area.expand2(Vec2::X), 0, (1.0, color), StrokeKind::Inside);
        }
    };
    if !buffer.selection().is_empty() {
        for area in grid.boxes(buffer.selection()) {
            painter.rect_filled(area, 0, colors.selection);
        }
    }
    let shown = grid.bytes_shown();
    for place in cx.open.code.finder.places_in(&document.name, cx.project) {
        if place.start <= shown.end && place.end >= shown.start {
            outline(place.clone(), colors.accent);
        }
    }
    let known = cx.open.code.names.of(cx.project);
    if let Some(number) = known.number_at(document, buffer.cursor()) {
        outline(number.span, colors.number);
    } else if let Some(source) = known.source(&document.name)
        && buffer.selection().is_empty()
    {
        for bracket in source.brackets_at(buffer.cursor()).into_iter().flatten() {
            outline(bracket, colors.quiet);
        }
    }
}

/// Tells a screen reader what each row says.
fn name_rows(ui: &Ui, grid: &Grid) {
    for (index, (row, band)) in grid.rows().enumerate() {
        let text = &grid.text[row.bytes.clone()];
        let (words, start) = (text.trim(), row.bytes.end - text.trim_start().len());
        if !words.is_empty() {
            let across = grid.x_of(row, start)..=grid.x_of(row, start + words.len());
            let area = Rect::from_x_y_ranges(across, band.y_range());
            let label = ui.interact(area, Id::unique(("code row", index)), Sense::hover());
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
        }
    }
}

/// A wave, so that it does not rely on its colour.
fn underline(ui: &Ui, area: Rect, color: Color32) {
    let teeth = (area.width() / 3.0).round().max(2.0);
    let point = |tooth: usize| {
        let x = area.left() + area.width().max(6.0) * tooth as f32 / teeth;
        pos2(x, area.bottom() - if tooth.is_multiple_of(2) { 0.5 } else { 2.5 })
    };
    ui.painter().line((0..=teeth as usize).map(point).collect(), (1.3, color));
}
