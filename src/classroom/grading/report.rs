//! How each pupil did, and the class as a whole.

use super::exam::Exam;
use super::{Pupil, Roster, Syllabus, listed};
use crate::classroom::{TestRun, in_brief};
use crate::messages::{Problem, Text, grading as say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Marked,
    Missing,
    Empty,
    UnchangedStarter,
    WrongLesson,
    DoesNotLoad,
    Unreadable,
}

/// One pupil's result in one exam.
pub struct Mark {
    pub status: Status,
    /// Why it is not marked.
    pub reason: Option<Problem>,
    /// One for each test, if it is marked.
    pub results: Vec<Result<(), Problem>>,
    pub screenshot: Option<Vec<u8>>,
    /// Each file's name and text.
    pub code: Vec<(String, String)>,
    pub(super) notes: Vec<Text>,
    /// Names other pupils, so it is for the teacher alone.
    pub(super) twins: Option<Text>,
    pub(super) fingerprint: Option<u64>,
    pub(super) is_untouched: bool,
    /// Nothing in it says that it is this lesson.
    pub(super) is_doubtful: bool,
}

pub struct Row {
    pub(super) pupil: Pupil,
    /// One for each exam.
    pub marks: Vec<Mark>,
    /// The status for a term in which no lesson was found.
    pub(super) unmarked: Status,
}

pub struct Report {
    pub rows: Vec<Row>,
    /// About the class as a whole.
    pub notes: Vec<Text>,
    pub(super) syllabus: Syllabus,
    pub(super) roster: Option<Roster>,
}

impl Status {
    /// The same in every language, for programs and formulas to read.
    pub fn word(self) -> &'static str {
        match self {
            Self::Marked => "marked",
            Self::Missing => "missing",
            Self::Empty => "empty",
            Self::UnchangedStarter => "unchanged starter",
            Self::WrongLesson => "wrong lesson",
            Self::DoesNotLoad => "does not load",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Mark {
    pub(super) fn new(status: Status) -> Self {
        Self {
            status,
            reason: None,
            results: Vec::new(),
            screenshot: None,
            code: Vec::new(),
            notes: Vec::new(),
            twins: None,
            fingerprint: None,
            is_untouched: false,
            is_doubtful: false,
        }
    }

    pub(super) fn because(status: Status, reason: Problem) -> Self {
        Self { reason: Some(reason), ..Self::new(status) }
    }

    /// `run` is of the job that this mark was waiting for, and has ended.
    pub fn finish(&mut self, mut run: TestRun) {
        self.screenshot = run.screenshot.take();
        let passed = run.results().iter().filter(|result| result.is_ok()).count();
        if let Some(problem) = run.refusal() {
            (self.status, self.reason) = (Status::DoesNotLoad, Some(problem.clone()));
        } else if self.is_untouched && passed < run.names().len() {
            // If it passes everything, the teacher has given the solution for the starter.
            (self.status, self.reason) = (Status::UnchangedStarter, Some(say::unchanged_starter()));
            self.fingerprint = None;
        } else {
            self.results = run.results().to_vec();
            self.notes.extend((self.is_doubtful && passed == 0).then(say::unlike_the_lesson));
        }
    }

    pub fn passes(&self, test: usize) -> bool {
        self.results.get(test).is_some_and(Result::is_ok)
    }

    pub fn passed(&self) -> usize {
        self.results.iter().filter(|result| result.is_ok()).count()
    }

    pub fn first_failure(&self) -> Option<&Problem> {
        self.results.iter().find_map(|result| result.as_ref().err())
    }

    /// For the teacher.
    pub(super) fn all_notes(&self) -> Vec<String> {
        let notes = self.notes.iter().chain(&self.twins).map(Text::to_string);
        self.reason.iter().map(in_brief).chain(notes).collect()
    }
}

impl Row {
    pub fn name(&self) -> &str {
        &self.pupil.name
    }

    pub fn is_late(&self) -> bool {
        self.pupil.late
    }

    pub fn passed(&self) -> usize {
        self.marks.iter().map(Mark::passed).sum()
    }

    pub fn status(&self) -> Status {
        let statuses = || self.marks.iter().map(|mark| mark.status);
        let marked = statuses().find(|status| *status == Status::Marked);
        marked.or(statuses().find(|status| *status != Status::Missing)).unwrap_or(self.unmarked)
    }
}

impl Report {
    pub fn new(
        syllabus: Syllabus,
        mut rows: Vec<Row>,
        roster: Option<Roster>,
        notes: Vec<Text>,
    ) -> Self {
        for exam in 0..syllabus.exams.len() {
            let prints: Vec<_> = rows
                .iter()
                .map(|row| (row.marks[exam].fingerprint, row.name().to_owned()))
                .collect();
            for (own, row) in
                rows.iter_mut().enumerate().filter(|(own, _)| prints[*own].0.is_some())
            {
                let is_twin = |other: &usize| *other != own && prints[*other].0 == prints[own].0;
                let twins: Vec<_> = (0..prints.len())
                    .filter(is_twin)
                    .map(|other| prints[other].1.clone())
                    .collect();
                row.marks[exam].twins = (!twins.is_empty()).then(|| say::identical(listed(&twins)));
            }
        }
        Self { rows, notes, syllabus, roster }
    }

    pub fn title(&self) -> &Text {
        &self.syllabus.title
    }

    pub fn exams(&self) -> &[Exam] {
        &self.syllabus.exams
    }

    pub fn test_count(&self) -> usize {
        self.syllabus.test_count()
    }

    pub fn summary(&self) -> Text {
        let whole = self.rows.iter().filter(|row| row.passed() == self.test_count()).count();
        say::class_summary(whole, self.rows.len())
    }

    /// Everything that the teacher should know about a row.
    pub fn note(&self, row: &Row) -> String {
        let mut notes: Vec<String> = Vec::new();
        for (exam, mark) in self.exams().iter().zip(&row.marks) {
            notes.extend(mark.all_notes().into_iter().map(|note| match exam.lesson {
                Some(lesson) if self.syllabus.is_whole_term => {
                    say::in_lesson(lesson, note).to_string()
                }
                _ => note,
            }));
        }
        notes.extend(row.pupil.notes.iter().map(Text::to_string));
        notes.join("; ")
    }

    /// The titles of the tests that anyone failed, with how many did, the worst first. A hand-in
    /// that was not marked says nothing about a test.
    pub fn hardest(&self) -> Vec<(String, usize)> {
        let mut failed = Vec::new();
        for (index, exam) in self.exams().iter().enumerate() {
            for (test, name) in exam.test_names.iter().enumerate() {
                let results = self.rows.iter().filter_map(|row| row.marks[index].results.get(test));
                let title = match exam.lesson {
                    Some(lesson) if self.syllabus.is_whole_term => {
                        say::in_lesson(lesson, exam.phrases.title(name)).to_string()
                    }
                    _ => exam.phrases.title(name),
                };
                failed.push((title, results.filter(|result| result.is_err()).count()));
            }
        }
        failed.retain(|(_, count)| *count > 0);
        failed.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        failed
    }
}
