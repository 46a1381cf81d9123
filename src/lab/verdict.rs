//! All the games of one run, on every core.

use super::defects::Defects;
use super::effect::Effect;
use super::games::{self, Calls, GameLength, GameResult};
use super::plan::Set;
use super::{Failure, Plan, Subject};
use crate::blocks::Name;
use crate::script::STACK_BYTES;
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};

/// With fewer invented pieces than this, the standard ones that mess the field up most are left out too.
const SUSPECTS: usize = 8;

pub struct Verdict<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) subject: &'a Subject,
    /// One for each of the subject's pieces.
    pub(super) defects: Vec<Defects>,
    pub(super) own: GameLength,
    pub(super) standard: GameLength,
    /// The most harmful piece first: by the longest games without it, among those that are not just luck.
    pub(super) without: Vec<(Name, GameLength)>,
    /// One for each invented piece.
    pub(super) effects: Vec<Effect>,
    pub(super) calls: Vec<Calls>,
    /// The games were played with these hooks switched off.
    pub(super) failures: Vec<Failure>,
    pub(super) cut_short: bool,
}

impl Plan<'_> {
    pub fn total_games(&self, subject: &Subject) -> u64 {
        self.games * (2 + subject.invented().len() + other_suspects(subject)) as u64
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
        let (pieces, invented) = (&subject.pieces, subject.invented());
        let left_out = |names: &[Name]| Vec::from_iter(names.iter().cloned().map(Set::Without));
        let sets = [vec![Set::Own, Set::Standard], left_out(&invented)].concat();
        let first = self.play_all(subject, &sets, failures)?;
        let mut others = games::messiest(&first[0], pieces);
        others.retain(|name| !invented.contains(name));
        others.truncate(other_suspects(subject));
        let second = self.play_all(subject, &left_out(&others), failures)?;
        let lengths = first[2..].iter().chain(&second).map(|games| GameLength::of(games));
        let mut without: Vec<_> = invented.iter().chain(&others).cloned().zip(lengths).collect();
        without.retain(|(_, length)| length.games > 0);
        let own = GameLength::of(&first[0]);
        let effects = without.iter().filter(|(name, _)| invented.contains(name));
        let effects = effects.map(|(name, length)| Effect::of(name, &own, length)).collect();
        without.sort_by(|a, b| b.1.rank().total_cmp(&a.1.rank()));
        without.sort_by_key(|(_, length)| !length.clearly_beats(&own));
        let kinds: Vec<_> = pieces.iter().collect();
        Ok(Verdict {
            plan: self,
            subject,
            defects: kinds.into_par_iter().map(|kind| Defects::of(kind, &self.board)).collect(),
            own,
            effects,
            calls: games::all_calls(&first[0]),
            standard: GameLength::of(&first[1]),
            without,
            failures: failures.to_vec(),
            cut_short: (self.out_of_time)(),
        })
    }

    /// Game 1 of every set is begun before game 2 of any, so that all get their share of the time.
    /// A game that has begun is played out, so the first to fail is the same on any number of threads.
    fn play_all(
        &self,
        subject: &Subject,
        sets: &[Set],
        failures: &[Failure],
    ) -> Result<Vec<Vec<GameResult>>, Failure> {
        let (count, next) = (sets.len() as u64, AtomicU64::new(0));
        let total = if subject.other_rules().is_some() { 0 } else { self.games * count };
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

fn other_suspects(subject: &Subject) -> usize {
    match subject.dealt().count() {
        0 | 1 => 0,
        dealt => dealt.min(SUSPECTS).saturating_sub(subject.invented().len()),
    }
}
