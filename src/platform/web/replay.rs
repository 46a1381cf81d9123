//! `minobox run --headless --input`, for checking that a browser plays exactly as the desktop does.

use super::gauges::GAUGES;
use super::library;
use crate::cart::replay::{Moment, Replay};
use crate::cart::{Cart, bundled};
use crate::console::{ConsoleSession, MemoryStore, Setup};
use crate::messages::Problem;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Ending {
    /// As `--state` writes it.
    pub state: String,
    pub rgba: Vec<u32>,
    pub samples: Vec<i16>,
}

/// `cart` is a bundled one, or one of the user's own.
#[wasm_bindgen]
pub fn replay(cart: &str, recording: &str) -> Result<Ending, String> {
    play(cart, recording).map_err(|problem| problem.to_string())
}

fn play(cart: &str, recording: &str) -> Result<Ending, Problem> {
    let cart = Cart::load(bundled::cart(cart).map_or_else(|| library::read(cart), Ok)?)?;
    let replay = Replay::parse("recording", recording, &cart.settings.controls)?;
    let setup = Setup { seed: replay.seed.unwrap_or(0), ..Setup::quiet(GAUGES) };
    let mut session =
        ConsoleSession::new(setup, Box::new(MemoryStore(replay.saved.clone().unwrap_or_default())));
    session.load(Ok(cart.files));
    let mut samples = Vec::new();
    for frame in 0..replay.length() {
        session.frame(replay.frames.get(&frame).unwrap_or(&Moment::default()));
        samples.extend(session.samples());
    }
    session.problem().cloned().map_or(Ok(()), Err)?;
    let state = format!("{:#}\n", session.variables());
    // In the byte order of a canvas element.
    let rgba =
        session.screen().pixels().iter().map(|color| (color.0 << 8 | 0xff).to_be()).collect();
    Ok(Ending { state, rgba, samples })
}
