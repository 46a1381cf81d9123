//! The file formats: carts, saves and input files.

pub mod archive;
pub mod bundled;
pub mod edit;
mod files;
pub mod folder;
pub mod hooks;
pub mod line;
pub mod link;
mod lone;
pub mod names;
mod paths;
mod pictures;
pub mod replay;
mod role;
pub mod save_change;
pub mod save_file;
mod settings;
#[cfg(test)]
pub mod tests;
pub mod text;
mod yaml;

pub use files::{CartFiles, fingerprint};
#[cfg(target_family = "wasm")]
pub use files::{MAX_BYTES, MAX_FILES};
pub use paths::real_path;
pub use role::{PIECE_ENDING, Role, Script, is_piece_file, piece_file_stem};
pub use settings::{Settings, WrittenHook, scripted};
pub use yaml::plain_key;

use crate::messages::{Problem, files as say};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Rhai counts lines and columns in 16 bits.
const MAX_LINES: usize = 60_000;
const MAX_LINE_LENGTH: usize = 60_000;

/// A cart whose files have been read, and whose cart.yaml is sound.
#[derive(Clone, Debug)]
pub struct Cart {
    pub files: CartFiles,
    pub settings: Rc<Settings>,
    /// In the order that their top levels run: libraries, helpers, piece files, the main file.
    pub scripts: Vec<Script>,
    /// While a pupil's work is checked: the top-level names of what they began with.
    pub starter_names: Option<BTreeSet<String>>,
}

impl Cart {
    pub fn load(files: CartFiles) -> Result<Self, Problem> {
        let (cart, problems) = Self::load_leniently(files)?;
        problems.into_iter().next().map_or(Ok(cart), Err)
    }

    /// Goes on past faults in cart.yaml, and returns them all.
    pub fn load_leniently(files: CartFiles) -> Result<(Self, Vec<Problem>), Problem> {
        let files = if files.is_a_lone_piece() { lone::around_piece(files) } else { files };
        files.check()?;
        let (mut settings, problems) = match files.texts(Role::Settings).next() {
            Some(file) => Settings::read(&file.name, &file.text, &files)?,
            None => Default::default(),
        };
        settings.scripted_pictures = files.scripted_pictures();
        let scripts = (settings.libraries.iter().filter_map(|name| bundled::library(name)))
            .chain(files.game_scripts())
            .collect();
        let cart = Self { files, settings: settings.into(), scripts, starter_names: None };
        cart.check_lines()?;
        Ok((cart, problems))
    }

    /// Adds a tests file to the program.
    pub fn with_tests(mut self, tests: Script) -> Result<Self, Problem> {
        self.scripts.push(tests);
        self.check_lines().map(|()| self)
    }

    /// Names the save file.
    pub fn id(&self) -> &str {
        self.settings.id.as_deref().unwrap_or(&self.files.name)
    }

    pub fn title(&self) -> &str {
        self.settings.title.as_deref().unwrap_or(&self.files.name)
    }

    fn check_lines(&self) -> Result<(), Problem> {
        let mut total = 0;
        for script in &self.scripts {
            if let Some(index) = script.text.lines().position(|line| line.len() > MAX_LINE_LENGTH) {
                return Err(say::line_too_long(MAX_LINE_LENGTH).at(script.place(index + 1, 1)));
            }
            if script.role != Role::Library {
                total += script.text.lines().count();
            }
        }
        if total > MAX_LINES { Err(say::too_many_lines(total, MAX_LINES)) } else { Ok(()) }
    }
}
