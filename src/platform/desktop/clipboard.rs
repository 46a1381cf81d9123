//! The system's clipboard. It is used on the game's thread, in step with the studio, so that a
//! paste gets what was cut just before it however slow the frames are.

use egui::{Event, OutputCommand, PlatformOutput};

/// A paste whose text is still to be fetched.
pub const PASTE: Event = Event::Paste(String::new());

pub struct Clipboard {
    /// egui-winit's own would bring image formats with it, which the studio never copies.
    system: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn new() -> Self {
        Self { system: arboard::Clipboard::new().ok() }
    }

    /// Gives each paste its text.
    pub fn fill_in(&mut self, events: &mut Vec<Event>) {
        events.retain_mut(|event| {
            let Event::Paste(text) = event else { return true };
            let held = self.system.as_mut().and_then(|system| system.get_text().ok());
            *text = held.unwrap_or_default().replace("\r\n", "\n");
            !text.is_empty()
        });
    }

    pub fn take_copies(&mut self, output: &PlatformOutput) {
        for command in &output.commands {
            if let (OutputCommand::CopyText(text), Some(system)) = (command, &mut self.system) {
                // Another program may be holding it. Copying again is the only remedy.
                system.set_text(text).ok();
            }
        }
    }
}
