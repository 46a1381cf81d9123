//! Saved data in the browser: the desktop's save files, under the same names.

use super::host;
use super::library::{self, Area};
use crate::cart::save_change::Change;
use crate::cart::save_file::{self, Saved, Unreadable};
use crate::console::Store;
use crate::messages::{Text, browser as say, console};
use crate::platform::save_owners::{Owner, SaveFiles};

/// Those of the open shelf. A cart's place is its name.
pub struct ShelfSaves;

impl ShelfSaves {
    pub fn owner(cart: &str) -> Option<Owner> {
        Some(Owner::own(&library::read(cart).ok()?, cart, &Self))
    }
}

impl SaveFiles for ShelfSaves {
    fn has(&self, file: &str) -> bool {
        Area::Saves.read(file).is_some()
    }

    fn read(&self, file: &str) -> Option<Vec<u8>> {
        Area::Saves.read(file)?.ok()
    }

    fn write(&self, file: &str, bytes: &[u8]) -> bool {
        Area::Saves.write(file, bytes);
        true
    }

    fn key_at(&self, cart: &str) -> Option<String> {
        library::has(cart)
            .then(|| Area::Keys.read_text(&format!("{cart}/save")).unwrap_or_default())
    }

    fn new_key_at(&self, cart: &str) -> String {
        let key = format!("{:016x}", host::random());
        Area::Keys.write(&format!("{cart}/save"), key.as_bytes());
        key
    }
}

#[derive(Default)]
pub struct BrowserStore {
    /// Whose data the first `open` is for. Otherwise it goes by the id that it is given.
    opens_for: Option<Owner>,
    /// Until it has a file, which it claims at the first use.
    waiting: Option<Owner>,
    /// `None` when there is nowhere to save.
    file: Option<String>,
    notice: Option<Text>,
    /// Two tabs that both save every second would fill the storage with backups.
    has_backed_up: bool,
}

impl BrowserStore {
    pub fn new(owner: Option<Owner>) -> Self {
        Self { opens_for: owner, ..Self::default() }
    }

    fn read(&mut self) -> Saved {
        if let Some(owner) = self.waiting.take() {
            self.file = Some(owner.claim(&ShelfSaves));
        }
        let Some(file) = &self.file else { return Saved::new() };
        let Some(Ok(bytes)) = Area::Saves.read(file) else { return Saved::new() };
        match save_file::read(&bytes) {
            Ok(saved) => return saved,
            Err(Unreadable::Newer(format)) => {
                self.file = None;
                self.notice = Some(say::saves_newer(format));
            }
            Err(Unreadable::Damaged) => {
                back_up(file, &bytes);
                Area::Saves.remove(file);
                self.notice = Some(say::saves_set_aside());
            }
        }
        Saved::new()
    }
}

impl Store for BrowserStore {
    fn open(&mut self, cart_id: &str) -> Saved {
        let owner = self.opens_for.take().unwrap_or_else(|| Owner::with_id(cart_id));
        let has_data = owner.has_data(&ShelfSaves);
        self.waiting = Some(owner);
        if has_data { self.read() } else { Saved::new() }
    }

    /// Reads again, so that what another tab saved is kept.
    fn write(&mut self, change: Change) {
        let mut saved = self.read();
        let Some(file) = &self.file else { return };
        let old = Area::Saves.read(file).and_then(Result::ok).unwrap_or_default();
        if !change.apply(&mut saved).is_empty() && !std::mem::replace(&mut self.has_backed_up, true)
        {
            self.notice = Some(console::saves_clashed(back_up(file, &old)));
        }
        Area::Saves.write(file, save_file::write(&saved).as_bytes());
    }

    fn take_notice(&mut self) -> Option<Text> {
        self.notice.take()
    }

    fn close(&mut self) {}
}

/// Gives the backup's name.
fn back_up(file: &str, bytes: &[u8]) -> String {
    let mut backups = (1..).map(|number| format!("{file}.backup{number}"));
    let usable =
        |name: &String| Area::Saves.read(name).is_none_or(|old| old.as_deref() == Ok(bytes));
    let backup = backups.find(usable).unwrap_or_default();
    Area::Saves.write(&backup, bytes);
    backup
}
