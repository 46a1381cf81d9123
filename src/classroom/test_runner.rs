//! Runs the functions of a tests file, each on a fresh boot.

use super::Phrases;
use crate::cart::{Cart, CartFiles, Role, Script, bundled};
use crate::console::{Console, Setup};
use crate::input::Event;
use crate::messages::{self, Place, Problem, api as say, command};
use crate::script::calls::{Host, Tester};
use crate::script::tools::analysis::Source;
use crate::script::{Program, Vm};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

/// Half an hour of play.
const MAX_FRAMES: u64 = 108_000;
const MAX_WORK: u64 = 1_000_000_000;
/// Counted steps decide a test. These clocks are for work that is not counted, and leave room for a
/// computer that is many times slower than usual.
const MAX_TIME: Duration = Duration::from_secs(300);
const MAX_FRAME_TIME: Duration = Duration::from_secs(15);

pub struct TestRunner {
    harness: Rc<Harness>,
    phrases: Phrases,
    has_one_budget: bool,
}

struct Harness {
    console: RefCell<Console>,
    waiting: RefCell<Vec<Event>>,
    frames: Cell<u64>,
    host: Rc<Host>,
    /// The meter's total work and the clock when the budget began.
    budget_start: Cell<(u64, Duration)>,
    /// A test may catch the error, but its result is then unknown all the same.
    timed_out: Cell<bool>,
    watcher: RefCell<Box<Watcher>>,
}

type Watcher = dyn Fn(u64) -> Result<(), Problem>;

impl TestRunner {
    /// Uses the cart's own tests.rhai.
    pub fn for_cart(mut cart: Cart, setup: &Setup) -> Result<Self, Problem> {
        let tests = cart.files.texts(Role::Tests).next().ok_or_else(command::no_tests)?;
        cart.starter_names =
            bundled::starter_of(Some(&tests), cart.id()).as_ref().map(top_level_names);
        Self::new(cart, tests, setup)
    }

    pub fn new(cart: Cart, tests: Script, setup: &Setup) -> Result<Self, Problem> {
        // A cart that cannot boot is one mistake, not one for each test.
        let mut alone = patient_console(&cart, &Setup::quiet(setup.gauges))?;
        alone.boot(&Default::default()).map_err(reworded)?;
        drop(alone);
        let phrases = Phrases::of(&cart.files);
        let console = patient_console(&cart.with_tests(tests)?, setup)?;
        if console.program().tests.is_empty() {
            return Err(command::no_tests());
        }
        let host = console.vm.host.clone();
        let harness = Rc::new(Harness {
            console: console.into(),
            waiting: RefCell::default(),
            frames: Cell::new(0),
            host: host.clone(),
            budget_start: Cell::default(),
            timed_out: Cell::new(false),
            watcher: RefCell::new(Box::new(|_| Ok(()))),
        });
        host.tester.replace(Some(harness.clone()));
        Ok(Self { harness, phrases, has_one_budget: false })
    }

    /// Has all the tests share the work and time that one may take.
    pub(super) fn with_one_budget(mut self) -> Self {
        self.harness.start_budget();
        self.has_one_budget = true;
        self
    }

    /// `watcher` is told how many frames the test has played, and can fail it.
    pub fn before_each_frame(&self, watcher: impl Fn(u64) -> Result<(), Problem> + 'static) {
        *self.harness.watcher.borrow_mut() = Box::new(watcher);
    }

    pub fn names(&self) -> Vec<String> {
        self.harness.console.borrow().program().tests.iter().map(|test| test.name.clone()).collect()
    }

    /// Each test's name and outcome, run as it is asked for.
    pub fn results(&self) -> impl Iterator<Item = (String, Result<(), Problem>)> {
        self.names().into_iter().enumerate().map(|(index, name)| (name, self.run(index)))
    }

    pub(super) fn script(&self) -> (Rc<Vm>, Rc<Program>) {
        let console = self.harness.console.borrow();
        (console.vm.clone(), console.program().clone())
    }

    /// `index` is into `names`.
    pub fn run(&self, index: usize) -> Result<(), Problem> {
        let harness = &self.harness;
        harness.waiting.take();
        harness.frames.set(0);
        if !self.has_one_budget {
            harness.start_budget();
        }
        harness.check_budget()?;
        harness.note(harness.console.borrow_mut().boot(&Default::default()))?;
        // The console must be free while the test runs, because the test steps it.
        let (vm, program) = self.script();
        let result = vm.host.meter.run(|| {
            vm.run_steps(&program, &program.test_top_level)?;
            vm.call(&program, &program.tests[index].function)
        });
        harness.note(result).map_err(|failure| self.phrases.failure(failure))
    }
}

impl Drop for TestRunner {
    /// The harness and the host hold each other.
    fn drop(&mut self) {
        self.harness.host.tester.take();
    }
}

impl Harness {
    fn start_budget(&self) {
        let meter = &self.host.meter;
        self.budget_start.set((meter.total_work(), (meter.gauges.clock)()));
        self.timed_out.set(false);
    }

    fn check_budget(&self) -> Result<(), Problem> {
        let (meter, (work, time)) = (&self.host.meter, self.budget_start.get());
        self.note(if self.frames.get() > MAX_FRAMES || meter.total_work() - work > MAX_WORK {
            Err(say::test_too_long(MAX_FRAMES, MAX_WORK / 1_000_000))
        } else if (meter.gauges.clock)() > time + MAX_TIME {
            Err(say::test_timed_out())
        } else {
            Ok(())
        })
    }

    /// Once the clock has stopped anything, that is the only outcome.
    fn note(&self, result: Result<(), Problem>) -> Result<(), Problem> {
        match result.map_err(reworded) {
            Err(problem) if is_timeout(&problem) => {
                self.timed_out.set(true);
                Err(problem)
            }
            _ if self.timed_out.get() => Err(say::test_timed_out()),
            result => result,
        }
    }

    /// The console, for one more frame or boot.
    fn console(&self) -> Result<std::cell::RefMut<'_, Console>, Problem> {
        self.frames.update(|frames| frames + 1);
        self.check_budget()?;
        (self.watcher.borrow())(self.frames.get())?;
        self.console.try_borrow_mut().map_err(|_| messages::script::only_in_tests("step"))
    }
}

impl Tester for Harness {
    fn send(&self, events: &[Event]) {
        self.waiting.borrow_mut().extend_from_slice(events);
    }

    fn step(&self, frames: u64) -> Result<(), Problem> {
        (0..frames).try_for_each(|_| self.note(self.console()?.step_strictly(&self.waiting.take())))
    }

    fn reboot(&self) -> Result<(), Problem> {
        let mut console = self.console()?;
        let saved = console.saved();
        self.waiting.take();
        self.note(console.boot(&saved))
    }
}

pub(super) fn top_level_names(starter: &CartFiles) -> BTreeSet<String> {
    let names = |source: Source| {
        source.items.into_iter().filter_map(move |item| Some(source.text[item.name?].to_owned()))
    };
    starter
        .texts(Role::Helper)
        .chain(starter.texts(Role::Main))
        .map(Source::new)
        .flat_map(names)
        .collect()
}

fn patient_console(cart: &Cart, setup: &Setup) -> Result<Console, Problem> {
    let console = Console::new(cart, setup)?;
    console.vm.host.meter.set_max_time(MAX_FRAME_TIME);
    Ok(console)
}

/// Whether the clock stopped a test, which then has neither passed nor failed.
pub(super) fn is_timeout(problem: &Problem) -> bool {
    problem.is(say::id::test_timed_out)
}

/// The engine's words name the time that a frame may take in play.
fn reworded(mut problem: Problem) -> Problem {
    if problem.is(messages::engine::id::out_of_time) {
        return say::test_timed_out().at(problem.place.take());
    }
    problem
}

/// A failure on one line. A check's own place in the tests is of no use to a pupil.
pub fn in_brief(problem: &Problem) -> String {
    let is_a_check = problem.is(say::id::assertion) || problem.is(say::id::not_equal);
    let place = problem.place.as_ref().filter(|place| !is_a_check && !is_assertion(place));
    let message = problem.message.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    place.map_or_else(
        || message.clone(),
        |place| format!("{}:{}: {message}", place.file, place.line),
    )
}

/// Its message says it all. Any other error in the tests needs its line, since the tests may be at fault.
fn is_assertion(place: &Place) -> bool {
    Role::of(&place.file) == Some(Role::Tests) && place.quote[place.marked()].starts_with("assert")
}
