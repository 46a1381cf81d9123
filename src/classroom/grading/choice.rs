//! Chooses which of a pupil's carts to mark, and says why.

use super::class::{Answer, Pupil};
use super::code;
use super::decisions::{ChosenAttempt, Decision, Decisions};
use super::download::attempts::{Attempt, Whereabouts, Work};
use super::download::file_names::lesson_in;
use super::exam::{Exam, Syllabus};
use super::mark::{Mark, Row, Status};
use super::names::could_be_one;
use super::newest::Dated;
use super::starters::{Fit, Origin};
use super::words::{folded, listed};
use crate::cart::{Role, edit};
use crate::classroom::Job;
use crate::classroom::lessons::stamp::hash;
use crate::messages::{Problem, classroom, grading as say};
use std::collections::BTreeSet;

const MAX_FAULTS_NOTED: usize = 3;
const MAX_OFFERS: usize = 12;

struct Candidate<'a> {
    attempt: &'a Attempt,
    origin: &'a Origin,
    fit: Fit,
    dated: Dated<'a>,
    code: String,
}

impl Candidate<'_> {
    /// Two partners' uploads have one name, so the uploader's goes in front.
    fn shown(&self) -> String {
        match self.attempt.found.submission.account().filter(|_| self.dated.is_second_hand) {
            Some(uploader) => format!("{}: {}", uploader.name, self.attempt.shown()),
            None => self.attempt.shown(),
        }
    }
}

/// One pupil's work, before one exam.
struct Chooser<'a> {
    pupil: &'a Pupil,
    work: &'a Work,
    origins: &'a [Origin],
    exam: &'a Exam,
    syllabus: &'a Syllabus,
    decisions: &'a Decisions,
}

impl Syllabus {
    /// The pupil's row, and the job that each of its marks still waits for.
    pub fn prepare(&self, mut pupil: Pupil, decisions: &Decisions) -> (Row, Vec<(usize, Job)>) {
        let work = pupil.read_work();
        let origin = |attempt| Origin::of(attempt, &self.starters);
        let origins: Vec<Origin> = work.attempts.iter().map(origin).collect();
        let chooser = |exam| {
            let (pupil, work, origins) = (&pupil, &work, &origins[..]);
            Chooser { pupil, work, origins, exam, syllabus: self, decisions }
        };
        let mut marks: Vec<Mark> = self.exams.iter().map(|exam| chooser(exam).mark()).collect();
        let unmarked = chooser(&self.exams[0]).nothing_to_mark().status;
        if !pupil.questions.is_empty() {
            marks.iter_mut().for_each(|mark| (mark.status, mark.reason) = (Status::Unclear, None));
        }
        let job = |(index, mark): (usize, &Mark)| {
            let cart = mark.cart.as_ref().filter(|_| mark.status == Status::Marked)?;
            Some((index, self.exams[index].job(cart.clone())))
        };
        let jobs = marks.iter().enumerate().filter_map(job).collect();
        if self.is_whole_term {
            note_strays(&mut pupil, &work, &origins);
        }
        let is_told = |it: &Problem| marks.iter().any(|mark| mark.reason.as_ref() == Some(it));
        let faults = work.faults.iter().filter(|(_, problem)| !is_told(problem));
        for (_, problem) in faults.take(MAX_FAULTS_NOTED) {
            pupil.note(say::not_read(&problem.message));
        }
        (Row { pupil, marks, unmarked }, jobs)
    }
}

fn note_strays(pupil: &mut Pupil, work: &Work, origins: &[Origin]) {
    let all = work.attempts.iter().zip(origins);
    let strays = all.filter(|(attempt, origin)| origin.lesson.is_none() && !attempt.on_a_shelf);
    let strays: Vec<_> = strays.map(|(attempt, _)| attempt.shown()).collect();
    if !strays.is_empty() {
        pupil.note(say::no_lesson(listed(&strays)));
    }
    if work.attempts.is_empty() && !work.other_files.is_empty() {
        let files: Vec<_> = work.other_files.iter().map(Whereabouts::shown).collect();
        pupil.note(say::no_cart_inside(listed(&files)).message.clone());
    }
}

impl<'a> Chooser<'a> {
    fn mark(&self) -> Mark {
        let all = self.work.attempts.iter().zip(self.origins);
        let mut candidates: Vec<_> = all.map(|(it, origin)| self.candidate(it, origin)).collect();
        let best = candidates.iter().map(|it| it.fit).max().unwrap_or(Fit::No);
        if best == Fit::No {
            return if self.syllabus.is_whole_term {
                self.gap_in_the_term()
            } else {
                self.nothing_to_mark()
            };
        }
        // Work in a copy of the lesson beats the lesson itself with no work in it.
        let has_work = candidates.iter().any(|it| it.fit == best && it.dated.has_work);
        let least = if best == Fit::Sure && !has_work { Fit::Likely } else { best };
        let unfit: Vec<_> = candidates.extract_if(.., |it| it.fit < least).collect();
        let rank = |it: &Candidate| self.rank(it, least != best);
        let top = candidates.iter().map(rank).max();
        let rivals: Vec<&Candidate> =
            candidates.iter().filter(|it| Some(rank(it)) == top).collect();
        let is_beaten =
            |it: &&Candidate| rivals.iter().any(|new| new.dated.is_newer_than(&it.dated));
        let mut newest: Vec<&Candidate> =
            rivals.iter().copied().filter(|it| !is_beaten(it)).collect();
        if newest.is_empty() {
            newest.clone_from(&rivals);
        }
        // Of equals, a whole cart says more than its one script.
        newest.sort_by_key(|it| std::cmp::Reverse(it.attempt.files.files.len()));

        let among: BTreeSet<String> = candidates.iter().map(|it| it.attempt.files.hash()).collect();
        let decided = self.decisions.assessment(&self.exam.key, &self.pupil.keys);
        let decided =
            decided.and_then(|(_, it)| it.attempt.as_ref()).filter(|it| among.is_subset(&it.among));
        let picked = decided
            .and_then(|it| candidates.iter().find(|one| one.attempt.files.hash() == it.work));
        let chosen = picked.unwrap_or(newest[0]);
        let mut mark = self.mark_for(chosen);
        let shown = chosen.shown();
        // A second download holds the first one's files again.
        let is_another =
            |it: &&Candidate| it.shown() != shown || it.attempt.files != chosen.attempt.files;
        let others: Vec<String> =
            candidates.iter().filter(is_another).map(|it| it.shown()).collect();
        let doubt = self.doubt(&newest).filter(|_| picked.is_none());
        if among.len() > 1 || doubt.is_some() {
            mark.answers = self.offers(newest.iter().copied().chain(&candidates), &among);
        }
        if let Some(doubt) = doubt {
            let has_a_name = |it: &&&Candidate| it.attempt.found.name_in_folder().is_some();
            if let Some(it) = newest.iter().find(has_a_name).filter(|_| self.pupil.listed.is_none())
            {
                let folder = it.attempt.found.submission.shown();
                let (label, decision) = (say::several_pupils(&folder), Decision::IsAClass(folder));
                mark.answers.push(Answer { label, decision });
            }
            return Mark { status: Status::Unclear, reason: Some(doubt), ..mark };
        }
        if picked.is_some() {
            mark.choice = Some(say::chose_as_told(&shown));
        } else if rivals.len() == 1 && best == Fit::Unknown && !others.is_empty() {
            mark.choice = Some(say::chose_one(&shown, listed(&others)));
        } else if candidates.iter().any(|it| self.is_borrowed(it.attempt))
            && rivals.len() == 1
            && !others.is_empty()
        {
            mark.choice = Some(say::chose_own(&shown, listed(&others)));
        } else if !others.is_empty() {
            mark.choice = Some(say::chose_newest(&shown, listed(&others)));
        }
        if !chosen.dated.has_work && candidates.iter().any(|other| other.dated.has_work) {
            mark.notes.push(say::older_has_work());
        }
        self.add_notes(&mut mark, chosen, &unfit);
        mark
    }

    fn candidate(&self, attempt: &'a Attempt, origin: &'a Origin) -> Candidate<'a> {
        let (mut fit, is_untouched) = match self.exam.lesson {
            Some(lesson) => (origin.fit(lesson), origin.is_untouched),
            None => (self.exam.fit_of(attempt), self.exam.is_starter(attempt)),
        };
        let is_elsewhere = self.exam.lesson.is_some() && self.is_elsewhere(&attempt.found);
        if fit == Fit::Unknown && (self.syllabus.is_whole_term || is_elsewhere) {
            fit = Fit::No;
        }
        Candidate {
            attempt,
            origin,
            fit,
            dated: self.dated(&attempt.found, !is_untouched),
            code: attempt.code(),
        }
    }

    fn dated(&self, found: &'a Whereabouts, has_work: bool) -> Dated<'a> {
        Dated { found, has_work, is_second_hand: self.pupil.has_at_second_hand(found) }
    }

    /// How well it suits the exam, whatever its age.
    fn rank(&self, candidate: &Candidate, wants_work: bool) -> (bool, bool, bool, usize, bool) {
        let Candidate { attempt, origin, fit, dated, .. } = candidate;
        let is_filed_here = match self.exam.lesson {
            Some(_) => origin.filed_under.is_none() || origin.filed_under == self.exam.lesson,
            None => !self.is_elsewhere(&attempt.found),
        };
        let is_unknown = *fit == Fit::Unknown;
        let likeness = if is_unknown { self.exam.names_shared_with(attempt) } else { 0 };
        let is_a_lesson = is_unknown && attempt.on_a_shelf && origin.lesson.is_some();
        (
            !self.is_borrowed(attempt),
            dated.has_work && wants_work,
            is_filed_here,
            likeness,
            !is_a_lesson,
        )
    }

    fn is_borrowed(&self, attempt: &Attempt) -> bool {
        attempt.on_a_shelf && self.other_author(attempt).is_some()
    }

    /// Make my own copy credits a lesson to the classmate whose it was.
    fn other_author(&self, attempt: &Attempt) -> Option<String> {
        let author = self.exam.lesson.and_then(|_| edit::setting(&attempt.files, "author"))?;
        let is_theirs = author.split([',', '&']).any(|name| could_be_one(name, &self.pupil.name));
        (!is_theirs).then_some(author)
    }

    /// Why the first of these may not be the pupil's newest work.
    fn doubt(&self, newest: &[&Candidate]) -> Option<Problem> {
        let chosen = newest[0];
        let settings =
            |it: &Candidate| it.attempt.files.texts(Role::Settings).next().map(|it| it.text);
        let differs = |other: &&&Candidate| {
            other.code != chosen.code
                || settings(other).zip(settings(chosen)).is_some_and(|(a, b)| a != b)
        };
        let others: Vec<_> = newest.iter().filter(differs).map(|it| it.shown()).collect();
        if !others.is_empty() {
            return Some(say::ask_which_attempt(chosen.shown(), listed(&others)));
        }
        let may_be_newer = |(found, problem): &&(Whereabouts, Problem)| {
            let lesson = found.path.iter().find_map(|part| lesson_in(part));
            let is_for_this =
                lesson == self.exam.lesson || lesson.is_none() && !self.syllabus.is_whole_term;
            problem.is(say::id::damaged)
                && is_for_this
                && !self.is_elsewhere(found)
                && !chosen.dated.is_newer_than(&self.dated(found, true))
        };
        let (damaged, _) = self.work.faults.iter().find(may_be_newer)?;
        Some(say::ask_about_damaged(damaged.shown(), chosen.attempt.shown()))
    }

    fn offers<'c>(
        &self,
        all: impl Iterator<Item = &'c Candidate<'c>>,
        among: &BTreeSet<String>,
    ) -> Vec<Answer> {
        let stored = self.decisions.assessment(&self.exam.key, &self.pupil.keys);
        let pupil = stored.map_or(&self.pupil.keys[0], |(key, _)| key);
        let (mut seen, mut names) = (BTreeSet::new(), Vec::new());
        let offer = |candidate: &Candidate| {
            let work = Some(candidate.attempt.files.hash()).filter(|it| seen.insert(it.clone()))?;
            let (exam, chosen) =
                (self.exam.key.clone(), ChosenAttempt { work, among: among.clone() });
            let decision = Decision::Attempt { exam, pupil: pupil.clone(), chosen };
            let mut name = candidate.shown();
            names.push(name.clone());
            // Two downloads may each have a file of this name. The later comes second.
            if let count @ 2.. = names.iter().filter(|other| **other == name).count() {
                name += &format!(" ({count})");
            }
            Some(Answer { label: say::mark_attempt(name), decision })
        };
        all.filter_map(offer).take(MAX_OFFERS).collect()
    }

    fn mark_for(&self, chosen: &Candidate) -> Mark {
        if code::is_blank(&chosen.code) {
            return Mark::because(Status::Empty, say::no_code(chosen.attempt.shown()));
        }
        let mut mark = Mark::new(Status::Marked).with_cart(chosen.attempt);
        mark.is_untouched = !chosen.dated.has_work;
        mark.fingerprint = Some(hash(chosen.code.split_whitespace().collect::<String>()));
        mark.is_doubtful = chosen.fit == Fit::Unknown && self.exam.lesson.is_some_and(|it| it > 1);
        mark
    }

    fn add_notes(&self, mark: &mut Mark, chosen: &Candidate, unfit: &[Candidate]) {
        let (attempt, exam) = (chosen.attempt, self.exam);
        let is_a_later_upload = |other: &&Candidate| {
            let is_beside =
                !other.attempt.on_a_shelf && other.origin.filed_under == chosen.origin.filed_under;
            let numbers = |found: &Whereabouts| (found.sent(), found.numbers());
            is_beside && numbers(&other.attempt.found) > numbers(&attempt.found)
        };
        if let Some(later) = unfit.iter().find(is_a_later_upload) {
            mark.notes.push(say::newer_is_other_work(attempt.shown(), later.attempt.shown()));
        }
        let is_renamed = attempt.on_a_shelf && !attempt.files.name.starts_with(&exam.starter.name);
        let is_misfiled = chosen.origin.filed_under.is_some_and(|it| Some(it) != exam.lesson);
        let is_unlike = exam.lesson.is_some() && (chosen.fit == Fit::Likely || is_misfiled);
        if mark.choice.is_none() && mark.notes.is_empty() && (is_unlike || is_renamed) {
            mark.notes.push(say::taken_for_the_lesson(attempt.shown()));
        }
        mark.notes.extend(self.other_author(attempt).map(|_| say::by_another_author()));
        let steps: Vec<String> = attempt.shown_steps.iter().map(usize::to_string).collect();
        mark.help =
            (!steps.is_empty()).then(|| classroom::used_show_me(steps.len(), steps.join(", ")));
        if !attempt.drafts.is_empty() {
            mark.notes.push(say::unsaved_draft(listed(&attempt.drafts)));
        }
    }

    /// Whether Teams has it under an assignment whose title does not name this exam.
    fn is_elsewhere(&self, found: &Whereabouts) -> bool {
        let Some(title) = &found.submission.assignment else { return false };
        match (self.exam.lesson, lesson_in(title)) {
            (Some(lesson), Some(titled)) => lesson != titled,
            _ => !self.exam.is_named_in(&folded(title)),
        }
    }

    fn gap_in_the_term(&self) -> Mark {
        let is_filed_here = |found: &Whereabouts| {
            found.path.iter().find_map(|part| lesson_in(part)) == self.exam.lesson
        };
        let misfiled = self.work.attempts.iter().find(|attempt| is_filed_here(&attempt.found));
        match (self.work.faults.iter().find(|(found, _)| is_filed_here(found)), misfiled) {
            (Some((_, problem)), _) => Mark::because(Status::Unreadable, problem.clone()),
            (None, Some(it)) => Mark::because(Status::WrongLesson, say::other_work(it.shown())),
            (None, None) => Mark::new(Status::Missing),
        }
    }

    fn nothing_to_mark(&self) -> Mark {
        let (work, exam) = (self.work, self.exam);
        let fault = work.faults.iter().find(|(found, _)| !self.is_elsewhere(found));
        let all = work.attempts.iter().zip(self.origins);
        let here = all.filter(|(attempt, _)| !self.is_elsewhere(&attempt.found));
        let nearest = here.min_by_key(|(_, origin)| {
            origin.lesson.zip(exam.lesson).map_or(usize::MAX, |(a, b)| a.abs_diff(b))
        });
        let other_files = work.other_files.iter().filter(|found| !self.is_elsewhere(found));
        let other_files: Vec<_> = other_files.filter_map(|found| found.path.last()).collect();
        match (fault, nearest) {
            _ if self.pupil.is_absent() => Mark::new(Status::Missing),
            (Some((_, problem)), _) => Mark::because(Status::Unreadable, problem.clone()),
            (None, Some((attempt, origin))) => {
                let reason = match origin.lesson {
                    Some(lesson) if origin.is_untouched => {
                        say::other_starter(attempt.shown(), lesson)
                    }
                    _ if attempt.on_a_shelf => say::not_on_shelf(&exam.starter.name),
                    Some(lesson) => say::other_lesson(attempt.shown(), lesson),
                    None => say::other_work(attempt.shown()),
                };
                let mut mark = Mark::because(Status::WrongLesson, reason).with_cart(attempt);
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
}
