//! What a click or a drag in the roll does.

use super::{Channel, Outcome, pitch_of, row_of};
use crate::cart::edit::Spot;
use crate::cart::edit::notes::{HOLD, REST};
use crate::messages::{Text, sounds as say};
use crate::sound::{self, HIGHEST_PITCH, Note};
use crate::studio::widgets;
use egui::Ui;
use std::ops::Range;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
    Slide,
}

/// Only its ends count, so dragging back undoes what dragging on did.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Spot,
    pub to: Spot,
}

impl Tool {
    pub fn choose(&mut self, ui: &mut Ui) {
        for (tool, label) in
            [(Self::Draw, say::draw()), (Self::Select, say::select()), (Self::Slide, say::slide())]
        {
            if widgets::toggle(ui, *self == tool, label, tool.tip()).clicked() {
                *self = tool;
            }
        }
    }

    pub fn tip(self) -> Text {
        match self {
            Self::Draw => say::draw_tip(),
            Self::Select => say::select_tip(),
            Self::Slide => say::slide_tip(),
        }
    }

    pub(super) fn outcome(
        self,
        stroke: Stroke,
        channel: Channel,
        selection: &Range<usize>,
    ) -> Outcome {
        let (heard, (first, last)) = (channel.heard(), (stroke.from.0, stroke.to.0));
        match (self, heard.within(&(first..first + 1)).pop()) {
            (Self::Draw, Some((_, note))) if row_of(note.pitch) == stroke.from.1 => {
                let erased = channel.changed(first..first + 1, |notes| notes.put(first, &[REST]));
                Outcome { selection: 0..0, ..erased }
            }
            (Self::Draw, _) => {
                let name = sound::name_of(pitch_of(stroke.from.1));
                let mut words = vec![HOLD; last.saturating_sub(first) + 1];
                words[0] = &name;
                channel.changed(first..first + words.len(), |notes| notes.put(first, &words))
            }
            (Self::Slide, Some((steps, note))) => {
                let steps = if selection.contains(&first) { selection.clone() } else { steps };
                let semitones = row_of(note.pitch) as i32 - stroke.to.1 as i32;
                let slid = |note: Note| {
                    let end_pitch = note.pitch.saturating_add_signed(semitones).min(HIGHEST_PITCH);
                    Some(Note { end_pitch, ..note })
                };
                channel.changed(steps.clone(), |notes| _ = notes.change(&steps, slid))
            }
            (Self::Slide, None) => Outcome { notes: None, selection: selection.clone() },
            (Self::Select, _) => {
                let selection = heard.whole(&(first.min(last)..first.max(last) + 1));
                Outcome { notes: None, selection }
            }
        }
    }
}
