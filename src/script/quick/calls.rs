//! Calls to the cart's functions and the console's. Errors name the calls they came through, as
//! Rhai's do.

use super::hand_over::with_args;
use super::paths::for_type;
use super::run::Frame;
use super::tree::{Callee, Function, Method, MethodKind, PlainCall};
use super::{Outcome, Run};
use crate::script::api::{Call, raise};
use rhai::{Array, Dynamic, EvalAltResult as Error, FnArgsVec, Map, Position};

impl Frame<'_, '_> {
    pub fn call(&mut self, PlainCall { callee, args, first_is_late, at }: &PlainCall) -> Outcome {
        let mut values = self.run.list();
        if *first_is_late {
            values.push(Dynamic::UNIT);
        }
        for arg in &args[values.len()..] {
            self.push_value(arg, &mut values)?;
        }
        if *first_is_late {
            values[0] = self.value(&args[0])?;
        }
        match callee {
            Callee::Script(number) => self.run.call_script(*number, values, None, *at),
            Callee::Console(call) => {
                let outcome = self.run.call_console(call, None, &mut values, *at);
                self.run.give_back(values);
                outcome
            }
        }
    }

    #[inline(never)]
    pub fn method(&mut self, method: &Method) -> Outcome {
        let mut values = self.run.list();
        for arg in &method.args {
            self.push_value(arg, &mut values)?;
        }
        let outcome =
            self.change(&method.receiver, |run, this| run.method(method, this, &mut values));
        let outcome = outcome.unwrap_or_else(|| {
            let call = with_args(method.original.code.clone(), values.drain(..));
            self.hand_over(&method.original, &call)
        });
        self.run.give_back(values);
        outcome
    }
}

impl Run<'_> {
    /// `locals` holds the arguments.
    pub fn enter(
        &mut self,
        function: &Function,
        locals: Vec<Dynamic>,
        this: Option<&mut Dynamic>,
        at: Position,
    ) -> Outcome {
        self.check(at)?;
        // These frames are small on the stack that can be measured, and large on a browser's own.
        let too_deep = self.host.meter.has_used_a_third_of_the_stack();
        if too_deep || self.scratch.global.level > self.engine.max_call_levels() {
            return Err(Error::ErrorStackOverflow(at).into());
        }
        let mut frame = Frame { run: self, locals, this };
        let outcome = frame.block(&function.body);
        frame.run.give_back(frame.locals);
        outcome.or_else(|mut error| match *error {
            Error::Return(value, _) => Ok(value),
            _ if error.is_system_exception() => {
                error.set_position(at);
                Err(error)
            }
            _ => Err(inside(function.name, error, at)),
        })
    }

    fn call_script(
        &mut self,
        number: usize,
        args: Vec<Dynamic>,
        this: Option<&mut Dynamic>,
        at: Position,
    ) -> Outcome {
        if args.iter().any(Dynamic::is_locked) {
            return Err(Error::ErrorDataRace(String::new(), Position::NONE).into());
        }
        self.scratch.global.level += 1;
        let outcome = self.enter(&self.functions.bodies[number], args, this, at);
        self.scratch.global.level -= 1;
        outcome
    }

    #[inline(always)]
    fn call_console(
        &self,
        call: &'static Call,
        this: Option<&mut Dynamic>,
        args: &mut [Dynamic],
        at: Position,
    ) -> Outcome {
        self.check(at)?;
        let result = match (this, args) {
            (None, [a]) => call.run(self.host, &mut [a]),
            (None, [a, b, c]) => call.run(self.host, &mut [a, b, c]),
            (None, [a, b, c, d]) => call.run(self.host, &mut [a, b, c, d]),
            (None, [a, b, c, d, e]) => call.run(self.host, &mut [a, b, c, d, e]),
            (this, args) => {
                call.run(self.host, &mut this.into_iter().chain(args).collect::<FnArgsVec<_>>())
            }
        };
        result.map_err(|problem| {
            let mut error = raise(problem);
            error.set_position(at);
            error
        })
    }

    fn method(
        &mut self,
        method: &Method,
        this: &mut Dynamic,
        args: &mut Vec<Dynamic>,
    ) -> Option<Outcome> {
        match &method.kind {
            MethodKind::Script(number) => {
                // A map may hold a closure of that name, which comes first.
                if this.read_lock::<Map>().is_some_and(|map| map.contains_key(method.name)) {
                    return None;
                }
                let args = std::mem::replace(args, self.list());
                Some(self.call_script(*number, args, Some(this), method.at))
            }
            MethodKind::Console(calls) => {
                let call = for_type(calls, this)?;
                Some(self.call_console(call, Some(this), args, method.at))
            }
            _ if this.is_read_only() || args.iter().any(Dynamic::is_locked) => None,
            MethodKind::Push => {
                this.write_lock::<Array>()?.append(args);
                Some(self.check(method.at).map(|()| Dynamic::UNIT))
            }
            MethodKind::ForEach(closure) => {
                let mut items = this.write_lock::<Array>()?;
                self.scratch.global.level += 1;
                let outcome = items.iter_mut().try_for_each(|item| {
                    let args = self.list();
                    self.call_script(*closure, args, Some(item), method.at).map(drop)
                });
                self.scratch.global.level -= 1;
                Some(
                    outcome
                        .map(Dynamic::from)
                        .map_err(|error| inside(method.name, error, method.at)),
                )
            }
        }
    }
}

fn inside(function: &str, error: Box<Error>, at: Position) -> Box<Error> {
    Error::ErrorInFunctionCall(function.into(), String::new(), error, at).into()
}
