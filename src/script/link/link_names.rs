//! The part of linking that decides what a name refers to.

use super::library::{hashes_of, pointer_to};
use super::linker::{Linker, access, bare_access};
use super::marks::TEST_FUNCTION;
use super::{Function, LinkNode, Natives, Owner, Taken, constant, scan};
use crate::messages::script as say;
use crate::script::calls::{self, HARNESS};
use crate::script::held::peek;
use rhai::{
    ASTFlags, Dynamic, Expr, FnAccess, FnCallExpr, FnPtr, ImmutableString, Position, Stmt,
    StmtBlock, Token,
};

/// The types that Rhai's own methods work on, as `type_of` names them.
const RHAI_TYPES: [&str; 7] = ["array", "map", "string", "char", "i64", "f64", "range"];

enum Meaning {
    Local,
    Global(usize),
    /// A function's bare name is a pointer to it.
    Function,
    Constant(f64),
    /// It may be a variable of a caller that has written `f!()`.
    Lent,
    Unknown,
}

impl Linker<'_> {
    fn meaning(&self, name: &str) -> Meaning {
        if self.locals.iter().rev().any(|local| local == name) {
            Meaning::Local
        } else if let Some(global) = self.symbols.global(name, self.in_tests) {
            Meaning::Global(global.slot)
        } else if self.symbols.functions(name, self.in_tests).next().is_some() {
            Meaning::Function
        } else {
            let constant = calls::CONSTANTS.iter().find(|(known, _)| *known == name);
            let otherwise = if self.lends_scopes { Meaning::Lent } else { Meaning::Unknown };
            constant.map_or(otherwise, |(_, value)| Meaning::Constant(*value))
        }
    }

    pub fn variable(&mut self, expr: &mut Expr) {
        let Expr::Variable(variable, _, at) = expr else { return };
        match self.meaning(&variable.1) {
            Meaning::Local | Meaning::Unknown => {}
            Meaning::Global(slot) => *expr = bare_access(Owner::Global(slot), expr),
            Meaning::Function => self.point_at_tests(&mut variable.1),
            Meaning::Constant(value) => *expr = constant(value.into(), *at),
            Meaning::Lent => self.needs_rhai = true,
        }
    }

    /// The statement to put in place of an assignment to `PI`. Rhai explains one to a function.
    pub fn refuse_constant(&mut self, root: &Expr) -> Option<Stmt> {
        let Expr::Variable(variable, _, at) = root else { return None };
        let (meaning, at) = (self.meaning(&variable.1), self.moved(*at));
        self.needs_rhai |= matches!(meaning, Meaning::Function);
        matches!(meaning, Meaning::Constant(_)).then(|| {
            let problem = constant(Dynamic::from(say::assigns_constant(&variable.1)), at);
            Stmt::Return(Some(problem.into()), ASTFlags::BREAK, at)
        })
    }

    /// Rhai has a closure capture every name that it does not declare. Ours capture only local
    /// variables, so that none holds on to a top-level one from before a live edit or a rewind.
    pub fn closure(&mut self, expr: &Expr) -> Option<Expr> {
        let (pointer, capture) = match expr {
            Expr::Stmt(block) => match block.statements() {
                [Stmt::Share(shared), Stmt::Expr(curry)] => match &**curry {
                    Expr::FnCall(curry, _) => (&curry.args[0], Some((shared, curry))),
                    _ => return None,
                },
                _ => return None,
            },
            _ => (expr, None),
        };
        let Expr::DynamicConstant(value, at) = pointer else { return None };
        let (parsed, at) = (*self.closures.get(peek::<FnPtr>(value)?.fn_name())?, self.moved(*at));
        let (outer, own) = parsed.params.split_at(capture.map_or(0, |(shared, _)| shared.len()));
        let mut captured = outer.to_vec();
        captured.retain(|name| matches!(self.meaning(name), Meaning::Local | Meaning::Lent));
        let name = format!("{}_{}_{}", parsed.name, self.file_number, captured.len());
        let function = self.function(parsed, name.into(), [&captured, own].concat());
        let pointer = constant(pointer_to(&function).into(), at);
        let mark = LinkNode::Closure { captured: captured.clone() };
        self.functions.push(function);
        let Some((shared, curry)) = capture.filter(|_| !captured.is_empty()) else {
            return Some(pointer);
        };

        let (mut shared, mut curry) = (shared.clone(), curry.clone());
        shared.retain(|(variable, _)| captured.contains(&variable.name));
        shared.iter_mut().for_each(|(variable, _)| variable.pos = self.moved(variable.pos));
        curry.args.retain(|arg| matches!(arg, Expr::Variable(v, ..) if captured.contains(&v.1)));
        curry.args.iter_mut().for_each(|arg| self.expr(arg));
        curry.args.insert(0, pointer);
        let statements = [Stmt::Share(shared), Stmt::Expr(Expr::FnCall(curry, at).into())];
        let block = StmtBlock::new(statements, at, Position::NONE);
        Some(mark.around([Expr::Stmt(block.into())], at))
    }

    /// A call with no dot, or an operator. Gives another expression if it must be replaced.
    pub fn call(&mut self, call: &mut FnCallExpr, at: Position) -> Option<Expr> {
        if call.op_token.is_some() {
            return None;
        }
        self.needs_rhai |= call.capture_parent_scope;
        match (call.name.as_str(), &mut call.args[..]) {
            ("Fn", [Expr::StringConstant(name, _)]) => self.point_at_tests(name),
            ("is_def_var", [name]) => {
                let mark =
                    LinkNode::IsDefined { locals: self.locals.clone(), in_tests: self.in_tests };
                return Some(mark.around([std::mem::take(name)], at));
            }
            _ if self.in_tests => self.name_test_call(call, at),
            _ => {}
        }
        // Rhai reads the first argument of these before the others, and the tests' calls run frames.
        let takes_a_copy = call.capture_parent_scope
            || call.name.starts_with(HARNESS)
            || ["call", "curry", "Fn"].contains(&call.name.as_str());
        if takes_a_copy { None } else { access(Taken::call(call, at)?, at) }
    }

    fn name_test_call(&self, call: &mut FnCallExpr, at: Position) {
        let count = call.args.len();
        let is_in = matches!(self.file.tokens.from(self.unmoved(at)), [(Token::In, _), ..]);
        let own = self.symbols.test_functions(&call.name).iter().any(|f| f.params.len() == count);
        if own && !is_in {
            rename(call, TEST_FUNCTION, false);
        } else if calls::named(&call.name).any(|c| c.only_in_tests() && c.takes(count)) {
            rename(call, HARNESS, false);
        }
    }

    pub fn name_method(&self, call: &mut FnCallExpr) {
        let fits = |f: &scan::Function| f.uses_this && f.params.len() == call.args.len();
        if self.in_tests && self.symbols.test_functions(&call.name).iter().any(fits) {
            rename(call, TEST_FUNCTION, true);
        }
    }

    fn point_at_tests(&self, name: &mut ImmutableString) {
        if self.in_tests && !self.symbols.test_functions(name).is_empty() {
            *name = format!("{TEST_FUNCTION}{name}").into();
        }
    }

    /// In Rhai, `fn next() { bag.next() }` calls itself. But a method declared for one type comes
    /// first, so these hand the dot call back to the built-in method. A call that is newer than the
    /// first release gets none, since a cart may have had a method of that name before it.
    pub fn forward_methods(&mut self) {
        let plain = self.file.facts.functions.iter().filter(|f| f.this_type.is_none());
        for function in plain.filter(|_| !self.in_tests) {
            let (name, count) = (&function.name, function.params.len());
            let old = || calls::named(name).filter(|c| !c.is_new && !c.only_in_tests());
            let receivers =
                old().filter(|call| call.takes(count)).filter_map(|call| call.receiver());
            let mut types: Vec<&str> = receivers.map(|kind| kind.type_name()).collect();
            let is_built_in = !types.is_empty()
                || Natives::rhai_has(name, count + 1)
                || old().any(|call| call.receiver().is_none() && call.takes(count + 1));
            // A function that uses `this` is meant for dot calls on the cart's own values.
            if is_built_in && !function.uses_this {
                types.extend(RHAI_TYPES);
            }
            let own = self.symbols.cart_functions(name);
            types.retain(|kind| own.iter().all(|own| own.this_type.as_deref() != Some(kind)));
            self.functions.extend(types.into_iter().map(|kind| Function {
                name: name.clone(),
                params: function.params.clone(),
                this_type: Some(kind.into()),
                access: FnAccess::Public,
                at: Position::NONE,
                code: None,
            }));
        }
    }
}

fn rename(call: &mut FnCallExpr, prefix: &str, dot: bool) {
    call.name = format!("{prefix}{}", call.name).into();
    call.hashes = hashes_of(&call.name, call.args.len(), dot);
}
