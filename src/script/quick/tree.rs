//! A function with its names looked up. It points into Rhai's tree wherever Rhai may be needed.

use super::hand_over::Original;
use super::scalar::{Operator, Scalar};
use crate::script::api::Call;
use rhai::{Dynamic, Expr, FnCallExpr, ImmutableString, Map, Position, Stmt};
use std::any::TypeId;

/// The most keys and indexes in a path.
pub const MAX_STEPS: usize = 4;

pub struct Functions<'a> {
    /// By name and number of parameters.
    pub numbers: foldhash::HashMap<(&'a str, usize), usize>,
    pub bodies: Vec<Function<'a>>,
}

pub struct Function<'a> {
    pub name: &'a str,
    pub body: Block<'a>,
}

pub struct Block<'a> {
    /// The `Marker::Site` that it starts with.
    pub site: Option<usize>,
    pub statements: Vec<Charged<'a>>,
}

/// Code that may or may not be reached, with the steps that it costs when it is.
pub struct Charged<'a> {
    pub node: Node<'a>,
    pub work: u64,
}

#[repr(u8)]
pub enum Node<'a> {
    Scalar(Scalar),
    Word(ImmutableString),
    Constant(Dynamic, Position),
    /// A local variable, by its place among those in scope.
    Local(usize, Box<Original<&'a Expr>>),
    Read(Box<(Path<'a>, Original<&'a Expr>)>),
    /// The options of a console call, which only reads them. A shared map is not copied for that.
    Options(Box<Node<'a>>),
    Operation(Box<Operation<'a>>),
    /// `&&` stops at the first `false`, and `||` at the first `true`.
    Logic {
        stop_at: bool,
        parts: Vec<Condition<'a>>,
    },
    Text(Vec<(Node<'a>, Position)>),
    Array(Vec<Node<'a>>),
    Map(&'a Map, Vec<(&'a str, Node<'a>)>),
    Call(Box<PlainCall<'a>>),
    Method(Box<Method<'a>>),
    Block(Box<Block<'a>>),
    /// With the variable's place, if the block has declared that name before.
    Let(Option<usize>, Box<Node<'a>>),
    Assign(Box<Assignment<'a>>),
    If(Box<(Condition<'a>, Block<'a>, Block<'a>)>),
    /// Rhai picks the number of the arm.
    Switch(Box<Node<'a>>, Vec<Charged<'a>>),
    While(Box<(Condition<'a>, Block<'a>)>),
    For(Box<ForLoop<'a>>),
    Return(Box<Node<'a>>),
    Rhai(Box<Original<&'a Expr>>),
    RhaiStatement(Box<Original<Expr>>),
}

pub struct Condition<'a>(pub Charged<'a>, pub Position);

/// Such as `sparks[i].x`.
pub struct Path<'a> {
    pub root: Root,
    pub steps: Vec<Step<'a>>,
    /// Working out the indexes changes nothing.
    pub is_calm: bool,
}

#[derive(Clone, Copy)]
pub enum Root {
    Local(usize),
    Global(usize),
    This,
}

pub enum Step<'a> {
    /// A map's key, or a property of one of the console's types.
    Key(&'a str, ByType),
    Index(Node<'a>),
    /// `.len()` of an array.
    Length,
    /// `.is_empty()` of an array.
    IsEmpty,
}

/// The console's calls of one name, by the type before the dot.
pub type ByType = Vec<(TypeId, &'static Call)>;

pub struct Operation<'a> {
    pub operator: Operator,
    pub left: Node<'a>,
    pub right: Option<Node<'a>>,
    pub call: &'a FnCallExpr,
    pub at: Position,
}

pub struct PlainCall<'a> {
    pub callee: Callee,
    pub args: Vec<Node<'a>>,
    /// Rhai reads a first argument that is a bare variable after all the others.
    pub first_is_late: bool,
    pub at: Position,
}

pub enum Callee {
    Script(usize),
    Console(&'static Call),
}

pub struct Method<'a> {
    pub receiver: Path<'a>,
    pub name: &'a str,
    pub kind: MethodKind,
    pub args: Vec<Node<'a>>,
    pub at: Position,
    pub original: Original<&'a Expr>,
}

pub enum MethodKind {
    Script(usize),
    Console(ByType),
    Push,
    /// With a closure that takes and captures nothing.
    ForEach(usize),
}

pub struct Assignment<'a> {
    pub target: Path<'a>,
    pub operator: Option<Operator>,
    pub value: Node<'a>,
    pub original: Original<&'a Stmt>,
}

pub struct ForLoop<'a> {
    pub items: Node<'a>,
    /// The arguments, if the items are `range(from, to, step)`.
    pub stride: Option<[Node<'a>; 3]>,
    pub counts: bool,
    pub body: Block<'a>,
    pub at: Position,
    pub original: Original<&'a Stmt>,
}
