//! A run of the lab in small steps, so that each fits between two frames. It has a first verdict
//! soon, and goes on to refine that and to leave each invented piece out.

use super::defects::Defects;
use super::effect::Effect;
use super::games::{self, GameLength, GameResult};
use super::hook_runner::{Failure, HookRunner};
use super::hooked::HookedGame;
use super::plan::Set;
use super::report;
use super::subject::Begun;
use super::{Hooks, Plan, Subject};
use crate::blocks::Board;
use crate::cart::CartFiles;
use crate::messages::{Problem, Text, lab as say};
use crate::script::Gauges;

const HEIGHT: i32 = 7;
/// Games of each set, for the first verdict and for the last.
const FIRST_GAMES: usize = 30;
const MOST_GAMES: usize = 100;
/// Steps of script: for one move's hooks, and for one game's.
const WORK_OF_A_MOVE: u64 = 1_000_000;
const WORK_OF_A_GAME: u64 = 30_000;
/// In the units of `HookRunner::effort`. It is counted, so that the verdict is the same on any computer.
const FIRST_EFFORT: u64 = 1_500_000;
const EFFORT_IN_ALL: u64 = 120_000_000;

pub struct Preview {
    subject: Subject,
    runner: Option<HookRunner>,
    plan: Plan<'static>,
    /// The cart's own set, the standard seven, and one without each invented piece.
    runs: Vec<Run>,
    /// With the number of its run.
    playing: Option<(usize, Box<HookedGame>)>,
    failures: Vec<Failure>,
    /// Why no games are needed.
    unplayed: Option<Text>,
}

struct Run {
    set: Set,
    games: Vec<GameResult>,
    effort: u64,
}

/// What the studio has room to say.
#[derive(Default)]
pub struct Summary {
    pub sentences: Vec<Text>,
    pub effects: Vec<Effect>,
    /// A sentence that names each hook that failed, and its mistake.
    pub failures: Vec<(Text, Failure)>,
}

impl Preview {
    /// Boots the cart.
    pub fn new(files: CartFiles, gauges: Gauges) -> Result<Self, Problem> {
        let (subject, runner) = Subject::with_runner(files, gauges, 0, WORK_OF_A_MOVE)?;
        // Hooks may count on the cart's own width. Without them, a very wide field would only be slow.
        let own_width = subject.field_size.map(|(width, _)| width);
        let width = own_width.filter(|width| subject.hooks == Hooks::Run || *width <= 16);
        let plan = Plan {
            board: Board::new(width.unwrap_or(10), HEIGHT),
            games: MOST_GAMES as u64,
            most_pieces: 400,
            most_work: WORK_OF_A_GAME,
            seed: 0,
            out_of_time: &|| false,
            progress: &|| {},
        };
        let (runs, playing, failures) = Default::default();
        let unplayed = nothing_to_play(&subject, &plan.board);
        let mut preview =
            Self { subject, runner: Some(runner), plan, runs, playing, failures, unplayed };
        preview.start_again();
        Ok(preview)
    }

    /// Plays a little more. False when there is nothing left to play.
    pub fn advance(&mut self) -> bool {
        let played = match (self.playing.take(), self.next_run()) {
            (Some((run, game)), _) => self.go_on(run, game),
            (None, Some(run)) => self.begin(run),
            (None, None) => return false,
        };
        if let Err(failure) = played {
            self.failures.push(failure);
            self.start_again();
        }
        true
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.playing.is_none() && self.next_run().is_none() {
            return 1.0;
        }
        let done: f32 = self.runs.iter().map(|run| self.share_done(run).min(1.0)).sum();
        (done / self.runs.len() as f32).min(0.99)
    }

    /// About the whole set, and about one piece. `None` until there is a first verdict.
    pub fn summary(&self, piece: &str) -> Option<Summary> {
        if let Some(other_rules) = self.subject.other_rules() {
            return Some(Summary { sentences: vec![other_rules], ..Summary::default() });
        }
        if self.first_wanted().is_some() {
            return None;
        }
        let lengths: Vec<GameLength> =
            self.runs.iter().map(|run| GameLength::of(&run.games)).collect();
        let mut sentences =
            self.unplayed.clone().map_or_else(|| self.about_the_set(&lengths), |why| vec![why]);
        if let Some(kind) = self.subject.pieces.get(piece) {
            let (width, height) = self.subject.field_size.unwrap_or((10, 20));
            sentences.extend(report::defects(kind, &Defects::of(kind, &Board::new(width, height))));
        }
        let calls = self.runs.first().map(|own| games::all_calls(&own.games)).unwrap_or_default();
        sentences.extend(calls.iter().filter(|calls| *calls.piece == *piece).map(report::calls));
        let effect = |(run, length): (&Run, &GameLength)| match &run.set {
            Set::Without(piece) if length.games > 0 => Some(Effect::of(piece, &lengths[0], length)),
            _ => None,
        };
        let named = |failure: &Failure| (report::failure(failure), failure.clone());
        Some(Summary {
            sentences,
            effects: self.runs.iter().zip(&lengths).filter_map(effect).collect(),
            failures: self.failures.iter().map(named).collect(),
        })
    }

    fn start_again(&mut self) {
        let left_out = self.subject.invented().into_iter().map(Set::Without);
        let is_played = self.subject.other_rules().is_none() && self.unplayed.is_none();
        let sets = [Set::Own, Set::Standard].into_iter().chain(left_out).filter(|_| is_played);
        self.runs = sets.map(|set| Run { set, games: Vec::new(), effort: 0 }).collect();
    }

    /// The run that the first verdict still waits for.
    fn first_wanted(&self) -> Option<usize> {
        let lacks = |run: &Run| run.games.len() < FIRST_GAMES && run.effort < FIRST_EFFORT;
        self.runs.iter().take(2).position(lacks)
    }

    fn next_run(&self) -> Option<usize> {
        let shares = self.runs.iter().map(|run| self.share_done(run)).enumerate();
        let behind = shares.filter(|(_, share)| *share < 1.0).min_by(|a, b| a.1.total_cmp(&b.1));
        self.first_wanted().or(behind.map(|(run, _)| run))
    }

    fn share_done(&self, run: &Run) -> f32 {
        let allowed = EFFORT_IN_ALL / self.runs.len().max(4) as u64;
        (run.games.len() as f32 / MOST_GAMES as f32).max(run.effort as f32 / allowed as f32)
    }

    fn begin(&mut self, number: usize) -> Result<(), Failure> {
        let run = &mut self.runs[number];
        let which = (&run.set, run.games.len() as u64);
        match self.subject.begin(&mut self.runner, &self.plan, which, &self.failures)? {
            Begun::Over(result) => run.games.push(result),
            Begun::Hooked(game) => self.playing = Some((number, game)),
        }
        Ok(())
    }

    /// A game that would hold up the first verdict is stopped, and counts for as far as it got.
    fn go_on(&mut self, number: usize, mut game: Box<HookedGame>) -> Result<(), Failure> {
        let (was_first, before) = (self.first_wanted() == Some(number), game.effort());
        let goes_on = game.advance(&self.plan)?;
        self.runs[number].effort += game.effort() - before;
        if goes_on && !(was_first && self.first_wanted() != Some(number)) {
            self.playing = Some((number, game));
        } else {
            let (result, runner) = game.finish()?;
            self.runs[number].games.push(result);
            self.runner = Some(runner);
        }
        Ok(())
    }

    fn about_the_set(&self, lengths: &[GameLength]) -> Vec<Text> {
        let mut sentences = report::in_brief(&lengths[0], &lengths[1], HEIGHT);
        sentences.extend(match self.subject.hooks {
            Hooks::Run => Some(say::hooks_in_brief()),
            Hooks::CannotRun => Some(say::scope_without_variables()),
            Hooks::NoneThere | Hooks::LeftOut => None,
        });
        sentences
    }
}

fn nothing_to_play(subject: &Subject, board: &Board) -> Option<Text> {
    if subject.dealt().next().is_none() {
        return Some(say::nothing_to_judge());
    } else if subject.is_the_standard_seven() {
        return Some(say::standard_seven());
    }
    let too_big = subject.dealt().find(|kind| Defects::never_fits(kind, board))?;
    Some(say::too_big_to_judge(&*too_big.name, board.width(), HEIGHT))
}
