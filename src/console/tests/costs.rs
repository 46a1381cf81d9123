//! Holds the list of costliest lines to the time that the same carts take with no stopwatch.

use super::quiet_setup;
use crate::blocks::Random;
use crate::cart::Cart;
use crate::cart::tests::files;
use crate::console::{Console, MemoryStore, Profile, SessionPlayback, Setup};
use crate::platform::GAUGES;
use crate::script::Gauges;
use std::cell::Cell;
use std::time::Duration;

/// A busy computer may spoil a measurement, but hardly this many in a row.
const TRIES: usize = 5;
const FRAMES: usize = 20;
const HEAVY: [&str; 8] = [
    "for i in 0..100 { if walls.contains(-i) { n += 1; } }",
    "let sorted = big; sorted.sort();",
    "for i in 0..20 { let copy = big; copy[0] = i; }",
    "for i in 0..20 { n += one() + if big == twin { 1 } else { 0 }; }",
    "for i in 0..20 { words.to_upper(); }",
    "let turns = 0; do { turns += 1; } until turns > 100 || walls.contains(-1);",
    "for i in 0..30000 { n += i; }",
    "for i in 0..300 { fill_rect(0, 0, 320, 240, \"red\"); }",
];
const LIGHT: [&str; 5] = [
    "clear_screen(\"black\");",
    "for i in 0..50 { n += 1; }",
    "big.push(big.pop());",
    "n += big.len() + one();",
    "text(`${n}`, 1, 1, \"white\");",
];

/// The body starts on line 3.
fn script(body: &[&str]) -> String {
    format!(
        "let n = 0; let walls = []; walls.pad(2000, 7); let words = \"\"; words.pad(100000, 'é');\
         let big = []; for i in 0..20000 {{ big.push(i * 7919 % 20011); }} let twin = big;
         fn one() {{ 1 }} fn draw() {{\n{}\n}}",
        body.join("\n")
    )
}

fn booted(body: &[&str], profiled: bool) -> Console {
    let cart = Cart::load(files(&[("main.rhai", &script(body))])).unwrap();
    let mut console = Console::new(&cart, &Setup { profiled, ..quiet_setup() }).unwrap();
    console.boot(&Default::default()).unwrap();
    console
}

fn quickest_frame(body: &[&str]) -> f32 {
    let mut console = booted(body, false);
    let seconds = |_| {
        let started = (GAUGES.clock)();
        console.step(&[]).unwrap();
        ((GAUGES.clock)() - started).as_secs_f32()
    };
    (0..5).map(seconds).fold(f32::INFINITY, f32::min)
}

fn first_in_the_studio(body: &[&str]) -> (usize, f32) {
    let mut playback = SessionPlayback::of(&script(body));
    playback.watch_lines(true);
    playback.wait(6);
    let (line, share) = &playback.activity().costliest[0];
    (line.line, *share)
}

fn first_in_a_profile(body: &[&str]) -> (usize, f32) {
    let mut console = booted(body, true);
    Profile::default().add(&console);
    let mut profile = Profile::default();
    for _ in 0..FRAMES {
        console.step(&[]).unwrap();
        profile.add(&console);
    }
    let (line, _, share) = profile.costliest(1)[0];
    (line.line, share)
}

#[test]
fn the_line_that_takes_most_of_the_time_comes_first_with_about_that_share() {
    let mut random = Random::new(23);
    for heavy in HEAVY {
        let light: Vec<_> = (0..4).map(|_| LIGHT[random.range(0, 4) as usize]).collect();
        let (mut body, place) = (light.clone(), random.range(0, 4) as usize);
        body.insert(place, heavy);
        for list in [first_in_the_studio, first_in_a_profile] {
            let mut seen = Vec::new();
            let agrees = |_| {
                let measured = 1.0 - quickest_frame(&light) / quickest_frame(&body);
                let (line, share) = list(&body);
                seen.push((line, share, measured));
                line == place + 3 && (share - measured).abs() < 0.3
            };
            assert!((0..TRIES).any(agrees), "{heavy} on line {}: {seen:?}", place + 3);
        }
    }
}

#[test]
fn a_line_is_not_charged_for_the_script_functions_that_it_calls() {
    let body = ["n += slow();", "} fn slow() {", "for i in 0..100 { walls.contains(1); } 1"];
    assert!((0..TRIES).any(|_| first_in_the_studio(&body).0 == 5));
}

#[test]
fn a_failed_frame_is_not_charged_for_the_trials_of_its_advice() {
    thread_local!(static READINGS: Cell<u32> = const { Cell::new(0) });
    // Each reading takes a microsecond, so the test does not depend on the computer's speed.
    let clock = || Duration::from_micros(READINGS.replace(READINGS.get() + 1).into());
    let script = "let hero = #{ speed: 1 }; let x = 0; fn update() { x += hero.sped; }";
    let (cart, gauges) = (files(&[("main.rhai", script)]), Gauges { clock, ..GAUGES });
    let mut playback = SessionPlayback::new(cart, Box::<MemoryStore>::default(), gauges, 0);
    playback.watch_lines(true);
    playback.tick(false);
    assert!(playback.session().problem().unwrap().fix.is_some());
    // The load is a running mean, which one frame moves by a tenth.
    let charged = playback.activity().load * 10.0 / 60.0;
    let advice = playback.session().advice_time.as_secs_f32();
    assert!(charged > 0.0 && charged < advice, "{charged} beside {advice}");
}
