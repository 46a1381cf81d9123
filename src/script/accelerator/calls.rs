//! Calls to the cart's functions, the console's and Rhai's.

use super::evaluator::{Evaluator, Flow};
use super::intrinsics::Intrinsic;
use super::natives::Native;
use super::tree::{Arguments, Callee};
use crate::script::calls::Call;
use crate::script::language::{Outcome, Path, Route, fail, stored_closure};
use crate::script::link::with_args;
use crate::script::values::{Value, ValueRef};
use rhai::{Dynamic, Expr, FnArgsVec, FnCallExpr, Position};
use std::mem::ManuallyDrop;
use std::ops::Range;

/// More than any of the console's calls takes.
const MOST_ARGUMENTS: usize = 8;

impl Arguments {
    /// Gives where they start on the stack.
    #[inline(always)]
    pub fn push(&self, ev: &mut Evaluator) -> Flow<usize> {
        let (start, count) = (ev.cx.memory.stack.len(), self.nodes.len());
        ev.cx.memory.grow_to(start + count);
        let first = usize::from(self.first_is_late);
        for turn in first..first + count {
            let number = if turn == count { 0 } else { turn };
            self.nodes[number].eval_into(ev, start + number)?;
        }
        Ok(start)
    }
}

#[inline(never)]
pub fn call_script(ev: &mut Evaluator, number: usize, arguments: &Arguments) -> Flow {
    let base = arguments.push(ev)?;
    Ok(ev.call(number, base, None, arguments.at)?)
}

/// Makes a call whose arguments are on the stack from `start` on, and takes them off.
#[cold]
pub fn call_in_rhai(ev: &mut Evaluator, call: &FnCallExpr, start: usize, at: Position) -> Flow {
    let call = with_args(call, &mut ev.cx.memory.stack.drain(start..).map(Value::into_dynamic));
    let value = ev.cx.outside(|rhai| rhai.eval(&Expr::FnCall(call, at), None))?;
    ev.cx.poll(at)?;
    Ok(Value::new(value))
}

#[inline(never)]
pub fn call_console(ev: &mut Evaluator, call: &'static Call, arguments: &Arguments) -> Flow {
    let pure = arguments.nodes.iter().map(|node| node.eval_pure(ev));
    if let Some(outcome) = read_console(ev, call, pure, arguments.at) {
        return Ok(outcome?);
    }
    let start = arguments.push(ev)?;
    let values = ev.cx.memory.stack[start..].iter().map(ValueRef::from);
    let outcome = read_console(ev, call, values, arguments.at);
    ev.cx.memory.shrink_to(start);
    Ok(outcome.expect("an argument that has been worked out is known")?)
}

/// Shows the console its arguments where they lie. `None` if one is `Unknown`.
fn read_console<'a>(
    ev: &Evaluator,
    call: &'static Call,
    arguments: impl Iterator<Item = ValueRef<'a>>,
    at: Position,
) -> Option<Outcome> {
    // Scalars have nothing to drop.
    let mut scalars = ManuallyDrop::new([Dynamic::UNIT; MOST_ARGUMENTS]);
    let (mut values, mut count) = ([const { &Dynamic::UNIT }; MOST_ARGUMENTS], 0);
    for (argument, scalar) in arguments.zip(&mut *scalars) {
        values[count] = match argument {
            ValueRef::Other(other) => other,
            _ => {
                std::mem::forget(std::mem::replace(scalar, argument.to_scalar()?.into_dynamic()));
                scalar
            }
        };
        count += 1;
    }
    Some(match call.read(ev.cx.host, &values[..count]) {
        Ok(value) => ev.cx.poll(at).map(|()| Value::new(value)),
        Err(problem) => Err(fail(problem, at)),
    })
}

impl Callee {
    /// Makes the call that is link `number` of a chain. `None` means that nothing was done.
    pub fn call_on(
        &self,
        ev: &mut Evaluator,
        path: &Path,
        route: Route,
        number: usize,
    ) -> Outcome<Option<Value>> {
        let link = &route.chain.links[number];
        let (args, at, receiver) = (route.operands_of(link), link.at, ev.cx.memory.read(path));
        let Some(native) = &self.native else { return Ok(None) };
        if self.dot && stored_closure(receiver, &self.call).is_some() {
            return Ok(None);
        }
        if let Some(own) = ev.cx.choose(&self.own, receiver) {
            let base = ev.cx.memory.stack.len();
            return self.dot.then(|| ev.cx.call_method(own, base, args, path, at)).transpose();
        }
        self.call_built_in(ev, native, path, args, at)
    }

    #[inline(never)]
    fn call_built_in(
        &self,
        ev: &mut Evaluator,
        native: &Native,
        path: &Path,
        args: Range<usize>,
        at: Position,
    ) -> Outcome<Option<Value>> {
        if let Some(each) = self.intrinsic.and_then(Intrinsic::each)
            && let Some(value) = self.run_on_each(ev, each, path, args.clone(), at)?
        {
            return Ok(Some(value));
        }
        let receiver = ev.cx.memory.read(path);
        if self.closure.is_some() || ev.cx.may_run_script(receiver, args.clone()) {
            return Ok(None);
        }
        let values = &ev.cx.memory.stack[args.clone()];
        match self.console.find(receiver) {
            Some((call, _)) if !call.changes_receiver() => {
                let all = std::iter::once(receiver).chain(values.iter().map(ValueRef::from));
                return read_console(ev, call, all, at).transpose();
            }
            Some((call, _)) if self.dot => {
                return change_with_console(ev, call, path, args, at).map(Some);
            }
            _ => {}
        }
        match self.intrinsic.and_then(|it| it.eval(receiver, values, ev.cx)) {
            Some(value) => ev.cx.poll(at).map(|()| Some(value)),
            None => self.call_native(ev, native, path, args, at).map(Some),
        }
    }

    fn call_native(
        &self,
        ev: &mut Evaluator,
        native: &Native,
        path: &Path,
        args: Range<usize>,
        at: Position,
    ) -> Outcome {
        let mut others = FnArgsVec::new_const();
        for index in args {
            let value = ev.cx.memory.take(index);
            others.push(ev.cx.own(value, at)?);
        }
        // A function that cannot change a text or a scalar needs only a copy of it.
        if let Some(mut first) = ev.cx.memory.read(path).cheap_copy().map(Value::into_dynamic)
            && let Some(overload) = native.overload(&first, &others).filter(|it| !it.is_method)
        {
            let value =
                native.call_overload(&overload, &ev.cx.rhai, &mut first, &mut others, at)?;
            return ev.cx.poll(at).map(|()| Value::new(value));
        }
        let caches = &ev.code.caches;
        ev.cx.work_on(path, false, at, |rhai, first| match !self.dot && first.is_read_only() {
            true => native.call(rhai, caches, &mut first.clone(), &mut others, at),
            false => native.call(rhai, caches, first, &mut others, at),
        })
    }
}

fn change_with_console(
    ev: &mut Evaluator,
    call: &'static Call,
    path: &Path,
    args: Range<usize>,
    at: Position,
) -> Outcome {
    let (memory, host) = (&mut ev.cx.memory, ev.cx.host);
    let mut values: FnArgsVec<Dynamic> = args.map(|at| memory.take(at).into_dynamic()).collect();
    let result = memory.modify(path, |receiver| {
        call.run(host, &mut std::iter::once(receiver).chain(&mut values).collect::<FnArgsVec<_>>())
    });
    let value = result.transpose().map_err(|problem| fail(problem, at))?;
    ev.cx.poll(at).map(|()| Value::new(value.unwrap_or_default()))
}
