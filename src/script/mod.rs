//! The Rhai engine: compiling a cart, running it within limits, and explaining its mistakes.

pub mod analysis;
pub mod api;
mod builtins;
mod check;
mod compile;
mod explain;
mod globals;
mod meter;
mod quick;
pub mod trace;
mod trail;
mod values;
mod vm;

pub use check::check;
pub use compile::Program;
pub use globals::Globals;
pub use meter::{Gauges, STACK_BYTES};
#[cfg(test)]
pub use quick::RHAI_ALONE;
pub use vm::{Vm, Watch};

/// The functions that the console calls, if the cart has them.
const CALLBACKS: [&str; 3] = ["init", "update", "draw"];
