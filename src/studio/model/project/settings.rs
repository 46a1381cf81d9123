//! cart.yaml, as the visual editors read and change it. They save at every click.

use super::{Outside, Project};
use crate::cart::edit::{self, Change};
use crate::cart::{Cart, CartFiles, Role, Settings};
use crate::messages::Problem;
use crate::studio::model::kept::is_text;
use std::cell::RefCell;
use std::rc::Rc;

/// A run of clicks leaves one version in this many seconds.
const SECONDS_A_VERSION: u64 = 60;

type Reading = Result<Rc<Settings>, Problem>;

#[derive(Default)]
pub(super) struct Editing {
    /// With the save, for its pictures, and the revision of the text that it was read from.
    read: RefCell<Option<((u64, u64), Reading)>>,
    clicking_since: Option<u64>,
}

impl Editing {
    /// The next click keeps a version first.
    pub fn forget_clicks(&mut self) {
        self.clicking_since = None;
    }
}

impl Project {
    /// What cart.yaml says as it stands in the editor.
    pub fn settings(&self) -> Reading {
        let document = self.document(&self.settings_name());
        let revision = (self.saves, document.map_or(0, |document| document.buffer.revision()));
        let mut read = self.settings.read.borrow_mut();
        read.take_if(|(then, _)| *then != revision);
        read.get_or_insert_with(|| (revision, self.read_settings(self.settings_text()))).1.clone()
    }

    pub fn settings_text(&self) -> &str {
        self.document(&self.settings_name()).map_or("", |document| document.buffer.text())
    }

    pub fn change_settings(
        &mut self,
        changes: &[Change],
        outside: &mut Outside,
    ) -> Result<(), Problem> {
        let (name, text) = (self.settings_name(), self.settings_with(changes)?);
        self.add_document(&name).buffer.set_text(&text);
        self.save_settings(outside);
        Ok(())
    }

    /// The saved cart, but for these changes.
    pub fn preview_settings(&self, changes: &[Change]) -> Option<CartFiles> {
        let mut files = self.saved.clone();
        files.files.insert(self.settings_name(), self.settings_with(changes).ok()?.into());
        Some(files)
    }

    pub fn settings_name(&self) -> String {
        let mut names = self.documents.iter().map(|document| document.name.as_str());
        names.find(|name| Role::of(name) == Some(Role::Settings)).unwrap_or("cart.yaml").into()
    }

    fn settings_with(&self, changes: &[Change]) -> Result<String, Problem> {
        let text = edit::apply(self.settings_text(), changes)?;
        self.read_settings(&text).map(|_| text)
    }

    /// Apart from the scripts, whose state is no concern of the editors.
    fn read_settings(&self, text: &str) -> Reading {
        let pictures = self.saved.files.iter().filter(|(name, _)| !is_text(name));
        let mut files = CartFiles::default();
        files.files.extend(pictures.map(|(name, bytes)| (name.clone(), bytes.clone())));
        files.files.insert("main.rhai".into(), Vec::new());
        files.files.insert(self.settings_name(), text.into());
        Cart::load(files).map(|cart| cart.settings)
    }

    pub fn save_settings(&mut self, outside: &mut Outside) {
        let now = outside.workspace.seconds();
        self.settings.clicking_since.take_if(|since| now >= *since + SECONDS_A_VERSION);
        let with_version = self.settings.clicking_since.is_none();
        if self.save(&self.settings_name(), with_version, outside).is_ok() {
            self.settings.clicking_since.get_or_insert(now);
        }
        self.news = Some(Ok(self.saved.clone()));
    }
}
