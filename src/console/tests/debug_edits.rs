//! The debugger's answers when the code has been edited.

use super::asking::lines;
use crate::console::{Answer, Control, Question, SessionPlayback};
use crate::messages::console as say;

const GAME: &str = "let a = 0; let b = 0;
fn update() {
    if pressed(\"a\") { a += 1; }
    if pressed(\"b\") { b += 1; }
}
fn draw() {
    clear_screen(\"black\");
}";

/// Presses a at frame 11 and b at 81, and plays on to 100.
fn played() -> SessionPlayback {
    let mut playback = SessionPlayback::of(GAME);
    playback.watch_lines(true);
    playback.wait(10);
    playback.tap("a", 70);
    playback.tap("b", 20);
    playback.control(Control::Pause);
    playback
}

#[test]
fn a_moved_line_keeps_its_last_run_and_its_mark() {
    let mut playback = played();
    assert_eq!([3, 4].map(|line| playback.is_marked(line)), [false, true]);
    playback.edit(&format!("// One more line.\n{GAME}"));
    assert_eq!([4, 5].map(|line| playback.is_marked(line)), [false, true]);
    assert_eq!(playback.last_run(4), (11, 3));
}

#[test]
fn a_line_that_has_been_changed_is_not_taken_for_the_old_one() {
    let mut playback = played();
    playback.edit(&GAME.replace("b += 1", "b = 7"));
    assert!(!playback.is_marked(4));
    let answer = playback.answer(Question::LastRun(playback.statement(4)));
    assert_eq!(answer, Answer::NotFound(say::not_run_since_written()));
}

#[test]
fn a_stored_closure_that_an_edit_has_moved_is_still_followed() {
    let main = "let add = ();\nlet n = 0;\nfn init() { add = |by|\nn += by; }
        fn update() { if frame() % 10 == 0 { add.call(1); } }";
    let mut playback = SessionPlayback::of(main);
    playback.wait(5);
    playback.edit(&format!("\n\n{main}"));
    playback.wait(10);
    assert_eq!(playback.last_run(6), (11, 6));
}

#[test]
fn after_an_edit_in_the_past_the_next_run_is_found_on_the_tape() {
    let mut playback = played();
    playback.settle(Control::Seek(5));
    playback.edit(&GAME.replace("b += 1", "b += 2"));
    assert_eq!(playback.next_run(4), (81, 4));
    assert_eq!(playback.get("b"), 2);
}

#[test]
fn a_search_of_the_tape_that_finds_nothing_leaves_the_game_where_it_was() {
    for (edit, why) in [
        (("\"b\"", "\"c\""), say::not_run_since()),
        (("a += 1", "a /= 0"), say::fails_before_it_runs()),
    ] {
        let mut playback = played();
        playback.settle(Control::Seek(5));
        playback.edit(&GAME.replace(edit.0, edit.1));
        let before = playback.timeline();
        let answer = playback.answer(Question::NextRun(playback.statement(4)));
        assert_eq!((answer, playback.timeline()), (Answer::NotFound(why), before));
        assert_eq!(playback.get("a"), 0);
    }
}

#[test]
fn a_pixel_that_an_edit_has_drawn_during_a_pause_leads_to_the_new_line() {
    let mut playback = played();
    playback.edit(&GAME.replace("\"black\");", "\"black\");\nfill_rect(0, 0, 9, 9, \"red\");"));
    assert_eq!(playback.find(Question::Pixel(5, 5)), (100, 8));
    assert!(playback.traced().is_redraw && !playback.traced().is_outdated);
    assert_eq!(playback.find(Question::Pixel(50, 50)), (100, 7));
}

#[test]
fn an_error_that_is_saved_into_draw_during_a_pause_is_what_opens() {
    let mut playback = played();
    playback.edit(&GAME.replace("\"black\");", "\"black\");\n[1][a + 5];"));
    let trace = playback.traced();
    assert_eq!((lines(&trace), trace.failed_step), (vec![7, 8], Some(1)));
    assert_eq!(trace.problem.as_ref(), playback.session.problem());
}

#[test]
fn a_pause_stays_with_its_line_through_saves_and_says_when_that_is_gone() {
    let mut playback = played();
    playback.pause_at(Some(playback.statement(3)));
    let moved = format!("\n\n{GAME}");
    for edit in [&moved, "fn update( {", &moved.replace("a += 1", "a += 5")] {
        playback.edit(edit);
        assert_eq!(playback.awaited().unwrap().line.line, 5);
    }
    playback.control(Control::Resume);
    playback.tap("b", 5);
    playback.tap("a", 5);
    playback.finish_work();
    assert_eq!(playback.take_answer(), Some(Answer::Found { frame: 106, step: 1 }));

    playback.pause_at(Some(playback.statement(5)));
    playback.edit(&moved.replace("a += 1;", ""));
    assert_eq!(playback.awaited(), None);
    assert_eq!(playback.take_notice(), Some(say::pause_is_gone()));
}
