//! What a cart sees of the input during one frame.

use super::{Event, KeySet};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug)]
pub struct InputState {
    /// As the events left them. A key pressed and released in one frame is held but not down.
    down: u128,
    held: u128,
    held_before: u128,
    pressed: u128,
    frame: i64,
    pressed_at: [i64; 128],
    pub typed: String,
    pub mouse: (i32, i32),
}

impl Default for InputState {
    fn default() -> Self {
        Self {
            down: 0,
            held: 0,
            held_before: 0,
            pressed: 0,
            frame: 0,
            pressed_at: [0; 128],
            typed: String::new(),
            mouse: (0, 0),
        }
    }
}

impl InputState {
    pub fn begin_frame(&mut self, events: &[Event]) {
        self.frame += 1;
        self.held_before = self.held;
        self.pressed = 0;
        self.typed.clear();
        for event in events {
            match event {
                Event::Down(key) if self.down >> key.index() & 1 == 0 => {
                    self.down |= 1 << key.index();
                    self.pressed |= 1 << key.index();
                    self.pressed_at[key.index()] = self.frame;
                }
                // The system's key repeat.
                Event::Down(_) => {}
                Event::Up(key) => self.down &= !(1 << key.index()),
                Event::Text(text) => self.typed.extend(text.nfc().filter(|c| !c.is_control())),
                Event::Mouse(x, y) => self.mouse = (*x, *y),
            }
        }
        self.held = self.down | self.pressed;
    }

    pub fn down(&self) -> KeySet {
        KeySet(self.down)
    }

    pub fn held(&self, keys: KeySet) -> bool {
        self.held & keys.0 != 0
    }

    pub fn pressed(&self, keys: KeySet) -> bool {
        self.pressed & keys.0 != 0
    }

    /// True when the last of `keys` was let go, even if one was pressed again straight away.
    pub fn released(&self, keys: KeySet) -> bool {
        let kept = self.held_before & self.held & !self.pressed;
        self.held_before & keys.0 != 0 && kept & keys.0 == 0
    }

    /// True on the press, `delay` frames later, and then every `every` frames (at least 1).
    pub fn repeated(&self, keys: KeySet, delay: i64, every: i64) -> bool {
        let held = KeySet(self.held & keys.0).keys();
        let age = held.map(|key| self.frame - self.pressed_at[key.index()]).min();
        age.is_some_and(|age| age == 0 || age >= delay && (age - delay) % every == 0)
    }
}
