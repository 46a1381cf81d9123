//! Turns a cart's scripts into one program. Rhai parses each file as it was written, and `link`
//! then edits the tree.

mod chain;
mod chain_parts;
mod extension;
mod forwarding;
mod library;
mod limits;
mod link_names;
mod linker;
mod natives;
mod parse;
mod rules;
mod scan;
mod sources;
mod symbols;
mod tokens;

pub use chain::{Chain, Link, LinkKind, constant, with_args};
pub use chain_parts::ChainParts;
pub use extension::{EXTENSION, Extension, Owner, custom};
pub use library::{library, pointer_to};
pub use natives::{Natives, standard_library};
pub use parse::{Parsed, Unparsed, bare_engine};
pub use rules::broken_rules;
pub use scan::{CallSite, Fate};
pub use symbols::{Scope, Symbols};
pub use tokens::nesting_of;

use super::values::Global;
use crate::cart::Role;
use crate::messages::Problem;
use indexmap::IndexSet;
use linker::Linker;
use rhai::{Expr, FnAccess, ImmutableString, Position, Token};
use sources::Sources;
use std::rc::Rc;

pub struct Compiled {
    pub top_level: Vec<TopLevelStatement>,
    /// The top level of the tests file, which runs after `init()`.
    pub test_top_level: Vec<TopLevelStatement>,
    /// Each `fn test_*()` in the tests file, in order.
    pub tests: Vec<Test>,
    /// Closures too. Of two with the same signature, the later one counts.
    pub(super) functions: Vec<Rc<Function>>,
    pub(super) symbols: Symbols,
    pub(super) sources: Sources,
}

/// One top-level statement. For a `let` or `const`, just its initial value.
pub struct TopLevelStatement {
    pub(super) body: Body,
    pub(super) at: Position,
    pub(super) defines: Option<Global>,
}

pub struct Test {
    pub name: String,
    /// What to hand to `Vm::call`.
    pub function: String,
}

pub struct Function {
    pub name: ImmutableString,
    /// A closure's start with the variables that it captures.
    pub params: Vec<ImmutableString>,
    pub this_type: Option<ImmutableString>,
    pub access: FnAccess,
    pub at: Position,
    /// `None` hands a dot call back to the built-in method of this name.
    pub body: Option<Body>,
}

pub struct Body {
    /// A block.
    pub tree: Expr,
    /// It lends its variables to a call, as `f!()` does, or may be using a caller's. Only Rhai can
    /// find a variable by its name.
    pub needs_rhai: bool,
}

impl Compiled {
    /// `closure_numbers` must last through every edit, since stored closures keep their old code.
    pub(super) fn new(
        files: Vec<Parsed>,
        symbols: Symbols,
        closure_numbers: &mut IndexSet<String>,
    ) -> Result<Self, Problem> {
        parse::check_total(&files)?;
        let mut program = Self {
            top_level: Vec::new(),
            test_top_level: Vec::new(),
            tests: Vec::new(),
            functions: Vec::new(),
            symbols,
            sources: Sources::default(),
        };
        let lends_scopes = files.iter().any(has_call_with_bang);
        // Libraries come first, so a cart's function replaces theirs.
        for (number, file) in files.into_iter().enumerate() {
            let lines_before = program.sources.add(file.script);
            let (steps, functions) = Linker::link(
                &file,
                &program.symbols,
                number,
                lines_before,
                lends_scopes,
                closure_numbers,
            );
            program.functions.extend(functions.into_iter().map(Rc::new));
            if file.script.role == Role::Tests {
                program.test_top_level.extend(steps);
                let tests = file.facts.functions.iter().filter(|f| f.name.starts_with("test_"));
                program.tests.extend(tests.map(|test| Test {
                    name: test.name.to_string(),
                    function: program.symbols.filed_name(&test.name, Scope::Tests).into(),
                }));
            } else {
                program.top_level.extend(steps);
            }
        }
        program.functions.extend(forwarding::forwarders(&program.symbols).map(Rc::new));
        Ok(program)
    }

    /// Leaves out those of the tests file.
    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.symbols.function_names(Scope::Cart)
    }

    /// The slots of the tests file's own variables.
    pub fn test_slots(&self) -> impl Iterator<Item = usize> {
        self.test_top_level.iter().filter_map(|step| Some(step.defines.as_ref()?.slot))
    }

    /// The cart's top-level variables and constants, in the order that they are defined. Those
    /// that start with `__` are a library's own business.
    pub(super) fn globals(&self) -> impl Iterator<Item = &Global> {
        let all = self.top_level.iter().filter_map(|step| step.defines.as_ref());
        all.filter(|global| !global.name.starts_with("__"))
    }
}

fn has_call_with_bang(file: &Parsed) -> bool {
    let is_call = |pair: &[(Token, Position)]| {
        matches!(pair, [(Token::Identifier(_) | Token::Reserved(_), _), (Token::Bang, _)])
    };
    file.tokens.0.windows(2).any(is_call)
}
