//! Changes to a sound or a tune.

mod line;
mod score;
mod starters;
#[cfg(test)]
mod tests;

pub use line::{HOLD, Notes, REST};
pub use score::Score;
pub use starters::{STARTERS, first_sound, first_tune};
