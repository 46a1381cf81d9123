//! The nodes that `link` puts into Rhai's tree. Rhai takes them for custom syntax, and asks
//! `language` what they come to.

use super::chain::Chain;
use super::symbols::Scope;
use crate::script::values::peek;
use rhai::{CustomExpr, Dynamic, Expr, FnCallExpr, ImmutableString, Position};
use std::rc::Rc;

/// The key that the engine knows the nodes by.
pub const EXTENSION: &str = "__extension";

#[derive(Clone)]
pub enum Extension {
    /// The whole body of the function with this number.
    Body(usize),
    /// A use of a top-level variable or of `this`. The inputs are the chain's operands.
    Access(Owner, Rc<Chain>),
    /// Around the making of a closure that captures these local variables.
    Closure { captured: Vec<ImmutableString> },
    /// Around the right side of `**`, which keeps Rhai from using the system's `pow`.
    Exponent,
    /// `<` or one of its kin, which Rhai gets wrong for infinity. The inputs are its two sides.
    Comparison(Box<FnCallExpr>, Position),
    /// Around a chain that comes to `()` if the key at one of these places is missing.
    OptionalKeys(Vec<Position>),
    /// `is_def_var`, with the local variables in scope.
    IsDefined { locals: Vec<ImmutableString>, scope: Scope },
    /// Around the value of a `switch`, which Rhai would hash however big it is.
    Subject,
    /// Around the name that `is_def_fn` is given, which finds nothing unless it is an identifier.
    FunctionName,
}

#[derive(Clone, Copy)]
pub enum Owner {
    Global(usize),
    This,
}

impl Extension {
    /// The extension and its inputs.
    pub fn of(expr: &Expr) -> Option<(&Self, &[Expr])> {
        let Expr::Custom(node, _) = expr else { return None };
        Some((peek(&node.state)?, &node.inputs))
    }

    pub fn around(self, inputs: impl IntoIterator<Item = Expr>, at: Position) -> Expr {
        custom(Dynamic::from(self), inputs, at)
    }
}

pub fn custom(state: Dynamic, inputs: impl IntoIterator<Item = Expr>, at: Position) -> Expr {
    thread_local!(static KEY: ImmutableString = EXTENSION.into());
    let node = CustomExpr {
        inputs: inputs.into_iter().collect(),
        tokens: std::iter::once(KEY.with(Clone::clone)).collect(),
        state,
        scope_may_be_changed: false,
        self_terminated: false,
    };
    Expr::Custom(node.into(), at)
}
