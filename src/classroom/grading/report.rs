//! How the class did, by its tests and by the teacher's own marks.

use super::decisions::{Assessment, Decisions, GivenMark};
use super::exam::{Exam, Syllabus};
use super::mark::{Mark, Row, Status};
use super::roster::Roster;
use super::rubric::Criterion;
use super::words::first_of;
use crate::messages::{Text, grading as say};
use std::collections::HashMap;

/// For a project with no rubric, until the teacher sets another.
const USUAL_MAXIMUM: f64 = 10.0;

pub struct Report {
    pub rows: Vec<Row>,
    /// About the class as a whole.
    pub notes: Vec<Text>,
    /// One for each exam.
    pub schemes: Vec<Scheme>,
    pub(super) syllabus: Syllabus,
    pub(super) roster: Option<Roster>,
}

/// What an exam's mark is made of: a point for each test, and the rubric's points.
pub struct Scheme {
    pub rubric: Vec<Criterion>,
    pub maximum: f64,
}

impl Report {
    pub fn new(
        syllabus: Syllabus,
        mut rows: Vec<Row>,
        roster: Option<Roster>,
        notes: Vec<Text>,
        decisions: &Decisions,
    ) -> Self {
        (0..syllabus.exams.len()).for_each(|exam| note_twins(&mut rows, exam));
        let mut report = Self { rows, notes, schemes: Vec::new(), syllabus, roster };
        report.apply(decisions);
        report
    }

    /// Takes in the teacher's rubrics, marks and comments.
    pub fn apply(&mut self, decisions: &Decisions) {
        self.schemes = self.exams().iter().map(|exam| Scheme::of(exam, decisions)).collect();
        for row in &mut self.rows {
            let exams = self.syllabus.exams.iter().zip(&self.schemes);
            for ((exam, scheme), mark) in exams.zip(&mut row.marks) {
                let stored = decisions.assessment(&exam.key, &row.pupil.keys);
                mark.assessment = stored.map(|(_, it)| it.clone()).unwrap_or_default();
                if mark.timed_out {
                    let is_settled = mark.assessment.mark.is_some() && !mark.has_changed();
                    mark.status = if is_settled { Status::Marked } else { Status::Unclear };
                    mark.reason = (!is_settled).then(say::ask_about_time);
                }
                mark.points = scheme.points(mark, exam);
            }
        }
    }

    /// Changes what the teacher says of that pupil's work, as it is now.
    pub fn assess(
        &self,
        decisions: &mut Decisions,
        (row, exam): (usize, usize),
        change: impl FnOnce(&mut Assessment),
    ) {
        let Some((row, key)) = self.rows.get(row).zip(self.exams().get(exam).map(|it| &it.key))
        else {
            return;
        };
        let stored = decisions.assessment(key, &row.pupil.keys).map(|(key, _)| key.as_str());
        let pupil = stored.unwrap_or(row.key()).to_owned();
        let assessment = decisions.assignment(key).pupils.entry(pupil).or_default();
        assessment.work = Some(row.marks[exam].work.clone());
        change(assessment);
    }

    pub fn title(&self) -> &Text {
        &self.syllabus.title
    }

    pub fn has_roster(&self) -> bool {
        self.roster.is_some()
    }

    pub fn exams(&self) -> &[Exam] {
        &self.syllabus.exams
    }

    pub fn test_count(&self) -> usize {
        self.exams().iter().map(|exam| exam.test_names.len()).sum()
    }

    pub fn maximum(&self) -> f64 {
        self.schemes.iter().map(|scheme| scheme.maximum).sum()
    }

    /// Whether a mark can be anything but the number of tests passed.
    pub fn is_marked_by_hand(&self) -> bool {
        let mut marks = self.rows.iter().flat_map(|row| &row.marks);
        self.maximum() != self.test_count() as f64 || marks.any(|it| it.assessment.says_anything())
    }

    pub fn summary(&self) -> Text {
        let count =
            |is_one: &dyn Fn(&Row) -> bool| self.rows.iter().filter(|it| is_one(it)).count();
        match self.test_count() {
            0 => say::project_summary(count(&|row| row.points().is_some()), self.rows.len()),
            tests => say::class_summary(count(&|row| row.passed() == tests), self.rows.len()),
        }
    }

    /// What the teacher has still to look at.
    pub fn warnings(&self) -> Vec<Text> {
        let unclear = self.names(|row| row.status() == Status::Unclear).map(say::class_unclear);
        let changed = self.names(|row| row.marks.iter().any(Mark::has_changed));
        unclear.into_iter().chain(changed.map(say::class_changed)).collect()
    }

    /// The first few, if there are any.
    pub(super) fn names(&self, is_wanted: impl Fn(&Row) -> bool) -> Option<Text> {
        let rows = self.rows.iter().filter(|row| is_wanted(row));
        let names: Vec<String> = rows.map(|row| row.pupil.told_apart()).collect();
        (!names.is_empty()).then(|| first_of(names.iter().map(String::as_str), names.len()))
    }

    /// Everything that the teacher should know about a row.
    pub fn note(&self, row: &Row) -> String {
        let mut notes: Vec<String> = row.pupil.questions.iter().map(Text::to_string).collect();
        for (exam, mark) in self.exams().iter().zip(&row.marks) {
            notes.extend(mark.all_notes().into_iter().map(|note| self.in_exam(exam, note)));
        }
        notes.extend(row.pupil.notes.iter().map(Text::to_string));
        notes.join("; ")
    }

    /// Says which lesson the words are about, where there are several.
    pub(super) fn in_exam(&self, exam: &Exam, words: String) -> String {
        match exam.lesson.filter(|_| self.syllabus.is_whole_term) {
            Some(lesson) => say::in_lesson(lesson, words).to_string(),
            None => words,
        }
    }

    /// The titles of the tests that anyone failed, with how many did, the worst first. A hand-in
    /// that was not marked says nothing about a test.
    pub fn hardest(&self) -> Vec<(String, usize)> {
        let mut failed = Vec::new();
        for (index, exam) in self.exams().iter().enumerate() {
            for (test, name) in exam.test_names.iter().enumerate() {
                let results = self.rows.iter().filter_map(|row| row.marks[index].results.get(test));
                let title = self.in_exam(exam, exam.phrases.title(name));
                failed.push((title, results.filter(|result| result.is_err()).count()));
            }
        }
        failed.retain(|(_, count)| *count > 0);
        failed.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        failed
    }
}

impl Scheme {
    fn of(exam: &Exam, decisions: &Decisions) -> Self {
        let own = decisions.assignments.get(&exam.key);
        let rubric = own.and_then(|it| it.rubric.clone()).unwrap_or_else(|| exam.rubric.clone());
        let sum = exam.test_names.len() as f64 + rubric.iter().map(|it| it.points).sum::<f64>();
        let chosen = own.and_then(|it| it.maximum).unwrap_or(USUAL_MAXIMUM);
        Self { rubric, maximum: if sum > 0.0 { sum } else { chosen } }
    }

    /// The score of each criterion, where it has one.
    pub fn scores<'a>(
        &'a self,
        mark: &'a Mark,
    ) -> impl Iterator<Item = (&'a Criterion, Option<f64>)> {
        let score = |it: &Criterion| Some(mark.assessment.scores.get(&it.name)?.min(it.points));
        self.rubric.iter().map(move |criterion| (criterion, score(criterion)))
    }

    /// What the tests and the rubric add up to, once all of the rubric is scored.
    pub fn sum(&self, mark: &Mark, exam: &Exam) -> Option<f64> {
        let scored: Option<f64> = self.scores(mark).map(|(_, score)| score).sum();
        match mark.status {
            Status::Missing | Status::Unclear => None,
            _ if mark.timed_out || exam.is_project() && self.rubric.is_empty() => None,
            _ if mark.cart.is_none() && !exam.is_project() => Some(scored.unwrap_or(0.0)),
            _ => Some(mark.passed() as f64 + scored?),
        }
    }

    fn points(&self, mark: &Mark, exam: &Exam) -> Option<f64> {
        let is_for_absent_work = mark.has_changed() && mark.cart.is_none();
        match mark.assessment.mark {
            _ if mark.status == Status::Unclear || is_for_absent_work => None,
            Some(GivenMark { points, out_of }) => Some(points * self.maximum / out_of),
            None => self.sum(mark, exam),
        }
    }
}

/// A pair's or a group's one hand-in is no copy.
fn note_twins(rows: &mut [Row], exam: usize) {
    let mut by_code = HashMap::<u64, Vec<usize>>::new();
    for (at, row) in rows.iter().enumerate() {
        let mark = &row.marks[exam];
        if let Some(code) = mark.fingerprint.filter(|_| mark.status != Status::Unclear) {
            by_code.entry(code).or_default().push(at);
        }
    }
    for twins in by_code.into_values().filter(|twins| twins.len() > 1) {
        let source = |at: &usize| rows[*at].marks[exam].source;
        let is_shared = twins.iter().all(|at| source(at) == source(&twins[0]));
        for &own in &twins {
            let others = twins.iter().filter(|at| **at != own).map(|at| rows[*at].name());
            let others = first_of(others, twins.len() - 1);
            let note = if is_shared { say::shared_with(others) } else { say::identical(others) };
            rows[own].marks[exam].twins = Some(note);
        }
    }
}
