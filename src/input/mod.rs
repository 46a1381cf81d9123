//! Keys, text and the mouse as plain data, one frame at a time.

mod controls;
mod key;
mod legend;
mod state;
#[cfg(test)]
mod tests;

pub use controls::{Bindings, Controls};
#[cfg(any(target_family = "wasm", test))]
pub use key::expect_touch;
pub use key::{Key, KeySet};
pub use state::InputState;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Down(Key),
    Up(Key),
    Text(String),
    /// In screen pixels.
    Mouse(i32, i32),
}

impl Event {
    /// A fresh press that lasts one frame, even if the key was being held.
    pub fn tap(key: Key) -> [Self; 3] {
        [Self::Up(key), Self::Down(key), Self::Up(key)]
    }
}
