//! The studio's carts, drafts, earlier versions and exports, in the browser.

use super::gauges::hold_scripts;
use super::host;
use super::library::{self, Area};
use super::saves::{BrowserStore, ShelfSaves};
use super::worker::WebWorker;
use crate::cart::{CartFiles, names, save_file};
use crate::classroom::{Job, Worker};
use crate::console::Store;
use crate::messages::{Problem, Text, browser as say, files};
use crate::platform::gallery_page;
use crate::platform::save_owners::{Owner, SaveFiles};
use crate::platform::shelf_id::is_shelf_id;
use crate::platform::web_page::{self, Extent};
use crate::studio::{Discarded, Files, Listing, Workspace, transfer};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

const PREFERENCES: &str = "preferences.json";

/// A cart's address is its name in the library.
#[derive(Default)]
pub struct BrowserWorkspace {
    /// The first game is the one that trapped, and stays on hold.
    pub recovering: Cell<bool>,
    watched: Option<Watched>,
}

struct Watched {
    cart: String,
    revision: u32,
    files: Result<CartFiles, Problem>,
}

/// It needs no studio, so it works after that has stopped.
#[wasm_bindgen]
pub fn download_all() {
    let mut workspace = BrowserWorkspace::default();
    let (name, zip) = transfer::download_all(&mut workspace, &host::shelf());
    workspace.export(&name, ".zip", &zip).ok();
}

impl BrowserWorkspace {
    fn store_for(&self, owner: Option<Owner>) -> Box<dyn Store> {
        hold_scripts(self.recovering.take());
        Box::new(BrowserStore::new(owner))
    }
}

impl Workspace for BrowserWorkspace {
    fn people(&self) -> Option<String> {
        host::people()
    }

    fn keep_people(&mut self, json: &str) -> Result<(), Problem> {
        host::keep_people(json);
        Ok(())
    }

    fn open_shelf(&mut self, shelf: &str) {
        if is_shelf_id(shelf) {
            self.watched = None;
            host::open_shelf(shelf);
        }
    }

    fn erase_shelf(&mut self, shelf: &str) -> Result<(), Problem> {
        is_shelf_id(shelf).then(|| host::erase_shelf(shelf)).ok_or_else(|| files::bad_name(shelf))
    }

    fn shelf_of(&self, cart: &str) -> Option<String> {
        library::has(cart).then(host::shelf)
    }

    fn is_ready(&self) -> bool {
        host::is_ready()
    }

    fn carts(&self) -> Vec<String> {
        library::carts()
    }

    fn read(&self, cart: &str) -> Result<CartFiles, Problem> {
        host::using(cart);
        library::read(cart)
    }

    fn editable(&self, cart: &str) -> Option<String> {
        library::has(cart).then(|| cart.into())
    }

    fn changed_at(&self, cart: &str) -> Option<u64> {
        library::changed_at(cart)
    }

    fn create(&mut self, files: &CartFiles) -> Result<String, Problem> {
        Ok(library::create(files))
    }

    fn write(&mut self, cart: &str, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        // One file of a cart that another tab has deleted would come back as a broken cart.
        self.editable(cart).ok_or_else(|| say::cart_gone(cart))?;
        hold_scripts(false);
        library::write(cart, file, bytes);
        Ok(())
    }

    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>> {
        host::using(cart);
        let revision = host::revision();
        let before = self.watched.take().filter(|watched| watched.cart == cart);
        if before.as_ref().is_some_and(|before| before.revision == revision) {
            self.watched = before;
            return None;
        }
        let files = self.read(cart);
        self.watched = Some(Watched { cart: cart.into(), revision, files: files.clone() });
        (before?.files != files).then_some(files)
    }

    fn rename(&mut self, cart: &str, name: &str) -> Result<String, Problem> {
        library::rename(cart, name)
    }

    fn discard(&mut self, cart: &str) -> Result<(), Problem> {
        library::discard(cart);
        Ok(())
    }

    fn discarded(&self) -> Vec<Discarded> {
        library::discarded()
    }

    fn restore(&mut self, id: &str) -> Result<String, Problem> {
        library::restore(id)
    }

    fn erase(&mut self, id: &str) -> Result<(), Problem> {
        library::erase(id);
        Ok(())
    }

    fn kept(&self, cart: &str) -> Vec<String> {
        Area::Kept.list(&format!("{cart}/"))
    }

    fn fetch(&self, cart: &str, name: &str) -> Option<Vec<u8>> {
        Area::Kept.read(&format!("{cart}/{name}"))?.ok()
    }

    fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        if bytes.is_some() && !library::has(cart) {
            return Err(say::cart_gone(cart));
        }
        Area::Kept.set(&format!("{cart}/{name}"), bytes);
        Ok(())
    }

    fn preferences(&self) -> Option<String> {
        Area::Studio.read_text(PREFERENCES)
    }

    fn keep_preferences(&mut self, json: &str) -> Result<(), Problem> {
        Area::Studio.write(PREFERENCES, json.as_bytes());
        Ok(())
    }

    fn record(&self, name: &str) -> Option<Vec<u8>> {
        Area::Records.read(name)?.ok()
    }

    fn keep_record(&mut self, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let kept = names::is_portable(name).then(|| Area::Records.set(name, bytes));
        kept.ok_or_else(|| files::bad_name(name))
    }

    fn browse(&mut self, _: Option<&str>) -> Option<Listing> {
        host::pick_files();
        None
    }

    fn load(&self, _: &str) -> Option<Result<Files, Problem>> {
        None
    }

    fn saves(&self) -> Files {
        let with_bytes = |file: String| ShelfSaves.read(&file).map(|bytes| (file, bytes));
        let files = Area::Saves.list("").into_iter().filter(|file| save_file::is_file_name(file));
        files.filter_map(with_bytes).collect()
    }

    fn write_save(&mut self, file: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        let written = save_file::is_file_name(file).then(|| Area::Saves.set(file, bytes));
        written.ok_or_else(|| files::bad_name(file))
    }

    fn save_file_of(&self, cart: &str) -> Option<String> {
        Some(ShelfSaves::owner(cart)?.claim(&ShelfSaves))
    }

    fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem> {
        let file = format!("{}{ending}", names::made_portable(name));
        if !host::download(&file, bytes) {
            return Ok(say::offered(file).to_string());
        }
        if name.ends_with(transfer::ALL) {
            host::note_download_of_all();
        }
        Ok(say::downloaded(file).to_string())
    }

    fn web_page(&self, files: &CartFiles) -> Result<Vec<u8>, Problem> {
        web_page::with_cart(&host::source(), files, Extent::WithStudio)
    }

    fn gallery_page(&self, games: &str) -> Result<Vec<u8>, Problem> {
        gallery_page::with_games(&host::source(), games)
    }

    fn shelf_hint(&self) -> Option<Text> {
        Some(if host::is_from_disk() { say::work_is_with_the_file() } else { say::work_is_here() })
    }

    fn store(&self, cart: Option<&str>) -> Box<dyn Store> {
        self.store_for(cart.and_then(ShelfSaves::owner))
    }

    fn played_store(&self, files: &CartFiles) -> Box<dyn Store> {
        self.store_for(Some(Owner::played(files, &host::place())))
    }

    fn worker(&self, job: Job) -> Box<dyn Worker> {
        Box::new(WebWorker::start(&job))
    }

    fn seconds(&self) -> u64 {
        host::seconds_since_1970()
    }

    fn random(&self) -> u64 {
        host::random()
    }
}
