//! Which lines run while a game plays, and what they cost.

use crate::console::Console;
use crate::messages::shorten;
use crate::script::Program;
use crate::script::trace::{Line, LineReader};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

/// A line that ran once stays marked for this long, so that it can be seen.
const LATELY_FRAMES: u64 = 45;
const FRAMES_BETWEEN_READINGS: u64 = 5;
/// The costliest lines are those of the last so many frames.
const COSTED_FRAMES: u64 = 60;
const COSTLIEST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Activity {
    pub ran: HashSet<Line>,
    /// With each one's share of the work.
    pub costliest: Vec<(Line, f32)>,
    /// The share of a sixtieth of a second that a frame takes.
    pub load: f32,
}

/// The script steps that each line has taken itself, apart from the functions that it calls.
#[derive(Default)]
pub struct Profile {
    reader: LineReader,
    lines: BTreeMap<Line, (u64, String)>,
}

#[derive(Default)]
pub struct Sampler {
    pub is_on: bool,
    pub activity: Activity,
    reader: LineReader,
    /// By their number in the whole program.
    lines: Vec<Lately>,
    frames: u64,
    /// The game's frame, unless it has been moved or played unwatched since.
    expected_frame: Option<u64>,
}

#[derive(Clone, Default)]
struct Lately {
    /// Only while it is marked.
    last_ran: Option<u64>,
    cost: u64,
}

impl Profile {
    /// Adds what has run since the last call.
    pub fn add(&mut self, console: &Console) {
        let program = console.program();
        self.reader.read(program, |work| {
            let Some(line) = program.line(work.number) else { return };
            let text = || shorten(program.text_of_line(work.number), 200);
            let (cost, _) = self.lines.entry(line).or_insert_with(|| (0, text()));
            *cost = cost.saturating_add(work.cost);
        });
    }

    /// Each line with its text and its share of the whole.
    pub fn costliest(&self, most: usize) -> Vec<(&Line, &str, f32)> {
        let costs = self.lines.iter().map(|(line, (cost, text))| ((line, &**text), *cost));
        shares(costs.collect(), most).map(|((line, text), share)| (line, text, share)).collect()
    }
}

impl Sampler {
    /// For when frames have been played again to answer a question.
    pub fn pass_over_what_ran(&mut self) {
        self.expected_frame = None;
    }

    pub fn before_frame(&mut self, console: &Console) {
        let is_edited = !self.reader.last_read(console.newest());
        if is_edited {
            (self.frames, self.lines) = (0, Vec::new());
            self.activity.ran.clear();
        }
        // What ran on the way here is not what has just run.
        if is_edited || self.expected_frame != Some(console.frame()) {
            self.reader.read(console.newest(), drop);
        }
    }

    /// `is_alone` if no other frame is about to follow.
    pub fn after_frame(&mut self, console: &Console, took: Duration, is_alone: bool) {
        self.activity.load += (took.as_secs_f32() * 60.0 - self.activity.load) / 10.0;
        self.expected_frame = Some(console.frame());
        if is_alone || self.frames.is_multiple_of(FRAMES_BETWEEN_READINGS) {
            self.mark_lines(console);
        }
        if self.frames.is_multiple_of(COSTED_FRAMES) {
            self.rank_lines(console.newest());
        }
        self.frames += 1;
    }

    fn mark_lines(&mut self, console: &Console) {
        let (program, ran) = (console.newest(), &mut self.activity.ran);
        self.reader.read(program, |work| {
            if self.lines.len() <= work.number {
                self.lines.resize(work.number + 1, Lately::default());
            }
            let line = &mut self.lines[work.number];
            line.cost = line.cost.saturating_add(work.cost);
            if work.has_run && line.last_ran.replace(self.frames).is_none() {
                ran.extend(program.line(work.number));
            }
        });
        for (number, line) in self.lines.iter_mut().enumerate() {
            if line.last_ran.take_if(|frame| *frame + LATELY_FRAMES < self.frames).is_some()
                && let Some(line) = program.line(number)
            {
                ran.remove(&line);
            }
        }
    }

    fn rank_lines(&mut self, program: &Program) {
        let costs = self.lines.iter_mut().map(|line| std::mem::take(&mut line.cost));
        let costs = costs.enumerate().filter(|(_, cost)| *cost > 0).collect();
        self.activity.costliest = shares(costs, COSTLIEST_SHOWN)
            .filter_map(|(number, share)| Some((program.line(number)?, share)))
            .collect();
    }
}

/// The costliest first, each with its share of them all.
fn shares<T>(mut costs: Vec<(T, u64)>, most: usize) -> impl Iterator<Item = (T, f32)> {
    let all: f64 = costs.iter().map(|(_, cost)| *cost as f64).sum();
    costs.sort_by_key(|(_, cost)| Reverse(*cost));
    costs.into_iter().take(most).map(move |(item, cost)| (item, (cost as f64 / all) as f32))
}
