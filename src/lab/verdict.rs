//! All the games of one run, on every core.

use super::defects::Defects;
use super::games::{self, GameLength, GameResult};
use super::subject::Set;
use super::{Failure, Plan, Subject};
use crate::blocks::{Name, PieceSet};
use crate::script::STACK_BYTES;
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};

/// How many of the pieces that mess the field up most are also tried by leaving them out.
const SUSPECTS: usize = 8;

pub struct Verdict<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) subject: &'a Subject,
    /// One for each of the subject's pieces.
    pub(super) defects: Vec<Defects>,
    pub(super) own: GameLength,
    pub(super) standard: GameLength,
    /// Longest games first, which puts the most harmful piece first.
    pub(super) without: Vec<(Name, GameLength)>,
    /// The games were played with these hooks switched off.
    pub(super) failures: Vec<Failure>,
    pub(super) cut_short: bool,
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
            suspects.into_iter().zip(second.iter().map(|games| GameLength::of(games))).collect();
        without.sort_by(|a, b| b.1.rank().total_cmp(&a.1.rank()));
        let kinds: Vec<_> = pieces.iter().collect();
        Ok(Verdict {
            plan: self,
            subject,
            defects: kinds.into_par_iter().map(|kind| Defects::of(kind, &self.board)).collect(),
            own: GameLength::of(&first[0]),
            standard: GameLength::of(&first[1]),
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
