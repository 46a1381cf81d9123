//! The files of the cart being edited. Whatever text is replaced here is kept somewhere first.

mod files;
mod saving;
mod settings;

use super::kept::{self, DRAFT, Reason, Version, is_text};
use super::{Notices, Workspace};
use crate::cart::{CartFiles, Role, text};
use crate::messages::{Place, Problem, studio as say};
use crate::studio::text::Buffer;
use std::hash::{DefaultHasher, Hash, Hasher};

pub struct Project {
    address: String,
    /// As they are in the workspace.
    saved: CartFiles,
    /// Goes up whenever `saved` changes.
    saves: u64,
    documents: Vec<Document>,
    current: String,
    jumps: u64,
    versions: Vec<Version>,
    deleted: Vec<String>,
    /// A file that looks like a sync program's copy of another, after that other.
    conflict: Option<(String, String)>,
    /// Versions that could not be written yet.
    owed: Vec<(String, Reason, Vec<u8>)>,
    /// Why the last write failed, until it is made up for.
    trouble: Option<Problem>,
    /// The second that was last noted as the time of work.
    marked_at: u64,
    /// What the game has not been given yet.
    news: Option<Result<CartFiles, Problem>>,
    settings: settings::Editing,
}

pub struct Document {
    pub name: String,
    pub buffer: Buffer,
    saved: String,
    /// The draft as this window last read or wrote it.
    draft: Option<Vec<u8>>,
    /// The draft is behind the text.
    needs_draft: bool,
    /// The revision that the user asked to save, if that failed.
    failed_save: Option<u64>,
}

/// What a project reads, writes and speaks through.
pub struct Outside<'a> {
    pub workspace: &'a mut dyn Workspace,
    pub notices: &'a mut Notices,
}

impl Project {
    pub fn open(address: String, outside: &mut Outside) -> Result<Self, Problem> {
        let mut project = Self {
            saved: outside.workspace.read(&address)?,
            address,
            saves: 0,
            documents: Vec::new(),
            current: String::new(),
            jumps: 0,
            versions: Vec::new(),
            deleted: Vec::new(),
            conflict: None,
            owed: Vec::new(),
            trouble: None,
            marked_at: 0,
            news: None,
            settings: Default::default(),
        };
        for (name, bytes) in project.saved.files.clone().iter().filter(|(name, _)| is_text(name)) {
            let document = project.add_document(name);
            document.saved = text::decode(bytes);
            document.buffer = Buffer::new(document.saved.clone());
        }
        project.restore_drafts(outside);
        let first = project.documents.iter().find(|document| document.is_edited());
        project.current = first.or(project.documents.first()).map_or("", |it| &it.name).into();
        project.take_stock(outside.workspace);
        Ok(project)
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    pub fn document(&self, name: &str) -> Option<&Document> {
        self.documents.iter().find(|document| document.name == name)
    }

    /// The file that the Code tab shows.
    pub fn current(&self) -> Option<&Document> {
        self.document(&self.current).or(self.documents.first())
    }

    pub fn buffer_mut(&mut self, name: &str) -> Option<&mut Buffer> {
        self.document_mut(name).map(|document| &mut document.buffer)
    }

    pub fn saved(&self) -> &CartFiles {
        &self.saved
    }

    /// With the unsaved edits.
    pub fn as_edited(&self) -> CartFiles {
        let mut files = self.saved.clone();
        for document in self.documents.iter().filter(|document| document.is_edited()) {
            files.files.insert(document.name.clone(), document.buffer.text().into());
        }
        files
    }

    pub fn is_edited(&self) -> bool {
        self.documents.iter().any(Document::is_edited)
    }

    /// Changes with any text, file or save.
    pub fn revision(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.saves.hash(&mut hasher);
        self.documents.iter().for_each(|document| document.buffer.revision().hash(&mut hasher));
        hasher.finish()
    }

    /// Changes whenever the saved files do.
    pub fn saves(&self) -> u64 {
        self.saves
    }

    /// Goes up whenever the cursor is sent somewhere that should be scrolled into view.
    pub fn jumps(&self) -> u64 {
        self.jumps
    }

    /// The newest first.
    pub fn versions(&self) -> &[Version] {
        &self.versions
    }

    /// Files that can be restored.
    pub fn deleted(&self) -> &[String] {
        &self.deleted
    }

    /// A file, and another that looks like a sync program's copy of it.
    pub fn conflict(&self) -> Option<&(String, String)> {
        self.conflict.as_ref()
    }

    pub fn trouble(&self) -> Option<&Problem> {
        self.trouble.as_ref()
    }

    pub fn take_news(&mut self) -> Option<Result<CartFiles, Problem>> {
        self.news.take()
    }

    /// False if there is no such file.
    pub fn show(&mut self, name: &str) -> bool {
        let exists = self.document(name).is_some();
        if exists {
            self.current = name.into();
            self.jumps += 1;
        }
        exists
    }

    pub fn go_to(&mut self, place: &Place) -> bool {
        if let Some(buffer) = self.buffer_mut(&place.file) {
            let at = buffer.position_of(place.line, place.column);
            buffer.select(at..at);
        }
        self.show(&place.file)
    }

    fn document_mut(&mut self, name: &str) -> Option<&mut Document> {
        self.documents.iter_mut().find(|document| document.name == name)
    }

    /// Adds an empty one if there is none of that name.
    fn add_document(&mut self, name: &str) -> &mut Document {
        let found = self.documents.binary_search_by_key(&order(name), |other| order(&other.name));
        if let Err(index) = found {
            let document = Document {
                name: name.into(),
                buffer: Buffer::new(String::new()),
                saved: String::new(),
                draft: None,
                needs_draft: false,
                failed_save: None,
            };
            self.documents.insert(index, document);
        }
        &mut self.documents[found.unwrap_or_else(|index| index)]
    }

    fn restore_drafts(&mut self, outside: &mut Outside) {
        for kept in outside.workspace.kept(&self.address) {
            let Some(name) = kept.strip_prefix(DRAFT).filter(|name| is_text(name)) else {
                continue;
            };
            let Some(draft) = outside.workspace.fetch(&self.address, &kept) else { continue };
            let document = self.add_document(name);
            document.buffer.set_text(&text::decode(&draft));
            document.buffer.take_changed();
            document.draft = Some(draft);
            document.needs_draft = !document.is_edited();
            if document.is_edited() {
                outside.notices.tell(say::draft_restored(name));
            }
        }
    }

    /// After the saved files have changed.
    fn announce(&mut self, workspace: &dyn Workspace) {
        self.saves += 1;
        self.news = Some(Ok(self.saved.clone()));
        self.take_stock(workspace);
    }

    /// Looks again at what is kept, which another window may have added to.
    pub fn take_stock(&mut self, workspace: &dyn Workspace) {
        self.versions = kept::versions(workspace, &self.address);
        let deleted = self.versions.iter().filter(|version| version.reason == Reason::Deleted);
        let mut names: Vec<String> = deleted.map(|version| version.file.clone()).collect();
        names.retain(|name| !self.saved.files.contains_key(name) && self.document(name).is_none());
        names.sort();
        names.dedup();
        self.deleted = names;
        self.conflict = self.saved.conflicted_copy();
    }
}

impl Document {
    pub fn is_edited(&self) -> bool {
        self.buffer.text() != self.saved
    }
}

fn order(name: &str) -> (Option<usize>, String) {
    let roles =
        [Role::Main, Role::Settings, Role::Helper, Role::Misnamed, Role::Tests, Role::Notes];
    (roles.iter().position(|role| Role::of(name) == Some(*role)), name.to_owned())
}
