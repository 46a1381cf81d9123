//! The measurements that need the console's insides. Each prints its figures as JSON for
//! `benches/run.py`. The library offers only its command, so its modules are compiled in here.

// Cargo builds a benchmark with `cfg(test)`, but without the tests that use the test modules.
#![allow(dead_code, unused_imports, unfulfilled_lint_expectations)]

#[path = "../../src/blocks/mod.rs"]
mod blocks;
#[path = "../../src/cart/mod.rs"]
mod cart;
#[path = "../../src/classroom/mod.rs"]
mod classroom;
#[path = "../../src/console/mod.rs"]
mod console;
#[path = "../../src/gfx/mod.rs"]
mod gfx;
#[path = "../../src/input/mod.rs"]
mod input;
#[path = "../../src/inventions/mod.rs"]
mod inventions;
#[path = "../../src/lab/mod.rs"]
mod lab;
#[path = "../../src/messages/mod.rs"]
mod messages;
#[path = "../../src/platform/mod.rs"]
mod platform;
#[path = "../../src/script/mod.rs"]
mod script;
#[path = "../../src/sound/mod.rs"]
mod sound;
#[path = "../../src/studio/mod.rs"]
mod studio;

mod debugger;
#[cfg(feature = "window")]
mod empty_window;
mod games;
mod pieces;
mod player;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    #[cfg(feature = "window")]
    if words == ["empty-window"] {
        return empty_window::show();
    }
    let count = |word: &str| word.parse().expect("a count");
    let figures = platform::on_script_thread(|| match words[..] {
        ["scene", path, frames] => Some(games::scene(path, count(frames))),
        ["each-frame", path, frames] => Some(games::each_frame(path, count(frames))),
        ["load", path, times] => Some(games::load(path, count(times))),
        ["play", cart, frames] => Some(games::play(cart, count(frames))),
        ["rewind", cart] => Some(games::rewind(cart)),
        ["growth", cart, frames] => Some(games::growth(cart, count(frames))),
        ["debugger", cart, constant] => Some(debugger::times(cart, constant)),
        ["plain-perft", queue] => Some(pieces::plain_perft(queue)),
        ["verdict", cart] => Some(pieces::verdict(cart)),
        _ => None,
    });
    match figures {
        Some(figures) => println!("{figures}"),
        None => eprintln!("Run the benchmarks with scripts/bench."),
    }
}
