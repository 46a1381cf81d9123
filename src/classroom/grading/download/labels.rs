//! Whose work a Hand in file or a Download all says that it is.

use super::files::Item;
use crate::cart::archive::SHELF_NOTE;
use crate::classroom::hand_in::{LABEL, Label, Person};
use serde_json::Value;

/// Lies at the top of a download of one cart, or of all.
const SHELF_LABEL: &str = "minobox-download.json";
pub const MAX_LABEL_BYTES: u64 = 1 << 20;
/// A platform's folder may hold a zip of a Hand in file.
const MAX_ZIP_DEPTH: usize = 2;
const MAX_ZIPS: usize = 300;

pub fn is_label(item: &Item) -> bool {
    [LABEL, SHELF_LABEL].contains(&item.name())
}

/// Whether the carts beside it are all that a pupil has.
pub fn marks_a_shelf(item: &Item) -> bool {
    let label = || serde_json::from_slice::<Value>(&item.peek(MAX_LABEL_BYTES)).unwrap_or_default();
    item.name() == SHELF_NOTE || item.name() == SHELF_LABEL && label()["whole_shelf"] == true
}

/// Those who have a name.
pub fn people_in(item: &Item) -> Vec<Person> {
    let bytes = item.peek(MAX_LABEL_BYTES);
    let mut people = if item.name() == LABEL {
        Label::read(&bytes).map(|label| label.people).unwrap_or_default()
    } else {
        let label: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        Person::list(&label["people"]).unwrap_or_default()
    };
    people.retain(|person| !person.name.trim().is_empty());
    people
}

/// The people of each different label among these files, and in their zips.
pub fn labels_among(items: &[Item]) -> Vec<Vec<Person>> {
    let mut labels = Vec::new();
    collect(items, 0, &mut { MAX_ZIPS }, &mut labels);
    labels
}

fn collect(items: &[Item], depth: usize, zips_left: &mut usize, labels: &mut Vec<Vec<Person>>) {
    for item in items {
        if is_label(item) && labels.len() < MAX_ZIPS {
            let people = people_in(item);
            labels.extend(Some(people).filter(|it| !it.is_empty() && !labels.contains(it)));
        } else if item.is_zip() && depth < MAX_ZIP_DEPTH && *zips_left > 0 {
            *zips_left -= 1;
            collect(&item.peek_inside(), depth + 1, zips_left, labels);
        }
    }
}
