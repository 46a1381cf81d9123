//! Save files on disk. A file is replaced whole or not at all, and is never written over unread.

use super::save_folder::{MAX_FILE_BYTES, SaveFolder, Saver};
use super::whole_file::{sync, while_held};
use crate::cart::folder::read_limited;
use crate::cart::save_change::Change;
use crate::cart::save_file::{self, Saved, Unreadable};
use crate::console::Store;
use crate::messages::{Text, console as say};
use crate::platform::gauges::fresh_seed;
use crate::platform::save_owners::Owner;
use std::cell::{Cell, OnceCell};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::JoinHandle;

pub struct DiskStore {
    folder: SaveFolder,
    saver: Saver,
    /// Used instead of the file's contents, when a recording says what the run began with.
    start_with: Option<Saved>,
    /// Writing has its own thread, since waiting for the disk would hold up a frame.
    writer: Option<(SyncSender<Change>, JoinHandle<()>)>,
    notices: (Sender<Text>, Receiver<Text>),
}

impl DiskStore {
    pub fn new(folder: SaveFolder, saver: Saver, start_with: Option<Saved>) -> Self {
        Self { folder, saver, start_with, writer: None, notices: mpsc::channel() }
    }
}

impl Store for DiskStore {
    fn open(&mut self, cart_id: &str) -> Saved {
        // A second call comes when the game goes on in the user's own copy, which has a new id.
        let saver = std::mem::replace(&mut self.saver, Saver::ById);
        let file = SaveFile {
            folder: self.folder.clone(),
            owner: self.folder.owner(&saver).unwrap_or_else(|| Owner::with_id(cart_id)),
            name: OnceCell::new(),
            has_backed_up: Cell::new(false),
            notices: self.notices.0.clone(),
        };
        let saved = self.start_with.take().unwrap_or_else(|| file.read_at_launch());
        let (sender, changes) = mpsc::sync_channel(16);
        self.writer = Some((sender, std::thread::spawn(move || file.keep_writing(&changes))));
        saved
    }

    fn write(&mut self, change: Change) {
        if let Some((sender, _)) = &self.writer {
            sender.send(change).ok();
        }
    }

    fn take_notice(&mut self) -> Option<Text> {
        self.notices.1.try_recv().ok()
    }

    fn close(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

struct SaveFile {
    folder: SaveFolder,
    owner: Owner,
    /// It is claimed at its first use, so a cart that never saves leaves no trace.
    name: OnceCell<String>,
    /// Two windows that both save every second would fill the folder with backups.
    has_backed_up: Cell<bool>,
    notices: Sender<Text>,
}

impl SaveFile {
    fn name(&self) -> &str {
        self.name.get_or_init(|| self.folder.claim(&self.owner))
    }

    fn path(&self) -> PathBuf {
        self.folder.0.join(self.name())
    }

    fn read_at_launch(&self) -> Saved {
        let saved = if self.owner.has_data(&self.folder) { self.read() } else { Ok(Saved::new()) };
        saved.unwrap_or_else(|why| {
            self.tell(say::saves_unread(self.path().display(), why));
            Saved::new()
        })
    }

    /// What could not be written is kept, and tried again with the next change and at the end.
    fn keep_writing(&self, changes: &Receiver<Change>) {
        let (mut unwritten, mut failing) = (Change::default(), false);
        while let Ok(change) = changes.recv() {
            unwritten.extend(change);
            changes.try_iter().take(64).for_each(|change| unwritten.extend(change));
            match self.merge(&unwritten) {
                Ok(()) => (unwritten, failing) = (Change::default(), false),
                Err(why) if !failing => {
                    self.tell(say::saves_unwritten(self.path().display(), why));
                    failing = true;
                }
                Err(_) => {}
            }
        }
        if failing {
            self.merge(&unwritten).ok();
        }
    }

    fn merge(&self, change: &Change) -> io::Result<()> {
        self.rewrite(|saved| {
            if !change.apply(saved).is_empty() && !self.has_backed_up.replace(true) {
                let backup = self.free_backup();
                fs::copy(self.path(), &backup)?;
                self.tell(say::saves_clashed(backup.display()));
            }
            Ok(())
        })
    }

    /// Reads again under a lock, so that what another window saved is kept.
    fn rewrite(&self, change: impl FnOnce(&mut Saved) -> io::Result<()>) -> io::Result<()> {
        let lock = self.folder.lock(self.name())?;
        let mut saved = self.read()?;
        change(&mut saved)?;
        let draft = self.beside(&if lock.is_some() {
            "new".into()
        } else {
            format!("new{}", fresh_seed())
        });
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(save_file::write(&saved).as_bytes())?;
            sync(&file)
        });
        written
            .and_then(|()| while_held(|| fs::rename(&draft, self.path())))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    fn read(&self) -> io::Result<Saved> {
        let size = match fs::metadata(self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Saved::new()),
            found => found?.len(),
        };
        let contents = match read_limited(&self.path(), MAX_FILE_BYTES) {
            Ok(bytes) => save_file::read(&bytes),
            Err(_) if size > MAX_FILE_BYTES => Err(Unreadable::Damaged),
            Err(problem) => return Err(io::Error::other(problem.message.to_string())),
        };
        match contents {
            Ok(saved) => Ok(saved),
            Err(Unreadable::Newer(format)) => {
                Err(io::Error::other(say::newer_saves(format).to_string()))
            }
            Err(Unreadable::Damaged) => self.set_aside().map(|()| Saved::new()),
        }
    }

    fn set_aside(&self) -> io::Result<()> {
        let backup = self.free_backup();
        fs::rename(self.path(), &backup)?;
        self.tell(say::saves_set_aside(backup.display()));
        Ok(())
    }

    fn free_backup(&self) -> PathBuf {
        let mut backups = (1..).map(|number| self.beside(&format!("backup{number}")));
        backups.find(|backup| !backup.exists()).unwrap_or_default()
    }

    fn beside(&self, ending: &str) -> PathBuf {
        self.path().with_added_extension(ending)
    }

    fn tell(&self, notice: Text) {
        self.notices.send(notice).ok();
    }
}
