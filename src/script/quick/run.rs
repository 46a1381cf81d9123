//! Runs statements and expressions. Every value that comes out is the script's own, never shared.

use super::hand_over::{as_expr, constant, with_args};
use super::scalar::Scalar;
use super::tree::{Assignment, Block, Charged, Condition, ForLoop, Node, Operation, Path};
use super::{Outcome, Run};
use rhai::{Array, Dynamic, EvalAltResult as Error, Expr, ImmutableString, Position, Scope, Stmt};
use std::fmt::Write;
use std::iter::once_with;
use std::ops::{Range, RangeInclusive};

/// One running function.
pub struct Frame<'a, 'b> {
    pub run: &'a mut Run<'b>,
    /// Those in scope, in the order that Rhai's own scope would have them.
    pub locals: Vec<Dynamic>,
    pub this: Option<&'a mut Dynamic>,
}

impl Frame<'_, '_> {
    pub fn block(&mut self, block: &Block) -> Outcome {
        if let Some(site) = block.site {
            self.run.host.trail.borrow_mut().pass(site, self.run.scratch.global.level);
        }
        let Some((last, others)) = block.statements.split_last() else { return Ok(Dynamic::UNIT) };
        let outer = self.locals.len();
        let outcome = match others.iter().try_for_each(|statement| self.perform(statement)) {
            Ok(()) => self.value(self.charge(last)),
            Err(error) => Err(error),
        };
        self.locals.truncate(outer);
        outcome
    }

    /// The value, if it is a number or a truth value that can be had without changing anything.
    #[inline(always)]
    pub fn scalar(&self, node: &Node) -> Option<Scalar> {
        match node {
            Node::Scalar(scalar) => Some(*scalar),
            Node::Local(place, _) => Scalar::of(&self.locals[*place]),
            Node::Read(read) => self.read_scalar(&read.0),
            Node::Operation(operation) => self.calculate(operation),
            _ => None,
        }
    }

    #[inline(never)]
    fn read_scalar(&self, path: &Path) -> Option<Scalar> {
        self.read(path, Scalar::of)
    }

    #[inline(never)]
    fn calculate(&self, operation: &Operation) -> Option<Scalar> {
        let left = self.scalar(&operation.left)?;
        match &operation.right {
            Some(right) => operation.operator.binary(left, self.scalar(right)?),
            None => operation.operator.unary(left),
        }
    }

    /// Building the value in its place in `list` is much faster than building and then moving it.
    #[inline(always)]
    pub fn push_value(&mut self, node: &Node, list: &mut Vec<Dynamic>) -> Outcome<()> {
        match (self.scalar(node), node) {
            (Some(Scalar::Int(int)), _) => list.extend(once_with(|| Dynamic::from_int(int))),
            (Some(other), _) => list.extend(once_with(|| other.into_dynamic())),
            (_, Node::Word(word)) => list.extend(once_with(|| word.clone().into())),
            _ => list.push(self.other_value(node)?),
        }
        Ok(())
    }

    pub fn value(&mut self, node: &Node) -> Outcome {
        match self.scalar(node) {
            Some(scalar) => Ok(scalar.into_dynamic()),
            None => self.other_value(node),
        }
    }

    #[inline(always)]
    fn charge<'c>(&self, code: &'c Charged) -> &'c Node<'c> {
        self.run.host.meter.spend(code.work);
        &code.node
    }

    #[inline(always)]
    fn perform(&mut self, statement: &Charged) -> Outcome<()> {
        match self.charge(statement) {
            Node::Assign(assignment) => self.assign(assignment),
            Node::Call(call) => self.call(call).map(drop),
            node => self.other_value(node).map(drop),
        }
    }

    fn other_value(&mut self, node: &Node) -> Outcome {
        match node {
            Node::Scalar(scalar) => Ok(scalar.into_dynamic()),
            Node::Word(word) => Ok(word.clone().into()),
            Node::Constant(value, at) => self.checked(value.clone(), *at),
            Node::Local(place, original) => match own_copy(&self.locals[*place]) {
                Some(value) => self.checked(value, original.code.position()),
                None => self.hand_over(original, original.code),
            },
            Node::Read(read) => match self.read(&read.0, own_copy) {
                Some(value) => self.checked(value, read.1.code.position()),
                None => self.hand_over(&read.1, read.1.code),
            },
            Node::Options(options) => {
                let lend = |map: &Dynamic| (map.is_shared() && map.is_map()).then(|| map.clone());
                let lent = match &**options {
                    Node::Constant(map, _) => lend(map),
                    Node::Read(read) => self.read(&read.0, lend),
                    _ => None,
                };
                lent.map_or_else(|| self.other_value(options), Ok)
            }
            Node::Operation(operation) => self.operate(operation),
            Node::Logic { stop_at, parts } => self.logic(*stop_at, parts).map(Dynamic::from_bool),
            Node::Text(parts) => self.interpolate(parts),
            Node::Array(items) => {
                let mut array = Array::with_capacity(items.len());
                items.iter().try_for_each(|item| self.push_value(item, &mut array))?;
                Ok(Dynamic::from_array(array))
            }
            Node::Map(keys, entries) => self.map(keys, entries),
            Node::Call(call) => self.call(call),
            Node::Method(method) => self.method(method),
            Node::Block(block) => self.block(block),
            Node::Let(place, value) => {
                let value = self.value(value)?;
                match place {
                    Some(place) => self.locals[*place] = value,
                    None => self.locals.push(value),
                }
                Ok(Dynamic::UNIT)
            }
            Node::Assign(assignment) => self.assign(assignment).map(|()| Dynamic::UNIT),
            Node::If(parts) => {
                let holds = self.holds(&parts.0)?;
                self.block(if holds { &parts.1 } else { &parts.2 })
            }
            Node::Switch(choice, arms) => match self.other_value(choice)?.as_int() {
                Ok(arm) => self.value(self.charge(&arms[arm as usize])),
                Err(_) => Ok(Dynamic::UNIT),
            },
            Node::While(parts) => self.repeat(&parts.0, &parts.1),
            Node::For(for_loop) => self.for_loop(for_loop),
            Node::Return(value) => Err(Error::Return(self.value(value)?, Position::NONE).into()),
            Node::Rhai(original) => self.hand_over(original, original.code),
            Node::RhaiStatement(original) => self.hand_over(original, &original.code),
        }
    }

    #[inline(always)]
    fn checked(&self, copy: Dynamic, at: Position) -> Outcome {
        if !copy.is_string() {
            self.run.check(at)?;
        }
        Ok(copy)
    }

    fn holds(&mut self, Condition(code, at): &Condition) -> Outcome<bool> {
        let node = self.charge(code);
        if let Node::Logic { stop_at, parts } = node {
            return self.logic(*stop_at, parts);
        }
        let value = match self.scalar(node) {
            Some(Scalar::Bool(truth)) => return Ok(truth),
            _ => self.other_value(node)?,
        };
        value.as_bool().map_err(|found| {
            let found = self.run.engine.map_type_name(found).into();
            Error::ErrorMismatchDataType("bool".into(), found, *at).into()
        })
    }

    fn logic(&mut self, stop_at: bool, parts: &[Condition]) -> Outcome<bool> {
        for part in parts {
            if self.holds(part)? == stop_at {
                return Ok(stop_at);
            }
        }
        Ok(!stop_at)
    }

    #[inline(never)]
    fn operate(&mut self, Operation { operator, left, right, call, at }: &Operation) -> Outcome {
        let left = self.value(left)?;
        let right = right.as_ref().map(|right| self.value(right)).transpose()?;
        let result = match &right {
            Some(right) => operator.on_values(&left, right),
            None => {
                Scalar::of(&left).and_then(|left| operator.unary(left)).map(Scalar::into_dynamic)
            }
        };
        result.map(Ok).unwrap_or_else(|| {
            let call = Expr::FnCall(Box::new((*call).clone()), *at);
            let call = with_args(call, [left].into_iter().chain(right));
            self.run.ask_rhai(&call, &mut Scope::new(), None)
        })
    }

    #[inline(never)]
    fn interpolate(&mut self, parts: &[(Node, Position)]) -> Outcome {
        let mut text = ImmutableString::new();
        let written = text.make_mut();
        for (part, at) in parts {
            let mut value = self.value(part)?;
            if !value.is_int() && !value.is_string() {
                let alone = Expr::InterpolatedString([constant(value, *at)].into(), *at);
                value = self.run.ask_rhai(&alone, &mut Scope::new(), None)?;
            }
            match value.read_lock::<ImmutableString>() {
                Some(part) => written.push_str(&part),
                None => drop(write!(written, "{}", value.as_int().unwrap_or(0))),
            }
            self.run.check(*at)?;
        }
        Ok(text.into())
    }

    #[inline(never)]
    fn map(&mut self, keys: &rhai::Map, entries: &[(&str, Node)]) -> Outcome {
        let mut map = keys.clone();
        for (key, value) in entries {
            let value = self.value(value)?;
            if let Some(slot) = map.get_mut(*key) {
                *slot = value;
            }
        }
        Ok(Dynamic::from_map(map))
    }

    fn assign(
        &mut self,
        Assignment { target, operator, value, original }: &Assignment,
    ) -> Outcome<()> {
        let mut value = self.value(value)?;
        let done = self.change(target, |_, old| {
            let mut old = old.write_lock::<Dynamic>().filter(|old| !old.is_read_only())?;
            *old = match operator {
                Some(operator) => {
                    operator.binary(Scalar::of(&old)?, Scalar::of(&value)?)?.into_dynamic()
                }
                None => value.take(),
            };
            Some(())
        });
        match done {
            Some(()) => Ok(()),
            None => self.hand_over(original, &with_value(original.code, value)).map(drop),
        }
    }

    #[inline(never)]
    fn repeat(&mut self, condition: &Condition, body: &Block) -> Outcome {
        while self.holds(condition)? {
            if let Some(value) = self.turn(body, condition.1)? {
                return Ok(value);
            }
        }
        Ok(Dynamic::UNIT)
    }

    #[inline(never)]
    fn for_loop(&mut self, for_loop: &ForLoop) -> Outcome {
        let stride = for_loop.stride.as_ref().map(|args| args.each_ref().map(|arg| self.int(arg)));
        if let Some([Some(from), Some(to), Some(step @ 1..)]) = stride
            && to.checked_add(step).is_some()
        {
            let numbers = std::iter::successors(Some(from), |number| number.checked_add(step));
            let numbers = numbers.take_while(|&number| number < to);
            return self.go_through(numbers.map(Dynamic::from_int), for_loop);
        }
        let items = self.value(&for_loop.items)?;
        if let Some(range) = items.read_lock::<Range<i64>>() {
            return self.go_through(range.clone().map(Dynamic::from_int), for_loop);
        }
        if let Some(range) = items.read_lock::<RangeInclusive<i64>>() {
            return self.go_through(range.clone().map(Dynamic::from_int), for_loop);
        }
        match items.try_cast_result::<Array>() {
            Ok(array) => self.go_through(array.into_iter().map(Dynamic::flatten), for_loop),
            Err(items) => {
                self.hand_over(&for_loop.original, &with_value(for_loop.original.code, items))
            }
        }
    }

    fn go_through(&mut self, items: impl Iterator<Item = Dynamic>, for_loop: &ForLoop) -> Outcome {
        let outer = self.locals.len();
        let item_place = outer + usize::from(for_loop.counts);
        self.locals.resize(item_place + 1, Dynamic::UNIT);
        let mut turns = (0..).zip(items).map(|(count, item)| {
            if for_loop.counts {
                self.set_local(outer, Dynamic::from_int(count));
            }
            self.set_local(item_place, item);
            self.turn(&for_loop.body, for_loop.at)
        });
        let outcome = turns.find_map(Outcome::transpose).unwrap_or(Ok(Dynamic::UNIT));
        self.locals.truncate(outer);
        outcome
    }

    /// A closure may have captured the variable, and must see the new value.
    #[inline(always)]
    fn set_local(&mut self, place: usize, value: Dynamic) {
        if let Some(mut local) = self.locals[place].write_lock::<Dynamic>() {
            *local = value;
        }
    }

    /// Gives the loop's value if this turn ends it.
    fn turn(&mut self, body: &Block, at: Position) -> Outcome<Option<Dynamic>> {
        self.run.check(at)?;
        self.block(body).map(|_| None).or_else(|error| match *error {
            Error::LoopBreak(is_break, value, _) => Ok(is_break.then(|| value.flatten())),
            _ => Err(error),
        })
    }
}

/// `None` if the value is in use.
fn own_copy(value: &Dynamic) -> Option<Dynamic> {
    Some(value.flatten_clone()).filter(|copy| !copy.is_shared())
}

/// An assignment of `value`, or a `for` loop over it.
#[cold]
fn with_value(statement: &Stmt, value: Dynamic) -> Expr {
    let mut statement = statement.clone();
    let source = match &mut statement {
        Stmt::Assignment(assignment) => &mut assignment.1.rhs,
        Stmt::For(parts, _) => &mut parts.2.expr,
        _ => unreachable!("no other statement is handed over half done"),
    };
    *source = constant(value, source.start_position());
    as_expr([statement])
}
