//! The desktop. The window has the main thread and the game has its own, so that neither a slow
//! script nor a dragged window can hold up the other.

mod clipboard;
mod frame;
mod game_thread;
mod gpu;
mod keyboard;
mod layout;
mod messages;
mod pacer;
mod pads;
mod screen;
mod speaker;
#[cfg(test)]
mod tests;
mod widgets;
mod window;
#[cfg(windows)]
pub mod windows_console;

use super::backlog::{Backlog, Happening};
use super::gauges::{GAUGES, on_script_thread};
use crate::cart::replay::Moment;
use crate::gfx::Canvas;
use crate::messages::{Problem, System, devices as say};
use crate::sound::Samples;
use crate::studio::{Input, Studio};
use clipboard::Clipboard;
use frame::Mailbox;
use game_thread::GameThread;
use messages::{Message, Purpose, Request};
use pacer::Pacer;
use pads::Pads;
use speaker::Speaker;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;
use winit::event_loop::{EventLoop, EventLoopProxy};

/// How long an idle studio sleeps. Keys and the mouse wake it, but pads have to be asked.
const NAP: Duration = Duration::from_millis(50);

/// The devices, as the game's thread sees them.
pub struct Devices {
    messages: Receiver<Message>,
    window: EventLoopProxy<Request>,
    mailbox: Mailbox,
    shown: Option<Canvas>,
    title: Option<String>,
    backlog: Backlog,
    hidden: bool,
    size: [usize; 2],
    /// What the window last said about its density, with no events.
    widgets: egui::RawInput,
    pacer: Pacer,
    pads: Pads,
    speaker: Speaker,
}

/// Opens a window for pictures of `size`, and runs `game` until one of them ends. `tell` reports
/// a missing device.
pub fn run<T: Send>(
    size: (usize, usize),
    tell: fn(&str),
    game: impl FnOnce(&mut Devices) -> T + Send,
) -> Result<T, Problem> {
    with_devices(tell, |devices| {
        devices.ask(Request::Open(Purpose::Game(size)));
        game(devices)
    })
}

/// Shows the studio that `start` makes, until its window is closed.
pub fn run_studio(tell: fn(&str), start: impl FnOnce() -> Studio + Send) -> Result<(), Problem> {
    with_devices(tell, |devices| {
        let mut studio = start();
        devices.ask(Request::Open(Purpose::Studio(studio.context().clone())));
        let mut clipboard = Clipboard::new();
        while let Some(mut input) = devices.next_input(studio.is_idle(), !studio.game_has_keys()) {
            clipboard.fill_in(&mut input.egui.events);
            let output = studio.frame(input);
            if output.may_close {
                break;
            }
            devices.present_studio(&mut studio);
            if let Some(platform) = output.platform {
                clipboard.take_copies(&platform);
                devices.ask(Request::Widgets(Box::new(platform)));
            }
            if output.wants_paste {
                devices.backlog.push(Happening::Widgets(clipboard::PASTE));
            }
        }
        studio.close();
    })
}

fn with_devices<T: Send>(
    tell: fn(&str),
    work: impl FnOnce(&mut Devices) -> T + Send,
) -> Result<T, Problem> {
    // winit panics, and does not fail, when one of the desktop's libraries is missing.
    let opened = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    let event_loop = opened.ok().and_then(Result::ok).ok_or_else(say::no_display)?;
    let (game_thread, messages, running) = GameThread::new();
    let mailbox = Mailbox::default();
    let mut app = window::App::new(game_thread, mailbox.clone(), tell);
    let window = event_loop.create_proxy();
    std::thread::scope(|scope| {
        let game = scope.spawn(|| {
            let _running = running;
            on_script_thread(|| {
                if cfg!(target_os = "macos") {
                    System::Mac.choose();
                }
                work(&mut Devices::new(messages, window, mailbox, tell))
            })
        });
        let ended = event_loop.run_app(&mut app).map_err(screen::failed);
        // Dropping the window stops the game too, if the loop failed before it could.
        let failure = app.into_failure();
        let result = game.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        failure.map_or(ended, Err).map(|()| result)
    })
}

impl Devices {
    fn new(
        messages: Receiver<Message>,
        window: EventLoopProxy<Request>,
        mailbox: Mailbox,
        tell: fn(&str),
    ) -> Self {
        Self {
            messages,
            window,
            mailbox,
            shown: None,
            title: None,
            backlog: Backlog::default(),
            // Until the window says that it has opened.
            hidden: true,
            size: [0, 0],
            widgets: egui::RawInput::default(),
            pacer: Pacer::default(),
            pads: Pads::new(),
            speaker: Speaker::new(tell),
        }
    }

    /// Waits for the next frame, and for as long as the window is hidden. `None` once it is closed.
    pub fn next_frame(&mut self) -> Option<Moment> {
        self.next_input(false, false).map(|input| input.moment)
    }

    pub fn present(&mut self, title: &str, picture: &Canvas, samples: &Samples) {
        self.speaker.play(samples);
        self.show_title(title);
        if self.shown.as_ref().is_none_or(|shown| !shown.looks_like(picture)) {
            self.mailbox.open().take_canvas(picture);
            self.shown = Some(picture.clone());
            self.ask(Request::Redraw);
        }
    }

    /// While the user is `typing`, input brings its frame forward, by one frame at most.
    fn next_input(&mut self, idle: bool, typing: bool) -> Option<Input> {
        let now = (GAUGES.clock)();
        let wait = self.pacer.wait(now);
        std::thread::sleep(if typing { wait.saturating_sub(pacer::FRAME) } else { wait });
        let nap = if idle && self.backlog.is_empty() { NAP } else { Duration::ZERO };
        let mut due = now + wait + nap;
        loop {
            let message = match self.messages.recv_timeout(due.saturating_sub((GAUGES.clock)())) {
                Ok(message) => message,
                // What waits gets its frame even when hidden: it may be the wish to close.
                Err(RecvTimeoutError::Timeout) if !self.hidden || !self.backlog.is_empty() => break,
                Err(_) => self.messages.recv().ok()?,
            };
            // The same key follows at once for the widgets.
            if !matches!(message, Message::Input(_)) {
                due = Duration::ZERO;
            }
            match message {
                Message::Input(event) => self.backlog.push(Happening::Console(event)),
                Message::Restart => self.backlog.push(Happening::Restart),
                Message::Studio(signal) => self.backlog.push(Happening::Signal(signal)),
                Message::Hidden(hidden) => self.hidden = hidden,
                Message::Resized(size) => self.size = size,
                Message::Widgets(mut newer) => {
                    newer.events.drain(..).for_each(|it| self.backlog.push(Happening::Widgets(it)));
                    self.widgets = *newer;
                }
            }
        }
        self.pads.poll().into_iter().for_each(|event| self.backlog.push(Happening::Console(event)));
        let mut input = Input { size: self.size, ..self.backlog.take() };
        let time = Some((GAUGES.clock)().as_secs_f64());
        let egui::RawInput { events, focused, .. } = input.egui;
        input.egui = egui::RawInput { time, events, focused, ..self.widgets.clone() };
        Some(input)
    }

    fn present_studio(&mut self, studio: &mut Studio) {
        if let Some(samples) = studio.for_speaker() {
            self.speaker.play(&samples);
        }
        self.show_title(&studio.title());
        let areas = studio.paint();
        if !areas.is_empty() {
            self.mailbox.open().take_areas(studio.picture(), &areas);
            self.ask(Request::Redraw);
        }
    }

    fn show_title(&mut self, title: &str) {
        if self.title.as_deref() != Some(title) {
            self.title = Some(title.into());
            self.ask(Request::Title(title.into()));
        }
    }

    fn ask(&self, request: Request) {
        // It fails only when the window has gone, and the next frame finds that out.
        self.window.send_event(request).ok();
    }
}

impl Drop for Devices {
    fn drop(&mut self) {
        self.ask(Request::Close);
    }
}
