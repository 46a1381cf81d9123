//! Turns the events of Rhai's debugger into statements that began and ended.

use super::changes::VALUE_ROOM;
use super::notation::notation;
use super::query::Question;
use super::record::{ScreenLog, Shown, Step};
use super::run::{Found, TraceOptions, TracedRun};
use super::statements::Statements;
use super::step_watch::StepWatch;
use super::variables::Variables;
use super::writes::{Before, Writes};
use rhai::{EvalAltResult, EvalContext};
use std::rc::Rc;
use std::sync::Arc;

const MOST_LOCALS: usize = 24;
const MOST_BYTES: usize = 48 << 20;

pub(super) struct Recorder {
    pub variables: Variables,
    pub statements: Arc<Statements>,
    options: TraceOptions,
    /// The statement that the question is about, if this version has it.
    awaited: Option<usize>,
    watch: Option<StepWatch>,
    writes: Writes,
    /// The statements that have begun and not ended, the innermost last.
    open: Vec<Open>,
    /// The console's calls that are under way. A test's `step` makes one inside another.
    entries: Vec<Entry>,
    begun: usize,
    steps: Vec<Step>,
    screens: ScreenLog,
    found: Option<Found>,
    /// The step in which the error arose that is on its way out.
    failing: Option<usize>,
    unbroken_from: usize,
    bytes: usize,
    /// A call, other than to a sign such as `+=`, has ended since the screen was last looked at.
    may_have_drawn: bool,
}

/// One of the nodes of Rhai's tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub address: usize,
    pub is_an_index: bool,
}

struct Open {
    statement: usize,
    number: usize,
    /// Rhai's count of calls, which has gaps.
    level: usize,
    /// The node that began it. Meeting that again means that a loop has come round.
    first_node: usize,
    /// Rhai reports an index such as `a[i]` a second time, when it applies it.
    awaits_echo: bool,
    function: Rc<str>,
    /// Where it is in `steps`, if it is kept.
    kept: Option<usize>,
    before: Vec<Before>,
}

/// Rhai counts levels afresh in each of the console's calls.
struct Entry {
    base: usize,
    last_level: usize,
}

impl Recorder {
    pub fn new(variables: Variables, statements: Arc<Statements>, options: TraceOptions) -> Self {
        let question = options.question.as_ref();
        let asked = question.and_then(Question::statement);
        let watch = question.filter(|_| asked.is_none());
        Self {
            awaited: asked.and_then(|asked| asked.counterpart(&statements).if_same()),
            watch: watch.map(|it| StepWatch::new(it, options.looks.clone(), &variables)),
            variables,
            statements,
            options,
            writes: Writes::new(),
            open: Vec::new(),
            entries: Vec::new(),
            begun: 0,
            steps: Vec::new(),
            screens: ScreenLog::new(),
            found: None,
            failing: None,
            unbroken_from: 0,
            bytes: 0,
            may_have_drawn: true,
        }
    }

    /// Nothing that is still to come was asked for.
    pub fn is_done(&self) -> bool {
        let is_full =
            self.begun > self.options.keep.end || self.bytes + self.screens.bytes > MOST_BYTES;
        match self.options.keep.is_empty() {
            true => self.found.is_some() && self.wants_the_first(),
            false => is_full,
        }
    }

    /// The console is about to call the script.
    pub fn enter(&mut self) {
        let base = self.entries.last().map_or(0, |outer| outer.last_level + 1);
        // Only now has a top-level `let` before this got its value.
        self.end_from(base, None);
        self.entries.push(Entry { base, last_level: base });
    }

    /// That call has ended.
    pub fn exit(&mut self, error: Option<&EvalAltResult>) {
        self.note_outcome(error);
        self.entries.pop();
    }

    /// What runs next is not traced.
    pub fn note_gap(&mut self) {
        self.unbroken_from = self.steps.len();
    }

    /// Rhai has reached a node of `statement`.
    pub fn reach(&mut self, statement: usize, node: Node, context: &EvalContext) {
        let level = self.level_of(context);
        self.entries.last_mut().into_iter().for_each(|entry| entry.last_level = level);
        self.failing = None;
        let mut here = self.open.iter_mut().rev().take_while(|open| open.level == level);
        if let Some(open) = here.find(|open| open.first_node == node.address)
            && std::mem::take(&mut open.awaits_echo)
        {
            return;
        }
        let is_this = |open: &Open| open.level == level && open.statement == statement;
        let all = &self.statements.all;
        let is_control_flow = all[statement].is_control_flow;
        // Making a closure reads the variables that it captures, at their places in its body.
        let is_captured =
            |open: &Open| open.level == level && all[open.statement].maker != all[statement].maker;
        let goes_on =
            |open: &Open| is_this(open) && open.first_node != node.address || is_captured(open);
        if self.open.last().is_some_and(goes_on) {
            return;
        }
        self.check_watch(false);
        while let Some(open) = self.open.last() {
            // Back in the middle of a statement, after a call or a block inside it.
            if is_this(open) && open.first_node != node.address && !is_control_flow {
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

    /// A function is about to return, or to fail.
    pub fn leave(&mut self, context: &EvalContext, error: Option<&EvalAltResult>) {
        self.note_outcome(error);
        self.may_have_drawn |= running_function(context).contains(char::is_alphabetic);
        let level = self.level_of(context);
        // Rhai reports the end of a sign such as `+=` like a return, before the value is stored.
        let is_a_sign = |open: &Open| open.level == level && open.function != function_of(context);
        if !self.open.last().is_some_and(is_a_sign) {
            self.end_from(level, Some(context));
        }
    }

    pub fn finish(mut self) -> TracedRun {
        self.end_from(0, None);
        self.may_have_drawn = true;
        self.note_screen();
        let looks_left = self.watch.and_then(|it| it.finish(&mut self.found, &self.variables.host));
        TracedRun {
            statements: self.statements,
            steps: self.steps,
            begun: self.begun,
            is_cut_short: false,
            is_late: false,
            found: self.found,
            looks_left,
            problem: None,
            failing: self.failing,
            unbroken_from: self.unbroken_from,
            screens: self.screens,
        }
    }

    fn wants_the_first(&self) -> bool {
        matches!(self.options.question, Some(Question::NextRun(_)))
    }

    fn level_of(&self, context: &EvalContext) -> usize {
        self.entries.last().map_or(0, |entry| entry.base) + context.call_level()
    }

    fn note_outcome(&mut self, error: Option<&EvalAltResult>) {
        let Some(error) = error else { return self.failing = None };
        if self.failing.is_none() {
            // In `a[9] = if b { 1 } else { 2 };` the last thing to begin is a mere value.
            let at = error.unwrap_inner().position();
            let blamed = self.variables.program.statement_at(at, &self.statements);
            let open = self.open.iter().rfind(|open| Some(open.statement) == blamed);
            self.failing = open.or(self.open.last()).map(|open| open.number);
        }
    }

    fn begin(&mut self, statement: usize, node: Node, context: &EvalContext) {
        let (number, level) = (self.begun, self.level_of(context));
        self.begun += 1;
        let around = self.open.last().filter(|open| open.level == level);
        let function = around.map_or_else(|| function_of(context), |open| open.function.clone());
        // An `if` has done its own part by now, and what changes from here on is its block's doing.
        if around.is_some_and(|open| self.statements.all[open.statement].is_control_flow) {
            self.note_writes(Some(context));
        }
        let mut open = Open {
            statement,
            number,
            level,
            first_node: node.address,
            awaits_echo: node.is_an_index,
            function,
            kept: None,
            before: Vec::new(),
        };
        if self.options.keep.contains(&number) {
            self.keep(&mut open, context);
        }
        self.open.push(open);
        if self.awaited == Some(statement) && !(self.found.is_some() && self.wants_the_first()) {
            self.found = Some(self.chain(self.open.len() - 1));
        }
    }

    fn keep(&mut self, open: &mut Open, context: &EvalContext) {
        self.note_screen();
        let (statement, variables) = (&self.statements.all[open.statement], &self.variables);
        let show = |name: &String| {
            let part = variables.whole(name, context);
            let shown = variables.with(&part, Some(context), |it| notation(it, VALUE_ROOM));
            Some((name.clone(), shown?))
        };
        open.before = self.writes.before(statement, variables, context);
        let caller = self.callers_of(self.open.len(), open.level).next();
        let step = Step {
            statement: open.statement,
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

    /// Ends every statement at that level or deeper.
    fn end_from(&mut self, level: usize, context: Option<&EvalContext>) {
        while self.open.last().is_some_and(|open| open.level >= level) {
            self.check_watch(context.is_none());
            self.end_innermost(context);
        }
    }

    fn end_innermost(&mut self, context: Option<&EvalContext>) {
        self.note_writes(context);
        self.open.pop();
    }

    fn note_writes(&mut self, context: Option<&EvalContext>) {
        let level = context.map(|context| self.level_of(context));
        let Some(open) = self.open.last_mut() else { return };
        let (Some(kept), before) = (open.kept, std::mem::take(&mut open.before)) else { return };
        // Another function's variables may have the same names.
        let context = context.filter(|_| level == Some(open.level));
        for before in before {
            self.steps[kept].wrote.extend(before.changes(&self.variables, context));
        }
    }

    /// Puts what has happened since the last look down to the statement that was running.
    fn check_watch(&mut self, is_between_calls: bool) {
        let variables = &self.variables;
        let watch = self.watch.as_mut();
        let happened = watch.is_some_and(|it| it.has_happened(variables, is_between_calls));
        let Some(innermost) = self.open.last().filter(|_| happened) else { return };
        let variable = self.options.question.as_ref().and_then(Question::variable);
        // In `x = if a { 1 } else { 2 };` the last thing to run is a mere value.
        let changes_it = |open: &Open| {
            let mut targets = self.statements.all[open.statement].targets.iter();
            open.level == innermost.level && targets.any(|target| Some(&target.root) == variable)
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
            self.screens.note_screen(&self.variables.host.state.borrow().screen, self.steps.len());
        }
    }
}

/// As Rhai knows it. Empty at the top level.
pub(super) fn running_function<'a>(context: &'a EvalContext) -> &'a str {
    let calls = context.global_runtime_state().debugger().call_stack();
    calls.last().map_or("", |call| call.fn_name.as_str())
}

fn function_of(context: &EvalContext) -> Rc<str> {
    match crate::script::privacy::plain_name(running_function(context)) {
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
