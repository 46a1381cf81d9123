//! Turns Rhai's errors into a beginner's words, at the place to change.

mod names;
mod runtime;
mod syntax;

pub use names::Names;
pub use runtime::runtime;
pub use syntax::parse;
