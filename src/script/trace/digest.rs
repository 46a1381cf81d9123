//! A number that changes when a value does, to notice changes without keeping copies.

use super::notation::is_in_use;
use super::variables::each_variable;
use crate::blocks::Bag;
use crate::script::Program;
use crate::script::calls::Host;
use crate::script::objects::{Piece, SharedField, Tilemap};
use rhai::{Dynamic, FnPtr, Map};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash, Hasher};

/// Closures can hold each other in a circle.
const DEEPEST: usize = 64;
const ROOM: usize = 4 << 20;
/// Enough for a field of the usual size.
const GLANCE: usize = 256;

/// Of each top-level `let`.
pub fn digests(host: &Host, program: &Program) -> BTreeMap<String, u64> {
    let mut all = BTreeMap::new();
    each_variable(host, program, &mut |name, value, is_constant| {
        if !is_constant {
            all.insert(name.to_owned(), digest(value));
        }
    });
    all
}

pub(super) fn digest(value: &Dynamic) -> u64 {
    digest_and_size(value).0
}

/// The size is roughly the number of items that were gone through.
pub(super) fn digest_and_size(value: &Dynamic) -> (u64, usize) {
    digest_within(value, ROOM)
}

/// In bounded time, with whether that took in the whole value. Otherwise it has an array's length
/// and both its ends.
pub(super) fn glance(value: &Dynamic) -> (u64, bool) {
    let (start, size) = digest_within(value, GLANCE);
    let last = |items: &[Dynamic]| items.last().map_or(0, |last| digest_within(last, GLANCE).0);
    let end = value.as_array_ref().map_or(0, |items| last(&items));
    (start ^ end.rotate_left(1), size < GLANCE)
}

fn digest_within(value: &Dynamic, room: usize) -> (u64, usize) {
    let hasher = foldhash::fast::FixedState::default().build_hasher();
    let mut digest = Digest { hasher, room };
    digest.add(value, 0);
    (digest.hasher.finish(), room - digest.room)
}

struct Digest<H> {
    hasher: H,
    /// One text may be in a value a million times, so the work is bounded apart from the memory.
    room: usize,
}

impl<H: Hasher> Digest<H> {
    fn add(&mut self, value: &Dynamic, depth: usize) {
        if depth > DEEPEST || self.room == 0 || is_in_use(value) {
            return;
        }
        self.room -= 1;
        if let Ok(whole) = value.as_int() {
            (0_u8, whole).hash(&mut self.hasher);
        } else if let Ok(number) = value.as_float() {
            (1_u8, number.to_bits()).hash(&mut self.hasher);
        } else if let Ok(text) = value.as_immutable_string_ref() {
            let seen = &text.as_bytes()[..text.len().min(16 * (self.room + 1))];
            self.room = self.room.saturating_sub(text.len() / 16);
            (2_u8, text.len(), seen).hash(&mut self.hasher);
        } else if let Ok(items) = value.as_array_ref() {
            (3_u8, items.len()).hash(&mut self.hasher);
            items.iter().take(self.room).for_each(|item| self.add(item, depth + 1));
        } else if let Ok(map) = value.as_map_ref() {
            self.add_map(&map, depth);
        } else if let Some(piece) = value.read_lock::<Piece>() {
            (&piece.name, piece.pose.x, piece.pose.y, piece.pose.rotation).hash(&mut self.hasher);
            piece.paint.hash(&mut self.hasher);
            self.add_map(&piece.data, depth);
        } else if let Some(field) = value.read_lock::<SharedField>() {
            let (width, height) = (field.board().width(), field.board().height());
            let room = self.room;
            self.room = room.saturating_sub((width * height) as usize);
            field.places().take(room).for_each(|(x, y)| field.get(x, y).hash(&mut self.hasher));
            field.all_data().take(room).for_each(|cell| cell.hash(&mut self.hasher));
        } else if let Some(tilemap) = value.read_lock::<Tilemap>() {
            self.room = self.room.saturating_sub(tilemap.change_count());
            let whole = (self.room > 0).then(|| tilemap.to_json().to_string());
            (tilemap.change_count(), whole).hash(&mut self.hasher);
        } else if let Some(bag) = value.read_lock::<Bag>() {
            bag.left().for_each(|name| name.hash(&mut self.hasher));
        } else if let Some(function) = value.read_lock::<FnPtr>() {
            function.iter_curry().for_each(|captured| self.add(captured, depth + DEEPEST / 4));
        } else {
            value.to_string().hash(&mut self.hasher);
        }
    }

    fn add_map(&mut self, map: &Map, depth: usize) {
        (4_u8, map.len()).hash(&mut self.hasher);
        for (key, item) in map.iter().take(self.room) {
            key.as_str().hash(&mut self.hasher);
            self.add(item, depth + 1);
        }
    }
}
