use crate::cart::CartFiles;
use crate::classroom::job::FRAMES_PER_REPORT;
use crate::classroom::{Job, News, TestRun};
use crate::messages::grading as say;
use crate::platform::{GAUGES, on_script_thread, worker};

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
