use crate::cart::CartFiles;
use crate::classroom::at_once;
use crate::classroom::{Job, News};
use crate::console::Trace;
use crate::messages::Problem;
use crate::platform::{GAUGES, on_script_thread};

const MAIN: &str = r#"let n = 0;
fn draw() { n += 1; if n == 2 { fill_rect(3, 4, 20, 5, "red"); throw "Zoë"; } }"#;
const TESTS: &str = "fn test_a() {}\nfn test_b() { step(2); }";

fn cart(main: &str) -> CartFiles {
    let files = [("main.rhai".into(), main.into()), ("tests.rhai".into(), TESTS.into())].into();
    CartFiles { name: "cart".into(), files, lone: None }
}

/// What the job tells, and the same as the page gets it.
fn trip(job: Job) -> (Vec<News>, Vec<News>) {
    assert_eq!(Job::from_json(&job.to_json()).as_ref(), Some(&job));
    let told = on_script_thread(|| at_once(job, GAUGES).news());
    let carried = told.iter().filter_map(|news| News::from_json(&news.to_json())).collect();
    (told, carried)
}

#[test]
fn results_survive_the_trip_from_a_web_worker() {
    let (told, carried) = trip(Job::of_cart(cart(MAIN)));
    assert_eq!((&carried[..2], &carried[3]), (&told[..2], &News::Done));
    let (News::Result(Err(before)), News::Result(Err(after))) = (&told[2], &carried[2]) else {
        panic!("the second test should fail: {carried:?}");
    };
    assert_eq!(after.to_string(), before.to_string());
}

#[test]
fn a_trace_survives_the_trip_with_its_pictures() {
    let (told, carried) = trip(Job::of_failure(cart(MAIN), "test_b".into()));
    let (News::Traced(before), News::Traced(after)) = (&told[0], &carried[0]) else {
        panic!("there should be a trace");
    };
    assert_eq!((&after.steps, after.frame), (&before.steps, 2));
    let picture = |trace: &Trace, step| trace.picture_at(step).pixels().to_vec();
    let mut steps = 0..=after.steps.len();
    assert!(steps.clone().all(|step| picture(after, step) == picture(before, step)));
    assert!(steps.any(|step| picture(after, step) != picture(after, 0)));
    assert!(after.problem.as_ref().is_some_and(|it| it.to_string().contains("Zoë")));
}

#[test]
fn mistakes_survive_the_trip_with_their_weight_and_their_mending() {
    let main = "let score = 0;\nfn bonus() { socre += 1; bonus; 1 }";
    let (told, carried) = trip(Job::of_text(cart(main), Vec::new()));
    let (News::Mistakes(before), News::Mistakes(after)) = (&told[0], &carried[0]) else {
        panic!("there should be mistakes: {carried:?}");
    };
    let gist =
        |all: &[Problem]| Vec::from_iter(all.iter().map(|it| (it.to_string(), it.fix.clone())));
    assert_eq!(gist(after), gist(before));
    assert!(after[0].fix.is_some() && after[1].is_warning);
}
