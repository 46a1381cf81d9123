//! A folder of carts on a disk that can be made to fail, with a clock that can be set.

use super::*;
use crate::cart::CartFiles;
use crate::classroom::{Job, Worker};
use crate::console::Store;
use crate::messages::{Problem, Text, files};
use crate::platform::DiskWorkspace;
use crate::studio::{Discarded, Files, Listing, Workspace};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;

thread_local! {
    /// One for all of a test's computers, so that no two make the same id.
    static RANDOM: RefCell<Pcg64> = RefCell::new(Pcg64::seed_from_u64(0));
}

#[derive(Default)]
pub struct Disk {
    pub is_full: Cell<bool>,
    /// Counts writes down to one that fails.
    pub fails_in: Cell<Option<usize>>,
    pub seconds: Cell<u64>,
}

pub struct Faulty {
    real: DiskWorkspace,
    disk: Rc<Disk>,
    /// Changes are seen at the very next frame, so that a seed always gives the same run.
    watched: Option<(String, Result<CartFiles, Problem>)>,
}

impl Faulty {
    pub fn new(home: &Path, disk: &Rc<Disk>) -> Box<Self> {
        Box::new(Self { real: User::workspace_in(home), disk: disk.clone(), watched: None })
    }

    /// A full disk still lets a file be deleted.
    fn try_to_write(&self, needs_room: bool) -> Result<(), Problem> {
        let left = self.disk.fails_in.get();
        self.disk.fails_in.set(left.and_then(|left| left.checked_sub(1)));
        let fails = left == Some(0) || needs_room && self.disk.is_full.get();
        if fails { Err(files::unwritable("the disk", "it is full")) } else { Ok(()) }
    }
}

impl User {
    /// At the shelf of a computer of their own.
    pub fn on_a_faulty_disk() -> (Self, Rc<Disk>) {
        let (home, disk) = (Rc::new(tempfile::tempdir().unwrap()), Rc::new(Disk::default()));
        disk.seconds.set(1_800_000_000);
        (Self::launch_on(Faulty::new(home.path(), &disk), home), disk)
    }
}

macro_rules! as_on_a_real_disk {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        fn $name(&self, $($argument: $kind),*) -> $result {
            self.real.$name($($argument),*)
        }
    )*};
    ($(mut $name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        fn $name(&mut self, $($argument: $kind),*) -> $result {
            self.real.$name($($argument),*)
        }
    )*};
}

impl Workspace for Faulty {
    as_on_a_real_disk! {
        carts() -> Vec<String>;
        read(cart: &str) -> Result<CartFiles, Problem>;
        editable(cart: &str) -> Option<String>;
        discarded() -> Vec<Discarded>;
        kept(cart: &str) -> Vec<String>;
        fetch(cart: &str, name: &str) -> Option<Vec<u8>>;
        preferences() -> Option<String>;
        load(address: &str) -> Option<Result<Files, Problem>>;
        saves() -> Files;
        web_page(files: &CartFiles) -> Result<Vec<u8>, Problem>;
        gallery_page(games: &str) -> Result<Vec<u8>, Problem>;
        shelf_hint() -> Option<Text>;
        record(name: &str) -> Option<Vec<u8>>;
        people() -> Option<String>;
        shelf_of(cart: &str) -> Option<String>;
        is_ready() -> bool;
        save_file_of(cart: &str) -> Option<String>;
        store(cart: Option<&str>) -> Box<dyn Store>;
        played_store(files: &CartFiles) -> Box<dyn Store>;
        worker(job: Job) -> Box<dyn Worker>;
    }

    as_on_a_real_disk! {
        mut keep_people(json: &str) -> Result<(), Problem>;
        mut open_shelf(shelf: &str) -> ();
        mut erase_shelf(shelf: &str) -> Result<(), Problem>;
        mut write_save(file: &str, bytes: Option<&[u8]>) -> Result<(), Problem>;
        mut keep_record(name: &str, bytes: Option<&[u8]>) -> Result<(), Problem>;
        mut rename(cart: &str, name: &str) -> Result<String, Problem>;
        mut discard(cart: &str) -> Result<(), Problem>;
        mut restore(id: &str) -> Result<String, Problem>;
        mut erase(id: &str) -> Result<(), Problem>;
        mut keep_preferences(json: &str) -> Result<(), Problem>;
        mut browse(folder: Option<&str>) -> Option<Listing>;
        mut export(name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem>;
    }

    fn create(&mut self, files: &CartFiles) -> Result<String, Problem> {
        self.try_to_write(true)?;
        self.real.create(files)
    }

    fn write(&mut self, cart: &str, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        self.try_to_write(bytes.is_some())?;
        self.real.write(cart, file, bytes)
    }

    fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        self.try_to_write(bytes.is_some())?;
        self.real.keep(cart, name, bytes)
    }

    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>> {
        let now = (cart.to_owned(), self.read(cart));
        (self.watched.replace(now.clone()).as_ref() != Some(&now)).then_some(now.1)
    }

    /// The files' own dates come from the real clock.
    fn changed_at(&self, _: &str) -> Option<u64> {
        None
    }

    fn seconds(&self) -> u64 {
        self.disk.seconds.get()
    }

    fn random(&self) -> u64 {
        RANDOM.with_borrow_mut(Rng::next_u64)
    }
}
