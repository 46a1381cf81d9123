//! The studio's carts, drafts, earlier versions and exports, as folders on disk.

use super::replace::{replace_file, while_held};
use super::{DiskStore, MemoryStore, Watcher, default_save_folder, saves, web_page, web_runtime};
use crate::cart::{CartFiles, Role, archive, folder, names, text};
use crate::classroom::{Job, Worker};
use crate::console::Store;
use crate::messages::{Problem, Text, files as say, studio};
use crate::studio::kept::KEPT;
use crate::studio::{Discarded, Entry, Files, Listing, Workspace};
use directories::UserDirs;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// These lie beside the user's carts.
const SHARED: &str = "shared";
const BIN: &str = ".bin";
const PREFERENCES: &str = ".preferences.json";

/// What the Open dialog offers, besides folders.
const ENDINGS: [&str; 7] = ["png", "zip", "rhai", "html", "htm", "csv", "txt"];
const MAX_LOADED_BYTES: u64 = 64 << 20;

pub struct DiskWorkspace {
    home: PathBuf,
    saves: Option<PathBuf>,
    watching: Option<(String, Watcher)>,
    /// The folder that the Open dialog showed last.
    browsed: Option<PathBuf>,
}

impl DiskWorkspace {
    /// `home` is where the user's own carts go.
    pub fn new(home: Option<PathBuf>, saves: Option<PathBuf>) -> Self {
        let user = UserDirs::new();
        let documents = user.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()));
        let home = home.unwrap_or_else(|| documents.unwrap_or(Path::new("")).join("Minobox"));
        Self {
            home: std::path::absolute(&home).unwrap_or(home),
            saves: saves.or_else(default_save_folder),
            watching: None,
            browsed: None,
        }
    }

    /// Windows does not let go of a folder that is being watched.
    fn move_folder(&mut self, from: &Path, to: &Path) -> Result<String, Problem> {
        self.watching = None;
        blame(from, while_held(|| fs::rename(from, to)))?;
        Ok(address(&folder::locate(to)))
    }

    /// The usual places that exist, with the likeliest first.
    fn places(&self) -> Vec<PathBuf> {
        let user = UserDirs::new();
        let usual = user.iter().flat_map(|user| {
            [user.download_dir(), user.desktop_dir(), user.document_dir(), Some(user.home_dir())]
        });
        let drives =
            ('C'..='Z').filter(|_| cfg!(windows)).map(|drive| format!("{drive}:\\").into());
        let mut places: Vec<PathBuf> = usual.flatten().map(PathBuf::from).collect();
        places.dedup();
        places.push(self.home.clone());
        places.into_iter().chain(drives).filter(|place| place.is_dir()).collect()
    }
}

impl Workspace for DiskWorkspace {
    fn carts(&self) -> Vec<String> {
        let folders = visible_entries(&self.home).map(|path| folder::locate(&path));
        let is_cart = |path: &PathBuf| folder::holds(path, Role::Main) || path.join(KEPT).is_dir();
        let mut carts: Vec<String> = folders.filter(is_cart).map(|path| address(&path)).collect();
        carts.sort();
        carts.dedup();
        carts
    }

    fn read(&self, cart: &str) -> Result<CartFiles, Problem> {
        folder::read(&folder::locate(Path::new(cart)))
    }

    fn editable(&self, path: &str) -> Option<String> {
        Some(folder::locate(Path::new(path))).filter(|path| path.is_dir()).map(|it| address(&it))
    }

    fn changed_at(&self, cart: &str) -> Option<u64> {
        let parts = visible_entries(Path::new(cart)).filter(|path| Role::of(&name(path)).is_some());
        parts.filter_map(|path| path.metadata().ok()?.modified().ok()).max().map(seconds)
    }

    fn create(&mut self, files: &CartFiles) -> Result<String, Problem> {
        let path = free_path(&self.home, &files.name, "");
        blame(&path, folder::create(&path, files))?;
        Ok(address(&folder::locate(&path)))
    }

    fn write(&mut self, cart: &str, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let path = Path::new(cart).join(file);
        blame(&path, bytes.map_or_else(|| remove(&path), |it| replace_file(&path, it, true)))
    }

    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>> {
        if self.watching.as_ref().is_none_or(|(watched, _)| watched != cart) {
            self.watching = Some((cart.into(), Watcher::new(cart.into(), self.read(cart))));
        }
        self.watching.as_mut()?.1.poll()
    }

    fn rename(&mut self, cart: &str, new_name: &str) -> Result<String, Problem> {
        let (from, to) = (Path::new(cart), self.home.join(new_name));
        // Where capitals make no difference, the cart's own folder may be the one in the way.
        let is_taken = to.exists() && folder::locate(&to) != folder::locate(from);
        if is_taken || new_name.eq_ignore_ascii_case(SHARED) {
            return Err(studio::name_taken(new_name));
        }
        self.move_folder(from, &to)
    }

    fn discard(&mut self, cart: &str) -> Result<(), Problem> {
        let (cart, bin) = (Path::new(cart), self.home.join(BIN));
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
        visible_entries(&self.home.join(BIN)).filter_map(discarded).collect()
    }

    fn restore(&mut self, id: &str) -> Result<String, Problem> {
        let place = self.home.join(BIN).join(id);
        let cart =
            visible_entries(&place).next().ok_or_else(|| say::not_a_cart(place.display()))?;
        let address = self.move_folder(&cart, &free_path(&self.home, &name(&cart), ""))?;
        fs::remove_dir(place).ok();
        Ok(address)
    }

    fn erase(&mut self, id: &str) -> Result<(), Problem> {
        let place = self.home.join(BIN).join(id);
        blame(&place, fs::remove_dir_all(&place))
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
        let Some(bytes) = bytes else { return blame(&path, remove(&path)) };
        // Not its parents too: a cart that has been moved must not come back as an empty folder.
        fs::create_dir(&folder).ok();
        blame(&path, replace_file(&path, bytes, false))
    }

    fn preferences(&self) -> Option<String> {
        let bytes = folder::read_limited(&self.home.join(PREFERENCES), 1 << 20).ok()?;
        Some(text::decode(&bytes))
    }

    fn keep_preferences(&mut self, json: &str) -> Result<(), Problem> {
        write_with_folder(&self.home.join(PREFERENCES), json.as_bytes())
    }

    fn browse(&mut self, wanted: Option<&str>) -> Option<Listing> {
        let places = self.places();
        let usual = self.browsed.as_ref().or(places.first()).unwrap_or(&self.home);
        // Windows copies a path with quotes around it.
        let mut shown = match wanted {
            Some(typed) => usual.join(typed.trim().trim_matches('"')).components().collect(),
            None => usual.clone(),
        };
        if shown.is_file() {
            shown.pop();
        }
        let trouble =
            fs::read_dir(&shown).err().map(|error| say::unreadable(shown.display(), error));
        if trouble.is_none() {
            self.browsed = Some(shown.clone());
        }
        let is_offered = |path: &PathBuf| path.is_dir() || ENDINGS.contains(&&*ending(path));
        let entry = |path: PathBuf| Entry {
            name: name(&path),
            is_folder: path.is_dir() && !folder::holds(&path, Role::Main),
            address: address(&path),
        };
        let mut entries: Vec<Entry> =
            visible_entries(&shown).filter(is_offered).map(entry).collect();
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        Some(Listing {
            folder: address(&shown),
            parent: shown.parent().map(address),
            places: places.iter().map(|place| (name(place), address(place))).collect(),
            entries,
            trouble,
        })
    }

    fn load(&self, address: &str) -> Option<Result<Files, Problem>> {
        let path = Path::new(address);
        if path.is_dir() || !["zip", "html", "htm", "png"].contains(&&*ending(path)) {
            return None;
        }
        let bytes = folder::read_limited(path, MAX_LOADED_BYTES);
        let is_packed_cart = bytes.as_ref().is_ok_and(|bytes| archive::unpack("", bytes).is_ok());
        (!is_packed_cart).then(|| Ok(vec![(name(path), bytes?)]))
    }

    fn saves(&self) -> Files {
        let files = self.saves.iter().flat_map(|folder| visible_entries(folder));
        let read = |path: PathBuf| {
            Some((name(&path), folder::read_limited(&path, MAX_LOADED_BYTES).ok()?))
        };
        files.filter(|path| ending(path) == "yaml").filter_map(read).collect()
    }

    fn bring_in_save(&mut self, file: &str, bytes: &[u8]) -> Option<Text> {
        saves::bring_in(self.saves.as_ref()?, file, bytes)
    }

    fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem> {
        let path = free_path(&self.home.join(SHARED), name, ending);
        write_with_folder(&path, bytes).map(|()| address(&path))
    }

    fn web_page(&self, files: &CartFiles) -> Result<Vec<u8>, Problem> {
        web_page::with_cart(&web_runtime()?, files, web_page::Extent::WithStudio)
    }

    fn shelf_hint(&self) -> Option<Text> {
        Some(studio::carts_will_be_in(address(&self.home)))
    }

    fn store(&self) -> Box<dyn Store> {
        match &self.saves {
            Some(folder) => Box::new(DiskStore::new(folder.clone(), None)),
            None => Box::new(MemoryStore(Default::default())),
        }
    }

    fn worker(&self, job: Job) -> Box<dyn Worker> {
        super::worker::start(job)
    }

    fn seconds(&self) -> u64 {
        seconds(SystemTime::now())
    }
}

fn free_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let path = |name: &str| folder.join(format!("{name}{ending}"));
    path(&names::free_name(name, |name| name != SHARED && !path(name).exists()))
}

fn visible_entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| !name(path).starts_with('.'))
}

fn write_with_folder(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    blame(path, fs::create_dir_all(path.parent().unwrap_or(Path::new("."))))?;
    blame(path, replace_file(path, bytes, false))
}

fn remove(path: &Path) -> io::Result<()> {
    match while_held(|| fs::remove_file(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

fn blame(path: &Path, result: io::Result<()>) -> Result<(), Problem> {
    result.map_err(|why| say::unwritable(address(path), why))
}

/// As a user would write it, without the `\\?\` that Windows puts before a full path.
fn address(path: &Path) -> String {
    let whole = path.to_string_lossy();
    match whole.strip_prefix(r"\\?\") {
        Some(rest) => rest.strip_prefix(r"UNC\").map_or(rest.into(), |share| format!(r"\\{share}")),
        None => whole.into(),
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |time| time.as_secs())
}
