//! Takes a pasted cart out of the input, before it can be typed into anything.

use super::model::{Dialog, Model, SharingCommand};
use crate::cart::line;
use crate::messages::sharing as say;
use egui::{Event, OutputCommand, PlatformOutput, RawInput};

#[derive(Default)]
pub struct Pasting {
    is_copying: bool,
    /// What was last cut or copied in an editor. It is text to the user, even with a link inside.
    own: String,
}

impl Pasting {
    pub fn take(&mut self, raw: &mut RawInput, model: &Model) -> Option<SharingCommand> {
        let is_sharing = matches!(model.dialog, Some(Dialog::Share | Dialog::SharePiece));
        self.is_copying = !is_sharing;
        // A link that is pasted there is meant as an address, or as part of a comment.
        if is_sharing || model.grading.is_some() {
            return None;
        }
        let is_asked_for = match &model.dialog {
            Some(dialog) => matches!(dialog, Dialog::Paste(_)),
            None => model.open.is_none(),
        };
        let is_editing = model.open.as_ref().is_some_and(|open| open.is_editing);
        let mut found = None;
        raw.events.retain(|event| {
            let cart = match event {
                Event::Paste(text) if is_asked_for => {
                    line::find(text).or(Some(Err(say::no_cart_in_text())))
                }
                Event::Paste(text) if is_editing && *text == self.own => None,
                // A phone's keyboard types what it pastes.
                Event::Paste(text) | Event::Text(text) => line::find(text),
                _ => None,
            };
            cart.map(|cart| found = Some(cart)).is_none()
        });
        found.map(SharingCommand::Open)
    }

    pub fn note_copies(&mut self, output: &PlatformOutput) {
        for command in output.commands.iter().filter(|_| self.is_copying) {
            if let OutputCommand::CopyText(text) = command {
                self.own.clone_from(text);
            }
        }
    }
}
