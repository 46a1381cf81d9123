//! What an expression such as `players[i].shots.push(x)` does to its root. Rhai works out all the
//! operands first, and only then touches the root.

use rhai::{
    ASTFlags, BinaryExpr, Dynamic, Expr, FnCallExpr, ImmutableString, OpAssignment, Position, Stmt,
    StmtBlock, Token,
};
use std::ops::Range;

pub struct Chain {
    /// The root's name, if it is a variable, and its place.
    pub name: ImmutableString,
    pub at: Position,
    pub links: Vec<Link>,
    /// The sign and its place, if the chain is assigned to. The new value is the first operand.
    pub assignment: Option<(Token, Position)>,
}

pub struct Link {
    pub kind: LinkKind,
    /// Which of the chain's operands are its index or its arguments.
    pub operands: Range<usize>,
    /// Written with `?`.
    pub optional: bool,
    /// The place of the dot or bracket, and that of what follows it.
    pub sign_at: Position,
    pub at: Position,
}

pub enum LinkKind {
    /// Rhai's node for a property.
    Key(ImmutableString, Expr),
    Index,
    /// The call has `()` for each argument, the root's included if it has no dot.
    Call {
        call: Box<FnCallExpr>,
        dot: bool,
    },
}

impl Chain {
    /// The root's variable, and nothing done to it.
    pub fn is_bare(&self) -> bool {
        self.links.is_empty() && self.assignment.is_none()
    }

    pub fn root_alone(&self) -> Self {
        Self { name: self.name.clone(), at: self.at, links: Vec::new(), assignment: None }
    }

    /// The call, if the root is its first argument.
    pub fn plain_call(&self) -> Option<&FnCallExpr> {
        match &self.links[..] {
            [Link { kind: LinkKind::Call { call, dot: false }, .. }] => Some(call),
            _ => None,
        }
    }

    /// An expression for Rhai that applies some of the links to `this`, and then assigns `new`.
    /// That statement has no position, so that a debugger does not take it for the script's own.
    pub fn rebuilt(
        &self,
        links: &[Link],
        operands: &mut impl Iterator<Item = Dynamic>,
        new: Option<Dynamic>,
    ) -> Expr {
        let target = nest(Expr::ThisPtr(self.at), links, operands);
        let Some(((sign, at), new)) = self.assignment.as_ref().zip(new) else { return target };
        let how = match sign {
            Token::Equals => OpAssignment::new_assignment(Position::NONE),
            _ => OpAssignment::new_op_assignment_from_token(sign.clone(), Position::NONE),
        };
        let sides = BinaryExpr { lhs: target, rhs: constant(new, *at) };
        let block = [Stmt::Assignment((how, sides).into())];
        Expr::Stmt(StmtBlock::new(block, Position::NONE, Position::NONE).into())
    }
}

fn nest(lhs: Expr, links: &[Link], operands: &mut impl Iterator<Item = Dynamic>) -> Expr {
    let Some((link, rest)) = links.split_first() else { return lhs };
    let item = match &link.kind {
        LinkKind::Key(_, property) => property.clone(),
        LinkKind::Index => constant(operands.next().unwrap_or_default(), link.at),
        LinkKind::Call { call, dot: true } => Expr::MethodCall(with_args(call, operands), link.at),
        LinkKind::Call { call, dot: false } => {
            let mut call = with_args(call, &mut std::iter::once(Dynamic::UNIT).chain(operands));
            call.args[0] = lhs;
            return Expr::FnCall(call, link.at);
        }
    };
    let pair = BinaryExpr { lhs, rhs: nest(item, rest, operands) }.into();
    let flags = if link.optional { ASTFlags::NEGATED } else { ASTFlags::empty() };
    match link.kind {
        LinkKind::Index => Expr::Index(pair, flags, link.sign_at),
        _ => Expr::Dot(pair, flags, link.sign_at),
    }
}

pub fn constant(value: Dynamic, at: Position) -> Expr {
    Expr::DynamicConstant(value.into(), at)
}

/// The call with the next values in place of its arguments.
pub fn with_args(call: &FnCallExpr, values: &mut impl Iterator<Item = Dynamic>) -> Box<FnCallExpr> {
    let mut call = without_args(call);
    for (arg, value) in call.args.iter_mut().zip(values) {
        *arg = constant(value, arg.position());
    }
    call.into()
}

pub fn without_args(call: &FnCallExpr) -> FnCallExpr {
    FnCallExpr {
        name: call.name.clone(),
        args: call.args.iter().map(|arg| Expr::Unit(arg.start_position())).collect(),
        op_token: call.op_token.clone(),
        ..*call
    }
}
