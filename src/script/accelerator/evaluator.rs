//! A program's lowered functions, and the frame of the one that is running.

use super::lower;
use super::tree::{Body, Resume};
use crate::script::language::{Accelerator, Context, Functions, Outcome, inside, note_leaving};
use crate::script::values::{Value, peek};
use rhai::{Caches, Dynamic, EvalAltResult as Error, Expr, Position};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// Why code did not run to its end.
pub enum Unwind {
    Error(Box<Error>),
    Break(Value),
    Continue,
    Return(Value),
}

pub type Flow<T = Value> = Result<T, Unwind>;

/// Each function is lowered when it is first called.
pub struct Lowered {
    functions: Rc<Functions>,
    bodies: Vec<OnceCell<Option<Body>>>,
    /// For `Native::call`.
    pub(super) caches: RefCell<Caches>,
}

pub struct Evaluator<'e, 'c> {
    pub cx: &'e mut Context<'c>,
    pub code: &'e Lowered,
    /// Where the running function's locals start on the stack.
    pub base: usize,
}

impl Lowered {
    pub fn new(functions: Rc<Functions>) -> Self {
        let bodies = functions.all.iter().map(|_| OnceCell::new()).collect();
        Self { functions, bodies, caches: RefCell::default() }
    }

    /// `None` if only Rhai can run it.
    pub(super) fn body(&self, number: usize) -> Option<&Body> {
        let lower = || {
            let function = &self.functions.all[number];
            let tree = &function.body.as_ref().filter(|body| !body.needs_rhai)?.tree;
            Some(lower::body(&self.functions, tree, &function.name, &function.params))
        };
        self.bodies[number].get_or_init(lower).as_ref()
    }

    fn run(&self, cx: &mut Context, body: &Body, base: usize) -> Outcome {
        cx.memory.grow_to(base + body.slots);
        match body.block.eval(&mut Evaluator { cx, code: self, base }) {
            Ok(value) | Err(Unwind::Return(value)) => Ok(value),
            Err(other) => Err(other.into()),
        }
    }
}

impl Accelerator for Lowered {
    fn can_run(&self, number: usize) -> bool {
        self.body(number).is_some()
    }

    fn call(
        &self,
        cx: &mut Context,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Outcome {
        Evaluator { cx, code: self, base }.call(number, base, this, at)
    }

    fn run_body(&self, cx: &mut Context, number: usize, base: usize) -> Outcome {
        self.body(number).map_or(Ok(Value::Unit), |body| self.run(cx, body, base))
    }

    fn run_statement(&self, cx: &mut Context, tree: &Expr) -> Outcome {
        let base = cx.memory.stack.len();
        self.run(cx, &lower::body(&self.functions, tree, "", &[]), base)
    }

    fn resume(&self, cx: &mut Context, node: &Dynamic, variables: Vec<Dynamic>) -> Outcome {
        let resume = peek::<Resume>(node).expect("the accelerator makes no other node");
        Ok(resume.eval(&mut Evaluator { cx, code: self, base: 0 }, variables)?)
    }
}

impl Evaluator<'_, '_> {
    #[inline(always)]
    pub fn local(&self, slot: usize) -> &Value {
        &self.cx.memory.stack[self.base + slot]
    }

    #[inline(always)]
    pub fn local_mut(&mut self, slot: usize) -> &mut Value {
        &mut self.cx.memory.stack[self.base + slot]
    }

    /// A closure may have captured a loop's variable, and must see the new value.
    #[inline(always)]
    pub fn set_variable(&mut self, slot: usize, value: Value) {
        match self.local_mut(slot) {
            Value::Owned(cell) if cell.is_shared() => set_captured(cell, value),
            local => local.set(value),
        }
    }

    /// Must come with every turn of a loop and every call.
    #[inline(always)]
    pub fn step(&self, at: Position) -> Outcome<()> {
        match self.cx.host.meter.step() {
            None => Ok(()),
            Some(_) => Err(Error::ErrorTerminated(Dynamic::UNIT, at).into()),
        }
    }

    /// Calls a function whose arguments are on the stack from `base` on, and takes them off.
    #[inline(always)]
    pub fn call(
        &mut self,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Outcome {
        let Some(body) = self.code.body(number) else {
            return self.cx.call_in_rhai(number, base, this, at);
        };
        self.cx.memory.grow_to(base + body.slots);
        let outcome = self.enter(number, body, base, this, at);
        self.cx.memory.shrink_to(base);
        outcome
    }

    /// Runs a function whose frame is on the stack, and leaves that there.
    #[inline(always)]
    pub fn enter(
        &mut self,
        number: usize,
        body: &Body,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Outcome {
        self.step(at)?;
        // These frames are small on the stack that can be measured, and large on a browser's own.
        if self.cx.rhai.global.level >= self.cx.rhai.engine.max_call_levels()
            || self.cx.host.meter.has_used_a_third_of_the_stack()
        {
            return Err(Error::ErrorStackOverflow(at).into());
        }
        let outer = (self.base, self.cx.this);
        (self.base, self.cx.this) = (base, this);
        self.cx.rhai.global.level += 1;
        let flow = body.block.eval(self);
        self.cx.rhai.global.level -= 1;
        (self.base, self.cx.this) = outer;
        match flow {
            Ok(value) | Err(Unwind::Return(value)) => Ok(value),
            Err(other) => self.leave(number, other, at),
        }
    }

    #[cold]
    fn leave(&self, number: usize, why: Unwind, at: Position) -> Outcome {
        let Unwind::Error(mut error) = why else { return Ok(Value::Unit) };
        let function = &self.cx.functions.all[number];
        note_leaving(self.cx.host, function, &error);
        if error.is_system_exception() {
            error.set_position(at);
            return Err(error);
        }
        Err(inside(&function.name, error, at))
    }
}

#[cold]
fn set_captured(cell: &mut Dynamic, value: Value) {
    if let Some(mut content) = cell.write_lock::<Dynamic>() {
        *content = value.into_dynamic();
    }
}

impl From<Box<Error>> for Unwind {
    fn from(error: Box<Error>) -> Self {
        Self::Error(error)
    }
}

/// Rhai unwinds by errors.
impl From<Unwind> for Box<Error> {
    fn from(unwind: Unwind) -> Self {
        Box::new(match unwind {
            Unwind::Error(error) => return error,
            Unwind::Return(value) => Error::Return(value.into_dynamic(), Position::NONE),
            Unwind::Break(value) => Error::LoopBreak(true, value.into_dynamic(), Position::NONE),
            Unwind::Continue => Error::LoopBreak(false, Dynamic::UNIT, Position::NONE),
        })
    }
}
