//! Plays one frame again under the debugger, and leaves the game as it was.

use crate::console::Console;
use crate::input::Event;
use crate::script::trace::{self, Question, Trace, TraceOptions, TracedRun};

impl Console {
    /// Frame 0 is the top level and `init`. `None` if the frame is not remembered.
    pub fn run_past(&mut self, frame: u64, options: TraceOptions) -> Option<TracedRun> {
        let Some(before) = frame.checked_sub(1) else {
            let boot = |console: &mut Self| {
                let (vm, program) = (console.vm.clone(), console.first.0.program.clone());
                vm.host.meter.run(|| console.clear());
                let start = || console.run_top_level().and_then(|()| console.run_init());
                vm.traced(&program, options, || vm.host.meter.run(start))
            };
            return self.aside(boot).ok();
        };
        let events = self.history.input_at(before)?.clone();
        let play = |console: &mut Self| {
            console.metered(|console, _| console.return_to(before));
            console.run_traced(&events, options)
        };
        let mut run = self.aside(play).ok()?;
        // The frame ran once, so this is the debugger's own failure. It needs more stack, for one.
        run.is_cut_short |= run.problem.take().is_some();
        Some(run)
    }

    /// The frame that `events` would lead to.
    pub fn run_next(&mut self, events: &[Event], options: TraceOptions) -> Option<TracedRun> {
        self.aside(|console| console.run_traced(events, options)).ok()
    }

    /// With the step that answers `question`, if one does.
    pub fn trace_past(
        &mut self,
        frame: u64,
        question: Option<&Question>,
    ) -> Option<(Trace, Option<usize>)> {
        let then = match frame {
            0 => &self.first.0,
            _ => &self.history.chapter_at(frame - 1)?.version,
        };
        let is_outdated = !self.is_newest(then);
        let (mut trace, step) =
            trace::around(frame, question, |options| self.run_past(frame, options))?;
        trace.is_outdated = is_outdated;
        Some((trace, step))
    }

    pub fn trace_next(
        &mut self,
        events: &[Event],
        question: Option<&Question>,
    ) -> Option<(Trace, Option<usize>)> {
        trace::around(self.frame() + 1, question, |options| self.run_next(events, options))
    }

    fn run_traced(&mut self, events: &[Event], options: TraceOptions) -> TracedRun {
        let (vm, program) = (self.vm.clone(), self.program().clone());
        vm.traced(&program, options, || vm.host.meter.run(|| self.play_frame(events)))
    }
}
