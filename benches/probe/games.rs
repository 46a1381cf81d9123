//! The time and memory of frames, and of going back to them.

use crate::blocks::Random;
use crate::cart::replay::Moment;
use crate::cart::{CartFiles, bundled, folder};
use crate::console::{ConsoleSession, MemoryStore, Setup};
use crate::platform::GAUGES;
use crate::player;
use serde_json::{Value, json};
use std::time::Instant;

pub const FIVE_MINUTES: usize = 5 * 60 * 60;
const REPLAYS: usize = 3;
const JUMPS: usize = 500;

/// The seconds a frame of a cart that takes no input, as `minobox run --headless` runs it.
pub fn scene(path: &str, frames: usize) -> Value {
    let mut session = start(folder::read(path.as_ref()).expect("a cart"), false);
    let input: Vec<Moment> = (0..frames).map(|_| Moment::default()).collect();
    time_frames(&mut session, &input).into()
}

/// The mean and the slowest of a cart's frames after its first, each as the best of several runs.
pub fn each_frame(path: &str, frames: usize) -> Value {
    let mut best = vec![f64::MAX; frames];
    for _ in 0..10 {
        let mut session = start(folder::read(path.as_ref()).expect("a cart"), true);
        session.frame(&Moment::default());
        for seconds in &mut best {
            *seconds = seconds.min(time_frames(&mut session, &[Moment::default()]));
        }
    }
    let mean = best.iter().sum::<f64>() / frames as f64;
    json!({ "mean": mean, "slowest": best.into_iter().fold(0.0, f64::max) })
}

/// The seconds that it takes to read, compile and boot a cart.
pub fn load(path: &str, times: usize) -> Value {
    let started = Instant::now();
    for _ in 0..times {
        assert_fine(&start(folder::read(path.as_ref()).expect("a cart"), false));
    }
    (started.elapsed().as_secs_f64() / times as f64).into()
}

/// The seconds a frame of a recorded game, played again with rewind recording on.
pub fn play(cart: &str, frames: usize) -> Value {
    let input = player::record(&mut start_bundled(cart), frames);
    let replay = |_| {
        let mut session = start_bundled(cart);
        let seconds = time_frames(&mut session, &input);
        let variables = session.variables();
        assert!(variables["screen"] == "play" && variables["lines"] != 0, "it was not all play");
        seconds
    };
    ((0..REPLAYS).map(replay).sum::<f64>() / REPLAYS as f64).into()
}

/// Jumps to random moments of five minutes of play.
pub fn rewind(cart: &str) -> Value {
    let mut session = start_bundled(cart);
    let before = (GAUGES.memory)();
    player::record(&mut session, FIVE_MINUTES + 600);
    let bytes = (GAUGES.memory)() - before;
    let ((first, _, last), mut random) = (session.timeline(), Random::new(2));
    let mut jump = |frame: u64| {
        session.rewind(last);
        let started = Instant::now();
        session.rewind(frame);
        std::hint::black_box(session.picture());
        assert_eq!(session.timeline().1, frame);
        started.elapsed().as_secs_f64()
    };
    // The better of two tries, so that the slowest jump is not just a hiccup of the machine.
    let slowest = (0..JUMPS)
        .map(|_| random.range(first as i64, last as i64) as u64)
        .map(|frame| jump(frame).min(jump(frame)))
        .fold(0.0, f64::max);
    json!({ "bytes": bytes, "frames": last - first, "slowest_seconds": slowest })
}

/// The most memory held in each tenth of a long run, with rewind recording on.
pub fn growth(cart: &str, frames: usize) -> Value {
    let mut session = start_bundled(cart);
    let before = (GAUGES.memory)();
    let held = |_| {
        player::record(&mut session, 1000);
        (GAUGES.memory)() - before
    };
    let readings: Vec<isize> = (0..frames / 1000).map(held).collect();
    assert_fine(&session);
    let peaks = readings.chunks(readings.len() / 10).map(|tenth| tenth.iter().max());
    json!(peaks.collect::<Vec<_>>())
}

fn time_frames(session: &mut ConsoleSession, input: &[Moment]) -> f64 {
    let started = Instant::now();
    for moment in input {
        session.frame(moment);
    }
    let seconds = started.elapsed().as_secs_f64();
    assert_fine(session);
    seconds / input.len() as f64
}

pub fn start_bundled(cart: &str) -> ConsoleSession {
    start(bundled::cart(cart).expect("a bundled cart"), true)
}

fn start(files: CartFiles, rewindable: bool) -> ConsoleSession {
    let setup = Setup { rewindable, ..Setup::quiet(GAUGES) };
    let mut session = ConsoleSession::new(setup, Box::new(MemoryStore(Default::default())));
    session.load(Ok(files));
    session
}

/// A stopped cart would make for very quick frames.
fn assert_fine(session: &ConsoleSession) {
    if let Some(problem) = session.problem() {
        panic!("{problem}");
    }
}
