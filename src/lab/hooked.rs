//! One of the bot's games, with the pieces' hooks running. It is played a piece at a time.
//!
//! Hooks get a `field` as high as the cart's own, since they may count on that. The bot plays in
//! its lowest rows, and sees only those.

use super::choice;
use super::games::{Calls, GameResult};
use super::hook_runner::{Failure, HookRunner};
use super::plan::{Plan, Set, entry};
use super::table::{Move, Table};
use crate::blocks::{Bag, PieceKind, Pose, Random};
use crate::cart::hooks::Hook;
use crate::messages::lab as say;
use rhai::Dynamic;
use serde_json::json;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

/// A piece that its hooks keep in the air is dropped after this many moves more than the field has rows.
const SPARE_MOVES: i32 = 40;
/// About as quick as a player.
const FRAMES_A_MOVE: u64 = 6;
/// The steps that a game's hooks may take for each piece, beyond those that the plan gives it.
pub const WORK_OF_A_PIECE: u64 = 5000;

pub struct HookedGame {
    table: Table,
    /// The variable that holds the bag.
    bag: &'static str,
    pub result: GameResult,
}

impl HookedGame {
    pub fn start(
        mut runner: HookRunner,
        plan: &Plan,
        (set, seed): (&Set, u64),
        failures: &[Failure],
    ) -> Result<Self, Failure> {
        runner.boot(seed, failures)?;
        if let Set::Without(name) = set {
            Rc::make_mut(&mut runner.state().pieces).remove(name);
        }
        find_missing_hooks(&mut runner, failures)?;
        let (board, pieces) = (plan.board.clone(), runner.pieces());
        let fresh_bag = Bag::new(Random::new(seed), None, &pieces);
        let first = fresh_bag.clone().deal(&pieces).and_then(|name| pieces.get(&name).cloned());
        let first = first.ok_or_else(|| runner.blame(say::nothing_dealt()))?;
        let height = runner.field_size().map_or(0, |(_, height)| height).max(board.height());
        let (ceiling, result) = (height - board.height(), GameResult::new(&board));
        let bag = if runner.with("bag", |_: &mut Bag| ()).is_ok() { "bag" } else { "__bag" };
        runner.set(bag, Dynamic::from(fresh_bag));
        runner.call(
            "__start",
            &[json!(board.width()), json!(height), json!(ceiling), json!(*first.name)],
        )?;
        let mut table =
            Table { runner, board, ceiling, pose: Pose::default(), kind: first, score: 0.0 };
        table.look()?;
        Ok(Self { table, bag, result })
    }

    /// Plays one piece. False if the game is over.
    pub fn advance(&mut self, plan: &Plan) -> Result<bool, Failure> {
        // Memory that the cart takes, and the bot's tries free again, must come off its account.
        let host = self.table.runner.host();
        host.meter.run(|| self.play_a_piece(plan))
    }

    fn play_a_piece(&mut self, plan: &Plan) -> Result<bool, Failure> {
        if self.result.is_over(plan) || self.result.out_of_work {
            return Ok(false);
        }
        let (runner, pieces) = (&self.table.runner, self.table.runner.pieces());
        let Some(name) = runner.with(self.bag, |bag: &mut Bag| bag.deal(&pieces))? else {
            return Ok(false);
        };
        let kind = pieces.find(&name).map_err(|problem| runner.blame(problem))?.clone();
        let is_lost = !self.place(kind.clone())?;
        self.table.runner.with(self.bag, |_: &mut Bag| ())?;
        self.result.points = self.table.score;
        self.result.note(plan, &kind, &self.table.board, is_lost);
        let allowed = plan.most_work + WORK_OF_A_PIECE * self.result.pieces;
        self.result.out_of_work = !is_lost && self.table.runner.work >= allowed;
        Ok(true)
    }

    pub fn effort(&self) -> u64 {
        self.table.runner.effort
    }

    /// The runner can start another game.
    pub fn finish(mut self) -> Result<(GameResult, HookRunner), Failure> {
        let counted = self.table.runner.call("__counted", &[])?;
        let counted: BTreeMap<String, [u64; 2]> =
            serde_json::from_value(counted).unwrap_or_default();
        for (key, [called, acted]) in counted {
            let Some((hook, piece)) = key.split_once(' ') else { continue };
            let calls =
                Hook::named(hook).map(|hook| Calls { piece: piece.into(), hook, called, acted });
            self.result.calls.extend(calls);
        }
        Ok((self.result, self.table.runner))
    }

    /// False if the game is lost by it.
    fn place(&mut self, kind: Arc<PieceKind>) -> Result<bool, Failure> {
        let table = &mut self.table;
        (table.pose, table.kind) = (entry(&table.board, &kind), kind);
        if table.board.collides(&table.kind, table.pose) {
            return Ok(false);
        }
        table.runner.call("__take", &[json!(*table.kind.name)])?;
        table.run(Hook::Spawn, 1)?;
        let Some(chosen) = self.steer()? else { return Ok(false) };
        let table = &mut self.table;
        let sticks_out = !table.board.clone().lock(&table.kind, chosen.pose);
        let is_plain = table.kind.hooks().next().is_none();
        Ok(table.play(chosen)? && !(sticks_out && is_plain))
    }

    /// A piece that minds turning, falling or time is taken to its place a move at a time, and the
    /// bot thinks again whenever a hook changes the piece's shape or place, or the field.
    fn steer(&mut self) -> Result<Option<Move>, Failure> {
        let table = &mut self.table;
        let mut goal = choice::best_move(table)?;
        for _ in 0..table.board.height() + SPARE_MOVES {
            let minds =
                [Hook::Turn, Hook::Fall, Hook::Frame].iter().any(|it| it.of(&table.kind).is_some());
            let next = goal.filter(|_| minds).and_then(|goal| move_towards(table, goal.pose));
            let Some((pose, hook)) = next else { return Ok(goal) };
            table.pose = pose;
            table.runner.state().frame += FRAMES_A_MOVE;
            let has_changed = hook.map_or(Ok(false), |hook| table.run(hook, 1))?;
            if table.run(Hook::Frame, FRAMES_A_MOVE)? || has_changed {
                goal = choice::best_move(table)?;
            }
        }
        Ok(goal.map(|goal| Move { pose: table.pose, ..goal }))
    }
}

fn move_towards(table: &Table, goal: Pose) -> Option<(Pose, Option<Hook>)> {
    let (now, mut moves) = (table.pose, Vec::new());
    if now.rotation != goal.rotation {
        let turns = if now.rotated(-1).rotation == goal.rotation { -1 } else { 1 };
        let turned = table.board.kicked(&table.kind, now, turns);
        moves.extend(turned.map(|(turned, _)| (turned, Some(Hook::Turn))));
    }
    if now.x != goal.x {
        moves.push((now.moved((goal.x - now.x).signum(), 0), None));
    }
    if now.y < goal.y {
        moves.push((now.moved(0, 1), Some(Hook::Fall)));
    }
    moves.into_iter().find(|(pose, _)| !table.board.collides(&table.kind, *pose))
}

fn find_missing_hooks(runner: &mut HookRunner, failures: &[Failure]) -> Result<(), Failure> {
    for piece in runner.pieces().iter() {
        for hook in Hook::ALL.into_iter().filter(|hook| !hook.only_draws()) {
            let Some(function) = hook.of(piece) else { continue };
            if !failures.iter().any(|failure| failure.function() == Some(function))
                && runner.call("__has_hook", &[json!(*piece.name), json!(hook.key())])? != true
            {
                let problem =
                    say::no_such_hook(format!("{function}({})", hook.parameters().join(", ")));
                return Err(Failure {
                    hook: Some((piece.clone(), hook)),
                    problem,
                    given_up_after: None,
                });
            }
        }
    }
    Ok(())
}
