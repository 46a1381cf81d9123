//! What the window's thread and the game's tell each other.

use crate::input::Event;
use crate::studio::Signal;

/// From the window to the game.
pub enum Message {
    Input(Event),
    Restart,
    Hidden(bool),
    Resized([usize; 2]),
    Widgets(Box<egui::RawInput>),
    Studio(Signal),
}

/// From the game to the window.
pub enum Request {
    Open(Purpose),
    Redraw,
    Title(String),
    Widgets(Box<egui::PlatformOutput>),
    Close,
}

pub enum Purpose {
    /// A picture of this size, enlarged by a whole number.
    Game((usize, usize)),
    Studio(egui::Context),
}
