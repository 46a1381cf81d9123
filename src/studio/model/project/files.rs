//! Making, renaming, deleting and bringing back a cart's files.

use super::{Outside, Project};
use crate::cart::{Role, names, text};
use crate::messages::{Problem, files, studio as say};
use crate::studio::model::kept::{self, Reason, Version, draft_of, is_text};

impl Project {
    /// The name that `typed` stands for, if a file may have it. `old` is the file that would take it.
    pub fn name_for(&self, typed: &str, old: Option<&str>) -> Result<String, Problem> {
        let name = if typed.contains('.') { typed.to_owned() } else { format!("{typed}.rhai") };
        if !names::is_portable(&name) {
            return Err(files::bad_name(typed));
        }
        let role = Role::of(&name);
        let ending = name.to_lowercase().ends_with(".txt");
        if !is_text(&name) || ending {
            return Err(say::bad_ending(typed));
        }
        let mut others = self.names().filter(|other| Some(*other) != old);
        let is_twin = |other: &&str| {
            other.to_lowercase() == name.to_lowercase()
                || role == Some(Role::Settings) && Role::of(other) == role
        };
        match others.find(is_twin) {
            Some(twin) => Err(say::name_taken(twin)),
            None => Ok(name),
        }
    }

    pub fn new_file(&mut self, typed: &str, outside: &mut Outside) -> Result<(), Problem> {
        self.look_again(outside)?;
        let name = self.name_for(typed, None)?;
        self.write(&name, Some(Vec::new()), outside)?;
        self.add_document(&name);
        self.show(&name);
        self.take_stock(outside.workspace);
        Ok(())
    }

    /// Makes or replaces a file. What it held becomes a version, unsaved edits and all.
    pub fn write_file(
        &mut self,
        name: &str,
        bytes: Vec<u8>,
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        if !names::is_portable(name) {
            return Err(files::bad_name(name));
        }
        self.save(name, true, outside)?;
        let reason = if is_text(name) { Reason::Saved } else { Reason::Other };
        self.replace_file(name, bytes, reason, outside)
    }

    /// Unsaved edits are saved first.
    pub fn rename_file(
        &mut self,
        from: &str,
        typed: &str,
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        self.save(from, true, outside)?;
        let to = self.name_for(typed, Some(from))?;
        let Some(bytes) = self.saved.files.get(from).cloned().filter(|_| to != from) else {
            return Ok(());
        };
        if to.to_lowercase() == from.to_lowercase() {
            // Windows and macOS take the two names for one file.
            self.archive(from, Reason::Deleted, outside);
            self.write(from, None, outside)?;
            self.move_document(from, &to, outside);
            self.add_document(&to).saved.clear();
            self.save(&to, false, outside)
        } else {
            self.write(&to, Some(bytes), outside)?;
            let removed = self.write(from, None, outside);
            self.move_document(from, &to, outside);
            if removed.is_err() {
                self.load_document(from);
            }
            removed
        }
    }

    pub fn delete_file(&mut self, name: &str, outside: &mut Outside) -> Result<(), Problem> {
        self.save(name, true, outside)?;
        if !self.saved.files.contains_key(name) {
            return Ok(());
        }
        if self.saved.files.len() == 1 {
            return Err(say::last_file(name));
        }
        self.archive(name, Reason::Deleted, outside);
        self.write(name, None, outside)?;
        self.take_document(name, outside);
        self.take_stock(outside.workspace);
        outside.notices.tell(say::file_deleted(name));
        Ok(())
    }

    pub fn restore_file(&mut self, name: &str, outside: &mut Outside) -> Result<(), Problem> {
        let is_it = |version: &&Version| version.file == name && version.reason == Reason::Deleted;
        match self.versions.iter().find(is_it).cloned() {
            Some(version) => self.bring_back(&version, outside).map(|()| _ = self.show(name)),
            None => Ok(()),
        }
    }

    /// The file as it is now becomes a version too, unsaved edits and all.
    pub fn bring_back(&mut self, version: &Version, outside: &mut Outside) -> Result<(), Problem> {
        let name = &version.file;
        let bytes = outside.workspace.fetch(&self.address, &version.name());
        let bytes = bytes.ok_or_else(|| say::version_gone(name.as_str()))?;
        self.save(name, true, outside)?;
        if !self.saved.files.contains_key(name) && is_text(name) {
            // Its name may have been taken since, in other capitals.
            let taken = self.name_for(name, None).err().filter(|it| it.is(say::id::name_taken));
            taken.map_or(Ok(()), Err)?;
        }
        let is_there = self.saved.files.contains_key(name);
        self.replace_file(name, bytes, Reason::Saved, outside)?;
        outside.notices.forget(say::id::file_deleted);
        outside.notices.tell(if is_there {
            say::brought_back(name)
        } else {
            say::file_is_back(name)
        });
        Ok(())
    }

    /// Leaves one file of the two, under the original's name.
    pub fn choose_copy(
        &mut self,
        (original, copy): (&str, &str),
        use_copy: bool,
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        self.save(original, true, outside)?;
        self.save(copy, true, outside)?;
        let Some(bytes) = self.saved.files.get(copy).cloned() else { return Ok(()) };
        if use_copy {
            self.replace_file(original, bytes, Reason::Other, outside)?;
        } else {
            kept::archive(outside.workspace, &self.address, original, Reason::Other, &bytes)?;
        }
        self.write(copy, None, outside)?;
        self.take_document(copy, outside);
        self.show(original);
        outside.notices.tell(say::copy_chosen(original));
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let documents = self.documents.iter().map(|document| document.name.as_str());
        self.saved.files.keys().map(String::as_str).chain(documents)
    }

    fn replace_file(
        &mut self,
        name: &str,
        bytes: Vec<u8>,
        reason: Reason,
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        if self.saved.files.get(name) == Some(&bytes) {
            return Ok(());
        }
        self.settings.forget_clicks();
        self.archive(name, reason, outside);
        self.write(name, Some(bytes), outside)?;
        self.load_document(name);
        self.take_stock(outside.workspace);
        Ok(())
    }

    /// Makes a file's document say what is saved.
    fn load_document(&mut self, name: &str) {
        let Some(bytes) = self.saved.files.get(name).filter(|_| is_text(name)) else { return };
        let text = text::decode(bytes);
        let document = self.add_document(name);
        document.buffer.set_text(&text);
        document.saved = text;
    }

    /// The text keeps its cursor, its undo history and its versions.
    fn move_document(&mut self, from: &str, to: &str, outside: &mut Outside) {
        let moved = kept::move_versions(outside.workspace, &self.address, from, to);
        outside.notices.report(moved);
        let was_shown = self.current == from;
        if let Some(old) = self.take_document(from, outside) {
            let new = self.add_document(to);
            new.buffer = old.buffer;
            new.saved = old.saved;
        }
        if was_shown {
            self.show(to);
        }
        self.take_stock(outside.workspace);
    }

    /// Its draft goes with it.
    fn take_document(&mut self, name: &str, outside: &mut Outside) -> Option<super::Document> {
        let index = self.documents.iter().position(|document| document.name == name)?;
        let document = self.documents.remove(index);
        outside.workspace.keep(&self.address, &draft_of(name), None).ok();
        if self.current == name {
            self.current = self.documents.first().map_or("", |first| &first.name).into();
        }
        Some(document)
    }
}
