//! Closures: making them, and running them on the items of an array.

use super::evaluator::Evaluator;
use super::intrinsics::Each;
use super::loops::lend_item;
use super::tree::{Body, Callee, Closure};
use crate::messages::engine as say;
use crate::script::language::builtins::{rearranged, sorted_by_answers};
use crate::script::language::{Outcome, Path, fail, inside};
use crate::script::values::{Value, ValueRef, peek_mut};
use rhai::{Array, Dynamic, FnPtr, Position};
use std::ops::Range;

/// A closure whose frame is on the stack, ready to be run many times.
struct Callback<'b> {
    number: usize,
    body: &'b Body,
    base: usize,
    /// Where its own parameters are on the stack.
    params: Range<usize>,
    /// Where the array is on the stack, and its length.
    items: usize,
    length: usize,
    /// The function that an error is said to have come through.
    caller: Option<&'b str>,
    at: Position,
}

/// What to do to the array, once it is no longer on loan to the closure.
enum Change {
    /// Which items leave, as far as that was decided.
    Remove(Vec<bool>),
    Reorder(Vec<usize>),
}

impl Closure {
    #[inline(never)]
    pub fn make(&self, ev: &mut Evaluator) -> Value {
        let (mut pointer, host) = (self.pointer.clone(), ev.cx.host);
        for &(slot, is_constant) in &self.captured {
            let variable = ev.local_mut(slot);
            if !variable.is_captured() {
                if is_constant {
                    variable.freeze();
                }
                let value = std::mem::take(variable).into_variable();
                *variable = Value::Owned(host.globals.borrow_mut().cells.capture(value));
            }
            pointer.add_curry(variable.to_dynamic());
        }
        Value::Owned(pointer.into())
    }

    /// Whether nothing could tell if it ran on its maker's own variables, without capturing them.
    fn can_borrow(&self, ev: &Evaluator) -> bool {
        let is_locked = |&(slot, _): &(usize, bool)| {
            ev.local(slot).is_captured() && ev.local(slot).dynamic().is_some_and(Dynamic::is_locked)
        };
        ev.code.body(self.number).is_some_and(|body| !body.sees_capture)
            && !self.maker_sees_capture.get()
            && !self.captured.iter().any(is_locked)
    }
}

impl Callee {
    /// Makes the closure that lowering hoped would not be needed as a value.
    pub fn make_put_off(&self, ev: &mut Evaluator, operand: usize) {
        if let Some(closure) = &self.closure
            && ev.cx.memory.stack[operand].is_scalar()
        {
            ev.cx.memory.stack[operand] = closure.make(ev);
        }
    }

    /// `None` means that nothing was done.
    #[inline(never)]
    pub fn run_on_each(
        &self,
        ev: &mut Evaluator,
        each: Each,
        path: &Path,
        args: Range<usize>,
        at: Position,
    ) -> Outcome<Option<Value>> {
        let changes = matches!(each, Each::Visit | Each::Retain | Each::Drain | Each::Sort);
        let length = ev.cx.memory.read(path).get::<Array>().map(Vec::len);
        let Some(length) = length.filter(|_| !(changes && ev.cx.memory.is_constant(path))) else {
            return Ok(None);
        };
        let written = self.closure.as_ref().filter(|closure| closure.can_borrow(ev));
        if written.is_none() {
            self.make_put_off(ev, args.start);
        }
        let pointer = ValueRef::from(&ev.cx.memory.stack[args.start]).get::<FnPtr>();
        let number = written.map(|it| it.number).or_else(|| ev.cx.functions.closure(pointer?));
        let code = ev.code;
        let Some((number, body)) = number.and_then(|it| Some((it, code.body(it)?))) else {
            return Ok(None);
        };
        let curried = pointer.map(|pointer| pointer.curry().to_vec()).unwrap_or_default();
        let borrowed = written.map_or(&[][..], |closure| &closure.captured);
        let skipped = borrowed.len() + curried.len();
        let count = ev.cx.functions.all[number].params.len().wrapping_sub(skipped);
        if !each.passes(count) || curried.iter().any(|it| !it.is_shared() || it.is_locked()) {
            return Ok(None);
        }

        let memory = &mut ev.cx.memory;
        let (items, base) = (memory.stack.len(), memory.stack.len() + 1);
        let lent = if each == Each::Visit { None } else { memory.lend(path) };
        memory.stack.push(lent.unwrap_or_default());
        memory.stack.extend(curried.into_iter().map(Value::Owned));
        for &(slot, is_constant) in borrowed {
            let mut variable = memory.take(ev.base + slot);
            if is_constant {
                variable.freeze();
            }
            memory.stack.push(variable);
        }
        memory.grow_to(base + body.slots);
        let params = base + skipped..base + skipped + count;
        let caller = match each {
            Each::Sort => None,
            Each::Find => Some("index_of"),
            _ => Some(self.call.name.as_str()),
        };
        let callback = Callback { number, body, base, params, items, length, caller, at };
        let mut change = None;
        ev.cx.rhai.global.level += 1;
        let outcome = match each {
            Each::Visit => callback.for_each(ev, path),
            Each::Sort => callback.sort(ev, &mut change),
            Each::Reduce => callback.reduce(ev, args.start + 1..args.end),
            _ => callback.select(ev, each, &mut change),
        };
        ev.cx.rhai.global.level -= 1;
        for (&(slot, _), index) in borrowed.iter().zip(base..) {
            *ev.local_mut(slot) = ev.cx.memory.take(index);
        }
        ev.cx.memory.shrink_to(base);
        let removed = change.map(|change| change.apply(ev, path, items, at)).transpose();
        outcome.and_then(|value| Ok(Some(removed?.unwrap_or(value))))
    }
}

impl Callback<'_> {
    #[inline(never)]
    fn run(&self, ev: &mut Evaluator, this: Option<usize>) -> Outcome {
        let outcome = ev.enter(self.number, self.body, self.base, this, self.at);
        ev.cx.memory.shrink_to(self.base + self.body.slots);
        // Its own variables must be new in the next run.
        ev.cx.memory.stack[self.params.end..].iter_mut().for_each(Value::release);
        outcome.map_err(|error| match self.caller {
            Some(caller) => inside(caller, error, self.at),
            None => error,
        })
    }

    /// Gives it an item as its parameter `number`.
    #[inline(always)]
    fn pass_item(&self, ev: &mut Evaluator, number: usize, index: usize) {
        let item = self.item(ev, index);
        ev.cx.memory.stack[self.params.start + number].set(item);
    }

    /// Gives it an index as its parameter `number`, if it has that many.
    fn pass_index(&self, ev: &mut Evaluator, number: usize, index: usize) {
        if self.params.len() > number {
            ev.cx.memory.stack[self.params.start + number].set(Value::Int(index as i64));
        }
    }

    #[inline(always)]
    fn item(&self, ev: &mut Evaluator, index: usize) -> Value {
        lend_item(&mut ev.cx.memory.stack[self.items], index).unwrap_or_default()
    }

    fn for_each(&self, ev: &mut Evaluator, path: &Path) -> Outcome {
        let (code, base) = (ev.code, ev.base);
        ev.cx.bind_each(path, |cx, index, this| {
            let ev = &mut Evaluator { cx, code, base };
            self.pass_index(ev, 0, index);
            self.run(ev, Some(this))
        })
    }

    fn sort(&self, ev: &mut Evaluator, change: &mut Option<Change>) -> Outcome {
        let order = sorted_by_answers(self.length, self.at, |a, b| {
            self.pass_item(ev, 0, a);
            self.pass_item(ev, 1, b);
            self.run(ev, None)
        })?;
        *change = Some(Change::Reorder(order));
        Ok(Value::Unit)
    }

    fn reduce(&self, ev: &mut Evaluator, mut initial: Range<usize>) -> Outcome {
        let mut total = initial.next().map(|index| ev.cx.memory.take(index)).unwrap_or_default();
        for index in 0..self.length {
            ev.cx.memory.stack[self.params.start].set(total);
            self.pass_item(ev, 1, index);
            self.pass_index(ev, 2, index);
            total = self.run(ev, None)?;
        }
        Ok(total)
    }

    fn select(&self, ev: &mut Evaluator, each: Each, change: &mut Option<Change>) -> Outcome {
        let mut results = Array::with_capacity(if each == Each::Map { self.length } else { 0 });
        if matches!(each, Each::Retain | Each::Drain) {
            *change = Some(Change::Remove(Vec::with_capacity(self.length)));
        }
        for index in 0..self.length {
            self.pass_item(ev, 0, index);
            self.pass_index(ev, 1, index);
            let answer = self.run(ev, None)?;
            if each == Each::Map {
                results.push(ev.cx.own(answer, self.at)?);
                continue;
            }
            let is_yes = matches!((&answer).into(), ValueRef::True);
            answer.discard();
            match (each, is_yes, &mut *change) {
                (Each::Filter, true, _) => {
                    let item = self.item(ev, index);
                    results.push(ev.cx.own(item, self.at)?);
                }
                (Each::Some, true, _) | (Each::All, false, _) => return Ok(Value::Bool(is_yes)),
                (Each::Find, true, _) => return Ok(self.item(ev, index)),
                (Each::IndexOf, true, _) => return Ok(Value::Int(index as i64)),
                (_, _, Some(Change::Remove(leaves))) => {
                    leaves.push(is_yes == (each == Each::Drain))
                }
                _ => {}
            }
        }
        ev.cx.poll(self.at)?;
        Ok(match each {
            Each::Map | Each::Filter => Value::Owned(Dynamic::from_array(results)),
            Each::Some | Each::All => Value::Bool(each == Each::All),
            Each::IndexOf => Value::Int(-1),
            _ => Value::Unit,
        })
    }
}

impl Change {
    /// Gives the items that were removed, if that is the change.
    fn apply(self, ev: &mut Evaluator, path: &Path, lent: usize, at: Position) -> Outcome {
        let before = ev.cx.memory.take(lent);
        let (is_needless, nothing) = match &self {
            Self::Remove(leaves) => (!leaves.contains(&true), Value::Owned(Array::new().into())),
            Self::Reorder(order) => (order.is_sorted(), Value::Unit),
        };
        if is_needless {
            return Ok(nothing);
        }
        if !ev.cx.is_still(path, &before) {
            return Err(fail(say::changed_twice(), at));
        }
        drop(before);
        let change = |array: &mut Dynamic| {
            let items = peek_mut::<Array>(array)?;
            match self {
                Self::Reorder(order) => *items = rearranged(items, &order),
                Self::Remove(leaves) => {
                    let mut leaves = leaves.into_iter();
                    let removed = items.extract_if(.., |_| leaves.next() == Some(true));
                    return Some(Value::Owned(Dynamic::from_array(removed.collect())));
                }
            }
            None
        };
        let removed = ev.cx.rearrange(path, |cx| cx.memory.modify(path, change)?);
        ev.cx.poll(at).map(|()| removed.unwrap_or(nothing))
    }
}
