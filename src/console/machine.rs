//! A booted cart, stepped a frame at a time. A failed frame or edit leaves it as it was.

use super::history::{Chapter, History, Version};
use crate::blocks::Random;
use crate::cart::Cart;
use crate::cart::save_file::Saved;
use crate::gfx::Canvas;
use crate::input::Event;
use crate::messages::Problem;
use crate::script::api::{Host, Mute, State};
use crate::script::{Gauges, Program, Vm};
use crate::sound::{SAMPLES_PER_FRAME, Samples};
use std::cell::Ref;
use std::rc::Rc;
use std::time::Duration;

/// These bound how much must be played again to undo a failed frame, or to rewind.
const CHAPTER_FRAMES: usize = 600;
const REWINDABLE_CHAPTER_FRAMES: usize = 60;
const CHAPTER_TIME: Duration = Duration::from_millis(100);

/// What the platform hands in.
#[derive(Clone)]
pub struct Setup {
    pub seed: u64,
    pub gauges: Gauges,
    pub print: Rc<dyn Fn(&str)>,
    pub rewindable: bool,
}

impl Setup {
    /// Seed 0, and nothing printed or remembered.
    pub fn quiet(gauges: Gauges) -> Self {
        Self { seed: 0, gauges, print: Rc::new(|_| {}), rewindable: false }
    }
}

pub struct Console {
    pub vm: Rc<Vm>,
    /// The sound of the last frame.
    pub samples: Samples,
    pub(super) history: History,
    /// After a rewind this may be older than `newest`, until play goes on.
    version: Version,
    newest: (Cart, Rc<Program>),
    seed: u64,
    chapter_time: Duration,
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
        let program = Rc::new(vm.compile(cart)?);

        Ok(Self {
            vm: vm.into(),
            samples: [0; SAMPLES_PER_FRAME],
            history: History::new(setup.rewindable),
            version: Version {
                program: program.clone(),
                settings: cart.settings.clone(),
                defined_pieces: Rc::default(),
            },
            newest: (cart.clone(), program),
            seed: setup.seed,
            chapter_time: Duration::ZERO,
        })
    }

    /// Runs the top level and `init()` from a clean start.
    pub fn boot(&mut self, saved: &Saved) -> Result<(), Problem> {
        self.metered(|console, host| {
            console.history.clear();
            let (program, settings) = (console.newest.1.clone(), console.newest.0.settings.clone());
            host.state.replace(State::new(&settings, console.seed, saved.clone().into()));
            host.settings.replace(settings.clone());
            host.globals.borrow_mut().keep_only(program.test_slots());
            console.vm.run_steps(&program, &program.top_level)?;
            console.version =
                Version { program, settings, defined_pieces: host.state.borrow().pieces.clone() };
            host.meter.run(|| console.vm.call(console.program(), "init"))?;
            console.start_chapter(true)
        })
    }

    pub fn step(&mut self, events: &[Event]) -> Result<(), Problem> {
        if !Rc::ptr_eq(&self.version.settings, &self.newest.0.settings) {
            self.reload(&self.newest.0.clone())?;
        }
        self.metered(|console, host| {
            let (frame, started) = (console.frame(), (host.meter.gauges.clock)());
            console.history.forget_after(frame);
            let result = console.play_frame(events).and_then(|()| {
                console.chapter_time += (host.meter.gauges.clock)().saturating_sub(started);
                let most = if console.history.rewindable {
                    REWINDABLE_CHAPTER_FRAMES
                } else {
                    CHAPTER_FRAMES
                };
                let is_long = console.history.add_frame(events) >= most
                    || console.chapter_time >= CHAPTER_TIME;
                if is_long { console.start_chapter(false) } else { Ok(()) }
            });
            result.inspect_err(|_| {
                console.history.forget_after(frame);
                console.return_to(frame);
            })
        })
    }

    /// Swaps in an edited cart between two frames.
    pub fn reload(&mut self, cart: &Cart) -> Result<(), Problem> {
        let (mut program, mut bytes) = (self.newest.1.clone(), 0);
        if cart.scripts != self.newest.0.scripts {
            let memory = self.vm.host.meter.gauges.memory;
            let before = memory();
            let mut compiled = self.vm.compile(cart)?;
            compiled.inherit_closures(&program);
            (program, bytes) = (compiled.into(), memory() - before);
        }
        self.metered(|console, host| {
            // The program is freed in here, when its last chapter goes, so it is counted in here.
            host.meter.excuse(-bytes);
            let frame = console.frame();
            console.history.forget_after(frame);
            console.start_chapter(false)?;
            console.run_edit(cart, &program).inspect_err(|_| console.return_to(frame))?;
            console.history.add_bytes(bytes);
            Ok::<_, Problem>(())
        })?;
        self.newest = (cart.clone(), program);
        Ok(())
    }

    /// Has `new_bag()` bags deal this piece next, as they would a new one.
    pub fn deal_next(&mut self, name: &str) {
        self.metered(|console, host| {
            Rc::make_mut(&mut host.state.borrow_mut().pieces).announce(name);
            console.history.forget_after(console.frame());
            // If no snapshot can be taken, the next one that is due will say why.
            console.start_chapter(true).ok();
        });
    }

    /// Shows the game as it was after `frame` frames, or as near to that as is remembered. What
    /// came later is kept until the game is stepped or edited.
    pub fn rewind(&mut self, frame: u64) {
        self.metered(|console, host| {
            let now = console.frame();
            let goes_on = console
                .history
                .chapter_at(frame)
                .is_some_and(|chapter| (chapter.start()..=frame).contains(&now));
            if !goes_on || !console.play_again(frame) {
                console.return_to(frame);
            }
            host.state.borrow_mut().unwritten.clear();
        });
    }

    /// What `draw()` would show now. The game is left as it was.
    pub fn redrawn(&mut self) -> Option<Canvas> {
        let (host, frame) = (self.vm.host.clone(), self.frame());
        host.mute.set(Mute::Printing);
        let drawn = host.meter.run(|| self.vm.call(self.program(), "draw"));
        host.mute.set(Mute::Nothing);
        let screen = drawn.is_ok().then(|| self.screen().clone());
        self.metered(|console, host| {
            console.return_to(frame);
            host.state.borrow_mut().unwritten.clear();
        });
        screen
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.version.program
    }

    /// How many frames have been played.
    pub fn frame(&self) -> u64 {
        self.vm.host.state.borrow().frame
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
        self.vm.variables(self.program())
    }

    /// Charges the cart for the memory that `job` takes, less what goes to the history.
    fn metered<T>(&mut self, job: impl FnOnce(&mut Self, &Host) -> T) -> T {
        let host = self.vm.host.clone();
        host.meter.run(|| {
            let before = self.history.bytes();
            let result = job(self, &host);
            host.meter.excuse(self.history.bytes() - before);
            result
        })
    }

    fn play_frame(&mut self, events: &[Event]) -> Result<(), Problem> {
        let host = &self.vm.host;
        host.state.borrow_mut().input.begin_frame(events);
        self.vm.call(self.program(), "update")?;
        self.vm.call(self.program(), "draw")?;
        let (state, settings) = (&mut *host.state.borrow_mut(), &self.version.settings);
        state.synth.render_frame(&settings.sounds, &settings.music, &mut self.samples);
        state.frame += 1;
        Ok(())
    }

    /// The top level draws the random numbers that it drew at boot, so that whatever it makes by
    /// chance comes out the same, and the game's own sequence goes on undisturbed.
    fn run_edit(&mut self, cart: &Cart, program: &Rc<Program>) -> Result<(), Problem> {
        let host = self.vm.host.clone();
        host.settings.replace(cart.settings.clone());
        let running = host.globals.take();
        let mut fresh = cart.settings.pieces.clone();
        let (pieces, random) = {
            let state = &mut *host.state.borrow_mut();
            fresh.remember_arrivals(&state.pieces);
            let pieces = std::mem::replace(&mut state.pieces, fresh.into());
            (pieces, std::mem::replace(&mut state.random, Random::new(self.seed)))
        };
        host.mute.set(Mute::SavesAndSound);
        let result = host.meter.run(|| self.vm.run_steps(program, &program.top_level));
        host.mute.set(Mute::Nothing);
        result?;
        {
            let state = &mut *host.state.borrow_mut();
            let defined_pieces = state.pieces.clone();
            Rc::make_mut(&mut state.pieces).carry_over(&self.version.defined_pieces, &pieces)?;
            state.random = random;
            self.version = Version {
                program: program.clone(),
                settings: cart.settings.clone(),
                defined_pieces,
            };
        }
        host.globals.borrow_mut().restore(running);
        self.start_chapter(true)
    }

    fn start_chapter(&mut self, follows_edit: bool) -> Result<(), Problem> {
        let host = &self.vm.host;
        let before = (host.meter.gauges.memory)();
        let globals = host.globals.borrow().deep_copy()?;
        let mut state = host.state.borrow().clone();
        let screen = std::mem::replace(&mut state.screen, Canvas::new(0, 0)).pack();
        let bytes = (host.meter.gauges.memory)() - before;
        let version = self.version.clone();
        self.history.add_chapter(Chapter {
            version,
            state,
            screen,
            globals,
            bytes,
            follows_edit,
            input: Vec::new(),
        });
        self.chapter_time = Duration::ZERO;
        Ok(())
    }

    fn return_to(&mut self, frame: u64) {
        let (host, Some(chapter)) = (self.vm.host.clone(), self.history.chapter_at(frame)) else {
            return;
        };
        // Dropped first: a cart that ran out of memory has no room for a second copy.
        host.globals.take();
        host.globals.replace(chapter.globals.deep_copy().unwrap_or_default());
        host.state.replace(State { screen: chapter.screen.unpack(), ..chapter.state.clone() });
        host.settings.replace(chapter.version.settings.clone());
        self.version = chapter.version.clone();
        let start = chapter.start();
        // Only the clock or the memory limit can fail a frame that once ran.
        if !self.play_again(frame) {
            self.return_to(start);
        }
    }

    /// Plays remembered input up to `frame`, within one chapter. False if a frame failed.
    fn play_again(&mut self, frame: u64) -> bool {
        let (host, mut fine) = (self.vm.host.clone(), true);
        host.mute.set(Mute::Printing);
        while fine && self.frame() < frame {
            let Some(events) = self.history.input_at(self.frame()).cloned() else { break };
            fine = host.meter.run(|| self.play_frame(&events)).is_ok();
        }
        host.mute.set(Mute::Nothing);
        self.samples.fill(0);
        fine
    }
}
