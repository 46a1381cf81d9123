//! A function with its names looked up. Code is *calm* if working it out changes nothing, so that
//! it can be tried the fast way first and then again the thorough way.

use super::built_in::BuiltIn;
use super::operators::Operator;
use super::switch::Switch;
use crate::script::calls::Call;
use crate::script::link::{Chain, LinkNode};
use rhai::{Dynamic, Expr, FnCallExpr, FnPtr, Identifier, ImmutableString, Map, Position};
use std::any::TypeId;
use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

/// Something that lowering learns only after it has made the node.
pub type Hindsight = Rc<Cell<bool>>;

pub struct Body {
    pub block: Block,
    /// Room on the stack for the parameters and the local variables.
    pub slots: usize,
    /// It does something with a local variable that shows whether a closure has captured it.
    pub sees_capture: bool,
}

pub struct Block {
    pub statements: Vec<Statement>,
    /// The slots to empty at its end.
    pub locals: Range<usize>,
}

pub struct Statement {
    pub node: Node,
    /// Its line's count in the `Tally`.
    pub runs: Rc<Cell<u64>>,
}

#[repr(u8)]
pub enum Node {
    Unit,
    Bool(bool),
    Int(i64),
    Float(f64),
    Constant(Rc<Dynamic>),
    /// With whether this is the variable's last use, so that its value can be taken.
    Local(usize, Hindsight),
    Global(usize, Box<Access>),
    Access(Box<Access>),
    /// Ends in `push`, with only keys before that.
    Push(Box<Access>),
    Binary(Box<Binary>),
    Unary(Box<Unary>),
    Logic(Box<Logic>),
    Coalesce(Vec<Node>),
    Text(Vec<(Node, Position)>),
    Array(Vec<Node>, Position),
    /// The map with its keys, and each value with its place among them.
    Map(Box<(Map, Vec<(usize, Node)>)>, Position),
    Closure(Box<Closure>),
    Script(usize, Box<Arguments>),
    Console(&'static Call, Box<Arguments>),
    /// One of Rhai's calls that has no first argument to change.
    Native(Box<FnCallExpr>, Box<Arguments>),
    /// The bare name of a function, or a name that is nothing.
    Pointer(Box<Expr>),
    Marked(Box<(LinkNode, Node)>, Position),
    Block(Box<Block>),
    Let(usize, Box<Node>),
    Assign(Box<Access>),
    If(Box<(Condition, Block, Block)>),
    Switch(Box<Switch>),
    While(Box<WhileLoop>),
    For(Box<ForLoop>),
    Try(Box<(Block, Rc<Scoped>)>),
    Break(Box<Node>),
    Continue,
    Return(Box<Node>),
    Throw(Box<Node>, Position),
}

pub struct Condition(pub Node, pub Position);

/// `&&` stops at the first `false`, and `||` at the first `true`.
pub struct Logic {
    pub stop_at: bool,
    pub parts: Vec<Condition>,
    pub is_calm: bool,
}

pub struct Binary {
    pub operator: Operator,
    pub is_calm: bool,
    pub left: Node,
    pub right: Node,
    pub call: Box<FnCallExpr>,
    pub at: Position,
}

pub struct Unary {
    pub operator: Operator,
    pub operand: Node,
    pub call: Box<FnCallExpr>,
    pub at: Position,
}

pub struct Arguments {
    pub nodes: Vec<Node>,
    /// Rhai reads a first argument that is a bare variable after all the others.
    pub first_is_late: bool,
    pub at: Position,
}

/// A `Chain`, such as `sparks[i].x` or `sparks[i].x += 1`.
pub struct Access {
    pub root: Root,
    /// One for each of the chain's links.
    pub steps: Vec<Step>,
    pub operands: Vec<Node>,
    /// Leaves out the value that is assigned.
    pub is_calm: bool,
    /// Of an assignment such as `+=`.
    pub operator: Option<Operator>,
    pub chain: Rc<Chain>,
}

#[repr(u8)]
pub enum Root {
    Local { slot: usize, is_constant: bool },
    Global(usize),
    This,
    Value(Node),
}

#[repr(u8)]
pub enum Step {
    Key(Identifier, Box<Property>),
    /// The number of its operand.
    Index(usize),
    Call(Box<Callee>),
}

/// What a key means for a value that is not a map.
pub struct Property {
    pub console: ByType,
    pub built_in: Option<BuiltIn>,
}

/// The console's calls of one name, by the type before the dot.
pub type ByType = Vec<(TypeId, &'static Call)>;

/// All that a call may turn out to be, once the value before its dot is known.
pub struct Callee {
    pub name: ImmutableString,
    pub dot: bool,
    /// The numbers of its operands.
    pub args: Range<usize>,
    /// The cart's functions, with those for one type first.
    pub own: Vec<usize>,
    pub console: ByType,
    pub built_in: Option<BuiltIn>,
    /// Its first argument, which need not be made if the call only runs it.
    pub closure: Option<Closure>,
    pub followed_by: FollowedBy,
}

/// What follows a call, where that saves `filter` from copying the items.
#[derive(Clone, Copy, PartialEq)]
pub enum FollowedBy {
    Unknown,
    /// Only the length of the result is wanted.
    Counting,
    /// What stands before the dot is thrown away, as in `all = all.filter(...)`.
    Discarding,
}

pub struct Closure {
    pub number: usize,
    pub pointer: FnPtr,
    /// The slots of the variables, and whether each is a constant.
    pub captured: Vec<(usize, bool)>,
    /// `Body::sees_capture` of the function that it is in.
    pub maker_sees_capture: Hindsight,
}

pub struct WhileLoop {
    pub condition: Condition,
    pub kind: WhileKind,
    pub body: Block,
    pub at: Position,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WhileKind {
    While,
    DoWhile,
    DoUntil,
}

pub struct ForLoop {
    pub items: Items,
    /// The variables are the counter, if there is one, and the item.
    pub body: Rc<Scoped>,
    pub items_at: Position,
    pub at: Position,
}

pub enum Items {
    /// `from..to` or `from..=to`.
    Range(Box<Binary>),
    /// `range(from, to)` or `range(from, to, step)`.
    Stride(Box<FnCallExpr>, Box<Arguments>),
    Other(Node),
}

/// A block, and the variables that its `for` or `catch` declares.
pub struct Scoped {
    pub variables: Range<usize>,
    pub block: Block,
}

impl Node {
    pub fn is_calm(&self) -> bool {
        match self {
            Self::Unit | Self::Bool(_) | Self::Int(_) | Self::Float(_) | Self::Constant(_) => true,
            Self::Local(..) | Self::Global(..) => true,
            Self::Access(access) => access.is_calm,
            Self::Binary(binary) => binary.is_calm,
            Self::Unary(unary) => unary.operand.is_calm(),
            Self::Logic(logic) => logic.is_calm,
            Self::Coalesce(parts) => parts.iter().all(Self::is_calm),
            Self::Marked(marked, _) => {
                matches!(marked.0, LinkNode::Exponent | LinkNode::Forgiving(_))
                    && marked.1.is_calm()
            }
            _ => false,
        }
    }
}
