mod accelerator;
mod asking;
mod costs;
mod debug;
mod debug_edits;
mod debug_model;
mod debug_size;
mod fuzz;
mod grammar;
mod language;
mod live;
mod living_cells;
mod meaning;
mod rewind;
mod stock;
mod time;

use super::{ConsoleSession, Setup};
use crate::cart::replay::Moment;
use crate::cart::tests::files;
use crate::console::MemoryStore;
use crate::input::{Event, Key};
use crate::platform::GAUGES;
use serde_json::Value;
use std::cell::RefCell;
use std::rc::Rc;

/// A session, and everything its cart has printed.
pub struct TestPlayer {
    pub session: ConsoleSession,
    pub printed: Rc<RefCell<Vec<String>>>,
}

impl TestPlayer {
    pub fn new(main: &str, yaml: &str) -> Self {
        let mut player = Self::empty();
        player.edit(main, yaml);
        player
    }

    /// Gives what `play` makes of a cart without the accelerator, and with it.
    pub fn both_ways<T>(main: &str, yaml: &str, play: impl Fn(Self) -> T) -> [T; 2] {
        [false, true].map(|accelerated| {
            let mut player = Self::accelerated(accelerated);
            player.edit(main, yaml);
            play(player)
        })
    }

    pub fn empty() -> Self {
        Self::accelerated(true)
    }

    pub fn accelerated(accelerated: bool) -> Self {
        let printed = Rc::new(RefCell::new(Vec::new()));
        let sink = printed.clone();
        let setup = Setup {
            print: Rc::new(move |text| sink.borrow_mut().push(text.to_owned())),
            rewindable: true,
            accelerated,
            ..quiet_setup()
        };
        Self {
            session: ConsoleSession::new(setup, Box::new(MemoryStore(Default::default()))),
            printed,
        }
    }

    pub fn edit(&mut self, main: &str, yaml: &str) {
        self.session.load(Ok(files(&[("main.rhai", main), ("cart.yaml", yaml)])));
    }

    pub fn step(&mut self, frames: usize) {
        for _ in 0..frames {
            self.send(&[]);
        }
    }

    pub fn send(&mut self, events: &[Event]) {
        self.session.frame(&Moment { restart: false, events: events.to_vec() });
    }

    pub fn tap(&mut self, key: &str) {
        self.send(&Event::tap(Key::named(key).unwrap()));
    }

    /// A top-level variable of a game that is running without a problem.
    #[track_caller]
    pub fn get(&self, name: &str) -> Value {
        self.assert_fine();
        self.session.variables()[name].clone()
    }

    #[track_caller]
    pub fn assert_fine(&self) {
        if let Some(problem) = self.session.problem() {
            panic!("{problem}");
        }
    }

    pub fn pixel(&self, x: i64, y: i64) -> String {
        self.session.screen().get(x, y).unwrap().to_string()
    }
}

pub fn quiet_setup() -> Setup {
    Setup::quiet(GAUGES)
}
