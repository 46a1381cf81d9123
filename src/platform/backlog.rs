//! Input that is waiting for its frame.
//!
//! egui takes all the events of a frame as if they had come at once. After a slow frame, letters
//! typed before Escape would land where Escape leads. So a key that can change where the next ones
//! go has a frame to itself. So has a press, since a slider misses a click that is over in one.

use crate::input::Event;
use crate::studio::{Input, Signal};
use egui::Key;
use std::collections::VecDeque;

pub enum Happening {
    Console(Event),
    Widgets(egui::Event),
    Restart,
    Signal(Signal),
}

#[derive(Default)]
pub struct Backlog {
    waiting: VecDeque<Happening>,
    /// Those whose turn has come, but that did not fit into one `Moment`.
    for_console: VecDeque<Event>,
    /// Whether the window will have the focus once all that waits has had its frame.
    ends_focused: bool,
    is_focused: bool,
}

impl Backlog {
    pub fn push(&mut self, happening: Happening) {
        match &happening {
            Happening::Widgets(egui::Event::WindowFocused(focused)) => self.ends_focused = *focused,
            // With no window manager, nothing else says so.
            Happening::Widgets(event) if !self.ends_focused && is_press(event) => {
                self.push(Happening::Widgets(egui::Event::WindowFocused(true)));
            }
            _ => {}
        }
        self.waiting.push_back(happening);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.for_console.is_empty()
    }

    /// The next frame's events and signals.
    pub fn take(&mut self) -> Input {
        let mut input = Input::default();
        let events = &mut input.egui.events;
        while let Some(next) =
            self.waiting.pop_front_if(|next| !(next.stands_alone() && events.iter().any(is_typing)))
        {
            let is_last = next.stands_alone();
            match next {
                Happening::Console(event) => self.for_console.push_back(event),
                Happening::Widgets(event) => events.push(event),
                Happening::Restart => input.moment.restart = true,
                Happening::Signal(signal) => input.signals.push(signal),
            }
            if is_last {
                break;
            }
        }
        if let Some(egui::Event::WindowFocused(focused)) = events.last() {
            self.is_focused = *focused;
        }
        input.egui.focused = self.is_focused;
        input.moment.take_events(&mut self.for_console);
        input
    }
}

impl Happening {
    fn stands_alone(&self) -> bool {
        match self {
            Self::Widgets(egui::Event::Key { key, pressed: true, modifiers, .. }) => {
                modifiers.command
                    || matches!(key, Key::Escape | Key::Enter | Key::Tab)
                    || (Key::F1..=Key::F12).contains(key)
            }
            Self::Widgets(egui::Event::Copy | egui::Event::Cut | egui::Event::Paste(_)) => true,
            Self::Widgets(egui::Event::PointerButton { pressed, .. }) => *pressed,
            Self::Widgets(egui::Event::WindowFocused(_)) => true,
            Self::Restart | Self::Signal(_) => true,
            _ => false,
        }
    }
}

fn is_press(event: &egui::Event) -> bool {
    is_typing(event) || matches!(event, egui::Event::PointerButton { pressed: true, .. })
}

fn is_typing(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Text(_) | egui::Event::Key { pressed: true, .. })
}
