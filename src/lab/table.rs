//! The bot's view of a running cart: the lowest rows of its `field`, and its `falling` among them.

use super::hook_runner::{Failure, HookRunner};
use crate::blocks::{Board, PieceKind, Pose};
use crate::cart::hooks::Hook;
use crate::messages::lab as say;
use crate::script::objects::{Piece, SharedField};
use serde_json::{Value, json};
use std::sync::Arc;

pub struct Table {
    pub runner: HookRunner,
    pub board: Board,
    /// How many rows of `field` lie above the board.
    pub ceiling: i32,
    pub kind: Arc<PieceKind>,
    /// On the board.
    pub pose: Pose,
    pub score: f64,
}

/// The piece is put there, `use` is pressed so many times, and it is dropped.
#[derive(Clone, Copy)]
pub struct Move {
    pub pose: Pose,
    pub presses: u64,
}

/// What a move leads to.
#[derive(PartialEq)]
pub struct Outcome {
    pub board: Board,
    pub is_lost: bool,
    pub score: f64,
}

impl Table {
    /// Runs a hook of the falling piece, if it has that. True if its shape or place or the board changed.
    pub fn run(&mut self, hook: Hook, times: u64) -> Result<bool, Failure> {
        if hook.of(&self.kind).is_none() {
            return Ok(false);
        }
        let args =
            [in_field(self.pose, self.ceiling), vec![json!(hook.key()), json!(times)]].concat();
        self.runner.call("__run", &args)?;
        let (name, pose) =
            self.runner.with("falling", |it: &mut Piece| (it.name.clone(), it.pose))?;
        let kind = self.runner.pieces().find(&name).map_err(|it| self.runner.blame(it))?.clone();
        let pose = pose.moved(0, -self.ceiling);
        let has_moved = pose != self.pose || !Arc::ptr_eq(&kind, &self.kind);
        (self.kind, self.pose) = (kind, pose);
        Ok(self.look()? || has_moved)
    }

    /// Reads the board again. True if it has changed.
    pub fn look(&mut self) -> Result<bool, Failure> {
        let (board, _) = low_rows(&self.runner, &self.board, self.ceiling)?;
        Ok(std::mem::replace(&mut self.board, board) != self.board)
    }

    /// False if the game is lost by it.
    pub fn play(&mut self, chosen: Move) -> Result<bool, Failure> {
        let args = [in_field(chosen.pose, self.ceiling), vec![json!(chosen.presses)]].concat();
        let said = self.runner.call("__play", &args)?;
        let outcome = outcome(&self.runner, &said, &self.board, self.ceiling)?;
        (self.board, self.score) = (outcome.board, outcome.score);
        Ok(!outcome.is_lost)
    }

    /// What the move would lead to, once the piece's cells have had the ticks of so many landings.
    pub fn try_out(&mut self, tried: Move, landings: u64) -> Result<Outcome, Failure> {
        let ceiling = self.ceiling;
        let args =
            [in_field(tried.pose, ceiling), vec![json!(tried.presses), json!(landings)]].concat();
        self.runner.aside(|runner| {
            let said = runner.call("__try", &args)?;
            outcome(runner, &said, &self.board, ceiling)
        })
    }
}

fn in_field(pose: Pose, ceiling: i32) -> Vec<Value> {
    vec![json!(pose.x), json!(pose.y + ceiling), json!(pose.rotation)]
}

fn outcome(
    runner: &HookRunner,
    said: &Value,
    like: &Board,
    ceiling: i32,
) -> Result<Outcome, Failure> {
    runner.with("falling", |_: &mut Piece| ())?;
    let (board, is_too_high) = low_rows(runner, like, ceiling)?;
    let score = said[1].as_f64().ok_or_else(|| runner.blame(say::variable_spoilt("score")))?;
    Ok(Outcome { board, is_lost: is_too_high || said[0] != true, score })
}

/// With whether there is a cell above them.
fn low_rows(runner: &HookRunner, like: &Board, ceiling: i32) -> Result<(Board, bool), Failure> {
    let field = runner.with("field", |field: &mut SharedField| field.clone())?;
    let (whole, width, height) = (field.board(), like.width(), like.height());
    if (whole.width(), whole.height()) != (width, height + ceiling) {
        return Err(runner.blame(say::field_resized(width, height + ceiling)));
    }
    Ok((whole.lowest(height), (0..ceiling).any(|y| whole.row(y) != 0)))
}
