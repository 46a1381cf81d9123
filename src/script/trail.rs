//! Where a script was when a limit stopped it. Rhai does not say, so each loop and function that
//! the error passes on its way out reports here.

use super::meter::Limit;
use rhai::Position;

#[derive(Default)]
pub struct Trail {
    stopped_at: Option<Position>,
    /// Each place at which a function was left, innermost first, with how often.
    exits: Vec<(Position, u32)>,
    /// With whether it is open-ended and has gone round, and its turns.
    worst_loop: Option<((bool, u64), Position)>,
}

impl Trail {
    pub fn leave_loop(&mut self, at: Position, is_open_ended: bool, turns: u64) {
        let rank = (is_open_ended && turns > 1, turns);
        if self.worst_loop.is_none_or(|(worst, _)| rank > worst) {
            self.worst_loop = Some((rank, at));
        }
    }

    pub fn leave_function(&mut self, at: Position, stopped_at: Position) {
        let known = |at: Position| Some(at).filter(|at| !at.is_none());
        if let Some(exit) = known(stopped_at).or(known(at)) {
            match self.exits.iter_mut().find(|(other, _)| *other == exit) {
                Some((_, count)) => *count += 1,
                None => self.exits.push((exit, 1)),
            }
        }
        self.stopped_at = self.stopped_at.or(known(stopped_at));
    }

    /// The likeliest cause: an open-ended loop before a `for`, and the one with the most turns.
    /// Of calls that go too deep, it is the one that repeats.
    pub fn suspect(&self, limit: Limit) -> Option<Position> {
        match limit {
            Limit::Depth => {
                self.exits.iter().rev().max_by_key(|(_, count)| *count).map(|(at, _)| *at)
            }
            _ => self.worst_loop.map(|(_, at)| at).or(self.stopped_at),
        }
    }
}
