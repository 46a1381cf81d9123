//! Judging carts: their own tests, lessons and grading.

mod cart_tests;
mod failure;
mod glimpse;
pub mod grading;
pub mod hand_in;
pub mod lessons;
mod phrases;
mod trial;
mod wire;

pub use cart_tests::{TestRunner, in_brief};
pub use glimpse::glimpse;
pub use phrases::Phrases;
pub use trial::{News, TestRun, Trial, Worker, at_once};
