//! What a shelf may be called. Its id becomes a part of paths, so nothing else is taken.

/// It holds all that was stored before anyone gave a name.
pub const FIRST_SHELF: &str = "";

pub fn is_shelf_id(id: &str) -> bool {
    id == FIRST_SHELF || id.len() == 16 && id.bytes().all(|digit| digit.is_ascii_hexdigit())
}
