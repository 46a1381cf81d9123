//! One running cart: stepping, live edits, recovery from errors, and saves.

mod machine;
mod overlay;
mod session;
#[cfg(test)]
pub mod tests;

pub use machine::{Console, Setup};
pub use session::{Session, Store};
