//! The Rhai engine: compiling a cart, running it within limits, and explaining its mistakes.

mod accelerator;
mod builtins;
pub mod calls;
mod cells;
mod globals;
mod held;
mod link;
mod meter;
mod nested;
pub mod objects;
mod program;
pub mod tools;
pub mod trace;
mod trail;
mod values;
mod vm;

pub use globals::{Globals, Slots};
pub use meter::{Gauges, MAX_WORK, STACK_BYTES};
pub use program::Program;
#[cfg(test)]
pub use vm::RHAI_ALONE;
pub use vm::{Explainer, Vm};

/// The functions that the console calls, if the cart has them.
const CALLBACKS: [&str; 3] = ["init", "update", "draw"];
