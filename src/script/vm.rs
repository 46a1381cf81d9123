//! One Rhai engine, wired to one `Host`.

use super::accelerator::{self, Runtime};
use super::calls::{self, Host};
use super::held::Held;
use super::link::{self, Compiled, Natives, Parsed, Step, Symbols};
use super::meter::{Limit, MAX_CALL_DEPTH};
use super::trace::Tracer;
use super::values::to_pictures;
use super::{Program, Slots, builtins};
use crate::cart::{Cart, Script};
use crate::messages::{Problem, engine as say};
use indexmap::IndexSet;
use rhai::{Dynamic, Engine, EvalAltResult};
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

#[cfg(test)]
thread_local! {
    /// Whether a new `Vm` leaves everything to Rhai, for the tests to compare with.
    pub static RHAI_ALONE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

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
    runtime: Rc<Runtime>,
    engine: RefCell<Rc<Engine>>,
    /// A name keeps its slot through every edit, since stored closures keep their old code.
    slots: RefCell<IndexSet<String>>,
    pub(super) tracer: Tracer,
}

impl Vm {
    pub fn new(host: Host, explainer: Explainer) -> Self {
        let host = Rc::new(host);
        let runtime = Rc::new(Runtime::new(host.clone()));
        let engine = engine_for(&host, &runtime);
        let (natives, slots) = (Natives::of(&engine), RefCell::default());
        let vm = Self {
            host,
            natives,
            explainer,
            runtime,
            engine: RefCell::new(engine.into()),
            slots,
            tracer: Tracer::default(),
        };
        #[cfg(test)]
        vm.leave_to_rhai(RHAI_ALONE.get());
        vm
    }

    pub fn compile(&self, cart: &Cart) -> Result<Program, Problem> {
        let files = cart.scripts.iter().map(self.explainer.parse).collect::<Result<Vec<_>, _>>()?;
        let symbols = Symbols::collect(&files, &mut self.slots.borrow_mut());
        match link::broken_rules(&files, &symbols).into_iter().next() {
            Some(problem) => Err(problem),
            None => Compiled::new(files, symbols).map(Program::new),
        }
    }

    /// Runs top-level statements one at a time, so that functions see each variable at once.
    pub fn run_steps(&self, program: &Program, steps: &[Step]) -> Result<(), Problem> {
        for step in steps {
            let value = self
                .guard(program, |engine| self.runtime.run_step(engine, &program.code, step))
                .map_err(|problem| problem.at(program.place(step.at)))?;
            if let Some(global) = &step.defines {
                self.host.globals.borrow_mut().define(global, value);
            }
        }
        Ok(())
    }

    /// Calls a function of no arguments, if the program has it.
    pub fn call(&self, program: &Program, name: &str) -> Result<(), Problem> {
        self.guard(program, |engine| self.runtime.call(engine, &program.code, name)).map(drop)
    }

    /// The top-level variables that scripts may have changed since this was last called.
    pub fn take_written(&self) -> Slots {
        self.runtime.take_written()
    }

    /// Whether `call` would find it.
    pub fn has_function(&self, program: &Program, name: &str) -> bool {
        program.code.find(name, 0).is_some()
    }

    /// Lends a top-level `let` between two calls.
    pub fn with_variable<R>(
        &self,
        program: &Program,
        name: &str,
        job: impl FnOnce(&mut Dynamic) -> R,
    ) -> Option<R> {
        let global = program.symbols.global(name, false).filter(|global| !global.constant)?;
        let values = &mut self.host.globals.borrow_mut().values;
        let held = values.get_mut(global.slot).filter(|held| !matches!(held, Held::Unset))?;
        Some(job(held.make_mut()))
    }

    /// The top-level variables, as `--state` writes them.
    pub fn variables(&self, program: &Program) -> serde_json::Value {
        let (globals, mut picture) = (self.host.globals.borrow(), to_pictures());
        let named = |global: &super::globals::Global| {
            Some((global.name.to_string(), globals.read(global.slot, &mut picture)?))
        };
        program.globals().filter_map(named).collect()
    }

    /// Has Rhai walk its own tree, which is far slower, so the limits on work and time are raised.
    pub fn leave_to_rhai(&self, alone: bool) {
        self.runtime.rhai_alone.set(alone);
        self.host.meter.set_patient(alone);
    }

    /// Another engine for the same host, to register a debugger on.
    pub(super) fn new_engine(&self) -> Engine {
        engine_for(&self.host, &self.runtime)
    }

    /// Gives back the engine that was in use.
    pub(super) fn use_engine(&self, engine: Rc<Engine>) -> Rc<Engine> {
        self.engine.replace(engine)
    }

    fn guard(
        &self,
        program: &Program,
        run: impl FnOnce(&Engine) -> Result<Dynamic, Box<EvalAltResult>>,
    ) -> Result<Dynamic, Problem> {
        let engine = self.engine.borrow().clone();
        let outcome =
            catch_unwind(AssertUnwindSafe(|| run(&engine))).map_err(|_| say::engine_fault())?;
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

fn engine_for(host: &Rc<Host>, runtime: &Rc<Runtime>) -> Engine {
    let mut engine = link::bare_engine();
    builtins::register(&mut engine, host);
    calls::register(&mut engine, host);
    accelerator::register(&mut engine, runtime.clone());
    // A few more than the limit, for the console's own call and the closures on the way.
    engine.set_max_call_levels(MAX_CALL_DEPTH + 5).set_fail_on_invalid_map_property(true);
    let [printing, debugging, stepping] = std::array::from_fn(|_| host.clone());
    engine.on_print(move |text| printing.print(text));
    engine.on_debug(move |text, _, _| debugging.print(text));
    // Work is counted by the statement, so what Rhai does within one takes only time and memory.
    engine.on_progress(move |_| stepping.meter.poll().map(|_| Dynamic::UNIT));
    engine
}
