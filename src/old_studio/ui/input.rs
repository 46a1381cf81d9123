//! Turns a frame's events into key strokes and mouse gestures.

use crate::input::{Event, Key};

const REPEATING: [&str; 13] = [
    "left",
    "right",
    "up",
    "down",
    "page_up",
    "page_down",
    "backspace",
    "delete",
    "enter",
    "tab",
    "z",
    "y",
    "f7",
];
const REPEAT_DELAY: u64 = 24;
const REPEAT_EVERY: u64 = 2;
const DOUBLE_CLICK_FRAMES: u64 = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    Key { name: &'static str, ctrl: bool, shift: bool },
    Text(String),
}

#[derive(Default)]
pub struct Input {
    /// In the order typed. Whatever acts on a stroke takes it out.
    pub strokes: Vec<Stroke>,
    /// `None` until the mouse has moved.
    pub mouse: Option<(i64, i64)>,
    /// Where the left button went down, until the end of the frame in which it comes up.
    pub grip: Option<(i64, i64)>,
    pub clicked: bool,
    pub double_clicked: bool,
    /// Where the mouse was at the start of this frame, or at the click in it.
    pub dragged_from: (i64, i64),
    pub wheel: i64,
    down: Vec<Key>,
    repeating: Option<(Key, u64)>,
    last_click: Option<((i64, i64), u64)>,
    frame: u64,
}

impl Input {
    pub fn begin_frame(&mut self, events: &[Event]) {
        self.frame += 1;
        self.strokes.clear();
        self.grip = self.grip.filter(|_| self.holds("mouse_left"));
        (self.clicked, self.double_clicked, self.wheel) = (false, false, 0);
        self.dragged_from = self.mouse.unwrap_or_default();
        for event in events {
            match event {
                Event::Down(key) if !self.down.contains(key) => self.press(*key),
                Event::Down(_) => {}
                Event::Up(key) => {
                    self.down.retain(|other| other != key);
                    self.repeating = self.repeating.filter(|(other, _)| other != key);
                }
                Event::Text(text) => {
                    self.strokes.push(Stroke::Text(text.replace(char::is_control, "")))
                }
                Event::Mouse(x, y) => self.mouse = Some(((*x).into(), (*y).into())),
            }
        }
        if let Some((key, _)) = self.repeating.filter(|(_, due)| *due <= self.frame) {
            self.repeating = Some((key, self.frame + REPEAT_EVERY));
            self.strokes.push(self.stroke(key));
        }
    }

    /// Takes a press of `key`, which is written like `f1` or `ctrl+s`.
    pub fn take(&mut self, key: &str) -> bool {
        self.find(key).map(|index| self.strokes.remove(index)).is_some()
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    fn find(&self, key: &str) -> Option<usize> {
        let wanted = key.strip_prefix("ctrl+").map_or((key, false), |name| (name, true));
        let matches = |stroke: &Stroke| matches!(stroke, Stroke::Key { name, ctrl, .. } if (*name, *ctrl) == wanted);
        self.strokes.iter().position(matches)
    }

    pub fn drag_is_over(&self) -> bool {
        !self.holds("mouse_left")
    }

    pub fn holds(&self, name: &str) -> bool {
        self.down.iter().any(|key| key.name() == name)
    }

    /// Windows reports AltGr, which is for typing, as Ctrl and Alt together.
    pub fn holds_ctrl(&self) -> bool {
        self.holds("ctrl") && !self.holds("alt")
    }

    fn press(&mut self, key: Key) {
        self.down.push(key);
        if key.name() == "mouse_left" {
            let at = self.mouse.unwrap_or_default();
            self.double_clicked = self.last_click.take().is_some_and(|((x, y), frame)| {
                (x - at.0).abs() + (y - at.1).abs() < 4 && self.frame - frame < DOUBLE_CLICK_FRAMES
            });
            self.last_click = Some((at, self.frame)).filter(|_| !self.double_clicked);
            (self.grip, self.clicked, self.dragged_from) = (Some(at), true, at);
        } else {
            self.repeating =
                REPEATING.contains(&key.name()).then_some((key, self.frame + REPEAT_DELAY));
            self.strokes.push(self.stroke(key));
        }
    }

    fn stroke(&self, key: Key) -> Stroke {
        Stroke::Key { name: key.name(), ctrl: self.holds_ctrl(), shift: self.holds("shift") }
    }
}
