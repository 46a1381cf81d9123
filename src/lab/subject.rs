//! The pieces that are tried, and one game with them.

use super::games::{self, GameResult};
use super::hook_runner::{Failure, Hook, HookRunner};
use super::{Plan, hooked};
use crate::blocks::{Name, PieceKind, PieceSet};
use crate::cart::CartFiles;
use crate::gfx::Palette;
use crate::messages::Problem;
use crate::script::{Gauges, MAX_WORK};
use std::sync::Arc;

/// A cart's pieces as they stand after its `init()`, and what it takes to run their hooks.
pub struct Subject {
    pub pieces: PieceSet,
    /// Those of them that a script defined or changed.
    pub scripted: Vec<Arc<PieceKind>>,
    pub palette: Palette,
    /// Of the cart's own `field`, if it has one.
    pub field_size: Option<(i32, i32)>,
    pub hooks: Hooks,
    files: CartFiles,
    gauges: Gauges,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hooks {
    NoneThere,
    Run,
    LeftOut,
    /// The cart lacks the `field` or the `falling` that they work on.
    CannotRun,
}

/// The pieces that one run of games is played with.
pub enum Set {
    Own,
    Standard,
    Without(Name),
}

impl Subject {
    pub fn of(files: CartFiles, gauges: Gauges, seed: u64) -> Result<Self, Problem> {
        Self::with_rig(files, gauges, seed, MAX_WORK).map(|(subject, _)| subject)
    }

    pub(super) fn with_rig(
        files: CartFiles,
        gauges: Gauges,
        seed: u64,
        allowance: u64,
    ) -> Result<(Self, HookRunner), Problem> {
        let mut hook_runner = HookRunner::new(files.clone(), gauges, allowance)?;
        hook_runner.boot(seed)?;
        let (pieces, field_size) =
            (PieceSet::clone(&hook_runner.pieces()), hook_runner.field_size());
        let has_hooks =
            pieces.iter().any(|kind| Hook::PLAYED.iter().any(|hook| hook.of(kind).is_some()));
        let hooks = match (has_hooks, field_size.is_some() && hook_runner.has_variable("falling")) {
            (false, _) => Hooks::NoneThere,
            (true, true) => Hooks::Run,
            (true, false) => Hooks::CannotRun,
        };
        Ok((
            Self {
                palette: hook_runner.settings.palette.clone(),
                scripted: hook_runner.scripted_pieces(),
                pieces,
                field_size,
                hooks,
                files,
                gauges,
            },
            hook_runner,
        ))
    }

    pub fn leave_out_hooks(&mut self) {
        if self.hooks != Hooks::NoneThere {
            self.hooks = Hooks::LeftOut;
        }
    }

    pub fn deals_nothing(&self) -> bool {
        self.pieces.iter().all(|kind| kind.copies == 0)
    }

    /// `hook_runner` is made when it is first needed.
    pub(super) fn play(
        &self,
        hook_runner: &mut Option<HookRunner>,
        plan: &Plan,
        (set, round): (&Set, u64),
        failures: &[Failure],
    ) -> Result<GameResult, Failure> {
        let seed = plan.seed.wrapping_add(round);
        let left_out = match set {
            Set::Standard => return Ok(games::play(&PieceSet::standard(), plan, seed)),
            Set::Own => None,
            Set::Without(name) => Some(&**name),
        };
        if self.hooks != Hooks::Run || failures.iter().any(|failure| failure.hook.is_none()) {
            let mut pieces = self.pieces.clone();
            left_out.into_iter().for_each(|name| pieces.remove(name));
            return Ok(games::play(&pieces, plan, seed));
        }
        let hook_runner = match hook_runner {
            Some(hook_runner) => hook_runner,
            None => hook_runner.insert(HookRunner::new(self.files.clone(), self.gauges, MAX_WORK)?),
        };
        hooked::play(hook_runner, plan, seed, left_out, failures)
    }
}
