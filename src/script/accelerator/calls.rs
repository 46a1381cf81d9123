//! Calls to the cart's functions, the console's and Rhai's. Errors name the calls that they came
//! through, as Rhai's do.

use super::access::Route;
use super::built_in::BuiltIn;
use super::look::Seen;
use super::memory::Place;
use super::tree::{Arguments, Body, Callee};
use super::{Flow, Run, Stop};
use crate::script::calls::Call;
use crate::script::held::{Held, entry, peek, peek_mut};
use rhai::{Array, Dynamic, EvalAltResult as Error, FnArgsVec, FnCallExpr, FnPtr, Map, Position};
use std::mem::ManuallyDrop;
use std::ops::Range;

/// More than any of the console's calls takes.
const MOST_ARGUMENTS: usize = 8;

impl Callee {
    /// A map may hold a closure of this name, which comes before any function.
    #[inline(always)]
    pub fn stored_in<'a>(&self, receiver: Seen<'a>) -> Option<&'a FnPtr> {
        peek(entry(receiver.get::<Map>().filter(|_| self.dot)?, self.name.as_ref())?)
    }
}

impl Run<'_> {
    /// Gives where they start on the stack.
    #[inline(always)]
    pub(super) fn push_arguments(&mut self, arguments: &Arguments) -> Flow<usize> {
        let (start, count) = (self.memory.stack.len(), arguments.nodes.len());
        self.memory.grow_to(start + count);
        let first = usize::from(arguments.first_is_late);
        for turn in first..first + count {
            let number = if turn == count { 0 } else { turn };
            self.put(&arguments.nodes[number], start + number)?;
        }
        Ok(start)
    }

    /// Leaves the result in `carried`.
    #[inline(never)]
    pub(super) fn call_script(&mut self, number: usize, arguments: &Arguments) -> Flow<()> {
        let base = self.push_arguments(arguments)?;
        self.enter_and_carry(number, base, None, arguments.at)
    }

    /// Calls a function whose arguments are on the stack from `base` on, and takes them off.
    #[inline(never)]
    pub(super) fn enter(
        &mut self,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Flow {
        self.enter_and_carry(number, base, this, at)?;
        Ok(self.take_carried())
    }

    #[inline(always)]
    fn enter_and_carry(
        &mut self,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Flow<()> {
        let body = if self.rhai_alone { None } else { self.code.body(number) };
        let Some(body) = body else {
            self.carried = self.enter_in_rhai(number, base, this, at)?;
            return Ok(());
        };
        self.memory.grow_to(base + body.slots);
        let flow = self.run_body(number, body, base, this, at);
        self.memory.shrink_to(base);
        flow
    }

    /// Leaves the result in `carried`.
    #[inline(always)]
    pub(super) fn run_body(
        &mut self,
        number: usize,
        body: &Body,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Flow<()> {
        self.step(at)?;
        // These frames are small on the stack that can be measured, and large on a browser's own.
        if self.rhai.global.level >= self.rhai.engine.max_call_levels()
            || self.host.meter.has_used_a_third_of_the_stack()
        {
            return Err(too_deep(at));
        }
        let (outer_base, outer_this) = (self.base, self.this);
        (self.base, self.this) = (base, this);
        self.rhai.global.level += 1;
        let flow = self.perform_all(&body.block.statements);
        self.rhai.global.level -= 1;
        (self.base, self.this) = (outer_base, outer_this);
        match flow {
            Err(Stop::Error(error)) => return Err(self.leave(number, error, at)),
            Err(_) => {}
            Ok(()) => self.carried.set(Held::Unit),
        }
        Ok(())
    }

    #[cold]
    fn leave(&self, number: usize, mut error: Box<Error>, at: Position) -> Stop {
        let function = &self.code.functions[number].source;
        super::marks::note_leaving(self.host, function, &error);
        if error.is_system_exception() {
            error.set_position(at);
            return error.into();
        }
        inside(&function.name, error, at)
    }

    /// Runs a function with `this` standing for `place`.
    #[inline(always)]
    pub(super) fn enter_method(
        &mut self,
        number: usize,
        base: usize,
        place: &Place,
        at: Position,
    ) -> Flow {
        self.memory.bound.push(place.clone());
        let flow = self.enter(number, base, Some(self.memory.bound.len() - 1), at);
        self.memory.bound.pop();
        flow
    }

    #[inline(never)]
    pub(super) fn call_console(&mut self, call: &'static Call, arguments: &Arguments) -> Flow {
        if let Some(flow) = self.read_calmly(call, arguments) {
            return flow;
        }
        let start = self.push_arguments(arguments)?;
        let flow = self.read_console(call, None, start..self.memory.stack.len(), arguments.at);
        self.memory.shrink_to(start);
        flow
    }

    /// Shows the console its arguments where they lie. `None` means that nothing was done.
    #[inline(always)]
    fn read_calmly(&self, call: &'static Call, arguments: &Arguments) -> Option<Flow> {
        // Only numbers and truth values go in here, and they have nothing to drop.
        let mut bare = ManuallyDrop::new([Dynamic::UNIT; MOST_ARGUMENTS]);
        let mut values = [const { &Dynamic::UNIT }; MOST_ARGUMENTS];
        for ((node, value), bare) in arguments.nodes.iter().zip(&mut values).zip(&mut *bare) {
            let mut set = |new| std::mem::forget(std::mem::replace(bare, new));
            match self.look(node) {
                Seen::Int(int) => set(Dynamic::from_int(int)),
                Seen::Float(float) => set(Dynamic::from_float(float.get())),
                Seen::Other(other) => {
                    *value = other;
                    continue;
                }
                other => set(other.to_held()?.into_dynamic()),
            }
            *value = bare;
        }
        let before = self.host.meter.work();
        let result = call.read(self.host, &values[..arguments.nodes.len()]);
        self.charge(arguments.at, before);
        Some(match result {
            Ok(value) => self.poll(arguments.at).map(|()| Held::new(value)),
            Err(problem) => Err(Stop::problem(problem, arguments.at)),
        })
    }

    #[inline(never)]
    fn read_console(
        &mut self,
        call: &'static Call,
        receiver: Option<&Place>,
        args: Range<usize>,
        at: Position,
    ) -> Flow {
        for held in self.memory.stack[args.clone()].iter_mut().filter(|held| held.is_bare()) {
            let value = Held::Own(std::mem::take(held).into_dynamic());
            held.set(value);
        }
        let (mut values, mut count) = ([const { &Dynamic::UNIT }; MOST_ARGUMENTS], 0);
        let receiver = receiver.and_then(|place| self.memory.get(place));
        for value in
            receiver.into_iter().chain(self.memory.stack[args].iter().filter_map(Held::dynamic))
        {
            values[count] = value;
            count += 1;
        }
        let before = self.host.meter.work();
        let result = call.read(self.host, &values[..count]);
        self.charge(at, before);
        let value = result.map_err(|problem| Stop::problem(problem, at))?;
        self.poll(at).map(|()| Held::new(value))
    }

    #[inline(never)]
    pub(super) fn call_native(&mut self, call: &FnCallExpr, arguments: &Arguments) -> Flow {
        let start = self.push_arguments(arguments)?;
        self.ask_call(call, start, arguments.at)
    }

    /// Makes the call that is link `number` of a chain, in the order that Rhai would look for it.
    #[inline(never)]
    pub(super) fn call_on(
        &mut self,
        place: &Place,
        callee: &Callee,
        route: Route,
        number: usize,
    ) -> Flow {
        let args = route.operands + callee.args.start..route.operands + callee.args.end;
        let at = route.chain.links[number].at;
        if callee.stored_in(self.memory.look(place)).is_some()
            || matches!(callee.built_in, Some(BuiltIn::Call))
        {
            self.make_put_off(callee, args.start);
            return match self.call_pointer(place, callee, args, at) {
                Some(flow) => flow,
                None => self.ask_about(place, route, number..number + 1),
            };
        }
        if let Some(function) = self.own_function(place, callee) {
            let base = self.memory.stack.len();
            if !callee.dot {
                let first = self.memory.lend(place).unwrap_or_default();
                self.memory.stack.push(first);
            }
            self.move_to_top(args);
            return match callee.dot {
                true => self.enter_method(function, base, place, at),
                false => self.enter(function, base, None, at),
            };
        }
        if let Some(value) = self.call_plainly(place, callee, args.clone(), at)? {
            return Ok(value);
        }
        self.make_put_off(callee, args.start);
        self.call_rhais(place, callee, route, number)
    }

    #[inline(always)]
    pub(super) fn move_to_top(&mut self, values: Range<usize>) {
        for index in values {
            let value = self.memory.take(index);
            self.memory.stack.push(value);
        }
    }

    #[inline(always)]
    fn own_function(&self, place: &Place, callee: &Callee) -> Option<usize> {
        let source = |number: usize| &self.code.functions[number].source;
        let fits = |&number: &usize| {
            source(number).this_type.as_ref().is_none_or(|wanted| *wanted == self.type_at(place))
        };
        callee.own.iter().copied().find(fits).filter(|&number| source(number).code.is_some())
    }

    fn type_at(&self, place: &Place) -> &str {
        self.rhai.engine.map_type_name(match self.memory.look(place) {
            Seen::Other(value) => value.type_name(),
            bare => bare.to_held().unwrap_or_default().into_dynamic().type_name(),
        })
    }

    /// The console's methods, and the plain cases of Rhai's. `None` means that nothing was done.
    #[inline(never)]
    fn call_plainly(
        &mut self,
        place: &Place,
        callee: &Callee,
        args: Range<usize>,
        at: Position,
    ) -> Flow<Option<Held>> {
        if let Some(each) = callee.built_in.and_then(BuiltIn::each)
            && let Some(value) = self.run_on_each(each, place, callee, args.clone(), at)?
        {
            return Ok(Some(value));
        }
        if self.rhai_alone || callee.closure.is_some() {
            return Ok(None);
        }
        let receiver = self.memory.look(place);
        if let Some((call, _)) = receiver.console_call(&callee.console) {
            return match call.changes_receiver() {
                false => self.read_console(call, Some(place), args, at).map(Some),
                true if callee.dot => self.change_with_console(call, place, args, at).map(Some),
                true => Ok(None),
            };
        }
        let value = match callee.built_in {
            None => return Ok(None),
            Some(change @ (BuiltIn::Push | BuiltIn::Pop)) => {
                let may_move_this = matches!(change, BuiltIn::Pop) && !self.memory.bound.is_empty();
                if receiver.get::<Array>().is_none()
                    || self.memory.is_constant(place)
                    || may_move_this
                {
                    return Ok(None);
                }
                let new = args.map(|index| self.memory.take(index)).next();
                let new = new.map(|new| self.own(new, at)).transpose()?;
                self.memory.get_mut(place).and_then(peek_mut::<Array>).map(|items| match new {
                    Some(new) => {
                        items.push(new);
                        Held::Unit
                    }
                    None => Held::new(items.pop().unwrap_or_default()),
                })
            }
            Some(BuiltIn::Set) => {
                return Ok(self.set_at(place, args.start, at)?.then_some(Held::Unit));
            }
            Some(built_in) if built_in.is_calm() => {
                let other = self.memory.stack[args].first().map_or(Seen::Unit, Seen::held);
                built_in.look(receiver, other, &self.host.meter).copy()
            }
            Some(built_in) => {
                let args = &self.memory.stack[args];
                built_in.make(receiver, args, self.rhai.engine, &self.host.meter).map(Held::new)
            }
        };
        self.poll(at).map(|()| value)
    }

    #[inline(never)]
    fn change_with_console(
        &mut self,
        call: &'static Call,
        place: &Place,
        args: Range<usize>,
        at: Position,
    ) -> Flow {
        let mut values: FnArgsVec<Dynamic> =
            args.map(|index| self.memory.take(index).into_dynamic()).collect();
        let receiver = self.memory.get_mut(place);
        let mut all: FnArgsVec<&mut Dynamic> = receiver.into_iter().chain(&mut values).collect();
        let before = self.host.meter.work();
        let value = call.run(self.host, &mut all).map_err(|problem| Stop::problem(problem, at))?;
        drop(all);
        self.charge(at, before);
        self.poll(at).map(|()| Held::new(value))
    }
}

#[cold]
fn too_deep(at: Position) -> Stop {
    Error::ErrorStackOverflow(at).into()
}

pub fn inside(function: &str, error: Box<Error>, at: Position) -> Stop {
    Error::ErrorInFunctionCall(function.into(), String::new(), error, at).into()
}
