//! One Rhai engine, wired to one `Host`.

use super::api::{self, Host, raise};
use super::builtins::{self, Power};
use super::compile::{self, METHOD, Marker, Natives, Program, Step};
use super::explain;
use super::globals::Variable;
use super::meter::MAX_CALL_DEPTH;
use super::values::{summary, to_picture};
use crate::cart::Cart;
use crate::messages::{Problem, engine as say};
use indexmap::IndexSet;
use rhai::packages::{self, Package};
use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Module, Scope};
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// A top-level variable, as the inspector shows it.
#[derive(PartialEq)]
pub struct Watch {
    pub name: String,
    pub text: String,
    pub field: Option<api::SharedField>,
}

pub struct Vm {
    pub host: Rc<Host>,
    pub(super) natives: Natives,
    engine: Engine,
    /// A name keeps its slot through every edit, since stored closures keep their old code.
    slots: RefCell<IndexSet<String>>,
}

impl Vm {
    pub fn new(host: Host) -> Self {
        let host = Rc::new(host);
        let mut engine = compile::bare_engine();
        engine.register_global_module(standard_library());
        builtins::register(&mut engine, &host);
        api::register(&mut engine, &host);
        // A few more than the limit, for the console's own call and the closures on the way.
        engine.set_max_call_levels(MAX_CALL_DEPTH + 4).set_fail_on_invalid_map_property(true);
        let [printing, debugging, stepping, resolving] = std::array::from_fn(|_| host.clone());
        engine.on_print(move |text| printing.print(text));
        engine.on_debug(move |text, _, _| debugging.print(text));
        engine.on_progress(move |_| stepping.meter.step().map(|_| Dynamic::UNIT));
        #[expect(deprecated, reason = "Rhai marks this as volatile, not as going away")]
        engine.on_var(move |name, index, context| match index {
            0 => resolve(&resolving, name, context.call_level()),
            _ => Ok(None),
        });
        #[expect(deprecated, reason = "Rhai marks this as volatile, not as going away")]
        engine.on_missing_function(|name, args, _, mut context| {
            let built_in = name.strip_prefix(METHOD);
            built_in.map(|name| context.call_native_fn_raw(name, true, args)).transpose()
        });
        Self { natives: Natives::of(&engine), engine, host, slots: RefCell::default() }
    }

    pub fn compile(&self, cart: &Cart) -> Result<Program, Problem> {
        Program::compile(cart, &self.natives, &mut self.slots.borrow_mut())
    }

    /// Runs top-level statements one at a time, so that functions see each variable at once.
    pub fn run_steps(&self, program: &Program, steps: &[Step]) -> Result<(), Problem> {
        for step in steps {
            let ast = AST::new([step.statement.clone()], program.functions.shared_lib().clone());
            let run = || self.engine.eval_ast::<Dynamic>(&ast);
            let value = self
                .guard(program, run)
                .map_err(|problem| problem.at(program.sources.place(step.at)))?;
            let Some(global) = &step.defines else { continue };
            let value = value.flatten();
            // Rhai marks an unshared answer read-only, and that would stick to every copy of it.
            let value = if global.constant { value.into_read_only() } else { value }.into_shared();
            let (name, constant, fingerprint) =
                (global.name.clone(), global.constant, global.fingerprint);
            self.host
                .globals
                .borrow_mut()
                .set(global.slot, Variable { name, value, constant, fingerprint });
        }
        Ok(())
    }

    /// Calls a function of no arguments, if the program has it.
    pub fn call(&self, program: &Program, name: &str) -> Result<(), Problem> {
        let library = program.functions.shared_lib();
        if library.get_script_fn(name, 0).is_none() {
            return Ok(());
        }
        let call = || {
            program.quick.call(&self.engine, &self.host, library, name).unwrap_or_else(|| {
                let (options, scope) = (CallFnOptions::new().eval_ast(false), &mut Scope::new());
                self.engine.call_fn_with_options(options, scope, &program.functions, name, ())
            })
        };
        self.guard(program, call).map(drop)
    }

    /// The top-level variables, as `--state` writes them.
    pub fn variables(&self, program: &Program) -> serde_json::Value {
        let globals = self.host.globals.borrow();
        let defined =
            program.top_level.iter().filter_map(|step| globals.get(step.defines.as_ref()?.slot));
        defined
            .map(|variable| (variable.name.to_string(), to_picture(&variable.value, 32 << 20)))
            .collect()
    }

    pub fn watches(&self, program: &Program) -> Vec<Watch> {
        let globals = self.host.globals.borrow();
        let defined =
            program.top_level.iter().filter_map(|step| globals.get(step.defines.as_ref()?.slot));
        let watch = |Variable { name, value, .. }: &Variable| Watch {
            name: name.to_string(),
            text: summary(value),
            field: value.read_lock::<api::SharedField>().map(|field| field.clone()),
        };
        defined.filter(|variable| !variable.constant).map(watch).collect()
    }

    /// Rhai cannot name the type of a top-level variable, because it is shared.
    pub(super) fn type_of_global(&self, slot: usize) -> Option<&'static str> {
        self.host.globals.borrow().get(slot).map(|variable| variable.value.type_name())
    }

    fn guard(
        &self,
        program: &Program,
        run: impl FnOnce() -> Outcome<Dynamic>,
    ) -> Result<Dynamic, Problem> {
        self.host.trail.borrow_mut().start(&program.sites);
        let outcome = catch_unwind(AssertUnwindSafe(run)).map_err(|_| say::engine_fault())?;
        // Some of Rhai's own functions swallow an error, even the one that stops a script.
        let stopped =
            |_| Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, rhai::Position::NONE).into());
        let outcome =
            outcome.and_then(|value| self.host.meter.exceeded().map_or(Ok(value), stopped));
        outcome.map_err(|error| explain::runtime(*error, program, self))
    }
}

/// Rhai's standard library, without blobs, `sleep` and `exit`.
fn standard_library() -> Rc<Module> {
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

/// Answers for the names that the compiler put into the script.
fn resolve(host: &Host, name: &str, depth: usize) -> Outcome<Option<Dynamic>> {
    let (slot, lend) = match Marker::read(name) {
        None => return Ok(None),
        Some(Marker::Power) => return Ok(Some(Dynamic::from(Power(Dynamic::UNIT)))),
        Some(Marker::Site(site)) => {
            host.trail.borrow_mut().pass(site, depth);
            // An empty function returns this, and Rhai would mark an unshared one read-only.
            thread_local!(static NOTHING: Dynamic = Dynamic::UNIT.into_shared());
            return Ok(Some(NOTHING.with(Dynamic::clone)));
        }
        Some(Marker::Global(slot)) => (slot, false),
        Some(Marker::Lent(slot)) => (slot, true),
    };
    let globals = host.globals.borrow();
    let Some(Variable { value, .. }) = globals.get(slot) else {
        return Err(raise(say::no_value_yet(compile::plain_name(name))));
    };
    match value {
        _ if value.is_locked() => Err(raise(say::variable_in_use(compile::plain_name(name)))),
        _ if lend && value.is_array() => Ok(Some(value.flatten_clone().into_shared())),
        _ => Ok(Some(value.clone())),
    }
}
