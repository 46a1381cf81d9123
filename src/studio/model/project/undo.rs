//! Undoing and redoing. Each file has a history of its own, and a rename lies in several of them.

use super::{Outside, Project};
use crate::messages::{Problem, renaming as say};
use crate::script::tools::rename::Edit;

/// Changes that were made as one.
pub(super) struct Joint {
    /// Each file, with the number of its change.
    parts: Vec<(String, u64)>,
    restarts: bool,
}

/// What an undo or a redo has changed.
pub enum Undone {
    Nothing,
    OneFile,
    /// With whether the game has to start again.
    Rename(bool),
}

impl Project {
    /// Makes the edits as one change, and saves.
    pub fn rename(&mut self, edits: &[Edit], restarts: bool, outside: &mut Outside) {
        let mut parts = Vec::new();
        for document in &mut self.documents {
            let own = edits.iter().filter(|edit| edit.file == document.name);
            let own = own.map(|edit| (edit.span.clone(), edit.text.clone())).collect();
            parts.extend(document.buffer.replace_many(own).map(|it| (document.name.clone(), it)));
        }
        self.joints.push(Joint { parts, restarts });
        self.save_all(outside);
    }

    pub fn can_undo(&self, file: &str, redo: bool) -> bool {
        self.next_change(file, redo).is_some() || self.next_joint(file, redo).is_some()
    }

    /// The last change to `file`, or a rename that came after it. A rename goes whole or not at all.
    pub fn undo(
        &mut self,
        file: &str,
        redo: bool,
        outside: &mut Outside,
    ) -> Result<Undone, Problem> {
        let Some(joint) = self.next_joint(file, redo) else {
            let has_any = self.can_undo(file, redo);
            self.step(file, redo);
            return Ok(if has_any { Undone::OneFile } else { Undone::Nothing });
        };
        if let Some(other) = self.in_the_way(joint, redo) {
            return Err(if redo { say::cannot_redo(other) } else { say::cannot_undo(other) });
        }
        let files = joint.parts.iter().filter_map(|(_, number)| self.file_with(*number, redo));
        let (files, restarts) = (Vec::from_iter(files.map(String::from)), joint.restarts);
        files.iter().for_each(|file| self.step(file, redo));
        self.save_all(outside);
        Ok(Undone::Rename(restarts))
    }

    fn step(&mut self, file: &str, redo: bool) {
        match self.buffer_mut(file) {
            Some(buffer) if redo => buffer.redo(),
            Some(buffer) => buffer.undo(),
            None => {}
        }
    }

    fn next_change(&self, file: &str, redo: bool) -> Option<u64> {
        self.document(file)?.buffer.next_change(redo)
    }

    fn next_joint(&self, file: &str, redo: bool) -> Option<&Joint> {
        let own = self.next_change(file, redo);
        let is_due = |joint: &&Joint| {
            let comes_first =
                |(_, number): &(String, u64)| own.is_none_or(|own| (*number > own) != redo);
            joint.parts.iter().any(|(_, number)| Some(*number) == own)
                || self.in_the_way(joint, redo).is_none() && joint.parts.iter().any(comes_first)
        };
        let mut due = self.joints.iter().filter(is_due);
        if redo { due.next() } else { due.next_back() }
    }

    /// A file whose part of the change is not next in its history.
    fn in_the_way<'a>(&'a self, joint: &'a Joint, redo: bool) -> Option<&'a str> {
        let is_next = |number: u64| self.file_with(number, redo).is_some();
        joint.parts.iter().find(|(_, number)| !is_next(*number)).map(|(file, _)| file.as_str())
    }

    /// By the number, since a file may have been given another name.
    fn file_with(&self, change: u64, redo: bool) -> Option<&str> {
        let has_it = |it: &&super::Document| it.buffer.next_change(redo) == Some(change);
        self.documents.iter().find(has_it).map(|document| document.name.as_str())
    }
}
