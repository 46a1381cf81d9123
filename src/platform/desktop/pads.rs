//! Gamepads. The first four are told apart, and the left stick works as the direction pad.

use crate::input::{Event, Key};
use gilrs::{Axis, Button, EventType, Gilrs};
use std::collections::HashSet;

pub const BUTTONS: [(Button, &str); 14] = [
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

#[derive(Default)]
pub struct Held {
    /// The pad, whether it is by stick, and the key.
    switches: HashSet<(usize, bool, Key)>,
    /// The pad of each player. One that is unplugged leaves its seat to the next.
    seats: [Option<usize>; 4],
}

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
    pub fn button(&mut self, pad: usize, button: Button, down: bool) -> Option<Event> {
        let (_, name) = BUTTONS.iter().find(|(known, _)| *known == button)?;
        let key = self.key(pad, name)?;
        self.set((pad, false, key), down)
    }

    pub fn stick(&mut self, pad: usize, axis: Axis, value: f32) -> Vec<Event> {
        let ways = match axis {
            Axis::LeftStickX => [("pad_left", -value), ("pad_right", value)],
            Axis::LeftStickY => [("pad_down", -value), ("pad_up", value)],
            _ => return Vec::new(),
        };
        let decided = ways.into_iter().filter(|(_, push)| !(LET_GO..PUSHED).contains(push));
        let mut turn = |(name, push): (&str, f32)| {
            // A stick that only trembles takes no seat.
            if push < PUSHED && !self.switches.iter().any(|held| held.0 == pad) {
                return None;
            }
            let key = self.key(pad, name)?;
            self.set((pad, true, key), push >= PUSHED)
        };
        decided.filter_map(&mut turn).collect()
    }

    /// Pads are numbered in the order in which they are first used. A fifth has no number.
    fn key(&mut self, pad: usize, name: &str) -> Option<Key> {
        let plain = Key::named(name)?;
        let holds_plain_keys = self.switches.iter().any(|held| held.0 == pad);
        let own = self.seats.iter().position(|seat| *seat == Some(pad));
        let free = || self.seats.iter().position(Option::is_none).filter(|_| !holds_plain_keys);
        let Some(seat) = own.or_else(free) else { return Some(plain) };
        self.seats[seat] = Some(pad);
        plain.on_pad(seat + 1)
    }

    pub fn unplug(&mut self, pad: usize) -> Vec<Event> {
        self.seats = self.seats.map(|seat| seat.filter(|seated| *seated != pad));
        let held: Vec<_> = self.switches.iter().filter(|held| held.0 == pad).copied().collect();
        held.into_iter().filter_map(|held| self.set(held, false)).collect()
    }

    fn set(&mut self, switch: (usize, bool, Key), down: bool) -> Option<Event> {
        let key = switch.2;
        let changed =
            if down { self.switches.insert(switch) } else { self.switches.remove(&switch) };
        let alone = self.switches.iter().filter(|held| held.2 == key).count() == usize::from(down);
        (changed && alone).then_some(if down { Event::Down(key) } else { Event::Up(key) })
    }
}
