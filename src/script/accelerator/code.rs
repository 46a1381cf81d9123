//! A program's functions, each lowered when it is first called.

use super::lower;
use super::tally::Tally;
use super::tree::Body;
use crate::script::calls;
use crate::script::link::{self, Compiled, Natives, is_closure};
use foldhash::HashMap;
use rhai::{Caches, FnCallHashes, FnPtr, Module};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub struct Code {
    pub program: Rc<Compiled>,
    pub tally: Tally,
    pub(super) functions: Vec<Function>,
    by_name: HashMap<String, Vec<usize>>,
    pub(super) library: Rc<Module>,
    /// Rhai's notes on where it found each function, kept from call to call.
    pub(super) spare_caches: RefCell<Vec<Caches>>,
}

pub(super) struct Function {
    pub source: Rc<link::Function>,
    pub hashes: FnCallHashes,
    body: OnceCell<Option<Body>>,
}

impl Code {
    /// A stored closure keeps its old code, so an edit must bring those of `before` along.
    pub fn new(program: Rc<Compiled>, before: Option<&Self>) -> Self {
        let old = before.iter().flat_map(|code| &code.functions).map(|function| &function.source);
        let mut sources: Vec<Rc<link::Function>> = Vec::new();
        let mut by_name = HashMap::<String, Vec<usize>>::default();
        for new in old.filter(|old| is_closure(&old.name)).chain(&program.functions) {
            let namesakes = by_name.entry(new.name.to_string()).or_default();
            let is_replaced = |old: &link::Function| {
                (old.params.len(), &old.this_type) == (new.params.len(), &new.this_type)
            };
            match namesakes.iter().find(|&&number| is_replaced(&sources[number])) {
                Some(&number) => sources[number] = new.clone(),
                None => {
                    namesakes.push(sources.len());
                    sources.push(new.clone());
                }
            }
        }
        let (library, hashes) = link::library(&sources);
        let function = |(source, hashes)| Function { source, hashes, body: OnceCell::new() };
        let functions = sources.into_iter().zip(hashes).map(function).collect();
        Self {
            tally: Tally::new(program.sources.last_line()),
            program,
            functions,
            by_name,
            library: library.into(),
            spare_caches: RefCell::default(),
        }
    }

    /// The function that a plain call reaches.
    pub fn find(&self, name: &str, count: usize) -> Option<usize> {
        self.all(name, count).find(|&number| self.functions[number].source.this_type.is_none())
    }

    /// Those declared for one type too.
    pub(super) fn all(&self, name: &str, count: usize) -> impl Iterator<Item = usize> {
        let namesakes = self.by_name.get(name).into_iter().flatten().copied();
        namesakes.filter(move |&number| self.functions[number].source.params.len() == count)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// The function that a pointer leads to, if no other has its name.
    pub(super) fn closure(&self, pointer: &FnPtr) -> Option<usize> {
        let name = pointer.fn_name();
        let &[number] = &self.by_name.get(name)?[..] else { return None };
        let is_the_only_one = || {
            self.functions[number].source.this_type.is_none()
                && calls::named(name).next().is_none()
                && !(1..=3).any(|count| Natives::rhai_has(name, count))
        };
        (pointer.is_anonymous() || is_the_only_one()).then_some(number)
    }

    /// `None` if only Rhai can run it.
    #[inline(always)]
    pub(super) fn body(&self, number: usize) -> Option<&Body> {
        let Function { source, body, .. } = &self.functions[number];
        let lower = || {
            let code = source.code.as_ref().filter(|code| !code.needs_rhai)?;
            Some(lower::body(self, &code.tree, &source.params, is_closure(&source.name)))
        };
        body.get_or_init(lower).as_ref()
    }
}
