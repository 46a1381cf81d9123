//! The winit window: it passes input to the game's thread, and shows what comes back.

use super::frame::Mailbox;
use super::game_thread::GameThread;
use super::keyboard::{Keyboard, Shortcut, Stroke};
use super::layout::Layout;
use super::messages::{Message, Purpose, Request};
use super::screen::{Screen, failed};
use super::widgets::Widgets;
use crate::input::Event;
use crate::messages::Problem;
use crate::platform::window_title::window_title;
use crate::studio::Signal;
use std::sync::Arc;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{MouseButton, Touch, TouchPhase, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
#[cfg(windows)]
use winit::platform::windows::WindowAttributesExtWindows;
use winit::window::{Fullscreen, Icon, Window, WindowId};

const STUDIO_SIZE: LogicalSize<u32> = LogicalSize::new(1600, 900);

pub struct App {
    game: GameThread,
    mailbox: Mailbox,
    tell: fn(&str),
    open: Option<Open>,
    keyboard: Keyboard,
    /// The finger that stands in for the mouse.
    finger: Option<u64>,
    occluded: bool,
    failure: Option<Problem>,
}

struct Open {
    screen: Screen,
    /// Only the studio has them.
    widgets: Option<Widgets>,
    window: Arc<Window>,
}

impl App {
    pub fn new(game: GameThread, mailbox: Mailbox, tell: fn(&str)) -> Self {
        Self {
            game,
            mailbox,
            tell,
            open: None,
            keyboard: Keyboard::default(),
            finger: None,
            occluded: false,
            failure: None,
        }
    }

    pub fn into_failure(self) -> Option<Problem> {
        self.failure
    }

    fn open(&mut self, event_loop: &ActiveEventLoop, purpose: Purpose) -> Result<(), Problem> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let size = first_size(&purpose, monitor.as_ref());
        let attributes = Window::default_attributes()
            .with_title("Minobox")
            .with_window_icon(icon())
            .with_inner_size(size);
        // Windows sets each new window a step further down and right, however little room is left.
        #[cfg(windows)]
        let attributes = attributes
            .with_taskbar_icon(icon())
            .with_maximized(matches!(purpose, Purpose::Studio(_)));
        let window = Arc::new(event_loop.create_window(attributes).map_err(failed)?);
        let screen = Screen::new(window.clone(), self.tell)?;
        let widgets = match purpose {
            Purpose::Studio(context) => Some(Widgets::new(context, &window)),
            Purpose::Game(_) => None,
        };
        self.open = Some(Open { screen, widgets, window });
        self.pass_on_widgets_input();
        self.report_visibility();
        Ok(())
    }

    fn post(&self, message: Message) {
        self.game.post(message);
    }

    fn send(&self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.post(Message::Input(event)));
    }

    fn pass_on_widgets_input(&mut self) {
        if let Some(Open { widgets: Some(widgets), window, .. }) = &mut self.open
            && let Some(input) = widgets.input(window)
        {
            self.post(Message::Widgets(Box::new(input)));
        }
    }

    /// Systems differ in how they say that a window is minimised.
    fn report_visibility(&self) {
        let Some(Open { window, .. }) = &self.open else { return };
        let size = window.inner_size();
        let has_room = size.width > 0 && size.height > 0;
        if has_room {
            self.post(Message::Resized([size.width as usize, size.height as usize]));
        }
        let hidden = self.occluded || window.is_minimized() == Some(true) || !has_room;
        self.post(Message::Hidden(hidden));
    }

    fn shortcut(&self, shortcut: Shortcut, window: &Window) {
        match shortcut {
            Shortcut::Restart => self.post(Message::Restart),
            Shortcut::Fullscreen => {
                window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))))
            }
        }
    }

    /// The studio finds the game's mouse itself, since only it knows where the game is.
    fn follow_pointer(&mut self, window: &Window, event: &WindowEvent) {
        let picture = self.mailbox.open().size;
        let moved_to = |place: PhysicalPosition<f64>| {
            let (x, y) = Layout::of(window.inner_size(), picture).to_screen(place.x, place.y);
            Event::Mouse(x, y)
        };
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.send([moved_to(position)]),
            WindowEvent::MouseInput { state, button, .. } => {
                let event = self.keyboard.click(button, state.is_pressed());
                self.send(event);
            }
            WindowEvent::Touch(Touch { id, phase, location, .. })
                if self.finger.map_or(phase == TouchPhase::Started, |finger| finger == id) =>
            {
                let down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
                self.finger = down.then_some(id);
                let click = self.keyboard.click(MouseButton::Left, down);
                self.send([moved_to(location)].into_iter().chain(click));
            }
            _ => {}
        }
    }

    fn stop_on(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Problem>) {
        if let Err(problem) = result {
            self.failure = Some(problem);
            event_loop.exit();
        }
    }
}

fn icon() -> Option<Icon> {
    let file = include_bytes!("../../../assets/program/icon.png");
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, picture.width, picture.height).ok()
}

/// As large as suits the purpose, with room left for the title bar and the task bar.
fn first_size(purpose: &Purpose, monitor: Option<&MonitorHandle>) -> PhysicalSize<u32> {
    let density = monitor.map_or(1.0, MonitorHandle::scale_factor);
    let room = monitor.map_or(PhysicalSize::new(1280, 720), MonitorHandle::size);
    let room = PhysicalSize::new(room.width, room.height * 88 / 100);
    match *purpose {
        Purpose::Game((width, height)) => {
            let (width, height) = (width as u32, height as u32);
            let fits = (room.height / height).min(room.width / width);
            let scale = fits.min((3.0 * density) as u32).max(1);
            PhysicalSize::new(width * scale, height * scale)
        }
        Purpose::Studio(_) => {
            let wanted: PhysicalSize<u32> = STUDIO_SIZE.to_physical(density);
            let height = wanted.height.min(room.height);
            PhysicalSize::new(wanted.width.min(room.width).max(1), height.max(1))
        }
    }
}

impl ApplicationHandler<Request> for App {
    /// The window opens when the game's thread says what it is for.
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, request: Request) {
        match (request, &mut self.open) {
            (Request::Open(purpose), _) => {
                let result = self.open(event_loop, purpose);
                self.stop_on(event_loop, result);
            }
            (Request::Close, _) => event_loop.exit(),
            (Request::Redraw, Some(open)) => open.window.request_redraw(),
            (Request::Title(title), Some(open)) => {
                open.window.set_title(&window_title(&title));
            }
            (Request::Widgets(output), Some(Open { widgets: Some(widgets), window, .. })) => {
                widgets.obey(window, *output);
            }
            _ => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        let (window, is_studio) = (open.window.clone(), open.widgets.is_some());
        match &event {
            WindowEvent::RedrawRequested => {
                let result = open.screen.draw(&self.mailbox);
                return self.stop_on(event_loop, result);
            }
            // The studio may have a question about unsaved work, which must be seen.
            WindowEvent::CloseRequested if is_studio => {
                window.set_minimized(false);
                self.post(Message::Studio(Signal::CloseAsked));
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                window.request_redraw();
                self.report_visibility();
            }
            WindowEvent::Occluded(occluded) => {
                self.occluded = *occluded;
                self.report_visibility();
            }
            WindowEvent::Focused(focused) => {
                let released = if *focused { Vec::new() } else { self.keyboard.release_all() };
                self.send(released);
                self.report_visibility();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // On gaining focus, winit makes up presses for keys that were already down.
            WindowEvent::KeyboardInput { event, is_synthetic, .. }
                if !(*is_synthetic && event.state.is_pressed()) =>
            {
                match self.keyboard.stroke(&Stroke::from(event)) {
                    Ok(events) => self.send(events),
                    Err(shortcut) => return self.shortcut(shortcut, &window),
                }
            }
            WindowEvent::DroppedFile(path) => {
                self.post(Message::Studio(Signal::Dropped(path.to_string_lossy().into())));
            }
            _ if !is_studio => self.follow_pointer(&window, &event),
            _ => {}
        }
        if let Some(Open { widgets: Some(widgets), .. }) = &mut self.open {
            widgets.take_event(&window, &event);
        }
        self.pass_on_widgets_input();
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go before the connection to the display does.
        self.open = None;
        // After Cmd+Q, macOS ends the process as soon as this returns.
        self.game.stop_and_wait();
    }
}
