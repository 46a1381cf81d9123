//! Saves and drafts. A write that fails is remembered and tried again.

use super::{Outside, Project};
use crate::cart::{Role, text};
use crate::messages::{Problem, people, studio as say};
use crate::studio::model::kept::{self, BESIDE, EDITED, Reason, draft_of, is_text};

impl Project {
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
        if self.is_guest {
            return self.take_back_edits(outside);
        }
        for document in &mut self.documents {
            document.needs_draft |= document.buffer.take_changed();
            let revision = document.buffer.revision();
            document.failed_save.take_if(|asked_for| *asked_for != revision);
        }
        if !self.is_behind() {
            self.trouble = None;
            return;
        }
        self.follow_drafts(outside);
        let mut failure = self.make_sure_of_cart(outside).err();
        if failure.is_none() {
            failure = self.catch_up(outside);
        }
        self.trouble = failure;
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
        result
            .inspect_err(|problem| self.trouble = Some(problem.clone()).filter(|_| !self.is_guest))
    }

    /// Before any write: a save from elsewhere may be too new to have been noticed.
    pub(super) fn look_again(&mut self, outside: &mut Outside) -> Result<(), Problem> {
        if self.is_guest {
            return Err(people::guest_is_read_only());
        }
        self.read_again(outside);
        self.make_sure_of_cart(outside)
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
        if let Some(bytes) = self.saved.files.get(name) {
            self.owe(name, reason, bytes.clone(), outside);
        }
    }

    pub(super) fn owe(
        &mut self,
        name: &str,
        reason: Reason,
        bytes: Vec<u8>,
        outside: &mut Outside,
    ) {
        let debt = (name.to_owned(), reason, bytes);
        if !self.owed.contains(&debt) {
            self.owed.push(debt);
        }
        self.pay_owed(outside).ok();
    }

    fn take_back_edits(&mut self, outside: &mut Outside) {
        for document in &mut self.documents {
            (document.needs_draft, document.failed_save) = (false, None);
            if document.is_edited() {
                document.start_from(document.saved.clone());
                outside.notices.complain(&people::guest_is_read_only());
            }
        }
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
        let address = self.address.clone();
        let Some(document) = self.document_mut(name).filter(|it| it.needs_draft) else {
            return Ok(());
        };
        let draft = document.is_edited().then(|| document.buffer.text().as_bytes().to_vec());
        let is_due = draft != document.draft;
        if is_due {
            outside.workspace.keep(&address, &draft_of(name), draft.as_deref())?;
        }
        document.draft = draft;
        document.needs_draft = false;
        if is_due {
            self.mark_as_worked_on(outside);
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
        let before = self.marked_at.replace(now);
        if before.is_none() {
            outside.workspace.keep(&self.address, BESIDE, None).ok();
        }
        if before != Some(now) {
            outside.workspace.keep(&self.address, EDITED, Some(now.to_string().as_bytes())).ok();
        }
    }

    /// A cart that was moved or deleted under the studio is written again, whole.
    fn make_sure_of_cart(&mut self, outside: &mut Outside) -> Result<(), Problem> {
        self.follow_rename(outside);
        if outside.workspace.editable(&self.address).is_some() {
            return Ok(());
        }
        self.address = outside.workspace.create(&self.saved)?;
        if let Some(lineage) = &self.lineage {
            lineage.keep(outside.workspace, &self.address).ok();
        }
        for document in &mut self.documents {
            document.draft = None;
            document.needs_draft = true;
        }
        outside.notices.tell(say::cart_written_again(self.address.as_str()));
        self.announce(outside.workspace);
        Ok(())
    }
}
