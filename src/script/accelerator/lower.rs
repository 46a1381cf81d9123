//! Turns Rhai's tree into ours. `lower_names` does the variables and calls.

use super::natives::Native;
use super::operators::Operator;
use super::tree::{
    Binary, Block, Body, Condition, Extended, ForLoop, If, Items, LateFlag, Logic, MapLiteral,
    Node, Scoped, Statement, Switch, Try, Unary, WhileKind, WhileLoop,
};
use crate::script::language::{Counter, Functions};
use crate::script::link::{ChainParts, Extension, with_args};
use crate::script::privacy::is_closure;
use crate::script::values::ValueRef;
use rhai::{
    ASTFlags, BinaryExpr, Dynamic, Expr, FlowControl, FnCallExpr, ImmutableString, Position, Stmt,
    StmtBlock, SwitchCasesCollection,
};
use std::rc::Rc;

pub struct Lowering<'a> {
    pub functions: &'a Functions,
    /// Those in scope, by slot.
    pub locals: Vec<Local>,
    slots: usize,
    /// How many loops the present code is in.
    pub loops: usize,
    pub sees_capture: LateFlag,
    /// The code is in the cart's files as they now are.
    is_counted: bool,
}

pub struct Local {
    pub name: ImmutableString,
    pub is_constant: bool,
    /// How many loops it is declared in. `None` if its value must never be taken.
    pub loops: Option<usize>,
    pub latest_read: Option<LateFlag>,
}

/// A closure may be run again with the variables that it has captured, so it must leave them there.
pub fn body(functions: &Functions, tree: &Expr, name: &str, params: &[ImmutableString]) -> Body {
    let (is_closure, is_counted) = (is_closure(name), !functions.is_inherited(name));
    let (locals, sees_capture) = Default::default();
    let mut lowering = Lowering { functions, locals, slots: 0, loops: 0, sees_capture, is_counted };
    for name in params {
        let slot = lowering.declare(name, false);
        lowering.locals[slot].loops.take_if(|_| is_closure);
    }
    let Expr::Stmt(statements) = tree else { unreachable!("`link` makes every body a block") };
    let mut block = lowering.block(statements);
    block.locals = 0..0;
    unwrap_last_return(&mut block);
    Body { block, slots: lowering.slots, sees_capture: lowering.sees_capture.get() }
}

/// A function's last value is its result anyway, and gets there sooner without unwinding.
fn unwrap_last_return(block: &mut Block) {
    let Some(Statement { node, .. }) = block.statements.last_mut() else { return };
    match node {
        Node::Return(value) => *node = std::mem::replace(&mut **value, Node::UNIT),
        Node::If(parts) => {
            unwrap_last_return(&mut parts.then);
            unwrap_last_return(&mut parts.otherwise);
        }
        _ => {}
    }
}

impl Lowering<'_> {
    fn declare(&mut self, name: &ImmutableString, is_constant: bool) -> usize {
        let loops = Some(self.loops).filter(|_| !is_constant);
        self.locals.push(Local { name: name.clone(), is_constant, loops, latest_read: None });
        self.slots = self.slots.max(self.locals.len());
        self.locals.len() - 1
    }

    fn block(&mut self, block: &StmtBlock) -> Block {
        let outer = self.locals.len();
        let lower = |statement: &Stmt| {
            let is_a_step = !matches!(statement, Stmt::Noop(_) | Stmt::Block(_));
            let at = if is_a_step { statement.position() } else { Position::NONE };
            self.counted(at, |it| it.statement(statement))
        };
        let statements = block.iter().map(lower).collect();
        let locals = outer..self.locals.len();
        self.locals.truncate(outer);
        Block { statements, locals }
    }

    /// An arm of a `switch`.
    fn arm(&mut self, expr: &Expr) -> Block {
        match expr {
            Expr::Stmt(block) => self.block(block),
            _ => Block {
                statements: vec![self.counted(expr.start_position(), |it| it.expr(expr))],
                locals: 0..0,
            },
        }
    }

    fn counted(&mut self, at: Position, lower: impl FnOnce(&mut Self) -> Node) -> Statement {
        Statement { node: lower(self), counter: self.counter(at) }
    }

    fn counter(&self, at: Position) -> Rc<Counter> {
        self.functions.counters.at(if self.is_counted { at } else { Position::NONE })
    }

    fn scoped<'n>(
        &mut self,
        names: impl Iterator<Item = &'n ImmutableString>,
        block: &StmtBlock,
    ) -> Rc<Scoped> {
        let outer = self.locals.len();
        for name in names {
            self.declare(name, false);
        }
        let scoped = Scoped { variables: outer..self.locals.len(), block: self.block(block) };
        self.locals.truncate(outer);
        scoped.into()
    }

    /// For code that may run again, or out of the order that it is written in.
    fn repeated<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.loops += 1;
        let lowered = lower(self);
        self.loops -= 1;
        lowered
    }

    fn statement(&mut self, statement: &Stmt) -> Node {
        match statement {
            Stmt::Expr(expr) => self.expr(expr),
            Stmt::Block(block) => Node::Block(self.block(block).into()),
            Stmt::Var(definition, flags, _) => {
                let value = self.expr(&definition.1).into();
                Node::Let(
                    self.declare(&definition.0.name, flags.contains(ASTFlags::CONSTANT)),
                    value,
                )
            }
            Stmt::Assignment(parts) => self.chain(ChainParts::assignment(&parts.0, &parts.1)),
            Stmt::If(flow, _) => {
                let condition = self.condition(&flow.expr);
                let (then, otherwise) = (self.block(&flow.body), self.block(&flow.branch));
                Node::If(If { condition, then, otherwise }.into())
            }
            Stmt::Switch(switch, _) => Node::Switch(self.switch(&switch.0, &switch.1).into()),
            Stmt::While(flow, at) => self.while_loop(flow, WhileKind::While, *at),
            Stmt::Do(flow, flags, at) if flags.contains(ASTFlags::NEGATED) => {
                self.while_loop(flow, WhileKind::DoUntil, *at)
            }
            Stmt::Do(flow, _, at) => self.while_loop(flow, WhileKind::DoWhile, *at),
            Stmt::For(parts, at) => {
                let (item, counter, FlowControl { expr, body, .. }) = &**parts;
                let items = self.items(expr);
                let names = counter.iter().chain([item]).map(|variable| &variable.name);
                let body = self.repeated(|lowering| lowering.scoped(names, body));
                let items_at = expr.start_position();
                Node::For(ForLoop { items, body, items_at, at: *at }.into())
            }
            Stmt::TryCatch(flow, _) => {
                let caught = match &flow.expr {
                    Expr::Variable(variable, ..) => Some(&variable.1),
                    _ => None,
                };
                let body = self.block(&flow.body);
                Node::Try(Try { body, catch: self.scoped(caught.into_iter(), &flow.branch) }.into())
            }
            Stmt::BreakLoop(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
                Node::Break(self.optional(value))
            }
            Stmt::BreakLoop(..) => Node::Continue,
            Stmt::Return(value, flags, at) if flags.contains(ASTFlags::BREAK) => {
                Node::Throw(self.optional(value), *at)
            }
            Stmt::Return(value, ..) => Node::Return(match *self.optional(value) {
                Node::Local(slot, _) if self.locals[slot].loops.is_some() => {
                    Node::Local(slot, Rc::new(true.into())).into()
                }
                other => other.into(),
            }),
            Stmt::Noop(_) => Node::UNIT,
            other => unreachable!("neither Rhai's parser nor `link` leaves {other:?} here"),
        }
    }

    fn optional(&mut self, value: &Option<Box<Expr>>) -> Box<Node> {
        value.as_ref().map_or(Node::UNIT, |value| self.expr(value)).into()
    }

    fn while_loop(&mut self, flow: &FlowControl, kind: WhileKind, at: Position) -> Node {
        self.repeated(|lowering| {
            let condition = match flow.expr {
                Expr::Unit(_) if kind == WhileKind::While => {
                    Condition(Node::Scalar(ValueRef::True), at)
                }
                _ => lowering.condition(&flow.expr),
            };
            let last_test = (kind != WhileKind::While).then(|| lowering.counter(condition.1));
            let body = lowering.block(&flow.body);
            Node::While(WhileLoop { condition, kind, last_test, body, at }.into())
        })
    }

    fn items(&mut self, expr: &Expr) -> Items {
        if let Some((call, arguments)) = self.stride(expr) {
            return Items::Stride(call, arguments);
        }
        match self.expr(expr) {
            Node::Binary(range) if matches!(range.operator, Operator::Range { .. }) => {
                Items::Range(range)
            }
            other => Items::Other(other),
        }
    }

    fn condition(&mut self, expr: &Expr) -> Condition {
        Condition(self.expr(expr), expr.position())
    }

    pub fn expr(&mut self, expr: &Expr) -> Node {
        if let Some(closure) = self.closure(expr) {
            return Node::Closure(closure.into());
        }
        if let Some(value) = is_literal(expr).then(|| expr.get_literal_value(None)).flatten() {
            return literal(value);
        }
        match expr {
            Expr::Variable(variable, ..) => {
                self.read(&variable.1).unwrap_or_else(|| Node::Pointer(expr.clone().into()))
            }
            Expr::Dot(..) | Expr::Index(..) => self.chain(ChainParts::chain(expr)),
            Expr::FnCall(call, at) if call.op_token.is_some() && call.name != "contains" => {
                self.operation(call, &call.args, *at)
            }
            Expr::FnCall(call, at) => self.call(call, *at),
            Expr::And(parts, _) | Expr::Or(parts, _) => {
                let parts: Vec<_> = parts.iter().map(|part| self.condition(part)).collect();
                let is_pure = parts.iter().all(|part| part.0.is_pure());
                Node::Logic(Logic { stop_at: matches!(expr, Expr::Or(..)), parts, is_pure }.into())
            }
            Expr::Coalesce(parts, _) => Node::Coalesce(self.all(parts.iter())),
            Expr::InterpolatedString(parts, _) => {
                Node::Text(parts.iter().map(|part| (self.expr(part), part.position())).collect())
            }
            Expr::Array(items, at) => Node::Array(self.all(items), *at),
            Expr::Map(map, at) => {
                let keys: Vec<&str> = map.1.keys().map(|key| key.as_str()).collect();
                let entries = map.0.iter().map(|(key, value)| {
                    (keys.partition_point(|other| *other < key.name.as_str()), self.expr(value))
                });
                Node::Map(
                    MapLiteral { keys: map.1.clone(), values: entries.collect(), at: *at }.into(),
                )
            }
            Expr::Stmt(block) => match block.statements() {
                [only] if !matches!(only, Stmt::Var(..)) => self.statement(only),
                _ => Node::Block(self.block(block).into()),
            },
            _ => match Extension::of(expr) {
                Some((Extension::Access(owner, chain), operands)) => {
                    self.owned_access(*owner, chain, operands)
                }
                Some((Extension::Comparison(call, at), sides)) => self.operation(call, sides, *at),
                Some((extension, [inner])) => {
                    let (extension, inner) = (extension.clone(), self.expr(inner));
                    Node::Extended(Extended { extension, inner, at: expr.position() }.into())
                }
                _ => unreachable!("neither Rhai's parser nor `link` leaves {expr:?} here"),
            },
        }
    }

    pub fn all<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<Node> {
        exprs.into_iter().map(|expr| self.expr(expr)).collect()
    }

    fn operation(&mut self, call: &FnCallExpr, sides: &[Expr], at: Position) -> Node {
        let operator = call.op_token.as_ref().map_or(Operator::Other, Operator::of);
        let (left, right) = (self.expr(&sides[0]), sides.get(1).map(|arg| self.expr(arg)));
        let call = with_args(call, &mut std::iter::empty());
        let Some(right) = right else {
            return Node::Unary(Unary { operator, operand: left, call, at }.into());
        };
        let is_pure = left.is_pure() && right.is_pure();
        let native = Native::new(call.name.clone());
        Node::Binary(Binary { operator, is_pure, left, right, native, call, at }.into())
    }

    fn switch(&mut self, subject: &Expr, parsed: &SwitchCasesCollection) -> Switch {
        let subject = self.expr(Extension::of(subject).map_or(subject, |(_, inputs)| &inputs[0]));
        // The arm that runs may stand before a guard that was tried.
        let guard = |arm: &BinaryExpr| self.repeated(|lowering| lowering.condition(&arm.lhs));
        let guards: Vec<Condition> = parsed.expressions.iter().map(guard).collect();
        let results = parsed.expressions.iter().map(|arm| self.arm(&arm.rhs));
        let (mut cases, mut numbered) = (Vec::new(), parsed.cases.clone());
        for case in numbered.values_mut() {
            let arms = std::mem::replace(&mut case.blocks, [cases.len()].into_iter().collect());
            cases.push(arms.to_vec());
        }
        let answer = |number| BinaryExpr {
            lhs: Expr::BoolConstant(true, Position::NONE),
            rhs: Expr::IntegerConstant(number as i64, Position::NONE),
        };
        let question = SwitchCasesCollection {
            expressions: (0..cases.len()).map(answer).collect(),
            cases: numbered,
            ranges: Default::default(),
            def_case: None,
        };
        Switch {
            subject,
            arms: guards.into_iter().zip(results).collect(),
            cases,
            ranges: parsed.ranges.to_vec(),
            default: parsed.def_case,
            question,
            answers: Default::default(),
        }
    }
}

/// Leaves out texts with `${...}`, whose numbers Rhai writes one way as a literal and another when run.
fn is_literal(expr: &Expr) -> bool {
    match expr {
        Expr::Array(items, _) => items.iter().all(is_literal),
        Expr::Map(map, _) => map.0.iter().all(|(_, value)| is_literal(value)),
        Expr::InterpolatedString(..) => false,
        _ => expr.is_constant(),
    }
}

fn literal(value: Dynamic) -> Node {
    match ValueRef::of(&value).scalar() {
        ValueRef::Int(int) => Node::Int(int),
        ValueRef::Unknown => Node::Constant(value.into()),
        scalar => Node::Scalar(scalar),
    }
}
