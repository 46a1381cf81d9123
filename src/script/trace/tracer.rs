//! Listens to Rhai's debugger while scripts run.

use super::recorder::{Node, Recorder, running_function};
use super::run::{TraceOptions, TracedRun};
use super::statements::Statements;
use super::variables::Variables;
use crate::messages::Problem;
use crate::script::Program;
use crate::script::calls::Host;
use crate::script::language::Runtime;
use crate::script::meter::MAX_WORK;
use rhai::debugger::{DebuggerCommand, DebuggerEvent};
use rhai::{ASTNode, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Position, Stmt};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Duration;

/// Counted, so that two runs of one frame stop at the same place.
const MOST_EVENTS: u64 = 5_000_000;
const EVENTS_BETWEEN_READINGS: u64 = 16;
/// Each table of statements holds a copy of its scripts, and every edit makes another.
const TABLES_KEPT: usize = 4;

#[derive(Default)]
pub struct Tracer {
    tracing: Rc<RefCell<Option<Tracing>>>,
    /// The last used is last.
    tables: RefCell<Vec<(Weak<Program>, Arc<Statements>)>>,
}

struct Tracing {
    recorder: Recorder,
    /// Which statement each position belongs to, as it is first met.
    known: foldhash::HashMap<Position, Option<usize>>,
    events_left: u64,
    deadline: Duration,
    is_cut_short: bool,
    is_late: bool,
}

impl Tracer {
    /// Records what `job` runs on an engine that this is attached to.
    pub fn record(
        &self,
        (host, runtime): (&Rc<Host>, &Runtime),
        program: &Rc<Program>,
        options: TraceOptions,
        job: impl FnOnce() -> Result<(), Problem>,
    ) -> TracedRun {
        let (statements, time) = (self.statements_of(program), options.time);
        let variables =
            Variables { host: host.clone(), program: program.clone(), runtime: runtime.clone() };
        self.tracing.replace(Some(Tracing {
            events_left: MOST_EVENTS,
            recorder: Recorder::new(variables, statements, options),
            known: foldhash::HashMap::default(),
            deadline: (host.meter.gauges.clock)() + time,
            is_cut_short: false,
            is_late: false,
        }));
        let result = job();
        let Tracing { recorder, is_cut_short, is_late, .. } =
            self.tracing.take().expect("one traced run does not start another");
        let problem = result.err().filter(|_| !is_cut_short);
        TracedRun { is_cut_short, is_late, problem, ..recorder.finish() }
    }

    pub fn statements_of(&self, program: &Rc<Program>) -> Arc<Statements> {
        let tables = &mut *self.tables.borrow_mut();
        let table = match tables.iter().position(|(it, _)| it.as_ptr() == Rc::as_ptr(program)) {
            Some(known) => tables.remove(known).1,
            None => Statements::of(program.sources.scripts()).into(),
        };
        tables.push((Rc::downgrade(program), table.clone()));
        tables.drain(..tables.len().saturating_sub(TABLES_KEPT));
        table
    }

    /// `call` is one of the console's calls into the script, on an engine that this is attached to.
    pub fn follow<T>(
        &self,
        call: impl FnOnce() -> Result<T, Box<EvalAltResult>>,
    ) -> Result<T, Box<EvalAltResult>> {
        self.tell(Recorder::enter);
        let result = call();
        self.tell(|recorder| recorder.exit(result.as_ref().err().map(|error| &**error)));
        result
    }

    pub fn note_gap(&self) {
        self.tell(Recorder::note_gap);
    }

    pub fn attach(&self, mut engine: Engine, host: &Rc<Host>) -> Engine {
        let (tracing, watched) = (self.tracing.clone(), self.tracing.clone());
        // The debugger hears nothing of an empty loop, which would run for all of the meter's patience.
        let (host, unheard) = (host.clone(), Rc::new(Cell::new(0_u64)));
        let since_event = unheard.clone();
        engine.on_progress(move |_| {
            let turns = since_event.replace(since_event.get() + 1);
            if turns > MAX_WORK {
                host.meter.spend(MAX_WORK);
            }
            let is_late = || watched.borrow_mut().as_mut().is_some_and(Tracing::is_out_of_time);
            (turns % 1024 == 1023 && is_late() || host.meter.poll().is_some())
                .then_some(Dynamic::UNIT)
        });
        #[expect(deprecated, reason = "Rhai marks this as volatile, not as going away")]
        engine.register_debugger(
            |_, debugger| debugger,
            move |context, event, node, _, at| {
                unheard.set(0);
                let mut tracing = tracing.borrow_mut();
                match tracing.as_mut().is_none_or(|tracing| tracing.take(&context, event, node, at))
                {
                    // Rhai reports no statement that is a mere expression, so expressions are needed too.
                    true => Ok(DebuggerCommand::StepInto),
                    false => Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, at).into()),
                }
            },
        );
        engine
    }

    fn tell(&self, news: impl FnOnce(&mut Recorder)) {
        if let Some(tracing) = self.tracing.borrow_mut().as_mut() {
            tracing.off_the_meter(|tracing| news(&mut tracing.recorder));
        }
    }
}

impl Tracing {
    /// False if the script should stop here.
    fn take(
        &mut self,
        context: &EvalContext,
        event: DebuggerEvent,
        node: ASTNode,
        at: Position,
    ) -> bool {
        self.events_left = self.events_left.saturating_sub(1);
        self.is_cut_short |= self.events_left == 0 || self.recorder.is_done();
        let is_due = self.events_left.is_multiple_of(EVENTS_BETWEEN_READINGS);
        if self.is_cut_short || is_due && self.is_out_of_time() {
            return false;
        }
        self.off_the_meter(|tracing| match event {
            DebuggerEvent::FunctionExitWithValue(_) => tracing.recorder.leave(context, None),
            DebuggerEvent::FunctionExitWithError(it) => tracing.recorder.leave(context, Some(it)),
            _ => tracing.reach(context, node, at),
        });
        true
    }

    fn is_out_of_time(&mut self) -> bool {
        self.is_late |= (self.recorder.variables.host.meter.gauges.clock)() > self.deadline;
        self.is_cut_short |= self.is_late;
        self.is_late
    }

    /// What is recorded is not the cart's own memory.
    fn off_the_meter(&mut self, job: impl FnOnce(&mut Self)) {
        let memory = self.recorder.variables.host.meter.gauges.memory;
        let before = memory();
        job(self);
        self.recorder.variables.host.meter.excuse(memory() - before);
    }

    fn reach(&mut self, context: &EvalContext, node: ASTNode, at: Position) {
        let is_an_index = matches!(node, ASTNode::Expr(Expr::Index(..)));
        let address = match node {
            ASTNode::Stmt(Stmt::Noop(_) | Stmt::Block(_)) => return,
            ASTNode::Stmt(statement) => std::ptr::from_ref(statement).addr(),
            ASTNode::Expr(value) => std::ptr::from_ref(value).addr(),
            _ => return,
        };
        let (program, statements) = (&self.recorder.variables.program, &self.recorder.statements);
        if program.functions.is_inherited(running_function(context)) {
            return;
        }
        let find = || program.statement_at(at, statements);
        if let Some(statement) = *self.known.entry(at).or_insert_with(find) {
            self.recorder.reach(statement, Node { address, is_an_index }, context);
        }
    }
}
