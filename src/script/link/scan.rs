//! Walks a file's syntax tree and notes every definition, use and call.

use super::tokens::Tokens;
use crate::script::privacy::is_closure;
use rhai::{
    AST, ASTFlags, ASTNode, Expr, FlowControl, FnCallExpr, FnPtr, ImmutableString, Module,
    Position, ScriptFuncDef, Stmt, Token,
};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

#[derive(Default)]
pub struct Facts {
    pub functions: Vec<Function>,
    pub variables: Vec<Definition>,
    /// Every use of a name that is not a local variable.
    pub uses: Vec<Use>,
    pub calls: Vec<CallSite>,
    /// The keys that the file gives to maps.
    pub properties: BTreeSet<ImmutableString>,
    /// Local variables, for "did you mean".
    pub locals: BTreeSet<ImmutableString>,
}

#[derive(Clone)]
pub struct Function {
    pub name: ImmutableString,
    pub params: Vec<ImmutableString>,
    pub this_type: Option<ImmutableString>,
    pub uses_this: bool,
    pub at: Position,
}

pub struct Definition {
    pub name: ImmutableString,
    pub constant: bool,
    pub at: Position,
}

pub struct Use {
    pub name: ImmutableString,
    pub at: Position,
    pub assigned: bool,
    /// If it runs as part of the top level: how many of the file's variables exist by then.
    pub after_variables: Option<usize>,
}

pub struct CallSite {
    pub name: ImmutableString,
    pub at: Position,
    pub dot: bool,
    pub args: Vec<Argument>,
    pub fate: Fate,
}

pub struct Argument {
    pub at: Position,
    /// Its value, if it is written out as text.
    pub text: Option<ImmutableString>,
}

/// What becomes of a result.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Used,
    Stored,
    Returned,
    Dropped,
}

pub fn scan(parts: &[AST], tokens: &Tokens) -> Facts {
    let (closures, mut named): (Vec<_>, Vec<_>) =
        parts.iter().flat_map(AST::iter_fn_def).partition(|f| is_closure(&f.name));
    let closures = closures.into_iter().map(|f| (f.name.as_str(), f)).collect();
    let mut scanner = Scanner {
        tokens,
        closures,
        facts: Facts::default(),
        locals: Vec::new(),
        closure_depth: 0,
        saw_this: false,
        in_function: false,
    };
    for statement in parts.iter().flat_map(AST::statements) {
        if let Stmt::Var(definition, flags, _) = statement {
            let (name, at, constant) =
                (definition.0.name.clone(), definition.0.pos, flags.contains(ASTFlags::CONSTANT));
            scanner.expr(&definition.1, Fate::Stored);
            scanner.facts.variables.push(Definition { name, constant, at });
        } else {
            scanner.statement(statement, Fate::Dropped);
        }
    }
    scanner.in_function = true;
    named.sort_by_key(|function| function.body.start_position());
    named.into_iter().for_each(|function| scanner.function(function));
    scanner.facts
}

/// Rhai shows a function's body only to a walk over a whole program, so this makes one for it.
pub fn body_of(function: &Rc<ScriptFuncDef>) -> Vec<Stmt> {
    let (mut module, mut body) = (Module::new(), Vec::new());
    module.set_script_fn(function.clone());
    AST::new_from_module(module).walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            body.push(Stmt::clone(statement));
        }
        true
    });
    body
}

struct Scanner<'a> {
    tokens: &'a Tokens,
    closures: HashMap<&'a str, &'a Rc<ScriptFuncDef>>,
    facts: Facts,
    locals: Vec<ImmutableString>,
    closure_depth: usize,
    saw_this: bool,
    in_function: bool,
}

impl Scanner<'_> {
    fn function(&mut self, function: &Rc<ScriptFuncDef>) {
        let brace = function.body.start_position();
        let mut heading = self.tokens.0[..self.tokens.index(brace)].iter().rev();
        heading.find(|(token, _)| matches!(token, Token::LeftParen | Token::Unit));
        let at = heading.next().map_or(brace, |(_, at)| *at);
        let is_callback = crate::script::CALLBACKS.contains(&function.name.as_str());
        self.saw_this = false;
        let fate = if is_callback { Fate::Dropped } else { Fate::Returned };
        self.block(&function.params, &body_of(function), fate);
        self.facts.functions.push(Function {
            name: function.name.clone(),
            params: function.params.to_vec(),
            this_type: function.this_type.clone(),
            uses_this: self.saw_this,
            at,
        });
    }

    /// Rhai passes what a closure captures as its first parameters.
    fn closure(&mut self, pointer: &Expr, captured: usize) {
        let Expr::DynamicConstant(value, _) = pointer else { return };
        let function = value
            .read_lock::<FnPtr>()
            .and_then(|pointer| self.closures.get(pointer.fn_name()).copied());
        let Some(function) = function else { return };
        let saw_this = self.saw_this;
        self.closure_depth += 1;
        self.block(&function.params[captured..], &body_of(function), Fate::Used);
        self.closure_depth -= 1;
        self.saw_this = saw_this;
    }

    fn block(&mut self, names: &[ImmutableString], statements: &[Stmt], fate: Fate) {
        let outer = self.locals.len();
        names.iter().for_each(|name| self.declare(name));
        for (index, statement) in statements.iter().enumerate() {
            self.statement(
                statement,
                if index + 1 == statements.len() { fate } else { Fate::Dropped },
            );
        }
        self.locals.truncate(outer);
    }

    fn declare(&mut self, name: &ImmutableString) {
        self.locals.push(name.clone());
        self.facts.locals.insert(name.clone());
    }

    fn repeat(&mut self, names: &[ImmutableString], flow: &FlowControl) {
        self.expr(&flow.expr, Fate::Used);
        self.block(names, flow.body.statements(), Fate::Dropped);
    }

    fn statement(&mut self, statement: &Stmt, fate: Fate) {
        match statement {
            Stmt::If(flow, _) => {
                self.expr(&flow.expr, Fate::Used);
                self.block(&[], flow.body.statements(), fate);
                self.block(&[], flow.branch.statements(), fate);
            }
            Stmt::Switch(switch, _) => {
                self.expr(&switch.0, Fate::Used);
                for case in &switch.1.expressions {
                    self.expr(&case.lhs, Fate::Used);
                    self.expr(&case.rhs, fate);
                }
            }
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => self.repeat(&[], flow),
            Stmt::For(parts, _) => {
                let names: Vec<_> = [&parts.0]
                    .into_iter()
                    .chain(&parts.1)
                    .map(|ident| ident.name.clone())
                    .collect();
                self.repeat(&names, &parts.2);
            }
            Stmt::Var(definition, ..) => {
                self.expr(&definition.1, Fate::Stored);
                self.declare(&definition.0.name);
            }
            Stmt::Assignment(assignment) => {
                let gives_key = !assignment.0.is_op_assignment();
                self.assignment(&assignment.1.lhs, &assignment.1.rhs, gives_key);
            }
            Stmt::FnCall(call, at) => self.call(call, *at, false, fate),
            Stmt::Block(block) => self.block(&[], block.statements(), fate),
            Stmt::TryCatch(flow, _) => {
                let caught = if let Expr::Variable(variable, ..) = &flow.expr {
                    vec![variable.1.clone()]
                } else {
                    vec![]
                };
                self.block(&[], flow.body.statements(), fate);
                self.block(&caught, flow.branch.statements(), Fate::Dropped);
            }
            Stmt::Expr(expr) => self.expr(expr, fate),
            Stmt::BreakLoop(Some(expr), ..) | Stmt::Return(Some(expr), ..) => {
                self.expr(expr, Fate::Used)
            }
            _ => {}
        }
    }

    fn assignment(&mut self, target: &Expr, value: &Expr, gives_key: bool) {
        let next = self.facts.uses.len();
        self.expr(target, Fate::Used);
        if let Some(root) =
            self.facts.uses.get_mut(next).filter(|root| root.at == target.start_position())
        {
            root.assigned = true;
        }
        let mut last = target;
        while let Expr::Dot(link, ..) | Expr::Index(link, ..) = last {
            last = &link.rhs;
        }
        match last {
            _ if !gives_key => {}
            Expr::Property(property, _) => self.facts.properties.extend([property.2.clone()]),
            Expr::StringConstant(key, _) => self.facts.properties.extend([key.clone()]),
            _ => {}
        }
        self.expr(value, Fate::Stored);
    }

    fn expr(&mut self, expr: &Expr, fate: Fate) {
        match expr {
            Expr::Variable(..) => self.variable(expr),
            Expr::ThisPtr(_) => self.saw_this = true,
            Expr::DynamicConstant(..) => self.closure(expr, 0),
            Expr::Stmt(block) => match block.statements() {
                [Stmt::Share(captured), Stmt::Expr(curry)] => {
                    if let Expr::FnCall(curry, _) = &**curry {
                        self.closure(&curry.args[0], captured.len());
                    }
                }
                statements => self.block(&[], statements, fate),
            },
            Expr::InterpolatedString(parts, _) | Expr::Array(parts, _) => self.all(parts),
            Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => self.all(parts),
            Expr::Map(entries, _) => {
                for (key, value) in &entries.0 {
                    self.facts.properties.insert(key.name.clone());
                    self.expr(value, Fate::Used);
                }
            }
            Expr::FnCall(call, at) => self.call(call, *at, false, fate),
            Expr::MethodCall(call, at) => self.call(call, *at, true, fate),
            Expr::Dot(link, ..) => {
                self.expr(&link.lhs, Fate::Used);
                self.expr(&link.rhs, fate);
            }
            Expr::Index(link, ..) => {
                self.expr(&link.lhs, Fate::Used);
                self.expr(
                    &link.rhs,
                    if matches!(link.rhs, Expr::Dot(..)) { fate } else { Fate::Used },
                );
            }
            _ => {}
        }
    }

    fn all(&mut self, exprs: &[Expr]) {
        exprs.iter().for_each(|expr| self.expr(expr, Fate::Used));
    }

    fn outer_variable(&self, expr: &Expr) -> Option<ImmutableString> {
        let Expr::Variable(variable, ..) = expr else { return None };
        let is_local = self.locals.iter().rev().any(|local| *local == variable.1);
        (!is_local).then(|| variable.1.clone())
    }

    fn variable(&mut self, expr: &Expr) {
        if let Some(name) = self.outer_variable(expr) {
            let (at, in_closure) = (expr.position(), self.closure_depth > 0);
            let after_variables =
                (!self.in_function && !in_closure).then_some(self.facts.variables.len());
            self.facts.uses.push(Use { name, at, assigned: false, after_variables });
        }
    }

    fn call(&mut self, call: &FnCallExpr, at: Position, dot: bool, fate: Fate) {
        self.all(&call.args);
        // Operators are calls too, and so is `in`, which Rhai names `contains`.
        let written = self.tokens.from(at).first();
        if !matches!(written, Some((Token::Identifier(_) | Token::Reserved(_), _)))
            || call.op_token.is_some()
        {
            return;
        }
        let argument = |arg: &Expr| Argument {
            at: arg.start_position(),
            text: if let Expr::StringConstant(text, _) = arg { Some(text.clone()) } else { None },
        };
        let args = call.args.iter().map(argument).collect();
        self.facts.calls.push(CallSite { name: call.name.clone(), at, dot, args, fate });
    }
}
