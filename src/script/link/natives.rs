//! The names and argument counts of every function that is not the cart's own.

use rhai::packages::{self, Package};
use rhai::{Engine, Module};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Rhai handles these itself, so they are not in its list of functions.
const KEYWORDS: [(&str, std::ops::Range<usize>); 7] = [
    ("type_of", 1..2),
    ("Fn", 1..2),
    ("call", 1..32),
    ("curry", 1..32),
    ("is_shared", 1..2),
    ("is_def_var", 1..2),
    ("is_def_fn", 2..4),
];

/// What a cart has of Rhai's core package.
const CORE: [(&str, usize); 2] = [("take", 1), ("parse_json", 1)];

pub struct Natives(BTreeMap<String, BTreeSet<usize>>);

impl Natives {
    pub fn of(engine: &Engine) -> Self {
        let signature =
            |info: rhai::FuncInfo| Some((info.metadata.name.to_string(), info.metadata.num_params));
        let mut natives: BTreeMap<_, BTreeSet<_>> =
            KEYWORDS.map(|(name, counts)| (name.to_owned(), counts.collect())).into();
        for (name, count) in engine.collect_fn_metadata(None, signature, true) {
            natives.entry(name).or_default().insert(count);
        }
        Self(natives)
    }

    /// Whether the function is one of Rhai's own.
    pub fn rhai_has(name: &str, count: usize) -> bool {
        thread_local! {
            static STOCK: Natives = {
                let mut engine = Engine::new_raw();
                engine.register_global_module(standard_library());
                Natives::of(&engine)
            };
        }
        STOCK.with(|stock| stock.has(name, count)) || CORE.contains(&(name, count))
    }

    /// For a dot call, `count` includes what stands before the dot.
    pub fn has(&self, name: &str, count: usize) -> bool {
        self.0.get(name).is_some_and(|counts| counts.contains(&count))
    }

    pub fn counts(&self, name: &str) -> impl Iterator<Item = usize> {
        self.0.get(name).into_iter().flatten().copied()
    }

    /// Without operators, properties and hidden names.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let callable = |name: &&str| name.starts_with(char::is_alphabetic) && !name.contains('$');
        self.0.keys().map(String::as_str).filter(callable)
    }
}

/// Rhai's standard library, without blobs and without the core package, which has `sleep` and `exit`.
pub fn standard_library() -> Rc<Module> {
    thread_local! {
        static LIBRARY: Rc<Module> = {
            let mut module = Module::new();
            packages::ArithmeticPackage::init(&mut module);
            packages::BasicStringPackage::init(&mut module);
            packages::BasicIteratorPackage::init(&mut module);
            packages::BasicFnPackage::init(&mut module);
            packages::BitFieldPackage::init(&mut module);
            packages::LogicPackage::init(&mut module);
            packages::BasicMathPackage::init(&mut module);
            packages::BasicArrayPackage::init(&mut module);
            packages::BasicMapPackage::init(&mut module);
            packages::MoreStringPackage::init(&mut module);
            // Left lazy, Rhai hashes every function in the library on each look-up.
            module.register_lazy_functions().build_index();
            module.into()
        };
    }
    LIBRARY.with(Rc::clone)
}
