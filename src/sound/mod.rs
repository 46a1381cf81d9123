//! Sound as plain data: notes in text go in, and a frame of samples comes out.

mod note;
mod synth;
#[cfg(test)]
mod tests;
mod tune;

pub use note::{DEEPEST_VIBRATO, HIGHEST_PITCH, Note, name_of};
pub use synth::{Manner, Synth};
pub use tune::{Track, Tune, Tunes, Wave, words};

pub const SAMPLE_RATE: u32 = 44_100;
pub const SAMPLES_PER_FRAME: usize = SAMPLE_RATE as usize / 60;

/// One frame of mono sound.
pub type Samples = [i16; SAMPLES_PER_FRAME];
