//! A page for each pupil, under the name by which their platform takes it back.

use crate::classroom::grading::download::Platform;
use crate::classroom::grading::download::file_names::FEEDBACK;
use crate::classroom::grading::mark::{Row, Status};
use crate::classroom::grading::report::Report;
use crate::classroom::hand_in::{file_name, zipped};
use crate::messages::{Text, grading as say};
use std::collections::HashMap;

impl Report {
    /// Each file's name and contents. A row that is unclear has none.
    pub fn feedback_pages(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.feedback_names().filter_map(|(name, row)| {
            (row.status() != Status::Unclear).then(|| (name, self.feedback_page(row).into_bytes()))
        })
    }

    /// The names of the pages that are not written, which an earlier run may have left behind.
    pub fn withheld_pages(&self) -> impl Iterator<Item = String> {
        let withheld = self.feedback_names().filter(|(_, row)| row.status() == Status::Unclear);
        withheld.map(|(name, _)| name)
    }

    pub fn feedback_zip(&self) -> Vec<u8> {
        zipped(self.feedback_pages())
    }

    /// What the teacher should know before they upload the pages.
    pub fn feedback_notes(&self) -> Vec<Text> {
        self.is_group_assignment().then(say::feedback_for_groups).into_iter().collect()
    }

    fn feedback_names(&self) -> impl Iterator<Item = (String, &Row)> {
        let (mut counts, is_for_groups) = (HashMap::new(), self.is_group_assignment());
        self.rows.iter().map(move |row| {
            let start = start_of_name(row, is_for_groups);
            match *counts.entry(start.to_lowercase()).and_modify(|it| *it += 1).or_insert(1) {
                1 => (start + FEEDBACK, row),
                count => (format!("{start}({count}) {FEEDBACK}"), row),
            }
        })
    }

    /// For one of these, some releases of Moodle take the number in a page's name for a group's,
    /// and others for a participant's. So no number is safe.
    fn is_group_assignment(&self) -> bool {
        self.roster.iter().flat_map(|roster| &roster.people).any(|person| !person.group.is_empty())
    }
}

/// Both platforms split a name at its underscores, and take the first number for the pupil's.
fn start_of_name(Row { pupil, .. }: &Row, is_for_groups: bool) -> String {
    let name = file_name(&pupil.name.replace('_', " "));
    let account = pupil.account.as_ref().filter(|it| !is_for_groups && !it.id.is_empty());
    match account.map(|it| (it.platform, file_name(&it.id), it.upload)) {
        Some((Platform::Moodle, id, _)) => format!("{name}_{id}_assignsubmission_file_"),
        Some((Platform::Canvas, id, Some(upload))) => {
            let letters: String =
                name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
            format!("{letters}_{id}_{upload}_")
        }
        _ => format!("{} - ", file_name(&pupil.told_apart().replace('_', " "))),
    }
}
