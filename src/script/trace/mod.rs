//! Looking into a running script: its values, and the statements that it runs.

mod digest;
mod inspect;
mod notation;
mod variables;

pub use digest::digests;
pub use inspect::{Node, inspect};
