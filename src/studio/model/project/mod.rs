//! The files of the cart being edited. Whatever text is replaced here is kept somewhere first.

mod files;
mod following;
mod saving;
mod settings;
mod undo;

pub use undo::Undone;

use super::kept::{self, DRAFT, Reason, Version, is_text};
use super::lineage::{self, Lineage};
use super::{Notices, Workspace};
use crate::cart::{CartFiles, Role, text};
use crate::messages::{Place, Problem, studio as say};
use crate::studio::text::Buffer;
use std::hash::{DefaultHasher, Hash, Hasher};

pub struct Project {
    address: String,
    /// It is stored nowhere, so it can be read but not changed.
    is_guest: bool,
    /// For a cart of the shelf, with the other carts that were there when it was opened.
    lineage: Option<Lineage>,
    neighbours: Vec<String>,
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
    marked_at: Option<u64>,
    /// What the game has not been given yet.
    news: Option<Result<CartFiles, Problem>>,
    settings: settings::Editing,
    joints: Vec<undo::Joint>,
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
        let workspace = &mut *outside.workspace;
        let mut project = Self::of_guest(workspace.read(&address)?);
        project.neighbours = workspace.carts();
        if project.neighbours.contains(&address) {
            let recorded = Lineage::recorded(&kept::state(workspace, &address));
            project.lineage = recorded.or_else(|| {
                Lineage::recorded(&lineage::note_step(workspace, &address, &project.saved))
            });
            project.neighbours.retain(|other| *other != address);
        }
        (project.address, project.is_guest) = (address, false);
        project.restore_drafts(outside);
        if let Some(edited) = project.documents.iter().find(|document| document.is_edited()) {
            project.current = edited.name.clone();
        }
        project.take_stock(outside.workspace);
        Ok(project)
    }

    pub fn of_guest(files: CartFiles) -> Self {
        let mut project = Self {
            address: String::new(),
            is_guest: true,
            lineage: None,
            neighbours: Vec::new(),
            saved: files,
            saves: 0,
            documents: Vec::new(),
            current: String::new(),
            jumps: 0,
            versions: Vec::new(),
            deleted: Vec::new(),
            conflict: None,
            owed: Vec::new(),
            trouble: None,
            marked_at: None,
            news: None,
            settings: Default::default(),
            joints: Vec::new(),
        };
        for (name, bytes) in project.saved.files.clone().iter().filter(|(name, _)| is_text(name)) {
            let document = project.add_document(name);
            document.saved = text::decode(bytes);
            document.buffer = Buffer::new(document.saved.clone());
        }
        project.current = project.documents.first().map_or("", |it| &it.name).into();
        project
    }

    /// A guest has none.
    pub fn address(&self) -> Option<&str> {
        (!self.is_guest).then_some(&self.address)
    }

    /// Whether this window has written anything to it.
    pub fn has_been_worked_on(&self) -> bool {
        self.marked_at.is_some()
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
            document.start_from(text::decode(&draft));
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
        let Some(address) = self.address() else { return };
        self.versions = kept::versions(workspace, address);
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

    /// With nothing to undo, since an undo would throw away text that this window did not type.
    fn start_from(&mut self, text: String) {
        if text != self.buffer.text() {
            self.buffer.set_text(&text);
            let cursor = self.buffer.cursor();
            self.buffer = Buffer::new(text);
            self.buffer.move_to(cursor, false);
        }
    }
}

fn order(name: &str) -> (Option<usize>, String) {
    let roles =
        [Role::Main, Role::Settings, Role::Helper, Role::Misnamed, Role::Tests, Role::Notes];
    (roles.iter().position(|role| Role::of(name) == Some(*role)), name.to_owned())
}
