//! Measures the time that each statement takes itself, apart from its blocks and the script
//! functions that it calls. Whatever Rhai or the console does for it is part of that.
//!
//! A *lap* lasts from one change of the running statement to the next. Reading the clock costs more
//! than a plain statement, so only some laps of a quick statement are timed. The others are timed
//! together, and that time is shared out by what the timed ones took.

use std::cell::RefCell;
use std::time::Duration;

/// In seconds. Every lap is timed of a statement whose laps take longer than this.
const SLOW_LAP: f64 = 1e-6;
/// Less than any lap takes, for when the clock is too coarse to tell.
const SHORTEST_LAP: f64 = 5e-9;
/// So many of each statement's laps are timed in each call from the console.
const FIRST_LAPS: u32 = 4;
/// After those, one in so many is. It is prime, so that it keeps step with no loop.
const STRIDE: u32 = 61;
/// How many laps a statement's average looks back over.
const REMEMBERED_LAPS: f64 = 2048.0;

#[derive(Default)]
pub struct Stopwatch(RefCell<Laps>);

#[derive(Default)]
struct Laps {
    /// By the number of each statement's counter.
    timings: Vec<Timing>,
    running: Option<usize>,
    /// The running lap is one of those that are timed together.
    is_pooled: bool,
    last_reading: Duration,
    /// In seconds.
    pool: f64,
    /// Counts the console's calls.
    call: u32,
}

#[derive(Clone, Default)]
struct Timing {
    timed: Total,
    pooled_laps: u32,
    average: Total,
    is_slow: bool,
    /// The last call in which it ran, and its laps in that.
    call: u32,
    laps_in_call: u32,
    laps_since_timed: u32,
}

#[derive(Clone, Copy, Default)]
struct Total {
    seconds: f64,
    laps: f64,
}

impl Stopwatch {
    #[inline]
    pub fn running(&self) -> Option<usize> {
        self.0.borrow().running
    }

    /// From now on the time is that statement's, or nobody's.
    #[inline]
    pub fn switch(&self, next: Option<usize>, clock: fn() -> Duration) {
        let laps = &mut *self.0.borrow_mut();
        let is_pooled = next.is_some_and(|next| laps.pools_a_lap_of(next));
        if !(is_pooled && laps.is_pooled) {
            laps.end_lap(clock());
            laps.is_pooled = is_pooled;
        }
        laps.running = next;
    }

    /// Each statement's seconds since this was last called, less `reading` for each timed lap.
    pub fn take_seconds(&self, reading: f64) -> Vec<f64> {
        let Laps { timings, running, is_pooled, pool, .. } = &mut *self.0.borrow_mut();
        // A panic in Rhai leaves a lap running.
        (*running, *is_pooled) = (None, false);
        let expected = |timing: &Timing| {
            let Total { seconds, laps } = timing.average;
            (seconds / laps.max(1.0) - reading).max(SHORTEST_LAP) * f64::from(timing.pooled_laps)
        };
        let all_expected: f64 = timings.iter().map(expected).sum();
        let scale = std::mem::take(pool) / all_expected.max(SHORTEST_LAP);
        let take = |timing: &mut Timing| {
            let (pooled, timed) = (expected(timing) * scale, std::mem::take(&mut timing.timed));
            timing.pooled_laps = 0;
            pooled + (timed.seconds - reading * timed.laps).max(0.0)
        };
        timings.iter_mut().map(take).collect()
    }
}

impl Laps {
    #[inline]
    fn pools_a_lap_of(&mut self, statement: usize) -> bool {
        if self.timings.len() <= statement {
            self.timings.resize(statement + 1, Timing::default());
        }
        let timing = &mut self.timings[statement];
        if timing.call != self.call {
            (timing.call, timing.laps_in_call) = (self.call, 0);
        }
        if timing.laps_in_call < FIRST_LAPS {
            timing.laps_in_call += 1;
            return false;
        }
        timing.laps_since_timed += 1;
        if timing.is_slow || timing.laps_since_timed >= STRIDE {
            timing.laps_since_timed = 0;
            return false;
        }
        timing.pooled_laps = timing.pooled_laps.saturating_add(1);
        true
    }

    #[inline(never)]
    fn end_lap(&mut self, now: Duration) {
        let seconds = now.saturating_sub(self.last_reading).as_secs_f64();
        self.last_reading = now;
        match self.running {
            None => self.call = self.call.wrapping_add(1),
            Some(_) if self.is_pooled => self.pool += seconds,
            Some(statement) => self.timings[statement].add(seconds),
        }
    }
}

impl Timing {
    fn add(&mut self, seconds: f64) {
        let kept = if self.average.laps < REMEMBERED_LAPS { 1.0 } else { 0.5 };
        for (total, kept) in [(&mut self.timed, 1.0), (&mut self.average, kept)] {
            *total =
                Total { seconds: total.seconds * kept + seconds, laps: total.laps * kept + 1.0 };
        }
        self.is_slow = self.average.seconds > SLOW_LAP * self.average.laps;
    }
}
