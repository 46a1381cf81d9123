//! The part of linking that decides what a name refers to.

use super::chain::without_args;
use super::library::{hashes_of, pointer_to};
use super::linker::{Linker, access, bare_access, wrap};
use super::{Body, ChainParts, Extension, Function, Owner, Scope, constant, scan};
use crate::messages::script as say;
use crate::script::calls;
use crate::script::privacy::{FROM_PIECE_FILE, HARNESS, private_name};
use crate::script::values::peek;
use rhai::{
    ASTFlags, Dynamic, Expr, FnAccess, FnCallExpr, FnCallHashes, FnPtr, ImmutableString, Position,
    Stmt, StmtBlock, Token,
};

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
        } else if let Some(global) = self.symbols.global(name, self.scope) {
            Meaning::Global(global.slot)
        } else if self.symbols.functions(name, self.scope).next().is_some() {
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
            Meaning::Function => self.point_at_own(&mut variable.1),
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
        let text = self.file.tokens.hash_of_closure(self.unmoved(at));
        let lookalikes = self.closures_met.entry(text).and_modify(|count| *count += 1).or_default();
        let identity = format!("{text} {lookalikes} {} {captured:?}", self.file_number);
        let name = format!("anon${}", self.closure_numbers.insert_full(identity).0 + 1);
        let function = self.function(parsed, name.into(), [&captured, own].concat());
        let pointer = constant(pointer_to(&function).into(), at);
        let extension = Extension::Closure { captured: captured.clone() };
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
        Some(extension.around([Expr::Stmt(block.into())], at))
    }

    /// A call with no dot, or an operator. Gives another expression if it must be replaced.
    pub fn call(&mut self, call: &mut FnCallExpr, at: Position) -> Option<Expr> {
        if self.scope != Scope::Cart {
            self.name_call(call, at);
        }
        if let Some(sign) = &call.op_token {
            use Token::{EqualsTo, GreaterThan, GreaterThanEqualsTo, LessThan, LessThanEqualsTo};
            let is_order =
                matches!(sign, LessThan | LessThanEqualsTo | GreaterThan | GreaterThanEqualsTo);
            return (is_order || matches!(sign, EqualsTo | Token::NotEqualsTo)).then(|| {
                Extension::Comparison(without_args(call).into(), at).around(call.args.drain(..), at)
            });
        }
        self.needs_rhai |= call.capture_parent_scope;
        match (call.name.as_str(), &mut call.args[..]) {
            ("Fn", [Expr::StringConstant(name, _)]) if self.scope == Scope::Tests => {
                if let Some(private) = self.private_pointer(name) {
                    return Some(variable(private, at));
                }
            }
            ("is_def_fn", [.., name, _]) => wrap(name, Extension::FunctionName),
            ("is_def_var", [name]) => {
                let extension =
                    Extension::IsDefined { locals: self.locals.clone(), scope: self.scope };
                return Some(extension.around([std::mem::take(name)], at));
            }
            _ => {}
        }
        // Rhai reads the first argument of these before the others, and the tests' calls run frames.
        let takes_a_copy = call.capture_parent_scope
            || call.name.starts_with(HARNESS)
            || ["call", "curry", "Fn"].contains(&call.name.as_str());
        if takes_a_copy { None } else { access(ChainParts::call(call, at)?, at) }
    }

    fn name_call(&self, call: &mut FnCallExpr, at: Position) {
        let count = call.args.len();
        let is_operator = call.op_token.is_some()
            || matches!(
                self.file.tokens.from(self.unmoved(at)),
                [(Token::In | Token::NotIn, _), ..]
            );
        let own = self.symbols.private_functions(&call.name, self.scope);
        let is_for_tests = |known: &calls::Call| known.only_in_tests() && known.takes(count);
        if own.iter().any(|function| function.params.len() == count) && !is_operator {
            rename(call, self.symbols.filed_name(&call.name, self.scope), false);
        } else if self.scope != Scope::Tests {
            self.name_the_file(call, false);
        } else if calls::named(&call.name).any(is_for_tests) {
            rename(call, format!("{HARNESS}{}", call.name).into(), false);
        } else {
            self.prefer_built_in(call, count);
        }
    }

    pub fn name_method(&self, call: &mut FnCallExpr) {
        let fits = |f: &scan::Function| f.uses_this && f.params.len() == call.args.len();
        if self.symbols.private_functions(&call.name, self.scope).iter().any(fits) {
            rename(call, self.symbols.filed_name(&call.name, self.scope), true);
        } else if self.scope == Scope::Tests {
            self.prefer_built_in(call, call.args.len() + 1);
        } else {
            self.name_the_file(call, true);
        }
    }

    /// A call that looks a sprite, a sound or a function up by a text is told which piece file asks.
    fn name_the_file(&self, call: &mut FnCallExpr, dot: bool) {
        let Some(file) = self.symbols.piece_file(self.scope) else { return };
        let is_the_games = self
            .symbols
            .functions(&call.name, Scope::Cart)
            .any(|function| function.params.len() == call.args.len());
        if calls::minds_its_file(&call.name, call.args.len() + usize::from(dot)) && !is_the_games {
            call.args.push(Expr::StringConstant(file.into(), Position::NONE));
            rename(call, format!("{FROM_PIECE_FILE}{}", call.name).into(), dot);
        }
    }

    /// `count` includes what stands before a dot.
    fn prefer_built_in(&self, call: &mut FnCallExpr, count: usize) {
        if self.symbols.built_ins_kept(&call.name).contains(&count) {
            call.hashes = FnCallHashes::from_native_only(call.hashes.native());
        }
    }

    /// What `Fn(name)` stands for in the tests, if that is not the cart's function of this name.
    fn private_pointer(&mut self, name: &ImmutableString) -> Option<ImmutableString> {
        if !self.symbols.private_functions(name, self.scope).is_empty() {
            return Some(self.symbols.filed_name(name, self.scope));
        }
        let (counts, private) = (self.symbols.built_ins_kept(name), private_name("built-in", name));
        self.functions.extend(counts.iter().map(|&count| calling_built_in(&private, name, count)));
        (!counts.is_empty()).then_some(private)
    }

    fn point_at_own(&self, name: &mut ImmutableString) {
        if !self.symbols.private_functions(name, self.scope).is_empty() {
            *name = self.symbols.filed_name(name, self.scope);
        }
    }
}

fn variable(name: ImmutableString, at: Position) -> Expr {
    Expr::Variable((None, name).into(), None, at)
}

/// A pointer finds a script's function first, so one to a built-in needs a function in between.
fn calling_built_in(private: &ImmutableString, name: &ImmutableString, count: usize) -> Function {
    let at = Position::NONE;
    let params: Vec<ImmutableString> = (0..count).map(|index| format!("p{index}").into()).collect();
    let call = FnCallExpr {
        name: name.clone(),
        hashes: FnCallHashes::from_native_only(hashes_of(name, count, false).native()),
        args: params.iter().map(|param| variable(param.clone(), at)).collect(),
        capture_parent_scope: false,
        op_token: None,
    };
    let block = StmtBlock::new([Stmt::Expr(Expr::FnCall(call.into(), at).into())], at, at);
    let body = Some(Body { tree: Expr::Stmt(block.into()), needs_rhai: false });
    Function { name: private.clone(), params, this_type: None, access: FnAccess::Public, at, body }
}

fn rename(call: &mut FnCallExpr, name: ImmutableString, dot: bool) {
    call.name = name;
    call.hashes = hashes_of(&call.name, call.args.len(), dot);
}
