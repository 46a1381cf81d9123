//! What is shown and offered while a guest is open.

use super::bar::Item;
use crate::messages::{Text, people as say};
use crate::studio::model::transfer::Parcel;
use crate::studio::model::{Command, Model, ReceiveCommand};
use std::rc::Rc;

pub fn label(guest: &Parcel) -> Text {
    guest.credit().map_or_else(say::a_guest, say::guest_from)
}

pub fn items(model: &Model, guest: &Rc<Parcel>) -> Vec<Item> {
    let keep = Command::KeepGuest(guest.clone());
    let open = model.open.as_ref();
    let mut items = vec![match open.is_some_and(|open| open.has_been_copied) {
        true => Item::new(say::open_my_copy(), say::open_my_copy_tip(), keep),
        false => Item::new(say::keep_a_copy(), say::keep_a_copy_tip(), keep),
    }];
    if model.may_claim(guest) {
        let claim = ReceiveCommand::Claim(guest.clone());
        items.push(Item::new(say::my_own_work(), say::my_own_work_tip(), claim));
    }
    items
}
