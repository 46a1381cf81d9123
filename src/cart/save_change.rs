//! A change to saved data, and how it is made when another run has changed the same data.

use super::save_file::Saved;
use serde_json::Value;

/// The keys that a cart saved, and what it believed them to hold before.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub before: Saved,
    pub after: Saved,
}

impl Change {
    /// Adds the change that followed this one.
    pub fn extend(&mut self, next: Self) {
        for (key, value) in next.before {
            if !self.after.contains_key(&key) {
                self.before.insert(key, value);
            }
        }
        self.after.extend(next.after);
    }

    /// Adds data from elsewhere, of unknown age. Tables keep the rows of both, and for anything else
    /// `saved` keeps its own. True if some value of theirs was left out for that reason.
    pub fn bring_in(mut theirs: Saved, saved: &mut Saved) -> bool {
        let left_out =
            Self { before: Saved::new(), after: std::mem::take(saved) }.apply(&mut theirs);
        *saved = theirs;
        !left_out.is_empty()
    }

    /// Makes the change. Where `saved` held something that the cart had not seen, tables keep the
    /// rows of both. Anything else is replaced, and is given back.
    pub fn apply(&self, saved: &mut Saved) -> Saved {
        let mut replaced = Saved::new();
        for (key, ours) in &self.after {
            let before = self.before.get(key);
            let unseen = saved.remove(key).filter(|now| Some(now) != before && now != ours);
            let merged = unseen.as_ref().and_then(|theirs| merge_tables(before, ours, theirs));
            if let (Some(theirs), None) = (unseen, &merged) {
                replaced.insert(key.clone(), theirs);
            }
            saved.insert(key.clone(), merged.unwrap_or_else(|| ours.clone()));
        }
        replaced
    }
}

/// Our rows, and those that they added. The order is the cart's business, so each of theirs only
/// goes behind the row that it followed.
fn merge_tables(before: Option<&Value>, ours: &Value, theirs: &Value) -> Option<Value> {
    let (ours, theirs) = (ours.as_array()?, theirs.as_array()?);
    let before = before.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    if !is_table(ours.iter().chain(theirs)) {
        return None;
    }
    let count = |rows: &[Value], row: &Value| rows.iter().filter(|other| *other == row).count();
    let (mut merged, mut place) = (ours.clone(), 0);
    for (index, row) in theirs.iter().enumerate() {
        if count(&theirs[..=index], row) > count(before, row).max(count(&merged, row)) {
            merged.insert(place, row.clone());
        }
        place = merged.iter().rposition(|other| other == row).map_or(place, |at| at + 1);
    }
    Some(merged.into())
}

/// Rows with the same columns, a text and a number among them, as scores are. A saved level is
/// an array too, and joining two of those would spoil both.
fn is_table<'a>(rows: impl Iterator<Item = &'a Value>) -> bool {
    const MOST_ROWS: usize = 1000;
    let rows: Option<Vec<_>> = rows.take(MOST_ROWS + 1).map(Value::as_object).collect();
    rows.is_some_and(|rows| {
        rows.len() <= MOST_ROWS
            && rows.iter().all(|row| {
                row.keys().eq(rows[0].keys())
                    && row.values().any(Value::is_string)
                    && row.values().any(Value::is_number)
            })
    })
}
