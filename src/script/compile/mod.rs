//! Turns a cart's scripts into one program.
//!
//! Each file is parsed twice. The first parse finds what every name refers to. `rewrite` then
//! marks those names in the text, and the marked text is what runs.

mod markers;
mod natives;
mod parse;
mod rewrite;
mod rules;
mod scan;
mod sources;
mod symbols;

pub use markers::{HARNESS, METHOD, Marker, plain_name};
pub use natives::Natives;
pub use parse::{Parsed, bare_engine};
pub use rules::broken_rules;
pub use scan::{CallSite, Fate, SiteKind, body_of};
pub use symbols::Symbols;

use super::explain;
use super::quick::Quick;
use crate::cart::{Cart, Role};
use crate::messages::{Place, Problem};
use indexmap::IndexSet;
use rhai::{AST, ImmutableString, Module, Position, Stmt};
use sources::Sources;
use std::rc::Rc;

/// `Quick` keeps two more trees of the code, so a larger cart runs in Rhai alone.
const MAX_QUICK_BYTES: usize = 1 << 20;

pub struct Program {
    pub top_level: Vec<Step>,
    /// The top level of the tests file, which runs after `init()`.
    pub test_top_level: Vec<Step>,
    /// Each `fn test_*()` in the tests file, in order.
    pub tests: Vec<Test>,
    pub(super) functions: AST,
    pub(super) quick: Quick,
    pub(super) symbols: Symbols,
    pub(super) sources: Sources,
    pub(super) sites: Rc<[Site]>,
}

/// One top-level statement. For a `let` or `const`, just its initial value.
pub struct Step {
    pub(super) statement: Stmt,
    pub(super) at: Position,
    pub(super) defines: Option<Global>,
}

#[derive(Clone)]
pub struct Global {
    pub name: ImmutableString,
    pub slot: usize,
    pub constant: bool,
    pub fingerprint: u64,
}

pub struct Test {
    pub name: String,
    /// What to hand to `Vm::call`.
    pub function: String,
}

/// A loop or a function.
pub struct Site {
    pub kind: SiteKind,
    pub parent: Option<usize>,
    file: usize,
    at: Position,
}

impl Program {
    pub(super) fn compile(
        cart: &Cart,
        natives: &Natives,
        slots: &mut IndexSet<String>,
    ) -> Result<Self, Problem> {
        let files = cart.scripts.iter().map(Parsed::new).collect::<Result<Vec<_>, _>>()?;
        let symbols = Symbols::collect(&files, slots);
        if let Some(problem) = broken_rules(&files, &symbols).into_iter().next() {
            return Err(problem);
        }
        let mut program = Self {
            top_level: Vec::new(),
            test_top_level: Vec::new(),
            tests: Vec::new(),
            functions: AST::empty(),
            quick: Quick::new(&AST::empty()),
            symbols,
            sources: Sources::default(),
            sites: Rc::default(),
        };
        let (engine, mut module, mut sites) = (bare_engine(), Module::new(), Vec::new());
        for (index, file) in files.into_iter().enumerate() {
            let marked = rewrite::mark(&file, &program.symbols, natives, sites.len());
            let first = sites.len();
            sites.extend(file.facts.sites.iter().map(|site| Site {
                kind: site.kind,
                parent: site.parent.map(|parent| first + parent),
                file: index,
                at: site.at,
            }));
            let (text, header) = program.sources.add(file.script, marked);
            let parts = parse::parse_in_parts(&engine, &header, &text, drop).map_err(|error| {
                explain::in_marked_text(&error).at(program.sources.place(error.1))
            })?;
            // Libraries come first, so a cart's function replaces theirs.
            for function in parts
                .iter()
                .flat_map(AST::iter_fn_def)
                .filter(|function| Marker::read(&function.name).is_none())
            {
                module.set_script_fn(function.clone());
            }
            program.add_top_level(&file, &parts);
        }
        program.functions = AST::new_from_module(module);
        if cart.scripts.iter().map(|script| script.text.len()).sum::<usize>() <= MAX_QUICK_BYTES {
            program.quick = Quick::new(&program.functions);
        }
        program.sites = sites.into();
        Ok(program)
    }

    /// A stored closure keeps its old code, so an edit must bring that code along.
    pub fn inherit_closures(&mut self, old: &Self) {
        let mut module = Module::new();
        let closures =
            old.functions.iter_fn_def().filter(|function| scan::is_closure(&function.name));
        for function in closures.chain(self.functions.iter_fn_def()) {
            module.set_script_fn(function.clone());
        }
        self.functions = AST::new_from_module(module);
    }

    /// Leaves out those of the tests file.
    pub fn function_names(&self) -> impl Iterator<Item = &str> {
        self.symbols.function_names(false)
    }

    /// The slots of the tests file's own variables.
    pub fn test_slots(&self) -> impl Iterator<Item = usize> {
        self.test_top_level.iter().filter_map(|step| Some(step.defines.as_ref()?.slot))
    }

    pub(super) fn place_of(&self, site: &Site) -> Place {
        self.sources.place_in(site.file, site.at)
    }

    fn add_top_level(&mut self, file: &Parsed, parts: &[AST]) {
        let in_tests = file.script.role == Role::Tests;
        let steps = parts.iter().flat_map(AST::statements).map(|statement| match statement {
            Stmt::Var(definition, ..) => Step {
                statement: Stmt::Expr(definition.1.clone().into()),
                at: definition.0.pos,
                defines: self.symbols.global(&definition.0.name, in_tests).cloned(),
            },
            other => Step { statement: other.clone(), at: other.position(), defines: None },
        });
        if !in_tests {
            return self.top_level.extend(steps);
        }
        self.test_top_level.extend(steps);
        let tests = file.facts.functions.iter().filter(|f| f.name.starts_with("test_"));
        let test = |name: &str| Test {
            name: name.into(),
            function: format!("{}{name}", markers::TEST_FUNCTION),
        };
        self.tests.extend(tests.map(|function| test(&function.name)));
    }
}
