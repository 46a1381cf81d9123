//! Works out whose each submission is, from platforms' ids, people's ids, names and the teacher's
//! decisions. Where those leave a doubt, the pupil's row has a question in place of a mark.

mod claims;
mod listed;
mod pupil;
mod unlisted;

pub use pupil::{Answer, Pupil};

use super::decisions::Decisions;
use super::download::{Download, Sorter};
use super::roster::Roster;
use super::words::folded;
use crate::messages::{Problem, Text, grading as say};
use std::collections::HashMap;
use std::sync::Arc;

pub struct Class {
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    /// About the class as a whole.
    pub notes: Vec<Text>,
}

impl Class {
    /// Late work is one more download.
    pub fn new(
        downloads: &[Download],
        roster: Option<&Roster>,
        decisions: &Decisions,
    ) -> Result<Self, Problem> {
        let mut sorter = Sorter::new(roster, decisions);
        let submissions = sorter.submissions(downloads)?.into_iter().map(Arc::new);
        let claims = submissions.flat_map(|it| claims::on(&it, roster, decisions)).collect();
        let (mut pupils, strangers) = match roster {
            Some(roster) => listed::pupils(claims, roster),
            None => (Vec::new(), claims),
        };
        pupils.extend(unlisted::pupils(strangers, roster));
        if pupils.is_empty() {
            return Err(say::no_hand_ins(
                downloads.first().map(Download::title).unwrap_or_default(),
            ));
        }
        drop_shared_keys(&mut pupils);
        tell_hand_ins_apart(&mut pupils);
        pupils.sort_by_cached_key(|pupil| folded(&pupil.name));
        sorter.notes.extend(roster.iter().flat_map(|roster| roster.notes.iter().cloned()));
        Ok(Self { pupils, notes: sorter.notes })
    }
}

/// A mark that was stored under a key that two pupils have could be either's.
fn drop_shared_keys(pupils: &mut [Pupil]) {
    let mut counts = HashMap::<String, usize>::new();
    for key in pupils.iter().flat_map(|pupil| &pupil.keys) {
        *counts.entry(key.clone()).or_default() += 1;
    }
    for pupil in pupils {
        let others = pupil.keys.split_off(1);
        pupil.keys.extend(others.into_iter().filter(|key| counts[key] == 1));
    }
}

/// A row that is not in the roster is told from a namesake's by its id, or else by its file.
fn tell_hand_ins_apart(pupils: &mut [Pupil]) {
    let mut counts = HashMap::<String, usize>::new();
    pupils.iter().for_each(|pupil| *counts.entry(pupil.name.clone()).or_default() += 1);
    for pupil in pupils.iter_mut().filter(|it| it.listed.is_none() && counts[&it.name] > 1) {
        let id = Some(&pupil.id).filter(|id| !id.is_empty());
        pupil.distinction = id.or(pupil.hand_ins.values().next()).cloned();
    }
}
