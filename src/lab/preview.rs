//! A smaller run of the lab that plays one game at a time, so that it fits between two frames.

use super::defects::Defects;
use super::games::{GameLength, GameResult};
use super::hook_runner::{Failure, HookRunner};
use super::report;
use super::subject::Set;
use super::{Hooks, Plan, Subject};
use crate::blocks::Board;
use crate::cart::CartFiles;
use crate::messages::{Problem, Text, lab as say};
use crate::script::Gauges;

const HEIGHT: i32 = 7;
const GAMES: u64 = 50;
/// Steps of script: for one hook, for one game's hooks, and for the whole preview.
const WORK_OF_A_HOOK: u64 = 1_000_000;
const WORK_OF_A_GAME: u64 = 30_000;
const WORK_IN_ALL: u64 = 3_000_000;

pub struct Preview {
    subject: Subject,
    hook_runner: Option<HookRunner>,
    plan: Plan<'static>,
    own: Vec<GameResult>,
    standard: Vec<GameResult>,
    work: u64,
    failures: Vec<Failure>,
}

/// What the studio has room to say.
pub struct Summary {
    pub sentences: Vec<Text>,
    /// A sentence that names each hook that failed, and its mistake.
    pub failures: Vec<(Text, Failure)>,
}

impl Preview {
    /// Boots the cart.
    pub fn new(files: CartFiles, gauges: Gauges) -> Result<Self, Problem> {
        let (subject, hook_runner) = Subject::with_rig(files, gauges, 0, WORK_OF_A_HOOK)?;
        // Hooks may count on the cart's own width. Without them, a very wide field would only be slow.
        let own_width = subject.field_size.map(|(width, _)| width);
        let width = own_width.filter(|width| subject.hooks == Hooks::Run || *width <= 16);
        let plan = Plan {
            board: Board::new(width.unwrap_or(10), HEIGHT),
            games: GAMES,
            most_pieces: 400,
            most_work: WORK_OF_A_GAME,
            seed: 0,
            out_of_time: &|| false,
            progress: &|| {},
        };
        let (own, standard, failures) = Default::default();
        Ok(Self { subject, hook_runner: Some(hook_runner), plan, own, standard, work: 0, failures })
    }

    /// Plays one more game. False when there are none left.
    pub fn advance(&mut self) -> bool {
        let (set, games) = match (self.is_own_done(), self.standard.len() as u64) {
            (false, _) => (Set::Own, &mut self.own),
            (true, ..GAMES) => (Set::Standard, &mut self.standard),
            (true, _) => return false,
        };
        match self.subject.play(
            &mut self.hook_runner,
            &self.plan,
            (&set, games.len() as u64),
            &self.failures,
        ) {
            Ok(game) => {
                games.push(game);
                self.work += self
                    .hook_runner
                    .as_mut()
                    .map_or(0, |hook_runner| std::mem::take(&mut hook_runner.work));
            }
            Err(failure) => {
                self.failures.push(failure);
                (self.own, self.work) = (Vec::new(), 0);
            }
        }
        true
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let own = if self.is_own_done() { GAMES } else { self.own.len() as u64 };
        (own + self.standard.len() as u64) as f32 / (2 * GAMES) as f32
    }

    /// About the whole set, and about one piece. `None` until every game is played.
    pub fn summary(&self, piece: &str) -> Option<Summary> {
        if (self.standard.len() as u64) < GAMES {
            return None;
        }
        let mut sentences = self.about_the_set();
        if let Some(kind) = self.subject.pieces.get(piece) {
            let (width, height) = self.subject.field_size.unwrap_or((10, 20));
            sentences.extend(report::defects(kind, &Defects::of(kind, &Board::new(width, height))));
        }
        let named = |failure: &Failure| (report::failure(failure), failure.clone());
        Some(Summary { sentences, failures: self.failures.iter().map(named).collect() })
    }

    fn is_own_done(&self) -> bool {
        self.own.len() as u64 >= GAMES || self.work >= WORK_IN_ALL
    }

    fn about_the_set(&self) -> Vec<Text> {
        let (board, subject) = (&self.plan.board, &self.subject);
        if subject.deals_nothing() {
            return vec![say::nothing_to_judge()];
        }
        let mut dealt = subject.pieces.iter().filter(|kind| kind.copies > 0);
        if let Some(kind) = dealt.find(|kind| Defects::never_fits(kind, board)) {
            return vec![say::too_big_to_judge(&*kind.name, board.width(), HEIGHT)];
        }
        let (own, standard) = (GameLength::of(&self.own), GameLength::of(&self.standard));
        let mut sentences = report::in_brief(&own, &standard, HEIGHT);
        sentences.extend(match subject.hooks {
            Hooks::Run => Some(say::hooks_in_brief()),
            Hooks::CannotRun => Some(say::scope_without_variables()),
            Hooks::NoneThere | Hooks::LeftOut => None,
        });
        sentences
    }
}
