//! Assignments and `push`.

use super::evaluator::{Evaluator, Flow};
use super::operators::{Operator, append};
use super::tree::{Access, Callee, Root, Step};
use crate::script::language::{Outcome, Path, Route, Variable, position};
use crate::script::meter::Meter;
use crate::script::values::{Value, ValueRef, peek_mut};
use rhai::{Array, Dynamic, ImmutableString, Map, Position};

/// The most steps to a target that is found the fast way.
const MAX_STEPS: usize = 4;

impl Access {
    #[inline(always)]
    pub fn assign(&self, ev: &mut Evaluator) -> Flow<()> {
        let new = self.operands[0].eval_pure(ev).scalar();
        match new {
            ValueRef::Unknown => self.assign_any(ev),
            _ if self.assign_scalar(ev, new).is_some() => Ok(()),
            _ => self.assign_thoroughly(ev, new.to_scalar().unwrap_or_default()),
        }
    }

    /// Puts a scalar in place of another.
    #[inline(never)]
    fn assign_scalar(&self, ev: &mut Evaluator, new: ValueRef<'static>) -> Option<()> {
        let meter = &ev.cx.host.meter;
        if self.steps.is_empty() && !matches!(self.root, Root::This) {
            let variable = match self.root {
                Root::Local { slot, is_constant: false } => ev.local_mut(slot),
                Root::Global(slot) => ev.cx.memory.unwatched_global(slot)?,
                _ => return None,
            };
            if variable.is_scalar() {
                match self.combined(ValueRef::from(&*variable).scalar(), new, meter) {
                    ValueRef::Int(int) => variable.set(Value::Int(int)),
                    ValueRef::Float(float) => variable.set(Value::Float(float.get())),
                    other => variable.set(other.to_scalar()?),
                }
                return Some(());
            }
        }
        let target = self.assigned(ev)?;
        let result = self.combined(ValueRef::of(target).scalar(), new, meter);
        let mut set = |new| std::mem::forget(std::mem::replace(target, new));
        match result {
            ValueRef::Int(int) => set(Dynamic::from_int(int)),
            ValueRef::Float(float) => set(Dynamic::from_float(float.get())),
            other => set(other.to_scalar()?.into_dynamic()),
        }
        Some(())
    }

    /// What the assignment makes of two scalars.
    #[inline(always)]
    fn combined(&self, old: ValueRef, new: ValueRef<'static>, meter: &Meter) -> ValueRef<'static> {
        match (self.operator, old) {
            (_, ValueRef::Unknown) => ValueRef::Unknown,
            (Some(operator), _) => operator.binary(old, new, meter),
            (None, _) => new,
        }
    }

    #[inline(never)]
    fn assign_any(&self, ev: &mut Evaluator) -> Flow<()> {
        let value = self.operands[0].eval(ev)?;
        let new = ValueRef::from(&value).scalar();
        if !matches!(new, ValueRef::Unknown) && self.assign_scalar(ev, new).is_some() {
            return Ok(());
        }
        if let (Root::Local { slot, is_constant: false }, [], None) =
            (&self.root, &self.steps[..], self.operator)
            && !ev.local(*slot).is_captured()
            && !ev.cx.memory.is_constant(&Path::new(Variable::Stack(ev.base + slot)))
        {
            ev.local_mut(*slot).set(value);
            return Ok(());
        }
        if !self.is_pure || self.operator.is_some() || value.is_scalar() {
            return self.assign_thoroughly(ev, value);
        }
        let new = ev.cx.own(value, self.chain.at)?;
        // Replacing an array or a map may take away the item that a `this` stands for.
        let may_hold_this = !ev.cx.memory.bindings.is_empty();
        match self.assigned(ev).filter(|old| !(may_hold_this && ValueRef::of(old).is_container())) {
            Some(target) => *target = new,
            None => return self.assign_thoroughly(ev, Value::Owned(new)),
        }
        Ok(())
    }

    fn assign_thoroughly(&self, ev: &mut Evaluator, value: Value) -> Flow<()> {
        ev.cx.memory.stack.push(value);
        self.follow(ev, 1).map(Value::discard)
    }

    /// Whether it ends in `push`, with only keys before that.
    pub fn is_plain_push(&self, push: &Callee) -> bool {
        let keys = &self.steps[..self.steps.len() - 1];
        push.own.is_empty()
            && !matches!(self.root, Root::Value(_))
            && keys.iter().all(|step| matches!(step, Step::Key(..)))
    }

    #[inline(never)]
    pub fn push_item(&self, ev: &mut Evaluator) -> Flow {
        let item = self.operands[0].eval(ev)?;
        let item = ev.cx.own(item, self.chain.at)?;
        let target = self.target(ev, &self.steps[..self.steps.len() - 1]);
        let Some(items) = target.and_then(peek_mut::<Array>) else {
            ev.cx.memory.stack.push(Value::new(item));
            return self.follow(ev, 1);
        };
        let grows = items.len() == items.capacity();
        items.push(item);
        if grows {
            ev.cx.poll(self.chain.at)?;
        }
        Ok(Value::Unit)
    }

    #[inline(always)]
    fn assigned<'e>(&self, ev: &'e mut Evaluator) -> Option<&'e mut Dynamic> {
        if self.is_pure { self.target(ev, &self.steps) } else { None }
    }

    /// `None` unless it exists, and can be changed as it is.
    #[inline(always)]
    fn target<'e>(&self, ev: &'e mut Evaluator, steps: &[Step]) -> Option<&'e mut Dynamic> {
        if steps.len() > MAX_STEPS {
            return None;
        }
        let (mut indexes, mut name) = ([0; MAX_STEPS], None);
        for (number, (step, index)) in steps.iter().zip(&mut indexes).enumerate() {
            if let Step::Index(operand) = step {
                match self.operands[*operand].eval_pure(ev) {
                    ValueRef::Int(int) => *index = int,
                    key if name.is_none() => name = Some((number, key.text()?.clone())),
                    _ => return None,
                }
            }
        }
        let mut value = match self.root {
            Root::Local { slot, is_constant: false } => {
                if matches!(ev.local(slot), Value::Part(_)) && !steps.is_empty() {
                    ev.local_mut(slot).make_mut();
                    ev.cx.poll(Position::NONE).ok()?;
                }
                ev.local_mut(slot).get_mut()?
            }
            Root::Global(slot) => ev.cx.memory.unwatched_global(slot)?.get_mut()?,
            Root::This => ev.cx.memory.unwatched_binding(ev.cx.this?)?,
            _ => return None,
        };
        for (number, (step, &index)) in steps.iter().zip(&indexes).enumerate() {
            value = match (step, &name) {
                (Step::Key(key, _), _) => key.of_mut(peek_mut(value)?)?,
                (_, Some((named, key))) if *named == number => {
                    peek_mut::<Map>(value)?.get_mut(key.as_str())?
                }
                _ => {
                    let items = peek_mut::<Array>(value)?;
                    let index = position(index, items.len());
                    items.get_mut(index)?
                }
            };
        }
        (!value.is_shared() && !value.is_read_only()).then_some(value)
    }

    /// Makes the assignment, once the chain has led to `path`. False leaves it to Rhai.
    pub fn assign_at(
        &self,
        ev: &mut Evaluator,
        path: &Path,
        route: Route,
        steps_left: &[Step],
    ) -> Outcome<bool> {
        let (memory, source) = (&mut ev.cx.memory, route.operands);
        let at = self.chain.assignment.as_ref().map_or(self.chain.at, |(_, at)| *at);
        if memory.is_constant(path) {
            return Ok(false);
        }
        let (old, new) = (memory.read(path), ValueRef::from(&memory.stack[source]));
        let value = match (steps_left, self.operator) {
            ([], None) => memory.take(source),
            ([], Some(Operator::Add)) if old.text().is_some() => {
                let more = memory.take(source);
                let done = memory.modify(path, |text| {
                    peek_mut::<ImmutableString>(text)
                        .is_some_and(|text| append(text.make_mut(), (&more).into()))
                });
                // It may be all that keeps the old text alive, which must not count as memory.
                match done {
                    Some(true) => drop(more),
                    _ => memory.stack[source] = more,
                }
                return ev.cx.poll(at).map(|()| done == Some(true));
            }
            ([], Some(operator)) => {
                match operator.binary(old.scalar(), new, &ev.cx.host.meter).to_scalar() {
                    Some(result) => result,
                    None => return Ok(false),
                }
            }
            ([Step::Key(key, _)], None) => return insert(ev, path, &key.name, source, at),
            ([Step::Index(key)], None) => {
                let key = ValueRef::from(&memory.stack[source + key]).text().cloned();
                return key.map_or(Ok(false), |key| insert(ev, path, &key, source, at));
            }
            _ => return Ok(false),
        };
        let value = ev.cx.own(value, at)?;
        ev.cx.memory.touch(path.variable);
        ev.cx.rearrange(path, |cx| match cx.memory.variable_mut(path.variable) {
            Some(variable) if path.keys.is_empty() => *variable = Value::new(value),
            _ => _ = cx.memory.modify(path, |old| *old = value),
        });
        ev.cx.poll(at).map(|()| true)
    }
}

/// Gives the map at `path` a key that it lacks, with the value at `source` on the stack.
fn insert(
    ev: &mut Evaluator,
    path: &Path,
    key: &str,
    source: usize,
    at: Position,
) -> Outcome<bool> {
    if ev.cx.memory.read(path).get::<Map>().is_none() {
        return Ok(false);
    }
    let value = ev.cx.memory.take(source);
    let value = ev.cx.own(value, at)?;
    ev.cx.memory.modify(path, |map| peek_mut::<Map>(map)?.insert(key.into(), value));
    ev.cx.poll(at).map(|()| true)
}
