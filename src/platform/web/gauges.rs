//! The clock and the stack that scripts run with in a browser.

use super::host;
use crate::script::Gauges;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Set after a trap, so that the cart at fault can be opened and mended without trapping again.
static ON_HOLD: AtomicBool = AtomicBool::new(false);

pub const GAUGES: Gauges = Gauges {
    clock: || Duration::from_secs_f64(host::milliseconds_running() / 1000.0),
    // The browser has a second stack, which cannot be read. This runs out before that one does.
    stack: 1 << 20,
    on_hold: || ON_HOLD.load(Ordering::Relaxed),
    ..crate::platform::gauges::GAUGES
};

pub fn hold_scripts(held: bool) {
    ON_HOLD.store(held, Ordering::Relaxed);
}
