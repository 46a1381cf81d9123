//! What Rhai's tree says of each statement of a file: what is round it, and the variables it names.

use super::target::{Target, name_of};
use rhai::{AST, ASTFlags, ASTNode, Expr, Position, Stmt};
use std::collections::HashMap;

pub(super) struct Draft {
    /// The first and the last position among its nodes, and those of the statements inside it.
    pub first: Position,
    pub last: Position,
    pub parent: Option<usize>,
    pub kind: Kind,
    pub reads: Vec<String>,
    pub targets: Vec<Target>,
    pub declares: Option<String>,
    /// The variables that its `for` sets.
    counters: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    /// An `if`, a loop or the like, that ends with a block.
    Braced,
    Do,
    /// The test at the end of a `do`, which is a step of its own.
    Test,
}

/// A statement comes before those inside it.
pub(super) fn drafts(trees: &[AST]) -> Vec<Draft> {
    let (mut all, mut numbers) = (Vec::<Draft>::new(), HashMap::<(bool, usize), usize>::new());
    let mut visit = |path: &[ASTNode]| {
        let [outer @ .., node] = path else { return true };
        let mut number = outer.iter().rev().find_map(|node| numbers.get(&address(node)).copied());
        if let Some(kind) = kind_of(node, outer).filter(|_| !node.position().is_none()) {
            // An arm of a `switch` is visited once for each of its cases.
            number = Some(*numbers.entry(address(node)).or_insert_with(|| {
                all.push(Draft::new(node, kind, number));
                all.len() - 1
            }));
        }
        if let Some(number) = number {
            all[number].stretch_to(node.position());
            note_names(&mut all, number, node, outer.last());
        }
        true
    };
    for tree in trees {
        tree.walk(&mut visit);
    }
    for inner in (0..all.len()).rev() {
        if let (Some(parent), last) = (all[inner].parent, all[inner].last) {
            all[parent].stretch_to(last);
        }
    }
    all
}

impl Draft {
    fn new(node: &ASTNode, kind: Kind, parent: Option<usize>) -> Self {
        let declares = match node {
            ASTNode::Stmt(Stmt::Var(parts, ..)) => Some(parts.0.name.to_string()),
            _ => None,
        };
        let counters = match node {
            ASTNode::Stmt(Stmt::For(parts, _)) => {
                parts.1.iter().chain([&parts.0]).map(|name| name.name.to_string()).collect()
            }
            _ => Vec::new(),
        };
        let (at, targets) =
            (node.position(), declares.iter().map(|it| Target::whole(it)).collect());
        Self { first: at, last: at, parent, kind, reads: Vec::new(), targets, declares, counters }
    }

    fn stretch_to(&mut self, at: Position) {
        if !at.is_none() {
            (self.first, self.last) = (self.first.min(at), self.last.max(at));
        }
    }
}

fn address(node: &ASTNode) -> (bool, usize) {
    match node {
        ASTNode::Stmt(statement) => (true, std::ptr::from_ref(*statement).addr()),
        ASTNode::Expr(value) => (false, std::ptr::from_ref(*value).addr()),
        _ => (false, 0),
    }
}

/// `None` for a node that is no step. The accelerator counts the same ones.
fn kind_of(node: &ASTNode, outer: &[ASTNode]) -> Option<Kind> {
    match (node, outer) {
        (ASTNode::Expr(_), [.., ASTNode::Stmt(Stmt::Do(..))]) => Some(Kind::Test),
        (ASTNode::Stmt(_), _) if is_part_of_a_value(outer) => None,
        (ASTNode::Stmt(statement), _) => match statement {
            Stmt::Noop(_) | Stmt::Block(_) | Stmt::Share(_) => None,
            Stmt::Do(..) => Some(Kind::Do),
            Stmt::If(..) | Stmt::Switch(..) | Stmt::TryCatch(..) => Some(Kind::Braced),
            Stmt::While(..) | Stmt::For(..) => Some(Kind::Braced),
            _ => Some(Kind::Plain),
        },
        _ => None,
    }
}

/// Rhai wraps a statement round `${x}`, round the `if` of `let x = if ...`, and round a closure.
fn is_part_of_a_value(outer: &[ASTNode]) -> bool {
    let [.., holder, ASTNode::Expr(value @ Expr::Stmt(block))] = outer else { return false };
    let is_an_arm = matches!(holder, ASTNode::Stmt(Stmt::Switch(parts, _))
        if parts.1.expressions.iter().any(|arm| std::ptr::eq(&arm.rhs, *value)));
    match block.statements() {
        [Stmt::Share(_), ..] => true,
        [only] => !is_an_arm && !matches!(only, Stmt::Var(..)),
        _ => false,
    }
}

fn note_names(all: &mut [Draft], number: usize, node: &ASTNode, outer: Option<&ASTNode>) {
    let (read, target) = match node {
        ASTNode::Expr(value @ (Expr::Variable(..) | Expr::ThisPtr(_))) => {
            (name_of(value).filter(|_| !is_only_assigned(value, outer)), None)
        }
        ASTNode::Stmt(Stmt::Assignment(parts)) => {
            (None, Target::of(&parts.1.lhs).map(|it| Target { is_assigned: true, ..it }))
        }
        ASTNode::Expr(chain) if goes_on_a_chain(chain, outer) => (None, None),
        ASTNode::Expr(chain @ Expr::Dot(..)) => (None, Target::of(chain)),
        // Rhai nests a chain to the right, so `all[0].walk()` starts as an index.
        ASTNode::Expr(chain @ Expr::Index(parts, ..))
            if matches!(parts.rhs, Expr::Dot(..) | Expr::Index(..)) =>
        {
            (None, Target::of(chain))
        }
        // Rhai lends a call its first value, so `push(all, 1)` changes `all`.
        ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)) => {
            (None, call.args.first().filter(|_| !call.is_operator_call()).and_then(Target::of))
        }
        _ => (None, None),
    };
    // A loop's next turn changes its counter, which is not the doing of the line before.
    let is_counter = |target: &Target| {
        let mut around = std::iter::successors(all[number].parent, |&it| all[it].parent);
        around.any(|around| all[around].counters.contains(&target.root))
    };
    let target = target.filter(|target| !is_counter(target));
    let Draft { reads, targets, .. } = &mut all[number];
    if let Some(name) = read.filter(|name| !reads.iter().any(|known| known == name)) {
        reads.push(name.into());
    }
    if let Some(new) = target
        && !targets.iter().any(|known| (&known.root, &known.keys) == (&new.root, &new.keys))
    {
        targets.push(new);
    }
}

/// The `i].x` of `all[i].x`.
fn goes_on_a_chain(value: &Expr, outer: Option<&ASTNode>) -> bool {
    matches!(value, Expr::Dot(..) | Expr::Index(..))
        && matches!(outer, Some(ASTNode::Expr(Expr::Dot(parts, flags, _) | Expr::Index(parts, flags, _)))
            if std::ptr::eq(&parts.rhs, value) && !flags.contains(ASTFlags::BREAK))
}

/// The `x` of `x = 1`, whose old value plays no part.
fn is_only_assigned(value: &Expr, outer: Option<&ASTNode>) -> bool {
    matches!(outer, Some(ASTNode::Stmt(Stmt::Assignment(parts)))
        if !parts.0.is_op_assignment() && std::ptr::eq(&parts.1.lhs, value))
}
