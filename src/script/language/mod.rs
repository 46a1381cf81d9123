//! What Minobox adds to Rhai: top-level variables in functions, a `this` that stays on its item,
//! and its own built-in functions. With this and Rhai's own evaluator, every cart runs.
//!
//! `link` puts an `Extension` into Rhai's tree wherever a script needs more than Rhai has. Rhai
//! stops there and calls `extensions`, which works on the variables through a `Context`.

pub mod builtins;
mod chains;
mod context;
mod counters;
mod delegate;
mod extensions;
mod functions;
mod loans;
mod memory;
mod methods;
mod path;
mod runtime;
mod stopwatch;

pub use chains::Route;
pub use context::{Accelerator, Context, Executable, Outcome, Rhai, fail, note_leaving, placed};
pub use counters::Counter;
pub use delegate::{KEYWORDS, stored_closure};
pub use extensions::apply;
pub use functions::Functions;
pub use methods::inside;
pub use path::{Key, Path, Variable, position};
pub use runtime::Runtime;
