//! The tabs beside Code, and how the visual ones change cart.yaml.

mod colours;
mod inspect;
mod notes;
mod pieces;
mod sounds;
mod sprites;
mod versions;

pub use colours::ColoursTab;
pub use inspect::InspectTab;
pub use pieces::PiecesTab;
pub use sounds::SoundsTab;
pub use sprites::SpritesTab;
pub use versions::VersionsTab;

use super::Context;
use super::project::read_settings;
use crate::cart::edit;
use crate::messages::{Problem, old_studio as say};
use serde_json::Value;

/// A path of keys in cart.yaml, and its new value. `None` removes it.
type Change<'a> = (&'a [&'a str], Option<Value>);

impl Context<'_> {
    /// Ctrl+Z and Ctrl+Y, outside the Code tab.
    pub(super) fn undo_settings(&mut self) {
        let (undo, shift) = (self.ui.input.take("ctrl+z"), self.ui.input.holds("shift"));
        let redo = self.ui.input.take("ctrl+y") || undo && shift;
        if undo || redo {
            let buffer = &mut self.project.settings_document().buffer;
            if redo {
                buffer.redo()
            } else {
                buffer.undo()
            }
            self.save_settings();
        }
    }

    fn setting(&mut self, path: &[&str]) -> Option<Value> {
        edit::get(self.project.settings_document().buffer.text(), path)
    }

    /// Saves the changes and gives them to the game, or else says why not.
    fn change(&mut self, changes: &[Change]) -> bool {
        let text = self.text_with(changes);
        let Some(text) = self.ui.report(text) else { return false };
        self.project.settings_document().buffer.set_text(&text);
        self.save_settings();
        true
    }

    /// Adds an entry to a section, unless `name` is among those `taken`.
    fn add(&mut self, section: &str, name: &str, value: Value, taken: &[&str]) -> bool {
        if taken.contains(&name) {
            self.ui.report::<()>(Err(say::name_taken(name)));
            return false;
        }
        self.change(&[(&[section, name], Some(value))])
    }

    /// Shows the game a change that is not saved.
    fn preview(&mut self, change: Change) {
        if let Ok(text) = self.text_with(&[change]) {
            let mut files = self.project.saved.clone();
            files.files.insert(self.project.settings_document().name.clone(), text.into());
            self.game.load(Ok(files));
        }
    }

    fn text_with(&mut self, changes: &[Change]) -> Result<String, Problem> {
        let text = self.project.settings_document().buffer.text().to_owned();
        let text = changes
            .iter()
            .try_fold(text, |text, (path, value)| edit::set(&text, path, value.as_ref()))?;
        read_settings(&text).map(|_| text)
    }

    fn save_settings(&mut self) {
        self.project.save_settings(self.workspace, self.ui);
        if let Some(files) = self.project.take_news() {
            self.game.load(files);
        }
    }
}

/// `stem`, or else `stem2`, `stem3`... whichever is free first.
fn free_name(stem: &str, taken: &[&str]) -> String {
    let mut names =
        [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}{number}")));
    names.find(|name| !taken.contains(&name.as_str())).unwrap_or_default()
}
