//! Notices when a cart's files change on disk, however an editor goes about saving them.

use crate::cart::{CartFiles, folder};
use crate::messages::Problem;
use crate::platform::gauges::GAUGES;
use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Network drives send no events, so the files are also read this often.
const REREAD_EVERY: Duration = Duration::from_secs(1);
/// Some editors empty or remove a file before they write it. This is how long they get.
const PATIENCE: Duration = Duration::from_secs(1);

pub type Reading = Result<CartFiles, Problem>;

pub struct Watcher {
    path: PathBuf,
    _events: Option<RecommendedWatcher>,
    touched: Arc<AtomicBool>,
    read_at: Duration,
    settler: Settler,
}

/// Decides when a reading of the files is a finished save.
pub struct Settler {
    taken: Reading,
    /// A reading that differs from `taken`, and when it was first seen.
    candidate: Option<(Reading, Duration)>,
}

impl Watcher {
    pub fn new(path: PathBuf, loaded: Reading) -> Self {
        let touched = Arc::new(AtomicBool::new(false));
        let flag = touched.clone();
        let on_event = move |event: notify::Result<notify::Event>| {
            // Our own reading makes access events.
            flag.fetch_or(!event.is_ok_and(|event| event.kind.is_access()), Ordering::Relaxed);
        };
        let mut events = notify::recommended_watcher(on_event).ok();
        let watched = if path.is_dir() { Some(path.as_path()) } else { path.parent() };
        if let Some((events, watched)) = events.as_mut().zip(watched) {
            events.watch(watched, RecursiveMode::NonRecursive).ok();
        }
        let settler = Settler::new(loaded);
        Self { path, _events: events, touched, read_at: Duration::ZERO, settler }
    }

    /// Called once a frame. Gives the files when they have changed.
    pub fn poll(&mut self) -> Option<Reading> {
        let now = (GAUGES.clock)();
        let due = self.settler.candidate.is_some() || now > self.read_at + REREAD_EVERY;
        if !(self.touched.swap(false, Ordering::Relaxed) || due) {
            return None;
        }
        self.read_at = now;
        self.settler.offer(folder::read(&self.path), now)
    }
}

impl Settler {
    pub fn new(taken: Reading) -> Self {
        Self { taken, candidate: None }
    }

    /// A change is taken once two readings in a row agree.
    pub fn offer(&mut self, reading: Reading, now: Duration) -> Option<Reading> {
        let since =
            self.candidate.take().filter(|(seen, _)| *seen == reading).map(|(_, since)| since);
        if reading == self.taken {
            return None;
        }
        if since.is_some_and(|since| !self.looks_unfinished(&reading) || now >= since + PATIENCE) {
            self.taken = reading.clone();
            return Some(reading);
        }
        self.candidate = Some((reading, since.unwrap_or(now)));
        None
    }

    fn looks_unfinished(&self, reading: &Reading) -> bool {
        let (Ok(old), Ok(new)) = (&self.taken, reading) else { return reading.is_err() };
        old.files
            .iter()
            .any(|(name, bytes)| !bytes.is_empty() && new.files.get(name).is_none_or(Vec::is_empty))
    }
}
