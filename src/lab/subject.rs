//! The pieces that are tried, and one game with them.

use super::games::{self, GameResult};
use super::hook_runner::{Failure, HookRunner};
use super::hooked::HookedGame;
use super::plan::{Plan, Set};
use crate::blocks::{Name, PieceKind, PieceSet};
use crate::cart::hooks::Hook;
use crate::cart::{Cart, CartFiles};
use crate::gfx::{Palette, Sprite};
use crate::messages::{Problem, Text, lab as say};
use crate::script::tools::analysis::{self, Analysis};
use crate::script::{Gauges, MAX_WORK};
use std::collections::HashMap;
use std::sync::Arc;

/// More would leave each too few games.
const MOST_LEFT_OUT: usize = 40;

/// A cart's pieces as they stand after its `init()`, and what it takes to run their hooks.
pub struct Subject {
    pub pieces: PieceSet,
    /// Those of them that a script defined or changed.
    pub scripted: Vec<Arc<PieceKind>>,
    /// The `tile` of each piece that has one.
    pub tiles: HashMap<Name, Sprite>,
    pub palette: Palette,
    /// Of the cart's own `field`, if it has one.
    pub field_size: Option<(i32, i32)>,
    pub hooks: Hooks,
    /// Whether the game takes its pieces from all that there are.
    pub deals_every_piece: bool,
    /// Whether the game is about full rows, as the lab's own is.
    clears_rows: bool,
    files: CartFiles,
    gauges: Gauges,
    /// The steps that one move's hooks may take.
    allowance: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hooks {
    NoneThere,
    Run,
    LeftOut,
    /// The cart lacks the `field` or the `falling` that they work on.
    CannotRun,
}

/// A game without hooks is so quick that it is played at once.
pub(super) enum Begun {
    Over(GameResult),
    Hooked(Box<HookedGame>),
}

impl Subject {
    pub fn of(files: CartFiles, gauges: Gauges, seed: u64) -> Result<Self, Problem> {
        Self::with_runner(files, gauges, seed, MAX_WORK).map(|(subject, _)| subject)
    }

    pub(super) fn with_runner(
        files: CartFiles,
        gauges: Gauges,
        seed: u64,
        allowance: u64,
    ) -> Result<(Self, HookRunner), Problem> {
        let files = Cart::load(files)?.files;
        let mut runner = HookRunner::new(files.clone(), gauges, allowance)?;
        runner.boot(seed, &[]).map_err(|failure| failure.problem)?;
        let (pieces, field_size) = (PieceSet::clone(&runner.pieces()), runner.field_size());
        let hooks = match (has_hooks(&pieces), field_size.is_some() && runner.can_play) {
            (false, _) => Hooks::NoneThere,
            (true, true) => Hooks::Run,
            (true, false) => Hooks::CannotRun,
        };
        let (settings, assets) = (&runner.settings, runner.state().assets.clone());
        let tile = |kind: &Arc<PieceKind>| {
            let tile = kind.tile.as_ref()?;
            let sprite = assets.sprite(&tile.sprite, tile.file.as_ref(), settings).ok()?;
            Some((kind.name.clone(), sprite.clone()))
        };
        let sources = analysis::sources(&files, settings);
        let game = Analysis::new(&sources, settings);
        // A cart that is only pieces has no rules for the lab's to contradict.
        let has_no_game = !sources.iter().any(|it| it.is_the_games() && it.defines("update"));
        let row_calls = ["full_rows", "clear_full_rows", "clear_row", "row_count"];
        let subject = Self {
            tiles: pieces.iter().filter_map(tile).collect(),
            palette: settings.palette.clone(),
            scripted: runner.scripted_pieces(),
            deals_every_piece: has_no_game
                || game.game_calls("new_bag", Some(0))
                || game.game_calls("piece_names", None),
            clears_rows: has_no_game || row_calls.iter().any(|call| game.game_calls(call, None)),
            pieces,
            field_size,
            hooks,
            files,
            gauges,
            allowance,
        };
        Ok((subject, runner))
    }

    /// Shapes can be judged by the lab's own rules, whatever the game's are.
    pub fn judge_shapes_only(&mut self) {
        (self.deals_every_piece, self.clears_rows) = (true, true);
        if self.hooks != Hooks::NoneThere {
            self.hooks = Hooks::LeftOut;
        }
    }

    /// Why the lab's games would say nothing true about this one.
    pub fn other_rules(&self) -> Option<Text> {
        (!self.deals_every_piece || !self.clears_rows).then(say::other_rules)
    }

    pub fn is_scripted(&self, name: &str) -> bool {
        self.scripted.iter().any(|kind| *kind.name == *name)
    }

    pub fn dealt(&self) -> impl Iterator<Item = &Arc<PieceKind>> {
        self.pieces.iter().filter(|kind| kind.copies > 0)
    }

    /// Those that are each left out in turn. The only piece of a game cannot be.
    pub(super) fn invented(&self) -> Vec<Name> {
        let invented =
            self.dealt().filter(|kind| !kind.is_standard() && self.dealt().nth(1).is_some());
        invented.take(MOST_LEFT_OUT).map(|kind| kind.name.clone()).collect()
    }

    pub(super) fn is_the_standard_seven(&self) -> bool {
        let has_once =
            |standard: &PieceKind| self.dealt().filter(|it| it.has_shape_of(standard)).count() == 1;
        let first_copies = self.dealt().next().map(|kind| kind.copies);
        self.dealt().all(|kind| kind.is_standard() && Some(kind.copies) == first_copies)
            && PieceKind::standard().iter().all(has_once)
    }

    /// A hooked game takes `runner`, or makes one.
    pub(super) fn begin(
        &self,
        runner: &mut Option<HookRunner>,
        plan: &Plan,
        (set, round): (&Set, u64),
        failures: &[Failure],
    ) -> Result<Begun, Failure> {
        let seed = plan.seed.wrapping_add(round);
        let mut pieces =
            if *set == Set::Standard { PieceSet::standard() } else { self.pieces.clone() };
        if let Set::Without(name) = set {
            pieces.remove(name);
        }
        let has_failed = failures.iter().any(|failure| failure.hook.is_none());
        if self.hooks != Hooks::Run || has_failed || !has_hooks(&pieces) {
            return Ok(Begun::Over(games::play(&pieces, plan, seed)));
        }
        let fresh = || HookRunner::new(self.files.clone(), self.gauges, self.allowance);
        let runner = runner.take().map_or_else(fresh, Ok);
        let runner =
            runner.map_err(|problem| Failure { hook: None, problem, given_up_after: None })?;
        Ok(Begun::Hooked(HookedGame::start(runner, plan, (set, seed), failures)?.into()))
    }

    pub(super) fn play(
        &self,
        runner: &mut Option<HookRunner>,
        plan: &Plan,
        which: (&Set, u64),
        failures: &[Failure],
    ) -> Result<GameResult, Failure> {
        let mut game = match self.begin(runner, plan, which, failures)? {
            Begun::Over(result) => return Ok(result),
            Begun::Hooked(game) => game,
        };
        while game.advance(plan)? {}
        let (result, used) = game.finish()?;
        *runner = Some(used);
        Ok(result)
    }
}

fn has_hooks(pieces: &PieceSet) -> bool {
    let played = || Hook::ALL.into_iter().filter(|hook| !hook.only_draws());
    pieces.iter().any(|kind| played().any(|hook| hook.of(kind).is_some()))
}
