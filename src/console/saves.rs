//! A running cart's saved data, which a rewind does not take back.

use crate::cart::save_change::Change;
use crate::cart::save_file::Saved;
use crate::messages::Text;
use serde_json::Value;
use std::collections::BTreeMap;

/// Where saved data lives between runs.
pub trait Store {
    fn open(&mut self, cart_id: &str) -> Saved;
    fn write(&mut self, change: Change);
    /// Something that the player should be told, once.
    fn take_notice(&mut self) -> Option<Text>;
    /// Waits until all is written.
    fn close(&mut self);
}

/// Starts with the given data, and keeps nothing.
#[derive(Default)]
pub struct MemoryStore(pub Saved);

impl Store for MemoryStore {
    fn open(&mut self, _: &str) -> Saved {
        self.0.clone()
    }

    fn write(&mut self, _: Change) {}

    fn take_notice(&mut self) -> Option<Text> {
        None
    }

    fn close(&mut self) {}
}

pub struct Saves {
    pub store: Box<dyn Store>,
    /// What the store held at launch, as JSON. An edit to the cart's id does not change where it saves.
    pub at_launch: Option<String>,
    /// All that this run has saved, whichever frame is showing.
    pub newest: Saved,
    /// What the cart would load under each key for which that is not the newest. `None` after it
    /// has moved in time, until it plays on.
    pub behind: Option<BTreeMap<String, Option<Value>>>,
    /// Newer values that play from the past has saved over.
    pub replaced: Saved,
}

impl Saves {
    pub fn new(store: Box<dyn Store>) -> Self {
        let (newest, replaced) = Default::default();
        Self { store, at_launch: None, newest, behind: None, replaced }
    }

    /// Only the first call counts.
    pub fn open(&mut self, cart_id: &str) {
        if self.at_launch.is_none() {
            self.newest = self.store.open(cart_id);
            self.at_launch = serde_json::to_string(&self.newest).ok();
        }
    }

    /// Takes all that was saved to another cart's file.
    pub fn move_to(&mut self, cart_id: &str) {
        self.store.close();
        let ours = std::mem::replace(&mut self.newest, self.store.open(cart_id));
        let mut both = self.newest.clone();
        Change::bring_in(ours, &mut both);
        self.set(both);
        self.behind = None;
    }

    /// Notes what the cart believes to be saved, before it plays a frame.
    pub fn play_on_from(&mut self, seen: &Saved) {
        self.behind.get_or_insert_with(|| {
            let keys = self.newest.keys().chain(seen.keys());
            let differing = keys.filter(|key| seen.get(*key) != self.newest.get(*key));
            differing.map(|key| (key.clone(), seen.get(key).cloned())).collect()
        });
    }

    /// Takes what the cart has just saved. True if that replaced newer values.
    pub fn write(&mut self, after: Saved) -> bool {
        let behind = self.behind.get_or_insert_default();
        let (mut values, mut replaced) = (Saved::new(), Saved::new());
        for (key, value) in after {
            let Some(seen) = behind.remove(&key) else {
                values.insert(key, value);
                continue;
            };
            let only =
                |value: Option<Value>| Saved::from_iter(value.map(|value| (key.clone(), value)));
            let mut merged = only(self.newest.get(&key).cloned());
            replaced.extend(
                Change { before: only(seen), after: only(Some(value.clone())) }.apply(&mut merged),
            );
            if merged.get(&key) != Some(&value) {
                behind.insert(key.clone(), Some(value));
            }
            values.extend(merged);
        }
        self.set(values);
        let is_news = replaced.keys().any(|key| !self.replaced.contains_key(key));
        self.replaced.extend(replaced);
        is_news
    }

    /// Brings back the values that were replaced, and gives them.
    pub fn restore(&mut self) -> Saved {
        let replaced = std::mem::take(&mut self.replaced);
        self.set(replaced.clone());
        self.behind = None;
        replaced
    }

    fn set(&mut self, after: Saved) {
        if !after.is_empty() {
            let replace = |(key, value): (&String, &Value)| {
                Some((key.clone(), self.newest.insert(key.clone(), value.clone())?))
            };
            let before = after.iter().filter_map(replace).collect();
            self.store.write(Change { before, after });
        }
    }
}
