//! Turns the page's events into egui's, and has the page do what egui asks for.

use super::host;
use crate::platform::backlog::{Backlog, Happening};
use crate::studio::Input;
use egui::{
    Context, CursorIcon, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, OutputCommand,
    PlatformOutput, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2,
};

/// In the order of their bits in a `PointerEvent`'s `buttons`.
const BUTTONS: [PointerButton; 3] =
    [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle];

pub struct Widgets {
    context: Context,
    pub backlog: Backlog,
    modifiers: Modifiers,
    buttons: u8,
    /// The display's pixels for each of the page's.
    pub density: f32,
}

impl Widgets {
    pub fn new(context: Context) -> Self {
        let (backlog, modifiers) = Default::default();
        Self { context, backlog, modifiers, buttons: 0, density: 1.0 }
    }

    pub fn take_input(&mut self) -> Input {
        let mut input = self.backlog.take();
        let raw = &mut input.egui;
        raw.time = Some(host::milliseconds_running() / 1000.0);
        let viewport = raw.viewports.entry(raw.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(self.density);
        input
    }

    pub fn push(&mut self, event: Event) {
        self.backlog.push(Happening::Widgets(event));
    }

    /// From the display's pixels.
    pub fn to_points(&self, x: f32, y: f32) -> Pos2 {
        pos2(x, y) / (self.density * self.context.zoom_factor())
    }

    pub fn focus(&mut self, focused: bool) {
        self.modifiers = Modifiers::NONE;
        self.push(Event::WindowFocused(focused));
    }

    pub fn modifiers(&mut self, alt: bool, ctrl: bool, shift: bool, meta: bool) {
        let mac_cmd = meta && self.context.os().is_mac();
        let modifiers = Modifiers { alt, ctrl, shift, mac_cmd, command: ctrl || meta };
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            self.push(Event::ModifiersChanged(modifiers));
        }
    }

    /// `label` and `place` are a `KeyboardEvent`'s `key` and `code`.
    pub fn stroke(&mut self, label: &str, place: &str, pressed: bool) {
        let (modifiers, physical_key) = (self.modifiers, Key::from_name(place));
        // French keyboards print signs on the digits.
        let is_digit = modifiers.command && !modifiers.shift && place.starts_with("Digit");
        if let Some(key) = Key::from_name(label).filter(|_| !is_digit).or(physical_key) {
            self.push(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        }
    }

    pub fn pointer(&mut self, pos: Pos2, buttons: u8) {
        self.push(Event::PointerMoved(pos));
        let changed = std::mem::replace(&mut self.buttons, buttons) ^ buttons;
        for (bit, button) in BUTTONS.into_iter().enumerate() {
            if changed & (1 << bit) != 0 {
                let pressed = buttons & (1 << bit) != 0;
                self.push(Event::PointerButton { pos, button, pressed, modifiers: self.modifiers });
            }
        }
    }

    /// `phase` is the end of a `PointerEvent`'s `type`.
    pub fn touch(&mut self, finger: u32, phase: &str, pos: Pos2) {
        let phase = match phase {
            "down" => TouchPhase::Start,
            "move" => TouchPhase::Move,
            "up" => TouchPhase::End,
            _ => TouchPhase::Cancel,
        };
        let (device_id, id) = (TouchDeviceId(0), TouchId(finger.into()));
        self.push(Event::Touch { device_id, id, phase, pos, force: None });
    }

    pub fn wheel(&mut self, distance: Pos2) {
        self.push(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: -distance.to_vec2(),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: self.modifiers,
        });
    }

    pub fn obey(&self, output: &PlatformOutput) {
        for command in &output.commands {
            if let OutputCommand::CopyText(text) = command {
                host::copy(text);
            }
        }
        host::point_with(css_name(output.cursor_icon));
        let cursor = output.ime.map_or(Pos2::ZERO, |ime| ime.cursor_rect.min);
        let cursor = cursor * self.context.pixels_per_point();
        host::type_at(output.ime.is_some(), cursor.x, cursor.y);
    }
}

fn css_name(cursor: CursorIcon) -> &'static str {
    match cursor {
        CursorIcon::None => "none",
        CursorIcon::Text => "text",
        CursorIcon::PointingHand => "pointer",
        CursorIcon::Crosshair => "crosshair",
        CursorIcon::Grab => "grab",
        CursorIcon::Grabbing => "grabbing",
        CursorIcon::Move => "move",
        CursorIcon::ResizeHorizontal
        | CursorIcon::ResizeColumn
        | CursorIcon::ResizeEast
        | CursorIcon::ResizeWest => "ew-resize",
        CursorIcon::ResizeVertical
        | CursorIcon::ResizeRow
        | CursorIcon::ResizeNorth
        | CursorIcon::ResizeSouth => "ns-resize",
        _ => "default",
    }
}
