//! The mistakes in the text as it is edited. They are looked for when typing stops.

use crate::cart::Role;
use crate::classroom::{Job, News, Worker, at_once};
use crate::console::ConsoleSession;
use crate::messages::{Fix, Place, Problem};
use crate::script::Gauges;
use crate::studio::model::{Project, Workspace};
use std::ops::Range;

/// How many ticks typing must stop for.
const QUIET_TICKS: u32 = 40;
/// Scripts of this many bytes in all are checked within a frame, and need no worker.
const FEW_BYTES: usize = 12 << 10;

#[derive(Default)]
pub struct Mistakes {
    found: Vec<Problem>,
    /// The project's revision when they were found.
    checked: Option<u64>,
    /// The check that is under way, with the revision that it is about.
    checking: Option<(u64, Box<dyn Worker>)>,
    /// The revision that was last seen, and for how many ticks.
    quiet: (u64, u32),
    /// What the game is stopped by, and whether checking the text finds that too.
    stopper: Option<(Problem, bool)>,
    /// The text that the stopper's edit is for.
    stopper_text: Option<String>,
}

impl Mistakes {
    pub fn is_settled(&self) -> bool {
        self.checked == Some(self.quiet.0) && self.checking.is_none()
    }

    /// A worker's findings are words in one language.
    pub fn look_again(&mut self) {
        (self.checked, self.checking) = (None, None);
    }

    /// True if there is something new to draw.
    pub fn work(
        &mut self,
        project: &Project,
        session: &ConsoleSession,
        workspace: &dyn Workspace,
        gauges: Gauges,
    ) -> bool {
        let (revision, stopper) = (project.revision(), session.problem());
        let ticks = if self.quiet.0 == revision { self.quiet.1.saturating_add(1) } else { 0 };
        self.quiet = (revision, ticks);
        let is_new = stopper != self.stopper.as_ref().map(|(problem, _)| problem);
        if is_new {
            self.stopper = stopper.map(|problem| (problem.clone(), false));
        }
        let is_due = self.checked != Some(revision) && (ticks >= QUIET_TICKS || is_new);
        // One that is out of date runs to its end, since a Web Worker that is stopped is lost.
        if is_due && self.checking.is_none() {
            self.checking = Some((revision, start_checking(project, session, workspace, gauges)));
        }
        let has_news = self.take_findings();
        if let Some((stopper, is_found)) = self.stopper.as_mut().filter(|_| is_new || has_news) {
            *is_found |= self.found.iter().any(|problem| is_same(problem, stopper));
            let file = stopper.fix.as_ref().map(|fix| fix.file.as_str());
            self.stopper_text = file.and_then(|file| session.text_of(file)).map(String::from);
        }
        is_new || has_news
    }

    /// True if there are new ones.
    fn take_findings(&mut self) -> bool {
        let Some((revision, worker)) = &mut self.checking else { return false };
        let (revision, mut has_news) = (*revision, false);
        for news in worker.news() {
            if matches!(news, News::Done | News::Crashed) {
                self.checking = None;
            }
            self.found = match news {
                News::Mistakes(found) => found,
                News::Crashed => Vec::new(),
                _ => continue,
            };
            self.checked = Some(revision);
            has_news = true;
        }
        has_news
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
        let fix = problem.fix.as_ref()?;
        let is_fresh = match self.found.contains(problem) {
            true => self.checked == Some(project.revision()),
            false => project.document(&fix.file).is_some_and(|document| {
                Some(document.buffer.text()) == self.stopper_text.as_deref()
            }),
        };
        is_fresh.then_some(fix)
    }
}

fn start_checking(
    project: &Project,
    session: &ConsoleSession,
    workspace: &dyn Workspace,
    gauges: Gauges,
) -> Box<dyn Worker> {
    let is_script =
        |name: &str| matches!(Role::of(name), Some(Role::Main | Role::Helper | Role::Tests));
    let scripts = project.documents().iter().filter(|document| is_script(&document.name));
    let bytes: usize = scripts.map(|script| script.buffer.text().len()).sum();
    let files = project.as_edited();
    let last_ran = session.last_ran_before(&files);
    let job = Job::of_text(files, last_ran);
    if bytes <= FEW_BYTES { at_once(job, gauges) } else { workspace.worker(job) }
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
    a.message.to_string() == b.message.to_string() && line(a) == line(b)
}
