//! Which of two attempts is the newer, where anything shows it.

use super::download::attempts::Whereabouts;
use std::cmp::Ordering;

/// Labels further apart than this were written by a clock that is wrong.
const YEAR: u64 = 365 * 24 * 60 * 60;
/// Files closer together than this were copied or unzipped together.
const MOMENT: u64 = 5;

pub struct Dated<'a> {
    pub found: &'a Whereabouts,
    pub has_work: bool,
    /// It lies in a partner's folder, or has another's label or name.
    pub is_second_hand: bool,
}

impl Dated<'_> {
    pub fn is_newer_than(&self, other: &Self) -> bool {
        // An old copy may be handed in after the work that went on from it.
        let is_outgrown = other.goes_on_from(self) && !self.goes_on_from(other);
        self.order(other) == Some(Ordering::Greater) && !is_outgrown
    }

    fn goes_on_from(&self, other: &Self) -> bool {
        other.found.steps.last().is_some_and(|last| self.found.steps.contains(last))
    }

    /// The first fact in which they differ decides, the surest first.
    fn order(&self, other: &Self) -> Option<Ordering> {
        let (ours, theirs) = (self.found, other.found);
        let differ = |one: Option<u64>, another: Option<u64>| {
            one.zip(another).map(|(a, b)| a.cmp(&b)).filter(|order| order.is_ne())
        };
        let (one, another) = (&ours.submission, &theirs.submission);
        let has_one_sender = one.name == another.name && one.assignment == another.assignment;
        if let Some(order) = differ(ours.sent(), theirs.sent()).filter(|_| has_one_sender) {
            return Some(order);
        }
        let names = ours.name_in_folder().zip(theirs.name_in_folder());
        let has_two_names = names.is_some_and(|(a, b)| a != b) && ours.people.is_empty();
        let has_two_senders = self.is_second_hand && other.is_second_hand && !has_one_sender;
        if self.is_second_hand != other.is_second_hand || has_two_senders || has_two_names {
            return None;
        }
        let uploads = differ(ours.upload(), theirs.upload());
        if let Some(order) = differ(ours.labelled, theirs.labelled) {
            let gap = ours.labelled?.abs_diff(theirs.labelled?);
            return Some(order).filter(|_| gap < YEAR && uploads.is_none_or(|it| it == order));
        }
        let numbers = ours.numbers().cmp(&theirs.numbers());
        // A number is only added to a name that is taken, in the same folder.
        let are_side_by_side = one.batch == another.batch && has_one_sender;
        let latest = |found: &Whereabouts| found.time.max(found.saved.unwrap_or(0));
        let (first, second) = (latest(ours), latest(theirs));
        let are_times_apart = first.min(second) > 0 && first.abs_diff(second) > MOMENT;
        Some(numbers)
            .filter(|order| order.is_ne() && are_side_by_side)
            .or(Some(self.has_work.cmp(&other.has_work)).filter(|order| order.is_ne()))
            .or(uploads)
            .or(differ(ours.saved, theirs.saved))
            .or(are_times_apart.then(|| first.cmp(&second)))
    }
}
