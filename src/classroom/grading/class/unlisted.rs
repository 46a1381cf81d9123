//! Joins into pupils the claims that no roster has a place for.

use super::claims::{Basis, Claim};
use super::pupil::{Answer, Pupil};
use crate::classroom::grading::decisions::Decision;
use crate::classroom::grading::download::{Source, file_names};
use crate::classroom::grading::names;
use crate::classroom::grading::roster::{Kind, Roster};
use crate::messages::grading as say;
use indexmap::IndexMap;

const MAX_OFFERS: usize = 4;

/// Claims that have one id or one exact name, under that as a key.
type Group = (String, Vec<Claim>);

pub fn pupils(claims: Vec<Claim>, roster: Option<&Roster>) -> Vec<Pupil> {
    let mut groups = IndexMap::<String, Vec<Claim>>::new();
    claims.into_iter().for_each(|claim| groups.entry(identity(&claim)).or_default().push(claim));
    let mut by_letters = IndexMap::<String, Vec<Vec<Group>>>::new();
    for group in groups {
        let (claim, name) = (&group.1[0], group.1[0].lasting_name());
        let letters = if claim.is_nameless() { group.0.clone() } else { names::loose_key(&name) };
        let sets = by_letters.entry(letters).or_default();
        let is_alike =
            |set: &&mut Vec<Group>| names::likeness(&set[0].1[0].lasting_name(), &name).is_some();
        match sets.iter_mut().find(is_alike) {
            Some(set) => set.push(group),
            None => sets.push(vec![group]),
        }
    }
    let mut pupils: Vec<Pupil> = by_letters.into_values().flatten().flat_map(namesakes).collect();
    for pupil in pupils.iter_mut().filter(|_| roster.is_some()) {
        pupil.note(say::not_in_roster());
    }
    if roster.is_some_and(|roster| !matches!(roster.kind, Kind::Names)) {
        // Feedback under an id that the roster gives to somebody else would go to them.
        pupils.iter_mut().for_each(|pupil| pupil.account = None);
    }
    pupils
}

fn identity(claim: &Claim) -> String {
    let is_numbered = claim.basis == Basis::Owner && claim.submission.source == Source::Numbered;
    match (&claim.decided, claim.account(), claim.person_id()) {
        (Some(Some(chosen)), ..) => chosen.clone(),
        (Some(None), ..) | (_, Some(_), _) => claim.sender_key(),
        (_, _, Some(id)) if claim.basis != Basis::Owner => format!("person:{id}"),
        _ if claim.is_nameless() || is_numbered => claim.key.clone(),
        _ => {
            let label = if claim.basis == Basis::Owner { "name" } else { "label" };
            let name = names::exact_key(&claim.lasting_name());
            format!("{label}:{}{name}", claim.submission.section)
        }
    }
}

/// Groups whose names are alike are one pupil, if nothing contradicts that.
fn namesakes(groups: Vec<Group>) -> Vec<Pupil> {
    let stands_alone = |(key, claims): &Group| {
        key.starts_with("file:") || claims.iter().any(|claim| claim.decided == Some(None))
    };
    let (alone, others): (Vec<_>, Vec<_>) = groups.into_iter().partition(stands_alone);
    let contradicts_another = |(at, (_, claims)): (usize, &Group)| {
        others[at + 1..].iter().any(|(_, other)| claims[0].contradicts(&other[0]))
    };
    let mut groups = others.clone();
    if !others.iter().enumerate().any(contradicts_another) {
        let key = others.first().map(|(key, _)| key.clone());
        let claims = others.into_iter().flat_map(|(_, claims)| claims).collect();
        groups = key.map(|key| (key, claims)).into_iter().collect();
    }
    groups.extend(alone);
    let has_namesakes = groups.len() > 1;
    let offers =
        groups.iter().take(MAX_OFFERS).map(|(key, it)| (key.clone(), it[0].submission.shown()));
    let offers: Vec<_> = offers.collect();
    let pupil = |(key, claims): Group| {
        let (own, is_open) = (claims[0].submission.shown(), claims[0].decided.is_none());
        let is_in_doubt = has_namesakes && is_open && claims[0].account().is_none();
        let mut pupil = joined(key, claims, has_namesakes);
        if is_in_doubt {
            pupil.note(say::namesake());
            for (key, other) in offers.iter().filter(|(key, _)| *key != pupil.keys[0]) {
                let hand_ins = pupil.hand_ins.keys().cloned().collect();
                let decision = Decision::Match { hand_ins, pupil: Some(key.clone()) };
                pupil.answers.push(Answer { label: say::one_person(&own, other), decision });
            }
        }
        pupil
    };
    groups.into_iter().map(pupil).collect()
}

fn joined(key: String, claims: Vec<Claim>, has_namesakes: bool) -> Pupil {
    let fullness = |claim: &&Claim| {
        (claim.decided.is_none(), !claim.is_nameless(), claim.person.is_some(), claim.name.len())
    };
    let named = claims.iter().rev().max_by_key(fullness).unwrap_or(&claims[0]);
    let submission = &named.submission;
    let name = match submission.source {
        Source::Numbered if named.basis == Basis::Owner => {
            file_names::split_ending(&submission.entry).0.into()
        }
        _ if has_namesakes && !named.is_nameless() => {
            format!("{}{}", submission.section, named.name)
        }
        _ => named.name.clone(),
    };
    let mut pupil = Pupil::new(key, &name);
    pupil.first_name = first_name_of(named);
    if named.is_nameless() {
        pupil.note(say::no_name());
    } else if named.basis == Basis::Owner && submission.source == Source::Numbered {
        pupil.note(say::repeated_name(&named.name));
    }
    claims.into_iter().for_each(|claim| pupil.add(claim));
    pupil.id = pupil.account.as_ref().map(|account| account.id.clone()).unwrap_or_default();
    pupil.note_joins();
    pupil
}

fn first_name_of(claim: &Claim) -> String {
    let name = match (&claim.person, claim.account()) {
        (Some(person), _) => person.name.clone(),
        (None, Some(account)) if !account.has_a_readable_name() => String::new(),
        _ if claim.is_by_file_name() => file_names::name_in(&claim.name),
        _ => claim.name.clone(),
    };
    if claim.is_nameless() { String::new() } else { names::first_name(&name).into() }
}
