//! Deals names in random order, and refills when it runs out.

use super::{Name, PieceSet, Random};
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Bag {
    random: Random,
    /// What a refill holds. `None` means the cart's pieces as they are at that moment.
    list: Option<Arc<[Name]>>,
    /// Dealt from the end.
    left: Vec<Name>,
    /// Dealt before all else, in order.
    queue: VecDeque<Name>,
    arrivals_dealt: usize,
    wish_dealt: Option<usize>,
}

impl Bag {
    pub fn new(random: Random, list: Option<Vec<Name>>, pieces: &PieceSet) -> Self {
        let arrivals_dealt = pieces.arrivals().len();
        let wish_dealt = pieces.wish().filter(|_| !pieces.has_fresh_wish());
        let (left, queue) = Default::default();
        Self { random, list: list.map(Arc::from), left, queue, arrivals_dealt, wish_dealt }
    }

    /// Replaces any that were queued before.
    pub fn put_first(&mut self, names: Vec<Name>) {
        self.queue = names.into();
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    /// `None` when even a refill has nothing to deal.
    pub fn deal(&mut self, pieces: &PieceSet) -> Option<Name> {
        let first = self.queue.pop_front().or_else(|| self.deal_arrival(pieces));
        first.or_else(|| self.deal_left(pieces)).or_else(|| {
            self.refill(pieces);
            self.deal_left(pieces)
        })
    }

    pub fn peek(&self, count: usize, pieces: &PieceSet) -> Option<Vec<Name>> {
        let mut copy = self.clone();
        (0..count).map(|_| copy.deal(pieces)).collect()
    }

    /// What is dealt before the next refill, in order.
    pub fn left(&self) -> impl Iterator<Item = &Name> {
        self.queue.iter().chain(self.left.iter().rev())
    }

    pub fn left_count(&self) -> usize {
        self.queue.len() + self.left.len()
    }

    fn deal_arrival(&mut self, pieces: &PieceSet) -> Option<Name> {
        if self.list.is_some() {
            return None;
        }
        if let Some(wish) =
            pieces.wish().filter(|wish| self.wish_dealt.replace(*wish) != Some(*wish))
        {
            let name = &pieces.arrivals()[wish];
            if pieces.get(name).is_some() && !pieces.is_retired(name) {
                return Some(name.clone());
            }
        }
        while let Some(name) = pieces.arrivals().get(self.arrivals_dealt) {
            let was_wished = self.wish_dealt == Some(self.arrivals_dealt);
            self.arrivals_dealt += 1;
            // A piece that was edited several times is dealt once.
            let comes_again = pieces.arrivals()[self.arrivals_dealt..].contains(name);
            if pieces.is_dealt(name) && !was_wished && !comes_again {
                return Some(name.clone());
            }
        }
        None
    }

    fn deal_left(&mut self, pieces: &PieceSet) -> Option<Name> {
        std::iter::from_fn(|| self.left.pop()).find(|name| match self.list {
            Some(_) => !pieces.is_retired(name),
            None => pieces.is_dealt(name),
        })
    }

    fn refill(&mut self, pieces: &PieceSet) {
        self.left = match &self.list {
            Some(list) => list.to_vec(),
            None => (pieces.iter())
                .flat_map(|kind| std::iter::repeat_n(kind.name.clone(), kind.copies))
                .collect(),
        };
        self.random.shuffle(&mut self.left);
    }
}
