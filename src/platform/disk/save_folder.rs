//! The folder that holds one shelf's saved data.

use super::paths::{address, entries, name, remove, visible_entries};
use super::shelves::{SAVES, other_shelf_above};
use super::whole_file::replace_file;
use crate::cart::{CartFiles, folder, save_file, text};
use crate::messages::Problem;
use crate::platform::gauges::system_random;
use crate::platform::save_owners::{OWNERS, Owner, SaveFiles, unclaimed_copy};
use crate::studio::Files;
use crate::studio::kept::KEPT;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Room for 1 MB of data with any amount of indentation.
pub const MAX_FILE_BYTES: u64 = 32 << 20;
/// In a cart's `.minobox`. The dot keeps it out of downloads and copies that the studio makes.
const KEY: &str = ".save-key";

#[derive(Clone)]
pub struct SaveFolder(pub PathBuf);

/// The cart that a run saves for.
#[derive(Clone)]
pub enum Saver {
    /// A bundled one.
    ById,
    /// The user's own folder or script.
    Own(PathBuf),
    /// Someone else's, which gets a file apart from all the user's own.
    Played(PathBuf),
    /// The same, for one that lies in no file.
    Exported(CartFiles),
}

impl Saver {
    /// A cartridge, a page or a Hand in is only ever played.
    pub fn at(path: PathBuf) -> Self {
        if folder::is_packed(&path) { Self::Played(path) } else { Self::Own(path) }
    }
}

impl SaveFolder {
    /// The first shelf's, in the user's data folder.
    pub fn usual() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "minobox")?;
        Some(Self(folders.data_dir().join("saves")))
    }

    /// That of the shelf which the cart lies on, or else the usual one.
    pub fn for_cart(saver: &Saver) -> Option<Self> {
        let Saver::Own(cart) = saver else { return Self::usual() };
        other_shelf_above(cart).map(|shelf| Self(shelf.join(SAVES))).or_else(Self::usual)
    }

    pub fn owner(&self, saver: &Saver) -> Option<Owner> {
        match saver {
            Saver::ById => None,
            Saver::Own(path) => Some(Owner::own(&folder::read(path).ok()?, &address(path), self)),
            Saver::Played(path) => Some(Owner::played(&folder::read(path).ok()?, &address(path))),
            Saver::Exported(files) => Some(Owner::played(files, "")),
        }
    }

    /// The name of that cart's file. Two programs that ask at once take turns.
    pub fn claim(&self, owner: &Owner) -> String {
        let _lock = self.lock(OWNERS);
        owner.clone().claim(self)
    }

    /// Held until it is dropped. Some network drives have no locks, and give `None`.
    pub fn lock(&self, file: &str) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join(file).with_added_extension("lock"))?;
        Ok(lock.lock().is_ok().then_some(lock))
    }

    /// With their backups.
    pub fn files(&self) -> Files {
        let names = visible_entries(&self.0).map(|path| name(&path));
        let with_bytes = |file: String| self.read(&file).map(|bytes| (file, bytes));
        names.filter(|file| save_file::is_file_name(file)).filter_map(with_bytes).collect()
    }

    /// With its backups.
    pub fn erase(&self, file: &str) -> Result<(), Problem> {
        let beside = format!("{file}.");
        let belongs =
            |it: &str| it == file || it.starts_with(&beside) || it == unclaimed_copy(file);
        entries(&self.0).filter(|path| belongs(&name(path))).try_for_each(|path| remove(&path))
    }
}

impl SaveFiles for SaveFolder {
    fn has(&self, file: &str) -> bool {
        self.0.join(file).exists()
    }

    fn read(&self, file: &str) -> Option<Vec<u8>> {
        folder::read_limited(&self.0.join(file), MAX_FILE_BYTES).ok()
    }

    fn write(&self, file: &str, bytes: &[u8]) -> bool {
        replace_file(&self.0.join(file), bytes, true).is_ok()
    }

    fn key_at(&self, place: &str) -> Option<String> {
        let key = folder::read_limited(&Path::new(place).join(KEPT).join(KEY), 64);
        Path::new(place).exists().then(|| text::decode(&key.unwrap_or_default()).trim().into())
    }

    fn new_key_at(&self, place: &str) -> String {
        let (kept, key) = (Path::new(place).join(KEPT), format!("{:016x}", system_random()));
        fs::create_dir(&kept).ok();
        let is_written =
            !kept.is_symlink() && replace_file(&kept.join(KEY), key.as_bytes(), true).is_ok();
        if is_written { key } else { String::new() }
    }
}
