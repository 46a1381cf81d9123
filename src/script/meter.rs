//! Counts a script's work, time, memory and stack, and says when one has run out.

use crate::messages::{Problem, engine as say};
use std::cell::Cell;
use std::time::Duration;

/// The stack that a thread needs to run scripts. Only the part that is used takes memory.
pub const STACK_BYTES: usize = 256 << 20;
pub const MAX_CALL_DEPTH: usize = 256;
pub const MAX_MEMORY: usize = 100 << 20;
pub const MAX_WORK: u64 = 10_000_000;
const MAX_TIME: Duration = Duration::from_millis(1200);
/// How many times as long a script may take without the accelerator.
const PATIENCE: u32 = 50;
/// A longer gap between two readings means that the computer slept, which is not the cart's fault.
const LONGEST_GAP: Duration = Duration::from_millis(500);
const FIRST_READING: u64 = 16;
const MOST_BETWEEN_READINGS: usize = 512;
const BYTES_BETWEEN_READINGS: usize = 16 << 20;

/// What the platform measures for us.
#[derive(Clone, Copy)]
pub struct Gauges {
    pub clock: fn() -> Duration,
    /// Bytes that this thread has allocated, less those that it has freed.
    pub memory: fn() -> isize,
    /// Bytes of stack that a script may use.
    pub stack: usize,
    /// No script may run now, because one has brought the platform down.
    pub on_hold: fn() -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Work,
    Time,
    Memory,
    Depth,
    OnHold,
}

pub struct Meter {
    pub gauges: Gauges,
    /// Whether the time that each statement takes is measured.
    pub is_timing: Cell<bool>,
    work: Cell<u64>,
    /// The work at which the gauges are next read.
    work_due: Cell<u64>,
    /// That of all the runs before the present one.
    earlier_work: Cell<u64>,
    is_patient: Cell<bool>,
    max_time: Cell<Duration>,
    time: Cell<Duration>,
    last_reading: Cell<Duration>,
    polls_since_reading: Cell<usize>,
    /// The memory gauge's value for a cart that holds nothing.
    memory_zero: Cell<isize>,
    /// The memory gauge when the cart last stopped running. `None` while it runs.
    memory_at_rest: Cell<Option<isize>>,
    stack_top: Cell<usize>,
    exceeded: Cell<Option<Limit>>,
}

impl Meter {
    pub fn new(gauges: Gauges) -> Self {
        let memory = (gauges.memory)();
        Self {
            gauges,
            is_timing: Cell::new(false),
            work: Cell::new(0),
            work_due: Cell::new(0),
            earlier_work: Cell::new(0),
            is_patient: Cell::new(false),
            max_time: Cell::new(MAX_TIME),
            time: Cell::default(),
            last_reading: Cell::default(),
            polls_since_reading: Cell::new(0),
            memory_zero: Cell::new(memory),
            memory_at_rest: Cell::new(Some(memory)),
            stack_top: Cell::new(0),
            exceeded: Cell::new(None),
        }
    }

    /// Runs `job` on a fresh budget. The memory that it takes or frees counts as the cart's.
    pub fn run<T>(&self, job: impl FnOnce() -> T) -> T {
        let outermost = self.memory_at_rest.take();
        if let Some(before) = outermost {
            self.excuse((self.gauges.memory)() - before);
            self.stack_top.set(stack_position());
        }
        self.refill();
        let result = job();
        match outermost {
            Some(_) => self.memory_at_rest.set(Some((self.gauges.memory)())),
            // A test has stepped the game, and goes on with a budget of its own.
            None => self.refill(),
        }
        result
    }

    /// Takes `bytes` of the console's own memory off the cart's account.
    pub fn excuse(&self, bytes: isize) {
        self.memory_zero.update(|zero| zero + bytes);
    }

    /// Charges for work done outside Rhai, in units of one script step.
    #[inline(always)]
    pub fn spend(&self, work: u64) {
        self.work.update(|done| done.saturating_add(work));
    }

    /// For a call that is about to take `bytes` in one go.
    pub fn reserve(&self, bytes: usize) -> Result<(), Problem> {
        if bytes.saturating_add(self.memory()) <= MAX_MEMORY {
            return Ok(());
        }
        self.exceeded.set(Some(Limit::Memory));
        self.work_due.set(0);
        Err(Limit::Memory.problem())
    }

    /// The steps that the present run has taken.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    /// The steps that all runs have taken.
    pub fn total_work(&self) -> u64 {
        self.earlier_work.get().saturating_add(self.work.get())
    }

    /// How long one run may take.
    pub fn set_max_time(&self, time: Duration) {
        self.max_time.set(time);
    }

    pub fn set_patient(&self, is_patient: bool) {
        self.is_patient.set(is_patient);
    }

    /// Counts one step of the script. Once a limit is passed it stays passed, so `try` is no escape.
    #[inline(always)]
    pub fn step(&self) -> Option<Limit> {
        self.spend(1);
        if self.work.get() < self.work_due.get() { None } else { self.read_gauges() }
    }

    /// For after an operation that may have taken much time or memory, but is no step of its own.
    pub fn poll(&self) -> Option<Limit> {
        let polls = self.polls_since_reading.get() + 1;
        self.polls_since_reading.set(polls);
        // Reading the clock costs more than a step. One step can only be slow on a lot of data, so
        // the more the cart holds, the more often the clock is read. At the limit, that is always.
        let is_due = polls >= MOST_BETWEEN_READINGS
            || self.memory().saturating_mul(polls) >= BYTES_BETWEEN_READINGS
            || self.work.get() >= self.work_due.get()
            || self.is_too_deep();
        if is_due { self.read_gauges() } else { None }
    }

    #[inline(always)]
    pub fn has_used_a_third_of_the_stack(&self) -> bool {
        self.stack_top.get().abs_diff(stack_position()) > self.gauges.stack / 3
    }

    pub fn exceeded(&self) -> Option<Limit> {
        self.exceeded.get()
    }

    fn refill(&self) {
        self.earlier_work.set(self.total_work());
        self.work.set(0);
        self.time.set(Duration::ZERO);
        self.last_reading.set((self.gauges.clock)());
        self.exceeded.set((self.gauges.on_hold)().then_some(Limit::OnHold));
        self.work_due.set(if self.exceeded.get().is_some() { 0 } else { FIRST_READING });
    }

    fn memory(&self) -> usize {
        ((self.gauges.memory)() - self.memory_zero.get()).max(0) as usize
    }

    #[cold]
    fn read_gauges(&self) -> Option<Limit> {
        let memory = self.memory();
        self.exceeded.update(|before| before.or_else(|| self.passed_limit(memory)));
        let steps = (BYTES_BETWEEN_READINGS / memory.max(1)).clamp(1, MOST_BETWEEN_READINGS);
        let due = self.work.get().saturating_add(steps as u64).min(self.most_work() + 1);
        self.work_due.set(if self.exceeded.get().is_some() { 0 } else { due });
        self.exceeded.get()
    }

    fn patience(&self) -> u32 {
        if self.is_patient.get() { PATIENCE } else { 1 }
    }

    fn most_work(&self) -> u64 {
        MAX_WORK * u64::from(self.patience())
    }

    fn passed_limit(&self, memory: usize) -> Option<Limit> {
        if self.work.get() > self.most_work() {
            Some(Limit::Work)
        } else if memory > MAX_MEMORY {
            Some(Limit::Memory)
        } else if self.is_too_deep() {
            Some(Limit::Depth)
        } else {
            self.out_of_time().then_some(Limit::Time)
        }
    }

    fn is_too_deep(&self) -> bool {
        self.stack_top.get().abs_diff(stack_position()) > self.gauges.stack
    }

    fn out_of_time(&self) -> bool {
        self.polls_since_reading.set(0);
        let now = (self.gauges.clock)();
        let gap = now.saturating_sub(self.last_reading.replace(now));
        self.time.update(|time| time + gap.min(LONGEST_GAP));
        self.time.get() > self.max_time.get() * self.patience()
    }
}

impl Limit {
    pub fn problem(self) -> Problem {
        match self {
            Self::Work => say::out_of_work(MAX_WORK / 1_000_000),
            Self::Time => say::out_of_time(MAX_TIME.as_secs_f32()),
            Self::Memory => say::out_of_memory(MAX_MEMORY >> 20),
            Self::Depth => say::too_deep(MAX_CALL_DEPTH),
            Self::OnHold => say::on_hold(),
        }
    }
}

fn stack_position() -> usize {
    let here = 0_u8;
    (&raw const here).addr()
}
