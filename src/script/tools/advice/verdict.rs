//! Which candidate, if any, its trial bears out.

use super::candidate::{Candidate, Prior};
use super::case::{Case, places_of};
use super::rehearsal::Run;
use super::trials::{Outcome, Shortcut, are_alike};
use crate::messages::{Fix, Place, Problem};
use crate::script::tools::analysis::Source;
use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

const MOST_OF_A_KIND: usize = 40;

struct Judge<'a> {
    case: &'a Case<'a>,
    /// The outcome of each edit that has served for comparison.
    controls: RefCell<Vec<(Fix, Option<Rc<Outcome>>)>>,
}

struct Passed {
    candidate: Candidate,
    failed_tests: usize,
    /// It passes tests that fail without its line.
    is_proven: bool,
    /// Each test that met the error now passes.
    passes_all_it_met: bool,
}

pub fn best(case: &Case, candidates: Vec<Candidate>) -> Option<Candidate> {
    let judge = Judge { case, controls: RefCell::default() };
    let mut tried: Vec<Fix> = Vec::new();
    let mut best: Option<Passed> = None;
    for prior in [Prior::Clear, Prior::Likely, Prior::Blind] {
        let is_settled = |best: &Passed| {
            let is_clear = best.candidate.prior == Prior::Clear;
            best.candidate.is_offered
                && (best.failed_tests == 0 || is_clear && prior == Prior::Blind)
        };
        if best.as_ref().is_some_and(is_settled)
            || prior != Prior::Clear && case.runs().count() == 0
        {
            break;
        }
        let mut passed = Vec::new();
        for candidate in candidates.iter().filter(|it| it.prior == prior).take(MOST_OF_A_KIND) {
            if !tried.contains(&candidate.fix) {
                tried.push(candidate.fix.clone());
                passed.extend(judge.try_out(candidate));
            }
        }
        passed.sort_by_key(|it| it.failed_tests);
        let has_rival = matches!(&passed[..], [a, b, ..] if a.failed_tests == b.failed_tests);
        let winner = passed.into_iter().next().filter(|winner| match prior {
            Prior::Clear => true,
            Prior::Likely => winner.is_proven || !has_rival,
            // It may also put a likelier edit in doubt, by doing better.
            Prior::Blind => {
                !has_rival
                    && (winner.passes_all_it_met
                        || best.as_ref().is_some_and(|it| it.candidate.is_offered))
            }
        });
        best = match (best, winner) {
            (Some(old), Some(new)) if new.failed_tests >= old.failed_tests => {
                Some(if old.candidate.is_offered || !new.is_proven { old } else { new })
            }
            (old, new) => new.or(old),
        };
    }
    best.map(|best| best.candidate)
}

/// A warning stays, but loses an edit that would bring an error.
pub fn on_warning(case: &Case) -> Problem {
    let mut problem = case.problem.clone();
    let is_harmless = |fix: &Fix| {
        case.trials.with(fix).is_some_and(|after| {
            let is_old = |crash: &Problem| case.as_it_is.in_game().any(|it| are_alike(it, crash));
            !has_new_fault(case, &after) && after.in_game().all(is_old)
        })
    };
    problem.fix = problem.fix.take().filter(is_harmless);
    problem
}

fn has_new_fault(case: &Case, after: &Outcome) -> bool {
    after.is_unreadable || after.faults.iter().any(|fault| !case.as_it_is.has_fault(fault))
}

impl Judge<'_> {
    fn try_out(&self, candidate: &Candidate) -> Option<Passed> {
        let (case, Candidate { fix, prior, .. }) = (self.case, candidate);
        let source = case.analysis.source(&fix.file)?;
        let first = source.line_at(fix.bytes.start);
        let lines = first..=first + fix.text.trim_end().matches('\n').count();
        // Only once a call's name is right can the text in its brackets be checked.
        let is_uncovered = |fault: &Problem| {
            let is_a_text = |place: &Place| place.quote[place.marked()].starts_with('"');
            *prior == Prior::Clear
                && !fix.text.contains('"')
                && fault.place.as_ref().is_some_and(is_a_text)
        };
        let is_lost = |after: &Outcome| {
            after.is_unreadable
                || after.faults.iter().any(|it| !case.as_it_is.has_fault(it) && !is_uncovered(it))
                || self.is_still_there(after, fix, &lines)
                || self.new_crashes(after).any(|crash| {
                    *prior != Prior::Clear || places_of(crash).any(|it| is_in(it, fix, &lines))
                })
        };
        let shortcut =
            Shortcut { first: case.runs().next().map(|(run, _)| *run), is_lost: &is_lost };
        let after = case.trials.of(&case.trials.edited(fix)?, shortcut)?;
        if is_lost(&after) || !after.is_played && (*prior != Prior::Clear || case.is_a_crash()) {
            return None;
        }
        // A crash elsewhere may be a second mistake, which the first has hidden.
        let is_its_doing = |crash: &Problem| {
            let controls = self.controls(candidate);
            let mut sound = controls.iter().filter(|it| !has_new_fault(case, it)).peekable();
            sound.peek().is_some() && !sound.any(|it| it.in_game().any(|it| are_alike(it, crash)))
        };
        if self.new_crashes(&after).any(is_its_doing) {
            return None;
        }
        let failed = &after.failed_tests;
        let is_proven = *prior != Prior::Clear && {
            let is_worse = |it: &Rc<Outcome>| {
                failed.is_subset(&it.failed_tests) && failed.len() < it.failed_tests.len()
            };
            let controls = self.controls(candidate);
            // Steps are done in order, so a line that passes a later test by luck must pass its own too.
            let is_gained = |run: &&Run| controls.iter().all(|it| it.failed_tests.contains(run));
            let met = || case.runs().map(|(run, _)| run).filter(|run| matches!(run, Run::Test(_)));
            let first_gained = met().filter(is_gained).min();
            !controls.is_empty()
                && controls.iter().all(is_worse)
                && first_gained.is_some_and(|run| !failed.contains(run))
        };
        let is_enough = match prior {
            Prior::Clear => true,
            Prior::Likely => is_proven || failed.is_empty(),
            Prior::Blind => is_proven,
        };
        is_enough.then(|| Passed {
            candidate: candidate.clone(),
            failed_tests: failed.len(),
            is_proven,
            passes_all_it_met: case.runs().all(|(run, _)| !failed.contains(run)),
        })
    }

    fn is_still_there(&self, after: &Outcome, fix: &Fix, lines: &RangeInclusive<usize>) -> bool {
        let Case { problem, as_it_is, .. } = self.case;
        if self.case.is_a_crash() {
            return after.crashes.iter().any(|(_, crash)| are_alike(crash, problem));
        }
        let same = |outcome: &Outcome| -> Vec<Option<Place>> {
            let same = outcome.faults.iter().filter(|fault| fault.message == problem.message);
            same.map(|fault| fault.place.clone()).collect()
        };
        let left = same(after);
        left.len() >= same(as_it_is).len() || left.iter().flatten().any(|it| is_in(it, fix, lines))
    }

    /// Those that the cart as it is does not have, and that no fault in its text accounts for.
    fn new_crashes<'b>(&'b self, after: &'b Outcome) -> impl Iterator<Item = &'b Problem> {
        let is_old = |crash: &Problem| self.case.as_it_is.in_game().any(|it| are_alike(it, crash));
        after.in_game().filter(move |crash| !after.has_fault(crash) && !is_old(crash))
    }

    /// What the cart does without the edited statement, and with its whole function as it once was.
    fn controls(&self, candidate: &Candidate) -> Vec<Rc<Outcome>> {
        let (case, fix) = (self.case, &candidate.fix);
        let Some(source) = case.analysis.source(&fix.file) else { return Vec::new() };
        let index = source.index_at(source.span_of(&candidate.place).start);
        let edit = |bytes, text: &str| Fix { file: fix.file.clone(), bytes, text: text.into() };
        let without = edit(source.bytes(dependent_statements(source, index, fix.bytes.end)), "");
        let as_it_was = source.item_around(index).filter(|it| it.name.is_some()).and_then(|item| {
            let earlier = case.earlier.iter().find(|earlier| earlier.name == fix.file)?;
            let old = earlier.items_named(source.name_of(item)).next()?;
            Some(edit(item.span.clone(), &earlier.text[old.span.clone()]))
        });
        let outcome = |fix: Fix| {
            let mut known = self.controls.borrow_mut();
            if let Some((_, outcome)) = known.iter().find(|(other, _)| *other == fix) {
                return outcome.clone();
            }
            let outcome = case.trials.with(&fix).filter(|it| it.is_played).map(Rc::new);
            known.push((fix, outcome.clone()));
            outcome
        };
        [without].into_iter().chain(as_it_was).filter_map(outcome).collect()
    }
}

/// The statement at `index`, with those after it that the edit up to the byte `end` reaches, or that
/// may need its `let`. Without them it could not be taken out.
fn dependent_statements(source: &Source, index: usize, end: usize) -> Range<usize> {
    let statement = source.statement_around(index);
    let Some(open) = source.parent(statement.start) else { return statement };
    let block = source.inside(open);
    if source.span(block.end).start < end {
        return dependent_statements(source, open, end);
    }
    let is_let = source.word(statement.start) == "let";
    let later = source.statements(statement.end..block.end);
    let last = later.take_while(|it| is_let || source.span(it.start).start < end).last();
    statement.start..last.map_or(statement.end, |last| last.end)
}

fn is_in(place: &Place, fix: &Fix, lines: &RangeInclusive<usize>) -> bool {
    place.file == fix.file && lines.contains(&place.line)
}
