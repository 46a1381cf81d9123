//! The studio's carts, drafts, earlier versions and exports, as folders on disk.

use super::browse;
use super::paths::{address, blame, name, remove, remove_folder, visible_entries};
use super::runtime::web_runtime;
use super::save_folder::{SaveFolder, Saver};
use super::saves::DiskStore;
use super::shelves::{self, SAVES, SHARED, free_path};
use super::watcher::Watcher;
use super::whole_file::{replace_file, while_held};
use crate::cart::{CartFiles, Role, archive, folder, names, save_file, text};
use crate::classroom::{Job, Worker};
use crate::console::{MemoryStore, Store};
use crate::messages::{Problem, Text, files as say, studio};
use crate::platform::gallery_page;
use crate::platform::gauges::system_random;
use crate::platform::shelf_id::{FIRST_SHELF, is_shelf_id};
use crate::platform::{web_page, worker};
use crate::studio::kept::KEPT;
use crate::studio::{Discarded, Files, Listing, Workspace};
use directories::UserDirs;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// These lie beside each shelf's carts.
const BIN: &str = ".bin";
const RECORDS: &str = ".records";
const PREFERENCES: &str = ".preferences.json";
/// Lies beside the first shelf's.
const PEOPLE: &str = ".people.json";
const MAX_RECORD_BYTES: u64 = 64 << 20;

pub struct DiskWorkspace {
    /// The folder of carts, which is the first shelf and holds the others.
    home: PathBuf,
    first_saves: Option<SaveFolder>,
    shelf: String,
    watching: Option<(String, Watcher)>,
    /// The folder that the Open dialog showed last.
    browsed: Option<PathBuf>,
}

impl DiskWorkspace {
    /// `home` is where the user's own carts go, and `saves` is for the first shelf's saved data.
    pub fn new(home: Option<PathBuf>, saves: Option<PathBuf>) -> Self {
        let user = UserDirs::new();
        let documents = user.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()));
        let home = home.unwrap_or_else(|| documents.unwrap_or(Path::new("")).join("Minobox"));
        Self {
            home: std::path::absolute(&home).unwrap_or(home),
            first_saves: saves.map(SaveFolder).or_else(SaveFolder::usual),
            shelf: FIRST_SHELF.into(),
            watching: None,
            browsed: None,
        }
    }

    /// Whether it is a download, a Hand in or an exported page, which the studio takes carts out of.
    #[cfg(feature = "window")]
    pub fn holds_carts(path: &Path) -> bool {
        browse::holds_carts(path)
    }

    /// The open shelf's.
    fn folder(&self) -> PathBuf {
        shelves::folder_of(&self.home, &self.shelf)
    }

    fn save_folder(&self) -> Option<SaveFolder> {
        match self.shelf.as_str() {
            FIRST_SHELF => self.first_saves.clone(),
            _ => Some(SaveFolder(self.folder().join(SAVES))),
        }
    }

    fn record_path(&self, name: &str) -> Result<PathBuf, Problem> {
        let path = names::is_portable(name).then(|| self.folder().join(RECORDS).join(name));
        path.ok_or_else(|| say::bad_name(name))
    }

    fn is_on_another_shelf(&self, cart: &str) -> bool {
        self.shelf_of(cart).is_some_and(|shelf| shelf != self.shelf)
    }

    fn saver(&self, cart: &str) -> Saver {
        let path = folder::locate(Path::new(cart));
        if self.is_on_another_shelf(cart) { Saver::Played(path) } else { Saver::at(path) }
    }

    fn store_for(&self, saver: Saver) -> Box<dyn Store> {
        match self.save_folder() {
            Some(folder) => Box::new(DiskStore::new(folder, saver, None)),
            None => Box::new(MemoryStore(Default::default())),
        }
    }

    fn move_folder(&mut self, from: &Path, to: &Path) -> Result<String, Problem> {
        if shelves::holds_shelves(from) || self.is_on_another_shelf(&address(from)) {
            return Err(say::not_your_shelf(address(from)));
        }
        // Windows does not let go of a folder that is being watched.
        self.watching = None;
        blame(from, while_held(|| fs::rename(from, to)))?;
        Ok(address(&folder::locate(to)))
    }

    /// Its folder holds the other shelves, the exports, and whatever else the user keeps there.
    fn erase_first_shelf(&self) -> Result<(), Problem> {
        let bin = self.home.join(BIN);
        let discarded = visible_entries(&bin).flat_map(|place| visible_entries(&place));
        let carts = shelves::carts_in(&self.home).filter(|cart| !shelves::holds_shelves(cart));
        for cart in carts.chain(discarded) {
            if let Some(saves) = &self.first_saves
                && let Some(owner) = saves.owner(&Saver::Own(folder::locate(&cart)))
                && owner.has_data(saves)
            {
                saves.erase(&saves.claim(&owner))?;
            }
            remove_folder(&cart)?;
        }
        remove_folder(&bin)?;
        remove_folder(&self.home.join(RECORDS))?;
        remove(&self.home.join(PREFERENCES))
    }
}

impl Workspace for DiskWorkspace {
    fn people(&self) -> Option<String> {
        read_text(&self.home.join(PEOPLE))
    }

    fn keep_people(&mut self, json: &str) -> Result<(), Problem> {
        write_with_folder(&self.home.join(PEOPLE), json.as_bytes(), true)
    }

    fn open_shelf(&mut self, shelf: &str) {
        if is_shelf_id(shelf) {
            self.shelf = shelf.into();
        }
    }

    fn erase_shelf(&mut self, shelf: &str) -> Result<(), Problem> {
        self.watching = None;
        match shelf {
            FIRST_SHELF => self.erase_first_shelf(),
            _ if is_shelf_id(shelf) => remove_folder(&shelves::folder_of(&self.home, shelf)),
            _ => Err(say::bad_name(shelf)),
        }
    }

    fn shelf_of(&self, cart: &str) -> Option<String> {
        shelves::shelf_of(&self.home, Path::new(cart))
    }

    fn is_ready(&self) -> bool {
        true
    }

    fn carts(&self) -> Vec<String> {
        let folders = shelves::carts_in(&self.folder());
        let mut carts: Vec<String> = folders.map(|path| address(&folder::locate(&path))).collect();
        carts.sort();
        carts.dedup();
        carts
    }

    fn read(&self, cart: &str) -> Result<CartFiles, Problem> {
        folder::read(&folder::locate(Path::new(cart)))
    }

    fn editable(&self, path: &str) -> Option<String> {
        let folder = Some(folder::locate(Path::new(path))).filter(|path| path.is_dir());
        folder.map(|it| address(&it)).filter(|cart| !self.is_on_another_shelf(cart))
    }

    fn changed_at(&self, cart: &str) -> Option<u64> {
        let parts = visible_entries(Path::new(cart)).filter(|path| Role::of(&name(path)).is_some());
        parts.filter_map(|path| path.metadata().ok()?.modified().ok()).max().map(seconds)
    }

    fn create(&mut self, files: &CartFiles) -> Result<String, Problem> {
        let path = free_path(&self.folder(), &files.name, "");
        blame(&path, folder::create(&path, files))?;
        Ok(address(&folder::locate(&path)))
    }

    fn write(&mut self, cart: &str, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let path = Path::new(cart).join(file);
        bytes.map_or_else(|| remove(&path), |it| blame(&path, replace_file(&path, it, true)))
    }

    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>> {
        if self.watching.as_ref().is_none_or(|(watched, _)| watched != cart) {
            self.watching = Some((cart.into(), Watcher::new(cart.into(), self.read(cart))));
        }
        self.watching.as_mut()?.1.poll()
    }

    fn rename(&mut self, cart: &str, new_name: &str) -> Result<String, Problem> {
        let (from, to) = (Path::new(cart), self.folder().join(new_name));
        // Where capitals make no difference, the cart's own folder may be the one in the way.
        let is_taken = to.exists() && folder::locate(&to) != folder::locate(from);
        if is_taken || shelves::is_reserved(new_name) && name(from) != new_name {
            return Err(studio::name_taken(new_name));
        }
        self.move_folder(from, &to)
    }

    fn discard(&mut self, cart: &str) -> Result<(), Problem> {
        let (cart, bin) = (Path::new(cart), self.folder().join(BIN));
        let place = free_path(&bin, &self.seconds().to_string(), "");
        blame(&place, fs::create_dir_all(&place))?;
        self.move_folder(cart, &place.join(name(cart))).map(drop)
    }

    fn discarded(&self) -> Vec<Discarded> {
        let discarded = |place: PathBuf| {
            let (id, cart) = (name(&place), visible_entries(&place).next()?);
            let seconds = id.split('-').next()?.parse().ok()?;
            Some(Discarded { id, name: name(&cart), seconds })
        };
        visible_entries(&self.folder().join(BIN)).filter_map(discarded).collect()
    }

    fn restore(&mut self, id: &str) -> Result<String, Problem> {
        let place = self.folder().join(BIN).join(id);
        let cart =
            visible_entries(&place).next().ok_or_else(|| say::not_a_cart(place.display()))?;
        let address = self.move_folder(&cart, &free_path(&self.folder(), &name(&cart), ""))?;
        fs::remove_dir(place).ok();
        Ok(address)
    }

    fn erase(&mut self, id: &str) -> Result<(), Problem> {
        let place = self.folder().join(BIN).join(id);
        remove_folder(&place)
    }

    fn kept(&self, cart: &str) -> Vec<String> {
        visible_entries(&Path::new(cart).join(KEPT)).map(|path| name(&path)).collect()
    }

    fn fetch(&self, cart: &str, name: &str) -> Option<Vec<u8>> {
        let path = Some(Path::new(cart).join(KEPT).join(name)).filter(|path| !path.is_symlink())?;
        folder::read_limited(&path, archive::MAX_PACKED_BYTES).ok()
    }

    /// This does not wait for the disk, since a draft is written at every key.
    fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let folder = Path::new(cart).join(KEPT);
        if folder.is_symlink() {
            return Err(say::link_out_of_cart(KEPT));
        }
        let path = folder.join(name);
        let Some(bytes) = bytes else { return remove(&path) };
        // Not its parents too: a cart that has been moved must not come back as an empty folder.
        fs::create_dir(&folder).ok();
        blame(&path, replace_file(&path, bytes, false))
    }

    fn preferences(&self) -> Option<String> {
        read_text(&self.folder().join(PREFERENCES))
    }

    fn keep_preferences(&mut self, json: &str) -> Result<(), Problem> {
        write_with_folder(&self.folder().join(PREFERENCES), json.as_bytes(), false)
    }

    fn record(&self, name: &str) -> Option<Vec<u8>> {
        folder::read_limited(&self.record_path(name).ok()?, MAX_RECORD_BYTES).ok()
    }

    fn keep_record(&mut self, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let path = self.record_path(name)?;
        bytes.map_or_else(|| remove(&path), |bytes| write_with_folder(&path, bytes, true))
    }

    fn browse(&mut self, wanted: Option<&str>) -> Option<Listing> {
        let listing = browse::listing(wanted, self.browsed.as_deref(), &self.home);
        if listing.trouble.is_none() {
            self.browsed = Some(listing.folder.clone().into());
        }
        Some(listing)
    }

    fn load(&self, address: &str) -> Option<Result<Files, Problem>> {
        browse::load(Path::new(address))
    }

    fn saves(&self) -> Files {
        self.save_folder().map(|folder| folder.files()).unwrap_or_default()
    }

    fn write_save(&mut self, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let folder = self.save_folder().filter(|_| save_file::is_file_name(file));
        let folder = folder.ok_or_else(|| say::bad_name(file))?;
        let (path, _lock) = (folder.0.join(file), folder.lock(file));
        bytes.map_or_else(|| remove(&path), |bytes| write_with_folder(&path, bytes, true))
    }

    fn save_file_of(&self, cart: &str) -> Option<String> {
        let folder = self.save_folder()?;
        Some(folder.claim(&folder.owner(&self.saver(cart))?))
    }

    fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem> {
        let path = free_path(&self.home.join(SHARED), name, ending);
        write_with_folder(&path, bytes, true).map(|()| address(&path))
    }

    fn web_page(&self, files: &CartFiles) -> Result<Vec<u8>, Problem> {
        web_page::with_cart(&web_runtime()?, files, web_page::Extent::WithStudio)
    }

    fn gallery_page(&self, games: &str) -> Result<Vec<u8>, Problem> {
        gallery_page::with_games(&web_runtime()?, games)
    }

    fn shelf_hint(&self) -> Option<Text> {
        Some(studio::carts_will_be_in(address(&self.folder())))
    }

    fn store(&self, cart: Option<&str>) -> Box<dyn Store> {
        self.store_for(cart.map_or(Saver::ById, |cart| self.saver(cart)))
    }

    fn played_store(&self, files: &CartFiles) -> Box<dyn Store> {
        self.store_for(Saver::Exported(files.clone()))
    }

    fn worker(&self, job: Job) -> Box<dyn Worker> {
        worker::start(job)
    }

    fn seconds(&self) -> u64 {
        seconds(SystemTime::now())
    }

    fn random(&self) -> u64 {
        system_random()
    }
}

fn read_text(path: &Path) -> Option<String> {
    folder::read_limited(path, 1 << 20).ok().map(|bytes| text::decode(&bytes))
}

fn write_with_folder(path: &Path, bytes: &[u8], wait_for_disk: bool) -> Result<(), Problem> {
    blame(path, fs::create_dir_all(path.parent().unwrap_or(Path::new("."))))?;
    blame(path, replace_file(path, bytes, wait_for_disk))
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |time| time.as_secs())
}
