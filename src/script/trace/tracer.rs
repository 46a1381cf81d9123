//! Listens to Rhai's debugger while scripts run.

use super::recorder::Recorder;
use super::statements::Statements;
use super::{TraceOptions, TracedRun};
use crate::messages::Problem;
use crate::script::Program;
use crate::script::calls::Host;
use crate::script::link::Parsed;
use crate::script::meter::MAX_WORK;
use rhai::debugger::{DebuggerCommand, DebuggerEvent};
use rhai::{ASTNode, Dynamic, Engine, EvalAltResult, EvalContext, Position};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

/// Counted, so that two runs of one frame stop at the same place.
const MOST_EVENTS: u64 = 5_000_000;
/// For the frame whose few steps each work on much data.
const MOST_TIME: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Tracer {
    tracing: Rc<RefCell<Option<Tracing>>>,
    statements: RefCell<(Weak<Program>, Rc<Statements>)>,
}

struct Tracing {
    recorder: Recorder,
    /// Which statement each position belongs to, as it is first met.
    known: foldhash::HashMap<Position, Option<usize>>,
    events_left: u64,
    deadline: Duration,
    is_cut_short: bool,
}

impl Tracer {
    /// Records what `job` runs on an engine that this is attached to.
    pub fn record(
        &self,
        host: &Rc<Host>,
        program: &Rc<Program>,
        options: TraceOptions,
        job: impl FnOnce() -> Result<(), Problem>,
    ) -> TracedRun {
        self.tracing.replace(Some(Tracing {
            events_left: MOST_EVENTS,
            recorder: Recorder::new(
                host.clone(),
                program.clone(),
                self.statements_of(program),
                options,
            ),
            known: foldhash::HashMap::default(),
            deadline: (host.meter.gauges.clock)() + MOST_TIME,
            is_cut_short: false,
        }));
        let result = job();
        let Tracing { mut recorder, is_cut_short, .. } =
            self.tracing.take().expect("one traced run does not start another");
        recorder.finish();
        let Recorder { steps, begun, found, screens, .. } = recorder;
        let problem = result.err().filter(|_| !is_cut_short);
        TracedRun { steps, begun, is_cut_short, found, problem, screens }
    }

    fn statements_of(&self, program: &Rc<Program>) -> Rc<Statements> {
        let (known, statements) = &mut *self.statements.borrow_mut();
        if !known.ptr_eq(&Rc::downgrade(program)) {
            let mut fresh = Statements::default();
            for script in program.sources.scripts() {
                if let Ok(parsed) = Parsed::new(script) {
                    fresh.add_file(script, &parsed.parts);
                }
            }
            (*known, *statements) = (Rc::downgrade(program), fresh.into());
        }
        statements.clone()
    }

    pub fn attach(&self, mut engine: Engine, host: &Rc<Host>) -> Engine {
        let tracing = self.tracing.clone();
        // The debugger hears nothing of an empty loop, which would run for all of the meter's patience.
        let (host, unheard) = (host.clone(), Rc::new(Cell::new(0)));
        let since_event = unheard.clone();
        engine.on_progress(move |_| {
            if since_event.replace(since_event.get() + 1) > MAX_WORK {
                host.meter.spend(MAX_WORK);
            }
            host.meter.poll().map(|_| Dynamic::UNIT)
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
        let gauges = self.recorder.host.meter.gauges;
        self.events_left = self.events_left.saturating_sub(1);
        let is_late = || self.events_left.is_multiple_of(64) && (gauges.clock)() > self.deadline;
        self.is_cut_short |= self.events_left == 0 || self.recorder.is_done() || is_late();
        if self.is_cut_short {
            return false;
        }
        let before = (gauges.memory)();
        match event {
            DebuggerEvent::FunctionExitWithValue(_) | DebuggerEvent::FunctionExitWithError(_) => {
                self.recorder.leave(Some(context));
                self.recorder.may_have_drawn = true;
            }
            DebuggerEvent::End => self.recorder.leave(None),
            _ => self.reach(context, event, node, at),
        }
        // What is recorded is not the cart's own memory.
        self.recorder.host.meter.excuse((gauges.memory)() - before);
        true
    }

    fn reach(&mut self, context: &EvalContext, event: DebuggerEvent, node: ASTNode, at: Position) {
        if matches!(event, DebuggerEvent::Start) {
            self.recorder.leave(None);
        }
        let Recorder { program, statements, .. } = &self.recorder;
        let statement = *self.known.entry(at).or_insert_with(|| {
            let place = program.sources.place(at)?;
            statements.at(&place.file, place.line, place.column)
        });
        let node = match node {
            ASTNode::Stmt(statement) => std::ptr::from_ref(statement).addr(),
            ASTNode::Expr(value) => std::ptr::from_ref(value).addr(),
            _ => return,
        };
        if let Some(statement) = statement {
            self.recorder.reach(statement, node, context);
        }
    }
}
