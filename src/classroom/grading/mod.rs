//! Runs a teacher's tests on a class's hand-ins.

mod hand_ins;
mod page;
mod tables;

pub use hand_ins::{HandIn, find_hand_ins};

use super::{TestRunner, glimpse};
use crate::cart::{Cart, CartFiles, Role, Script};
use crate::console::{Console, Setup};
use crate::gfx::image;
use crate::messages::{Problem, grading as say};
use crate::script::Gauges;
use std::time::Duration;

const MAX_TIME: Duration = Duration::from_secs(30);
const SCREENSHOT_FRAME: u64 = 90;

pub struct Exam {
    title: String,
    /// The name of the cart that the pupils began with, if there is one.
    pub starter: String,
    tests: Script,
    test_names: Vec<String>,
    /// The starter's cart.yaml, for a pupil who hands in only a script.
    settings: Option<Vec<u8>>,
    gauges: Gauges,
}

pub struct Mark {
    name: String,
    /// One for each test, or the reason why none could run.
    results: Result<Vec<Result<(), Problem>>, Problem>,
    screenshot: Option<Vec<u8>>,
}

pub struct Report<'a> {
    pub exam: &'a Exam,
    pub marks: Vec<Mark>,
}

impl Exam {
    /// Fails if the tests themselves are at fault.
    pub fn new(
        title: String,
        tests: Script,
        starter: &CartFiles,
        gauges: Gauges,
    ) -> Result<Self, Problem> {
        let empty =
            CartFiles { files: [("main.rhai".into(), Vec::new())].into(), ..CartFiles::default() };
        let test_names =
            TestRunner::new(Cart::load(empty)?, tests.clone(), &Setup::quiet(gauges))?.names();
        let settings = starter.names(Role::Settings).next().map(|name| starter.files[name].clone());
        Ok(Self { title, starter: starter.name.clone(), tests, test_names, settings, gauges })
    }

    pub fn mark(&self, HandIn { name, files }: HandIn) -> Mark {
        let cart = files.and_then(|mut files| {
            files.files.retain(|name, _| Role::of(name) != Some(Role::Tests));
            let has_settings = files.names(Role::Settings).next().is_some();
            if let Some(settings) = self.settings.as_ref().filter(|_| !has_settings) {
                files.files.insert("cart.yaml".into(), settings.clone());
            }
            Cart::load(files)
        });
        let screen = |cart| glimpse(cart, SCREENSHOT_FRAME, Duration::from_secs(1), self.gauges);
        let screenshot = cart.as_ref().ok().map(|cart| image::png_bytes(&screen(cart)));
        Mark { name, screenshot, results: cart.and_then(|cart| self.run(cart)) }
    }

    fn run(&self, cart: Cart) -> Result<Vec<Result<(), Problem>>, Problem> {
        let (setup, clock) = (Setup::quiet(self.gauges), self.gauges.clock);
        let for_tests =
            |name: &&str| ["assert", "assert_eq"].contains(name) || name.starts_with("test_");
        if let Some(name) = Console::new(&cart, &setup)?.program().function_names().find(for_tests)
        {
            return Err(say::defines_a_check(name));
        }
        let (runner, deadline) =
            (TestRunner::new(cart, self.tests.clone(), &setup)?, clock() + MAX_TIME);
        let run = |test| {
            if clock() < deadline {
                runner.run(test)
            } else {
                Err(say::too_slow(MAX_TIME.as_secs()))
            }
        };
        Ok((0..self.test_names.len()).map(run).collect())
    }
}

impl Mark {
    fn passes(&self, test: usize) -> bool {
        self.results.as_ref().is_ok_and(|results| results[test].is_ok())
    }

    fn passed(&self) -> usize {
        self.results.iter().flatten().filter(|result| result.is_ok()).count()
    }
}

impl Report<'_> {
    /// The tests that anyone failed, with how many did, the worst first. A hand-in that could not
    /// run says nothing about a test.
    fn hardest(&self) -> Vec<(&str, usize)> {
        let failures = |test| {
            self.marks.iter().filter(|mark| mark.results.is_ok() && !mark.passes(test)).count()
        };
        let names = self.exam.test_names.iter().enumerate();
        let mut failed: Vec<_> = names
            .map(|(test, name)| (name.as_str(), failures(test)))
            .filter(|(_, count)| *count > 0)
            .collect();
        failed.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        failed
    }
}
