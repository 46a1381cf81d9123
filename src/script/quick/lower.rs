//! Turns Rhai's tree into ours. Whatever it does not know stays as Rhai has it.

use super::Source;
use super::hand_over::{Original, as_expr};
use super::scalar::{Operator, Scalar};
use super::tree::{Assignment, Block, Charged, Condition, ForLoop, Function, Functions, Node};
use crate::script::compile::Marker;
use foldhash::{HashMap, HashSet};
use rhai::{
    ASTFlags, BinaryExpr, Dynamic, Expr, ImmutableString, Position, Stmt, SwitchCasesCollection,
};
use std::rc::Rc;

/// Handing over finds each variable by name, so a block with more in scope is left to Rhai whole.
const MAX_LOCALS: usize = 48;

pub struct Lowering<'a, 'b> {
    pub numbers: &'b HashMap<(&'a str, usize), usize>,
    /// The cart's functions that only Rhai can call: those of one type, or with many parameters.
    pub special: &'b HashSet<(&'a str, usize)>,
    /// The variables in scope. One that is hidden by a later one gets a name that no script has.
    pub names: Rc<[ImmutableString]>,
    /// The size of the present statement so far.
    pub work: u64,
}

pub fn all(sources: &[Source]) -> Functions<'_> {
    fn key((function, _): &Source) -> (&str, usize) {
        (&function.name, function.params.len())
    }
    let (plain, special): (Vec<&Source>, Vec<_>) = (sources.iter()).partition(|(function, _)| {
        function.this_type.is_none() && function.params.len() <= MAX_LOCALS
    });
    let numbers = plain.iter().copied().map(key).zip(0..).collect();
    let special = special.into_iter().map(key).collect();
    let bodies = plain.into_iter().map(|(function, body)| {
        let mut lowering =
            Lowering { numbers: &numbers, special: &special, names: Rc::default(), work: 0 };
        function.params.iter().for_each(|name| lowering.declare(name));
        Function { name: &function.name, body: lowering.block(body) }
    });
    Functions { bodies: bodies.collect(), numbers }
}

impl<'a> Lowering<'a, '_> {
    pub fn original<T>(&self, code: T) -> Original<T> {
        Original::new(code, self.names.clone())
    }

    pub fn expr(&mut self, expr: &'a Expr) -> Node<'a> {
        self.work += 1;
        self.known_expr(expr).unwrap_or_else(|| Node::Rhai(self.original(expr).into()))
    }

    fn known_expr(&mut self, expr: &'a Expr) -> Option<Node<'a>> {
        if let Expr::StringConstant(word, _) = expr {
            return Some(Node::Word(word.clone()));
        }
        if let Some(value) = literal(expr) {
            return Some(
                Scalar::of(&value).map_or(Node::Constant(value, expr.position()), Node::Scalar),
            );
        }
        Some(match expr {
            Expr::Variable(..) | Expr::ThisPtr(_) | Expr::Dot(..) | Expr::Index(..) => {
                self.chain(expr)?
            }
            Expr::FnCall(call, at) => self.call(call, *at)?,
            Expr::And(parts, _) | Expr::Or(parts, _) => Node::Logic {
                stop_at: matches!(expr, Expr::Or(..)),
                parts: parts.iter().map(|part| self.condition(part)).collect(),
            },
            Expr::InterpolatedString(parts, _) => {
                Node::Text(parts.iter().map(|part| (self.expr(part), part.position())).collect())
            }
            Expr::Array(items, _) => {
                Node::Array(items.iter().map(|item| self.expr(item)).collect())
            }
            Expr::Map(map, _) => {
                let entries =
                    map.0.iter().map(|(key, value)| (key.name.as_str(), self.expr(value)));
                Node::Map(&map.1, entries.collect())
            }
            Expr::Stmt(block) => match block.statements() {
                [Stmt::Expr(only)] => self.expr(only),
                [only @ Stmt::FnCall(..)] => self.statement(only),
                // A closure that captures variables.
                [Stmt::Share(_), ..] => return None,
                statements => Node::Block(self.block(statements).into()),
            },
            _ => return None,
        })
    }

    fn condition(&mut self, expr: &'a Expr) -> Condition<'a> {
        Condition(self.charged(|lowering| lowering.expr(expr)), expr.position())
    }

    fn declare(&mut self, name: &ImmutableString) {
        let hide = |(place, old): (usize, &ImmutableString)| match old == name {
            true => place.to_string().into(),
            false => old.clone(),
        };
        self.names = self.names.iter().enumerate().map(hide).chain([name.clone()]).collect();
    }

    fn block(&mut self, statements: &'a [Stmt]) -> Block<'a> {
        let site = statements.first().and_then(site_of);
        let statements = &statements[usize::from(site.is_some())..];
        let declarations =
            || statements.iter().filter(|statement| matches!(statement, Stmt::Var(..)));
        let is_plain = self.names.len() + declarations().count() <= MAX_LOCALS
            && !declarations().any(|statement| statement.options().contains(ASTFlags::CONSTANT));
        let outer = self.names.clone();
        let statements = match is_plain {
            true => statements
                .iter()
                .map(|one| self.charged(|lowering| lowering.statement(one)))
                .collect(),
            false => vec![self.charged(|lowering| lowering.left_to_rhai(statements))],
        };
        self.names = outer;
        Block { site, statements }
    }

    fn charged(&mut self, lower: impl FnOnce(&mut Self) -> Node<'a>) -> Charged<'a> {
        let outer = std::mem::take(&mut self.work);
        Charged { node: lower(self), work: std::mem::replace(&mut self.work, outer) }
    }

    fn left_to_rhai(&self, statements: &[Stmt]) -> Node<'a> {
        Node::RhaiStatement(self.original(as_expr(statements.iter().cloned())).into())
    }

    fn statement(&mut self, statement: &'a Stmt) -> Node<'a> {
        self.work += 1;
        self.known_statement(statement)
            .unwrap_or_else(|| self.left_to_rhai(std::slice::from_ref(statement)))
    }

    fn known_statement(&mut self, statement: &'a Stmt) -> Option<Node<'a>> {
        Some(match statement {
            Stmt::Expr(expr) => self.expr(expr),
            Stmt::FnCall(call, at) => self.call(call, *at)?,
            Stmt::Block(block) => Node::Block(self.block(block.statements()).into()),
            Stmt::Var(definition, ..) => {
                let (name, value, offset) = &**definition;
                let value = self.expr(value).into();
                if offset.is_none() {
                    self.declare(&name.name);
                }
                Node::Let(offset.map(|offset| self.names.len() - offset.get()), value)
            }
            Stmt::Assignment(assignment) => {
                let (how, BinaryExpr { lhs, rhs }) = &**assignment;
                let operator = match how.get_op_assignment_info() {
                    Some((.., token, _)) => Some(Operator::of(token)?),
                    None => None,
                };
                let (target, None) = self.path(lhs)? else { return None };
                let (value, original) = (self.expr(rhs), self.original(statement));
                Node::Assign(Assignment { target, operator, value, original }.into())
            }
            Stmt::If(flow, _) => {
                let condition = self.condition(&flow.expr);
                let [yes, no] =
                    [&flow.body, &flow.branch].map(|block| self.block(block.statements()));
                Node::If((condition, yes, no).into())
            }
            Stmt::Switch(switch, at) => self.switch(&switch.0, &switch.1, *at),
            Stmt::While(flow, at) => {
                let condition = match flow.expr {
                    Expr::Unit(_) => {
                        Condition(self.charged(|_| Node::Scalar(Scalar::Bool(true))), *at)
                    }
                    _ => self.condition(&flow.expr),
                };
                Node::While((condition, self.block(flow.body.statements())).into())
            }
            Stmt::For(parts, at) => {
                let (item, counter, flow) = &**parts;
                let (items, original) = (self.expr(&flow.expr), self.original(statement));
                let (stride, outer) = (self.stride(&flow.expr), self.names.clone());
                counter.iter().chain([item]).for_each(|variable| self.declare(&variable.name));
                let body = self.block(flow.body.statements());
                self.names = outer;
                Node::For(
                    ForLoop { items, stride, counts: counter.is_some(), body, at: *at, original }
                        .into(),
                )
            }
            // With that flag it is `throw`.
            Stmt::Return(value, flags, at) if !flags.contains(ASTFlags::BREAK) => {
                let value = value.as_ref().map(|value| self.expr(value));
                Node::Return(value.unwrap_or(Node::Constant(Dynamic::UNIT, *at)).into())
            }
            _ => return None,
        })
    }

    fn stride(&mut self, items: &'a Expr) -> Option<[Node<'a>; 3]> {
        let Expr::FnCall(call, _) = items else { return None };
        let [from, to, step] = &call.args[..] else { return None };
        (call.name == "range" && !self.is_own(call))
            .then(|| [from, to, step].map(|arg| self.expr(arg)))
    }

    fn switch(&mut self, value: &Expr, cases: &'a SwitchCasesCollection, at: Position) -> Node<'a> {
        let numbered = cases.expressions.iter().zip(0..).map(|(case, number)| BinaryExpr {
            lhs: case.lhs.clone(),
            rhs: Expr::IntegerConstant(number, at),
        });
        let choice = SwitchCasesCollection {
            expressions: numbered.collect(),
            cases: cases.cases.clone(),
            ranges: cases.ranges.clone(),
            def_case: cases.def_case,
        };
        let choice = self.left_to_rhai(&[Stmt::Switch((value.clone(), choice).into(), at)]);
        let arms =
            cases.expressions.iter().map(|case| self.charged(|lowering| lowering.expr(&case.rhs)));
        Node::Switch(choice.into(), arms.collect())
    }
}

/// Leaves out texts with `${...}`, whose numbers Rhai writes one way as a literal and another when run.
fn literal(expr: &Expr) -> Option<Dynamic> {
    let is_literal = |part: &Expr| {
        !matches!(part, Expr::InterpolatedString(..) | Expr::Array(..) | Expr::Map(..))
    };
    let is_flat = match expr {
        Expr::Array(items, _) => items.iter().all(is_literal),
        Expr::Map(map, _) => map.0.iter().all(|(_, value)| is_literal(value)),
        _ => is_literal(expr),
    };
    is_flat.then(|| expr.get_literal_value(None)).flatten()
}

fn site_of(statement: &Stmt) -> Option<usize> {
    let Stmt::Expr(expr) = statement else { return None };
    let Expr::Variable(variable, ..) = &**expr else { return None };
    let Marker::Site(site) = Marker::read(&variable.1)? else { return None };
    Some(site)
}
