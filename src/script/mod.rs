//! The Rhai engine: compiling a cart, running it within limits, and explaining its mistakes.

pub mod analysis;
pub mod api;
mod builtins;
mod cells;
mod check;
mod compile;
mod explain;
mod globals;
mod held;
mod meter;
mod nested;
mod program;
mod quick;
pub mod trace;
mod trail;
mod values;
mod vm;

pub use check::check;
pub use globals::{Globals, Slots};
pub use meter::{Gauges, MAX_WORK, STACK_BYTES};
pub use program::Program;
#[cfg(test)]
pub use vm::RHAI_ALONE;
pub use vm::Vm;

/// The functions that the console calls, if the cart has them.
const CALLBACKS: [&str; 3] = ["init", "update", "draw"];
