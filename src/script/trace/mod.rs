//! Looking into a running script: its values, and the statements that it runs.

mod changes;
mod digest;
mod inspect;
mod lines;
mod notation;
mod query;
mod record;
mod recorder;
mod run;
mod statements;
mod tracer;
mod variables;
mod wire;

pub use digest::digests;
pub use inspect::{Node, inspect};
pub use lines::LineReader;
pub use query::{Question, Watchpoint};
pub use record::{Step, Trace};
pub use recorder::{Found, TraceOptions};
pub use run::{TracedRun, around};
pub use statements::Line;
pub(super) use tracer::Tracer;
