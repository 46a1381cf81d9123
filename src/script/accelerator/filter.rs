//! `filter`, which copies the items that it keeps only if the script could tell.

use super::callbacks::Callback;
use super::look::Seen;
use super::memory::{Home, Place};
use super::tree::FollowedBy;
use super::{Flow, Run};
use crate::script::held::{Held, peek_mut};
use rhai::{Array, Dynamic};

impl Run<'_> {
    pub(super) fn filter(
        &mut self,
        callback: &Callback,
        length: usize,
        followed_by: FollowedBy,
        receiver: &Place,
    ) -> Flow {
        let mut kept = Vec::with_capacity(length);
        for index in 0..length {
            self.lend_item(callback.items, index, callback.params.start);
            self.call_back(callback, 1, index, None)?;
            if matches!(Seen::held(&self.carried), Seen::True) {
                kept.push(index);
            }
        }
        if followed_by == FollowedBy::Discarding {
            self.memory.stack[callback.params.start].set(Held::Unit);
            self.discard_early(receiver);
        }
        let items = self.memory.stack[callback.items].get_mut().and_then(peek_mut::<Array>);
        let results: Array = match items {
            _ if followed_by == FollowedBy::Counting => vec![Dynamic::UNIT; kept.len()],
            Some(items) => kept.into_iter().map(|index| items[index].take()).collect(),
            None => self.copy_items(callback, &kept)?,
        };
        self.poll(callback.at).map(|()| Held::Own(Dynamic::from_array(results)))
    }

    /// Unless something would notice that the variable is empty for a moment.
    fn discard_early(&mut self, variable: &Place) {
        let memory = &mut self.memory;
        let is_noticed = !memory.bound.is_empty()
            || memory.is_constant(variable)
            || memory.watched.map(Home::Global) == Some(variable.home);
        if let Some(held) = memory.home_mut(variable.home).filter(|_| !is_noticed) {
            held.set(Held::Unit);
        }
    }

    fn copy_items(&mut self, callback: &Callback, indexes: &[usize]) -> Flow<Array> {
        let mut copies = Array::with_capacity(indexes.len());
        for &index in indexes {
            let item = self.item(callback, index);
            copies.push(self.own(item, callback.at)?);
        }
        Ok(copies)
    }
}
