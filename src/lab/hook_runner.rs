//! A cart that is booted only so that its pieces' hooks can be called.

use crate::blocks::{Name, PieceKind, PieceSet};
use crate::cart::{Cart, CartFiles, Role, Script, Settings};
use crate::messages::{Problem, lab as say};
use crate::script::calls::{Host, State};
use crate::script::objects::SharedField;
use crate::script::tools::EXPLAINER;
use crate::script::{Gauges, MAX_WORK, Program, Vm};
use rhai::Dynamic;
use std::rc::Rc;
use std::sync::Arc;

/// Comes before the cart's own files.
const VARIABLES: &str =
    r#"let lab_piece = ""; let lab_bag = (); let lab_top_row = 0; let lab_game_over = false;"#;
/// Comes after them, so these replace the cart's. Nothing is drawn here, so effects would only cost time.
const FUNCTIONS: &str = "
fn lab_take_piece() { falling = piece(lab_piece); }
fn end_game() { lab_game_over = true; }
fn add_spark(x, y) {}
fn add_blast(x, y, radius) {}
";
const TOP_ROW: &str = "fn top_row() { lab_top_row }";
/// What a call costs beside its own steps.
const WORK_OF_A_CALL: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    Spawn,
    Turn,
    Fall,
    Land,
    Draw,
    Level,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The piece, its hook and that hook's function. `None` if the cart itself failed to start.
    pub hook: Option<(Name, Hook, String)>,
    pub problem: Problem,
    /// The steps after which it was given up, if it did not end.
    pub given_up_after: Option<u64>,
}

pub struct HookRunner {
    /// Steps of script since the last boot.
    pub work: u64,
    vm: Vm,
    program: Program,
    pub settings: Rc<Settings>,
    /// The steps that one hook may take.
    allowance: u64,
}

impl Hook {
    pub const ALL: [Self; 6] =
        [Self::Land, Self::Spawn, Self::Turn, Self::Fall, Self::Draw, Self::Level];
    /// The lab draws nothing.
    pub(super) const PLAYED: [Self; 5] =
        [Self::Spawn, Self::Turn, Self::Fall, Self::Land, Self::Level];

    /// Its key in a piece's `data`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Spawn => "on_spawn",
            Self::Turn => "on_turn",
            Self::Fall => "on_fall",
            Self::Land => "on_land",
            Self::Draw => "on_draw",
            Self::Level => "on_level",
        }
    }

    /// The function that this piece names for it.
    pub fn of(self, kind: &PieceKind) -> Option<&str> {
        kind.data.get(self.key())?.as_str()
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self { hook: None, problem, given_up_after: None }
    }
}

impl HookRunner {
    pub fn new(files: CartFiles, gauges: Gauges, allowance: u64) -> Result<Self, Problem> {
        let mut cart = Cart::load(files)?;
        let has_library = cart.settings.libraries.iter().any(|name| name == "piece_hooks");
        let script = |text| Script { name: "library/lab.rhai".into(), text, role: Role::Library };
        cart.scripts.insert(0, script(VARIABLES.into()));
        cart.scripts.push(script([FUNCTIONS, if has_library { TOP_ROW } else { "" }].concat()));
        let vm = Vm::new(Host::new(cart.settings.clone(), gauges, Box::new(|_| {})), EXPLAINER);
        Ok(Self { work: 0, program: vm.compile(&cart)?, vm, settings: cart.settings, allowance })
    }

    /// Runs the top level and `init()` from a clean start.
    pub fn boot(&mut self, seed: u64) -> Result<(), Problem> {
        let host = &self.vm.host;
        self.work = host.meter.run(|| {
            host.state.replace(State::new(&self.settings, seed, Rc::default()));
            host.globals.take();
            self.vm.run_steps(&self.program, &self.program.top_level)?;
            Ok::<_, Problem>(host.meter.work())
        })?;
        self.call("init", MAX_WORK).map_err(|failure| failure.problem)
    }

    pub fn pieces(&self) -> Rc<PieceSet> {
        self.vm.host.state.borrow().pieces.clone()
    }

    pub fn scripted_pieces(&self) -> Vec<Arc<PieceKind>> {
        let is_as_written = |kind: &Arc<PieceKind>| {
            self.settings.pieces.get(&kind.name).is_some_and(|written| Arc::ptr_eq(written, kind))
        };
        self.pieces().iter().filter(|kind| !is_as_written(kind)).cloned().collect()
    }

    pub fn remove_piece(&self, name: &str) {
        Rc::make_mut(&mut self.vm.host.state.borrow_mut().pieces).remove(name);
    }

    pub fn field_size(&self) -> Option<(i32, i32)> {
        let size = |field: &mut SharedField| (field.board().width(), field.board().height());
        self.with("field", size).ok()
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.vm.with_variable(&self.program, name, |_| ()).is_some()
    }

    /// Works on a top-level variable, which a hook may have spoilt.
    pub fn with<T: Clone + 'static, R>(
        &self,
        name: &str,
        job: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Problem> {
        let job = |value: &mut Dynamic| value.write_lock::<T>().map(|mut value| job(&mut value));
        self.vm
            .with_variable(&self.program, name, job)
            .flatten()
            .ok_or_else(|| say::variable_spoilt(name))
    }

    /// Does nothing if the cart has no such variable.
    pub fn set(&self, name: &str, value: Dynamic) {
        self.vm.with_variable(&self.program, name, |old| *old = value);
    }

    /// Makes `falling` a fresh piece of this name.
    pub fn take_piece(&mut self, name: &str) -> Result<(), Failure> {
        self.set("lab_piece", name.into());
        self.call("lab_take_piece", self.allowance)
    }

    pub fn call_hook(&mut self, function: &str) -> Result<(), Failure> {
        if !self.vm.has_function(&self.program, function) {
            return Err(say::no_such_hook(function).into());
        }
        self.call(function, self.allowance)
    }

    fn call(&mut self, function: &str, allowance: u64) -> Result<(), Failure> {
        let (meter, held_back) = (&self.vm.host.meter, MAX_WORK - allowance);
        let (result, work) = meter.run(|| {
            meter.spend(held_back);
            (self.vm.call(&self.program, function), meter.work() - held_back)
        });
        self.work += work + WORK_OF_A_CALL;
        let given_up_after = (work > allowance).then_some(allowance);
        result.map_err(|problem| Failure { given_up_after, ..problem.into() })
    }
}
