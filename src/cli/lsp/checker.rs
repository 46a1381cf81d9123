//! Looks for mistakes on a thread of its own, since trying a fix plays the game.

use super::client;
use super::documents::{Documents, Home, Snapshot};
use super::findings::Findings;
use crate::platform::{GAUGES, on_script_thread};
use crate::script::{Gauges, tools};
use lsp_types::notification::PublishDiagnostics;
use lsp_types::{Diagnostic, PublishDiagnosticsParams};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Not every editor says when a file changes on disk, and no network drive does.
const REREAD_EVERY: Duration = Duration::from_secs(1);

/// How much news the worker has not taken yet. Any at all stops the scripts of its check.
static WAITING: AtomicUsize = AtomicUsize::new(0);

pub struct Checker {
    news: Sender<Documents>,
    findings: Arc<Mutex<Findings>>,
}

struct Worker {
    findings: Arc<Mutex<Findings>>,
    /// What the editor was last sent for each address: its cart, its version and its marks.
    shown: BTreeMap<String, (Home, Option<i32>, Vec<Diagnostic>)>,
}

impl Checker {
    /// The thread ends when this is dropped. Nothing waits for it.
    pub fn start() -> Self {
        let ((news, received), findings) = (mpsc::channel(), Arc::default());
        let worker = Worker { findings: Arc::clone(&findings), shown: BTreeMap::new() };
        std::thread::spawn(|| on_script_thread(|| worker.work(received)));
        Self { news, findings }
    }

    pub fn look_at(&self, documents: &Documents) {
        WAITING.fetch_add(1, Ordering::SeqCst);
        self.news.send(documents.clone()).ok();
    }

    pub fn findings(&self) -> MutexGuard<'_, Findings> {
        lock(&self.findings)
    }
}

impl Worker {
    fn work(mut self, news: Receiver<Documents>) {
        let mut documents = Documents::default();
        loop {
            match news.recv_timeout(REREAD_EVERY) {
                Ok(newer) => {
                    documents = newer;
                    WAITING.fetch_sub(1, Ordering::SeqCst);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if !is_outdated() {
                self.look_at(&documents);
            }
        }
    }

    fn look_at(&mut self, documents: &Documents) {
        let mut homes = Vec::new();
        for cart in documents.carts() {
            if lock(&self.findings).mistakes_of(&cart).is_none() {
                let gauges = Gauges { on_hold: is_outdated, ..GAUGES };
                let found = std::panic::catch_unwind(|| tools::check(cart.files.clone(), gauges));
                if is_outdated() {
                    return;
                }
                let checked = (cart.files.clone(), found.unwrap_or_default());
                lock(&self.findings).mistakes.insert(cart.home.clone(), checked);
            }
            self.show(&cart);
            homes.push(cart.home);
        }
        lock(&self.findings).mistakes.retain(|home, _| homes.contains(home));
        self.clear(|_, home| !homes.contains(home));
    }

    /// An open file hears of each of its versions, and any other only if it has marks.
    fn show(&mut self, cart: &Snapshot) {
        let marks = lock(&self.findings).marks(cart);
        let mut sent = Vec::new();
        for name in cart.files.files.keys() {
            let own = marks.iter().filter(|mark| mark.file == *name);
            let own: Vec<_> = own.map(|mark| mark.diagnostic.clone()).collect();
            let version = cart.version_of(name);
            let is_due = version.is_some() || !own.is_empty();
            let Some(uri) = cart.uri_of(name).filter(|_| is_due) else { continue };
            let now = (cart.home.clone(), version, own);
            if self.shown.get(&uri) != Some(&now) {
                publish(&uri, version, now.2.clone());
                self.shown.insert(uri.clone(), now);
            }
            sent.push(uri);
        }
        self.clear(|uri, home| *home == cart.home && !sent.contains(uri));
    }

    fn clear(&mut self, is_stale: impl Fn(&String, &Home) -> bool) {
        for (uri, _) in self.shown.extract_if(.., |uri, (home, ..)| is_stale(uri, home)) {
            publish(&uri, None, Vec::new());
        }
    }
}

fn is_outdated() -> bool {
    WAITING.load(Ordering::SeqCst) > 0
}

fn publish(uri: &str, version: Option<i32>, diagnostics: Vec<Diagnostic>) {
    if let Ok(uri) = uri.parse() {
        client::notify::<PublishDiagnostics>(PublishDiagnosticsParams {
            uri,
            diagnostics,
            version,
        });
    }
}

fn lock(findings: &Mutex<Findings>) -> MutexGuard<'_, Findings> {
    findings.lock().unwrap_or_else(PoisonError::into_inner)
}
