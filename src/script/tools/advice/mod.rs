//! Advice that has been tried.
//!
//! `explain` says what went wrong, and may guess at a cure. Here each guess, and each small edit of
//! the author's own lines, is a `Candidate`, which is compiled and played on a copy of the cart. One
//! that works is offered. If none does, the message says what is certain, at the author's line.

mod blame;
mod candidate;
mod case;
mod mutations;
mod names;
mod rehearsal;
mod scope;
#[cfg(test)]
mod tests;
mod trials;
mod values;
mod verdict;

pub use rehearsal::FailedFrame;

use super::analysis::{Analysis, Source};
use super::changes::Changes;
use super::explain::{self, Hindsight, lexed};
use crate::cart::{Cart, Role, Script, bundled};
use crate::messages::{self, Fix, Problem, advice as say, api, engine, script, syntax};
use crate::script::Gauges;
use crate::script::link::{Parsed, Unparsed};
use case::Case;
use std::cell::{OnceCell, RefCell};
use trials::{Outcome, Trials};

/// Advises on the problems of one version of a cart, all within one budget. It does no work until
/// it is asked.
pub struct Adviser<'a> {
    game: &'a Cart,
    last_ran: &'a [Script],
    gauges: Gauges,
    failed_frame: Option<FailedFrame<'a>>,
    known: OnceCell<Known<'a>>,
    /// Several tests often meet one mistake. Each is here with its advice, less the test's calls.
    advised: RefCell<Vec<(Problem, Problem)>>,
}

struct Known<'a> {
    sources: Vec<Source>,
    /// The starter, or else the last version that ran.
    earlier: Vec<Source>,
    changes: Changes,
    trials: Trials<'a>,
    as_it_is: OnceCell<Option<Outcome>>,
}

impl<'a> Adviser<'a> {
    /// `last_ran` has the texts of the last version that ran, if any did.
    pub fn new(game: &'a Cart, last_ran: &'a [Script], gauges: Gauges) -> Self {
        let (known, advised) = Default::default();
        Self { game, last_ran, gauges, failed_frame: None, known, advised }
    }

    pub fn after(self, frame: FailedFrame<'a>) -> Self {
        Self { failed_frame: Some(frame), ..self }
    }

    pub fn advise(&self, mut problem: Problem) -> Problem {
        if !is_a_slip(&problem) {
            return problem;
        }
        let in_game = problem.callers.iter().take_while(|it| !is_in_tests(&it.place.file)).count();
        let from_test = problem.callers.split_off(in_game);
        let known = self.known.get_or_init(|| self.find_out(!from_test.is_empty()));
        let repeated = self.advised.borrow().iter().find(|(seen, _)| *seen == problem).cloned();
        let mut advised = repeated.map(|(_, advised)| advised).unwrap_or_else(|| {
            let advised = (self.on_syntax(&problem, known))
                .or_else(|| self.on_meaning(&problem, known))
                .unwrap_or_else(|| case::without_guess(problem.clone()));
            self.advised.borrow_mut().push((problem, advised.clone()));
            advised
        });
        advised.callers.extend(from_test);
        advised
    }

    fn find_out(&self, is_from_a_test: bool) -> Known<'a> {
        let tests = self.game.files.texts(Role::Tests).next();
        let starter = bundled::starter_of(tests.as_ref(), self.game.id());
        let starter: Vec<Script> = starter.iter().flat_map(|it| it.game_scripts()).collect();
        let mut cart = self.game.clone();
        let tests = cart.files.texts(Role::Tests).find(|tests| Parsed::new(tests).is_ok());
        cart = tests.and_then(|tests| cart.clone().with_tests(tests).ok()).unwrap_or(cart);
        let sources = lexed(&cart.scripts);
        // A lesson's checks are short, and say what each step is for. A game's tests may be long.
        let runs_tests = is_from_a_test || cart.files.files.contains_key("lesson.md");
        Known {
            changes: Changes::new(&sources, self.last_ran, &starter),
            sources,
            earlier: lexed(if starter.is_empty() { self.last_ran } else { &starter }),
            trials: Trials::new(cart, runs_tests, self.failed_frame, self.gauges),
            as_it_is: OnceCell::new(),
        }
    }

    /// `None` if Rhai can read the problem's file.
    fn on_syntax(&self, problem: &Problem, known: &Known) -> Option<Problem> {
        let file = &problem.place.as_ref()?.file;
        let tests = self.game.files.texts(Role::Tests);
        let script = self.game.scripts.iter().cloned().chain(tests).find(|it| it.name == *file)?;
        let Unparsed::Syntax(error) = Parsed::new(&script).err()? else {
            return Some(problem.clone());
        };
        let badness = |fix: &Fix| known.trials.with(fix).map(|outcome| outcome.badness());
        let hindsight = Hindsight { changes: &known.changes, badness: &badness };
        let mut problem = explain::syntax(&error, &script, Some(&hindsight));
        // A sign or a word cannot fail by itself. A longer edit decides what the code means.
        let Some(fix) = problem.fix.clone().filter(|fix| fix.text.trim().len() > 3) else {
            return Some(problem);
        };
        if known.trials.with(&fix).is_some_and(|outcome| outcome.crashes_in(&fix, &script.text)) {
            problem.fix = None;
            if problem.is(syntax::id::several_indices) || problem.is(script::id::round_index) {
                problem.hint = say::one_index();
            }
        }
        Some(problem)
    }

    /// `None` if nothing can be tried.
    fn on_meaning(&self, problem: &Problem, known: &Known) -> Option<Problem> {
        if problem.is_warning && problem.fix.is_none() {
            return Some(problem.clone());
        }
        let analysis = Analysis::new(&known.sources, &self.game.settings);
        let case = Case {
            problem,
            analysis: &analysis,
            earlier: &known.earlier,
            changes: &known.changes,
            trials: &known.trials,
            as_it_is: known.as_it_is.get_or_init(|| known.trials.as_it_is()).as_ref()?,
        };
        if problem.is_warning {
            return Some(verdict::on_warning(&case));
        }
        if let Some(gone) = blame::missing_file(&case, self.last_ran) {
            return Some(gone);
        }
        let mut candidates = names::candidates(&case);
        candidates.extend(scope::candidates(&case));
        let seen = OnceCell::new();
        let values = || seen.get_or_init(|| values::at(&case, case.spot()));
        if case.is_a_crash() {
            candidates.extend(mutations::candidates(&case, values()));
        }
        candidates.extend(blame::undoings(&case));
        let advice = verdict::best(&case, candidates)
            .map(|candidate| candidate.into_advice(&case))
            .or_else(|| blame::deleted_name(&case))
            .or_else(|| scope::certainty(&case, || values().what_works()))
            .or_else(|| names::certainty(&case));
        Some(advice.unwrap_or_else(|| blame::at_authors_line(&case, values())))
    }
}

/// A failed check, a limit and a cart's own `throw` have no small edit that cures them.
fn is_a_slip(problem: &Problem) -> bool {
    let others = [script::id::thrown, api::id::test_timed_out, messages::grading::id::test_stopped];
    let is_in_a_script =
        problem.place.as_ref().is_some_and(|it| Role::of(&it.file) != Some(Role::Settings));
    is_in_a_script
        && !is_a_failed_check(problem)
        && !is_a_limit(problem)
        && !others.into_iter().any(|id| problem.is(id))
}

fn is_a_failed_check(problem: &Problem) -> bool {
    let ids = [api::id::assertion, api::id::not_equal, api::id::part_not_equal];
    ids.into_iter().any(|id| problem.is(id))
}

fn is_a_limit(problem: &Problem) -> bool {
    use engine::id::{engine_fault, on_hold, out_of_memory, out_of_time, out_of_work, too_deep};
    [
        out_of_work,
        out_of_time,
        out_of_memory,
        too_deep,
        on_hold,
        engine_fault,
        api::id::test_too_long,
    ]
    .into_iter()
    .any(|id| problem.is(id))
}

fn is_in_tests(file: &str) -> bool {
    Role::of(file) == Some(Role::Tests)
}
