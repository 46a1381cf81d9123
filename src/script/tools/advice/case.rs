//! One problem, with all that is known about its cart.

use super::is_in_tests;
use super::rehearsal::Run;
use super::trials::{Outcome, Trials, are_alike};
use crate::cart::Role;
use crate::messages::{Id, Place, Problem, advice as say, script, words};
use crate::script::tools::analysis::{Analysis, Source};
use crate::script::tools::changes::Changes;
use crate::script::tools::explain::Spot;

pub struct Case<'a> {
    pub problem: &'a Problem,
    pub analysis: &'a Analysis<'a>,
    /// The starter, or else the last version that ran.
    pub earlier: &'a [Source],
    pub changes: &'a Changes,
    pub trials: &'a Trials<'a>,
    pub as_it_is: &'a Outcome,
}

impl<'a> Case<'a> {
    pub fn spot(&self) -> Option<Spot<'a>> {
        self.spot_at(self.problem.place.as_ref()?)
    }

    pub fn spot_at(&self, place: &Place) -> Option<Spot<'a>> {
        let source = self.analysis.source(&place.file)?;
        let index = source.index_at(source.span_of(place).start);
        (index < source.count()).then_some(Spot { analysis: self.analysis, source, index })
    }

    pub fn is_any(&self, ids: &[Id]) -> bool {
        ids.iter().any(|id| self.problem.is(*id))
    }

    /// Where the error is, and then each call that led there.
    pub fn stack(&self) -> impl Iterator<Item = &'a Place> + use<'a> {
        places_of(self.problem)
    }

    pub fn is_authors(&self, place: &Place) -> bool {
        let is_library =
            self.analysis.source(&place.file).is_some_and(|it| it.role == Role::Library);
        !is_library
            && !self.changes.is_given(&place.file, place.line)
            && (self.changes.has(&place.file, place.line) || is_in_tests(&place.file))
    }

    /// Whether only playing shows it.
    pub fn is_a_crash(&self) -> bool {
        !self.as_it_is.has_fault(self.problem)
    }

    /// The runs that meet this error, or another fault of its line before it.
    pub fn runs(&self) -> impl Iterator<Item = &'a (Run, Problem)> {
        let is_on_its_line = |crash: &Problem| {
            let line = |it: &Problem| it.place.as_ref().map(|it| (it.file.clone(), it.line));
            !self.is_a_crash() && line(crash) == line(self.problem)
        };
        let crashes = self.as_it_is.crashes.iter();
        crashes.filter(move |(_, crash)| are_alike(crash, self.problem) || is_on_its_line(crash))
    }

    /// The name of the variable that is not there, and where it is written.
    pub fn unknown_variable(&self) -> Option<Spot<'a>> {
        use script::id::{missing_let, misspelt_definition, unknown_variable};
        let name = self.problem.message.blank("name")?;
        let is_unknown = self.is_any(&[unknown_variable, missing_let, misspelt_definition]);
        self.spot().filter(|spot| is_unknown && spot.word() == name)
    }

    /// The problem, pointing at `place`. Its message then says where the error came up.
    pub fn moved_to(&self, mut problem: Problem, place: Place) -> Problem {
        let is_there = |other: &Place| (&other.file, other.line) == (&place.file, place.line);
        if let Some(origin) = self.problem.place.as_ref().filter(|it| !is_there(it)) {
            let spot = self.spot();
            let function =
                spot.and_then(|it| it.source.function_around(it.index).zip(Some(it.source)));
            let (message, line) = (problem.message.clone(), origin.line);
            problem.message = match function.map(|(name, source)| source.word(name)) {
                Some(function) if !is_in_tests(&origin.file) => {
                    say::in_function(message, function, &origin.file, line)
                }
                _ => say::in_line(message, &origin.file, line),
            };
            let passed = problem.callers.iter().position(|caller| is_there(&caller.place));
            let passed = passed.map_or(problem.callers.len(), |index| index + 1);
            problem.callers.drain(..passed);
        }
        problem.place = Some(place);
        problem
    }
}

pub fn places_of(problem: &Problem) -> impl Iterator<Item = &Place> {
    problem.place.iter().chain(problem.callers.iter().map(|caller| &caller.place))
}

/// The problem without the edit that `explain` guessed, which failed or could not be tried.
pub fn without_guess(mut problem: Problem) -> Problem {
    use script::id::{append_one, missing_let, needs_dot, push_several, round_index};
    if problem.fix.take().is_none() {
        return problem;
    }
    if problem.hint.is(words::id::did_you_mean) {
        problem.hint = problem.message.own_hint();
    } else if problem.is(round_index) {
        problem.hint = say::one_index();
    } else if [append_one, missing_let, needs_dot, push_several].iter().any(|id| problem.is(*id)) {
        problem.hint = say::check_this();
    }
    problem
}
