//! Whose a submission says that it is. A pair's Hand in file makes two claims.

use crate::classroom::grading::decisions::Decisions;
use crate::classroom::grading::download::{Account, Platform, Source, Submission, file_names};
use crate::classroom::grading::names::{self, Likeness, could_be_one};
use crate::classroom::grading::roster::{Found, Roster};
use crate::classroom::grading::words::{folded, listed, words};
use crate::classroom::hand_in::Person;
use crate::messages::{Text, grading as say};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// All of the submission is theirs, by its platform, its folder or its own name.
    Owner,
    /// What has their name on its label is theirs.
    Label,
    /// They are on a label in somebody else's folder.
    Partner,
}

#[derive(Clone)]
pub struct Claim {
    pub submission: Arc<Submission>,
    pub basis: Basis,
    pub name: String,
    /// The same name, in the form in which labels are compared with it.
    pub known_as: String,
    /// The one on a label who has that name.
    pub person: Option<Person>,
    /// The file is named for one pupil of the roster, and labelled with this other one.
    pub rival: Option<String>,
    /// The file has been renamed, and no roster shows whether its new name is a classmate's.
    pub may_be_anothers: bool,
    /// Decisions are stored under it. One about a labelled file says nothing of the next such file.
    pub key: String,
    /// The key of the pupil that the teacher has chosen, if they have decided.
    pub decided: Option<Option<String>>,
    pub notes: Vec<Text>,
}

pub fn on(
    submission: &Arc<Submission>,
    roster: Option<&Roster>,
    decisions: &Decisions,
) -> Vec<Claim> {
    let mut claims = unkeyed(submission, roster);
    let file_key = std::cell::LazyCell::new(|| submission.key());
    for claim in &mut claims {
        let name = names::exact_key(&claim.name);
        claim.key = match (claim.account(), claim.person_id()) {
            (Some(account), _) => format!("{}/{name}", account.key()),
            (None, _) if submission.source == Source::Teams => format!("folder:{name}"),
            (None, Some(id)) if claim.basis != Basis::Owner => format!("{}/{id}", *file_key),
            (None, _) if claim.basis != Basis::Owner => format!("{}/{name}", *file_key),
            (None, _) => file_key.clone(),
        };
        let decided = |key: &String| decisions.matches.get(key).cloned();
        claim.decided = decided(&claim.key).or_else(|| decided(&claim.sender_key()));
    }
    claims
}

fn unkeyed(submission: &Arc<Submission>, roster: Option<&Roster>) -> Vec<Claim> {
    let mut people: Vec<&Person> = Vec::new();
    for person in submission.labels.iter().flatten() {
        people.extend(Some(person).filter(|person| !people.contains(person)));
    }
    let (own_name, shown) = (&submission.name, submission.shown());
    let by_label = |note: Option<Text>| -> Vec<Claim> {
        let claim = |person: &&Person| Claim {
            person: Some((*person).clone()),
            notes: note.iter().cloned().collect(),
            ..Claim::new(submission, Basis::Label, &person.name)
        };
        people.iter().map(claim).collect()
    };
    let whole = |name: &str| match roster?.find(name) {
        Found::Whole(pupil, _) => Some(pupil),
        _ => None,
    };
    let is_listed = |name: &str| roster.is_some_and(|roster| roster.has(name));
    let is_named = |person: &&Person| could_be_one(&person.name, own_name);
    let is_one_file = matches!(submission.source, Source::File | Source::Numbered);
    match (&submission.source, &people[..]) {
        (_, []) | (Source::Teams, _) => owned(submission, own_name),
        (Source::Account(account), [person]) if account.platform == Platform::Blackboard => {
            owned(submission, if account.has_a_readable_name() { own_name } else { &person.name })
        }
        (Source::Account(account), _) if account.platform == Platform::Canvas => {
            let mut claims = owned(submission, spelled_out(account, &people, roster));
            claims[0].name.clone_from(own_name);
            claims
        }
        (Source::Account(_), _) => owned(submission, own_name),
        (Source::Nameless, _) => by_label(None),
        // The teacher has told two Anas apart by renaming a file.
        (_, [person]) if whole(own_name).is_some() && whole(&person.name).is_none() => {
            owned(submission, own_name)
        }
        _ if is_one_file && people.iter().any(is_named) => by_label(None),
        _ if people.iter().any(is_named) => {
            let labelled = people.iter().copied().find(is_named).map(|person| &person.name);
            let fuller = labelled.filter(|name| people.len() > 1 || name.len() >= own_name.len());
            owned(submission, fuller.filter(|_| whole(own_name).is_none()).unwrap_or(own_name))
        }
        _ => {
            let labelled = people.iter().find(|person| is_listed(&person.name));
            let have_ids = people.iter().all(|person| person.id.is_some());
            match (is_listed(own_name), labelled) {
                (true, Some(rival)) if is_one_file => {
                    let claim = Claim::new(submission, Basis::Owner, own_name);
                    vec![Claim { rival: Some(rival.name.clone()), ..claim }]
                }
                (false, Some(_)) => by_label(Some(say::renamed(shown))),
                (false, None) if is_one_file && have_ids => {
                    let claims = by_label(Some(say::renamed(shown))).into_iter();
                    claims.map(|claim| Claim { may_be_anothers: true, ..claim }).collect()
                }
                _ => owned(submission, own_name),
            }
        }
    }
}

/// Canvas's `lopezana` with its words apart, as the roster or a label has it.
fn spelled_out<'a>(
    account: &'a Account,
    people: &[&'a Person],
    roster: Option<&'a Roster>,
) -> &'a str {
    let (letters, listed) = (folded(&account.name), roster.and_then(|it| it.with_id(&account.id)));
    let has_its_words = |name: &&str| words(name).iter().all(|word| letters.contains(word));
    let labelled = people.iter().map(|person| person.name.as_str()).filter(has_its_words);
    let listed = listed.map(|person| person.name.as_str()).filter(has_its_words);
    listed.or(labelled.max_by_key(|name| name.len())).unwrap_or(&account.name)
}

/// The one on a label who is most like the owner, unless another is as like.
fn owner_among<'a>(label: &'a [Person], name: &str) -> Option<&'a Person> {
    let closeness = |person: &&Person| {
        let likeness = names::likeness(&person.name, name);
        let has_first_name =
            names::could_be_one(names::first_name(&person.name), names::first_name(name));
        (likeness >= Some(Likeness::Respelled), has_first_name, likeness)
    };
    let possible = || label.iter().filter(|person| could_be_one(&person.name, name));
    let closest = possible().max_by_key(closeness)?;
    let equals = possible().filter(|other| closeness(other) == closeness(&closest));
    (equals.count() == 1).then_some(closest)
}

/// The owner's claim, and those of the people who share a label with them.
fn owned(submission: &Arc<Submission>, name: &str) -> Vec<Claim> {
    let mut claims = vec![Claim::new(submission, Basis::Owner, name)];
    for label in &submission.labels {
        let own = owner_among(label, name);
        if !label.iter().any(|person| could_be_one(&person.name, name)) {
            let others: Vec<&String> = label.iter().map(|person| &person.name).collect();
            claims[0].notes.push(say::labelled(listed(&others), name));
        }
        claims[0].person = claims[0].person.take().or(own.cloned());
        for partner in label.iter().filter(|person| label.len() > 1 && Some(*person) != own) {
            if claims.iter().all(|claim| claim.person.as_ref() != Some(partner)) {
                let claim = Claim::new(submission, Basis::Partner, &partner.name);
                claims.push(Claim { person: Some(partner.clone()), ..claim });
            }
        }
    }
    claims
}

impl Claim {
    fn new(submission: &Arc<Submission>, basis: Basis, name: &str) -> Self {
        let (submission, name) = (submission.clone(), name.trim().to_owned());
        let (person, rival, may_be_anothers, key, decided, notes) = Default::default();
        Self {
            submission,
            basis,
            known_as: name.clone(),
            name,
            person,
            rival,
            may_be_anothers,
            key,
            decided,
            notes,
        }
    }

    /// Their own, and not a partner's.
    pub fn account(&self) -> Option<&Account> {
        self.submission.account().filter(|_| self.basis == Basis::Owner)
    }

    pub fn person_id(&self) -> Option<&str> {
        self.person.as_ref()?.id.as_deref()
    }

    /// The same for all files that have one name and id on their labels.
    pub fn sender_key(&self) -> String {
        match self.person_id().filter(|_| self.basis != Basis::Owner) {
            Some(id) => format!("person:{id}/{}", names::exact_key(&self.name)),
            None => self.key.clone(),
        }
    }

    pub fn is_nameless(&self) -> bool {
        self.basis == Basis::Owner && self.submission.source == Source::Nameless
    }

    /// Whether it has only the name of a file or folder to go by.
    pub fn is_by_file_name(&self) -> bool {
        self.basis == Basis::Owner
            && !matches!(self.submission.source, Source::Account(_) | Source::Teams)
    }

    /// Without the lesson that a file's name may have in it.
    pub fn lasting_name(&self) -> String {
        if self.is_by_file_name() {
            file_names::without_lesson(&self.name)
        } else {
            self.name.clone()
        }
    }

    /// Whether anything says that two claims to one name are two people's.
    pub fn contradicts(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.submission, &other.submission);
        if let Some((one, another)) = self.account().zip(other.account()) {
            // Moodle gives a pupil a new id in each assignment.
            let lasts = one.platform == another.platform && one.platform == Platform::Canvas;
            if one.key() == another.key() || lasts || ours.batch == theirs.batch {
                return one.key() != another.key();
            }
        } else if let Some((one, another)) = self.person_id().zip(other.person_id()) {
            return one != another;
        }
        let has_two_sections = !ours.section.is_empty()
            && !theirs.section.is_empty()
            && ours.section != theirs.section;
        // Two files' names in two orders may be two pupils. Two labels' are one, as both are typed.
        let is_typed_or_known = |claim: &Self| claim.person.is_some() || claim.account().is_some();
        let least = match is_typed_or_known(self) && is_typed_or_known(other) {
            true => Likeness::Reordered,
            false
                if self
                    .account()
                    .or(other.account())
                    .is_some_and(|it| !it.has_a_readable_name()) =>
            {
                return false;
            }
            false => Likeness::Respelled,
        };
        (has_two_sections && self.account().is_none() && other.account().is_none())
            || names::likeness(&self.lasting_name(), &other.lasting_name()) < Some(least)
    }
}
