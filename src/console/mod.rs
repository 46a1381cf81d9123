//! One running cart: stepping, live edits, recovery from errors, rewinding and saves.

mod history;
mod machine;
mod overlay;
mod session;
#[cfg(test)]
pub mod tests;
mod time_travel;

pub use machine::{Console, Setup};
pub use session::{Session, Store};
