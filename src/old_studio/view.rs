//! How large the picture is, for the room there is and the zoom that the user has asked for.

use super::Studio;
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};

const MOST_TEXT_ZOOM: i64 = 3;
/// A picture at least this wide shows whole lines of code beside the game.
const ROOMY: i64 = 900;
const LARGEST: (i64, i64) = (2560, 1600);

#[derive(Default)]
pub struct View {
    /// In the display's pixels.
    pub room: (i64, i64),
    /// Steps from the usual size. They scale the whole picture while it fits, and then the code.
    zoom: i64,
}

impl View {
    pub fn zoom_by(&mut self, steps: i64) {
        let (least, usual, most) = self.scales();
        self.zoom = (self.level() + steps).clamp(least, most + MOST_TEXT_ZOOM - 1) - usual;
    }

    pub fn text_zoom(&self) -> i64 {
        (self.level() - self.scales().2 + 1).max(1)
    }

    pub fn studio_size(&self) -> (i64, i64) {
        let scale = self.level().min(self.scales().2);
        let (least_width, least_height) = (Studio::SIZE.0 as i64, Studio::SIZE.1 as i64);
        (
            (self.room.0 / scale).clamp(least_width, LARGEST.0),
            (self.room.1 / scale).clamp(least_height, LARGEST.1),
        )
    }

    /// The game as large as it can be, and the margin around it.
    pub fn play_size(&self) -> (i64, i64) {
        let (width, height) = (SCREEN_WIDTH as i64, SCREEN_HEIGHT as i64);
        let scale = (self.room.0 / width).min(self.room.1 / height).max(1);
        (
            (self.room.0 / scale).clamp(width, 2 * width),
            (self.room.1 / scale).clamp(height, 2 * height),
        )
    }

    fn level(&self) -> i64 {
        let (least, usual, most) = self.scales();
        (usual + self.zoom).clamp(least, most + MOST_TEXT_ZOOM - 1)
    }

    /// The least, usual and greatest scale of the whole picture.
    fn scales(&self) -> (i64, i64, i64) {
        let most =
            (self.room.0 / Studio::SIZE.0 as i64).min(self.room.1 / Studio::SIZE.1 as i64).max(1);
        (
            ((self.room.0 - 1) / LARGEST.0 + 1).min(most),
            (self.room.0 / ROOMY).max(2).min(most),
            most,
        )
    }
}
