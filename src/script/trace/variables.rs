//! Lends a running script's top-level variables.

use crate::script::{Program, Vm};
use rhai::Dynamic;

impl Vm {
    /// Each one's name, its value, and whether it is a constant.
    pub(super) fn each_variable(
        &self,
        program: &Program,
        visit: &mut dyn FnMut(&str, &Dynamic, bool),
    ) {
        let globals = self.host.globals.borrow();
        for step in &program.top_level {
            if let Some(variable) =
                step.defines.as_ref().and_then(|global| globals.get(global.slot))
            {
                visit(&variable.name, &variable.value, variable.constant);
            }
        }
    }
}
