//! The mouse and fingers on the text: placing the cursor, selecting, scrolling and dragging numbers.

use super::grid::Grid;
use super::tuning::NumberDrag;
use crate::script::tools::analysis::Number;
use crate::studio::model::code::{Command, Known};
use crate::studio::model::{Command as StudioCommand, Document};
use crate::studio::views::Cx;
use egui::style::ScrollAnimation;
use egui::{CursorIcon, Event, InputState, Pos2, Response, Ui, vec2};

/// What the press that is going on does when it moves.
#[derive(Default)]
pub enum Gesture {
    #[default]
    Nothing,
    Selects {
        anchor: usize,
    },
    Scrolls,
    Tunes(NumberDrag),
}

pub struct Target<'a> {
    pub grid: &'a Grid<'a>,
    pub document: &'a Document,
    pub known: &'a Known,
    pub response: &'a Response,
}

impl Gesture {
    pub fn follow(&mut self, ui: &Ui, cx: &mut Cx, target: &Target) {
        let Target { grid, document: Document { buffer, .. }, response, .. } = target;
        if let Some(point) = response.hover_pos() {
            let tunes =
                matches!(self, Self::Tunes(_)) || target.number_to_drag(ui, point).is_some();
            ui.set_cursor_icon(if tunes { CursorIcon::ResizeHorizontal } else { CursorIcon::Text });
        }
        if let Some(point) = response.interact_pointer_pos() {
            if ui.input(|input| input.pointer.primary_pressed()) {
                let origin = ui.input(|input| input.pointer.press_origin());
                *self = Self::begin(ui, cx, target, origin.unwrap_or(point));
            }
            let at = grid.byte_at(point);
            if response.triple_clicked() {
                let line = buffer.line_at(at);
                cx.send(Command::Point(line.start, line.end + 1));
            } else if response.double_clicked() {
                let word = buffer.word_at(at);
                cx.send(Command::Point(word.start, word.end));
            } else if response.clicked() {
                self.click(ui, cx, at);
            } else if response.secondary_clicked() && !buffer.selection().contains(&at) {
                cx.send(Command::Point(at, at));
            } else if response.dragged() {
                self.drag(ui, cx, target, point);
            }
        }
        if !ui.input(|input| input.pointer.primary_down())
            && let Self::Tunes(_) = std::mem::take(self)
        {
            cx.send(Command::EndTuning);
        }
    }

    fn begin(ui: &Ui, cx: &mut Cx, target: &Target, point: Pos2) -> Self {
        let Target { grid, document: Document { buffer, .. }, .. } = target;
        let (at, selection) = (grid.byte_at(point), buffer.selection());
        if let Some(number) = target.number_to_drag(ui, point) {
            return Self::Tunes(NumberDrag::begin(cx, number, buffer));
        }
        if ui.input(is_touch) {
            // A finger scrolls, unless it takes hold of a selection to stretch it.
            let is_nearer_the_end = at > selection.start + selection.len() / 2;
            return match grid.covers(&selection, point) && !selection.is_empty() {
                true if is_nearer_the_end => Self::Selects { anchor: selection.start },
                true => Self::Selects { anchor: selection.end },
                false => Self::Scrolls,
            };
        }
        let anchor = if ui.input(|input| input.modifiers.shift) { buffer.anchor() } else { at };
        cx.send(Command::Point(anchor, at));
        Self::Selects { anchor }
    }

    fn click(&self, ui: &Ui, cx: &mut Cx, at: usize) {
        let modifiers = ui.input(|input| input.modifiers);
        if !modifiers.shift {
            cx.send(Command::Point(at, at));
        }
        if modifiers.command {
            cx.send(Command::GoToDefinition);
        }
    }

    fn drag(&self, ui: &Ui, cx: &mut Cx, target: &Target, point: Pos2) {
        let Target { grid, document: Document { buffer, .. }, response, .. } = target;
        let scroll = |by| ui.scroll_with_delta_animation(vec2(0.0, by), ScrollAnimation::none());
        match self {
            Self::Nothing => {}
            Self::Scrolls => scroll(response.drag_delta().y),
            Self::Tunes(drag) => drag.follow(cx, response),
            Self::Selects { anchor } => {
                let at = grid.byte_at(point);
                if (*anchor, at) != (buffer.anchor(), buffer.cursor()) {
                    cx.send(Command::Point(*anchor, at));
                }
                let outside = grid.area.y_range().clamp(point.y) - point.y;
                if outside != 0.0 {
                    scroll(outside / 3.0);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

impl Target<'_> {
    /// A drag selects, unless it begins on the number that the cursor is in, or Alt is held.
    fn number_to_drag(&self, ui: &Ui, point: Pos2) -> Option<Number> {
        let modifiers = ui.input(|input| input.modifiers);
        let at =
            if modifiers.alt { self.grid.letter_at(point)? } else { self.document.buffer.cursor() };
        let number = self.known.number_at(self.document, at)?;
        (self.grid.covers(&number.span, point) && !modifiers.shift).then_some(number)
    }
}

/// A press anywhere on the text gives it the keyboard.
pub fn take_keyboard_at_a_press(ui: &Ui, cx: &mut Cx, response: &Response) {
    let is_pressed = ui.input(|input| input.pointer.any_pressed());
    if response.clicked() || is_pressed && response.interact_pointer_pos().is_some() {
        if !response.has_focus() {
            response.request_focus();
        }
        cx.send(StudioCommand::KeysToGame(false));
    }
}

fn is_touch(input: &InputState) -> bool {
    input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
}
