//! Work on a cart that can be sent elsewhere. A test cannot be paused in mid-call, so the studio
//! stays alive by leaving it to a thread or a Web Worker, which the platform supplies.

use super::failure::trace_failure;
use super::test_runner::{TestRunner, is_timeout, top_level_names};
use super::thumbnail;
use crate::cart::{Cart, CartFiles, Script};
use crate::console::{Console, Setup, Trace};
use crate::gfx::image;
use crate::messages::{Problem, grading as say};
use crate::script::Gauges;
use crate::script::tools::{Adviser, check_since};
use serde_derive::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

const SCREENSHOT_FRAME: u64 = 90;
pub(super) const FRAMES_PER_REPORT: u64 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub(super) files: CartFiles,
    pub(super) task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Task {
    Tests,
    /// A teacher's tests, to run instead of the cart's own.
    Exam {
        tests: Script,
        starter_names: BTreeSet<String>,
    },
    /// Of the test with that name.
    Trace(String),
    /// With the texts of the last version that ran.
    Mistakes(Vec<Script>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Screenshot(Vec<u8>),
    Names(Vec<String>),
    Frames(u64),
    Result(Result<(), Problem>),
    Traced(Box<Trace>),
    Mistakes(Vec<Problem>),
    Refused(Problem),
    /// The clock caused the failure or refusal that follows.
    TimedOut,
    Crashed,
    Done,
}

type Tell = Rc<dyn Fn(News) -> bool>;

/// Runs one job, and stops when it is dropped.
pub trait Worker {
    /// What has happened since the last call. It never waits.
    fn news(&mut self) -> Vec<News>;
}

impl Worker for Vec<News> {
    fn news(&mut self) -> Vec<News> {
        std::mem::take(self)
    }
}

/// A worker that has finished by the time that this returns.
pub fn at_once(job: Job, gauges: Gauges) -> Box<dyn Worker> {
    let (sender, receiver) = std::sync::mpsc::channel();
    job.run(gauges, move |news| sender.send(news).is_ok());
    Box::new(receiver.try_iter().collect::<Vec<_>>())
}

impl Job {
    pub fn of_cart(files: CartFiles) -> Self {
        Self { files, task: Task::Tests }
    }

    /// Tells of the test's last steps, if it fails.
    pub fn of_failure(files: CartFiles, test: String) -> Self {
        Self { files, task: Task::Trace(test) }
    }

    /// Tells what `minobox check` finds.
    pub fn of_text(files: CartFiles, last_ran: Vec<Script>) -> Self {
        Self { files, task: Task::Mistakes(last_ran) }
    }

    pub(super) fn of_hand_in(files: CartFiles, tests: Script, starter: &CartFiles) -> Self {
        Self { files, task: Task::Exam { tests, starter_names: top_level_names(starter) } }
    }

    /// Goes on for as long as `tell` gives true.
    pub fn run(&self, gauges: Gauges, tell: impl Fn(News) -> bool + 'static) {
        let tell: Tell = Rc::new(tell);
        let work = || self.work(gauges, tell.clone()).inspect_err(tell_timeout(&tell));
        match catch_unwind(AssertUnwindSafe(work)) {
            Ok(Ok(())) => true,
            Ok(Err(problem)) => tell(News::Refused(problem)),
            Err(_) => tell(News::Crashed),
        };
        tell(News::Done);
    }

    fn work(&self, gauges: Gauges, tell: Tell) -> Result<(), Problem> {
        let news = match &self.task {
            Task::Tests | Task::Exam { .. } => return self.run_tests(gauges, tell),
            Task::Mistakes(last_ran) => {
                News::Mistakes(check_since(self.files.clone(), last_ran, gauges))
            }
            Task::Trace(test) => {
                let tell = tell.clone();
                let watcher = Rc::new(move |frames| report(frames, &tell));
                let trace = trace_failure(&self.files, test, gauges, watcher);
                let Some(trace) = trace else { return Ok(()) };
                News::Traced(trace.into())
            }
        };
        tell(news);
        Ok(())
    }

    fn run_tests(&self, gauges: Gauges, tell: Tell) -> Result<(), Problem> {
        let (mut cart, setup) = (Cart::load(self.files.clone())?, Setup::quiet(gauges));
        let game = cart.clone();
        // Advice is for the pupil who is at work. Marking a class would only be slower for it.
        let adviser = (self.task == Task::Tests).then(|| Adviser::new(&game, &[], gauges));
        let advise = |problem| adviser.iter().fold(problem, |problem, it| it.advise(problem));
        let runner = match &self.task {
            Task::Exam { tests, starter_names } => {
                cart.starter_names = Some(starter_names.clone());
                refuse_own_checks(&cart, &setup)?;
                let runner = TestRunner::new(cart.clone(), tests.clone(), &setup)?;
                let screen = thumbnail(&cart, SCREENSHOT_FRAME, Duration::from_secs(1), gauges);
                tell(News::Screenshot(image::png_bytes(&screen)));
                runner.with_one_budget()
            }
            _ => TestRunner::for_cart(cart, &setup).map_err(advise)?,
        };
        let tell_frames = tell.clone();
        runner.before_each_frame(move |frames| report(frames, &tell_frames));
        let names = runner.names();
        let mut is_wanted = tell(News::Names(names.clone()));
        for index in 0..names.len() {
            is_wanted = is_wanted
                && tell(News::Result(
                    runner.run(index).inspect_err(tell_timeout(&tell)).map_err(advise),
                ));
        }
        Ok(())
    }
}

/// Told apart, because a problem that comes from a Web Worker is only words.
fn tell_timeout(tell: &Tell) -> impl Fn(&Problem) {
    move |problem| _ = is_timeout(problem) && tell(News::TimedOut)
}

/// Fails once nobody listens.
fn report(frames: u64, tell: &Tell) -> Result<(), Problem> {
    if frames.is_multiple_of(FRAMES_PER_REPORT) && !tell(News::Frames(frames)) {
        return Err(say::test_stopped());
    }
    Ok(())
}

fn refuse_own_checks(cart: &Cart, setup: &Setup) -> Result<(), Problem> {
    let for_tests =
        |name: &&str| ["assert", "assert_eq"].contains(name) || name.starts_with("test_");
    let console = Console::new(cart, setup)?;
    let own = console.program().function_names().find(for_tests);
    own.map_or(Ok(()), |name| Err(say::defines_a_check(name)))
}

/// How far a job has got.
pub struct TestRun {
    worker: Option<Box<dyn Worker>>,
    names: Vec<String>,
    results: Vec<Result<(), Problem>>,
    frames: u64,
    refusal: Option<Problem>,
    timed_out: bool,
    pub(super) screenshot: Option<Vec<u8>>,
}

impl TestRun {
    pub fn new(worker: Box<dyn Worker>) -> Self {
        let (names, results) = Default::default();
        Self {
            worker: Some(worker),
            names,
            results,
            frames: 0,
            refusal: None,
            timed_out: false,
            screenshot: None,
        }
    }

    /// True if anything changed.
    pub fn poll(&mut self) -> bool {
        let all_news = self.worker.as_mut().map(|worker| worker.news()).unwrap_or_default();
        let changed = !all_news.is_empty();
        for news in all_news {
            match news {
                News::Screenshot(png) => self.screenshot = Some(png),
                News::Names(names) => self.names = names,
                News::Frames(frames) => self.frames = frames,
                News::Result(result) => {
                    self.results.push(result);
                    self.frames = 0;
                }
                News::Refused(problem) => self.refusal = Some(problem),
                News::TimedOut => self.timed_out = true,
                News::Crashed => {
                    self.results.resize(self.names.len(), Err(say::test_crashed()));
                    self.refusal = self.names.is_empty().then(say::test_crashed);
                    self.stop();
                }
                News::Done => self.stop(),
                News::Traced(_) | News::Mistakes(_) => {}
            }
        }
        changed
    }

    pub fn stop(&mut self) {
        self.worker = None;
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    /// Empty until the cart has loaded.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// So far, in the order of `names`.
    pub fn results(&self) -> &[Result<(), Problem>] {
        &self.results
    }

    /// That the running test has played.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// The clock stopped a test or the boot, so another run may have other results.
    pub fn timed_out(&self) -> bool {
        self.timed_out
    }

    /// Why no test could run.
    pub fn refusal(&self) -> Option<&Problem> {
        self.refusal.as_ref()
    }
}
