//! Checks and plays edited copies of a cart, within a budget.

use super::rehearsal::{FailedFrame, Rehearsal, Run};
use super::{is_a_failed_check, is_a_limit, is_in_tests};
use crate::cart::{Cart, Role, Script};
use crate::messages::{Fix, Place, Problem};
use crate::script::calls::Host;
use crate::script::link::Parsed;
use crate::script::tools::explain::EXPLAINER;
use crate::script::tools::lint;
use crate::script::{Gauges, Vm};
use rhai::Dynamic;
use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

/// For all the trials of one version of a cart. Counted work gives the same advice on any computer.
const MOST_BYTES_COMPILED: usize = 1_500_000;
const MOST_WORK: u64 = 20_000_000;
/// The last resort, for work that is not counted. A build for debugging is many times slower.
const MOST_TIME: Duration = Duration::from_secs(if cfg!(debug_assertions) { 60 } else { 2 });
/// `check` may be called on a thread that was not made for scripts.
const MOST_STACK: usize = 1 << 20;

pub struct Trials<'a> {
    /// With its tests, if Rhai can read them.
    pub cart: Cart,
    runs_tests: bool,
    failed_frame: Option<FailedFrame<'a>>,
    gauges: Gauges,
    vm: OnceCell<Rc<Vm>>,
    bytes_left: Cell<usize>,
    /// That the runs have taken.
    time: Cell<Duration>,
    /// No run from the start meets the player's error, so only their own game can show a cure.
    /// Otherwise that game is left out, as its variables may hold what the mistake put there.
    needs_resume: Cell<bool>,
}

#[derive(Clone, Default)]
pub struct Outcome {
    pub is_unreadable: bool,
    /// The errors that are found without playing.
    pub faults: Vec<Problem>,
    /// Every run was made.
    pub is_played: bool,
    pub crashes: Vec<(Run, Problem)>,
    pub failed_tests: BTreeSet<Run>,
}

/// Has a trial make one run first, and end at a crash after which it cannot be won.
#[derive(Clone, Copy)]
pub struct Shortcut<'a> {
    pub first: Option<Run>,
    pub is_lost: &'a dyn Fn(&Outcome) -> bool,
}

const IN_FULL: Shortcut = Shortcut { first: None, is_lost: &|_| false };

impl<'a> Trials<'a> {
    pub fn new(
        cart: Cart,
        runs_tests: bool,
        failed_frame: Option<FailedFrame<'a>>,
        gauges: Gauges,
    ) -> Self {
        Self {
            cart,
            runs_tests,
            failed_frame,
            gauges: Gauges { stack: gauges.stack.min(MOST_STACK), ..gauges },
            vm: OnceCell::new(),
            bytes_left: MOST_BYTES_COMPILED.into(),
            time: Cell::default(),
            needs_resume: failed_frame.is_some().into(),
        }
    }

    pub fn as_it_is(&self) -> Option<Outcome> {
        let outcome = self.of(&self.cart, IN_FULL)?;
        if let [(Run::Resume, theirs), others @ ..] = &outcome.crashes[..] {
            self.needs_resume.set(!others.iter().any(|(_, other)| are_alike(theirs, other)));
        }
        Some(outcome)
    }

    /// `None` once the budget is spent.
    pub fn with(&self, fix: &Fix) -> Option<Outcome> {
        self.of(&self.edited(fix)?, IN_FULL)
    }

    pub fn in_full(&self, cart: &Cart) -> Option<Outcome> {
        self.of(cart, IN_FULL)
    }

    pub fn edited(&self, fix: &Fix) -> Option<Cart> {
        let mut cart = self.cart.clone();
        let script = cart.scripts.iter_mut().find(|script| script.name == fix.file)?;
        script.text.get(fix.bytes.clone())?;
        script.text.replace_range(fix.bytes.clone(), &fix.text);
        Some(cart)
    }

    pub fn of(&self, cart: &Cart, shortcut: Shortcut) -> Option<Outcome> {
        self.pay_for(cart)?;
        let Ok(files) = cart.scripts.iter().map(Parsed::new).collect::<Result<Vec<_>, _>>() else {
            return Some(Outcome { is_unreadable: true, ..Outcome::default() });
        };
        let wanted = lint::Wanted { settings_whole: true, warnings: false };
        let mut faults = lint::mistakes(cart, &files, &self.vm().natives, wanted);
        faults.retain(|fault| !fault.is_warning);
        let mut outcome = Outcome { faults, ..Outcome::default() };
        let is_open = !(shortcut.is_lost)(&outcome) && self.has_work_left();
        let Some(rehearsal) = is_open.then(|| self.rehearse(cart, files)).flatten() else {
            return Some(outcome);
        };
        let tests = (0..rehearsal.program.tests.len()).filter(|_| self.runs_tests).map(Run::Test);
        let resume = self.needs_resume.get().then_some(Run::Resume);
        let mut runs: Vec<Run> = resume.into_iter().chain(tests).chain([Run::Play]).collect();
        runs.sort_by_key(|run| Some(*run) != shortcut.first);
        for run in runs {
            if !self.has_work_left() {
                return Some(outcome);
            }
            let start = (self.gauges.clock)();
            let result = rehearsal.run(run, self.failed_frame);
            self.time.update(|time| time + (self.gauges.clock)().saturating_sub(start));
            let Err(problem) = result else { continue };
            let is_endless = is_a_limit(&problem);
            outcome.failed_tests.extend(matches!(run, Run::Test(_)).then_some(run));
            outcome.crashes.extend((!is_a_failed_check(&problem)).then_some((run, problem)));
            if is_endless || (shortcut.is_lost)(&outcome) {
                return Some(outcome);
            }
        }
        Some(Outcome { is_played: true, ..outcome })
    }

    /// What a variable called `name` holds after a run, where `fix` has the cart store in it.
    pub fn probe(&self, fix: &Fix, name: &str, run: Run) -> Option<Dynamic> {
        let (mut cart, text) = (self.edited(fix)?, format!("let {name} = #{{}};"));
        cart.scripts.insert(0, Script { name: format!("{name}.rhai"), text, role: Role::Helper });
        self.pay_for(&cart)?;
        let files = cart.scripts.iter().map(Parsed::new).collect::<Result<_, _>>().ok()?;
        let rehearsal = self.rehearse(&cart, files)?;
        rehearsal.run(run, self.failed_frame).err()?;
        self.vm().with_variable(&rehearsal.program, name, |value| value.clone())
    }

    fn rehearse(&self, cart: &Cart, files: Vec<Parsed>) -> Option<Rc<Rehearsal>> {
        let program = self.vm().link(cart, files).ok()?;
        Some(Rehearsal::new(self.vm(), program, cart.settings.clone()))
    }

    fn vm(&self) -> &Rc<Vm> {
        self.vm.get_or_init(|| {
            let host = Host::new(self.cart.settings.clone(), self.gauges, Box::new(|_| {}));
            let vm = Vm::new(host, EXPLAINER);
            self.failed_frame.inspect(|failed| vm.number_as(failed.vm));
            vm.into()
        })
    }

    fn pay_for(&self, cart: &Cart) -> Option<()> {
        /// So that a tiny cart does not get trials without number.
        const LEAST: usize = 4_000;
        let bytes: usize = cart.scripts.iter().map(|script| script.text.len()).sum();
        self.bytes_left.get().checked_sub(bytes.max(LEAST)).map(|left| self.bytes_left.set(left))
    }

    fn has_work_left(&self) -> bool {
        self.vm().host.meter.total_work() < MOST_WORK && self.time.get() < MOST_TIME
    }
}

impl Outcome {
    /// For ranking edits. Less is better.
    pub fn badness(&self) -> [usize; 3] {
        let crashes = usize::from(self.in_game().next().is_some());
        [
            usize::from(self.is_unreadable) * 1_000 + self.faults.len(),
            crashes,
            self.failed_tests.len(),
        ]
    }

    /// The crashes in the game's own code. An unfinished game may well make a test go wrong.
    pub fn in_game(&self) -> impl Iterator<Item = &Problem> {
        let problems = self.crashes.iter().map(|(_, problem)| problem);
        problems.filter(|problem| problem.place.as_ref().is_none_or(|it| !is_in_tests(&it.file)))
    }

    pub fn has_fault(&self, problem: &Problem) -> bool {
        self.faults.iter().any(|fault| fault.message == problem.message)
    }

    /// Whether what `fix` writes into the text `before` fails when it runs.
    pub fn crashes_in(&self, fix: &Fix, before: &str) -> bool {
        let mut start = before[..fix.bytes.start].rsplit('\n');
        let (line, column) =
            (start.clone().count(), start.next().unwrap_or("").chars().count() + 1);
        let is_inside = |place: &Place| {
            (&place.file, place.line) == (&fix.file, line)
                && (column..column + fix.text.chars().count()).contains(&place.column)
        };
        self.in_game().any(|it| !self.has_fault(it) && it.place.as_ref().is_some_and(is_inside))
    }
}

/// The same kind of error in the same line of code, wherever an edit has moved that.
pub fn are_alike(one: &Problem, other: &Problem) -> bool {
    let (Some(here), Some(there)) = (&one.place, &other.place) else { return false };
    one.message.is_like(&other.message)
        && here.file == there.file
        && (here.line == there.line || here.quote == there.quote)
}
