//! Turns the events of Rhai's debugger into statements that began and ended.

use super::changes::{VALUE_ROOM, changes};
use super::notation::notation;
use super::query::{Question, Watchpoint};
use super::record::{ScreenLog, Shown, Step};
use super::statements::{Line, Statements};
use super::variables::each_variable;
use crate::script::Program;
use crate::script::calls::Host;
use rhai::{Dynamic, EvalContext};
use std::ops::Range;
use std::rc::Rc;

const MOST_LOCALS: usize = 24;
const MOST_BYTES: usize = 48 << 20;

/// What to take from a traced run.
#[derive(Clone, Default)]
pub struct TraceOptions {
    /// The steps to keep, by their number in the whole run.
    pub keep: Range<usize>,
    /// With the screen and the local variables at each.
    pub in_full: bool,
    pub question: Option<Question>,
}

/// The step that answers a question.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// In the whole run.
    pub number: usize,
    /// Its function and line, and then those of each caller.
    pub chain: Vec<(String, Line)>,
}

pub(super) struct Recorder {
    pub host: Rc<Host>,
    pub program: Rc<Program>,
    pub statements: Rc<Statements>,
    options: TraceOptions,
    watchpoint: Option<Watchpoint>,
    /// The statements that have begun and not ended, the innermost last.
    open: Vec<Open>,
    pub begun: usize,
    pub steps: Vec<Step>,
    pub screens: ScreenLog,
    pub found: Option<Found>,
    bytes: usize,
    /// A call to the console or to Rhai has ended since the screen was last looked at.
    pub may_have_drawn: bool,
}

struct Open {
    statement: usize,
    number: usize,
    /// Rhai's count of calls, which has gaps.
    level: usize,
    /// The node that began it. Meeting that again means that a loop has come round.
    first_node: usize,
    function: Rc<str>,
    /// Where it is in `steps`, if it is kept.
    kept: Option<usize>,
    before: Vec<(String, Option<Dynamic>)>,
}

impl Recorder {
    pub fn new(
        host: Rc<Host>,
        program: Rc<Program>,
        statements: Rc<Statements>,
        options: TraceOptions,
    ) -> Self {
        let watchpoint =
            options.question.as_ref().map(|question| Watchpoint::new(question, &host, &program));
        Self {
            host,
            program,
            statements,
            options,
            watchpoint,
            open: Vec::new(),
            begun: 0,
            steps: Vec::new(),
            screens: ScreenLog::new(),
            found: None,
            bytes: 0,
            may_have_drawn: true,
        }
    }

    /// Nothing that is still to come was asked for.
    pub fn is_done(&self) -> bool {
        let is_full =
            self.begun > self.options.keep.end || self.bytes + self.screens.bytes > MOST_BYTES;
        is_full && !self.options.keep.is_empty()
    }

    /// Rhai has reached a node of `statement`.
    pub fn reach(&mut self, statement: usize, node: usize, context: &EvalContext) {
        let level = context.call_level();
        let is_this = |open: &Open| open.level == level && open.statement == statement;
        if self.open.last().is_some_and(|open| is_this(open) && open.first_node != node) {
            return;
        }
        self.check_watchpoint();
        let is_control_flow = self.statements.all[statement].is_control_flow;
        while let Some(open) = self.open.last() {
            // Back in the middle of a statement, after a call or a block inside it.
            if is_this(open) && open.first_node != node && !is_control_flow {
                return;
            }
            let is_around = self.statements.is_inside(statement, open.statement);
            if open.level < level || open.level == level && is_around {
                break;
            }
            self.end_innermost(Some(context));
        }
        self.begin(statement, node, context);
    }

    /// A function is about to return. With no context, the console's whole call has.
    pub fn leave(&mut self, context: Option<&EvalContext>) {
        let level = context.map_or(0, EvalContext::call_level);
        // Rhai reports the end of a sign such as `+=` like a return, before the value is stored.
        if let (Some(context), Some(open)) = (context, self.open.last())
            && open.level == level
            && open.function != function_of(context)
        {
            return;
        }
        while self.open.last().is_some_and(|open| open.level >= level) {
            self.check_watchpoint();
            self.end_innermost(context);
        }
    }

    pub fn finish(&mut self) {
        self.leave(None);
        if let Some(watchpoint) = &self.watchpoint {
            watchpoint.leave(&self.host);
        }
        self.may_have_drawn = true;
        self.note_screen();
    }

    fn begin(&mut self, statement: usize, first_node: usize, context: &EvalContext) {
        let (number, level) = (self.begun, context.call_level());
        self.begun += 1;
        let around = self.open.last().filter(|open| open.level == level);
        let function = around.map_or_else(|| function_of(context), |open| open.function.clone());
        // An `if` has done its own part by now, and what changes from here on is its block's doing.
        if around.is_some_and(|open| self.statements.all[open.statement].is_control_flow) {
            self.note_writes(Some(context));
        }
        let mut open =
            Open { statement, number, level, first_node, function, kept: None, before: Vec::new() };
        if self.options.keep.contains(&number) {
            self.keep(&mut open, context);
        }
        self.open.push(open);
        let is_asked_for = match &self.options.question {
            Some(Question::LastRun(line)) => Some(line),
            Some(Question::NextRun(line)) if self.found.is_none() => Some(line),
            _ => None,
        };
        if is_asked_for == Some(&self.statements.all[statement].line) {
            self.found = Some(self.chain(self.open.len() - 1));
        }
    }

    fn keep(&mut self, open: &mut Open, context: &EvalContext) {
        self.note_screen();
        let statement = &self.statements.all[open.statement];
        let show = |name: &String| {
            let shown = self.with_value(name, Some(context), &|value| notation(value, VALUE_ROOM));
            Some((name.clone(), shown?))
        };
        let copy = |name: &String| {
            let is_new = statement.declares.as_ref() == Some(name);
            let before = self.with_value(name, Some(context), &Dynamic::flatten_clone);
            (name.clone(), before.filter(|_| !is_new))
        };
        open.before = statement.targets.iter().map(copy).collect();
        // On a top-level variable `this` cannot be read, but the change shows in that variable.
        if open.before.iter().any(|(name, before)| name == "this" && before.is_none()) {
            let callers = self.callers_of(self.open.len(), open.level);
            let named = callers.flat_map(|caller| &self.statements.all[caller.statement].targets);
            for (name, before) in named.map(copy).filter(|(_, before)| before.is_some()) {
                if open.before.iter().all(|(known, _)| *known != name) {
                    open.before.push((name, before));
                }
            }
        }
        let caller = self.callers_of(self.open.len(), open.level).next();
        let step = Step {
            line: statement.line.clone(),
            text: statement.text.clone(),
            depth: self.callers_of(self.open.len(), open.level).count(),
            function: open.function.to_string(),
            caller: caller.and_then(|caller| caller.kept),
            read: statement.reads.iter().filter_map(show).collect(),
            wrote: Vec::new(),
            locals: if self.options.in_full { locals(context) } else { Vec::new() },
        };
        let shown = step.read.iter().chain(&step.locals);
        self.bytes += 300
            + step.text.len()
            + shown.map(|(name, text)| 80 + name.len() + text.len()).sum::<usize>();
        open.kept = Some(self.steps.len());
        self.steps.push(step);
    }

    fn end_innermost(&mut self, context: Option<&EvalContext>) {
        self.note_writes(context);
        self.open.pop();
    }

    fn note_writes(&mut self, context: Option<&EvalContext>) {
        let Some(open) = self.open.last_mut() else { return };
        let (Some(kept), before) = (open.kept, std::mem::take(&mut open.before)) else { return };
        // Another function's variables may have the same names.
        let context = context.filter(|context| context.call_level() == open.level);
        for (name, before) in before {
            let compare = |after: &Dynamic| match &before {
                Some(before) => changes(&name, before, after),
                None => vec![(name.clone(), notation(after, VALUE_ROOM))],
            };
            let wrote = self.with_value(&name, context, &compare);
            self.steps[kept].wrote.extend(wrote.unwrap_or_default());
        }
    }

    /// Puts what has happened since the last look down to the statement that was running.
    fn check_watchpoint(&mut self) {
        let (host, program) = (&self.host, &self.program);
        let happened = self
            .watchpoint
            .as_mut()
            .is_some_and(|watchpoint| watchpoint.has_happened(host, program));
        let Some(innermost) = self.open.last().filter(|_| happened) else { return };
        let variable =
            self.watchpoint.as_ref().and_then(|watchpoint| watchpoint.question().variable());
        // In `x = if a { 1 } else { 2 };` the last thing to run is a mere value.
        let changes_it = |open: &Open| {
            let targets = &self.statements.all[open.statement].targets;
            open.level == innermost.level && variable.is_some_and(|name| targets.contains(name))
        };
        let doer = self.open.iter().rposition(changes_it).unwrap_or(self.open.len() - 1);
        self.found = Some(self.chain(doer));
    }

    fn chain(&self, at: usize) -> Found {
        let open = &self.open[at];
        let place = |open: &Open| {
            (open.function.to_string(), self.statements.all[open.statement].line.clone())
        };
        let chain = [open].into_iter().chain(self.callers_of(at, open.level)).map(place).collect();
        Found { number: open.number, chain }
    }

    /// The statement that is running in each function further out, the nearest first.
    fn callers_of(&self, at: usize, mut level: usize) -> impl Iterator<Item = &Open> {
        self.open[..at].iter().rev().filter(move |open| {
            let is_further_out = open.level < level;
            level = level.min(open.level);
            is_further_out
        })
    }

    fn note_screen(&mut self) {
        if self.options.in_full && std::mem::take(&mut self.may_have_drawn) {
            self.screens.note_screen(&self.host.state.borrow().screen, self.steps.len());
        }
    }

    fn with_value<T>(
        &self,
        name: &str,
        context: Option<&EvalContext>,
        read: &dyn Fn(&Dynamic) -> T,
    ) -> Option<T> {
        let local = context.and_then(|context| match name {
            "this" => context.this_ptr().filter(|this| !this.is_unit()),
            _ => context.scope().get(name),
        });
        if let Some(value) = local {
            return (!value.is_locked()).then(|| read(value));
        }
        let mut seen = None;
        each_variable(&self.host, &self.program, &mut |known, value, _| {
            if known == name && !value.is_locked() {
                seen = Some(read(value));
            }
        });
        seen
    }
}

fn function_of(context: &EvalContext) -> Rc<str> {
    let calls = context.global_runtime_state().debugger().call_stack();
    match calls.last().map_or("", |call| crate::script::privacy::plain_name(&call.fn_name)) {
        name if name.starts_with("anon$") => "|...|".into(),
        name => name.into(),
    }
}

/// The newest last, and none that a later one of its name hides.
fn locals(context: &EvalContext) -> Vec<Shown> {
    let mut shown: Vec<Shown> = Vec::new();
    let this = context.this_ptr().filter(|this| !this.is_unit()).map(|this| ("this", this));
    for (name, value) in
        context.scope().iter_raw().map(|(name, _, value)| (name, value)).chain(this)
    {
        let is_written = rhai::is_valid_identifier(name) && !name.starts_with("__");
        if is_written && shown.len() < MOST_LOCALS && !shown.iter().any(|(known, _)| known == name)
        {
            shown.push((name.into(), notation(value, VALUE_ROOM)));
        }
    }
    shown.reverse();
    shown
}
