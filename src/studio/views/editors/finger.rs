//! Tells a finger's swipe, which scrolls a grid, from its tap and its drag, which write in it.

use egui::{Event, Pos2, Response, TouchPhase, Ui};

/// A finger that moves further than this, in points, is not tapping.
const WOBBLE: f32 = 8.0;
/// A finger that rests for this long goes on to drag.
const HOLD_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Default)]
pub enum Finger {
    #[default]
    Away,
    /// Where and when it came down.
    Resting(Pos2, f64),
    /// Where it was in the last pass.
    Swiping(Pos2),
    Dragging,
}

impl Finger {
    /// Where it writes in this pass. `None` while the grid is left to the mouse, as it is for a
    /// finger too if all of it is in view.
    pub fn follow(&mut self, ui: &Ui, grid: &Response) -> Option<Vec<Pos2>> {
        let (now, is_down, is_finger, is_cancelled) = ui.input(|input| {
            let mut phases = input.events.iter().filter_map(|event| match event {
                Event::Touch { phase, .. } => Some(*phase),
                _ => None,
            });
            let is_finger = input.any_touches() || phases.clone().next().is_some();
            let is_cancelled = phases.any(|phase| phase == TouchPhase::Cancel);
            (input.time, input.pointer.primary_down(), is_finger, is_cancelled)
        });
        let (pressed_at, at) =
            ui.input(|input| (press_in(&input.events), input.pointer.interact_pos()));
        let scrolls = !ui.clip_rect().expand(1.0).contains_rect(grid.rect);
        if let Some(start) = pressed_at.filter(|_| is_finger && scrolls) {
            let is_ours = ui.clip_rect().intersect(grid.rect).contains(start)
                && (grid.contains_pointer() || grid.interact_pointer_pos().is_some());
            *self = if is_ours { Self::Resting(start, now) } else { Self::Away };
        }
        let mut written = Vec::new();
        if let Self::Resting(start, since) = *self {
            if is_cancelled || at.is_some_and(|at| at.distance(start) > WOBBLE) {
                *self = Self::Swiping(start);
            } else if !is_down || now - since >= HOLD_SECONDS {
                *self = Self::Dragging;
                written.push(start);
            } else {
                ui.ctx().request_repaint();
            }
        }
        match (*self, at) {
            (Self::Away, _) => return None,
            (Self::Swiping(last), Some(at)) => {
                // As a wheel's turn, it goes to whichever area round the grid can still move.
                ui.input_mut(|input| input.smooth_scroll_delta += at - last);
                *self = Self::Swiping(at);
            }
            (Self::Dragging, Some(at)) if written.is_empty() => written.push(at),
            _ => {}
        }
        if !is_down {
            *self = Self::Away;
        }
        Some(written)
    }

    pub fn is_dragging(self) -> bool {
        matches!(self, Self::Dragging)
    }
}

/// egui forgets where a press was if it ends in the same pass.
fn press_in(events: &[Event]) -> Option<Pos2> {
    events.iter().find_map(|event| match event {
        Event::PointerButton { pos, pressed: true, .. } => Some(*pos),
        _ => None,
    })
}
