//! One statement as it was written.

use super::target::Target;
use serde_derive::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Line {
    pub file: String,
    pub line: usize,
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Other statements are named by their index among all those of the cart.
pub struct Statement {
    /// Where it begins.
    pub line: Line,
    pub(super) column: usize,
    pub(super) last_line: usize,
    /// All of its first line.
    pub text: String,
    /// The statement whose block this one stands in, within one function or closure.
    pub(super) parent: Option<usize>,
    /// The statement in which its closure is written, if it is in one.
    pub(super) maker: Option<usize>,
    /// An `if`, a loop or the like, which has done its own part once its block starts.
    pub(super) is_control_flow: bool,
    pub(super) reads: Vec<String>,
    /// What it might change.
    pub(super) targets: Vec<Target>,
    /// The variable that it gives a value, which is worth showing even if that is the old one.
    pub(super) declares: Option<String>,
    pub(super) traits: Traits,
}

/// What tells a statement from others, wherever it is moved to. Each text is a hash of tokens, so
/// spaces and comments play no part.
#[derive(Clone, Copy, Default)]
pub(super) struct Traits {
    /// Its own text, without the statements inside it.
    pub text: u64,
    pub file: u64,
    pub function: u64,
    /// The texts of the statements round it, and which of their branches it is in.
    pub nesting: u64,
    /// The texts of its neighbours in its block.
    pub previous: u64,
    pub next: u64,
    /// How many of its function's statements come before it.
    pub ordinal: usize,
}
