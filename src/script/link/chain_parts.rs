//! Takes one of Rhai's expressions apart into its root, its `Chain` and its operands.

use super::chain::{Chain, Link, LinkKind, without_args};
use super::extension::Extension;
use rhai::{
    ASTFlags, BinaryExpr, Expr, FnCallExpr, ImmutableString, OpAssignment, Position, Token,
};

pub struct ChainParts<'a> {
    pub root: &'a Expr,
    pub chain: Chain,
    pub operands: Vec<&'a Expr>,
}

impl<'a> ChainParts<'a> {
    /// Rhai nests `a.b[c].d()` to the right. A flag marks an index that is a chain itself.
    pub fn chain(expr: &'a Expr) -> Self {
        let (mut parts, mut next) = match expr {
            Expr::Dot(pair, ..) | Expr::Index(pair, ..) => (Self::root(&pair.lhs), Some(expr)),
            _ => (Self::root(expr), None),
        };
        while let Some(parent @ (Expr::Dot(pair, flags, _) | Expr::Index(pair, flags, _))) = next {
            let first = parts.operands.len();
            let item;
            (item, next) = match &pair.rhs {
                Expr::Dot(inner, ..) | Expr::Index(inner, ..)
                    if !flags.contains(ASTFlags::BREAK) =>
                {
                    (&inner.lhs, Some(&pair.rhs))
                }
                last => (last, None),
            };
            let kind = match (parent, item) {
                (Expr::Dot(..), Expr::Property(names, _)) => {
                    LinkKind::Key(names.2.clone(), item.clone())
                }
                (Expr::Dot(..), Expr::MethodCall(call, _)) => {
                    parts.operands.extend(&call.args);
                    LinkKind::Call { call: without_args(call).into(), dot: true }
                }
                _ => {
                    parts.operands.push(item);
                    LinkKind::Index
                }
            };
            let (optional, sign_at) = (flags.contains(ASTFlags::NEGATED), parent.position());
            let (operands, at) = (first..parts.operands.len(), item.start_position());
            parts.chain.links.push(Link { kind, operands, optional, sign_at, at });
        }
        parts
    }

    pub fn assignment(how: &OpAssignment, sides: &'a BinaryExpr) -> Self {
        let mut parts = Self::chain(&sides.lhs);
        let sign = how.get_op_assignment_info().map_or(Token::Equals, |info| info.2.clone());
        parts.chain.assignment = Some((sign, how.position()));
        parts.operands.insert(0, &sides.rhs);
        for Link { operands, .. } in &mut parts.chain.links {
            *operands = operands.start + 1..operands.end + 1;
        }
        parts
    }

    /// `push(list, 1)` may change `list`, as a dot call would. `None` if there are no arguments.
    pub fn call(call: &'a FnCallExpr, at: Position) -> Option<Self> {
        let (first, others) = call.args.split_first()?;
        let mut parts = Self::root(first);
        let kind = LinkKind::Call { call: without_args(call).into(), dot: false };
        let operands = 0..others.len();
        parts.chain.links.push(Link { kind, operands, optional: false, sign_at: at, at });
        parts.operands.extend(others);
        Some(parts)
    }

    fn root(root: &'a Expr) -> Self {
        let name = match (root, Extension::of(root)) {
            (Expr::Variable(variable, ..), _) => variable.1.clone(),
            (_, Some((Extension::Access(_, chain), _))) => chain.name.clone(),
            _ => ImmutableString::new(),
        };
        let chain = Chain { name, at: root.start_position(), links: Vec::new(), assignment: None };
        Self { root, chain, operands: Vec::new() }
    }
}
