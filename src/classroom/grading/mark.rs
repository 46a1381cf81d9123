//! How one pupil did.

use super::class::{Answer, Pupil};
use super::decisions::Assessment;
use super::download::attempts::Attempt;
use super::exam::Exam;
use crate::cart::{CartFiles, Role};
use crate::classroom::lessons::stamp::hash;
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
    /// A mark would rest on a guess, so nothing goes back.
    Unclear,
}

/// What running an exam's tests on a cart gave.
#[derive(Clone)]
pub struct Outcome {
    screenshot: Option<Vec<u8>>,
    results: Result<Vec<Result<(), Problem>>, Problem>,
    /// The clock ended a test, so a less busy computer might give another result.
    pub timed_out: bool,
}

/// One pupil's result in one exam.
pub struct Mark {
    pub status: Status,
    /// Why it is not marked.
    pub reason: Option<Problem>,
    /// One for each test, if it is marked.
    pub results: Vec<Result<(), Problem>>,
    pub screenshot: Option<Vec<u8>>,
    /// Without its tests and its texts.
    pub cart: Option<CartFiles>,
    /// Other attempts that the teacher may choose.
    pub answers: Vec<Answer>,
    pub assessment: Assessment,
    /// The mark that goes back, out of the exam's maximum.
    pub points: Option<f64>,
    /// Which attempt was taken. A file's name may have a classmate's in it, so it is for the teacher.
    pub(super) choice: Option<Text>,
    /// The pupil reads these too.
    pub(super) notes: Vec<Text>,
    /// Names other pupils, so it is for the teacher alone.
    pub(super) twins: Option<Text>,
    /// Where the pupil used "Show me". It changes no mark, and is for the teacher alone.
    pub(super) help: Option<Text>,
    pub(super) fingerprint: Option<u64>,
    /// The cart's hash, or nothing.
    pub work: String,
    /// The same for the pupils who share one hand-in.
    pub(super) source: u64,
    pub(super) is_untouched: bool,
    /// Nothing in it says that it is this lesson.
    pub(super) is_doubtful: bool,
    /// The clock ended its tests, so only a mark by hand can go back.
    pub timed_out: bool,
}

pub struct Row {
    pub pupil: Pupil,
    /// One for each exam.
    pub marks: Vec<Mark>,
    /// The status for a term in which no lesson was found.
    pub(super) unmarked: Status,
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
            Self::Unclear => "unclear",
        }
    }
}

impl Outcome {
    /// `run` has ended.
    pub fn of(mut run: TestRun) -> Self {
        let results = run.refusal().cloned().map_or_else(|| Ok(run.results().to_vec()), Err);
        Self { screenshot: run.screenshot.take(), results, timed_out: run.timed_out() }
    }
}

impl Mark {
    pub(super) fn new(status: Status) -> Self {
        Self {
            status,
            reason: None,
            results: Vec::new(),
            screenshot: None,
            cart: None,
            answers: Vec::new(),
            assessment: Assessment::default(),
            points: None,
            choice: None,
            notes: Vec::new(),
            twins: None,
            help: None,
            fingerprint: None,
            work: String::new(),
            source: 0,
            is_untouched: false,
            is_doubtful: false,
            timed_out: false,
        }
    }

    pub(super) fn because(status: Status, reason: Problem) -> Self {
        Self { reason: Some(reason), ..Self::new(status) }
    }

    pub(super) fn with_cart(self, attempt: &Attempt) -> Self {
        let mut cart = attempt.files.clone();
        let lone = cart.lone.clone();
        let is_played = |name: &String| !matches!(Role::of(name), Some(Role::Tests | Role::Notes));
        cart.files.retain(|name, _| is_played(name) || lone.as_ref() == Some(name));
        let submission = &attempt.found.submission;
        let source = hash(format!("{}/{}/{}", submission.batch, submission.entry, attempt.shown()));
        Self { work: attempt.files.hash(), source, cart: Some(cart), ..self }
    }

    /// With the outcome of the job that this mark was waiting for.
    pub fn finish(&mut self, outcome: Outcome, exam: &Exam) {
        let passed = outcome.results.iter().flatten().filter(|result| result.is_ok()).count();
        self.screenshot = outcome.screenshot;
        self.timed_out = outcome.timed_out && !exam.is_project();
        match outcome.results {
            _ if self.timed_out => {
                (self.status, self.reason) = (Status::Unclear, Some(say::ask_about_time()));
            }
            // No mark rests on it, and the teacher will see for themselves.
            _ if outcome.timed_out => {}
            Err(problem) => (self.status, self.reason) = (Status::DoesNotLoad, Some(problem)),
            // If it passes everything, the teacher has given the solution for the starter.
            Ok(results) if self.is_untouched && (passed < results.len() || exam.is_project()) => {
                (self.status, self.reason) =
                    (Status::UnchangedStarter, Some(say::unchanged_starter()));
                self.fingerprint = None;
            }
            Ok(results) if exam.is_project() => {
                if let Some(problem) = results.into_iter().find_map(Result::err) {
                    (self.status, self.reason) = (Status::DoesNotLoad, Some(problem));
                }
            }
            Ok(results) => {
                self.results = results;
                self.notes.extend((self.is_doubtful && passed == 0).then(say::unlike_the_lesson));
            }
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

    /// Whether the teacher's mark or comment was given for other work than this.
    pub fn has_changed(&self) -> bool {
        let seen = self.assessment.work.as_ref();
        self.assessment.says_anything() && seen.is_some_and(|seen| *seen != self.work)
    }

    /// The teacher's own words, unless they are about work that is not here.
    pub fn comment(&self) -> &str {
        let is_withheld =
            self.status == Status::Unclear || self.has_changed() && self.cart.is_none();
        if is_withheld { "" } else { self.assessment.comment.trim() }
    }

    pub(super) fn notes_for_the_pupil(&self) -> impl Iterator<Item = Text> {
        let choice = self.choice.as_ref().map(|_| say::one_of_several());
        choice.into_iter().chain(self.notes.iter().cloned())
    }

    /// For the teacher.
    pub(super) fn all_notes(&self) -> Vec<String> {
        let changed = self.has_changed().then(say::work_has_changed);
        let notes = changed
            .iter()
            .chain(&self.choice)
            .chain(&self.notes)
            .chain(&self.twins)
            .chain(&self.help)
            .map(Text::to_string);
        self.reason.iter().map(in_brief).chain(notes).collect()
    }
}

impl Row {
    pub fn name(&self) -> &str {
        &self.pupil.name
    }

    /// It stays the same when the class is marked again.
    pub fn key(&self) -> &str {
        &self.pupil.keys[0]
    }

    pub fn passed(&self) -> usize {
        self.marks.iter().map(Mark::passed).sum()
    }

    pub fn status(&self) -> Status {
        let statuses = || self.marks.iter().map(|mark| mark.status);
        let first = |wanted| statuses().find(|status| *status == wanted);
        let other = || statuses().find(|status| *status != Status::Missing);
        first(Status::Unclear).or(first(Status::Marked)).or_else(other).unwrap_or(self.unmarked)
    }

    /// For all the exams together. There are none while one of them waits for the teacher.
    pub fn points(&self) -> Option<f64> {
        let counts = |mark: &&Mark| mark.points.is_some() || mark.status != Status::Missing;
        let has_any = self.marks.iter().any(|it| counts(&it)) || self.status() != Status::Missing;
        self.marks
            .iter()
            .filter(counts)
            .map(|mark| mark.points)
            .sum::<Option<f64>>()
            .filter(|_| has_any)
    }
}
