//! What each `Extension` in Rhai's tree comes to.

use super::builtins::{Power, compare_decimals};
use super::chains::Route;
use super::context::{Context, Executable, Outcome, Store, note_leaving, placed};
use super::functions::Functions;
use super::path::{Path, Variable};
use crate::script::link::{Chain, EXTENSION, Extension, Function, Owner, with_args};
use crate::script::privacy::plain_name;
use crate::script::values::{Value, ValueRef, could_be_written_out, peek};
use rhai::{
    Dynamic, Engine, EvalAltResult as Error, EvalContext, Expr, Expression, FnArgsVec, FnCallExpr,
    ImmutableString, Position,
};
use std::rc::Rc;

pub(super) fn register(engine: &mut Engine, store: Rc<Store>) {
    let answer = move |rhai: &mut EvalContext, inputs: &[Expression], node: &Dynamic| {
        let program = peek::<Executable>(rhai.tag()).expect("every run sets the tag").clone();
        let visit = Visit { store: &store, program: &program };
        match (peek::<Extension>(node), &program.accelerator) {
            (Some(extension), _) => visit.extension(rhai, extension, inputs),
            (None, Some(accelerator)) => {
                let variables = rhai.scope().iter_raw().map(|(.., value)| value.clone()).collect();
                let engine = rhai.engine();
                let mut cx =
                    Context::new(&store, &program, engine, rhai.global_runtime_state_mut());
                let outcome = accelerator.resume(&mut cx, node, variables);
                cx.finish(outcome)
            }
            (None, None) => unreachable!("this engine parses no script, so every node is ours"),
        }
    };
    engine.register_custom_syntax_with_state_raw(EXTENSION, |_, _, _| Ok(None), false, answer);
}

struct Visit<'a> {
    store: &'a Store,
    program: &'a Executable,
}

impl Visit<'_> {
    fn extension(
        &self,
        rhai: &mut EvalContext,
        extension: &Extension,
        inputs: &[Expression],
    ) -> Outcome<Dynamic> {
        let globals = &self.store.host.globals;
        match extension {
            Extension::Body(number) => return self.body(rhai, *number),
            Extension::Access(owner, chain) => return self.access(rhai, *owner, chain, inputs),
            Extension::Comparison(call, at) => return compare(rhai, call, inputs, *at),
            Extension::Closure { captured } => {
                for name in captured {
                    if let Some(variable) = rhai.scope_mut().get_mut(name)
                        && !variable.is_shared()
                    {
                        *variable = globals.borrow_mut().cells.capture(variable.take());
                    }
                }
            }
            _ => {}
        }
        let outcome = rhai.eval_expression_tree(&inputs[0]).map(Dynamic::flatten);
        if let (Extension::IsDefined { .. }, Ok(name)) = (extension, &outcome)
            && peek::<ImmutableString>(name).is_some_and(|name| rhai.scope().contains(name))
        {
            return Ok(Dynamic::TRUE);
        }
        let is_set = |slot| globals.borrow().read(slot, |_| ()).is_some();
        let functions = &self.program.functions;
        apply(extension, outcome, inputs[0].position(), rhai.engine(), functions, is_set)
    }

    fn body(&self, rhai: &mut EvalContext, number: usize) -> Outcome<Dynamic> {
        let function = &self.program.functions.all[number];
        let accelerator = self.program.accelerator.as_ref().filter(|it| it.can_run(number));
        let outcome = match (accelerator, &function.body) {
            (Some(accelerator), _) => {
                let args = take_arguments(rhai, function);
                self.with_this(rhai, |cx| {
                    let base = cx.memory.stack.len();
                    cx.memory.stack.extend(args.into_iter().map(Value::new));
                    accelerator.run_body(cx, number, base)
                })
            }
            (None, Some(body)) => rhai.eval_expression_tree(&(&body.tree).into()),
            (None, None) => {
                let mut args = take_arguments(rhai, function);
                let mut this = rhai.this_ptr_mut().map(Dynamic::take).unwrap_or_default();
                let mut all: FnArgsVec<_> = std::iter::once(&mut this).chain(&mut args).collect();
                let outcome = rhai.call_native_fn_raw(plain_name(&function.name), true, &mut all);
                drop(all);
                put_back(rhai, Some(this));
                outcome
            }
        };
        outcome.or_else(returned).inspect_err(|it| note_leaving(&self.store.host, function, it))
    }

    fn access(
        &self,
        rhai: &mut EvalContext,
        owner: Owner,
        chain: &Chain,
        inputs: &[Expression],
    ) -> Outcome<Dynamic> {
        let operands = eval_all(rhai, inputs)?;
        let variable = match owner {
            Owner::Global(slot) => Some(Variable::Global(slot)),
            Owner::This => None,
        };
        self.with_this(rhai, |cx| {
            let route = Route { chain, operands: cx.memory.stack.len(), only_reads: false };
            cx.memory.stack.extend(operands.into_iter().map(Value::new));
            cx.follow(cx.start_of(variable, chain)?, route, &mut |_, _, _| Ok(None))
        })
    }

    /// Rhai's `this` is a stand-in for a binding, or a value that is moved to the stack meanwhile.
    fn with_this(
        &self,
        rhai: &mut EvalContext,
        job: impl FnOnce(&mut Context) -> Outcome,
    ) -> Outcome<Dynamic> {
        let binding = rhai.this_ptr().map(Dynamic::tag).filter(|tag| *tag < 0);
        let mut value = rhai.this_ptr_mut().filter(|_| binding.is_none()).map(Dynamic::take);
        let engine = rhai.engine();
        let mut cx =
            Context::new(self.store, self.program, engine, rhai.global_runtime_state_mut());
        let index = cx.memory.stack.len();
        cx.this = binding.map(|tag| !tag as usize);
        if let Some(value) = &mut value {
            cx.memory.stack.push(Value::Owned(value.take()));
            cx.this = Some(cx.memory.bindings.len());
            cx.memory.bindings.push(Path::new(Variable::Stack(index)));
        }
        let mut outcome = job(&mut cx);
        if let Some(value) = &mut value {
            cx.memory.shrink_to(index + 1);
            outcome = outcome.map(|result| Value::new(result.into_dynamic()));
            *value = cx.memory.take(index).into_variable();
        }
        let outcome = cx.finish(outcome);
        put_back(rhai, value);
        outcome
    }
}

fn put_back(rhai: &mut EvalContext, this: Option<Dynamic>) {
    if let Some((old, new)) = rhai.this_ptr_mut().zip(this) {
        *old = new;
    }
}

fn eval_all(rhai: &mut EvalContext, inputs: &[Expression]) -> Outcome<FnArgsVec<Dynamic>> {
    inputs.iter().map(|input| rhai.eval_expression_tree(input).map(Dynamic::flatten)).collect()
}

fn take_arguments(rhai: &mut EvalContext, function: &Function) -> FnArgsVec<Dynamic> {
    let scope = rhai.scope_mut();
    let take = |name: &ImmutableString| match scope.get_mut(name) {
        Some(value) => value.take(),
        None => scope.get(name).cloned().unwrap_or_default(),
    };
    function.params.iter().map(take).collect()
}

fn compare(
    rhai: &mut EvalContext,
    call: &FnCallExpr,
    inputs: &[Expression],
    at: Position,
) -> Outcome<Dynamic> {
    let sides = eval_all(rhai, inputs)?;
    match [0, 1].map(|side| ValueRef::of(&sides[side]).number()) {
        [Some(a), Some(b)] if a.is_infinite() || b.is_infinite() => {
            Ok(compare_decimals(&call.name, a, b).into())
        }
        _ => {
            let comparison = Expr::FnCall(with_args(call, &mut sides.into_iter()), at);
            rhai.eval_expression_tree(&(&comparison).into())
        }
    }
}

/// What an extension makes of the one expression that it is around.
pub fn apply(
    extension: &Extension,
    outcome: Outcome<Dynamic>,
    at: Position,
    engine: &Engine,
    functions: &Functions,
    is_set: impl Fn(usize) -> bool,
) -> Outcome<Dynamic> {
    match extension {
        Extension::Exponent => Ok(Dynamic::from(Power(outcome?))),
        Extension::OptionalKeys(keys) => outcome.or_else(|error| match *error {
            Error::ErrorPropertyNotFound(_, at) if keys.contains(&at) => Ok(Dynamic::UNIT),
            _ => Err(error),
        }),
        Extension::IsDefined { locals, scope } => {
            let name = outcome?.into_immutable_string().map_err(|found| {
                let found = engine.map_type_name(found).into();
                let error = Error::ErrorMismatchDataType("string".into(), found, Position::NONE);
                placed(error.into(), at)
            })?;
            let global = functions.program.symbols.global(&name, *scope);
            Ok((locals.contains(&name) || global.is_some_and(|global| is_set(global.slot))).into())
        }
        Extension::FunctionName => outcome.map(|name| {
            let is_hidden =
                name.as_immutable_string_ref().is_ok_and(|it| !rhai::is_valid_identifier(&it));
            if is_hidden { "".into() } else { name }
        }),
        // No case can be a `Power`, so the default arm runs.
        Extension::Subject => outcome.map(|value| match could_be_written_out(&value) {
            true => value,
            false => Dynamic::from(Power(Dynamic::UNIT)),
        }),
        _ => outcome,
    }
}

pub(super) fn returned(error: Box<Error>) -> Outcome<Dynamic> {
    match *error {
        Error::Return(value, _) => Ok(value),
        _ => Err(error),
    }
}
