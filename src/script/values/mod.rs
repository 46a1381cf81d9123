//! Script values: holding, borrowing, copying and comparing them, and the top-level variables.

mod cells;
mod copier;
mod data;
mod edits;
mod globals;
mod nested;
mod peek;
mod value;
mod value_ref;

pub use data::*;
pub use globals::{Global, Globals, Slots};
pub use nested::{
    MAX_NESTING_IN_A_FRAME, could_be_written_out, holds_captures, identical, nests_within,
};
pub use peek::{peek, peek_mut};
pub use value::Value;
pub use value_ref::ValueRef;
