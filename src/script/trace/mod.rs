//! Looking into a running script: its values, and the statements that it runs.

mod changes;
mod counts;
mod digest;
mod drafts;
mod inspect;
mod matching;
mod notation;
mod outline;
mod passes;
mod query;
mod record;
mod recorder;
mod run;
mod statement;
mod statements;
mod step_watch;
mod target;
#[cfg(test)]
mod tests;
mod tracer;
mod variables;
mod wire;
mod writes;

pub use counts::CountReader;
pub use digest::digests;
pub use inspect::{Node, inspect};
pub use matching::Counterpart;
pub use passes::{Passes, STEPS_SHOWN, is_endless};
pub use query::{Question, Watchpoint};
pub use record::{Coverage, Step, Trace};
pub use run::{TraceOptions, TracedRun};
pub use statement::Line;
pub use statements::{StatementRef, Statements};
pub(super) use tracer::Tracer;
