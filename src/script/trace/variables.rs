//! Lends a running script's variables, and parts of them.

use super::notation::key_name;
use super::target::{Formula, Target};
use crate::script::Program;
use crate::script::calls::Host;
use crate::script::language::{Key, Runtime, Variable};
use crate::script::values::ValueRef;
use rhai::{Dynamic, EvalContext};
use std::rc::Rc;

/// Each one's name, its value, and whether it is a constant. While Rhai is applying an operation
/// to one of them, there are none.
pub(super) fn each_variable(
    host: &Host,
    program: &Program,
    visit: &mut dyn FnMut(&str, &Dynamic, bool),
) {
    let globals = host.globals.borrow();
    for global in program.globals() {
        globals.read(global.slot, |value| visit(&global.name, value, global.constant));
    }
}

/// The variables as a traced statement sees them. Without a context, there are no local ones.
pub(super) struct Variables {
    pub host: Rc<Host>,
    pub program: Rc<Program>,
    pub runtime: Runtime,
}

/// A variable, or a value somewhere inside one.
#[derive(Clone, PartialEq)]
pub(super) struct Part {
    root: String,
    /// It is the top-level variable of that name, whatever local one there may be.
    is_global: bool,
    keys: Vec<Key>,
}

impl Variables {
    /// A `this` that stands for a part of a top-level variable is that part.
    pub fn whole(&self, name: &str, context: &EvalContext) -> Part {
        let bound = || {
            let path = self.runtime.bound_path(context.this_ptr().filter(|_| name == "this")?)?;
            let Variable::Global(slot) = path.variable else { return None };
            let root = self.program.globals().find(|global| global.slot == slot)?.name.to_string();
            Some(Part { root, is_global: true, keys: path.keys.to_vec() })
        };
        bound().unwrap_or_else(|| Part { root: name.into(), is_global: false, keys: Vec::new() })
    }

    /// Follows the keys for as long as they lead to something, and says if that was all the way.
    pub fn narrowest(&self, target: &Target, context: &EvalContext) -> (Part, bool) {
        let mut part = self.whole(&target.root, context);
        for formula in &target.keys {
            let key = self.work_out(formula, context).and_then(|index| {
                self.with(&part, Some(context), |outer| {
                    let key = Key::new(ValueRef::of(outer), ValueRef::of(&index))?;
                    key.of(outer).is_some().then_some(key)
                })?
            });
            let Some(key) = key else { return (part, false) };
            part.keys.push(key);
        }
        (part, true)
    }

    pub fn with<T>(
        &self,
        part: &Part,
        context: Option<&EvalContext>,
        read: impl FnOnce(&Dynamic) -> T,
    ) -> Option<T> {
        let inside = |root: &Dynamic| {
            let root = root.read_lock::<Dynamic>()?;
            Key::walk(&part.keys, &root).map(read)
        };
        let local = context.filter(|_| !part.is_global).and_then(|context| match &*part.root {
            "this" => context.this_ptr().filter(|this| !this.is_unit()),
            name => context.scope().get(name),
        });
        if let Some(root) = local {
            return inside(root);
        }
        let global = self.program.globals().filter(|global| global.name == *part.root).last()?;
        self.host.globals.borrow().read(global.slot, inside)?
    }

    /// Only to a whole number or a text.
    fn work_out(&self, formula: &Formula, context: &EvalContext) -> Option<Dynamic> {
        match formula {
            Formula::Int(whole) => Some((*whole).into()),
            Formula::Text(text) => Some(text.as_str().into()),
            Formula::Read(target) => {
                let (part, is_complete) = self.narrowest(target, context);
                let copy = |it: &Dynamic| (it.is_int() || it.is_string()).then(|| it.clone());
                self.with(&part, Some(context), copy)?.filter(|_| is_complete)
            }
            Formula::Sum(sign, sides) => {
                let side = |number: usize| self.work_out(&sides[number], context)?.as_int().ok();
                let (left, right) = (side(0)?, side(1)?);
                let result = match sign {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    '*' => left.checked_mul(right),
                    '/' => left.checked_div(right),
                    _ => left.checked_rem(right),
                };
                result.map(Dynamic::from)
            }
        }
    }
}

impl Part {
    /// Such as `all[2].x`.
    pub fn name(&self) -> String {
        let step = |key: &Key| match key {
            Key::Index(index) => format!("[{index}]"),
            Key::Name(name) => format!(".{}", key_name(name)),
        };
        std::iter::once(self.root.clone()).chain(self.keys.iter().map(step)).collect()
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.root == other.root && other.keys.starts_with(&self.keys)
    }
}
