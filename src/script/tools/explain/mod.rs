//! Turns Rhai's errors into a beginner's words, at the place to change. An edit that is proposed
//! here is only a guess, until `advice` has tried it.

mod calls;
mod names;
mod nothing;
mod pieces;
mod runtime;
mod spot;
mod syntax;
#[cfg(test)]
mod tests;
mod warnings;

pub use names::Names;
pub use nothing::changes_in_place;
pub use pieces::piece_mistakes;
pub use spot::{Spot, lexed};
pub use syntax::{Hindsight, parse, syntax};
pub use warnings::warnings;

use crate::script::Explainer;

pub const EXPLAINER: Explainer = Explainer { parse, runtime: runtime::runtime };
