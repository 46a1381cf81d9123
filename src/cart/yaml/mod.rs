//! YAML. A file is read once, into a tree that serves loading, error messages and editing alike.
//! granit-parser finds the structure, and serde_yaml types plain values and writes whole files.

mod errors;
mod node;
mod parse;
pub mod traps;
mod values;

pub use node::{Fault, Kind, Node, Style, column_of, place_at, plain_key};
pub use parse::parse;
pub use values::write;
