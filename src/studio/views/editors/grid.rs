//! A grid of cells that is painted with the mouse, a finger or the keyboard.

use super::finger::Finger;
use crate::cart::edit::Spot;
use crate::messages::Text;
use crate::studio::{theme, widgets};
use egui::{EventFilter, Id, Key, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::ops::Range;

#[derive(Default)]
pub struct Grid {
    /// Where the keyboard is.
    pub cursor: Spot,
    /// The last cell of the stroke that is going on.
    last: Option<Spot>,
    /// Where the latest stroke began.
    first: Spot,
    finger: Finger,
}

/// The grid on the screen, and what was done to it in this pass.
pub struct Touch {
    pub id: Id,
    pub rect: Rect,
    cell: Vec2,
    size: Spot,
    /// The cells that the stroke has newly reached, with no gaps.
    pub spots: Vec<Spot>,
    /// The first and the last cell of the stroke, up to the pass in which it ends.
    pub span: Option<(Spot, Spot)>,
    pub began: bool,
    pub ended: bool,
    /// Under the mouse, or the keyboard's cursor.
    pub pointed: Option<Spot>,
}

impl Grid {
    /// Arrows move the cursor, Space or Enter clicks, and arrows with Shift drag. Where not all of
    /// the grid is in view, a finger's swipe scrolls, and it drags only after it has rested.
    pub fn show(&mut self, ui: &mut Ui, name: Text, size: Spot, cell: Vec2) -> Touch {
        let extent = vec2(size.0 as f32, size.1 as f32) * cell;
        let response = widgets::area(ui, extent, Sense::click_and_drag(), name);
        let mut touch = Touch {
            id: response.id,
            rect: response.rect,
            cell,
            size,
            spots: Vec::new(),
            span: None,
            began: false,
            ended: false,
            pointed: None,
        };
        self.cursor = (self.cursor.0.min(size.0 - 1), self.cursor.1.min(size.1 - 1));
        let (mut reached, mut goes_on) = (Vec::new(), response.is_pointer_button_down_on());
        if let Some(written) = self.finger.follow(ui, &response) {
            reached.extend(written.into_iter().map(|at| touch.spot_at(at)));
            goes_on = self.finger.is_dragging();
        } else if let Some(pointer) = response
            .interact_pointer_pos()
            .filter(|_| goes_on || response.clicked() || self.last.is_some())
        {
            let pressed_at =
                ui.input(|input| input.pointer.press_origin()).filter(|_| self.last.is_none());
            reached.extend(pressed_at.into_iter().chain([pointer]).map(|at| touch.spot_at(at)));
        } else if response.clicked() {
            reached.push(self.cursor);
        }
        touch.pointed = response.hover_pos().map(|at| touch.spot_at(at));
        if response.has_focus() {
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            let (from, is_dragging) = (self.cursor, ui.input(|input| input.modifiers.shift));
            self.move_cursor(ui, size);
            if from != self.cursor || response.gained_focus() {
                ui.scroll_to_rect(touch.cell(self.cursor).expand2(cell), None);
            }
            if is_dragging && from != self.cursor {
                reached.extend([from, self.cursor]);
            }
            goes_on |= is_dragging;
            touch.pointed = Some(self.cursor);
        }
        touch.began = self.last.is_none() && !reached.is_empty();
        if touch.began {
            self.first = reached[0];
        }
        for spot in reached {
            touch.spots.extend(self.last.map_or(vec![spot], |last| line(last, spot)));
            (self.last, self.cursor) = (Some(spot), spot);
        }
        touch.span = self.last.map(|last| (self.first, last));
        touch.ended = !goes_on && self.last.take().is_some();
        touch
    }

    pub fn is_in_a_stroke(&self) -> bool {
        self.last.is_some()
    }

    fn move_cursor(&mut self, ui: &Ui, (width, height): Spot) {
        let count = |key| ui.input(|input| input.num_presses(key));
        let moved = |at: usize, back, on, side: usize| {
            (at + count(on)).saturating_sub(count(back)).min(side - 1)
        };
        self.cursor = (
            moved(self.cursor.0, Key::ArrowLeft, Key::ArrowRight, width),
            moved(self.cursor.1, Key::ArrowUp, Key::ArrowDown, height),
        );
    }
}

impl Touch {
    pub fn cell(&self, (x, y): Spot) -> Rect {
        Rect::from_min_size(self.rect.min + vec2(x as f32, y as f32) * self.cell, self.cell)
    }

    /// The columns and the rows that can be seen.
    pub fn in_view(&self, ui: &Ui) -> (Range<usize>, Range<usize>) {
        let (first, last) = (self.spot_at(ui.clip_rect().min), self.spot_at(ui.clip_rect().max));
        (first.0..last.0 + 1, first.1..last.1 + 1)
    }

    /// Call this after painting the cells.
    pub fn show_pointer(&self, ui: &Ui) {
        if let Some(spot) = self.pointed {
            let (colors, cell) = (theme::colors(ui), self.cell(spot));
            ui.painter().rect_stroke(cell, 0, Stroke::new(2.0, colors.accent), StrokeKind::Inside);
            ui.painter().rect_stroke(cell, 0, Stroke::new(1.0, colors.well), StrokeKind::Outside);
        }
    }

    fn spot_at(&self, at: Pos2) -> Spot {
        let cells = (at - self.rect.min) / self.cell;
        ((cells.x as usize).min(self.size.0 - 1), (cells.y as usize).min(self.size.1 - 1))
    }
}

/// The cells after `from`, up to `to`.
pub fn line(from: Spot, to: Spot) -> Vec<Spot> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
    let between = |from: usize, to: usize, step: usize| {
        (from * (steps - step) + to * step + steps / 2) / steps
    };
    (1..=steps).map(|step| (between(from.0, to.0, step), between(from.1, to.1, step))).collect()
}
