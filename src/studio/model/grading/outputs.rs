//! The files that the grading screen saves.

use super::classes::Subject;
use crate::classroom::grading::Report;
use crate::classroom::grading::decisions::{self, Decisions};
use crate::messages::{Problem, Text, grading as say};
use crate::studio::model::Workspace;

#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Workbook,
    Csv,
    ClassPage,
    Feedback,
    Marks,
    Decisions,
    Gallery,
}

impl Output {
    /// Gives what to tell the teacher.
    pub fn save(
        self,
        (report, decisions): (&Report, &Decisions),
        subject: &Subject,
        workspace: &mut dyn Workspace,
    ) -> Result<Vec<Text>, Problem> {
        let plain = |bytes| (bytes, Vec::new());
        let (file, (bytes, notes)) = match self {
            Self::Workbook => ("results.xlsx", plain(report.to_xlsx())),
            Self::Csv => ("results.csv", plain(report.to_csv())),
            Self::ClassPage => ("class.html", plain(report.to_html().into_bytes())),
            Self::Feedback => ("feedback.zip", (report.feedback_zip(), report.feedback_notes())),
            Self::Marks => ("marks.csv", report.filled_roster()?),
            Self::Decisions => (decisions::ENDING, plain(decisions.to_json())),
            Self::Gallery => {
                let gallery = report.gallery(&decisions.gallery)?;
                ("gallery.html", (workspace.gallery_page(&gallery.element)?, gallery.notes))
            }
        };
        let subject = match subject {
            Subject::Lesson(number) => format!("lesson-{number:02}"),
            Subject::Term => "all-lessons".into(),
            Subject::OwnLesson(name) => name.clone(),
            Subject::Project(_) => "project".into(),
        };
        let (name, ending) = file.split_at(file.rfind('.').unwrap_or(0));
        let place = workspace.export(&format!("{subject}-{name}"), ending, &bytes)?;
        Ok([say::saved(place)].into_iter().chain(notes).collect())
    }
}
