//! What a cart does when nobody presses a key: a picture for the shelf, a cartridge's label or a
//! teacher's page, and whether it gets going at all.

use crate::cart::{Cart, CartFiles};
use crate::console::{Console, Setup};
use crate::gfx::Canvas;
use crate::messages::Problem;
use crate::script::Gauges;
use std::time::Duration;

const FIRST_FRAMES: u64 = 60;

/// The screen after `frames` frames with no input, or as far as the cart gets within `patience`.
pub fn thumbnail(cart: &Cart, frames: u64, patience: Duration, gauges: Gauges) -> Canvas {
    let Ok(mut console) = Console::new(cart, &Setup::quiet(gauges)) else {
        return Canvas::screen();
    };
    play(&mut console, frames, patience, gauges).ok();
    console.screen().clone()
}

/// What stops the cart in its first second, for someone who has no saved data.
pub fn stop_at_start(files: CartFiles, gauges: Gauges) -> Option<Problem> {
    let start = || {
        let mut console = Console::new(&Cart::load(files)?, &Setup::quiet(gauges))?;
        play(&mut console, FIRST_FRAMES, Duration::from_secs(1), gauges)
    };
    // While scripts are on hold, nothing can be known.
    start().err().filter(|_| !(gauges.on_hold)())
}

fn play(
    console: &mut Console,
    frames: u64,
    patience: Duration,
    gauges: Gauges,
) -> Result<(), Problem> {
    let deadline = (gauges.clock)() + patience;
    console.boot(&Default::default())?;
    while console.frame() < frames {
        console.step(&[])?;
        if (gauges.clock)() >= deadline {
            break;
        }
    }
    Ok(())
}
