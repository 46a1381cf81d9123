//! Running code's hold on the variables and on Rhai.

use super::functions::Functions;
use super::memory::Memory;
use crate::messages::{Problem, engine as say};
use crate::script::calls::{Host, raise};
use crate::script::link::Function;
use crate::script::values::{MAX_NESTING_IN_A_FRAME, Value, ValueRef, nests_within};
use rhai::{
    Caches, Dynamic, Engine, EvalAltResult as Error, EvalContext, Expr, GlobalRuntimeState,
    Position, Scope,
};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

pub type Outcome<T = Value> = Result<T, Box<Error>>;

/// A faster way to run functions than Rhai's own evaluator. The arguments of function `number` are
/// on the stack from `base` on.
pub trait Accelerator {
    fn can_run(&self, number: usize) -> bool;

    /// As `Context::call`.
    fn call(
        &self,
        cx: &mut Context,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Outcome;

    /// For a function that Rhai has called.
    fn run_body(&self, cx: &mut Context, number: usize, base: usize) -> Outcome;

    fn run_statement(&self, cx: &mut Context, tree: &Expr) -> Outcome;

    /// Rhai has come to a node of the accelerator's own. The newest of its variables is the first.
    fn resume(&self, cx: &mut Context, node: &Dynamic, variables: Vec<Dynamic>) -> Outcome;
}

/// A program, and what is to run it. Rhai carries this along as its tag.
#[derive(Clone)]
pub struct Executable {
    pub functions: Rc<Functions>,
    pub accelerator: Option<Rc<dyn Accelerator>>,
}

/// What outlasts each `Context`.
pub(super) struct Store {
    pub host: Rc<Host>,
    /// The locals of the functions that are waiting for Rhai, or for a test's frame.
    pub parked: RefCell<Memory>,
    pub last_tag: Cell<i16>,
}

impl Store {
    pub fn new(host: Rc<Host>) -> Self {
        Self { host, parked: RefCell::default(), last_tag: 0.into() }
    }
}

pub struct Rhai<'a> {
    pub engine: &'a Engine,
    pub global: &'a mut GlobalRuntimeState,
    /// Rhai's notes on where it found each function.
    caches: Caches,
}

impl Rhai<'_> {
    pub fn eval(&mut self, expr: &Expr, this: Option<&mut Dynamic>) -> Outcome<Dynamic> {
        let scope = &mut Scope::new();
        let mut context = EvalContext::new(self.engine, self.global, &mut self.caches, scope, this);
        context.eval_expression_tree(&expr.into()).map(Dynamic::flatten)
    }
}

/// One is made for each call from the console, and each time that Rhai comes back to us.
pub struct Context<'a> {
    pub memory: Memory,
    pub host: &'a Host,
    pub functions: &'a Functions,
    pub rhai: Rhai<'a>,
    /// Which of the memory's bindings is the running function's `this`.
    pub this: Option<usize>,
    pub(super) accelerator: Option<&'a dyn Accelerator>,
    pub(super) store: &'a Store,
    is_parked: bool,
    /// How much of each was in use when this context was made.
    stack_floor: usize,
    bindings_floor: usize,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        store: &'a Store,
        program: &'a Executable,
        engine: &'a Engine,
        global: &'a mut GlobalRuntimeState,
    ) -> Self {
        let caches = program.functions.spare_caches.borrow_mut().pop().unwrap_or_default();
        let mut cx = Self {
            memory: Memory::default(),
            host: &store.host,
            functions: &program.functions,
            rhai: Rhai { engine, global, caches },
            this: None,
            accelerator: program.accelerator.as_deref(),
            store,
            is_parked: true,
            stack_floor: 0,
            bindings_floor: 0,
        };
        cx.unpark();
        (cx.stack_floor, cx.bindings_floor) = (cx.memory.stack.len(), cx.memory.bindings.len());
        cx
    }

    /// Lets other code use the variables while `job` runs.
    pub fn outside<T>(&mut self, job: impl FnOnce(&mut Rhai) -> T) -> T {
        self.park();
        let result = job(&mut self.rhai);
        self.unpark();
        result
    }

    /// Must follow whatever may have taken much time or memory.
    pub fn poll(&self, at: Position) -> Outcome<()> {
        match self.host.meter.poll() {
            None => Ok(()),
            Some(_) => Err(Error::ErrorTerminated(Dynamic::UNIT, at).into()),
        }
    }

    /// A value to keep in another, or to give to Rhai. This is where a lent one is copied.
    #[inline(always)]
    pub fn own(&self, value: Value, at: Position) -> Outcome<Dynamic> {
        if value.is_scalar() { Ok(value.into_dynamic()) } else { self.own_other(value, at) }
    }

    fn own_other(&self, mut value: Value, at: Position) -> Outcome<Dynamic> {
        let is_moved = value.get_mut().is_some();
        let value = value.into_dynamic();
        if !ValueRef::Other(&value).is_container() && !value.is_variant() {
            return Ok(value);
        }
        // Moving takes no time, so nothing else would stop a value that is too deep to be freed.
        if is_moved && !nests_within(&value, MAX_NESTING_IN_A_FRAME) {
            return Err(fail(say::value_too_deep(MAX_NESTING_IN_A_FRAME), at));
        }
        self.poll(at).map(|()| value)
    }

    /// The locals go first, so that a result that one of them has lent need not be copied.
    pub(super) fn finish(mut self, outcome: Outcome) -> Outcome<Dynamic> {
        self.memory.shrink_to(self.stack_floor);
        outcome.map(Value::into_dynamic)
    }

    fn park(&mut self) {
        self.host.globals.borrow_mut().values = std::mem::take(&mut self.memory.globals);
        std::mem::swap(&mut self.memory, &mut self.store.parked.borrow_mut());
        self.is_parked = true;
    }

    fn unpark(&mut self) {
        std::mem::swap(&mut self.memory, &mut self.store.parked.borrow_mut());
        self.memory.globals = std::mem::take(&mut self.host.globals.borrow_mut().values);
        self.is_parked = false;
    }
}

/// Runs after a panic in Rhai too, so that the variables are never lost.
impl Drop for Context<'_> {
    fn drop(&mut self) {
        if self.is_parked {
            self.unpark();
        }
        self.memory.shrink_to(self.stack_floor);
        self.memory.bindings.truncate(self.bindings_floor);
        self.park();
        let caches = std::mem::replace(&mut self.rhai.caches, Caches::new());
        self.functions.spare_caches.borrow_mut().push(caches);
    }
}

#[cold]
pub fn fail(problem: Problem, at: Position) -> Box<Error> {
    placed(raise(problem), at)
}

/// Gives an error a position, unless it has one.
pub fn placed(mut error: Box<Error>, at: Position) -> Box<Error> {
    if error.position().is_none() {
        error.set_position(at);
    }
    error
}

/// Rhai moves the position of a passed limit to each call on its way out, so this keeps the first.
pub fn note_leaving(host: &Host, function: &Function, error: &Error) {
    if !error.unwrap_inner().is_catchable() {
        host.trail.borrow_mut().leave_function(function.at, error.position());
    }
}
