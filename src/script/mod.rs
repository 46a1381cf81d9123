//! The Rhai engine. Each module uses only those declared before it.

// Counting a script's work, and its values.
mod meter;
pub mod objects;
mod privacy;
mod trail;
mod values;

// What a script can call on the console.
pub mod calls;

// From a cart's files to one tree, and what it takes to run that.
mod link;

mod language;

mod accelerator;

mod program;

pub mod trace;

mod vm;

// Checking, completing and explaining scripts.
pub mod tools;

pub use meter::{Gauges, MAX_WORK, STACK_BYTES};
pub use program::Program;
pub use values::{Globals, Slots};
pub use vm::{Explainer, Vm};

/// The functions that the console calls, if the cart has them.
pub const CALLBACKS: [&str; 3] = ["init", "update", "draw"];
