//! The studio's carts, drafts, earlier versions and exports, in the browser.

use super::kept::Kept;
use super::library::{self, Area};
use super::saves::BrowserStore;
use super::{hold_scripts, host};
use crate::cart::{CartFiles, archive};
use crate::console::Store;
use crate::messages::{Problem, browser as say};
use crate::old_studio::Workspace;
use crate::platform::web_page;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A cart's address is its name in the library.
#[derive(Default)]
pub struct BrowserWorkspace {
    /// The user's cart that the studio had open in this frame.
    pub open: Rc<RefCell<Option<String>>>,
    /// The first game is the one that trapped, and stays on hold.
    pub recovering: Cell<bool>,
    watched: Option<Watched>,
    kept: Kept,
}

struct Watched {
    cart: String,
    revision: u32,
    files: Result<CartFiles, Problem>,
}

impl Workspace for BrowserWorkspace {
    fn carts(&self) -> Vec<String> {
        library::names()
    }

    fn read(&self, cart: &str) -> Result<CartFiles, Problem> {
        host::using(cart);
        library::read(cart)
    }

    fn editable(&self, cart: &str) -> Option<String> {
        Some(cart.into())
    }

    fn create(&mut self, files: &CartFiles) -> Result<String, Problem> {
        Ok(library::create(files))
    }

    fn write(&mut self, cart: &str, file: &str, bytes: &[u8]) -> Result<(), Problem> {
        hold_scripts(false);
        Area::Carts.write(&format!("{cart}/{file}"), bytes);
        Ok(())
    }

    fn changes(&mut self, cart: &str) -> Option<Result<CartFiles, Problem>> {
        host::using(cart);
        self.open.replace(Some(cart.into()));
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

    fn kept(&self, cart: &str) -> Vec<String> {
        Area::Kept.list(&format!("{cart}/"))
    }

    fn fetch(&self, cart: &str, name: &str) -> Option<Vec<u8>> {
        self.kept.fetch(cart, name)
    }

    fn keep(&mut self, cart: &str, name: &str, bytes: Option<&[u8]>) -> Result<(), Problem> {
        self.kept.keep(cart, name, bytes);
        Ok(())
    }

    fn export(&mut self, name: &str, ending: &str, bytes: &[u8]) -> Result<String, Problem> {
        let file = format!("{}{ending}", archive::plain_name(name));
        host::download(&file, bytes);
        Ok(say::downloaded(file).to_string())
    }

    fn web_page(&self, files: &CartFiles) -> Result<Vec<u8>, Problem> {
        web_page::with_cart(&host::source(), files)
    }

    fn copy(&mut self, text: &str) {
        host::copy(text);
    }

    fn paste(&mut self) -> String {
        host::paste()
    }

    fn store(&self) -> Box<dyn Store> {
        hold_scripts(self.recovering.take());
        Box::new(BrowserStore::default())
    }

    fn seconds(&self) -> u64 {
        (host::milliseconds_since_1970() / 1000.0) as u64
    }
}
