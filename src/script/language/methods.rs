//! Calls to the cart's own functions and closures, with `this` bound to a path.

use super::chains::Route;
use super::context::{Context, Outcome};
use super::delegate::stored_closure;
use super::path::{Key, Path};
use crate::script::values::{Value, ValueRef};
use rhai::{Array, Dynamic, EvalAltResult as Error, FnArgsVec, FnCallExpr, FnPtr, Position};
use std::ops::Range;

impl Context<'_> {
    /// Calls a function whose arguments are on the stack from `base` on, and takes them off.
    pub fn call(
        &mut self,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Outcome {
        match self.accelerator {
            Some(accelerator) => accelerator.call(self, number, base, this, at),
            None => self.call_in_rhai(number, base, this, at),
        }
    }

    /// The same, with `this` standing for `path`, and arguments that are further down the stack.
    pub fn call_method(
        &mut self,
        number: usize,
        base: usize,
        args: Range<usize>,
        path: &Path,
        at: Position,
    ) -> Outcome {
        self.memory.move_to_top(args);
        self.memory.bindings.push(path.clone());
        let outcome = self.call(number, base, Some(self.memory.bindings.len() - 1), at);
        self.memory.bindings.pop();
        outcome
    }

    /// The first of a call's `Functions::candidates` that fits the value before its dot, unless
    /// that one hands the call back to the built-in method.
    pub fn choose(&self, candidates: &[usize], receiver: ValueRef) -> Option<usize> {
        let type_name = || {
            self.rhai.engine.map_type_name(match receiver {
                ValueRef::Other(value) => value.type_name(),
                scalar => scalar.to_scalar().unwrap_or_default().into_dynamic().type_name(),
            })
        };
        let all = &self.functions.all;
        let fits =
            |&number: &usize| all[number].this_type.as_ref().is_none_or(|it| it == type_name());
        candidates.iter().copied().find(fits).filter(|&number| all[number].body.is_some())
    }

    /// Binds `this` to each item that an array had at the start, as long as it still has that many.
    /// `visit` is given the index and the binding.
    pub fn bind_each(
        &mut self,
        path: &Path,
        mut visit: impl FnMut(&mut Self, usize, usize) -> Outcome,
    ) -> Outcome {
        let length = self.memory.read(path).get::<Array>().map_or(0, Vec::len);
        let (this, mut outcome) = (self.memory.bindings.len(), Ok(()));
        self.memory.bindings.push(path.and(Key::Index(0)));
        for index in 0..length {
            let item = &mut self.memory.bindings[this];
            (item.variable, item.keys[path.keys.len()]) = (path.variable, Key::Index(index));
            if outcome.is_err() || self.memory.get(&self.memory.bindings[this]).is_none() {
                break;
            }
            outcome = visit(self, index, this).map(Value::discard);
        }
        self.memory.bindings.truncate(this);
        outcome.map(|()| Value::Unit)
    }

    /// Makes the call that is link `number` of a chain, in the order that Rhai would look for it.
    pub(super) fn call_on(
        &mut self,
        path: &Path,
        call: &FnCallExpr,
        dot: bool,
        route: Route,
        number: usize,
    ) -> Outcome {
        let link = &route.chain.links[number];
        let (args, at, receiver) = (route.operands_of(link), link.at, self.memory.read(path));
        let base = self.memory.stack.len();
        let outcome = if call.name == "call" || dot && stored_closure(receiver, call).is_some() {
            self.call_pointer(path, call, args, at)
        } else if let Some(own) = self.choose(&self.functions.candidates(call, dot), receiver) {
            if dot {
                return self.call_method(own, base, args, path, at);
            }
            let first = self.memory.lend(path).unwrap_or_default();
            self.memory.stack.push(first);
            self.memory.move_to_top(args);
            Some(self.call(own, base, None, at))
        } else if call.name == "for_each" && args.len() == 1 {
            self.for_each(path, args.start, at)
        } else {
            None
        };
        outcome.unwrap_or_else(|| self.delegate(path, route, number..number + 1))
    }

    /// `f.call(x)`, `thing.call(f, x)`, or `thing.f(x)` on a map that holds `f`.
    fn call_pointer(
        &mut self,
        path: &Path,
        call: &FnCallExpr,
        mut args: Range<usize>,
        at: Position,
    ) -> Option<Outcome> {
        let receiver = self.memory.read(path);
        let (pointer, is_method) = match (call.name == "call", receiver.get::<FnPtr>()) {
            (true, Some(pointer)) => (pointer, false),
            (true, None) => (ValueRef::from(&self.memory.stack[args.next()?]).get()?, true),
            (false, _) => (stored_closure(receiver, call)?, true),
        };
        let (name, count) = (pointer.fn_name(), pointer.curry().len() + args.len());
        let number = self.functions.find(name, count)?;
        // A method for one type, or one of Rhai's own, may come before a function with a name.
        if is_method && !pointer.is_anonymous() && self.functions.named(name, count).count() > 1 {
            return None;
        }
        let curried: FnArgsVec<Value> = pointer.iter_curry().cloned().map(Value::new).collect();
        let base = self.memory.stack.len();
        self.memory.stack.extend(curried);
        if is_method {
            return Some(self.call_method(number, base, args, path, at));
        }
        self.memory.move_to_top(args);
        Some(self.call(number, base, None, at))
    }

    /// Unlike Rhai's, this lets the closure use the array.
    fn for_each(&mut self, path: &Path, closure: usize, at: Position) -> Option<Outcome> {
        self.memory.read(path).get::<Array>().filter(|_| !self.memory.is_constant(path))?;
        let pointer = ValueRef::from(&self.memory.stack[closure]).get::<FnPtr>()?;
        let (number, captured) = (self.functions.closure(pointer)?, pointer.curry().to_vec());
        let count = self.functions.all[number].params.len();
        let is_free = |variable: &Dynamic| variable.is_shared() && !variable.is_locked();
        if count.wrapping_sub(captured.len()) > 1 || !captured.iter().all(is_free) {
            return None;
        }
        Some(self.bind_each(path, |cx, index, this| {
            let base = cx.memory.stack.len();
            let args = captured.iter().cloned().chain([Dynamic::from_int(index as i64)]);
            cx.memory.stack.extend(args.take(count).map(Value::new));
            cx.call(number, base, Some(this), at).map_err(|error| inside("for_each", error, at))
        }))
    }
}

/// Errors name the calls that they came through, as Rhai's do.
pub fn inside(function: &str, error: Box<Error>, at: Position) -> Box<Error> {
    Error::ErrorInFunctionCall(function.into(), String::new(), error, at).into()
}
