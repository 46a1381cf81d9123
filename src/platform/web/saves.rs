//! Saved data in the browser: the desktop's save files, under the same names.

use super::library::Area;
use crate::cart::save_change::Change;
use crate::cart::save_file::{self, Saved, Unreadable};
use crate::console::Store;
use crate::messages::{Text, browser as say, console};

#[derive(Default)]
pub struct BrowserStore {
    /// `None` when there is nowhere to save.
    file: Option<String>,
    notice: Option<Text>,
    /// Two tabs that both save every second would fill the storage with backups.
    has_backed_up: bool,
}

impl BrowserStore {
    fn read(&mut self) -> Saved {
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
        self.file = Some(save_file::file_name(cart_id));
        self.read()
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

/// Takes in a save file from another computer, and says what became of it.
pub fn bring_in(file: &str, bytes: &[u8]) -> Option<Text> {
    let Ok(theirs) = save_file::read(bytes) else {
        return Some(console::brought_saves_unreadable(file));
    };
    let mut store = BrowserStore { file: Some(file.into()), ..BrowserStore::default() };
    let mut saved = store.read();
    if store.file.is_none() {
        return store.notice;
    }
    let had_any = !saved.is_empty() && saved != theirs;
    let left_out = Change::bring_in(theirs, &mut saved);
    Area::Saves.write(file, save_file::write(&saved).as_bytes());
    if left_out {
        Some(console::brought_saves_differ(back_up(file, bytes)))
    } else {
        had_any.then(console::brought_saves_joined)
    }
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
