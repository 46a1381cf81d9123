//! Finds each hand-in's pupil in the roster.

use super::names::{self, Platform};
use super::roster::{Person, Roster};
use super::{Pupil, listed};
use crate::messages::grading as say;

/// Every pupil in the roster, and every hand-in that could not be found in it.
pub fn with_roster(mut unmatched: Vec<Pupil>, roster: &Roster) -> Vec<Pupil> {
    let absent = |(index, person): (usize, &Person)| Pupil {
        name: person.name.clone(),
        id: person.id.clone(),
        platform: roster.platform(),
        listed: Some(index),
        is_absent: true,
        ..Pupil::default()
    };
    let mut class: Vec<Pupil> = roster.people.iter().enumerate().map(absent).collect();
    let has_ids = |pupil: &Pupil| pupil.platform.is_some() && pupil.platform == roster.platform();

    for pupil in std::mem::take(&mut unmatched) {
        match class.iter_mut().find(|listed| has_ids(&pupil) && listed.id == pupil.id) {
            Some(listed) => listed.absorb(pupil),
            None => unmatched.push(pupil),
        }
    }
    // Whole names go first, so that `Ana` cannot take the place of an `Ana López` who has handed in.
    for is_like in [is_same_name, is_part_of_name] {
        for mut pupil in std::mem::take(&mut unmatched) {
            let name = names::without_brackets(&pupil.name).0;
            let alike: Vec<_> = class.iter().filter(|listed| is_like(name, &listed.name)).collect();
            let [found] = alike[..] else {
                unmatched.push(pupil);
                continue;
            };
            let is_whole = is_same_name(name, &found.name);
            let is_another = !found.is_absent
                && (!is_whole || (pupil.platform.is_some() && found.platform.is_some()));
            // Canvas's ids never change, so another id is another person.
            if is_another || (has_ids(&pupil) && pupil.platform == Some(Platform::Canvas)) {
                unmatched.push(pupil);
                continue;
            }
            if has_ids(&pupil) {
                pupil.notes.push(say::other_id(&pupil.id));
            } else if !is_whole {
                pupil.notes.push(say::matched_in_part(&pupil.name));
            }
            pupil.notes.retain(|note| !note.is(say::id::repeated_name));
            let index = found.listed.unwrap_or_default();
            class[index].absorb(pupil);
        }
    }
    for pupil in &mut unmatched {
        let alike =
            roster.people.iter().filter(|person| is_part_of_name(&pupil.name, &person.name));
        let alike: Vec<_> = alike.map(|person| told_apart(person, roster)).collect();
        pupil.notes.push(if alike.is_empty() {
            say::not_in_roster()
        } else {
            say::could_be(listed(&alike))
        });
    }
    for (pupil, person) in class.iter_mut().zip(&roster.people) {
        pupil.late |= person.late && !pupil.is_absent;
    }
    class.extend(unmatched);
    class
}

/// The name, with the id if another pupil has that name too.
fn told_apart(person: &Person, roster: &Roster) -> String {
    let namesakes = roster.people.iter().filter(|other| other.name == person.name).count();
    if namesakes > 1 && !person.id.is_empty() {
        format!("{} ({})", person.name, person.id)
    } else {
        person.name.clone()
    }
}

/// As words, with `ü` written both as `u` and as `ue`.
fn spellings(name: &str) -> [Vec<String>; 2] {
    let spelled_out = name.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    [names::words(name), names::words(&spelled_out)]
}

/// `Ana López`, `López, Ana`, `ana.lopez` and Canvas's `lopezana` are one name.
fn is_same_name(one: &str, other: &str) -> bool {
    let is_run_together = |letters: &[String], words: &[String]| {
        (0..words.len())
            .any(|turn| [&words[turn..], &words[..turn]].concat().concat() == letters.concat())
    };
    let is_same = |one: &Vec<String>, other: &Vec<String>| {
        is_run_together(one, other) || is_run_together(other, one)
    };
    let others = spellings(other);
    one == other || spellings(one).iter().any(|one| others.iter().any(|other| is_same(one, other)))
}

/// `Ana` or `Ana L` for `Ana López`, and `Ana López homework` too.
fn is_part_of_name(given: &str, listed: &str) -> bool {
    let (given_words, listed_words) = (names::words(given), names::words(listed));
    let is_there = |word: &String| {
        listed_words
            .iter()
            .any(|listed| listed == word || (word.len() == 1 && listed.starts_with(word.as_str())))
    };
    let is_shorter =
        given_words.iter().any(|word| word.len() > 1) && given_words.iter().all(is_there);
    let is_longer =
        !listed_words.is_empty() && listed_words.iter().all(|word| given_words.contains(word));
    !names::is_anonymous(given) && (is_shorter || is_longer || is_same_name(given, listed))
}
