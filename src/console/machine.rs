//! A booted cart, stepped a frame at a time. A failed frame or edit leaves it as it was.

use crate::blocks::{PieceSet, Random};
use crate::cart::Cart;
use crate::cart::save_file::Saved;
use crate::gfx::Canvas;
use crate::input::Event;
use crate::messages::Problem;
use crate::script::api::{Host, Mute, State};
use crate::script::{Gauges, Globals, Program, Vm};
use crate::sound::{SAMPLES_PER_FRAME, Samples};
use std::cell::Ref;
use std::rc::Rc;
use std::time::Duration;

/// Copying the state every frame would cost more than the frame. A failed frame is undone instead
/// by going back to a checkpoint and playing the good frames again, which these keep short.
const CHECKPOINT_FRAMES: usize = 600;
const CHECKPOINT_TIME: Duration = Duration::from_millis(100);

/// What the platform hands in.
#[derive(Clone)]
pub struct Setup {
    pub seed: u64,
    pub gauges: Gauges,
    pub print: Rc<dyn Fn(&str)>,
}

pub struct Console {
    pub vm: Rc<Vm>,
    pub program: Rc<Program>,
    /// The sound of the last frame.
    pub samples: Samples,
    seed: u64,
    /// The pieces as the top level left them. Any difference from these was made during play.
    defined_pieces: Rc<PieceSet>,
    checkpoint: Option<Snapshot>,
    input_since: Vec<Vec<Event>>,
    time_since: Duration,
}

struct Snapshot {
    state: State,
    globals: Globals,
    bytes: isize,
}

impl Console {
    /// Compiles the cart. Nothing runs until `boot`.
    pub fn new(cart: &Cart, setup: &Setup) -> Result<Self, Problem> {
        let print = setup.print.clone();
        let vm = Vm::new(Host::new(
            cart.settings.clone(),
            setup.gauges,
            Box::new(move |text| print(text)),
        ));
        Ok(Self {
            program: vm.compile(cart)?.into(),
            vm: vm.into(),
            samples: [0; SAMPLES_PER_FRAME],
            seed: setup.seed,
            defined_pieces: Rc::default(),
            checkpoint: None,
            input_since: Vec::new(),
            time_since: Duration::ZERO,
        })
    }

    /// Runs the top level and `init()` from a clean start.
    pub fn boot(&mut self, saved: &Saved) -> Result<(), Problem> {
        self.metered(|console, host| {
            host.state.replace(State::new(
                &host.settings.borrow(),
                console.seed,
                saved.clone().into(),
            ));
            host.globals.borrow_mut().keep_only(console.program.test_slots());
            console.vm.run_steps(&console.program, &console.program.top_level)?;
            console.defined_pieces = host.state.borrow().pieces.clone();
            host.meter.run(|| console.vm.call(&console.program, "init"))?;
            console.take_checkpoint()
        })
    }

    pub fn step(&mut self, events: &[Event]) -> Result<(), Problem> {
        self.metered(|console, host| {
            let started = (host.meter.gauges.clock)();
            let mut result = console.play_frame(events);
            console.time_since += (host.meter.gauges.clock)().saturating_sub(started);
            if console.input_since.len() >= CHECKPOINT_FRAMES
                || console.time_since >= CHECKPOINT_TIME
            {
                result = result.and_then(|()| console.take_checkpoint());
            } else if result.is_ok() {
                console.input_since.push(events.to_vec());
            }
            result.inspect_err(|_| console.go_back())
        })
    }

    /// Swaps in an edited cart between two frames.
    pub fn reload(&mut self, cart: &Cart) -> Result<(), Problem> {
        let mut program = self.vm.compile(cart)?;
        program.inherit_closures(&self.program);
        let old_settings = self.vm.host.settings.replace(cart.settings.clone());
        let result = self.metered(|console, _| {
            console.take_checkpoint()?;
            console.run_edit(&program).inspect_err(|_| console.go_back())
        });
        match result {
            Ok(()) => self.program = program.into(),
            Err(_) => drop(self.vm.host.settings.replace(old_settings)),
        }
        result
    }

    pub fn screen(&self) -> Ref<'_, Canvas> {
        Ref::map(self.vm.host.state.borrow(), |state| &state.screen)
    }

    pub fn saved(&self) -> Saved {
        Saved::clone(&self.vm.host.state.borrow().saved)
    }

    /// What the cart has saved since this was last called.
    pub fn take_unwritten(&mut self) -> Saved {
        let state = &mut *self.vm.host.state.borrow_mut();
        if state.unwritten.is_empty() {
            return Saved::new();
        }
        let changes =
            state.unwritten.iter().map(|key| (key.clone(), state.saved[key].clone())).collect();
        self.vm.host.meter.run(|| state.unwritten.clear());
        changes
    }

    pub fn variables(&self) -> serde_json::Value {
        self.vm.variables(&self.program)
    }

    fn metered<T>(&mut self, job: impl FnOnce(&mut Self, &Host) -> T) -> T {
        let host = self.vm.host.clone();
        host.meter.run(|| job(self, &host))
    }

    fn play_frame(&mut self, events: &[Event]) -> Result<(), Problem> {
        let host = &self.vm.host;
        host.state.borrow_mut().input.begin_frame(events);
        self.vm.call(&self.program, "update")?;
        self.vm.call(&self.program, "draw")?;
        let (state, settings) = (&mut *host.state.borrow_mut(), host.settings.borrow());
        state.synth.render_frame(&settings.sounds, &settings.music, &mut self.samples);
        state.frame += 1;
        Ok(())
    }

    /// The top level draws the random numbers that it drew at boot, so that whatever it makes by
    /// chance comes out the same, and the game's own sequence goes on undisturbed.
    fn run_edit(&mut self, program: &Program) -> Result<(), Problem> {
        let host = self.vm.host.clone();
        let running = host.globals.take();
        let mut fresh = host.settings.borrow().pieces.clone();
        let (pieces, random) = {
            let state = &mut *host.state.borrow_mut();
            fresh.remember_arrivals(&state.pieces);
            let pieces = std::mem::replace(&mut state.pieces, fresh.into());
            (pieces, std::mem::replace(&mut state.random, Random::new(self.seed)))
        };
        host.mute.set(Mute::SavesAndSound);
        let result = self.vm.run_steps(program, &program.top_level);
        host.mute.set(Mute::Nothing);
        result?;
        let defined = {
            let state = &mut *host.state.borrow_mut();
            let defined = state.pieces.clone();
            Rc::make_mut(&mut state.pieces).carry_over(&self.defined_pieces, &pieces)?;
            state.random = random;
            defined
        };
        host.globals.borrow_mut().restore(running);
        self.take_checkpoint()?;
        self.defined_pieces = defined;
        Ok(())
    }

    fn take_checkpoint(&mut self) -> Result<(), Problem> {
        let host = &self.vm.host;
        let before = (host.meter.gauges.memory)();
        let (globals, state) = (host.globals.borrow().deep_copy()?, host.state.borrow().clone());
        let bytes = (host.meter.gauges.memory)() - before;
        let old = self.checkpoint.replace(Snapshot { state, globals, bytes });
        host.meter.excuse(bytes - old.map_or(0, |old| old.bytes));
        self.input_since.clear();
        self.time_since = Duration::ZERO;
        Ok(())
    }

    /// Returns to the end of the last good frame.
    fn go_back(&mut self) {
        let (host, Some(checkpoint)) = (self.vm.host.clone(), &self.checkpoint) else { return };
        // Dropped first: a cart that ran out of memory has no room for a second copy.
        host.globals.take();
        host.globals.replace(checkpoint.globals.deep_copy().unwrap_or_default());
        host.state.replace(checkpoint.state.clone());
        host.mute.set(Mute::Printing);
        let input = std::mem::take(&mut self.input_since);
        let replayed = input
            .iter()
            .take_while(|events| host.meter.run(|| self.play_frame(events)).is_ok())
            .count();
        host.mute.set(Mute::Nothing);
        self.samples.fill(0);
        // Only the clock or the memory limit can fail a frame that once ran. Settle for the checkpoint.
        if replayed < input.len() { self.go_back() } else { self.input_since = input }
    }
}
