//! A cheap way into any of Rhai's own functions. Rhai hashes a function's name and the types of
//! its arguments at every call. Here each place in a script keeps the functions that Rhai has found.

use crate::script::language::{Outcome, Rhai, placed};
use rhai::{
    Caches, Dynamic, EvalContext, FnArgsVec, ImmutableString, NativeCallContext, Position,
    RhaiFunc, Scope,
};
use std::any::TypeId;
use std::cell::RefCell;
use std::rc::Rc;

pub struct Native {
    name: ImmutableString,
    overloads: RefCell<Vec<Rc<Overload>>>,
}

pub struct Overload {
    types: Vec<TypeId>,
    function: RhaiFunc,
    /// Rhai hands it its first argument itself, and not a copy.
    pub is_method: bool,
    needs_context: bool,
    changes_first: bool,
}

impl Native {
    pub fn new(name: ImmutableString) -> Self {
        Self { name, overloads: RefCell::default() }
    }

    pub fn overload(&self, first: &Dynamic, others: &[Dynamic]) -> Option<Rc<Overload>> {
        let fits = |overload: &&Rc<Overload>| {
            overload.types[0] == first.type_id()
                && others.iter().zip(&overload.types[1..]).all(|(arg, of)| arg.type_id() == *of)
        };
        self.overloads.borrow().iter().find(fits).cloned()
    }

    /// The function must not call the script. `caches` is for `learn` alone.
    pub fn call(
        &self,
        rhai: &mut Rhai,
        caches: &RefCell<Caches>,
        first: &mut Dynamic,
        others: &mut [Dynamic],
        at: Position,
    ) -> Outcome<Dynamic> {
        match self.overload(first, others) {
            Some(known) if !known.is_method => {
                self.call_overload(&known, rhai, &mut first.clone(), others, at)
            }
            Some(known) if !(known.changes_first && first.is_read_only()) => {
                self.call_overload(&known, rhai, first, others, at)
            }
            _ => self.learn(rhai, &mut caches.borrow_mut(), first, others, at),
        }
    }

    pub fn call_overload(
        &self,
        overload: &Overload,
        rhai: &Rhai,
        first: &mut Dynamic,
        others: &mut [Dynamic],
        at: Position,
    ) -> Outcome<Dynamic> {
        let context = overload.needs_context.then(|| {
            NativeCallContext::from((rhai.engine, self.name.as_str(), None, &*rhai.global, at))
        });
        let call = |args: &mut [&mut Dynamic]| match &overload.function {
            RhaiFunc::Pure { func, .. } | RhaiFunc::Method { func, .. } => func(context, args),
            RhaiFunc::Plugin { func } => func.call(context, args),
            RhaiFunc::StaticPlugin { func } => func.call(context, args),
            _ => unreachable!("Rhai has run it as a native function"),
        };
        let outcome = match others {
            [] => call(&mut [first]),
            [second] => call(&mut [first, second]),
            [second, third] => call(&mut [first, second, third]),
            _ => call(&mut std::iter::once(first).chain(others).collect::<Vec<_>>()),
        };
        outcome.map_err(|error| placed(error, at))
    }

    /// Has Rhai make the call, and takes from its cache the function that it has found.
    #[cold]
    fn learn(
        &self,
        rhai: &mut Rhai,
        caches: &mut Caches,
        first: &mut Dynamic,
        others: &mut [Dynamic],
        at: Position,
    ) -> Outcome<Dynamic> {
        // Rhai does more for `print` and `debug` than call a function.
        let is_wanted = self.overload(first, others).is_none()
            && !matches!(self.name.as_str(), "print" | "debug");
        let mut args: FnArgsVec<&mut Dynamic> = std::iter::once(first).chain(others).collect();
        let types = args.iter().map(|arg| Dynamic::type_id(arg)).collect();
        let outcome = EvalContext::new(rhai.engine, rhai.global, caches, &mut Scope::new(), None)
            .call_native_fn_raw(&self.name, true, &mut args);
        let found = caches.fn_resolution_cache_mut().dict.drain().find_map(|(_, entry)| entry);
        if let Some(function) = found.filter(|_| is_wanted).map(|entry| entry.func) {
            self.overloads.borrow_mut().push(Rc::new(Overload {
                types,
                is_method: function.is_method(),
                needs_context: function.has_context(),
                changes_first: !function.is_pure(),
                function,
            }));
        }
        outcome.map_err(|error| placed(error, at))
    }
}
