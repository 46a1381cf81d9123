//! Plays a version of a cart where nobody sees it. Nothing is printed, sounded or saved.

use crate::cart::Settings;
use crate::input::{Event, Key};
use crate::messages::{Problem, api};
use crate::script::calls::{State, Tester};
use crate::script::{Program, Vm};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

/// A run that takes more steps is cut short, and counts as having gone well so far.
const MOST_WORK: u64 = 1_000_000;
/// Long enough for a few pieces to land, with Down held.
const FRAMES_PLAYED: usize = 200;
const KEYS_TAPPED: [&str; 9] = ["enter", "left", "up", "right", "up", "right", "up", "up", "space"];
const FRAMES_PER_TAP: usize = 10;

/// A game as it stood before a frame that failed, with that frame's input.
#[derive(Clone, Copy)]
pub struct FailedFrame<'a> {
    pub vm: &'a Vm,
    pub events: &'a [Event],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Run {
    /// The frame that failed, from the player's own game.
    Resume,
    Test(usize),
    /// A few seconds from the start, with the usual keys pressed.
    Play,
}

pub struct Rehearsal {
    /// The machine holds its tester.
    vm: Weak<Vm>,
    pub program: Program,
    settings: Rc<Settings>,
    waiting: RefCell<Vec<Event>>,
    /// The meter's total at which the run is cut short.
    end: Cell<u64>,
}

impl Rehearsal {
    pub fn new(vm: &Rc<Vm>, program: Program, settings: Rc<Settings>) -> Rc<Self> {
        let (waiting, end) = Default::default();
        let rehearsal = Rc::new(Self { vm: Rc::downgrade(vm), program, settings, waiting, end });
        vm.host.tester.replace(Some(rehearsal.clone()));
        rehearsal
    }

    pub fn run(&self, run: Run, failed: Option<FailedFrame>) -> Result<(), Problem> {
        let Some(vm) = self.vm.upgrade() else { return Ok(()) };
        vm.host.globals.borrow_mut().keep_only(std::iter::empty());
        vm.host.state.borrow_mut().saved = Rc::default();
        self.reboot()?;
        self.end.set(vm.host.meter.total_work() + MOST_WORK);
        let result = match (run, failed) {
            (Run::Resume, Some(failed)) => self.resume(&vm, failed),
            (Run::Test(index), _) => vm.host.meter.run(|| {
                vm.run_steps(&self.program, &self.program.test_top_level)?;
                self.program
                    .tests
                    .get(index)
                    .map_or(Ok(()), |it| vm.call(&self.program, &it.function))
            }),
            _ => self.play(),
        };
        result.or_else(|it| if it.is(api::id::test_too_long) { Ok(()) } else { Err(it) })
    }

    fn resume(&self, vm: &Vm, failed: FailedFrame) -> Result<(), Problem> {
        const BYTES_PER_STEP: isize = 8;
        let (meter, theirs) = (&vm.host.meter, &failed.vm.host);
        let before = (meter.gauges.memory)();
        let running = theirs.globals.borrow().deep_copy()?;
        meter.spend((((meter.gauges.memory)() - before) / BYTES_PER_STEP).max(0) as u64);
        vm.host.globals.borrow_mut().restore(running);
        vm.host.state.replace(theirs.state.borrow().clone());
        self.send(failed.events);
        self.step(1)
    }

    fn play(&self) -> Result<(), Problem> {
        self.send(&Vec::from_iter(Key::named("down").map(Event::Down)));
        let keys = KEYS_TAPPED.into_iter().filter_map(Key::named).cycle();
        keys.take(FRAMES_PLAYED / FRAMES_PER_TAP).try_for_each(|key| {
            self.step(FRAMES_PER_TAP as u64)?;
            self.send(&Event::tap(key));
            Ok(())
        })
    }
}

impl Tester for Rehearsal {
    fn send(&self, events: &[Event]) {
        self.waiting.borrow_mut().extend_from_slice(events);
    }

    fn step(&self, frames: u64) -> Result<(), Problem> {
        /// What a frame costs even if its scripts do nothing.
        const LEAST_WORK: u64 = 200;
        let Some(vm) = self.vm.upgrade() else { return Ok(()) };
        (0..frames).try_for_each(|_| {
            if vm.host.meter.total_work() > self.end.get() {
                return Err(api::test_too_long(FRAMES_PLAYED, MOST_WORK / 1_000_000));
            }
            vm.host.meter.run(|| {
                vm.host.meter.spend(LEAST_WORK);
                vm.host.state.borrow_mut().begin_frame(&self.waiting.take());
                vm.call(&self.program, "update")?;
                vm.call(&self.program, "draw")?;
                vm.host.state.borrow_mut().end_frame();
                Ok(())
            })
        })
    }

    fn reboot(&self) -> Result<(), Problem> {
        let Some(vm) = self.vm.upgrade() else { return Ok(()) };
        let (host, program) = (&vm.host, &self.program);
        self.waiting.take();
        host.meter.run(|| {
            host.state.replace_with(|old| State::new(&self.settings, 0, old.saved.clone()));
            host.settings.replace(self.settings.clone());
            host.globals.borrow_mut().keep_only(program.test_slots());
            vm.run_steps(program, &program.top_level)?;
            Rc::make_mut(&mut host.state.borrow_mut().assets).end_top_level(&Default::default());
            vm.call(program, "init")
        })
    }
}
