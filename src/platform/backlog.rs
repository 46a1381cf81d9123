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
}

impl Backlog {
    pub fn push(&mut self, happening: Happening) {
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
            Self::Restart | Self::Signal(_) => true,
            _ => false,
        }
    }
}

fn is_typing(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Text(_) | egui::Event::Key { pressed: true, .. })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: Key) -> egui::Event {
        let modifiers = egui::Modifiers::NONE;
        egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
    }

    #[test]
    fn letters_share_a_frame_but_never_with_a_key_that_redirects_them() {
        let text = |text: &str| egui::Event::Text(text.into());
        let frames = [
            vec![text("a"), press(Key::Backspace), text("b")],
            vec![press(Key::Escape)],
            vec![egui::Event::Cut],
            vec![egui::Event::Paste("b".into())],
            vec![text("c")],
        ];
        let mut backlog = Backlog::default();
        frames.concat().into_iter().for_each(|event| backlog.push(Happening::Widgets(event)));
        assert_eq!(frames.each_ref().map(|_| backlog.take().egui.events), frames);
        assert!(backlog.is_empty());
    }

    #[test]
    fn the_quickest_click_lasts_two_frames() {
        let (pos, button, modifiers) =
            (egui::Pos2::ZERO, egui::PointerButton::Primary, egui::Modifiers::NONE);
        let click = [true, false]
            .map(|pressed| vec![egui::Event::PointerButton { pos, button, pressed, modifiers }]);
        let mut backlog = Backlog::default();
        click.concat().into_iter().for_each(|event| backlog.push(Happening::Widgets(event)));
        assert_eq!(click.each_ref().map(|_| backlog.take().egui.events), click);
    }

    #[test]
    fn the_game_gets_a_key_only_after_the_one_that_gives_it_the_keyboard() {
        let space = Event::Down(crate::input::Key::named("space").unwrap());
        let mut backlog = Backlog::default();
        backlog.push(Happening::Widgets(press(Key::F5)));
        backlog.push(Happening::Console(space.clone()));
        assert_eq!(
            [backlog.take().moment.events, backlog.take().moment.events],
            [vec![], vec![space]]
        );
    }
}
