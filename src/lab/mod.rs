//! The piece lab: a bot plays many games with a set of pieces, to say how they play.

mod games;
mod quirks;
mod report;
mod sheet;
#[cfg(test)]
mod tests;
mod trial;

pub use sheet::sheet;
pub use trial::Trial;

use crate::blocks::{self, Board, Name, PieceKind, PieceSet};
use games::{Game, Life};
use quirks::Quirks;
use rayon::prelude::*;

/// How many of the pieces that mess the field up most are also tried by leaving them out.
const SUSPECTS: usize = 8;

pub struct Plan<'a> {
    /// The empty field to play on.
    pub board: Board,
    pub games: u64,
    /// A game that lasts this long is stopped, and counts as not lost.
    pub most_pieces: u64,
    pub seed: u64,
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
    /// Told of each game played.
    pub progress: &'a (dyn Fn() + Sync),
}

pub struct Verdict<'a> {
    plan: &'a Plan<'a>,
    pieces: Vec<(&'a PieceKind, Quirks)>,
    own: Life,
    standard: Life,
    /// Longest games first, which puts the most harmful piece first.
    without: Vec<(Name, Life)>,
    cut_short: bool,
}

impl Plan<'_> {
    pub fn total_games(&self, pieces: &PieceSet) -> u64 {
        self.games * (2 + suspect_count(pieces) as u64)
    }

    pub fn judge<'a>(&'a self, pieces: &'a PieceSet) -> Verdict<'a> {
        let first = self.play_all(&[pieces.clone(), PieceSet::standard()]);
        let suspects = games::messiest(&first[0], pieces, suspect_count(pieces));
        let leave_out = |name: &Name| {
            let mut rest = pieces.clone();
            rest.remove(name);
            rest
        };
        let second = self.play_all(&suspects.iter().map(leave_out).collect::<Vec<_>>());
        let mut without: Vec<_> =
            suspects.into_iter().zip(second.iter().map(|games| Life::of(games))).collect();
        without.sort_by(|a, b| b.1.rank().total_cmp(&a.1.rank()));
        let kinds: Vec<&PieceKind> = pieces.iter().map(|kind| &**kind).collect();
        Verdict {
            plan: self,
            own: Life::of(&first[0]),
            standard: Life::of(&first[1]),
            without,
            cut_short: (self.out_of_time)(),
            pieces: kinds
                .into_par_iter()
                .map(|kind| (kind, Quirks::of(kind, &self.board)))
                .collect(),
        }
    }

    /// Game 1 of every set is played before game 2 of any, so that all get their share of the time.
    fn play_all(&self, sets: &[PieceSet]) -> Vec<Vec<Game>> {
        let rounds = (0..self.games).flat_map(|round| (0..sets.len()).map(move |set| (set, round)));
        let play = |(set, round): (usize, u64)| {
            let game = games::play(&sets[set], self, self.seed.wrapping_add(round));
            (self.progress)();
            (set, round, game)
        };
        let mut played: Vec<_> =
            rounds.take_while(|_| !(self.out_of_time)()).par_bridge().map(play).collect();
        played.sort_by_key(|&(set, round, _)| (set, round));
        let mut by_set: Vec<Vec<Game>> = sets.iter().map(|_| Vec::new()).collect();
        played.into_iter().for_each(|(set, _, game)| by_set[set].push(game));
        by_set
    }
}

fn suspect_count(pieces: &PieceSet) -> usize {
    match pieces.iter().filter(|kind| kind.copies > 0).count() {
        0 | 1 => 0,
        dealt => dealt.min(SUSPECTS),
    }
}

/// The number of ways to place `queue` on an empty 10x40 field, each piece starting with its lowest
/// cells in the twentieth row from the floor. `progress` is told the share done, again and again.
pub fn perft(queue: &[&PieceKind], progress: &(dyn Fn(f64) + Sync)) -> u64 {
    const SPAWN_ROW: i32 = 20;
    let (shared_out, rest) = queue.split_at(queue.len().saturating_sub(1).min(2));
    let mut boards = vec![Board::new(10, 40)];
    for kind in shared_out {
        let after = |board: &Board| -> Vec<Board> {
            let start = board.spawn_above(kind, SPAWN_ROW);
            blocks::placements(board, kind, start)
                .into_iter()
                .map(|pose| board.after(kind, pose))
                .collect()
        };
        boards = boards.iter().flat_map(after).collect();
    }
    let counts = boards.par_iter().map(|board| blocks::perft(board, rest, SPAWN_ROW));
    counts.inspect(|_| progress(1.0 / boards.len() as f64)).sum()
}
