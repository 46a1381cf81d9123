//! What one invented piece does to a game: the difference that leaving it out makes.

use super::games::GameLength;
use crate::blocks::Name;

/// A bar is full when games last this many times as long, or this many times less.
const FULL_BAR: f64 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub piece: Name,
    /// How many times as long games last with it. `None` until a game has been lost.
    pub times_as_long: Option<f64>,
    /// The games so far tell that from 1.
    pub is_clear: bool,
    pub points_with: f64,
    pub points_without: f64,
}

impl Effect {
    pub fn of(piece: &Name, with: &GameLength, without: &GameLength) -> Self {
        let has_losses = with.lost + without.lost > 0;
        Self {
            piece: piece.clone(),
            times_as_long: has_losses.then(|| with.rank().max(1.0) / without.rank().max(1.0)),
            is_clear: with.clearly_beats(without) || without.clearly_beats(with),
            points_with: with.points_a_piece,
            points_without: without.points_a_piece,
        }
    }

    /// From -1 for far shorter games to 1 for far longer ones.
    pub fn bar(&self) -> f64 {
        (libm::log(self.times_as_long.unwrap_or(1.0)) / libm::log(FULL_BAR)).clamp(-1.0, 1.0)
    }
}
