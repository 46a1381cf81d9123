//! The desktop. The window has the main thread and the game has its own, so that neither a slow
//! script nor a dragged window can hold up the other.

mod keyboard;
mod pacer;
mod pads;
mod screen;
mod speaker;

mod window;

use super::{GAUGES, on_script_thread};
use crate::cart::replay::Moment;
use crate::gfx::Canvas;
use crate::input::Event;
use crate::messages::{Problem, devices as say};
use crate::old_studio::Signal;
use crate::sound::Samples;
use pacer::Pacer;
use pads::Pads;
use speaker::Speaker;
use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use winit::event_loop::{EventLoop, EventLoopProxy};

/// From the window to the game.
enum Message {
    Input(Event),
    Restart,
    Hidden(bool),
    Studio(Signal),
}

/// From the game to the window.
enum Request {
    Redraw,
    Title(String),
    Close,
}

/// The newest picture, until the window takes it.
type Mailbox = Arc<Mutex<Option<Canvas>>>;

/// The devices, as the game's thread sees them.
pub struct Desk {
    /// What came with this frame that only the studio takes.
    pub signals: Vec<Signal>,
    messages: Receiver<Message>,
    window: EventLoopProxy<Request>,
    mailbox: Mailbox,
    shown: Option<Canvas>,
    title: String,
    waiting: VecDeque<Event>,
    hidden: bool,
    pacer: Pacer,
    pads: Pads,
    speaker: Speaker,
}

/// Opens a window for pictures of about `size`, and runs `game` until one of them ends. `tell` reports a missing device.
pub fn run<T: Send>(
    size: (usize, usize),
    tell: fn(&str),
    game: impl FnOnce(&mut Desk) -> T + Send,
) -> Result<T, Problem> {
    // winit panics, and does not fail, when one of the desktop's libraries is missing.
    let opened = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    let event_loop = opened.ok().and_then(Result::ok).ok_or_else(say::no_display)?;
    let (sender, messages) = mpsc::channel();
    let mut app = window::App::new(sender, size, tell);
    let (window, mailbox) = (event_loop.create_proxy(), app.mailbox.clone());
    std::thread::scope(|scope| {
        let game = scope
            .spawn(|| on_script_thread(|| game(&mut Desk::new(messages, window, mailbox, tell))));
        let ended = event_loop.run_app(&mut app).map_err(|why| say::window_failed(why.to_string()));
        // Dropping the window's end of the channel is what stops the game.
        let failure = app.into_failure();
        let result = game.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        failure.map_or(ended, Err).map(|()| result)
    })
}

impl Desk {
    fn new(
        messages: Receiver<Message>,
        window: EventLoopProxy<Request>,
        mailbox: Mailbox,
        tell: fn(&str),
    ) -> Self {
        Self {
            signals: Vec::new(),
            messages,
            window,
            mailbox,
            shown: None,
            title: String::new(),
            waiting: VecDeque::new(),
            // Until the window says that it has opened.
            hidden: true,
            pacer: Pacer::default(),
            pads: Pads::new(),
            speaker: Speaker::new(tell),
        }
    }

    /// Waits for the next frame, and for as long as the window is hidden. `None` once it is closed.
    pub fn next_frame(&mut self) -> Option<Moment> {
        std::thread::sleep(self.pacer.wait((GAUGES.clock)()));
        let mut moment = Moment::default();
        self.signals.clear();
        loop {
            let message = match self.messages.try_recv() {
                Err(TryRecvError::Empty) if !self.hidden => break,
                Err(_) => self.messages.recv().ok()?,
                Ok(message) => message,
            };
            match message {
                Message::Input(event) => self.waiting.push_back(event),
                Message::Restart => moment.restart = true,
                Message::Studio(signal) => self.signals.push(signal),
                Message::Hidden(hidden) => self.hidden = hidden,
            }
        }
        self.waiting.extend(self.pads.poll());
        moment.take_events(&mut self.waiting);
        Some(moment)
    }

    pub fn present(&mut self, title: &str, picture: &Canvas, samples: &Samples) {
        self.speaker.play(samples);
        if self.title != title {
            title.clone_into(&mut self.title);
            self.window.send_event(Request::Title(title.into())).ok();
        }
        if self.shown.as_ref().is_none_or(|shown| !shown.looks_like(picture)) {
            *self.mailbox.lock().unwrap_or_else(PoisonError::into_inner) = Some(picture.clone());
            self.shown = Some(picture.clone());
            self.window.send_event(Request::Redraw).ok();
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.window.send_event(Request::Close).ok();
    }
}
