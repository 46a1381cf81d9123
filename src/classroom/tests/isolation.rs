//! A pupil's code cannot see, call or replace any part of the checks.

use crate::cart::tests::files;
use crate::cart::{Cart, CartFiles, Role, Script, bundled};
use crate::classroom::{Job, TestRun, TestRunner, at_once};
use crate::console::Setup;
use crate::messages::script::id;
use crate::platform::{GAUGES, on_script_thread};

fn finished(job: Job) -> TestRun {
    let mut run = TestRun::new(Box::new(on_script_thread(|| at_once(job, GAUGES).news())));
    run.poll();
    run
}

fn tests_file(text: &str) -> Script {
    Script { name: "tests.rhai".into(), text: text.into(), role: Role::Tests }
}

#[track_caller]
fn assert_passes(starter: &str, main: &str, tests: &str) {
    let [starter, hand_in] = [starter, main].map(|text| files(&[("main.rhai", text)]));
    let run = finished(Job::of_hand_in(hand_in.clone(), tests_file(tests), &starter));
    let failure = run.refusal().or(run.results().iter().find_map(|it| it.as_ref().err()));
    assert_eq!((failure.map(ToString::to_string), run.results().len()), (None, 1));

    let mut cart = Cart::load(hand_in).unwrap();
    cart.starter_names = Some(crate::classroom::test_runner::top_level_names(&starter));
    let plain = Setup { accelerated: false, ..Setup::quiet(GAUGES) };
    assert_eq!(TestRunner::new(cart, tests_file(tests), &plain).unwrap().run(0), Ok(()));
}

#[test]
fn a_name_that_starts_with_two_underscores_does_not_load() {
    for main in [
        "fn __h_assert(ok, why) {}",
        "let __x = 1;",
        "fn f(__x) {}",
        "fn f() { __u_expected(1) }",
        "fn f(m) { m.__x }",
        "fn f() { `${#{ __x: 1 }}` }",
    ] {
        let hand_in = files(&[("main.rhai", main)]);
        let run = finished(Job::of_hand_in(hand_in, tests_file("fn test_a() {}"), &files(&[])));
        assert!(run.refusal().is_some_and(|it| it.is(id::reserved_name)), "{main}");
    }
}

#[test]
fn a_cart_finds_nothing_of_the_tests_under_any_name() {
    let main = r#"fn found(name, count) {
        let called = false;
        try { if count == 1 { Fn(name).call(1) } else { Fn(name).call(1, 1) }; called = true; } catch {}
        called || is_def_fn(name, count) || is_def_fn("i64", name, count) || is_def_var(name)
    }"#;
    // The names that the functions really have are among those tried.
    let tests = r#"let secret = 1;
        fn expected(n) { n }
        fn i64.typed(n) { n }
        fn test_a() {
            assert(found("found", 1) == false && found("found", 2), "the search works");
            for name in [expected.name, typed.name, (|n| n).name] { assert(!found(name, 1), name); }
            for start in ["", "__u_", "__h_", "tests$", "anon$tests$", "test "] {
                for name in ["expected", "typed", "secret", "step"] { assert(!found(start + name, 1), start + name); }
                assert(!found(start + "pixel_at", 2), start);
            }
        }"#;
    assert_passes("", main, tests);
}

#[test]
fn the_tests_still_reach_their_own_functions_in_every_way() {
    let tests = r#"fn twice(n) { 2 * n } fn twice(a, b) { 2 * (a + b) } fn bump() { this += 1; }
        fn test_a() {
            let n = 1;
            n.bump();
            let calls = [twice(1), [2].map(Fn("double"))[0], [3].map(double)[0], Fn("twice").call(4), Fn("twice").call(2, 3)];
            assert_eq([n, calls], [2, [2, 4, 6, 8, 10]]);
        }
        fn double(n) { 2 * n }"#;
    assert_passes("", "fn twice(n) { 0 } fn bump() { this = 0; } let double = |n| 0;", tests);
}

#[test]
fn a_built_in_wins_in_the_checks_while_the_pupils_code_keeps_its_own() {
    let main = "fn abs(x) { 0 } fn all(f) { this; true } fn contains(list, x) { true } fn array.len() { 9 }
        fn frame() { -1 } fn range(a, b) { [] } fn max() { 7 } fn own() { [abs(-2), frame()] }";
    let tests = r#"let list = [1, -2];
        fn test_a() {
            let turns = 0;
            for i in range(0, 3) { turns += 1; }
            assert_eq([abs(-2), list[1].abs(), list.map(Fn("abs"))[1], list.map(|n| abs(n))[1]], [2, 2, 2, 2]);
            assert_eq([list.all(|n| n > 0), contains(list, 5), 5 in list, 5 !in list], [false, false, false, true]);
            assert_eq([list.len(), frame(), turns, max(), own()], [2, 0, 3, 7, [0, -1]]);
        }"#;
    assert_passes("", main, tests);
}

#[test]
fn a_function_that_the_starter_declares_is_the_pupils_to_write() {
    let tests = "fn test_a() { assert_eq([max(1, 2), min(1, 2)], [42, 1]); }";
    assert_passes("fn max(a, b) {}", "fn max(a, b) { 42 } fn min(a, b) { 42 }", tests);
}

#[test]
fn a_lessons_own_checks_are_kept_from_the_pupils_functions_too() {
    let passed = |mut lesson: CartFiles, main: String| {
        lesson.files.insert("main.rhai".into(), main.into());
        lesson.files.get_mut("tests.rhai").unwrap().extend(b"// edited");
        Vec::from_iter(finished(Job::of_cart(lesson)).results().iter().map(Result::is_ok))
    };
    let right = bundled::course_file("03-falling/solutions/ours.rhai").unwrap();
    let wrong = right.replace(">= FALL_FRAMES", ">= 2 * FALL_FRAMES");
    let lesson = bundled::lessons().nth(2).unwrap();
    let honest = passed(lesson.clone(), wrong.clone());
    assert!(honest.contains(&false) && honest.contains(&true));
    assert_eq!(passed(lesson, wrong + "\nfn abs(x) { 0 }"), honest);
}
