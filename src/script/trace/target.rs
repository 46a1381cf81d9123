//! The part of a variable that a statement names, such as `all[i + 1].x`.

use crate::script::link::{ChainParts, Link, LinkKind};
use rhai::{Expr, Token};

#[derive(Clone, PartialEq)]
pub(super) struct Target {
    /// A variable, or `this`.
    pub root: String,
    /// As far as they can be worked out without running anything.
    pub keys: Vec<Formula>,
    pub is_assigned: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Formula {
    Int(i64),
    Text(String),
    Read(Target),
    /// One of `+ - * / %`, and its two sides.
    Sum(char, Box<[Formula; 2]>),
}

impl Target {
    pub fn whole(root: &str) -> Self {
        Self { root: root.into(), keys: Vec::new(), is_assigned: false }
    }

    /// `None` unless it is a variable, or a chain that starts with one.
    pub fn of(value: &Expr) -> Option<Self> {
        Self::as_far_as_known(value).map(|(target, _)| target)
    }

    /// With whether that is all the way.
    fn as_far_as_known(value: &Expr) -> Option<(Self, bool)> {
        let ChainParts { root, chain, operands } = ChainParts::chain(value);
        let mut target = Self::whole(name_of(root)?);
        let key = |link: &Link| match &link.kind {
            LinkKind::Key(name, _) => Some(Formula::Text(name.to_string())),
            LinkKind::Index => Formula::of(operands[link.operands.start]),
            LinkKind::Call { .. } => None,
        };
        target.keys = chain.links.iter().map_while(key).collect();
        let is_complete = target.keys.len() == chain.links.len();
        Some((target, is_complete))
    }
}

impl Formula {
    fn of(value: &Expr) -> Option<Self> {
        Some(match value {
            Expr::IntegerConstant(whole, _) => Self::Int(*whole),
            Expr::StringConstant(text, _) => Self::Text(text.to_string()),
            Expr::FnCall(call, _) => {
                let sign = match call.op_token.as_ref()? {
                    Token::Plus => '+',
                    Token::Minus => '-',
                    Token::Multiply => '*',
                    Token::Divide => '/',
                    Token::Modulo => '%',
                    _ => return None,
                };
                let [left, right] = &call.args[..] else { return None };
                Self::Sum(sign, [Self::of(left)?, Self::of(right)?].into())
            }
            _ => Self::Read(Target::as_far_as_known(value).filter(|(_, all)| *all)?.0),
        })
    }
}

pub(super) fn name_of(value: &Expr) -> Option<&str> {
    match value {
        Expr::Variable(variable, ..) => Some(variable.1.as_str()),
        Expr::ThisPtr(_) => Some("this"),
        _ => None,
    }
}
