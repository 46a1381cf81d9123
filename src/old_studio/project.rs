//! The files of the cart being edited. Whatever text is replaced here is kept somewhere first.

use super::Workspace;
use super::buffer::Buffer;
use super::kept::{DRAFT, Version, is_text};
use super::ui::Ui;
use crate::cart::{Cart, CartFiles, Role, Settings, text};
use crate::messages::{Problem, old_studio as say};
use std::cmp::Reverse;
use std::rc::Rc;

const VERSIONS_OF_A_FILE: usize = 100;
/// A run of clicks in a visual editor leaves one version in this many seconds.
const CLICKS_PER_VERSION: u64 = 60;

pub struct Project {
    address: String,
    /// As they are in the workspace.
    pub saved: CartFiles,
    pub documents: Vec<Document>,
    /// Saving waits for the end of the frame, so that it takes all that was typed in it.
    pub wants_saving: bool,
    /// What the game has not been given yet.
    news: Option<Result<CartFiles, Problem>>,
    settings: Option<(String, Result<Rc<Settings>, Problem>)>,
    clicking_since: Option<u64>,
}

pub struct Document {
    pub name: String,
    pub buffer: Buffer,
    saved: String,
}

impl Project {
    pub fn open(address: String, workspace: &dyn Workspace, ui: &mut Ui) -> Result<Self, Problem> {
        let saved = workspace.read(&address)?;
        let mut project = Self {
            address,
            saved,
            documents: Vec::new(),
            wants_saving: false,
            news: None,
            settings: None,
            clicking_since: None,
        };
        for (name, bytes) in project.saved.files.clone().iter().filter(|(name, _)| is_text(name)) {
            let document = project.document(name);
            (document.saved, document.buffer) =
                (text::decode(bytes), Buffer::new(text::decode(bytes)));
        }
        for kept in workspace.kept(&project.address) {
            let name = kept.strip_prefix(DRAFT).filter(|name| is_text(name));
            if let Some((name, draft)) =
                name.and_then(|name| Some((name, workspace.fetch(&project.address, &kept)?)))
            {
                project.document(name).buffer.set_text(&text::decode(&draft));
                if project.document(name).is_edited() {
                    ui.tell(say::draft_restored(name));
                }
            }
        }
        Ok(project)
    }

    /// Adds an empty one if there is none of that name.
    pub fn document(&mut self, name: &str) -> &mut Document {
        let order = |name: &str| {
            let roles = [
                Role::Main,
                Role::Settings,
                Role::Helper,
                Role::Misnamed,
                Role::Tests,
                Role::Notes,
            ];
            (roles.iter().position(|role| Role::of(name) == Some(*role)), name.to_owned())
        };
        let index =
            self.documents.binary_search_by_key(&order(name), |document| order(&document.name));
        if let Err(index) = index {
            self.documents.insert(
                index,
                Document { name: name.into(), buffer: Buffer::default(), saved: String::new() },
            );
        }
        &mut self.documents[index.unwrap_or_else(|index| index)]
    }

    pub fn settings_document(&mut self) -> &mut Document {
        let name = self.saved.names(Role::Settings).next().cloned();
        self.document(name.as_deref().unwrap_or("cart.yaml"))
    }

    /// What cart.yaml says as it stands in the editor.
    pub fn settings(&mut self) -> Result<Rc<Settings>, Problem> {
        let text = self.settings_document().buffer.text().to_owned();
        self.settings.take_if(|(read, _)| *read != text);
        self.settings.get_or_insert_with(|| (text.clone(), read_settings(&text))).1.clone()
    }

    /// With the unsaved edits.
    pub fn as_edited(&self) -> CartFiles {
        let mut files = self.saved.clone();
        let edited = self.documents.iter().filter(|document| document.is_edited());
        files
            .files
            .extend(edited.map(|document| (document.name.clone(), document.buffer.text().into())));
        files
    }

    pub fn take_news(&mut self) -> Option<Result<CartFiles, Problem>> {
        self.news.take()
    }

    /// Once a frame: takes in what other programs have saved.
    pub fn sync(&mut self, workspace: &mut dyn Workspace, ui: &mut Ui) {
        match workspace.changes(&self.address) {
            Some(Ok(files)) => self.take_in(files, workspace, ui),
            Some(problem) => self.news = Some(problem),
            None => {}
        }
    }

    /// After every edit: saves if that was asked for, and keeps a draft of what is not saved.
    pub fn secure(&mut self, workspace: &mut dyn Workspace, ui: &mut Ui) {
        if std::mem::take(&mut self.wants_saving) {
            self.save_all(workspace, ui);
        }
        for document in &mut self.documents {
            if document.buffer.take_changed() {
                ui.report(document.keep_draft(&self.address, workspace));
            }
        }
    }

    fn save_all(&mut self, workspace: &mut dyn Workspace, ui: &mut Ui) {
        let edited = self.documents.iter().filter(|document| document.is_edited());
        for name in edited.map(|document| document.name.clone()).collect::<Vec<_>>() {
            self.save(&name, workspace, ui);
        }
        self.news = Some(Ok(self.saved.clone()));
    }

    pub fn save(&mut self, name: &str, workspace: &mut dyn Workspace, ui: &mut Ui) {
        self.clicking_since = None;
        self.write(name, workspace, ui);
    }

    /// For the visual editors, which save at every click.
    pub fn save_settings(&mut self, workspace: &mut dyn Workspace, ui: &mut Ui) {
        let (name, now) = (self.settings_document().name.clone(), workspace.seconds());
        self.clicking_since.take_if(|since| now >= *since + CLICKS_PER_VERSION);
        self.write(&name, workspace, ui);
        self.clicking_since.get_or_insert(now);
    }

    /// The newest first.
    pub fn versions(&self, workspace: &dyn Workspace) -> Vec<Version> {
        let mut versions: Vec<_> =
            workspace.kept(&self.address).iter().filter_map(|name| Version::named(name)).collect();
        versions.sort_by_key(|version| Reverse(version.stamp));
        versions
    }

    pub fn text_of(&self, version: &Version, workspace: &dyn Workspace) -> Option<String> {
        workspace.fetch(&self.address, &version.name()).map(|bytes| text::decode(&bytes))
    }

    fn write(&mut self, name: &str, workspace: &mut dyn Workspace, ui: &mut Ui) {
        // A save from elsewhere may be too new to have been noticed.
        if let Ok(files) = workspace.read(&self.address) {
            self.take_in(files, workspace, ui);
        }
        let old = self.saved.files.get(name).cloned();
        let text = self.document(name).buffer.text().to_owned();
        if old.as_ref().is_none_or(|old| text::decode(old) != text) {
            if self.clicking_since.is_none() {
                ui.report(self.archive(name, false, workspace));
            }
            let bytes = text::encode_like(&old.unwrap_or_default(), &text);
            if ui.report(workspace.write(&self.address, name, &bytes)).is_some() {
                self.saved.files.insert(name.into(), bytes);
                self.document(name).saved = text;
                ui.report(workspace.keep(&self.address, &format!("{DRAFT}{name}"), None));
            }
        }
        self.news = Some(Ok(self.saved.clone()));
    }

    fn take_in(&mut self, files: CartFiles, workspace: &mut dyn Workspace, ui: &mut Ui) {
        let names = files
            .files
            .keys()
            .chain(self.saved.files.keys().filter(|name| !files.files.contains_key(*name)));
        let changed = names
            .filter(|name| is_text(name) && files.files.get(*name) != self.saved.files.get(*name));
        let changed: Vec<String> = changed.cloned().collect();
        for name in &changed {
            ui.report(self.archive(name, false, workspace));
            self.clicking_since = None;
        }
        self.saved = files;
        for name in &changed {
            let (theirs, address) =
                (self.saved.files.get(name).map(|bytes| text::decode(bytes)), self.address.clone());
            let document = self.document(name);
            let was_edited = document.is_edited();
            document.saved = theirs.clone().unwrap_or_default();
            if was_edited && document.is_edited() {
                ui.tell(say::clash(name));
                ui.report(document.keep_draft(&address, workspace));
                ui.report(self.archive(name, true, workspace));
            } else if let Some(theirs) = theirs {
                document.buffer.set_text(&theirs);
            } else {
                self.documents.retain(|document| document.name != *name);
            }
        }
        self.news = Some(Ok(self.saved.clone()));
    }

    /// Keeps a file as it is saved now.
    fn archive(
        &self,
        file: &str,
        clashed: bool,
        workspace: &mut dyn Workspace,
    ) -> Result<(), Problem> {
        let Some(bytes) = self.saved.files.get(file).filter(|bytes| !bytes.is_empty()) else {
            return Ok(());
        };
        let versions = self.versions(workspace);
        let stamp = versions
            .first()
            .map_or(0, |newest| newest.stamp.saturating_add(1))
            .max(workspace.seconds() * 1000);
        let ordinary = versions.iter().filter(|version| version.file == file && !version.clashed);
        for oldest in ordinary.skip(VERSIONS_OF_A_FILE - 1) {
            workspace.keep(&self.address, &oldest.name(), None)?;
        }
        workspace.keep(
            &self.address,
            &Version { file: file.into(), stamp, clashed }.name(),
            Some(bytes),
        )
    }
}

impl Document {
    pub fn is_edited(&self) -> bool {
        self.buffer.text() != self.saved
    }

    fn keep_draft(&self, address: &str, workspace: &mut dyn Workspace) -> Result<(), Problem> {
        let draft = self.is_edited().then(|| self.buffer.text().as_bytes());
        workspace.keep(address, &format!("{DRAFT}{}", self.name), draft)
    }
}

pub fn read_settings(text: &str) -> Result<Rc<Settings>, Problem> {
    let files = [("main.rhai".into(), Vec::new()), ("cart.yaml".into(), text.into())].into();
    Cart::load(CartFiles { files, ..CartFiles::default() }).map(|cart| cart.settings)
}
