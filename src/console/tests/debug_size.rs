//! Tracing frames that run very many statements.

use super::asking::{shown, variable};
use crate::cart::tests::files;
use crate::console::{Answer, Control, MemoryStore, SessionPlayback};
use crate::messages::{console as say, engine};
use crate::platform::GAUGES;
use crate::script::Gauges;
use std::cell::Cell;
use std::time::Duration;

/// Each reading of its clock takes a tenth of a millisecond, so that no real time is measured.
fn on_a_counting_clock(main: &str) -> SessionPlayback {
    thread_local!(static NOW: Cell<u64> = const { Cell::new(0) });
    let gauges = Gauges { clock: || Duration::from_micros(NOW.replace(NOW.get() + 100)), ..GAUGES };
    let store = Box::new(MemoryStore(Default::default()));
    SessionPlayback::new(files(&[("main.rhai", main)]), store, gauges, 0)
}

#[test]
fn every_change_in_a_long_loop_over_a_big_value_is_named() {
    const ITEMS: usize = 2000;
    for (body, wrote) in [
        ("for i in 0..all.len() {\nall[i].x += 1; }", "all[1999].x = 1"),
        ("for i in 0..2000 {\nall[(i * 2 + 1) / 2][\"x\"] = 1; }", "all[1999].x = 1"),
        ("all.for_each(||\nthis.x += 1);", "all[1999].x = 1"),
        ("let own = all; for i in 0..2000 {\nown[i].x += 1; }", "own[1999].x = 1"),
        ("let own = []; for i in 0..2000 {\nown.push(i); }", "own = [0, 1, 2"),
    ] {
        let mut playback = SessionPlayback::of(&format!(
            "let all = []; all.pad({ITEMS}, #{{ x: 0, y: 0 }}); fn update() {{ {body}\n return; }}"
        ));
        playback.wait(1);
        let trace = playback.traced();
        let turns = trace.steps.iter().filter(|step| step.line.line == 2);
        let writes: Vec<_> = turns.map(|step| shown(&step.wrote)).collect();
        assert!(!trace.is_partial && writes.iter().all(|it| !it.is_empty()), "{body}");
        assert_eq!(writes.len(), ITEMS, "{body}");
        assert!(writes[ITEMS - 1].starts_with(wrote), "{body}: {}", writes[ITEMS - 1]);
    }
}

#[test]
fn the_last_of_many_changes_to_a_big_value_is_found() {
    let mut playback = SessionPlayback::of(
        "let all = []; all.pad(2000, #{ x: 0 });
         fn update() { for i in 0..2000 {
             all[i].x += if i < 1950 { 1 } else { 0 }; } }",
    );
    playback.wait(1);
    let Answer::Found { step, .. } = playback.answer(variable(&["all"])) else { panic!() };
    assert_eq!(shown(&playback.traced().steps[step].wrote), "all[1949].x = 1");
}

#[test]
fn an_endless_loop_opens_at_once_inside_the_loop_with_its_error() {
    let mut playback = on_a_counting_clock("let n = 0;\nfn update() {\nloop {\nn += 1;\n} }");
    playback.wait(1);
    playback.start_tracing();
    assert_eq!(playback.progress(), None);
    let trace = playback.trace().unwrap();
    assert!(trace.is_partial && trace.steps.len() > 100);
    assert!(trace.problem.as_ref().unwrap().is(engine::id::out_of_time));
    assert_eq!(trace.steps[trace.failed_step.unwrap()].line.line, 3);
    assert_eq!(playback.answer(variable(&["n"])), Answer::NotFound(say::too_long_to_tell()));
}

#[test]
fn a_long_trace_shows_its_progress_and_can_be_stopped() {
    let main = "let n = 0;\nfn update() { for i in 0..20000 { n += 1; } }";
    let mut playback = on_a_counting_clock(main);
    playback.wait(1);
    playback.start_tracing();
    assert!(playback.progress().is_some_and(|share| share > 0.0 && share < 1.0));
    playback.control(Control::Stop);
    let part = playback.trace().unwrap();
    assert!(playback.progress().is_none() && part.is_partial && !part.steps.is_empty());

    playback.settle(Control::Seek(1));
    let whole = playback.traced();
    assert_eq!((whole.is_partial, whole.steps.len()), (false, 20_001));
    assert_eq!(playback.get("n"), 20_000);
}
