//! Walks one file's tree and makes it part of the program: moves it to its own lines, and puts in
//! the extensions that give Minobox's Rhai its differences from stock. `link_names` looks the names up.

use super::scan::body_of;
use super::{
    Body, ChainParts, Extension, Function, Link, LinkKind, Owner, Parsed, Scope, Symbols,
    TopLevelStatement,
};
use crate::script::privacy::is_closure;
use indexmap::IndexSet;
use rhai::{
    AST, ASTFlags, BinaryExpr, Expr, FlowControl, ImmutableString, OpAssignment, Position,
    ScriptFuncDef, Stmt, StmtBlock, Token,
};
use std::collections::HashMap;
use std::rc::Rc;

pub struct Linker<'a> {
    pub file: &'a Parsed<'a>,
    pub symbols: &'a Symbols,
    pub scope: Scope,
    pub file_number: usize,
    lines_before: usize,
    /// Somewhere in the program, a function is called as `f!()`.
    pub lends_scopes: bool,
    pub closures: HashMap<&'a str, &'a Rc<ScriptFuncDef>>,
    /// Rhai names a closure by a hash of its text and its place, which is another in each run. Ours
    /// are numbered by their text, so that one which an edit has only moved is still the same.
    pub closure_numbers: &'a mut IndexSet<String>,
    /// How often each closure's text has come again.
    pub closures_met: HashMap<u64, usize>,
    pub functions: Vec<Function>,
    /// Of the function that is being walked.
    pub locals: Vec<ImmutableString>,
    pub needs_rhai: bool,
}

impl<'a> Linker<'a> {
    pub fn link(
        file: &'a Parsed<'a>,
        symbols: &'a Symbols,
        file_number: usize,
        lines_before: usize,
        lends_scopes: bool,
        closure_numbers: &'a mut IndexSet<String>,
    ) -> (Vec<TopLevelStatement>, Vec<Function>) {
        let (closures, mut named): (Vec<_>, Vec<_>) =
            file.parts.iter().flat_map(AST::iter_fn_def).partition(|f| is_closure(&f.name));
        let mut linker = Self {
            file,
            symbols,
            scope: symbols.scope_of(file.script),
            file_number,
            lines_before,
            lends_scopes,
            closures: closures.into_iter().map(|f| (f.name.as_str(), f)).collect(),
            closure_numbers,
            closures_met: HashMap::new(),
            functions: Vec::new(),
            locals: Vec::new(),
            needs_rhai: false,
        };
        let statements = file.parts.iter().flat_map(AST::statements);
        let steps = statements.map(|statement| linker.step(statement)).collect();
        named.sort_by_key(|function| function.body.start_position());
        for function in named {
            let name = symbols.filed_name(&function.name, linker.scope);
            let linked = linker.function(function, name, function.params.to_vec());
            linker.functions.push(linked);
        }
        (steps, linker.functions)
    }

    fn step(&mut self, statement: &Stmt) -> TopLevelStatement {
        let (statement, at, defines) = match statement {
            Stmt::Var(definition, ..) => {
                let (name, value, _) = &**definition;
                let global = self.symbols.global(&name.name, self.scope).cloned();
                (Stmt::Expr(value.clone().into()), name.pos, global)
            }
            other => (other.clone(), other.position(), None),
        };
        TopLevelStatement {
            body: self.body(Vec::new(), vec![statement]),
            at: self.moved(at),
            defines,
        }
    }

    pub fn function(
        &mut self,
        function: &Rc<ScriptFuncDef>,
        name: ImmutableString,
        params: Vec<ImmutableString>,
    ) -> Function {
        let body = Some(self.body(params.clone(), body_of(function)));
        let (this_type, access) = (function.this_type.clone(), function.access);
        let brace = function.body.start_position();
        let heading = self.symbols.functions(&function.name, self.scope).map(|f| f.at);
        let at = heading.filter(|at| at.line() == brace.line()).max().unwrap_or(brace);
        Function { name, params, this_type, access, at: self.moved(at), body }
    }

    fn body(&mut self, params: Vec<ImmutableString>, statements: Vec<Stmt>) -> Body {
        let outer_locals = std::mem::replace(&mut self.locals, params);
        let outer_needs = std::mem::take(&mut self.needs_rhai);
        let mut block = StmtBlock::new(statements, Position::NONE, Position::NONE);
        self.block(&mut block);
        self.locals = outer_locals;
        let needs_rhai = std::mem::replace(&mut self.needs_rhai, outer_needs);
        Body { tree: Expr::Stmt(block.into()), needs_rhai }
    }

    pub fn moved(&self, at: Position) -> Position {
        let Some(line) = at.line() else { return at };
        let line = u16::try_from(line + self.lines_before).unwrap_or(u16::MAX);
        Position::new(line, at.position().unwrap_or(0) as u16)
    }

    fn block(&mut self, block: &mut StmtBlock) {
        block.set_position(self.moved(block.position()), self.moved(block.end_position()));
        let outer = self.locals.len();
        block.statements_mut().iter_mut().for_each(|statement| self.statement(statement));
        self.locals.truncate(outer);
    }

    fn flow(&mut self, flow: &mut FlowControl) {
        self.expr(&mut flow.expr);
        self.block(&mut flow.body);
        self.block(&mut flow.branch);
    }

    fn statement(&mut self, statement: &mut Stmt) {
        if !matches!(statement, Stmt::Expr(_) | Stmt::Block(_) | Stmt::Assignment(_)) {
            statement.set_position(self.moved(statement.position()));
        }
        let outer = self.locals.len();
        match statement {
            Stmt::Expr(expr) | Stmt::BreakLoop(Some(expr), ..) | Stmt::Return(Some(expr), ..) => {
                self.expr(expr);
            }
            Stmt::Block(block) => self.block(block),
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => self.flow(flow),
            Stmt::Switch(switch, _) => {
                let (subject, cases) = &mut **switch;
                self.expr(subject);
                wrap(subject, Extension::Subject);
                for BinaryExpr { lhs, rhs } in &mut cases.expressions {
                    self.expr(lhs);
                    self.expr(rhs);
                }
            }
            Stmt::For(parts, _) => {
                let (item, counter, flow) = &mut **parts;
                self.expr(&mut flow.expr);
                self.locals.extend(counter.iter().chain([&*item]).map(|name| name.name.clone()));
                self.block(&mut flow.body);
                self.locals.truncate(outer);
            }
            Stmt::TryCatch(flow, _) => {
                self.block(&mut flow.body);
                if let Expr::Variable(caught, ..) = &flow.expr {
                    self.locals.push(caught.1.clone());
                }
                self.block(&mut flow.branch);
                self.locals.truncate(outer);
            }
            Stmt::Var(definition, ..) => {
                definition.0.pos = self.moved(definition.0.pos);
                self.expr(&mut definition.1);
                self.locals.push(definition.0.name.clone());
            }
            Stmt::Assignment(assignment) => {
                if let Some(extended) = self.assignment(&mut assignment.0, &mut assignment.1) {
                    *statement = extended;
                }
            }
            _ => {}
        }
    }

    /// Gives another statement if this one must be replaced.
    fn assignment(&mut self, how: &mut OpAssignment, sides: &mut BinaryExpr) -> Option<Stmt> {
        let at = self.moved(how.position());
        let sign = how.get_op_assignment_info().map(|info| info.2.clone());
        self.expr(&mut sides.rhs);
        if sign == Some(Token::PowerOfAssign) {
            wrap(&mut sides.rhs, Extension::Exponent);
        }
        *how = match sign {
            Some(sign) => OpAssignment::new_op_assignment_from_token(sign, at),
            None => OpAssignment::new_assignment(at),
        };
        if let Some(refusal) = self.refuse_constant(ChainParts::chain(&sides.lhs).root) {
            return Some(refusal);
        }
        self.links(&mut sides.lhs);
        access(ChainParts::assignment(how, sides), at).map(|extended| Stmt::Expr(extended.into()))
    }

    pub fn expr(&mut self, expr: &mut Expr) {
        if let Some(closure) = self.closure(expr) {
            return *expr = closure;
        }
        match expr {
            Expr::Stmt(block) => return self.block(block),
            Expr::Dot(..) | Expr::Index(..) => return self.chain(expr, false),
            _ => expr.set_position(self.moved(expr.position())),
        };
        match expr {
            Expr::Variable(..) => self.variable(expr),
            Expr::ThisPtr(_) => *expr = bare_access(Owner::This, expr),
            Expr::InterpolatedString(parts, _) | Expr::Array(parts, _) => self.all(parts),
            Expr::And(parts, _) | Expr::Or(parts, _) => self.all(parts),
            Expr::Coalesce(parts, _) => {
                let last = parts.len() - 1;
                for (index, part) in parts.iter_mut().enumerate() {
                    match part {
                        Expr::Dot(..) | Expr::Index(..) => self.chain(part, index < last),
                        _ => self.expr(part),
                    }
                }
            }
            Expr::Map(map, _) => map.0.iter_mut().for_each(|(_, value)| self.expr(value)),
            Expr::MethodCall(call, _) => {
                self.all(&mut call.args);
                self.name_method(call);
            }
            Expr::FnCall(call, at) => {
                self.all(&mut call.args);
                if call.op_token == Some(Token::PowerOf) {
                    wrap(&mut call.args[1], Extension::Exponent);
                }
                if let Some(extended) = self.call(call, *at) {
                    *expr = extended;
                }
            }
            _ => {}
        }
    }

    fn all(&mut self, exprs: &mut [Expr]) {
        exprs.iter_mut().for_each(|expr| self.expr(expr));
    }

    fn chain(&mut self, expr: &mut Expr, has_fallback: bool) {
        self.links(expr);
        let parts = ChainParts::chain(expr);
        let optional = optional_keys(&parts.chain.links, has_fallback);
        let at = expr.start_position();
        if let Some(extended) = access(parts, at) {
            *expr = extended;
        }
        if !optional.is_empty() {
            wrap(expr, Extension::OptionalKeys(optional));
        }
    }

    /// The root and operands of a chain. What Rhai nests to the right is not a chain of its own.
    fn links(&mut self, expr: &mut Expr) {
        let (Expr::Dot(pair, flags, at) | Expr::Index(pair, flags, at)) = expr else {
            return self.expr(expr);
        };
        *at = self.moved(*at);
        self.expr(&mut pair.lhs);
        match flags.contains(ASTFlags::BREAK) {
            true => self.expr(&mut pair.rhs),
            false => self.links(&mut pair.rhs),
        }
    }

    /// A position as Rhai's parser gave it.
    pub fn unmoved(&self, at: Position) -> Position {
        let line = at.line().map_or(1, |line| line - self.lines_before);
        Position::new(line as u16, at.position().unwrap_or(0) as u16)
    }
}

/// A key next to a `?.`, or the last one before a `??`, is one that the author expects may be missing.
fn optional_keys(links: &[Link], has_fallback: bool) -> Vec<Position> {
    let is_asked_about = |index: usize| {
        links[index].optional || links.get(index + 1).map_or(has_fallback, |next| next.optional)
    };
    let keys =
        (0..links.len()).filter(|&index| !matches!(links[index].kind, LinkKind::Call { .. }));
    keys.filter(|&index| is_asked_about(index)).map(|index| links[index].at).collect()
}

pub fn wrap(expr: &mut Expr, extension: Extension) {
    let at = expr.start_position();
    *expr = extension.around([std::mem::take(expr)], at);
}

pub fn bare_access(owner: Owner, variable: &Expr) -> Expr {
    Extension::Access(owner, ChainParts::chain(variable).chain.into())
        .around([], variable.position())
}

/// One extension for the whole chain, if its root is a top-level variable or `this`.
pub fn access(parts: ChainParts, at: Position) -> Option<Expr> {
    let (Extension::Access(owner, root), _) = Extension::of(parts.root)? else { return None };
    let operands = parts.operands.into_iter().cloned();
    root.is_bare().then(|| Extension::Access(*owner, parts.chain.into()).around(operands, at))
}
