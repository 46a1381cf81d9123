//! A function with its names looked up. Code is *pure* if working it out changes nothing, so that
//! it can be tried the fast way first and then again the thorough way.

use super::field_key::FieldKey;
use super::intrinsics::Intrinsic;
use super::natives::Native;
use super::operators::Operator;
use crate::script::calls::Call;
use crate::script::language::Counter;
use crate::script::link::{Chain, Extension};
use crate::script::values::ValueRef;
use foldhash::HashMap;
use rhai::{
    Dynamic, EvalAltResult, Expr, FnCallExpr, FnPtr, ImmutableString, Map, Position, RangeCase,
    SwitchCasesCollection,
};
use std::any::TypeId;
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

/// Something that lowering learns only after it has made the node.
pub type LateFlag = Rc<Cell<bool>>;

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
    pub counter: Rc<Counter>,
}

#[repr(u8)]
pub enum Node {
    Int(i64),
    Scalar(ValueRef<'static>),
    Constant(Rc<Dynamic>),
    /// With whether this is the variable's last use, so that its value can be taken.
    Local(usize, LateFlag),
    Global(usize, Box<Access>),
    Access(Box<Access>),
    Binary(Box<Binary>),
    Unary(Box<Unary>),
    Logic(Box<Logic>),
    Coalesce(Vec<Node>),
    Text(Vec<(Node, Position)>),
    Array(Vec<Node>, Position),
    Map(Box<MapLiteral>),
    Closure(Box<Closure>),
    Script(usize, Box<Arguments>),
    Console(&'static Call, Box<Arguments>),
    /// A call that is left to Rhai, and has no first argument to change.
    Rhai(Box<FnCallExpr>, Box<Arguments>),
    /// The bare name of a function, or a name that is nothing.
    Pointer(Box<Expr>),
    Extended(Box<Extended>),
    Block(Box<Block>),
    Let(usize, Box<Node>),
    Assign(Box<Access>),
    If(Box<If>),
    Switch(Box<Switch>),
    While(Box<WhileLoop>),
    For(Box<ForLoop>),
    Try(Box<Try>),
    Break(Box<Node>),
    Continue,
    Return(Box<Node>),
    Throw(Box<Node>, Position),
}

pub struct Condition(pub Node, pub Position);

pub struct If {
    pub condition: Condition,
    pub then: Block,
    pub otherwise: Block,
}

pub struct Try {
    pub body: Block,
    pub catch: Rc<Scoped>,
}

/// `&&` stops at the first `false`, and `||` at the first `true`.
pub struct Logic {
    pub stop_at: bool,
    pub parts: Vec<Condition>,
    pub is_pure: bool,
}

pub struct Binary {
    pub operator: Operator,
    pub is_pure: bool,
    pub left: Node,
    pub right: Node,
    pub native: Native,
    pub call: Box<FnCallExpr>,
    pub at: Position,
}

pub struct Unary {
    pub operator: Operator,
    pub operand: Node,
    pub call: Box<FnCallExpr>,
    pub at: Position,
}

pub struct MapLiteral {
    pub keys: Map,
    /// Each value as it is written, with its place among the keys.
    pub values: Vec<(usize, Node)>,
    pub at: Position,
}

pub struct Extended {
    pub extension: Extension,
    pub inner: Node,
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
    pub is_pure: bool,
    /// It assigns nothing, and none of its calls changes anything.
    pub only_reads: bool,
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
    Key(FieldKey, Box<Property>),
    /// The number of its operand.
    Index(usize),
    Call(Box<Callee>),
}

/// What a key means for a value that is not a map.
pub struct Property {
    pub console: ByType,
    pub intrinsic: Option<Intrinsic>,
}

/// The console's calls of one name, by the type before the dot.
pub struct ByType(pub Vec<(TypeId, &'static Call)>);

/// All that a call may turn out to be, once the value before its dot is known.
pub struct Callee {
    pub call: Box<FnCallExpr>,
    pub dot: bool,
    /// The numbers of its operands.
    pub args: Range<usize>,
    /// The cart's functions.
    pub own: Vec<usize>,
    pub console: ByType,
    pub intrinsic: Option<Intrinsic>,
    /// `None` for one of Rhai's keywords.
    pub native: Option<Native>,
    /// Its first argument, which need not be made if the call only runs it.
    pub closure: Option<Closure>,
}

pub struct Closure {
    pub number: usize,
    pub pointer: FnPtr,
    /// The slots of the variables, and whether each is a constant.
    pub captured: Vec<(usize, bool)>,
    /// `Body::sees_capture` of the function that it is in.
    pub maker_sees_capture: LateFlag,
}

pub struct WhileLoop {
    pub condition: Condition,
    pub kind: WhileKind,
    /// The test at the end of a `do` is counted and timed like a statement.
    pub last_test: Option<Rc<Counter>>,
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

pub struct Switch {
    pub subject: Node,
    pub arms: Vec<(Condition, Block)>,
    /// The arms to try for each case, in order.
    pub cases: Vec<Vec<usize>>,
    pub ranges: Vec<RangeCase>,
    pub default: Option<usize>,
    /// A `switch` for Rhai that comes to the number of the case.
    pub question: SwitchCasesCollection,
    pub answers: RefCell<HashMap<Subject, Option<usize>>>,
}

#[derive(PartialEq, Eq, Hash)]
pub enum Subject {
    Int(i64),
    Bool(bool),
    Char(char),
    Text(ImmutableString),
}

/// A node in a statement that is handed to Rhai, at which Rhai comes back.
#[derive(Clone)]
pub enum Resume {
    /// Runs a block in the frame that is waiting, with the variables that Rhai has just declared.
    Block {
        scoped: Rc<Scoped>,
        base: usize,
        this: Option<usize>,
    },
    Throw(Rc<Cell<Option<Box<EvalAltResult>>>>),
}

impl Node {
    pub const UNIT: Self = Self::Scalar(ValueRef::Unit);

    pub fn is_pure(&self) -> bool {
        match self {
            Self::Int(_) | Self::Scalar(_) | Self::Constant(_) => true,
            Self::Local(..) | Self::Global(..) => true,
            Self::Access(access) => access.is_pure,
            Self::Binary(binary) => binary.is_pure,
            Self::Unary(unary) => unary.operand.is_pure(),
            Self::Logic(logic) => logic.is_pure,
            Self::Coalesce(parts) => parts.iter().all(Self::is_pure),
            Self::Extended(extended) => extended.is_transparent() && extended.inner.is_pure(),
            _ => false,
        }
    }
}

impl Extended {
    /// In a plain case, it comes to the same as what it is around.
    pub fn is_transparent(&self) -> bool {
        matches!(self.extension, Extension::Exponent | Extension::OptionalKeys(_))
    }
}

impl Step {
    pub fn only_reads(&self) -> bool {
        match self {
            Self::Call(call) => {
                call.own.is_empty() && call.intrinsic.is_some_and(Intrinsic::is_pure)
            }
            _ => true,
        }
    }
}

impl ByType {
    pub fn find<'a>(&self, receiver: ValueRef<'a>) -> Option<(&'static Call, &'a Dynamic)> {
        let (ValueRef::Other(value), false) = (receiver, self.0.is_empty()) else { return None };
        let kind = Dynamic::type_id(value);
        self.0.iter().find(|(known, _)| *known == kind).map(|(_, call)| (*call, value))
    }
}
