//! Saved data in the browser: the desktop's save files, under the same names.

use super::library::Area;
use crate::cart::save_file::{self, Saved, Unreadable};
use crate::console::Store;
use crate::messages::browser as say;

#[derive(Default)]
pub struct BrowserStore {
    /// `None` when there is nowhere to save.
    file: Option<String>,
    notice: Option<String>,
}

impl BrowserStore {
    fn read(&mut self) -> Saved {
        let Some(file) = &self.file else { return Saved::new() };
        let Some(Ok(bytes)) = Area::Saves.read(file) else { return Saved::new() };
        match save_file::read(&bytes) {
            Ok(saved) => return saved,
            Err(Unreadable::Newer(format)) => {
                self.file = None;
                self.notice = Some(say::saves_newer(format).to_string());
            }
            Err(Unreadable::Damaged) => {
                back_up(file, &bytes);
                Area::Saves.remove(file);
                self.notice = Some(say::saves_set_aside().to_string());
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

    /// Reads again, so that keys which another tab saved are kept.
    fn write(&mut self, changes: Saved) {
        let mut saved = self.read();
        saved.extend(changes);
        if let Some(file) = &self.file {
            Area::Saves.write(file, save_file::write(&saved).as_bytes());
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    fn close(&mut self) {}
}

/// Takes in a save file from another computer. True if it replaces one, which is backed up.
pub fn bring_in(file: &str, bytes: &[u8]) -> bool {
    let old = Area::Saves.read(file).and_then(Result::ok).filter(|old| old != bytes);
    old.iter().for_each(|old| back_up(file, old));
    Area::Saves.write(file, bytes);
    old.is_some()
}

fn back_up(file: &str, bytes: &[u8]) {
    let mut backups = (1..).map(|number| format!("{file}.backup{number}"));
    let usable =
        |name: &String| Area::Saves.read(name).is_none_or(|old| old.as_deref() == Ok(bytes));
    Area::Saves.write(&backups.find(usable).unwrap_or_default(), bytes);
}
