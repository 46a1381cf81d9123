//! Grading a class in the studio: what was dropped and chosen, how far the marking has got, and
//! what the teacher decides. Every change is stored as it is made.

mod classes;
mod command;
mod marking;
mod mixing;
mod outputs;
mod review;
mod state;

pub use classes::{Class, Subject};
pub use command::{Arrangement, Command, Edit};
pub use outputs::Output;
pub use review::Review;
pub use state::State;
