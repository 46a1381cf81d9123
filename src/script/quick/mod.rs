//! Runs the common parts of a script several times faster than Rhai does.
//!
//! Rhai looks up every function, operator and top-level variable each time it meets one. `lower`
//! does that once, into a tree that `run` walks. The tree knows only plain cases, such as adding
//! two numbers or reading a key that is there. Anything else, and that includes nearly every
//! mistake, goes back to Rhai through `hand_over`, so Rhai still decides what a script means.
//! The tests in `console/tests/quick.rs` run scripts both ways and compare.

mod calls;
mod hand_over;
mod lower;
mod lower_calls;
mod paths;
mod run;
mod scalar;
mod tree;

use super::api::Host;
use super::compile::body_of;
use rhai::{Caches, Dynamic, Engine, EvalAltResult, GlobalRuntimeState, Module, Position};
use std::cell::Cell;
use std::rc::Rc;
use tree::Functions;

type Outcome<T = Dynamic> = Result<T, Box<EvalAltResult>>;
/// A function and its body.
type Source = (Rc<rhai::ScriptFuncDef>, Vec<rhai::Stmt>);

#[cfg(test)]
thread_local! {
    /// Leaves everything to Rhai, for the tests to compare with.
    pub static RHAI_ALONE: Cell<bool> = const { Cell::new(false) };
}

self_cell::self_cell! {
    struct Lowered {
        owner: Vec<Source>,
        #[covariant]
        dependent: Functions,
    }
}

/// A program's functions, ready to run on the engine that compiled them.
pub struct Quick {
    lowered: Lowered,
    /// Kept from call to call. A call within a call, as a test's `step` makes, starts afresh.
    scratch: Cell<Option<Box<Scratch>>>,
}

struct Scratch {
    global: GlobalRuntimeState,
    caches: Caches,
    /// Empty lists, to hold the arguments and variables of a call.
    spare: Vec<Vec<Dynamic>>,
}

/// What the functions of one call from the console have in common.
struct Run<'a> {
    engine: &'a Engine,
    host: &'a Host,
    functions: &'a Functions<'a>,
    scratch: Box<Scratch>,
}

impl Quick {
    pub fn new(functions: &rhai::AST) -> Self {
        let functions =
            functions.iter_fn_def().map(|function| (function.clone(), body_of(function))).collect();
        Self { lowered: Lowered::new(functions, |all| lower::all(all)), scratch: Cell::new(None) }
    }

    /// Calls a function of no arguments. `library` has the program's functions as Rhai runs them.
    pub fn call(
        &self,
        engine: &Engine,
        host: &Host,
        library: &Rc<Module>,
        name: &str,
    ) -> Option<Outcome> {
        #[cfg(test)]
        if RHAI_ALONE.get() {
            return None;
        }
        let functions = self.lowered.borrow_dependent();
        let function = &functions.bodies[*functions.numbers.get(&(name, 0))?];
        let scratch = self.scratch.take().unwrap_or_else(|| {
            let mut global = engine.new_global_runtime_state();
            global.lib.push(library.clone());
            Scratch { global, caches: Caches::new(), spare: Vec::new() }.into()
        });
        let mut run = Run { engine, host, functions, scratch };
        let locals = run.list();
        let outcome = run.enter(function, locals, None, Position::NONE);
        self.scratch.set(Some(run.scratch));
        Some(outcome.map_err(|error| match *error {
            EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => inner,
            _ => error,
        }))
    }
}

impl Run<'_> {
    fn list(&mut self) -> Vec<Dynamic> {
        self.scratch.spare.pop().unwrap_or_default()
    }

    fn give_back(&mut self, mut list: Vec<Dynamic>) {
        // Dropping a value takes a call, and a whole number has nothing to drop.
        while let Some(last) = list.last() {
            match last.read_lock::<i64>().is_some() && !last.is_shared() {
                true => std::mem::forget(list.pop()),
                false => list.truncate(list.len() - 1),
            }
        }
        self.scratch.spare.push(list);
    }

    /// Must come with every turn of a loop, every call, and every copy of a value that may be big.
    fn check(&self, at: Position) -> Outcome<()> {
        match self.host.meter.step() {
            None => Ok(()),
            Some(_) => Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, at).into()),
        }
    }
}
