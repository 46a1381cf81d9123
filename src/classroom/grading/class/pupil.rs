//! One row of the class, before it is marked.

use super::claims::{Basis, Claim};
use crate::classroom::grading::decisions::Decision;
use crate::classroom::grading::download::Account;
use crate::classroom::grading::download::attempts::{self, Whereabouts, Work};
use crate::classroom::grading::names;
use crate::classroom::grading::words::listed;
use crate::messages::{Text, grading as say};
use indexmap::IndexMap;
use std::sync::Arc;

/// What the teacher can decide with one click.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: Text,
    pub decision: Decision,
}

#[derive(Clone, Default)]
pub struct Pupil {
    pub name: String,
    pub id: String,
    /// What tells them from a namesake, if they have one.
    pub(super) distinction: Option<String>,
    /// Decisions are stored under the first. The others find those that were made with another
    /// roster, or with none.
    pub keys: Vec<String>,
    pub late: bool,
    /// The one under which their platform takes feedback back.
    pub account: Option<Account>,
    /// Their place in the roster.
    pub listed: Option<usize>,
    /// It is empty where the name is only a file's or an account's.
    pub first_name: String,
    /// For the teacher alone.
    pub notes: Vec<Text>,
    /// What the teacher has to decide before anything goes back.
    pub questions: Vec<Text>,
    pub answers: Vec<Answer>,
    /// Each one's key, under which the teacher can give it to someone else, and its name.
    pub hand_ins: IndexMap<String, String>,
    claims: Vec<Claim>,
}

impl Pupil {
    pub(super) fn new(key: String, name: &str) -> Self {
        Self { keys: vec![key], name: name.into(), ..Self::default() }
    }

    /// The name, with whatever tells it from a namesake's.
    pub fn told_apart(&self) -> String {
        match &self.distinction {
            Some(distinction) => format!("{} ({distinction})", self.name),
            None => self.name.clone(),
        }
    }

    pub fn is_absent(&self) -> bool {
        self.claims.iter().all(|claim| claim.submission.is_absent)
    }

    pub(super) fn add(&mut self, claim: Claim) {
        if let Some(account) = claim.account() {
            self.late |= account.late;
            self.add_key(account.key());
            match &mut self.account {
                Some(own) if own.key() == account.key() => {
                    own.upload = own.upload.max(account.upload)
                }
                Some(_) => {}
                None => self.account = Some(account.clone()),
            }
        }
        if let Some(id) = claim.person_id() {
            self.add_key(format!("person:{id}"));
        }
        self.add_key(format!("name:{}", names::exact_key(&claim.name)));
        if claim.basis == Basis::Partner {
            self.note(say::handed_in_by_partner(&claim.submission.name));
        }
        claim.notes.iter().chain(&claim.submission.notes).for_each(|it| self.note(it.clone()));
        self.hand_ins.insert(claim.key.clone(), claim.submission.shown());
        self.claims.push(claim);
    }

    pub(super) fn add_key(&mut self, key: String) {
        if !self.keys.contains(&key) {
            self.keys.push(key);
        }
    }

    pub fn note(&mut self, note: Text) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Says so where several files are theirs by nothing but a name.
    pub(super) fn note_joins(&mut self) {
        let is_by_name =
            |claim: &&Claim| claim.basis == Basis::Label && claim.person_id().is_none();
        let files: Vec<_> =
            self.claims.iter().filter(is_by_name).map(|it| &it.submission).collect();
        let is_side_by_side = files.windows(2).any(|pair| pair[0].batch == pair[1].batch);
        let mut names: Vec<&str> = self.claims.iter().map(|claim| claim.name.as_str()).collect();
        let are_named_by_pupils = self.claims.iter().all(|claim| claim.account().is_none());
        names.sort_unstable();
        names.dedup();
        if names.len() > 1 && are_named_by_pupils {
            self.note(say::several_spellings(listed(&names)));
        } else if is_side_by_side {
            self.note(say::joined_by_name());
        }
    }

    /// Reads what they handed in. Of a submission that is theirs by a label, only what has that label.
    pub fn read_work(&self) -> Work {
        let mut submissions: Vec<_> = self.claims.iter().map(|claim| &claim.submission).collect();
        submissions.dedup_by(|one, other| Arc::ptr_eq(one, other));
        let mut work = attempts::find(submissions.into_iter());
        let is_theirs = |found: &Whereabouts| {
            self.claims_on(found).any(|claim| match (claim.basis, &claim.person) {
                (Basis::Label, _) if claim.submission.labels.len() == 1 => true,
                (Basis::Owner, _) | (_, None) => true,
                (_, Some(person)) => found.people.contains(person),
            })
        };
        work.attempts.retain(|attempt| is_theirs(&attempt.found));
        work.faults.retain(|(found, _)| is_theirs(found));
        work.other_files.retain(is_theirs);
        work
    }

    /// Whether it lies in a partner's folder, or in theirs under another's label, or is named
    /// for what may be a classmate.
    pub fn has_at_second_hand(&self, found: &Whereabouts) -> bool {
        let is_on_label = |claim: &Claim| {
            found.people.iter().any(|it| names::could_be_one(&it.name, &claim.known_as))
        };
        self.claims_on(found).all(|claim| {
            claim.basis == Basis::Partner
                || claim.may_be_anothers && claim.decided.is_none()
                || !found.people.is_empty() && !is_on_label(claim)
        })
    }

    fn claims_on<'a>(&'a self, found: &'a Whereabouts) -> impl Iterator<Item = &'a Claim> {
        self.claims.iter().filter(|claim| Arc::ptr_eq(&claim.submission, &found.submission))
    }
}
