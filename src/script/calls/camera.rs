//! Where on the screen a position is drawn.

use crate::gfx::Canvas;

/// Ten steps of 0.1 come to just under 1, and taking 160 from that gives just -159. A hero and the
/// camera that follows him would then round different ways, unless both count as whole.
const SLACK: f64 = 1e-6;

#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// What is taken from the x and y of all that is drawn.
    corner: [i64; 2],
    /// The cart moves its camera by parts of a pixel. One that rounds for itself needs no slack.
    glides: bool,
    has_slack: bool,
}

/// An x or a y, as a script gave it.
#[derive(Clone, Copy)]
pub struct Coordinate {
    pub rounded_down: i64,
    pub decimal: Option<f64>,
}

impl Camera {
    pub fn move_to(&mut self, corner: [Coordinate; 2]) {
        let mut decimals = corner.iter().filter_map(|it| it.decimal);
        self.glides |= decimals.clone().any(|number| number != number.floor());
        self.has_slack = self.glides && decimals.next().is_some();
        self.corner = corner.map(|it| self.pixel(it));
    }

    pub fn reset(&mut self) {
        (self.corner, self.has_slack) = ([0; 2], false);
    }

    /// Neither is further out than `Canvas::FAR`.
    pub fn on_screen(&self, [x, y]: [Coordinate; 2]) -> [i64; 2] {
        let shown = [self.pixel(x) - self.corner[0], self.pixel(y) - self.corner[1]];
        shown.map(|at| at.clamp(-Canvas::FAR, Canvas::FAR))
    }

    fn pixel(&self, at: Coordinate) -> i64 {
        let is_all_but_whole = |number: f64| number - number.floor() > 1.0 - SLACK;
        let goes_up = self.has_slack && at.decimal.is_some_and(is_all_but_whole);
        at.rounded_down.clamp(-Canvas::FAR, Canvas::FAR) + i64::from(goes_up)
    }
}
