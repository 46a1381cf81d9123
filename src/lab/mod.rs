//! The piece lab: a bot plays many games with a set of pieces, to say how they play.

mod defects;
mod games;
mod hook_runner;
mod hooked;
mod perft;
mod preview;
mod report;
mod sheet;
#[cfg(test)]
mod tests;

pub use hook_runner::{Failure, Hook};
pub use perft::perft;
pub use preview::Preview;
pub use sheet::sheet;

use crate::blocks::{Board, Name, PieceKind, PieceSet};
use crate::cart::CartFiles;
use crate::gfx::Palette;
use crate::messages::Problem;
use crate::script::{Gauges, MAX_WORK, STACK_BYTES};
use defects::Defects;
use games::{GameResult, Life};
use hook_runner::HookRunner;
use rayon::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// How many of the pieces that mess the field up most are also tried by leaving them out.
const SUSPECTS: usize = 8;

pub struct Plan<'a> {
    /// The empty field to play on.
    pub board: Board,
    pub games: u64,
    /// A game that lasts this long is stopped, and counts as not lost.
    pub most_pieces: u64,
    /// So is one whose hooks have taken this many steps of script.
    pub most_work: u64,
    pub seed: u64,
    pub out_of_time: &'a (dyn Fn() -> bool + Sync),
    /// Told of each game played.
    pub progress: &'a (dyn Fn() + Sync),
}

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

pub struct Verdict<'a> {
    plan: &'a Plan<'a>,
    subject: &'a Subject,
    /// One for each of the subject's pieces.
    defects: Vec<Defects>,
    own: Life,
    standard: Life,
    /// Longest games first, which puts the most harmful piece first.
    without: Vec<(Name, Life)>,
    /// The games were played with these hooks switched off.
    failures: Vec<Failure>,
    cut_short: bool,
}

/// The pieces that one run of games is played with.
enum Set {
    Own,
    Standard,
    Without(Name),
}

impl Subject {
    pub fn of(files: CartFiles, gauges: Gauges, seed: u64) -> Result<Self, Problem> {
        Self::with_rig(files, gauges, seed, MAX_WORK).map(|(subject, _)| subject)
    }

    fn with_rig(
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
    fn play(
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

impl Plan<'_> {
    pub fn total_games(&self, pieces: &PieceSet) -> u64 {
        self.games * (2 + suspect_count(pieces) as u64)
    }

    /// When a hook fails, it is switched off and all the games start again.
    pub fn judge<'a>(&'a self, subject: &'a Subject) -> Verdict<'a> {
        let mut failures = Vec::new();
        loop {
            match self.judge_without(subject, &failures) {
                Ok(verdict) => return verdict,
                Err(failure) => failures.push(failure),
            }
        }
    }

    fn judge_without<'a>(
        &'a self,
        subject: &'a Subject,
        failures: &[Failure],
    ) -> Result<Verdict<'a>, Failure> {
        let pieces = &subject.pieces;
        let first = self.play_all(subject, &[Set::Own, Set::Standard], failures)?;
        let suspects = games::messiest(&first[0], pieces, suspect_count(pieces));
        let sets: Vec<Set> = suspects.iter().cloned().map(Set::Without).collect();
        let second = self.play_all(subject, &sets, failures)?;
        let mut without: Vec<_> =
            suspects.into_iter().zip(second.iter().map(|games| Life::of(games))).collect();
        without.sort_by(|a, b| b.1.rank().total_cmp(&a.1.rank()));
        let kinds: Vec<_> = pieces.iter().collect();
        Ok(Verdict {
            plan: self,
            subject,
            defects: kinds.into_par_iter().map(|kind| Defects::of(kind, &self.board)).collect(),
            own: Life::of(&first[0]),
            standard: Life::of(&first[1]),
            without,
            failures: failures.to_vec(),
            cut_short: (self.out_of_time)(),
        })
    }

    /// GameResult 1 of every set is begun before game 2 of any, so that all get their share of the time.
    /// A game that has begun is played out, so the first to fail is the same on any number of threads.
    fn play_all(
        &self,
        subject: &Subject,
        sets: &[Set],
        failures: &[Failure],
    ) -> Result<Vec<Vec<GameResult>>, Failure> {
        let (count, next) = (sets.len() as u64, AtomicU64::new(0));
        let total = self.games * count;
        let work = || {
            let (mut hook_runner, mut played) = (None, Vec::new());
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= total || (self.out_of_time)() {
                    return played;
                }
                let which = (&sets[(number % count) as usize], number / count);
                let game = subject.play(&mut hook_runner, self, which, failures);
                if game.is_err() {
                    next.store(total, Ordering::Relaxed);
                }
                played.push((number, game));
                (self.progress)();
            }
        };
        let mut played = on_every_core(&work);
        played.sort_by_key(|(number, _)| *number);
        let mut by_set: Vec<Vec<GameResult>> = sets.iter().map(|_| Vec::new()).collect();
        for (number, game) in played {
            by_set[(number % count) as usize].push(game?);
        }
        Ok(by_set)
    }
}

/// Rayon's own threads have too little stack for a script.
fn on_every_core<T: Send>(work: &(impl Fn() -> Vec<T> + Sync)) -> Vec<T> {
    std::thread::scope(|scope| {
        let start =
            |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..rayon::current_num_threads()).filter_map(start).collect();
        let mut done = work();
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    })
}

fn suspect_count(pieces: &PieceSet) -> usize {
    match pieces.iter().filter(|kind| kind.copies > 0).count() {
        0 | 1 => 0,
        dealt => dealt.min(SUSPECTS),
    }
}
