//! A picture of what a cart does, for the shelf, a cartridge's label or a teacher's page.

use crate::cart::Cart;
use crate::console::{Console, Setup};
use crate::gfx::Canvas;
use crate::script::Gauges;
use std::time::Duration;

/// The screen after `frames` frames with no input, or as far as the cart gets within `patience`.
pub fn thumbnail(cart: &Cart, frames: u64, patience: Duration, gauges: Gauges) -> Canvas {
    let Ok(mut console) = Console::new(cart, &Setup::quiet(gauges)) else {
        return Canvas::screen();
    };
    let deadline = (gauges.clock)() + patience;
    let mut fine = console.boot(&Default::default()).is_ok();
    while fine && console.frame() < frames {
        fine = console.step(&[]).is_ok() && (gauges.clock)() < deadline;
    }
    console.screen().clone()
}
