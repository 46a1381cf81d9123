//! Tools that read a cart's text. They use the runtime, and the runtime does not use them.

mod advice;
pub mod analysis;
mod changes;
mod check;
mod explain;
mod lint;
pub mod rename;
#[cfg(test)]
mod tests;
mod tidy;

pub use advice::{Adviser, FailedFrame};
pub use check::{check, check_since};
pub use explain::EXPLAINER;
pub use tidy::tidy_edits;
