//! Which statements run while a game plays, and what they cost.

use crate::console::Console;
use crate::script::trace::{CountReader, Line, Statements};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// A statement that ran once stays marked for this long, so that it can be seen.
const LATELY_FRAMES: u64 = 45;
const FRAMES_BETWEEN_READINGS: u64 = 5;
/// The costliest lines are those of the last so many frames.
const COSTED_FRAMES: u64 = 60;
const COSTLIEST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Activity {
    /// Those of the newest code.
    pub statements: Arc<Statements>,
    /// With each one's share of the scripts' time.
    pub costliest: Vec<(Line, f32)>,
    /// The share of a sixtieth of a second that a frame takes.
    pub load: f32,
    /// For each statement.
    lately: Vec<Lately>,
    /// How many frames have been watched.
    frames: u64,
}

/// The time that each line has taken itself, apart from the script functions that it calls.
#[derive(Default)]
pub struct Profile {
    reader: CountReader,
    /// The seconds of each statement of each version that has run. The newest is last.
    versions: Vec<(Arc<Statements>, Vec<f64>)>,
}

#[derive(Default)]
pub struct Sampler {
    pub is_on: bool,
    pub activity: Activity,
    reader: CountReader,
    /// The game's frame, unless it has been moved or played unwatched since.
    expected_frame: Option<u64>,
    /// Since the last edit.
    frames_of_this_code: u64,
}

#[derive(Clone, Copy, Default)]
struct Lately {
    last_ran: Option<u64>,
    seconds: f64,
    /// Those that the present ranking was made from.
    ranked_seconds: f64,
}

impl Activity {
    pub fn has_run(&self, statement: usize) -> bool {
        let last_ran = self.lately.get(statement).and_then(|lately| lately.last_ran);
        last_ran.is_some_and(|frame| self.frames <= frame + LATELY_FRAMES)
    }

    fn rank_lines(&mut self) {
        let seconds = self.lately.iter().map(|lately| lately.ranked_seconds);
        let ranked = costliest(&self.statements, seconds, COSTLIEST_SHOWN);
        self.costliest = ranked.map(|(line, _, share)| (line.clone(), share)).collect();
    }
}

impl Profile {
    /// Adds what has run since the last call.
    pub fn add(&mut self, console: &Console) {
        let (program, statements) = (console.newest(), console.statements());
        self.reader.take_runs(program, &statements);
        if self.versions.last().is_none_or(|(known, _)| !Arc::ptr_eq(known, &statements)) {
            let seconds = vec![0.0; statements.all.len()];
            self.versions.push((statements, seconds));
        }
        let Some((_, seconds)) = self.versions.last_mut() else { return };
        for (statement, more) in self.reader.take_times(program, console.vm.host.meter.gauges.clock)
        {
            seconds[statement] += more;
        }
    }

    /// Each line of the newest code with its text and its share of the whole.
    pub fn costliest(&self, most: usize) -> Vec<(&Line, &str, f32)> {
        let Some((newest, _)) = self.versions.last() else { return Vec::new() };
        let mut all = vec![0.0; newest.all.len()];
        for (statements, seconds) in &self.versions {
            for (now, seconds) in statements.counterparts(newest).into_iter().zip(seconds) {
                now.if_same().into_iter().for_each(|now| all[now] += seconds);
            }
        }
        costliest(newest, all.into_iter(), most).collect()
    }
}

impl Sampler {
    /// For when frames have been played again to answer a question.
    pub fn pass_over_what_ran(&mut self) {
        self.expected_frame = None;
    }

    /// Each mark goes with its statement to wherever the newest code has that.
    pub fn follow_edit(&mut self, console: &Console) {
        let (activity, new) = (&mut self.activity, console.statements());
        if Arc::ptr_eq(&activity.statements, &new) {
            return;
        }
        let mut lately = vec![Lately::default(); new.all.len()];
        for (now, old) in activity.statements.counterparts(&new).into_iter().zip(&activity.lately) {
            now.if_same().into_iter().for_each(|now| lately[now] = *old);
        }
        (activity.statements, activity.lately) = (new, lately);
        activity.rank_lines();
        (self.expected_frame, self.frames_of_this_code) = (None, 0);
    }

    pub fn before_frame(&mut self, console: &Console) {
        self.follow_edit(console);
        // What ran on the way here is not what has just run.
        if self.expected_frame != Some(console.frame()) {
            self.reader.take_runs(console.newest(), &self.activity.statements);
        }
    }

    /// `is_alone` if no other frame is about to follow.
    pub fn after_frame(&mut self, console: &Console, took: Duration, is_alone: bool) {
        self.activity.load += (took.as_secs_f32() * 60.0 - self.activity.load) / 10.0;
        self.activity.frames += 1;
        self.expected_frame = Some(console.frame());
        let frame = self.frames_of_this_code;
        self.frames_of_this_code += 1;
        if is_alone || frame.is_multiple_of(FRAMES_BETWEEN_READINGS) {
            self.read_counts(console);
        }
        // The first frame of new code spends its time on lowering that code.
        if frame == 0 {
            self.activity.lately.iter_mut().for_each(|lately| lately.seconds = 0.0);
        } else if frame % COSTED_FRAMES == FRAMES_BETWEEN_READINGS {
            for lately in &mut self.activity.lately {
                lately.ranked_seconds = std::mem::take(&mut lately.seconds);
            }
            self.activity.rank_lines();
        }
    }

    /// Marks what has run since the last reading, unless the game has been moved since.
    pub fn catch_up(&mut self, console: &Console) {
        if self.expected_frame.take() == Some(console.frame())
            && Arc::ptr_eq(&self.activity.statements, &console.statements())
        {
            self.read_counts(console);
        }
    }

    fn read_counts(&mut self, console: &Console) {
        let (program, clock) = (console.newest(), console.vm.host.meter.gauges.clock);
        let Activity { statements, lately, frames, .. } = &mut self.activity;
        for statement in self.reader.take_runs(program, statements) {
            lately[statement].last_ran = Some(*frames);
        }
        for (statement, seconds) in self.reader.take_times(program, clock) {
            lately[statement].seconds += seconds;
        }
    }
}

/// The costliest line first, each with its text and its share of them all.
fn costliest(
    statements: &Statements,
    seconds: impl Iterator<Item = f64>,
    most: usize,
) -> impl Iterator<Item = (&Line, &str, f32)> {
    let mut lines = BTreeMap::<(&Line, &str), f64>::new();
    for (statement, seconds) in statements.all.iter().zip(seconds).filter(|(_, it)| *it > 0.0) {
        *lines.entry((&statement.line, &statement.text)).or_default() += seconds;
    }
    let all: f64 = lines.values().sum();
    let mut lines = Vec::from_iter(lines);
    lines.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    lines.into_iter().take(most).map(move |((line, text), it)| (line, text, (it / all) as f32))
}
