//! Blocks, branches and `try`. Each statement is one step of work.

use super::marks::Resume;
use super::tree::{Block, Node, Scoped, Statement};
use super::{Flow, Run, Stop};
use crate::script::held::Held;
use rhai::{EvalAltResult as Error, Expr, FlowControl, Position, Stmt, StmtBlock};
use std::ops::Range;
use std::rc::Rc;

impl Run<'_> {
    /// Gives the value of the last statement.
    #[inline(always)]
    pub(super) fn block(&mut self, block: &Block) -> Flow {
        let Some((last, others)) = block.statements.split_last() else { return Ok(Held::Unit) };
        let flow = self.perform_all(others).and_then(|()| {
            self.host.meter.spend(1);
            last.runs.set(last.runs.get() + 1);
            self.value(&last.node)
        });
        self.empty(&block.locals);
        flow
    }

    /// For a block whose value nobody wants.
    #[inline(always)]
    pub(super) fn perform_block(&mut self, block: &Block) -> Flow<()> {
        let flow = self.perform_all(&block.statements);
        self.empty(&block.locals);
        flow
    }

    /// A variable that has gone out of scope must not keep a value on loan.
    #[inline(always)]
    pub(super) fn empty(&mut self, slots: &Range<usize>) {
        for slot in slots.clone() {
            let local = &mut self.memory.stack[self.base + slot];
            if !local.is_bare() {
                self.memory.spares.take_back(std::mem::take(local));
            }
        }
    }

    #[inline(always)]
    pub(super) fn perform_all(&mut self, statements: &[Statement]) -> Flow<()> {
        if statements.is_empty() { Ok(()) } else { self.perform_some(statements) }
    }

    #[inline(never)]
    fn perform_some(&mut self, statements: &[Statement]) -> Flow<()> {
        for statement in statements {
            self.host.meter.spend(1);
            statement.runs.set(statement.runs.get() + 1);
            self.perform(&statement.node)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn perform(&mut self, node: &Node) -> Flow<()> {
        match node {
            Node::Assign(access) => self.assign(access),
            Node::Let(slot, value) => self.put(value, self.base + slot),
            Node::If(parts) => {
                let holds = self.holds(&parts.0)?;
                self.perform_block(if holds { &parts.1 } else { &parts.2 })
            }
            Node::Continue => Err(Stop::Continue),
            Node::Return(value) => {
                if !self.look(value).bare().put(&mut self.carried) {
                    self.carry(value)?;
                }
                Err(Stop::Return)
            }
            _ => self.perform_other(node),
        }
    }

    #[inline(never)]
    fn carry(&mut self, node: &Node) -> Flow<()> {
        if let Node::Script(number, arguments) = node {
            return self.call_script(*number, arguments);
        }
        let value = self.value(node)?;
        self.carried.set(value);
        Ok(())
    }

    #[inline(never)]
    fn perform_other(&mut self, node: &Node) -> Flow<()> {
        match node {
            Node::Script(number, arguments) => {
                self.call_script(*number, arguments).map(|()| self.carried.set(Held::Unit))
            }
            Node::Push(access) => self.push_item(access).map(Held::discard),
            Node::Console(call, arguments) => self.call_console(call, arguments).map(Held::discard),
            _ => self.value(node).map(Held::discard),
        }
    }

    #[inline(never)]
    fn perform_alone(&mut self, node: &Node) -> Flow {
        self.perform(node).map(|()| Held::Unit)
    }

    #[inline(never)]
    pub(super) fn statement_value(&mut self, node: &Node) -> Flow {
        match node {
            Node::Block(block) => self.block(block),
            Node::If(parts) => {
                let holds = self.holds(&parts.0)?;
                self.block(if holds { &parts.1 } else { &parts.2 })
            }
            Node::Switch(switch) => self.switch(switch),
            Node::While(while_loop) => self.while_loop(while_loop),
            Node::For(for_loop) => self.for_loop(for_loop),
            Node::Try(parts) => self.attempt(&parts.0, &parts.1),
            Node::Break(value) => {
                self.carried = self.value(value)?;
                Err(Stop::Break)
            }
            Node::Throw(value, at) => self.throw(value, *at),
            Node::Assign(_) | Node::Let(..) | Node::Continue | Node::Return(_) => {
                self.perform_alone(node)
            }
            _ => unreachable!("`value` works out every expression"),
        }
    }

    #[inline(never)]
    fn throw(&mut self, value: &Node, at: Position) -> Flow {
        Err(Error::ErrorRuntime(self.value(value)?.into_dynamic(), at).into())
    }

    #[inline(never)]
    fn attempt(&mut self, body: &Block, catch: &Rc<Scoped>) -> Flow {
        let floor = self.memory.stack.len();
        match self.block(body) {
            Err(Stop::Error(error)) if error.is_catchable() => {
                self.memory.shrink_to(floor);
                self.catch(error, catch)
            }
            other => other,
        }
    }

    /// Rhai makes the caught value, so the error is thrown once more inside a `try` of its own.
    #[inline(never)]
    fn catch(&mut self, error: Box<Error>, catch: &Rc<Scoped>) -> Flow {
        let expr = match catch.variables.is_empty() {
            true => Expr::Unit(Position::NONE),
            false => Expr::Variable((None, "caught".into()).into(), None, Position::NONE),
        };
        let flow =
            FlowControl { expr, body: Resume::throwing(error), branch: self.resuming(catch) };
        let ending = self.resume_within(Stmt::TryCatch(flow.into(), Position::NONE));
        self.empty(&catch.variables);
        ending
    }

    /// Has Rhai run a statement that comes back here for its block.
    pub(super) fn resume_within(&mut self, statement: Stmt) -> Flow {
        let block = StmtBlock::new([statement], Position::NONE, Position::NONE);
        let outcome = self.outside(|rhai| rhai.eval(&Expr::Stmt(block.into()), None));
        outcome.map(Held::new).map_err(|error| {
            let (stop, value) = match *error {
                Error::Return(value, _) => (Stop::Return, value),
                Error::LoopBreak(true, value, _) => (Stop::Break, value),
                Error::LoopBreak(false, value, _) => (Stop::Continue, value),
                _ => return Stop::Error(error),
            };
            self.carried = Held::new(value);
            stop
        })
    }
}
