//! The mistakes in the text as it is edited. They are looked for when typing stops.

use crate::messages::{Fix, Place, Problem};
use crate::script::{self, Gauges};
use crate::studio::model::Project;
use std::ops::Range;

/// How many ticks typing must stop for.
const QUIET_TICKS: u32 = 40;

#[derive(Default)]
pub struct Mistakes {
    found: Vec<Problem>,
    /// The project's revision when they were found.
    checked: Option<u64>,
    /// The revision that was last seen, and for how many ticks.
    quiet: (u64, u32),
    /// What the game is stopped by, and whether checking the text finds that too.
    stopper: Option<(Problem, bool)>,
}

impl Mistakes {
    pub fn is_settled(&self) -> bool {
        self.checked == Some(self.quiet.0)
    }

    /// True if there is something new to draw.
    pub(super) fn work(
        &mut self,
        project: &Project,
        stopper: Option<&Problem>,
        gauges: Gauges,
    ) -> bool {
        let revision = project.revision();
        let ticks = if self.quiet.0 == revision { self.quiet.1.saturating_add(1) } else { 0 };
        self.quiet = (revision, ticks);
        let is_new = stopper != self.stopper.as_ref().map(|(problem, _)| problem);
        if is_new {
            self.stopper = stopper.map(|problem| (problem.clone(), false));
        }
        let is_due = self.checked != Some(revision) && (ticks >= QUIET_TICKS || is_new);
        if is_due {
            self.found = script::check(project.as_edited(), gauges);
            self.checked = Some(revision);
        }
        if let Some((stopper, is_found)) = self.stopper.as_mut().filter(|_| is_new || is_due) {
            *is_found |= self.found.iter().any(|problem| is_same(problem, stopper));
        }
        is_new || is_due
    }

    /// What stopped the game, then errors, then warnings. One whose line has been edited since is left out.
    pub fn current(&self, project: &Project) -> Vec<&Problem> {
        let stopper = self.stopper.iter().filter(|(_, is_found)| !is_found);
        let all = stopper.map(|(problem, _)| problem).chain(&self.found);
        let is_still_there = |place: &Place| {
            let document = project.document(&place.file);
            document.is_none_or(|document| line_of(place, document.buffer.text()).is_some())
        };
        let mut all: Vec<_> =
            all.filter(|problem| problem.place.as_ref().is_none_or(is_still_there)).collect();
        all.sort_by_key(|problem| problem.is_warning);
        all
    }

    /// The edit that mends a problem, as long as the text is the one that was checked.
    pub fn fix<'a>(&self, problem: &'a Problem, project: &Project) -> Option<&'a Fix> {
        let is_fresh = self.checked == Some(project.revision()) && self.found.contains(problem);
        problem.fix.as_ref().filter(|_| is_fresh)
    }
}

/// Where the line that `place` quotes stands now: its number, and the bytes in it to underline.
pub fn line_of(place: &Place, text: &str) -> Option<(usize, Range<usize>)> {
    let quote = place.quote.trim_end();
    let is_quoted = |line: &str| match quote.strip_suffix("...") {
        Some(beginning) => line.starts_with(beginning),
        None => line.trim_end() == quote,
    };
    let mut next = 0;
    let lines = text.split('\n').zip(1_usize..).filter_map(|(line, number)| {
        let start = next;
        next = start + line.len() + 1;
        is_quoted(line).then_some((number, start, line))
    });
    let (number, start, line) = lines.min_by_key(|(number, ..)| number.abs_diff(place.line))?;
    let marked = place.marked();
    let [from, to] = [marked.start, marked.end].map(|at| start + line.floor_char_boundary(at));
    Some((number, from..to))
}

fn is_same(a: &Problem, b: &Problem) -> bool {
    let line = |problem: &Problem| problem.place.as_ref().map(|it| (it.file.clone(), it.line));
    a.message == b.message && line(a) == line(b)
}
