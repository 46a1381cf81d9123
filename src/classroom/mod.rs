//! Judging carts: their own tests, and the piece lab.

mod cart_tests;
pub mod lab;

pub use cart_tests::TestRunner;
