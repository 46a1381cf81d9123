//! Runs a teacher's tests on a class's hand-ins.
//!
//! A `Download` is sorted into a `Class` of pupils. Each `Pupil` is prepared in turn, which reads
//! their files and gives a `Row` with the jobs to run. The finished rows make a `Report`.

mod attempts;
mod choice;
mod code;
mod download;
mod entry;
mod exam;

mod feedback;
mod layout;
mod marks;
mod matching;
mod names;
mod page;
mod report;
mod roster;
mod starters;
mod tables;

pub use download::Download;
pub use exam::Syllabus;
pub use layout::Pupil;
pub use report::{Mark, Report, Row, Status};
pub use roster::Roster;
pub use starters::stamped;

use crate::messages::{Problem, Text, grading as say};

pub struct Class {
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    /// About the class as a whole.
    pub notes: Vec<Text>,
}

impl Class {
    pub fn new(download: &Download, roster: Option<&Roster>) -> Result<Self, Problem> {
        let mut sorter = layout::Sorter::default();
        let mut pupils = sorter.pupils(download)?;
        if pupils.is_empty() && roster.is_none() {
            return Err(say::no_hand_ins(download.title()));
        }
        if let Some(roster) = roster {
            pupils = matching::with_roster(pupils, roster);
            sorter.notes.extend(roster.notes.iter().cloned());
        }
        pupils.sort_by_cached_key(|pupil| names::folded(&pupil.name));
        Ok(Self { pupils, notes: sorter.notes })
    }
}

/// The first few, with commas between them.
fn listed(names: &[String]) -> Text {
    const SHOWN: usize = 5;
    let first = names[..names.len().min(SHOWN)].join(", ");
    if names.len() > SHOWN { say::and_more(first, names.len() - SHOWN) } else { Text::plain(first) }
}
