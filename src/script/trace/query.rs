//! What a traced run watches for.

use super::digest::{digest, digest_and_size};
use super::inspect::follow;
use super::statements::StatementRef;
use super::variables::each_variable;
use crate::script::calls::{Host, Watch};
use crate::script::objects::SharedField;
use crate::script::values::{cell_data, holds_captures};
use crate::script::{Program, Slots};
use rhai::Dynamic;
use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// What last drew there?
    Pixel(i64, i64),
    /// What last changed the value at this path of Inspect's?
    Variable(Vec<String>),
    /// What last changed this cell of the field at this path?
    Cell(Vec<String>, i64, i64),
    LastRun(StatementRef),
    NextRun(StatementRef),
}

/// How many items may be gone through between two moments, to see a change that is undone again.
const MOST_OBSERVED: usize = 50_000;

/// Notices what a question about a pixel or a value asks for, between any two moments.
pub struct Watchpoint {
    observed: Rc<Observed>,
    /// The host shows it the variable for as long as it is kept here.
    watch: Option<Rc<Watch>>,
    /// How many items the last look went through.
    size: usize,
    /// What a stored closure has captured changes with no touch of the variable.
    holds_captures: bool,
}

struct Observed {
    question: Question,
    last_seen: Cell<Option<u64>>,
    /// The value has been something else since then.
    has_differed: Cell<bool>,
    room: Cell<usize>,
    /// A script may have changed the variable since then.
    is_touched: Cell<bool>,
}

impl Question {
    pub fn statement(&self) -> Option<&StatementRef> {
        match self {
            Self::LastRun(statement) | Self::NextRun(statement) => Some(statement),
            _ => None,
        }
    }

    /// The top-level variable that it is about.
    pub(super) fn variable(&self) -> Option<&String> {
        match self {
            Self::Variable(path) | Self::Cell(path, ..) => path.first(),
            _ => None,
        }
    }

    /// A digest of the part of that variable that it is about, if that is there, and its size.
    fn digest_of(&self, variable: &Dynamic) -> (Option<u64>, usize) {
        let mut seen = (None, 1);
        match self {
            Self::Variable(path) => follow(variable, &path[1..], &mut |part| {
                let (digest, size) = digest_and_size(part);
                seen = (Some(digest), size);
            }),
            Self::Cell(path, x, y) => {
                follow(variable, &path[1..], &mut |field| seen.0 = cell(field, *x, *y));
            }
            _ => {}
        }
        seen
    }
}

impl Watchpoint {
    pub fn new(question: &Question, host: &Host, program: &Program) -> Self {
        let observed = Rc::new(Observed {
            question: question.clone(),
            last_seen: None.into(),
            has_differed: false.into(),
            room: 0.into(),
            is_touched: false.into(),
        });
        let global = program.globals().find(|global| is_asked_for(question, &global.name));
        let watch = global.map(|global| {
            let observed = observed.clone();
            Rc::new(Watch {
                slot: global.slot,
                notify: Box::new(move |value| observed.observe(value)),
            })
        });
        host.watch.replace(watch.as_ref().map(Rc::downgrade).unwrap_or_default());
        let mut watchpoint = Self { observed, watch, size: 0, holds_captures: false };
        watchpoint.has_happened(host, program);
        watchpoint
    }

    /// False if `has_happened` is sure to be, as long as only scripts have run.
    pub(super) fn may_have_happened(&self) -> bool {
        let Observed { question, is_touched, .. } = &*self.observed;
        matches!(question, Question::Pixel(..)) || is_touched.get() || self.holds_captures
    }

    /// Nothing is gone through until the next `has_happened`, whose answer then means nothing.
    pub(super) fn look_away(&self) {
        self.observed.is_touched.set(false);
        self.observed.room.set(0);
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// Since the last call.
    pub fn has_happened(&mut self, host: &Host, program: &Program) -> bool {
        let Observed { question, last_seen, has_differed, room, is_touched } = &*self.observed;
        if let Question::Pixel(x, y) = *question {
            let screen = &mut host.state.borrow_mut().screen;
            let was_drawn = !screen.is_marked(x, y) && screen.get(x, y).is_some();
            screen.mark(x, y);
            return was_drawn;
        }
        // The variable is out of sight while Rhai is working on it.
        let mut has_changed = false;
        each_variable(host, program, &mut |name, value, _| {
            if is_asked_for(question, name) {
                let (seen, size) = question.digest_of(value);
                has_changed = last_seen.replace(seen) != seen;
                self.size = size;
                if let Question::Variable(path) = question {
                    let inner = &path[1..];
                    follow(value, inner, &mut |part| self.holds_captures |= holds_captures(part));
                }
                is_touched.set(false);
            }
        });
        room.set(MOST_OBSERVED);
        has_differed.take() || has_changed
    }

    /// Whether it is about a variable that is not among these.
    pub fn is_outside(&self, variables: Slots) -> bool {
        self.watch.as_ref().is_some_and(|watch| !variables.has(watch.slot))
    }

    /// Takes the mark off the screen, which must be done before it is shown.
    pub fn leave(&self, host: &Host) {
        if let Question::Pixel(x, y) = self.observed.question {
            host.state.borrow_mut().screen.unmark(x, y);
        }
    }

    /// The value as it was last seen.
    pub fn seen(&self) -> Option<u64> {
        self.observed.last_seen.get()
    }
}

impl Observed {
    fn observe(&self, variable: &Dynamic) {
        self.is_touched.set(true);
        if !self.has_differed.get() && self.room.get() > 0 {
            let (seen, size) = self.question.digest_of(variable);
            self.has_differed.set(seen != self.last_seen.get());
            self.room.set(self.room.get().saturating_sub(size));
        }
    }
}

fn is_asked_for(question: &Question, name: &str) -> bool {
    question.variable().is_some_and(|variable| variable == name)
}

fn cell(value: &Dynamic, x: i64, y: i64) -> Option<u64> {
    let field = value.read_lock::<SharedField>()?;
    let within = |at: i64, size: i32| i32::try_from(at).ok().filter(|at| (0..size).contains(at));
    let (x, y) = (within(x, field.board().width())?, within(y, field.board().height())?);
    Some(digest(&vec![(&**field.get(x, y)).into(), cell_data(&field, x, y)].into()))
}
