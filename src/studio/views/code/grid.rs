//! Wrapped text on a grid of equal cells: where its bytes are on the screen, and its letters.

use crate::studio::model::Document;
use crate::studio::model::code::Known;
use crate::studio::text::Language;
use crate::studio::text::colouring::{self, Ink};
use crate::studio::text::rows::{self, Row};
use crate::studio::theme::{self, Colors};
use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, TextFormat, TextStyle, Ui, Vec2, vec2};
use std::ops::Range;

/// The rows and inks of one revision of a text.
#[derive(Default)]
pub struct Layout {
    pub rows: Vec<Row>,
    inks: Vec<Ink>,
    made_for: Option<(u64, usize, Language)>,
}

pub struct Grid<'a> {
    pub text: &'a str,
    pub layout: &'a Layout,
    /// The rows that are in view.
    pub shown: Range<usize>,
    /// Of the first row's first cell.
    pub origin: Pos2,
    pub cell: Vec2,
    pub font: FontId,
    /// What is in view, with the margin.
    pub area: Rect,
}

impl Layout {
    pub fn refresh(&mut self, document: &Document, columns: usize, known: &Known) {
        let (buffer, language) = (&document.buffer, Language::of(&document.name));
        let wanted = Some((buffer.revision(), columns, language));
        if self.made_for != wanted {
            self.made_for = wanted;
            self.rows = rows::rows(buffer.text(), columns);
            self.inks = match known.source(&document.name) {
                Some(source) => colouring::inks_of_script(&source.tokens, &source.text),
                None => colouring::inks(language, buffer.text()),
            };
        }
    }
}

impl Grid<'_> {
    /// Those in view, each with the whole width of the pane.
    pub fn rows(&self) -> impl Iterator<Item = (&Row, Rect)> {
        self.shown.clone().map(|index| (&self.layout.rows[index], self.band(index)))
    }

    pub fn bytes_shown(&self) -> Range<usize> {
        let rows = &self.layout.rows[self.shown.clone()];
        rows.first()
            .zip(rows.last())
            .map_or(0..0, |(first, last)| first.bytes.start..last.bytes.end)
    }

    /// The place between two letters that is nearest to `point`.
    pub fn byte_at(&self, point: Pos2) -> usize {
        let cells = (point - self.origin) / self.cell;
        match self.layout.rows.get(cells.y as usize) {
            Some(row) => row.byte_at(self.text, cells.x.round() as usize),
            None => self.text.len(),
        }
    }

    /// The letter that `point` is on, if it is on one.
    pub fn letter_at(&self, point: Pos2) -> Option<usize> {
        let at = self.byte_at(point - vec2(self.cell.x / 2.0, 0.0));
        self.covers(&(at..self.text.ceil_char_boundary(at + 1)), point).then_some(at)
    }

    pub fn covers(&self, bytes: &Range<usize>, point: Pos2) -> bool {
        self.boxes(bytes.clone()).any(|area| area.contains(point))
    }

    /// A line of no width in front of the letter at `at`.
    pub fn caret(&self, at: usize) -> Rect {
        let index = rows::row_of(&self.layout.rows, at);
        let x = self.x_of(&self.layout.rows[index], at);
        Rect::from_x_y_ranges(x..=x, self.band(index).y_range())
    }

    /// A box for each row in view that `bytes` touch. A line end counts as half a cell.
    pub fn boxes(&self, bytes: Range<usize>) -> impl Iterator<Item = Rect> {
        self.rows().filter_map(move |(row, band)| {
            let end = row.bytes.end + usize::from(row.ends_line);
            if bytes.start >= end || bytes.end <= row.bytes.start {
                return None;
            }
            let beyond = if row.ends_line && bytes.end > row.bytes.end { 0.5 } else { 0.0 };
            let right = self.x_of(row, bytes.end) + beyond * self.cell.x;
            Some(Rect::from_x_y_ranges(self.x_of(row, bytes.start)..=right, band.y_range()))
        })
    }

    pub fn x_of(&self, row: &Row, at: usize) -> f32 {
        self.origin.x + row.column_of(self.text, at) as f32 * self.cell.x
    }

    pub fn paint_text(&self, painter: &Painter, colors: &Colors) {
        for (row, band) in self.rows() {
            for (bytes, ink) in colouring::runs(&self.layout.inks, row.bytes.clone()) {
                let mut x = self.x_of(row, bytes.start);
                for piece in pieces(&self.text[bytes]) {
                    if !piece.trim().is_empty() {
                        let place = Pos2::new(x, band.center().y);
                        let color = color_of(ink, colors);
                        painter.text(place, Align2::LEFT_CENTER, piece, self.font.clone(), color);
                    }
                    x += rows::width(piece) as f32 * self.cell.x;
                }
            }
        }
    }

    fn band(&self, index: usize) -> Rect {
        let top = self.origin.y + index as f32 * self.cell.y;
        Rect::from_x_y_ranges(self.area.x_range(), top..=top + self.cell.y)
    }
}

/// For code outside the editor.
pub fn coloured(ui: &Ui, language: Language, text: &str) -> LayoutJob {
    let font = TextStyle::Monospace.resolve(ui.style());
    let mut job = LayoutJob::default();
    for (bytes, ink) in colouring::runs(&colouring::inks(language, text), 0..text.len()) {
        let format = TextFormat::simple(font.clone(), color_of(ink, theme::colors(ui)));
        job.append(&text[bytes], 0.0, format);
    }
    job
}

fn color_of(ink: Ink, colors: &Colors) -> Color32 {
    match ink {
        Ink::Plain => colors.text,
        Ink::Comment => colors.quiet,
        Ink::Quoted => colors.good,
        Ink::Number => colors.number,
        Ink::Keyword => colors.keyword,
        Ink::Call => colors.call,
    }
}

/// Cuts a text after each letter that may not be one cell wide in the font, and after its accents.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut letters = text.chars();
        letters.find(|letter| !letter.is_ascii() || letter.is_ascii_control());
        let rest = letters.as_str().trim_start_matches(|letter| rows::letter_width(letter) == 0);
        let piece = &text[..text.len() - rest.len()];
        text = rest;
        (!piece.is_empty()).then_some(piece)
    })
}
