//! A rename that waits for the user to look at its doubtful places.

use crate::cart::edit::Thing;
use crate::script::tools::rename::{Edit, Renaming, Target};
use crate::studio::model::Tab;

pub struct Proposed {
    pub target: Target,
    pub new: String,
    /// If it was asked for in that thing's editor.
    pub thing: Option<Thing>,
    pub renaming: Renaming,
    /// For each doubt, whether the user says that it means the target.
    pub meant: Vec<bool>,
    /// The tab to go back to.
    pub tab: Tab,
    /// The project's, when the places were found.
    pub revision: u64,
}

#[derive(Clone, Debug)]
pub enum Command {
    /// These two ask for the new name.
    AtCursor,
    Thing(Thing, String),
    Toggle(usize),
    Confirm,
    Cancel,
}

impl Proposed {
    pub fn edits(&self) -> Vec<Edit> {
        let meant = self.renaming.doubts.iter().zip(&self.meant).filter(|(_, is_meant)| **is_meant);
        let chosen = meant.flat_map(|(doubt, _)| &doubt.edit);
        self.renaming.edits.iter().chain(chosen).cloned().collect()
    }
}
