//! A cart from launch to exit, through every edit, error and restart. It has no devices.

use super::saves::Saves;
use super::stage::{Loaded, Stage};
use super::{Console, Scene, Setup, Store, overlay};
use crate::cart::replay::Moment;
use crate::cart::{Cart, CartFiles, Role, Script};
use crate::gfx::{Canvas, Color};
use crate::input::Event;
use crate::messages::{Problem, Text, console as say, words};
use crate::script::calls;
use crate::script::tools::analysis::Source;
use crate::script::tools::{Adviser, FailedFrame};
use crate::sound::{SAMPLES_PER_FRAME, Samples};
use std::time::Duration;

const NOTICE_FRAMES: u32 = 6 * 60;

pub struct ConsoleSession {
    pub(super) stage: Stage,
    /// Why the files as they now are did not load. The stage is that of the last ones that did.
    bad_edit: Option<Problem>,
    /// The texts of the newest files, and of the last version before them that was running.
    texts: Vec<Script>,
    last_ran: Vec<Script>,
    /// An edit has changed `init`, which has not run since.
    has_new_init: bool,
    /// No frame has been played since the last edit.
    is_just_edited: bool,
    /// What the advice for the last frame took, which is no part of that frame's cost.
    pub(super) advice_time: Duration,
    setup: Setup,
    pub(super) saves: Saves,
    pub(super) scene: Option<Scene>,
    /// Goes into the next frame: the input of one that failed, and keys let go in the meantime.
    pub(super) carried: Vec<Event>,
    /// Stands in for the screen until the game moves.
    pub(super) redrawn: Option<Result<Canvas, Problem>>,
    /// Drawn over the game for so many frames, where no studio shows it.
    notice: Option<(Text, u32)>,
    untold: Vec<Text>,
    reports: Vec<String>,
}

impl ConsoleSession {
    pub fn new(setup: Setup, store: Box<dyn Store>) -> Self {
        Self {
            stage: Stage::Empty,
            setup,
            saves: Saves::new(store),
            scene: None,
            bad_edit: None,
            texts: Vec::new(),
            last_ran: Vec::new(),
            has_new_init: false,
            is_just_edited: false,
            advice_time: Duration::ZERO,
            carried: Vec::new(),
            redrawn: None,
            notice: None,
            untold: Vec::new(),
            reports: Vec::new(),
        }
    }

    /// Takes the cart's files as they now are: at launch, and after every edit.
    pub fn load(&mut self, files: Result<CartFiles, Problem>) {
        if let Ok(files) = &files {
            (self.last_ran, self.texts) = (self.last_ran_before(files), texts_of(files));
        }
        let result = files.and_then(Cart::load).and_then(|cart| {
            self.swap_in(cart.clone()).map_err(|problem| self.adviser(&cart).advise(problem))
        });
        self.bad_edit = result.err();
        self.reports.extend(self.bad_edit.as_ref().map(Problem::to_string));
        self.flush();
    }

    /// The texts of the last version that ran, and that is not the same as `files`.
    pub fn last_ran_before(&self, files: &CartFiles) -> Vec<Script> {
        let running = self.cart().filter(|_| !self.is_stopped()).map(|cart| texts_of(&cart.files));
        running.filter(|texts| *texts != texts_of(files)).unwrap_or_else(|| self.last_ran.clone())
    }

    /// A script as it was last loaded, whether or not it then ran.
    pub fn text_of(&self, file: &str) -> Option<&str> {
        self.texts.iter().find(|script| script.name == file).map(|script| script.text.as_str())
    }

    /// One tick of the clock. Returns whether the cart was given the frame, even if it then failed.
    pub fn frame(&mut self, moment: &Moment) -> bool {
        self.notice =
            self.notice.take().and_then(|(text, frames)| Some((text, frames.checked_sub(1)?)));
        self.redrawn = None;
        self.advice_time = Duration::ZERO;
        if moment.restart {
            self.restart();
        }
        let played = !self.is_stopped();
        if let Stage::Running(loaded) = &mut self.stage {
            let console = &mut loaded.console;
            self.saves.play_on_from(&console.vm.host.state.borrow().saved);
            let events = [&std::mem::take(&mut self.carried), &moment.events[..]].concat();
            let is_just_edited = std::mem::take(&mut self.is_just_edited);
            if let Err(problem) = console.step(&events) {
                let frame = FailedFrame { vm: &console.vm, events: &events };
                let adviser = Adviser::new(&loaded.cart, &self.last_ran, self.setup.gauges);
                let (clock, started) = (self.setup.gauges.clock, (self.setup.gauges.clock)());
                let mut problem = adviser.after(frame).advise(problem);
                self.advice_time = clock().saturating_sub(started);
                if is_just_edited && self.has_new_init && problem.fix.is_none() {
                    problem.hint = say::init_not_run();
                }
                self.reports.push(problem.to_string());
                self.stage.set_crash(Some(problem));
                self.carried = events;
            }
        } else {
            // While no frame is played, only a key's release must not be lost.
            for event in moment.events.iter().filter(|event| matches!(event, Event::Up(_))) {
                if self.carried.last() != Some(event) {
                    self.carried.push(event.clone());
                }
            }
        }
        self.flush();
        played
    }

    /// Boots again, with all that has been saved so far, even if the game is showing its past.
    pub fn restart(&mut self) {
        if let Some(loaded) = self.stage.take_loaded() {
            self.boot(loaded);
        }
    }

    /// No frame can be played until an edit or a restart.
    pub fn is_stopped(&self) -> bool {
        !matches!(self.stage, Stage::Running(_))
    }

    pub(super) fn has_bad_edit(&self) -> bool {
        self.bad_edit.is_some()
    }

    /// The game has something that it has not saved yet, such as a score that waits for a name.
    pub fn asks_before_leaving(&self) -> bool {
        let asks = |console: &Console| console.vm.host.state.borrow().asks_before_leaving;
        !self.is_stopped() && self.stage.console().is_some_and(asks)
    }

    pub(super) fn save_under_new_id(&mut self) {
        if let Some(loaded) = self.stage.loaded() {
            self.saves.move_to(loaded.cart.id());
        }
    }

    pub(super) fn can_restore_saves(&self) -> bool {
        !self.saves.replaced.is_empty()
    }

    /// Brings back the saved data that play from the past has replaced. False if there is none.
    pub(super) fn restore_saves(&mut self) -> bool {
        let restored = self.saves.restore();
        let console = self.stage.console_mut().filter(|_| !restored.is_empty());
        console.map(|console| console.set_saved(restored)).is_some()
    }

    pub(super) fn take_notice(&mut self) -> Option<Text> {
        (!self.untold.is_empty()).then(|| self.untold.remove(0))
    }

    pub fn deal_next(&mut self, piece: &str) {
        if let Some(console) = self.stage.booted() {
            console.deal_next(piece);
        }
    }

    /// As the game would draw it now.
    pub fn cell_color(&self, name: &str) -> Color {
        let Some(Loaded { console, cart }) = self.stage.loaded() else {
            return Color::GRAY;
        };
        calls::cell_color(name, &cart.settings, &console.vm.host.state.borrow().pieces)
    }

    pub fn close(&mut self) {
        self.saves.store.close();
        self.flush();
    }

    pub fn console_mut(&mut self) -> Option<&mut Console> {
        self.stage.console_mut()
    }

    pub fn cart(&self) -> Option<&Cart> {
        self.stage.loaded().map(|loaded| &loaded.cart)
    }

    /// As JSON.
    pub fn first_saved(&self) -> Option<&str> {
        self.saves.at_launch.as_deref()
    }

    /// What each restart leads on to.
    pub fn scene(&self) -> Option<&Scene> {
        self.scene.as_ref()
    }

    /// What the cart's `scene_outcome` says of the game as it stands.
    pub fn scene_outcome(&self) -> Option<serde_json::Value> {
        let Loaded { console, .. } = self.stage.loaded().filter(|_| !self.is_stopped())?;
        let vm = &console.vm;
        vm.host.meter.run(|| vm.ask(console.program(), "scene_outcome", &[])).ok()
    }

    pub fn problem(&self) -> Option<&Problem> {
        let in_draw = self.redrawn.as_ref().and_then(|drawn| drawn.as_ref().err());
        self.bad_edit.as_ref().or(self.stage.failure()).or(in_draw)
    }

    /// New errors and notices, for the terminal.
    pub fn take_reports(&mut self) -> Vec<String> {
        std::mem::take(&mut self.reports)
    }

    /// What the cart drew.
    pub fn screen(&self) -> Canvas {
        let drawn =
            || self.stage.console().map_or_else(Canvas::screen, |console| console.screen().clone());
        self.redrawn.clone().and_then(Result::ok).unwrap_or_else(drawn)
    }

    /// What the window shows: the screen, with any error or notice on top.
    pub fn picture(&self) -> Canvas {
        let mut picture = self.screen();
        if let Some((notice, _)) = &self.notice {
            overlay::draw_notice(&mut picture, notice);
        }
        if let Some(problem) = self.problem() {
            overlay::draw_problem(
                &mut picture,
                problem,
                self.bad_edit.is_some() && !self.is_stopped(),
            );
        }
        picture
    }

    /// Lends `picture()`, without a copy when there is nothing on top of the screen.
    pub fn with_picture(&self, show: impl FnOnce(&Canvas)) {
        let is_bare = self.notice.is_none() && self.problem().is_none() && self.redrawn.is_none();
        match self.stage.console().filter(|_| is_bare) {
            Some(console) => show(&console.screen()),
            None => show(&self.picture()),
        }
    }

    pub fn samples(&self) -> &Samples {
        let playing = self.stage.console().filter(|_| !self.is_stopped());
        playing.map_or(&[0; SAMPLES_PER_FRAME], |console| &console.samples)
    }

    pub fn variables(&self) -> serde_json::Value {
        self.stage.console().map_or_else(|| serde_json::json!({}), Console::variables)
    }

    fn swap_in(&mut self, cart: Cart) -> Result<(), Problem> {
        let same_scripts = self.cart().is_some_and(|old| old.scripts == cart.scripts);
        let unchanged =
            same_scripts && self.cart().is_some_and(|old| old.files.hash() == cart.files.hash());
        match &mut self.stage {
            Stage::Running(loaded) if unchanged => loaded.cart = cart,
            Stage::Running(loaded) | Stage::Crashed(loaded, _) => {
                let kept = loaded.console.reload(&cart)?;
                let changes_init = !same_scripts && init_of(&loaded.cart) != init_of(&cart);
                loaded.cart = cart;
                self.stage.set_crash(None);
                self.redrawn = None;
                self.is_just_edited = true;
                self.has_new_init |= changes_init;
                if changes_init {
                    self.tell(say::init_not_run());
                } else if !kept.is_empty() && !same_scripts {
                    let names: Vec<_> =
                        kept.iter().take(3).map(|name| format!("`{name}`")).collect();
                    self.tell(say::restart_to_see(names.len(), words::joined(&names)));
                }
            }
            Stage::Empty | Stage::BootFailed(..) => {
                let console = Console::new(&cart, &self.setup)?;
                self.saves.open(cart.id());
                self.boot(Loaded { cart, console }.into());
            }
        }
        Ok(())
    }

    fn boot(&mut self, mut loaded: Box<Loaded>) {
        loaded.console.scene.clone_from(&self.scene);
        self.has_new_init = false;
        self.stage = Stage::booting(loaded, &self.saves.newest);
        if let Stage::BootFailed(loaded, problem) = &mut self.stage {
            let adviser = Adviser::new(&loaded.cart, &self.last_ran, self.setup.gauges);
            *problem = adviser.advise(problem.clone());
        }
        self.carried.clear();
        self.redrawn = None;
        self.saves.behind = Some(Default::default());
        self.reports.extend(self.stage.failure().map(Problem::to_string));
        self.flush();
    }

    fn adviser<'a>(&'a self, cart: &'a Cart) -> Adviser<'a> {
        Adviser::new(cart, &self.last_ran, self.setup.gauges)
    }

    fn flush(&mut self) {
        let changes = self.stage.console_mut().map(Console::take_unwritten);
        if changes.is_some_and(|changes| !changes.is_empty() && self.saves.write(changes)) {
            self.tell(say::saves_replaced());
        }
        let switched_off = self.stage.console_mut().map(|it| std::mem::take(&mut it.notices));
        switched_off.into_iter().flatten().for_each(|notice| self.tell(notice));
        while let Some(notice) = self.saves.store.take_notice() {
            self.tell(notice);
        }
    }

    fn tell(&mut self, notice: Text) {
        self.reports.push(notice.to_string());
        if !self.setup.rewindable {
            self.notice = Some((notice, NOTICE_FRAMES));
        } else if !self.untold.contains(&notice) {
            self.untold.push(notice);
        }
    }
}

fn texts_of(files: &CartFiles) -> Vec<Script> {
    files.texts(Role::Settings).chain(files.game_scripts()).collect()
}

/// The text of the cart's `init`, without its spacing.
fn init_of(cart: &Cart) -> Option<String> {
    let scripts = cart.scripts.iter().filter(|script| script.text.contains("fn init"));
    scripts.cloned().map(Source::new).find_map(|source| {
        let init = source.items.iter().find(|item| source.name_of(item) == "init")?;
        Some(source.text[init.span.clone()].split_whitespace().collect())
    })
}
