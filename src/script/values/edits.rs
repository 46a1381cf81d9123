//! Brings an edit of the pieces to the fields and pieces that a running game holds.

use super::data::{from_data, to_data};
use super::peek::peek_mut;
use crate::blocks::PieceSet;
use crate::script::objects::{Piece, SharedField};
use rhai::{Array, Dynamic, Map};
use std::rc::Rc;

pub fn follow_edit(value: &mut Dynamic, before: &PieceSet, after: &PieceSet) {
    if let Some(items) = peek_mut::<Array>(value) {
        items.iter_mut().for_each(|item| follow_edit(item, before, after));
    } else if let Some(map) = peek_mut::<Map>(value) {
        map.values_mut().for_each(|item| follow_edit(item, before, after));
    } else if let Some(field) = peek_mut::<SharedField>(value) {
        Rc::make_mut(field).follow_edit(before, after);
    } else if let Some(piece) = peek_mut::<Piece>(value)
        && let Some((old, new)) = before.get(&piece.name).zip(after.get(&piece.name))
    {
        for (key, fresh) in new.data.iter().filter(|(key, fresh)| old.data.get(*key) != Some(fresh))
        {
            let own = piece.data.get(key.as_str()).map(|own| to_data(own, 1 << 20).map(|it| it.0));
            if own.transpose().is_ok_and(|own| own.as_ref() == old.data.get(key)) {
                piece.data.insert(key.into(), from_data(fresh));
            }
        }
    }
}
