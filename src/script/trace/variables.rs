//! Lends a running script's top-level variables.

use crate::script::Program;
use crate::script::calls::Host;
use rhai::Dynamic;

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
