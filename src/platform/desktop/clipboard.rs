//! The system's clipboard. It is used on the game's thread, in step with the studio, so that a
//! paste gets what was cut just before it however slow the frames are.

use egui::{Event, OutputCommand, PlatformOutput};

/// A paste whose text is still to be fetched.
pub const PASTE: Event = Event::Paste(String::new());

pub struct Clipboard {
    /// egui-winit's own would bring image formats with it, which the studio never copies.
    system: Option<arboard::Clipboard>,
    /// Stands in where there is no other, as on Wayland without XWayland. A cut must not be lost.
    own: String,
}

impl Clipboard {
    pub fn new() -> Self {
        Self { system: arboard::Clipboard::new().ok(), own: String::new() }
    }

    /// Gives each paste its text.
    pub fn fill_in(&mut self, events: &mut Vec<Event>) {
        events.retain_mut(|event| {
            let Event::Paste(text) = event else { return true };
            *text = match &mut self.system {
                Some(system) => system.get_text().unwrap_or_default().replace("\r\n", "\n"),
                None => self.own.clone(),
            };
            !text.is_empty()
        });
    }

    pub fn take_copies(&mut self, output: &PlatformOutput) {
        for command in &output.commands {
            let OutputCommand::CopyText(text) = command else { continue };
            match &mut self.system {
                // Another program may be holding it. Copying again is the only remedy.
                Some(system) => system.set_text(text).unwrap_or(()),
                None => self.own.clone_from(text),
            }
        }
    }
}
