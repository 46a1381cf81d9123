//! Finds a name in the roster, without reading all of it.

use crate::classroom::grading::names::{self, Likeness};
use crate::classroom::grading::words::folded;
use std::collections::HashMap;

/// A name that more pupils could have says nothing.
const MAX_CANDIDATES: usize = 100;
/// In a shorter name, one other letter makes another name.
const MISSPELLABLE: std::ops::RangeInclusive<usize> = 5..=60;
const MAX_WORDS: usize = 12;

/// With indexes into the roster's pupils.
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    Whole(usize, Likeness),
    /// It is that pupil's first name, perhaps with more, and no part of anyone else's name.
    FirstName(usize),
    /// Only the teacher can tell.
    Maybe(Vec<usize>),
    Nobody,
}

type Index = HashMap<String, Vec<usize>>;

#[derive(Clone, Default)]
pub struct Directory {
    names: Vec<String>,
    by_letters: Index,
    by_word: Index,
    /// By the name with any one letter left out, which two spellings a slip apart have in common.
    by_slip: Index,
}

impl Directory {
    pub fn of(names: Vec<String>) -> Self {
        let mut directory = Self::default();
        for (pupil, name) in names.iter().enumerate() {
            let add = |index: &mut Index, key| {
                let pupils = index.entry(key).or_default();
                pupils.extend(Some(pupil).filter(|_| pupils.last() != Some(&pupil)));
            };
            add(&mut directory.by_letters, names::loose_key(name));
            for word in names::parts(name) {
                add(&mut directory.by_word, names::loose_key(&word));
            }
            slips(name).into_iter().for_each(|slip| add(&mut directory.by_slip, slip));
        }
        Self { names, ..directory }
    }

    pub fn find(&self, name: &str) -> Found {
        let (closest, likeness) = self.closest(name);
        match (&closest[..], likeness) {
            (&[pupil], Some(likeness)) => return Found::Whole(pupil, likeness),
            ([_, _, ..], _) => return Found::Maybe(closest),
            _ => {}
        }
        let parts = names::parts(name);
        let mut candidates = self.having(&parts);
        if let [pupil] = candidates[..]
            && names::is_part_of(name, &self.names[pupil])
            && names::is_same_word(&parts[0], &names::parts(&self.names[pupil])[0])
        {
            return Found::FirstName(pupil);
        }
        if candidates.is_empty() {
            candidates = self.within(&parts);
        }
        if candidates.is_empty() {
            let near = slips(name).into_iter().flat_map(|slip| pupils_in(&self.by_slip, &slip));
            candidates = near.copied().collect();
        }
        candidates.sort_unstable();
        candidates.dedup();
        if candidates.is_empty() { Found::Nobody } else { Found::Maybe(candidates) }
    }

    /// The pupils who have the whole name, and are most like it.
    fn closest(&self, name: &str) -> (Vec<usize>, Option<Likeness>) {
        let alike = pupils_in(&self.by_letters, &names::loose_key(name)).iter();
        let alike: Vec<_> = alike.map(|&it| (it, names::likeness(name, &self.names[it]))).collect();
        let best = alike.iter().filter_map(|(_, likeness)| *likeness).max();
        let closest = alike.iter().filter(|(_, likeness)| best.is_some() && *likeness == best);
        (closest.map(|(pupil, _)| *pupil).collect(), best)
    }

    /// Those in whose names each of these words begins a word, whatever its accents.
    fn having(&self, parts: &[String]) -> Vec<usize> {
        let with_word = |word: &String| pupils_in(&self.by_word, &names::loose_key(word));
        let lists = parts.iter().filter(|word| word.chars().count() > 1).map(with_word);
        let fewest = lists.filter(|pupils| !pupils.is_empty()).min_by_key(|pupils| pupils.len());
        let begins = |start: &str, word: &str| {
            let is_a_name = start.chars().all(char::is_alphabetic);
            names::is_same_word(start, word)
                || is_a_name && folded(word).starts_with(&folded(start))
        };
        let has_all =
            |pupil: &usize| names::all_among(parts, &names::parts(&self.names[*pupil]), begins);
        let fewest = fewest.filter(|pupils| pupils.len() <= MAX_CANDIDATES).unwrap_or_default();
        fewest.iter().copied().filter(has_all).collect()
    }

    /// Those whose whole names are some of these words, as in `Ana López second try`.
    fn within(&self, parts: &[String]) -> Vec<usize> {
        let parts = &parts[..parts.len().min(MAX_WORDS)];
        let runs = (1..parts.len()).flat_map(|length| parts.windows(length));
        runs.flat_map(|run| self.closest(&run.join(" ")).0).collect()
    }
}

fn pupils_in<'a>(index: &'a Index, key: &str) -> &'a [usize] {
    index.get(key).map_or(&[], Vec::as_slice)
}

/// A number that differs is no slip.
fn slips(name: &str) -> Vec<String> {
    let letters: Vec<char> = folded(&names::parts(name).concat()).chars().collect();
    if !MISSPELLABLE.contains(&letters.len()) || letters.iter().any(|c| c.is_numeric()) {
        return Vec::new();
    }
    let without = |gap| letters.iter().enumerate().filter(move |(at, _)| *at != gap);
    (0..=letters.len()).map(|gap| without(gap).map(|(_, letter)| letter).collect()).collect()
}
