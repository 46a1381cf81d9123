//! Opens a failed test for stepping.

use super::TestRunner;
use crate::cart::{Cart, CartFiles};
use crate::console::{Setup, Trace};
use crate::messages::{Problem, grading};
use crate::script::Gauges;
use crate::script::trace::{CountReader, Coverage, Passes, STEPS_SHOWN};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

/// The rest is left for the test's own statements, and for the functions that it calls.
const STEPS_OF_FRAMES: u64 = STEPS_SHOWN as u64 * 2 / 3;

/// What the test and its calls did, up to where it failed. Of very many frames, it has the last.
/// The test is played a few times. `watcher` is told of the frames in all, and can stop it.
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
    let count = move || {
        played.update(|frames| frames + 1);
        watcher(played.get())
    };
    let (vm, program) = runner.script();
    let statements = vm.statements(&program);

    // How many statements had run when each frame began.
    let starts = Rc::new(RefCell::new(Vec::new()));
    let (notes, counted, first_count) = (starts.clone(), program.clone(), count.clone());
    runner.before_each_frame(move |_| {
        notes.borrow_mut().push(counted.runs_in_all());
        first_count()
    });
    let failure = runner.run(index).err().filter(|it| !it.is(grading::id::test_stopped))?;
    let (starts, end) = (starts.take(), program.runs_in_all());
    let too_early = starts.partition_point(|start| end - start > STEPS_OF_FRAMES);
    let left_out = too_early.min(starts.len().saturating_sub(1)) as u64;
    let mut reader = CountReader::default();
    let ran = BTreeSet::from_iter(reader.take_runs(&program, &statements));

    // The runner belongs to the machine, so a strong hold here would keep both for ever.
    let switch = Rc::downgrade(&vm);
    runner.before_each_frame(move |frame| {
        match switch.upgrade() {
            Some(vm) if frame <= left_out => vm.leave_out_calls(),
            Some(vm) => _ = vm.trace_calls(true),
            None => {}
        }
        count()
    });
    let run = |options| Some(vm.traced(&program, options, || runner.run(index)));
    let (mut trace, _) = Passes::new(None, Some(failure)).all_at_once(run)?;
    // Only what is played untraced is counted.
    let unseen = match (trace.is_partial, left_out) {
        (true, _) => ran.clone(),
        (false, 0) => BTreeSet::new(),
        (false, _) => reader.take_runs(&program, &statements).into_iter().collect(),
    };
    trace.frame = starts.len() as u64;
    trace.is_partial |= left_out > 0;
    trace.coverage = Coverage { ran, unseen };
    Some(trace)
}
