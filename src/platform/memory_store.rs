//! Saved data for a run that must leave no trace.

use crate::cart::save_change::Change;
use crate::cart::save_file::Saved;
use crate::console::Store;
use crate::messages::Text;

/// Starts with the given data, and keeps nothing.
pub struct MemoryStore(pub Saved);

impl Store for MemoryStore {
    fn open(&mut self, _: &str) -> Saved {
        self.0.clone()
    }

    fn write(&mut self, _: Change) {}

    fn take_notice(&mut self) -> Option<Text> {
        None
    }

    fn close(&mut self) {}
}
