//! Gives one operation to Rhai, with its operands already worked out.

use super::access::Route;
use super::look::Seen;
use super::memory::{Home, Key, Place};
use super::tree::{Callee, Step};
use super::{Flow, Outcome, Run, Stop, placed};
use crate::messages::engine as say;
use crate::script::calls::raise;
use crate::script::held::Held;
use crate::script::link::{constant, is_closure, pointer_to, with_args};
use crate::script::nested::identical;
use rhai::{
    ASTFlags, Array, BinaryExpr, Caches, Dynamic, Engine, EvalAltResult as Error, EvalContext,
    Expr, FnArgsVec, FnCallExpr, FnPtr, GlobalRuntimeState, ImmutableString, NativeCallContext,
    Position, Scope,
};
use std::ops::Range;

/// Rhai carries these out itself, and has no function for them.
const KEYWORDS: [&str; 5] = ["call", "curry", "is_shared", "is_def_var", "Fn"];

pub struct Rhai<'a> {
    pub engine: &'a Engine,
    pub global: &'a mut GlobalRuntimeState,
    pub caches: Caches,
}

impl Rhai<'_> {
    pub fn eval(&mut self, expr: &Expr, this: Option<&mut Dynamic>) -> Outcome {
        let scope = &mut Scope::new();
        let mut context = EvalContext::new(self.engine, self.global, &mut self.caches, scope, this);
        context.eval_expression_tree(&expr.into()).map(Dynamic::flatten)
    }

    fn call(&mut self, name: &str, first: &mut Dynamic, others: &mut [Dynamic]) -> Outcome {
        let scope = &mut Scope::new();
        let mut context = EvalContext::new(self.engine, self.global, &mut self.caches, scope, None);
        let mut args: FnArgsVec<&mut Dynamic> = std::iter::once(first).chain(others).collect();
        context.call_native_fn_raw(name, true, &mut args).map(Dynamic::flatten)
    }
}

impl Run<'_> {
    /// Makes a call whose arguments are on the stack from `start` on, and takes them off.
    #[inline(never)]
    pub(super) fn ask_call(&mut self, call: &FnCallExpr, start: usize, at: Position) -> Flow {
        let call = with_args(call, &mut self.memory.stack.drain(start..).map(Held::into_dynamic));
        let value = self.outside(|rhai| rhai.eval(&Expr::FnCall(call, at), None))?;
        self.poll(at).map(|()| Held::new(value))
    }

    /// The function gets a stand-in for `this`, whose tag says which binding it stands for.
    #[inline(never)]
    pub(super) fn enter_in_rhai(
        &mut self,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Flow {
        let function = &self.code.functions[number];
        let mut args: Vec<Dynamic> =
            self.memory.stack.drain(base..).map(Held::into_dynamic).collect();
        let mut stand_in = this.map(|binding| {
            let mut stand_in = Dynamic::UNIT;
            stand_in.set_tag(!(binding as i16) as _);
            stand_in
        });
        let name = function.source.name.clone();
        // Rhai would copy what a closure has captured, if it were written as an argument.
        if is_closure(&name) {
            let pointer = pointer_to(&function.source);
            return Ok(Held::new(self.outside(|rhai| {
                let context =
                    NativeCallContext::from((rhai.engine, name.as_str(), None, &*rhai.global, at));
                pointer.call_raw(&context, stand_in.as_mut(), &mut args).map(Dynamic::flatten)
            })?));
        }
        let args = args.into_iter().map(|arg| constant(arg, at)).collect();
        let call = FnCallExpr {
            name,
            hashes: function.hashes,
            args,
            capture_parent_scope: false,
            op_token: None,
        };
        let expr = match this {
            Some(_) => {
                let parts =
                    BinaryExpr { lhs: Expr::ThisPtr(at), rhs: Expr::MethodCall(call.into(), at) };
                Expr::Dot(parts.into(), ASTFlags::empty(), at)
            }
            None => Expr::FnCall(call.into(), at),
        };
        Ok(Held::new(self.outside(|rhai| rhai.eval(&expr, stand_in.as_mut()))?))
    }

    /// Link `number` is a call of one of Rhai's own functions.
    #[inline(never)]
    pub(super) fn call_rhais(
        &mut self,
        place: &Place,
        callee: &Callee,
        route: Route,
        number: usize,
    ) -> Flow {
        let args = &self.memory.stack[route.operands..][callee.args.clone()];
        // Only a call that Rhai finds in a tree has a position to pass on to the script that it runs.
        if self.rhai_alone
            || KEYWORDS.contains(&callee.name.as_str())
            || self.may_run_script(place, args.iter().map(Seen::held))
        {
            return self.ask_about(place, route, number..number + 1);
        }
        let at = route.chain.links[number].at;
        let mut args = self.operands(route, callee.args.clone(), at)?;
        self.work_on(place, false, at, |rhai, first| match !callee.dot && first.is_read_only() {
            true => rhai.call(&callee.name, &mut first.clone(), &mut args),
            false => rhai.call(&callee.name, first, &mut args),
        })
    }

    /// Has Rhai apply some of a chain's links to a place, and then make the chain's assignment.
    #[inline(never)]
    pub(super) fn ask_about(&mut self, place: &Place, route: Route, links: Range<usize>) -> Flow {
        let Route { chain, steps, .. } = route;
        let mut calls = 0;
        for step in &steps[links.clone()] {
            if let Step::Call(callee) = step {
                self.make_put_off(callee, route.operands + callee.args.start);
                calls += 1;
            }
        }
        let operands_before = |end: usize| {
            let counts = chain.links[..end].iter().map(|link| link.operand_count());
            usize::from(chain.assignment.is_some()) + counts.sum::<usize>()
        };
        let at = chain.assignment.as_ref().map_or(chain.at, |(_, at)| *at);
        let args =
            self.operands(route, operands_before(links.start)..operands_before(links.end), at)?;
        let new = self.operands(route, 0..operands_before(0), at)?.pop();
        // A call further along the chain may turn out to be anything.
        let runs_script = match &steps[links.clone()] {
            [Step::Call(callee)] if !KEYWORDS.contains(&callee.name.as_str()) => {
                callee.stored_in(self.memory.look(place)).is_some()
                    || self.may_run_script(place, args.iter().map(Seen::of))
            }
            _ => calls > 0,
        };
        let at =
            chain.links[links.clone()].last().filter(|_| new.is_none()).map_or(at, |link| link.at);
        let expr = chain.rebuilt(&chain.links[links], &mut args.into_iter(), new);
        let flow = self.work_on(place, runs_script, at, |rhai, root| {
            match chain.plain_call().is_some() && root.is_read_only() {
                true => rhai.eval(&expr, Some(&mut root.clone())),
                false => rhai.eval(&expr, Some(root)),
            }
        });
        flow.map_err(|mut stop| {
            if let Stop::Error(error) = &mut stop
                && let Error::ErrorAssignmentToConstant(name, _) = &mut **error
            {
                *name = chain.name.to_string();
            }
            stop
        })
    }

    fn operands(
        &mut self,
        route: Route,
        numbers: Range<usize>,
        at: Position,
    ) -> Flow<FnArgsVec<Dynamic>> {
        let mut values = FnArgsVec::new_const();
        for number in numbers {
            let value = self.memory.take(route.operands + number);
            values.push(self.own(value, at)?);
        }
        Ok(values)
    }

    /// Rhai's own functions call the script only through a pointer, or on an array by a name.
    fn may_run_script<'v>(&self, place: &Place, mut args: impl Iterator<Item = Seen<'v>>) -> bool {
        let is_array = self.memory.look(place).get::<Array>().is_some();
        args.any(|arg| {
            arg.get::<FnPtr>().is_some()
                || is_array && arg.get::<ImmutableString>().is_some_and(|name| self.code.has(name))
        })
    }

    /// Lets `job` change a place. Script that it runs may use the same variable, so it then gets a copy.
    fn work_on(
        &mut self,
        place: &Place,
        runs_script: bool,
        at: Position,
        job: impl FnOnce(&mut Rhai, &mut Dynamic) -> Outcome,
    ) -> Flow {
        let is_small_part =
            !self.memory.look(place).is_container() && self.memory.is_on_loan(place.home);
        let before = self.host.meter.work();
        let outcome = self.rearrange(place, |run| {
            if runs_script || is_small_part {
                return run.work_on_copy(place, job);
            }
            let gone = || raise(say::this_is_gone());
            job(&mut run.rhai, run.memory.get_mut(place).ok_or_else(gone)?)
        });
        if !runs_script {
            self.charge(at, before);
        }
        if let Some(variable @ Held::Own(_)) = self.memory.home_mut(place.home) {
            variable.make_bare();
        }
        let value = outcome.map_err(|error| match *error {
            Error::ErrorDataRace(..) => error,
            _ => placed(error, at),
        })?;
        self.poll(at).map(|()| Held::new(value))
    }

    fn work_on_copy(
        &mut self,
        place: &Place,
        job: impl FnOnce(&mut Rhai, &mut Dynamic) -> Outcome,
    ) -> Outcome {
        let is_constant = self.memory.is_constant(place);
        let before = self.memory.lend(place).unwrap_or_default();
        let copy = before.to_dynamic();
        let mut copy = if is_constant { copy.into_read_only() } else { copy };
        let outcome = self.outside(|rhai| job(rhai, &mut copy));
        let is_changed = !self.is_same(Seen::of(&copy), &before);
        if is_constant || !is_changed && !copy.is_variant() {
            return outcome;
        }
        if self.is_still(place, &before) {
            drop(before);
            self.memory.get_mut(place).into_iter().zip([copy]).for_each(|(old, new)| *old = new);
        } else if is_changed {
            return outcome.and(Err(raise(say::changed_twice())));
        }
        outcome
    }

    pub(super) fn is_still(&self, place: &Place, before: &Held) -> bool {
        self.is_same(self.memory.look(place), before)
    }

    fn is_same(&self, now: Seen, before: &Held) -> bool {
        match (now, before.dynamic()) {
            (Seen::Other(now), Some(before)) => identical(now, before, &self.host.meter),
            (_, _) if !before.is_bare() => false,
            _ => now.to_held().is_some_and(|now| {
                identical(&now.into_dynamic(), &before.to_dynamic(), &self.host.meter)
            }),
        }
    }

    /// Keeps each `this` on its item while `change` moves the items of the array or map at `place`.
    #[inline(always)]
    pub(super) fn rearrange<T>(&mut self, place: &Place, change: impl FnOnce(&mut Self) -> T) -> T {
        let is_in_use = self.memory.bound.iter().any(|this| this.is_inside(place));
        let tagged = if is_in_use { self.tag_items(place) } else { Vec::new() };
        let result = change(self);
        for tagged in tagged.into_iter().rev() {
            self.find_again(place, tagged);
        }
        result
    }

    /// Scripts cannot see Rhai's tags, and an item keeps its tag when it moves.
    #[cold]
    fn tag_items(&mut self, place: &Place) -> Vec<Tagged> {
        let mut tagged = Vec::new();
        for binding in 0..self.memory.bound.len() {
            let this = &self.memory.bound[binding];
            let Some(key) = this.is_inside(place).then(|| this.keys[place.keys.len()].clone())
            else {
                continue;
            };
            if let Some(item) = self.memory.get_mut(&place.and(key.clone())) {
                let tag = self.runtime.last_tag.get() % (i16::MAX - 1) + 1;
                self.runtime.last_tag.set(tag);
                tagged.push(Tagged { binding, key, tag, old_tag: tag_of(item) });
                item.set_tag(tag as _);
            }
        }
        tagged
    }

    #[cold]
    fn find_again(&mut self, place: &Place, Tagged { binding, key, tag, old_tag }: Tagged) {
        let is_it = |item: &Dynamic| tag_of(item) == tag;
        let container = self.memory.get(place);
        let key = container.and_then(|container| match key.of(container).is_some_and(is_it) {
            true => Some(key),
            false => Seen::of(container).get::<Array>()?.iter().position(is_it).map(Key::Index),
        });
        let Some(key) = key else { return self.memory.bound[binding].home = Home::Gone };
        if let Some(item) = self.memory.get_mut(&place.and(key.clone())) {
            item.set_tag(old_tag as _);
        }
        self.memory.bound[binding].keys[place.keys.len()] = key;
    }
}

struct Tagged {
    binding: usize,
    key: Key,
    tag: i16,
    old_tag: i16,
}

/// Rhai's tags have 16 bits in the browser, and 32 elsewhere.
fn tag_of(value: &Dynamic) -> i16 {
    value.tag() as _
}
