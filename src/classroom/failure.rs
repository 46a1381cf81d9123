//! Opens a failed test for stepping.

use super::TestRunner;
use crate::cart::{Cart, CartFiles};
use crate::console::{Setup, Trace};
use crate::script::{Gauges, trace};
use std::cell::Cell;
use std::rc::Rc;

/// What the test itself did, with the last frame that it played. It ends where the test failed.
pub fn trace_failure(files: &CartFiles, test: &str, gauges: Gauges) -> Option<Rc<Trace>> {
    let runner =
        TestRunner::for_cart(Cart::load(files.clone()).ok()?, &Setup::quiet(gauges)).ok()?;
    let index = runner.names().iter().position(|name| name == test)?;
    let played = Rc::new(Cell::new(0));
    let counter = played.clone();
    runner.before_each_frame(move |frames| {
        counter.set(frames);
        Ok(())
    });
    runner.run(index).err()?;

    let (vm, program) = runner.script();
    // The runner belongs to the machine, so a strong hold here would keep both for ever.
    let (switch, last) = (Rc::downgrade(&vm), played.get());
    runner.before_each_frame(move |frames| {
        if let Some(vm) = switch.upgrade() {
            vm.trace_calls(frames == last);
        }
        Ok(())
    });
    let run = |wish| Some(vm.traced(&program, wish, || runner.run(index)));
    trace::around(last, None, run).map(|(trace, _)| trace.into())
}
