//! The shelf and the editors. `model` knows and does, `views` draw it with egui, and `paint` turns
//! that into pixels, so the whole studio runs on input events alone.

mod chords;
mod input;
mod keymap;
mod model;
pub mod paint;
mod pasting;
#[cfg(test)]
mod tests;
pub mod text;
mod theme;
mod views;
mod widgets;

#[cfg(feature = "window")]
pub use model::Preferences;
#[cfg(target_family = "wasm")]
pub use model::transfer;
pub use model::{Discarded, Entry, Files, Listing, Which, Workspace, kept};

use crate::cart::link::Page;
use crate::cart::replay::Moment;
use crate::cart::{CartFiles, line};
use crate::messages::Text;
use crate::script::Gauges;
use crate::sound::Samples;
use egui::{PlatformOutput, RawInput, Rect, ViewportCommand, ViewportId};
use input::InputRouter;
use model::{Command, Destination, Model, Open, SharingCommand};
use paint::{Area, Painter, Picture};
use pasting::Pasting;
use views::Views;

/// A pass shows what the pass before it asked for, and may itself ask for more.
const MOST_PASSES: usize = 3;

pub struct Studio {
    model: Model,
    views: Views,
    context: egui::Context,
    painter: Painter,
    input_router: InputRouter,
    pasting: Pasting,
    /// The size and the density that the last pass was made for.
    display: ([usize; 2], f32),
    is_high_contrast: Option<bool>,
    /// When the next pass is due, on the input's clock.
    due: f64,
    now: f64,
    wants_paste: bool,
    has_focus: bool,
}

/// All that has happened since the last frame.
#[derive(Default)]
pub struct Input {
    pub egui: RawInput,
    /// In the display's pixels.
    pub size: [usize; 2],
    /// The same keys as the console names them, and the pads.
    pub moment: Moment,
    pub signals: Vec<Signal>,
}

#[derive(Default)]
pub struct Output {
    /// There is none for a frame in which only the game has moved.
    pub platform: Option<PlatformOutput>,
    /// The answer to `Signal::CloseAsked`, which comes later if the user has to be asked.
    pub may_close: bool,
    /// A menu asks for the clipboard, which should come as an `egui::Event::Paste`.
    pub wants_paste: bool,
}

pub enum Signal {
    /// An address that the `Workspace` understands.
    Dropped(String),
    /// What was picked or dropped together.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    Files(Files),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    Notice(Text),
    CloseAsked,
}

impl Studio {
    pub fn new(workspace: Box<dyn Workspace>, gauges: Gauges, seed: u64) -> Self {
        let context = egui::Context::default();
        theme::install(&context);
        Self {
            model: Model::new(workspace, gauges, seed),
            views: Views::default(),
            context,
            painter: Painter::default(),
            input_router: InputRouter::default(),
            pasting: Pasting::default(),
            display: Default::default(),
            is_high_contrast: None,
            due: 0.0,
            now: 0.0,
            wants_paste: false,
            has_focus: false,
        }
    }

    pub fn context(&self) -> &egui::Context {
        &self.context
    }

    /// A cart that cannot be written to is copied first, and only once.
    pub fn edit(&mut self, cart: Which) {
        self.run(Destination::Edit(cart));
    }

    /// As if it were dropped on the window.
    #[cfg(feature = "window")]
    pub fn open(&mut self, address: String) {
        self.run(Destination::Address(address));
    }

    /// For the cart that a page was exported with, which stays on that page's shelf.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn play_exported(&mut self, files: CartFiles, game_only: bool) {
        self.model.is_game_only = game_only;
        self.run(Command::PlayExported(files));
    }

    /// For the page's own address. Links lead there, if it is on a website.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn set_address(&mut self, address: &str) {
        self.model.hosted_at = Page::at(address).ok().filter(|_| address.starts_with("http"));
    }

    /// False if there is no sign of a cart in it.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn open_link(&mut self, link: &str) -> bool {
        line::find(link).map(|found| self.run(SharingCommand::Open(found))).is_some()
    }

    /// Differs for each guest that is opened, and is 0 for anything else. `None` while that is not settled.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn guest_visit(&self) -> Option<u64> {
        let open = self.model.open.as_ref().filter(|open| open.guest().is_some());
        (!self.model.is_behind()).then(|| open.map_or(0, |open| open.visit))
    }

    /// Sixty times a second.
    pub fn frame(&mut self, input: Input) -> Output {
        let Input { egui: mut raw, size, moment, signals } = input;
        self.now = *raw.time.get_or_insert(self.now + 1.0 / 60.0);
        signals.into_iter().for_each(|signal| self.take_signal(signal));
        let has_keys = self.game_has_keys();
        let mut has_changed = self.input_router.route(&mut raw, &moment, has_keys, &mut self.model);
        let has_gained_focus = raw.focused & !std::mem::replace(&mut self.has_focus, raw.focused);
        if has_gained_focus || raw.events.iter().any(input::can_change_a_cart) {
            has_changed |= self.model.take_turn(has_gained_focus);
        }
        if let Some(command) = self.pasting.take(&mut raw, &self.model) {
            self.run(command);
        }
        has_changed |= has_gained_focus && self.model.follow_mute();
        if has_changed | self.model.tick() {
            self.due = 0.0;
        }
        let display = (size, raw.viewport().native_pixels_per_point.unwrap_or(1.0));
        let is_due = !raw.events.is_empty() || self.now >= self.due || display != self.display;
        let platform = (is_due && !size.contains(&0)).then(|| {
            self.display = display;
            self.run_passes(raw)
        });
        if let Some(open) = &mut self.model.open
            && (std::mem::take(&mut open.has_moved) || platform.is_some())
        {
            open.game.with_picture(|picture| self.painter.show_game(picture));
        }
        if let Some(grading) = &mut self.model.grading {
            grading.with_new_picture(|picture| self.painter.show_game(picture));
        }
        let may_close = std::mem::take(&mut self.model.may_close);
        Output { platform, may_close, wants_paste: std::mem::take(&mut self.wants_paste) }
    }

    /// Brings `picture` up to date, and gives the parts of it that have changed.
    pub fn paint(&mut self) -> Vec<Area> {
        self.painter.paint(&self.context)
    }

    pub fn picture(&self) -> &Picture {
        self.painter.picture()
    }

    /// The sound of this frame, at the user's volume.
    pub fn for_speaker(&self) -> Option<Samples> {
        self.samples().map(|samples| self.model.preferences.for_speaker(samples))
    }

    /// The sound of this frame.
    pub fn samples(&self) -> Option<&Samples> {
        if let Some(grading) = &self.model.grading {
            return grading.game()?.samples();
        }
        self.model.open.as_ref().filter(|_| self.model.wait.is_none())?.samples()
    }

    pub fn title(&self) -> String {
        self.model.open.as_ref().map_or_else(String::new, Open::title)
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn cart(&self) -> Option<&CartFiles> {
        self.model.open.as_ref()?.files()
    }

    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn address(&self) -> Option<&str> {
        self.model.open.as_ref()?.address()
    }

    /// Where the game was last drawn, in points.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn game_rect(&self) -> Option<Rect> {
        self.views.game_rect()
    }

    pub fn game_has_keys(&self) -> bool {
        views::game_has_keys(&self.context, &self.model)
    }

    /// The game fills the window, or the user has turned to it from the editors.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn is_playing(&self) -> bool {
        let is_aside = |open: &Open| open.is_editing && !open.is_playing;
        self.game_has_keys() && !self.model.open.as_ref().is_some_and(is_aside)
    }

    #[cfg(target_family = "wasm")]
    pub fn asks_for_key_instead(&self, button: &str, key: &str) -> bool {
        self.model.open.as_ref().is_some_and(|open| open.asks_for_key_instead(button, key))
    }

    /// Whether the editors are showing, with the debugger's keys.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn is_editing(&self) -> bool {
        self.model.open.as_ref().is_some_and(|open| open.is_editing)
    }

    /// Whether frames may be left out until there is input.
    pub fn is_idle(&self) -> bool {
        self.model.is_idle() && self.due > self.now + 0.25
    }

    /// Whether some text that was typed is in no file.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the page needs it"))]
    pub fn holds_unwritten_work(&self) -> bool {
        self.model.project().is_some_and(|project| project.holds_unwritten_work())
            || self.model.score_is_waiting()
    }

    /// Closes the open cart. Its unsaved edits stay as drafts.
    pub fn close(&mut self) {
        self.model.close_cart();
        self.due = 0.0;
    }

    fn run(&mut self, command: impl Into<Command>) {
        self.model.run(command);
        self.due = 0.0;
    }

    fn take_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Dropped(address) => self.run(Destination::Address(address)),
            Signal::Files(files) => self.run(Destination::Files(files.into())),
            Signal::Notice(text) => self.run(Command::Tell(text)),
            Signal::CloseAsked => self.run(Destination::Exit),
        }
    }

    /// Goes on until the views have no more commands, so that a key shows in the frame it came in.
    fn run_passes(&mut self, mut raw: RawInput) -> PlatformOutput {
        let mut platform = PlatformOutput::default();
        let scene = input::scene(&self.model);
        for _ in 0..MOST_PASSES {
            self.follow_preferences(&mut raw);
            let mut has_acted = false;
            let mut output = self.context.run_ui(raw.take(), |ui| {
                let commands = self.views.show(ui, &self.model);
                has_acted |= commands.iter().any(|command| !matches!(command, Command::Point(_)));
                commands.into_iter().for_each(|command| self.model.run(command));
            });
            let window = output.viewport_output.get(&ViewportId::ROOT);
            self.wants_paste |=
                window.is_some_and(|it| it.commands.contains(&ViewportCommand::RequestPaste));
            let delay =
                window.filter(|_| !has_acted).map(|it| it.repaint_delay).unwrap_or_default();
            self.due = self.now + delay.as_secs_f64();
            self.painter.update(self.display.0, &mut output);
            platform.append(output.platform_output);
            raw.time = Some(self.now);
            if !has_acted {
                break;
            }
        }
        if input::scene(&self.model) != scene {
            self.input_router.ignore_second_click(&self.context);
        }
        self.pasting.note_copies(&platform);
        platform
    }

    fn follow_preferences(&mut self, raw: &mut RawInput) {
        let preferences = &self.model.preferences;
        let high_contrast = preferences.high_contrast;
        if self.is_high_contrast.replace(high_contrast) != Some(high_contrast) {
            theme::apply(&self.context, high_contrast);
        }
        let zoom = preferences.zoom as f32 / 100.0;
        self.context.options_mut(|options| options.zoom_factor = zoom);
        let ([width, height], density) = self.display;
        let size = egui::vec2(width as f32, height as f32) / (density * zoom);
        raw.screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, size));
        raw.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(density);
    }
}
