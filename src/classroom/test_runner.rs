//! Runs the functions of a tests file, each on a fresh boot.

use super::Phrases;
use crate::cart::{Cart, Role, Script};
use crate::console::{Console, Setup};
use crate::input::Event;
use crate::messages::{self, Place, Problem, api as say, command};
use crate::script::calls::Tester;
use crate::script::{Program, Vm};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

/// Half an hour of play.
const MAX_FRAMES: u64 = 108_000;
const MAX_TIME: Duration = Duration::from_secs(30);

pub struct TestRunner {
    harness: Rc<Harness>,
    phrases: Phrases,
}

struct Harness {
    console: RefCell<Console>,
    waiting: RefCell<Vec<Event>>,
    frames: Cell<u64>,
    clock: fn() -> Duration,
    deadline: Cell<Duration>,
    watcher: RefCell<Box<Watcher>>,
}

type Watcher = dyn Fn(u64) -> Result<(), Problem>;

impl TestRunner {
    /// Uses the cart's own tests.rhai.
    pub fn for_cart(cart: Cart, setup: &Setup) -> Result<Self, Problem> {
        let tests = cart.files.texts(Role::Tests).next().ok_or_else(command::no_tests)?;
        Self::new(cart, tests, setup)
    }

    pub fn new(cart: Cart, tests: Script, setup: &Setup) -> Result<Self, Problem> {
        // A cart that cannot boot is one mistake, not one for each test.
        Console::new(&cart, &Setup::quiet(setup.gauges))?.boot(&Default::default())?;
        let phrases = Phrases::of(&cart.files);
        let console = Console::new(&cart.with_tests(tests)?, setup)?;
        if console.program().tests.is_empty() {
            return Err(command::no_tests());
        }
        let host = console.vm.host.clone();
        let harness = Rc::new(Harness {
            console: console.into(),
            waiting: RefCell::default(),
            frames: Cell::new(0),
            clock: setup.gauges.clock,
            deadline: Cell::default(),
            watcher: RefCell::new(Box::new(|_| Ok(()))),
        });
        host.tester.replace(Some(harness.clone()));
        Ok(Self { harness, phrases })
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
        harness.deadline.set((harness.clock)() + MAX_TIME);
        harness.console.borrow_mut().boot(&Default::default())?;
        // The console must be free while the test runs, because the test steps it.
        let (vm, program) = self.script();
        let result = vm.host.meter.run(|| {
            vm.run_steps(&program, &program.test_top_level)?;
            vm.call(&program, &program.tests[index].function)
        });
        result.map_err(|failure| self.phrases.failure(failure))
    }
}

impl Drop for TestRunner {
    /// The harness and the host hold each other.
    fn drop(&mut self) {
        self.harness.console.borrow().vm.host.tester.take();
    }
}

impl Harness {
    /// The console, for one more frame or boot.
    fn console(&self) -> Result<std::cell::RefMut<'_, Console>, Problem> {
        self.frames.update(|frames| frames + 1);
        if self.frames.get() > MAX_FRAMES || (self.clock)() > self.deadline.get() {
            return Err(say::test_too_long(MAX_FRAMES, MAX_TIME.as_secs()));
        }
        (self.watcher.borrow())(self.frames.get())?;
        self.console.try_borrow_mut().map_err(|_| messages::script::only_in_tests("step"))
    }
}

impl Tester for Harness {
    fn send(&self, events: &[Event]) {
        self.waiting.borrow_mut().extend_from_slice(events);
    }

    fn step(&self, frames: u64) -> Result<(), Problem> {
        (0..frames).try_for_each(|_| self.console()?.step(&self.waiting.take()))
    }

    fn reboot(&self) -> Result<(), Problem> {
        let mut console = self.console()?;
        let saved = console.saved();
        self.waiting.take();
        console.boot(&saved)
    }
}

/// `test_a_row_clears` is "A row clears".
pub fn test_title(name: &str) -> String {
    let words = name.trim_start_matches("test_").replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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
