//! Works out expressions the thorough way.

use super::look::Seen;
use super::operators::Operator;
use super::tree::{Binary, Condition, Logic, Node, Unary};
use super::{Flow, Run, Stop};
use crate::messages::engine as say;
use crate::script::held::{Held, peek, peek_mut};
use crate::script::link::{LinkNode, constant, with_args};
use crate::script::nested::{MAX_NESTING_IN_A_FRAME, nests_within};
use rhai::{
    Array, Dynamic, EvalAltResult as Error, Expr, FnCallExpr, Identifier, ImmutableString, Map,
    Position,
};

impl Run<'_> {
    #[inline(always)]
    pub(super) fn value(&mut self, node: &Node) -> Flow {
        match node {
            Node::Int(int) => Ok(Held::Int(*int)),
            Node::Local(slot, is_last) => match self.memory.stack[self.base + slot] {
                Held::Int(int) => Ok(Held::Int(int)),
                _ => self.local(self.base + slot, is_last.get()),
            },
            Node::Binary(binary) => match self.look_binary(binary).to_held() {
                Some(value) => Ok(value),
                None => self.operate(binary),
            },
            Node::Access(access) => self.access(access),
            Node::Script(number, arguments) => {
                self.call_script(*number, arguments)?;
                Ok(self.take_carried())
            }
            _ => self.other_value(node),
        }
    }

    #[inline(always)]
    pub(super) fn take_carried(&mut self) -> Held {
        match self.carried {
            Held::Int(int) => Held::Int(int),
            _ => std::mem::take(&mut self.carried),
        }
    }

    /// Works out a value into its place on the stack.
    #[inline(always)]
    pub(super) fn put(&mut self, node: &Node, index: usize) -> Flow<()> {
        match self.look(node) {
            Seen::Int(int) => self.memory.stack[index].set(Held::Int(int)),
            Seen::Float(float) => self.memory.stack[index].set(Held::Float(float.get())),
            Seen::Other(value) => match peek::<ImmutableString>(value).cloned() {
                Some(text) => self.memory.stack[index].set(Held::Own(text.into())),
                None => return self.put_lent(node, index),
            },
            _ => return self.put_other(node, index),
        }
        Ok(())
    }

    /// For calm code that has come to an array or the like.
    #[inline(never)]
    fn put_lent(&mut self, node: &Node, index: usize) -> Flow<()> {
        let lent = match node {
            Node::Access(access) | Node::Global(_, access) => self.lend_calmly(access),
            _ => None,
        };
        let Some(lent) = lent else { return self.put_other(node, index) };
        self.memory.stack[index].set(lent);
        Ok(())
    }

    #[inline(never)]
    fn put_other(&mut self, node: &Node, index: usize) -> Flow<()> {
        let value = self.value(node)?;
        self.memory.stack[index].set(value);
        Ok(())
    }

    #[inline(never)]
    fn other_value(&mut self, node: &Node) -> Flow {
        match node {
            Node::Unit => Ok(Held::Unit),
            Node::Bool(truth) => Ok(Held::Bool(*truth)),
            Node::Float(float) => Ok(Held::Float(*float)),
            Node::Constant(value) => Ok(Held::Whole(value.clone())),
            Node::Global(_, access) => self.access(access),
            Node::Push(access) => self.push_item(access),
            Node::Unary(unary) => self.unary(unary),
            Node::Logic(logic) => self.logic(logic).map(Held::Bool),
            Node::Coalesce(parts) => self.coalesce(parts),
            Node::Text(parts) => self.interpolate(parts),
            Node::Array(items, at) => self.array(items, *at),
            Node::Map(parts, at) => self.map(&parts.0, &parts.1, *at),
            Node::Closure(closure) => Ok(self.make_closure(closure)),
            Node::Console(call, arguments) => self.call_console(call, arguments),
            Node::Native(call, arguments) => self.call_native(call, arguments),
            Node::Pointer(name) => Ok(Held::new(self.rhai.eval(name, None)?)),
            Node::Marked(marked, at) => self.marked(&marked.0, &marked.1, *at),
            _ => self.statement_value(node),
        }
    }

    #[inline(never)]
    fn local(&mut self, index: usize, is_last: bool) -> Flow {
        let held = &mut self.memory.stack[index];
        if held.is_captured() {
            return self.copy_captured(index);
        }
        if is_last {
            return Ok(std::mem::take(held));
        }
        Ok(Seen::held(held).cheap_copy().unwrap_or_else(|| {
            held.share();
            held.part(|whole| Some(whole)).unwrap_or_default()
        }))
    }

    fn copy_captured(&mut self, index: usize) -> Flow {
        let copy = self.memory.stack[index].to_dynamic().flatten();
        if copy.is_shared() {
            return Err(Error::ErrorDataRace(String::new(), Position::NONE).into());
        }
        self.poll(Position::NONE)?;
        Ok(Held::new(copy))
    }

    /// A value to keep in another, or to give to Rhai. This is where a lent one is copied.
    #[inline(always)]
    pub(super) fn own(&mut self, value: Held, at: Position) -> Flow<Dynamic> {
        match value {
            Held::Int(int) => {
                std::mem::forget(value);
                Ok(Dynamic::from_int(int))
            }
            _ => self.own_other(value, at),
        }
    }

    #[inline(never)]
    fn own_other(&mut self, mut value: Held, at: Position) -> Flow<Dynamic> {
        let is_moved = value.get_mut().is_some();
        let value = self.memory.spares.own(value);
        if !value.is_array() && !value.is_map() && !value.is_variant() {
            return Ok(value);
        }
        // Moving takes no time, so nothing else would stop a value that is too deep to be freed.
        if is_moved && !nests_within(&value, MAX_NESTING_IN_A_FRAME) {
            return Err(Stop::problem(say::value_too_deep(MAX_NESTING_IN_A_FRAME), at));
        }
        self.poll(at)?;
        Ok(value)
    }

    #[inline(always)]
    pub(super) fn holds(&mut self, condition: &Condition) -> Flow<bool> {
        match self.look(&condition.0) {
            Seen::True => Ok(true),
            Seen::False => Ok(false),
            _ => self.holds_after_all(condition),
        }
    }

    #[inline(never)]
    fn holds_after_all(&mut self, Condition(node, at): &Condition) -> Flow<bool> {
        let value = match node {
            Node::Script(number, arguments) => {
                self.call_script(*number, arguments)?;
                if let Held::Bool(truth) = self.carried {
                    return Ok(truth);
                }
                self.take_carried()
            }
            Node::Logic(logic) => return self.logic(logic),
            _ => self.value(node)?,
        };
        match value {
            Held::Bool(truth) => Ok(truth),
            other => self.truth_of(other, *at),
        }
    }

    #[inline(never)]
    fn truth_of(&self, value: Held, at: Position) -> Flow<bool> {
        value.into_dynamic().as_bool().map_err(|found| {
            let found = self.rhai.engine.map_type_name(found).into();
            Error::ErrorMismatchDataType("bool".into(), found, at).into()
        })
    }

    #[inline(never)]
    fn logic(&mut self, Logic { stop_at, parts, .. }: &Logic) -> Flow<bool> {
        for part in parts {
            if self.holds(part)? == *stop_at {
                return Ok(*stop_at);
            }
        }
        Ok(!stop_at)
    }

    #[inline(never)]
    fn coalesce(&mut self, parts: &[Node]) -> Flow {
        if let Some(value) = self.look_coalesce(parts).cheap_copy() {
            return Ok(value);
        }
        for part in parts {
            let value = self.value(part)?;
            if !matches!(Seen::held(&value), Seen::Unit) {
                return Ok(value);
            }
        }
        Ok(Held::Unit)
    }

    #[inline(never)]
    fn unary(&mut self, Unary { operator, operand, call, at }: &Unary) -> Flow {
        let operand = self.value(operand)?;
        match operator.unary(Seen::held(&operand)).to_held() {
            Some(value) => Ok(value),
            None => self.ask_operator(call, [operand, Held::Unit], *at),
        }
    }

    #[inline(never)]
    fn operate(&mut self, binary: &Binary) -> Flow {
        let left = self.value(&binary.left)?;
        let right = self.value(&binary.right)?;
        let meter = &self.host.meter;
        match binary.operator.binary(Seen::held(&left), Seen::held(&right), meter).to_held() {
            Some(value) => Ok(value),
            None => self.combine(binary, left, right),
        }
    }

    /// For operands that are not both numbers, or a result that is not bare.
    #[inline(never)]
    pub(super) fn combine(&mut self, binary: &Binary, left: Held, right: Held) -> Flow {
        let made = match (binary.operator, Seen::held(&left), Seen::held(&right)) {
            (Operator::Range { inclusive: false }, Seen::Int(a), Seen::Int(b)) => {
                Some((a..b).into())
            }
            (Operator::Range { inclusive: true }, Seen::Int(a), Seen::Int(b)) => {
                Some((a..=b).into())
            }
            (Operator::Add, a, b) if a.get::<ImmutableString>().or(b.get()).is_some() => {
                let mut text = Identifier::new_const();
                (append(&mut text, a) && append(&mut text, b))
                    .then(|| Dynamic::from(ImmutableString::from(text)))
            }
            _ => None,
        };
        match made {
            Some(value) => {
                drop((left, right));
                self.poll(binary.at).map(|()| Held::Own(value))
            }
            None => self.ask_operator(&binary.call, [left, right], binary.at),
        }
    }

    #[inline(never)]
    fn ask_operator(&mut self, call: &FnCallExpr, operands: [Held; 2], at: Position) -> Flow {
        let call = with_args(call, &mut operands.into_iter().map(Held::into_dynamic));
        let value = self.rhai.eval(&Expr::FnCall(call, at), None)?;
        self.poll(at).map(|()| Held::new(value))
    }

    #[inline(never)]
    fn interpolate(&mut self, parts: &[(Node, Position)]) -> Flow {
        let mut text = Identifier::new_const();
        for (part, at) in parts {
            if !append(&mut text, self.look(part)) {
                let value = self.value(part)?;
                if !append(&mut text, Seen::held(&value)) {
                    let alone = [constant(value.into_dynamic(), *at)];
                    let shown =
                        self.rhai.eval(&Expr::InterpolatedString(alone.into(), *at), None)?;
                    append(&mut text, Seen::of(&shown));
                }
            }
            self.poll(*at)?;
        }
        Ok(Held::Own(ImmutableString::from(text).into()))
    }

    #[inline(never)]
    fn array(&mut self, items: &[Node], at: Position) -> Flow {
        let mut array = Array::with_capacity(items.len());
        for item in items {
            if let Seen::Int(int) = self.look(item) {
                array.extend(std::iter::once_with(|| Dynamic::from_int(int)));
                continue;
            }
            let item = self.value(item)?;
            array.push(self.own(item, at)?);
        }
        self.poll(at).map(|()| Held::Own(Dynamic::from_array(array)))
    }

    #[inline(never)]
    fn map(&mut self, keys: &Map, entries: &[(usize, Node)], at: Position) -> Flow {
        let start = self.memory.stack.len();
        self.memory.grow_to(start + entries.len());
        for (place, node) in entries {
            self.put(node, start + place)?;
        }
        let mut map = self.memory.spares.with_keys(keys);
        let slots = peek_mut::<Map>(&mut map).into_iter().flat_map(Map::values_mut);
        for (slot, index) in slots.zip(start..) {
            let value = self.memory.take(index);
            std::mem::forget(std::mem::replace(slot, self.own(value, at)?));
        }
        self.memory.shrink_to(start);
        self.poll(at).map(|()| Held::Own(map))
    }

    #[inline(never)]
    fn marked(&mut self, mark: &LinkNode, inner: &Node, at: Position) -> Flow {
        let floor = self.memory.stack.len();
        let outcome = match self.value(inner) {
            Ok(value) if matches!(mark, LinkNode::Forgiving(_)) => return Ok(value),
            Ok(value) => Ok(value.into_dynamic()),
            Err(Stop::Error(error)) => Err(error),
            Err(other) => return Err(other),
        };
        self.memory.shrink_to(floor);
        let is_set =
            |slot: usize| !matches!(self.memory.globals.get(slot), None | Some(Held::Unset));
        Ok(Held::new(super::marks::apply(mark, outcome, at, self.rhai.engine, self.code, is_set)?))
    }
}

/// False, with nothing added, for a value whose text is left to Rhai.
#[inline(always)]
pub fn append(text: &mut Identifier, value: Seen) -> bool {
    match value {
        Seen::Int(int) => write_int(text, int),
        Seen::Other(value) => match (peek::<ImmutableString>(value), peek::<char>(value)) {
            (Some(more), _) => text.push_str(more),
            (_, Some(&letter)) => text.push(letter),
            _ => return false,
        },
        _ => return false,
    }
    true
}

/// Several times faster than `write!`.
pub fn write_int(text: &mut Identifier, int: i64) {
    let (mut digits, mut start, mut rest) = ([b'-'; 20], 20, int.unsigned_abs());
    while rest > 0 || start == digits.len() {
        start -= 1;
        (digits[start], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    text.push_str(str::from_utf8(&digits[start - usize::from(int < 0)..]).unwrap_or_default());
}
