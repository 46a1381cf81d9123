//! Marks a class a few steps at a time, so that the studio stays alive.

use crate::classroom::grading::decisions::Decisions;
use crate::classroom::grading::{Class, Outcome, Pupil, Report, Roster, Row, Syllabus};
use crate::classroom::{Job, TestRun};
use crate::messages::{Text, grading as say};
use crate::studio::model::Workspace;
use std::collections::HashMap;
use std::vec::IntoIter;

/// A decision changes a row or two, so the others' tests need not run again.
pub type Outcomes = HashMap<String, Outcome>;

pub struct Marking {
    syllabus: Syllabus,
    roster: Option<Roster>,
    notes: Vec<Text>,
    waiting: IntoIter<Pupil>,
    /// The last is not finished while it has jobs left.
    rows: Vec<Row>,
    jobs: IntoIter<(usize, Job)>,
    running: Option<(usize, TestRun)>,
}

#[derive(PartialEq)]
pub enum Step {
    Waited,
    Advanced,
    Finished,
}

impl Marking {
    pub fn new(syllabus: Syllabus, class: Class, roster: Option<Roster>) -> Self {
        let (notes, waiting) = (class.notes, class.pupils.into_iter());
        Self {
            syllabus,
            roster,
            notes,
            waiting,
            rows: Vec::new(),
            jobs: IntoIter::default(),
            running: None,
        }
    }

    /// The share that is done, and whose turn it is.
    pub fn progress(&self) -> (f32, Text) {
        let (begun, all) = (self.rows.len(), self.rows.len() + self.waiting.len());
        let name = self.rows.last().map_or("", Row::name);
        (begun.saturating_sub(1) as f32 / all.max(1) as f32, say::marking(begun, all, name))
    }

    pub fn step(
        &mut self,
        decisions: &Decisions,
        outcomes: &mut Outcomes,
        workspace: &dyn Workspace,
    ) -> Step {
        if let Some((_, run)) = &mut self.running {
            run.poll();
        }
        if let Some((exam, run)) = self.running.take_if(|(_, run)| !run.is_running()) {
            let outcome = Outcome::of(run);
            if !outcome.timed_out {
                outcomes.insert(self.outcome_key(exam), outcome.clone());
            }
            self.finish_mark(exam, outcome);
        } else if self.running.is_some() {
            return Step::Waited;
        } else if let Some((exam, job)) = self.jobs.next() {
            match outcomes.get(&self.outcome_key(exam)) {
                Some(known) => self.finish_mark(exam, known.clone()),
                None => self.running = Some((exam, TestRun::new(workspace.worker(job)))),
            }
        } else if let Some(pupil) = self.waiting.next() {
            let (row, jobs) = self.syllabus.prepare(pupil, decisions);
            self.rows.push(row);
            self.jobs = jobs.into_iter();
        } else {
            return Step::Finished;
        }
        Step::Advanced
    }

    pub fn into_report(self, decisions: &Decisions) -> Report {
        Report::new(self.syllabus, self.rows, self.roster, self.notes, decisions)
    }

    /// A failure names the pupil's files, so no two pupils share an outcome.
    fn outcome_key(&self, exam: usize) -> String {
        let of_row = |row: &Row| format!("{}/{exam}/{}", row.key(), row.marks[exam].work);
        self.rows.last().map(of_row).unwrap_or_default()
    }

    fn finish_mark(&mut self, exam: usize, outcome: Outcome) {
        if let Some(row) = self.rows.last_mut() {
            row.marks[exam].finish(outcome, &self.syllabus.exams()[exam]);
        }
    }
}
