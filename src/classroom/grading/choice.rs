//! Chooses which of a pupil's carts to mark, and says why.

use super::attempts::{self, Age, Attempt, Work};
use super::exam::{Exam, Fit, Syllabus};
use super::names::{self, Platform};
use super::starters::Origin;
use super::{Mark, Pupil, Row, Status, code, listed};
use crate::cart::Role;
use crate::classroom::Job;
use crate::messages::{Problem, grading as say, shorten};

/// Of each file on a page.
const MAX_SHOWN: usize = 60_000;
const MAX_FILES_SHOWN: usize = 12;
const MAX_FAULTS_NOTED: usize = 3;

struct Candidate<'a> {
    attempt: &'a Attempt,
    origin: &'a Origin,
    fit: Fit,
    is_untouched: bool,
}

impl Pupil {
    /// Their row, and the job that each of its marks still waits for.
    pub fn prepare(mut self, syllabus: &Syllabus) -> (Row, Vec<(usize, Job)>) {
        let items = std::mem::take(&mut self.items);
        let work = attempts::find(&items, self.platform == Some(Platform::Canvas));
        let origin = |attempt| Origin::of(attempt, &syllabus.starters);
        let origins: Vec<Origin> = work.attempts.iter().map(origin).collect();
        let (mut marks, mut jobs) = (Vec::new(), Vec::new());
        for (index, exam) in syllabus.exams.iter().enumerate() {
            let candidates = work.attempts.iter().zip(&origins).map(|(attempt, origin)| {
                let (fit, is_untouched) = match exam.lesson {
                    Some(lesson) => (origin.fit(lesson), origin.is_untouched),
                    None => (exam.fit_of(attempt), exam.is_starter(attempt)),
                };
                let is_a_guess = syllabus.is_whole_term && fit == Fit::Unknown;
                Candidate {
                    attempt,
                    origin,
                    fit: if is_a_guess { Fit::No } else { fit },
                    is_untouched,
                }
            });
            let (mark, job) = match choose(exam, candidates.collect()) {
                Some(chosen) => chosen,
                None if self.is_absent => (Mark::new(Status::Missing), None),
                None if syllabus.is_whole_term => (gap_in_the_term(exam, &work), None),
                None => (nothing_to_mark(exam, &work, &origins), None),
            };
            marks.push(mark);
            jobs.extend(job.map(|job| (index, job)));
        }
        if syllabus.is_whole_term && !self.is_absent {
            let strays = work.attempts.iter().zip(&origins);
            let strays =
                strays.filter(|(attempt, origin)| origin.lesson.is_none() && !attempt.on_a_shelf);
            let strays: Vec<_> = strays.map(|(attempt, _)| attempt.shown()).collect();
            self.notes.extend((!strays.is_empty()).then(|| say::no_lesson(listed(&strays))));
            if work.attempts.is_empty() && !work.other_files.is_empty() {
                let files: Vec<_> = work.other_files.iter().map(|path| path.join("/")).collect();
                self.notes.push(say::no_cart_inside(listed(&files)).message.clone());
            }
        }
        let unmarked = nothing_to_mark(&syllabus.exams[0], &work, &origins).status;
        let is_told =
            |problem: &Problem| marks.iter().any(|mark| mark.reason.as_ref() == Some(problem));
        let faults = work.faults.iter().filter(|(_, problem)| !is_told(problem));
        self.notes.extend(
            faults.take(MAX_FAULTS_NOTED).map(|(_, problem)| say::not_read(&problem.message)),
        );
        let unmarked = if self.is_absent { Status::Missing } else { unmarked };
        (Row { pupil: self, marks, unmarked }, jobs)
    }
}

fn choose(exam: &Exam, mut candidates: Vec<Candidate>) -> Option<(Mark, Option<Job>)> {
    // Work in a copy of the lesson beats the lesson itself with no work in it.
    let best =
        candidates.iter().map(|candidate| candidate.fit).max().filter(|fit| *fit > Fit::No)?;
    let has_work =
        candidates.iter().any(|candidate| candidate.fit == best && !candidate.is_untouched);
    let least = if best == Fit::Sure && !has_work { Fit::Likely } else { best };
    let unfit: Vec<_> = candidates.extract_if(.., |candidate| candidate.fit < least).collect();
    let rank = |candidate: &Candidate| {
        let (age, filed_under) = (&candidate.attempt.age, candidate.origin.filed_under);
        let is_filed_here =
            exam.lesson.is_none() || filed_under.is_none() || filed_under == exam.lesson;
        let likeness =
            if best == Fit::Unknown { exam.names_shared_with(candidate.attempt) } else { 0 };
        let has_work = !candidate.is_untouched;
        (
            has_work && least != best,
            is_filed_here,
            likeness,
            age.version,
            age.copies.clone(),
            has_work,
            age.time,
        )
    };
    candidates
        .sort_by_cached_key(|candidate| (rank(candidate), candidate.attempt.files.lone.is_none()));
    let chosen = candidates.pop()?;
    let (attempt, code) = (chosen.attempt, chosen.attempt.code());

    let mut mark = Mark::new(Status::Marked);
    candidates.retain(|other| other.attempt.path != attempt.path);
    if let Some(next) = candidates.last() {
        let others: Vec<_> = candidates.iter().rev().map(|other| other.attempt.shown()).collect();
        let is_a_tie = rank(next) == rank(&chosen) && next.attempt.code() != code;
        mark.notes.push(match is_a_tie || best == Fit::Unknown {
            true => say::chose_one(attempt.shown(), listed(&others)),
            false => say::chose_newest(attempt.shown(), listed(&others)),
        });
        if chosen.is_untouched && candidates.iter().any(|other| !other.is_untouched) {
            mark.notes.push(say::older_has_work());
        }
    }
    add_doubts(&mut mark, exam, &chosen, &unfit);
    if code::is_blank(&code) {
        return Some((
            Mark { status: Status::Empty, reason: Some(say::no_code(attempt.shown())), ..mark },
            None,
        ));
    }
    mark.code = code_to_show(attempt);
    mark.is_untouched = chosen.is_untouched;
    mark.fingerprint = Some(code::hash(&code.split_whitespace().collect::<String>()));
    mark.is_doubtful = chosen.fit == Fit::Unknown && exam.lesson.is_some_and(|lesson| lesson > 1);
    Some((mark, Some(exam.job(attempt.files.clone()))))
}

fn add_doubts(mark: &mut Mark, exam: &Exam, chosen: &Candidate, unfit: &[Candidate]) {
    let attempt = chosen.attempt;
    let is_a_later_upload = |other: &&Candidate| {
        let is_beside =
            !other.attempt.on_a_shelf && other.origin.filed_under == chosen.origin.filed_under;
        let numbers = |age: &Age| (age.version, age.copies.clone());
        is_beside && numbers(&other.attempt.age) > numbers(&attempt.age)
    };
    if let Some(later) = unfit.iter().find(is_a_later_upload) {
        mark.notes.push(say::newer_is_other_work(attempt.shown(), later.attempt.shown()));
    }
    let is_renamed = attempt.on_a_shelf && !attempt.files.name.starts_with(&exam.starter.name);
    let is_misfiled = exam.lesson.is_some()
        && chosen.origin.filed_under.is_some_and(|it| Some(it) != exam.lesson);
    if mark.notes.is_empty()
        && (chosen.fit == Fit::Likely && exam.lesson.is_some() || is_renamed || is_misfiled)
    {
        mark.notes.push(say::taken_for_the_lesson(attempt.shown()));
    }
    if !attempt.drafts.is_empty() {
        mark.notes.push(say::unsaved_draft(listed(&attempt.drafts)));
    }
}

fn code_to_show(attempt: &Attempt) -> Vec<(String, String)> {
    let scripts = [Role::Main, Role::Helper, Role::Settings].map(|role| attempt.files.texts(role));
    let shown = scripts.into_iter().flatten().take(MAX_FILES_SHOWN);
    shown.map(|script| (script.name, shorten(&script.text, MAX_SHOWN))).collect()
}

fn gap_in_the_term(exam: &Exam, work: &Work) -> Mark {
    let is_filed_here =
        |path: &[String]| path.iter().find_map(|part| names::lesson_in(part)) == exam.lesson;
    let misfiled = work.attempts.iter().find(|attempt| is_filed_here(&attempt.path));
    match (work.faults.iter().find(|(path, _)| is_filed_here(path)), misfiled) {
        (Some((_, problem)), _) => Mark::because(Status::Unreadable, problem.clone()),
        (None, Some(attempt)) => {
            Mark::because(Status::WrongLesson, say::other_work(attempt.shown()))
        }
        (None, None) => Mark::new(Status::Missing),
    }
}

fn nothing_to_mark(exam: &Exam, work: &Work, origins: &[Origin]) -> Mark {
    let is_elsewhere = |path: &[String]| {
        let assignment = path.iter().find(|part| names::is_assignment(part));
        let is_teams = path.iter().any(|part| names::folded(part).starts_with("version "));
        is_teams
            && exam.lesson.is_some()
            && assignment
                .and_then(|it| names::lesson_in(it))
                .is_some_and(|it| Some(it) != exam.lesson)
    };
    let fault = work.faults.iter().find(|(path, _)| !is_elsewhere(path));
    let here =
        work.attempts.iter().zip(origins).filter(|(attempt, _)| !is_elsewhere(&attempt.path));
    let nearest = here.min_by_key(|(_, origin)| {
        origin.lesson.zip(exam.lesson).map_or(usize::MAX, |(a, b)| a.abs_diff(b))
    });
    let other_files = work.other_files.iter().filter(|path| !is_elsewhere(path));
    let other_files: Vec<String> = other_files.filter_map(|path| path.last().cloned()).collect();
    match (fault, nearest) {
        (Some((_, problem)), _) => Mark::because(Status::Unreadable, problem.clone()),
        (None, Some((attempt, origin))) => {
            let reason = match origin.lesson {
                Some(lesson) if origin.is_untouched => say::other_starter(attempt.shown(), lesson),
                _ if attempt.on_a_shelf => say::not_on_shelf(&exam.starter.name),
                Some(lesson) => say::other_lesson(attempt.shown(), lesson),
                None => say::other_work(attempt.shown()),
            };
            let mut mark = Mark::because(Status::WrongLesson, reason);
            mark.code = code_to_show(attempt);
            if attempt.on_a_shelf && origin.is_untouched {
                mark.notes.push(say::not_on_shelf(&exam.starter.name).message.clone());
            }
            mark
        }
        _ if !other_files.is_empty() => {
            Mark::because(Status::Unreadable, say::no_cart_inside(listed(&other_files)))
        }
        _ if work.attempts.len() + work.faults.len() + work.other_files.len() > 0 => {
            Mark::because(Status::Missing, say::only_other_assignments())
        }
        _ => Mark::because(Status::Empty, say::nothing_inside()),
    }
}
