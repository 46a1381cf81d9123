//! Chains that are not plain and pure. `language` follows them, and is offered shortcuts.

use super::evaluator::{Evaluator, Flow};
use super::intrinsics::Intrinsic;
use super::pure::letter;
use super::tree::{Access, Node, Root, Step};
use crate::script::language::{Context, Key, Outcome, Path, Route, Variable};
use crate::script::values::{Value, ValueRef};

impl Access {
    #[inline(never)]
    pub fn eval(&self, ev: &mut Evaluator) -> Flow {
        if self.is_pure {
            let found = self.eval_pure(ev);
            if let Some(value) = found.cheap_copy() {
                return Ok(value);
            }
            if let ValueRef::Other(_) = found
                && let Some(lent) = self.lend(ev)
            {
                return Ok(lent);
            }
        } else if let [.., Step::Call(last)] = &self.steps[..]
            && let Some(Intrinsic::Push) = last.intrinsic
            && self.is_plain_push(last)
        {
            return self.push_item(ev);
        }
        self.follow(ev, 0)
    }

    /// The value at the end of a pure chain of keys and indexes, lent by the variable that it is in.
    pub fn lend(&self, ev: &mut Evaluator) -> Option<Value> {
        let this = ev.cx.this.filter(|_| matches!(self.root, Root::This));
        let variable = self.variable(ev).or_else(|| Some(ev.cx.memory.bindings[this?].variable))?;
        ev.cx.memory.variable_mut(variable)?.share();
        let keys = this.map_or(&[][..], |this| &ev.cx.memory.bindings[this].keys);
        ev.cx.memory.variable(variable)?.part(|root| {
            self.steps.iter().try_fold(Key::walk(keys, root)?, |it, step| self.item(it, step, ev))
        })
    }

    /// The first `ready` operands are on the stack already.
    #[inline(never)]
    pub fn follow(&self, ev: &mut Evaluator, ready: usize) -> Flow {
        let (floor, chain) = (ev.cx.memory.stack.len() - ready, &*self.chain);
        let mut variable = self.variable(ev);
        if let Root::Value(first) = &self.root
            && chain.plain_call().is_some()
        {
            variable = Some(push(ev, first)?);
        }
        let operands = ev.cx.memory.stack.len() - ready;
        for operand in &self.operands[ready..] {
            push(ev, operand)?;
        }
        match self.root {
            Root::Value(ref root) if variable.is_none() => variable = Some(push(ev, root)?),
            Root::Local { is_constant: true, slot } if !self.only_reads => {
                ev.local_mut(slot).freeze();
            }
            _ => {}
        }
        let path = ev.cx.start_of(variable, chain)?;
        let route = Route { chain, operands, only_reads: self.only_reads };
        let (code, base) = (ev.code, ev.base);
        let mut shortcut = |cx: &mut Context, path: &Path, number: usize| {
            self.shortcut(&mut Evaluator { cx, code, base }, path, route, number)
        };
        let outcome = ev.cx.follow(path, route, &mut shortcut);
        ev.cx.memory.shrink_to(floor);
        Ok(outcome?)
    }

    fn variable(&self, ev: &Evaluator) -> Option<Variable> {
        match self.root {
            Root::Local { slot, .. } => Some(Variable::Stack(ev.base + slot)),
            Root::Global(slot) => Some(Variable::Global(slot)),
            Root::This | Root::Value(_) => None,
        }
    }

    fn shortcut(
        &self,
        ev: &mut Evaluator,
        path: &Path,
        route: Route,
        number: usize,
    ) -> Outcome<Option<Value>> {
        let (result, left_to_rhai) = match &self.steps[number..] {
            [Step::Call(callee), ..] => {
                (callee.call_on(ev, path, route, number)?, &self.steps[number..=number])
            }
            rest if self.chain.assignment.is_some() => {
                (self.assign_at(ev, path, route, rest)?.then_some(Value::Unit), rest)
            }
            rest => (derived(ev, path, route, rest), rest),
        };
        if result.is_none() {
            for step in left_to_rhai {
                if let Step::Call(callee) = step {
                    callee.make_put_off(ev, route.operands + callee.args.start);
                }
            }
        }
        Ok(result)
    }
}

fn push(ev: &mut Evaluator, node: &Node) -> Flow<Variable> {
    let index = ev.cx.memory.push_slot();
    node.eval_into(ev, index).map(|()| Variable::Stack(index))
}

/// A property or a character, if the rest of the chain cannot change it.
fn derived(ev: &Evaluator, owner: &Path, route: Route, steps: &[Step]) -> Option<Value> {
    let memory = &ev.cx.memory;
    match steps.first().filter(|_| steps.iter().all(Step::only_reads))? {
        Step::Key(_, property) => property.read(memory.read(owner), ev),
        Step::Index(index) => {
            letter(memory.read(owner), (&memory.stack[route.operands + index]).into(), ev)
                .to_scalar()
        }
        Step::Call(_) => None,
    }
}
