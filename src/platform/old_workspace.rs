//! The studio's carts, drafts, earlier versions and exports, as folders on disk.

use super::{DiskStore, MemoryStore, Watcher, default_save_folder, web_page, web_runtime};
use crate::cart::{CartFiles, Role, archive, folder};
use crate::console::Store;
use crate::messages::{Problem, files as say};
use crate::old_studio::Workspace;
use crate::old_studio::kept::KEPT;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct OldWorkspace {
    home: PathBuf,
    saves: Option<PathBuf>,
    watching: Option<(String, Watcher)>,
    /// Used when the system has no clipboard.
    copied: String,
    #[cfg(feature = "window")]
    pub clipboard: Option<arboard::Clipboard>,
}

impl OldWorkspace {
    /// `home` is where the user's own carts go.
    pub fn new(home: Option<PathBuf>, saves: Option<PathBuf>) -> Self {
        let user = directories::UserDirs::new();
        let documents = user.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()));
        let home = home.unwrap_or_else(|| documents.unwrap_or(Path::new("")).join("Minobox"));
        Self {
            home: std::path::absolute(&home).unwrap_or(home),
            saves: saves.or_else(default_save_folder),
            watching: None,
            copied: String::new(),
            #[cfg(feature = "window")]
            clipboard: None,
        }
    }

    fn free_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
        let path = |name: &str| folder.join(format!("{name}{ending}"));
        path(&archive::free_name(name, |name| !path(name).exists()))
    }
}

impl Workspace for OldWorkspace {
    fn carts(&self) -> Vec<String> {
        let folders = fs::read_dir(&self.home)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| folder::locate(&entry.path()));
        let mut carts: Vec<String> = folders
            .filter(|path| folder::holds(path, Role::Main))
            .map(|path| path.to_string_lossy().into())
            .collect();
        carts.sort();
        carts
    }

    fn read(&self, cart: &str) -> Result<CartFiles, Problem> {
        folder::read(&folder::locate(Path::new(cart)))
    }

    fn editable(&self, path: &str) -> Option<String> {
        Some(folder::locate(Path::new(path)))
            .filter(|path| path.is_dir())
            .map(|path| path.to_string_lossy().into())
    }

    fn create(&mut self, files: &CartFiles) -> Result<String, Problem> {
        let path = Self::free_path(&self.home, &files.name, "");
        folder::create(&path, files).map_err(|why| say::unwritable(path.display(), why))?;
        Ok(folder::locate(&path).to_string_lossy().into())
    }

    fn write(&mut self, cart: &str, file: &str, bytes: &[u8]) -> Result<(), Problem> {
        replace(&Path::new(cart).join(file), bytes, true)
    }

    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>> {
        if self.watching.as_ref().is_none_or(|(watched, _)| watched != cart) {
            self.watching = Some((cart.into(), Watcher::new(cart.into(), self.read(cart))));
        }
        self.watching.as_mut()?.1.poll()
    }

    fn kept(&self, cart: &str) -> Vec<String> {
        let entries = fs::read_dir(Path::new(cart).join(KEPT)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn fetch(&self, cart: &str, name: &str) -> Option<Vec<u8>> {
        let path = Some(Path::new(cart).join(KEPT).join(name)).filter(|path| !path.is_symlink())?;
        folder::read_limited(&path, archive::MAX_PACKED_BYTES).ok()
    }

    fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let folder = Path::new(cart).join(KEPT);
        if folder.is_symlink() {
            return Err(crate::messages::files::link_out_of_cart(KEPT));
        }
        let Some(bytes) = bytes else {
            fs::remove_file(folder.join(name)).ok();
            return Ok(());
        };
        replace(&folder.join(name), bytes, false)
    }

    fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem> {
        let path = Self::free_path(&self.home.join("shared"), name, ending);
        replace(&path, bytes, false).map(|()| path.to_string_lossy().into())
    }

    fn web_page(&self, files: &CartFiles) -> Result<Vec<u8>, Problem> {
        web_page::with_cart(&web_runtime()?, files)
    }

    fn copy(&mut self, text: &str) {
        text.clone_into(&mut self.copied);
        #[cfg(feature = "window")]
        if let Some(clipboard) = &mut self.clipboard {
            clipboard.set_text(text).ok();
        }
    }

    fn paste(&mut self) -> String {
        #[cfg(feature = "window")]
        if let Some(text) = self.clipboard.as_mut().and_then(|clipboard| clipboard.get_text().ok())
        {
            return text;
        }
        self.copied.clone()
    }

    fn store(&self) -> Box<dyn Store> {
        match &self.saves {
            Some(folder) => Box::new(DiskStore::new(folder.clone(), None)),
            None => Box::new(MemoryStore(Default::default())),
        }
    }

    fn seconds(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
    }
}

/// Whole or not at all. Drafts do not wait for the disk, since one is written at every key press.
fn replace(path: &Path, bytes: &[u8], wait_for_disk: bool) -> Result<(), Problem> {
    let draft = path.with_file_name(format!(".{}.new", super::fresh_seed()));
    let write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let mut file = fs::File::create_new(&draft)?;
        file.write_all(bytes)?;
        if wait_for_disk {
            file.sync_all()?;
        }
        fs::rename(&draft, path)
    };
    write().map_err(|why| {
        fs::remove_file(&draft).ok();
        say::unwritable(path.display(), why)
    })
}
