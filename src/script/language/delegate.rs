//! Gives one operation to Rhai, with its operands already worked out, and keeps each `this` on its
//! item meanwhile.

use super::chains::Route;
use super::context::{Context, Outcome, Rhai, placed};
use super::path::{Key, Path, Variable};
use crate::messages::engine as say;
use crate::script::calls::raise;
use crate::script::link::{Link, LinkKind, constant, pointer_to};
use crate::script::privacy::is_closure;
use crate::script::values::{Value, ValueRef, identical, peek};
use rhai::{
    ASTFlags, Array, BinaryExpr, Dynamic, EvalAltResult as Error, Expr, FnArgsVec, FnCallExpr,
    FnPtr, Map, NativeCallContext, Position,
};
use std::ops::Range;

/// Rhai carries these out itself, and has no function for them.
pub const KEYWORDS: [&str; 5] = ["call", "curry", "is_shared", "is_def_var", "Fn"];

/// A map may hold a closure of a dot call's name, which comes before any function.
pub fn stored_closure<'a>(receiver: ValueRef<'a>, call: &FnCallExpr) -> Option<&'a FnPtr> {
    peek(receiver.get::<Map>()?.get(call.name.as_str())?)
}

impl Context<'_> {
    /// The function gets a stand-in for `this`, whose tag says which binding it stands for.
    #[cold]
    pub fn call_in_rhai(
        &mut self,
        number: usize,
        base: usize,
        this: Option<usize>,
        at: Position,
    ) -> Outcome {
        let function = &self.functions.all[number];
        let mut args: Vec<_> = self.memory.stack.drain(base..).map(Value::into_dynamic).collect();
        let mut stand_in = this.map(|binding| {
            let mut stand_in = Dynamic::UNIT;
            stand_in.set_tag(!(binding as i16) as _);
            stand_in
        });
        let name = function.name.clone();
        // Rhai would copy what a closure has captured, if it were written as an argument.
        if is_closure(&name) {
            let pointer = pointer_to(function);
            return self.outside(|rhai| {
                let context =
                    NativeCallContext::from((rhai.engine, name.as_str(), None, &*rhai.global, at));
                Ok(Value::new(pointer.call_raw(&context, stand_in.as_mut(), &mut args)?.flatten()))
            });
        }
        let args = args.into_iter().map(|arg| constant(arg, at)).collect();
        let hashes = self.functions.hashes[number];
        let call = FnCallExpr { name, hashes, args, capture_parent_scope: false, op_token: None };
        let expr = match this {
            Some(_) => {
                let (lhs, rhs) = (Expr::ThisPtr(at), Expr::MethodCall(call.into(), at));
                Expr::Dot(BinaryExpr { lhs, rhs }.into(), ASTFlags::empty(), at)
            }
            None => Expr::FnCall(call.into(), at),
        };
        self.outside(|rhai| rhai.eval(&expr, stand_in.as_mut())).map(Value::new)
    }

    /// Has Rhai apply some of a chain's links to a path, and then make the chain's assignment.
    #[cold]
    pub(super) fn delegate(&mut self, path: &Path, route: Route, links: Range<usize>) -> Outcome {
        let (chain, links) = (route.chain, &route.chain.links[links]);
        let at = chain.assignment.as_ref().map_or(chain.at, |(_, at)| *at);
        let runs_script = match links {
            [link @ Link { kind: LinkKind::Call { call, dot }, .. }] => {
                let receiver = self.memory.read(path);
                KEYWORDS.contains(&call.name.as_str())
                    || *dot && stored_closure(receiver, call).is_some()
                    || self.may_run_script(receiver, route.operands_of(link))
            }
            // A call further along the chain may turn out to be anything.
            _ => links.iter().any(|link| matches!(link.kind, LinkKind::Call { .. })),
        };
        let args = self.own_all(links.iter().flat_map(|link| route.operands_of(link)), at)?;
        let new = self.own_all(chain.assignment.iter().map(|_| route.operands), at)?.pop();
        let at = links.last().filter(|_| new.is_none()).map_or(at, |link| link.at);
        let expr = chain.rebuilt(links, &mut args.into_iter(), new);
        let outcome = self.work_on(path, runs_script, at, |rhai, root| {
            match chain.plain_call().is_some() && root.is_read_only() {
                true => rhai.eval(&expr, Some(&mut root.clone())),
                false => rhai.eval(&expr, Some(root)),
            }
        });
        outcome.map_err(|mut error| {
            if let Error::ErrorAssignmentToConstant(name, _) = &mut *error {
                *name = chain.name.to_string();
            }
            error
        })
    }

    /// Rhai's own functions call the script only through a pointer, or on an array by a name.
    pub fn may_run_script(&self, receiver: ValueRef, args: Range<usize>) -> bool {
        let is_array = receiver.get::<Array>().is_some();
        self.memory.stack[args].iter().map(ValueRef::from).any(|arg| {
            arg.get::<FnPtr>().is_some()
                || is_array && arg.text().is_some_and(|name| self.functions.has(name))
        })
    }

    /// Lets `job` change a path. Script that it runs may use the same variable, so it then gets a copy.
    pub fn work_on(
        &mut self,
        path: &Path,
        runs_script: bool,
        at: Position,
        job: impl FnOnce(&mut Rhai, &mut Dynamic) -> Outcome<Dynamic>,
    ) -> Outcome {
        let is_small_part =
            self.memory.is_on_loan(path.variable) && !self.memory.read(path).is_container();
        let outcome = self.rearrange(path, |cx| {
            if runs_script || is_small_part {
                return cx.work_on_copy(path, job);
            }
            let outcome = cx.memory.modify(path, |target| job(&mut cx.rhai, target));
            outcome.unwrap_or_else(|| Err(raise(say::this_is_gone())))
        });
        self.memory.variable_mut(path.variable).into_iter().for_each(Value::unbox);
        let value = outcome.map_err(|error| match *error {
            Error::ErrorDataRace(..) => error,
            _ => placed(error, at),
        })?;
        self.poll(at).map(|()| Value::new(value))
    }

    /// Whether the path still leads to what was lent from it.
    pub fn is_still(&self, path: &Path, before: &Value) -> bool {
        self.is_same(self.memory.read(path), before)
    }

    /// Keeps each `this` on its item while `change` moves the items of the array or map at `path`.
    pub fn rearrange<T>(&mut self, path: &Path, change: impl FnOnce(&mut Self) -> T) -> T {
        let is_in_use = self.memory.bindings.iter().any(|this| this.is_inside(path));
        let tagged = if is_in_use { self.tag_items(path) } else { Vec::new() };
        let result = change(self);
        for tagged in tagged.into_iter().rev() {
            self.find_again(path, tagged);
        }
        result
    }

    fn own_all(
        &mut self,
        indexes: impl Iterator<Item = usize>,
        at: Position,
    ) -> Outcome<FnArgsVec<Dynamic>> {
        let own = |index| {
            let value = self.memory.take(index);
            self.own(value, at)
        };
        indexes.map(own).collect()
    }

    #[cold]
    fn work_on_copy(
        &mut self,
        path: &Path,
        job: impl FnOnce(&mut Rhai, &mut Dynamic) -> Outcome<Dynamic>,
    ) -> Outcome<Dynamic> {
        let is_constant = self.memory.is_constant(path);
        let before = self.memory.lend(path).unwrap_or_default();
        let copy = before.to_dynamic();
        let mut copy = if is_constant { copy.into_read_only() } else { copy };
        let outcome = self.outside(|rhai| job(rhai, &mut copy));
        let is_changed = !self.is_same(ValueRef::of(&copy), &before);
        if is_constant || !is_changed && !copy.is_variant() {
            return outcome;
        }
        if self.is_still(path, &before) {
            drop(before);
            self.memory.modify(path, |old| *old = copy);
        } else if is_changed {
            return outcome.and(Err(raise(say::changed_twice())));
        }
        outcome
    }

    fn is_same(&self, now: ValueRef, before: &Value) -> bool {
        match (now, before.dynamic()) {
            (ValueRef::Other(now), Some(before)) => identical(now, before, &self.host.meter),
            (_, Some(_)) => false,
            _ => now.to_scalar().is_some_and(|now| {
                identical(&now.into_dynamic(), &before.to_dynamic(), &self.host.meter)
            }),
        }
    }

    /// Scripts cannot see Rhai's tags, and an item keeps its tag when it moves.
    #[cold]
    fn tag_items(&mut self, path: &Path) -> Vec<Tagged> {
        let mut tagged = Vec::new();
        for binding in 0..self.memory.bindings.len() {
            let this = &self.memory.bindings[binding];
            let Some(key) = this.is_inside(path).then(|| this.keys[path.keys.len()].clone()) else {
                continue;
            };
            let tag = self.store.last_tag.get() % (i16::MAX - 1) + 1;
            self.store.last_tag.set(tag);
            self.memory.modify(&path.and(key.clone()), |item| {
                tagged.push(Tagged { binding, key, tag, old_tag: tag_of(item) });
                item.set_tag(tag as _);
            });
        }
        tagged
    }

    #[cold]
    fn find_again(&mut self, path: &Path, Tagged { binding, key, tag, old_tag }: Tagged) {
        let is_it = |item: &Dynamic| tag_of(item) == tag;
        let container = self.memory.get(path);
        let key = container.and_then(|container| match key.of(container).is_some_and(is_it) {
            true => Some(key),
            false => peek::<Array>(container)?.iter().position(is_it).map(Key::Index),
        });
        let Some(key) = key else { return self.memory.bindings[binding].variable = Variable::Gone };
        self.memory.modify(&path.and(key.clone()), |item| _ = item.set_tag(old_tag as _));
        self.memory.bindings[binding].keys[path.keys.len()] = key;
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
