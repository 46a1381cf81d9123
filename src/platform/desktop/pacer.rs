//! Sixty frames a second, whatever the monitor does.

use std::time::Duration;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Frames that are later than this are given up, so that a stall is not followed by a rush.
const MOST_BEHIND: Duration = Duration::from_millis(70);

#[derive(Default)]
pub struct Pacer {
    due: Duration,
}

impl Pacer {
    /// How long to wait before running the next frame.
    pub fn wait(&mut self, now: Duration) -> Duration {
        if now > self.due + MOST_BEHIND {
            self.due = now;
        }
        let wait = self.due.saturating_sub(now);
        self.due += FRAME;
        wait
    }
}
