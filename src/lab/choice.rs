//! The bot's choice of a move, judged by what the hooks then do.

use super::games::ROW_POINTS;
use super::hook_runner::Failure;
use super::table::{Move, Outcome, Table};
use crate::blocks::{Board, Pose, bot, placements};
use crate::cart::hooks::Hook;
use std::cmp::Reverse;

const MOST_PRESSES: u64 = 3;
/// How many landings ahead the bot looks for a piece that acts after it has settled.
const LANDINGS_FORESEEN: u64 = 4;
/// Of a plain piece's best places, so many are tried for what the rows that they fill would do.
const PLAIN_PLACES_TRIED: usize = 3;
/// Once the tries for one choice have cost this much, the best so far is taken.
const MOST_EFFORT: u64 = 60_000;
/// In the units of `bot::score`, where a hole costs about 16.
const COST_OF_A_CELL: f64 = 2.0;
const WORTH_OF_A_POINT: f64 = 0.04;
const COST_OF_LOSING: f64 = 1e6;

/// `None` if the piece fits nowhere.
pub fn best_move(table: &mut Table) -> Result<Option<Move>, Failure> {
    push_out(table);
    let kind = table.kind.clone();
    let has = |hook: Hook| hook.of(&kind).is_some();
    let acts = [Hook::Land, Hook::Action, Hook::Tick, Hook::Clear].into_iter().any(has);
    let clears_act = table.runner.pieces().with_removed().any(|it| Hook::Clear.of(it).is_some());
    let landings = if has(Hook::Tick) { LANDINGS_FORESEEN } else { 0 };

    let (mut best, effort) = (None::<(f64, Move)>, table.runner.effort);
    for (rank, (shape_score, pose, by_shape)) in by_shape(table).into_iter().enumerate() {
        let rows = (table.board.cell_count() + kind.shapes[pose.rotation].cells.len() as u32)
            .saturating_sub(by_shape.cell_count())
            / table.board.width() as u32;
        let mut last = None;
        for presses in 0..=if has(Hook::Action) { MOST_PRESSES } else { 0 } {
            let tried = Move { pose: if presses > 0 { above(table, pose) } else { pose }, presses };
            let mut score = f64::from(shape_score);
            if acts || clears_act && rows > 0 {
                let outcome = table.try_out(tried, landings)?;
                if last.as_ref() == Some(&outcome) {
                    break;
                }
                let points = outcome.score - table.score - f64::from(rows) * ROW_POINTS;
                score += gain(&by_shape, &outcome) + WORTH_OF_A_POINT * points;
                last = Some(outcome);
            }
            if best.is_none_or(|(known, _)| score > known) {
                best = Some((score, tried));
            }
        }
        if table.runner.effort - effort > MOST_EFFORT || !acts && rank + 1 >= PLAIN_PLACES_TRIED {
            break;
        }
    }
    Ok(best.map(|(_, chosen)| chosen))
}

/// Each placement with its score and the board after it, if no hook did anything. The best come first.
fn by_shape(table: &Table) -> Vec<(i32, Pose, Board)> {
    let scored = |pose| {
        let mut after = table.board.clone();
        (bot::score(&mut after, &table.kind, pose), pose, after)
    };
    let mut all: Vec<_> =
        placements(&table.board, &table.kind, table.pose).into_iter().map(scored).collect();
    all.sort_by_key(|(score, ..)| Reverse(*score));
    all
}

/// How much better the hooks have left the board than the shape alone would.
fn gain(by_shape: &Board, outcome: &Outcome) -> f64 {
    let cost = |board: &Board| {
        2.0 * f64::from(bot::untidiness(board)) + COST_OF_A_CELL * f64::from(board.cell_count())
    };
    cost(by_shape) - cost(&outcome.board) - if outcome.is_lost { COST_OF_LOSING } else { 0.0 }
}

/// Where a player would press `use`: over the place, before the piece has come down.
fn above(table: &Table, place: Pose) -> Pose {
    let high = Pose { y: table.pose.y.min(place.y), ..place };
    let drops_there =
        !table.board.collides(&table.kind, high) && table.board.dropped(&table.kind, high) == place;
    if drops_there { high } else { place }
}

/// A hook can leave the piece inside a wall or the stack.
fn push_out(Table { board, kind, pose, .. }: &mut Table) {
    let shape = &kind.shapes[pose.rotation];
    pose.x = pose.x.min(board.width() - 1 - shape.max.0).max(-shape.min.0);
    pose.y = pose.y.clamp(-shape.size, board.height());
    while board.collides(kind, *pose) && pose.y > -shape.size {
        pose.y -= 1;
    }
}
