//! A run of a cart's tests that can be sent elsewhere. A test cannot be paused in mid-call, so the
//! studio stays alive by leaving it to a thread or a Web Worker, which the platform supplies.

use super::{TestRunner, glimpse};
use crate::cart::{Cart, CartFiles, Role, Script};
use crate::console::{Console, Setup};
use crate::gfx::image;
use crate::messages::{Caller, Place, Problem, Text, grading as say};
use crate::script::Gauges;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

/// For all the tests of one hand-in.
const MAX_EXAM_TIME: Duration = Duration::from_secs(30);
const SCREENSHOT_FRAME: u64 = 90;
const FRAMES_PER_REPORT: u64 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    files: CartFiles,
    /// A teacher's, to run instead of the cart's own.
    exam: Option<Script>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Screenshot(Vec<u8>),
    Names(Vec<String>),
    Frames(u64),
    Result(Result<(), Problem>),
    Refused(Problem),
    Crashed,
    Done,
}

/// Runs one trial, and stops when it is dropped.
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
pub fn at_once(trial: Trial, gauges: Gauges) -> Box<dyn Worker> {
    let (sender, receiver) = std::sync::mpsc::channel();
    trial.run(gauges, move |news| sender.send(news).is_ok());
    Box::new(receiver.try_iter().collect::<Vec<_>>())
}

impl Trial {
    pub fn of_cart(files: CartFiles) -> Self {
        Self { files, exam: None }
    }

    pub(super) fn of_hand_in(files: CartFiles, tests: Script) -> Self {
        Self { files, exam: Some(tests) }
    }

    /// Goes on for as long as `tell` gives true.
    pub fn run(&self, gauges: Gauges, tell: impl Fn(News) -> bool + 'static) {
        let tell = Rc::new(tell);
        match catch_unwind(AssertUnwindSafe(|| self.run_tests(gauges, tell.clone()))) {
            Ok(Ok(())) => true,
            Ok(Err(problem)) => tell(News::Refused(problem)),
            Err(_) => tell(News::Crashed),
        };
        tell(News::Done);
    }

    fn run_tests(&self, gauges: Gauges, tell: Rc<dyn Fn(News) -> bool>) -> Result<(), Problem> {
        let (cart, setup) = (Cart::load(self.files.clone())?, Setup::quiet(gauges));
        let runner = match &self.exam {
            None => TestRunner::for_cart(cart, &setup)?,
            Some(tests) => {
                refuse_own_checks(&cart, &setup)?;
                let runner = TestRunner::new(cart.clone(), tests.clone(), &setup)?;
                let screen = glimpse(&cart, SCREENSHOT_FRAME, Duration::from_secs(1), gauges);
                tell(News::Screenshot(image::png_bytes(&screen)));
                runner
            }
        };
        let deadline = self.exam.as_ref().map(|_| (gauges.clock)() + MAX_EXAM_TIME);
        let in_time = move || match deadline {
            Some(deadline) if (gauges.clock)() > deadline => {
                Err(say::too_slow(MAX_EXAM_TIME.as_secs()))
            }
            _ => Ok(()),
        };
        let tell_frames = tell.clone();
        runner.before_each_frame(move |frames| {
            if frames.is_multiple_of(FRAMES_PER_REPORT) && !tell_frames(News::Frames(frames)) {
                return Err(say::test_stopped());
            }
            in_time()
        });
        let names = runner.names();
        let mut is_wanted = tell(News::Names(names.clone()));
        for index in 0..names.len() {
            is_wanted = is_wanted && tell(News::Result(in_time().and_then(|()| runner.run(index))));
        }
        Ok(())
    }
}

fn refuse_own_checks(cart: &Cart, setup: &Setup) -> Result<(), Problem> {
    let for_tests =
        |name: &&str| ["assert", "assert_eq"].contains(name) || name.starts_with("test_");
    let console = Console::new(cart, setup)?;
    let own = console.program().function_names().find(for_tests);
    own.map_or(Ok(()), |name| Err(say::defines_a_check(name)))
}

/// A Web Worker shares no memory with its page. Both ends are one build, so this is no stored format.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser sends these"))]
impl Trial {
    pub fn to_json(&self) -> String {
        let coded = |(name, bytes)| (name, BASE64_STANDARD.encode(bytes));
        let files: Vec<(&String, String)> = self.files.files.iter().map(coded).collect();
        let exam = self.exam.as_ref().map(|tests| (&tests.name, &tests.text));
        json!([self.files.name, self.files.lone, files, exam]).to_string()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        type Named = (String, String);
        let (name, lone, files, exam): (String, Option<String>, Vec<Named>, Option<Named>) =
            serde_json::from_str(json).ok()?;
        let decoded = |(name, coded): Named| Some((name, BASE64_STANDARD.decode(coded).ok()?));
        let files = files.into_iter().map(decoded).collect::<Option<_>>()?;
        let exam = exam.map(|(name, text)| Script { name, text, role: Role::Tests });
        Some(Self { files: CartFiles { name, files, lone }, exam })
    }
}

#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser sends these"))]
impl News {
    /// Problems travel as words, in the worker's language.
    pub fn to_json(&self) -> String {
        let place = |at: &Place| json!([at.file, at.line, at.column, at.quote, at.length]);
        let problem = |problem: &Problem| {
            let call = |call: &Caller| json!([call.function, place(&call.place)]);
            let callers: Vec<Value> = problem.callers.iter().map(call).collect();
            let (message, hint) = (problem.message.to_string(), problem.hint.to_string());
            json!([message, hint, problem.place.as_ref().map(place), callers])
        };
        let (kind, details) = match self {
            Self::Screenshot(png) => ("screenshot", json!(BASE64_STANDARD.encode(png))),
            Self::Names(names) => ("names", json!(names)),
            Self::Frames(frames) => ("frames", json!(frames)),
            Self::Result(Ok(())) => ("passed", Value::Null),
            Self::Result(Err(failure)) => ("failed", problem(failure)),
            Self::Refused(refusal) => ("refused", problem(refusal)),
            Self::Crashed => ("crashed", Value::Null),
            Self::Done => ("done", Value::Null),
        };
        json!([kind, details]).to_string()
    }

    pub fn from_json(json: &str) -> Option<Self> {
        type Spot = (String, usize, usize, String, Option<usize>);
        let place =
            |(file, line, column, quote, length): Spot| Place { file, line, column, quote, length };
        let problem = |details: Value| {
            let (message, hint, at, callers): (String, String, Option<Spot>, Vec<(String, Spot)>) =
                serde_json::from_value(details).ok()?;
            let mut problem = say::test_crashed().at(at.map(place));
            (problem.message, problem.hint) = (Text::plain(message), Text::plain(hint));
            let call = |(function, at)| Caller { function, place: place(at) };
            problem.callers = callers.into_iter().map(call).collect();
            Some(problem)
        };
        let (kind, details): (String, Value) = serde_json::from_str(json).ok()?;
        Some(match kind.as_str() {
            "screenshot" => Self::Screenshot(BASE64_STANDARD.decode(details.as_str()?).ok()?),
            "names" => Self::Names(serde_json::from_value(details).ok()?),
            "frames" => Self::Frames(details.as_u64()?),
            "passed" => Self::Result(Ok(())),
            "failed" => Self::Result(Err(problem(details)?)),
            "refused" => Self::Refused(problem(details)?),
            "crashed" => Self::Crashed,
            "done" => Self::Done,
            _ => return None,
        })
    }
}

/// How far a trial has got.
pub struct TestRun {
    worker: Option<Box<dyn Worker>>,
    names: Vec<String>,
    results: Vec<Result<(), Problem>>,
    frames: u64,
    refusal: Option<Problem>,
    pub(super) screenshot: Option<Vec<u8>>,
}

impl TestRun {
    pub fn new(worker: Box<dyn Worker>) -> Self {
        let (names, results) = Default::default();
        Self { worker: Some(worker), names, results, frames: 0, refusal: None, screenshot: None }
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
                News::Crashed => {
                    self.results.resize(self.names.len(), Err(say::test_crashed()));
                    self.refusal = self.names.is_empty().then(say::test_crashed);
                    self.stop();
                }
                News::Done => self.stop(),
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

    /// Why no test could run.
    pub fn refusal(&self) -> Option<&Problem> {
        self.refusal.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{GAUGES, on_script_thread, worker};

    fn trial(main: &str, tests: &str) -> Trial {
        let files = [("main.rhai".into(), main.into()), ("tests.rhai".into(), tests.into())].into();
        Trial::of_cart(CartFiles { name: "cart".into(), files, lone: None })
    }

    #[test]
    fn a_long_test_shows_its_progress_and_can_be_stopped() {
        let tests = "fn test_quick() {}\nfn test_long() { loop { step(1); } }";
        let mut run = TestRun::new(worker::start(trial("", tests)));
        while run.is_running() && run.frames() == 0 {
            run.poll();
            std::thread::yield_now();
        }
        assert_eq!((run.names().len(), run.results()), (2, &[Ok(())][..]));
        assert!(run.is_running());
        run.stop();
        assert!(!run.is_running() && !run.poll());
    }

    #[test]
    fn a_trial_that_nobody_listens_to_plays_no_further() {
        let tests = "fn test_a() { loop { step(1); } }\nfn test_b() { step(600); }";
        let (sender, heard) = std::sync::mpsc::channel();
        let tell =
            move |news: News| sender.send(news.clone()).is_ok() && matches!(news, News::Names(_));
        on_script_thread(move || trial("", tests).run(GAUGES, tell));
        let frames: Vec<_> = heard.iter().filter(|news| matches!(news, News::Frames(_))).collect();
        assert_eq!(frames, [News::Frames(FRAMES_PER_REPORT)]);
    }

    #[test]
    fn a_trial_and_its_news_survive_the_trip_to_a_web_worker() {
        let main = "fn boom() { throw \"Zoë\"; }\nfn update() { boom(); }";
        let sent = trial(main, "fn test_a() {}\nfn test_b() { step(1); }");
        assert_eq!(Trial::from_json(&sent.to_json()).as_ref(), Some(&sent));
        let told = on_script_thread(|| at_once(sent, GAUGES).news());
        let carried: Vec<_> =
            told.iter().filter_map(|news| News::from_json(&news.to_json())).collect();
        assert_eq!((&carried[..2], &carried[3]), (&told[..2], &News::Done));
        let (News::Result(Err(before)), News::Result(Err(after))) = (&told[2], &carried[2]) else {
            panic!("the second test should fail: {carried:?}");
        };
        assert_eq!(after.to_string(), before.to_string());
    }

    #[test]
    fn a_crash_fails_the_tests_that_are_left() {
        let news =
            vec![News::Names(vec!["a".into(), "b".into()]), News::Result(Ok(())), News::Crashed];
        let mut run = TestRun::new(Box::new(news));
        assert!(run.poll() && !run.is_running());
        assert_eq!(run.results(), [Ok(()), Err(say::test_crashed())]);
    }
}
