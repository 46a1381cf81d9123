//! A cart that is booted only so that its pieces' hooks can be called, by the rules in rules.rhai.

use crate::blocks::{PieceKind, PieceSet, Random};
use crate::cart::hooks::{self, Hook};
use crate::cart::{Cart, CartFiles, Role, Script, Settings, bundled};
use crate::gfx::Canvas;
use crate::messages::{Problem, lab as say};
use crate::script::calls::{Host, State};
use crate::script::objects::SharedField;
use crate::script::tools::EXPLAINER;
use crate::script::tools::analysis;
use crate::script::{Gauges, MAX_WORK, Program, Vm};
use rhai::Dynamic;
use serde_json::Value;
use std::cell::RefMut;
use std::rc::Rc;
use std::sync::Arc;

/// What a call costs beside its own steps.
const EFFORT_OF_A_CALL: u64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The piece and its hook. `None` if the cart itself failed.
    pub hook: Option<(Arc<PieceKind>, Hook)>,
    pub problem: Problem,
    /// The steps after which it was given up, if it did not end.
    pub given_up_after: Option<u64>,
}

pub struct HookRunner {
    /// Steps of script since the last boot, without those of moves that were taken back.
    pub work: u64,
    /// With those, and with what each call costs. It is never set back.
    pub effort: u64,
    /// Whether the cart has what the lab's rules need.
    pub can_play: bool,
    pub settings: Rc<Settings>,
    vm: Vm,
    program: Program,
    /// The steps that one call may take.
    allowance: u64,
}

impl Failure {
    pub fn function(&self) -> Option<&str> {
        self.hook.as_ref().and_then(|(piece, hook)| hook.of(piece))
    }
}

impl HookRunner {
    pub fn new(files: CartFiles, gauges: Gauges, allowance: u64) -> Result<Self, Problem> {
        let cart = Cart::load(files)?;
        let vm = Vm::new(Host::new(cart.settings.clone(), gauges, Box::new(|_| {})), EXPLAINER);
        vm.host.is_blind.set(true);
        let playable = with_rules(&cart).and_then(|cart| vm.compile(&cart).ok());
        let can_play = playable.is_some();
        let program = playable.map_or_else(|| vm.compile(&cart), Ok)?;
        Ok(Self { work: 0, effort: 0, can_play, settings: cart.settings, vm, program, allowance })
    }

    /// Runs the top level and `init()` from a clean start, with the hooks that have failed switched off.
    pub fn boot(&mut self, seed: u64, failures: &[Failure]) -> Result<(), Failure> {
        let mut state = State::new(&self.settings, seed, Rc::default());
        state.screen = Canvas::new(0, 0);
        for (piece, hook) in failures.iter().filter_map(|failure| failure.hook.as_ref()) {
            state.switch_off_function(piece, hook.of(piece).unwrap_or(""));
        }
        let host = self.vm.host.clone();
        host.state.replace(state);
        host.meter.run(|| drop(host.globals.take()));
        // The game's own check would take a hook that is switched off for one that is missing.
        let switched_off = std::mem::take(&mut self.state().switched_off);
        let ran = host.meter.run(|| self.vm.run_steps(&self.program, &self.program.top_level));
        ran.map_err(|problem| Failure { hook: None, problem, given_up_after: None })?;
        self.state().switched_off = switched_off;
        self.call_within(MAX_WORK, "init", &[])?;
        self.work = 0;
        Ok(())
    }

    pub fn host(&self) -> Rc<Host> {
        self.vm.host.clone()
    }

    pub fn state(&self) -> RefMut<'_, State> {
        self.vm.host.state.borrow_mut()
    }

    pub fn pieces(&self) -> Rc<PieceSet> {
        self.state().pieces.clone()
    }

    pub fn scripted_pieces(&self) -> Vec<Arc<PieceKind>> {
        let is_as_written = |kind: &Arc<PieceKind>| {
            self.settings.pieces.get(&kind.name).is_some_and(|written| Arc::ptr_eq(written, kind))
        };
        self.pieces().iter().filter(|kind| !is_as_written(kind)).cloned().collect()
    }

    pub fn field_size(&self) -> Option<(i32, i32)> {
        let size = |field: &mut SharedField| (field.board().width(), field.board().height());
        self.with("field", size).ok()
    }

    /// Works on a top-level variable, which a hook may have spoilt.
    pub fn with<T: Clone + 'static, R>(
        &self,
        name: &str,
        job: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Failure> {
        let job = |value: &mut Dynamic| value.write_lock::<T>().map(|mut value| job(&mut value));
        let result = self.vm.with_variable(&self.program, name, job).flatten();
        result.ok_or_else(|| self.blame(say::variable_spoilt(name)))
    }

    pub fn set(&self, name: &str, value: Dynamic) {
        self.vm.with_variable(&self.program, name, |old| *old = value);
    }

    pub fn call(&mut self, function: &str, args: &[Value]) -> Result<Value, Failure> {
        self.call_within(self.allowance, function, args)
    }

    /// Puts a problem down to the last hook of the last call.
    pub fn blame(&self, problem: Problem) -> Failure {
        let last = self.vm.host.last_hook.borrow().clone();
        let hook = last.and_then(|(piece, key)| Some((piece, Hook::named(&key)?)));
        Failure { hook, problem, given_up_after: None }
    }

    /// Runs `job`, and then goes back. It gets other random numbers than the real move will, or the
    /// bot would know the future.
    pub fn aside<T>(&mut self, job: impl FnOnce(&mut Self) -> T) -> T {
        let values = self.vm.host.globals.borrow_mut().lend_values();
        let (state, work) = (self.state().clone(), self.work);
        self.state().random = Random::new(work);
        let result = job(self);
        self.vm.host.globals.borrow_mut().go_back(&values);
        *self.state() = state;
        self.work = work;
        result
    }

    fn call_within(
        &mut self,
        allowance: u64,
        name: &str,
        args: &[Value],
    ) -> Result<Value, Failure> {
        let (host, held_back) = (&self.vm.host, MAX_WORK - allowance);
        host.last_hook.take();
        let (result, work) = host.meter.run(|| {
            host.meter.spend(held_back);
            (self.vm.ask(&self.program, name, args), host.meter.work() - held_back)
        });
        self.work += work;
        self.effort += work + EFFORT_OF_A_CALL;
        let given_up_after = (work > allowance).then_some(allowance);
        result.map_err(|problem| Failure { given_up_after, ..self.blame(problem) })
    }
}

/// `None` if the cart lacks the `field` or the `falling` that hooks work on.
fn with_rules(cart: &Cart) -> Option<Cart> {
    let sources = analysis::sources(&cart.files, &cart.settings);
    let has =
        |name: &str| sources.iter().any(|source| source.is_the_games() && source.defines(name));
    (has("field") && has("falling")).then_some(())?;
    let lacking = ["score", "lines", "level"].into_iter().filter(|name| !has(name));
    let lacking: String = lacking.map(|name| format!("let {name} = 1;\n")).collect();
    let script = |text| Script { name: "library/lab.rhai".into(), text, role: Role::Library };
    let mut cart = cart.clone();
    let library = bundled::library(hooks::LIBRARY).filter(|_| !cart.settings.uses(hooks::LIBRARY));
    cart.scripts
        .splice(..0, library.into_iter().chain([script(lacking + include_str!("variables.rhai"))]));
    cart.scripts.push(script(include_str!("rules.rhai").into()));
    Some(cart)
}
