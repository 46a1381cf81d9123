//! Copies of the console's own scripts, since an editor can only go to a definition that is in a file.

use super::uri;
use std::{fs, io};
use tempfile::TempDir;

const FOLDER: &str = "minobox-library-";

/// They are removed when the server ends.
#[derive(Default)]
pub struct Copies(Option<TempDir>);

impl Copies {
    /// The address of a write-protected copy.
    pub fn of(&mut self, name: &str, text: &str) -> io::Result<String> {
        let folder = match &mut self.0 {
            Some(folder) if folder.path().is_dir() => folder,
            none => none.insert(TempDir::with_prefix(FOLDER)?),
        };
        // With no main.rhai there, each copy is read by itself.
        let path = folder.path().join(name.replace('/', ".").replace("main.", "game."));
        if !path.exists() {
            fs::write(&path, text)?;
            let mut permissions = fs::metadata(&path)?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&path, permissions)?;
        }
        Ok(uri::from_path(&path))
    }
}

/// Goes by the folder's name, since the editor may start a second server for the copy.
pub fn is_copy(uri: &str) -> bool {
    uri.rsplit('/').nth(1).is_some_and(|folder| folder.starts_with(FOLDER))
}
