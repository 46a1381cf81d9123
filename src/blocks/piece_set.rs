//! A cart's pieces, in definition order.

use super::{Name, NameMap, PieceKind};
use crate::messages::{Problem, cart as say};
use std::sync::Arc;

const MAX_PIECES: usize = 2000;

#[derive(Clone, Debug, Default)]
pub struct PieceSet {
    active: NameMap<Name, Arc<PieceKind>>,
    /// Removed pieces keep their shape and colour: one may still be falling, held or settled.
    retired: NameMap<Name, Arc<PieceKind>>,
    /// Every piece that a live edit has added. Each bag remembers how far it has dealt these.
    arrivals: Vec<Name>,
    /// The place among those of the one that was last asked for, which jumps the queue.
    wish: Option<usize>,
    /// No bag has been made since then. The game that is to deal it may not have started yet.
    wish_is_fresh: bool,
}

impl PieceSet {
    pub fn standard() -> Self {
        let named = PieceKind::standard().map(|kind| (kind.name.clone(), Arc::new(kind)));
        Self { active: NameMap::from_iter(named), ..Self::default() }
    }

    pub fn define(&mut self, kind: impl Into<Arc<PieceKind>>) -> Result<(), Problem> {
        let kind = kind.into();
        if self.active.len() >= MAX_PIECES && !self.active.contains_key(&kind.name) {
            return Err(say::too_many_pieces(MAX_PIECES));
        }
        self.retired.shift_remove(&kind.name);
        self.active.insert(kind.name.clone(), kind);
        Ok(())
    }

    pub fn remove(&mut self, name: &str) {
        if let Some(kind) = self.active.shift_remove(name) {
            self.retire(kind);
        }
    }

    /// Finds removed pieces too.
    pub fn get(&self, name: &str) -> Option<&Arc<PieceKind>> {
        self.active.get(name).or_else(|| self.retired.get(name))
    }

    pub fn find(&self, name: &str) -> Result<&Arc<PieceKind>, Problem> {
        self.get(name).ok_or_else(|| {
            let names: Vec<&str> = self.active.keys().take(30).map(|name| &**name).collect();
            say::unknown_piece(name, names.join(" ")).suggest(name, self.active.keys())
        })
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Arc<PieceKind>> {
        self.active.values()
    }

    /// With the removed ones, whose cells may still lie in a field.
    pub fn with_removed(&self) -> impl Iterator<Item = &Arc<PieceKind>> {
        self.iter().chain(self.retired.values())
    }

    /// Turns the set that an edit defines into the one to play on with. `before` is what the old
    /// version defined, and `running` is what play has made of that since.
    pub fn carry_over(&mut self, before: &Self, running: &Self) -> Result<(), Problem> {
        for name in before.active.keys().filter(|name| !running.active.contains_key(*name)) {
            self.remove(name);
        }
        for kind in running.iter() {
            if !before.active.get(&kind.name).is_some_and(|old| Arc::ptr_eq(old, kind)) {
                self.define(kind.clone())?;
            }
        }
        for kind in running.retired.values().chain(running.iter()) {
            if self.get(&kind.name).is_none() {
                self.retire(kind.clone());
            }
        }
        let added =
            self.active.keys().filter(|name| !running.is_dealt(name) && self.is_dealt(name));
        self.arrivals = running.arrivals.iter().chain(added).cloned().collect();
        (self.wish, self.wish_is_fresh) = (running.wish, running.wish_is_fresh);
        Ok(())
    }

    /// Lets bags that are made while an edit loads skip the arrivals of earlier edits.
    pub fn remember_arrivals(&mut self, running: &Self) {
        self.arrivals.clone_from(&running.arrivals);
        self.wish = running.wish;
    }

    /// Has bags deal a piece next, before any that edits have added. So does the first bag made after this.
    pub fn announce(&mut self, name: &str) {
        (self.wish, self.wish_is_fresh) = (Some(self.arrivals.len()), true);
        self.arrivals.push(name.into());
    }

    pub fn has_fresh_wish(&self) -> bool {
        self.wish_is_fresh
    }

    pub fn note_new_bag(&mut self) {
        self.wish_is_fresh = false;
    }

    pub(super) fn wish(&self) -> Option<usize> {
        self.wish
    }

    pub(super) fn arrivals(&self) -> &[Name] {
        &self.arrivals
    }

    pub(super) fn is_dealt(&self, name: &str) -> bool {
        self.active.get(name).is_some_and(|kind| kind.copies > 0)
    }

    pub(super) fn is_retired(&self, name: &str) -> bool {
        self.retired.contains_key(name)
    }

    fn retire(&mut self, kind: Arc<PieceKind>) {
        if self.retired.len() >= MAX_PIECES {
            self.retired.shift_remove_index(0);
        }
        self.retired.insert(kind.name.clone(), kind);
    }
}
