//! In Rhai, `fn next() { bag.next() }` calls itself. But a method that is declared for one type
//! comes first, so functions with no body are added, which hand the dot call back to the built-in.

use super::{Function, Natives, Symbols, scan};
use crate::script::calls;
use rhai::{FnAccess, Position};

/// The types that Rhai's own methods work on, as `type_of` names them.
const RHAI_TYPES: [&str; 7] = ["array", "map", "string", "char", "i64", "f64", "range"];

pub fn forwarders(symbols: &Symbols) -> impl Iterator<Item = Function> {
    symbols.game_scopes().flat_map(move |scope| {
        let functions = symbols.functions_of(scope);
        let functions = functions.flat_map(|all| all.iter().map(move |function| (function, all)));
        functions.flat_map(move |(function, namesakes)| {
            types_to_forward(function, namesakes).into_iter().map(move |kind| Function {
                name: symbols.filed_name(&function.name, scope),
                params: function.params.clone(),
                this_type: Some(kind.into()),
                access: FnAccess::Public,
                at: Position::NONE,
                body: None,
            })
        })
    })
}

fn types_to_forward(function: &scan::Function, namesakes: &[scan::Function]) -> Vec<&'static str> {
    let (name, count) = (&function.name, function.params.len());
    let console = || calls::named(name).filter(|call| !call.only_in_tests());
    let receivers = console().filter(|call| call.takes(count)).filter_map(|call| call.receiver());
    let mut types: Vec<&str> = receivers.map(|kind| kind.type_name()).collect();
    let is_built_in = Natives::rhai_has(name, count + 1)
        || console().any(|call| call.receiver().is_none() && call.takes(count + 1));
    // A function that uses `this`, or names a type, is meant for dot calls on the cart's own values.
    if is_built_in && !function.uses_this && function.this_type.is_none() {
        let has_own = |kind| namesakes.iter().any(|own| own.this_type.as_deref() == Some(kind));
        types.extend(RHAI_TYPES.into_iter().filter(|kind| !has_own(*kind)));
    }
    types
}
