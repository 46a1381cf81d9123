//! Takes in what other windows and programs have left. A window does this before it takes any input,
//! so there is one draft of each file, and whichever window is being used goes on with it.

use super::{Outside, Project};
use crate::cart::{CartFiles, text};
use crate::messages::studio as say;
use crate::studio::model::kept::{self, Reason, draft_of, is_text};
use crate::studio::model::lineage;

impl Project {
    /// Once a frame: takes in the files that have been saved elsewhere. True if there were any.
    pub fn sync(&mut self, outside: &mut Outside) -> bool {
        if self.is_guest {
            return false;
        }
        match outside.workspace.changes(&self.address) {
            Some(Ok(files)) => self.take_in(files, outside),
            Some(Err(_)) if self.follow_rename(outside) => self.read_again(outside),
            Some(problem) => self.news = Some(problem),
            None => return false,
        }
        true
    }

    /// Quick enough for every key. True if another window has typed or saved.
    pub fn follow_drafts(&mut self, outside: &mut Outside) -> bool {
        let has_changed = |document: &super::Document| {
            outside.workspace.fetch(&self.address, &draft_of(&document.name)) != document.draft
        };
        let is_behind = !self.is_guest && self.documents.iter().any(has_changed);
        if is_behind {
            self.read_again(outside);
        }
        is_behind
    }

    /// A cart that cannot be read, say for its size, may be mended by the next write.
    pub fn read_again(&mut self, outside: &mut Outside) {
        if self.is_guest {
            return;
        }
        self.follow_rename(outside);
        if let Ok(files) = outside.workspace.read(&self.address) {
            let news = self.news.take();
            let is_same = files == self.saved;
            self.take_in(files, outside);
            // Only a change may wake a game that has stopped.
            if is_same {
                self.news = news;
            }
        }
    }

    /// True if the cart has gone, and the same copy has turned up under a new name.
    pub(super) fn follow_rename(&mut self, outside: &mut Outside) -> bool {
        let workspace = &*outside.workspace;
        let Some(ours) =
            self.lineage.as_ref().filter(|_| workspace.editable(&self.address).is_none())
        else {
            return false;
        };
        let mut new = workspace.carts();
        new.retain(|cart| {
            !self.neighbours.contains(cart)
                && lineage::copy_of(workspace, cart).as_ref() == Some(&ours.copy)
        });
        let [address] = &new[..] else { return false };
        self.address.clone_from(address);
        true
    }

    fn take_in(&mut self, files: CartFiles, outside: &mut Outside) {
        let before = self.saved.files.clone();
        let names =
            files.files.keys().chain(before.keys().filter(|it| !files.files.contains_key(*it)));
        let changed: Vec<String> =
            names.filter(|name| files.files.get(*name) != before.get(*name)).cloned().collect();
        for name in changed.iter().filter(|name| is_text(name)) {
            self.keep_replaced(name, &files, outside);
        }
        self.saved = files;
        for name in changed.iter().filter(|name| is_text(name)) {
            self.add_document(name);
        }
        let names: Vec<String> = self.documents.iter().map(|it| it.name.clone()).collect();
        for name in &names {
            let has_changed = changed.contains(name);
            if !self.take_in_draft(name, has_changed, outside) && has_changed {
                self.take_in_file(name, outside);
            }
        }
        if changed.is_empty() {
            self.news = Some(Ok(self.saved.clone()));
        } else {
            self.settings.forget_clicks();
            self.announce(outside.workspace);
        }
    }

    /// Another window keeps a version of what it replaces, and another program does not.
    fn keep_replaced(&mut self, name: &str, files: &CartFiles, outside: &mut Outside) {
        let Some(bytes) = self.saved.files.get(name) else { return };
        let (workspace, address) = (&mut *outside.workspace, &self.address);
        let is_gone = !files.files.contains_key(name);
        let renamed = is_gone
            .then(|| kept::renamed_to(workspace, address, bytes, &self.saved.files, &files.files));
        if let Some(new_name) = renamed.flatten() {
            kept::move_versions(workspace, address, name, &new_name).ok();
            if self.current == name {
                self.current = new_name;
            }
            return;
        }
        let mut fresh = kept::versions(workspace, address);
        fresh.retain(|version| version.file == name && !self.versions.contains(version));
        if !fresh.iter().any(|it| workspace.fetch(address, &it.name()).as_ref() == Some(bytes)) {
            self.archive(name, if is_gone { Reason::Deleted } else { Reason::Saved }, outside);
        }
    }

    /// False if the draft is as this window left it.
    fn take_in_draft(&mut self, name: &str, file_has_changed: bool, outside: &mut Outside) -> bool {
        let draft = outside.workspace.fetch(&self.address, &draft_of(name));
        let file = self.saved.files.get(name).map(|bytes| text::decode(bytes));
        let document = self.add_document(name);
        if draft == document.draft {
            return false;
        }
        let theirs = draft.as_deref().map(text::decode).or(file.clone());
        let ours = document.buffer.text().to_owned();
        // Their text goes on from ours, unless they never saw it or it has simply vanished.
        let is_superseded = !document.needs_draft && (draft.is_some() || file_has_changed);
        let is_at_stake = document.is_edited() && !is_superseded && theirs.as_ref() != Some(&ours);
        document.saved = file.unwrap_or_default();
        document.draft = draft;
        document.needs_draft = false;
        document.failed_save = None;
        match theirs {
            Some(theirs) => document.start_from(theirs),
            None => self.documents.retain(|document| document.name != name),
        }
        if is_at_stake {
            self.owe(name, Reason::Unsaved, ours.into(), outside);
            self.take_stock(outside.workspace);
            outside.notices.tell(say::other_windows_draft(name));
        }
        true
    }

    fn take_in_file(&mut self, name: &str, outside: &mut Outside) {
        let theirs = self.saved.files.get(name).map(|bytes| text::decode(bytes));
        let document = self.add_document(name);
        let was_edited = document.is_edited();
        document.saved = theirs.clone().unwrap_or_default();
        document.failed_save = None;
        if was_edited && document.is_edited() {
            outside.notices.tell(say::clash(name));
            self.archive(name, Reason::Clash, outside);
        } else if let Some(theirs) = theirs {
            document.buffer.set_text(&theirs);
            // That is no edit of this window's, so it calls for no draft.
            document.buffer.take_changed();
            document.needs_draft = document.draft.is_some();
        } else {
            self.documents.retain(|document| document.name != name);
        }
    }
}
