//! Gamepads. All of them are one player, and the left stick works as the direction pad.

use crate::input::{Event, Key};
use gilrs::{Axis, Button, EventType, Gilrs};
use std::collections::HashSet;

const BUTTONS: [(Button, &str); 14] = [
    (Button::DPadLeft, "pad_left"),
    (Button::DPadRight, "pad_right"),
    (Button::DPadUp, "pad_up"),
    (Button::DPadDown, "pad_down"),
    (Button::South, "pad_a"),
    (Button::East, "pad_b"),
    (Button::West, "pad_x"),
    (Button::North, "pad_y"),
    (Button::LeftTrigger, "pad_l"),
    (Button::RightTrigger, "pad_r"),
    (Button::LeftTrigger2, "pad_l2"),
    (Button::RightTrigger2, "pad_r2"),
    (Button::Start, "pad_start"),
    (Button::Select, "pad_select"),
];
/// Two thresholds, so that a stick resting near one does not chatter.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.4;

pub struct Pads {
    gilrs: Option<Gilrs>,
    held: Held,
}

/// The pad, whether it is by stick, and the key.
#[derive(Default)]
struct Held(HashSet<(usize, bool, Key)>);

impl Pads {
    pub fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), held: Held::default() }
    }

    pub fn poll(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(next) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let pad = next.id.into();
            match next.event {
                EventType::ButtonPressed(button, _) => {
                    events.extend(self.held.button(pad, button, true))
                }
                EventType::ButtonReleased(button, _) => {
                    events.extend(self.held.button(pad, button, false))
                }
                EventType::AxisChanged(axis, value, _) => {
                    events.extend(self.held.stick(pad, axis, value))
                }
                EventType::Disconnected => events.extend(self.held.unplug(pad)),
                _ => {}
            }
        }
        events
    }
}

impl Held {
    fn button(&mut self, pad: usize, button: Button, down: bool) -> Option<Event> {
        let (_, name) = BUTTONS.iter().find(|(known, _)| *known == button)?;
        self.set((pad, false, Key::named(name)?), down)
    }

    fn stick(&mut self, pad: usize, axis: Axis, value: f32) -> Vec<Event> {
        let ways = match axis {
            Axis::LeftStickX => [("pad_left", -value), ("pad_right", value)],
            Axis::LeftStickY => [("pad_down", -value), ("pad_up", value)],
            _ => return Vec::new(),
        };
        let decided = ways.into_iter().filter(|(_, push)| !(LET_GO..PUSHED).contains(push));
        decided
            .filter_map(|(name, push)| self.set((pad, true, Key::named(name)?), push >= PUSHED))
            .collect()
    }

    fn unplug(&mut self, pad: usize) -> Vec<Event> {
        let held: Vec<_> = self.0.iter().filter(|held| held.0 == pad).copied().collect();
        held.into_iter().filter_map(|held| self.set(held, false)).collect()
    }

    fn set(&mut self, switch: (usize, bool, Key), down: bool) -> Option<Event> {
        let key = switch.2;
        let changed = if down { self.0.insert(switch) } else { self.0.remove(&switch) };
        let alone = self.0.iter().filter(|held| held.2 == key).count() == usize::from(down);
        (changed && alone).then_some(if down { Event::Down(key) } else { Event::Up(key) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_has_a_key() {
        for (button, name) in BUTTONS {
            assert_eq!(
                Held::default().button(0, button, true),
                Some(Event::Down(Key::find(name).unwrap()))
            );
        }
    }

    #[test]
    fn the_stick_and_the_direction_pad_share_a_key_until_unplugged() {
        let (mut held, left) = (Held::default(), Key::named("pad_left").unwrap());
        assert_eq!(held.stick(0, Axis::LeftStickX, -0.5), []);
        assert_eq!(held.stick(0, Axis::LeftStickX, -0.9), [Event::Down(left)]);
        assert_eq!(held.stick(0, Axis::LeftStickX, -0.5), []);
        assert_eq!(held.button(0, Button::DPadLeft, true), None);
        assert_eq!(held.stick(0, Axis::LeftStickX, 0.0), []);
        assert_eq!(held.unplug(0), [Event::Up(left)]);
    }
}
