//! Which lines run while a game plays, and what they cost.

use crate::console::Console;
use crate::input::Event;
use crate::script::trace::{Line, Run, Wish};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

/// A line that ran once stays marked for this long, so that it can be seen.
const LATELY_FRAMES: u64 = 45;
const COSTLIEST_SHOWN: usize = 5;
/// A prime, so that the samples do not keep step with a game's own timers.
const FRAMES_BETWEEN_SAMPLES: u32 = 113;
/// Sampling takes at most one part in so many of the time.
const PATIENCE: u32 = 200;
/// How many statements a profile may trace, which is what makes it slow.
const STATEMENTS_AT_FIRST: i64 = 2_000_000;
const STATEMENTS_A_FRAME: i64 = 3000;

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
    lines: BTreeMap<Line, (u64, String)>,
    /// Statements traced, less what each frame is allowed.
    debt: i64,
    frames_passed_over: u64,
}

#[derive(Default)]
pub(super) struct Sampler {
    pub is_on: bool,
    pub activity: Activity,
    last_ran: HashMap<Line, u64>,
    frames: u64,
    frames_to_wait: u32,
}

impl Profile {
    pub fn add_start(&mut self, console: &mut Console) {
        self.add(console.run_past(0, Wish::default()), 1);
    }

    /// Call it before the frame is played. Of a heavy cart's frames, one stands for several.
    pub fn add_frame(&mut self, console: &mut Console, events: &[Event]) {
        self.debt -= STATEMENTS_A_FRAME;
        self.frames_passed_over += 1;
        if self.debt < STATEMENTS_AT_FIRST {
            let run = console.run_next(events, Wish::default());
            self.debt += run.as_ref().map_or(0, |run| run.begun as i64);
            let frames = std::mem::take(&mut self.frames_passed_over);
            self.add(run, frames);
        }
    }

    fn add(&mut self, run: Option<Run>, times: u64) {
        for (line, text, cost) in run.iter().flat_map(Run::costs) {
            self.lines.entry(line.clone()).or_insert_with(|| (0, text.into())).0 += cost * times;
        }
    }

    /// Each line with its text and its share of the whole.
    pub fn costliest(&self, most: usize) -> Vec<(&Line, &str, f32)> {
        let all: u64 = self.lines.values().map(|(cost, _)| cost).sum();
        let mut lines: Vec<_> = self.lines.iter().collect();
        lines.sort_by_key(|(_, (cost, _))| std::cmp::Reverse(*cost));
        lines.truncate(most);
        lines
            .into_iter()
            .map(|(line, (cost, text))| (line, &**text, *cost as f32 / all as f32))
            .collect()
    }
}

impl Sampler {
    pub fn before_frame(&mut self, console: &mut Console, events: &[Event]) {
        // A cart that is slow already would stutter under the debugger.
        let wish = Wish { is_a_sample: true, ..Wish::default() };
        if self.is_on && self.frames_to_wait == 0 {
            let clock = console.vm.host.meter.gauges.clock;
            let (started, mut profile) = (clock(), Profile::default());
            profile.add(console.run_next(events, wish), 1);
            let costliest = profile.costliest(COSTLIEST_SHOWN).into_iter();
            self.activity.costliest =
                costliest.map(|(line, _, share)| (line.clone(), share)).collect();
            let frames_taken = clock().saturating_sub(started).as_secs_f32() * 60.0;
            self.frames_to_wait =
                FRAMES_BETWEEN_SAMPLES.max((frames_taken * PATIENCE as f32) as u32);
        }
        self.frames_to_wait = self.frames_to_wait.saturating_sub(1);
    }

    pub fn after_frame(&mut self, ran: Vec<Line>, took: Duration) {
        self.frames += 1;
        self.activity.load += (took.as_secs_f32() * 60.0 - self.activity.load) / 10.0;
        for line in ran {
            if self.last_ran.insert(line.clone(), self.frames).is_none() {
                self.activity.ran.insert(line);
            }
        }
        for (line, _) in self.last_ran.extract_if(|_, frame| *frame + LATELY_FRAMES < self.frames) {
            self.activity.ran.remove(&line);
        }
    }
}
