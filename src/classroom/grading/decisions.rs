//! What the teacher has decided about a class. It is a stored format, which docs/grading.md describes.

use super::rubric::Criterion;
use crate::cart::text;
use crate::messages::{Problem, files, grading as say};
use serde_derive::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const FORMAT: u64 = 1;
/// Ends the name of the file that the studio saves.
pub const ENDING: &str = "decisions.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decisions {
    format: u64,
    /// From a hand-in's key to its pupil's, or to nothing for someone who is none of the others.
    #[serde(default)]
    pub matches: BTreeMap<String, Option<String>>,
    /// Folders that hold several pupils' work.
    #[serde(default)]
    pub classes: BTreeSet<String>,
    /// By the exam's key.
    #[serde(default)]
    pub assignments: BTreeMap<String, Assignment>,
    #[serde(default)]
    pub gallery: GalleryChoices,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assignment {
    /// In place of the lesson's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rubric: Option<Vec<Criterion>>,
    /// For a project with no rubric.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maximum: Option<f64>,
    pub pupils: BTreeMap<String, Assessment>,
}

/// The teacher's own view of one pupil's work.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assessment {
    /// The hash of the cart that the teacher saw, which is empty if there was none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<ChosenAttempt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<GivenMark>,
    /// By the criterion's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub scores: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChosenAttempt {
    pub work: String,
    /// All that there were to choose from. The choice says nothing about one that comes later.
    pub among: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GivenMark {
    pub points: f64,
    pub out_of: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GalleryChoices {
    pub hide_names: bool,
    /// Pupils' keys.
    pub left_out: BTreeSet<String>,
}

/// An answer that changes whose work is marked, so that the class has to be marked again.
#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Match { hand_ins: Vec<String>, pupil: Option<String> },
    Unmatch { hand_ins: Vec<String> },
    IsAClass(String),
    Attempt { exam: String, pupil: String, chosen: ChosenAttempt },
}

impl Default for Decisions {
    fn default() -> Self {
        let (matches, classes, assignments, gallery) = Default::default();
        Self { format: FORMAT, matches, classes, assignments, gallery }
    }
}

impl Decisions {
    /// `file` is only for messages.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let json = text::decode(bytes);
        let refuse = |why: serde_json::Error| say::decisions_unreadable(file, why.to_string());
        let any: serde_json::Value = serde_json::from_str(&json).map_err(refuse)?;
        if let Some(format) = any["format"].as_u64().filter(|format| *format > FORMAT) {
            return Err(files::newer_format(format, FORMAT));
        }
        let decisions: Self = serde_json::from_str(&json).map_err(refuse)?;
        match decisions.assignments.iter().find_map(|(key, it)| it.out_of_range(key)) {
            Some(place) => Err(say::decisions_out_of_range(file, place)),
            None => Ok(decisions),
        }
    }

    pub fn to_json(&self) -> Vec<u8> {
        let json = serde_json::to_string_pretty(self).expect("every key is text");
        (json + "\n").into_bytes()
    }

    pub fn take(&mut self, decision: Decision) {
        match decision {
            Decision::Match { hand_ins, pupil } => {
                self.matches.extend(hand_ins.into_iter().map(|key| (key, pupil.clone())));
            }
            Decision::Unmatch { hand_ins } => self.matches.retain(|key, _| !hand_ins.contains(key)),
            Decision::IsAClass(folder) => drop(self.classes.insert(folder)),
            Decision::Attempt { exam, pupil, chosen } => {
                self.assignment(&exam).pupils.entry(pupil).or_default().attempt = Some(chosen);
            }
        }
    }

    /// Adds those from a file, which win where both have one.
    pub fn take_in(&mut self, other: Self) {
        self.matches.extend(other.matches);
        self.classes.extend(other.classes);
        self.gallery.hide_names |= other.gallery.hide_names;
        self.gallery.left_out.extend(other.gallery.left_out);
        for (exam, brought) in other.assignments {
            let own = self.assignment(&exam);
            own.rubric = brought.rubric.or(own.rubric.take());
            own.maximum = brought.maximum.or(own.maximum);
            own.pupils.extend(brought.pupils);
        }
    }

    /// Adds those from a file, but keeps its own where both have one.
    pub fn fill_in(&mut self, other: Self) {
        let own = std::mem::replace(self, other);
        self.take_in(own);
    }

    pub fn would_be_changed_by(&self, other: &Self) -> bool {
        let mut merged = self.clone();
        merged.take_in(other.clone());
        merged != *self
    }

    pub fn assignment(&mut self, exam: &str) -> &mut Assignment {
        self.assignments.entry(exam.into()).or_default()
    }

    /// Under the first of a pupil's keys that has one, with that key.
    pub fn assessment<'a>(
        &self,
        exam: &str,
        keys: &'a [String],
    ) -> Option<(&'a String, &Assessment)> {
        let pupils = &self.assignments.get(exam)?.pupils;
        keys.iter().find_map(|key| Some((key, pupils.get(key)?)))
    }
}

impl Assignment {
    /// The key under which a number cannot be a mark.
    fn out_of_range<'a>(&'a self, key: &'a str) -> Option<&'a str> {
        let maxima = self.rubric.iter().flatten().map(|it| it.points).chain(self.maximum);
        let is_wrong = |it: &Assessment| {
            it.scores.values().any(|score| *score < 0.0)
                || it
                    .mark
                    .is_some_and(|it| it.out_of <= 0.0 || !(0.0..=it.out_of).contains(&it.points))
        };
        let pupil = self.pupils.iter().find(|(_, it)| is_wrong(it)).map(|(key, _)| key.as_str());
        maxima.into_iter().any(|most| most <= 0.0).then_some(key).or(pupil)
    }
}

impl Assessment {
    /// Whether it has anything that goes back to the pupil.
    pub fn says_anything(&self) -> bool {
        self.mark.is_some() || !self.scores.is_empty() || !self.comment.trim().is_empty()
    }
}
