//! One Rhai engine, wired to one `Host`.

use super::calls::{Host, raise};
use super::language::{Executable, Runtime};
use super::link::{self, Compiled, Natives, Parsed, Scope, Symbols, TopLevelStatement};
use super::meter::Limit;
use super::program::Program;
use super::trace::{Statements, TraceOptions, TracedRun, Tracer};
use super::values::{Global, Slots, Value, from_data, to_pictures};
use crate::cart::{Cart, Script};
use crate::messages::{Problem, engine as say};
use indexmap::IndexSet;
use rhai::{Dynamic, Engine, EvalAltResult};
use serde_json::Value as Json;
use std::cell::{Cell, OnceCell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::Arc;

/// Puts Rhai's errors into words. The tools supply it, so that the runtime does not depend on them.
#[derive(Clone, Copy)]
pub struct Explainer {
    pub(super) parse: fn(&Script) -> Result<Parsed<'_>, Problem>,
    pub(super) runtime: fn(EvalAltResult, &Compiled, &Natives, &Host) -> Problem,
}

pub struct Vm {
    pub host: Rc<Host>,
    pub(super) natives: Natives,
    explainer: Explainer,
    runtime: Runtime,
    engine: Engine,
    /// A debugger slows an engine down for good, so traced calls have one of their own.
    traced_engine: OnceCell<Engine>,
    tracer: Tracer,
    is_tracing: Cell<bool>,
    is_accelerated: Cell<bool>,
    /// A name keeps its slot through every edit, since stored closures keep their old code.
    slots: RefCell<IndexSet<String>>,
    closure_numbers: RefCell<IndexSet<String>>,
}

impl Vm {
    pub fn new(host: Host, explainer: Explainer) -> Self {
        let host = Rc::new(host);
        let runtime = Runtime::new(host.clone());
        let engine = runtime.new_engine();
        Self {
            host,
            natives: Natives::of(&engine),
            explainer,
            runtime,
            engine,
            traced_engine: OnceCell::new(),
            tracer: Tracer::default(),
            is_tracing: false.into(),
            is_accelerated: true.into(),
            slots: RefCell::default(),
            closure_numbers: RefCell::default(),
        }
    }

    pub fn compile(&self, cart: &Cart) -> Result<Program, Problem> {
        let files = cart.scripts.iter().map(self.explainer.parse).collect::<Result<Vec<_>, _>>()?;
        self.link(cart, files)
    }

    pub(super) fn link(&self, cart: &Cart, files: Vec<Parsed>) -> Result<Program, Problem> {
        let mut symbols = Symbols::collect(&files, &mut self.slots.borrow_mut());
        if let Some(names) = &cart.starter_names {
            symbols.protect_tests(names, &self.natives);
        }
        if let Some(problem) = link::broken_rules(&files, &symbols).into_iter().next() {
            return Err(problem);
        }
        let compiled = Compiled::new(files, symbols, &mut self.closure_numbers.borrow_mut())?;
        Ok(Program::new(compiled.into(), None))
    }

    /// Numbers variables and closures as `other` does, so that its game can be copied here.
    pub(super) fn number_as(&self, other: &Self) {
        self.slots.replace(other.slots.borrow().clone());
        self.closure_numbers.replace(other.closure_numbers.borrow().clone());
    }

    /// Runs top-level statements one at a time, so that functions see each variable at once.
    pub fn run_steps(&self, program: &Program, steps: &[TopLevelStatement]) -> Result<(), Problem> {
        for step in steps {
            let value = self
                .guard(program, |engine, code| self.runtime.run(engine, code, &step.body))
                .map_err(|problem| problem.at(program.place(step.at)))?;
            if let Some(global) = &step.defines {
                self.host.globals.borrow_mut().define(global, value);
            }
        }
        Ok(())
    }

    /// Calls a function of no arguments, if the program has it.
    pub fn call(&self, program: &Program, name: &str) -> Result<(), Problem> {
        self.guard(program, |engine, code| self.runtime.call(engine, code, name, vec![])).map(drop)
    }

    /// The same with arguments, and with its result.
    pub fn ask(&self, program: &Program, name: &str, args: &[Json]) -> Result<Json, Problem> {
        let args = args.iter().map(from_data).collect();
        let result =
            self.guard(program, |engine, code| self.runtime.call(engine, code, name, args));
        result.map(|value| to_pictures()(&value))
    }

    /// A script may define a piece before the sprite of its `tile`, so this comes after them all.
    pub fn check_tiles(&self, program: &Program) -> Result<(), Problem> {
        let explain = |it| (self.explainer.runtime)(*raise(it), program, &self.natives, &self.host);
        self.host.state.borrow().check_tiles(&self.host.settings.borrow()).map_err(explain)
    }

    /// The top-level variables that scripts may have changed since this was last called.
    pub fn take_written(&self) -> Slots {
        self.runtime.take_written()
    }

    /// Lends a top-level `let` between two calls.
    pub fn with_variable<R>(
        &self,
        program: &Program,
        name: &str,
        job: impl FnOnce(&mut Dynamic) -> R,
    ) -> Option<R> {
        let global = program.symbols.global(name, Scope::Cart).filter(|global| !global.constant)?;
        let values = &mut self.host.globals.borrow_mut().values;
        let value = values.get_mut(global.slot).filter(|value| !matches!(value, Value::Unset))?;
        Some(job(value.make_mut()))
    }

    /// The top-level variables, as `--state` writes them.
    pub fn variables(&self, program: &Program) -> Json {
        let (globals, mut picture) = (self.host.globals.borrow(), to_pictures());
        let named = |global: &Global| {
            Some((global.name.to_string(), globals.read(global.slot, &mut picture)?))
        };
        program.globals().filter_map(named).collect()
    }

    /// Without the accelerator, Rhai walks its own tree.
    pub fn set_accelerated(&self, on: bool) {
        self.is_accelerated.set(on);
        self.host.meter.set_patient(!self.uses_accelerator());
    }

    /// Runs `job`, and records the calls that it makes into `program`. A run that is cut short
    /// stops in mid-frame, so the game must be put back afterwards.
    pub fn traced(
        &self,
        program: &Rc<Program>,
        options: TraceOptions,
        job: impl FnOnce() -> Result<(), Problem>,
    ) -> TracedRun {
        // Making it takes a while, which should not count against the run.
        self.traced_engine();
        self.tracer.record((&self.host, &self.runtime), program, options, || {
            self.trace_calls(true);
            let result = job();
            self.trace_calls(false);
            result
        })
    }

    /// Within `traced`: whether the calls that start from now on are recorded. Gives the old setting.
    pub fn trace_calls(&self, on: bool) -> bool {
        let was_on = self.is_tracing.replace(on);
        self.host.meter.set_patient(!self.uses_accelerator());
        was_on
    }

    /// Within `traced`: leaves the calls that start from now on out, and notes that there is a gap.
    pub fn leave_out_calls(&self) {
        self.trace_calls(false);
        self.tracer.note_gap();
    }

    pub fn statements(&self, program: &Rc<Program>) -> Arc<Statements> {
        self.tracer.statements_of(program)
    }

    fn traced_engine(&self) -> &Engine {
        self.traced_engine.get_or_init(|| self.tracer.attach(self.runtime.new_engine(), &self.host))
    }

    /// Rhai's debugger sees only what Rhai itself runs.
    fn uses_accelerator(&self) -> bool {
        self.is_accelerated.get() && !self.is_tracing.get()
    }

    fn guard(
        &self,
        program: &Program,
        run: impl FnOnce(&Engine, &Executable) -> Result<Dynamic, Box<EvalAltResult>>,
    ) -> Result<Dynamic, Problem> {
        let executable = program.executable(self.uses_accelerator());
        let run = || match self.is_tracing.get() {
            true => self.tracer.follow(|| run(self.traced_engine(), &executable)),
            false => run(&self.engine, &executable),
        };
        let outcome = catch_unwind(AssertUnwindSafe(run)).map_err(|_| say::engine_fault())?;
        if outcome.is_ok() {
            self.host.globals.borrow_mut().cells.tidy();
        }
        let trail = self.host.trail.take();
        // Some of Rhai's own functions swallow an error, even the one that stops a script.
        let error = match (outcome, self.host.meter.exceeded()) {
            (Ok(value), None) => return Ok(value),
            (Ok(_), Some(_)) => EvalAltResult::ErrorTerminated(Dynamic::UNIT, rhai::Position::NONE),
            (Err(error), _) => *error,
        };
        let cause = error.unwrap_inner();
        let too_deep =
            matches!(cause, EvalAltResult::ErrorStackOverflow(_)).then_some(Limit::Depth);
        Err(match self.host.meter.exceeded().or(too_deep) {
            Some(limit) if !matches!(cause, EvalAltResult::ErrorRuntime(..)) => {
                let suspect = trail.suspect(limit).and_then(|at| program.place(at));
                let stopped_at = program.place(cause.position());
                limit.problem().at(suspect).at(stopped_at).at(program.place(error.position()))
            }
            _ => (self.explainer.runtime)(error, program, &self.natives, &self.host),
        })
    }
}
