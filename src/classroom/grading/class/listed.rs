//! Finds the pupil of the roster that each claim is for.

use super::claims::{Basis, Claim};
use super::pupil::{Answer, Pupil};
use crate::classroom::grading::decisions::Decision;
use crate::classroom::grading::download::{Account, Platform, file_names};
use crate::classroom::grading::names::{self, Likeness};
use crate::classroom::grading::roster::{Found, Kind, Listed, Roster};
use crate::classroom::grading::words::{folded, listed};
use crate::messages::{Text, grading as say};
use indexmap::IndexMap;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

const MAX_OFFERS: usize = 8;

/// The greater is the surer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    FirstName,
    Name(Likeness),
    PersonId,
    PlatformId,
}

/// With indexes into the roster's pupils.
#[derive(Clone, Debug, PartialEq)]
enum Match {
    Pupil(usize, Evidence),
    Group(Vec<usize>),
    /// The likeliest first. Nothing goes back for any of them.
    Unclear(Vec<usize>),
    Stranger,
}

struct Matcher<'a> {
    roster: &'a Roster,
    /// One for each pupil of the roster.
    class: Vec<Pupil>,
    by_key: HashMap<String, usize>,
    by_login: HashMap<String, usize>,
    by_group: HashMap<String, Vec<usize>>,
}

/// Every pupil of the roster and every hand-in whose pupil is unclear; and the claims of others.
pub fn pupils(claims: Vec<Claim>, roster: &Roster) -> (Vec<Pupil>, Vec<Claim>) {
    let mut matcher = Matcher::new(roster);
    // Teams' "Working files" only tells who is in the class, as the roster does.
    let claims = claims.into_iter().filter(|claim| !claim.submission.is_absent);
    let mut all: Vec<(Claim, Match)> = claims.map(|claim| matcher.first_look(claim)).collect();
    rule_out_other_accounts(&mut all);
    doubt_groups_of_one_name(&mut all);
    follow_person_ids(&mut all);
    doubt_contradictions(&mut all);

    let (mut unclear, mut strangers) = (IndexMap::<_, (Vec<Claim>, _)>::new(), Vec::new());
    for (claim, found) in all {
        let chosen = claim.decided.as_ref().map(|key| matcher.by_key.get(key.as_ref()?).copied());
        match (chosen, found) {
            (Some(Some(pupil)), _) => matcher.give(pupil, claim, None),
            (Some(None), _) if claim.decided == Some(None) => strangers.push(claim),
            (_, Match::Pupil(pupil, evidence)) => matcher.give(pupil, claim, Some(evidence)),
            (_, Match::Group(members)) => matcher.give_to_all(&members, &claim),
            (_, Match::Stranger) => strangers.push(claim),
            (_, Match::Unclear(likely)) => {
                unclear.entry(row_of(&claim)).or_insert((Vec::new(), likely)).0.push(claim);
            }
        }
    }
    let absent = (0..matcher.class.len()).filter(|at| matcher.class[*at].is_absent());
    let absent: Vec<usize> = absent.take(MAX_OFFERS).collect();
    let asked = unclear.into_values().map(|(claims, likely)| matcher.ask(claims, likely, &absent));
    let asked: Vec<Pupil> = asked.collect();
    for (pupil, person) in matcher.class.iter_mut().zip(&roster.people) {
        pupil.note_joins();
        pupil.late |= person.late && !pupil.is_absent();
        if person.is_draft && !pupil.is_absent() {
            pupil.note(say::still_a_draft());
        }
    }
    (matcher.class.into_iter().chain(asked).collect(), strangers)
}

/// `Ana_main.rhai` and `Ana_cart.yaml` are one question, and `Ana (1).rhai` is another.
fn row_of(claim: &Claim) -> String {
    let submission = &claim.submission;
    let copy = file_names::without_brackets(file_names::split_ending(&submission.entry).0).1;
    match submission.bundle.as_ref().filter(|_| claim.is_by_file_name()) {
        Some(bundle) => format!("{}/{bundle}/{copy}", submission.batch),
        None => claim.sender_key(),
    }
}

impl<'a> Matcher<'a> {
    fn new(roster: &'a Roster) -> Self {
        let (class, by_key, by_login, by_group) = Default::default();
        let mut matcher = Self { roster, class, by_key, by_login, by_group };
        let mut namesakes = HashMap::<String, usize>::new();
        let mut bearers = HashMap::<&str, usize>::new();
        roster.people.iter().for_each(|person| *bearers.entry(&person.name).or_default() += 1);
        for (index, person) in roster.people.iter().enumerate() {
            let account = platform_of(roster).map(|it| Account::new(it, &person.id, &person.name));
            let by_name = format!("name:{}", names::exact_key(&person.name));
            let count = namesakes.entry(by_name.clone()).and_modify(|it| *it += 1).or_insert(1);
            let key = match (&account, *count) {
                (Some(account), _) => account.key(),
                (None, 1) => by_name.clone(),
                (None, count) => format!("{by_name}#{count}"),
            };
            matcher.by_key.insert(key.clone(), index);
            if account.is_none() && !person.id.is_empty() {
                matcher.by_login.insert(person.id.to_lowercase(), index);
            }
            if !person.group.is_empty() {
                matcher.by_group.entry(group_key(&person.group)).or_default().push(index);
            }
            let mut pupil = Pupil::new(key, &person.name);
            pupil.add_key(by_name);
            pupil.first_name = names::first_name(&person.name).into();
            (pupil.id, pupil.account, pupil.listed) = (person.id.clone(), account, Some(index));
            pupil.distinction = (bearers[person.name.as_str()] > 1).then(|| match &*person.id {
                "" => format!("#{}", index + 1),
                id => id.into(),
            });
            matcher.class.push(pupil);
        }
        matcher
    }

    /// By what this one claim says.
    fn first_look(&self, mut claim: Claim) -> (Claim, Match) {
        let found = match (claim.account().cloned(), &claim.rival) {
            (Some(account), _) => self.by_account(&account, &mut claim),
            (None, Some(rival)) => {
                let both = [self.by_name(rival), self.by_name(&claim.name)];
                Match::Unclear(both.iter().flat_map(Match::pupils).collect())
            }
            (None, None) if claim.is_nameless() => Match::Unclear(Vec::new()),
            (None, None) if claim.is_by_file_name() => self.by_file_name(&claim.name),
            (None, None) => self.by_name(&claim.name),
        };
        (claim, found)
    }

    fn by_account(&self, account: &Account, claim: &mut Claim) -> Match {
        let group = self.by_group.get(&group_key(&account.name));
        if let Some(members) = group.filter(|_| account.platform == Platform::Moodle) {
            // The folder has the group's id, which may be any participant's too.
            return Match::Group(members.clone());
        }
        let user = |id: &String| self.by_login.get(&id.to_lowercase());
        let has_users = account.platform == Platform::Blackboard;
        if let Some(&pupil) = user(&account.id).or(user(&account.name)).filter(|_| has_users) {
            return Match::Pupil(pupil, Evidence::PlatformId);
        }
        let is_of_this_roster = Some(account.platform) == platform_of(self.roster);
        match (self.by_key.get(&account.key()), || self.by_name(&claim.name)) {
            (Some(&pupil), _) if self.has_the_name(&self.roster.people[pupil], account) => {
                Match::Pupil(pupil, Evidence::PlatformId)
            }
            (Some(&pupil), by_name) => Match::Unclear(
                by_name().pupils().into_iter().filter(|it| *it != pupil).chain([pupil]).collect(),
            ),
            (None, by_name) => match by_name() {
                Match::Stranger if has_users && !account.has_a_readable_name() => {
                    Match::Unclear(Vec::new())
                }
                // Canvas's ids never change, so another id is another person.
                Match::Pupil(pupil, _)
                    if is_of_this_roster && account.platform == Platform::Canvas =>
                {
                    Match::Unclear(vec![pupil])
                }
                found @ Match::Pupil(..) if is_of_this_roster => {
                    claim.notes.push(say::other_id(&account.id));
                    found
                }
                found => found,
            },
        }
    }

    /// Platforms leave signs and accented letters out, and blind marking has only `Participant`.
    fn has_the_name(&self, person: &Listed, account: &Account) -> bool {
        let plain: String = person.name.chars().filter(char::is_ascii).collect();
        let is_blind = || {
            let start = format!("{}{}", names::parts(&account.name).concat(), person.id);
            self.roster.table[person.row].iter().any(|cell| names::parts(cell).concat() == start)
        };
        names::could_be_one(&person.name, &account.name)
            || names::loose_key(&person.name) == names::loose_key(&account.name)
                && account.platform == Platform::Canvas
            || names::likeness(&plain, &account.name).is_some()
            || is_blind()
    }

    fn by_name(&self, name: &str) -> Match {
        match self.roster.find(name) {
            Found::Whole(pupil, likeness) => Match::Pupil(pupil, Evidence::Name(likeness)),
            Found::FirstName(pupil) => Match::Pupil(pupil, Evidence::FirstName),
            Found::Maybe(pupils) => Match::Unclear(pupils),
            Found::Nobody => Match::Stranger,
        }
    }

    /// A file's name may also have the class, the lesson or a date in it.
    fn by_file_name(&self, stem: &str) -> Match {
        let (found, name) = (self.by_name(stem), file_names::name_in(stem));
        if matches!(found, Match::Pupil(..)) || name == stem || name.is_empty() {
            return found;
        }
        match self.by_name(&name) {
            Match::Stranger if found == Match::Stranger => {
                // `info_7_1_Ana` has a word that is neither a name nor known to be about the work.
                let likely: Vec<_> =
                    name.split(' ').flat_map(|it| self.by_name(it).pupils()).collect();
                let has_numbers = stem.contains(char::is_numeric);
                if likely.is_empty() || !has_numbers { found } else { Match::Unclear(likely) }
            }
            Match::Stranger => found,
            closer => closer,
        }
    }

    /// There is no evidence where the teacher has decided.
    fn give(&mut self, index: usize, mut claim: Claim, evidence: Option<Evidence>) {
        let is_a_platforms_name = claim.account().is_some_and(|it| !it.has_a_readable_name());
        match evidence {
            None => claim.notes.push(say::matched_by_teacher(claim.submission.shown())),
            Some(Evidence::FirstName) => claim.notes.push(say::matched_in_part(&claim.name)),
            Some(Evidence::PersonId) => claim.notes.push(say::matched_by_id(&claim.name)),
            Some(Evidence::Name(Likeness::Reordered)) if !is_a_platforms_name => {
                claim.notes.push(say::matched_in_part(&claim.name));
            }
            Some(Evidence::Name(_) | Evidence::PlatformId) => {}
        }
        let pupil = &mut self.class[index];
        pupil.add(claim);
        if let Some(account) = pupil.account.as_ref().filter(|_| pupil.id.is_empty()) {
            pupil.id.clone_from(&account.id);
        }
    }

    fn give_to_all(&mut self, members: &[usize], claim: &Claim) {
        for &member in members {
            let notes = vec![say::handed_in_by_group(&claim.name)];
            self.class[member].add(Claim { notes, ..claim.clone() });
        }
    }

    /// The hand-in's own row. Those whose it may be wait for the answer too.
    fn ask(&mut self, claims: Vec<Claim>, mut likely: Vec<usize>, absent: &[usize]) -> Pupil {
        let (shown, name) = (claims[0].submission.shown(), claims[0].name.clone());
        let mut row = Pupil::new(format!("unclear:{}", claims[0].key), &name);
        row.id = claims[0].account().map(|account| account.id.clone()).unwrap_or_default();
        claims.into_iter().for_each(|claim| row.add(claim));
        row.keys.truncate(1);
        let hand_ins: Vec<String> = row.hand_ins.keys().cloned().collect();
        let answer = |label, pupil| Answer {
            label,
            decision: Decision::Match { hand_ins: hand_ins.clone(), pupil },
        };
        likely.sort_by_key(|at| !self.class[*at].is_absent());
        let names: Vec<String> = likely.iter().map(|at| self.class[*at].told_apart()).collect();
        row.questions.push(match likely.is_empty() {
            true => say::ask_whose(&shown),
            false => say::ask_which_pupil(&shown, listed(&names)),
        });
        let offered = if likely.is_empty() { absent } else { &likely };
        for &at in offered.iter().take(MAX_OFFERS) {
            let label = say::it_is_by(&shown, self.class[at].told_apart());
            row.answers.push(answer(label, Some(self.class[at].keys[0].clone())));
        }
        let has_work = |at: &usize| !self.class[*at].is_absent();
        let other: Text = if likely.iter().any(has_work) {
            say::two_people(&shown)
        } else {
            say::someone_else(&shown)
        };
        row.answers.push(answer(other, None));
        for at in likely {
            let pupil = &mut self.class[at];
            if pupil.questions.len() < MAX_OFFERS {
                pupil.questions.push(say::waits_for(&shown));
                pupil.answers.extend(row.answers.iter().cloned());
            }
        }
        row
    }
}

impl Match {
    fn pupils(&self) -> Vec<usize> {
        match self {
            Self::Pupil(pupil, _) => vec![*pupil],
            Self::Group(pupils) | Self::Unclear(pupils) => pupils.clone(),
            Self::Stranger => Vec::new(),
        }
    }
}

fn platform_of(roster: &Roster) -> Option<Platform> {
    match roster.kind {
        Kind::Moodle { .. } => Some(Platform::Moodle),
        Kind::Canvas { .. } => Some(Platform::Canvas),
        Kind::Names => None,
    }
}

/// Moodle takes some signs out of a group's name to make its folder's.
fn group_key(name: &str) -> String {
    let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    if letters.is_empty() { folded(name) } else { letters }
}

/// A pupil whose own id is in a download has no second account in it. Nor does a partner's label
/// add anything to what a whole group is given.
fn rule_out_other_accounts(all: &mut Vec<(Claim, Match)>) {
    let groups = all.iter().filter(|(_, found)| matches!(found, Match::Group(_)));
    let groups: HashSet<_> = groups.map(|(claim, _)| Arc::as_ptr(&claim.submission)).collect();
    all.retain(|(claim, _)| {
        claim.basis != Basis::Partner || !groups.contains(&Arc::as_ptr(&claim.submission))
    });
    let by_id = |(claim, found): &(Claim, Match)| match found {
        Match::Pupil(pupil, Evidence::PlatformId) => Some((*pupil, claim.submission.batch)),
        _ => None,
    };
    let taken: HashSet<(usize, usize)> = all.iter().filter_map(by_id).collect();
    for pair in all.iter_mut().filter(|pair| pair.0.account().is_some() && by_id(pair).is_none()) {
        let (mut free, batch) = (pair.1.pupils(), pair.0.submission.batch);
        let before = free.len();
        free.retain(|pupil| !taken.contains(&(*pupil, batch)));
        if free.len() < before {
            pair.1 = if free.is_empty() { Match::Stranger } else { Match::Unclear(free) };
        }
    }
}

/// The worksheet has a group's name and not its id.
fn doubt_groups_of_one_name(all: &mut [(Claim, Match)]) {
    let mut ids = HashMap::<usize, BTreeSet<String>>::new();
    for (claim, found) in all.iter() {
        if let (Match::Group(members), Some(account)) = (found, claim.account()) {
            ids.entry(members[0]).or_default().insert(account.id.clone());
        }
    }
    for (_, found) in all {
        if matches!(found, Match::Group(members) if ids[&members[0]].len() > 1) {
            *found = Match::Unclear(found.pupils());
        }
    }
}

/// A label's id that is one pupil's is theirs under any name, unless that is another pupil's.
fn follow_person_ids(all: &mut [(Claim, Match)]) {
    let mut pupils = HashMap::<String, BTreeSet<usize>>::new();
    for (claim, found) in all.iter().filter(|(claim, _)| claim.decided.is_none()) {
        if let (Some(id), Match::Pupil(pupil, _)) = (claim.person_id(), found) {
            pupils.entry(id.into()).or_default().insert(*pupil);
        }
    }
    for (claim, found) in all.iter_mut().filter(|(claim, _)| claim.basis != Basis::Owner) {
        let Some(known) = claim.person_id().and_then(|id| pupils.get(id)) else { continue };
        let by_name = found.pupils();
        let is_possible = |pupil: &usize| by_name.is_empty() || by_name.contains(pupil);
        match known.first().filter(|only| known.len() == 1 && is_possible(only)) {
            Some(_) if matches!(found, Match::Pupil(..)) => {}
            Some(pupil) => *found = Match::Pupil(*pupil, Evidence::PersonId),
            None => {
                let others = known.iter().filter(|pupil| !by_name.contains(pupil));
                *found = Match::Unclear(by_name.iter().chain(others).copied().collect());
            }
        }
    }
}

/// Of two claims to one pupil that seem to be two people's, the less sure is in doubt, or both.
fn doubt_contradictions(all: &mut [(Claim, Match)]) {
    let mut by_pupil = HashMap::<usize, Vec<(usize, Evidence)>>::new();
    for (at, (claim, found)) in all.iter().enumerate() {
        if let Match::Pupil(pupil, evidence) = found
            && claim.decided != Some(None)
        {
            by_pupil.entry(*pupil).or_default().push((at, *evidence));
        }
    }
    for (pupil, claims) in by_pupil {
        let is_doubtful = |(at, evidence): &&(usize, Evidence)| {
            let own = &all[*at].0;
            let outweighs = |(other, theirs): &(usize, Evidence)| {
                other != at && theirs >= evidence && own.contradicts(&all[*other].0)
            };
            *evidence != Evidence::PlatformId && claims.iter().any(outweighs)
        };
        let doubtful: Vec<usize> = claims.iter().filter(is_doubtful).map(|(at, _)| *at).collect();
        let ids: HashSet<&str> =
            claims.iter().filter_map(|(at, _)| all[*at].0.person_id()).collect();
        let note = (ids.len() > 1).then(say::two_ids);
        for at in doubtful {
            all[at].0.notes.extend(note.clone());
            all[at].1 = Match::Unclear(vec![pupil]);
        }
    }
}
