//! A running cart's saved data, which a rewind does not take back.

use crate::cart::save_change::Change;
use crate::cart::save_file::Saved;
use crate::messages::Text;

/// Where saved data lives between runs.
pub trait Store {
    fn open(&mut self, cart_id: &str) -> Saved;
    fn write(&mut self, change: Change);
    /// Something that the player should be told, once.
    fn take_notice(&mut self) -> Option<Text>;
    /// Waits until all is written.
    fn close(&mut self);
}

pub struct Saves {
    pub store: Box<dyn Store>,
    /// What the store held at launch. An edit to the cart's id does not change where it saves.
    pub at_launch: Option<Saved>,
    /// All that this run has saved, whichever frame is showing.
    pub newest: Saved,
    /// What the cart would load now. `None` after it has moved in time, until it plays on.
    pub seen_by_cart: Option<Saved>,
    /// Newer values that play from the past has saved over.
    pub replaced: Saved,
}

impl Saves {
    pub fn new(store: Box<dyn Store>) -> Self {
        let (newest, replaced) = Default::default();
        Self { store, at_launch: None, newest, seen_by_cart: None, replaced }
    }

    /// Only the first call counts.
    pub fn open(&mut self, cart_id: &str) {
        if self.at_launch.is_none() {
            self.newest = self.store.open(cart_id);
            self.at_launch = Some(self.newest.clone());
        }
    }

    /// Takes all that was saved to another cart's file.
    pub fn move_to(&mut self, cart_id: &str) {
        self.store.close();
        let ours = std::mem::replace(&mut self.newest, self.store.open(cart_id));
        let mut both = self.newest.clone();
        Change::bring_in(ours, &mut both);
        self.set(both);
    }

    /// Takes what the cart has just saved. True if that replaced newer values.
    pub fn write(&mut self, after: Saved) -> bool {
        let seen = self.seen_by_cart.get_or_insert_default();
        let change = Change { before: values_of(&after, seen), after };
        seen.extend(change.after.clone());
        let mut values = values_of(&change.after, &self.newest);
        let replaced = change.apply(&mut values);
        self.set(values);
        let is_news = replaced.keys().any(|key| !self.replaced.contains_key(key));
        self.replaced.extend(replaced);
        is_news
    }

    /// Brings back the values that were replaced, and gives them.
    pub fn restore(&mut self) -> Saved {
        let replaced = std::mem::take(&mut self.replaced);
        self.set(replaced.clone());
        self.seen_by_cart = None;
        replaced
    }

    fn set(&mut self, after: Saved) {
        if !after.is_empty() {
            let before = values_of(&after, &self.newest);
            self.newest.extend(after.clone());
            self.store.write(Change { before, after });
        }
    }
}

/// What `saved` holds under the keys of `changed`.
fn values_of(changed: &Saved, saved: &Saved) -> Saved {
    changed.keys().filter_map(|key| Some((key.clone(), saved.get(key)?.clone()))).collect()
}
