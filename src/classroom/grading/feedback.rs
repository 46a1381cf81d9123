//! A page for each pupil, under the name by which their platform takes it back.

use super::names::{FEEDBACK, Platform};
use super::{Report, Row};
use crate::classroom::hand_in::{file_name, zipped};
use std::collections::HashSet;

impl Report {
    /// Each file's name and contents.
    pub fn feedback_pages(&self) -> Vec<(String, Vec<u8>)> {
        let mut taken = HashSet::new();
        let page = |row: &Row| {
            let start = start_of_name(row);
            let numbered = (2..).map(|number| format!("{start}({number}) "));
            let mut starts = [start.clone()].into_iter().chain(numbered);
            let free = starts.find(|start| taken.insert(start.to_lowercase())).unwrap_or_default();
            (free + FEEDBACK, self.feedback_page(row).into_bytes())
        };
        self.rows.iter().map(page).collect()
    }

    pub fn feedback_zip(&self) -> Vec<u8> {
        zipped(&self.feedback_pages())
    }
}

/// Both platforms split a name at its underscores, and take the first number for the pupil's.
fn start_of_name(Row { pupil, .. }: &Row) -> String {
    let (name, id) = (file_name(&pupil.name.replace('_', " ")), file_name(&pupil.id));
    match (pupil.platform, pupil.upload) {
        (Some(Platform::Moodle), _) => format!("{name}_{id}_assignsubmission_file_"),
        (Some(Platform::Canvas), Some(upload)) => {
            let letters: String =
                name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
            format!("{letters}_{id}_{upload}_")
        }
        _ => format!("{name} - "),
    }
}
