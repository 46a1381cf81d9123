//! The first screen: one person's carts, the bundled ones, and any guests.

mod cards;
mod pictures;

pub use cards::{Card, Group};

use super::transfer::{Parcel, saved_data};
use super::{Discarded, Workspace, kept};
use crate::cart::{CartFiles, names};
use crate::classroom::{Job, TestRun};
use crate::messages::Text;
use crate::script::Gauges;
use pictures::Pictures;
use std::cmp::Reverse;
use std::rc::Rc;
use std::time::Duration;

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Guests are only in memory.
const MOST_GUESTS: usize = 100;

#[derive(Default)]
pub struct Shelf {
    /// Which one it is, for the workspace.
    pub id: String,
    pub cards: Vec<Card>,
    pub bin: Vec<Discarded>,
    /// The newest is last.
    pub guests: Vec<Rc<Parcel>>,
    /// The cart that this page was exported with.
    pub exported: Option<CartFiles>,
    /// The save files that have a backup.
    backed_up: Vec<String>,
    /// The user's carts and their dates, when the cards were made.
    seen: Option<Vec<(String, Option<u64>)>>,
    looked_at: Duration,
    pictures: Pictures,
    /// For a lesson that came without a note of its progress, with its address.
    checking: Option<(String, TestRun)>,
    checked: Vec<String>,
}

impl Shelf {
    pub fn new(id: String, exported: Option<CartFiles>) -> Self {
        Self { id, exported, ..Self::default() }
    }

    /// Its title, as the user would type it.
    pub fn name_of(&self, address: &str) -> String {
        let card = self.cards.iter().find(|card| card.address.as_deref() == Some(address));
        card.map_or_else(|| address.into(), Card::name)
    }

    pub fn has_folder(&self, name: &str) -> bool {
        let mut own = self.cards.iter().filter(|card| card.address.is_some());
        own.any(|card| card.files.name.to_lowercase() == name.to_lowercase())
    }

    pub fn free_name(&self, wish: Text) -> String {
        let numbered = (2..).map(|number| format!("{wish} {number}"));
        let mut names = [wish.to_string()].into_iter().chain(numbered).take(self.cards.len() + 1);
        names.find(|name| !self.has_folder(&names::made_portable(name))).unwrap_or_default()
    }

    /// The card's save file, if that has a backup.
    pub fn other_scores<'a>(&self, card: &'a Card) -> Option<&'a String> {
        card.save_file.as_ref().filter(|file| self.backed_up.contains(file))
    }

    pub fn welcome(&mut self, guest: Rc<Parcel>) {
        self.guests.retain(|other| *other != guest);
        self.guests.push(guest);
        self.guests.drain(..self.guests.len().saturating_sub(MOST_GUESTS));
    }

    pub fn is_idle(&self) -> bool {
        self.seen.is_some()
            && self.cards.iter().all(|card| card.picture.is_some())
            && self.checking.is_none()
            && self.unchecked().is_none()
    }

    /// Once a tick. True if there is anything new to show.
    pub fn work(&mut self, workspace: &mut dyn Workspace, gauges: Gauges) -> bool {
        let now = (gauges.clock)();
        if self.seen.is_none() || now > self.looked_at + LOOK_EVERY {
            self.looked_at = now;
            if self.seen != Some(dated_carts(workspace)) {
                self.refresh(workspace);
                return true;
            }
        }
        self.pictures.work(&mut self.cards, gauges) | self.find_progress(workspace)
    }

    pub fn refresh(&mut self, workspace: &dyn Workspace) {
        let cards = cards::all(workspace, &self.guests, self.exported.as_ref());
        let old = std::mem::replace(&mut self.cards, cards);
        for card in self.cards.iter_mut().filter(|card| card.picture.is_none()) {
            if let Some(same) = old.iter().find(|old| old.files == card.files) {
                card.picture = same.picture.clone();
                card.fault = same.fault.clone();
            }
        }
        self.checked.retain(|address| {
            let files = |cards: &[Card]| {
                cards
                    .iter()
                    .find(|it| it.address.as_ref() == Some(address))
                    .map(|it| it.files.clone())
            };
            files(&old) == files(&self.cards)
        });
        self.bin = workspace.discarded();
        self.bin.sort_by_key(|cart| Reverse(cart.seconds));
        let saves = workspace.saves().into_iter().map(|(name, _)| name);
        let backups = saves.filter(|name| saved_data::original_of(name) != name);
        self.backed_up = backups.map(|name| saved_data::original_of(&name).into()).collect();
        for card in self.cards.iter_mut().filter(|_| !self.backed_up.is_empty()) {
            if let Some(address) = &card.address {
                card.save_file = workspace.save_file_of(address);
            }
        }
        self.seen = Some(dated_carts(workspace));
        self.pictures = Pictures::default();
        self.checking = None;
    }

    fn unchecked(&self) -> Option<(&String, &CartFiles)> {
        let lessons = self.cards.iter().filter(|card| card.is_lesson && card.progress.is_none());
        let mut own = lessons.filter_map(|card| Some((card.address.as_ref()?, &card.files)));
        own.find(|(address, _)| !self.checked.contains(address))
    }

    /// Runs the checks of one lesson after another. True when one has its result.
    fn find_progress(&mut self, workspace: &mut dyn Workspace) -> bool {
        let Some((_, run)) = &mut self.checking else {
            self.checking = self.unchecked().map(|(address, files)| {
                (address.clone(), TestRun::new(workspace.worker(Job::of_cart(files.clone()))))
            });
            return false;
        };
        run.poll();
        let Some((address, run)) = self.checking.take_if(|(_, run)| !run.is_running()) else {
            return false;
        };
        let (results, all) = (run.results(), run.names().len());
        if all > 0 && results.len() == all {
            let progress = (results.iter().filter(|result| result.is_ok()).count(), all);
            kept::note_progress(workspace, &address, progress);
            let its = self.cards.iter_mut().filter(|it| it.address.as_ref() == Some(&address));
            its.for_each(|card| card.progress = Some(progress));
        }
        self.checked.push(address);
        true
    }
}

fn dated_carts(workspace: &dyn Workspace) -> Vec<(String, Option<u64>)> {
    let dated = |address: String| {
        let date = kept::edited_at(workspace, &address).max(workspace.changed_at(&address));
        (address, date)
    };
    workspace.carts().into_iter().map(dated).collect()
}
