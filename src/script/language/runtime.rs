//! The way into a program from the console.

use super::context::{Context, Executable, Outcome, Store};
use super::path::Path;
use super::{builtins, extensions};
use crate::script::calls::{self, Host};
use crate::script::link::{self, Body};
use crate::script::meter::MAX_CALL_DEPTH;
use crate::script::values::{Slots, Value};
use rhai::{Dynamic, Engine, EvalAltResult as Error, Position};
use std::rc::Rc;

#[derive(Clone)]
pub struct Runtime(Rc<Store>);

impl Runtime {
    pub fn new(host: Rc<Host>) -> Self {
        Self(Store::new(host).into())
    }

    /// An engine that knows the language, and the console's calls.
    pub fn new_engine(&self) -> Engine {
        let (mut engine, host) = (link::bare_engine(), &self.0.host);
        builtins::register(&mut engine, host);
        calls::register(&mut engine, host);
        extensions::register(&mut engine, self.0.clone());
        // A few more than the limit, for the console's own call and the closures on the way.
        engine.set_max_call_levels(MAX_CALL_DEPTH + 5).set_fail_on_invalid_map_property(true);
        let [printing, debugging, stepping] = std::array::from_fn(|_| host.clone());
        engine.on_print(move |text| printing.print(text));
        engine.on_debug(move |text, _, _| debugging.print(text));
        // Work is counted by the statement, so what Rhai does within one takes only time and memory.
        engine.on_progress(move |_| stepping.meter.poll().map(|_| Dynamic::UNIT));
        engine
    }

    /// Calls a function, if the program has it.
    pub fn call(
        &self,
        engine: &Engine,
        program: &Executable,
        name: &str,
        args: Vec<Dynamic>,
    ) -> Outcome<Dynamic> {
        let Some(number) = program.functions.find(name, args.len()) else {
            return Ok(Dynamic::UNIT);
        };
        let call = |cx: &mut Context| {
            let base = cx.memory.stack.len();
            cx.memory.stack.extend(args.into_iter().map(Value::new));
            cx.call(number, base, None, Position::NONE)
        };
        self.start(engine, program, call).map_err(|error| match *error {
            Error::ErrorInFunctionCall(_, _, inner, _) => inner,
            _ => error,
        })
    }

    /// Runs one statement of the top level.
    pub fn run(&self, engine: &Engine, program: &Executable, body: &Body) -> Outcome<Dynamic> {
        let run = |cx: &mut Context| match cx.accelerator.filter(|_| !body.needs_rhai) {
            Some(accelerator) => accelerator.run_statement(cx, &body.tree),
            None => cx.outside(|rhai| rhai.eval(&body.tree, None)).map(Value::new),
        };
        self.start(engine, program, run).or_else(extensions::returned)
    }

    /// The top-level variables that scripts may have changed since this was last called.
    pub fn take_written(&self) -> Slots {
        std::mem::take(&mut self.0.parked.borrow_mut().written)
    }

    /// What a `this` of Rhai's stands for, if it is a stand-in. Only while Rhai is running.
    pub fn bound_path(&self, this: &Dynamic) -> Option<Path> {
        let binding = usize::try_from(!this.tag()).ok()?;
        self.0.parked.borrow().bindings.get(binding).cloned()
    }

    fn start(
        &self,
        engine: &Engine,
        program: &Executable,
        job: impl FnOnce(&mut Context) -> Outcome,
    ) -> Outcome<Dynamic> {
        let mut global = engine.new_global_runtime_state();
        global.lib.push(program.functions.library.clone());
        self.0.host.functions.replace(program.functions.library.clone());
        global.tag = Dynamic::from(program.clone());
        let mut cx = Context::new(&self.0, program, engine, &mut global);
        cx.memory.watched = cx.host.watch.borrow().upgrade().map(|watch| watch.slot);
        let outcome = job(&mut cx);
        cx.finish(outcome)
    }
}
