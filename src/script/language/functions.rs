//! A program's functions, by number, and which of them a call reaches.

use super::counters::Counters;
use super::stopwatch::Stopwatch;
use crate::script::calls;
use crate::script::link::{self, Compiled, Function, Natives};
use crate::script::privacy::is_closure;
use foldhash::{HashMap, HashSet};
use rhai::{Caches, FnCallExpr, FnCallHashes, FnPtr, Module};
use std::cell::RefCell;
use std::rc::Rc;

pub struct Functions {
    pub program: Rc<Compiled>,
    pub counters: Counters,
    pub stopwatch: Stopwatch,
    pub all: Vec<Rc<Function>>,
    by_name: HashMap<String, Vec<usize>>,
    /// The closures that only an earlier version of the cart has.
    inherited: HashSet<String>,
    /// The same functions as Rhai sees them, and the hash that calls each.
    pub(super) library: Rc<Module>,
    pub(super) hashes: Vec<FnCallHashes>,
    pub(super) spare_caches: RefCell<Vec<Caches>>,
}

impl Functions {
    /// A stored closure keeps its old code, so an edit must bring those of `before` along.
    pub fn new(program: Rc<Compiled>, before: Option<&Self>) -> Self {
        let old = before.iter().flat_map(|before| &before.all).filter(|old| is_closure(&old.name));
        let mut inherited: HashSet<String> = old.clone().map(|old| old.name.to_string()).collect();
        program.functions.iter().for_each(|new| _ = inherited.remove(new.name.as_str()));
        let mut all: Vec<Rc<Function>> = Vec::new();
        let mut by_name = HashMap::<String, Vec<usize>>::default();
        for new in old.chain(&program.functions) {
            let namesakes = by_name.entry(new.name.to_string()).or_default();
            let is_replaced = |old: &Function| {
                (old.params.len(), &old.this_type) == (new.params.len(), &new.this_type)
            };
            match namesakes.iter().find(|&&number| is_replaced(&all[number])) {
                Some(&number) => all[number] = new.clone(),
                None => {
                    namesakes.push(all.len());
                    all.push(new.clone());
                }
            }
        }
        let (library, hashes) = link::library(&all);
        Self {
            counters: Counters::default(),
            stopwatch: Stopwatch::default(),
            program,
            all,
            by_name,
            inherited,
            library: library.into(),
            hashes,
            spare_caches: RefCell::default(),
        }
    }

    /// The positions in such a closure are those of a text that is gone.
    pub fn is_inherited(&self, name: &str) -> bool {
        !self.inherited.is_empty() && self.inherited.contains(name)
    }

    /// The function that a plain call of this name reaches.
    pub fn find(&self, name: &str, count: usize) -> Option<usize> {
        self.named(name, count).find(|&number| self.all[number].this_type.is_none())
    }

    /// Those that a call may reach, with those for one type first.
    pub fn candidates(&self, call: &FnCallExpr, dot: bool) -> Vec<usize> {
        let is_general = |&number: &usize| self.all[number].this_type.is_none();
        let mut numbers: Vec<usize> = self.named(&call.name, call.args.len()).collect();
        numbers.retain(|number| !call.hashes.is_native_only() && (dot || is_general(number)));
        numbers.sort_by_key(is_general);
        numbers
    }

    /// The function that a pointer leads to, if no other has its name.
    pub fn closure(&self, pointer: &FnPtr) -> Option<usize> {
        let name = pointer.fn_name();
        let &[number] = &self.by_name.get(name)?[..] else { return None };
        let is_the_only_one = || {
            self.all[number].this_type.is_none()
                && calls::named(name).next().is_none()
                && !(1..=3).any(|count| Natives::rhai_has(name, count))
        };
        (pointer.is_anonymous() || is_the_only_one()).then_some(number)
    }

    /// Those declared for one type too.
    pub(super) fn named(&self, name: &str, count: usize) -> impl Iterator<Item = usize> {
        let namesakes = self.by_name.get(name).into_iter().flatten().copied();
        namesakes.filter(move |&number| self.all[number].params.len() == count)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }
}
