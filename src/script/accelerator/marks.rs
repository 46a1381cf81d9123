//! Where Rhai comes back to the console: for the marks that `compile` put into its tree, and for
//! the block of a statement that was handed over.

use super::access::Route;
use super::lower_names::steps;
use super::memory::{Home, Place};
use super::tree::{Root, Scoped};
use super::{Code, Flow, Outcome, Run, Runtime, placed};
use crate::script::builtins::Power;
use crate::script::calls::Host;
use crate::script::held::{Held, peek};
use crate::script::link::{Chain, Function, LinkNode, MARK, Owner, custom};
use crate::script::nested::could_be_written_out;
use rhai::{
    Dynamic, Engine, EvalAltResult as Error, EvalContext, Expression, FnArgsVec, ImmutableString,
    Position, Stmt, StmtBlock,
};
use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone)]
pub enum Resume {
    /// Runs a block in the frame that is waiting, with the variables that Rhai has just declared.
    Block {
        scoped: Rc<Scoped>,
        base: usize,
        this: Option<usize>,
    },
    Throw(Rc<Cell<Option<Box<Error>>>>),
}

impl Resume {
    pub fn throwing(error: Box<Error>) -> StmtBlock {
        Self::Throw(Rc::new(Some(error).into())).into_block()
    }

    fn into_block(self) -> StmtBlock {
        let node = custom(Dynamic::from(self), [], Position::NONE);
        StmtBlock::new([Stmt::Expr(node.into())], Position::NONE, Position::NONE)
    }
}

impl Run<'_> {
    pub(super) fn resuming(&self, scoped: &Rc<Scoped>) -> StmtBlock {
        Resume::Block { scoped: scoped.clone(), base: self.base, this: self.this }.into_block()
    }
}

pub fn register(engine: &mut Engine, runtime: Rc<Runtime>) {
    let answer = move |context: &mut EvalContext, inputs: &[Expression], state: &Dynamic| {
        let code = peek::<Rc<Code>>(context.tag()).expect("every run sets the tag").clone();
        let visit = Visit { runtime: &runtime, code: &code };
        match (peek::<LinkNode>(state), peek::<Resume>(state)) {
            (Some(mark), _) => visit.mark(context, mark, inputs),
            (_, Some(Resume::Block { scoped, base, this })) => {
                visit.block(context, scoped, *base, *this)
            }
            (_, Some(Resume::Throw(error))) => error.take().map_or(Ok(Dynamic::UNIT), Err),
            _ => unreachable!("this engine parses no script, so every mark is the console's"),
        }
    };
    engine.register_custom_syntax_with_state_raw(MARK, |_, _, _| Ok(None), false, answer);
}

struct Visit<'a> {
    runtime: &'a Runtime,
    code: &'a Code,
}

impl Visit<'_> {
    fn mark(&self, context: &mut EvalContext, mark: &LinkNode, inputs: &[Expression]) -> Outcome {
        let host = &self.runtime.host;
        match mark {
            LinkNode::Body(number) => return self.body(context, *number),
            LinkNode::Access(owner, chain) => return self.access(context, *owner, chain, inputs),
            LinkNode::Closure { captured } => {
                for name in captured {
                    if let Some(variable) =
                        context.scope_mut().get_mut(name).filter(|it| !it.is_shared())
                    {
                        *variable = host.globals.borrow_mut().cells.capture(variable.take());
                    }
                }
            }
            _ => {}
        }
        let outcome = context.eval_expression_tree(&inputs[0]).map(Dynamic::flatten);
        if let (LinkNode::IsDefined { .. }, Ok(name)) = (mark, &outcome)
            && peek::<ImmutableString>(name).is_some_and(|name| context.scope().contains(name))
        {
            return Ok(Dynamic::TRUE);
        }
        let is_set = |slot| host.globals.borrow().read(slot, |_| ()).is_some();
        apply(mark, outcome, inputs[0].position(), context.engine(), self.code, is_set)
    }

    fn body(&self, context: &mut EvalContext, number: usize) -> Outcome {
        let function = &self.code.functions[number].source;
        let lowered = if self.runtime.rhai_alone.get() { None } else { self.code.body(number) };
        let outcome = match (lowered, &function.code) {
            (None, Some(code)) => context.eval_expression_tree(&(&code.tree).into()),
            (None, None) => {
                let mut args = arguments(context, function);
                let mut this = context.this_ptr_mut().map(Dynamic::take).unwrap_or_default();
                let mut all: FnArgsVec<_> = std::iter::once(&mut this).chain(&mut args).collect();
                let outcome = context.call_native_fn_raw(&function.name, true, &mut all);
                drop(all);
                context.this_ptr_mut().into_iter().zip([this]).for_each(|(old, new)| *old = new);
                outcome
            }
            (Some(body), _) => {
                let args = arguments(context, function);
                self.with_this(context, |run| {
                    run.base = run.memory.stack.len();
                    run.memory.stack.extend(args.into_iter().map(Held::new));
                    run.memory.grow_to(run.base + body.slots);
                    run.block(&body.block)
                })
            }
        };
        outcome
            .or_else(returned)
            .inspect_err(|error| note_leaving(&self.runtime.host, function, error))
    }

    fn access(
        &self,
        context: &mut EvalContext,
        owner: Owner,
        chain: &Chain,
        inputs: &[Expression],
    ) -> Outcome {
        let mut operands = FnArgsVec::<Held>::new_const();
        for input in inputs {
            operands.push(Held::new(context.eval_expression_tree(input)?.flatten()));
        }
        let root = match owner {
            Owner::Global(slot) => Root::Global(slot),
            Owner::This => Root::This,
        };
        self.with_this(context, |run| {
            let route =
                Route { chain, steps: &steps(self.code, chain), operands: run.memory.stack.len() };
            run.memory.stack.extend(operands);
            run.follow(run.place_of(&root, chain)?, route)
        })
    }

    fn block(
        &self,
        context: &mut EvalContext,
        scoped: &Scoped,
        base: usize,
        this: Option<usize>,
    ) -> Outcome {
        // Rhai gives the newest variable first.
        let values: FnArgsVec<Dynamic> =
            context.scope().iter_raw().map(|(.., value)| value.clone()).collect();
        let mut run =
            Run::new(self.runtime, context.engine(), self.code, context.global_runtime_state_mut());
        (run.base, run.this) = (base, this);
        for (slot, value) in scoped.variables.clone().rev().zip(values) {
            run.set_variable(slot, Held::new(value));
        }
        let flow = run.step(Position::NONE).and_then(|()| run.perform_block(&scoped.block));
        run.finish(flow.map(|()| Held::Unit))
    }

    /// Rhai's `this` is a stand-in for a binding, or a value that is moved to the stack meanwhile.
    fn with_this(&self, context: &mut EvalContext, job: impl FnOnce(&mut Run) -> Flow) -> Outcome {
        let binding =
            context.this_ptr().map(Dynamic::tag).filter(|tag| *tag < 0).map(|tag| !tag as usize);
        let mut value = context.this_ptr_mut().filter(|_| binding.is_none()).map(Dynamic::take);
        let mut run =
            Run::new(self.runtime, context.engine(), self.code, context.global_runtime_state_mut());
        let index = run.memory.stack.len();
        run.this = binding;
        if let Some(value) = &mut value {
            run.memory.stack.push(Held::Own(value.take()));
            run.this = Some(run.memory.bound.len());
            run.memory.bound.push(Place::new(Home::Stack(index)));
        }
        let flow = job(&mut run).map(|result| Held::new(result.into_dynamic()));
        if let Some(value) = &mut value {
            run.carried = Held::new(std::mem::take(&mut run.carried).into_dynamic());
            run.memory.shrink_to(index + 1);
            *value = run.memory.take(index).into_variable();
        }
        let outcome = run.finish(flow);
        drop(run);
        context.this_ptr_mut().into_iter().zip(value).for_each(|(old, new)| *old = new);
        outcome
    }
}

fn arguments(context: &mut EvalContext, function: &Function) -> FnArgsVec<Dynamic> {
    let scope = context.scope_mut();
    let mut take = |name: &ImmutableString| match scope.get_mut(name) {
        Some(value) => value.take(),
        None => scope.get(name).cloned().unwrap_or_default(),
    };
    function.params.iter().map(&mut take).collect()
}

/// What a mark makes of the expression that it is around.
pub fn apply(
    mark: &LinkNode,
    outcome: Outcome,
    at: Position,
    engine: &Engine,
    code: &Code,
    is_set: impl Fn(usize) -> bool,
) -> Outcome {
    match mark {
        LinkNode::Exponent => Ok(Dynamic::from(Power(outcome?))),
        LinkNode::Forgiving(keys) => outcome.or_else(|error| match *error {
            Error::ErrorPropertyNotFound(_, at) if keys.contains(&at) => Ok(Dynamic::UNIT),
            _ => Err(error),
        }),
        LinkNode::IsDefined { locals, in_tests } => {
            let name = outcome?.into_immutable_string().map_err(|found| {
                let found = engine.map_type_name(found).into();
                placed(
                    Error::ErrorMismatchDataType("string".into(), found, Position::NONE).into(),
                    at,
                )
            })?;
            let global = code.program.symbols.global(&name, *in_tests);
            Ok((locals.contains(&name) || global.is_some_and(|global| is_set(global.slot))).into())
        }
        // No case can be a `Power`, so the default arm runs.
        LinkNode::Subject => outcome.map(|value| match could_be_written_out(&value) {
            true => value,
            false => Dynamic::from(Power(Dynamic::UNIT)),
        }),
        _ => outcome,
    }
}

pub fn returned(error: Box<Error>) -> Outcome {
    match *error {
        Error::Return(value, _) => Ok(value),
        _ => Err(error),
    }
}

/// Rhai moves the position of a passed limit to each call on its way out, so this keeps the first.
pub fn note_leaving(host: &Host, function: &Function, error: &Error) {
    if !error.unwrap_inner().is_catchable() {
        host.trail.borrow_mut().leave_function(function.at, error.position());
    }
}
