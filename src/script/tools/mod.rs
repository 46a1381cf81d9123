//! Tools that read a cart's text. They use the runtime, and the runtime does not use them.

pub mod analysis;
mod check;
mod explain;

pub use check::check;
pub use explain::EXPLAINER;
