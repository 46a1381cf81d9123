//! The program's functions as Rhai sees them. Rhai lets nobody build a function's body, so each is
//! parsed from a stub that holds one `Extension::Body`. The console then chooses who runs the real one.

use super::{EXTENSION, Extension, Function};
use rhai::{Dynamic, Engine, FnCallHashes, FnPtr, ImmutableString, Module, ScriptFuncDef};
use std::cell::Cell;
use std::rc::Rc;

/// Also gives the hash that calls each function, whatever else has its name.
pub fn library(functions: &[Rc<Function>]) -> (Module, Vec<FnCallHashes>) {
    let mut module = Module::new();
    let add = |(number, function): (usize, &Rc<Function>)| {
        FnCallHashes::from_hash(module.set_script_fn(ScriptFuncDef {
            this_type: function.this_type.clone(),
            access: function.access,
            ..stub(number, &function.name, &function.params)
        }))
    };
    let hashes = functions.iter().enumerate().map(add).collect();
    (module, hashes)
}

/// What Rhai would put into a call of this name. `count` leaves out what stands before a dot.
pub fn hashes_of(name: &ImmutableString, count: usize, dot: bool) -> FnCallHashes {
    let hash = |count| Module::new().set_script_fn(stub(0, name, &vec![name.clone(); count]));
    match dot {
        true => FnCallHashes::from_script_and_native(hash(count), hash(count + 1)),
        false => FnCallHashes::from_hash(hash(count)),
    }
}

pub fn pointer_to(function: &Function) -> FnPtr {
    stub(0, &function.name, &function.params).into()
}

fn stub(number: usize, name: &ImmutableString, params: &[ImmutableString]) -> ScriptFuncDef {
    thread_local! {
        static NUMBER: Cell<usize> = const { Cell::new(0) };
        static PARSER: Engine = {
            let mut engine = Engine::new_raw();
            let parse = |_: &[ImmutableString], _: &str, state: &mut Dynamic| {
                *state = Dynamic::from(Extension::Body(NUMBER.get()));
                Ok(None)
            };
            engine.register_custom_syntax_with_state_raw(EXTENSION, parse, false, |_, _, _| Ok(().into()));
            engine
        };
    }
    NUMBER.set(number);
    let parsed = PARSER.with(|engine| engine.compile(format!("fn f() {{ {EXTENSION} }}")));
    let stub = parsed.ok().and_then(|ast| ast.iter_fn_def().next().cloned());
    let stub = Rc::unwrap_or_clone(stub.expect("the stub is always the same text"));
    ScriptFuncDef { name: name.clone(), params: params.iter().cloned().collect(), ..stub }
}
