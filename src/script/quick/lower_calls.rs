//! The part of lowering that looks names up: variables, paths, calls and methods.

use super::lower::Lowering;
use super::scalar::Operator;
use super::tree::{
    ByType, Callee, MAX_STEPS, Method, MethodKind, Node, Operation, Path, PlainCall, Root, Step,
};
use crate::script::api::{self, Call};
use crate::script::compile::Marker;
use rhai::{ASTFlags, Expr, FnCallExpr, FnPtr, Position};

type LastCall<'a> = Option<(&'a FnCallExpr, Position)>;

impl<'a> Lowering<'a, '_> {
    pub fn call(&mut self, call: &'a FnCallExpr, at: Position) -> Option<Node<'a>> {
        if let Some(token) = &call.op_token {
            return self.operation(Operator::of(token)?, call, at);
        }
        let key = (call.name.as_str(), call.args.len());
        if call.capture_parent_scope || call.hashes.is_native_only() || self.special.contains(&key)
        {
            return None;
        }
        let first_is_late =
            matches!(call.args.first(), Some(Expr::Variable(..) | Expr::ThisPtr(_)))
                && !self.change_nothing(&call.args[1..]);
        let callee = match (self.numbers.get(&key), key) {
            (Some(&number), _) => Callee::Script(number),
            (None, ("min", 2)) if !first_is_late => return self.operation(Operator::Min, call, at),
            (None, ("max", 2)) if !first_is_late => return self.operation(Operator::Max, call, at),
            (None, (name, count)) => Callee::Console(api::calls_named(name).find(|call| {
                call.receiver().is_none() && call.takes(count) && !call.only_in_tests()
            })?),
        };
        let mut args: Vec<Node> = call.args.iter().map(|arg| self.expr(arg)).collect();
        if matches!(callee, Callee::Console(call) if call.ends_in_options(args.len())) {
            let options = args.pop().map(|options| match options {
                Node::Constant(map, at) if map.is_map() => Node::Constant(map.into_shared(), at),
                other => other,
            });
            args.extend(options.map(|options| Node::Options(options.into())));
        }
        Some(Node::Call(PlainCall { callee, args, first_is_late, at }.into()))
    }

    /// A variable, with any keys, indexes and method after it.
    pub fn chain(&mut self, expr: &'a Expr) -> Option<Node<'a>> {
        let ((mut path, last), original) = (self.path(expr)?, self.original(expr));
        let Some((call, at)) = last else {
            return Some(match path.root {
                Root::Local(place) if path.steps.is_empty() => Node::Local(place, original.into()),
                _ => Node::Read((path, original).into()),
            });
        };
        let key @ (name, count) = (call.name.as_str(), call.args.len());
        // Rhai works out indexes before arguments, and we do it after.
        let order_matters = path.steps.iter().any(|step| matches!(step, Step::Index(_)))
            && !(path.is_calm && self.change_nothing(&call.args));
        if self.special.contains(&key) || order_matters {
            return None;
        }
        let kind = match (self.numbers.get(&key), key) {
            (Some(&number), _) => MethodKind::Script(number),
            (None, ("len" | "is_empty", 0)) => {
                path.steps.push(if name == "len" { Step::Length } else { Step::IsEmpty });
                return Some(Node::Read((path, original).into()));
            }
            (None, ("push", 1)) => MethodKind::Push,
            (None, ("for_each", 1)) => MethodKind::ForEach(self.bare_closure(&call.args[0])?),
            _ => {
                let calls = by_type(api::calls_named(name).filter(|call| call.takes(count)));
                MethodKind::Console(Some(calls).filter(|calls| !calls.is_empty())?)
            }
        };
        let args = call.args.iter().map(|arg| self.expr(arg)).collect();
        Some(Node::Method(Method { receiver: path, name, kind, args, at, original }.into()))
    }

    /// Rhai nests `a.b[c].d()` to the right. A flag marks an index that is a chain itself.
    pub fn path(&mut self, expr: &'a Expr) -> Option<(Path<'a>, LastCall<'a>)> {
        let (root, mut next) = match expr {
            Expr::Dot(link, ..) | Expr::Index(link, ..) => (&link.lhs, Some(expr)),
            _ => (expr, None),
        };
        let mut path = Path { root: self.root(root)?, steps: Vec::new(), is_calm: true };
        while let Some(parent @ (Expr::Dot(link, flags, _) | Expr::Index(link, flags, _))) = next {
            if flags.contains(ASTFlags::NEGATED) || path.steps.len() == MAX_STEPS {
                return None;
            }
            let step;
            (step, next) = match &link.rhs {
                Expr::Dot(inner, ..) | Expr::Index(inner, ..)
                    if !flags.contains(ASTFlags::BREAK) =>
                {
                    (&inner.lhs, Some(&link.rhs))
                }
                last => (last, None),
            };
            path.steps.push(match (parent, step) {
                (Expr::Index(..), index) => {
                    path.is_calm &= self.changes_nothing(index);
                    Step::Index(self.expr(index))
                }
                (Expr::Dot(..), Expr::Property(names, _)) => {
                    Step::Key(&names.2, by_type(api::getters_named(&names.2)))
                }
                (Expr::Dot(..), Expr::MethodCall(call, at)) if next.is_none() => {
                    return Some((path, Some((call, *at))));
                }
                _ => return None,
            });
            self.work += 1;
        }
        Some((path, None))
    }

    fn root(&self, expr: &Expr) -> Option<Root> {
        let Expr::Variable(variable, short_offset, _) = expr else {
            return matches!(expr, Expr::ThisPtr(_)).then_some(Root::This);
        };
        let offset = short_offset.map(|offset| offset.get().into()).or(variable.0.map(usize::from));
        match (offset, Marker::read(&variable.1)) {
            (Some(offset), _) => self.names.len().checked_sub(offset).map(Root::Local),
            (None, Some(Marker::Global(slot))) => Some(Root::Global(slot)),
            _ => None,
        }
    }

    fn operation(
        &mut self,
        operator: Operator,
        call: &'a FnCallExpr,
        at: Position,
    ) -> Option<Node<'a>> {
        let (left, right) =
            (self.expr(call.args.first()?), call.args.get(1).map(|arg| self.expr(arg)));
        Some(Node::Operation(Operation { operator, left, right, call, at }.into()))
    }

    /// True only if the expression calls nothing but operators and Rhai's own `len`.
    fn changes_nothing(&self, expr: &Expr) -> bool {
        match expr {
            Expr::FnCall(call, _) => call.op_token.is_some() && self.change_nothing(&call.args),
            Expr::MethodCall(call, _) => {
                call.name == "len" && call.args.is_empty() && !self.is_own(call)
            }
            Expr::Dot(link, ..) | Expr::Index(link, ..) => {
                self.changes_nothing(&link.lhs) && self.changes_nothing(&link.rhs)
            }
            Expr::Variable(..) | Expr::ThisPtr(_) | Expr::Property(..) => true,
            _ => expr.is_constant(),
        }
    }

    fn change_nothing(&self, exprs: &[Expr]) -> bool {
        exprs.iter().all(|expr| self.changes_nothing(expr))
    }

    /// Whether the cart has a function that the call may reach.
    pub fn is_own(&self, call: &FnCallExpr) -> bool {
        let key = (call.name.as_str(), call.args.len());
        self.numbers.contains_key(&key) || self.special.contains(&key)
    }

    fn bare_closure(&self, expr: &Expr) -> Option<usize> {
        let Expr::DynamicConstant(value, _) = expr else { return None };
        let pointer = value.read_lock::<FnPtr>().filter(|pointer| pointer.is_anonymous())?;
        self.numbers.get(&(pointer.fn_name(), 0)).copied()
    }
}

fn by_type(calls: impl Iterator<Item = &'static Call>) -> ByType {
    calls.filter_map(|call| Some((call.receiver()?.type_id(), call))).collect()
}
