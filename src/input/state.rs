//! What a cart sees of the input during one frame.

use super::key::Device;
use super::{Event, Key, KeySet};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug)]
pub struct InputState {
    /// As the events left them, without the plainer keys that these press too.
    switched_on: KeySet,
    /// A key pressed and released in one frame is held but not down.
    down: KeySet,
    held: KeySet,
    held_before: KeySet,
    pressed: KeySet,
    frame: i64,
    pressed_at: [i64; Key::LIMIT],
    /// The devices that have been used, with the latest last.
    devices: Vec<Device>,
    pub last_key: Option<Key>,
    pub typed: String,
    pub mouse: (i32, i32),
}

impl Default for InputState {
    fn default() -> Self {
        Self {
            switched_on: KeySet::default(),
            down: KeySet::default(),
            held: KeySet::default(),
            held_before: KeySet::default(),
            pressed: KeySet::default(),
            frame: 0,
            pressed_at: [0; Key::LIMIT],
            devices: Vec::new(),
            last_key: None,
            typed: String::new(),
            mouse: (0, 0),
        }
    }
}

impl InputState {
    pub fn begin_frame(&mut self, events: &[Event]) {
        self.frame += 1;
        self.held_before = self.held;
        self.pressed = KeySet::default();
        self.typed.clear();
        for event in events {
            match event {
                Event::Down(key) => self.switch(*key, true),
                Event::Up(key) => self.switch(*key, false),
                Event::Text(text) => self.typed.extend(text.nfc().filter(|c| !c.is_control())),
                Event::Mouse(x, y) => self.mouse = (*x, *y),
            }
        }
        self.held = self.down.either(self.pressed);
        // A touch button may come with a key that stands in for it, which nobody has pressed.
        if let Some(touched) = self.pressed.keys().find(|key| key.device() == Device::Touch) {
            self.note_use(touched);
        }
    }

    /// The keys that an `Event::Up` has yet to release.
    pub fn unreleased(&self) -> KeySet {
        self.switched_on
    }

    pub fn held(&self, keys: KeySet) -> bool {
        self.held.overlaps(keys)
    }

    pub fn pressed(&self, keys: KeySet) -> bool {
        self.pressed.overlaps(keys)
    }

    /// True when the last of `keys` was let go, even if one was pressed again straight away.
    pub fn released(&self, keys: KeySet) -> bool {
        let kept = self.held_before.both(self.held).without(self.pressed);
        self.held_before.overlaps(keys) && !kept.overlaps(keys)
    }

    /// True on the press, `delay` frames later, and then every `every` frames (at least 1).
    pub fn repeated(&self, keys: KeySet, delay: i64, every: i64) -> bool {
        let held = self.held.both(keys).keys();
        let age = held.map(|key| self.frame - self.pressed_at[key.index()]).min();
        age.is_some_and(|age| age == 0 || age >= delay && (age - delay) % every == 0)
    }

    /// Greater for a device that was used later.
    pub(super) fn last_use(&self, device: Device) -> Option<usize> {
        let is_it = |used: &Device| {
            *used == device || device == Device::AnyPad && matches!(used, Device::Pad(_))
        };
        self.devices.iter().rposition(is_it)
    }

    fn switch(&mut self, key: Key, on: bool) {
        let before = self.switched_on;
        self.switched_on.set(key, on);
        // The system's key repeat changes nothing.
        if self.switched_on == before {
            return;
        }
        let exact = self.switched_on.keys().map(|key| key.in_top_row().unwrap_or(key));
        let down: KeySet = exact.flat_map(Key::and_plainer).collect();
        for fresh in down.without(self.down).keys() {
            self.pressed.set(fresh, true);
            self.pressed_at[fresh.index()] = self.frame;
        }
        self.down = down;
        if on {
            self.note_use(key);
        }
    }

    fn note_use(&mut self, key: Key) {
        self.last_key = Some(key);
        // A finger on the game clicks, and is no sign of a keyboard.
        if key.is_mouse()
            && self.devices.last().copied().unwrap_or(Device::usual()) == Device::Touch
        {
            return;
        }
        self.devices.retain(|device| *device != key.device());
        self.devices.push(key.device());
    }
}
