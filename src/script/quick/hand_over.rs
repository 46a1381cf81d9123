//! Gives a piece of a function back to Rhai, with the local variables as they stand.

use super::run::Frame;
use super::{Outcome, Run};
use rhai::{Dynamic, EvalContext, Expr, ImmutableString, Position, Scope, Stmt, StmtBlock};
use std::cell::Cell;
use std::rc::Rc;

/// Code as Rhai parsed it, and the names of the variables in scope there.
pub struct Original<T> {
    pub code: T,
    names: Rc<[ImmutableString]>,
    /// Those names with no values, kept because building a scope is slow.
    scope: Cell<Option<Box<Scope<'static>>>>,
}

impl<T> Original<T> {
    /// The names must all differ.
    pub fn new(code: T, names: Rc<[ImmutableString]>) -> Self {
        Self { code, names, scope: Cell::new(None) }
    }
}

impl Frame<'_, '_> {
    /// `expr` is the code of `place`, or a copy that has values for the parts that have been run.
    #[inline(never)]
    pub fn hand_over<T>(&mut self, place: &Original<T>, expr: &Expr) -> Outcome {
        let mut scope = place.scope.take().unwrap_or_else(|| {
            Box::new(place.names.iter().map(|name| (name.as_str(), Dynamic::UNIT)).collect())
        });
        let mut swap = |scope: &mut Scope| {
            for (name, local) in place.names.iter().zip(&mut self.locals) {
                scope.get_mut(name).into_iter().for_each(|slot| std::mem::swap(slot, local));
            }
        };
        swap(&mut scope);
        let outcome = self.run.ask_rhai(expr, &mut scope, self.this.as_deref_mut());
        swap(&mut scope);
        place.scope.set(Some(scope));
        outcome
    }
}

impl Run<'_> {
    pub fn ask_rhai(
        &mut self,
        expr: &Expr,
        scope: &mut Scope,
        this: Option<&mut Dynamic>,
    ) -> Outcome {
        let (global, caches) = (&mut self.scratch.global, &mut self.scratch.caches);
        let mut context = EvalContext::new(self.engine, global, caches, scope, this);
        context.eval_expression_tree(&expr.into()).map(Dynamic::flatten)
    }
}

pub fn constant(value: Dynamic, at: Position) -> Expr {
    Expr::DynamicConstant(value.into(), at)
}

pub fn as_expr(statements: impl IntoIterator<Item = Stmt>) -> Expr {
    Expr::Stmt(StmtBlock::new(statements, Position::NONE, Position::NONE).into())
}

/// Puts values in place of the arguments of a call, or of the call that ends a chain.
pub fn with_args(mut expr: Expr, values: impl IntoIterator<Item = Dynamic>) -> Expr {
    let mut last = &mut expr;
    while let Expr::Dot(link, ..) | Expr::Index(link, ..) = last {
        last = &mut link.rhs;
    }
    if let Expr::FnCall(call, _) | Expr::MethodCall(call, _) = last {
        for (arg, value) in call.args.iter_mut().zip(values) {
            *arg = constant(value, arg.start_position());
        }
    }
    expr
}
