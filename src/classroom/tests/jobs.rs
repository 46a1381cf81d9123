use crate::cart::{CartFiles, Role, Script};
use crate::classroom::job::FRAMES_PER_REPORT;
use crate::classroom::{Job, News, TestRun, at_once};
use crate::messages::{Problem, grading as say};
use crate::platform::{GAUGES, on_script_thread, worker};
use crate::script::Gauges;
use std::cell::Cell;
use std::time::Duration;

fn job(main: &str, tests: &str) -> Job {
    let files = [("main.rhai".into(), main.into()), ("tests.rhai".into(), tests.into())].into();
    Job::of_cart(CartFiles { name: "cart".into(), files, lone: None })
}

#[test]
fn a_long_test_shows_its_progress_and_can_be_stopped() {
    let tests = "fn test_quick() {}\nfn test_long() { loop { step(1); } }";
    let mut run = TestRun::new(worker::start(job("", tests)));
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
fn a_job_that_nobody_listens_to_plays_no_further() {
    let tests = "fn test_a() { loop { step(1); } }\nfn test_b() { step(600); }";
    let (sender, heard) = std::sync::mpsc::channel();
    let tell =
        move |news: News| sender.send(news.clone()).is_ok() && matches!(news, News::Names(_));
    on_script_thread(move || job("", tests).run(GAUGES, tell));
    let frames: Vec<_> = heard.iter().filter(|news| matches!(news, News::Frames(_))).collect();
    assert_eq!(frames, [News::Frames(FRAMES_PER_REPORT)]);
}

#[test]
fn a_crash_fails_the_tests_that_are_left() {
    let news = vec![News::Names(vec!["a".into(), "b".into()]), News::Result(Ok(())), News::Crashed];
    let mut run = TestRun::new(Box::new(news));
    assert!(run.poll() && !run.is_running());
    assert_eq!(run.results(), [Ok(()), Err(say::test_crashed())]);
}

/// Marks a hand-in on a computer whose clock goes on by `MILLIS` at each reading.
fn marked<const MILLIS: u64>(main: &'static str, tests: &'static str) -> TestRun {
    thread_local!(static READINGS: Cell<u64> = const { Cell::new(0) });
    let clock = || Duration::from_millis(MILLIS * READINGS.replace(READINGS.get() + 1));
    let checks = Script { name: "tests.rhai".into(), text: tests.into(), role: Role::Tests };
    let job = Job::of_hand_in(job(main, "").files, checks, &CartFiles::default());
    let news = on_script_thread(|| at_once(job, Gauges { clock, ..GAUGES }).news());
    let carried: Vec<_> = news.iter().filter_map(|news| News::from_json(&news.to_json())).collect();
    let mut run = TestRun::new(Box::new(carried));
    run.poll();
    run
}

#[test]
fn a_busy_computer_gives_the_same_results_or_says_that_it_timed_out() {
    let main = "let n = 0; fn init() { for i in 0..20_000 { n += 1; } }";
    let tests = "fn test_right() { assert_eq(n, 20_000); } fn test_wrong() { assert_eq(n, 1); }";
    for run in [marked::<0>(main, tests), marked::<50>(main, tests)] {
        let passed: Vec<_> = run.results().iter().map(Result::is_ok).collect();
        assert_eq!((passed, run.timed_out()), (vec![true, false], false));
    }
    let stalled = marked::<500>(main, tests);
    assert!(stalled.timed_out() && stalled.refusal().is_some());
}

#[test]
fn a_test_that_catches_a_timeout_has_not_passed() {
    let main = "fn update() { for i in 0..50_000 { frame(); } }";
    let run = marked::<500>(main, "fn test_a() { try { step(1); } catch {} }");
    assert!(run.timed_out() && run.results()[0].is_err());
}

#[test]
fn counted_steps_stop_a_hand_in_that_is_slow_in_every_frame() {
    let main = "fn draw() { clip(0, 0, 1, 1); for i in 0..7000 { clear_screen(\"red\"); } }";
    let run = marked::<0>(main, "fn test_a() { step(1000); } fn test_b() {}");
    let is_too_long = |result: &Result<(), Problem>| {
        result.as_ref().is_err_and(|failure| failure.to_string().contains("1000 million steps"))
    };
    assert!(run.results().iter().map(is_too_long).eq([true, true]) && !run.timed_out());
}
