//! Runs functions many times faster than Rhai's own walk over its tree, and with fewer copies.
//! It adds nothing to the language, and can be switched off.
//!
//! Rhai looks up every function, operator and variable each time it meets one. `lower` does that
//! once, into the nodes of `tree`, and the other files say how each kind of node runs. They know
//! only plain cases, such as adding two numbers or reading a key that is there. Any other
//! operation, and that includes nearly every mistake, goes through `language` to Rhai.
//!
//! Each `#[inline(always)]` is on a test that nearly every node makes, and each `#[inline(never)]`
//! keeps a large frame out of a function that calls itself.

mod access;
mod assign;
mod callbacks;
mod calls;
mod evaluator;
mod expressions;
mod field_key;
mod intrinsics;
mod loops;
mod lower;
mod lower_names;
mod natives;
mod operators;
mod pure;
mod resume;
mod statements;
mod switch;
mod tree;

pub use evaluator::Lowered;
