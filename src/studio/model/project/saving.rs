//! Saves, drafts, and changes from outside. A write that fails is remembered and tried again.

use super::{Outside, Project};
use crate::cart::{CartFiles, Role, text};
use crate::messages::{Problem, studio as say};
use crate::studio::model::kept::{self, DRAFT, EDITED, Reason, is_text};

impl Project {
    /// Once a frame: takes in what other programs have saved. True if there was any.
    pub fn sync(&mut self, outside: &mut Outside) -> bool {
        match outside.workspace.changes(&self.address) {
            Some(Ok(files)) => self.take_in(files, outside),
            Some(problem) => self.news = Some(problem),
            None => return false,
        }
        true
    }

    pub fn save_all(&mut self, outside: &mut Outside) {
        let edited = self.documents.iter().filter(|document| document.is_edited());
        let names: Vec<String> = edited.map(|document| document.name.clone()).collect();
        self.settings.forget_clicks();
        for name in &names {
            self.save(name, true, outside).ok();
        }
        // With nothing to write, a save still ends a preview and wakes a game that has stopped.
        self.news = Some(Ok(self.saved.clone()));
    }

    /// After every edit: keeps a draft of what is not saved, and makes up for failed writes.
    pub fn secure(&mut self, outside: &mut Outside) {
        for document in &mut self.documents {
            document.needs_draft |= document.buffer.take_changed();
            let revision = document.buffer.revision();
            document.failed_save.take_if(|asked_for| *asked_for != revision);
        }
        if !self.is_behind() {
            self.trouble = None;
            return;
        }
        let mut failure = self.make_sure_of_cart(outside).err();
        if failure.is_none() {
            failure = self.catch_up(outside);
        }
        self.trouble = failure;
    }

    /// Before closing. Another window may have put its draft in the place of ours.
    pub fn secure_for_good(&mut self, outside: &mut Outside) {
        for document in &mut self.documents {
            document.needs_draft |= document.is_edited();
        }
        self.secure(outside);
    }

    /// Whether some text is in no file.
    pub fn holds_unwritten_work(&self) -> bool {
        let mut documents = self.documents.iter();
        !self.owed.is_empty() || documents.any(|it| it.needs_draft && it.is_edited())
    }

    /// Writes one file. `with_version` keeps what it held before.
    pub(super) fn save(
        &mut self,
        name: &str,
        with_version: bool,
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        let result = self.write_document(name, with_version, outside);
        if let Some(document) = self.document_mut(name) {
            document.failed_save = result.is_err().then(|| document.buffer.revision());
            document.needs_draft = true;
        }
        result.inspect_err(|problem| self.trouble = Some(problem.clone()))
    }

    /// Before any write: a save from elsewhere may be too new to have been noticed.
    pub(super) fn look_again(&mut self, outside: &mut Outside) -> Result<(), Problem> {
        self.make_sure_of_cart(outside)?;
        let files = outside.workspace.read(&self.address);
        // A cart that cannot be read, say for its size, may be mended by this very write.
        if let Ok(files) = files {
            self.take_in(files, outside);
        }
        Ok(())
    }

    /// Replaces or deletes a file, once no text that only this file holds is at stake.
    pub(super) fn write(
        &mut self,
        name: &str,
        bytes: Option<Vec<u8>>,
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        let paid = self.pay_owed(outside);
        if self.owed.iter().any(|(file, reason, _)| file == name && *reason != Reason::Saved) {
            paid?;
        }
        outside.workspace.write(&self.address, name, bytes.as_deref())?;
        match bytes {
            Some(bytes) => self.saved.files.insert(name.into(), bytes),
            None => self.saved.files.remove(name),
        };
        // The new text may name a picture that was no part of the cart before.
        if matches!(Role::of(name), Some(Role::Settings | Role::Notes))
            && let Ok(files) = outside.workspace.read(&self.address)
        {
            self.saved.files.extend(files.files.into_iter().filter(|(name, _)| !is_text(name)));
        }
        self.mark_as_worked_on(outside);
        self.announce(outside.workspace);
        Ok(())
    }

    /// Keeps a file as it is saved now, or owes that.
    pub(super) fn archive(&mut self, name: &str, reason: Reason, outside: &mut Outside) {
        let Some(bytes) = self.saved.files.get(name) else { return };
        let debt = (name.to_owned(), reason, bytes.clone());
        if !self.owed.contains(&debt) {
            self.owed.push(debt);
        }
        self.pay_owed(outside).ok();
    }

    fn is_behind(&self) -> bool {
        let mut documents = self.documents.iter();
        !self.owed.is_empty() || documents.any(|it| it.needs_draft || it.failed_save.is_some())
    }

    /// Tries every write that is due, and gives the first failure.
    fn catch_up(&mut self, outside: &mut Outside) -> Option<Problem> {
        let mut results = vec![self.pay_owed(outside)];
        let names: Vec<String> = self.documents.iter().map(|it| it.name.clone()).collect();
        for name in &names {
            if self.document(name).is_some_and(|document| document.failed_save.is_some()) {
                results.push(self.save(name, true, outside));
            }
        }
        // After all the saves, since each may take in a change that calls for another draft.
        for name in &names {
            results.push(self.keep_draft(name, outside));
        }
        results.into_iter().find_map(Result::err)
    }

    fn write_document(
        &mut self,
        name: &str,
        with_version: bool,
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        self.look_again(outside)?;
        let Some(document) = self.document(name) else { return Ok(()) };
        let text = document.buffer.text().to_owned();
        let old = self.saved.files.get(name);
        if old.is_some_and(|old| text::decode(old) == text) {
            return Ok(());
        }
        let bytes = text::encode_like(old.map_or(&[], Vec::as_slice), &text);
        if with_version {
            self.archive(name, Reason::Saved, outside);
        }
        self.write(name, Some(bytes), outside)?;
        self.add_document(name).saved = text;
        Ok(())
    }

    fn keep_draft(&mut self, name: &str, outside: &mut Outside) -> Result<(), Problem> {
        let (address, key) = (self.address.clone(), format!("{DRAFT}{name}"));
        let Some(document) = self.document_mut(name).filter(|it| it.needs_draft) else {
            return Ok(());
        };
        let ours = document.is_edited().then(|| document.buffer.text().as_bytes().to_vec());
        let found = outside.workspace.fetch(&address, &key);
        let foreign = found.as_ref().filter(|_| found != document.draft && found != ours);
        if let (Some(foreign), Some(_)) = (foreign, &ours) {
            kept::archive(outside.workspace, &address, name, Reason::Unsaved, foreign)?;
            outside.notices.tell(say::other_windows_draft(name));
        }
        let is_due = found != ours && (ours.is_some() || foreign.is_none());
        if is_due {
            outside.workspace.keep(&address, &key, ours.as_deref())?;
        }
        document.draft = ours;
        document.needs_draft = false;
        if is_due {
            self.mark_as_worked_on(outside);
        }
        if foreign.is_some() {
            self.take_stock(outside.workspace);
        }
        Ok(())
    }

    fn pay_owed(&mut self, outside: &mut Outside) -> Result<(), Problem> {
        while let Some((file, reason, bytes)) = self.owed.first() {
            kept::archive(outside.workspace, &self.address, file, *reason, bytes)?;
            self.owed.remove(0);
        }
        Ok(())
    }

    fn mark_as_worked_on(&mut self, outside: &mut Outside) {
        let now = outside.workspace.seconds();
        if std::mem::replace(&mut self.marked_at, now) != now {
            outside.workspace.keep(&self.address, EDITED, Some(now.to_string().as_bytes())).ok();
        }
    }

    /// A cart that was moved or deleted under the studio is written again, whole.
    fn make_sure_of_cart(&mut self, outside: &mut Outside) -> Result<(), Problem> {
        if outside.workspace.editable(&self.address).is_some() {
            return Ok(());
        }
        self.address = outside.workspace.create(&self.saved)?;
        for document in &mut self.documents {
            document.draft = None;
            document.needs_draft = true;
        }
        outside.notices.tell(say::cart_written_again(self.address.as_str()));
        self.announce(outside.workspace);
        Ok(())
    }

    fn take_in(&mut self, files: CartFiles, outside: &mut Outside) {
        let gone = self.saved.files.keys().filter(|name| !files.files.contains_key(*name));
        let names = files.files.keys().chain(gone);
        let differs = |name: &&String| files.files.get(*name) != self.saved.files.get(*name);
        let changed: Vec<String> = names.filter(differs).cloned().collect();
        if changed.is_empty() {
            self.saved = files;
            self.news = Some(Ok(self.saved.clone()));
            return;
        }
        for name in changed.iter().filter(|name| is_text(name)) {
            let reason =
                if files.files.contains_key(name) { Reason::Saved } else { Reason::Deleted };
            self.archive(name, reason, outside);
        }
        self.settings.forget_clicks();
        self.saved = files;
        for name in changed.iter().filter(|name| is_text(name)) {
            self.take_in_file(name, outside);
        }
        self.mark_as_worked_on(outside);
        self.announce(outside.workspace);
    }

    fn take_in_file(&mut self, name: &str, outside: &mut Outside) {
        let theirs = self.saved.files.get(name).map(|bytes| text::decode(bytes));
        let document = self.add_document(name);
        let was_edited = document.is_edited();
        document.saved = theirs.clone().unwrap_or_default();
        document.failed_save = None;
        if was_edited && document.is_edited() {
            document.needs_draft = true;
            outside.notices.tell(say::clash(name));
            self.archive(name, Reason::Clash, outside);
        } else if let Some(theirs) = theirs {
            document.buffer.set_text(&theirs);
        } else {
            self.documents.retain(|document| document.name != name);
        }
    }
}
