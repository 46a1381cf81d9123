//! Works out any node, the thorough way.

use super::calls::{call_console, call_in_rhai, call_script};
use super::evaluator::{Evaluator, Flow, Unwind};
use super::operators::{Operator, append};
use super::pure;
use super::tree::{Binary, Condition, Extended, Logic, MapLiteral, Node, Unary};
use crate::script::language::{Outcome, apply};
use crate::script::link::{Extension, constant, with_args};
use crate::script::values::{Value, ValueRef, peek_mut};
use rhai::{
    Array, Dynamic, EvalAltResult as Error, Expr, FnCallExpr, Identifier, ImmutableString, Position,
};

impl Node {
    pub fn eval(&self, ev: &mut Evaluator) -> Flow {
        match self {
            Self::Int(int) => Ok(Value::Int(*int)),
            Self::Scalar(value) => Ok(value.to_scalar().unwrap_or_default()),
            Self::Constant(value) => Ok(Value::Whole(value.clone())),
            Self::Local(slot, is_last) => local(ev, *slot, is_last.get()),
            Self::Global(_, access) | Self::Access(access) => access.eval(ev),
            Self::Binary(binary) => match binary.eval_pure(ev).to_scalar() {
                Some(value) => Ok(value),
                None => binary.eval(ev),
            },
            Self::Unary(unary) => unary.eval(ev),
            Self::Logic(logic) => logic.holds(ev).map(Value::Bool),
            Self::Coalesce(parts) => coalesce(ev, parts),
            Self::Text(parts) => interpolate(ev, parts),
            Self::Array(items, at) => array(ev, items, *at),
            Self::Map(map) => map.eval(ev),
            Self::Closure(closure) => Ok(closure.make(ev)),
            Self::Script(number, arguments) => call_script(ev, *number, arguments),
            Self::Console(call, arguments) => call_console(ev, call, arguments),
            Self::Rhai(call, arguments) => {
                let start = arguments.push(ev)?;
                call_in_rhai(ev, call, start, arguments.at)
            }
            Self::Pointer(name) => Ok(Value::new(ev.cx.rhai.eval(name, None)?)),
            Self::Extended(extended) => extended.eval(ev),
            Self::Block(block) => block.eval(ev),
            Self::If(parts) => parts.choose(ev)?.eval(ev),
            Self::Switch(switch) => switch.eval(ev),
            Self::While(while_loop) => while_loop.eval(ev),
            Self::For(for_loop) => for_loop.eval(ev),
            Self::Try(parts) => parts.eval(ev),
            Self::Let(slot, value) => value.eval_into(ev, ev.base + slot).map(|()| Value::Unit),
            Self::Assign(access) => access.assign(ev).map(|()| Value::Unit),
            Self::Break(value) => Err(Unwind::Break(value.eval(ev)?)),
            Self::Continue => Err(Unwind::Continue),
            Self::Return(value) => Err(Unwind::Return(value.eval(ev)?)),
            Self::Throw(value, at) => throw(ev, value, *at),
        }
    }

    /// Writes the value in its place on the stack, which is faster than making it and moving it.
    #[inline(always)]
    pub fn eval_into(&self, ev: &mut Evaluator, index: usize) -> Flow<()> {
        match self.eval_pure(ev) {
            ValueRef::Int(int) => ev.cx.memory.stack[index].set(Value::Int(int)),
            ValueRef::Float(float) => ev.cx.memory.stack[index].set(Value::Float(float.get())),
            found => match found.text().cloned() {
                Some(text) => ev.cx.memory.stack[index].set(Value::Owned(text.into())),
                None => {
                    return self.eval_other_into(ev, index, matches!(found, ValueRef::Other(_)));
                }
            },
        }
        Ok(())
    }

    /// `is_found` says that the node is pure, and has come to an array or the like.
    #[inline(never)]
    fn eval_other_into(&self, ev: &mut Evaluator, index: usize, is_found: bool) -> Flow<()> {
        let lent = match self {
            Self::Access(access) | Self::Global(_, access) if is_found => access.lend(ev),
            _ => None,
        };
        let value = lent.map_or_else(|| self.eval(ev), Ok)?;
        ev.cx.memory.stack[index].set(value);
        Ok(())
    }
}

#[inline(never)]
fn local(ev: &mut Evaluator, slot: usize, is_last: bool) -> Flow {
    let variable = ev.local_mut(slot);
    if variable.is_captured() {
        let copy = variable.to_dynamic().flatten();
        if copy.is_shared() {
            return Err(Unwind::Error(Error::ErrorDataRace(String::new(), Position::NONE).into()));
        }
        ev.cx.poll(Position::NONE)?;
        return Ok(Value::new(copy));
    }
    if is_last {
        return Ok(std::mem::take(variable));
    }
    Ok(ValueRef::from(&*variable).cheap_copy().unwrap_or_else(|| {
        variable.share();
        variable.part(|whole| Some(whole)).unwrap_or_default()
    }))
}

impl Condition {
    #[inline(always)]
    pub fn holds(&self, ev: &mut Evaluator) -> Flow<bool> {
        match self.0.eval_pure(ev) {
            ValueRef::True => Ok(true),
            ValueRef::False => Ok(false),
            _ => self.holds_after_all(ev),
        }
    }

    #[inline(never)]
    fn holds_after_all(&self, ev: &mut Evaluator) -> Flow<bool> {
        match self.0.eval(ev)? {
            Value::Bool(truth) => Ok(truth),
            other => Ok(self.truth_of(other, ev)?),
        }
    }

    #[cold]
    fn truth_of(&self, value: Value, ev: &Evaluator) -> Outcome<bool> {
        value.into_dynamic().as_bool().map_err(|found| {
            let found = ev.cx.rhai.engine.map_type_name(found).into();
            Error::ErrorMismatchDataType("bool".into(), found, self.1).into()
        })
    }
}

impl Logic {
    #[inline(never)]
    fn holds(&self, ev: &mut Evaluator) -> Flow<bool> {
        for part in &self.parts {
            if part.holds(ev)? == self.stop_at {
                return Ok(self.stop_at);
            }
        }
        Ok(!self.stop_at)
    }
}

impl Unary {
    #[inline(never)]
    fn eval(&self, ev: &mut Evaluator) -> Flow {
        let operand = self.operand.eval(ev)?;
        match self.operator.unary((&operand).into()).to_scalar() {
            Some(value) => Ok(value),
            None => Ok(ask_rhai(ev, &self.call, [operand, Value::Unit], self.at)?),
        }
    }
}

impl Binary {
    #[inline(never)]
    fn eval(&self, ev: &mut Evaluator) -> Flow {
        let (left, right) = (self.left.eval(ev)?, self.right.eval(ev)?);
        let result = self.operator.binary((&left).into(), (&right).into(), &ev.cx.host.meter);
        let Some(result) = result.to_scalar() else { return Ok(self.combine(ev, left, right)?) };
        left.discard();
        right.discard();
        Ok(result)
    }

    /// For operands that are not both numbers, or a result that is no scalar.
    #[inline(never)]
    pub fn combine(&self, ev: &mut Evaluator, mut left: Value, right: Value) -> Outcome {
        let made = match (self.operator, ValueRef::from(&left), ValueRef::from(&right)) {
            (Operator::Range { inclusive }, ValueRef::Int(from), ValueRef::Int(to)) => {
                if inclusive { (from..=to).into() } else { (from..to).into() }
            }
            (Operator::Add, a, b)
                if [a, b].iter().any(|it| it.is_container() || it.text().is_some()) =>
            {
                if let Value::Owned(text) = &mut left
                    && let Some(text) = peek_mut(text).and_then(ImmutableString::get_mut)
                    && append(text, (&right).into())
                {
                    drop(right);
                    return ev.cx.poll(self.at).map(|()| left);
                }
                self.join(ev, left, right)?
            }
            _ => return ask_rhai(ev, &self.call, [left, right], self.at),
        };
        ev.cx.poll(self.at).map(|()| Value::new(made))
    }

    fn join(&self, ev: &mut Evaluator, left: Value, right: Value) -> Outcome<Dynamic> {
        let mut text = Identifier::new_const();
        if append(&mut text, (&left).into()) && append(&mut text, (&right).into()) {
            return Ok(ImmutableString::from(text).into());
        }
        let (left, right) = (&mut left.into_dynamic(), &mut [right.into_dynamic()]);
        self.native.call(&mut ev.cx.rhai, &ev.code.caches, left, right, self.at)
    }
}

#[cold]
fn ask_rhai(ev: &mut Evaluator, call: &FnCallExpr, operands: [Value; 2], at: Position) -> Outcome {
    let call = with_args(call, &mut operands.into_iter().map(Value::into_dynamic));
    let value = ev.cx.rhai.eval(&Expr::FnCall(call, at), None)?;
    ev.cx.poll(at).map(|()| Value::new(value))
}

#[inline(never)]
fn coalesce(ev: &mut Evaluator, parts: &[Node]) -> Flow {
    if let Some(value) = pure::coalesce(parts, ev).cheap_copy() {
        return Ok(value);
    }
    for part in parts {
        let value = part.eval(ev)?;
        if !matches!((&value).into(), ValueRef::Unit) {
            return Ok(value);
        }
    }
    Ok(Value::Unit)
}

#[inline(never)]
fn interpolate(ev: &mut Evaluator, parts: &[(Node, Position)]) -> Flow {
    let mut text = Identifier::new_const();
    for (part, at) in parts {
        let found = part.eval_pure(ev);
        if append(&mut text, found) {
            if text.is_inline() {
                continue;
            }
        } else if let value = part.eval(ev)?
            && !append(&mut text, (&value).into())
        {
            let alone = [constant(value.into_dynamic(), *at)];
            let shown = ev.cx.rhai.eval(&Expr::InterpolatedString(alone.into(), *at), None)?;
            append(&mut text, ValueRef::of(&shown));
        }
        ev.cx.poll(*at)?;
    }
    Ok(Value::Owned(ImmutableString::from(text).into()))
}

#[inline(never)]
fn array(ev: &mut Evaluator, items: &[Node], at: Position) -> Flow {
    let mut array = Array::with_capacity(items.len());
    for item in items {
        let item = item.eval(ev)?;
        array.push(ev.cx.own(item, at)?);
    }
    ev.cx.poll(at)?;
    Ok(Value::Owned(Dynamic::from_array(array)))
}

#[cold]
fn throw(ev: &mut Evaluator, value: &Node, at: Position) -> Flow {
    Err(Unwind::Error(Error::ErrorRuntime(value.eval(ev)?.into_dynamic(), at).into()))
}

impl MapLiteral {
    #[inline(never)]
    fn eval(&self, ev: &mut Evaluator) -> Flow {
        let start = ev.cx.memory.stack.len();
        ev.cx.memory.grow_to(start + self.values.len());
        for (place, node) in &self.values {
            node.eval_into(ev, start + place)?;
        }
        let mut map = self.keys.clone();
        for (entry, index) in map.values_mut().zip(start..) {
            let value = ev.cx.memory.take(index);
            std::mem::forget(std::mem::replace(entry, ev.cx.own(value, self.at)?));
        }
        ev.cx.memory.shrink_to(start);
        ev.cx.poll(self.at)?;
        Ok(Value::Owned(Dynamic::from_map(map)))
    }
}

impl Extended {
    #[inline(never)]
    fn eval(&self, ev: &mut Evaluator) -> Flow {
        let floor = ev.cx.memory.stack.len();
        let outcome = match self.inner.eval(ev) {
            Ok(value) if matches!(self.extension, Extension::OptionalKeys(_)) => return Ok(value),
            Ok(value) => Ok(value.into_dynamic()),
            Err(Unwind::Error(error)) => Err(error),
            Err(other) => return Err(other),
        };
        ev.cx.memory.shrink_to(floor);
        let cx = &*ev.cx;
        let is_set =
            |slot: usize| !matches!(cx.memory.globals.get(slot), None | Some(Value::Unset));
        Ok(Value::new(apply(
            &self.extension,
            outcome,
            self.at,
            cx.rhai.engine,
            cx.functions,
            is_set,
        )?))
    }
}
