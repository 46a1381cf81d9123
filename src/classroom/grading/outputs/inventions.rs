//! The class's carts, for a game with all their pieces in it.

use crate::classroom::grading::mark::{Row, Status};
use crate::classroom::grading::report::Report;
use crate::inventions::Contribution;
use indexmap::IndexMap;

impl Report {
    /// One for each pupil, pair or group that has handed something in.
    pub fn contributions(&self) -> Vec<Contribution> {
        let mut makers = IndexMap::<Result<u64, &str>, Vec<&Row>>::new();
        for row in self.rows.iter().filter(|row| row.status() != Status::Missing) {
            let hand_in =
                row.marks.iter().rfind(|mark| mark.cart.is_some()).map(|mark| mark.source);
            makers.entry(hand_in.ok_or(row.key())).or_default().push(row);
        }
        makers.values().map(|rows| contribution(rows)).collect()
    }
}

/// The work that is marked comes first, since it is the newest. A piece may also be in any other cart.
fn contribution(rows: &[&Row]) -> Contribution {
    let marked = rows[0].marks.iter().rev().filter_map(|mark| mark.cart.clone());
    let others = rows.iter().flat_map(|row| row.pupil.read_work().attempts).map(|it| it.files);
    let mut carts = IndexMap::new();
    for cart in marked.chain(others) {
        carts.entry(cart.hash()).or_insert(cart);
    }
    let is_known = |row: &&&Row| row.pupil.questions.is_empty() && !row.pupil.first_name.is_empty();
    let first_names: Vec<&str> =
        rows.iter().filter(is_known).map(|row| &*row.pupil.first_name).collect();
    Contribution {
        label: Vec::from_iter(rows.iter().map(|row| row.name())).join(" & "),
        inventor: (!first_names.is_empty()).then(|| first_names.join(" & ")),
        carts: carts.into_values().collect(),
    }
}
