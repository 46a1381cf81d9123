//! What a traced run did, a statement at a time.

use super::statement::Line;
use super::statements::Statements;
use crate::gfx::{Canvas, Color, SCREEN_WIDTH};
use crate::messages::Problem;
use serde_derive::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A name, such as `score` or `all[2].x`, and a value in Rhai's notation.
pub type Shown = (String, String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// Its index in the trace's `statements`.
    pub statement: usize,
    pub line: Line,
    pub text: String,
    /// How many calls deep it ran.
    pub depth: usize,
    /// Empty at the top level.
    pub function: String,
    /// The step that called this one's function.
    pub caller: Option<usize>,
    pub read: Vec<Shown>,
    pub wrote: Vec<Shown>,
    /// As they were before the step.
    pub locals: Vec<Shown>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// How many frames have been played once it has run. Frame 0 is the top level and `init`.
    pub frame: u64,
    pub statements: Arc<Statements>,
    pub steps: Vec<Step>,
    /// More statements ran than are shown.
    pub is_partial: bool,
    /// The code has been edited since.
    pub is_outdated: bool,
    /// It is of `draw` alone, as that was run to show an edit on a paused game.
    pub is_redraw: bool,
    pub problem: Option<Problem>,
    /// The step in which the problem arose. The functions that it called come after it.
    pub failed_step: Option<usize>,
    /// Only a check's trace has any.
    pub coverage: Coverage,
    /// No frame is left out after this step.
    pub unbroken_from: usize,
    pub(super) screens: ScreenLog,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    /// The statements that ran at all.
    pub ran: BTreeSet<usize>,
    /// Those that may have run in a part that the steps leave out.
    pub unseen: BTreeSet<usize>,
}

impl Trace {
    /// The screen before that step ran. One past the last step gives the screen at the end.
    pub fn picture_at(&self, step: usize) -> Canvas {
        let mut picture = Canvas::screen();
        for patch in self.screens.patches.iter().take_while(|patch| patch.before_step <= step) {
            for (x, color) in (patch.x as i64..).zip(&patch.colors) {
                picture.pixel(x, patch.y as i64, *color);
            }
        }
        picture
    }
}

/// The screen at each step, as the parts of rows that changed.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ScreenLog {
    pub patches: Vec<Patch>,
    latest: Vec<Color>,
    pub bytes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Patch {
    pub before_step: usize,
    pub x: usize,
    pub y: usize,
    pub colors: Box<[Color]>,
}

impl ScreenLog {
    pub fn new() -> Self {
        Self { patches: Vec::new(), latest: Canvas::screen().pixels().to_vec(), bytes: 0 }
    }

    pub fn note_screen(&mut self, screen: &Canvas, before_step: usize) {
        let rows = self.latest.chunks_mut(SCREEN_WIDTH).zip(screen.pixels().chunks(SCREEN_WIDTH));
        for (y, (old, new)) in rows.enumerate() {
            // With no early exit, the compiler compares many pixels at once.
            if old.iter().zip(new).fold(0, |all, (old, new)| all | old.0 ^ new.0) == 0 {
                continue;
            }
            let differs = |x: &usize| old[*x] != new[*x];
            let first = (0..SCREEN_WIDTH).find(differs).unwrap_or(0);
            let last = (0..SCREEN_WIDTH).rfind(differs).unwrap_or(first);
            old.copy_from_slice(new);
            self.bytes += size_of::<Patch>() + size_of_val(&new[first..=last]);
            self.patches.push(Patch { before_step, x: first, y, colors: new[first..=last].into() });
        }
    }
}
