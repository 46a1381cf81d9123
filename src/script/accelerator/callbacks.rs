//! Closures: making them, calling them, and running them on the items of an array.

use super::built_in::{BuiltIn, Each};
use super::calls::inside;
use super::look::Seen;
use super::memory::{Key, Place};
use super::tree::{Body, Callee, Closure};
use super::{Flow, Run, Stop};
use crate::messages::engine as say;
use crate::script::builtins::rearranged;
use crate::script::held::{Held, peek_mut};
use rhai::{Array, Dynamic, FnPtr, Position};
use std::ops::Range;

/// A closure whose frame is on the stack, ready to be run many times.
pub struct Callback<'b> {
    number: usize,
    pub body: &'b Body,
    pub base: usize,
    /// Where its own parameters are on the stack.
    pub params: Range<usize>,
    /// Where the array is on the stack.
    pub items: usize,
    name: &'b str,
    pub at: Position,
}

/// What to do to the array, once it is no longer on loan to the closure.
enum Change {
    /// Which items leave, as far as that was decided.
    Remove(Vec<bool>),
    Reorder(Vec<usize>),
}

impl Run<'_> {
    pub(super) fn make_closure(&mut self, closure: &Closure) -> Held {
        let mut pointer = closure.pointer.clone();
        for &(slot, is_constant) in &closure.captured {
            let variable = &mut self.memory.stack[self.base + slot];
            if !variable.is_captured() {
                if is_constant {
                    variable.freeze();
                }
                let value = std::mem::take(variable).into_variable();
                *variable = Held::Own(self.host.globals.borrow_mut().cells.capture(value));
            }
            pointer.add_curry(variable.to_dynamic());
        }
        Held::Own(pointer.into())
    }

    /// Makes the closure that lowering hoped would not be needed as a value.
    pub(super) fn make_put_off(&mut self, callee: &Callee, operand: usize) {
        if let Some(closure) =
            callee.closure.as_ref().filter(|_| self.memory.stack[operand].is_bare())
        {
            self.memory.stack[operand] = self.make_closure(closure);
        }
    }

    /// `f.call(x)`, `thing.call(f, x)`, or `thing.f(x)` on a map that holds `f`.
    #[inline(never)]
    pub(super) fn call_pointer(
        &mut self,
        place: &Place,
        callee: &Callee,
        mut args: Range<usize>,
        at: Position,
    ) -> Option<Flow> {
        let receiver = self.memory.look(place);
        let (pointer, is_method) = match (callee.built_in, receiver.get::<FnPtr>()) {
            (Some(BuiltIn::Call), Some(pointer)) => (pointer, false),
            (Some(BuiltIn::Call), None) => {
                (Seen::held(&self.memory.stack[args.next()?]).get()?, true)
            }
            _ => (callee.stored_in(receiver)?, true),
        };
        let count = pointer.curry().len() + args.len();
        let number = self.code.find(pointer.fn_name(), count)?;
        // A method for one type, or one of Rhai's own, may come before a function with a name.
        if is_method && self.code.all(pointer.fn_name(), count).count() > 1 {
            return None;
        }
        let (base, curried) = (self.memory.stack.len(), pointer.curry().to_vec());
        self.memory.stack.extend(curried.into_iter().map(Held::new));
        self.move_to_top(args);
        Some(match is_method {
            true => self.enter_method(number, base, place, at),
            false => self.enter(number, base, None, at),
        })
    }

    /// `None` means that nothing was done.
    #[inline(never)]
    pub(super) fn run_on_each(
        &mut self,
        each: Each,
        place: &Place,
        callee: &Callee,
        args: Range<usize>,
        at: Position,
    ) -> Flow<Option<Held>> {
        let changes = matches!(each, Each::Visit | Each::Retain | Each::Drain | Each::Sort);
        let Some(length) = self.memory.look(place).get::<Array>().map(Vec::len) else {
            return Ok(None);
        };
        if changes && self.memory.is_constant(place) || self.rhai_alone && each != Each::Visit {
            return Ok(None);
        }
        let Some((number, lends_variables)) = self.closure_to_run(callee, args.start) else {
            return Ok(None);
        };
        let curried =
            Seen::held(&self.memory.stack[args.start]).get::<FnPtr>().map(|f| f.curry().to_vec());
        let captured = lends_variables.map_or(&[][..], |closure| &closure.captured);
        let curried = curried.unwrap_or_default();
        let skipped = captured.len() + curried.len();
        let count = self.code.functions[number].source.params.len().wrapping_sub(skipped);
        // With other counts, Rhai passes the item as `this`, or finds no function.
        let fits = match each {
            Each::Visit => count <= 1,
            Each::Sort => count == 2,
            Each::Reduce => matches!(count, 2 | 3),
            _ => matches!(count, 1 | 2),
        };
        if !fits || curried.iter().any(|value| !value.is_shared() || value.is_locked()) {
            return Ok(None);
        }
        let code = self.code;
        let Some(body) = code.body(number).filter(|_| !self.rhai_alone) else {
            let is_for_each = each == Each::Visit;
            return is_for_each
                .then(|| self.for_each_in_rhai(number, &curried, place, length, at))
                .transpose();
        };

        let items = self.memory.stack.len();
        let lent = if each == Each::Visit { None } else { self.memory.lend(place) };
        self.memory.stack.push(lent.unwrap_or_default());
        let base = items + 1;
        self.memory.stack.extend(curried.into_iter().map(Held::Own));
        for &(slot, is_constant) in captured {
            let mut variable = self.memory.take(self.base + slot);
            if is_constant {
                variable.freeze();
            }
            self.memory.stack.push(variable);
        }
        self.memory.grow_to(base + body.slots);
        let params = base + skipped..base + skipped + count;
        let name = if each == Each::Find { "index_of" } else { &callee.name };
        let callback = Callback { number, body, base, params, items, name, at };
        let mut change = None;
        self.rhai.global.level += 1;
        let flow = match each {
            Each::Visit => self.for_each(&callback, place, length),
            Each::Sort => self.sort(&callback, length).map(|order| {
                change = Some(Change::Reorder(order));
                Held::Unit
            }),
            Each::Reduce => self.reduce(&callback, length, args.start + 1..args.end),
            Each::Filter => self.filter(&callback, length, callee.followed_by, place),
            _ => self.select(each, &callback, length, &mut change),
        };
        self.rhai.global.level -= 1;
        self.carried.set(Held::Unit);
        for (&(slot, _), index) in captured.iter().zip(base..) {
            self.memory.stack[self.base + slot] = self.memory.take(index);
        }
        self.memory.shrink_to(base);
        let removed = change.map(|change| self.apply(change, place, items, at)).transpose();
        flow.and_then(|value| Ok(Some(removed?.unwrap_or(value))))
    }

    /// Also gives the closure as it is written, if it can run on the caller's own variables.
    fn closure_to_run<'c>(
        &mut self,
        callee: &'c Callee,
        operand: usize,
    ) -> Option<(usize, Option<&'c Closure>)> {
        if let Some(closure) = &callee.closure {
            let is_blind = self.code.body(closure.number).is_some_and(|body| !body.sees_capture);
            let is_locked = |&(slot, _): &(usize, bool)| {
                let variable = &self.memory.stack[self.base + slot];
                variable.is_captured() && variable.dynamic().is_some_and(Dynamic::is_locked)
            };
            if is_blind
                && !closure.maker_sees_capture.get()
                && !closure.captured.iter().any(is_locked)
            {
                return Some((closure.number, Some(closure)));
            }
            self.make_put_off(callee, operand);
        }
        Some((self.code.closure(Seen::held(&self.memory.stack[operand]).get()?)?, None))
    }

    /// Runs the closure with an index as its parameter `number`, if it has that many.
    #[inline(always)]
    pub(super) fn call_back(
        &mut self,
        callback: &Callback,
        number: usize,
        index: usize,
        this: Option<usize>,
    ) -> Flow<()> {
        if callback.params.len() > number {
            self.memory.stack[callback.params.start + number].set(Held::Int(index as i64));
        }
        self.run_callback(callback, this)
    }

    /// Leaves the result in `carried`.
    #[inline(never)]
    pub(super) fn run_callback(&mut self, callback: &Callback, this: Option<usize>) -> Flow<()> {
        let Callback { number, body, base, name, at, .. } = *callback;
        let flow = self.run_body(number, body, base, this, at);
        self.memory.shrink_to(base + body.slots);
        // Its own variables must be new in the next run.
        for local in &mut self.memory.stack[callback.params.end..] {
            local.set(Held::Unit);
        }
        flow.map_err(|stop| match stop {
            Stop::Error(error) if !name.starts_with("sort") => inside(name, error, at),
            other => other,
        })
    }

    fn for_each(&mut self, callback: &Callback, place: &Place, length: usize) -> Flow {
        self.bind_each(place, length, |run, index, this| {
            run.call_back(callback, 0, index, Some(this))?;
            Ok(run.take_carried())
        })
    }

    fn for_each_in_rhai(
        &mut self,
        number: usize,
        curried: &[Dynamic],
        place: &Place,
        length: usize,
        at: Position,
    ) -> Flow {
        let count = self.code.functions[number].source.params.len();
        self.bind_each(place, length, |run, index, this| {
            let base = run.memory.stack.len();
            let args = curried.iter().cloned().chain([Dynamic::from_int(index as i64)]);
            run.memory.stack.extend(args.take(count).map(Held::new));
            run.enter(number, base, Some(this), at).map_err(|stop| match stop {
                Stop::Error(error) => inside("for_each", error, at),
                other => other,
            })
        })
    }

    /// Goes through the items that an array had at the start, as long as it still has that many.
    #[inline(always)]
    fn bind_each(
        &mut self,
        place: &Place,
        length: usize,
        mut visit: impl FnMut(&mut Self, usize, usize) -> Flow,
    ) -> Flow {
        let this = self.memory.bound.len();
        self.memory.bound.push(place.and(Key::Index(0)));
        let mut flow = Ok(Held::Unit);
        for index in 0..length {
            let item = &mut self.memory.bound[this];
            (item.home, item.keys[place.keys.len()]) = (place.home, Key::Index(index));
            if self.memory.get(&self.memory.bound[this]).is_none() {
                break;
            }
            match visit(self, index, this) {
                Ok(value) => value.discard(),
                Err(stop) => {
                    flow = Err(stop);
                    break;
                }
            }
        }
        self.memory.bound.truncate(this);
        flow
    }

    #[inline(always)]
    pub(super) fn item(&mut self, callback: &Callback, index: usize) -> Held {
        self.item_of(callback.items, index).unwrap_or_default()
    }

    fn select(
        &mut self,
        each: Each,
        callback: &Callback,
        length: usize,
        change: &mut Option<Change>,
    ) -> Flow {
        let mut results = Array::with_capacity(if each == Each::Map { length } else { 0 });
        if matches!(each, Each::Retain | Each::Drain) {
            *change = Some(Change::Remove(Vec::with_capacity(length)));
        }
        for index in 0..length {
            self.lend_item(callback.items, index, callback.params.start);
            self.call_back(callback, 1, index, None)?;
            let is_yes = matches!(Seen::held(&self.carried), Seen::True);
            match (each, is_yes, &mut *change) {
                (Each::Map, ..) => {
                    let answer = self.take_carried();
                    results.push(self.own(answer, callback.at)?);
                }
                (Each::Some, true, _) | (Each::All, false, _) => return Ok(Held::Bool(is_yes)),
                (Each::Find, true, _) => return Ok(self.item(callback, index)),
                (Each::IndexOf, true, _) => return Ok(Held::Int(index as i64)),
                (_, _, Some(Change::Remove(leaves))) => {
                    leaves.push(is_yes == (each == Each::Drain))
                }
                _ => {}
            }
        }
        self.poll(callback.at)?;
        Ok(match each {
            Each::Map => Held::Own(Dynamic::from_array(results)),
            Each::Some | Each::All => Held::Bool(each == Each::All),
            Each::IndexOf => Held::Int(-1),
            _ => Held::Unit,
        })
    }

    fn reduce(&mut self, callback: &Callback, length: usize, initial: Range<usize>) -> Flow {
        let mut total = initial.map(|index| self.memory.take(index)).next().unwrap_or_default();
        for index in 0..length {
            self.memory.stack[callback.params.start].set(total);
            self.lend_item(callback.items, index, callback.params.start + 1);
            self.call_back(callback, 2, index, None)?;
            total = self.take_carried();
        }
        Ok(total)
    }

    /// Gives the items that were removed, if that is the change.
    fn apply(&mut self, change: Change, place: &Place, lent: usize, at: Position) -> Flow {
        let before = self.memory.take(lent);
        let (is_needless, nothing) = match &change {
            Change::Remove(leaves) => (!leaves.contains(&true), Held::Own(Array::new().into())),
            Change::Reorder(order) => (order.is_sorted(), Held::Unit),
        };
        if is_needless {
            return Ok(nothing);
        }
        if !self.is_still(place, &before) {
            return Err(Stop::problem(say::changed_twice(), at));
        }
        drop(before);
        let result = self.rearrange(place, |run| {
            let items = run.memory.get_mut(place).and_then(peek_mut::<Array>)?;
            match change {
                Change::Reorder(order) => *items = rearranged(items, &order),
                Change::Remove(leaves) => {
                    let mut leaves = leaves.into_iter();
                    let removed = items.extract_if(.., |_| leaves.next() == Some(true));
                    return Some(Held::Own(Dynamic::from_array(removed.collect())));
                }
            }
            None
        });
        self.poll(at).map(|()| result.unwrap_or(nothing))
    }
}
