//! Which of a lesson's edits were made while which step was showing.

use crate::cart::text;
use serde_derive::{Deserialize, Serialize};
use similar::DiffTag;
use std::collections::BTreeMap;
use std::ops::Range;

const FORMAT: u32 = 1;

/// The texts of a cart's scripts, by their names.
pub type Scripts = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
pub struct StepWork {
    #[serde(default)]
    format: u32,
    /// As they were when the page that is showing was opened.
    at_last_turn: Scripts,
    /// For each step that has been worked on: as they would be without that work.
    without: BTreeMap<usize, Scripts>,
}

/// Some lines of a text, and what takes their place.
type Change<'a> = (Range<usize>, Vec<&'a str>);

impl StepWork {
    pub fn beginning_with(scripts: Scripts) -> Self {
        Self { format: FORMAT, at_last_turn: scripts, without: BTreeMap::new() }
    }

    /// `None` if it is damaged, or from a later release.
    pub fn read(json: &[u8]) -> Option<Self> {
        let work: Self = serde_json::from_slice(json).ok()?;
        (work.format <= FORMAT).then_some(Self { format: FORMAT, ..work })
    }

    /// What has changed since the last turn is the work of `left`, and so stays if another step is
    /// started again. True if there was any.
    pub fn turn_page(&mut self, left: Option<usize>, now: Scripts) -> bool {
        if now == self.at_last_turn {
            return false;
        }
        let before = std::mem::replace(&mut self.at_last_turn, now);
        for (_, scripts) in self.without.iter_mut().filter(|(step, _)| Some(**step) != left) {
            *scripts = with_changes(scripts, &before, &self.at_last_turn);
        }
        if let Some(step) = left {
            self.without.entry(step).or_insert(before);
        }
        true
    }

    /// For the step that is showing.
    pub fn without(&self, step: usize) -> &Scripts {
        self.without.get(&step).unwrap_or(&self.at_last_turn)
    }

    pub fn steps(&self) -> impl Iterator<Item = usize> {
        self.without.keys().copied()
    }
}

fn with_changes(own: &Scripts, before: &Scripts, after: &Scripts) -> Scripts {
    let changed = |(name, after): (&String, &String)| {
        let both = before.get(name).zip(own.get(name));
        (
            name.clone(),
            both.map_or_else(|| after.clone(), |(before, own)| merged(before, own, after)),
        )
    };
    after.iter().map(changed).collect()
}

/// `base` with the changes of both. Where they touch the same lines, only those of `own` count.
fn merged(base: &str, own: &str, other: &str) -> String {
    let [base, own_lines, other_lines] =
        [base, own, other].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut all = changes(&base, &own_lines);
    let is_apart = |(lines, _): &Change| {
        all.iter().all(|(own, _)| lines.end <= own.start || own.end <= lines.start)
    };
    let others: Vec<Change> = changes(&base, &other_lines).into_iter().filter(is_apart).collect();
    all.extend(others);
    all.sort_by_key(|(lines, _)| (lines.start, lines.end));
    let (mut text, mut done) = (Vec::new(), 0);
    for (lines, new) in all {
        text.extend_from_slice(&base[done..lines.start]);
        text.extend(new);
        done = lines.end;
    }
    [text.concat(), base[done..].concat()].concat()
}

fn changes<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<Change<'a>> {
    let steps = text::compare(old, new);
    let steps = steps.iter().map(similar::DiffOp::as_tag_tuple);
    steps
        .filter(|it| it.0 != DiffTag::Equal)
        .map(|(_, gone, come)| (gone, new[come].into()))
        .collect()
}
