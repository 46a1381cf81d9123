//! One running cart: stepping, live edits, recovery from errors, rewinding and saves.

mod debug;
mod debugging;
mod failing_pieces;
mod history;
mod machine;
mod overlay;
mod playback;
mod saves;
mod scene;
mod session;
mod snapshots;
mod stage;
mod tape;
#[cfg(test)]
pub mod tests;
mod time_travel;

pub use crate::script::trace::{Line, Node, Question, StatementRef, Statements, Step, Trace};
pub use debug::{Answer, Profile};
pub use machine::{Console, Setup};
#[cfg(test)]
pub use playback::Timeline;
pub use playback::{Control, SessionPlayback};
pub use saves::{MemoryStore, Store};
pub use scene::Scene;
pub use session::ConsoleSession;
