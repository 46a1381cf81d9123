//! One file on screen: its wrapped rows, line numbers, selection and marks, and the mouse on them.

use super::colouring::Language;
use super::layout::{self, Row};
use crate::gfx::{Color, font};
use crate::messages::{Place, Problem};
use crate::old_studio::buffer::Buffer;
use crate::old_studio::project::Document;
use crate::old_studio::ui::{LINE, Rect, Ui, columns, theme};
use std::ops::Range;

#[derive(Default)]
pub struct Pane {
    /// Scroll to the cursor at the next drawing.
    pub follow_cursor: bool,
    /// The cursor's place on screen.
    pub caret: Rect,
    /// What `rows` and `colors` were made from.
    text: String,
    columns: usize,
    rows: Vec<Row>,
    colors: Vec<Color>,
    top: i64,
    shown: i64,
    /// The column that a run of moves up and down began in, and where the last of them ended.
    aim: Option<(usize, usize)>,
    word_selected: bool,
}

impl Pane {
    pub fn color_before_cursor(&mut self, document: &Document) -> Option<Color> {
        self.lay_out(document, self.columns);
        self.colors.get(document.buffer.cursor().checked_sub(1)?).copied()
    }

    /// False for a key that does not move up or down.
    pub fn move_by_rows(&mut self, document: &mut Document, key: &str, selecting: bool) -> bool {
        let page = self.shown.max(2) as isize - 1;
        let moves = [("up", -1), ("down", 1), ("page_up", -page), ("page_down", page)];
        let Some((_, rows)) = moves.into_iter().find(|(name, _)| *name == key) else {
            return false;
        };
        self.lay_out(document, self.columns);
        let (buffer, from) = (&mut document.buffer, &self.rows);
        let row = layout::row_of(from, buffer.cursor());
        let aim = self.aim.filter(|(_, at)| *at == buffer.cursor());
        let column = aim
            .map_or_else(|| from[row].column_of(&self.text, buffer.cursor()), |(column, _)| column);
        let to = &from[row.saturating_add_signed(rows).min(from.len() - 1)];
        buffer.move_to(to.byte_at(&self.text, column), selecting);
        self.aim = Some((column, buffer.cursor()));
        true
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        document: &mut Document,
        marks: &[&Problem],
        (zoom, focused): (i64, bool),
    ) {
        ui.fill(area, theme::WELL);
        let (cell, height) = (font::WIDTH * zoom, LINE * zoom);
        let digits = document
            .buffer
            .text()
            .bytes()
            .filter(|byte| *byte == b'\n')
            .count()
            .saturating_add(1)
            .max(100)
            .ilog10() as usize
            + 1;
        let gutter = digits as i64 * cell + 4;
        // The last column is for the cursor at the end of a full row.
        let across = columns((area.w - gutter - 6) / zoom).saturating_sub(1).max(4);
        self.follow_cursor |= across != self.columns && self.caret.h > 0;
        self.lay_out(document, across);
        self.shown = (area.h / height).max(1);
        if std::mem::take(&mut self.follow_cursor) {
            self.scroll_to(layout::row_of(&self.rows, document.buffer.cursor()) as i64);
        }
        ui.scroll(&mut area, &mut self.top, (self.shown, self.rows.len() as i64 + 1), 3);
        self.use_mouse(ui, area, &mut document.buffer, (gutter, cell, height));
        ui.fill(Rect { w: gutter - 2, ..area }, theme::PANEL);
        let (buffer, text) = (&document.buffer, &self.text);
        let cursor_row = layout::row_of(&self.rows, buffer.cursor());
        self.caret = Rect::default();
        for (index, row) in
            self.rows.iter().enumerate().skip(self.top as usize).take(self.shown as usize)
        {
            let mut strip = area.cut_top(height);
            let numbers = strip.cut_left(gutter);
            let span = |bytes: Range<usize>| {
                let [from, to] =
                    [bytes.start, bytes.end].map(|at| row.column_of(text, at) as i64 * cell);
                Rect {
                    x: strip.x + from,
                    w: to - from + 2 * i64::from(bytes.end > row.bytes.end),
                    ..strip
                }
            };
            let touches =
                |bytes: &Range<usize>| bytes.start <= row.bytes.end && bytes.end > row.bytes.start;
            let mark = marks.iter().find_map(|mark| {
                Some((mark.place.as_ref().filter(|place| place.line == row.line)?, mark.is_warning))
            });
            let alarm =
                mark.map(|(_, is_warning)| if is_warning { theme::ACCENT } else { theme::BAD });
            if let Some(((place, _), alarm)) = mark.zip(alarm) {
                ui.fill(strip, theme::BAD_GROUND);
                if let Some(bytes) = Some(marked(buffer, row, place)).filter(touches) {
                    ui.fill(span(bytes).cut_bottom(zoom), alarm);
                }
            }
            if let Some(bytes) = Some(buffer.selection()).filter(touches) {
                ui.fill(span(bytes), theme::SELECTION);
            }
            if row.starts_line {
                let ink = alarm.unwrap_or(if row.line == self.rows[cursor_row].line {
                    theme::TEXT
                } else {
                    theme::FAINT
                });
                font::draw(
                    &mut ui.canvas,
                    &format!("{:>digits$}", row.line),
                    numbers.x + 1,
                    strip.y + 1,
                    zoom,
                    ink,
                );
            }
            row.draw(&mut ui.canvas, text, &self.colors, (strip.x, strip.y + 1), zoom);
            ui.note(text[row.bytes.clone()].trim(), strip);
            if index == cursor_row {
                self.caret = Rect {
                    x: strip.x + row.column_of(text, buffer.cursor()) as i64 * cell - zoom,
                    w: zoom,
                    ..strip
                };
            }
        }
        ui.fill(self.caret, if focused { theme::ACCENT } else { theme::FAINT });
    }

    fn lay_out(&mut self, document: &Document, columns: usize) {
        if self.rows.is_empty() || self.columns != columns || self.text != document.buffer.text() {
            document.buffer.text().clone_into(&mut self.text);
            (self.columns, self.rows) = (columns, layout::rows(&self.text, columns, 2));
            self.colors = Language::of(&document.name).colors(&self.text);
        }
    }

    /// A jump of more than a page puts the row in the middle.
    fn scroll_to(&mut self, row: i64) {
        let near = self.top.clamp(row + 1 - self.shown, row);
        self.top = if (near - self.top).abs() > self.shown { row - self.shown / 2 } else { near };
    }

    fn use_mouse(
        &mut self,
        ui: &Ui,
        area: Rect,
        buffer: &mut Buffer,
        (gutter, cell, height): (i64, i64, i64),
    ) {
        let Some((x, y)) = ui.dragged(area) else { return };
        let row = self.top + y.div_euclid(height).clamp(-1, self.shown);
        let row = row.clamp(0, self.rows.len() as i64 - 1);
        let at = self.rows[row as usize]
            .byte_at(&self.text, ((x - gutter + cell / 2) / cell).max(0) as usize);
        if ui.input.clicked {
            self.word_selected = ui.input.double_clicked;
            buffer.move_to(at, ui.input.holds("shift"));
            if self.word_selected {
                buffer.select(buffer.word_at(at));
            }
        } else if !self.word_selected && ui.input.mouse != ui.input.grip {
            buffer.move_to(at, true);
            self.scroll_to(row);
        }
    }
}

/// The bytes that a problem points at, in the line of `row`.
fn marked(buffer: &Buffer, row: &Row, place: &Place) -> Range<usize> {
    let (start, marked) = (buffer.line_at(row.bytes.start).start, place.marked());
    let boundary = |offset: usize| buffer.text().floor_char_boundary(start + offset);
    boundary(marked.start)..boundary(marked.end)
}
