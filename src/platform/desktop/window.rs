//! The winit window: it passes input to the game's thread, and shows what comes back.

use super::keyboard::{Keyboard, Shortcut, Stroke};
use super::screen::{Layout, Screen};
use super::{Mailbox, Message, Request};
use crate::gfx::Canvas;
use crate::input::Event;
use crate::messages::{Problem, devices as say};
use crate::old_studio::Signal;
use std::sync::mpsc::Sender;
use std::sync::{Arc, PoisonError};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowId};

pub struct App {
    pub mailbox: Mailbox,
    game: Sender<Message>,
    tell: fn(&str),
    open: Option<(Arc<Window>, Screen)>,
    picture: Canvas,
    /// The part of a line that a touchpad has scrolled.
    wheel: f64,
    keyboard: Keyboard,
    occluded: bool,
    failure: Option<Problem>,
}

impl App {
    pub fn new(game: Sender<Message>, (width, height): (usize, usize), tell: fn(&str)) -> Self {
        Self {
            mailbox: Mailbox::default(),
            game,
            tell,
            open: None,
            picture: Canvas::new(width, height),
            wheel: 0.0,
            keyboard: Keyboard::default(),
            occluded: false,
            failure: None,
        }
    }

    pub fn into_failure(self) -> Option<Problem> {
        self.failure
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Problem> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let (width, height) = (self.picture.width() as u32, self.picture.height() as u32);
        let scale = monitor.map_or(2, |monitor| {
            let room =
                (monitor.size().height * 95 / 100 / height).min(monitor.size().width / width);
            room.min((3.0 * monitor.scale_factor()) as u32).max(1)
        });
        let size = PhysicalSize::new(width * scale, height * scale);
        let attributes = Window::default_attributes().with_title("Minobox").with_inner_size(size);
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|why| say::window_failed(why.to_string()))?,
        );
        self.open = Some((window.clone(), Screen::new(&window, self.tell)?));
        self.report_visibility();
        Ok(())
    }

    fn send(&self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.game.send(Message::Input(event)).ok();
        }
    }

    fn signal(&self, signal: Signal) {
        self.game.send(Message::Studio(signal)).ok();
    }

    /// Systems differ in how they say that a window is minimised.
    fn report_visibility(&self) {
        if let Some((window, _)) = &self.open {
            let hidden = self.occluded
                || window.is_minimized() == Some(true)
                || window.inner_size().width == 0;
            self.game.send(Message::Hidden(hidden)).ok();
            self.signal(Signal::Resized(window.inner_size().width, window.inner_size().height));
        }
    }

    fn shortcut(&self, shortcut: Shortcut, window: &Window) {
        match shortcut {
            Shortcut::Restart => drop(self.game.send(Message::Restart)),
            Shortcut::Fullscreen => {
                window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))))
            }
        }
    }

    fn stop_on(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Problem>) {
        if let Err(problem) = result {
            self.failure = Some(problem);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Request> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let result = self.open(event_loop);
            self.stop_on(event_loop, result);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, request: Request) {
        match (request, &self.open) {
            (Request::Close, _) => event_loop.exit(),
            (Request::Redraw, Some((window, _))) => window.request_redraw(),
            (Request::Title(title), Some((window, _))) => {
                window.set_title(&match title.replace(char::is_control, " ") {
                    title if title.is_empty() => "Minobox".into(),
                    title => say::window_title(title).to_string(),
                })
            }
            (_, None) => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((window, screen)) = &mut self.open else { return };
        let window = window.clone();
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => {
                if let Some(newest) =
                    self.mailbox.lock().unwrap_or_else(PoisonError::into_inner).take()
                {
                    self.picture = newest;
                }
                let result = screen.draw(&window, &self.picture);
                self.stop_on(event_loop, result);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                window.request_redraw();
                self.report_visibility();
            }
            WindowEvent::Occluded(occluded) => {
                self.occluded = occluded;
                self.report_visibility();
            }
            WindowEvent::Focused(focused) => {
                let released = if focused { Vec::new() } else { self.keyboard.release_all() };
                self.send(released);
                self.report_visibility();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // On gaining focus, winit makes up presses for keys that were already down.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !(is_synthetic && event.state.is_pressed()) =>
            {
                match self.keyboard.stroke(&Stroke::from(&event)) {
                    Ok(events) => self.send(events),
                    Err(shortcut) => self.shortcut(shortcut, &window),
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let event = self.keyboard.click(button, state.is_pressed());
                self.send(event);
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / 60.0,
                };
                self.signal(Signal::Wheel(self.wheel as i64));
                self.wheel = self.wheel.fract();
            }
            WindowEvent::DroppedFile(path) => {
                self.signal(Signal::Dropped(path.to_string_lossy().into()))
            }
            WindowEvent::CursorMoved { position, .. } => {
                let (x, y) = Layout::of(window.inner_size(), &self.picture)
                    .to_screen(position.x, position.y);
                self.send([Event::Mouse(x, y)]);
            }
            _ => {}
        }
    }

    /// The surface must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
