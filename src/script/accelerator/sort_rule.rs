//! What is left of a comparing closure, once each part that is about one item is known.

use super::Code;
use super::look::Seen;
use super::operators::Operator;
use super::tree::{Block, Body, Node, Root, Statement};
use crate::script::held::Held;
use crate::script::meter::Meter;
use std::cell::Cell;

/// A closure that takes more reading than this, with the functions that it calls, is simply run.
const MOST_NODES: usize = 400;

#[repr(u8)]
pub enum Rule<'t> {
    Int(i64),
    /// Its number, and the side whose item it is about.
    Column(usize, usize),
    Local(usize),
    Unary(Operator, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    /// With the answer that it stops at.
    Logic(bool, Vec<Self>),
    /// A statement has its line's count of runs, and goes on to those after it.
    If(&'t Cell<u64>, Box<[Self; 3]>),
    Let(&'t Cell<u64>, usize, Box<[Self; 2]>),
    Return(&'t Cell<u64>, Box<Self>),
    /// The closure ends with no answer.
    End,
}

/// A part of the closure that needs only its first item, which is side 0, or its second.
pub struct Column<'t> {
    pub node: &'t Node,
    pub side: usize,
}

/// Turns a closure into a rule and its columns.
pub struct Reading<'t> {
    code: &'t Code,
    /// The slot of the first item. What the closure has captured comes before it.
    first: usize,
    pub columns: Vec<Column<'t>>,
    room: usize,
}

/// Which of the closure's variables a part needs.
#[derive(Default)]
struct Needs {
    sides: [bool; 2],
    own_variables: bool,
}

impl<'t> Reading<'t> {
    pub fn new(code: &'t Code, first: usize) -> Self {
        Self { code, first, columns: Vec::new(), room: MOST_NODES }
    }

    /// `None` if the closure may change something, or is more than `if`, `let` and `return`.
    pub fn rule(&mut self, body: &'t Body) -> Option<Rule<'t>> {
        self.statements(&Vec::from_iter(&body.block.statements))
    }

    fn statements(&mut self, statements: &[&'t Statement]) -> Option<Rule<'t>> {
        let Some((Statement { node, runs }, rest)) = statements.split_first() else {
            return Some(Rule::End);
        };
        self.room = self.room.checked_sub(statements.len())?;
        Some(match node {
            Node::Return(value) => Rule::Return(runs, self.value(value)?.into()),
            Node::Let(slot, value) => {
                Rule::Let(runs, *slot, [self.value(value)?, self.statements(rest)?].into())
            }
            Node::If(parts) => {
                let way = |block: &'t Block| {
                    Vec::from_iter(block.statements.iter().chain(rest.iter().copied()))
                };
                let test = self.value(&parts.0.0)?;
                let ways = (self.statements(&way(&parts.1))?, self.statements(&way(&parts.2))?);
                Rule::If(runs, [test, ways.0, ways.1].into())
            }
            _ => return None,
        })
    }

    fn value(&mut self, node: &'t Node) -> Option<Rule<'t>> {
        let mut needs = Needs::default();
        self.note_needs(node, &mut needs)?;
        Some(match node {
            Node::Int(int) => Rule::Int(*int),
            _ if !needs.own_variables && needs.sides != [true; 2] => {
                let side = usize::from(needs.sides[1]);
                self.columns.push(Column { node, side });
                Rule::Column(self.columns.len() - 1, side)
            }
            Node::Local(slot, _) => Rule::Local(*slot),
            Node::Unary(unary) => Rule::Unary(unary.operator, self.value(&unary.operand)?.into()),
            Node::Binary(binary) => {
                let operands = [self.value(&binary.left)?, self.value(&binary.right)?];
                Rule::Binary(binary.operator, operands.into())
            }
            Node::Logic(logic) => {
                let parts = logic.parts.iter().map(|part| self.value(&part.0));
                Rule::Logic(logic.stop_at, parts.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// `None` if working it out may change something.
    fn note_needs(&mut self, node: &Node, needs: &mut Needs) -> Option<()> {
        self.room = self.room.checked_sub(1)?;
        let mut note_slot = |slot: usize| match slot.checked_sub(self.first) {
            Some(side @ 0..2) => needs.sides[side] = true,
            Some(_) => needs.own_variables = true,
            None => {}
        };
        let inner: Vec<&Node> = match node {
            Node::Unit | Node::Bool(_) | Node::Int(_) | Node::Float(_) => return Some(()),
            Node::Constant(_) | Node::Global(..) => return Some(()),
            Node::Local(slot, _) => {
                note_slot(*slot);
                return Some(());
            }
            Node::Access(access) if access.is_calm => {
                let mut inner = Vec::from_iter(&access.operands);
                match &access.root {
                    Root::Local { slot, .. } => note_slot(*slot),
                    Root::Value(root) => inner.push(root),
                    Root::Global(_) => {}
                    Root::This => return None,
                }
                inner
            }
            Node::Unary(unary) => vec![&unary.operand],
            Node::Binary(binary) => vec![&binary.left, &binary.right],
            Node::Logic(logic) => logic.parts.iter().map(|part| &part.0).collect(),
            Node::Coalesce(parts) => parts.iter().collect(),
            Node::Marked(marked, _) if node.is_calm() => vec![&marked.1],
            Node::Script(number, arguments) => {
                self.only_looks(&self.code.body(*number)?.block)?;
                arguments.nodes.iter().collect()
            }
            _ => return None,
        };
        inner.into_iter().try_for_each(|inner| self.note_needs(inner, needs))
    }

    /// For a function that the closure calls. With no loops, it costs little to run it needlessly.
    fn only_looks(&mut self, block: &Block) -> Option<()> {
        block.statements.iter().try_for_each(|statement| match &statement.node {
            Node::Let(_, value) | Node::Return(value) => {
                self.note_needs(value, &mut Needs::default())
            }
            Node::If(parts) => {
                self.note_needs(&parts.0.0, &mut Needs::default())?;
                self.only_looks(&parts.1)?;
                self.only_looks(&parts.2)
            }
            _ => None,
        })
    }
}

/// Applies a rule to two items.
pub struct Pair<'c> {
    columns: &'c [Vec<Held>],
    meter: &'c Meter,
    items: [usize; 2],
    /// By slot.
    locals: Vec<Seen<'c>>,
}

impl<'c> Pair<'c> {
    pub fn new(columns: &'c [Vec<Held>], meter: &'c Meter, slots: usize) -> Self {
        Self { columns, meter, items: [0; 2], locals: vec![Seen::Unknown; slots] }
    }

    /// `Seen::Unknown` leaves this pair to the closure itself.
    #[inline(always)]
    pub fn answer(&mut self, mut rule: &Rule, items: [usize; 2]) -> Seen<'c> {
        self.items = items;
        loop {
            let (Rule::If(runs, _) | Rule::Let(runs, ..) | Rule::Return(runs, _)) = rule else {
                return Seen::Unknown;
            };
            runs.set(runs.get() + 1);
            rule = match rule {
                Rule::If(_, parts) => match self.value(&parts[0]) {
                    Seen::True => &parts[1],
                    Seen::False => &parts[2],
                    _ => return Seen::Unknown,
                },
                Rule::Let(_, slot, parts) => {
                    self.locals[*slot] = self.value(&parts[0]);
                    if matches!(self.locals[*slot], Seen::Unknown) {
                        return Seen::Unknown;
                    }
                    &parts[1]
                }
                Rule::Return(_, value) => return self.value(value),
                _ => return Seen::Unknown,
            };
        }
    }

    #[inline(always)]
    fn value(&self, rule: &Rule) -> Seen<'c> {
        match rule {
            Rule::Binary(operator, sides) => {
                operator.binary(self.operand(&sides[0]), self.operand(&sides[1]), self.meter)
            }
            _ => self.operand(rule),
        }
    }

    #[inline(always)]
    fn operand(&self, rule: &Rule) -> Seen<'c> {
        match rule {
            Rule::Column(number, side) => Seen::held(&self.columns[*number][self.items[*side]]),
            Rule::Int(int) => Seen::Int(*int),
            _ => self.other_value(rule),
        }
    }

    #[inline(never)]
    fn other_value(&self, rule: &Rule) -> Seen<'c> {
        match rule {
            Rule::Local(slot) => self.locals[*slot],
            Rule::Unary(operator, operand) => operator.unary(self.value(operand)),
            Rule::Binary(..) => self.value(rule),
            Rule::Logic(stop_at, parts) => {
                for part in parts {
                    match (self.value(part), stop_at) {
                        (Seen::True, false) | (Seen::False, true) => {}
                        (Seen::True | Seen::False, _) => return (*stop_at).into(),
                        _ => return Seen::Unknown,
                    }
                }
                (!stop_at).into()
            }
            _ => Seen::Unknown,
        }
    }
}
