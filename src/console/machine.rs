//! A booted cart, stepped a frame at a time. A failed frame or edit leaves it as it was.

use super::history::{History, Version};
use super::scene::Scene;
use crate::blocks::{PieceKind, Random};
use crate::cart::Cart;
use crate::cart::save_file::Saved;
use crate::gfx::Canvas;
use crate::input::Event;
use crate::messages::{Problem, Text};
use crate::script::calls::{Host, Mute, State};
use crate::script::tools::EXPLAINER;
use crate::script::{Gauges, Program, Vm, trace};
use crate::sound::{SAMPLES_PER_FRAME, Samples};
use std::cell::Ref;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

/// What the platform hands in.
#[derive(Clone)]
pub struct Setup {
    pub seed: u64,
    pub gauges: Gauges,
    pub print: Rc<dyn Fn(&str)>,
    pub rewindable: bool,
    /// Without the accelerator, a cart does the same many times more slowly.
    pub accelerated: bool,
    /// Each statement is timed, for a `Profile`.
    pub profiled: bool,
}

impl Setup {
    /// Seed 0, and nothing printed or remembered.
    pub fn quiet(gauges: Gauges) -> Self {
        let print = Rc::new(|_: &str| {});
        Self { seed: 0, gauges, print, rewindable: false, accelerated: true, profiled: false }
    }
}

pub struct Console {
    pub vm: Rc<Vm>,
    /// The sound of the last frame.
    pub samples: Samples,
    pub(super) history: History,
    /// After a rewind this may be older than `newest`, until play goes on.
    pub(super) version: Version,
    newest: (Cart, Rc<Program>),
    /// The cart and the saved data of the last boot.
    pub(super) first: (Version, Rc<Saved>),
    seed: u64,
    /// What each boot leads on to.
    pub(super) scene: Option<Scene>,
    /// About pieces that have been switched off.
    pub(super) notices: Vec<Text>,
    /// How long the last snapshot took.
    pub(super) snapshot_time: Duration,
    /// What the top level gave each `let` when it last ran.
    first_values: BTreeMap<String, u64>,
}

pub(super) struct FailedFrame {
    pub problem: Problem,
    /// The last piece whose hook ran in it.
    pub last_hooked: Option<Arc<PieceKind>>,
}

impl Console {
    /// Compiles the cart. Nothing runs until `boot`.
    pub fn new(cart: &Cart, setup: &Setup) -> Result<Self, Problem> {
        let print = setup.print.clone();
        let vm = Vm::new(
            Host::new(cart.settings.clone(), setup.gauges, Box::new(move |text| print(text))),
            EXPLAINER,
        );
        vm.set_accelerated(setup.accelerated);
        vm.host.meter.is_timing.set(setup.profiled);
        let program = Rc::new(vm.compile(cart)?);
        let version = Version {
            program: program.clone(),
            settings: cart.settings.clone(),
            defined_pieces: Rc::default(),
        };
        Ok(Self {
            vm: vm.into(),
            samples: [0; SAMPLES_PER_FRAME],
            history: History::new(setup.rewindable),
            first: (version.clone(), Rc::default()),
            version,
            newest: (cart.clone(), program),
            seed: setup.seed,
            scene: None,
            notices: Vec::new(),
            snapshot_time: Duration::ZERO,
            first_values: BTreeMap::new(),
        })
    }

    /// Runs the top level and `init()` from a clean start.
    pub fn boot(&mut self, saved: &Saved) -> Result<(), Problem> {
        let (program, settings) = (self.newest.1.clone(), self.newest.0.settings.clone());
        self.first =
            (Version { program, settings, defined_pieces: Rc::default() }, saved.clone().into());
        self.metered(|console, _| {
            console.history.clear();
            console.clear();
            console.run_top_level()?;
            console.first_values = trace::digests(&console.vm.host, console.program());
            console.run_init()?;
            console.start_chapter(true)
        })
    }

    /// A scene has the seed of a test, so that what comes of it can be kept as one.
    fn seed(&self) -> u64 {
        if self.scene.is_some() { 0 } else { self.seed }
    }

    /// Puts everything as it was before the last boot.
    pub(super) fn clear(&mut self) {
        let (host, (version, saved)) = (&self.vm.host, &self.first);
        host.state.replace(State::new(&version.settings, self.seed(), Saved::clone(saved).into()));
        host.settings.replace(version.settings.clone());
        host.globals.borrow_mut().keep_only(version.program.test_slots());
        self.version = version.clone();
    }

    pub(super) fn run_top_level(&mut self) -> Result<(), Problem> {
        self.vm.run_steps(self.program(), &self.program().top_level)?;
        let state = &mut *self.vm.host.state.borrow_mut();
        self.version.defined_pieces = state.pieces.clone();
        state.piece_overrides = Rc::default();
        Rc::make_mut(&mut state.assets).end_top_level(&Default::default());
        Ok(())
    }

    pub(super) fn run_init(&self) -> Result<(), Problem> {
        let (vm, program) = (&self.vm, self.program());
        vm.host.meter.run(|| vm.call(program, "init"))?;
        vm.check_tiles(program)?;
        let set = |it: &Scene| vm.host.meter.run(|| vm.ask(program, "set_scene", &it.arguments()));
        self.scene.as_ref().map(set).transpose().map(drop)
    }

    /// After a rewind to before an edit, takes that edit again.
    fn catch_up(&mut self) -> Result<(), Problem> {
        if !Rc::ptr_eq(&self.version.settings, &self.newest.0.settings) {
            self.reload(&self.newest.0.clone())?;
        }
        Ok(())
    }

    pub fn step(&mut self, events: &[Event]) -> Result<(), Problem> {
        self.catch_up()?;
        match self.try_frame(events) {
            Err(failure) if self.version.settings.switches_off_pieces => {
                self.go_on_without_failing_pieces(failure, events)
            }
            result => result.map_err(|failure| failure.problem),
        }
    }

    /// Switches no piece off, so that a test hears of every mistake.
    pub fn step_strictly(&mut self, events: &[Event]) -> Result<(), Problem> {
        self.catch_up()?;
        self.try_frame(events).map_err(|failure| failure.problem)
    }

    pub(super) fn try_frame(&mut self, events: &[Event]) -> Result<(), FailedFrame> {
        self.metered(|console, host| {
            host.last_hook.take();
            let (frame, started) = (console.frame(), (host.meter.gauges.clock)());
            if frame < console.history.span().1 {
                console.history.forget_after(frame);
                // The chapter may have grown too long to play again if this frame fails.
                console
                    .start_chapter(false)
                    .map_err(|problem| FailedFrame { problem, last_hooked: None })?;
            }
            // Whatever ran before this frame is no part of it.
            console.vm.take_written();
            let result = console.play_frame(events).and_then(|()| {
                let took = (host.meter.gauges.clock)().saturating_sub(started);
                console.history.add_frame(events, console.vm.take_written(), took);
                console.start_chapter_if_due()
            });
            result.map_err(|problem| {
                let last_hooked = host.last_hook.take().map(|(piece, _)| piece);
                console.history.forget_after(frame);
                console.return_to(frame);
                FailedFrame { problem, last_hooked }
            })
        })
    }

    /// Swaps in an edited cart between two frames. Gives the names of the variables that the edit
    /// would have given another value, but which keep the one that they have.
    pub fn reload(&mut self, cart: &Cart) -> Result<Vec<String>, Problem> {
        let (mut program, mut bytes) = (self.newest.1.clone(), 0);
        if cart.scripts != self.newest.0.scripts {
            let memory = self.vm.host.meter.gauges.memory;
            let before = memory();
            let mut compiled = self.vm.compile(cart)?;
            compiled.inherit_closures(&program);
            (program, bytes) = (compiled.into(), memory() - before);
        }
        let unchanged = self.metered(|console, host| {
            // The program is freed in here, when its last chapter goes, so it is counted in here.
            host.meter.excuse(-bytes);
            let frame = console.frame();
            console.history.forget_after(frame);
            console.start_chapter(false)?;
            let unchanged =
                console.run_edit(cart, &program).inspect_err(|_| console.return_to(frame))?;
            console.history.add_bytes(bytes);
            Ok::<_, Problem>(unchanged)
        })?;
        self.newest = (cart.clone(), program);
        Ok(unchanged)
    }

    /// Changes what the cart would load, from now on.
    pub fn set_saved(&mut self, values: Saved) {
        self.intervene(|state| {
            Rc::make_mut(&mut state.saved).extend(values.clone());
            state.saved_bytes = None;
        });
    }

    /// Has `new_bag()` bags deal this piece next, as they would a new one.
    pub fn deal_next(&mut self, name: &str) {
        self.intervene(|state| Rc::make_mut(&mut state.pieces).announce(name));
    }

    pub(super) fn intervene(&mut self, change: impl FnOnce(&mut State)) {
        self.metered(|console, host| {
            change(&mut host.state.borrow_mut());
            console.history.forget_after(console.frame());
            // If no snapshot can be taken, the next one that is due will say why.
            console.start_chapter(true).ok();
        });
    }

    pub fn program(&self) -> &Rc<Program> {
        &self.version.program
    }

    /// The program that the next frame will run.
    pub(super) fn newest(&self) -> &Rc<Program> {
        &self.newest.1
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
    pub(super) fn metered<T>(&mut self, job: impl FnOnce(&mut Self, &Host) -> T) -> T {
        let host = self.vm.host.clone();
        host.meter.run(|| {
            let before = self.history.bytes();
            let result = job(self, &host);
            host.meter.excuse(self.history.bytes() - before);
            result
        })
    }

    pub(super) fn play_frame(&mut self, events: &[Event]) -> Result<(), Problem> {
        let host = &self.vm.host;
        host.state.borrow_mut().begin_frame(events);
        self.vm.call(self.program(), "update")?;
        self.vm.call(self.program(), "draw")?;
        let (state, settings) = (&mut *host.state.borrow_mut(), &self.version.settings);
        state.end_frame();
        if !host.is_blind.get() {
            let sound = |key: &str| state.assets.sound(key, settings);
            state.synth.render_frame(sound, &settings.music, &mut self.samples);
        }
        Ok(())
    }

    /// The top level draws the random numbers that it drew at boot, so that whatever it makes by
    /// chance comes out the same, and the game's own sequence goes on undisturbed.
    fn run_edit(&mut self, cart: &Cart, program: &Rc<Program>) -> Result<Vec<String>, Problem> {
        let host = self.vm.host.clone();
        host.settings.replace(cart.settings.clone());
        let mut running = host.globals.take();
        let mut fresh = cart.settings.pieces.clone();
        let overrides = host.state.borrow().piece_overrides.clone();
        let (pieces, random, assets) = {
            let state = &mut *host.state.borrow_mut();
            state.switch_files_on(&self.version.defined_pieces)?;
            fresh.remember_arrivals(&state.pieces);
            let pieces = std::mem::replace(&mut state.pieces, fresh.into());
            let random = std::mem::replace(&mut state.random, Random::new(self.seed()));
            (pieces, random, std::mem::take(&mut state.assets))
        };
        host.mute.set(Mute::SavesAndSound);
        let result = host.meter.run(|| self.vm.run_steps(program, &program.top_level));
        host.mute.set(Mute::Nothing);
        result?;
        {
            let state = &mut *host.state.borrow_mut();
            let defined_pieces = state.pieces.clone();
            Rc::make_mut(&mut state.pieces).carry_over(&self.version.defined_pieces, &pieces)?;
            overrides.apply(&defined_pieces, &cart.settings, Rc::make_mut(&mut state.pieces))?;
            (state.piece_overrides, state.random) = (overrides, random);
            Rc::make_mut(&mut state.assets).end_top_level(&assets);
            self.version = Version {
                program: program.clone(),
                settings: cart.settings.clone(),
                defined_pieces,
            };
        }
        self.vm.check_tiles(program)?;
        let fresh = trace::digests(&self.vm.host, program);
        running.follow_edit(&pieces, &host.state.borrow().pieces);
        host.globals.borrow_mut().restore(running);
        self.start_chapter(true)?;
        let before = std::mem::replace(&mut self.first_values, fresh.clone());
        let is_unchanged = |(name, now): &(String, u64)| {
            before.get(name).is_some_and(|before| fresh.get(name) != Some(before))
                && fresh.get(name) != Some(now)
        };
        let running = trace::digests(&self.vm.host, program).into_iter();
        Ok(running.filter(is_unchanged).map(|(name, _)| name).collect())
    }
}
