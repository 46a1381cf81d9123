//! Where on the screen a position is drawn.

use super::args::Arg;
use crate::gfx::Canvas;
use crate::messages::Problem;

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

impl Camera {
    pub fn move_to(&mut self, corner: [Arg; 2]) -> Result<(), Problem> {
        let mut decimals = corner.iter().filter_map(|arg| arg.value.as_float().ok());
        self.glides |= decimals.clone().any(|number| number != number.floor());
        self.has_slack = self.glides && decimals.next().is_some();
        self.corner = [self.pixel(corner[0])?, self.pixel(corner[1])?];
        Ok(())
    }

    pub fn reset(&mut self) {
        (self.corner, self.has_slack) = ([0; 2], false);
    }

    /// Neither is further out than `Canvas::FAR`.
    pub fn on_screen(&self, [x, y]: [Arg; 2]) -> Result<[i64; 2], Problem> {
        let shown = [self.pixel(x)? - self.corner[0], self.pixel(y)? - self.corner[1]];
        Ok(shown.map(|at| at.clamp(-Canvas::FAR, Canvas::FAR)))
    }

    fn pixel(&self, position: Arg) -> Result<i64, Problem> {
        let mut pixel = position.whole()?.clamp(-Canvas::FAR, Canvas::FAR);
        if self.has_slack
            && position.value.as_float().is_ok_and(|it| it % 1.0 != 0.0 && it.ceil() - it < SLACK)
        {
            pixel += 1;
        }
        Ok(pixel)
    }
}
