//! Works out pure code without copying, changing or failing. Most of a script's time goes here.

use super::evaluator::Evaluator;
use super::tree::{Access, Binary, Logic, Node, Property, Root, Step};
use crate::script::language::{position, stored_closure};
use crate::script::link::Extension;
use crate::script::values::{Value, ValueRef, peek};
use rhai::{Array, Dynamic, Map};

/// Finding a character further into a text takes long enough for the meter to be asked.
const FAR_INTO_A_TEXT: usize = 1000;

impl Node {
    /// `Unknown` for code that is not pure, and for any case that is not plain.
    #[inline(always)]
    pub fn eval_pure<'a>(&'a self, ev: &'a Evaluator) -> ValueRef<'a> {
        if let Self::Local(slot, _) = self {
            return read(ev.local(*slot));
        }
        match self {
            Self::Int(int) => ValueRef::Int(*int),
            Self::Binary(binary) => binary.eval_pure(ev),
            Self::Access(access) => access.eval_pure(ev),
            _ => self.eval_other_pure(ev),
        }
    }

    fn eval_other_pure<'a>(&'a self, ev: &'a Evaluator) -> ValueRef<'a> {
        match self {
            Self::Scalar(value) => *value,
            Self::Constant(value) => ValueRef::Other(value),
            Self::Global(slot, _) => {
                ev.cx.memory.globals.get(*slot).map_or(ValueRef::Unknown, ValueRef::from)
            }
            Self::Unary(unary) => unary.operator.unary(unary.operand.eval_pure(ev)),
            Self::Logic(logic) if logic.is_pure => logic.eval_pure(ev),
            Self::Extended(extended) if extended.is_transparent() => extended.inner.eval_pure(ev),
            Self::Coalesce(parts) => coalesce(parts, ev),
            _ => ValueRef::Unknown,
        }
    }
}

#[inline(always)]
fn read(value: &Value) -> ValueRef<'_> {
    #[inline(never)]
    fn read_any(value: &Value) -> ValueRef<'_> {
        value.into()
    }
    if let Value::Int(int) = value { ValueRef::Int(*int) } else { read_any(value) }
}

#[inline(never)]
pub fn coalesce<'a>(parts: &'a [Node], ev: &'a Evaluator) -> ValueRef<'a> {
    for part in parts {
        let value = match part {
            Node::Extended(extended) => match (&extended.extension, &extended.inner) {
                (Extension::OptionalKeys(keys), Node::Access(access))
                    if access.chain.links.last().is_some_and(|last| keys.contains(&last.at)) =>
                {
                    access.entry_or_unit(ev).unwrap_or_else(|| access.eval_pure(ev))
                }
                _ => part.eval_pure(ev),
            },
            _ => part.eval_pure(ev),
        };
        if !matches!(value, ValueRef::Unit) {
            return value;
        }
    }
    ValueRef::Unit
}

impl Binary {
    #[inline(never)]
    pub fn eval_pure(&self, ev: &Evaluator) -> ValueRef<'static> {
        if !self.is_pure {
            return ValueRef::Unknown;
        }
        self.operator.binary(self.left.eval_pure(ev), self.right.eval_pure(ev), &ev.cx.host.meter)
    }
}

impl Logic {
    #[inline(never)]
    fn eval_pure(&self, ev: &Evaluator) -> ValueRef<'static> {
        for part in &self.parts {
            match (part.0.eval_pure(ev), self.stop_at) {
                (ValueRef::True, false) | (ValueRef::False, true) => {}
                (ValueRef::True | ValueRef::False, _) => return self.stop_at.into(),
                _ => return ValueRef::Unknown,
            }
        }
        (!self.stop_at).into()
    }
}

impl Access {
    #[inline(never)]
    pub fn eval_pure<'a>(&'a self, ev: &'a Evaluator) -> ValueRef<'a> {
        if !self.is_pure {
            return ValueRef::Unknown;
        }
        let memory = &ev.cx.memory;
        let root = match self.root {
            Root::Local { slot, .. } => ev.local(slot).dynamic(),
            Root::Global(slot) => memory.globals.get(slot).and_then(Value::dynamic),
            Root::This => ev.cx.this.and_then(|this| memory.get(&memory.bindings[this])),
            Root::Value(_) => None,
        };
        let Some(mut value) = root else { return self.apply_from_root(&self.steps, ev) };
        let mut steps = &self.steps[..];
        while let [step, rest @ ..] = steps {
            let Some(item) = self.item(value, step, ev) else {
                return self.apply_from(value, steps, ev);
            };
            (value, steps) = (item, rest);
        }
        ValueRef::of(value)
    }

    /// Takes a step that leads into an array or a map.
    #[inline(always)]
    pub fn item<'v>(&self, value: &'v Dynamic, step: &Step, ev: &Evaluator) -> Option<&'v Dynamic> {
        match step {
            Step::Key(key, _) => key.of(peek(value)?),
            Step::Index(operand) => match self.operands[*operand].eval_pure(ev) {
                ValueRef::Int(index) => {
                    let items = peek::<Array>(value)?;
                    items.get(position(index, items.len()))
                }
                key => peek::<Map>(value)?.get(key.text()?.as_str()),
            },
            Step::Call(_) => None,
        }
    }

    /// For a chain that ends in a key of a map, which may be missing.
    fn entry_or_unit<'a>(&'a self, ev: &'a Evaluator) -> Option<ValueRef<'a>> {
        let (last, steps) = self.steps.split_last().filter(|_| self.is_pure)?;
        let map = self.apply_from_root(steps, ev).get::<Map>()?;
        let entry = match last {
            Step::Key(key, _) => key.of(map),
            Step::Index(operand) => map.get(self.operands[*operand].eval_pure(ev).text()?.as_str()),
            Step::Call(_) => return None,
        };
        Some(entry.map_or(ValueRef::Unit, ValueRef::of))
    }

    #[inline(never)]
    fn apply_from_root<'a>(&'a self, steps: &[Step], ev: &'a Evaluator) -> ValueRef<'a> {
        let memory = &ev.cx.memory;
        let root = match &self.root {
            Root::Local { slot, .. } => Some(read(ev.local(*slot))),
            Root::Global(slot) => memory.globals.get(*slot).map(read),
            Root::This => ev.cx.this.map(|this| memory.read(&memory.bindings[this])),
            Root::Value(value) => Some(value.eval_pure(ev)),
        };
        self.apply(root.unwrap_or(ValueRef::Unknown), steps, ev)
    }

    #[inline(never)]
    fn apply_from<'a>(
        &'a self,
        value: &'a Dynamic,
        steps: &[Step],
        ev: &'a Evaluator,
    ) -> ValueRef<'a> {
        if !value.is_shared() {
            return self.apply(ValueRef::of(value), steps, ev);
        }
        let Some(captured) = value.read_lock::<Dynamic>() else { return ValueRef::Unknown };
        self.apply(ValueRef::of(&captured), steps, ev).scalar()
    }

    /// Takes steps of any kind.
    fn apply<'a>(
        &'a self,
        mut value: ValueRef<'a>,
        steps: &[Step],
        ev: &'a Evaluator,
    ) -> ValueRef<'a> {
        for step in steps {
            value = match (step, value) {
                (Step::Call(callee), _) => {
                    let is_stored = callee.dot && stored_closure(value, &callee.call).is_some();
                    let Some(intrinsic) = callee.intrinsic.filter(|_| !is_stored) else {
                        return ValueRef::Unknown;
                    };
                    let argument = self.operands[callee.args.clone()].first();
                    let argument = argument.map_or(ValueRef::Unit, |node| node.eval_pure(ev));
                    intrinsic.eval_pure(value, argument, &ev.cx.host.meter)
                }
                (Step::Index(operand), _) if value.text().is_some() => {
                    letter(value, self.operands[*operand].eval_pure(ev), ev)
                }
                (_, ValueRef::Other(owner)) => match (self.item(owner, step, ev), step) {
                    (Some(item), _) => ValueRef::of(item),
                    (None, Step::Key(_, property)) => property
                        .read(value, ev)
                        .map_or(ValueRef::Unknown, |got| ValueRef::from(&got).scalar()),
                    _ => return ValueRef::Unknown,
                },
                _ => return ValueRef::Unknown,
            };
        }
        value
    }
}

/// `text[index]`.
pub fn letter(text: ValueRef, index: ValueRef, ev: &Evaluator) -> ValueRef<'static> {
    let find = || {
        let (ValueRef::Int(index), text) = (index, text.text()?.as_str()) else { return None };
        let index = usize::try_from(index).ok()?;
        if index > FAR_INTO_A_TEXT && ev.cx.host.meter.poll().is_some() {
            return None;
        }
        match text.as_bytes().get(..=index)? {
            start if start.is_ascii() => Some(char::from(start[index])),
            _ => text.chars().nth(index),
        }
    };
    find().map_or(ValueRef::Unknown, ValueRef::from)
}

impl Property {
    /// Such as `piece.x` or `list.len`.
    pub fn read(&self, owner: ValueRef, ev: &Evaluator) -> Option<Value> {
        let host = ev.cx.host;
        match self.console.find(owner) {
            Some((getter, owner)) => getter.read(host, &[owner]).ok().map(Value::new),
            None if owner.get::<Map>().is_some() => None,
            None => self.intrinsic?.eval_pure(owner, ValueRef::Unit, &host.meter).to_scalar(),
        }
    }
}
