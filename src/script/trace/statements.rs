//! The statements of a cart as they were written, and the variables that each one names.

use crate::cart::Script;
use rhai::{ASTNode, Expr, Position, Stmt};
use serde_derive::{Deserialize, Serialize};
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Line {
    pub file: String,
    pub line: usize,
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

pub struct Statement {
    pub line: Line,
    pub text: String,
    /// The statement whose block this one stands in.
    pub parent: Option<usize>,
    /// An `if`, a loop or the like, which has done its own part once its block starts.
    pub is_control_flow: bool,
    pub reads: Vec<String>,
    /// The variables that it might change.
    pub targets: Vec<String>,
    /// The variable that it gives a value, which is worth showing even if that is the old one.
    pub declares: Option<String>,
    /// The variables that its `for` sets.
    counters: Vec<String>,
}

#[derive(Default)]
pub struct Statements {
    pub all: Vec<Statement>,
    /// For each file, the statement that each of Rhai's nodes belongs to, by line and column.
    by_place: HashMap<String, HashMap<(usize, usize), usize>>,
}

impl Statements {
    pub fn add_file(&mut self, script: &Script, trees: &[rhai::AST]) {
        let lines: Vec<&str> = script.text.lines().collect();
        let mut numbers = HashMap::<*const Stmt, usize>::new();
        let mut places = HashMap::new();
        let mut visit = |path: &[ASTNode]| {
            let [outer @ .., node] = path else { return true };
            let mut within = outer.iter().rev().filter_map(|node| match node {
                ASTNode::Stmt(statement) => numbers.get(&std::ptr::from_ref(*statement)).copied(),
                _ => None,
            });
            let mut number = within.next();
            if let ASTNode::Stmt(statement) = node {
                let Some(line) = start(statement).line().filter(|_| is_a_step(statement)) else {
                    return true;
                };
                let text = lines.get(line - 1).map_or("", |text| text.trim());
                let line = Line { file: script.name.clone(), line };
                self.all.push(Statement::new(statement, line, text, number));
                number = Some(self.all.len() - 1);
                numbers.insert(std::ptr::from_ref(*statement), self.all.len() - 1);
            }
            if let Some(number) = number {
                let at = node.position();
                places.extend(at.line().zip(at.position()).map(|place| (place, number)));
                self.note_names(number, node, outer.last());
            }
            true
        };
        for tree in trees {
            tree.walk(&mut visit);
        }
        self.by_place.insert(script.name.clone(), places);
    }

    pub fn at(&self, file: &str, line: usize, column: usize) -> Option<usize> {
        self.by_place.get(file)?.get(&(line, column)).copied()
    }

    /// Whether `inner` stands somewhere in the blocks of `outer`.
    pub fn is_inside(&self, inner: usize, outer: usize) -> bool {
        self.around(inner).any(|around| around == outer)
    }

    fn around(&self, statement: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.all[statement].parent, |&around| self.all[around].parent)
    }

    fn note_names(&mut self, number: usize, node: &ASTNode, outer: Option<&ASTNode>) {
        let (read, target) = match node {
            ASTNode::Expr(value @ (Expr::Variable(..) | Expr::ThisPtr(_))) => {
                (root(value).filter(|_| !is_only_assigned(value, outer)), None)
            }
            ASTNode::Stmt(Stmt::Assignment(parts)) => (None, root(&parts.1.lhs)),
            ASTNode::Expr(chain @ Expr::Dot(..)) => (None, root(chain)),
            // Rhai nests a chain to the right, so `all[0].walk()` starts as an index.
            ASTNode::Expr(chain @ Expr::Index(parts, ..))
                if matches!(parts.rhs, Expr::Dot(..) | Expr::Index(..)) =>
            {
                (None, root(chain))
            }
            // Rhai lends a call its first value, so `push(all, 1)` changes `all`.
            ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)) => {
                (None, call.args.first().filter(|_| !call.is_operator_call()).and_then(root))
            }
            _ => (None, None),
        };
        // A loop's next turn changes its counter, which is not the doing of the line before.
        let is_counter = |name: &&str| {
            self.around(number).any(|around| self.all[around].counters.iter().any(|n| n == name))
        };
        let target = target.filter(|name| !is_counter(name));
        let statement = &mut self.all[number];
        for (name, names) in [(read, &mut statement.reads), (target, &mut statement.targets)] {
            if let Some(name) = name.filter(|name| !names.iter().any(|known| known == name)) {
                names.push(name.into());
            }
        }
    }
}

impl Statement {
    fn new(statement: &Stmt, line: Line, text: &str, parent: Option<usize>) -> Self {
        let declares = match statement {
            Stmt::Var(parts, ..) => Some(parts.0.name.to_string()),
            _ => None,
        };
        let counters = match statement {
            Stmt::For(parts, _) => {
                parts.1.iter().chain([&parts.0]).map(|name| name.name.to_string()).collect()
            }
            _ => Vec::new(),
        };
        let is_control_flow = matches!(
            statement,
            Stmt::If(..)
                | Stmt::Switch(..)
                | Stmt::While(..)
                | Stmt::Do(..)
                | Stmt::For(..)
                | Stmt::TryCatch(..)
        );
        let (reads, targets) = (Vec::new(), declares.iter().cloned().collect());
        let text = crate::messages::shorten(text, 200);
        Self { line, text, parent, is_control_flow, reads, targets, declares, counters }
    }
}

fn is_a_step(statement: &Stmt) -> bool {
    !matches!(statement, Stmt::Noop(_) | Stmt::Block(_) | Stmt::Share(_))
}

fn start(statement: &Stmt) -> Position {
    match statement {
        Stmt::Expr(value) => value.start_position(),
        Stmt::Assignment(parts) => parts.1.lhs.start_position(),
        other => other.position(),
    }
}

/// The variable at the start of a chain such as `all[0].x`.
fn root(value: &Expr) -> Option<&str> {
    match value {
        Expr::Variable(variable, ..) => Some(variable.1.as_str()),
        Expr::ThisPtr(_) => Some("this"),
        Expr::Dot(parts, ..) | Expr::Index(parts, ..) => root(&parts.lhs),
        _ => None,
    }
}

/// The `x` of `x = 1`, whose old value plays no part.
fn is_only_assigned(value: &Expr, outer: Option<&ASTNode>) -> bool {
    matches!(outer, Some(ASTNode::Stmt(Stmt::Assignment(parts)))
        if !parts.0.is_op_assignment() && std::ptr::eq(&parts.1.lhs, value))
}
