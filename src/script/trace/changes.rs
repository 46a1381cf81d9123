//! Names the parts of a value that a statement changed.

use super::digest::digest;
use super::notation::{key_name, notation};
use super::record::Shown;
use crate::script::objects::SharedField;
use crate::script::values::cell_data;
use rhai::Dynamic;

pub const VALUE_ROOM: usize = 60;
/// With more parts changed than this, the whole value says more.
const MOST_PARTS: usize = 4;

/// Nothing if the two are the same.
pub fn changes(name: &str, before: &Dynamic, after: &Dynamic) -> Vec<Shown> {
    if digest(before) == digest(after) {
        return Vec::new();
    }
    let parts = changed_parts(name, before, after);
    let few = parts.filter(|parts| (1..=MOST_PARTS).contains(&parts.len()));
    few.unwrap_or_else(|| vec![(name.into(), notation(after, VALUE_ROOM))])
}

/// `None` if the two differ in kind or in size.
fn changed_parts(name: &str, before: &Dynamic, after: &Dynamic) -> Option<Vec<Shown>> {
    if let (Ok(old), Ok(new)) = (before.as_array_ref(), after.as_array_ref()) {
        let pairs = old.iter().zip(new.iter()).enumerate();
        let differing = pairs.filter(|(_, (old, new))| digest(old) != digest(new));
        let parts =
            differing.flat_map(|(at, (old, new))| changes(&format!("{name}[{at}]"), old, new));
        return (old.len() == new.len()).then(|| parts.take(MOST_PARTS + 1).collect());
    }
    if let (Ok(old), Ok(new)) = (before.as_map_ref(), after.as_map_ref()) {
        let pairs = old.iter().zip(new.values());
        let parts = pairs
            .flat_map(|((key, old), new)| changes(&format!("{name}.{}", key_name(key)), old, new));
        return old.keys().eq(new.keys()).then(|| parts.take(MOST_PARTS + 1).collect());
    }
    let (old, new) = (before.read_lock::<SharedField>()?, after.read_lock::<SharedField>()?);
    let size = |field: &SharedField| (field.board().width(), field.board().height());
    let shown = |(x, y)| {
        if old.get(x, y) != new.get(x, y) {
            vec![(
                format!("{name}.get({x}, {y})"),
                notation(&(&**new.get(x, y)).into(), VALUE_ROOM),
            )]
        } else if old.data(x, y) != new.data(x, y) {
            changes(
                &format!("{name}.cell_data({x}, {y})"),
                &cell_data(&old, x, y),
                &cell_data(&new, x, y),
            )
        } else {
            Vec::new()
        }
    };
    (size(&old) == size(&new)).then(|| new.places().flat_map(shown).take(MOST_PARTS + 1).collect())
}
