//! How long the debugger takes to open a frame, and to search five minutes.

use crate::cart::bundled;
use crate::console::{Answer, Control, MemoryStore, Question, SessionPlayback};
use crate::games::{FIVE_MINUTES, start_bundled};
use crate::platform::GAUGES;
use crate::player;
use serde_json::{Value, json};
use std::time::Instant;

/// `constant` never changes, so the search for it goes through the whole history. So does that for
/// the top corner of `field`, which must play again each second in which a piece landed.
pub fn times(cart: &str, constant: &str) -> Value {
    let input = player::record(&mut start_bundled(cart), FIVE_MINUTES);
    let start = |is_watched: bool| {
        let files = bundled::cart(cart).expect("a bundled cart");
        let mut game =
            SessionPlayback::new(files, Box::new(MemoryStore(Default::default())), GAUGES, 0);
        game.watch_lines(is_watched);
        game
    };
    let (mut games, mut seconds) = ([start(true), start(false)], [0.0_f64; 2]);
    // The two take turns, since a machine's speed varies by more than the difference.
    for moments in input.chunks(60) {
        for (game, seconds) in games.iter_mut().zip(&mut seconds) {
            let started = Instant::now();
            for moment in moments {
                moment.events.iter().for_each(|event| game.send(event.clone()));
                game.tick(false);
            }
            *seconds += started.elapsed().as_secs_f64();
        }
    }
    let [watched, plain] = seconds.map(|seconds| seconds / input.len() as f64);
    let [_, mut game] = games;

    let started = Instant::now();
    game.start_tracing();
    while game.is_tracing() {
        game.tick(false);
    }
    assert!(game.trace().is_some_and(|trace| !trace.is_partial));
    let opening = started.elapsed().as_secs_f64();

    let now = game.timeline().now;
    let mut search = |question: Question| {
        game.control(Control::Seek(now));
        while game.progress().is_some() {
            game.tick(false);
        }
        let (started, mut ticks) = (Instant::now(), 0);
        game.ask(question);
        while game.progress().is_some() {
            game.tick(false);
            ticks += 1;
        }
        assert!(matches!(game.take_answer(), Some(Answer::Found { frame: 0, .. })));
        // The studio gives it sixty slices a second.
        started.elapsed().as_secs_f64().max(f64::from(ticks) / 60.0)
    };
    let searching = search(Question::Variable(vec![constant.into()]));
    let replaying = search(Question::Cell(vec!["field".into()], 0, 0));
    json!({ "frame": plain, "watched_frame": watched, "opening": opening, "searching": searching, "replaying": replaying })
}
