//! The bot's games, and what their lengths say.

use super::defects::Defects;
use super::plan::{Plan, entry};
use crate::blocks::{Bag, Board, Name, PieceKind, PieceSet, Random, bot};
use crate::cart::hooks::Hook;
use std::collections::{BTreeMap, HashMap};

/// As in rules.rhai.
pub const ROW_POINTS: f64 = 100.0;

/// How often one hook of one piece ran, and how often that changed anything.
#[derive(Clone, Debug, PartialEq)]
pub struct Calls {
    pub piece: Name,
    pub hook: Hook,
    pub called: u64,
    pub acted: u64,
}

#[derive(Clone, Default)]
pub struct GameResult {
    pub pieces: u64,
    pub points: f64,
    pub calls: Vec<Calls>,
    pub lost: bool,
    /// Stopped because its hooks had done all the work that they may.
    pub out_of_work: bool,
    /// For each piece: how much untidier it left the field in all, and how often it came.
    pub mess: HashMap<Name, (i64, i64)>,
    pub untidiness: i32,
}

/// How long games last, in pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameLength {
    pub games: usize,
    pub lost: usize,
    pub out_of_work: usize,
    pub points_a_piece: f64,
    /// `None` when no game was lost.
    pub mean: Option<f64>,
    /// The ends of a 95% interval for the mean. `high` is infinite when no game was lost.
    pub low: f64,
    pub high: f64,
}

pub fn play(pieces: &PieceSet, plan: &Plan, seed: u64) -> GameResult {
    let (mut board, mut bag) = (plan.board.clone(), Bag::new(Random::new(seed), None, pieces));
    let mut game = GameResult::new(&board);
    while !game.is_over(plan) {
        let Some(kind) = bag.deal(pieces).and_then(|name| pieces.get(&name)) else { break };
        let placed = bot::best_placement(&board, kind, entry(&board, kind));
        let lost = !placed.is_some_and(|pose| board.lock(kind, pose));
        game.points += ROW_POINTS * board.clear_full_rows() as f64;
        game.note(plan, kind, &board, lost);
    }
    game
}

impl GameResult {
    pub fn new(board: &Board) -> Self {
        Self { untidiness: bot::untidiness(board), ..Self::default() }
    }

    pub fn is_over(&self, plan: &Plan) -> bool {
        self.pieces >= plan.most_pieces || self.lost || (plan.out_of_time)()
    }

    /// `board` is as the piece has left it.
    pub fn note(&mut self, plan: &Plan, kind: &PieceKind, board: &Board, lost: bool) {
        (self.lost, self.pieces) = (lost, self.pieces + u64::from(!lost));
        let before = std::mem::replace(&mut self.untidiness, bot::untidiness(board));
        let never_fits = if lost && Defects::never_fits(kind, &plan.board) { 1_000_000 } else { 0 };
        let (mess, count) = self.mess.entry(kind.name.clone()).or_default();
        (*mess, *count) = (*mess + i64::from(self.untidiness - before) + never_fits, *count + 1);
    }
}

/// The sums over all the games, in the order of the pieces' names.
pub fn all_calls(games: &[GameResult]) -> Vec<Calls> {
    let mut sums = BTreeMap::<_, Calls>::new();
    for calls in games.iter().flat_map(|game| &game.calls) {
        let none = || Calls { called: 0, acted: 0, ..calls.clone() };
        let sum = sums.entry((&calls.piece, calls.hook as usize)).or_insert_with(none);
        (sum.called, sum.acted) = (sum.called + calls.called, sum.acted + calls.acted);
    }
    sums.into_values().collect()
}

/// The dealt pieces, with those first that leave the field untidiest each time they come.
pub fn messiest(games: &[GameResult], pieces: &PieceSet) -> Vec<Name> {
    let mut totals: HashMap<&Name, (i64, i64)> = HashMap::new();
    for (name, (mess, times)) in games.iter().flat_map(|game| &game.mess) {
        let total = totals.entry(name).or_default();
        *total = (total.0 + mess, total.1 + times);
    }
    let average = |name: &Name| {
        totals.get(name).map_or(f64::MIN, |&(mess, times)| mess as f64 / times as f64)
    };
    let mut dealt: Vec<Name> =
        pieces.iter().filter(|kind| kind.copies > 0).map(|kind| kind.name.clone()).collect();
    dealt.sort_by(|a, b| average(b).total_cmp(&average(a)));
    dealt
}

impl GameLength {
    /// The mean is pieces placed per game lost, so a game that was stopped still adds what it knows.
    pub fn of(games: &[GameResult]) -> Self {
        let placed = games.iter().map(|game| game.pieces).sum::<u64>() as f64;
        let lost = games.iter().filter(|game| game.lost).count();
        let out_of_work = games.iter().filter(|game| game.out_of_work).count();
        let points_a_piece = games.iter().map(|game| game.points).sum::<f64>() / placed.max(1.0);
        if lost == 0 {
            // The rule of three: were the mean any lower, a loss would have been 95% likely.
            return Self {
                games: games.len(),
                lost,
                out_of_work,
                points_a_piece,
                mean: None,
                low: placed / 3.0,
                high: f64::INFINITY,
            };
        }
        let mean = placed / lost as f64;
        let miss = |game: &GameResult| game.pieces as f64 - if game.lost { mean } else { 0.0 };
        let relative_error = match lost {
            // Too few to measure their spread. Take losses as equally likely at any moment.
            ..10 => 1.0 / (lost as f64).sqrt(),
            _ => games.iter().map(|game| miss(game).powi(2)).sum::<f64>().sqrt() / placed.max(1.0),
        };
        let factor = libm::exp(1.96 * relative_error);
        Self {
            games: games.len(),
            lost,
            out_of_work,
            points_a_piece,
            mean: Some(mean),
            low: mean / factor,
            high: mean * factor,
        }
    }

    /// For sorting: no loss at all counts as half a loss.
    pub fn rank(&self) -> f64 {
        self.mean.unwrap_or(self.low * 6.0)
    }

    pub fn clearly_beats(&self, other: &Self) -> bool {
        self.low > other.high
    }
}
