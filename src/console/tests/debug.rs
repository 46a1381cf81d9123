//! Stepping through past frames, and asking why.

use super::asking::{line, lines, shown, variable};
use super::quiet_setup;
use super::rewind::mashing;
use crate::blocks::Random;
use crate::cart::tests::files;
use crate::cart::{Cart, bundled};
use crate::console::{Answer, Console, Control, Question, SessionPlayback};
use crate::messages::console as say;
use crate::platform::GAUGES;
use crate::script::trace::{Passes, TraceOptions};

const GAME: &str = r##"let score = 0;
let all = [#{ x: 1 }, #{ x: 2 }];
let field = new_field(3, 2);
fn add(points) {
    let doubled = points * 2;
    score += doubled;
}
fn update() {
    if pressed("a") {
        add(5);
    }
    if pressed("b") {
        all[1].x = if score > 0 {
            7
        } else { 8 };
    }
    if pressed("c") { field.set(1, 1, "red"); }
    if pressed("d") { print("once"); save("k", score); let bad = 1 / (score - score); }
}
fn draw() {
    for i in 0..2 {
        fill_rect(i * 10, 0, 5, 5, "#ff0000");
    }
    fill_rect(12, 0, 5, 5, "#ff0000");
}
fn init() { fill_rect(100, 100, 1, 1, "#00ff00"); }"##;

/// Presses a at frame 11, b at 81 and c at 151, and plays on to 220.
fn played() -> SessionPlayback {
    let mut playback = SessionPlayback::of(GAME);
    playback.wait(10);
    ["a", "b", "c"].into_iter().for_each(|key| playback.tap(key, 70));
    playback
}

#[test]
fn a_frame_opens_as_steps_with_their_values_callers_and_pictures() {
    let mut playback = played();
    playback.settle(Control::Seek(11));
    let trace = playback.traced();
    assert_eq!(lines(&trace), [9, 10, 5, 6, 12, 17, 18, 21, 22, 22, 24]);
    let [call, double, add] = &trace.steps[1..4] else { unreachable!() };
    assert_eq!((&*call.function, call.depth, call.caller), ("update", 0, None));
    assert_eq!((&*add.function, add.depth, add.caller), ("add", 1, Some(1)));
    assert_eq!(
        (shown(&double.read), shown(&double.wrote)),
        ("points = 5".into(), "doubled = 10".into())
    );
    assert_eq!(shown(&add.read), "score = 0; doubled = 10");
    assert_eq!(
        (shown(&add.wrote), shown(&add.locals)),
        ("score = 10".into(), "points = 5; doubled = 10".into())
    );

    playback.settle(Control::Seek(1));
    let first = playback.traced();
    let is_red = |step, x| first.picture_at(step).get(x, 0).unwrap().to_string() == "#ff0000";
    let drawing = lines(&first).iter().position(|&line| line == 22).unwrap();
    assert_eq!(
        [is_red(drawing, 0), is_red(drawing + 1, 0), is_red(drawing + 1, 10)],
        [false, true, false]
    );
    assert!(first.picture_at(first.steps.len()).pixels() == playback.session.screen().pixels());
}

#[test]
fn the_start_and_a_failed_frame_open_too_and_nothing_is_printed_or_saved_again() {
    let mut playback = played();
    playback.tap("d", 1);
    let trace = playback.traced();
    assert_eq!((trace.frame, trace.steps.last().unwrap().line.line), (221, 18));
    assert_eq!(
        trace.problem.as_ref().map(|problem| &problem.message),
        playback.session.problem().map(|problem| &problem.message)
    );
    assert_eq!((playback.log(), playback.session.saves.newest.len()), (vec!["once".into()], 0));
    playback.settle(Control::Seek(0));
    assert_eq!(lines(&playback.traced()), [1, 2, 3, 26]);
    assert_eq!(shown(&playback.traced().steps[0].wrote), "score = 0");

    let mut broken = SessionPlayback::of("let a = 1;\nlet b = a / 0;");
    assert_eq!(lines(&broken.traced()), [1, 2]);
}

#[test]
fn a_value_a_cell_a_pixel_or_a_line_leads_to_its_frame_and_line() {
    let cell = |x| Question::Cell(vec!["field".into()], x, 1);
    for (question, wanted) in [
        (variable(&["score"]), (11, 6)),
        (variable(&["all", "[1]", "x"]), (81, 13)),
        (variable(&["all", "[0]"]), (0, 2)),
        (cell(1), (151, 17)),
        (cell(0), (0, 3)),
        (Question::Pixel(11, 1), (220, 22)),
        (Question::Pixel(13, 1), (220, 24)),
        (Question::Pixel(100, 100), (0, 26)),
        (Question::LastRun(played().statement(14)), (81, 14)),
    ] {
        assert_eq!(played().find(question.clone()), wanted, "{question:?}");
    }
    let mut playback = played();
    assert_eq!(playback.answer(Question::Pixel(200, 200)), Answer::NotFound(say::never_happened()));
    assert_eq!(playback.timeline().now, 220);
    playback.settle(Control::Seek(5));
    assert_eq!(playback.next_run(13), (81, 13));
    assert_eq!(shown(&playback.traced().steps[2].wrote), "all[1].x = 7");
    assert_eq!(
        playback.answer(Question::NextRun(playback.statement(13))),
        Answer::NotFound(say::not_run_since())
    );
}

#[test]
fn a_change_that_was_undone_within_its_frame_is_found() {
    let cell = Question::Cell(vec!["field".into()], 1, 0);
    for (change, undoing, question) in [
        ("n += 1;", "n -= 1;", variable(&["n"])),
        ("n = \"one\";", "n = 0;", variable(&["n"])),
        ("all.push(1);", "all.pop();", variable(&["all"])),
        ("all[1].x = 5;", "all[1].x = 2;", variable(&["all", "[1]", "x"])),
        ("all.reverse();", "reverse(all);", variable(&["all", "[0]"])),
        ("all[0].walk(1);", "all[0].x -= 1;", variable(&["all"])),
        ("all.for_each(|| this.x += 1);", "all = [#{ x: 1 }, #{ x: 2 }];", variable(&["all"])),
        ("n = 0;", "all.push(all.pop());", variable(&["all"])),
        ("field.set(1, 0, \"red\");", "field.set(1, 0, \"\");", cell),
    ] {
        let mut playback = SessionPlayback::of(&format!(
            "let n = 0; let all = [#{{ x: 1 }}, #{{ x: 2 }}]; let field = new_field(3, 2);
             fn walk(by) {{ this.x += by; }}
             fn update() {{ if frame() == 10 {{ {change}
                 {undoing} }}
                 n = 0; all[1].x += 0; all = all.filter(|item| true); field.set(1, 0, \"\");
             }}"
        ));
        playback.wait(150);
        assert_eq!(playback.find(question), (11, 4), "{change}");
    }
}

#[test]
fn a_search_plays_only_the_frames_that_may_have_changed_the_variable() {
    let mut playback = SessionPlayback::of(
        "let n = 0; let m = #{ x: 0 }; let count = { let calls = 0; || calls += 1 };
         fn shake() { this.x += 1; this.x -= 1; }
         fn update() {
             if frame() == 10 { n += 1; n -= 1; }
             if frame() == 70 { m.shake(); }
             if frame() == 130 { count.call(); }
         }",
    );
    playback.wait(1000);
    let frames_run = |playback: &SessionPlayback| {
        let test = playback.statement(6);
        let first = test.version.on_line("main.rhai", 6).start;
        playback.session.stage.console().unwrap().program().runs_of(first, &test.version)
    };
    for (name, wanted) in [("count", (131, 1)), ("m", (71, 2)), ("n", (11, 4))] {
        playback.settle(Control::Seek(1000));
        let before = frames_run(&playback);
        assert_eq!(playback.find(variable(&[name])), wanted, "{name}");
        assert!(frames_run(&playback) - before < 200, "{name}");
    }
}

#[test]
fn a_search_leaves_the_picture_and_the_sound_as_they_were_played() {
    let main = "let n = 0;
        fn init() { music(\"tune\"); }
        fn update() { if frame() == 100 { n = 1; } pixel(frame(), 0, \"red\"); }";
    let played = |frames| {
        let mut playback = SessionPlayback::of("");
        playback.load(Ok(files(&[("main.rhai", main), ("cart.yaml", "music: {tune: C4 E4 G4}")])));
        playback.control(Control::Restart);
        playback.wait(frames);
        playback
    };
    let play_on = |mut playback: SessionPlayback| {
        playback.control(Control::Resume);
        playback.wait(1);
        assert!(playback.session.samples().iter().any(|sample| *sample != 0));
        (playback.session.screen(), *playback.session.samples())
    };
    let mut playback = played(110);
    assert_eq!(playback.find(variable(&["n"])), (101, 3));
    assert!(play_on(playback) == play_on(played(101)));

    let mut playback = played(110);
    playback.settle(Control::Seek(70));
    assert_eq!(
        playback.answer(Question::NextRun(playback.statement(1))),
        Answer::NotFound(say::not_run_since())
    );
    assert!(play_on(playback) == play_on(played(70)));
}

#[test]
fn a_value_that_an_edit_set_is_not_blamed_on_a_line() {
    let mut playback = played();
    playback.edit(&GAME.replace("score = 0", "score = 3"));
    playback.wait(70);
    assert_eq!(playback.answer(variable(&["score"])), Answer::NotFound(say::changed_by_edit()));
    playback.settle(Control::Seek(11));
    assert!(playback.traced().is_outdated);
}

#[test]
fn the_margin_knows_what_just_ran_and_a_line_can_be_awaited() {
    let mut playback = SessionPlayback::of(GAME);
    playback.watch_lines(true);
    playback.wait(5);
    let has_run = |playback: &SessionPlayback| [9, 10, 6].map(|number| playback.is_marked(number));
    assert_eq!(has_run(&playback), [true, false, false]);
    playback.tap("a", 5);
    assert_eq!(has_run(&playback), [true, true, true]);
    playback.wait(60);
    assert_eq!(has_run(&playback), [true, false, false]);

    playback.pause_at(Some(playback.statement(6)));
    playback.wait(10);
    playback.tap("a", 10);
    assert_eq!(playback.take_answer(), Some(Answer::Found { frame: 81, step: 3 }));
    assert_eq!((playback.is_paused(), playback.get("score")), (true, 20.into()));
}

#[test]
fn an_else_a_second_line_and_the_test_of_a_do_each_lead_to_their_own_statement() {
    let mut playback = SessionPlayback::of(
        "let n = 0; fn update() {
             if frame() != 3 {
                 n += 1;
             } else {
                 n = max(1,
                     2);
                 do {
                     n -= 1;
                 } while n > 0;
             }
         }",
    );
    playback.wait(10);
    assert_eq!([4, 6, 9].map(|line| playback.last_run(line)), [(4, 5), (4, 5), (4, 9)]);
    assert_eq!(lines(&playback.traced()), [2, 5, 7, 8, 9, 8, 9]);
}

#[test]
fn a_failure_is_put_down_to_the_statement_in_which_it_arose() {
    for (body, wanted) in [
        ("let v = a[pick()];", 3),
        ("a[5] = if pick() > 0 {\n1 } else { 2 };", 3),
        ("let v = a[safe()];", 3),
        ("a.map(|x|\na[pick()]);", 4),
        ("try { a[5]; } catch {}\nfail();", 2),
    ] {
        let mut playback = SessionPlayback::of(&format!(
            "let a = [1]; fn pick() {{ 5 }} fn safe() {{ try {{ a[7]; }} catch {{}} 5 }}
             fn fail() {{ throw 1; }} fn update() {{
             {body} }}"
        ));
        playback.wait(1);
        let trace = playback.traced();
        assert_eq!(trace.steps[trace.failed_step.unwrap()].line.line, wanted, "{body}");
    }
}

#[test]
fn a_very_long_frame_says_that_only_a_part_is_shown() {
    let mut playback = SessionPlayback::of(
        "let n = 0;\nfn update() {\nfor i in 0..31000 { n += 1; }\nthrow \"end\";\n}",
    );
    playback.wait(1);
    let trace = playback.traced();
    assert!(trace.is_partial && trace.steps.len() <= 30_000);
    assert_eq!(trace.steps[trace.failed_step.unwrap()].line.line, 4);
}

#[test]
fn a_failed_test_opens_where_it_failed() {
    let tests = "fn test_adds() {\nstep(3);\ntap(\"a\");\nassert_eq(score, 11);\n}";
    let cart = files(&[("main.rhai", GAME), ("tests.rhai", tests)]);
    let job = crate::classroom::Job::of_failure(cart, "test_adds".into());
    let news = crate::classroom::at_once(job, GAUGES).news().remove(0);
    let crate::classroom::News::Traced(trace) = news else { panic!("no trace: {news:?}") };
    let last = trace.steps.last().unwrap();
    assert_eq!(
        (last.line.to_string(), shown(&last.read)),
        ("tests.rhai:4".into(), "score = 10".into())
    );
    assert_eq!(trace.steps.iter().filter(|step| step.line == line(9)).count(), 4);
    assert!(trace.steps.iter().any(|step| step.line == line(6)));
}

#[test]
fn in_every_game_a_traced_frame_ends_as_an_untraced_one_and_names_the_call_that_drew_a_pixel() {
    for (name, seed) in bundled::names().zip(1..) {
        let cart = Cart::load(bundled::cart(name).unwrap()).unwrap();
        let [mut plain, mut traced] =
            [(); 2].map(|()| Console::new(&cart, &quiet_setup()).unwrap());
        [&mut plain, &mut traced]
            .into_iter()
            .for_each(|console| console.boot(&Default::default()).unwrap());
        let mut random = Random::new(seed);
        for (frame, events) in mashing(&mut random, 240).iter().enumerate() {
            plain.step(events).unwrap();
            if frame % 40 != 39 && events.is_empty() {
                traced.step(events).unwrap();
                continue;
            }
            if frame % 40 == 39 {
                let (x, y) = (random.range(0, 319), random.range(0, 239));
                let passes = Passes::new(Some(Question::Pixel(x, y)), None);
                let (trace, step) = passes.all_at_once(|it| traced.run_next(events, it)).unwrap();
                let (step, color) = (step.unwrap(), plain.screen().get(x, y));
                // It is that colour from the end of the named statement on, which may call others first.
                let is_later = |at: &usize| {
                    trace.steps.get(*at).is_none_or(|later| later.depth <= trace.steps[step].depth)
                };
                let after = (step + 1..).find(is_later).unwrap();
                for later in [after, (after + trace.steps.len()) / 2, trace.steps.len()] {
                    assert_eq!(trace.picture_at(later).get(x, y), color, "{name}: {x}, {y}");
                }
                assert!(trace.steps[step].text.contains('('), "{name}: {}", trace.steps[step].text);
            }
            let (vm, program) = (traced.vm.clone(), traced.program().clone());
            let run = vm.traced(&program, TraceOptions::default(), || traced.step(events));
            assert!(run.begun > 0 && run.problem.is_none(), "{name}");
            assert_eq!(
                (traced.variables(), traced.samples),
                (plain.variables(), plain.samples),
                "{name}"
            );
            assert!(traced.screen().pixels() == plain.screen().pixels(), "{name}, frame {frame}");
        }
    }
}

#[test]
fn a_change_through_this_shows_on_its_line_and_on_the_call() {
    let mut playback = SessionPlayback::of(
        "let all = [#{ x: 1 }, #{ x: 2 }];
         fn walk() { this.x += 5; }
         fn update() { let i = 1; all[i].walk(); }",
    );
    playback.wait(1);
    let wrote: Vec<_> = playback.traced().steps.iter().map(|step| shown(&step.wrote)).collect();
    assert_eq!(wrote, ["i = 1", "all[1].x = 7", "all[1].x = 7"]);
}

#[test]
fn a_sign_that_changes_the_kind_of_a_value_or_adds_to_an_array_is_blamed_for_it() {
    let mut playback = SessionPlayback::of(
        r#"let score = 0;
        fn land() {
            score += "x";
            let local = 1; local += "y";
            let list = [1]; list += [2];
            return;
        }
        fn update() { land(); }"#,
    );
    playback.wait(1);
    let wrote: Vec<_> = playback.traced().steps.iter().map(|step| shown(&step.wrote)).collect();
    let locals = ["local = 1", r#"local = "1y""#, "list = [1]", "list = [1, 2]"];
    assert_eq!((&*wrote[1], &wrote[2..6]), (r#"score = "0x""#, &locals.map(String::from)[..]));
    assert_eq!(playback.find(variable(&["score"])).1, 3);
}
