//! Runs a script many times faster than Rhai's own walk over its tree, and with fewer copies.
//!
//! Rhai looks up every function, operator and variable each time it meets one. `lower` does that
//! once, into a tree that `Run` walks. The tree knows only plain cases, such as adding two numbers
//! or reading a key that is there. Any other operation, and that includes nearly every mistake,
//! goes to Rhai through `hand_over`, so Rhai still decides what a script means. Rhai comes back
//! through `marks` for each function that it calls. `console/tests` compares this with Rhai alone.

mod access;
mod assign;
mod built_in;
mod callbacks;
mod calls;
mod code;
mod expressions;
mod filter;
mod hand_over;
mod look;
mod loops;
mod lower;
mod lower_names;
mod marks;
mod memory;
mod operators;
mod sort;
mod sort_rule;
mod spares;
mod statements;
mod switch;
mod tally;
mod tree;

pub use code::Code;
pub use marks::register;
pub use tally::Count;

use super::calls::{Host, raise};
use super::globals::Slots;
use super::held::Held;
use super::link::Step;
use crate::messages::Problem;
use hand_over::Rhai;
use memory::Memory;
use rhai::{Dynamic, Engine, EvalAltResult as Error, GlobalRuntimeState, Position};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

type Outcome<T = Dynamic> = Result<T, Box<Error>>;
type Flow<T = Held> = Result<T, Stop>;

/// Why code did not run to its end. The value of a `break` or `return` is left in `Run::carried`.
enum Stop {
    Error(Box<Error>),
    Break,
    Continue,
    Return,
}

/// What lasts as long as the engine does.
pub struct Runtime {
    host: Rc<Host>,
    /// Rhai walks its own tree, and only top-level variables and `this` are looked after here.
    pub rhai_alone: Cell<bool>,
    /// The locals of the functions that are waiting for Rhai, or for a test's frame.
    parked: RefCell<Memory>,
    last_tag: Cell<i16>,
}

/// Code that is running, from the console's call or from one of Rhai's.
struct Run<'a> {
    runtime: &'a Runtime,
    host: &'a Host,
    code: &'a Code,
    rhai: Rhai<'a>,
    rhai_alone: bool,
    memory: Memory,
    is_parked: bool,
    /// How much of the stack and of the bindings was in use when this run began.
    floor: (usize, usize),
    /// Where the running function's locals start on the stack.
    base: usize,
    /// Which of the bindings is its `this`.
    this: Option<usize>,
    carried: Held,
}

impl Runtime {
    pub fn new(host: Rc<Host>) -> Self {
        Self { host, rhai_alone: false.into(), parked: RefCell::default(), last_tag: 0.into() }
    }

    /// Calls a function of no arguments, if the program has it.
    pub fn call(&self, engine: &Engine, code: &Rc<Code>, name: &str) -> Outcome {
        let Some(number) = code.find(name, 0) else { return Ok(Dynamic::UNIT) };
        let outcome = self.start(engine, code, |run| {
            run.enter(number, run.memory.stack.len(), None, Position::NONE)
        });
        outcome.map_err(|error| match *error {
            Error::ErrorInFunctionCall(_, _, inner, _) => inner,
            _ => error,
        })
    }

    pub fn take_written(&self) -> Slots {
        std::mem::take(&mut self.parked.borrow_mut().written)
    }

    pub fn run_step(&self, engine: &Engine, code: &Rc<Code>, step: &Step) -> Outcome {
        let outcome = self.start(engine, code, |run| {
            if run.rhai_alone || step.code.needs_rhai {
                return Ok(Held::new(run.outside(|rhai| rhai.eval(&step.code.tree, None))?));
            }
            let body = lower::body(code, &step.code.tree, &[], false);
            run.base = run.memory.stack.len();
            run.memory.grow_to(run.base + body.slots);
            run.block(&body.block)
        });
        outcome.or_else(marks::returned)
    }

    fn start(
        &self,
        engine: &Engine,
        code: &Rc<Code>,
        job: impl FnOnce(&mut Run) -> Flow,
    ) -> Outcome {
        let mut global = engine.new_global_runtime_state();
        global.lib.push(code.library.clone());
        global.tag = Dynamic::from(code.clone());
        let mut run = Run::new(self, engine, code, &mut global);
        run.memory.watched = self.host.watch.borrow().upgrade().map(|watch| watch.slot);
        let flow = job(&mut run);
        run.finish(flow)
    }
}

impl<'a> Run<'a> {
    fn new(
        runtime: &'a Runtime,
        engine: &'a Engine,
        code: &'a Code,
        global: &'a mut GlobalRuntimeState,
    ) -> Self {
        let caches = code.spare_caches.borrow_mut().pop().unwrap_or_default();
        let mut run = Self {
            runtime,
            host: &runtime.host,
            code,
            rhai: Rhai { engine, global, caches },
            rhai_alone: runtime.rhai_alone.get(),
            memory: Memory::default(),
            is_parked: true,
            floor: (0, 0),
            base: 0,
            this: None,
            carried: Held::Unit,
        };
        run.unpark();
        run.floor = (run.memory.stack.len(), run.memory.bound.len());
        run
    }

    /// Lets other code use the variables while `job` runs.
    fn outside<T>(&mut self, job: impl FnOnce(&mut Rhai) -> T) -> T {
        self.park();
        let result = job(&mut self.rhai);
        self.unpark();
        result
    }

    fn park(&mut self) {
        self.host.globals.borrow_mut().values = std::mem::take(&mut self.memory.globals);
        std::mem::swap(&mut self.memory, &mut self.runtime.parked.borrow_mut());
        self.is_parked = true;
    }

    fn unpark(&mut self) {
        std::mem::swap(&mut self.memory, &mut self.runtime.parked.borrow_mut());
        self.memory.globals = std::mem::take(&mut self.host.globals.borrow_mut().values);
        self.is_parked = false;
    }

    /// Puts the ending into Rhai's terms.
    fn finish(&mut self, flow: Flow) -> Outcome {
        self.memory.shrink_to(self.floor.0);
        let carried = std::mem::take(&mut self.carried);
        match flow {
            Ok(value) => Ok(value.into_dynamic()),
            Err(Stop::Error(error)) => Err(error),
            Err(Stop::Return) => Err(Error::Return(carried.into_dynamic(), Position::NONE).into()),
            Err(stop) => {
                let is_break = matches!(stop, Stop::Break);
                Err(Error::LoopBreak(is_break, carried.into_dynamic(), Position::NONE).into())
            }
        }
    }

    /// Must come with every turn of a loop and every call.
    #[inline(always)]
    fn step(&self, at: Position) -> Flow<()> {
        self.host.meter.step().map_or(Ok(()), |_| Err(Stop::limit(at)))
    }

    /// Puts the work that has been done since `before` down to a line.
    #[inline(always)]
    fn charge(&self, at: Position, before: u64) {
        self.code.tally.charge(at, self.host.meter.work().saturating_sub(before));
    }

    /// Must follow whatever may have taken much time or memory.
    #[inline(always)]
    fn poll(&self, at: Position) -> Flow<()> {
        self.host.meter.poll().map_or(Ok(()), |_| Err(Stop::limit(at)))
    }
}

/// Runs after a panic in Rhai too, so that the variables are never lost.
impl Drop for Run<'_> {
    fn drop(&mut self) {
        if self.is_parked {
            self.unpark();
        }
        self.memory.shrink_to(self.floor.0);
        self.memory.bound.truncate(self.floor.1);
        self.park();
        let caches = std::mem::replace(&mut self.rhai.caches, rhai::Caches::new());
        self.code.spare_caches.borrow_mut().push(caches);
    }
}

impl Stop {
    #[cold]
    fn limit(at: Position) -> Self {
        Error::ErrorTerminated(Dynamic::UNIT, at).into()
    }

    #[cold]
    fn problem(problem: Problem, at: Position) -> Self {
        Self::Error(placed(raise(problem), at))
    }
}

impl From<Box<Error>> for Stop {
    fn from(error: Box<Error>) -> Self {
        Self::Error(error)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error.into())
    }
}

/// Gives an error a position, unless it has one.
fn placed(mut error: Box<Error>, at: Position) -> Box<Error> {
    if error.position().is_none() {
        error.set_position(at);
    }
    error
}
