//! One of the bot's games, with the pieces' hooks running.
//!
//! Hooks get a `field` as high as the cart's own, since they may count on that. The bot plays in
//! its lowest rows, and sees only those.

use super::games::GameResult;
use super::hook_runner::{Failure, Hook, HookRunner};
use super::plan::{Plan, entry};
use crate::blocks::{Bag, Board, Field, Name, PieceKind, Pose, Random, bot};
use crate::messages::{Problem, lab as say};
use crate::script::objects::{Piece, SharedField};
use rhai::Dynamic;
use std::rc::Rc;
use std::sync::Arc;

const LINES_PER_LEVEL: i64 = 10;
/// A piece that its hooks keep in the air is dropped after this many moves more than the field has rows.
const SPARE_MOVES: i32 = 40;

struct HookedGame<'a> {
    hook_runner: &'a mut HookRunner,
    switched_off: &'a [Failure],
    /// The lowest rows of `field`.
    board: Board,
    /// How many rows of `field` lie above those.
    ceiling: i32,
    /// The variable that holds the bag.
    bag: &'static str,
    kind: Arc<PieceKind>,
    /// On `board`.
    pose: Pose,
    /// Whether `falling` is that piece yet. A plain piece never needs to be.
    is_lent: bool,
    lines: i64,
    is_lost: bool,
}

pub fn play(
    hook_runner: &mut HookRunner,
    plan: &Plan,
    seed: u64,
    left_out: Option<&str>,
    switched_off: &[Failure],
) -> Result<GameResult, Failure> {
    hook_runner.boot(seed)?;
    left_out.into_iter().for_each(|name| hook_runner.remove_piece(name));
    let (mut game, work_of_boot) = (GameResult::new(&plan.board), hook_runner.work);
    let Some(mut hooked) = HookedGame::new(hook_runner, plan, seed, switched_off)? else {
        return Ok(game);
    };
    hooked.start_level()?;
    while !game.is_over(plan) && !game.out_of_work {
        let Some(kind) = hooked.deal()? else { break };
        hooked.place(kind.clone())?;
        game.note(plan, &kind, &hooked.board, hooked.is_lost);
        game.out_of_work = !game.lost && hooked.hook_runner.work - work_of_boot >= plan.most_work;
    }
    Ok(game)
}

impl<'a> HookedGame<'a> {
    /// `None` if there is no piece to deal.
    fn new(
        hook_runner: &'a mut HookRunner,
        plan: &Plan,
        seed: u64,
        switched_off: &'a [Failure],
    ) -> Result<Option<Self>, Problem> {
        let (board, pieces) = (plan.board.clone(), hook_runner.pieces());
        let fresh_bag = Bag::new(Random::new(seed), None, &pieces);
        let first = fresh_bag.clone().deal(&pieces).and_then(|name| pieces.get(&name).cloned());
        let height = hook_runner.field_size().map_or(0, |(_, height)| height).max(board.height());
        let bag = if hook_runner.with("bag", |_: &mut Bag| ()).is_ok() { "bag" } else { "lab_bag" };
        let ceiling = height - board.height();
        hook_runner
            .set("field", Dynamic::from(Rc::new(Field::new(board.width().into(), height.into())?)));
        hook_runner.set(bag, Dynamic::from(fresh_bag));
        hook_runner.set("lab_top_row", i64::from(ceiling).into());
        Ok(first.map(|kind| Self {
            hook_runner,
            switched_off,
            pose: entry(&board, &kind),
            board,
            ceiling,
            bag,
            kind,
            is_lent: false,
            lines: 0,
            is_lost: false,
        }))
    }

    fn deal(&mut self) -> Result<Option<Arc<PieceKind>>, Problem> {
        let pieces = self.hook_runner.pieces();
        let name = self.hook_runner.with(self.bag, |bag: &mut Bag| bag.deal(&pieces))?;
        name.map(|name| pieces.find(&name).cloned()).transpose()
    }

    fn place(&mut self, kind: Arc<PieceKind>) -> Result<(), Failure> {
        (self.pose, self.kind, self.is_lent) = (entry(&self.board, &kind), kind, false);
        self.is_lost |= self.board.collides(&self.kind, self.pose);
        if self.is_lost {
            return Ok(());
        }
        self.run_own(Hook::Spawn)?;
        match self.steer()? {
            Some(landed) => self.land(landed),
            None => {
                self.is_lost = true;
                Ok(())
            }
        }
    }

    /// Where the piece ends up. One that minds turning or falling is taken there a move at a time,
    /// and the bot thinks again whenever a hook changes something.
    fn steer(&mut self) -> Result<Option<Pose>, Failure> {
        let mut goal = self.think();
        for _ in 0..self.board.height() + SPARE_MOVES {
            let minds = [Hook::Turn, Hook::Fall].iter().any(|hook| hook.of(&self.kind).is_some());
            let next = goal.filter(|_| minds).and_then(|goal| self.move_towards(goal));
            let Some((pose, hook)) = next else { return Ok(goal) };
            self.pose = pose;
            if hook.map_or(Ok(false), |hook| self.run_own(hook))? {
                goal = self.think();
            }
        }
        Ok(goal.map(|_| self.board.dropped(&self.kind, self.pose)))
    }

    /// A hook can leave the piece inside a wall or the stack, so it is pushed out first.
    fn think(&mut self) -> Option<Pose> {
        let shape = &self.kind.shapes[self.pose.rotation];
        self.pose.x = self.pose.x.min(self.board.width() - 1 - shape.max.0).max(-shape.min.0);
        self.pose.y = self.pose.y.clamp(-shape.size, self.board.height());
        while self.board.collides(&self.kind, self.pose) && self.pose.y > -shape.size {
            self.pose.y -= 1;
        }
        bot::best_placement(&self.board, &self.kind, self.pose)
    }

    fn move_towards(&self, goal: Pose) -> Option<(Pose, Option<Hook>)> {
        let (now, mut moves) = (self.pose, Vec::new());
        if now.rotation != goal.rotation {
            let turns = if now.rotated(-1).rotation == goal.rotation { -1 } else { 1 };
            let turned = self.board.kicked(&self.kind, now, turns);
            moves.extend(turned.map(|(turned, _)| (turned, Some(Hook::Turn))));
        }
        if now.x != goal.x {
            moves.push((now.moved((goal.x - now.x).signum(), 0), None));
        }
        if now.y < goal.y {
            moves.push((now.moved(0, 1), Some(Hook::Fall)));
        }
        moves.into_iter().find(|(pose, _)| !self.board.collides(&self.kind, *pose))
    }

    fn land(&mut self, pose: Pose) -> Result<(), Failure> {
        self.pose = pose;
        self.is_lost |= !self.board.lock(&self.kind, pose);
        let (kind, in_field) = (&self.kind, pose.moved(0, self.ceiling));
        let paint = match self.is_lent {
            true => self.hook_runner.with("falling", |piece: &mut Piece| piece.paint.clone())?,
            false => None,
        };
        let paint = paint.as_deref();
        let lock = |field: &mut SharedField| Rc::make_mut(field).lock(kind, in_field, paint);
        self.hook_runner.with("field", lock)?;
        self.run_own(Hook::Land)?;
        let clear =
            |field: &mut SharedField| (Rc::make_mut(field).clear_full_rows(), field.clone());
        let (rows, field) = self.hook_runner.with("field", clear)?;
        self.board.clear_full_rows();
        self.copy_low_rows(&field)?;
        self.is_lost |= (0..self.ceiling).any(|y| field.board().row(y) != 0);
        drop(field);
        for _ in 0..rows {
            self.lines += 1;
            if self.lines % LINES_PER_LEVEL == 0 {
                self.start_level()?;
            }
        }
        Ok(())
    }

    fn start_level(&mut self) -> Result<(), Failure> {
        let pieces = self.hook_runner.pieces();
        let waiting: Vec<_> =
            pieces.iter().filter(|kind| Hook::Level.of(kind).is_some()).cloned().collect();
        drop(pieces);
        waiting.iter().try_for_each(|kind| self.run(kind, Hook::Level).map(drop))
    }

    fn run_own(&mut self, hook: Hook) -> Result<bool, Failure> {
        self.run(&self.kind.clone(), hook)
    }

    /// True if the hook changed the falling piece or the field.
    fn run(&mut self, kind: &PieceKind, hook: Hook) -> Result<bool, Failure> {
        let Some(function) = hook.of(kind) else { return Ok(false) };
        // Pieces that share a function, as the sprout's shapes do, share its fault.
        let is_it = |(_, _, failed): &(Name, Hook, String)| failed == function;
        if self.switched_off.iter().filter_map(|failure| failure.hook.as_ref()).any(is_it) {
            return Ok(false);
        }
        let result = self.lend().and_then(|()| self.hook_runner.call_hook(function));
        let named = Some((kind.name.clone(), hook, function.to_owned()));
        result
            .and_then(|()| Ok(self.take_back()?))
            .map_err(|failure| Failure { hook: named, ..failure })
    }

    fn lend(&mut self) -> Result<(), Failure> {
        if !std::mem::replace(&mut self.is_lent, true) {
            self.hook_runner.take_piece(&self.kind.name)?;
        }
        self.hook_runner
            .with("falling", |piece: &mut Piece| piece.pose = self.pose.moved(0, self.ceiling))?;
        self.hook_runner.set("lines", self.lines.into());
        self.hook_runner.set("level", (1 + self.lines / LINES_PER_LEVEL).into());
        Ok(())
    }

    fn take_back(&mut self) -> Result<bool, Problem> {
        let (name, pose) = self
            .hook_runner
            .with("falling", |piece: &mut Piece| (piece.name.clone(), piece.pose))?;
        let (kind, pose) =
            (self.hook_runner.pieces().find(&name)?.clone(), pose.moved(0, -self.ceiling));
        let has_moved = pose != self.pose || !Arc::ptr_eq(&kind, &self.kind);
        (self.kind, self.pose) = (kind, pose);
        self.is_lost |= self.hook_runner.with("lab_game_over", |is_over: &mut bool| *is_over)?;
        self.hook_runner.with(self.bag, |_: &mut Bag| ())?;
        let field = self.hook_runner.with("field", |field: &mut SharedField| field.clone())?;
        Ok(self.copy_low_rows(&field)? || has_moved)
    }

    /// Makes `board` show the field's lowest rows. True if it did not already.
    fn copy_low_rows(&mut self, field: &Field) -> Result<bool, Problem> {
        let (whole, width, height) = (field.board(), self.board.width(), self.board.height());
        if (whole.width(), whole.height()) != (width, height + self.ceiling) {
            return Err(say::field_resized(width, height + self.ceiling));
        }
        if (0..height).all(|y| self.board.row(y) == whole.row(y + self.ceiling)) {
            return Ok(false);
        }
        let mut low = Field::new(width.into(), height.into())?;
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        cells
            .filter(|&(x, y)| whole.blocked(x, y + self.ceiling))
            .for_each(|(x, y)| low.set(x, y, "X"));
        self.board = low.board().clone();
        Ok(true)
    }
}
