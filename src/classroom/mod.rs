//! Judging carts: their own tests, lessons, grading and the piece lab.

mod cart_tests;
mod glimpse;
pub mod grading;
pub mod lessons;

pub use cart_tests::{TestRunner, in_brief, test_title};
pub use glimpse::glimpse;
