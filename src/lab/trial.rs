//! A smaller run of the lab that plays one game at a time, so that it fits between two frames.

use super::games::{self, Game, Life};
use super::quirks::Quirks;
use super::{Plan, Verdict};
use crate::blocks::{Board, PieceSet};

pub struct Trial {
    pieces: PieceSet,
    plan: Plan<'static>,
    own: Vec<Game>,
    standard: Vec<Game>,
}

impl Trial {
    pub fn new(pieces: PieceSet) -> Self {
        let plan = Plan {
            board: Board::new(10, 7),
            games: 50,
            most_pieces: 400,
            seed: 0,
            out_of_time: &|| false,
            progress: &|| {},
        };
        Self { pieces, plan, own: Vec::new(), standard: Vec::new() }
    }

    /// Plays one more game. False when there are none left.
    pub fn advance(&mut self) -> bool {
        let (games, pieces) = match self.own.len() <= self.standard.len() {
            true => (&mut self.own, &self.pieces),
            false => (&mut self.standard, &PieceSet::standard()),
        };
        let seed = games.len() as u64;
        games.extend((seed < self.plan.games).then(|| games::play(pieces, &self.plan, seed)));
        seed < self.plan.games
    }

    /// About the whole set, and about one piece. `None` until every game is played.
    pub fn sentences(&self, piece: &str) -> Option<Vec<String>> {
        (self.standard.len() as u64 == self.plan.games).then(|| {
            let kind =
                self.pieces.get(piece).map(|kind| (&**kind, Quirks::of(kind, &Board::new(10, 20))));
            let (own, standard) = (Life::of(&self.own), Life::of(&self.standard));
            Verdict {
                plan: &self.plan,
                pieces: kind.into_iter().collect(),
                own,
                standard,
                without: Vec::new(),
                cut_short: false,
            }
            .in_brief()
        })
    }
}
