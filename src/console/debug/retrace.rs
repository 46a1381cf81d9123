//! Plays one frame again under the debugger, and leaves the game as it was.

use crate::console::Console;
use crate::input::Event;
use crate::messages::Problem;
use crate::script::trace::{Statements, TraceOptions, TracedRun};
use std::sync::Arc;

/// What is to be traced.
pub enum Subject {
    /// Frame 0 is the top level and `init`.
    Past(u64),
    /// The frame that these events would lead to.
    Next(Vec<Event>),
    /// `draw` alone, on the game as it stands.
    Redraw,
}

impl Console {
    /// Those of the newest code.
    pub fn statements(&self) -> Arc<Statements> {
        self.vm.statements(self.newest())
    }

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

    /// What that frame would fail with.
    pub fn failure_of_next(&mut self, events: &[Event]) -> Option<Problem> {
        let host = self.vm.host.clone();
        self.aside(|console| host.meter.run(|| console.play_frame(events))).ok()?.err()
    }

    fn run_traced(&mut self, events: &[Event], options: TraceOptions) -> TracedRun {
        let (vm, program) = (self.vm.clone(), self.program().clone());
        vm.traced(&program, options, || vm.host.meter.run(|| self.play_frame(events)))
    }
}

impl Subject {
    pub fn run(&self, console: &mut Console, options: TraceOptions) -> Option<TracedRun> {
        let draw = |console: &mut Console, options| {
            let (vm, program) = (&console.vm, console.program());
            vm.traced(program, options, || vm.host.meter.run(|| vm.call(program, "draw")))
        };
        match self {
            Self::Past(frame) => console.run_past(*frame, options),
            Self::Next(events) => console.run_next(events, options),
            Self::Redraw => console.aside(|console| draw(console, options)).ok(),
        }
    }

    /// How many frames have been played once it has run.
    pub fn frame(&self, console: &Console) -> u64 {
        match self {
            Self::Past(frame) => *frame,
            Self::Next(_) => console.frame() + 1,
            Self::Redraw => console.frame(),
        }
    }
}
