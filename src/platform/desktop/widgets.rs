//! The studio's side of the window: egui's input, the pointer's shape and the IME.

use super::clipboard::PASTE;
use egui::{Event, Key, Modifiers, PlatformOutput, RawInput, ViewportId};
use winit::event::{KeyEvent, WindowEvent};
use winit::window::Window;

pub struct Widgets {
    state: egui_winit::State,
    has_news: bool,
}

impl Widgets {
    pub fn new(context: egui::Context, window: &Window) -> Self {
        let density = Some(window.scale_factor() as f32);
        let mut state =
            egui_winit::State::new(context, ViewportId::ROOT, window, density, None, None);
        state.set_clipboard_shortcuts(false);
        Self { state, has_news: true }
    }

    pub fn take_event(&mut self, window: &Window, event: &WindowEvent) {
        let first_new = self.state.egui_input().events.len();
        self.has_news |= self.state.on_window_event(window, event).repaint;
        // The studio gets a dropped file as a signal, with its path.
        self.state.egui_input_mut().dropped_files.clear();
        if let WindowEvent::KeyboardInput { event, .. } = event {
            self.mend_key(first_new, event);
        }
    }

    /// What has happened since the last call, if anything has.
    pub fn input(&mut self, window: &Window) -> Option<RawInput> {
        std::mem::take(&mut self.has_news).then(|| self.state.take_egui_input(window))
    }

    pub fn obey(&mut self, window: &Window, output: PlatformOutput) {
        self.state.handle_platform_output(window, output);
    }

    fn mend_key(&mut self, index: usize, stroke: &KeyEvent) {
        let events = &mut self.state.egui_input_mut().events;
        let Some(Event::Key { key, physical_key, pressed, modifiers, .. }) = events.get_mut(index)
        else {
            return;
        };
        // Windows lets Ctrl and Alt stand in for AltGr, which types and is no shortcut.
        let typed = stroke.text.as_ref().filter(|text| !text.contains(char::is_control));
        if let Some(text) = typed.filter(|_| *pressed && modifiers.ctrl && modifiers.alt) {
            events[index] = Event::Text(text.to_string());
            return;
        }
        // French keyboards print signs on the digits.
        let digits = Key::Num0..=Key::Num9;
        let in_top_row = stroke.location != winit::keyboard::KeyLocation::Numpad;
        if modifiers.command && !modifiers.shift && in_top_row {
            *key = physical_key.filter(|place| digits.contains(place)).unwrap_or(*key);
        }
        if let Some(event) = clipboard_event(*key, *modifiers).filter(|_| *pressed) {
            events[index] = event;
        }
    }
}

fn clipboard_event(key: Key, held: Modifiers) -> Option<Event> {
    match key {
        Key::X if held.command => Some(Event::Cut),
        Key::C | Key::Insert if held.command => Some(Event::Copy),
        Key::V if held.command => Some(PASTE),
        Key::Insert if held.shift => Some(PASTE),
        Key::Cut => Some(Event::Cut),
        Key::Copy => Some(Event::Copy),
        Key::Paste => Some(PASTE),
        _ => None,
    }
}
