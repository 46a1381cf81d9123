//! Judging carts: their own tests, lessons and grading.

mod failure;
pub mod grading;
pub mod hand_in;
mod job;
pub mod lessons;
mod phrases;
mod test_runner;
#[cfg(test)]
mod tests;
mod thumbnail;
mod wire;

pub use job::{Job, News, TestRun, Worker, at_once};
pub use phrases::Phrases;
pub use test_runner::{TestRunner, in_brief};
pub use thumbnail::{stop_at_start, thumbnail};
