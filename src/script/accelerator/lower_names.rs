//! The part of lowering that looks names up: variables, chains, calls and closures.

use super::field_key::FieldKey;
use super::intrinsics::Intrinsic;
use super::lower::Lowering;
use super::natives::Native;
use super::operators::Operator;
use super::tree::{
    Access, Arguments, ByType, Callee, Closure, LateFlag, Node, Property, Root, Step,
};
use crate::script::calls::{self, Call};
use crate::script::language::KEYWORDS;
use crate::script::link::{Chain, ChainParts, Extension, Link, LinkKind, Owner, with_args};
use crate::script::privacy::HARNESS;
use crate::script::values::peek;
use rhai::{Expr, FnCallExpr, FnPtr, Position, Stmt, Token};
use std::rc::Rc;

/// A root that is not lowered yet, since it must be lowered in the order that it is run in.
#[derive(Clone, Copy)]
enum Start<'e> {
    Local(usize),
    Owner(Owner),
    Value(&'e Expr),
}

impl Lowering<'_> {
    fn slot(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|local| local.name == name)
    }

    /// The variable is needed here, so no earlier use of it is its last.
    fn touch(&mut self, slot: usize) {
        if let Some(was_last) = self.locals[slot].latest_read.take() {
            was_last.set(false);
        }
    }

    pub fn read(&mut self, name: &str) -> Option<Node> {
        self.slot(name).map(|slot| self.read_slot(slot))
    }

    fn read_slot(&mut self, slot: usize) -> Node {
        self.touch(slot);
        let local = &mut self.locals[slot];
        let is_last = LateFlag::new((local.loops == Some(self.loops)).into());
        local.latest_read = Some(is_last.clone());
        Node::Local(slot, is_last)
    }

    pub fn closure(&mut self, expr: &Expr) -> Option<Closure> {
        let (pointer, names) = match Extension::of(expr) {
            Some((Extension::Closure { captured }, [Expr::Stmt(block)])) => {
                let [_, Stmt::Expr(curry)] = block.statements() else { return None };
                let Expr::FnCall(curry, _) = &**curry else { return None };
                (&curry.args[0], &captured[..])
            }
            _ => (expr, &[][..]),
        };
        let Expr::DynamicConstant(pointer, _) = pointer else { return None };
        let pointer = peek::<FnPtr>(pointer)?.clone();
        let slots: Vec<usize> = names.iter().filter_map(|name| self.slot(name)).collect();
        slots.iter().for_each(|&slot| self.touch(slot));
        let captured =
            slots.into_iter().map(|slot| (slot, self.locals[slot].is_constant)).collect();
        let (number, maker_sees_capture) =
            (self.functions.closure(&pointer)?, self.sees_capture.clone());
        Some(Closure { number, pointer, captured, maker_sees_capture })
    }

    pub fn chain(&mut self, parts: ChainParts) -> Node {
        let start = self.start(parts.root);
        self.access(start, &parts.chain.into(), &parts.operands)
    }

    pub fn owned_access(&mut self, owner: Owner, chain: &Rc<Chain>, operands: &[Expr]) -> Node {
        self.access(Start::Owner(owner), chain, &operands.iter().collect::<Vec<_>>())
    }

    /// A call with no dot, whose first argument is not a top-level variable or `this`.
    pub fn call(&mut self, call: &FnCallExpr, at: Position) -> Node {
        let takes_copies =
            call.name.starts_with(HARNESS) || ["call", "curry", "Fn"].contains(&call.name.as_str());
        match ChainParts::call(call, at).filter(|_| !takes_copies) {
            // Rhai takes `!in` for an operator, and so reads both sides in order.
            Some(ChainParts { root, chain, operands }) if call.op_token.is_some() => {
                self.access(Start::Value(root), &chain.into(), &operands)
            }
            Some(parts) => self.chain(parts),
            None => {
                let nodes = self.all(&call.args);
                self.by_value(call, Arguments { nodes, first_is_late: false, at })
            }
        }
    }

    /// The parts of `range(...)`, if the expression is that.
    pub fn stride(&mut self, expr: &Expr) -> Option<(Box<FnCallExpr>, Box<Arguments>)> {
        let is_it = |call: &FnCallExpr| call.name == "range" && self.own_function(call).is_none();
        let (call, arguments) = match (expr, Extension::of(expr)) {
            (Expr::FnCall(call, at), _) if is_it(call) => {
                let ChainParts { root, chain, operands } = ChainParts::call(call, *at)?;
                (&**call, self.arguments(self.start(root), &chain, &operands))
            }
            (_, Some((Extension::Access(owner, chain), operands))) => {
                let call = chain.plain_call().filter(|call| is_it(call))?;
                let operands: Vec<&Expr> = operands.iter().collect();
                (call, self.arguments(Start::Owner(*owner), chain, &operands))
            }
            _ => return None,
        };
        Some((with_args(call, &mut std::iter::empty()), arguments.into()))
    }

    fn start<'e>(&self, root: &'e Expr) -> Start<'e> {
        let local = match root {
            Expr::Variable(variable, ..) => self.slot(&variable.1),
            _ => None,
        };
        local.map_or(Start::Value(root), Start::Local)
    }

    fn arguments(&mut self, start: Start, chain: &Chain, others: &[&Expr]) -> Arguments {
        let early = if let Start::Value(first) = start { Some(self.expr(first)) } else { None };
        let mut nodes = self.all(others.iter().copied());
        let first_is_late = early.is_none() && !nodes.is_empty();
        let first = match start {
            Start::Local(slot) => self.read_slot(slot),
            Start::Owner(owner) => self.owned_access(owner, &chain.root_alone().into(), &[]),
            Start::Value(_) => early.unwrap_or(Node::UNIT),
        };
        nodes.insert(0, first);
        Arguments { nodes, first_is_late, at: chain.links[0].at }
    }

    fn own_function(&self, call: &FnCallExpr) -> Option<usize> {
        self.functions.candidates(call, false).pop()
    }

    fn by_value(&self, call: &FnCallExpr, arguments: Arguments) -> Node {
        let count = call.args.len();
        match (self.own_function(call), console_function(&call.name, count)) {
            (Some(number), _) => Node::Script(number, arguments.into()),
            (None, Some(call)) => Node::Console(call, arguments.into()),
            _ => Node::Rhai(with_args(call, &mut std::iter::empty()), arguments.into()),
        }
    }

    fn access(&mut self, start: Start, chain: &Rc<Chain>, operands: &[&Expr]) -> Node {
        if let Some(call) = chain.plain_call()
            && (self.own_function(call).is_some()
                || console_function(&call.name, call.args.len()).is_some())
        {
            let arguments = self.arguments(start, chain, operands);
            return self.by_value(call, arguments);
        }
        let early = match start {
            Start::Value(root) if chain.plain_call().is_some() => Some(self.expr(root)),
            _ => None,
        };
        let mut steps: Vec<Step> = chain.links.iter().map(|link| self.step(link)).collect();
        let mut operands = self.all(operands.iter().copied());
        let root = match start {
            Start::Local(slot) => {
                self.touch(slot);
                Root::Local { slot, is_constant: self.locals[slot].is_constant }
            }
            Start::Owner(Owner::Global(slot)) => Root::Global(slot),
            Start::Owner(Owner::This) => Root::This,
            Start::Value(root) => Root::Value(early.unwrap_or_else(|| self.expr(root))),
        };
        let keys = &operands[usize::from(chain.assignment.is_some())..];
        let is_pure = keys.iter().all(Node::is_pure)
            && steps.iter().all(Step::only_reads)
            && !matches!(&root, Root::Value(value) if !value.is_pure());
        for step in &mut steps {
            if let Step::Call(callee) = step {
                self.prepare(callee, &root, &mut operands);
            }
        }
        let sign = chain.assignment.as_ref().map(|(sign, _)| sign);
        let operator = sign.and_then(Token::get_base_op_from_assignment).as_ref().map(Operator::of);
        let only_reads = sign.is_none() && steps.iter().all(Step::only_reads);
        let access =
            Access { root, steps, operands, is_pure, only_reads, operator, chain: chain.clone() };
        match access.root {
            _ if sign.is_some() => Node::Assign(access.into()),
            Root::Global(slot) if chain.is_bare() => Node::Global(slot, access.into()),
            _ => Node::Access(access.into()),
        }
    }

    /// A closure that is written into `map` or its kin is run on the caller's own variables.
    fn prepare(&mut self, callee: &mut Callee, root: &Root, operands: &mut [Node]) {
        // Rhai gives a plain call a copy of a variable that has been captured, and not the variable.
        let may_change = !callee.intrinsic.is_some_and(Intrinsic::changes_nothing);
        if matches!(root, Root::Local { .. })
            && (!callee.dot && may_change || callee.call.name == "is_shared")
        {
            self.sees_capture.set(true);
        }
        let is_root = |&(captured, _): &(usize, bool)| match root {
            Root::Local { slot, .. } => *slot == captured,
            _ => false,
        };
        if callee.intrinsic.and_then(Intrinsic::each).is_some()
            && callee.own.is_empty()
            && let first = &mut operands[callee.args.start]
            && matches!(first, Node::Closure(closure) if !closure.captured.iter().any(is_root))
            && let Node::Closure(closure) = std::mem::replace(first, Node::UNIT)
        {
            closure.captured.iter().for_each(|&(slot, _)| self.touch(slot));
            callee.closure = Some(*closure);
        }
    }

    fn step(&self, link: &Link) -> Step {
        match &link.kind {
            LinkKind::Index => Step::Index(link.operands.start),
            LinkKind::Key(name, _) => {
                let (console, intrinsic) =
                    (by_type(calls::getters_named(name)), Intrinsic::property(name));
                Step::Key(FieldKey::new(name), Property { console, intrinsic }.into())
            }
            LinkKind::Call { call, dot } => {
                let (name, count) = (&call.name, link.operands.len());
                Step::Call(Box::new(Callee {
                    call: call.clone(),
                    dot: *dot,
                    args: link.operands.clone(),
                    own: self.functions.candidates(call, *dot),
                    console: by_type(calls::named(name).filter(|call| call.takes(count))),
                    intrinsic: Intrinsic::named(name, count),
                    native: (!KEYWORDS.contains(&name.as_str())).then(|| Native::new(name.clone())),
                    closure: None,
                }))
            }
        }
    }
}

fn console_function(name: &str, count: usize) -> Option<&'static Call> {
    calls::named(name)
        .find(|call| call.receiver().is_none() && call.takes(count) && !call.only_in_tests())
}

fn by_type(calls: impl Iterator<Item = &'static Call>) -> ByType {
    ByType(calls.filter_map(|call| Some((call.receiver()?.type_id(), call))).collect())
}
