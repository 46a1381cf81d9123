//! The studio's side of the window: egui's input, the clipboard, the pointer's shape and the IME.

use arboard::Clipboard;
use egui::{Event, Key, Modifiers, OutputCommand, PlatformOutput, RawInput, ViewportId};
use winit::event::{KeyEvent, WindowEvent};
use winit::window::Window;

pub struct Widgets {
    state: egui_winit::State,
    /// egui-winit's own would bring image formats with it, which the studio never copies.
    clipboard: Option<Clipboard>,
    has_news: bool,
}

impl Widgets {
    pub fn new(context: egui::Context, window: &Window) -> Self {
        let density = Some(window.scale_factor() as f32);
        let mut state =
            egui_winit::State::new(context, ViewportId::ROOT, window, density, None, None);
        state.set_clipboard_shortcuts(false);
        Self { state, clipboard: Clipboard::new().ok(), has_news: true }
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
        for command in &output.commands {
            if let (OutputCommand::CopyText(text), Some(clipboard)) = (command, &mut self.clipboard)
            {
                // Another program may be holding it. Copying again is the only remedy.
                clipboard.set_text(text).ok();
            }
        }
        self.state.handle_platform_output(window, output);
    }

    pub fn paste(&mut self) {
        let held = self.clipboard.as_mut().and_then(|clipboard| clipboard.get_text().ok());
        if let Some(text) = held.filter(|text| !text.is_empty()) {
            self.state.egui_input_mut().events.push(Event::Paste(text.replace("\r\n", "\n")));
            self.has_news = true;
        }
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
        let Some(action) = clipboard_key(*key, *modifiers).filter(|_| *pressed) else { return };
        events.truncate(index);
        match action {
            Key::Cut => events.push(Event::Cut),
            Key::Copy => events.push(Event::Copy),
            _ => self.paste(),
        }
    }
}

/// Cut, Copy or Paste, as some keyboards have them, for the shortcuts that mean the same.
fn clipboard_key(key: Key, held: Modifiers) -> Option<Key> {
    match key {
        Key::X if held.command => Some(Key::Cut),
        Key::C | Key::Insert if held.command => Some(Key::Copy),
        Key::V if held.command => Some(Key::Paste),
        Key::Insert if held.shift => Some(Key::Paste),
        Key::Cut | Key::Copy | Key::Paste => Some(key),
        _ => None,
    }
}
