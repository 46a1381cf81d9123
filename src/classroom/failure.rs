//! Opens a failed test for stepping.

use super::TestRunner;
use crate::cart::{Cart, CartFiles, Role};
use crate::console::{Setup, Step, Trace};
use crate::messages::{Problem, grading};
use crate::script::{Gauges, trace};
use std::cell::Cell;
use std::rc::Rc;

/// What the test itself did, with the last frame that it played. It ends where the test failed.
/// The test is played three times. `watcher` is told of the frames in all, and can stop it.
pub(super) fn trace_failure(
    files: &CartFiles,
    test: &str,
    gauges: Gauges,
    watcher: Rc<dyn Fn(u64) -> Result<(), Problem>>,
) -> Option<Trace> {
    let runner =
        TestRunner::for_cart(Cart::load(files.clone()).ok()?, &Setup::quiet(gauges)).ok()?;
    let index = runner.names().iter().position(|name| name == test)?;
    let played = Rc::new(Cell::new(0));
    let counter = played.clone();
    let count = move || {
        counter.update(|frames| frames + 1);
        watcher(counter.get())
    };
    let first_count = count.clone();
    runner.before_each_frame(move |_| first_count());
    runner.run(index).err().filter(|failure| !failure.is(grading::id::test_stopped))?;

    let (vm, program) = runner.script();
    // The runner belongs to the machine, so a strong hold here would keep both for ever.
    let (switch, last) = (Rc::downgrade(&vm), played.get());
    runner.before_each_frame(move |frames| {
        if let Some(vm) = switch.upgrade() {
            vm.trace_calls(frames == last);
        }
        count()
    });
    let run = |wish| Some(vm.traced(&program, wish, || runner.run(index)));
    let (mut trace, _) = trace::around(last, None, run)?;
    nest_the_game(&mut trace.steps);
    Some(trace)
}

/// A frame is a run of its own, but to the user it is a call from the test's `step` or `tap`.
fn nest_the_game(steps: &mut [Step]) {
    let mut test_step = None;
    for index in 0..steps.len() {
        if Role::of(&steps[index].line.file) == Some(Role::Tests) {
            test_step = Some(index);
        } else if let Some(caller) = steps[index].caller.or(test_step) {
            steps[index].caller = Some(caller);
            steps[index].depth = steps[caller].depth + 1;
        }
    }
}
